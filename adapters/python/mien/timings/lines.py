"""From any format's rows to a line: in seconds, in order, and no longer than its sound."""

from __future__ import annotations

import math

from ..commands import check_variety
from ..errors import MienError, quoted, warn
from ..files import FilePath
from ..generated import checks
from ..generated.speech.alphabet import Alphabet
from ..generated.speech.phone import Phone
from ..generated.speech.track import ONSET
from ..generated.text import languages
from ..utterance import Utterance, Word
from ..validation import number_within, place
from ..words import from_words
from .elevenlabs import words_of
from .formats import read_any
from .rows import Audio, Row, Timings, Unit, check_count, is_pause, usual_seconds
from .units import unit_of

_WRITTEN = (Alphabet.WORDS, Alphabet.CHARACTERS)

_LAST_SECONDS = 0.1
"""For a last viseme whose end is not given."""
_ROUNDING = 0.05
"""Timings may outlast their sound by this many seconds and still be right."""


def line_of(
    text: str,
    name: str,
    tier: str | None,
    alphabet: Alphabet | str,
    language: str,
    audio_path: FilePath | None,
    fps: float | None,
) -> Utterance:
    """`name` goes in front of errors and warnings."""
    samples, audio = None, None
    if audio_path is not None:
        from ..sound import read_audio

        samples, rate = read_audio(audio_path)
        audio = Audio(len(samples) / rate, rate)
    with place("the frame rate"):
        fps = None if fps is None else number_within(fps, 1.0, 1000.0)
    with place(name):
        timings = read_any(text, tier, fps, audio)
        if not timings.rows:
            raise MienError("it holds no phones, visemes or words")
        _choose_alphabet(timings, checks.member(alphabet, Alphabet), checks.string(language))
        check_count(len(timings.rows))
        check_variety((row.label for row in timings.rows), timings.alphabet.name)
        if all(is_pause(row.label, timings.alphabet) for row in timings.rows):
            timings.warnings.append("it holds only silence")
        unit = unit_of(timings, audio)
        rows = _mended(timings, unit, audio)
        line = _spoken(timings, rows, sorted(_in_seconds(timings.words, unit), key=lambda word: word.start))
        line.markup, line.spoken = timings.markup, [Word(*row[:3]) for row in _in_seconds(timings.spoken, unit)]
    if audio:
        line.audio, line.sample_rate = samples, audio.rate
        if rows and (end := max(row.end for row in rows)) > audio.seconds + _ROUNDING:
            timings.warnings.append(f"its timings last {end:.2f} s, but the audio ends at {audio.seconds:.2f} s")
            # The mouth takes that long to come to rest.
            _cut(line, max(0.0, audio.seconds - ONSET))
    for message in timings.warnings:
        warn(f"{name}: {message}")
    return line


def _choose_alphabet(timings: Timings, alphabet: Alphabet, language: str) -> None:
    """The caller's word wins, except over a baked line, and over a format that can only hold writing."""
    if timings.source == "utterance":
        return
    timings.language = language or timings.language
    if alphabet and timings.alphabet not in _WRITTEN:
        timings.alphabet = alphabet


def _in_seconds(rows: list[Row], unit: Unit) -> list[Row]:
    scaled = [row._replace(start=row.start / unit.per_second, end=row.end / unit.per_second) for row in rows]
    for row in scaled:
        row.check()
    return scaled


def _mended(timings: Timings, unit: Unit, audio: Audio | None) -> list[Row]:
    rows = _in_seconds(timings.rows, unit)
    noun = timings.alphabet.name.lower() if timings.alphabet in _WRITTEN else "phones"
    pairs = list(zip(rows, rows[1:], strict=False))
    if early := next((row for before, row in pairs if row.start < before.start), None):
        timings.warnings.append(f"{early.place}: the {noun} are out of order, and were sorted by their starts")
    elif late := next((row for before, row in pairs if row.start < before.end - 0.001), None):
        timings.warnings.append(f"{late.place}: {noun} overlap, and each was cut short at the start of the next")
    rows.sort(key=lambda row: row.start)

    if not timings.has_ends:
        rows = _with_ends(rows, timings.alphabet, audio)

    # A silent letter may well take no time.
    timed = words_of(rows) if timings.alphabet == Alphabet.CHARACTERS else rows
    if empty := next(
        (row for row in timed if row.start == row.end and not is_pause(row.label, timings.alphabet)), None
    ):
        timings.warnings.append(f"{empty.place}: {quoted(empty.label)} has no length")
    return rows


def _with_ends(rows: list[Row], alphabet: Alphabet, audio: Audio | None) -> list[Row]:
    """Each row has been made to last until the next. The last needs an end, and a word may come before a pause."""
    *others, last = rows
    length = _LAST_SECONDS
    if alphabet == Alphabet.WORDS:
        length = usual_seconds(last.label)
        usual = ((row, row.start + usual_seconds(row.label)) for row in others)
        others = [row._replace(end=end) if row.end - end > (end - row.start) / 2 else row for row, end in usual]
    limit = audio.seconds if audio and audio.seconds > last.start else math.inf
    end = min(round(last.start + length, 9), limit)
    return others if is_pause(last.label, alphabet) else [*others, last._replace(end=end)]


def _spoken(timings: Timings, rows: list[Row], words: list[Row]) -> Utterance:
    is_baked = timings.source == "utterance"
    if timings.alphabet == Alphabet.WORDS and not is_baked:
        line = from_words((row[:3] for row in rows), timings.language)
    elif timings.alphabet == Alphabet.CHARACTERS and not is_baked and not _core_reads(rows, timings.language):
        line = from_words((row[:3] for row in words_of(rows)), timings.language)
    else:
        line = Utterance((row[:3] for row in rows), timings.alphabet, timings.language)
        line.source = timings.source
    line.text = timings.text or line.text
    line.words = [Word(*word[:3]) for word in words if is_baked or word.label.strip()] or line.words
    return line


def _core_reads(characters: list[Row], language: str) -> bool:
    """The core's spelling rules keep each character's own time, which eSpeak's phones cannot."""
    if language:
        return languages.index_of(language) >= 0
    return all(
        languages.is_latin(ord(letter.lower()[0])) for row in characters for letter in row.label if letter.isalpha()
    )


def _cut(line: Utterance, seconds: float) -> None:
    line.phones[:] = [Phone(symbol, start, min(end, seconds)) for symbol, start, end in line.phones if start < seconds]
    line.words = [Word(text, start, min(end, seconds)) for text, start, end in line.words if start < seconds]
