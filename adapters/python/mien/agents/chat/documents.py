"""Finds a brain's XML files, and reads each as a tree that knows its lines. No entity is expanded or fetched."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from ...errors import MienError
from ...files import FilePath, read_text
from ...generated.markup.script import Script
from .brain import LANGUAGES

DEEPEST = 32

Paths = FilePath | Iterable[FilePath]


@dataclass(slots=True)
class Element:
    name: str
    attributes: dict[str, str]
    path: Path
    line: int
    children: list[Element | str] = field(default_factory=list)

    @property
    def where(self) -> str:
        return f"{self.path}: line {self.line}"

    def elements(self, name: str | None = None) -> list[Element]:
        return [child for child in self.children if isinstance(child, Element) and name in (None, child.name)]

    def required(self, key: str) -> str:
        if value := self.attributes.get(key, "").strip():
            return value
        raise MienError(f'{self.where}: <{self.name}> needs {key}="..."')

    def tags(self) -> tuple[str, str]:
        """What goes before and after its children, as markup."""
        values = "".join(f' {key}="{Script.escape(value)}"' for key, value in self.attributes.items())
        return (f"<{self.name}{values}>", f"</{self.name}>") if self.children else (f"<{self.name}{values}/>", "")


def find(paths: Paths, extension: str) -> Iterator[tuple[Path, list[str]]]:
    """Each file, and the languages that it serves: all, unless it is in a given folder's subfolder such as `es`."""
    for path in map(Path, [paths] if isinstance(paths, (str, os.PathLike)) else paths):
        if not path.is_dir():
            yield path, list(LANGUAGES)
            continue
        if not (found := within(path, extension)):
            raise MienError(f"{path}: it has no {extension} files")
        for file in found:
            first = file.relative_to(path).parts[0].lower()
            yield file, [first] if first in LANGUAGES else list(LANGUAGES)


def within(folder: Path, extension: str) -> list[Path]:
    files = [*folder.glob("*"), *folder.glob("*/*")]
    return sorted(file for file in files if file.suffix.lower() == extension and not file.name.startswith("."))


def read(path: Path) -> list[Element]:
    """The outermost elements, of which EVA's files have several."""
    text = read_text(path)
    if declared := re.search(r"<!ENTITY|<!DOCTYPE[^>]*\[", text):
        line = text.count("\n", 0, declared.start()) + 1
        raise MienError(f"{path}: line {line}: entities are not allowed; write their text in place")
    text = re.sub(r"<\?xml[^<>]*>|<!DOCTYPE[^<>]*>", lambda found: "\n" * found[0].count("\n"), text)
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    stack = [Element("", {}, path, 0)]

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(stack) > DEEPEST + 1:
            raise MienError(f"{path}: line {parser.CurrentLineNumber}: tags may nest {DEEPEST} deep at most")
        element = Element(name.lower(), {k.lower(): v for k, v in attributes.items()}, path, parser.CurrentLineNumber)
        stack[-1].children.append(element)
        stack.append(element)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda data: stack[-1].children.append(data)
    try:
        # Within an element, expat takes no declaration of any kind.
        parser.Parse(f"<file>{text}</file>".encode(), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause == expat.errors.XML_ERROR_TAG_MISMATCH and len(stack) > 2:
            cause = f"the <{stack[-1].name}> of line {stack[-1].line} is still open"
        elif cause == expat.errors.XML_ERROR_INVALID_TOKEN:
            cause = "a sign is out of place; in text, write & as &amp; and < as &lt;"
        raise MienError(f"{path}: line {error.lineno}: not valid XML: {cause}") from None
    return stack[0].elements()[0].elements()
