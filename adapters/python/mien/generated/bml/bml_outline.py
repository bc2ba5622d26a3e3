# Generated from mien/bml/BmlOutline.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..markup.problem import Problem
from ..rig.words import Words
from ..script import number_text
from . import bml_attributes
from .bml_behaviour import BmlBehaviour
from .bml_warning import BmlWarning
from .bml_warning import CUSTOM_BEHAVIOUR as BML_WARNING_CUSTOM_BEHAVIOUR
from .bml_warning import PARSING as BML_WARNING_PARSING

if TYPE_CHECKING:
    from .bml_document import BmlDocument
    from .bml_element import BmlElement

_MOST_BEHAVIOURS: Final = 256
_MOST_SYNCS: Final = 1024
_MOST_WALKS: Final = 16
_COMPOSITIONS: Final = "MERGE APPEND REPLACE"


class BmlOutline:
    """Which elements of a block are its behaviours and its constraints, and how it joins earlier blocks."""

    __slots__ = ("behaviours", "ids", "constraints", "required", "warnings", "has_failed", "appends", "replaces")

    def __init__(self) -> None:
        self.behaviours: list[int] = []
        # One for each behaviour. One that has none is given its element's name and its number.
        self.ids: list[str] = []
        # The `synchronize`, `_before` and `_after` elements.
        self.constraints: list[int] = []
        # Those of both that lie in a `required`.
        self.required: list[int] = []
        self.warnings: list[BmlWarning] = []
        self.has_failed = False
        self.appends = False
        self.replaces = False

    def read(self, document: BmlDocument, index: int) -> None:
        block = document.elements[index]
        composition = block.value("composition", "MERGE")
        chosen = bml_attributes.find(composition, Words.split(_COMPOSITIONS))
        self.appends = chosen == 1
        self.replaces = chosen == 2
        if chosen < 0:
            self._fail(block, Problem.unknown("composition", composition, Words.split(_COMPOSITIONS)))
        bare = BmlBehaviour()
        bml_attributes.expect(bare, block, "characterId composition")
        for warning in bare.warnings:
            self.warnings.append(warning)

        syncs = 0
        walks = 0
        for i in range(index, block.after):
            syncs += 1 if document.elements[i].name == "sync" else 0
            walks += 1 if document.elements[i].name == "locomotion" else 0
        self._gather(document, index, False)
        if len(self.behaviours) > _MOST_BEHAVIOURS or syncs > _MOST_SYNCS or walks > _MOST_WALKS:
            self._fail(block, "a block may have 256 behaviours, 16 of them walks, and 1024 <sync> elements at most")
        end = 0 if self.has_failed else len(self.behaviours)
        for i in range(end):
            element = document.elements[self.behaviours[i]]
            id = element.value("id", element.name + "." + number_text.format(i + 1.0))
            if id in self.ids:
                self._fail(element, "the id " + Problem.quote(id) + " is used twice")
            self.ids.append(id)

    def _gather(self, document: BmlDocument, parent: int, is_required: bool) -> None:
        for index in document.children(parent):
            element = document.elements[index]
            if element.name == "required":
                self._gather(document, index, True)
            elif element.name == "constraint":
                for child in document.children(index):
                    if document.elements[child].name in ["synchronize", "before", "after"]:
                        self._add(child, True, is_required)
                    else:
                        self._reject(document.elements[child], "expected <synchronize>, <before> or <after>",
                            is_required)
            elif element.name == "":
                self._reject(element, "text to be spoken belongs in <speech><text>", False)
            else:
                self._add(index, False, is_required)

    def _add(self, index: int, is_constraint: bool, is_required: bool) -> None:
        if is_constraint:
            self.constraints.append(index)
        else:
            self.behaviours.append(index)
        if is_required:
            self.required.append(index)

    def _reject(self, element: BmlElement, cause: str, is_fatal: bool) -> None:
        if is_fatal:
            self._fail(element, cause)
        else:
            self.warnings.append(BmlWarning(BML_WARNING_CUSTOM_BEHAVIOUR, element.located(cause)))

    def _fail(self, element: BmlElement, cause: str) -> None:
        self.warnings.append(BmlWarning(BML_WARNING_PARSING, element.located(cause)))
        self.has_failed = True
