# Generated from mien/bml/BmlBehaviour.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..act.spot import NOWHERE as SPOT_NOWHERE
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..gaze.gaze_reach import GazeReach
from ..gesture.hand import Hand
from ..gesture.hand_shape import HandShape
from ..gesture.move import Move
from ..math import scalar
from ..math.vec3 import ZERO as VEC3_ZERO
from .bml_kind import BmlKind
from .bml_span import BmlSpan
from .bml_warning import BmlWarning

if TYPE_CHECKING:
    from ..face.look import Look
    from ..speech.cue import Cue
    from .bml_element import BmlElement

# Bits of `parts`. The head has one for each of its three axes.
MOUTH: Final = 1
LEGS: Final = 2
EYES: Final = 4
LEFT_ARM: Final = 8
RIGHT_ARM: Final = 16
HEAD: Final = 32


class BmlBehaviour:
    """One behaviour of a block, with every name looked up, so that playing it allocates nothing."""

    __slots__ = ("id", "tag", "element", "kind", "echo", "is_shift", "is_required", "has_failed", "failure", "warnings",
        "syncs", "spans", "hold", "parts", "point", "times", "reached", "cut_start", "cut_end", "ticket", "amount",
        "pace", "move", "hand", "shape", "looks", "strengths", "clips", "loops", "spot", "target", "yaw", "pitch",
        "reach", "origin", "cues", "runs", "voice", "serial")

    def __init__(self) -> None:
        self.id = ""
        # Its element's name, and where that is in the document.
        self.tag = ""
        self.element = 0
        self.kind = BmlKind.WAIT
        # The attributes that its prediction repeats, as XML.
        self.echo = ""
        # Whether its effect stays after its end, until the next shift of its kind.
        self.is_shift = False
        self.is_required = False
        # Whether it will not be played. It keeps its times, for the behaviours that refer to it.
        self.has_failed = False
        # The warning that it failed with.
        self.failure = ""
        self.warnings: list[BmlWarning] = []
        # The names of its sync points, in order, and the spans between them.
        self.syncs: list[str] = ["start"]
        self.spans: list[BmlSpan] = []
        # The span that takes all of any time to spare, or -1 if they share it.
        self.hold = -1
        # What it cannot share with another behaviour.
        self.parts = 0
        # Its first point in the block's network.
        self.point = 0
        # The character's time at each sync point, once it is scheduled.
        self.times: list[float] = []
        # How many of its sync points have been played.
        self.reached = 0
        # When it is faded out by a later shift, or by a block that replaces it.
        self.cut_start = EVENT_QUEUE_NEVER
        self.cut_end = EVENT_QUEUE_NEVER
        # Names the warning that waits for its end, in case the host disturbs it; or 0.
        self.ticket = 0
        self.amount = 1.0
        self.pace = 1.0
        self.move = Move.BEAT
        self.hand = Hand.AUTO
        self.shape = HandShape.OPEN
        self.looks: list[Look] = []
        self.strengths: list[float] = []
        # For each of BmlPostures' tracks.
        self.clips: list[int] = []
        self.loops = False
        # Its target, and where that was last seen.
        self.spot = SPOT_NOWHERE
        self.target = VEC3_ZERO
        # A gaze's offset, or the head's turn, in radians to the left and up; or the heading that a walk starts with.
        self.yaw = 0.0
        self.pitch = 0.0
        self.reach = GazeReach.USUAL
        # Where a walk starts.
        self.origin = VEC3_ZERO
        self.cues: list[Cue] = []
        # A speech's text as its prediction shows it, cut at its marks.
        self.runs: list[str] = []
        # Which `voice` command gave its line, or 0.
        self.voice = 0
        # The number that the speech or the walk controller gave it.
        self.serial = 0

    def add_sync(self, name: str, least: float, natural: float, most: float = 14400.0) -> None:
        self.syncs.append(name)
        self.spans.append(BmlSpan(least, natural, most))

    def add_envelope(self, peak: str, rise: float, sustain: float, fall: float, quickest: float) -> None:
        """Gives it the sync points of what rises, holds and falls; or of what only rises, if it is a shift."""
        self.add_sync("end" if self.is_shift else peak, quickest, rise)
        if not self.is_shift:
            self.hold = 1
            self.add_sync("relax", 0.0, sustain)
            self.add_sync("end", quickest, fall)

    def warn(self, type: str, at: BmlElement, cause: str) -> None:
        self.warnings.append(BmlWarning(type, at.located(cause)))

    def fail(self, type: str, at: BmlElement, cause: str) -> None:
        self.warn(type, at, cause)
        self.has_failed = True
        self.failure = at.located(cause)

    def is_gesture(self) -> bool:
        return self.kind == BmlKind.GESTURE or self.kind == BmlKind.HEAD or self.kind == BmlKind.POINTING

    def start(self) -> float:
        return self.times[0]

    def end(self) -> float:
        return self.times[len(self.times) - 1]

    def is_held(self) -> bool:
        """Whether it has begun, and has not yet begun to give way."""
        return (self.reached > 0 and not self.has_failed and self.cut_start == EVENT_QUEUE_NEVER
            and (self.is_shift or self.reached < self.release_point() + 1))

    def release_point(self) -> int:
        """The sync point at which it lets go of what it holds."""
        return len(self.syncs) - (1 if self.kind == BmlKind.SPEECH or len(self.syncs) == 2 else 2)

    def gone_at(self) -> float:
        """When nothing of it shows any more."""
        return self.cut_end if self.is_shift else min(self.end(), self.cut_end)

    def level(self, time: float) -> float:
        """How much of an envelope shows, from 0 to 1."""
        fallen = 0.0 if self.is_shift else scalar.smoothstep(time, self.times[2], self.times[3])
        return (scalar.smoothstep(time, self.times[0], self.times[1]) * (1.0 - fallen)
            * (1.0 - scalar.smoothstep(time, self.cut_start, self.cut_end)))

    def cut(self, from_: float, until: float) -> None:
        """Fades it out, unless that has begun."""
        if self.cut_start == EVENT_QUEUE_NEVER:
            self.cut_start = from_
            self.cut_end = until
