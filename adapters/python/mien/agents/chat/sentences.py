"""Cuts markup into sentences while it is still arriving. No cut falls within a tag."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...voices.sentences import split_sentences

# A tag that is unfinished runs to the end, and so holds back what follows it.
_TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)
      | <think>.*?(?:</think>|\Z)
      | </?(?P<name>[A-Za-z][\w:.-]*)(?:[^<>=]|=\s*"[^"<]*(?:"|\Z)|=\s*'[^'<]*(?:'|\Z)|=(?!\s*["']))*(?:>|\Z)""",
    re.DOTALL | re.VERBOSE,
)
_HIDDEN, _CLOSING = "\0", "\1"
_STOP = re.compile(rf"[.!?…]+[\"'”’»)\]{_CLOSING}]*(?=[\s{_HIDDEN}]|\Z)|\n{_CLOSING}*")
_CUT_OFF = re.compile(r"</?\Z|</[A-Za-z][^<>]*\Z|(?<!\w)<[A-Za-z]\Z")
_LETTER = re.compile(r"[^\W_]")
_CONTEXT = 200  # characters
_MOST_SPANS = 8

_LASTING = ("brows", "confidence", "emotion", "emphasis", "expression", "gaze", "prosody")
"""Their spans go on in the next sentence. A gesture's does not, or it would be made again."""
_ONE_WORD = ("say-as", "sub")


class Cutter:
    def __init__(self) -> None:
        self._text = ""
        self._spans: list[tuple[str, str]] = []
        """Those that the last sentence left open."""

    def add(self, piece: str) -> None:
        self._text += _unmasked(piece)

    def sentences(self, is_waiting: bool = False) -> Iterator[str]:
        """Those that the next word shows to have ended; or if the source `is_waiting`, those that seem to."""
        while (end := self._first_end(is_waiting)) is not None:
            sentence, self._text = self._resumed(self._text[:end]), self._text[end:]
            self._spans = _open_spans(sentence)[-_MOST_SPANS:]
            yield sentence + "".join(f"</{name}>" for name, _ in reversed(self._spans))

    def rest(self) -> str:
        return _CUT_OFF.sub("", self._resumed(self._text))

    def _resumed(self, markup: str) -> str:
        """A span that closes before the first word is not begun again."""
        first = _LETTER.search(_masked(markup))
        lead = markup[: first.start() if first else None].lower()
        return "".join(tag for name, tag in self._spans if f"</{name}" not in lead) + _without_asides(markup)

    def _first_end(self, is_waiting: bool) -> int | None:
        masked = _masked(self._text)
        for stop in _STOP.finditer(masked):
            before = _unmasked(masked[max(0, stop.end() - _CONTEXT) : stop.end()])
            if not _LETTER.search(before):
                continue
            following = _LETTER.search(masked, stop.end())
            after = _unmasked(masked[stop.end() : following.end() + _CONTEXT if following else None])
            if not following:
                # "3." may yet become "3.50".
                if not is_waiting or re.search(r"\d\.\Z", before + after):
                    return None
                after = "Then"
            is_end = stop[0].startswith("\n") or _ends(before, after)
            if is_end and not any(name in _ONE_WORD for name, _ in _open_spans(self._text[: stop.end()])):
                return stop.end()
        return None


def _masked(markup: str) -> str:
    return _TAG.sub(lambda tag: (_CLOSING if _is_closing(tag[0]) else _HIDDEN) * len(tag[0]), markup)


def _unmasked(text: str) -> str:
    return text.replace(_HIDDEN, "").replace(_CLOSING, "")


def _ends(before: str, after: str) -> bool:
    """The voice's own rule, which knows "Dr." and "p. 5"."""
    first = after.split()[0][:20]
    return list(split_sentences(f"{before[-40:]} {first}"))[-1:] == [first]


def _is_closing(tag: str) -> bool:
    return tag.startswith("</") and tag.endswith(">")


def _open_spans(markup: str) -> list[tuple[str, str]]:
    """The name and the opening tag of each."""
    spans: list[tuple[str, str]] = []
    for tag in _TAG.finditer(markup):
        name = (tag["name"] or "").lower()
        if _is_closing(tag[0]):
            depths = [depth for depth, (other, _) in enumerate(spans) if other == name]
            del spans[depths[-1] if depths else len(spans) :]
        elif name in (*_LASTING, *_ONE_WORD) and not tag[0].endswith("/>"):
            spans.append((name, tag[0]))
    return spans


def _without_asides(markup: str) -> str:
    """Comments, and the <think> in which some models reason."""
    return _TAG.sub(lambda tag: tag[0] if tag["name"] else " ", markup)
