# Generated from mien/markup/XmlTokens.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..script import number_text
from .xml_attribute import XmlAttribute
from .xml_token import XmlToken

MOST_ATTRIBUTES: Final = 32
_ENTITIES: Final[tuple[str, ...]] = ("lt", "gt", "amp", "quot", "apos")
_LONGEST_REFERENCE: Final = 12


class XmlTokens:
    """Reads XML a token at a time, in linear time. It passes over comments and declarations, knows only the five
    named entities, and refuses a DOCTYPE. Whether tags match is left to its caller. A `<` or `&` that begins
    nothing is text.
    """

    __slots__ = ("line", "column", "name", "prefix", "is_empty", "attributes", "text", "problem", "may_be_prose",
        "_codes", "_index", "_token_start", "_has_value", "_counted", "_counted_line", "_counted_column")

    def __init__(self, source: str) -> None:
        # Where the token starts, counted from 1 in characters; for a Fault, where the fault is.
        self.line = 1
        self.column = 1
        # A tag's name without its prefix, and the prefix without its colon.
        self.name = ""
        self.prefix = ""
        self.is_empty = False
        self.attributes: list[XmlAttribute] = []
        # A Text's characters, with references resolved.
        self.text = ""
        self.problem = ""
        # Whether a Fault might be prose, as in `x<y then`. `take_as_text` then reads it so.
        self.may_be_prose = False
        self._codes: list[int] = []
        self._index = 0
        self._token_start = 0
        # Whether the tag in hand has had an equals sign.
        self._has_value = False
        # Lines and columns are counted up to here.
        self._counted = 0
        self._counted_line = 1
        self._counted_column = 1
        for code in support.code_points(source):
            if code != 0xFEFF:
                self._codes.append(code)

    @staticmethod
    def escape(plain: str) -> str:
        """Text that reads back as itself, within a tag's quotes too."""
        escaped: list[int] = []
        signs = support.code_points("<>&\"")
        for code in support.code_points(plain):
            sign = support.index_of(signs, code)
            if sign < 0:
                escaped.append(code)
            else:
                for letter in support.code_points("&" + _ENTITIES[sign] + ";"):
                    escaped.append(letter)
        return support.from_code_points(escaped)

    def next(self) -> XmlToken:
        self.name = ""
        self.prefix = ""
        self.is_empty = False
        self.may_be_prose = False
        self.attributes.clear()
        while (self._at(self._index) == ord("<") and not XmlTokens._is_letter(self._at(self._index + 1))
                and (self._has("<!--") or self._has("<?xml"))):
            start = self._index
            closer = "-->" if self._has("<!--") else "?>"
            if not self._skip_past(closer):
                return self._fail(start, "this is never closed; end it with " + closer)
        self._token_start = self._index
        self._locate(self._index)
        if self._index == len(self._codes):
            return XmlToken.END
        if self._at(self._index + 1) == ord("!") and self._has("<![CDATA["):
            if not self._skip_past("]]>"):
                return self._fail(self._token_start, "this is never closed; end it with ]]>")
            self.text = self._part(self._token_start + 9, self._index - 3)
            return XmlToken.TEXT
        if (self._at(self._index) == ord("<") and self._at(self._index + 1) == ord("!")
                and XmlTokens._is_letter(self._at(self._index + 2))):
            self._skip_declaration()
            return self._fail(self._token_start, "a DOCTYPE or an entity's declaration is not allowed; remove it")
        if (self._at(self._index) == ord("<")
                and XmlTokens._is_letter(self._at(self._index + 2
                if self._at(self._index + 1) == ord("/") else self._index + 1))):
            return self._read_tag()
        return self._read_text()

    def value(self, key: str, fallback: str) -> str:
        """The tag's attribute of that name, or `fallback`."""
        for attribute in self.attributes:
            if attribute.key == key:
                return attribute.value
        return fallback

    def is_cut_off(self) -> bool:
        """Whether a Fault is a name that the text ends in, as where a model's output was cut off."""
        return (self._index == len(self._codes) and XmlTokens._is_letter(self._at(self._index - 1))
            and self._index - self._token_start > 2 and self._index - self._token_start == len(self.name) + 1)

    def take_as_text(self) -> None:
        """Makes a Text of the `<` that began a Fault, and goes on from there."""
        self._index = self._token_start + 1
        self.text = "<"

    def _read_text(self) -> XmlToken:
        letters: list[int] = []
        while (self._index < len(self._codes)
                and (self._index == self._token_start or self._codes[self._index] != ord("<"))):
            start = self._index
            code = self._read_character()
            if code < 0 and len(letters) == 0:
                return self._fail(start, self._unknown_reference(start))
            if code < 0:
                self._index = start
                break
            letters.append(code)
        self.text = support.from_code_points(letters)
        return XmlToken.TEXT

    def _read_character(self) -> int:
        """Takes a character or a reference. One that is not allowed gives -1."""
        start = self._index
        self._index += 1
        # A capital is no entity's start, so "AT&T; R&D;" stays as it is.
        if (self._codes[start] != ord("&")
                or not (self._at(self._index) == ord("#")
                or (self._at(self._index) >= ord("a") and self._at(self._index) <= ord("z")))):
            return self._codes[start]
        end = self._index + 1
        while (end - start < _LONGEST_REFERENCE
                and (XmlTokens._is_letter(self._at(end)) or number_text.digit_of(self._at(end)) < 10)):
            end += 1
        if self._at(end) != ord(";"):
            return self._codes[start]
        self._index = end + 1
        if self._codes[start + 1] == ord("#"):
            return self._numbered(start + 2, end)
        entity = support.index_of(_ENTITIES, self._part(start + 1, end))
        return -1 if entity < 0 else support.code_points("<>&\"'")[entity]

    def _numbered(self, from_: int, to: int) -> int:
        radix = 16 if (self._at(from_) | 32) == ord("x") else 10
        code = 0
        for i in range(from_ + 1 if radix == 16 else from_, to):
            digit = number_text.digit_of(self._codes[i] | 32)
            if digit >= radix or code > 0x10FFFF:
                return -1
            code = support.wrapping_mul(code, radix) + digit
        return -1 if code == 0 or code > 0x10FFFF or (code >= 0xD800 and code <= 0xDFFF) else code

    def _unknown_reference(self, start: int) -> str:
        return self._part(start, self._index) + " is not allowed; write the character itself, or &amp; for an ampersand"

    def _read_tag(self) -> XmlToken:
        is_closing = self._at(self._index + 1) == ord("/")
        self._index += 2 if is_closing else 1
        start = self._index
        self._skip_name()
        colon = start
        while colon < self._index and self._codes[colon] != ord(":"):
            colon += 1
        self.prefix = self._part(start, colon) if colon < self._index else ""
        self.name = self._part(colon + 1 if colon < self._index else start, self._index)
        is_spaced = self._at(self._index) <= ord(" ")
        self._has_value = False
        self._skip_space()
        while not is_closing and XmlTokens._is_letter(self._at(self._index)):
            fault = self._read_attribute()
            if fault != "":
                return self._fail_tag(fault, is_spaced)
            self._skip_space()
        self.is_empty = not is_closing and self._has("/>")
        wanted = " must end with >" if is_closing else " must go on with key=\"value\", > or />"
        if not self.is_empty and self._at(self._index) != ord(">"):
            return self._fail_tag(("</" if is_closing else "<") + self.name + wanted, is_spaced)
        self._index += 2 if self.is_empty else 1
        return XmlToken.CLOSE if is_closing else XmlToken.OPEN

    def _read_attribute(self) -> str:
        start = self._index
        self._skip_name()
        key = self._part(start, self._index)
        self._skip_space()
        if self._at(self._index) != ord("="):
            return key + " has no value; write " + key + "=\"...\""
        self._has_value = True
        self._index += 1
        self._skip_space()
        quote = self._at(self._index) if self._at(self._index) == ord("\"") or self._at(self._index) == ord("'") else 0
        self._index += 0 if quote == 0 else 1
        opening = self._index
        letters: list[int] = []
        while (self._at(self._index) > ord(" ") and self._at(self._index) != ord(">") and not self._has("/>")
                if quote == 0 else self._at(self._index) != quote):
            from_ = self._index
            if self._index == len(self._codes) or self._codes[self._index] == ord("<"):
                # The tag then ends at its first >, and what follows is not lost with it.
                self._index = opening if ord(">") in letters else self._index
                return "the value of " + key + " is never closed; end it with its quote, and write < as &lt;"
            code = self._read_character()
            if code < 0:
                return self._unknown_reference(from_)
            letters.append(code)
        self._index += 0 if quote == 0 else 1
        if len(self.attributes) == MOST_ATTRIBUTES:
            return "a tag may have 32 attributes at most"
        for attribute in self.attributes:
            if attribute.key == key:
                return key + " is given twice; remove one"
        self._count(start)
        self.attributes.append(XmlAttribute(key, support.from_code_points(letters), self._counted_line,
            self._counted_column))
        return ""

    def _fail_tag(self, cause: str, is_spaced: bool) -> XmlToken:
        """A broken tag reaches to its `>`, if one comes before the next `<`."""
        end = self._index
        while end < len(self._codes) and self._codes[end] != ord("<") and self._codes[end] != ord(">"):
            end += 1
        if self._at(end) == ord(">"):
            self._index = end + 1
        # <laughs softly> is a tag, though x<y and y>z, a <b and c > d and <me@home> are not.
        is_aside = (is_spaced and self._at(end) == ord(">") and self._codes[end - 1] > ord(" ")
            and XmlTokens._is_letter(self._at(self._token_start + 2))
            and (self._token_start == 0 or not XmlTokens._is_letter(self._codes[self._token_start - 1])))
        self.may_be_prose = not self._has_value and not is_aside and self._at(self._token_start + 1) != ord("/")
        self.problem = cause
        return XmlToken.FAULT

    def _fail(self, start: int, cause: str) -> XmlToken:
        self._locate(start)
        self.problem = cause
        return XmlToken.FAULT

    def _locate(self, place: int) -> None:
        self._count(place)
        self.line = self._counted_line
        self.column = self._counted_column

    def _count(self, place: int) -> None:
        while self._counted < place:
            code = self._codes[self._counted]
            is_break = code == 0xA or (code == 0xD and self._at(self._counted + 1) != 0xA)
            self._counted_line += 1 if is_break else 0
            self._counted_column = 1 if is_break else self._counted_column + 1
            self._counted += 1

    def _skip_past(self, closer: str) -> bool:
        wanted = support.code_points(closer)
        while self._index < len(self._codes) and not (self._codes[self._index] == wanted[0] and self._has(closer)):
            self._index += 1
        if self._index == len(self._codes):
            return False
        self._index += len(wanted)
        return True

    def _skip_declaration(self) -> None:
        """Past those that it holds, too."""
        depth = 1
        self._index += 1
        while self._index < len(self._codes) and depth > 0:
            depth += 1 if self._codes[self._index] == ord("<") else -1 if self._codes[self._index] == ord(">") else 0
            self._index += 1

    def _skip_name(self) -> None:
        while (XmlTokens._is_letter(self._at(self._index)) or self._at(self._index) == ord("_")
                or self._at(self._index) == ord("-") or self._at(self._index) == ord(".")
                or (self._at(self._index) >= ord("0") and self._at(self._index) <= ord(":"))):
            self._index += 1

    def _skip_space(self) -> None:
        while self._index < len(self._codes) and self._codes[self._index] <= ord(" "):
            self._index += 1

    def _has(self, wanted: str) -> bool:
        letters = support.code_points(wanted)
        for i in range(len(letters)):
            if self._at(self._index + i) != letters[i]:
                return False
        return True

    def _at(self, place: int) -> int:
        return self._codes[place] if place < len(self._codes) else -1

    def _part(self, from_: int, to: int) -> str:
        letters: list[int] = []
        for i in range(from_, to):
            letters.append(self._codes[i])
        return support.from_code_points(letters)

    @staticmethod
    def _is_letter(code: int) -> bool:
        return (code | 32) >= ord("a") and (code | 32) <= ord("z")
