# Generated from mien/clips/ClipDraft.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..pose import skeleton
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT

if TYPE_CHECKING:
    from ..math.quat import Quat
    from ..math.vec3 import Vec3
    from ..pose.bone import Bone
    from ..pose.channel import Channel

# The curves are the bones, then the hips' position, then the face channels.
_POSITION: Final = skeleton.BONE_COUNT
_FACE: Final = _POSITION + 1
_CURVE_COUNT: Final = _FACE + POSE_CHANNEL_COUNT


class ClipDraft:
    """A clip being put together, for `new Clip(draft)`.

    Each call gives one curve its next frame. A curve ends up with every frame, with one that it holds, or with
    none.
    """

    __slots__ = ("rate", "_curves", "_problem", "_lines")

    def __init__(self) -> None:
        # Frames a second, from 1 to 240.
        self.rate = 30.0
        self._curves: list[list[float]] = []
        # For a draft read from text: why it could not be, and the line on which each curve starts.
        self._problem = ""
        self._lines: list[int] = []
        for _ in range(_CURVE_COUNT):
            self._curves.append([])
            self._lines.append(0)

    def add_rotation(self, bone: Bone, rotation: Quat) -> None:
        """A bone's rotation relative to its parent, where the identity is the T-pose."""
        self._curves[bone].append(rotation.x)
        self._curves[bone].append(rotation.y)
        self._curves[bone].append(rotation.z)
        self._curves[bone].append(rotation.w)

    def add_hips(self, position: Vec3) -> None:
        """The position of the hips on the standard body, whose hips rest at (0, 0.96, 0)."""
        self._curves[_POSITION].append(position.x)
        self._curves[_POSITION].append(position.y)
        self._curves[_POSITION].append(position.z)

    def add_weight(self, channel: Channel, weight: float) -> None:
        """A face channel's weight, from 0 to 1."""
        self._curves[_FACE + channel].append(weight)

    @staticmethod
    def _width_of(curve: int) -> int:
        """How many numbers a curve has for each frame."""
        return 4 if curve < _POSITION else 3 if curve == _POSITION else 1

    def _frames_of(self, curve: int) -> int:
        return support.to_int(float(len(self._curves[curve])) / ClipDraft._width_of(curve))

    def _frame_count(self) -> int:
        most = 0
        for curve in range(_CURVE_COUNT):
            most = self._frames_of(curve) if self._frames_of(curve) > most else most
        return most
