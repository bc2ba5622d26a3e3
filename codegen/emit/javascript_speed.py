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


def filling(statement: m.Stmt) -> tuple[m.Expr, list[m.Expr]] | None:
    """If it is a loop that stores one number all along a buffer: the buffer, and the arguments for its `fill`."""
    match statement:
        case m.ForRange(body=[m.Assign(target=m.Index() as slot, op="", value=m.Literal() as value, comments=[])]):
            is_counted = isinstance(slot.index, m.LocalRef) and slot.index.local is statement.local
            is_plain = all(isinstance(x, (m.This, m.LocalRef, m.FieldRef)) for x in slot.array.walk())
            ends = [statement.start, statement.end]
            if slot.array.type == m.BUFFER and is_counted and is_plain and all(map(_is_never_negative, ends)):
                return slot.array, [value, *ends]
    return None


def _is_never_negative(value: m.Expr) -> bool:
    """`fill` would count a negative index from the far end."""
    number = number_of(value)
    return int(number.value) >= 0 if number else isinstance(value, m.Builtin) and value.name == "length"


def every_frame(program: m.Program) -> set[m.Method]:
    """The `@:hot` functions, and all that they call."""
    found: set[m.Method] = set()
    waiting = [function for function in program.functions if ":hot" in function.meta]
    while waiting:
        if (function := waiting.pop()) not in found:
            found.add(function)
            waiting += [x.method for x in m.expressions_in(function.body) if isinstance(x, m.Call)]
    return found
