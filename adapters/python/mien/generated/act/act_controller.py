# Generated from mien/act/ActController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder, support
from ..control.controller import Controller
from ..control.event_queue import NEVER as EVENT_QUEUE_NEVER
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..gesture.hand_shape import HAND_SHAPE_BY_VALUE
from ..markup import writing
from ..markup.lexicon import Lexicon
from ..markup.lexicon import LATEST as LEXICON_LATEST
from ..markup.lexicon_file import LexiconFile
from ..markup.mark_kind import MarkKind
from ..markup.problem import Problem
from ..markup.pronouncer import Pronouncer
from ..markup.pronunciation import Pronunciation
from ..markup.script import Script
from ..math.vec3 import Vec3
from ..speech.utterance import LONGEST_SECONDS as UTTERANCE_LONGEST_SECONDS
from ..speech.utterance import MOST_PHONES as UTTERANCE_MOST_PHONES
from . import word_times
from .brows import Brows
from .director import Director
from .repertoire import Repertoire
from .spots import Spots
from .take import Take
from .tone import Tone
from .word_match import WordMatch

if TYPE_CHECKING:
    from ..behaviour.behaviour_controller import BehaviourController
    from ..behaviour.confidence_controller import ConfidenceController
    from ..body.walk_controller import WalkController
    from ..clips.clips_controller import ClipsController
    from ..control.stage import Stage
    from ..emotion.emotion_controller import EmotionController
    from ..face.face_controller import FaceController
    from ..gaze.gaze_controller import GazeController
    from ..gesture.gesture_controller import GestureController
    from ..gesture.point_controller import PointController
    from ..pose.mixer import Mixer
    from ..speech.phone import Phone
    from ..speech.speech_controller import SpeechController

# A word has begun. The value is its index in the script's words.
_WORD: Final = 0

# A mark tag has been reached. `mark_name` gives its name from the value.
_MARK: Final = 1

# The seconds that a tag lasts when nothing says how long.
_EXPRESSION_SECONDS: Final = 2.0
_GAZE_SECONDS: Final = 1.2
_BROWS_SECONDS: Final = 0.5


class ActController(Controller):
    """Performs markup: it follows the line that `speech` plays, and fires each tag at its word.

    It keeps the places and the pronunciations that markup may name. When it refuses a command, `problem` says
    why.
    """

    __slots__ = ("_lenient", "is_performing", "position", "prepared", "_serial", "_takes", "_playing", "_last_line",
        "_mark_count", "_reached_mark", "_spots", "_lexicon", "_context", "_day", "_director", "_brows", "_refusal")

    lenient = checks.Setting(bool)
    """Whether bad tags are dropped instead of refused, as suits a language model's output."""

    def __init__(self) -> None:
        super().__init__()
        self._lenient = False
        # True while a line that has a script plays.
        self.is_performing = False
        # Seconds into that line, as it is heard.
        self.position = 0.0
        # The markup that `_prepare` left.
        self.prepared = ""
        # Counts the scripts that have begun to play.
        self._serial = 0
        # Those of lines that are over give their places to new ones.
        self._takes: list[Take] = []
        self._playing = 0
        # The latest line that has a script; how many marks all scripts have had; and the latest to be reached.
        self._last_line = 0
        self._mark_count = 0
        self._reached_mark = -1
        self._spots = Spots()
        self._lexicon = Lexicon()
        self._context = ""
        self._day = LEXICON_LATEST
        self._director = Director()
        self._brows = Brows()
        self._refusal = Problem()

    def _prepare(self, face: FaceController, emotion: EmotionController, clips: ClipsController,
            confidence: ConfidenceController, text: str) -> Status:
        """Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and
        the tone of its emotion. Preparing that again changes nothing.
        """
        given = Script()
        status = self._read(text, given, Repertoire(face, emotion, clips))
        if status == Status.OK:
            status = self._voice(given, emotion, confidence)
        if status == Status.OK:
            self.prepared = given.write()
        return status

    def _perform(self, speech: SpeechController, face: FaceController, emotion: EmotionController,
            clips: ClipsController, walk: WalkController, behaviour: BehaviourController, text: str,
            words: list[Phone]) -> Status:
        """Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from
        any voice or aligner. With none, the times are estimated.
        """
        take = Take()
        status = self._read(text, take.script, Repertoire(face, emotion, clips))
        if status != Status.OK:
            return status
        if len(words) > UTTERANCE_MOST_PHONES:
            return self._refuse(Status.WRONG_LENGTH, "there are over 200,000 timed words")
        for word in words:
            if not (word.start >= 0.0 and word.end >= word.start and word.end <= UTTERANCE_LONGEST_SECONDS):
                return self._refuse(Status.MALFORMED,
                    Problem.quote(word.symbol) + " must start, then end, within 4 hours")
        if not speech.is_speaking:
            return self._refuse(Status.NOT_OPEN, "there is no line to perform; give speech one first")
        if len(words) > 0:
            match = WordMatch()
            match.time(take.script, words)
        else:
            word_times.estimate(take.script, speech)
        self._begin(take, speech, face, emotion, clips, walk, behaviour)
        return Status.OK

    def _say(self, speech: SpeechController, face: FaceController, emotion: EmotionController, clips: ClipsController,
            walk: WalkController, behaviour: BehaviourController, confidence: ConfidenceController, text: str,
            seconds: float = 0.0, language: str = "") -> Status:
        """Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
        `language` is a code such as "en".
        """
        if not (seconds >= 0.0 and seconds <= 14400.0):
            return Status.OUT_OF_RANGE
        take = Take()
        status = self._read(text, take.script, Repertoire(face, emotion, clips))
        if status == Status.OK:
            status = self._voice(take.script, emotion, confidence)
        if status != Status.OK:
            return status
        if speech.try_say(word_times.mouth(take.script, seconds, language)) != Status.OK:
            return self._refuse(Status.WRONG_LENGTH, "it is too long for one line; split it")
        self._begin(take, speech, face, emotion, clips, walk, behaviour)
        return Status.OK

    def place(self, name: str, point: Iterable[float]) -> None:
        """Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the
        audience.
        """
        checks.require_ok(self.try_place(checks.string(name), checks.value(point, Vec3)), "act.place", self.problem)

    def try_place(self, name: str, point: Vec3) -> Status:
        if self._is_taped:
            return recorder.act_place(self, name, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._refusal.clear()
        return (Status.OK if self._spots.put(name, point)
            else self._refuse(Status.WRONG_LENGTH, "it has 1,000 places already"))

    def pronounce(self, written: str, spoken: str, context: str = "", since: str = "") -> None:
        """Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from
        the day `since` on, such as "2010-06-30". An empty `spoken` withdraws it from that day.
        """
        checks.require_ok(self.try_pronounce(checks.string(written), checks.string(spoken), checks.string(context),
            checks.string(since)), "act.pronounce", self.problem)

    def try_pronounce(self, written: str, spoken: str, context: str = "", since: str = "") -> Status:
        if self._is_taped:
            return recorder.act_pronounce(self, written, spoken, context, since)
        self._refusal.clear()
        entry = Pronunciation(written, writing.tidy(spoken), context, writing.day(since))
        if Lexicon.judge(entry) != "":
            return self._refuse(Status.MALFORMED, Lexicon.judge(entry))
        one = Lexicon()
        one.add(entry)
        return self._learn(one)

    def load_lexicon(self, text: str) -> None:
        """Adds the pronunciations of a lexicon file, given its contents."""
        checks.require_ok(self.try_load_lexicon(checks.string(text)), "act.load_lexicon", self.problem)

    def try_load_lexicon(self, text: str) -> Status:
        if self._is_taped:
            return recorder.act_load_lexicon(self, text)
        self._refusal.clear()
        file = LexiconFile(text)
        if file.problem != "":
            return self._refuse(Status.NEWER_VERSION if file.is_newer else Status.MALFORMED, file.problem)
        return self._learn(file.lexicon)

    def reset_lexicon(self) -> None:
        """Forgets every pronunciation, and returns to the root context."""
        checks.require_ok(self.try_reset_lexicon(), "act.reset_lexicon", self.problem)

    def try_reset_lexicon(self) -> Status:
        if self._is_taped:
            return recorder.act_reset_lexicon(self)
        self._lexicon.clear()
        return self.try_use_context()

    def use_context(self, name: str = "", date: str = "") -> None:
        """Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest
        revisions.
        """
        checks.require_ok(self.try_use_context(checks.string(name), checks.string(date)), "act.use_context",
            self.problem)

    def try_use_context(self, name: str = "", date: str = "") -> Status:
        if self._is_taped:
            return recorder.act_use_context(self, name, date)
        self._refusal.clear()
        if not self._lexicon.has_context(name):
            return self._refuse(Status.UNKNOWN_NAME, Problem.unknown("context", name, self._lexicon.contexts))
        if writing.day(date) < 0:
            return self._refuse(Status.MALFORMED, "date is " + Problem.quote(date) + "; write a day such as 2010-06-30")
        self._context = name
        self._day = LEXICON_LATEST if date == "" else writing.day(date)
        return Status.OK

    def mark_name(self, value: int) -> str:
        """The name of the mark tag that an event's value stands for; or "" once a later line has taken its place."""
        for take in self._takes:
            if value >= take.first_mark and value - take.first_mark < len(take.script.marks):
                return take.script.marks[value - take.first_mark].name
        return ""

    @property
    def latest_mark(self) -> str:
        """The name of the latest mark tag that was reached."""
        return self.mark_name(self._reached_mark)

    @property
    def problem(self) -> str:
        """The place and cause of its latest command's refusal, or of the first tag that was dropped; or ""."""
        return self._refusal.message()

    @property
    def problem_line(self) -> int:
        """The line of the text that the problem is in, counted from 1; or 0."""
        return self._refusal.line

    @property
    def problem_column(self) -> int:
        """Its column, in characters."""
        return self._refusal.column

    @property
    def _script(self) -> Script:
        """The playing line's script. Read it only while `is_performing`."""
        return self._takes[self._playing].script

    def _make_room(self) -> None:
        self._events.open()

    def _refuse(self, status: Status, cause: str) -> Status:
        self._refusal.clear()
        self._refusal.add(0, 0, cause)
        return status

    def _learn(self, more: Lexicon) -> Status:
        excess = self._lexicon.merge(more)
        return Status.OK if excess == "" else self._refuse(Status.WRONG_LENGTH, excess)

    def _read(self, text: str, given: Script, repertoire: Repertoire) -> Status:
        """Reads markup, checks its names, and applies the lexicon."""
        self._refusal.clear()
        status = given.read(text, self._lenient)
        if given.problem != "":
            self._refusal.add(given.line, given.column, given.problem)
        if status != Status.OK:
            return status
        repertoire.check(given, self._spots, self._lexicon, self._refusal)
        if self._refusal.count > 0 and not self._lenient:
            return Status.UNKNOWN_NAME
        if not given.is_prepared and len(self._lexicon.entries) > 0:
            pronouncer = Pronouncer(self._context, self._day)
            pronouncer.apply(self._lexicon, given)
        # Prepared markup must play where the lexicon is not loaded.
        given._drop_contexts()
        return Status.OK

    def _voice(self, given: Script, emotion: EmotionController, confidence: ConfidenceController) -> Status:
        if given.is_prepared:
            return Status.OK
        confidence._rewrite(given)
        tone = Tone()
        tone.apply(given, emotion)
        given.is_prepared = True
        return (self._refuse(Status.WRONG_LENGTH, "with its fillers it has over 10,000 words")
            if given._is_too_long() else Status.OK)

    def _begin(self, take: Take, speech: SpeechController, face: FaceController, emotion: EmotionController,
            clips: ClipsController, walk: WalkController, behaviour: BehaviourController) -> None:
        """Puts a take whose words are timed on the line that was given last."""
        word_times.find_stresses(take.script, speech._outline)
        behaviour._study(take.script)
        for mark in take.script.marks:
            take.deeds.append(self._director.bind(mark, self._spots, face, emotion, clips, walk))
        take.schedule()
        take.line = speech._lines
        take.first_mark = self._mark_count
        self._mark_count = support.remainder(self._mark_count + len(take.deeds), 1000000000)
        self._last_line = take.line

        slot = self._take_of(take.line)
        if slot >= 0 and self._takes[slot].has_begun:
            take.seek(self._takes[slot].reached + STAGE_TICK)
        for i in range(len(self._takes)):
            slot = i if slot < 0 and self._takes[i].line < speech._current() else slot
        self.is_performing = self.is_performing and slot != self._playing
        if slot < 0:
            self._takes.append(Take())
        self._takes[len(self._takes) - 1 if slot < 0 else slot] = take
        self._locate_line(speech)

    def _take_of(self, line: int) -> int:
        for i in range(len(self._takes)):
            if self._takes[i].line == line:
                return i
        return -1

    def _locate_line(self, speech: SpeechController) -> None:
        index = self._take_of(speech._current()) if self._enabled and speech.is_speaking else -1
        self._serial += 1 if index >= 0 and (index != self._playing or not self.is_performing) else 0
        self.is_performing = index >= 0
        self._playing = index if self.is_performing else self._playing
        self.position = speech.position - speech._latency if self.is_performing else 0.0

    def _direct(self, stage: Stage, speech: SpeechController, face: FaceController, emotion: EmotionController,
            clips: ClipsController, walk: WalkController, behaviour: BehaviourController, gaze: GazeController,
            gesture: GestureController, point: PointController) -> None:
        self._director.end_clips(self._time, clips)
        if not self.is_performing and (not speech.is_speaking or self._last_line < speech._current()):
            return
        self._locate_line(speech)
        if self.is_performing and speech._sought_line == speech._current():
            self._takes[self._playing].seek(speech._sought)
            speech._sought_line = 0
        if not self._enabled or not speech.is_speaking or speech.is_paused:
            return

        # The next line is followed too, since a gesture on its first word must begin during this one.
        heard = speech._heard_at(self._time)
        left = EVENT_QUEUE_NEVER if speech._feed.is_open else max(speech._duration() - heard, 0.0)
        for ahead in range(1 if speech._feed.is_open else 2):
            index = self._take_of(speech._current() + ahead)
            if index < 0:
                continue
            at = heard if ahead == 0 else heard - speech._duration() - speech._latency
            limit = left if ahead == 0 else EVENT_QUEUE_NEVER
            horizon = EVENT_QUEUE_NEVER if limit < STAGE_TICK else at + STAGE_TICK
            self._takes[index].follow(at)
            word = self._takes[index].take_word(horizon)
            due = self._takes[index].take_deed(horizon)
            while word >= 0 or due >= 0:
                # Events leave in the order in which they came, so the earlier of the two goes first.
                if (due < 0
                        or (word >= 0
                        and self._takes[index].script.words[word].start < self._takes[index].deeds[due].time)):
                    self._events.add(_WORD, self._moment(self._takes[index].script.words[word].start - at, limit), word)
                    word = self._takes[index].take_word(horizon)
                else:
                    place = self._spots.locate(self._takes[index].deeds[due].spot, stage, behaviour)
                    self._fire(index, due, at, limit, place, face, emotion, clips, walk, gaze, gesture, point)
                    due = self._takes[index].take_deed(horizon)

    def _moment(self, ahead: float, limit: float) -> float:
        """The character's time for what is that far ahead in a line which has `limit` seconds left."""
        return self._time + min(max(ahead, 0.0), limit)

    def _fire(self, index: int, due: int, at: float, limit: float, place: Vec3, face: FaceController,
            emotion: EmotionController, clips: ClipsController, walk: WalkController, gaze: GazeController,
            gesture: GestureController, point: PointController) -> None:
        deed = self._takes[index].deeds[due]
        stroke = self._moment(deed.time - at, limit)
        seconds = max(deed.seconds - max(at - deed.time, 0.0), STAGE_TICK) if deed.seconds > 0.0 else 0.0
        match deed.kind:
            case MarkKind.SIGNAL:
                self._reached_mark = self._takes[index].first_mark + due
                self._events.add(_MARK, stroke, self._reached_mark)
            case MarkKind.EXPRESSION:
                sustain = max((seconds if seconds > 0.0 else _EXPRESSION_SECONDS) - 0.25, 0.0)
                face._show(deed.handle, deed.amount, 0.25, sustain, 0.5)
            case MarkKind.EMOTION:
                emotion._stir(deed.handle, deed.amount, seconds)
            case MarkKind.GAZE:
                gaze.try_glance(place, min(seconds if seconds > 0.0 else _GAZE_SECONDS, UTTERANCE_LONGEST_SECONDS))
            case MarkKind.GESTURE:
                Director.gesture(deed, stroke, seconds, gesture)
            case MarkKind.POINT | MarkKind.REACH:
                Director.aim(deed, place, stroke, seconds, point)
            case MarkKind.SHAPE:
                gesture.try_shape(HAND_SHAPE_BY_VALUE[deed.detail], deed.hand,
                    seconds if seconds > 0.0 else _EXPRESSION_SECONDS)
            case MarkKind.CLIP:
                self._director.play(deed, self._time, seconds, clips)
            case MarkKind.BROWS:
                self._brows.move(self._time, deed.amount, seconds if seconds > 0.0 else _BROWS_SECONDS)
            case MarkKind.WALK:
                walk.try_to(place)
            case MarkKind.TURN:
                walk.try_face(place)

    def _tick(self, stage: Stage) -> None:
        pass

    def _visibility(self, stage: Stage) -> float:
        return self._presence(stage) if self._brows.is_moving(self._time) else 0.0

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        self._brows.apply(self._time, mixer)
