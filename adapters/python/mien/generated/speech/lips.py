# Generated from mien/speech/Lips.hx. Do not edit.
"""Writes a mouth to the face, both as visemes and as ARKit channels. Each table holds a weight for each viseme."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math import scalar
from ..pose.bone import Bone
from ..pose.channel import CHANNEL_BY_VALUE, Channel
from .mouth import VISEME_COUNT as MOUTH_VISEME_COUNT
from .viseme import Viseme

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from .mouth import Mouth

_JAW: Final[tuple[float, ...]] = (0.0, 0.05, 0.08, 0.18, 0.16, 0.22, 0.08, 0.04, 0.18, 0.14, 0.62, 0.34, 0.16, 0.4,
    0.14)
_FUNNEL: Final[tuple[float, ...]] = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 0.55, 0.3)
_PUCKER: Final[tuple[float, ...]] = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0, 0.4, 0.85)
_STRETCH: Final[tuple[float, ...]] = (0.0, 0.0, 0.1, 0.05, 0.12, 0.1, 0.0, 0.25, 0.08, 0.0, 0.05, 0.3, 0.35, 0.0, 0.0)
_SMILE: Final[tuple[float, ...]] = (0.0, 0.0, 0.0, 0.0, 0.05, 0.0, 0.0, 0.15, 0.0, 0.0, 0.0, 0.15, 0.3, 0.0, 0.0)
_LOWER_DOWN: Final[tuple[float, ...]] = (0.0, 0.0, 0.0, 0.15, 0.25, 0.2, 0.3, 0.35, 0.18, 0.1, 0.3, 0.35, 0.3, 0.05,
    0.0)
_UPPER_UP: Final[tuple[float, ...]] = (0.0, 0.0, 0.35, 0.15, 0.12, 0.08, 0.3, 0.2, 0.08, 0.1, 0.1, 0.15, 0.18, 0.0, 0.0)

# How far the jaw may be open while the lips or the teeth touch.
_JAW_AT_CONTACT: Final = 0.08

# Whatever an earlier layer did to these would part the lips.
_PARTING: Final[tuple[Channel, ...]] = (Channel.MOUTH_FUNNEL, Channel.MOUTH_UPPER_UP_LEFT, Channel.MOUTH_UPPER_UP_RIGHT,
    Channel.MOUTH_LOWER_DOWN_LEFT, Channel.MOUTH_LOWER_DOWN_RIGHT, Channel.TONGUE_OUT)

# Every channel that it writes, as a Pose keeps them: a bit for each, and 30 to a word.
_DRIVEN: Final[tuple[int, ...]] = (0x219E0000, 0x3FE007E7, 0x7F)


def write(mouth: Mouth, articulation: float, mixer: Mixer) -> None:
    """`mouth` has been resolved."""
    if not mixer.allows(Bone.JAW):
        return
    mixer.begin_speech()
    mixer._hold_channels(_DRIVEN[0], _DRIVEN[1], _DRIVEN[2])
    share = mixer._weight
    jaw = 0.0
    funnel = 0.0
    pucker = 0.0
    stretch = 0.0
    smile = 0.0
    lower_down = 0.0
    upper_up = 0.0
    contact = max(mouth.seal, mouth.tuck)
    for viseme in range(MOUTH_VISEME_COUNT):
        weight = mouth.shapes[viseme]
        channel = CHANNEL_BY_VALUE[Channel.VISEME_SIL + viseme]
        beneath = mixer.pose.weight(channel)
        if weight == 0.0 and beneath == 0.0:
            continue
        mixer._blend_channel(channel, beneath * (1.0 - contact) + weight, share)
        jaw += weight * _JAW[viseme]
        funnel += weight * _FUNNEL[viseme]
        pucker += weight * _PUCKER[viseme]
        stretch += weight * _STRETCH[viseme]
        smile += weight * _SMILE[viseme]
        lower_down += weight * _LOWER_DOWN[viseme]
        upper_up += weight * _UPPER_UP[viseme]

    spread = 1.0 - mouth.rounding
    _add(mixer, Channel.JAW_OPEN, jaw, share)
    _add(mixer, Channel.MOUTH_FUNNEL, funnel, share)
    _add(mixer, Channel.MOUTH_PUCKER, max(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)), share)
    _add(mixer, Channel.MOUTH_ROLL_LOWER, 0.75 * mouth.shapes[Viseme.FF] + 0.15 * mouth.shapes[Viseme.PP], share)
    _add(mixer, Channel.MOUTH_ROLL_UPPER, 0.15 * mouth.shapes[Viseme.PP], share)
    _add(mixer, Channel.TONGUE_OUT, 0.3 * mouth.shapes[Viseme.TH], share)
    _add_to_both(mixer, Channel.MOUTH_STRETCH_LEFT, Channel.MOUTH_STRETCH_RIGHT, stretch * spread, share)
    _add_to_both(mixer, Channel.MOUTH_SMILE_LEFT, Channel.MOUTH_SMILE_RIGHT, smile * spread, share)
    _add_to_both(mixer, Channel.MOUTH_LOWER_DOWN_LEFT, Channel.MOUTH_LOWER_DOWN_RIGHT, lower_down, share)
    _add_to_both(mixer, Channel.MOUTH_UPPER_UP_LEFT, Channel.MOUTH_UPPER_UP_RIGHT, upper_up, share)
    _add_to_both(mixer, Channel.MOUTH_PRESS_LEFT, Channel.MOUTH_PRESS_RIGHT, 0.35 * mouth.shapes[Viseme.PP], share)
    _touch(mouth, mixer, share)


def _touch(mouth: Mouth, mixer: Mixer, share: float) -> None:
    """Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen."""
    closing = max(mouth.clench, max(mouth.seal, mouth.tuck))
    mixer._blend_channel(Channel.JAW_OPEN, min(mixer.pose.weight(Channel.JAW_OPEN), _JAW_AT_CONTACT), closing * share)
    mixer._blend_channel(Channel.MOUTH_CLOSE, mixer.pose.weight(Channel.JAW_OPEN),
        scalar.smoothstep(mouth.seal, 0.0, 1.0) * share)
    mixer.hush(Channel.JAW_OPEN, closing)
    mixer.hush(Channel.MOUTH_CLOSE, closing)
    if mouth.seal + mouth.tuck == 0.0:
        return
    mixer._blend_channel(Channel.MOUTH_LOWER_DOWN_LEFT, 0.0, mouth.tuck * share)
    mixer._blend_channel(Channel.MOUTH_LOWER_DOWN_RIGHT, 0.0, mouth.tuck * share)
    for channel in _PARTING:
        mixer._blend_channel(channel, 0.0, mouth.seal * share)
        mixer.hush(channel, max(mouth.seal, mouth.tuck))


def _add(mixer: Mixer, channel: Channel, value: float, share: float) -> None:
    mixer._blend_channel(channel, mixer.pose.weight(channel) + value, share)


def _add_to_both(mixer: Mixer, left: Channel, right: Channel, value: float, share: float) -> None:
    _add(mixer, left, value, share)
    _add(mixer, right, value, share)
