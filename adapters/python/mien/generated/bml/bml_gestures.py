# Generated from mien/bml/BmlGestures.hx. Do not edit.
"""Reads `_gesture`, `_head` and `pointing`, and takes their controllers through each phase at its own time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..gesture.gesture_plan import GesturePlan
from ..gesture.gesture_track import QUICKEST as GESTURE_TRACK_QUICKEST
from ..gesture.gesture_track import QUICKEST_RISE as GESTURE_TRACK_QUICKEST_RISE
from ..gesture.hand import Hand
from ..gesture.hand_shape import HAND_SHAPE_BY_VALUE, HandShape
from ..gesture.move import Move
from ..gesture.point_controller import _LEAD as POINT_CONTROLLER_LEAD
from ..gesture.point_plan import PointPlan
from ..gesture.pointing_arm import RETRACTION as POINTING_ARM_RETRACTION
from ..gesture.rhythm import OF_MOVES as RHYTHM_OF_MOVES
from ..rig.words import Words
from . import bml_attributes
from .bml_behaviour import HEAD as BML_BEHAVIOUR_HEAD
from .bml_behaviour import LEFT_ARM as BML_BEHAVIOUR_LEFT_ARM
from .bml_behaviour import RIGHT_ARM as BML_BEHAVIOUR_RIGHT_ARM
from .bml_kind import BmlKind

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..gesture.gesture_controller import GestureController
    from ..gesture.gesture_track import GestureTrack
    from ..gesture.point_controller import PointController
    from ..gesture.pointing_arm import PointingArm
    from ..math.vec3 import Vec3
    from .bml_behaviour import BmlBehaviour
    from .bml_element import BmlElement

# Places among their seven sync points.
_READY: Final = 1
_STROKE_START: Final = 2
_STROKE: Final = 3
_STROKE_END: Final = 4

# A beat, a wave, a shrug, and then a hand raised in each HandShape but the first.
LEXEMES: Final = "BEAT WAVE SHRUG OPEN_HAND FLAT_HAND FIST INDEX_UP THUMBS_UP " + "VICTORY PINCH CUPPED_HAND"
_MOVES: Final[tuple[Move, ...]] = (Move.BEAT, Move.WAVE, Move.SHRUG)
_HEAD_LEXEMES: Final = "NOD SHAKE TILT"
_HEAD_MOVES: Final[tuple[Move, ...]] = (Move.NOD, Move.SHAKE, Move.TILT)
_MODES: Final = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS"
_HANDS: Final[tuple[Hand, ...]] = (Hand.AUTO, Hand.LEFT, Hand.RIGHT, Hand.BOTH)


def read_gesture(behaviour: BmlBehaviour, element: BmlElement, lexeme: int, gesture: GestureController) -> None:
    """`lexeme` is a place in LEXEMES."""
    behaviour.move = _MOVES[lexeme] if lexeme < len(_MOVES) else Move.SIGN
    behaviour.shape = HandShape.OPEN if lexeme < len(_MOVES) else HAND_SHAPE_BY_VALUE[lexeme - len(_MOVES) + 1]
    _read_mode(behaviour, element, Hand.BOTH if behaviour.move == Move.SHRUG else gesture._preferred())
    rhythm = RHYTHM_OF_MOVES[behaviour.move]
    add_phases(behaviour, GESTURE_TRACK_QUICKEST_RISE, rhythm.swing if behaviour.move == Move.BEAT else rhythm.hold,
        0.0)
    behaviour.hold = _STROKE
    behaviour.amount = bml_attributes.number(behaviour, element, "amount", 1.0, 0.0, 2.0)
    bml_attributes.expect(behaviour, element, "lexeme mode amount")


def read_head(behaviour: BmlBehaviour, element: BmlElement) -> None:
    lexeme = bml_attributes.choice(behaviour, element, "lexeme", Words.split(_HEAD_LEXEMES), -1)
    axis = 0 if lexeme < 0 else lexeme
    behaviour.move = _HEAD_MOVES[axis]
    behaviour.parts = support.shift_left(BML_BEHAVIOUR_HEAD, axis)
    behaviour.amount = bml_attributes.number(behaviour, element, "amount", 1.0, 0.0, 2.0)

    # The stroke is the first nod, or half of the first shake. A tilt is held, and not repeated.
    repetition = bml_attributes.number(behaviour, element, "repetition", 1.0, 1.0, 100.0) // 1.0
    rhythm = RHYTHM_OF_MOVES[behaviour.move]
    swinging = rhythm.swing * (2.0 * repetition - (2.0 if behaviour.move == Move.NOD else 1.0))
    is_tilt = behaviour.move == Move.TILT
    add_phases(behaviour, GESTURE_TRACK_QUICKEST, rhythm.hold if is_tilt else swinging,
        0.0 if is_tilt else 0.5 * swinging)
    bml_attributes.expect(behaviour, element, "lexeme amount" if is_tilt else "lexeme amount repetition")


def read_pointing(behaviour: BmlBehaviour, element: BmlElement, nearer: Hand) -> None:
    """The finger is on its target from ready until relax."""
    _read_mode(behaviour, element, nearer)
    behaviour.add_sync("ready", GESTURE_TRACK_QUICKEST_RISE, POINT_CONTROLLER_LEAD)
    for name in ["strokeStart", "stroke", "strokeEnd"]:
        behaviour.add_sync(name, 0.0, 0.0)
    behaviour.add_sync("relax", 0.0, 1.0)
    behaviour.add_sync("end", 0.25, POINTING_ARM_RETRACTION)
    behaviour.hold = _STROKE_END
    bml_attributes.expect(behaviour, element, "target mode")


def add_phases(behaviour: BmlBehaviour, quickest: float, swinging: float, least_swinging: float) -> None:
    """Gives a behaviour the seven sync points of its move."""
    rhythm = RHYTHM_OF_MOVES[behaviour.move]
    preparation = rhythm.lead - rhythm.stroke
    least_preparation = min(preparation, 0.6 * quickest)
    behaviour.add_sync("ready", least_preparation, preparation)
    behaviour.add_sync("strokeStart", 0.0, 0.0)
    behaviour.add_sync("stroke", quickest - least_preparation, rhythm.stroke)
    behaviour.add_sync("strokeEnd", least_swinging, swinging)
    behaviour.add_sync("relax", 0.0, 0.0)
    behaviour.add_sync("end", 0.7 * quickest, rhythm.retraction)


def _read_mode(behaviour: BmlBehaviour, element: BmlElement, usual: Hand) -> None:
    hand = _HANDS[bml_attributes.choice(behaviour, element, "mode", Words.split(_MODES), 0)]
    behaviour.hand = usual if hand == Hand.AUTO else hand
    behaviour.parts = ((0 if behaviour.hand == Hand.RIGHT else BML_BEHAVIOUR_LEFT_ARM)
        + (0 if behaviour.hand == Hand.LEFT else BML_BEHAVIOUR_RIGHT_ARM))


def begin(behaviour: BmlBehaviour, stage: Stage, gesture: GestureController) -> None:
    plan = GesturePlan(behaviour.move, behaviour.hand, behaviour.shape, True, behaviour.amount,
        behaviour.times[_STROKE], EVENT_QUEUE_NEVER)
    if behaviour.amount == 0.0:
        return
    if plan.uses_head():
        gesture._begin_head(stage, plan, behaviour.amount, True)
    else:
        gesture._begin_arms(stage, plan, behaviour.amount)
    gesture.is_gesturing = True
    _retime(behaviour, gesture._left.track)
    _retime(behaviour, gesture._right.track)
    for track in gesture._head:
        _retime(behaviour, track)


def _retime(behaviour: BmlBehaviour, track: GestureTrack) -> None:
    """An arm swings at its own pace for as long as it is given. The head keeps the count of its nods."""
    if not _is_playing(behaviour, track):
        return
    seconds = behaviour.times[_STROKE_END + 1] - behaviour.times[_STROKE]
    is_counted = behaviour.kind == BmlKind.HEAD and seconds > 0.0
    pace = max(behaviour.spans[_STROKE].natural / seconds, 1e-6) if is_counted else 1.0
    track.retime(behaviour.times[_READY], behaviour.times[_STROKE_START], pace)


def release(behaviour: BmlBehaviour, now: float, until: float, gesture: GestureController,
        point: PointController) -> None:
    """Retracts it by the time `until`, wherever nothing else has taken over."""
    if behaviour.kind == BmlKind.POINTING:
        _lower(behaviour, until, point._left)
        _lower(behaviour, until, point._right)
        return
    _retract(behaviour, gesture._left.track, now, until)
    _retract(behaviour, gesture._right.track, now, until)
    for track in gesture._head:
        _retract(behaviour, track, now, until)


def _retract(behaviour: BmlBehaviour, track: GestureTrack, now: float, until: float) -> None:
    # A shrug brings a tilt of the head with it.
    is_escort = behaviour.move == Move.SHRUG and track.plan.move == Move.TILT and not track.plan.is_explicit
    if _is_playing(behaviour, track) or (is_escort and track.is_engaged() and track.plan.hold == EVENT_QUEUE_NEVER):
        track.retract(now)
        track.glide.arrival = until


def _is_playing(behaviour: BmlBehaviour, track: GestureTrack) -> bool:
    return track.is_engaged() and track.plan.move == behaviour.move and track.plan.stroke == behaviour.times[_STROKE]


def aim(behaviour: BmlBehaviour, stage: Stage, target: Vec3, point: PointController) -> None:
    """Begins to point, or follows a target that has moved. It leaves the eyes to the planner."""
    plan = PointPlan(target, behaviour.hand, False, behaviour.times[_READY], EVENT_QUEUE_NEVER)
    if behaviour.hand != Hand.RIGHT:
        point._left.begin(stage, point._events, plan)
    if behaviour.hand != Hand.LEFT:
        point._right.begin(stage, point._events, plan)
    point.is_pointing = True


def _lower(behaviour: BmlBehaviour, until: float, arm: PointingArm) -> None:
    if arm.is_engaged() and arm.plan.stroke == behaviour.times[_READY] and arm.plan.hand == behaviour.hand:
        arm.retract_by(until)
