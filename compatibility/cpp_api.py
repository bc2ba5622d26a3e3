"""The public members in C++ headers. It reads only the plain style of ours: the core's and the Unreal plugin's."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from .entries import of_rows

_Row = tuple[str, str, list[tuple[str, str | None]] | None, str]

_NOISE = re.compile(
    r"""(?sm)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])')|//[^\n]*|/\*.*?\*/|^\#[^\n]*|\[\[\w+\]\]|\bMIEN\w*_(?:API|HOT|BEGIN|END)\b"""
    r"|\b(?:U[A-Z]+|GENERATED_\w+)\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
)
_TOKENS = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'|[^"'(){}<>;,]+|.""", re.S)


def _split(text: str, separator: str) -> Iterator[str]:
    """At each separator outside brackets. A body in braces also ends a statement."""
    opening, closing = ("({<", ")}>") if separator == "," else ("({", ")}")
    depth, piece = 0, ""
    for token in _TOKENS.findall(text + separator):
        depth += (token in opening) - (token in closing)
        piece += token
        if depth == 0 and (token == separator or (token == "}" and separator == ";")):
            if whole := " ".join(piece.removesuffix(separator).split()):
                yield whole
            piece = ""


def _parameter(text: str) -> tuple[str, str | None]:
    """Its name is no part of a call."""
    declared, _, default = text.partition(" = ")
    return re.sub(r"(?<=[\w>&*]) \w+$", "", declared), default or None


def _members(owner: str, body: str, access: str) -> Iterator[_Row]:
    for statement in _split(body, ";"):
        while label := re.match(r"(public|protected|private): ?", statement):
            access, statement = label[1], statement[label.end() :]
        if access == "private" or statement.startswith("friend "):
            continue
        mark = "protected " * (access == "protected")
        if function := re.match(r"([^(={]*?) ?(~?\w+|operator\S+?)\(((?:[^()]|\([^()]*\))*)\)( const)?", statement):
            result = re.sub(r"\b(explicit|inline|constexpr) ?", "", function[1]) + (function[4] or "")
            yield owner, function[2], [_parameter(text) for text in _split(function[3], ",")], mark + result.strip()
        elif field := re.match(r"(.+?) (\w+)(?: ?[={].*)?$", statement):
            kind = re.sub(r"\b(inline|constexpr|const) |, \d+(?=>)", "", field[1])
            yield owner, field[2], None, mark + kind


def _declarations(text: str) -> Iterator[_Row]:
    for statement in _split(text, ";"):
        found = re.match(r"(namespace|enum class|class|struct) (\w+)([^{;]*)\{(.*)\}$", statement)
        if not found:
            continue
        kind, name, bases, body = found.groups()
        if kind == "namespace":
            yield from _declarations(body) if name != "detail" else ()
        elif kind == "enum class":
            value = -1
            for item in _split(body, ","):
                key, _, given = item.partition(" = ")
                value = int(given) if given.isdigit() else value + 1
                yield name, key, None, given or str(value)
        else:
            yield from ((name, "base", None, base) for base in re.findall(r"public (\w+)", bases))
            yield from _members(name, body, "public" if kind == "struct" else "private")
            if not re.search(rf"(?<![~\w]){name}\(", body):
                yield name, name, [], ""  # The constructor that C++ supplies.


def types(headers: Iterable[Path]) -> dict[str, set[str]]:
    texts = (_NOISE.sub(lambda found: found[1] or "", path.read_text("utf-8")) for path in headers)
    return of_rows(row for text in texts for row in _declarations(text))
