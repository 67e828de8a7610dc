from game.render.cards.painter import Marks, paint_table


def test_the_ring_round_an_overlapped_foundation_stops_where_the_next_begins(sit):
    stage = sit("klondike:1", size=(800, 400)).stage
    layout, names = stage.layout, ("f1", "f2", "f4")
    first, second, last = (layout.slots[name] for name in names)
    assert first.colliderect(second)

    def ring_height(pile):
        return paint_table(layout, stage.sprites, [], [], Marks(targets=[pile]))[-1].image.height

    assert ring_height("f4") - ring_height("f1") == last.h - (second.top - first.top)
