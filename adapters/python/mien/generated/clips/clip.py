# Generated from mien/clips/Clip.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math import noise, scalar
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..pose import part, skeleton
from ..pose.bone import BONE_BY_VALUE, Bone
from ..script import number_text
from . import clip_check
from .clip_draft import ClipDraft
from .clip_draft import _CURVE_COUNT as CLIP_DRAFT_CURVE_COUNT
from .clip_draft import _FACE as CLIP_DRAFT_FACE
from .clip_draft import _POSITION as CLIP_DRAFT_POSITION
from .clip_file import ClipFile

if TYPE_CHECKING:
    from ..pose.channel import Channel

_STEPS: Final = 100000.0


class Clip:
    """Recorded motion on the standard body, which plays on any. With one frame it is a pose.

    It never changes once made, so any number of characters can share it. Its numbers are kept to five decimals.
    """

    __slots__ = ("problem", "rate", "frame_count", "duration", "hash", "moves_hips", "_parts", "_has_face", "_values",
        "_starts", "_strides")

    def __init__(self, draft: ClipDraft) -> None:
        # Why it cannot be played, or "". A clip with a problem drives nothing.
        self.problem = ""
        # Frames a second.
        self.rate = 30.0
        self.frame_count = 0
        # Seconds from its first frame to its last.
        self.duration = 0.0
        # Sixteen hexadecimal digits that depend only on its content. Snapshots refer to it by these.
        self.hash = ""
        # Whether it gives the position of the hips.
        self.moves_hips = False
        # The Part bits of the bones that it drives, leaving out the hips.
        self._parts = 0
        self._has_face = False
        self._values: list[float] = []
        # For each of a draft's curves: where it starts in `_values` or -1, and how far apart its frames are.
        self._starts: list[int] = []
        self._strides: list[int] = []
        self.problem = clip_check.fault_of(draft)
        if self.problem == "":
            self.rate = Clip._rounded(draft.rate)
            self.frame_count = draft._frame_count()
            self.duration = (self.frame_count - 1) / self.rate
        for curve in range(CLIP_DRAFT_CURVE_COUNT):
            is_given = self.problem == "" and draft._frames_of(curve) > 0
            self._starts.append(len(self._values) if is_given else -1)
            self._strides.append(ClipDraft._width_of(curve) if draft._frames_of(curve) > 1 else 0)
            if not is_given:
                continue
            items = draft._curves[curve]
            index = 0
            while index < len(items):
                value = items[index]
                index += 1
                self._values.append(Clip._rounded(value))
            if curve > 0 and curve < CLIP_DRAFT_POSITION:
                self._parts = self._parts | part.of_bone(BONE_BY_VALUE[curve])
            self._has_face = self._has_face or curve >= CLIP_DRAFT_FACE
        self.moves_hips = self._starts[CLIP_DRAFT_POSITION] >= 0
        self.hash = self._digest()

    @staticmethod
    def read(text: str) -> Clip:
        """Reads the text of a `._clip` file. Check the `problem` of what it returns."""
        return Clip(ClipFile.read(text))

    def write(self) -> str:
        """The text of a `._clip` file, which reads back with the same hash."""
        draft = ClipDraft()
        draft.rate = self.rate
        for curve in range(CLIP_DRAFT_CURVE_COUNT):
            count = (0 if self._starts[curve] < 0
                else ClipDraft._width_of(curve) + self._strides[curve] * (self.frame_count - 1))
            for i in range(count):
                draft._curves[curve].append(self._values[self._starts[curve] + i])
        return ClipFile.write(draft)

    def drives(self, bone: Bone) -> bool:
        return self._starts[bone] >= 0

    def drives_channel(self, channel: Channel) -> bool:
        return self._starts[CLIP_DRAFT_FACE + channel] >= 0

    def rotation(self, bone: Bone, seconds: float) -> Quat:
        """A bone's rotation relative to its parent, or the identity if it does not drive it. Times past an end hold."""
        if self._starts[bone] < 0:
            return QUAT_IDENTITY
        place = self._place_of(seconds)
        frame = support.to_int(place)
        a = self._starts[bone] + frame * self._strides[bone]
        before = Quat(self._values[a], self._values[a + 1], self._values[a + 2], self._values[a + 3])
        if place == frame or self._strides[bone] == 0:
            return before.normalized()
        return before.blend(Quat(self._values[a + 4], self._values[a + 5], self._values[a + 6], self._values[a + 7]),
            place - frame)

    def hips(self, seconds: float) -> Vec3:
        """The position of the standard body's hips, travel included, or where they rest if it does not move them."""
        if not self.moves_hips:
            return skeleton.OFFSETS[Bone.HIPS]
        place = self._place_of(seconds)
        curve = CLIP_DRAFT_POSITION
        return Vec3(self._sample(curve, 0, place), self._sample(curve, 1, place), self._sample(curve, 2, place))

    def weight(self, channel: Channel, seconds: float) -> float:
        """A face channel's weight, or 0 if it does not drive it."""
        return (self._sample(CLIP_DRAFT_FACE + channel, 0, self._place_of(seconds))
            if self.drives_channel(channel) else 0.0)

    def _place_of(self, seconds: float) -> float:
        """A time as a number of frames."""
        return min(min(seconds, self.duration + 1.0) * self.rate, float(self.frame_count - 1)) if seconds > 0.0 else 0.0

    def _sample(self, curve: int, component: int, place: float) -> float:
        frame = support.to_int(place)
        at = self._starts[curve] + frame * self._strides[curve] + component
        return (self._values[at] if place == frame
            else scalar.lerp(self._values[at], self._values[at + self._strides[curve]], place - frame))

    @staticmethod
    def _rounded(value: float) -> float:
        return (value * _STEPS + 0.5) // 1.0 / _STEPS + 0.0

    def _digest(self) -> str:
        low = noise.mix(support.to_int(self.rate * _STEPS + 0.5))
        high = self.frame_count
        for i in range(len(self._starts) + len(self._values)):
            word = (self._starts[i] if i < len(self._starts)
                else support.to_int((self._values[i - len(self._starts)] * _STEPS + 0.5) // 1.0))
            low = noise.mix(support.wrapping_add(low, word))
            high = support.wrapping_add(support.wrapping_mul(high, 0x1000193), low)
        digits: list[int] = []
        for i in range(16):
            digits.append(number_text.code_of(support.shift_right(high if i < 8 else low,
                4 * support.remainder(i, 8)) & 15))
        return support.from_code_points(digits)
