"""Finds the results that are still whole in a statistics file that was cut short or torn."""

import json
import re
from contextlib import suppress
from itertools import islice
from typing import Final

MOST_RESULTS: Final = 400_000
"""The most results that are read. It is more than fit in a statistics file of the largest size."""
_RESULT: Final = re.compile(rb'\{\s*+"id"[^{}]*+\{[^{}]*+\}[^{}]*+\}')
"""A result is the only object in the file that starts with an id. Its options lie inside it."""


def whole_results(content: bytes) -> dict[str, object] | None:
    """The intact results, as the data of a statistics file, or None if there are none."""
    results = []
    for found in islice(_RESULT.finditer(content), MOST_RESULTS):
        with suppress(ValueError, RecursionError):
            results.append(json.loads(found[0]))
    return {"format": 1, "results": results} if results else None
