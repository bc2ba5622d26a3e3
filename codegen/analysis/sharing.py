"""Checks that an object of a @:shared class cannot change once it is made, so that any number may hold it."""

from __future__ import annotations

from .. import model as m
from ..errors import SubsetError
from .effects import Effects, Items


def check_sharing(program: m.Program, effects: Effects) -> None:
    shared = [cls for cls in program.classes if cls.type.is_shared]
    for cls in shared:
        _check_shape(cls, effects)
    frozen = {field for cls in shared for field in cls.fields}
    for function in program.functions:
        for slot in effects.summaries[function].writes:
            field = slot.home if isinstance(slot, Items) else slot
            if isinstance(field, m.Field) and field in frozen and function is not field.owner.constructor:
                problem = f"`{function.name}` changes a {field.owner.name}, which is @:shared"
                raise SubsetError(function.place, problem, "Make every change in the constructor itself")


def _check_shape(cls: m.Class, effects: Effects) -> None:
    if cls.parents or cls.is_abstract:
        raise SubsetError(cls.place, "a @:shared class has no parents and no children", "Hold one in a field instead")
    for field in cls.fields:
        is_open = field.is_public and (field.type.is_reference or not (field.is_final or field.is_read_only))
        if is_open or field.is_transient or (field.type.element or field.type).is_reference:
            advice = "Make it a plain value that others can only read, or a private array of plain values"
            raise SubsetError(field.place, f"`{field.name}` cannot be part of a @:shared class", advice)
    for function in cls.functions:
        values = list(m.expressions_in(function.body))
        targets = {x.target for x in values if isinstance(x, (m.FieldRef, m.Call))}
        if function in effects.lenders or any(isinstance(x, m.This) and x not in targets for x in values):
            problem = f"`{function.name}` gives out `this` or a part of it, in a @:shared class"
            raise SubsetError(function.place, problem, "Give a copy, or use a static function that takes the object")
