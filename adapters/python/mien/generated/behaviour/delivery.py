# Generated from mien/behaviour/Delivery.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..gesture.gesture_controller import GestureController
from ..gesture.hand import Hand
from ..gesture.move import Move
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.spring import Spring
from ..pose.bone import Bone
from ..pose.channel import Channel

if TYPE_CHECKING:
    from ..math.random_stream import RandomStream
    from ..pose.mixer import Mixer
    from .stress import Stress

# The brows start up this many seconds before a stress.
_BROW_LEAD: Final = 0.22

# No nod is quicker than this, even for a stress that is heard as it passes.
_QUICKEST_NOD: Final = 0.14


class Delivery:
    """What a speaker's head and brows do at an accent, a question or a new phrase. Tuned by eye."""

    __slots__ = ("_brow", "_turn", "_tilt", "_nod", "_lift", "_brow_goal", "_brow_end", "_turn_goal", "_tilt_goal",
        "_shifted")

    def __init__(self) -> None:
        self._brow = Spring()
        self._turn = Spring()
        self._tilt = Spring()
        # What waits for the chosen stress: the sizes of a nod and of a lift of the brows.
        self._nod = 0.0
        self._lift = 0.0
        self._brow_goal = 0.0
        self._brow_end = STAGE_LONG_AGO
        self._turn_goal = 0.0
        self._tilt_goal = 0.0
        self._shifted = STAGE_LONG_AGO

    def is_waiting(self) -> bool:
        return self._nod + self._lift > 0.0

    def expect(self, nod_size: float, brow_size: float) -> None:
        """Sets what the next stress gets, in place of whatever was waiting."""
        self._nod = nod_size
        self._lift = brow_size

    def release(self, stress: Stress, position: float, time: float, gesture: GestureController) -> None:
        """Starts what is due of the accent on `stress`."""
        wait = stress.time - position
        if self._nod > 0.0 and wait <= GestureController._lead_of(Move.NOD) + STAGE_TICK:
            gesture._suggest(Move.NOD, Hand.AUTO, self._nod, time + max(wait, _QUICKEST_NOD))
            self._nod = 0.0
        if self._lift > 0.0 and wait <= _BROW_LEAD:
            self.raise_(self._lift, time,
                scalar.clamp(0.5 * (stress.time + stress.end) - position, _BROW_LEAD + 0.05, 0.6))
            self._lift = 0.0

    def raise_(self, size: float, time: float, seconds: float) -> None:
        """Holds the brows up. A higher lift that is under way goes on."""
        self._brow_goal = max(self._brow_goal, size) if time < self._brow_end else size
        self._brow_end = max(self._brow_end, time + seconds)

    def shift(self, time: float, random: RandomStream) -> None:
        """Holds the head a little differently, mostly to the other side; unless it has only just done so."""
        if time < self._shifted + 1.2:
            return
        self._shifted = time
        self._turn_goal = random.between(-3.0, 3.0)
        self._tilt_goal = scalar.signed(random.between(-1.0, 3.0), -self._tilt_goal)

    def tick(self, time: float, brow_share: float, head_share: float) -> None:
        """`brow_share` and `head_share` scale what shows."""
        goal = min(self._brow_goal * brow_share, 0.95) if time < self._brow_end else 0.0
        self._brow.chase(goal, 20.0 if goal > self._brow.value else 9.0, STAGE_TICK)
        self._turn.chase(self._turn_goal * head_share, 5.0, STAGE_TICK)
        self._tilt.chase(self._tilt_goal * head_share, 5.0, STAGE_TICK)

    def apply(self, mixer: Mixer, blend: float) -> None:
        raised = scalar.clamp(self._brow.at(blend), 0.0, 1.0)
        if raised > 0.0:
            mixer.set_channel(Channel.BROW_INNER_UP, 1.0, 0.8 * raised)
            mixer.set_channel(Channel.BROW_OUTER_UP_LEFT, 1.0, raised)
            mixer.set_channel(Channel.BROW_OUTER_UP_RIGHT, 1.0, 0.9 * raised)
        if self._turn.at(blend) != 0.0 or self._tilt.at(blend) != 0.0:
            mixer.rotate(Bone.HEAD, Quat.slight(0.0, trig.DEGREE * self._turn.at(blend),
                trig.DEGREE * self._tilt.at(blend)))
