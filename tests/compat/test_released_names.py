"""Every public module, name and parameter of a release is still there. Never edit the lists."""

import inspect
import re
from collections import defaultdict
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = defaultdict(list)
for listing in sorted(Path(__file__).parent.glob("release-*.txt")):
    for line in listing.read_text("utf-8").splitlines():
        module, _, member = line.partition(":")
        RELEASED[module] += filter(None, [member])

_BY_PLACE = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def broken_calls(old, new):
    """The ways of calling `old` that `new` refuses, or takes in another sense."""
    was = [p for p in old.parameters.values() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    by_place = [p.name for p in was if p.kind in _BY_PLACE]
    by_name = [p.name for p in was if p.kind is p.KEYWORD_ONLY]
    fixed = [p.name for p in was if p.kind is p.POSITIONAL_ONLY]
    needed = [p.name for p in was if p.default is p.empty]
    calls = [
        (by_place, by_name),
        (fixed, [p.name for p in was if p.name not in fixed]),
        ([n for n in by_place if n in needed], [n for n in by_name if n in needed]),
    ]
    for places, names in calls:
        try:
            bound = new.bind(*places, **{name: name for name in names}).arguments
        except TypeError as error:
            yield str(error)
        else:
            moved = [n for n in places if n in new.parameters and bound.get(n) != n]
            yield from (f"{name} has moved" for name in moved)
    kinds = {p.kind for p in new.parameters.values()}
    for p in old.parameters.values():
        if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) and p.kind not in kinds:
            yield f"{p} has gone"


def signature(parameters):
    return inspect.signature(eval(f"lambda {parameters}: None"))


def faults(module, member):
    name, bracket, parameters = re.fullmatch(r"([\w.]+)(?:([(\[])(.*).)?", member).groups()
    *owners, last = name.split(".")
    owner = reduce(getattr, owners, module)
    if not hasattr(owner, last):
        # A dataclass's field with a default factory is no attribute of its class.
        return [] if last in getattr(owner, "__dataclass_fields__", ()) else ["it has gone"]
    found = getattr(owner, last)
    if bracket == "[" and list(found._fields) != re.findall(r"\w+", parameters):
        return [f"its fields are now {found._fields}"]
    if not bracket:
        return []
    if last == "__init__" and not inspect.isfunction(found):
        # mypyc describes a compiled class's parameters as positional, whatever it accepts.
        found, parameters = owner, parameters.partition(",")[2]
        parameters += ", /" * bool(parameters and "*" not in parameters)
    now = inspect.signature(found)
    if now.parameters and not inspect.isfunction(found) and parameters.startswith("self"):
        parameters = parameters.replace("self", "self, /", 1)  # A compiled method.
    return list(broken_calls(signature(parameters), now))


@pytest.mark.parametrize("path", RELEASED)
def test_a_released_module_keeps_its_names(path):
    module = import_module(path)
    assert {m: found for m in RELEASED[path] if (found := faults(module, m))} == {}


@pytest.mark.parametrize(
    ("new", "breaks"),
    [
        ("a, b=1, c=2, *, d=3, e=4", False),
        ("a, b, *, d=3", True),
        ("a, c=2, b=1, *, d=3", True),
        ("x, b=1, *, d=3", True),
        ("a, *, b=1, d=3", True),
        ("a, b=1", True),
        ("a, b=1, *, d=3, e", True),
    ],
)
def test_the_check_tells_an_addition_from_a_break(new, breaks):
    assert any(broken_calls(signature("a, b=1, *, d=3"), signature(new))) == breaks
