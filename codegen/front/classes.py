"""Rules on the shape of a class, which let every language construct and dispatch in the same way."""

from __future__ import annotations

from .. import model as m
from ..errors import SubsetError
from ..model import Kind
from ..naming import snake

_SHIFTS = ("<<", ">>", ">>>")


def _uses_this(value: m.Expr) -> bool:
    return any(isinstance(x, m.This) for x in value.walk())


def split_constructor(cls: m.Class) -> None:
    """Moves the constructor's opening `this.field = value` lines to `cls.initialisers`, for C++'s initialiser list."""
    body = cls.constructor.body if cls.constructor else []
    while body:
        match body[0]:
            case m.Assign(op="", target=m.FieldRef(target=m.This(), field=field), value=value) if (
                field.owner is cls and field.value is None and field not in cls.initialisers and not _uses_this(value)
            ):
                cls.initialisers[field] = value
                del body[0]
            case _:
                break


def check_class(cls: m.Class) -> None:
    _check_names(cls)
    for position, constant in enumerate(cls.constants):
        _check_constant(constant, cls.constants[position:])
    for field in cls.fields:
        if field.value is None and field not in cls.initialisers:
            advice = "Give it one here, or assign it in the constructor's first lines without reading other fields"
            raise SubsetError(field.place, f"`{field.name}` has no starting value", advice)
    for function in cls.functions:
        _check_signature(function)
    if cls.is_value:
        _check_value_type(cls)
    if cls.is_abstract and cls.constructor and (cls.constructor.parameters or cls.constructor.body):
        problem = "the constructor of an abstract class runs at another moment in each language"
        raise SubsetError(cls.constructor.place, problem, "Leave it empty, and give the fields their values in place")
    for interface in cls.interfaces:
        for required in (method for ancestor in interface.lineage for method in ancestor.methods):
            if not cls.is_interface and not any(required in method.overrides for method in cls.methods):
                raise SubsetError(cls.place, f"{cls.name} does not define `{required.name}` itself", "Define it here")


def _check_names(cls: m.Class) -> None:
    seen: dict[str, m.Member] = {}
    for member in (member for ancestor in cls.lineage for member in ancestor.members):
        if member.is_static and member.owner is not cls:
            continue
        # Constants keep a casing of their own everywhere but in C#, where they meet methods and public fields.
        is_constant = isinstance(member, m.Field) and member.is_static
        is_hidden = isinstance(member, m.Field) and not member.is_static and not member.is_public
        other = seen.setdefault(snake(member.name), member)
        if other is not member and not (isinstance(member, m.Method) and member.overrides):
            other_is_constant = isinstance(other, m.Field) and other.is_static
            if not (other_is_constant and is_hidden and not is_constant):
                problem = f"`{member.name}` and `{other.name}` get the same name in another language"
                raise SubsetError(member.place, problem, "Rename one of them")


def _check_constant(constant: m.Field, not_yet_set: list[m.Field]) -> None:
    assert constant.value is not None
    for part in constant.value.walk():
        is_text_value = part.type.kind is Kind.VALUE and any(f.type == m.STRING for f in part.type.cls.fields)
        is_text = constant.type == m.STRING and all(isinstance(x, (m.Literal, m.Binary)) for x in part.walk())
        is_joined = isinstance(part, m.Binary) and ((part.type == m.STRING and not is_text) or part.op in _SHIFTS)
        is_empty = isinstance(part, m.ArrayLiteral) and not part.items
        is_run = isinstance(part, (m.Call, m.Builtin, m.Index)) or (isinstance(part, m.FieldRef) and part.target)
        if part.type.is_reference or part.type.is_shared or is_text_value or is_joined or is_empty or is_run:
            advice = "Build it from literals, arithmetic, other constants and @:struct values, or make it a field"
            raise SubsetError(constant.place, f"`{constant.name}` is not a plain constant", advice)
        if isinstance(part, m.FieldRef) and part.field in not_yet_set:
            raise SubsetError(constant.place, f"`{part.field.name}` is used before it is set", "Declare it first")


def _check_signature(function: m.Method) -> None:
    has_default = [parameter.default is not None for parameter in function.parameters]
    if has_default != sorted(has_default):
        raise SubsetError(function.place, "a required argument follows an optional one", "Put optional ones last")
    if any(has_default) and function.is_virtual:
        problem = "languages disagree on the default arguments of an overridden method"
        raise SubsetError(function.place, problem, "Pass the value at each call")
    for inherited in function.overrides:
        ours, theirs = ([f.type, f.is_public, *((p.name, p.type) for p in f.parameters)] for f in (function, inherited))
        if ours != theirs:
            advice = f"Give it the types, argument names and visibility that it has at {inherited.place}"
            raise SubsetError(function.place, f"`{function.name}` differs from the method it overrides", advice)


def _check_value_type(cls: m.Class) -> None:
    for field in cls.fields:
        if not (field.is_final and field.is_public) or field.type.is_reference or field.type.is_shared:
            advice = "Make it `public final`, and a number, Bool, String, enum abstract or @:struct"
            raise SubsetError(field.place, f"`{field.name}` cannot be part of a @:struct", advice)
    constructor = cls.constructor
    given = [value.local if isinstance(value, m.LocalRef) else None for value in map(cls.initialisers.get, cls.fields)]
    if not constructor or constructor.body or cls.parents or given != constructor.parameters or not given:
        advice = "Take each field as an argument, in order, and assign it; put other work in a static function"
        raise SubsetError(cls.place, "a @:struct has no parents, and a constructor that only stores", advice)
    if any(p.default or p.name != field.name for p, field in zip(constructor.parameters, cls.fields, strict=True)):
        raise SubsetError(constructor.place, "a @:struct takes its fields by name", "Name each alike, with no default")
