# Generated from mien/bml/BmlAttributes.hx. Do not edit.
"""Reads an element's attributes, and tells the behaviour what is wrong with them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..markup.problem import Problem
from ..rig.words import Words
from ..script import number_text
from ..speech import letters
from .bml_warning import ATTRIBUTE as BML_WARNING_ATTRIBUTE
from .bml_warning import CREATION as BML_WARNING_CREATION
from .bml_warning import CUSTOM_BEHAVIOUR as BML_WARNING_CUSTOM_BEHAVIOUR

if TYPE_CHECKING:
    from .bml_behaviour import BmlBehaviour
    from .bml_element import BmlElement

# What `parse` gives for text that is no number.
NO_NUMBER: Final = 1e300


def parse(text: str) -> float:
    codes = support.code_points(letters.folded(text, ""))
    unsigned: list[int] = []
    for i in range(1 if len(codes) > 1 and codes[0] == ord("+") else 0, len(codes)):
        unsigned.append(codes[i])
    return number_text.parse_decimal(support.from_code_points(unsigned), NO_NUMBER)


def find(name: str, names: list[str]) -> int:
    """Where a name is among others, whatever its case and its underscores; or -1."""
    wanted = letters.folded(name, "_-")
    index = support.index_of(names, name)
    for i in range(len(names)):
        if index < 0 and letters.folded(names[i], "_-") == wanted:
            index = i
    return index


def expect(behaviour: BmlBehaviour, element: BmlElement, known: str) -> None:
    """Warns of each attribute that is neither a sync point nor among `known`, which spaces part."""
    names = Words.split("id xmlns " + known)
    for attribute in element.attributes:
        key = attribute.key
        is_sync = element.name == behaviour.tag and key in behaviour.syncs
        if not is_sync and key not in names and not _is_declaration(key):
            behaviour.warn(BML_WARNING_ATTRIBUTE, element, key + " is not supported on <" + element.name + ">")


def _is_declaration(key: str) -> bool:
    """Whether an attribute only names a namespace or a schema."""
    codes = support.code_points(key)
    prefix: list[int] = []
    for i in range(support.index_of(codes, ord(":"))):
        prefix.append(codes[i])
    return support.from_code_points(prefix) in ["xmlns", "xsi"]


def number(behaviour: BmlBehaviour, element: BmlElement, key: str, fallback: float, low: float, high: float) -> float:
    text = element.value(key, "")
    value = fallback if text == "" else parse(text)
    if value >= low and value <= high:
        return value
    behaviour.fail(BML_WARNING_CREATION, element,
        key + " must be a number from " + number_text.format(low) + " to " + number_text.format(high) + ", not "
        + Problem.quote(text))
    return fallback


def choice(behaviour: BmlBehaviour, element: BmlElement, key: str, names: list[str], fallback: int) -> int:
    """The place of its value among `names`. With a `fallback` of -1 it must be given, and a failure gives -1."""
    text = element.value(key, "")
    index = fallback if text == "" else find(text, names)
    if index >= 0:
        return index
    behaviour.fail(BML_WARNING_CREATION, element,
        "<" + element.name + "> needs a " + key if text == "" else Problem.unknown(key, text, names))
    return fallback


def leave_out(behaviour: BmlBehaviour, child: BmlElement) -> None:
    """Warns that something inside a behaviour is left out."""
    behaviour.warn(BML_WARNING_CUSTOM_BEHAVIOUR, child,
        ("text" if child.name == "" else "<" + child.name + ">") + " is not supported here, and is left out")
