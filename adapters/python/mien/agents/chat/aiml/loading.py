"""Reads an AIML file's categories, and checks them before any is used."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from ....errors import MienError, quoted, unknown, warn
from ..documents import Element, read
from ..prompt import TAGS
from ..words import WORD, composed
from .patterns import Parts
from .templates import ELEMENTS, HTML

Action = Callable[..., object]

_NEVER_RUN = ("system", "javascript", "learn", "learnf", "eval", "sraix", "gossip", "oob")
_KNOWN = (*ELEMENTS, *TAGS, *HTML, "argument")


class _Unusable(MienError):
    """A category that is sound AIML elsewhere. It is left out, so that the rest of a borrowed file still works."""


def categories(path: Path, actions: Mapping[str, Action], bot: Mapping[str, str]) -> list[tuple[Parts, Element]]:
    roots = read(path)
    if [root.name for root in roots] != ["aiml"]:
        raise MienError(f"{path}: an AIML file has its categories within one <aiml>")
    found: list[tuple[Parts, Element]] = []
    left_out = []
    for category, topic in _within(roots[0], "*"):
        try:
            template = _only(category, "template")
            _check(template, actions)
            pattern = _pattern(_only(category, "pattern"), bot)
            that = _pattern(_only(category, "that"), bot) if category.elements("that") else ["*"]
            own = _pattern(_only(category, "topic"), bot) if category.elements("topic") else _tokens(topic)
            found.append(([pattern, that, own], template))
        except _Unusable as error:
            left_out.append(error)
    if left_out:
        warn(f"{left_out[0]}. Categories left out of this file: {len(left_out)}")
    return found


def _within(parent: Element, topic: str) -> Iterator[tuple[Element, str]]:
    for element in parent.elements():
        if element.name == "topic":
            yield from _within(element, element.required("name"))
        elif element.name == "category":
            yield element, topic
        elif element.name != "meta":
            raise MienError(f"{element.where}: {unknown('tag', element.name, ('category', 'topic'))}")


def _only(category: Element, name: str) -> Element:
    found = category.elements(name)
    if len(found) != 1:
        raise MienError(f"{category.where}: a category needs one <{name}>, and this has {len(found)}")
    return found[0]


def _pattern(element: Element, bot: Mapping[str, str]) -> list[str]:
    for inner in element.elements():
        if inner.name != "bot":
            raise _Unusable(f"{inner.where}: <{inner.name}> is not supported in a pattern")
    text = [child if isinstance(child, str) else bot.get(child.required("name"), "") for child in element.children]
    return _tokens(" ".join(text))


def _tokens(text: str) -> list[str]:
    return re.findall(rf"[*_#^]|\$?{WORD}", composed(text))


def _check(parent: Element, actions: Mapping[str, Action]) -> None:
    for element in parent.elements():
        name, attributes = element.name, element.attributes
        if name in _NEVER_RUN:
            raise _Unusable(f"{element.where}: <{name}> is never run; register an action, and call it with <action>")
        if name not in _KNOWN:
            raise _Unusable(f"{element.where}: {unknown('tag', name, _KNOWN)}")
        if name in ("get", "set", "bot") and not attributes.keys() & {"name", "var"}:
            raise _Unusable(f'{element.where}: <{name}> needs name="..."')
        if not re.fullmatch(r"\s*[1-9]\d{0,2}\s*(,\s*(\d{1,3}|\*)\s*)?", attributes.get("index", "1")):
            raise _Unusable(f"{element.where}: an index counts from 1, and is not {quoted(attributes['index'])}")
        if name == "action":
            _check_call(element, actions)
        _check(element, actions)


def _check_call(call: Element, actions: Mapping[str, Action]) -> None:
    name = call.required("name")
    if name not in actions:
        raise MienError(f"{call.where}: {unknown('action', name, actions)}")
    given = [*call.attributes.keys() - {"name"}, *(each.required("name") for each in call.elements("argument"))]
    if any(child.strip() if isinstance(child, str) else child.name != "argument" for child in call.children):
        raise MienError(f'{call.where}: <action> holds only <argument name="...">')
    try:
        inspect.signature(actions[name]).bind(**dict.fromkeys(given))
    except TypeError as error:
        raise MienError(f"{call.where}: the action {quoted(name)}: {error}") from None
