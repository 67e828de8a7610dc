"""Importing without the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Keep the collector off what imports create, now and later, since it is never freed."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
