"""The core's Character, with poses, events and errors as Python would have them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .backend import Lock, link_of, new_core
from .commands import Command, parse_command
from .errors import MienError, printable, quoted, unknown, warn
from .files import FilePath
from .generated import checks, names
from .generated.control.controller import Controller
from .generated.control.layer import Layer
from .generated.control.stage import LONGEST_STEP
from .generated.control.status import Status
from .generated.controllers import Controllers
from .generated.event_kind import EventKind
from .markup import read_script
from .pose import Event, Pose
from .profiles import Profile, as_profile
from .recording import Recording, blank_table, frame_array, in_time, limited_frame_count
from .utterance import UNORDERED, Utterance

if TYPE_CHECKING:
    from .avatars import Avatar, AvatarPose
    from .avatars.posing import Poser
    from .generated.motion_event import MotionEvent
    from .generated.pose.pose import Pose as CorePose
    from .recording import Floats

# Which names exist may depend on the avatar and on earlier commands, so no metadata lists them.
_NAMED = {
    "face.express": ("face", "expression", "expressions"),
    "emotion.feel": ("emotion", "emotion", "emotions"),
    "clips.play": ("clips", "clip", "names"),
}


class Character(Controllers):
    """A virtual human. Give its controllers commands, and advance it to get poses.

    The same seed and the same commands at the same times give the same poses, at any frame rate.
    With an avatar, or the path of one, it takes that avatar's proportions, eye range and expressions.
    With a profile, or the name or path of one, it takes that personality.
    """

    __slots__ = ("_events", "_lock", "_poser")

    def __init__(
        self, seed: int = 0, avatar: Avatar | FilePath | None = None, profile: Profile | FilePath | None = None
    ) -> None:
        self._lock = Lock()
        super().__init__(new_core(checks.integer(seed), self._lock))
        self._events: list[Event] = []
        self._poser: Poser | None = None
        if avatar is not None:
            self._fit(avatar)
        if profile is not None:
            as_profile(profile).apply(self)

    def _fit(self, avatar: Avatar | FilePath) -> None:
        from .avatars import Avatar
        from .avatars.posing import Poser

        if isinstance(avatar, (str, os.PathLike)):
            avatar = Avatar.load(avatar)
        elif not isinstance(avatar, Avatar):
            raise MienError(f"expected an Avatar or the path of one, not a {type(avatar).__name__}")
        self._core.fit(avatar.rig)
        self._poser = Poser(avatar)

    @property
    def time(self) -> float:
        """Seconds since it was made. Commands take effect at this time."""
        return self._core.time

    def advance(self, seconds: float) -> Pose:
        """Moves on by some seconds. Sums of steps round, so use `advance_to` where the bits must match."""
        with self._lock:
            self._collect_events()
            checks.require_ok(self._core.try_advance(checks.number(seconds)), "advance")
            return self.pose()

    def advance_to(self, seconds: float) -> Pose:
        """Moves on to a time, up to an hour ahead."""
        with self._lock:
            self.skip_to(seconds)
            return self.pose()

    def skip_to(self, seconds: float) -> None:
        """As `advance_to`, without the work of a pose. Give the host's samples next, then call `pose`."""
        with self._lock:
            self._collect_events()
            checks.require_ok(self._core.try_advance_to(checks.number(seconds)), "advance_to")

    def pose(self) -> Pose:
        """The pose now, with every command so far."""
        with self._lock:
            self._collect_events()
            link = link_of(self._core)
            return Pose(link.frame() if link else self._core.pose(), self._take_events())

    def avatar_pose(self) -> AvatarPose:
        """The pose now, as transforms for the avatar's own nodes and weights for its own shapes."""
        if self._poser is None:
            raise MienError("this character has no avatar: make it with Character(seed, avatar=...)")
        with self._lock:
            rig, out = self._poser.rig, self._poser.out
            if link := link_of(self._core):
                link.retarget(rig, out)
            else:
                rig.apply(self._core.pose(), out)
            return self._poser.pose()

    def add(self, name: str, layer: Layer | str, controller: Controller) -> None:
        """Takes in a controller of your own, and switches it on. It acts last in its layer. Snapshots leave it out.

        A character on the native back end moves to the pure one, where Python code can take part in a tick.
        """
        with self._lock:
            self._core.add(name, layer, controller)

    def do(self, command: str | Command, /, **arguments: object) -> None:
        """Runs a command as a scenario would: `anna.do("gaze.look_at", point=(0, 1.6, 2))`."""
        checked = command if isinstance(command, Command) else parse_command(command, arguments)
        with self._lock:
            self._run(checked)

    def _run(self, checked: Command) -> None:
        if link := link_of(self._core):
            status = link.run(checked.name, checked.record())
        else:
            from .generated import dispatcher

            status = dispatcher.run(self._core, checked.name, checked.record())
        if status == Status.UNKNOWN_NAME and checked.name in _NAMED:
            (name,) = next(texts for key, _, texts in checked.arguments if key == "name")
            controller, what, listing = _NAMED[checked.name]
            valid = getattr(getattr(self, controller), listing)()
            raise checks.CommandError(f'{checked.name}: "name": {unknown(what, name, valid)}', status)
        checks.require_ok(status, checked.name, self.act.problem if checked.name.startswith("act.") else "")
        if checked.name == "bml.realize" and self.bml.problem:  # A scenario has no planner to read the feedback.
            warn(f"BML: {printable(self.bml.problem)}")
        self._collect_events()

    def voice(self, text: str, voice: FilePath | None = None, *, server: str | None = None) -> Iterator[Utterance]:
        """Gives markup to a voice, with its pronunciations, emotion and confidence of this moment, and starts nothing.

        It yields each sentence when it is made, timed from 0. `play` starts one. The voices are those of
        `mien.synthesize`.
        """
        from .voices import readable_pieces, synthesize_prepared

        return synthesize_prepared([self._prepared(piece) for piece in readable_pieces(text)], voice, server=server)

    def speak(self, text: str, voice: FilePath | None = None, *, server: str | None = None) -> Utterance:
        """Starts to perform plain text or markup, and returns the line, whose `audio` is yours to play."""
        from .voices import synthesize_prepared

        (line,) = synthesize_prepared([self._prepared(text)], voice, server=server, whole=True)
        self.play(line)
        return line

    def play(self, line: Utterance, *, queue: bool = False) -> None:
        """Starts a line with its markup, if it has any; or with `queue`, starts it when those before it have ended."""
        (self.speech.queue if queue else self.speech.say)(line)
        if line.markup:
            self.do("act.perform", **line.performance())

    def bake(self, duration: float, fps: float = 60.0) -> Recording:
        """Advances by `duration` and returns every frame, the present one included, as NumPy arrays."""
        times = frame_array(0, limited_frame_count(duration, fps), fps)
        table = blank_table(len(times))
        with self._lock:
            return Recording(table, fps, in_time(bake_rows(self, self.time + times, table)))

    def snapshot(self) -> str:
        """Its whole state as text, which `restore` continues from in any language."""
        with self._lock:
            return self._core.snapshot()

    def restore(self, snapshot: str) -> None:
        """Becomes the character in a snapshot, time and seed included."""
        with self._lock:
            status = self._core.try_restore(checks.string(snapshot))
            key = self._core.refused_key
            checks.require_ok(status, f"restore: {quoted(key)}" if key else "restore")
            self._events = []

    @property
    def is_recording(self) -> bool:
        """True from `start_recording` until `stop_recording`, or until the recording is full."""
        return self._core.is_recording

    def start_recording(self) -> None:
        """Notes its state now, and from here on each command and change of a setting. `restore` starts afresh."""
        self._core.start_recording()

    def stop_recording(self) -> str:
        """Ends the recording, and returns it as the text of a scenario. With none, it is empty."""
        return self._core.stop_recording()

    def _prepared(self, text: str) -> str:
        try:
            self.prepare(text)
        except checks.CommandError as error:
            raise MienError(f"the text: {str(error).removeprefix('prepare: ')}") from None
        if "<" in text:
            given = read_script(text, lenient=True)
            if given.ignored:
                warn(f"this SSML is not supported, and was passed over: {', '.join(map(quoted, given.ignored))}")
        return self.act.prepared

    def _collect_events(self) -> None:
        while (event := self._core.next_event()).kind:
            self._note(event)

    def _take_events(self) -> tuple[Event, ...]:
        events, self._events = tuple(self._events), []
        return events

    def _note(self, event: MotionEvent) -> None:
        self._events.append(Event(names.EVENT_KIND[event.kind], event.time, event.value))
        if event.kind == EventKind.SPEECH_UNKNOWN_PHONE and (missing := self.speech.unknown_phones):
            listed = ", ".join(map(quoted, missing[:12])) + ", ..." * (len(missing) > 12)
            alphabet = self.speech.alphabet.name.lower()
            warn(f"unknown {alphabet} phones show as a slack mouth: {listed}. A phone map can define them")
        elif event.kind == EventKind.SPEECH_GUESS:
            warn("some of this line is in a script or a language with no spelling rules, so its mouth is a guess")
        elif event.kind == EventKind.SPEECH_OVERRUN:
            warn("the phones of this line outlast its sound, and were cut")
        elif event.kind == EventKind.SPEECH_UNORDERED:
            warn(UNORDERED)


def bake_rows(character: Character, times: Floats, rows: Floats) -> tuple[Event, ...]:
    """Advances to each time and fills its row of a recording. Returns the events that those poses would have had."""
    with character._lock:
        character._collect_events()
        if link := link_of(character._core):
            status, events = link.bake(times, rows)
            for event in events:
                character._note(event)
            checks.require_ok(status, "advance_to")
        else:
            for time, row in zip(times.tolist(), rows, strict=True):
                character.skip_to(time)
                character._collect_events()
                row[:] = Pose(character._core.pose(), ()).row()
        return character._take_events()


def core_pose(character: Character) -> CorePose:
    """The pose now, as the core's other classes take it."""
    return character._core.pose()


def skip_far(character: Character, seconds: float) -> None:
    """As `skip_to`, with no limit of an hour."""
    while seconds - character.time > LONGEST_STEP:
        character.skip_to(character.time + LONGEST_STEP / 2)
    character.skip_to(seconds)
