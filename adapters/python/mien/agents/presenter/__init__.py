"""A character who gives a PowerPoint talk from its speaker notes, as a page or a video."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ...avatars import Avatar
from ...errors import MienError, quoted
from ...files import FilePath, replacing
from ...outputs import check_place, extension_of
from ...profiles import Profile
from ...recording import frame_times
from ...validation import place
from ...voices.choice import choose

__all__ = ["present"]


def present(
    deck: FilePath,
    *outputs: FilePath,
    avatar: Avatar | None = None,
    voice: str | None = None,
    profile: Profile | FilePath | None = None,
    seed: int = 0,
    commands: Iterable[Mapping[str, Any]] = (),
    fps: float = 25.0,
    size: tuple[int, int] = (1280, 720),
) -> None:
    """Writes each output, a .html or a .mp4, whole or not at all. `fps` and `size` are the video's.

    `commands` are a scenario's, and come first: they may load a lexicon or add clips. With no profile it has the
    built-in "presenter".
    """
    if not (find_spec("pptx") and find_spec("pypdfium2")):
        raise MienError('presenting needs python-pptx and pypdfium2: pip install ".[present]" in Mien\'s folder')
    from .deck import read_deck
    from .output import write_html, write_mp4
    from .rendering import render
    from .speaker import Speaker
    from .talk import Talk, rehearse

    _check(deck, outputs)
    frame_times(0.0, fps)
    speaker = Speaker(avatar or Avatar.default(), voice, "presenter" if profile is None else profile, seed, commands)
    # From the quickest to the slowest, so that a slip in the notes is named at once.
    with tempfile.TemporaryDirectory(prefix="mien-") as scratch:
        copy = Path(scratch, "deck.pptx")
        with place(deck):
            slides = read_deck(deck, copy)
            rehearse(slides, speaker)
        choose(voice, None)  # A fault in the voice is not the deck's.
        with place(deck):
            talk = Talk.of(render(copy, slides), speaker, Path(deck).stem)
    for output in outputs:
        with replacing(output) as file:
            if extension_of(output) == ".html":
                write_html(talk, file)
            else:
                write_mp4(talk, file, fps, size)


def _check(deck: FilePath, outputs: tuple[FilePath, ...]) -> None:
    if not outputs:
        raise MienError("name a .html or a .mp4 file to write")
    for output in outputs:
        with place(output):
            if extension_of(output) not in (".html", ".mp4"):
                raise MienError(f"a talk is a .html or a .mp4 file, not {quoted(extension_of(output))}")
            if os.path.exists(output) and os.path.exists(deck) and os.path.samefile(deck, output):
                raise MienError("that is the input; choose another name for the output")
            check_place(output)
