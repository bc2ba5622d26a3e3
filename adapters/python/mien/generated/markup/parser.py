# Generated from mien/markup/Parser.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..rig.words import Words
from ..speech import letters
from . import mark_tags, say_as, script_limits, style_tags, writing
from .ending import ENDING_BY_VALUE
from .span import Span
from .tag import Tag
from .wording import Wording
from .xml_token import XmlToken
from .xml_tokens import XmlTokens

if TYPE_CHECKING:
    from .script import Script

_DEEPEST: Final = 32
_SSML: Final = "speak break prosody emphasis say-as sub mark p s"
_OURS: Final = "pause confidence word"

# Their text is one word.
_WHOLES: Final = "sub say-as word"

# SSML that is passed over. The text within the last two is not spoken.
_IGNORED: Final = "voice lang phoneme audio lexicon lookup token w meta bookmark metadata desc"


class Parser:
    """Reads markup or SSML into a Script. It goes on past each problem, leaving out the tag that has it."""

    __slots__ = ("tag", "_tokens", "_wording", "_spans", "_known", "_ssml", "_ignored", "_wholes", "_is_english",
        "_gathering", "_gathered", "_alias", "_interpretation", "_format", "_ending")

    def __init__(self, text: str) -> None:
        # The tag in hand, which also keeps the first problem.
        self.tag = Tag()
        self._tokens = XmlTokens(text)
        self._wording = Wording()
        self._spans: list[Span] = []
        self._known: list[str] = []
        self._ssml = Words.split(_SSML)
        self._ignored = Words.split(_IGNORED)
        self._wholes = Words.split(_WHOLES)
        self._is_english = True
        # The depth of the open tag whose text is one word, or is not spoken; or -1.
        self._gathering = -1
        self._gathered: list[int] = []
        # What that tag asks for.
        self._alias = ""
        self._interpretation = ""
        self._format = ""
        self._ending = -1
        for name in mark_tags.NAMES:
            self._known.append(name)
        for name in Words.split(_OURS + " " + mark_tags.MOVES + " " + _SSML):
            if name not in self._known:
                self._known.append(name)

    def read(self, script: Script, goes_on: bool) -> None:
        """Unless it `goes_on`, it stops at the first problem."""
        while (goes_on or self.tag.problem.count == 0) and not script._is_too_long():
            token = self._tokens.next()
            if token == XmlToken.END:
                break
            name = self._name_in_hand()
            if token == XmlToken.OPEN:
                self._open(name, script)
            elif token == XmlToken.CLOSE:
                self._close(name, script)
            elif token == XmlToken.TEXT:
                self._add_text(script)
            elif self._is_prose(name) and not (goes_on and self._tokens.is_cut_off()):
                self._tokens.take_as_text()
                self._add_text(script)
            else:
                self._note(self._tokens.problem)
                self._wording.interrupt(script)
        while len(self._spans) > 0:
            self._abandon(script)
        self._wording.finish(script)

    def _name_in_hand(self) -> str:
        """SSML's own tags may have any prefix. Any other tag with one is a vendor's, and keeps it."""
        name = letters.folded(self._tokens.name, "")
        return (name if self._tokens.prefix == "" or name in self._ssml or name in self._ignored
            else self._tokens.prefix + ":" + name)

    def _is_prose(self, name: str) -> bool:
        return self._tokens.may_be_prose and (name == "p" or name == "s" or name not in self._known)

    def _add_text(self, script: Script) -> None:
        if self._gathering < 0:
            self._wording.add_text(self._tokens.text, script)
        else:
            writing.append(self._gathered, self._tokens.text)

    def _open(self, name: str, script: Script) -> None:
        if self._gathering >= 0 and self._spans[self._gathering].name not in self._wholes:
            return
        if self._gathering >= 0 or (len(self._spans) == _DEEPEST and not self._tokens.is_empty):
            self._note("tags may nest 32 deep at most; close some first"
                if self._gathering < 0 else "<" + self._spans[self._gathering].name
                + "> may hold only text; move this tag outside it")
            return
        span = Span()
        span.name = name
        span.line = self._tokens.line
        span.column = self._tokens.column
        span.outer.copy_from(self._wording.style)
        self._spans.append(span)
        self.tag.take(self._tokens, name)
        if name in self._known:
            self._begin(script)
        elif self._tokens.prefix != "" or name in self._ignored:
            script._ignore(name)
            self._gathering = len(self._spans) - 1 if name == "metadata" or name == "desc" else -1
        else:
            self.tag.problem.add_unknown(self.tag.line, self.tag.column, "tag", self._tokens.name, self._known)
            self._wording.interrupt(script)
        if self.tag.is_empty and self._gathering >= 0:
            self._end(script)
        elif self.tag.is_empty or name == "pause" or name == "break":
            self._spans.pop()

    def _begin(self, script: Script) -> None:
        problems = self.tag.problem.count
        if mark_tags.has(self.tag.name):
            mark = mark_tags.read(self.tag)
            self._wording.interrupt(script)
            if self.tag.problem.count == problems:
                self._spans[len(self._spans) - 1].mark = len(script.marks)
                self._wording.add_mark(mark, script)
            return
        match self.tag.name:
            case "break" | "pause":
                seconds = style_tags.pause(self.tag)
                self._wording.add_pause(seconds if self.tag.problem.count == problems else 0.0, script)
            case "confidence":
                self._wording.interrupt(script)
                style_tags.confidence(self.tag, self._wording.style)
            case "emphasis":
                level = style_tags.emphasis(self.tag)
                if not self.tag.is_empty:
                    self._wording.style.emphasis = level
                elif self.tag.problem.count == problems:
                    self._wording.interrupt(script)
                    self._wording.accent = level
            case "prosody":
                style_tags.prosody(self.tag, self._wording.style)
                style_tags.limit(self._wording.style)
                for key in Words.split("contour range duration"):
                    if self.tag.has(key):
                        script._ignore("prosody " + key)
            case "p" | "s":
                self.tag.allow("")
                self._wording.end_sentence(script)
            case "speak":
                script.is_prepared = self.tag.text("prepared") == "true"
                self._is_english = letters.is_language(self._tokens.value("xml:lang", "en"), "en")
            case _:
                self._begin_whole(script)
        if self.tag.problem.count > problems:
            self._wording.style.copy_from(self._spans[len(self._spans) - 1].outer)

    def _begin_whole(self, script: Script) -> None:
        self._gathering = len(self._spans) - 1
        self._alias = self.tag.text("alias" if self.tag.name == "sub" else "say")
        self._interpretation = self.tag.text("interpret-as")
        self._format = self.tag.text("format")
        self._ending = self.tag.choice("ending", style_tags.ENDINGS, -1)
        if self.tag.name == "word":
            self._wording.end_word(script)
            style_tags.word(self.tag, self._wording.style)
            pause = self.tag.seconds("pause", script_limits.LONGEST_PAUSE, 0.0)
            self._wording.add_pause(pause, script)
        else:
            self.tag.allow("alias" if self.tag.name == "sub" else "interpret-as format detail language")
            self.tag.required("alias" if self.tag.name == "sub" else "interpret-as")

    def _end_whole(self, span: Span, script: Script) -> None:
        text = writing.tidy(support.from_code_points(self._gathered))
        said = (say_as.spoken(text, self._interpretation, self._format, self._is_english)
            if span.name == "say-as" else self._alias)
        if span.name == "say-as" and said == "":
            script._ignore("say-as " + self._interpretation)
            self._wording.add_text(support.from_code_points(self._gathered), script)
        elif span.name in self._wholes and text + said != "":
            if len(self._gathered) > 0 and writing.is_space(self._gathered[0]):
                self._wording.add_text(" ", script)
            self._wording.add_whole(text, text if said == "" else said)
            if (span.name == "word" or (len(self._gathered) > 0
                    and writing.is_space(self._gathered[len(self._gathered) - 1]))):
                self._wording.end_word(script)
            if span.name == "word" and self._ending >= 0:
                script.words[len(script.words) - 1].ending = ENDING_BY_VALUE[self._ending]
        self._wording.style.copy_from(span.outer)
        self._gathered.clear()
        self._gathering = -1

    def _close(self, name: str, script: Script) -> None:
        depth = len(self._spans) - 1
        while depth >= 0 and self._spans[depth].name != name:
            depth -= 1
        is_unspoken = self._gathering >= 0 and self._spans[self._gathering].name not in self._wholes
        if name == "pause" or name == "break" or (is_unspoken and depth != self._gathering):
            return
        if depth < 0:
            self._note("</" + name + "> closes nothing; remove it, or open the tag first")
            return
        while len(self._spans) > depth + 1:
            self._abandon(script)
        self._end(script)

    def _abandon(self, script: Script) -> None:
        """A mark that is never closed counts as an empty tag, which is nearly always what was meant."""
        last = len(self._spans) - 1
        name = self._spans[last].name
        self.tag.problem.add(self._spans[last].line, self._spans[last].column,
            "<" + name + "> is never closed; add </" + name + "> after its words, or end it with />")
        self._spans[last].mark = -1
        self._end(script)

    def _end(self, script: Script) -> None:
        span = self._spans.pop()
        if self._gathering == len(self._spans):
            self._end_whole(span, script)
        elif span.name == "p" or span.name == "s":
            self._wording.end_sentence(script)
        elif span.mark >= 0:
            self._wording.interrupt(script)
            if self._wording.count > script.marks[span.mark].word:
                script.marks[span.mark].words = self._wording.count - script.marks[span.mark].word
        elif span.name == "emphasis":
            self._wording.style.emphasis = span.outer.emphasis
        elif span.name == "confidence" or span.name == "prosody":
            self._wording.style.copy_from(span.outer)

    def _note(self, cause: str) -> None:
        self.tag.problem.add(self._tokens.line, self._tokens.column, cause)
