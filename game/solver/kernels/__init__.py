"""Fast searches for particular games, on native integers. They are used only when compiled.

A card that is *home* is on a foundation, and a *gap* is an empty column. The *talon* is the stock
and the waste together. A comment that begins "Sound:" argues that a pruning rule never discards the
only win, which is what lets an exhausted search report a loss.
"""
