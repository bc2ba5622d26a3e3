"""How values cross to the native library: as a row of doubles, and beside it the bytes of any texts."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

_HALF_PAIRS = re.compile("[\ud800-\udfff]")


class Request:
    __slots__ = ("numbers", "texts")

    def __init__(self) -> None:
        self.numbers: list[float] = []
        self.texts: list[bytes] = []


class Reply:
    __slots__ = ("_at", "_numbers", "_text", "_text_at")

    def __init__(self, numbers: list[float], text: bytes) -> None:
        self._numbers, self._text = numbers, text
        self._at = self._text_at = 0

    def number(self) -> float:
        self._at += 1
        return self._numbers[self._at - 1]

    def numbers(self) -> list[float]:
        start = self._at + 1
        self._at = start + int(self._numbers[self._at])
        return self._numbers[start : self._at]

    def text(self) -> str:
        start = self._text_at
        self._text_at += int(self.number())
        return self._text[start : self._text_at].decode()


class Codec(NamedTuple):
    put: Callable[[Request, Any], None]
    take: Callable[[Reply], Any]


class Field(NamedTuple):
    request: int
    """This one reads it, and the next sets it."""
    codec: Codec
    is_transient: bool = False


class Method(NamedTuple):
    request: int
    result: Codec
    parameters: Sequence[Codec]


Members = Mapping[str, Field | Method]


def _put_number(request: Request, number: float) -> None:
    request.numbers.append(number)


def _put_numbers(request: Request, numbers: Sequence[float]) -> None:
    request.numbers.append(len(numbers))
    request.numbers.extend(numbers)


def _put_text(request: Request, text: str) -> None:
    # UTF-8 has no half of a surrogate pair. The pure core reads one as U+FFFD too.
    data = _HALF_PAIRS.sub("\ufffd", text).encode()
    request.numbers.append(len(data))
    request.texts.append(data)


VOID = Codec(lambda request, nothing: None, lambda reply: None)
BOOL = Codec(_put_number, lambda reply: bool(reply.number()))
INT = Codec(_put_number, lambda reply: int(reply.number()))
FLOAT = Codec(_put_number, Reply.number)
FLOATS = Codec(_put_numbers, Reply.numbers)
STRING = Codec(_put_text, Reply.text)


def choice(kind: type[IntEnum]) -> Codec:
    members: dict[float, IntEnum] = {member.value: member for member in kind}
    return Codec(_put_number, lambda reply: members[reply.number()])


def items(item: Codec) -> Codec:
    def put(request: Request, given: Sequence[object]) -> None:
        request.numbers.append(len(given))
        for each in given:
            item.put(request, each)

    return Codec(put, lambda reply: [item.take(reply) for _ in range(int(reply.number()))])


def _put_fields(fields: Mapping[str, Codec]) -> Callable[[Request, object], None]:
    def put(request: Request, given: object) -> None:
        for name, codec in fields.items():
            codec.put(request, getattr(given, name))

    return put


def value(kind: type, fields: Mapping[str, Codec]) -> Codec:
    """A named tuple."""
    takes = [codec.take for codec in fields.values()]
    return Codec(_put_fields(fields), lambda reply: kind(*[take(reply) for take in takes]))


def record(kind: type, fields: Mapping[str, Codec]) -> Codec:
    """An object, with all that it holds."""

    def take(reply: Reply) -> object:
        made: object = object.__new__(kind)
        for name, codec in fields.items():
            setattr(made, name, codec.take(reply))
        return made

    return Codec(_put_fields(fields), take)
