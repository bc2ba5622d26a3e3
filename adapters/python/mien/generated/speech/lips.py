# Generated from mien/speech/Lips.hx. Do not edit.
"""Writes a mouth to the face, both as visemes and as ARKit channels. Each table holds a weight for each viseme."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math import scalar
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


def write(mouth: Mouth, articulation: float, mixer: Mixer) -> None:
    """`mouth` has been resolved."""
    mixer.begin_speech()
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
        mixer.set_channel(channel, mixer.pose.weight(channel) * (1.0 - contact) + weight)
        if weight == 0.0:
            continue
        jaw += weight * _JAW[viseme]
        funnel += weight * _FUNNEL[viseme]
        pucker += weight * _PUCKER[viseme]
        stretch += weight * _STRETCH[viseme]
        smile += weight * _SMILE[viseme]
        lower_down += weight * _LOWER_DOWN[viseme]
        upper_up += weight * _UPPER_UP[viseme]

    spread = 1.0 - mouth.rounding
    mixer.add_to_channel(Channel.JAW_OPEN, jaw)
    mixer.add_to_channel(Channel.MOUTH_FUNNEL, funnel)
    mixer.add_to_channel(Channel.MOUTH_PUCKER, max(pucker, 0.7 * articulation * mouth.rounding * (1.0 - 0.5 * contact)))
    mixer.add_to_channel(Channel.MOUTH_ROLL_LOWER, 0.75 * mouth.shapes[Viseme.FF] + 0.15 * mouth.shapes[Viseme.PP])
    mixer.add_to_channel(Channel.MOUTH_ROLL_UPPER, 0.15 * mouth.shapes[Viseme.PP])
    mixer.add_to_channel(Channel.TONGUE_OUT, 0.3 * mouth.shapes[Viseme.TH])
    _add_to_both(mixer, Channel.MOUTH_STRETCH_LEFT, Channel.MOUTH_STRETCH_RIGHT, stretch * spread)
    _add_to_both(mixer, Channel.MOUTH_SMILE_LEFT, Channel.MOUTH_SMILE_RIGHT, smile * spread)
    _add_to_both(mixer, Channel.MOUTH_LOWER_DOWN_LEFT, Channel.MOUTH_LOWER_DOWN_RIGHT, lower_down)
    _add_to_both(mixer, Channel.MOUTH_UPPER_UP_LEFT, Channel.MOUTH_UPPER_UP_RIGHT, upper_up)
    _add_to_both(mixer, Channel.MOUTH_PRESS_LEFT, Channel.MOUTH_PRESS_RIGHT, 0.35 * mouth.shapes[Viseme.PP])
    _touch(mouth, mixer)


def _touch(mouth: Mouth, mixer: Mixer) -> None:
    """Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen."""
    closing = max(mouth.clench, max(mouth.seal, mouth.tuck))
    mixer.set_channel(Channel.JAW_OPEN, min(mixer.pose.weight(Channel.JAW_OPEN), _JAW_AT_CONTACT), closing)
    mixer.set_channel(Channel.MOUTH_CLOSE, mixer.pose.weight(Channel.JAW_OPEN), scalar.smoothstep(mouth.seal, 0.0, 1.0))
    mixer.hush(Channel.JAW_OPEN, closing)
    mixer.hush(Channel.MOUTH_CLOSE, closing)
    if mouth.seal + mouth.tuck == 0.0:
        return
    mixer.set_channel(Channel.MOUTH_LOWER_DOWN_LEFT, 0.0, mouth.tuck)
    mixer.set_channel(Channel.MOUTH_LOWER_DOWN_RIGHT, 0.0, mouth.tuck)
    for channel in _PARTING:
        mixer.set_channel(channel, 0.0, mouth.seal)
        mixer.hush(channel, max(mouth.seal, mouth.tuck))


def _add_to_both(mixer: Mixer, left: Channel, right: Channel, value: float) -> None:
    mixer.add_to_channel(left, value)
    mixer.add_to_channel(right, value)
