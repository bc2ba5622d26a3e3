"""What the JavaScript emitter spells out, because an engine would otherwise look it up on every frame."""

from __future__ import annotations

import operator

from .. import model as m

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def number_of(value: m.Expr | None) -> m.Literal | None:
    """An enum's member or a numeric constant as a literal. Engines do not fold what comes from another module."""
    match value:
        case m.Literal(type=m.INT | m.FLOAT):
            return value
        case m.EnumValue():
            return m.Literal(m.INT, value.member.value)
        case m.FieldRef(field=field) if field.is_static:
            return number_of(field.value)
        case m.Binary(type=m.FLOAT) if (left := number_of(value.left)) and (right := number_of(value.right)):
            if value.op in _OPERATIONS and right.value:
                return m.Literal(m.FLOAT, _OPERATIONS[value.op](float(left.value), float(right.value)))
    return None


def every_frame(program: m.Program) -> set[m.Method]:
    """The `@:hot` functions, and all that they call."""
    found: set[m.Method] = set()
    waiting = [function for function in program.functions if ":hot" in function.meta]
    while waiting:
        if (function := waiting.pop()) not in found:
            found.add(function)
            waiting += [x.method for x in m.expressions_in(function.body) if isinstance(x, m.Call)]
    return found


def inherited_copies(cls: m.Class) -> list[m.Method]:
    """Its own copy of what the character calls on a controller. One shared by all meets too many shapes to be fast."""
    if ":controller" not in cls.meta:
        return []
    latest = {method.name: method for ancestor in cls.lineage for method in ancestor.methods}
    copied = (latest[name] for name in ("step", "mix", "visibility", "presence"))
    return [method for method in copied if method.owner is cls.lineage[0]]
