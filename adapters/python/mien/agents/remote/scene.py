"""Named characters on one clock, with timers and rules."""

from __future__ import annotations

import heapq
import itertools
import logging
import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from ...avatars import Avatar
from ...errors import MienError, quoted, unknown
from ...files import FilePath, read_text
from ...generated.names import EVENT_KIND
from ...profiles import Profile, as_profile
from ...validation import number_within, place
from .actor import Actor, Event
from .rules import Rule, describe

STEP = 0.05
MOST_CHARACTERS = 16
EVENTS = (*EVENT_KIND[1:], "say.end", "say.failure", "approach", "error")

_NAME = re.compile(r"\w[\w-]{0,31}")
_LEAVING = 1.2
"""Someone must go this many times as far off before they can approach again, so that a jitter is no new approach."""
_YEAR = 365 * 86400.0

_Reaction = Callable[[Callable[[Event], object]], Rule]
_Timer = Callable[[Callable[[], object]], Rule]


class Scene:
    """The avatar, the voice and the profile are those of each character that names none."""

    def __init__(
        self,
        avatar: Avatar | FilePath | None = None,
        voice: FilePath | None = None,
        profile: Profile | FilePath | None = None,
    ) -> None:
        self.time = 0.0
        self.actors: dict[str, Actor] = {}
        self._avatar, self._voice, self._profile = avatar, voice, profile
        self._timers: list[tuple[float, int, float, Rule]] = []
        self._order = itertools.count()
        self._reactions: list[tuple[Callable[[Event], bool], Rule]] = []
        self._approaches: list[tuple[Callable[[], Event | None], Rule]] = []
        self._errors: list[Event] = []

    def add(
        self,
        name: str,
        avatar: Avatar | FilePath | None = None,
        voice: FilePath | None = None,
        profile: Profile | FilePath | None = None,
        seed: int | None = None,
    ) -> Actor:
        """A character at the origin, attending to the place "viewer". Each has the next seed, unless given one."""
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise MienError(f"a character's name is up to 32 letters, digits, _ and -, not {quoted(name)}")
        if name in self.actors:
            raise MienError(f"there is already a character {quoted(name)}")
        if len(self.actors) >= MOST_CHARACTERS:
            raise MienError(f"a scene has up to {MOST_CHARACTERS} characters")
        avatar, profile = avatar or self._avatar or Avatar.default(), profile or self._profile
        body = avatar if isinstance(avatar, Avatar) else Avatar.load(avatar)
        personality = None if profile is None else as_profile(profile)
        seed = len(self.actors) if seed is None else seed
        self.actors[name] = Actor(name, self.time, seed, body, voice or self._voice, personality)
        return self.actors[name]

    def __getitem__(self, name: str) -> Actor:
        if not isinstance(name, str) or name not in self.actors:
            raise MienError(unknown("character", name, self.actors))
        return self.actors[name]

    def load(self, path: FilePath) -> None:
        """Runs a Python file, and calls its `setup(scene)`."""
        source, file = read_text(path), str(path)
        names: dict[str, object] = {"__name__": Path(path).stem, "__file__": file}
        try:
            exec(compile(source, file, "exec", dont_inherit=True), names)
            if not callable(setup := names.get("setup")):
                raise MienError(f"{Path(path).name}: a script needs a function setup(scene)")
            setup(self)
        except Exception as error:
            raise MienError(describe(error, file)) from None

    def after(self, seconds: float) -> _Timer:
        """Decorates a function to run once."""
        with place("after"):
            return self._timer(number_within(seconds, 0.0, _YEAR, "s"), 0.0)

    def every(self, seconds: float) -> _Timer:
        """Decorates a function to run at each interval from now."""
        with place("every"):
            return self._timer(number_within(seconds, 0.01, _YEAR, "s"), seconds)

    def on(self, actor: Actor | None, name: str) -> _Reaction:
        """Decorates a function to be given each event of a name, such as "speech.end". None stands for anyone."""
        if name not in EVENTS:
            raise MienError(unknown("event", name, EVENTS))
        return self._reaction(actor, lambda event: event.name == name)

    def on_arrival(self, actor: Actor | None) -> _Reaction:
        """When it has walked to its point, or turned to face it."""
        return self.on(actor, "walk.arrival")

    def on_word(self, actor: Actor | None, word: str) -> _Reaction:
        """As it begins to say a word, whatever the case and the punctuation."""
        if not isinstance(word, str) or len(word.split()) != 1 or not (wanted := _bare(word)):
            raise MienError(f"on_word takes one word, not {quoted(word)}")
        return self._reaction(actor, lambda event: event.name == "act.word" and _bare(event.text) == wanted)

    def on_approach(self, actor: Actor, other: Actor | str, distance: float = 1.5) -> _Reaction:
        """When another character, or a place from `act.place`, comes within a distance along the floor."""
        self._check(actor)
        name, is_near = other.name if isinstance(other, Actor) else other, False
        with place("on_approach"):
            number_within(distance, 0.01, 1000.0, "m")

        def notice() -> Event | None:
            nonlocal is_near
            there = self.actors[name].pose.root.position if name in self.actors else actor._places.get(name)
            gap = math.inf if there is None else _along_the_floor(actor.pose.root.position, there)
            was_near, is_near = is_near, gap <= distance * (_LEAVING if is_near else 1)
            return Event(actor.name, "approach", self.time, 0, name) if is_near and not was_near else None

        def decorate(action: Callable[[Event], object]) -> Rule:
            self._approaches.append((notice, rule := Rule(action, True)))
            return rule

        return decorate

    def advance(self, seconds: float, *, wait: bool = True) -> list[Event]:
        """Plays on, runs the rules, and returns the events. With `wait`, a voice takes none of the scene's time."""
        with place("advance"):
            end = self.time + number_within(seconds, 0.0, _YEAR, "s")
        events: list[Event] = []
        while True:
            self.time = min(end, self.time + STEP, self._timers[0][0] if self._timers else end)
            events += self._step(wait)
            if self.time >= end:
                return events

    @property
    def _first(self) -> str:
        """The character of a client that names none."""
        return next(iter(self.actors))

    def _step(self, wait: bool) -> list[Event]:
        """What a rule causes is seen at the next step, so that no two rules can keep each other going within one."""
        events, self._errors = self._errors, []
        events += [event for actor in self.actors.values() for event in actor._step(self.time, wait)]
        self._reactions = [pair for pair in self._reactions if not pair[1]._is_cancelled]
        self._approaches = [pair for pair in self._approaches if not pair[1]._is_cancelled]
        approaches = [(event, rule) for notice, rule in self._approaches if (event := notice())]
        events += dict.fromkeys(event for event, _ in approaches)
        events.sort(key=lambda event: event.time)
        reactions = [(event, rule) for event in events for wants, rule in self._reactions if wants(event)]
        for event, rule in reactions + approaches:
            self._report(rule._run(event), is_told=event.name != "error")
        due = []
        while self._timers and self._timers[0][0] <= self.time:
            due.append(heapq.heappop(self._timers))
        for time, order, interval, rule in due:
            self._report(rule._run())
            if interval and not rule._is_cancelled:
                heapq.heappush(self._timers, (time + interval, order, interval, rule))
        return events

    def _report(self, problem: str, is_told: bool = True) -> None:
        if problem:
            logging.getLogger("mien").error("mien: %s", problem)
            self._errors += [Event("", "error", self.time, 0, problem)] * is_told

    def _timer(self, delay: float, interval: float) -> _Timer:
        def decorate(action: Callable[[], object]) -> Rule:
            # Always later than now, so that a timer which sets itself again cannot hold the clock.
            time = self.time + max(delay, 0.001)
            heapq.heappush(self._timers, (time, next(self._order), interval, rule := Rule(action, False)))
            return rule

        return decorate

    def _reaction(self, actor: Actor | None, wants: Callable[[Event], bool]) -> _Reaction:
        if actor is not None:
            self._check(actor)

        def decorate(action: Callable[[Event], object]) -> Rule:
            rule = Rule(action, True)
            self._reactions.append((lambda event: (actor is None or event.who == actor.name) and wants(event), rule))
            return rule

        return decorate

    def _check(self, actor: Actor) -> None:
        if actor not in self.actors.values():
            raise MienError(f'expected a character of this scene, such as scene["anna"], not {quoted(actor)}')


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, word.casefold()))


def _along_the_floor(a: Sequence[float], b: Sequence[float]) -> float:
    return math.hypot(a[0] - b[0], a[2] - b[2])
