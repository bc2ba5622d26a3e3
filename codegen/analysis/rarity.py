"""Which uses of a @:rare field only read it. C++ gives such a field memory at the first use that does more."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .. import model as m
from ..errors import SubsetError
from .effects import SCRATCH, THIS, Effects


def is_rare(field: m.Field) -> bool:
    return ":rare" in field.meta


def check_rarity(program: m.Program, effects: Effects) -> None:
    for field in (field for cls in program.classes for field in cls.fields if is_rare(field)):
        _check(field, effects)


def _check(field: m.Field, effects: Effects) -> None:
    made = field.value
    is_plain = isinstance(made, m.New) and all(map(_is_whole_constant, made.arguments))
    is_object = field.type.kind is m.Kind.OBJECT and not (field.type.is_polymorphic or field.type.is_shared)
    if not (is_plain and is_object and field.is_final) or (field.is_public and not field.owner.is_internal):
        advice = "Make it a private `final`, set to a new object whose arguments are Int, Bool or enum literals"
        raise SubsetError(field.place, f"`{field.name}` cannot be @:rare", advice)
    # Until it is changed, all characters read one object, perhaps from several threads.
    for method in (method for cls in _open_parts(field.type.cls) for method in cls.methods if method.is_public):
        if SCRATCH in effects.summaries[method].changed and not effects.changes(method, THIS):
            problem = f"`{method.name}` changes only scratch, inside the @:rare `{field.name}`"
            raise SubsetError(method.place, problem, "Use a local, or drop @:rare")


def _is_whole_constant(value: m.Expr) -> bool:
    return isinstance(value, m.EnumValue) or (isinstance(value, m.Literal) and value.type in (m.INT, m.BOOL))


def _open_parts(cls: m.Class) -> Iterator[m.Class]:
    yield cls
    for field in cls.fields:
        if field.is_public and field.type.kind is m.Kind.OBJECT:
            yield from _open_parts(field.type.cls)


def changing_uses(function: m.Method, effects: Effects, is_const: Callable[[m.Method], bool]) -> set[m.Expr]:
    """The references in a function through which something may be changed."""
    found: set[m.Expr] = set()

    def note(value: m.Expr | None) -> None:
        """It, and whatever it is a part of."""
        if value:
            found.add(value)
        match value:
            case m.FieldRef(target=outer) | m.Index(array=outer) | m.Call(target=outer):
                note(outer)
            case m.Ternary():
                note(value.then)
                note(value.otherwise)

    changed = effects.summaries[function].changed
    for statement in m.statements_in(function.body):
        match statement:
            case m.Assign(target=value):
                note(value)
            case m.Declare(value=value) | m.ForEach(array=value) if statement.local in effects.borrowed:
                note(value if statement.local in changed else None)
            case m.Return(value=value) if function in effects.lenders and not is_const(function):
                note(value)
    for value in m.expressions_in(function.body):
        if isinstance(value, m.Builtin) and value.name in ("push", "pop", "clear"):
            note(value.arguments[0])
        elif isinstance(value, m.Call) and value.target and not is_const(value.method):
            note(value.target)
        if isinstance(value, m.Call):
            callee: m.Method | None = value.method
        elif isinstance(value, m.New) and value.type.kind is m.Kind.OBJECT:
            callee = value.type.cls.constructor
        else:
            continue
        for parameter, argument in zip(callee.parameters if callee else [], value.arguments, strict=False):
            if callee and parameter.type.is_reference and effects.changes(callee, parameter):
                note(argument)
    return found
