# Generated from mien/speech/SpeechController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import SHORTEST_HOLD as STAGE_SHORTEST_HOLD
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar
from . import lips
from .alphabet import Alphabet
from .feed import Feed
from .line_queue import LineQueue
from .line_queue import MOST_LINES as LINE_QUEUE_MOST_LINES
from .map_entry import MapEntry
from .mouth import Mouth
from .mouth import SEAL_ATTACK as MOUTH_SEAL_ATTACK
from .outline import Outline
from .phone_map import PhoneMap
from .piece import Piece
from .playhead import Playhead
from .sound import Sound
from .speech_source import SpeechSource
from .track import Track
from .track import ONSET as TRACK_ONSET
from .utterance import Utterance
from .viseme import Viseme

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# A line has begun.
_START: Final = 0

# A line has finished, been stopped, or given way to another.
_END: Final = 1

# What was just given has phones that the map lacks. They show as a slack mouth: see `unknown_phones`.
_UNKNOWN_PHONE: Final = 2

# What was just given is in a script or a language with no spelling rules here, so its mouth is a guess.
_GUESS: Final = 3

# Someone has begun to speak in the audio that it listens to.
_VOICE_START: Final = 4

# They have fallen silent.
_VOICE_END: Final = 5

# A stressed syllable sounds in the audio that it listens to.
_STRESS: Final = 6

# What was just given has phones that outlast its `audio_seconds`, and they were cut.
_OVERRUN: Final = 7

# What was just given has phones that are not in order of their starts, and they were sorted.
_UNORDERED: Final = 8

# Seconds to change over to a new line or a new place in it, and to come to rest.
_CHANGE_SECONDS: Final = 0.07
_STOP_SECONDS: Final = 0.18

# The playhead may jump by about a frame, and the mouth by this much, with no cross-fade.
_UNNOTICED_JUMP: Final = 0.05

# A playhead this many seconds past the audio so far has run dry, and goes back when more comes.
_UNDERRUN: Final = 0.1

# The most audio that a line keeps, in seconds. A microphone keeps none, and has no limit.
_LONGEST_AUDIO: Final = 3600.0


class SpeechController(Controller):
    """Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
    audio with the line, and report its clock to `sync`.

    Every line has one end event, and one start event unless it is dropped from the queue. An event's value counts
    the lines from 1, in the order in which they were given.
    """

    __slots__ = ("_articulation", "_latency", "is_speaking", "is_paused", "is_voiced", "unknown_phones", "alphabet",
        "source", "_map", "_track", "_feed", "_waiting", "_playhead", "_lines", "_last_command_time", "_paused_at",
        "_outline", "_sought_line", "_sought", "_hearing_time", "_heard_before", "_told", "_held", "_held_time",
        "_fade_seconds", "_mouth")

    articulation = checks.Setting(float, 0, 1.5)
    """How widely the mouth moves. The lips still meet for p, b and m at any value."""

    latency = checks.Setting(float, -0.25, 1)
    """How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long."""

    def __init__(self) -> None:
        super().__init__()
        self._articulation = 1.0
        self._latency = 0.0
        # True from a line's start event until its end event.
        self.is_speaking = False
        # Whether the line is held by `pause`.
        self.is_paused = False
        # Whether someone is speaking in the audio that it listens to.
        self.is_voiced = False
        # The symbols of the latest line or piece that the map lacks, each once.
        self.unknown_phones: list[str] = []
        # The alphabet that the latest line or piece was read in.
        self.alphabet = Alphabet.IPA
        # What the mouth shapes of the latest line or piece came from.
        self.source = SpeechSource.PHONES
        self._map = PhoneMap()
        self._track = Track()
        self._feed = Feed()
        self._waiting = LineQueue()
        self._playhead = Playhead()
        self._lines = 0
        self._last_command_time = 0.0
        self._paused_at = 0.0
        # Of the line that was given last, for its script.
        self._outline = Outline()
        # The latest `seek`'s line, until its script has followed, and its place.
        self._sought_line = 0
        self._sought = 0.0
        # When audio last came; how much had been heard before that moment; and how far it has been told in events.
        self._hearing_time = STAGE_LONG_AGO
        self._heard_before = 0.0
        self._told = 0.0
        # The mouth as it was when the line last changed, which the new one fades from.
        self._held = Mouth()
        self._held_time = STAGE_LONG_AGO
        self._fade_seconds = _CHANGE_SECONDS
        self._mouth = Mouth()

    def say(self, utterance: Utterance) -> None:
        """Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones."""
        checks.require_ok(self.try_say(checks.instance(utterance, Utterance)), "speech.say")

    def try_say(self, utterance: Utterance) -> Status:
        if self._is_taped:
            return recorder.speech_say(self, utterance)
        piece = Piece()
        status = piece.read(utterance, self._map)
        if status == Status.OK:
            self._play(piece)
        return status

    def say_text(self, text: str, seconds: float = 0.0, language: str = "") -> None:
        """As `say`, for a text with no timings: it is spread over `seconds`, or at a natural pace if that is 0.
        `language` is a code such as "en".
        """
        checks.require_ok(self.try_say_text(checks.string(text), checks.number(seconds), checks.string(language)),
            "speech.say_text")

    def try_say_text(self, text: str, seconds: float = 0.0, language: str = "") -> Status:
        if self._is_taped:
            return recorder.speech_say_text(self, text, seconds, language)
        if not (seconds >= 0.0 and seconds <= 14400.0):
            return Status.OUT_OF_RANGE
        piece = Piece()
        status = piece.read_text(text, seconds, language, self._map)
        if status == Status.OK:
            self._play(piece)
        return status

    def queue(self, utterance: Utterance) -> None:
        """Starts a line when those before it have ended, or now if there are none. Up to 30 may wait."""
        checks.require_ok(self.try_queue(checks.instance(utterance, Utterance)), "speech.queue")

    def try_queue(self, utterance: Utterance) -> Status:
        if self._is_taped:
            return recorder.speech_queue(self, utterance)
        if not self.is_speaking:
            return self.try_say(utterance)
        if self._waiting.length == LINE_QUEUE_MOST_LINES:
            return Status.WRONG_LENGTH
        piece = Piece()
        status = piece.read(utterance, self._map)
        if status == Status.OK:
            self._waiting.add(piece.cues, self._track)
            self._lines += 1
            self._outline.clear()
            self._announce(piece, self._lines)
        return status

    def begin(self) -> None:
        """Starts a line now whose timings are still to come, through `append`. It lasts until `finish` at the least."""
        checks.require_ok(self.try_begin(), "speech.begin")

    def try_begin(self) -> Status:
        if self._is_taped:
            return recorder.speech_begin(self)
        self._begin_line()
        self._feed.open()
        return Status.OK

    def append(self, utterance: Utterance) -> None:
        """Adds to the line from `begin`, with times that count from the start of that line. Pieces may come in any
        order, and one that is late delays nothing. Once the line has been stopped, they are dropped.
        """
        checks.require_ok(self.try_append(checks.instance(utterance, Utterance)), "speech.append")

    def try_append(self, utterance: Utterance) -> Status:
        if self._is_taped:
            return recorder.speech_append(self, utterance)
        piece = Piece()
        status = piece.read(utterance, self._map) if self._feed.admit(False) == Status.OK else Status.NOT_OPEN
        if status != Status.OK or not self._feed.is_open:
            return status
        if not self._feed.has_room_for(piece.cues):
            return Status.WRONG_LENGTH
        before = Mouth()
        self._shape(self._time)
        before.copy_from(self._mouth)
        self._feed.merge(piece.cues, self._track)
        self._shape(self._time)
        if self._mouth.distance_to(before) > _UNNOTICED_JUMP:
            self._hold(before, self._time, _CHANGE_SECONDS)
        self._announce(piece, self._current())
        return Status.OK

    def listen(self, sample_rate: int, microphone: bool = False) -> None:
        """Starts a line now whose audio comes through `hear`. It plays from the first audio on, and waits if it runs
        dry. A `microphone`'s line always shows the newest audio instead. It lasts until `finish` at the least.
        """
        checks.require_ok(self.try_listen(checks.integer(sample_rate), checks.boolean(microphone)), "speech.listen")

    def try_listen(self, sample_rate: int, microphone: bool = False) -> Status:
        if self._is_taped:
            return recorder.speech_listen(self, sample_rate, microphone)
        if not (sample_rate >= 8000 and sample_rate <= 48000):
            return Status.OUT_OF_RANGE
        self._begin_line()
        self._feed.open_audio(sample_rate, microphone)
        self.source = SpeechSource.AUDIO
        self.unknown_phones.clear()
        self._hearing_time = STAGE_LONG_AGO
        self._told = 0.0
        return Status.OK

    def hear(self, samples: Iterable[float]) -> None:
        """Adds mono audio to the line from `listen`, in pieces of any size; an hour of it at most, unless it is a
        microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate
        nothing.
        """
        checks.require_ok(self.try_hear([checks.number(item) for item in samples]), "speech.hear")

    def try_hear(self, samples: list[float]) -> Status:
        if self._is_taped:
            return recorder.speech_hear(self, samples)
        for item in samples:
            if not (abs(item) <= 4.0):
                return Status.OUT_OF_RANGE
        if not self._feed.is_open or not self._feed.is_audio or len(samples) == 0:
            return self._feed.admit(True)
        if not self._feed.is_microphone and self._feed.hearing.duration > _LONGEST_AUDIO:
            return Status.WRONG_LENGTH
        is_first = self._hearing_time == STAGE_LONG_AGO
        if self._hearing_time != self._time:
            self._heard_before = self._feed.hearing.duration
        if (not self._feed.is_microphone and self._hearing_time != self._time
                and (is_first or self._heard_at(self._time) > self._heard_before + _UNDERRUN)):
            self._jump(0.0 if is_first else self._heard_before)
        self._hearing_time = self._time
        self._feed.hearing.push(samples)

        # Skipping to a microphone's newest audio must not skip a whole seal, so a long piece is played through.
        is_long = self._feed.hearing.duration - self._heard_before > STAGE_SHORTEST_HOLD
        if self._feed.is_microphone:
            self._playhead.restart(self._heard_before if is_long else self._feed.hearing.duration, self._time)
        return Status.OK

    def finish(self) -> None:
        """Says that no more will come of the line from `begin` or `listen`. It ends once what it has is played."""
        checks.require_ok(self.try_finish(), "speech.finish")

    def try_finish(self) -> Status:
        if self._is_taped:
            return recorder.speech_finish(self)
        if self._feed.is_open:
            self._last_command_time = self._time
        self._feed.close()
        return Status.OK

    def stop(self) -> None:
        """Ends the line now, and those in the queue. The mouth is at rest within 0.2 s."""
        checks.require_ok(self.try_stop(), "speech.stop")

    def try_stop(self) -> Status:
        if self._is_taped:
            return recorder.speech_stop(self)
        if self.is_speaking:
            self._end_lines(_STOP_SECONDS)
        return Status.OK

    def pause(self) -> None:
        """Holds the line where it is, with the mouth at rest, until `resume`."""
        checks.require_ok(self.try_pause(), "speech.pause")

    def try_pause(self) -> Status:
        if self._is_taped:
            return recorder.speech_pause(self)
        if self.is_speaking and not self.is_paused:
            self._hold_mouth(self._time, _STOP_SECONDS)
            self._paused_at = self._playhead.at(self._time)
            self.is_paused = True
        return Status.OK

    def resume(self) -> None:
        """Goes on from where `pause` held the line."""
        checks.require_ok(self.try_resume(), "speech.resume")

    def try_resume(self) -> Status:
        if self._is_taped:
            return recorder.speech_resume(self)
        if self.is_paused:
            self._jump(self._paused_at)
            self.is_paused = False
        return Status.OK

    def seek(self, seconds: float) -> None:
        """Moves to a place in the line. Past its end, the line ends."""
        checks.require_ok(self.try_seek(checks.number(seconds)), "speech.seek")

    def try_seek(self, seconds: float) -> Status:
        if self._is_taped:
            return recorder.speech_seek(self, seconds)
        if not (seconds >= 0.0 and seconds <= 14400.0):
            return Status.OUT_OF_RANGE
        if self.is_speaking:
            self._jump(seconds)
            self._sought_line = self._current()
            self._sought = seconds
        return Status.OK

    def sync(self, seconds: float) -> None:
        """Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands
        still, and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
        """
        checks.require_ok(self.try_sync(checks.number(seconds)), "speech.sync")

    def try_sync(self, seconds: float) -> Status:
        if self._is_taped:
            return recorder.speech_sync(self, seconds)
        if not (seconds >= 0.0 and seconds <= 14400.0):
            return Status.OUT_OF_RANGE
        if not self.is_speaking or self.is_paused:
            return Status.OK
        before = self._heard_at(self._time)
        self._playhead.report(seconds, self._time)
        if abs(self._heard_at(self._time) - before) > _UNNOTICED_JUMP:
            self._shape_at(before, self._time)
            self._hold(self._mouth, self._time, _CHANGE_SECONDS)
        self._last_command_time = self._time
        return Status.OK

    def map_phone(self, phone: str, viseme: Viseme | str, language: str = "", strength: float = 1.0,
            glide: Viseme | str = Viseme.SIL) -> None:
        """Gives a phone a look of its own in later lines of one language, or of all if `language` is empty. A
        `glide` other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
        """
        checks.require_ok(self.try_map_phone(checks.string(phone), checks.member(viseme, Viseme),
            checks.string(language), checks.number(strength), checks.member(glide, Viseme)), "speech.map_phone")

    def try_map_phone(self, phone: str, viseme: Viseme, language: str = "", strength: float = 1.0,
            glide: Viseme = Viseme.SIL) -> Status:
        if self._is_taped:
            return recorder.speech_map_phone(self, phone, viseme, language, strength, glide)
        if viseme < 0 or viseme >= 15:
            return Status.OUT_OF_RANGE
        if not (strength >= 0.0 and strength <= 1.0):
            return Status.OUT_OF_RANGE
        if glide < 0 or glide >= 15:
            return Status.OUT_OF_RANGE
        return (Status.OK if self._map.put(MapEntry(language, phone, Sound(viseme, strength), glide))
            else Status.WRONG_LENGTH)

    def reset_map(self) -> None:
        """Forgets every `map_phone`."""
        checks.require_ok(self.try_reset_map(), "speech.reset_map")

    def try_reset_map(self) -> Status:
        if self._is_taped:
            return recorder.speech_reset_map(self)
        self._map.clear()
        return Status.OK

    @property
    def position(self) -> float:
        """Seconds into the current line, or 0 when there is none."""
        return 0.0 if not self.is_speaking else self._paused_at if self.is_paused else self._playhead.at(self._time)

    def _current(self) -> int:
        """The number of the line that is playing."""
        return self._lines - self._waiting.length

    def _heard_at(self, now: float) -> float:
        """The place in the line that is heard at `now`."""
        return self._playhead.at(now) - (max(self._latency, 0.0) if self._feed.is_microphone else self._latency)

    def _duration(self) -> float:
        return self._feed.hearing.duration if self._feed.is_audio else self._track.duration

    def _play(self, piece: Piece) -> None:
        self._begin_line()
        self._track.lay(piece.cues, 0, len(piece.cues))
        self._announce(piece, self._lines)

    def _announce(self, piece: Piece, line: int) -> None:
        if line == self._lines:
            self._outline.add(piece)
        self.alphabet = piece.alphabet
        self.source = piece.source
        self.unknown_phones = piece.unknown.copy()
        if len(self.unknown_phones) > 0:
            self._events.add(_UNKNOWN_PHONE, self._time, line)
        if self.source == SpeechSource.GUESS:
            self._events.add(_GUESS, self._time, line)
        if piece.is_overrun:
            self._events.add(_OVERRUN, self._time, line)
        if piece.was_unordered:
            self._events.add(_UNORDERED, self._time, line)

    def _begin_line(self) -> None:
        self._end_lines(_CHANGE_SECONDS)
        self._playhead.restart(0.0, self._time)
        self._lines += 1
        self._outline.clear()
        self.is_speaking = True
        self._events.add(_START, self._time, self._lines)

    def _end_lines(self, seconds: float) -> None:
        self._hold_mouth(self._time, seconds)
        self._track.clear()
        self._feed.drop()
        self._tell_voice(False, self._time)
        if self.is_speaking:
            for line in range(self._current(), self._lines + 1):
                self._events.add(_END, self._time, line)
        self._waiting.clear()
        self.is_speaking = False
        self.is_paused = False
        self._last_command_time = self._time

    def _jump(self, seconds: float) -> None:
        self._hold_mouth(self._time,
            self._fade_seconds if self.is_paused and self._time < self._held_time + self._fade_seconds
            else _CHANGE_SECONDS)
        self._playhead.restart(seconds, self._time)
        self._paused_at = seconds
        self._told = self._heard_at(self._time)
        self._last_command_time = self._time

    def _hold_mouth(self, now: float, seconds: float) -> None:
        """Keeps the mouth as it looks at `now`, to fade from."""
        self._shape(now)
        self._hold(self._mouth, now, seconds)

    def _hold(self, shown: Mouth, now: float, seconds: float) -> None:
        self._held.copy_from(shown)
        self._held_time = now
        self._fade_seconds = seconds

    def _shape(self, now: float) -> None:
        self._shape_at(self._heard_at(now), now)

    def _shape_at(self, at: float, now: float) -> None:
        if self.is_paused:
            self._mouth.clear()
        elif self._feed.is_audio:
            self._feed.sample(at, self._mouth)
        else:
            self._track.sample(at, self._mouth)
        elapsed = now - self._held_time
        if elapsed < self._fade_seconds:
            self._mouth.fade_from(self._held, scalar.smoothstep(elapsed, 0.0, self._fade_seconds),
                scalar.ramp(elapsed, 0.0, MOUTH_SEAL_ATTACK))

    def _tell_voice(self, voiced: bool, now: float) -> None:
        if voiced != self.is_voiced:
            self._events.add(_VOICE_START if voiced else _VOICE_END, now, self._current())
        self.is_voiced = voiced

    def _tick(self, stage: Stage) -> None:
        now = stage.tick_start
        reached = self._heard_at(now)
        if self.is_speaking and self._feed.is_audio:
            known = min(reached, self._duration())
            self._tell_voice(not self.is_paused and self._feed.is_voiced(reached), now)
            if (not self.is_paused and known > self._told and known - self._told < 0.25
                    and self._feed.hearing.has_stress(self._told, known)):
                self._events.add(_STRESS, now, self._current())
            self._told = known
        if self.is_speaking and not self.is_paused and not self._feed.is_open and reached >= self._duration():
            self._run_out(now, max(now - (reached - self._duration()), max(self._last_command_time, now - STAGE_TICK)))
        stage.is_speaking = self.is_speaking and not self.is_paused and self._enabled

    def _run_out(self, now: float, passed: float) -> None:
        """The line reached its end at `passed`, just before the tick. The next takes over from that very moment."""
        self._tell_voice(False, passed)
        self._events.add(_END, passed, self._current())
        if self._waiting.length == 0:
            self.is_speaking = False
            self._playhead.restart(self._playhead.at(now), now)
            return
        self._hold_mouth(now, _CHANGE_SECONDS)
        self._track.clear()
        self._feed.drop()
        self._waiting.move_first_to(self._track)
        self._playhead.restart(0.0, passed)
        self._last_command_time = passed
        self._events.add(_START, passed, self._current())

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        is_sounding = not self.is_paused and self._heard_at(self._time) < self._duration() + 2.0 * TRACK_ONSET
        if self._lines > 0 and (is_sounding or self._time < self._held_time + self._fade_seconds):
            self._shape(self._time)
            self._mouth.resolve(self._articulation)
            lips.write(self._mouth, self._articulation, mixer)
