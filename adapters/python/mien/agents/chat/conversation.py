"""Turns what a user says into sentences for a character, each as soon as the brain has finished it."""

from __future__ import annotations

import queue
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from ...character import Character
from ...errors import MienError, printable
from ...files import FilePath
from ...generated.checks import CommandError
from ...profiles import Profile, as_profile
from ...utterance import Utterance
from .brain import Brain, Exchange, Turn, checked_language
from .eva import EvaBrain
from .mind import Mind
from .sentences import Cutter

MOST_CHARACTERS = 2000
"""Of what a user says."""
LONGEST_REPLY = 20_000
MOST_EXCHANGES = 20

_VOICES = {"en": None, "es": "espeak:es"}
_PATIENCE = 0.15
"""Seconds without a piece, after which a full stop is taken to end its sentence."""


class Sentence(NamedTuple):
    text: str
    """As it is written, without tags."""
    line: Utterance | None
    """With its `audio`, unless the conversation has no voice."""
    commands: list[dict[str, Any]]
    """A scenario's, each without its "at": what the character has come to feel, and then the line."""

    def play(self, character: Character) -> None:
        """Starts it now. The audio is yours to play."""
        for command in self.commands:
            arguments = dict(command)
            character.do(arguments.pop("do"), **arguments)


class Reply(Iterator[Sentence]):
    """Its sentences, each as soon as it is made. The brain starts when the first is asked for."""

    def __init__(self, sentences: Iterator[Sentence], cancelled: threading.Event) -> None:
        self._sentences, self._cancelled = sentences, cancelled

    def __next__(self) -> Sentence:
        return next(self._sentences)

    def cancel(self) -> None:
        """Stops the brain, and ends the sentences. Any thread may call it."""
        self._cancelled.set()


@dataclass
class _Record:
    user: str
    cancelled: threading.Event = field(default_factory=threading.Event)
    sentences: list[str] = field(default_factory=list)
    """The markup of each that was given out. Where a voice cut one in several, the first has it all."""


class Conversation:
    """With no brain, it has Mien's own. With no voice, the language's default; with `voice=False`, none.

    `clock` gives the seconds by which emotions fade.
    """

    def __init__(
        self,
        brain: Brain | None = None,
        language: str = "en",
        *,
        voice: FilePath | bool | None = None,
        profile: Profile | FilePath | None = None,
        seed: int = 0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.language, self.voice = checked_language(language), voice
        self.user_expression = "neutral"
        """Set it to what a camera sees, for the brain."""
        self._brain = EvaBrain() if brain is None else brain
        self._seed, self._clock, self._random = seed, clock, Random(seed)
        self._mind = Mind(as_profile({} if profile is None else profile), seed, clock)
        self._memory: dict[str, str] = {}
        self._records: list[_Record] = []

    @property
    def profile(self) -> Profile:
        """For the character that shows it: the one given, with emotions that last longer. A new one starts calm."""
        return self._mind.profile

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self._mind = Mind(profile, self._seed, self._clock)

    @property
    def emotion(self) -> str:
        return self._mind.emotion()

    @property
    def history(self) -> list[Exchange]:
        """The latest exchanges that got a reply."""
        answered = [record for record in self._records if record.sentences]
        return [Exchange(record.user, " ".join(filter(None, record.sentences))) for record in answered]

    def reply(self, text: str) -> Reply:
        """It interrupts any earlier one."""
        if not isinstance(text, str) or not text.strip():
            raise MienError("type something to say")
        if len(text) > MOST_CHARACTERS:
            raise MienError(f"the message has {len(text)} characters, and the limit is {MOST_CHARACTERS}")
        self.interrupt()
        record = _Record(text.encode(errors="replace").decode().strip())
        self._records = [*self._records[-MOST_EXCHANGES:], record]
        return Reply(self._answer(record), record.cancelled)

    def interrupt(self, heard: int | None = None) -> None:
        """Ends the latest reply. If the user `heard` only its first few sentences, the history forgets the rest."""
        for record in self._records[-1:]:
            record.cancelled.set()
            if heard is not None:
                del record.sentences[heard:]

    def _answer(self, record: _Record) -> Iterator[Sentence]:
        felt: list[dict[str, Any]] = []

        def feel(pleasure: float, arousal: float, dominance: float) -> str:
            name = self._mind.feel(pleasure, arousal, dominance)
            felt.append({"do": "emotion.impulse", "pleasure": pleasure, "arousal": arousal, "dominance": dominance})
            return name

        state = self.language, self.emotion, self.user_expression, self.history, self._memory, self._random
        try:
            for markup in _sentences(self._brain, Turn(record.user, *state, feel, record.cancelled)):
                for index, (text, line, commands) in enumerate(self._performed(markup)):
                    if record.cancelled.is_set():
                        return
                    record.sentences.append("" if index else markup.strip())
                    yield Sentence(text, line, [felt.pop(0) for _ in range(len(felt))] + commands)
        finally:
            record.cancelled.set()

    def _performed(self, markup: str) -> Iterator[Sentence]:
        script = self._mind.prepare(markup)
        text = " ".join(word.written for word in script.words if word.written)
        if self.voice is not False and any(map(str.isalnum, text)):
            voice = _VOICES[self.language] if isinstance(self.voice, bool) or not self.voice else self.voice
            for line in self._mind.voice(script.write(), voice):
                yield Sentence(line.text, line, line.commands())
        elif text or script.marks:
            yield Sentence(text, None, [{"do": "act.say", "text": script.write(), "language": self.language}])


def _sentences(brain: Brain, turn: Turn) -> Iterator[str]:
    """The brain has its own thread, so that it goes on while a voice works, and cannot hold up an interruption."""
    pieces: queue.SimpleQueue[str | MienError | None] = queue.SimpleQueue()
    threading.Thread(target=_think, args=(brain, turn, pieces.put), name="mien-brain", daemon=True).start()
    cutter = Cutter()
    while not turn.cancelled.is_set():
        try:
            piece = pieces.get(timeout=_PATIENCE)
        except queue.Empty:
            yield from cutter.sentences(is_waiting=True)
            continue
        if piece is None:
            yield from cutter.sentences()
            yield cutter.rest()
            return
        if isinstance(piece, MienError):
            yield from cutter.sentences(is_waiting=True)
            raise piece
        cutter.add(piece)
        if pieces.empty():
            yield from cutter.sentences()


def _think(brain: Brain, turn: Turn, give: Callable[[str | MienError | None], None]) -> None:
    size = 0
    try:
        for piece in brain.reply(turn):
            if turn.cancelled.is_set():
                break
            if not isinstance(piece, str):
                raise MienError(f"a brain's reply is made of strings, not of {type(piece).__name__}")
            if (size := size + len(piece)) > LONGEST_REPLY:
                raise MienError(f"the reply passed the limit of {LONGEST_REPLY} characters")
            give(piece.encode(errors="replace").decode())
    except (MienError, CommandError) as error:
        give(MienError(str(error)))
    except Exception as error:  # A user's own code.
        failure = MienError(f"the brain failed: {printable(f'{type(error).__name__}: {error}'[:300])}")
        failure.__cause__ = error
        give(failure)
    finally:
        give(None)
