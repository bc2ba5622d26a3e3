# Generated from mien/act/Director.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import names
from ..clips.clip_track import CLIP_TRACK_BY_VALUE
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..gesture.gesture_controller import GestureController
from ..gesture.gesture_plan import GesturePlan
from ..gesture.hand import HAND_BY_VALUE, Hand
from ..gesture.hand_shape import HAND_SHAPE_BY_VALUE, HandShape
from ..gesture.move import MOVE_BY_VALUE, Move
from ..gesture.point_controller import _LEAD as POINT_CONTROLLER_LEAD
from ..gesture.point_controller import _LENGTH as POINT_CONTROLLER_LENGTH
from ..gesture.point_plan import PointPlan
from ..gesture.pointing_arm import RETRACTION as POINTING_ARM_RETRACTION
from ..markup import mark_tags
from ..markup.mark_kind import MarkKind
from ..math.vec3 import ZERO as VEC3_ZERO
from ..rig.words import Words
from .deed import Deed
from .repertoire import Repertoire

if TYPE_CHECKING:
    from ..body.walk_controller import WalkController
    from ..clips.clips_controller import ClipsController
    from ..emotion.emotion_controller import EmotionController
    from ..face.face_controller import FaceController
    from ..gesture.point_controller import PointController
    from ..markup.mark import Mark
    from ..math.vec3 import Vec3
    from .spots import Spots

# The seconds that a pose holds when nothing says how long; and that a clip fades for.
_POSE_SECONDS: Final = 2.0
_FADE: Final = 0.3


class Director:
    """Turns marks into deeds, and gives the arms and the clips theirs."""

    __slots__ = ("_clip_ends",)

    def __init__(self) -> None:
        # For each track of clips, when to stop what a tag started there. It is empty until a script has a clip.
        self._clip_ends: list[float] = []

    def bind(self, mark: Mark, spots: Spots, face: FaceController, emotion: EmotionController, clips: ClipsController,
            walk: WalkController) -> Deed:
        """The mark's names have been checked."""
        deed = Deed()
        deed.kind = mark.kind
        deed.amount = mark.amount
        deed.is_state = mark._is_state()
        hand = Repertoire.index_in(Words.split(mark_tags.HANDS), mark.part)
        deed.hand = Hand.AUTO if hand < 0 else HAND_BY_VALUE[hand]
        match mark.kind:
            case MarkKind.EXPRESSION:
                deed.handle = face._prepare(mark.name)
            case MarkKind.EMOTION:
                deed.handle = emotion._index_of(mark.name)
            case MarkKind.GAZE | MarkKind.WALK | MarkKind.TURN:
                deed.spot = spots.find(mark)
            case MarkKind.GESTURE:
                index = Repertoire.index_in(Repertoire.gestures(), mark.name)
                sign: int = Move.SIGN
                deed.handle = index if index < sign else sign
                deed.detail = index - deed.handle
                deed.lead = GestureController._lead_of(MOVE_BY_VALUE[deed.handle])
            case MarkKind.POINT | MarkKind.REACH:
                deed.spot = spots.find(mark)
                deed.lead = POINT_CONTROLLER_LEAD
            case MarkKind.SHAPE:
                deed.detail = Repertoire.index_in(Repertoire.shapes(), mark.name)
            case MarkKind.CLIP:
                deed.handle = clips._index_of(mark.name)
                deed.detail = 0 if mark.part == "" else Repertoire.index_in(Repertoire.tracks(), mark.part)
                while len(self._clip_ends) < len(names.CLIP_TRACK):
                    self._clip_ends.append(EVENT_QUEUE_NEVER)
        if mark.kind == MarkKind.WALK:
            # Room for a waypoint, so that setting off in mid-frame allocates nothing.
            walk._route._waypoints.append(VEC3_ZERO)
            walk._route._waypoints.pop()
        return deed

    @staticmethod
    def gesture(deed: Deed, stroke: float, seconds: float, gestures: GestureController) -> None:
        """`seconds` counts from the stroke, and 0 is the natural length."""
        move = MOVE_BY_VALUE[deed.handle]
        hold = seconds if seconds > 0.0 and move != Move.BEAT else GestureController._hold_of(move, 0.0)
        shown = HAND_SHAPE_BY_VALUE[deed.detail]
        shape = shown if move == Move.SIGN else HandShape.OPEN
        gestures._enqueue(GesturePlan(move, deed.hand, shape, True, deed.amount, stroke, hold))

    @staticmethod
    def aim(deed: Deed, place: Vec3, stroke: float, seconds: float, point: PointController) -> None:
        natural = POINT_CONTROLLER_LENGTH - POINT_CONTROLLER_LEAD - POINTING_ARM_RETRACTION
        point._enqueue(PointPlan(place, deed.hand, deed.kind == MarkKind.REACH, stroke,
            stroke + (seconds if seconds > 0.0 else natural)))

    def play(self, deed: Deed, now: float, seconds: float, clips: ClipsController) -> None:
        """With a length, the clip loops until then."""
        track = CLIP_TRACK_BY_VALUE[deed.detail]
        length = seconds if seconds > 0.0 or clips._length_of(deed.handle) > 0.0 else _POSE_SECONDS
        clips._start(deed.handle, track, length > 0.0, deed.amount, 1.0, _FADE, False)
        self._clip_ends[deed.detail] = now + length if length > 0.0 else EVENT_QUEUE_NEVER

    def end_clips(self, now: float, clips: ClipsController) -> None:
        end = len(self._clip_ends)
        for track in range(end):
            if now >= self._clip_ends[track]:
                clips.try_stop_track(CLIP_TRACK_BY_VALUE[track], _FADE)
                self._clip_ends[track] = EVENT_QUEUE_NEVER
