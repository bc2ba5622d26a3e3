"""How near automatic nods come to the stressed vowels of speech. Run `python -m benchmarks.accents`.

The default voice speaks and times the lip-sync benchmark's sentences. eSpeak NG says which vowel of a word is stressed.
"""

from __future__ import annotations

import re
import subprocess
from collections.abc import Callable
from itertools import groupby

import numpy as np
from scipy.signal import find_peaks

import mien

from .lipsync.synthetic import SENTENCES

_VOWELS = "aeiouæɑɒɔəɘɛɜɐɪʊʌɚɝᵻ"
_FPS = 120

Span = tuple[float, float]


def stressed_vowels(line: mien.Utterance) -> list[Span]:
    spans = []
    for word in line.words:
        ipa = subprocess.check_output(["espeak-ng", "-q", "--ipa", "-v", line.language, "--", word.text], text=True)
        own = [phone for phone in line.phones if word.start <= (phone.start + phone.end) / 2 < word.end]
        runs = [list(run) for is_vowel, run in groupby(own, lambda phone: phone.symbol[:1] in set(_VOWELS)) if is_vowel]
        place = len(re.findall(f"[{_VOWELS}ː]+", ipa.partition("ˈ")[0].replace("ˌ", "")))
        if "ˈ" in ipa and place < len(runs):
            spans.append((runs[place][0].start, runs[place][-1].end))
    return spans


def nods(line: mien.Utterance, ask: Callable[[mien.Character, mien.Utterance], object]) -> list[float]:
    """When the head is lowest in each, in seconds into the line."""
    anna = mien.Character()
    anna.idle.amount = anna.behaviour.looking_away = anna.behaviour.breaths = 0
    anna.speech.say(line)
    ask(anna, line)
    frames = anna.bake(line.duration + 0.5, _FPS)
    lowered = frames.rotations[:, mien.BONES.index("head"), 0]
    return [float(frames.time[peak]) for peak in find_peaks(lowered, prominence=0.01)[0]]


ROUTES: dict[str, Callable[[mien.Character, mien.Utterance], object]] = {
    "Text and word times": lambda anna, line: anna.perform(line.text, line.words),
    "Stresses heard in the audio": lambda anna, line: anna.accompany(line.stresses()),
    "Long vowels": lambda anna, line: anna.accompany([]),
}


def main() -> None:
    lines = [mien.synthesize(text) for text in SENTENCES]
    vowels = [stressed_vowels(line) for line in lines]
    print(f"{len(lines)} sentences, {sum(len(line.words) for line in lines)} words.")
    print("| From | Nods | In a stressed vowel | Within 50 ms of one |\n|---|---|---|---|")
    timings = {name: [nods(line, ask) for line in lines] for name, ask in ROUTES.items()}
    timings["By chance"] = [np.linspace(0, line.duration, 100).tolist() for line in lines]
    for name, all_times in timings.items():
        misses = np.array(
            [
                min(max(start - time, time - end, 0) for start, end in spans)
                for times, spans in zip(all_times, vowels, strict=True)
                for time in times
            ]
        )
        print(f"| {name} | {len(misses)} |", *(f"{np.mean(misses <= most):.0%} |" for most in (0, 0.05)))


if __name__ == "__main__":
    main()
