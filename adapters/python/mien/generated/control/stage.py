# Generated from mien/control/Stage.hx. Do not edit.

from __future__ import annotations

from typing import Final

from ..math import scalar
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..pose import skeleton
from ..pose.figure import Figure
from .manner import Manner
from .status import Status

TICKS_PER_SECOND: Final = 60.0

# The length of a tick, in seconds.
TICK: Final = 1.0 / TICKS_PER_SECOND

# A sealed lip or a shut lid holds this long, so that 24 frames a second cannot miss it.
SHORTEST_HOLD: Final = 0.044

# The most seconds that one call may advance.
LONGEST_STEP: Final = 3600.0

# The age in seconds, almost a year, past which a character will not go.
LONGEST_LIFE: Final = 30000000.0

# A time before any character was made.
LONG_AGO: Final = -1000.0


class Stage:
    """The clock, and the facts that controllers tell each other as they tick.

    Whatever has memory moves in fixed ticks, one tick ahead of the time asked for, and a pose lies between the
    last two. A tick runs once time has passed its start, so it sees the same inputs at every frame rate.
    """

    __slots__ = ("figure", "manner", "now", "ticks", "tick_start", "tick_end", "blend", "root", "host_owns_root",
        "host_moved_root", "head", "head_turn", "is_speaking", "gaze_shift")

    def __init__(self) -> None:
        # The body that the character moves.
        self.figure = Figure()
        # Starts each tick as new. Controllers multiply it in `_direct`, and read it in `_tick`.
        self.manner = Manner()
        # The time of the pose, in seconds.
        self.now = 0.0
        # How many ticks have begun.
        self.ticks = 0
        # When the latest tick starts.
        self.tick_start = 0.0
        # When the latest tick ends.
        self.tick_end = 0.0
        # How far `now` is through the latest tick, from 0 to 1.
        self.blend = 1.0
        # Where the character stands at the end of the tick.
        self.root = PLACEMENT_ORIGIN
        # Whether the host has the root, as it does from a root sample until the next walk.
        self.host_owns_root = False
        # Whether a root sample arrived since the last tick.
        self.host_moved_root = False
        # The head as the host's animation has it, relative to the root.
        self.head = Placement(skeleton.HEAD_AT_REST, QUAT_IDENTITY)
        # The head's turn on the chest, as the host's animation has it.
        self.head_turn = QUAT_IDENTITY
        self.is_speaking = False
        # The size in radians of a gaze shift that begins on this tick, or 0.
        self.gaze_shift = 0.0

    def admit(self, seconds: float) -> Status:
        """Whether the clock may go to `seconds`."""
        if not (abs(seconds) <= LONGEST_LIFE and seconds - self.now <= LONGEST_STEP):
            return Status.OUT_OF_RANGE
        return Status.TIME_REVERSED if seconds < self.now else Status.OK

    def tick_toward(self, seconds: float) -> bool:
        """Begins the next tick if the time `seconds` needs it. If not, it sets the clock and returns false."""
        if seconds <= self.tick_end:
            self.now = seconds + 0.0
            self.blend = scalar.ramp(seconds, self.tick_start, self.tick_end)
            return False
        self.ticks += 1
        self.manner.reset()
        self.tick_start = self.tick_end
        self.tick_end = self.ticks / TICKS_PER_SECOND
        return True
