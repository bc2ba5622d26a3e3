# Generated from mien/bml/BmlReader.hx. Do not edit.
"""What reading any behaviour takes: its kind, its target, and the kinds that have no class of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..markup.mark import Mark
from ..markup.mark_kind import MarkKind
from ..markup.problem import Problem
from ..rig.words import Words
from . import bml_attributes, bml_faces, bml_gazes, bml_gestures, bml_walks
from .bml_feedback import BmlFeedback
from .bml_kind import BmlKind
from .bml_postures import BmlPostures
from .bml_span import LONGEST as BML_SPAN_LONGEST
from .bml_warning import BEHAVIOUR as BML_WARNING_BEHAVIOUR
from .bml_warning import CUSTOM_BEHAVIOUR as BML_WARNING_CUSTOM_BEHAVIOUR
from .bml_warning import TARGET as BML_WARNING_TARGET

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..behaviour.behaviour_controller import BehaviourController
    from ..body.walk_controller import WalkController
    from ..clips.clips_controller import ClipsController
    from ..control.stage import Stage
    from ..face.face_controller import FaceController
    from ..gesture.gesture_controller import GestureController
    from ..gesture.point_controller import PointController
    from .bml_behaviour import BmlBehaviour
    from .bml_document import BmlDocument
    from .bml_element import BmlElement

_TAGS: Final = ("wait speech face faceLexeme faceFacs faceShift gaze gazeShift gesture head pointing "
    + "headDirectionShift locomotion posture postureShift")
_KINDS: Final[tuple[BmlKind, ...]] = (BmlKind.WAIT, BmlKind.SPEECH, BmlKind.FACE, BmlKind.FACE, BmlKind.FACE,
    BmlKind.FACE, BmlKind.GAZE, BmlKind.GAZE, BmlKind.GESTURE, BmlKind.HEAD, BmlKind.POINTING, BmlKind.HEAD_DIRECTION,
    BmlKind.LOCOMOTION, BmlKind.CLIPS, BmlKind.CLIPS)


def classify(behaviour: BmlBehaviour, document: BmlDocument, stage: Stage, act: ActController,
        manners: BehaviourController) -> None:
    """Sets the kind, and the target if that kind has one. An element that is not known fails."""
    element = document.elements[behaviour.element]
    tags = Words.split(_TAGS)
    index = support.index_of(tags, element.name)
    behaviour.tag = element.name
    if index < 0:
        behaviour.fail(BML_WARNING_BEHAVIOUR if element.prefix == "" else BML_WARNING_CUSTOM_BEHAVIOUR, element,
            Problem.unknown("behaviour", element.name, tags))
        bml_gestures.add_phases(behaviour, 0.0, 0.0, 0.0)
        return
    kind = _KINDS[index]
    behaviour.kind = kind
    behaviour.is_shift = element.name in ["faceShift", "gazeShift", "headDirectionShift", "postureShift"]
    for attribute in element.attributes:
        if attribute.key in ["lexeme", "target", "au"]:
            behaviour.echo += BmlFeedback.text(attribute.key, attribute.value)
    if kind in [BmlKind.GAZE, BmlKind.POINTING, BmlKind.HEAD_DIRECTION, BmlKind.LOCOMOTION]:
        _read_target(behaviour, element, stage, act, manners)
    if kind != BmlKind.SPEECH and kind != BmlKind.FACE and kind != BmlKind.CLIPS:
        for child in document.children(behaviour.element):
            bml_attributes.leave_out(behaviour, document.elements[child])


def read(behaviour: BmlBehaviour, document: BmlDocument, stage: Stage, face: FaceController, gesture: GestureController,
        point: PointController, walk: WalkController, clips: ClipsController) -> None:
    """Reads the rest of anything but a speech."""
    element = document.elements[behaviour.element]
    match behaviour.kind:
        case BmlKind.FACE:
            bml_faces.read(behaviour, document, face)
        case BmlKind.GAZE:
            bml_gazes.read_gaze(behaviour, element)
        case BmlKind.GESTURE:
            _read_gesture(behaviour, element, gesture, clips)
        case BmlKind.HEAD:
            bml_gestures.read_head(behaviour, element)
        case BmlKind.POINTING:
            bml_gestures.read_pointing(behaviour, element, point._nearer(stage, behaviour.target, gesture._left_handed))
        case BmlKind.HEAD_DIRECTION:
            bml_gazes.read_head_direction(behaviour, element)
        case BmlKind.LOCOMOTION:
            bml_walks.read(behaviour, element, stage, walk)
        case BmlKind.CLIPS:
            BmlPostures.read_posture(behaviour, document, clips)
        case _:
            if not behaviour.has_failed:
                _read_wait(behaviour, element)


def _read_wait(behaviour: BmlBehaviour, element: BmlElement) -> None:
    """With no duration, it lasts from whatever starts it to whatever ends it."""
    seconds = bml_attributes.number(behaviour, element, "duration", 0.0, 0.0, BML_SPAN_LONGEST)
    behaviour.add_sync("end", seconds, seconds, BML_SPAN_LONGEST if element.value("duration", "") == "" else seconds)
    bml_attributes.expect(behaviour, element, "duration")


def _read_gesture(behaviour: BmlBehaviour, element: BmlElement, gesture: GestureController,
        clips: ClipsController) -> None:
    """A clip of the lexeme's name takes the place of a gesture that is built in."""
    names = clips.names()
    count = len(names)
    clip = bml_attributes.find(element.value("lexeme", ""), names)
    for name in Words.split(bml_gestures.LEXEMES):
        names.append(name)
    if clip >= 0:
        BmlPostures.read_clip(behaviour, element, names[clip], clips)
    else:
        index = bml_attributes.choice(behaviour, element, "lexeme", names, -1)
        bml_gestures.read_gesture(behaviour, element, 0 if index < count else index - count, gesture)


def _read_target(behaviour: BmlBehaviour, element: BmlElement, stage: Stage, act: ActController,
        manners: BehaviourController) -> None:
    mark = Mark()
    mark.name = element.value("target", "")
    mark.kind = MarkKind.WALK if behaviour.kind == BmlKind.LOCOMOTION else MarkKind.GAZE
    behaviour.spot = act._spots.find(mark)
    behaviour.target = act._spots.locate(behaviour.spot, stage, manners)
    if mark.name == "":
        behaviour.fail(BML_WARNING_TARGET, element, "<" + element.name + "> needs a target")
    elif not behaviour.spot.is_known():
        problem = Problem()
        act._spots.explain(mark, problem)
        behaviour.fail(BML_WARNING_TARGET, element, problem.cause)
