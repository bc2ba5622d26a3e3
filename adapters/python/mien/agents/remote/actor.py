"""A named character with a voice, whose every command can be passed on to viewers."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...avatars import Avatar
from ...character import Character
from ...commands import Command, parse_command
from ...errors import MienError
from ...files import FilePath
from ...generated.checks import CommandError
from ...markup import read_script
from ...profiles import Profile
from ...say import viewer
from ...utterance import Utterance
from ...voiced import SILENCING
from .voicing import Voicing, check_length

MOST_CLIP_BYTES = 32 * 2**20

Follower = Callable[[Sequence[Command], Utterance | None], None]


class Event(NamedTuple):
    who: str
    """The character's name, or "" for an error in a rule."""
    name: str
    time: float
    """Seconds since the scene began."""
    value: int = 0
    text: str = ""
    """The word, the mark's name, who approached, or what went wrong."""


class Actor:
    """Made by `Scene.add`. Read its `character` freely, but change it only with `do` and `say`, which viewers see."""

    def __init__(
        self, name: str, born: float, seed: int, avatar: Avatar, voice: FilePath | None, profile: Profile | None
    ) -> None:
        self.name, self.avatar, self.voice = name, avatar, voice
        self.character = Character(seed, avatar, profile)
        self.pose = self.character.pose()
        """As of the scene's latest step."""
        self.line: Utterance | None = None
        """The sentence that its voice is speaking, with its `audio`."""
        self._born = born
        self._voicing = Voicing()
        self._events: list[Event] = []
        self._followers: list[Follower] = []
        self._places: dict[str, list[float]] = {}
        self._clips: dict[str, Command] = {}
        """By their text. A snapshot can be restored only by a character that has them."""
        self._words: deque[list[str]] = deque([[]])
        """Of the line that is playing, and of those in the core's queue."""
        self._latest_word = -1
        eye = viewer(avatar)
        self.do("act.place", name="viewer", point=eye)
        self.do("behaviour.address", point=eye)

    @property
    def is_busy(self) -> bool:
        """Whether it is speaking, has more to say, or is walking."""
        return bool(self._voicing) or self.character.speech.is_speaking or self.character.walk.is_walking

    def say(self, text: str, voice: FilePath | None = None, *, interrupt: bool = False) -> int:
        """Speaks markup after what it is saying, or in its place. Returns the value of the "say.end" that follows."""
        prepared = self._prepare(text)
        if interrupt:
            self.do("speech.stop")
        return self._voicing.add(prepared, voice or self.voice)

    def do(self, command: str | Command, /, **arguments: object) -> None:
        """Runs a command as a scenario would: `anna.do("walk.to", point=(0, 0, 1))`."""
        checked = command if isinstance(command, Command) else parse_command(command, arguments)
        texts = {key: values for key, _, values in checked.arguments}
        if checked.name == "act.say":  # Prepared first, so that the words are those that its events count.
            self.do("act.prepare", text=texts["text"][0])
            others = (argument for argument in checked.arguments if argument[0] != "text")
            checked = Command(checked.name, (("text", [], [self.character.act.prepared]), *others))
        if checked.name == "clips.add" and sum(map(len, {*self._clips, *texts["clip"]})) > MOST_CLIP_BYTES:
            raise MienError(f"clips.add: a character's clips may take {MOST_CLIP_BYTES >> 20} MB in all")
        self._run(checked)
        if checked.name in SILENCING:
            self._events += [self._event("say.end", number, "interrupted") for number in self._voicing.drop()]
        self._tell([checked], None)

    def _prepare(self, text: str) -> str:
        try:
            self.do("act.prepare", text=text)
        except (MienError, CommandError) as error:
            raise MienError(str(error).removeprefix("act.prepare: ")) from None
        check_length(self.character.act.prepared)
        return self.character.act.prepared

    def _step(self, time: float, wait: bool) -> list[Event]:
        self.character.skip_to(max(time - self._born, self.character.time))
        self._collect()
        if not self.character.speech.is_speaking:
            self._speak_on(wait)
        events, self._events = self._events, []
        return events

    def _speak_on(self, wait: bool) -> None:
        for number, made in self._voicing.take(wait):
            if isinstance(made, str):
                self._events += [self._event("say.failure", number, made)] if made else []
                self._events.append(self._event("say.end", number, "failed" if made else ""))
                continue
            commands = [parse_command("speech.say", made.arguments())]
            self._run(commands[0])
            try:
                performance = parse_command("act.perform", made.performance())
                self._run(performance)
                commands.append(performance)
            except (MienError, CommandError) as error:  # What its tags name may have gone since it was prepared.
                self._events.append(self._event("say.failure", number, str(error)))
            self.line = made
            self._tell(commands, made)
            return

    def _run(self, command: Command) -> None:
        was_speaking = self.character.speech.is_speaking
        self.character.do(command)
        given = {key: texts[0] if texts else numbers for key, numbers, texts in command.arguments}
        if command.name == "speech.queue" and was_speaking:
            self._words.append([])
        elif command.name in (*SILENCING, "speech.queue"):
            self._collect()
            self._words = deque([[]])
        if command.name in ("act.say", "act.perform"):
            script = read_script(str(given["text"]), lenient=True)
            self._words[-1] = [word.written or word.spoken for word in script.words]
        elif command.name == "act.place":
            self._places[str(given["name"])] = list(map(float, given["point"]))
        elif command.name == "clips.add":
            self._clips[str(given["clip"])] = command

    def _collect(self) -> None:
        self.pose = self.character.pose()
        for name, time, value in self.pose.events:
            if name == "speech.end":
                self.line, self._latest_word = None, -1
                self._words.popleft()
                self._words = self._words or deque([[]])
            self._events.append(Event(self.name, name, self._born + time, value, self._text_of(name, value)))

    def _text_of(self, name: str, value: int) -> str:
        if name == "act.word":
            # The core may give a queued line's first word just before the end of the line that it follows.
            words = self._words[value <= self._latest_word and len(self._words) > 1]
            self._latest_word = value
            return words[value] if value < len(words) else ""
        if name == "act.mark":
            return self.character.act.mark_name(value)
        if name == "emotion.change":
            return self.character.emotion.emotions()[value]
        return self.character.bml.problem if name == "bml.warning" else ""

    def _event(self, name: str, value: int, text: str) -> Event:
        return Event(self.name, name, self._born + self.character.time, value, text)

    def _tell(self, commands: Sequence[Command], line: Utterance | None) -> None:
        for follower in self._followers:
            follower(commands, line)
