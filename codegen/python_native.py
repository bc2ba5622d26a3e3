"""Python's native back end: the members of a character that cross to C++, and the code on both sides of them.

A member whose types cannot be copied across is left out. Using it moves that character to the pure core.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import model as m
from .analysis.dependencies import Named, in_order
from .analysis.effects import Effects
from .emit.base import SUPPORT, banner
from .emit.cpp import CppEmitter
from .emit.python import PythonEmitter, location
from .model import Kind
from .naming import upper
from .render import Renderer, Tree

_ALSO_SENT = ("Placement", "Record", "Rig")
"""What library.cpp's own requests take and give."""


@dataclass
class Owner:
    """The character or one of its controllers, and the number by which each member is asked for."""

    cls: m.Class
    holder: m.Field | None
    fields: list[tuple[int, m.Field]] = field(default_factory=list)  # the next number sets it
    methods: list[tuple[int, m.Method]] = field(default_factory=list)


class Surface:
    def __init__(self, program: m.Program, effects: Effects) -> None:
        self.records: dict[m.Class, list[m.Field]] = {}
        """The classes that are copied across, each after those that it holds."""
        self.enums: list[m.Enum] = []
        self._effects = effects
        self._requests = 0
        own = {cls.name: cls for cls in program.classes if cls.package[:1] == ("mien",)}
        held = [f for f in own["Character"].fields if f.type.kind is Kind.OBJECT and ":controller" in f.type.cls.meta]
        self.owners = [self._owner(own["Character"], None), *(self._owner(f.type.cls, f) for f in held)]
        for name in _ALSO_SENT:
            self._send(own[name].type)

    @property
    def named(self) -> list[Named]:
        return in_order([*self.enums, *self.records, *(owner.cls for owner in self.owners)])

    def _owner(self, cls: m.Class, holder: m.Field | None) -> Owner:
        owner = Owner(cls, holder)
        # Of the character's own objects, none is needed: restoring a snapshot sets up its mixer.
        for member in (f for f in _fields(cls) if _is_bound(f) and (holder or f.type.kind is not Kind.OBJECT)):
            owner.fields.append((self._number(2, [member.type]), member))
        for method in (x for ancestor in cls.lineage for x in ancestor.methods if self._can_call(x)):
            owner.methods.append((self._number(1, [method.type, *(p.type for p in method.parameters)]), method))
        return owner

    def _number(self, count: int, types: Iterable[m.Type]) -> int:
        for type_ in types:
            self._send(type_)
        self._requests += count
        return self._requests - count

    def _can_call(self, method: m.Method) -> bool:
        """Arguments and results are copies, so a method that changes one, or lends a part of its state, cannot be."""
        if not method.is_public or method.is_static or method.overridden_by:
            return False
        is_lent = method.type.kind is Kind.OBJECT and method.type.is_reference and method.type.cls.name != "Pose"
        changes = any(p.type.is_reference and self._effects.changes(method, p) for p in method.parameters)
        return not (is_lent or changes) and all(map(_can_copy, [method.type, *(p.type for p in method.parameters)]))

    def _send(self, type_: m.Type) -> None:
        named = type_.named
        if isinstance(named, m.Enum) and named not in self.enums:
            self.enums.append(named)
        elif isinstance(named, m.Class) and named not in self.records:
            for part in _parts(named):
                self._send(part)
            self.records[named] = _fields(named)


def _fields(cls: m.Class) -> list[m.Field]:
    return [member for ancestor in cls.lineage for member in ancestor.fields]


def _parts(cls: m.Class) -> list[m.Type]:
    """What C++ needs to make one and to fill it."""
    parameters = cls.constructor.parameters if cls.constructor else []
    return [member.type for member in _fields(cls)] + [parameter.type for parameter in parameters]


def _can_copy(type_: m.Type, within: tuple[m.Class, ...] = ()) -> bool:
    if type_.element:
        return type_.kind is not Kind.TABLE and _can_copy(type_.item, within)
    if not isinstance(cls := type_.declaration, m.Class):
        return True
    return not cls.is_abstract and cls not in within and all(_can_copy(part, (*within, cls)) for part in _parts(cls))


def _is_bound(member: m.Field) -> bool:
    """What a host reads or sets, unless it could change it in place; and what a snapshot would lose."""
    is_whole = not member.type.is_reference or (member.is_read_only and member.type.kind is not Kind.OBJECT)
    return (member.is_transient or (member.is_public and is_whole)) and _can_copy(member.type)


def _codec(type_: m.Type) -> str:
    if type_.element:
        return "wire.FLOATS" if type_.item == m.FLOAT else f"wire.items({_codec(type_.item)})"
    return upper(type_.declaration.name) if type_.declaration else f"wire.{type_.kind.name}"


def files(renderer: Renderer, program: m.Program, effects: Effects, core: Tree) -> tuple[Tree, Tree]:
    """The C++ that is built with `core`, and the Python that calls it."""
    native = Surface(program, effects)
    cpp = {name: f"// {banner()}\n" + (SUPPORT / name).read_text("utf-8") for name in ("library.cpp", "wire.hpp")}
    cpp["members.hpp"] = renderer.render("python/members.hpp", native=native, cpp=CppEmitter(program, effects))
    names = PythonEmitter(program, effects)
    members = renderer.render("python/members.py", native=native, python=names, location=location, codec=_codec)
    digest = hashlib.sha256(repr(sorted((core | cpp).items())).encode()).hexdigest()[:16]
    library = f'# {banner()}\n"""The native library is named after its source, so a stale one is never loaded."""\n\n'
    return cpp, {"members.py": members, "library.py": f'{library}FILE = "core-{digest}.so"\n'}
