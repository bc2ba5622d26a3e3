"""What a snapshot must hold: every field that a controller can change, at any depth."""

from __future__ import annotations

from collections.abc import Iterable

from . import model as m
from .analysis.effects import THIS, Effects
from .errors import SubsetError
from .metadata import Controller
from .model import Kind


class State:
    """The classes, value types and list types that the generated Haxe needs a function for."""

    def __init__(self, roots: Iterable[m.Class], argument_types: Iterable[m.Type]) -> None:
        self.classes: list[m.Class] = []
        self.values: list[m.Class] = []
        self.lists: list[m.Type] = []
        for cls in roots:
            self._add_class(cls)
        for type_ in argument_types:
            self._add_plain(type_)

    def _add_class(self, cls: m.Class) -> None:
        if cls in self.classes:
            return
        self.classes.append(cls)
        if cls.base:
            self._add_class(cls.base)
        for field in saved_fields(cls):
            type_ = field.type.item if field.type.kind is Kind.ARRAY else field.type
            is_listed = type_ is not field.type
            if type_.is_shared and type_.cls.name != "Clip":
                raise _unsaveable(field)
            if type_.kind is Kind.OBJECT and not type_.is_shared:
                constructor = type_.cls.constructor
                can_be_made = constructor and all(parameter.default for parameter in constructor.parameters)
                if type_.is_polymorphic or (is_listed and not can_be_made):
                    raise _unsaveable(field)
                self._add_class(type_.cls)
            elif is_listed and type_.is_reference:
                raise _unsaveable(field)
            else:
                self._add_plain(field.type)
            if field.type.kind is Kind.BUFFER and not field.is_final:
                raise SubsetError(field.place, "a saved FloatBuffer keeps its length", "Make it `final`")

    def _add_plain(self, type_: m.Type) -> None:
        if type_.kind is Kind.ARRAY and type_.item not in self.lists:
            self.lists.append(type_.item)
            self._add_plain(type_.item)
        elif type_.kind is Kind.VALUE and type_.cls not in self.values:
            self.values.append(type_.cls)
            for field in type_.cls.fields:
                self._add_plain(field.type)


def saved_fields(cls: m.Class) -> list[m.Field]:
    return [field for field in cls.fields if not field.is_transient and (field.type.is_reference or not field.is_final)]


def _unsaveable(field: m.Field) -> SubsetError:
    advice = (
        "Use plain values, or one class that `new` makes with no arguments; or mark it @:transient if it is scratch"
    )
    return SubsetError(field.place, f"a snapshot cannot rebuild `{field.name}`", advice)


def check_poses_only_read(controllers: list[Controller], effects: Effects) -> None:
    """A pose that changed any state would make later poses depend on the frame rate."""
    for method in (method for controller in controllers for method in controller.cls.methods):
        if method.name in ("apply", "locate", "visibility", "presence") and method.overrides:
            if effects.summaries[method].changed & {THIS, method.parameters[0]}:
                problem = f"`{method.name}` changes state, so the pose would depend on the frame rate"
                raise SubsetError(method.place, problem, "Make the change in `tick`; scratch fields may be @:transient")
