"""Lists the public modules, names and parameters of a checkout, one name a line.

    python -m tools.public_names CHECKOUT > tests/compat/release-COMMIT.txt

It reads the source and imports none of it, so any release can be listed by any later one.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path


def public_names(checkout: Path) -> Iterator[str]:
    """`module`, `module:name` or `module:Class.name`, and a callable's parameters after it."""
    for path in sorted((checkout / "game").rglob("*.py")):
        module = ".".join(path.relative_to(checkout).with_suffix("").parts)
        module = module.removesuffix(".__init__")
        yield module
        yield from dict.fromkeys(_members(ast.parse(path.read_bytes()).body, f"{module}:"))


def _members(body: list[ast.stmt], prefix: str) -> Iterator[str]:
    for statement in body:
        match statement:
            case ast.FunctionDef(name=name) if _is_public(name) or name == "__init__":
                decorators = " ".join(map(ast.unparse, statement.decorator_list))
                is_value = "property" in decorators or ".setter" in decorators
                yield prefix + name + ("" if is_value else _parameters(statement, decorators))
            case ast.ClassDef(name=name) if _is_public(name):
                yield prefix + name + _fields(statement)
                yield from _members(statement.body, f"{prefix}{name}.")
            case ast.Assign(targets=[ast.Name(id="__all__")], value=value):
                yield from (prefix + name for name in ast.literal_eval(value))
            case ast.Assign(targets=targets):
                names = (n for target in targets for n in ast.walk(target))
                yield from (
                    prefix + n.id for n in names if isinstance(n, ast.Name) and _is_public(n.id)
                )
            case ast.AnnAssign(target=ast.Name(id=name), value=value) if value and _is_public(name):
                yield prefix + name


def _is_public(name: str) -> bool:
    return not name.startswith("_")


def _parameters(function: ast.FunctionDef, decorators: str) -> str:
    """Without annotations, and with `...` for each default."""
    arguments = function.args
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    arguments.defaults = [ast.Constant(...) for _ in arguments.defaults]
    arguments.kw_defaults = [default and ast.Constant(...) for default in arguments.kw_defaults]
    if "classmethod" in decorators:
        del arguments.args[0]
    return f"({ast.unparse(arguments)})"


def _fields(kind: ast.ClassDef) -> str:
    """A record's fields are its parameters. A tuple's stand in brackets: it can gain none."""
    declared = " ".join(map(ast.unparse, [*kind.decorator_list, *kind.bases, *kind.keywords]))
    fields = ["*"] * ("kw_only=True" in declared) + [
        ast.unparse(line.target) + "=..." * bool(line.value)
        for line in kind.body
        if isinstance(line, ast.AnnAssign)
    ]
    if "NamedTuple" in declared:
        return f"[{', '.join(fields)}]"
    return f"({', '.join(fields)})" if "dataclass" in declared or "Struct" in declared else ""


if __name__ == "__main__":
    print(*public_names(Path(sys.argv[1])), sep="\n")
