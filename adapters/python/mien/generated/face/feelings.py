# Generated from mien/face/Feelings.hx. Do not edit.
"""The faces of EVA's twelve expressions (Heudin's Evolutionary Virtual Agent), as ARKit channels tuned by eye.

They write straight to the mixer, because a mood comes from settings, which give no chance to allocate.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..pose.bone import Bone
from ..pose.channel import CHANNEL_BY_VALUE, Channel

if TYPE_CHECKING:
    from ..pose.mixer import Mixer

NAMES: Final[tuple[str, ...]] = ("happy", "angry", "annoyed", "arrogant", "disappointed", "indifferent", "carefree",
    "interested", "surprised", "frightened", "tired", "sleeping")
COUNT: Final = 12
_HAPPINESS: Final = -1454826727
_SADNESS: Final = -965902606
_ANGER: Final = 484177179
_SURPRISE: Final = 1454573840
_LOOKS: Final[tuple[Channel, ...]] = (Channel.EYE_LOOK_DOWN_LEFT, Channel.EYE_LOOK_IN_LEFT, Channel.EYE_LOOK_OUT_LEFT,
    Channel.EYE_LOOK_UP_LEFT, Channel.EYE_LOOK_DOWN_RIGHT, Channel.EYE_LOOK_IN_RIGHT, Channel.EYE_LOOK_OUT_RIGHT,
    Channel.EYE_LOOK_UP_RIGHT)


def write(index: int, level: float, mixer: Mixer) -> None:
    """Shows the one at that index of `NAMES`."""
    match index:
        case 0:
            # Happy: a wide, open smile that reaches the eyes.
            _brows(mixer, level, 0.15, 0.3, 0.0)
            _lids(mixer, level, 0.0, 0.25, 0.0)
            _pair(mixer, Channel.MOUTH_SMILE_LEFT, level)
            _pair(mixer, Channel.CHEEK_SQUINT_LEFT, 0.7 * level)
            _pair(mixer, Channel.MOUTH_UPPER_UP_LEFT, 0.2 * level)
            _one(mixer, Channel.JAW_OPEN, 0.26 * level)
            mixer.show_expression(_HAPPINESS, level)
        case 1:
            # Angry: a glare, with the teeth bared.
            _brows(mixer, level, 0.0, 0.0, 1.0)
            _lids(mixer, level, 0.45, 0.4, 0.0)
            _pair(mixer, Channel.NOSE_SNEER_LEFT, 0.6 * level)
            _pair(mixer, Channel.MOUTH_UPPER_UP_LEFT, 0.5 * level)
            _pair(mixer, Channel.MOUTH_LOWER_DOWN_LEFT, 0.55 * level)
            _pair(mixer, Channel.MOUTH_FROWN_LEFT, 0.55 * level)
            _one(mixer, Channel.JAW_OPEN, 0.06 * level)
            mixer.show_expression(_ANGER, level)
        case 2:
            # Annoyed: narrowed eyes, and tight lips pulled to one side.
            _brows(mixer, level, 0.0, 0.0, 0.7)
            _lids(mixer, level, 0.0, 0.5, 0.15)
            _pair(mixer, Channel.MOUTH_PRESS_LEFT, 0.8 * level)
            _pair(mixer, Channel.MOUTH_FROWN_LEFT, 0.45 * level)
            _one(mixer, Channel.MOUTH_RIGHT, 0.4 * level)
            _one(mixer, Channel.MOUTH_DIMPLE_RIGHT, 0.5 * level)
            mixer.show_expression(_ANGER, 0.55 * level)
        case 3:
            # Arrogant: one brow up, lids low, and a smirk.
            _lids(mixer, level, 0.0, 0.1, 0.15)
            _one(mixer, Channel.BROW_OUTER_UP_LEFT, 0.9 * level)
            _one(mixer, Channel.BROW_DOWN_RIGHT, 0.4 * level)
            _one(mixer, Channel.MOUTH_SMILE_LEFT, 0.65 * level)
            _one(mixer, Channel.MOUTH_DIMPLE_LEFT, 0.5 * level)
            _one(mixer, Channel.NOSE_SNEER_LEFT, 0.35 * level)
            _one(mixer, Channel.MOUTH_FROWN_RIGHT, 0.25 * level)
            _one(mixer, Channel.MOUTH_SHRUG_LOWER, 0.25 * level)
            mixer.show_expression(_HAPPINESS, 0.25 * level)
            mixer.show_expression(_ANGER, 0.3 * level)
        case 4:
            # Disappointed: slanted brows, and a mouth turned down over a raised chin.
            _brows(mixer, level, 1.0, 0.0, 0.3)
            _lids(mixer, level, 0.0, 0.0, 0.1)
            _pair(mixer, Channel.MOUTH_FROWN_LEFT, 0.95 * level)
            _pair(mixer, Channel.MOUTH_PRESS_LEFT, 0.3 * level)
            _one(mixer, Channel.MOUTH_SHRUG_LOWER, 0.5 * level)
            mixer.show_expression(_SADNESS, 0.9 * level)
        case 5:
            # Indifferent: the face's own shrug, under half-lowered lids.
            _brows(mixer, level, 0.15, 0.5, 0.0)
            _lids(mixer, level, 0.0, 0.0, 0.33)
            _pair(mixer, Channel.MOUTH_PRESS_LEFT, 0.4 * level)
            _pair(mixer, Channel.MOUTH_FROWN_LEFT, 0.2 * level)
            _one(mixer, Channel.MOUTH_SHRUG_LOWER, 0.45 * level)
            _one(mixer, Channel.MOUTH_LEFT, 0.2 * level)
        case 6:
            # Carefree: an easy, closed smile.
            _brows(mixer, level, 0.4, 0.45, 0.0)
            _lids(mixer, level, 0.0, 0.1, 0.2)
            _pair(mixer, Channel.MOUTH_SMILE_LEFT, 0.7 * level)
            _pair(mixer, Channel.CHEEK_SQUINT_LEFT, 0.3 * level)
            mixer.show_expression(_HAPPINESS, 0.55 * level)
        case 7:
            # Interested: bright eyes, and the start of a smile.
            _brows(mixer, level, 0.45, 0.6, 0.0)
            _lids(mixer, level, 0.3, 0.0, 0.0)
            _pair(mixer, Channel.MOUTH_SMILE_LEFT, 0.3 * level)
            _one(mixer, Channel.JAW_OPEN, 0.08 * level)
            mixer.show_expression(_SURPRISE, 0.3 * level)
            mixer.show_expression(_HAPPINESS, 0.15 * level)
        case 8:
            # Surprised: everything opens.
            _brows(mixer, level, 0.85, 1.0, 0.0)
            _lids(mixer, level, 1.0, 0.0, 0.0)
            _one(mixer, Channel.JAW_OPEN, 0.5 * level)
            _one(mixer, Channel.MOUTH_FUNNEL, 0.4 * level)
            _one(mixer, Channel.MOUTH_PUCKER, 0.25 * level)
            mixer.show_expression(_SURPRISE, level)
        case 9:
            # Frightened: staring, with the brows drawn together and the lips pulled back.
            _brows(mixer, level, 1.0, 0.15, 0.35)
            _lids(mixer, level, 1.0, 0.0, 0.0)
            _pair(mixer, Channel.MOUTH_STRETCH_LEFT, 0.9 * level)
            _pair(mixer, Channel.MOUTH_LOWER_DOWN_LEFT, 0.5 * level)
            _pair(mixer, Channel.MOUTH_FROWN_LEFT, 0.45 * level)
            _one(mixer, Channel.JAW_OPEN, 0.24 * level)
            mixer.show_expression(_SADNESS, 0.6 * level)
            mixer.show_expression(_SURPRISE, 0.5 * level)
        case 10:
            # Tired: brows that strain to lift heavy lids, and a slack mouth.
            _brows(mixer, level, 0.55, 0.0, 0.0)
            _lids(mixer, level, 0.0, 0.1, 0.55)
            _pair(mixer, Channel.MOUTH_FROWN_LEFT, 0.3 * level)
            _one(mixer, Channel.JAW_OPEN, 0.12 * level)
            mixer.show_expression(_SADNESS, 0.3 * level)
        case _:
            # Sleeping. The eyes come to rest, or looking up at a target would lift the lids.
            _lids(mixer, level, 0.0, 0.0, 1.0)
            _one(mixer, Channel.JAW_OPEN, 0.06 * level)
            mixer.set_rotation(Bone.LEFT_EYE, QUAT_IDENTITY, level)
            mixer.set_rotation(Bone.RIGHT_EYE, QUAT_IDENTITY, level)
            for channel in _LOOKS:
                mixer.set_channel(channel, 0.0, level)


def _brows(mixer: Mixer, level: float, inner_up: float, outer_up: float, down: float) -> None:
    _one(mixer, Channel.BROW_INNER_UP, inner_up * level)
    _pair(mixer, Channel.BROW_OUTER_UP_LEFT, outer_up * level)
    _pair(mixer, Channel.BROW_DOWN_LEFT, down * level)


def _lids(mixer: Mixer, level: float, wide: float, squint: float, shut: float) -> None:
    _one(mixer, Channel.EYE_WIDE_LEFT, wide * level)
    _one(mixer, Channel.EYE_WIDE_RIGHT, wide * level)
    _one(mixer, Channel.EYE_SQUINT_LEFT, squint * level)
    _one(mixer, Channel.EYE_SQUINT_RIGHT, squint * level)
    _one(mixer, Channel.EYE_BLINK_LEFT, shut * level)
    _one(mixer, Channel.EYE_BLINK_RIGHT, shut * level)


def _pair(mixer: Mixer, left: Channel, amount: float) -> None:
    """Outside the eyes, each right channel follows its left."""
    _one(mixer, left, amount)
    _one(mixer, CHANNEL_BY_VALUE[left + 1], amount)


def _one(mixer: Mixer, channel: Channel, amount: float) -> None:
    if amount > 0.0:
        mixer.set_channel(channel, 1.0, amount)
