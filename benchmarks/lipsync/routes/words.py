"""From word times alone: by the core's spelling rules, by eSpeak NG's phones, and by TalkingHead."""

from __future__ import annotations

import json
import shutil
import subprocess
import tempfile
import warnings
from functools import cache
from pathlib import Path

import numpy as np

import mien

from ..clip import FPS, Clip, Curves, Route, spoken
from ..labels import VISEMES


def spelling(clip: Clip) -> Curves | None:
    if not clip.words:
        return None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", mien.MienWarning)  # That Mandarin is a guess.
        return spoken(clip, lambda: mien.Utterance(clip.words, "words", clip.language))


def espeak(clip: Clip) -> Curves | None:
    """The time leaves out eSpeak's own, which runs in another process."""
    if not (clip.words and clip.language.startswith("en")):
        return None
    if mien.from_text("start", language=clip.language).source != "espeak":
        raise mien.MienError("eSpeak NG is not installed: apt install espeak-ng, or brew install espeak-ng")
    return spoken(clip, lambda: mien.from_words(clip.words, clip.language))


def talkinghead(clip: Clip) -> Curves | None:
    if not (clip.words and clip.language.startswith("en")):
        return None
    job = {
        "words": [word for word, _, _ in clip.words],
        "wtimes": [1000 * start for _, start, _ in clip.words],
        "wdurations": [1000 * (end - start) for _, start, end in clip.words],
        "language": "en",
        "frames": len(clip.times),
        "step": 1000 / FPS,
        "shapes": VISEMES,
    }
    answer = json.loads(run_node(["node", "play.mjs"], installed_peer().name, json.dumps(job)))
    return Curves(np.array(answer["weights"], np.float64), answer["seconds"])


@cache
def installed_peer() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    shutil.copytree(Path(__file__).with_name("talkinghead"), folder.name, dirs_exist_ok=True)
    run_node(["npm", "ci", "--prefer-offline", "--no-audit", "--no-fund"], folder.name)
    return folder


def run_node(command: list[str], folder: str, given: str = "") -> str:
    if not (program := shutil.which(command[0])):
        raise mien.MienError(f"TalkingHead needs {command[0]}: install Node.js")
    done = subprocess.run([program, *command[1:]], cwd=folder, input=given, capture_output=True, text=True, check=False)
    if done.returncode:
        raise mien.MienError(f"{' '.join(command)} failed: {done.stderr.strip()[-1000:]}")
    return done.stdout


ROUTES: dict[str, Route] = {"words, spelling": spelling, "words, eSpeak NG": espeak, "words, TalkingHead": talkinghead}
