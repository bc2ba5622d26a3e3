"""Reads a deck's slides, and leaves a copy of it that is safe to draw."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

from pptx.exc import PythonPptxError
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.package import Package
from pptx.parts.presentation import PresentationPart

from ...errors import MienError, quoted, warn
from ...files import FilePath
from .archive import unpack
from .shapes import placed
from .slides import Slide

MOST_SLIDES = 500

# python-pptx parses lazily so a damaged part raises whatever it trips over. lxml raises a SyntaxError.
_DAMAGE = (PythonPptxError, AttributeError, LookupError, RecursionError, SyntaxError, TypeError, ValueError)


def read_deck(path: FilePath, copy: Path) -> list[Slide]:
    """The slides that are not hidden. The copy has no macros, and links to no content outside it."""
    where = "it"
    with tempfile.TemporaryFile() as plain:
        unpack(path, plain)
        try:
            package = Package.open(plain)
            if not isinstance(part := package.main_document_part, PresentationPart):
                raise MienError("it is an Office file, but not a PowerPoint deck")
            deck, slides = part.presentation, []
            if len(deck.slides) > MOST_SLIDES:
                raise MienError(f"it has {len(deck.slides)} slides, and the limit is {MOST_SLIDES}")
            for number, slide in enumerate(deck.slides, 1):
                where = f"slide {number}"
                if slide.element.get("show") not in ("0", "false"):
                    slides.append(_read(number, slide, deck))
            where = "it"
            _cut_links(package, path)
            package.save(str(copy))
        except MienError:
            raise
        except _DAMAGE as error:
            raise MienError(f"{where} is damaged ({quoted(str(error))}); let PowerPoint repair it") from None
    if not slides:
        raise MienError("all its slides are hidden" if len(deck.slides) else "it has no slides")
    return slides


def _read(number: int, slide: Any, deck: Any) -> Slide:
    # A deck that states no size is 10 by 7.5 inches.
    shapes = list(placed(slide.shapes, deck.slide_width or 9_144_000, deck.slide_height or 6_858_000))
    notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
    title = slide.shapes.title
    return Slide(
        number,
        " ".join(title.text_frame.text.split()) if title is not None and title.has_text_frame else "",
        "\n".join(words for _, words in shapes if words).replace("\v", "\n"),
        "" if notes is None else notes.text.replace("\v", "\n"),
        tuple(shape for shape, _ in shapes),
    )


def _cut_links(package: Package, path: FilePath) -> None:
    """A hyperlink stays, since it colours its text and nothing follows it."""
    for part in list(package.iter_parts()):
        for key, link in list(part.rels.items()):
            is_linked = link.is_external and link.reltype != RELATIONSHIP_TYPE.HYPERLINK
            if is_linked and link.reltype == RELATIONSHIP_TYPE.IMAGE:
                warn(f"{path}: the linked picture {quoted(link.target_ref)} is not fetched; embed it in the deck")
            if is_linked or link.reltype.endswith("/vbaProject"):
                part.rels.pop(key)
