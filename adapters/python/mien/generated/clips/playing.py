# Generated from mien/clips/Playing.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..math import scalar
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import rest_pose, skeleton
from ..pose.bone import Bone
from . import lanes

if TYPE_CHECKING:
    from ..math.quat import Quat
    from ..pose.channel import Channel
    from .clip import Clip

# A loop whose ends differ closes the gap over these last seconds.
_SEAM: Final = 0.3

# A clip travels if it starts or ends with the hips farther than this from the root.
_IN_PLACE: Final = 0.5

# Below this level a fading clip is dropped, or quick switching would keep every one of them.
_UNSEEN: Final = 0.0001


class Playing:
    """One clip in one lane: how strongly it shows and where it has got to, both as closed forms of time."""

    __slots__ = ("_index", "_lane", "_serial", "_is_live", "_loops", "_speed", "_origin", "_since", "_source", "_goal",
        "_fade_start", "_fade_end", "_ends", "_release")

    def __init__(self) -> None:
        # Its clip's place in the library, or -1 when it is free.
        self._index = -1
        self._lane = 0
        self._serial = 0
        # False once it has ended or been stopped, though it may still be fading.
        self._is_live = False
        self._loops = False
        self._speed = 1.0
        self._origin = 0.0
        self._since = 0.0
        self._source = 0.0
        self._goal = 0.0
        self._fade_start = 0.0
        self._fade_end = 0.0
        # When it reaches its last frame, and how long it then takes to fade.
        self._ends = EVENT_QUEUE_NEVER
        self._release = 0.0

    def _level(self, time: float) -> float:
        faded = scalar.lerp(self._source, self._goal, scalar.smoothstep(time, self._fade_start, self._fade_end))
        return (faded if time <= self._ends
            else faded * (1.0 - scalar.smoothstep(time, self._ends, self._ends + self._release)))

    def _fade_to(self, wanted: float, time: float, seconds: float) -> None:
        """Starts from wherever it is, so that a change in mid-fade cannot pop."""
        self._source = self._level(time)
        self._goal = wanted
        self._fade_start = time
        self._fade_end = time + seconds
        self._ends = EVENT_QUEUE_NEVER

    def _is_over(self, time: float) -> bool:
        return not self._is_live and self._level(time) < _UNSEEN

    def _is_additive(self) -> bool:
        return self._lane >= lanes.ADDING

    def _pace(self, clip: Clip, wanted: float, clock: float) -> None:
        """Goes on at another speed from where it is."""
        self._origin = self._position(clip, clock)
        self._since = clock
        self._speed = wanted
        runs_out = not self._loops and clip.frame_count > 1 and self._speed > 1e-6
        self._ends = self._since + (clip.duration - self._origin) / self._speed if runs_out else EVENT_QUEUE_NEVER

    def _position(self, clip: Clip, clock: float) -> float:
        played = self._origin + max(0.0, clock - self._since) * self._speed
        return played - played / clip.duration // 1.0 * clip.duration if self._loops else min(played, clip.duration)

    def _closing(self, clip: Clip, seconds: float) -> float:
        """How much of the gap between a loop's ends has been closed."""
        return scalar.smoothstep(seconds, max(0.0, clip.duration - _SEAM), clip.duration) if self._loops else 0.0

    def _rotation(self, clip: Clip, bone: Bone, seconds: float, closed: float) -> Quat:
        """If it is additive, this is the turn away from the first frame; for a pose, away from standing at rest."""
        turn = clip.rotation(bone, seconds)
        if closed > 0.0:
            gap = clip.rotation(bone, clip.duration).inverse().times(clip.rotation(bone, 0.0))
            turn = turn.times(QUAT_IDENTITY.blend(gap, closed))
        if not self._is_additive():
            return turn
        return (clip.rotation(bone, 0.0) if clip.frame_count > 1 else rest_pose.rotation(bone)).inverse().times(turn)

    def _weight(self, clip: Clip, channel: Channel, seconds: float, closed: float) -> float:
        first = clip.weight(channel, 0.0)
        value = clip.weight(channel, seconds) + closed * (first - clip.weight(channel, clip.duration))
        return value - first if self._is_additive() and clip.frame_count > 1 else value

    def _shift(self, clip: Clip, seconds: float) -> Vec3:
        """How far the standard body's hips are from where they rest. Travel is taken out, so nothing can drift."""
        first = clip.hips(0.0)
        last = clip.hips(clip.duration)
        drift = last.minus(first).scaled(seconds / clip.duration if clip.frame_count > 1 else 0.0)
        travels = Playing._is_away(first) or Playing._is_away(last)
        level = 1.0 if self._loops or travels else 0.0
        kept = clip.hips(seconds).minus(Vec3(level * drift.x, drift.y if self._loops else 0.0, level * drift.z))
        if self._is_additive() and clip.frame_count > 1:
            return kept.minus(first)
        return kept.minus(Vec3(first.x, 0.0, first.z) if travels else VEC3_ZERO).minus(skeleton.OFFSETS[Bone.HIPS])

    @staticmethod
    def _is_away(hips: Vec3) -> bool:
        return hips.x * hips.x + hips.z * hips.z > _IN_PLACE * _IN_PLACE
