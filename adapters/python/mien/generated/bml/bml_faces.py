# Generated from mien/bml/BmlFaces.hx. Do not edit.
"""Reads `face`, `faceLexeme`, `faceFacs` and `faceShift`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..face.look import Look
from ..markup.problem import Problem
from ..pose.channel import CHANNEL_BY_VALUE, Channel
from ..rig.words import Words
from . import bml_attributes
from .bml_warning import CREATION as BML_WARNING_CREATION

if TYPE_CHECKING:
    from ..face.face_controller import FaceController
    from .bml_behaviour import BmlBehaviour
    from .bml_document import BmlDocument
    from .bml_element import BmlElement

_MOST_LOOKS: Final = 32

# The standard's lexemes; then for each its action unit, and its place in SIDES.
_LEXEMES: Final = ("OBLIQUE_BROWS RAISE_BROWS RAISE_LEFT_BROW RAISE_RIGHT_BROW LOWER_BROWS LOWER_LEFT_BROW "
    + "LOWER_RIGHT_BROW LOWER_MOUTH_CORNERS LOWER_LEFT_MOUTH_CORNER LOWER_RIGHT_MOUTH_CORNER RAISE_MOUTH_CORNERS "
    + "RAISE_LEFT_MOUTH_CORNER RAISE_RIGHT_MOUTH_CORNER OPEN_MOUTH OPEN_LIPS WIDEN_EYES CLOSE_EYES")
_LEXEME_UNITS: Final[tuple[int, ...]] = (1, 2, 2, 2, 4, 4, 4, 15, 15, 15, 12, 12, 12, 27, 25, 5, 43)
_LEXEME_SIDES: Final[tuple[int, ...]] = (0, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 0, 0, 0)
_SIDES: Final = "BOTH LEFT RIGHT"

# Rows of an action unit, and the channel nearest to it on the left.
_UNITS: Final[tuple[int, ...]] = (1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 16, 17, 18, 19, 20, 22, 24, 25, 25, 26, 27, 28,
    28, 29, 34, 43, 45)
_LEFT: Final[tuple[Channel, ...]] = (Channel.BROW_INNER_UP, Channel.BROW_OUTER_UP_LEFT, Channel.BROW_DOWN_LEFT,
    Channel.EYE_WIDE_LEFT, Channel.CHEEK_SQUINT_LEFT, Channel.EYE_SQUINT_LEFT, Channel.NOSE_SNEER_LEFT,
    Channel.MOUTH_UPPER_UP_LEFT, Channel.MOUTH_SMILE_LEFT, Channel.MOUTH_DIMPLE_LEFT, Channel.MOUTH_FROWN_LEFT,
    Channel.MOUTH_LOWER_DOWN_LEFT, Channel.MOUTH_SHRUG_LOWER, Channel.MOUTH_PUCKER, Channel.TONGUE_OUT,
    Channel.MOUTH_STRETCH_LEFT, Channel.MOUTH_FUNNEL, Channel.MOUTH_PRESS_LEFT, Channel.MOUTH_UPPER_UP_LEFT,
    Channel.MOUTH_LOWER_DOWN_LEFT, Channel.JAW_OPEN, Channel.JAW_OPEN, Channel.MOUTH_ROLL_UPPER,
    Channel.MOUTH_ROLL_LOWER, Channel.JAW_FORWARD, Channel.CHEEK_PUFF, Channel.EYE_BLINK_LEFT, Channel.EYE_BLINK_LEFT)

# The action units whose channel has no left and right.
_CENTRAL: Final[tuple[int, ...]] = (1, 17, 18, 19, 22, 26, 27, 28, 29, 34)


def read(behaviour: BmlBehaviour, document: BmlDocument, face: FaceController) -> None:
    element = document.elements[behaviour.element]
    is_group = element.name == "face" or element.name == "faceShift"
    behaviour.add_envelope("attackPeak", 0.3, 1.2, 0.5, 0.0)
    if is_group:
        behaviour.amount = bml_attributes.number(behaviour, element, "amount", 1.0, 0.0, 1.0)
        bml_attributes.expect(behaviour, element, "amount")
    else:
        _add_part(behaviour, element, face)
    for index in document.children(behaviour.element):
        child = document.elements[index]
        is_part = child.name in ["lexeme", "faceLexeme", "facs", "faceFacs"]
        if is_group and is_part and len(behaviour.looks) < _MOST_LOOKS:
            _add_part(behaviour, child, face)
        else:
            bml_attributes.leave_out(behaviour, child)


def _add_part(behaviour: BmlBehaviour, element: BmlElement, face: FaceController) -> None:
    look = Look()
    if element.name == "facs" or element.name == "faceFacs":
        bml_attributes.expect(behaviour, element, "au side amount")
        unit = bml_attributes.parse(element.value("au", ""))
        side = bml_attributes.choice(behaviour, element, "side", Words.split(_SIDES), 0)
        if support.to_int(unit) in _UNITS and unit // 1.0 == unit:
            _set_unit(look, support.to_int(unit), side)
        else:
            behaviour.fail(BML_WARNING_CREATION, element,
                "au=" + Problem.quote(element.value("au", "")) + " has no shape")
    else:
        bml_attributes.expect(behaviour, element, "lexeme amount")
        names = Words.split(_LEXEMES)
        for name in face.expressions():
            names.append(name)
        index = bml_attributes.choice(behaviour, element, "lexeme", names, -1)
        if index >= len(_LEXEME_UNITS):
            face._describe(names[index], look)
        elif index >= 0:
            _set_unit(look, _LEXEME_UNITS[index], _LEXEME_SIDES[index])
        if index >= 0 and names[index] == "RAISE_BROWS":
            _set_unit(look, 1, 0)
    strength = bml_attributes.number(behaviour, element, "amount", 0.5, 0.0, 1.0)
    behaviour.strengths.append(strength)
    behaviour.looks.append(look)


def _set_unit(look: Look, unit: int, side: int) -> None:
    # Parted lips and a dropped jaw are slight beside a sneer and a stretched mouth, which have the same channels.
    weight = 0.5 if unit == 25 or unit == 26 else 1.0
    for i in range(len(_UNITS)):
        if _UNITS[i] == unit and side != 2:
            look.set(_LEFT[i], weight)
        if _UNITS[i] == unit and side != 1:
            look.set(_LEFT[i] if unit in _CENTRAL else _right_of(_LEFT[i]), weight)


def _right_of(left: Channel) -> Channel:
    """The eyes' channels come in two runs, and the other pairs side by side."""
    return CHANNEL_BY_VALUE[left + (Channel.EYE_BLINK_RIGHT - Channel.EYE_BLINK_LEFT
        if left < Channel.EYE_BLINK_RIGHT else 1)]
