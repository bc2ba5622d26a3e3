# Generated from mien/generated/Character.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import checks, recorder, snapshot
from .act import act_invariants
from .act.act_controller import ActController
from .behaviour.behaviour_controller import BehaviourController
from .behaviour.confidence_controller import ConfidenceController
from .bml import bml_invariants
from .bml.bml_controller import BmlController
from .body import body_invariants
from .body.host_controller import HostController
from .body.idle_controller import IdleController
from .body.walk_controller import WalkController
from .clips.clips_controller import ClipsController
from .control import detail
from .control.controller import Controller
from .control.event_queue import NEVER as EVENT_QUEUE_NEVER
from .control.guests import Guests
from .control.layer import Layer
from .control.lod_controller import LodController
from .control.stage import Stage
from .control.status import Status
from .emotion.emotion_controller import EmotionController
from .event_kind import EventKind
from .face.blink_controller import BlinkController
from .face.face_controller import FaceController
from .gaze.gaze_controller import GazeController
from .gesture.gesture_controller import GestureController
from .gesture.point_controller import PointController
from .motion_event import MotionEvent
from .pose.mixer import Mixer
from .rig.rig import Rig
from .script import record_text
from .script.record import Record
from .speech.phone import Phone
from .speech.speech_controller import SpeechController
from .stride import stride_invariants
from .stride.stride_controller import StrideController

if TYPE_CHECKING:
    from .pose.pose import Pose
    from .script.tape import Tape


class Character:
    """A virtual human. Give its controllers commands, advance its time, and read its pose.

    The pose depends on the seed, the commands and when each was given, and the time: never on the frame rate.
    """

    __slots__ = ("act", "host", "lod", "behaviour", "confidence", "idle", "clips", "stride", "walk", "bml", "emotion",
        "gesture", "gaze", "point", "face", "speech", "blink", "is_recording", "refused_key", "_stage", "_seed",
        "_mixer", "_fingerprint", "_guests", "_tapes", "_native")

    def __init__(self, seed: int = 0) -> None:
        """The same seed gives the same blinks and sway in every language."""
        # Performs markup: it follows the line that `speech` plays, and fires each tag at its word.
        self.act = ActController()
        # The pose from the host's own animation and navigation, which every other layer builds on.
        self.host = HostController()
        # Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
        self.lod = LodController()
        # Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
        self.behaviour = BehaviourController()
        # Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
        self.confidence = ConfidenceController()
        # Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
        # eye.
        self.idle = IdleController()
        # Plays recorded clips and holds poses, on the whole body or on parts of it.
        self.clips = ClipsController()
        # Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same.
        self.stride = StrideController()
        # Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
        self.walk = WalkController()
        # Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
        # feedback.
        self.bml = BmlController()
        # Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
        self.emotion = EmotionController()
        # Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
        self.gesture = GestureController()
        # Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
        self.gaze = GazeController()
        # Points at or reaches for a place in the world. The eyes get there first, and then go back.
        self.point = PointController()
        # Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes
        # it.
        self.face = FaceController()
        # Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
        # audio with the line, and report its clock to `sync`.
        self.speech = SpeechController()
        # Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
        self.blink = BlinkController()
        # True from `start_recording` until `stop_recording`, or until the recording is full.
        self.is_recording = False
        # The key at fault, if the latest `restore` was refused for one; or "".
        self.refused_key = ""
        self._stage = Stage()
        self._seed = seed
        self._mixer = Mixer()
        # That of its figure, once it has been fitted or restored.
        self._fingerprint = 0.0
        self._guests = Guests()
        self._tapes: list[Tape] = []
        self.act._random.restart(seed, "act")
        self.act._enabled = True
        self.host._random.restart(seed, "host")
        self.host._enabled = True
        self.lod._random.restart(seed, "lod")
        self.lod._enabled = True
        self.behaviour._random.restart(seed, "behaviour")
        self.behaviour._enabled = True
        self.confidence._random.restart(seed, "confidence")
        self.confidence._enabled = True
        self.idle._random.restart(seed, "idle")
        self.idle._enabled = True
        self.clips._random.restart(seed, "clips")
        self.clips._enabled = True
        self.stride._random.restart(seed, "stride")
        self.stride._enabled = True
        self.walk._random.restart(seed, "walk")
        self.walk._enabled = True
        self.walk._events.open()
        self.bml._random.restart(seed, "bml")
        self.bml._enabled = True
        self.emotion._random.restart(seed, "emotion")
        self.emotion._enabled = True
        self.emotion._events.open()
        self.gesture._random.restart(seed, "gesture")
        self.gesture._enabled = True
        self.gesture._events.open()
        self.gaze._random.restart(seed, "gaze")
        self.gaze._enabled = True
        self.point._random.restart(seed, "point")
        self.point._enabled = True
        self.face._random.restart(seed, "face")
        self.face._enabled = True
        self.speech._random.restart(seed, "speech")
        self.speech._enabled = True
        self.speech._events.open()
        self.blink._random.restart(seed, "blink")
        self.blink._enabled = True

    def advance_to(self, seconds: float) -> Pose:
        """Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit."""
        checks.require_ok(self.try_advance_to(checks.number(seconds)), "advance_to")
        return self.pose()

    def try_advance_to(self, seconds: float) -> Status:
        if self.is_recording:
            return recorder.advance_to(self, seconds)
        status = self._stage.admit(seconds)
        if status != Status.OK:
            return status
        has_guests = self._guests.any()
        while self._stage.tick_toward(seconds):
            self._set_clocks(self._stage.tick_start)
            self.act._direct(self._stage, self.speech, self.face, self.emotion, self.clips, self.walk, self.behaviour,
                self.gaze, self.gesture, self.point)
            self.behaviour._direct(self._stage, self.act, self.speech, self.confidence, self.gaze, self.gesture,
                self.face)
            self.confidence._direct(self._stage, self.act, self.speech)
            self.stride._direct(self._stage, self.walk)
            self.bml._direct(self._stage, self.act, self.behaviour, self.speech, self.gaze, self.gesture, self.point,
                self.walk, self.clips)
            self.emotion._direct(self._stage, self.face, self.gaze)
            self.gesture._direct(self._stage, self.gaze, self.clips)
            self.point._direct(self._stage, self.gaze, self.gesture)
            self.act._step(self._stage)
            self.host._step(self._stage)
            self.lod._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.HOST)
            self.behaviour._step(self._stage)
            self.confidence._step(self._stage)
            self.idle._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.IDLE)
            self.clips._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.CLIPS)
            self.stride._step(self._stage)
            self.walk._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.GAIT)
            self.bml._step(self._stage)
            self.emotion._step(self._stage)
            self.gesture._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.GESTURE)
            self.gaze._step(self._stage)
            self.point._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.GAZE)
            self.face._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.EXPRESSION)
            self.speech._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.SPEECH)
            self.blink._step(self._stage)
            if has_guests:
                self._guests.step(self._stage, Layer.BLINK)
        self._set_clocks(self._stage.now)
        return Status.OK

    def advance(self, seconds: float) -> Pose:
        """Moves on by some seconds. Sums of steps round, so use `advance_to` where the bits must match."""
        checks.require_ok(self.try_advance(checks.number(seconds)), "advance")
        return self.pose()

    def try_advance(self, seconds: float) -> Status:
        return self.try_advance_to(self._stage.now + seconds)

    def fit(self, rig: Rig) -> None:
        """Takes on an avatar's proportions, eye range and expressions. Any walk ends. A rig with a problem is
        refused.
        """
        checks.require_ok(self.try_fit(checks.instance(rig, Rig)), "fit")

    def try_fit(self, rig: Rig) -> Status:
        if rig.problem != "":
            return Status.MALFORMED
        self._stage.figure.copy_from(rig.figure)
        self._refit_mixer()
        self.host._refit(self._stage)
        self.walk._refit(self._stage)
        self.gaze._refit(self._stage)
        self.face._refit(self._stage)
        self._guests.refit(self._stage)
        if self.is_recording:
            self.start_recording()
        return Status.OK

    def add(self, name: str, layer: Layer | str, controller: Controller) -> None:
        """Takes in a controller written in the host's language, and switches it on. It acts last in its layer, and
        `name` seeds its random stream. Snapshots leave it out, and copies of a C++ character share it.
        """
        checks.require_ok(self.try_add(checks.string(name), checks.member(layer, Layer),
            checks.instance(controller, Controller)), "add")

    def try_add(self, name: str, layer: Layer, controller: Controller) -> Status:
        code: int = layer
        if code < 0 or code >= 9:
            return Status.OUT_OF_RANGE
        self._guests.add(name, layer, controller, self._seed, self._stage)
        return Status.OK

    def prepare(self, text: str) -> None:
        """Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and
        the tone of its emotion. Preparing that again changes nothing.
        """
        checks.require_ok(self.try_prepare(checks.string(text)), "prepare", self.act.problem)

    def try_prepare(self, text: str) -> Status:
        if self.is_recording:
            return recorder.act_prepare(self, text)
        self.act._make_room()
        self.clips._make_room()
        self.point._make_room()
        return self.act._prepare(self.face, self.emotion, self.clips, self.confidence, text)

    def perform(self, text: str, words: Iterable[Iterable[str | float]]) -> None:
        """Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from
        any voice or aligner. With none, the times are estimated.
        """
        checks.require_ok(self.try_perform(checks.string(text), [checks.value(item, Phone) for item in words]),
            "perform", self.act.problem)

    def try_perform(self, text: str, words: list[Phone]) -> Status:
        if self.is_recording:
            return recorder.act_perform(self, text, words)
        self.act._make_room()
        self.clips._make_room()
        self.point._make_room()
        return self.act._perform(self.speech, self.face, self.emotion, self.clips, self.walk, self.behaviour, text,
            words)

    def say(self, text: str, seconds: float = 0.0, language: str = "") -> None:
        """Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
        `language` is a code such as "en".
        """
        checks.require_ok(self.try_say(checks.string(text), checks.number(seconds), checks.string(language)), "say",
            self.act.problem)

    def try_say(self, text: str, seconds: float = 0.0, language: str = "") -> Status:
        if self.is_recording:
            return recorder.act_say(self, text, seconds, language)
        self.act._make_room()
        self.clips._make_room()
        self.point._make_room()
        return self.act._say(self.speech, self.face, self.emotion, self.clips, self.walk, self.behaviour,
            self.confidence, text, seconds, language)

    def accompany(self, phones: Iterable[Iterable[str | float]]) -> None:
        """Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of
        `phones` that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those
        heard in its audio.
        """
        checks.require_ok(self.try_accompany([checks.value(item, Phone) for item in phones]), "accompany")

    def try_accompany(self, phones: list[Phone]) -> Status:
        if self.is_recording:
            return recorder.behaviour_accompany(self, phones)
        self.act._make_room()
        return self.behaviour._accompany(self.speech, phones)

    def walk_with(self, walk: str = "", left: str = "", right: str = "") -> None:
        """Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no
        turn clips it turns in plain steps. With no names at all, it walks without clips again.
        """
        checks.require_ok(self.try_walk_with(checks.string(walk), checks.string(left), checks.string(right)),
            "walk_with")

    def try_walk_with(self, walk: str = "", left: str = "", right: str = "") -> Status:
        if self.is_recording:
            return recorder.stride_walk_with(self, walk, left, right)
        self.stride._make_room()
        return self.stride._walk_with(self._stage, self.clips, walk, left, right)

    def realize(self, text: str) -> None:
        """Schedules the blocks in a text, to start with the next frame unless their composition says otherwise."""
        checks.require_ok(self.try_realize(checks.string(text)), "realize")

    def try_realize(self, text: str) -> Status:
        if self.is_recording:
            return recorder.bml_realize(self, text)
        self.act._make_room()
        self.clips._make_room()
        self.bml._make_room()
        self.point._make_room()
        return self.bml._realize(self._stage, self.act, self.behaviour, self.speech, self.face, self.gaze, self.gesture,
            self.point, self.walk, self.clips, text)

    def pose(self) -> Pose:
        """Computes the pose now, with every command so far. The same object is filled and returned each time."""
        self._mix_layers(self._mixer)
        self._mixer.pose._solve()
        return self._mixer.pose

    def _refit_mixer(self) -> None:
        self._mixer._fit(self._stage.figure)
        self._fingerprint = self._stage.figure._fingerprint()

    def _mix_layers(self, into: Mixer) -> None:
        into.begin(self._stage.now)
        self.host._locate(self._stage, into)
        self.lod._locate(self._stage, into)
        self.clips._locate(self._stage, into)
        self.walk._locate(self._stage, into)
        has_guests = self._guests.any()
        if has_guests:
            self._guests.locate(self._stage, into)
        if into._shows_below(detail.LAYERS[Layer.HOST]):
            self.act._mix(self._stage, into)
            self.host._mix(self._stage, into)
            self.lod._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.HOST)
        if into._shows_below(detail.LAYERS[Layer.IDLE]):
            self.behaviour._mix(self._stage, into)
            self.confidence._mix(self._stage, into)
            self.idle._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.IDLE)
        if into._shows_below(detail.LAYERS[Layer.CLIPS]):
            self.clips._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.CLIPS)
        if into._shows_below(detail.LAYERS[Layer.GAIT]):
            self.stride._mix(self._stage, into)
            self.walk._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.GAIT)
        if into._shows_below(detail.LAYERS[Layer.GESTURE]):
            self.bml._mix(self._stage, into)
            self.emotion._mix(self._stage, into)
            self.gesture._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.GESTURE)
        if into._shows_below(detail.LAYERS[Layer.GAZE]):
            self.gaze._mix(self._stage, into)
            self.point._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.GAZE)
        if into._shows_below(detail.LAYERS[Layer.EXPRESSION]):
            self.face._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.EXPRESSION)
        if into._shows_below(detail.LAYERS[Layer.SPEECH]):
            self.speech._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.SPEECH)
        if into._shows_below(detail.LAYERS[Layer.BLINK]):
            self.blink._mix(self._stage, into)
            if has_guests:
                self._guests.mix(self._stage, into, Layer.BLINK)
        into._finish_face()

    def next_event(self) -> MotionEvent:
        """Takes the oldest event not yet taken, or one of the kind Nothing. Each controller keeps its latest 32."""
        earliest = EVENT_QUEUE_NEVER
        earliest = min(earliest, self.act._events.next_time)
        earliest = min(earliest, self.clips._events.next_time)
        earliest = min(earliest, self.walk._events.next_time)
        earliest = min(earliest, self.bml._events.next_time)
        earliest = min(earliest, self.emotion._events.next_time)
        earliest = min(earliest, self.gesture._events.next_time)
        earliest = min(earliest, self.point._events.next_time)
        earliest = min(earliest, self.speech._events.next_time)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.act._events.next_time:
            return MotionEvent.of(self.act._events.take(), EventKind.ACT_WORD)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.clips._events.next_time:
            return MotionEvent.of(self.clips._events.take(), EventKind.CLIPS_END)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.walk._events.next_time:
            return MotionEvent.of(self.walk._events.take(), EventKind.WALK_ARRIVAL)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.bml._events.next_time:
            return MotionEvent.of(self.bml._events.take(), EventKind.BML_PREDICTION)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.emotion._events.next_time:
            return MotionEvent.of(self.emotion._events.take(), EventKind.EMOTION_CHANGE)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.gesture._events.next_time:
            return MotionEvent.of(self.gesture._events.take(), EventKind.GESTURE_STROKE)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.point._events.next_time:
            return MotionEvent.of(self.point._events.take(), EventKind.POINT_STROKE)
        if earliest < EVENT_QUEUE_NEVER and earliest == self.speech._events.next_time:
            return MotionEvent.of(self.speech._events.take(), EventKind.SPEECH_START)
        return MotionEvent(EventKind.NOTHING, self._stage.now, 0)

    def snapshot(self) -> str:
        """Its whole state as text, which `restore` continues from in any language."""
        record = Record()
        self._archive(record)
        return record_text.seal(record)

    def restore(self, text: str) -> None:
        """Becomes the character in a snapshot, time and seed included. It must have been given the snapshot's clips."""
        checks.require_ok(self.try_restore(checks.string(text)), "restore")

    def try_restore(self, text: str) -> Status:
        self.refused_key = ""
        saved = Record()
        readable = record_text.unseal(text, saved)
        if readable != Status.OK:
            return readable

        held = Record()
        self._archive(held)
        items = held._clips
        index = 0
        while index < len(items):
            clip = items[index]
            index += 1
            saved._clips.append(clip)
        for clip in self.clips._given:
            saved._clips.append(clip)

        # A new character takes it first: a refusal then changes nothing, and what an older snapshot lacks is as new.
        saved.begin_reading()
        trial = Character(saved.integer(0) if saved.open("seed") else 0)
        saved._begin_judging()
        trial._archive(saved)
        fitting = saved.finish()
        self.refused_key = saved._culprit
        if fitting != Status.OK:
            return fitting
        whole = Record()
        trial._archive(whole)
        whole.begin_reading()
        self._archive(whole)
        self._refit_mixer()
        self._set_clocks(self._stage.now)
        if self.is_recording:
            self.start_recording()
        return Status.OK

    def start_recording(self) -> None:
        """Notes its state now, and from here on each command, host sample and change of a setting, for up to four
        hours or 30 million characters. `fit` and `restore` start the recording afresh.
        """
        recorder.start(self)

    def stop_recording(self) -> str:
        """Ends the recording, and returns it as the text of a scenario, which `mien run` plays. With none, it is ""."""
        return "" if len(self._tapes) == 0 else recorder.stop(self)

    def _wind_tapes(self, is_on: bool) -> None:
        """Gathers what the controllers have noted, and turns their tapes on or off."""
        self.is_recording = is_on
        recorder.wind_act(self.act, self._tapes[0], is_on)
        recorder.wind_host(self.host, self._tapes[0], is_on)
        recorder.wind_lod(self.lod, self._tapes[0], is_on)
        recorder.wind_behaviour(self.behaviour, self._tapes[0], is_on)
        recorder.wind_confidence(self.confidence, self._tapes[0], is_on)
        recorder.wind_idle(self.idle, self._tapes[0], is_on)
        recorder.wind_clips(self.clips, self._tapes[0], is_on)
        recorder.wind_stride(self.stride, self._tapes[0], is_on)
        recorder.wind_walk(self.walk, self._tapes[0], is_on)
        recorder.wind_bml(self.bml, self._tapes[0], is_on)
        recorder.wind_emotion(self.emotion, self._tapes[0], is_on)
        recorder.wind_gesture(self.gesture, self._tapes[0], is_on)
        recorder.wind_gaze(self.gaze, self._tapes[0], is_on)
        recorder.wind_point(self.point, self._tapes[0], is_on)
        recorder.wind_face(self.face, self._tapes[0], is_on)
        recorder.wind_speech(self.speech, self._tapes[0], is_on)
        recorder.wind_blink(self.blink, self._tapes[0], is_on)

    @property
    def time(self) -> float:
        """Seconds since it was made. Commands take effect at this time."""
        return self._stage.now

    def _set_clocks(self, seconds: float) -> None:
        self.act._time = seconds
        self.host._time = seconds
        self.lod._time = seconds
        self.behaviour._time = seconds
        self.confidence._time = seconds
        self.idle._time = seconds
        self.clips._time = seconds
        self.stride._time = seconds
        self.walk._time = seconds
        self.bml._time = seconds
        self.emotion._time = seconds
        self.gesture._time = seconds
        self.gaze._time = seconds
        self.point._time = seconds
        self.face._time = seconds
        self.speech._time = seconds
        self.blink._time = seconds
        self._guests.set_clocks(seconds)

    def _archive(self, record: Record) -> None:
        # A snapshot does not tell which room has been made, and what is restored from one may need any.
        self.act._make_room()
        self.clips._make_room()
        self.stride._make_room()
        self.bml._make_room()
        self.point._make_room()
        if record.open("seed"):
            self._seed = record.integer(self._seed)
        snapshot.of_stage(record, "stage", self._stage)
        snapshot.of_act_controller(record, "act", self.act)
        snapshot.of_host_controller(record, "host", self.host)
        snapshot.of_lod_controller(record, "lod", self.lod)
        snapshot.of_behaviour_controller(record, "behaviour", self.behaviour)
        snapshot.of_confidence_controller(record, "confidence", self.confidence)
        snapshot.of_idle_controller(record, "idle", self.idle)
        snapshot.of_clips_controller(record, "clips", self.clips)
        snapshot.of_stride_controller(record, "stride", self.stride)
        snapshot.of_walk_controller(record, "walk", self.walk)
        snapshot.of_bml_controller(record, "bml", self.bml)
        snapshot.of_emotion_controller(record, "emotion", self.emotion)
        snapshot.of_gesture_controller(record, "gesture", self.gesture)
        snapshot.of_gaze_controller(record, "gaze", self.gaze)
        snapshot.of_point_controller(record, "point", self.point)
        snapshot.of_face_controller(record, "face", self.face)
        snapshot.of_speech_controller(record, "speech", self.speech)
        snapshot.of_blink_controller(record, "blink", self.blink)
        if record._is_judging:
            record._blame("act", act_invariants.act(self.act, self.face, self.clips))
        if record._is_judging:
            record._blame("stride", stride_invariants.stride(self.stride, self.walk))
        if record._is_judging:
            record._blame("walk", body_invariants.walk(self.walk, self._stage))
        if record._is_judging:
            record._blame("bml", bml_invariants.bml(self.bml, self.act, self.clips))
