"""In 1.0 a panel was given the whole chrome. Its parameter keeps that name, and takes either."""

from typing import Any, TypeVar

C = TypeVar("C")


def context_of(chrome: C, panel: Any = None) -> C:
    context: C = getattr(chrome, "context", chrome)
    if panel and context is not chrome:
        whole: Any = chrome
        panel.chrome, panel.table = whole, whole.table
    return context
