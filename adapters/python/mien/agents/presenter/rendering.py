"""Draws the slides: LibreOffice prints the deck to PDF, and PDFium draws its pages."""

from __future__ import annotations

import io
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pypdfium2

from ...errors import MienError, printable
from ...web.browser import program
from .slides import Box, Shape, Slide

_PATIENCE, _PATIENCE_PER_SLIDE = 120.0, 3.0  # seconds
_LARGEST = (1920, 1080)

_NAMES = (
    "soffice",
    "libreoffice",
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    r"C:\Program Files\LibreOffice\program\soffice.exe",
)
_SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
</item>
</oor:items>
"""


def render(deck: Path, slides: Sequence[Slide]) -> list[Slide]:
    """The slides with their pictures, and each frame of text shrunk to its words. It works in the deck's folder."""
    try:
        with pypdfium2.PdfDocument(_print(deck, _PATIENCE + _PATIENCE_PER_SLIDE * len(slides))) as pages:
            if len(pages) != len(slides):
                raise MienError(f"LibreOffice drew {len(pages)} slides, and the deck shows {len(slides)}")
            return [_drawn(slide, page) for slide, page in zip(slides, pages, strict=True)]
    except pypdfium2.PdfiumError as error:
        raise MienError(f"what LibreOffice drew cannot be read: {error}") from None


def _print(deck: Path, patience: float) -> bytes:
    office = program("MIEN_LIBREOFFICE", _NAMES, "LibreOffice Impress", "slides")
    # With a profile of its own it has none of the user's settings, and leaves alone a LibreOffice that is open.
    profile, log, pdf = deck.with_name("profile"), deck.with_name("log"), deck.with_suffix(".pdf")
    (profile / "user").mkdir(parents=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_SETTINGS, "utf-8")
    options = ["--headless", "--norestore", "--infilter=Impress MS PowerPoint 2007 XML", "--convert-to", "pdf"]
    command = [office, f"-env:UserInstallation={profile.as_uri()}", *options, "--outdir", str(deck.parent), str(deck)]
    with log.open("wb") as said:
        running = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=said, stderr=said, start_new_session=True)
    try:
        running.wait(patience)
    except subprocess.TimeoutExpired:
        raise MienError(f"LibreOffice took over {patience:g} s to draw it, and was stopped") from None
    finally:
        _stop(running)
    if not pdf.is_file():
        cause = printable(log.read_text("utf-8", "replace").strip().rpartition("\n")[2][:200])
        raise MienError(f"LibreOffice could not draw it ({cause or f'status {running.returncode}'}); it needs Impress")
    return pdf.read_bytes()


def _stop(running: subprocess.Popen[bytes]) -> None:
    """With its children, since the program is only a launcher."""
    if running.poll() is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(running.pid)], capture_output=True)
    else:
        os.killpg(running.pid, signal.SIGKILL)
    running.wait()


def _drawn(slide: Slide, page: Any) -> Slide:
    width, height = page.get_size()
    picture = io.BytesIO()
    image = page.render(scale=min(_LARGEST[0] / width, _LARGEST[1] / height)).to_pil()
    image.save(picture, "WEBP", quality=92, method=1)
    text = page.get_textpage()
    runs = [
        Box(left / width, 1 - top / height, right / width, 1 - bottom / height)
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects()))
    ]
    return slide._replace(picture=picture.getvalue(), shapes=tuple(_shrunk(shape, runs) for shape in slide.shapes))


def _shrunk(shape: Shape, runs: Sequence[Box]) -> Shape:
    own = [run for run in runs if shape.box.holds(run)] if shape.box and shape.is_text else []
    return shape._replace(box=Box.around(corner for run in own for corner in (run[:2], run[2:]))) if own else shape
