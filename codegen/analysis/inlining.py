"""Which functions are worth inlining or copying, where a compiler would not do so by itself."""

from __future__ import annotations

from .. import model as m

_MOST_STATEMENTS = 6


def inlined(program: m.Program) -> set[m.Method]:
    """The short functions that a @:hot one calls, at any depth."""
    pending = [function for cls in program.classes for function in cls.functions if ":hot" in function.meta]
    reached: set[m.Method] = set()
    while pending:
        for value in m.expressions_in(pending.pop().body):
            called = _called(value)
            if called and called not in reached:
                reached.add(called)
                pending.append(called)
    return set(filter(_is_short, reached))


def inherited_copies(cls: m.Class, *also: str) -> list[m.Method]:
    """What the character calls on a controller. Each class gets a copy, in which a compiler knows what is called."""
    if ":controller" not in cls.meta:
        return []
    latest = {method.name: method for ancestor in cls.lineage for method in ancestor.methods}
    copied = (latest[name] for name in ("step", "mix", *also))
    return [method for method in copied if method.owner is cls.lineage[0]]


def _called(value: m.Expr) -> m.Method | None:
    if isinstance(value, m.New) and value.type.kind is m.Kind.VALUE:
        return value.type.cls.constructor
    return value.method if isinstance(value, m.Call) else None


def _is_short(function: m.Method) -> bool:
    if function.is_virtual or function.is_property or function.is_command:
        return False
    return sum(1 for _ in m.statements_in(function.body)) <= _MOST_STATEMENTS
