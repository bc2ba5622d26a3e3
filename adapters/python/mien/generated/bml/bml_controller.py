# Generated from mien/bml/BmlController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder, support
from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..speech.alphabet import Alphabet
from ..speech.phone import Phone
from . import bml_reader, bml_speech, bml_walks
from .bml_behaviour import BmlBehaviour
from .bml_document import BmlDocument
from .bml_feedback import AT_ONCE as BML_FEEDBACK_AT_ONCE
from .bml_kind import BmlKind
from .bml_outline import BmlOutline
from .bml_plan import BmlPlan
from .bml_player import BmlPlayer
from .bml_voice import BmlVoice
from .bml_warning import BmlWarning
from .bml_warning import PARSING as BML_WARNING_PARSING

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..behaviour.behaviour_controller import BehaviourController
    from ..body.walk_controller import WalkController
    from ..clips.clips_controller import ClipsController
    from ..control.stage import Stage
    from ..face.face_controller import FaceController
    from ..gaze.gaze_controller import GazeController
    from ..gesture.gesture_controller import GestureController
    from ..gesture.point_controller import PointController
    from ..pose.mixer import Mixer
    from ..speech.speech_controller import SpeechController

# A block has been scheduled.
_PREDICTION: Final = 0

# A block has begun.
_BLOCK_START: Final = 1

# A behaviour has reached a sync point.
_SYNC_POINT: Final = 2

# A block is over, or has been replaced.
_BLOCK_END: Final = 3

# Something cannot be done as it was asked for: see `problem`.
_WARNING: Final = 4

# A speech has begun: start its sound. The value counts the `voice` commands from 1, and is 0 if it had none.
_SPEECH: Final = 5
_MOST_VOICES: Final = 1024


class BmlController(Controller):
    """Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
    feedback.

    Bad BML is not refused, but answered with a warning, as planners expect. An event's value counts the blocks
    from 1, and `collect` gives the XML of each. Switched off, it keeps time and begins nothing.
    """

    __slots__ = ("speeches", "feedback", "_plan", "_player", "_voices", "_voice_count")

    def __init__(self) -> None:
        super().__init__()
        # The text of each speech in the BML last given to `read`.
        self.speeches: list[str] = []
        # The messages that `collect` took, each as the standard's XML.
        self.feedback: list[str] = []
        self._plan = BmlPlan()
        self._player = BmlPlayer()
        self._voices: list[BmlVoice] = []
        self._voice_count = 0

    def _realize(self, stage: Stage, act: ActController, manners: BehaviourController, speech: SpeechController,
            face: FaceController, gaze: GazeController, gesture: GestureController, point: PointController,
            walk: WalkController, clips: ClipsController, text: str) -> Status:
        """Schedules the blocks in a text, to start with the next frame unless their composition says otherwise."""
        document = BmlDocument()
        document.read(text)
        self._plan.feedback.problem = ""
        self._player.postures.open()
        if document.problem != "":
            unread = self._plan.open("", "")
            self._plan.feedback.warn(unread, "", BmlWarning(BML_WARNING_PARSING, document.problem))
        spoken = bml_speech.all(document)
        for index in document.blocks:
            outline = BmlOutline()
            outline.read(document, index)
            element = document.elements[index]
            block = self._plan.open(element.value("id", "bml"), element.value("characterId", ""))
            if not self._plan.admit(block, outline, self._time):
                continue
            if outline.replaces:
                self._player.interrupt(self._plan, self._time, speech, gaze, gesture, point, walk, clips)
            block.start = max(self._plan.end, stage.tick_end) if outline.appends else stage.tick_end
            for i in range(len(outline.behaviours)):
                behaviour = BmlBehaviour()
                behaviour.id = outline.ids[i]
                behaviour.element = outline.behaviours[i]
                behaviour.is_required = behaviour.element in outline.required
                bml_reader.classify(behaviour, document, stage, act, manners)
                if behaviour.kind == BmlKind.LOCOMOTION:
                    self._plan.place_walk(behaviour, block, stage)
                if behaviour.kind == BmlKind.SPEECH:
                    self._read_speech(behaviour, document, support.index_of(spoken, behaviour.element), speech)
                else:
                    bml_reader.read(behaviour, document, stage, face, gesture, point, walk, clips)
                block.behaviours.append(behaviour)
            if not self._plan.schedule(block, document, outline):
                continue
            for behaviour in block.behaviours:
                if behaviour.kind == BmlKind.LOCOMOTION and not behaviour.has_failed:
                    bml_walks.fit_pace(behaviour, stage, walk)
            self._plan.add(block)
        self._voices.clear()
        self._plan.feedback.tell(self._events, self._time, BML_FEEDBACK_AT_ONCE)
        return Status.OK

    def read(self, text: str) -> None:
        """Leaves the text of each speech in `speeches`, for a voice to speak; or else says why not, in `problem`."""
        checks.require_ok(self.try_read(checks.string(text)), "bml.read")

    def try_read(self, text: str) -> Status:
        if self._is_taped:
            return recorder.bml_read(self, text)
        document = BmlDocument()
        document.read(text)
        self._plan.feedback.problem = document.problem
        items: list[str] = []
        for index in bml_speech.all(document):
            items.append(bml_speech.text_at(document, index))
        self.speeches = items
        return Status.OK

    def voice(self, index: int, phones: Iterable[Iterable[str | float]], words: Iterable[Iterable[str | float]],
            alphabet: Alphabet | str = Alphabet.AUTO, language: str = "", seconds: float = 0.0) -> None:
        """Gives the next `_realize` a timed line for the speech at `index` of `speeches`: its phones, its words, or
        both, as rows of a symbol, a start and an end. `seconds` is the length of its sound, if that is known.
        """
        checks.require_ok(self.try_voice(checks.integer(index), [checks.value(item, Phone) for item in phones],
            [checks.value(item, Phone) for item in words], checks.member(alphabet, Alphabet), checks.string(language),
            checks.number(seconds)), "bml.voice")

    def try_voice(self, index: int, phones: list[Phone], words: list[Phone], alphabet: Alphabet = Alphabet.AUTO,
            language: str = "", seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.bml_voice(self, index, phones, words, alphabet, language, seconds)
        if not (index >= 0 and index <= 100000):
            return Status.OUT_OF_RANGE
        if alphabet < 0 or alphabet >= 14:
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 14400.0):
            return Status.OUT_OF_RANGE
        given = BmlVoice()
        status = given.take(phones, words, alphabet, language, seconds)
        if status != Status.OK:
            return status
        if len(self._voices) == _MOST_VOICES:
            return Status.WRONG_LENGTH
        self._voice_count += 1
        given.index = index
        given.number = self._voice_count
        self._voices.append(given)
        return Status.OK

    def collect(self) -> None:
        """Moves the feedback that has come since the last call to `feedback`. It keeps the latest 4,096 or more."""
        checks.require_ok(self.try_collect(), "bml.collect")

    def try_collect(self) -> Status:
        if self._is_taped:
            return recorder.bml_collect(self)
        self.feedback = self._plan.feedback.collect()
        return Status.OK

    def _make_room(self) -> None:
        self._events.open()

    @property
    def is_realizing(self) -> bool:
        """Whether a block is playing or waiting."""
        return self._time < self._plan.end

    @property
    def problem(self) -> str:
        """The first warning about the latest BML that it was given, with its line and column; or ""."""
        return self._plan.feedback.problem

    def _read_speech(self, behaviour: BmlBehaviour, document: BmlDocument, index: int,
            speech: SpeechController) -> None:
        latest = len(self._voices) - 1
        while latest >= 0 and self._voices[latest].index != index:
            latest -= 1
        if latest >= 0:
            bml_speech.read(behaviour, document, self._voices[latest], speech)
        else:
            bml_speech.read(behaviour, document, BmlVoice(), speech)

    def _direct(self, stage: Stage, act: ActController, manners: BehaviourController, speech: SpeechController,
            gaze: GazeController, gesture: GestureController, point: PointController, walk: WalkController,
            clips: ClipsController) -> None:
        if self._player.is_head_turned:
            self._player.restore_head(stage)
        if self._time <= self._plan.gone + STAGE_TICK:
            self._player.play(self._plan, self._enabled, self._events, stage, act, manners, speech, gaze, gesture,
                point, walk, clips)

    def _tick(self, stage: Stage) -> None:
        if self._time <= self._plan.gone:
            self._player.turn_head(self._plan, stage, self._weight * self._faded)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if self._time <= self._plan.gone:
            BmlPlayer.show(self._plan, self._time, mixer)
