"""What `restore` demands of a snapshot's values: each field's range, and the functions that relate fields.

A class states its own with `@:range` on a field and `@:invariants` on a method. The core's stand apart, in classes that
list `@:ranges`, `@:counters` and `@:unbounded` fields, and whose static `@:invariants` take the object first.
"""

from __future__ import annotations

import re
from pathlib import Path

from . import model as m
from .errors import SubsetError
from .model import Kind
from .state import State, saved_fields

Range = tuple[str, str]
"""Its ends, in Haxe."""

MARKS = ("@:invariants", "@:ranges", "@:counters", "@:unbounded")
"""A module that has one of these is read with the controllers."""

_COUNTER: Range = ("0", "2000000000")  # It leaves an Int room to go on counting.
_OR_NEVER: Range = ("-EventQueue.NEVER", "EventQueue.NEVER")  # A contributed controller need not declare its use.


class Invariants:
    def __init__(self, program: m.Program, state: State) -> None:
        self._fields = {f"{cls.name}.{x.name}": x for cls in state.classes for x in saved_fields(cls)}
        self._fields |= {f"{cls.name}.{x.name}": x for cls in state.values for x in cls.fields}
        self._ranges: dict[m.Field, Range | None] = {}
        for field in self._fields.values():
            if len(ends := field.meta.get(":setting") or field.meta.get(":range", [])) >= 2:
                self._ranges[field] = ends[0], ends[1]
            elif (field.type.element or field.type).kind in (Kind.FLOAT, Kind.VALUE) and not _is_core(field.owner):
                self._ranges[field] = _OR_NEVER
        for cls in program.classes:
            self._read_lists(cls)
        self.rules = [method for cls in program.classes for method in cls.methods if ":invariants" in method.meta]
        for rule in self.rules:
            takes_one = bool(rule.parameters) and rule.parameters[0].type.kind is Kind.OBJECT
            if rule.type != m.STRING or not (takes_one if rule.is_static else not rule.parameters):
                advice = 'Take no arguments, and return the key at fault or ""'
                raise SubsetError(rule.place, f"`{rule.name}` cannot state invariants", advice)

    def _read_lists(self, cls: m.Class) -> None:
        for mark, usual in ((":ranges", None), (":counters", _COUNTER), (":unbounded", None)):
            for entry in cls.meta.get(mark, []):
                name, *ends = re.split(r"[(,]\s*", entry.removesuffix(")"))
                if name not in self._fields:
                    raise SubsetError(cls.place, f"no snapshot holds `{name}`", f"Take it out of @{mark}")
                self._ranges[self._fields[name]] = (ends[0], ends[1]) if ends else usual

    def range_of(self, field: m.Field) -> str:
        """As two arguments in Haxe, or "" for the usual one."""
        return ", ".join(self._ranges.get(field) or ())

    def own(self, cls: m.Class) -> list[m.Method]:
        """Those that need nothing but the object."""
        return [rule for rule in self.rules if _subject(rule) is cls and len(rule.parameters) <= 1]

    def linking(self, cls: m.Class) -> list[m.Method]:
        """Those of a controller that borrow others, and so wait until all have been read."""
        return [rule for rule in self.rules if _subject(rule) is cls and len(rule.parameters) > 1]

    def check_complete(self, whole: m.Program) -> None:
        """Any Int or list may be an index or be indexed, so none of the core's goes without a decision."""
        holders = {rule.owner.name for rule in self.rules}
        uses = (use for cls in whole.classes if cls.name in holders for use in m.class_expressions(cls))
        read = {f"{use.field.owner.name}.{use.field.name}" for use in uses if isinstance(use, m.FieldRef)}
        for name, field in self._fields.items():
            needs_one = field.type.kind in (Kind.INT, Kind.ARRAY) and _is_core(field.owner)
            if needs_one and field not in self._ranges and name not in read:
                advice = "Test it, or list it as a range, a counter or unbounded, in the nearest *Invariants.hx"
                raise SubsetError(field.place, f"nothing says what a snapshot may hold in `{name}`", advice)


def _subject(rule: m.Method) -> m.Class:
    return rule.parameters[0].type.cls if rule.is_static else rule.owner


def _is_core(cls: m.Class) -> bool:
    return "core_hx" in Path(cls.place.file).resolve().parts and "contrib" not in cls.package
