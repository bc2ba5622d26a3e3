# Generated from mien/script/FlatProfile.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import dispatcher, names, support
from ..character import Character
from ..control.status import Status
from ..face.face_controller import MOST_INGREDIENTS as FACE_CONTROLLER_MOST_INGREDIENTS
from .json import Json
from .record import Record

if TYPE_CHECKING:
    from .json_leaf import JsonLeaf

_VERSION: Final = 1.0
_KEYS: Final[tuple[str, ...]] = ("version", "about", "extends", "settings", "expressions", "proportions")

# More values than a profile could need, so that a huge one is refused before any is tried.
_MOST_VALUES: Final = 2 * FACE_CONTROLLER_MOST_INGREDIENTS


class FlatProfile:
    """A personality profile that extends no other, as the commands that it stands for."""

    __slots__ = ("is_present", "_values")

    def __init__(self) -> None:
        self.is_present = False
        self._values: list[JsonLeaf] = []

    @staticmethod
    def is_in(json: Json) -> bool:
        """Whether it has a profile's key, and is no command."""
        is_profile = False
        for leaf in json.leaves:
            if leaf.section == "do":
                return False
            is_profile = is_profile or leaf.section in _KEYS
        return is_profile

    def read(self, json: Json) -> str:
        """Returns what is wrong, or "". A new character tries each value, so that a bad one cannot leave half
        applied.
        """
        self.is_present = True
        if len(json.leaves) > _MOST_VALUES:
            return "it has too many values for a profile"
        for leaf in json.leaves:
            if leaf.section == "version" and not (leaf.is_number and leaf.number == _VERSION):
                return Json.at(leaf.line) + "this Mien reads only profiles of version 1"
        trial = Character()
        for leaf in json.leaves:
            fault = FlatProfile._check(leaf, trial)
            if fault != "":
                return Json.at(leaf.line) + fault
            if leaf.section == "settings" or leaf.section == "expressions":
                self._values.append(leaf)
        return ""

    def apply(self, character: Character) -> Status:
        """Only a face that has no room for more definitions can still refuse it."""
        for leaf in self._values:
            status = FlatProfile._run(leaf, character)
            if status != Status.OK:
                return status
        return Status.OK

    @staticmethod
    def _check(leaf: JsonLeaf, trial: Character) -> str:
        if leaf.section not in _KEYS:
            return "a profile has no key " + Json.quoted(leaf.section)
        if leaf.section == "extends":
            return "this profile extends another; flatten it with `mien profile FILE -o FLAT`"
        # Proportions belong to the mesh, which a game gets already shaped.
        if leaf.section == "version" or leaf.section == "about" or leaf.section == "proportions":
            return ""
        is_setting = leaf.section == "settings"
        what = (Json.quoted(leaf.section if leaf.depth == 1 else leaf.key)
            + ("" if is_setting or leaf.depth < 3 else ": " + Json.quoted(leaf.subkey)))
        if leaf.depth != (2 if is_setting else 3) or leaf.is_text or leaf.mark == ord("["):
            return what + " has the wrong kind of value"
        status = FlatProfile._run(leaf, trial)
        return "" if status == Status.OK else what + " was refused: " + names.STATUS[status]

    @staticmethod
    def _run(leaf: JsonLeaf, character: Character) -> Status:
        record = Record()
        command = "face.define"
        if leaf.section == "settings":
            codes = support.code_points(leaf.key)
            dot = support.index_of(codes, ord("."))
            controller: list[int] = []
            for i in range(dot + 1):
                controller.append(codes[i])
            setting: list[int] = []
            for i in range(dot + 1, len(codes)):
                setting.append(codes[i])
            command = support.from_code_points(controller) + "set"
            record.open(support.from_code_points(setting))
        else:
            record.open("name")
            record.text(leaf.key)
            record.open("channel")
            record.text(leaf.subkey)
            record.open("weight")
        record.number(leaf.number if leaf.is_number else 1.0 if leaf.mark == ord("t") else 0.0)
        return dispatcher.run(character, command, record)
