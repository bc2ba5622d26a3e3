"""Text to sound, with the time of each phone and word."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing

from ..errors import MienError
from ..files import FilePath
from ..generated import checks
from ..generated.markup.script_limits import MOST_WORDS
from ..utterance import Utterance, Word
from .engine import Voice

__all__ = ["Voice", "Word", "list_voices", "synthesize", "synthesize_sentences"]

MOST_CHARACTERS = 100_000


def synthesize(text: str, voice: FilePath | None = None, *, server: str | None = None) -> Utterance:
    """Speaks plain text, and gives its sound with the time of each phone and word.

    `voice` is a Piper voice such as "en_US-ljspeech-medium" (the default), the path of a Piper .onnx file,
    "espeak:de" or just "de", or "marytts:NAME". `server` is the address of MaryTTS, in place of MIEN_MARYTTS.
    """
    from .choice import choose
    from .lines import joined, speak_ahead

    _check(text)
    with closing(speak_ahead(choose(voice, server), text)) as sentences:
        return joined(text, sentences)


def synthesize_sentences(text: str, voice: FilePath | None = None, *, server: str | None = None) -> Iterator[Utterance]:
    """As `synthesize`, a sentence at a time, each timed from 0. A thread makes the next few while one is played."""
    from .choice import choose
    from .lines import speak_ahead

    _check(text)
    return speak_ahead(choose(voice, server), text)


def synthesize_prepared(
    texts: Iterable[str], voice: FilePath | None = None, *, server: str | None = None, whole: bool = False
) -> Iterator[Utterance]:
    """Speaks what a character's `prepare` has left: a sentence at a time, or each text as one `whole` line."""
    from .choice import choose
    from .scripts import speak_script

    engine = choose(voice, server)
    return (line for text in texts for line in speak_script(engine, text, whole))


def readable_pieces(text: str) -> list[str]:
    """Markup has a limit of words. A longer text with no tags is cut between sentences, to keep under it."""
    from .sentences import split_sentences

    _check(text)
    if "<" in text or len(text.split()) <= MOST_WORDS // 2:
        return [text]
    return list(split_sentences(text))


def list_voices(*, server: str | None = None) -> list[Voice]:
    """The voices of each engine, the default first. MaryTTS is asked only if `server` or MIEN_MARYTTS is set."""
    from .choice import every_voice

    return every_voice(server)


def _check(text: str) -> None:
    if len(checks.string(text)) > MOST_CHARACTERS:
        raise MienError(f"the text has {len(text)} characters, and the limit is {MOST_CHARACTERS}")
