"""Which code belongs to an optional part, which a page may leave out of its download."""

from __future__ import annotations

from typing import NamedTuple

from .. import model as m
from ..analysis.dependencies import Named
from ..naming import pascal


class Piece(NamedTuple):
    """One module's worth of a declaration, and its part: "" for the core."""

    declaration: Named
    part: str
    is_split_off: bool = False

    @property
    def name(self) -> str:
        return pascal(self.part) * self.is_split_off + self.declaration.name


class Parts:
    """`@:part` covers an internal class alone, and a public one with its whole package."""

    def __init__(self, program: m.Program) -> None:
        self.names = sorted({cls.part for cls in program.classes if cls.part})
        self._packages = {cls.package: cls.part for cls in program.classes if cls.part and not cls.is_internal}

    def of(self, declaration: Named) -> Piece:
        own = declaration.part if isinstance(declaration, m.Class) else ""
        return Piece(declaration, own or self._packages.get(declaration.package, ""))

    def home(self, member: m.Member) -> Piece:
        """The generated functions that save or command a part's objects go with that part."""
        owner = member.owner
        if isinstance(member, m.Method) and member.is_static and "generated" in owner.package and not owner.part:
            for parameter in member.parameters:
                if part := self.of_type(parameter.type):
                    return Piece(owner, part, is_split_off=True)
        return self.of(owner)

    def pieces(self, cls: m.Class) -> list[Piece]:
        return list(dict.fromkeys([self.of(cls), *map(self.home, cls.methods)]))

    def of_type(self, type_: m.Type) -> str:
        return self.of(type_.named).part if isinstance(type_.named, m.Class) else ""

    def held(self, field: m.Field) -> str:
        """The part that fills one of the character's controllers, or "" for any other field."""
        is_controller = field.type.kind is m.Kind.OBJECT and ":controller" in field.type.cls.meta
        return self.of_type(field.type) if is_controller and not self.of(field.owner).part else ""

    def needed(self, statement: m.Stmt) -> str:
        """The part without which a statement is passed over. One that gives a result runs anyway, and so throws."""
        if isinstance(statement, (m.Return, m.Declare)):
            return ""
        values = (value for expression in statement.expressions() for value in expression.walk())
        fields = (x.field for x in values if isinstance(x, m.FieldRef) and isinstance(x.target, m.This))
        return next(filter(None, map(self.held, fields)), "")
