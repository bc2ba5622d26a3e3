# Generated from mien/script/JsonCommand.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import dispatcher, names
from ..control.status import Status
from .flat_profile import FlatProfile
from .json import Json
from .record import Record

if TYPE_CHECKING:
    from ..character import Character
    from .json_leaf import JsonLeaf

# In characters. It has room for the longest clip.
_LONGEST: Final = 40000000


class JsonCommand:
    """One command as a scenario writes it, such as {"do": "gaze.look_at", "point": [0, 1.6, 2]}, for pages and
    consoles. It also takes a flat personality profile, as `mien profile` writes one.
    """

    __slots__ = ("problem", "name", "record", "_is_read", "_profile")

    def __init__(self, text: str) -> None:
        # Why it could not be read or was refused, or "".
        self.problem = ""
        # Such as "gaze.look_at", or "profile".
        self.name = ""
        # Its arguments. The numbers of a list, at any depth, lie in a row.
        self.record = Record()
        self._is_read = False
        self._profile = FlatProfile()
        fault = self._read(text)
        self.problem = fault
        self._is_read = fault == ""

    def run(self, character: Character) -> Status:
        if not self._is_read:
            return Status.MALFORMED
        status = (self._profile.apply(character)
            if self._profile.is_present else dispatcher.run(character, self.name, self.record))
        self.problem = "" if status == Status.OK else Json.quoted(self.name) + " was refused: " + names.STATUS[status]
        if status == Status.MALFORMED and self.record.problem != "":
            self.problem += ": " + self.record.problem
        return status

    def _read(self, text: str) -> str:
        if len(text) > _LONGEST:
            return "it has over 40,000,000 characters"
        json = Json()
        line = json.read(text)
        if line > 0:
            return Json.at(line) + "this is not a JSON object"
        if FlatProfile.is_in(json):
            self.name = "profile"
            return self._profile.read(json)
        for leaf in json.leaves:
            place = Json.at(leaf.line) + Json.quoted(leaf.section)
            if leaf.depth > 1 or (leaf.section == "do" and not leaf.is_text):
                return place + (" cannot hold an object" if leaf.depth > 1 else " must be text")
            if (leaf.list_depth == 0 and (leaf.section in self.record.keys
                    or (leaf.section == "do" and self.name != ""))):
                return place + " is given twice"
            if leaf.section == "do":
                self.name = leaf.text
            else:
                self._store(leaf)
            if len(self.record.keys) > 100:
                return "it has over 100 keys"
        return "the key \"do\" is missing" if self.name == "" else ""

    def _store(self, leaf: JsonLeaf) -> None:
        if leaf.list_depth == 0:
            self.record.open(leaf.section)
        if leaf.is_text:
            self.record.text(leaf.text)
        elif leaf.is_number:
            self.record.number(leaf.number)
        elif leaf.mark != ord("["):
            self.record.flag(leaf.mark == ord("t"))
