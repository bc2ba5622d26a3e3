"""Runs libFuzzer, which drives both the C++ targets and, through atheris, the Python ones."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FOUND = Path(__file__).parent / "found"
"""Inputs that once broke a target, in a folder of its name. Every run begins with them."""


@dataclass(frozen=True)
class Effort:
    """A run ends at whichever limit comes first. 0 seconds is no limit, and so is -1 runs."""

    runs: int = -1
    seconds: int = 0
    seed: int = 1


class Result(NamedTuple):
    name: str
    runs: int
    edges: int
    """How many branches its inputs reached."""
    failure: str
    """The end of its log, which names the file that holds the input; or "" if nothing broke."""


def prepare(name: str, seeds: Iterable[str | bytes], words: Iterable[str], effort: Effort, folder: Path) -> list[str]:
    """Writes a corpus and a dictionary under `folder`, and returns libFuzzer's arguments."""
    corpus = folder / name
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in [*seeds, *map(Path.read_bytes, sorted(FOUND.glob(f"{name}/*")))]:
        data = seed.encode() if isinstance(seed, str) else seed
        (corpus / hashlib.sha1(data).hexdigest()).write_bytes(data)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted(set(words)))
    corpus.with_suffix(".dict").write_text("".join(f'"{word}"\n' for word in escaped), "ascii")
    # libFuzzer counts the seeds among its runs.
    runs = effort.runs + sum(1 for _ in corpus.iterdir()) if effort.runs >= 0 else -1
    limits = f"-runs={runs} -max_total_time={effort.seconds} -seed={effort.seed} -timeout=60 -rss_limit_mb=2048"
    paths = [f"-dict={corpus}.dict", f"-artifact_prefix={corpus}-", str(corpus)]
    return [*limits.split(), "-len_control=0", "-reload=0", "-print_funcs=0", *paths]


def literals(files: Iterable[Path]) -> list[str]:
    """The words in a parser's strings, which mutation would take long to hit upon."""
    strings = (found for file in files for found in re.findall(r'"([^"\n]+)"', file.read_text("utf-8")))
    return [word for string in strings for word in string.split() if len(word) <= 20]


def result_of(name: str, status: int | None, log: str) -> Result:
    progress = re.findall(r"^#(\d+)\s.*?cov: (\d+)", log, re.MULTILINE) or [(0, 0)]
    failure = "\n".join(line for line in log.splitlines() if not re.match(r'#\d+\t|"', line))[-6000:]
    return Result(name, int(progress[-1][0]), int(progress[-1][1]), failure if status != 0 else "")
