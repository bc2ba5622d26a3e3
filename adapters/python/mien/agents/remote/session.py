"""Carries out one client's requests."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from ...commands import parse_command
from ...errors import MienError, quoted, unknown
from ...generated import checks
from ...generated.markup.script import Script
from ...validation import as_object, check_version, number_within, place
from . import requests
from .actor import Actor
from .manual import help_on
from .scene import STEP, Scene
from .vetting import check_arguments, listed_voice
from .voicing import MOST_WAITING

MOST_TIMERS = 1000

Message = dict[str, object]


class Session:
    def __init__(self, scene: Scene, reply: Callable[[Message], None], chosen: str, may_command: bool) -> None:
        self._scene, self._reply, self._chosen, self._may_command = scene, reply, chosen, may_command
        self._addressed: set[Actor] = set()
        self._latest = 0.0
        """When its last command with an "at" is due."""
        self._start = 0.0
        """The thread's clock when the request in hand began, moved on by whatever ran while it waited."""

    async def handle(self, line: str, count: int) -> float:
        """Replies once, with "ok" or "error", and returns the processor's time that this took."""
        self._start = time.thread_time()
        label: Message = {"line": count}
        with self._refusals(label):
            request = requests.read(line)
            if "ref" in request:
                if not isinstance(ref := request.pop("ref"), (str, int)) or len(str(ref)) > 100:
                    raise MienError(f'"ref": expected a whole number or a short text, not {quoted(ref)}')
                label["ref"] = ref
            self._reply({"type": "ok", **label, **await self._carry_out(request, label)})
        return time.thread_time() - self._start

    async def finish(self) -> None:
        """The client has no more to send, and may be waiting to hear how it went."""
        await self._wait(lambda: self._scene.time <= self._latest or any(a.is_busy for a in self._addressed), 600.0)

    async def _carry_out(self, request: Message, label: Message) -> Message:
        check_version(request, requests.VERSION)
        request.pop("version", None)
        if not self._may_command:
            raise MienError("this token is for watching only")
        if "do" not in request:
            raise MienError(f'the key "do" is missing; it has {quoted(list(request))}')
        name, actor = request.pop("do"), self._scene[checks.string(request.pop("who", self._chosen))]
        if not isinstance(name, str) or name not in requests.everything():
            raise MienError(unknown("command", name, requests.everything()))
        check_arguments(name, request)
        if name in requests.VERBS and name != "say":
            with place(name):
                return await self._verb(name, actor, as_object(request, requests.everything()[name]))
        with place(f'{name}: "at"'):
            delay = number_within(request.pop("at", 0), 0.0, 3600.0, "s")
        action = await self._action(name, actor, request)
        self._addressed.add(actor)
        if not delay:
            return action()
        if len(self._scene._timers) >= MOST_TIMERS:
            raise MienError(f'up to {MOST_TIMERS} commands may wait for their "at"')

        @self._scene.after(delay)
        def _() -> None:
            with self._refusals(label):
                action()

        self._latest = max(self._latest, self._scene.time + delay)
        return {}

    async def _action(self, name: str, actor: Actor, given: Mapping[str, object]) -> Callable[[], Message]:
        """As in a scenario, `speech.say` with a text and `act.say` with a voice are spoken aloud, at once."""
        if name != "say" and (name, True) not in (("speech.say", "text" in given), ("act.say", "voice" in given)):
            command = parse_command(name, given, ("who", "at", "ref"))

            def run() -> Message:
                actor.do(command)
                return {}

            return run
        with place(name):
            as_object(given, ("text", "voice", "interrupt") if name == "say" else ("text", "voice"))
            with place('"text"'):
                text = checks.string(given.get("text"))
            if not isinstance(interrupt := given.get("interrupt", name != "say"), bool):
                raise MienError(f'"interrupt": expected true or false, not {quoted(interrupt)}')
            with self._waiting():
                voice = await listed_voice(given.get("voice"))
        markup = Script.escape(text) if name == "speech.say" else text
        if not interrupt:  # So that a long file can be piped in.
            await self._wait(lambda: len(actor._voicing) >= MOST_WAITING, 600.0)
        return lambda: {"who": actor.name, "value": actor.say(markup, voice, interrupt=interrupt)}

    async def _verb(self, name: str, actor: Actor, given: Mapping[str, object]) -> Message:
        if name == "use":
            self._chosen = self._scene[checks.string(given.get("name", ""))].name
            return {"chosen": self._chosen}
        if name == "wait":
            seconds = number_within(given.get("seconds", 600), 0.0, 3600.0, "s")
            await self._wait(lambda: actor.is_busy, seconds)
            return {"busy": actor.is_busy}
        if name == "help":
            return {"text": help_on(checks.string(given.get("topic", "")))}
        found = self._scene.actors.values()
        return {"characters": [{"name": a.name, "position": a.pose.root.position, "busy": a.is_busy} for a in found]}

    async def _wait(self, is_held: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while is_held() and time.monotonic() < deadline:
            with self._waiting():
                await asyncio.sleep(STEP)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        began = time.thread_time()
        try:
            yield
        finally:
            self._start += time.thread_time() - began

    @contextmanager
    def _refusals(self, label: Message) -> Iterator[None]:
        try:
            yield
        except (MienError, checks.CommandError) as error:
            self._reply({"type": "error", **label, "message": str(error)})
