"""Speech for a game's own characters: an .utterance with its markup, and its WAV."""

from __future__ import annotations

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

from ...errors import MienError
from ...files import FilePath, to_text
from ...sound import wav_bytes
from ...timings.baked import baked_text
from ...voices import synthesize_prepared
from ...web.guard import MOST_AT_ONCE, read_body
from .requests import MOST_BYTES
from .scene import Scene
from .vetting import check_arguments, listed_voice

MOST_KEPT_BYTES = 64 * 2**20
_SECONDS_TO_SEND = 10.0


class Speech:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "mien-speech")
        self._running = 0
        self._sounds: dict[str, bytes] = {}

    async def make(self, request: web.Request) -> web.Response:
        try:
            body = await asyncio.wait_for(read_body(request, MOST_BYTES, "the text"), _SECONDS_TO_SEND)
        except asyncio.TimeoutError:
            raise web.HTTPRequestTimeout(text="the text did not arrive") from None
        text = to_text(body, "the text")
        check_arguments("say", {"text": text})
        actor = self._scene[request.query.get("character") or self._scene._first]
        voice = await listed_voice(request.query.get("voice")) or actor.voice
        if self._running >= MOST_AT_ONCE:
            raise web.HTTPTooManyRequests(text="the voices are busy; wait a moment", headers={"Retry-After": "1"})
        job = asyncio.wrap_future(self._threads.submit(_speak, actor._prepare(text), voice))
        self._running += 1
        try:
            utterance, sound = await job
        finally:
            self._running -= 1
        key = secrets.token_hex(16)
        while self._sounds and len(sound) + sum(map(len, self._sounds.values())) > MOST_KEPT_BYTES:
            del self._sounds[next(iter(self._sounds))]
        self._sounds[key] = sound
        headers = {"Mien-Sound": f"/sounds/{key}.wav", "Access-Control-Expose-Headers": "Mien-Sound"}
        return web.Response(body=utterance, content_type="application/json", charset="utf-8", headers=headers)

    async def sound(self, request: web.Request) -> web.Response:
        if (sound := self._sounds.get(request.match_info["key"])) is None:
            raise MienError("the server no longer has that sound; ask for the speech again")
        return web.Response(body=sound, content_type="audio/wav")


def _speak(prepared: str, voice: FilePath | None) -> tuple[bytes, bytes]:
    (line,) = synthesize_prepared([prepared], voice, whole=True)
    assert line.audio is not None
    return baked_text(line).encode(errors="replace"), wav_bytes(line.audio, line.sample_rate)
