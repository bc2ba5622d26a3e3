# Generated from mien/clips/RetargetFace.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import names, support
from ..face import emotions
from ..face.look import Look
from ..math import scalar
from ..pose.channel import CHANNEL_BY_VALUE
from ..pose.mixer import Mixer
from ..rig.drive import Drive
from ..speech import lips
from ..speech.mouth import Mouth

if TYPE_CHECKING:
    from ..rig.avatar import Avatar
    from ..rig.rig_map import RigMap
    from .clip_draft import ClipDraft

_CHANNELS: Final = 52


class RetargetFace:
    """Reads a source's shapes as ARKit channels, which every avatar can show. Visemes and emotions are spelt in
    them.
    """

    __slots__ = ("_drives", "_weights", "_frames")

    def __init__(self) -> None:
        self._drives: list[Drive] = []
        self._weights: list[float] = []
        # Every channel, frame after frame.
        self._frames: list[float] = []

    def bind(self, avatar: Avatar, map: RigMap) -> None:
        items = avatar.shape_names
        index = 0
        while index < len(items):
            index += 1
            self._weights.append(0.0)
        mixer = Mixer()
        for link in map.face:
            channel = support.index_of(names.CHANNEL, link.ours)
            mixer.begin(0.0)
            if channel < _CHANNELS:
                mixer.set_channel(CHANNEL_BY_VALUE[channel], 1.0)
            else:
                mouth = Mouth()
                mouth.shapes[channel - _CHANNELS] = 1.0
                lips.write(mouth, 1.0, mixer)
            self._keep(mixer, support.index_of(avatar.shape_names, link.theirs))
        for link in map.expressions:
            if link.ours not in emotions.NAMES:
                continue
            look = Look()
            emotions.describe(support.index_of(emotions.NAMES, link.ours), look)
            mixer.begin(0.0)
            look.write(1.0, mixer)
            self._keep(mixer, support.index_of(avatar.shape_names, link.theirs))

    def set(self, shape: int, weight: float) -> None:
        if shape >= 0 and shape < len(self._weights):
            self._weights[shape] = min(weight, 1.0) if weight > 0.0 else 0.0

    def add_frame(self) -> None:
        first = len(self._frames)
        for _ in range(_CHANNELS):
            self._frames.append(0.0)
        for drive in self._drives:
            self._frames[first + drive.source] += drive.weight * self._weights[drive.shape]

    def write(self, draft: ClipDraft) -> None:
        """A channel that never leaves 0 is left undriven."""
        count = support.to_int(float(len(self._frames)) / _CHANNELS)
        for channel in range(_CHANNELS):
            most = 0.0
            for frame in range(count):
                most = max(most, self._frames[frame * _CHANNELS + channel])
            for frame in range(count if most > 0.0 else 0):
                draft.add_weight(CHANNEL_BY_VALUE[channel],
                    scalar.clamp(self._frames[frame * _CHANNELS + channel], 0.0, 1.0))

    def _keep(self, mixer: Mixer, shape: int) -> None:
        """Takes the face in the mixer as what a shape means."""
        for index in range(_CHANNELS):
            channel = CHANNEL_BY_VALUE[index]
            if mixer.pose.weight(channel) > 0.0:
                self._drives.append(Drive(index, shape, mixer.pose.weight(channel), False, False))
