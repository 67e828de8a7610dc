"""The example add-on, for tests and tools that play it without installing it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Final

from game.rulesets import registry

EXAMPLE: Final = Path(__file__).parents[1] / "examples" / "fireworks"


def make_importable() -> None:
    """Not by the path, where a build may have left entry points that every test would then see."""
    spec = spec_from_file_location("fireworks", EXAMPLE / "fireworks" / "__init__.py")
    assert spec
    sys.modules.setdefault("fireworks", module_from_spec(spec))


@contextmanager
def fireworks_registered() -> Iterator[None]:
    make_importable()
    before = dict(registry.GAMES)
    registry.register(import_module("fireworks.rules").Fireworks)
    try:
        yield
    finally:
        registry.GAMES.clear()
        registry.GAMES.update(before)
