"""A brain that streams its replies from any server with OpenAI's chat completions API."""

from __future__ import annotations

import asyncio
import ipaddress
import json
import os
import re
from collections.abc import AsyncGenerator, Awaitable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ...errors import MienError, printable, quoted
from ...validation import number_within, place
from .brain import Turn
from .prompt import PERSONA, system_prompt

if TYPE_CHECKING:
    from aiohttp import ClientResponse

KEY_VARIABLE = "MIEN_CHAT_KEY"
"""Not OPENAI_API_KEY, which would hand one service's key to whichever server is named."""
TIMEOUT = 60.0
MOST_BYTES = 8 * 2**20
"""Of a response. Each token comes in a few hundred bytes of JSON, and a model's reasoning counts too."""

_LONGEST_WAIT = 10
"""For a whole reply, in timeouts, so that a trickle cannot go on for ever."""
_PATH = "/chat/completions"


class EndpointBrain:
    """`url` is the API's base, such as http://127.0.0.1:8080/v1. `timeout` is the longest silence, in seconds."""

    def __init__(
        self,
        url: str,
        model: str,
        *,
        persona: str = PERSONA,
        key_variable: str | None = None,
        timeout: float = TIMEOUT,
    ) -> None:
        if not find_spec("aiohttp"):
            raise MienError('an endpoint needs aiohttp: pip install ".[chat]" in Mien\'s folder')
        with place("the timeout"):
            self._timeout = number_within(timeout, 0.1, 3600, "seconds")
        self._model, self._persona = model, persona
        self._variable = key_variable or KEY_VARIABLE
        self._key = _key(self._variable, is_required=bool(key_variable))
        self._url, self._host = _address(url, has_key=bool(self._key))

    def reply(self, turn: Turn, /) -> Iterator[str]:
        loop, pieces = asyncio.new_event_loop(), self._pieces(turn)
        try:
            while (piece := loop.run_until_complete(_unless_cancelled(anext(pieces, None), turn))) is not None:
                # Models write Markdown even when they are told not to, and a voice would read it out.
                yield re.sub(r"\*{2,}|`", "", piece)
        except MienError as error:
            message = str(error).replace(self._key, "[the key]") if self._key else str(error)
            raise MienError(f"{self._host}: {printable(message[:400])}") from None
        finally:
            loop.run_until_complete(pieces.aclose())
            loop.run_until_complete(loop.shutdown_asyncgens())
            loop.close()

    async def _pieces(self, turn: Turn) -> AsyncGenerator[str, None]:
        import aiohttp

        messages = [{"role": "system", "content": system_prompt(self._persona, turn)}]
        for user, reply in turn.history:
            messages += [{"role": "user", "content": user}, {"role": "assistant", "content": reply}]
        messages.append({"role": "user", "content": turn.text})
        body = {"model": self._model, "messages": messages, "stream": True}
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        whole = _LONGEST_WAIT * self._timeout
        limits = aiohttp.ClientTimeout(whole, connect=self._timeout, sock_read=self._timeout)
        try:
            # With no proxy and no redirect, the key goes to that address alone.
            async with (
                aiohttp.ClientSession(timeout=limits, trust_env=False) as session,
                session.post(self._url, json=body, headers=headers, allow_redirects=False) as response,
            ):
                if response.status != 200:
                    raise MienError(self._refusal(response.status, await _body(response)))
                if response.content_type == "application/json":
                    yield _choice(await _body(response), "message")[0]
                else:
                    async for piece in _streamed(response):
                        yield piece
        except asyncio.TimeoutError:
            raise MienError(
                f"timed out: it may be silent for {self._timeout:g} s, and take {whole:g} s in all"
            ) from None
        except aiohttp.ClientSSLError:
            raise MienError("cannot connect securely: it has no https, or its certificate is not trusted") from None
        except aiohttp.ClientConnectorError as error:
            raise MienError(f"cannot connect: {error.strerror}; is the server running?") from None
        except aiohttp.ClientError as error:
            raise MienError(f"the connection broke ({type(error).__name__})") from None

    def _refusal(self, status: int, body: str) -> str:
        if 300 <= status < 400:
            return f"it answered {status}, a redirect, which is not followed; give the final address"
        with suppress(ValueError, RecursionError, LookupError, TypeError):
            body = _complaint(json.loads(body)["error"])
        hint = {401: f" (is {self._variable} right?)", 404: " (is the model right, and does the address end in /v1?)"}
        return f"it answered {status}{hint.get(status, '')}: {' '.join(body.split()) or 'no reason given'}"


def _key(variable: str, is_required: bool) -> str:
    key = os.environ.get(variable, "").strip()
    if is_required and not key:
        # Unnamed, since a user may have put the key itself there.
        raise MienError("the environment variable that was named for the key is not set")
    if not re.fullmatch("[!-~]*", key):
        raise MienError(f"{variable} holds a space or another character that no key has")
    return key


def _address(url: str, has_key: bool) -> tuple[str, str]:
    """Where to post, and the part of that which errors may show."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
    except ValueError:
        raise MienError("the endpoint must be an address such as http://127.0.0.1:8080/v1") from None
    if "@" in parts.netloc:
        raise MienError(f"the endpoint's address may not hold a name or a password; put the key in {KEY_VARIABLE}")
    if has_key and parts.scheme == "http" and not _is_loopback(parts.hostname):
        raise MienError(f"the key would travel unencrypted to {quoted(parts.hostname)}; use https")
    return parts._replace(path=parts.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl(), printable(parts.netloc)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


async def _unless_cancelled(work: Awaitable[str | None], turn: Turn) -> str | None:
    task = asyncio.ensure_future(work)
    while not (task.done() or turn.cancelled.is_set()):
        await asyncio.wait([task], timeout=0.02)
    task.cancel()
    with suppress(asyncio.CancelledError):
        return await task
    return None


async def _chunks(response: ClientResponse) -> AsyncGenerator[bytes, None]:
    size = 0
    async for chunk in response.content.iter_any():
        if (size := size + len(chunk)) > MOST_BYTES:
            raise MienError(f"its answer is larger than the limit of {MOST_BYTES >> 20} MB")
        yield chunk


async def _body(response: ClientResponse) -> str:
    return b"".join([chunk async for chunk in _chunks(response)]).decode(errors="replace")


async def _lines(response: ClientResponse) -> AsyncGenerator[str, None]:
    pending = bytearray()
    async for chunk in _chunks(response):
        for index, part in enumerate(re.split(b"[\r\n]", chunk)):
            if index:
                yield pending.decode("utf-8-sig", "replace")
                pending.clear()
            pending += part
    yield pending.decode("utf-8-sig", "replace")


async def _streamed(response: ClientResponse) -> AsyncGenerator[str, None]:
    has_begun = is_finished = False
    async for line in _lines(response):
        field, _, data = line.partition(":")
        if field != "data" or not data.strip():
            continue
        if data.strip() == "[DONE]":
            return
        text, is_last = _choice(data, "delta")
        has_begun, is_finished = True, is_finished or is_last
        if text:
            yield text
    if not is_finished:
        raise MienError("its answer broke off" if has_begun else "its answer is not a stream of chat completions")


def _choice(data: str, key: str) -> tuple[str, bool]:
    """Its text, and whether it is the last."""
    try:
        fields = json.loads(data)
        if not fields.get("error"):
            choice = (fields["choices"] or [{}])[0]
            return "" + ((choice.get(key) or {}).get("content") or ""), bool(choice.get("finish_reason"))
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        raise MienError(f"its answer is not a chat completion: {data.strip()}") from None
    raise MienError(f"it reported an error: {_complaint(fields['error'])}")


def _complaint(error: Any) -> str:
    return str(error.get("message", error) if isinstance(error, dict) else error)
