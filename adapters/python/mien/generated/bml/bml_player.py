# Generated from mien/bml/BmlPlayer.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import TICK as STAGE_TICK
from ..gaze.gaze_reach import GazeReach
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..pose.bone import Bone
from . import bml_gazes, bml_gestures, bml_speech, bml_walks
from .bml_kind import BmlKind
from .bml_news import BmlNews
from .bml_postures import BmlPostures

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..behaviour.behaviour_controller import BehaviourController
    from ..body.walk_controller import WalkController
    from ..clips.clips_controller import ClipsController
    from ..control.event_queue import EventQueue
    from ..control.stage import Stage
    from ..gaze.gaze_controller import GazeController
    from ..gesture.gesture_controller import GestureController
    from ..gesture.point_controller import PointController
    from ..pose.mixer import Mixer
    from ..speech.speech_controller import SpeechController
    from .bml_behaviour import BmlBehaviour
    from .bml_feedback import BmlFeedback
    from .bml_plan import BmlPlan

# The seconds in which what is replaced fades out.
_FADE: Final = 0.4

# A line whose audio is this many seconds from its end, at its end, counts as spoken.
_SPEECH_SLACK: Final = 0.25


class BmlPlayer:
    """Plays a plan. It shows faces and turns the head itself, and has the other controllers do the rest."""

    __slots__ = ("postures", "is_head_turned", "_unturned_head")

    def __init__(self) -> None:
        self.postures = BmlPostures()
        # The stage's head without a headDirectionShift, while it has one.
        self.is_head_turned = False
        self._unturned_head = PLACEMENT_ORIGIN

    def play(self, plan: BmlPlan, may_begin: bool, events: EventQueue, stage: Stage, act: ActController,
            manners: BehaviourController, speech: SpeechController, gaze: GazeController, gesture: GestureController,
            point: PointController, walk: WalkController, clips: ClipsController) -> None:
        """Plays each sync point on the tick that starts nearest to it. What lets go does so before what begins."""
        horizon = stage.tick_start + 0.5 * STAGE_TICK
        posture_fade = -1.0
        for pass_ in range(2):
            for block in plan.blocks:
                for behaviour in block.behaviours:
                    is_new = behaviour.reached == 0
                    if (block.is_replaced or behaviour.has_failed or is_new != (pass_ == 1)
                            or behaviour.start() > horizon):
                        continue
                    behaviour.has_failed = is_new and not may_begin
                    if behaviour.has_failed:
                        continue
                    if is_new and behaviour.is_shift:
                        plan.cut_shifts(behaviour.kind, behaviour.start(), behaviour.end())
                        if behaviour.kind == BmlKind.GAZE and behaviour.reach != GazeReach.EYES:
                            plan.cut_shifts(BmlKind.HEAD_DIRECTION, behaviour.start(), behaviour.end())
                    if is_new or (behaviour.spot.index_ >= 0 and behaviour.is_held()):
                        target = act._spots.locate(behaviour.spot, stage, manners)
                        has_moved = target.minus(behaviour.target).length() > 0.0
                        behaviour.target = target
                        if is_new or has_moved:
                            BmlPlayer._aim(behaviour, stage, gaze, point, walk)
                    if is_new:
                        BmlPlayer._begin(behaviour, events, stage, speech, gesture)
                    fade = BmlPlayer._advance(behaviour, horizon, plan.feedback, stage, speech, gesture, point)
                    posture_fade = max(posture_fade, fade)
                    if behaviour.kind == BmlKind.LOCOMOTION and bml_walks.is_under_way(behaviour, walk):
                        stage.manner.walk_speed *= behaviour.pace
        if posture_fade >= 0.0:
            self.postures.assume(plan.blocks, posture_fade, clips)
        plan.feedback.tell(events, stage.tick_start, horizon)

    def interrupt(self, plan: BmlPlan, now: float, speech: SpeechController, gaze: GazeController,
            gesture: GestureController, point: PointController, walk: WalkController, clips: ClipsController) -> None:
        """Ends all that is playing or waiting."""
        for block in plan.blocks:
            for behaviour in block.behaviours:
                if not behaviour.is_held():
                    continue
                if behaviour.kind == BmlKind.SPEECH and bml_speech.is_saying(behaviour, speech):
                    speech.try_stop()
                elif behaviour.kind == BmlKind.LOCOMOTION and bml_walks.is_under_way(behaviour, walk):
                    walk.try_stop()
                elif behaviour.kind == BmlKind.GAZE or behaviour.kind == BmlKind.HEAD_DIRECTION:
                    bml_gazes.cut(behaviour, now, gaze)
                elif behaviour.is_gesture():
                    bml_gestures.release(behaviour, now, now + behaviour.spans[5].natural, gesture, point)
        plan.replace(now, now + _FADE)
        self.postures.assume(plan.blocks, _FADE, clips)

    def turn_head(self, plan: BmlPlan, stage: Stage, shown: float) -> None:
        """Tells gaze of a headDirectionShift, as if it were the host's own animation, until `restore_head`."""
        turn = BmlPlayer._head_turn(plan, stage.tick_end, shown)
        self.is_head_turned = turn.w != 1.0
        if self.is_head_turned:
            self._unturned_head = stage.head
            stage.head = Placement(stage.head.position, stage.head.rotation.times(turn))

    def restore_head(self, stage: Stage) -> None:
        stage.head = self._unturned_head
        self.is_head_turned = False

    @staticmethod
    def show(plan: BmlPlan, now: float, mixer: Mixer) -> None:
        for block in plan.blocks:
            for behaviour in block.behaviours:
                if behaviour.kind == BmlKind.FACE and behaviour.reached > 0 and now < behaviour.gone_at():
                    level = behaviour.amount * behaviour.level(now)
                    for i in range(len(behaviour.looks)):
                        behaviour.looks[i].write(level * behaviour.strengths[i], mixer)
        turn = BmlPlayer._head_turn(plan, now, 1.0)
        if turn.w != 1.0:
            neck = QUAT_IDENTITY.blend(turn, 0.4)
            mixer.rotate(Bone.NECK, neck)
            mixer.rotate(Bone.HEAD, neck.inverse().times(turn))

    @staticmethod
    def _aim(behaviour: BmlBehaviour, stage: Stage, gaze: GazeController, point: PointController,
            walk: WalkController) -> None:
        """Begins what has a target, or follows a target that has moved."""
        if behaviour.kind == BmlKind.GAZE:
            bml_gazes.look(behaviour, stage.tick_start, gaze)
        elif behaviour.kind == BmlKind.POINTING:
            bml_gestures.aim(behaviour, stage, behaviour.target, point)
        elif behaviour.kind == BmlKind.LOCOMOTION:
            bml_walks.go(behaviour, walk)
        elif behaviour.kind == BmlKind.HEAD_DIRECTION and behaviour.reached == 0:
            bml_gazes.face_target(behaviour, stage, gaze)

    @staticmethod
    def _begin(behaviour: BmlBehaviour, events: EventQueue, stage: Stage, speech: SpeechController,
            gesture: GestureController) -> None:
        if behaviour.kind == BmlKind.SPEECH:
            bml_speech.say(behaviour, speech)
            events.add(BmlNews.SPEECH, stage.tick_start, behaviour.voice)
        elif behaviour.kind == BmlKind.GESTURE or behaviour.kind == BmlKind.HEAD:
            bml_gestures.begin(behaviour, stage, gesture)

    @staticmethod
    def _advance(behaviour: BmlBehaviour, horizon: float, feedback: BmlFeedback, stage: Stage, speech: SpeechController,
            gesture: GestureController, point: PointController) -> float:
        """Passes the sync points that are due. If that changes the postures, it gives the seconds to fade; or else
        -1.
        """
        if (behaviour.kind == BmlKind.SPEECH and behaviour.ticket != 0 and bml_speech.is_saying(behaviour, speech)
                and speech.position + _SPEECH_SLACK >= behaviour.end() - behaviour.start()):
            feedback.withdraw(behaviour.ticket)
            behaviour.ticket = 0
        fade = -1.0
        while behaviour.reached < len(behaviour.times) and behaviour.times[behaviour.reached] <= horizon:
            sync = behaviour.reached
            is_release = sync == behaviour.release_point() and not behaviour.is_shift
            behaviour.reached += 1
            if behaviour.kind == BmlKind.CLIPS and (sync == 0 or is_release):
                fade = max(0.0, behaviour.times[sync + 1] - stage.tick_start)
            elif behaviour.kind == BmlKind.LOCOMOTION and is_release and bml_walks.has_arrived(behaviour, stage):
                feedback.withdraw(behaviour.ticket)
            elif behaviour.is_gesture() and is_release:
                bml_gestures.release(behaviour, stage.tick_start, behaviour.end(), gesture, point)
        return fade

    @staticmethod
    def _head_turn(plan: BmlPlan, at: float, shown: float) -> Quat:
        yaw = 0.0
        pitch = 0.0
        for block in plan.blocks:
            for behaviour in block.behaviours:
                if behaviour.kind == BmlKind.HEAD_DIRECTION and behaviour.reached > 0:
                    yaw += behaviour.level(at) * behaviour.yaw
                    pitch += behaviour.level(at) * behaviour.pitch
        return QUAT_IDENTITY if yaw == 0.0 and pitch == 0.0 else Quat.from_angles(shown * yaw, shown * pitch)
