# Generated from mien/clips/Deck.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..pose import part, skeleton
from ..pose.bone import Bone
from ..pose.channel import CHANNEL_BY_VALUE
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT
from . import lanes
from .clip_draft import _FACE as CLIP_DRAFT_FACE
from .clip_draft import _POSITION as CLIP_DRAFT_POSITION
from .playing import Playing

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from .clip import Clip

_CAPACITY: Final = 24

# In place of a curve: any bone of the legs.
_LEGS: Final = -1


class Deck:
    """The clips that are playing or fading, and how they mix.

    All in a lane fade together, so their levels never add up to more than 1, and each shows by exactly its level.
    """

    __slots__ = ("_plays", "_count")

    def __init__(self) -> None:
        self._plays: list[Playing] = []
        # Those from here on are free.
        self._count = 0

    def _open(self) -> None:
        """Makes room, once, so that starting a clip allocates nothing."""
        while len(self._plays) < _CAPACITY:
            self._plays.append(Playing())

    def _vacancy(self, time: float) -> int:
        """A free place. If there is none, the faintest of those that are fading gives up its own."""
        found = 0
        least = 2.0
        for i in range(_CAPACITY):
            level = (-1.0 if self._plays[i]._index < 0 else 2.0
                if self._plays[i]._is_live else self._plays[i]._level(time))
            if level < least:
                least = level
                found = i
        self._count = self._count if found < self._count else found + 1
        return found

    def _fade_out(self, i: int, time: float, seconds: float) -> None:
        """With over half the places taken, a fade that ends sooner is left to run, so that they come free."""
        if 2 * self._count <= _CAPACITY or self._plays[i]._goal > 0.0 or self._plays[i]._fade_end > time + seconds:
            self._plays[i]._fade_to(0.0, time, seconds)

    def _sweep(self, time: float) -> None:
        """Frees those that have faded away."""
        for i in range(self._count):
            if self._plays[i]._is_over(time):
                self._plays[i]._index = -1
        while self._count > 0 and self._plays[self._count - 1]._index < 0:
            self._count -= 1

    def _uses(self, index: int) -> bool:
        for i in range(self._count):
            if self._plays[i]._index == index:
                return True
        return False

    def _cover(self, library: list[Clip], time: float) -> float:
        """How far moving clips have taken over the whole body."""
        sum = 0.0
        for i in range(self._count):
            if (self._plays[i]._index >= 0 and self._plays[i]._lane == lanes.BODY
                    and library[self._plays[i]._index].frame_count > 1):
                sum += self._plays[i]._level(time)
        return min(sum, 1.0)

    def _mix(self, library: list[Clip], mixer: Mixer, time: float, lag: float, shown: float) -> None:
        """`shown` is the layer's own weight, and `lag` the seconds for which the ambient clip has waited."""
        for lane in range(lanes.COUNT):
            for i in range(self._count):
                if self._plays[i]._index >= 0 and self._plays[i]._lane == lane and self._plays[i]._level(time) > 0.0:
                    self._show(library, mixer, i, time,
                        time - lag if support.remainder(lane, lanes.ADDING) == lanes.AMBIENT else time, shown)

    def _show(self, library: list[Clip], mixer: Mixer, i: int, time: float, clock: float, shown: float) -> None:
        play = self._plays[i]
        clip = library[play._index]
        parts = lanes.parts_of(play._lane)
        level = play._level(time)
        seconds = play._position(clip, clock)
        closed = play._closing(clip, seconds)
        adds = play._is_additive()
        for bone in skeleton.BONES:
            if not clip.drives(bone) or (parts != part.ALL and (parts & part.of_bone(bone)) == 0):
                continue
            turn = play._rotation(clip, bone, seconds, closed)
            if adds:
                mixer.set_rotation(bone, mixer.pose.local_rotation(bone).times(QUAT_IDENTITY.blend(turn, level)))
            else:
                amount = self._share(library, i, bone, level, time, shown)
                mixer._bend(bone, turn, amount)
                # A walk still swings the arms of the ambient clip.
                if play._lane != lanes.AMBIENT and (bone == Bone.LEFT_UPPER_ARM or bone == Bone.RIGHT_UPPER_ARM):
                    mixer._claim(bone, amount)
        if (parts & clip._parts & part.LEGS) != 0:
            mixer._claim(Bone.HIPS, self._share(library, i, _LEGS, level, time, shown))
        if (parts & part.LEGS) != 0 and clip.moves_hips:
            shift = play._shift(clip, seconds).scaled(mixer.pose.figure.size)
            moved = mixer.pose.hips_position.minus(mixer.pose.figure.offsets[Bone.HIPS])
            amount = self._share(library, i, CLIP_DRAFT_POSITION, level, time, shown)
            mixer.move_hips(shift.scaled(level) if adds else shift.minus(moved).scaled(amount))
        for code in range(POSE_CHANNEL_COUNT if (parts & part.HEAD) != 0 and clip._has_face else 0):
            channel = CHANNEL_BY_VALUE[code]
            if not clip.drives_channel(channel):
                continue
            value = play._weight(clip, channel, seconds, closed)
            if adds:
                mixer.add_to_channel(channel, level * value)
            else:
                mixer.set_channel(channel, value, self._share(library, i, CLIP_DRAFT_FACE + code, level, time, shown))

    def _share(self, library: list[Clip], i: int, curve: int, level: float, time: float, shown: float) -> float:
        """How far to take a curve, so that `level` of this clip is left when the rest of its lane has gone over it."""
        later = 0.0
        for j in range(i + 1, self._count):
            if (self._plays[j]._index >= 0 and self._plays[j]._lane == self._plays[i]._lane
                    and Deck._has(library[self._plays[j]._index], curve)):
                later += self._plays[j]._level(time)
        return level / max(1.0 - later * shown, level)

    @staticmethod
    def _has(clip: Clip, curve: int) -> bool:
        return (clip._parts & part.LEGS) != 0 if curve == _LEGS else clip._starts[curve] >= 0
