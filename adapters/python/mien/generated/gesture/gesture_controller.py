# Generated from mien/gesture/GestureController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.status import Status
from ..gaze.angles import AHEAD as ANGLES_AHEAD
from ..math import scalar, trig
from ..math.quat import Quat
from ..pose import part
from ..pose.bone import Bone
from ..pose.side import Side
from . import arm_forms
from .gesture_arm import GestureArm
from .gesture_plan import GesturePlan
from .gesture_plan import NONE as GESTURE_PLAN_NONE
from .gesture_track import GestureTrack
from .gesture_track import END_EVENT as GESTURE_TRACK_END_EVENT
from .gesture_track import QUICKEST as GESTURE_TRACK_QUICKEST
from .gesture_track import STROKE_EVENT as GESTURE_TRACK_STROKE_EVENT
from .hand import Hand
from .hand_shape import HandShape
from .move import Move
from .rhythm import OF_MOVES as RHYTHM_OF_MOVES

if TYPE_CHECKING:
    from ..clips.clips_controller import ClipsController
    from ..control.stage import Stage
    from ..gaze.gaze_controller import GazeController
    from ..pose.mixer import Mixer

# A gesture's stroke has landed. The value is its Move.
_STROKE: Final = GESTURE_TRACK_STROKE_EVENT

# A gesture is over, or another has taken its place. The value is its Move.
_END: Final = GESTURE_TRACK_END_EVENT
_MOST_WAITING: Final = 12

# The head's turn at the stroke of an ordinary nod, shake and tilt, tuned by eye.
_NOD_ANGLE: Final = 11.0 * trig.DEGREE
_SHAKE_ANGLE: Final = 13.0 * trig.DEGREE
_TILT_ANGLE: Final = 12.0 * trig.DEGREE


class GestureController(Controller):
    """Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.

    Gestures of different parts overlap, and a new one takes a part over from wherever it has got to.
    """

    __slots__ = ("_left_handed", "is_gesturing", "_left", "_right", "_head", "_waiting", "_waiting_count", "_look",
        "_look_before")

    left_handed = checks.Setting(bool)
    """Whether it prefers its left hand."""

    def __init__(self) -> None:
        super().__init__()
        self._left_handed = False
        # Whether a gesture or a hand shape shows, or is about to.
        self.is_gesturing = False
        self._left = GestureArm()
        self._right = GestureArm()
        # For the nod, the shake and the tilt.
        self._head: list[GestureTrack] = [GestureTrack(), GestureTrack(), GestureTrack()]
        # The first `_waiting_count` have not begun. It never grows, because gestures are asked for in mid-frame.
        self._waiting: list[GesturePlan] = []
        self._waiting_count = 0
        # The turn that gaze gives the head in a later layer, at the last two ticks. The hands must allow for it.
        self._look = ANGLES_AHEAD
        self._look_before = ANGLES_AHEAD
        for _ in range(_MOST_WAITING):
            self._waiting.append(GESTURE_PLAN_NONE)

    def wave(self, hand: Hand | str = Hand.AUTO, amount: float = 1.0, seconds: float = 0.0) -> None:
        """Waves a raised hand. With `seconds` at 0, as in every gesture, it takes its natural time."""
        checks.require_ok(self.try_wave(checks.member(hand, Hand), checks.number(amount), checks.number(seconds)),
            "gesture.wave")

    def try_wave(self, hand: Hand = Hand.AUTO, amount: float = 1.0, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_wave(self, hand, amount, seconds)
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (amount >= 0.0 and amount <= 2.0):
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._make(Move.WAVE, hand, amount, self._time + GestureController._lead_of(Move.WAVE), seconds)

    def shrug(self, hand: Hand | str = Hand.AUTO, amount: float = 1.0, seconds: float = 0.0) -> None:
        """Lifts the shoulders and turns the palms up."""
        checks.require_ok(self.try_shrug(checks.member(hand, Hand), checks.number(amount), checks.number(seconds)),
            "gesture.shrug")

    def try_shrug(self, hand: Hand = Hand.AUTO, amount: float = 1.0, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_shrug(self, hand, amount, seconds)
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (amount >= 0.0 and amount <= 2.0):
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._make(Move.SHRUG, hand, amount, self._time + GestureController._lead_of(Move.SHRUG), seconds)

    def beat(self, hand: Hand | str = Hand.AUTO, amount: float = 1.0) -> None:
        """Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another."""
        checks.require_ok(self.try_beat(checks.member(hand, Hand), checks.number(amount)), "gesture.beat")

    def try_beat(self, hand: Hand = Hand.AUTO, amount: float = 1.0) -> Status:
        if self._is_taped:
            return recorder.gesture_beat(self, hand, amount)
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (amount >= 0.0 and amount <= 2.0):
            return Status.OUT_OF_RANGE
        return self._make(Move.BEAT, hand, amount, self._time + GestureController._lead_of(Move.BEAT), 0.0)

    def nod(self, amount: float = 1.0, seconds: float = 0.0) -> None:
        """Nods twice, or for `seconds`."""
        checks.require_ok(self.try_nod(checks.number(amount), checks.number(seconds)), "gesture.nod")

    def try_nod(self, amount: float = 1.0, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_nod(self, amount, seconds)
        if not (amount >= 0.0 and amount <= 2.0):
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._make(Move.NOD, Hand.AUTO, amount, self._time + GestureController._lead_of(Move.NOD), seconds)

    def shake(self, amount: float = 1.0, seconds: float = 0.0) -> None:
        """Shakes the head."""
        checks.require_ok(self.try_shake(checks.number(amount), checks.number(seconds)), "gesture.shake")

    def try_shake(self, amount: float = 1.0, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_shake(self, amount, seconds)
        if not (amount >= 0.0 and amount <= 2.0):
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._make(Move.SHAKE, Hand.AUTO, amount, self._time + GestureController._lead_of(Move.SHAKE), seconds)

    def tilt(self, side: Hand | str = Hand.AUTO, amount: float = 1.0, seconds: float = 0.0) -> None:
        """Tilts the head toward the left or the right shoulder, or else toward either."""
        checks.require_ok(self.try_tilt(checks.member(side, Hand), checks.number(amount), checks.number(seconds)),
            "gesture.tilt")

    def try_tilt(self, side: Hand = Hand.AUTO, amount: float = 1.0, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_tilt(self, side, amount, seconds)
        if side < 0 or side >= 4:
            return Status.OUT_OF_RANGE
        if not (amount >= 0.0 and amount <= 2.0):
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._make(Move.TILT, side, amount, self._time + GestureController._lead_of(Move.TILT), seconds)

    def sign(self, shape: HandShape | str, hand: Hand | str = Hand.AUTO, seconds: float = 0.0) -> None:
        """Raises a hand to show a shape, such as a thumbs-up."""
        checks.require_ok(self.try_sign(checks.member(shape, HandShape), checks.member(hand, Hand),
            checks.number(seconds)), "gesture.sign")

    def try_sign(self, shape: HandShape, hand: Hand = Hand.AUTO, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_sign(self, shape, hand, seconds)
        if shape < 0 or shape >= 9:
            return Status.OUT_OF_RANGE
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        return self._enqueue(GesturePlan(Move.SIGN, hand, shape, True, 1.0,
            self._time + GestureController._lead_of(Move.SIGN), GestureController._hold_of(Move.SIGN, seconds)))

    def shape(self, shape: HandShape | str, hand: Hand | str = Hand.AUTO, seconds: float = 0.0) -> None:
        """Shapes the fingers and leaves the arm alone. With `seconds` at 0 they stay so until `stop`."""
        checks.require_ok(self.try_shape(checks.member(shape, HandShape), checks.member(hand, Hand),
            checks.number(seconds)), "gesture.shape")

    def try_shape(self, shape: HandShape, hand: Hand = Hand.AUTO, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.gesture_shape(self, shape, hand, seconds)
        if shape < 0 or shape >= 9:
            return Status.OUT_OF_RANGE
        if hand < 0 or hand >= 4:
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        until = self._time + seconds if seconds > 0.0 else EVENT_QUEUE_NEVER
        chosen = self._preferred() if hand == Hand.AUTO else hand
        if chosen != Hand.RIGHT:
            self._left.keep(shape, until)
        if chosen != Hand.LEFT:
            self._right.keep(shape, until)
        self.is_gesturing = True
        return Status.OK

    def stop(self) -> None:
        """Retracts every gesture, and lets go of the hands' shapes."""
        checks.require_ok(self.try_stop(), "gesture.stop")

    def try_stop(self) -> Status:
        if self._is_taped:
            return recorder.gesture_stop(self)
        self._waiting_count = 0
        self._left.keep(HandShape.RELAXED, STAGE_LONG_AGO)
        self._right.keep(HandShape.RELAXED, STAGE_LONG_AGO)
        self._left.track.retract(self._time)
        self._right.track.retract(self._time)
        for track in self._head:
            track.retract(self._time)
        return Status.OK

    @staticmethod
    def _lead_of(move: Move) -> float:
        """The natural time from a gesture's start until its stroke lands."""
        return RHYTHM_OF_MOVES[move].lead

    @staticmethod
    def _length_of(move: Move) -> float:
        """The natural time from a gesture's start to its end."""
        rhythm = RHYTHM_OF_MOVES[move]
        return rhythm.lead + rhythm.hold + rhythm.retraction

    @staticmethod
    def _hold_of(move: Move, seconds: float) -> float:
        return RHYTHM_OF_MOVES[move].hold + (seconds - GestureController._length_of(move) if seconds > 0.0 else 0.0)

    def _make(self, move: Move, hand: Hand, amount: float, stroke: float, seconds: float) -> Status:
        """An explicit gesture, whose stroke lands at the time `stroke` or as soon after it as a body can."""
        shortened = max(0.0, self._time + GestureController._lead_of(move) - stroke)
        return self._enqueue(GesturePlan(move, hand, HandShape.OPEN, True, amount, stroke,
            GestureController._hold_of(move, seconds + shortened if seconds > 0.0 else 0.0)))

    def _suggest(self, move: Move, hand: Hand, amount: float, stroke: float) -> Status:
        """An automatic gesture, which is dropped if something explicit has its part. Its nod is a single one."""
        return self._enqueue(GesturePlan(move, hand, HandShape.OPEN, False, amount, stroke,
            0.0 if move == Move.NOD else GestureController._hold_of(move, 0.0)))

    def _enqueue(self, plan: GesturePlan) -> Status:
        if plan.amount <= 0.0:
            return Status.OK
        if self._waiting_count == _MOST_WAITING:
            return Status.WRONG_LENGTH
        self._waiting[self._waiting_count] = plan
        self._waiting_count += 1
        self.is_gesturing = True
        return Status.OK

    def _preferred(self) -> Hand:
        return Hand.LEFT if self._left_handed else Hand.RIGHT

    def _direct(self, stage: Stage, gaze: GazeController, clips: ClipsController) -> None:
        if not self.is_gesturing:
            return
        parts = clips._parts_playing()
        self._left.is_in_clip = (parts & part.LEFT_ARM) != 0
        self._right.is_in_clip = (parts & part.RIGHT_ARM) != 0
        self._look_before = self._look
        self._look = gaze._head.total()

    def _tick(self, stage: Stage) -> None:
        if not self.is_gesturing:
            return
        kept = 0
        for i in range(self._waiting_count):
            plan = self._waiting[i]
            if not self._offer(stage, plan):
                self._waiting[kept] = plan
                kept += 1
        self._waiting_count = kept
        self._left.tick(stage, self._events)
        self._right.tick(stage, self._events)
        self.is_gesturing = self._waiting_count > 0 or self._left.is_busy() or self._right.is_busy()
        for track in self._head:
            track.tick(stage, self._events)
            self.is_gesturing = self.is_gesturing or track.is_busy()

    def _offer(self, stage: Stage, plan: GesturePlan) -> bool:
        """Begins or drops a gesture whose time has come. False if it must wait on."""
        if stage.tick_end <= plan.stroke - plan.rhythm().lead:
            return False

        # A run of one gesture lets each stroke land. Strokes too close to tell apart become one.
        left_due = STAGE_LONG_AGO if plan.hand == Hand.RIGHT else self._left.track.stroke_due(plan)
        right_due = STAGE_LONG_AGO if plan.hand == Hand.LEFT else self._right.track.stroke_due(plan)
        due = (self._head[GestureController._axis_of(plan.move)].stroke_due(plan)
            if plan.uses_head() else max(left_due, right_due))
        if due > STAGE_LONG_AGO:
            return plan.stroke < due + GESTURE_TRACK_QUICKEST

        size = min(2.0, plan.amount * scalar.clamp(stage.manner.energy, 0.3, 2.0))
        if plan.uses_head():
            self._begin_head(stage, plan, size, True)
        else:
            self._begin_arms(stage, plan, size)
        return True

    @staticmethod
    def _axis_of(move: Move) -> int:
        return move - Move.NOD

    def _begin_head(self, stage: Stage, plan: GesturePlan, size: float, reports: bool) -> None:
        if (not plan.is_explicit and (self._head[0].is_explicit() or self._head[1].is_explicit()
                or self._head[2].is_explicit())):
            return
        for track in self._head:
            if plan.is_explicit and not track.is_explicit():
                track.retract(stage.tick_start)
        chance = self._random.uniform()
        is_right = plan.move != Move.NOD and (plan.hand == Hand.RIGHT or (plan.hand != Hand.LEFT and chance < 0.5))
        self._head[GestureController._axis_of(plan.move)].begin(stage, self._events, plan, 0,
            -size if is_right else size, reports)

    def _begin_arms(self, stage: Stage, plan: GesturePlan, size: float) -> None:
        now = stage.tick_start
        hand = self._hand_for(plan, now) if plan.hand == Hand.AUTO else plan.hand
        uses_left = hand != Hand.RIGHT and (plan.is_explicit or self._left.is_free(now))
        uses_right = hand != Hand.LEFT and (plan.is_explicit or self._right.is_free(now))

        # Close beats mostly keep their form, as a speaker's do.
        chance = self._random.uniform()
        form = arm_forms.choose(plan.move, plan.shape, self._random.uniform())
        if plan.move == Move.BEAT and chance < 0.55 and (self._left.is_beating() or self._right.is_beating()):
            form = self._right.track.form if self._right.is_beating() else self._left.track.form

        # No two are quite alike, and nor are two hands.
        left_size = size * self._random.between(0.85, 1.1)
        right_size = size * self._random.between(0.85, 1.1)
        if uses_left:
            self._left.track.begin(stage, self._events, plan, form, left_size, not uses_right)
        if uses_right:
            self._right.track.begin(stage, self._events, plan, form, right_size, True)
        if plan.move == Move.SHRUG and (uses_left or uses_right):
            aside = GesturePlan(Move.TILT, hand, plan.shape, False, 1.0, plan.stroke, plan.hold)
            self._begin_head(stage, aside, 0.5 * size, False)

    def _hand_for(self, plan: GesturePlan, now: float) -> Hand:
        """The hand to use when none was named."""
        is_left_free = self._left.is_free(now)
        if self._left.is_pointing != self._right.is_pointing:
            return Hand.RIGHT if self._left.is_pointing else Hand.LEFT
        if plan.move != Move.BEAT:
            return Hand.BOTH if plan.move == Move.SHRUG else self._preferred()
        if self._left.is_beating() or self._right.is_beating():
            return Hand.RIGHT if not self._left.is_beating() else Hand.BOTH if self._right.is_beating() else Hand.LEFT
        if is_left_free != self._right.is_free(now):
            return Hand.LEFT if is_left_free else Hand.RIGHT
        chance = self._random.uniform()
        return (Hand.BOTH if chance < 0.1 + 0.2 * plan.amount else Hand.LEFT
            if (chance < 0.82) == self._left_handed else Hand.RIGHT)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if not self.is_gesturing:
            return
        pitch = _NOD_ANGLE * self._head[0].glide.at(0, stage.blend)
        yaw = _SHAKE_ANGLE * self._head[1].glide.at(0, stage.blend)
        roll = -_TILT_ANGLE * self._head[2].glide.at(0, stage.blend)
        if pitch != 0.0 or yaw != 0.0 or roll != 0.0:
            mixer.rotate(Bone.NECK, Quat.slight(0.3 * pitch, 0.3 * yaw, 0.4 * roll))
            mixer.rotate(Bone.HEAD, Quat.slight(0.7 * pitch, 0.7 * yaw, 0.6 * roll))
        if self._left.is_busy() or self._right.is_busy():
            turn = self._look_before.lerp(self._look, stage.blend)
            coming = Quat.from_angles(turn.yaw, turn.pitch)
            self._left.apply(mixer, Side.LEFT, stage.blend, coming)
            self._right.apply(mixer, Side.RIGHT, stage.blend, coming)
