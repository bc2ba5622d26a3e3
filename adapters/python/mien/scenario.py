"""A scenario: a seed, settings, and commands at given times."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from .character import Character, bake_rows, skip_far
from .commands import Command, parse_command, parse_setting
from .errors import MienError, quoted, warn
from .files import FilePath, read_json
from .opening import read_opening
from .pose import Event, Pose
from .profiles import Profile, as_profile
from .recording import LONGEST_SECONDS, Recording, blank_table, frame_array, in_time, limited_frame_count
from .validation import as_object, check_version, number_within, place
from .voiced import Entry, heard, plain_line, take_voice, with_voices

if TYPE_CHECKING:
    from .avatars import Avatar

VERSION = 2

_KEYS = ("version", "seed", "duration", "profile", "settings", "commands")
_SINCE_VERSION_2 = ("snapshot", "clips")


class Scenario:
    """Checked whole when it is made, from the same data as a scenario file. `name` goes in front of errors.

    The paths of its clips and its profile start from `folder`.
    """

    def __init__(self, data: object, name: str = "scenario", folder: FilePath = "") -> None:
        self.name = name
        with place(name):
            check_version(as_object(data), VERSION)
            fields = as_object(data, _KEYS + _SINCE_VERSION_2)
            if fields.get("version") != 2 and (new := [key for key in _SINCE_VERSION_2 if key in fields]):
                raise MienError(f'the key "{new[0]}" needs "version": 2')
            if "duration" not in fields:
                raise MienError('the key "duration" is missing')
            with place('"duration"'):
                self.duration = number_within(fields["duration"], 0.0, LONGEST_SECONDS, "s")
            with place('"seed"'):
                self.seed = int(number_within(fields.get("seed", 0), -(2**31), 2**31 - 1, whole=True))
            self.opening = read_opening(fields, folder)
            """The snapshot that it starts from, with its clips; or None."""
            self.start = self.character().time if self.opening else 0.0
            """The character's time when it starts. Commands are timed by that clock, and frames from here."""
            with place('"profile"'):
                self.profile = as_profile(fields["profile"], folder) if "profile" in fields else None
                settings = self.profile.commands if self.profile else []
            with place('"settings"'):
                settings += [parse_setting(key, value) for key, value in as_object(fields.get("settings", {})).items()]
            timed = list(_timed_commands(fields.get("commands", []), folder, self.start))
            ordered = [Entry(self.start, setting) for setting in settings] + sorted(timed, key=lambda entry: entry.at)
            ordered = list(with_voices(ordered, self.character))
        self.commands = [(entry.at, entry.command) for entry in ordered]
        """Each time and command, in playing order. Ties keep the order of the file."""
        self.lines = [(at - self.start, line) for at, line in heard(ordered)]
        """The time and the utterance of each line that was given as text, with as much of its sound as is heard."""
        if late := [count for count, (at, *_) in enumerate(timed, 1) if at - self.start > self.duration]:
            warn(f"{name}: command {late[0]} comes after the duration of {self.duration:g} s, so it never plays")

    def character(self, avatar: Avatar | FilePath | None = None) -> Character:
        """A new one as the scenario finds it. A snapshot's build takes the place of the avatar's."""
        character = Character(self.seed, avatar)
        if self.opening:
            for command in self.opening.clips:
                character.do(command)
            with place('"snapshot"'):
                character.restore(self.opening.snapshot)
        return character

    def timeline(self, times: Iterable[float]) -> Iterator[tuple[float, Command | None]]:
        """The commands, and a None at each of the frame times. A command comes before a frame at its own time."""
        played = 0
        for time in (self.start + since for since in times):
            while played < len(self.commands) and self.commands[played][0] <= time:
                yield self.commands[played]
                played += 1
            yield time, None

    def poses(self, times: Iterable[float], avatar: Avatar | FilePath | None = None) -> Iterator[Pose]:
        """Plays it on a new character, yielding a pose at each time."""
        return (character.pose() for character in self.play(times, avatar))

    def play(self, times: Iterable[float], avatar: Avatar | FilePath | None = None) -> Iterator[Character]:
        """Plays it on a new character, yielding that character at each time."""
        character = self.character(avatar)
        for time, command in self.timeline(times):
            skip_far(character, time)
            if command is None:
                yield character
            else:
                self._give(character, time, command)

    def rehearse(self, avatar: Avatar | FilePath | None = None) -> None:
        """Gives every command at once, to raise what only a character can know, such as an unknown expression."""
        character = self.character(avatar)
        for time, command in self.commands:
            self._give(character, time, command)

    def bake(self, fps: float = 60.0, avatar: Avatar | FilePath | None = None) -> Recording:
        """Every frame from 0 through the duration, as NumPy arrays. An avatar lends the body its proportions."""
        with place(self.name):
            count = limited_frame_count(self.duration, fps)
        return next(baked_chunks(self, count, fps, avatar, count))

    def _give(self, character: Character, time: float, command: Command) -> None:
        with place(f"{self.name}: at {time:g} s"):
            character.do(command)


def baked_chunks(
    scenario: Scenario, count: int, fps: float, avatar: Avatar | FilePath | None, size: int
) -> Iterator[Recording]:
    """Its first `count` frames, `size` at a time. Those between two commands are baked in one call."""
    character, waiting = scenario.character(avatar), deque(scenario.commands)
    for first in range(0, count, size):
        times = scenario.start + frame_array(first, min(first + size, count), fps)
        table, done = blank_table(len(times)), 0
        events: list[Event] = []
        while waiting and waiting[0][0] <= times[-1]:
            time, command = waiting.popleft()
            due = int(times.searchsorted(time))  # A command comes before a frame at its own time.
            events += bake_rows(character, times[done:due], table[done:due])
            done = due
            character.skip_to(time)
            scenario._give(character, time, command)
        events += bake_rows(character, times[done:], table[done:])
        yield Recording(table, fps, in_time(events))


def _timed_commands(entries: object, folder: FilePath, start: float) -> Iterator[Entry]:
    if not isinstance(entries, (list, tuple)):
        raise MienError(f'"commands": expected a list, not {quoted(entries)}')
    for count, entry in enumerate(entries, 1):
        with place(f"command {count}"):
            arguments = dict(as_object(entry))
            if "do" not in arguments:
                raise MienError(f'the key "do" is missing; it has {quoted(list(arguments))}')
            name, at = arguments.pop("do"), arguments.pop("at", start)
            is_say = name == "speech.say"
            spoken = plain_line(arguments) if is_say and "text" in arguments else None
            voice = take_voice(arguments) if name == "act.say" and "voice" in arguments else None
            also = ("at", "text") if is_say else ("at", "voice") if name == "act.say" else ("at",)
            command = parse_command(name, spoken.arguments() if spoken else arguments, also, folder)
            with place(f'{name}: "at"'):
                yield Entry(number_within(at, start, start + LONGEST_SECONDS, "s"), command, spoken, voice)


def load_scenario(path: FilePath, profile: Profile | FilePath | None = None) -> Scenario:
    """A profile takes the place of the file's own."""
    data = read_json(path)
    if profile is not None and isinstance(data, dict):
        data["profile"] = as_profile(profile)
    return Scenario(data, str(path), Path(path).parent)
