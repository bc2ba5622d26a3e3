"""Random commands, drawn from the metadata: a new controller is covered without a line here."""

from __future__ import annotations

import math
import random
import warnings
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from codegen.generate import ROOT
from mien import Character, load_scenario
from mien.commands import Command, Spec, Values, signatures

SCENARIOS = ROOT / "conformance_tests" / "scenarios"

_PHONES = "p m f s ʃ θ t k l ɹ h ˈɑ i u oʊ aɪ tʃ ə _ AA1 ZH @U r= ing1 cl word".split()


@cache
def examples() -> list[Command]:
    """The commands of the conformance scenarios. They have the names, markup and clips that no metadata can give."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return [command for path in sorted(SCENARIOS.glob("*.json")) for _, command in load_scenario(path).commands]


@cache
def known_texts() -> dict[tuple[str, str], list[str]]:
    """For a command and a key, the texts that mean something there."""
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    for command in examples():
        for key, _, texts in command.arguments:
            found[command.name, key] += texts
    new = Character()
    found["face.express", "name"] += new.face.expressions()
    found["emotion.feel", "name"] += new.emotion.emotions()
    found["clips.play", "name"] += new.clips.names()
    return {key: sorted(set(texts)) for key, texts in found.items()}


class Drawer:
    """Its values lie within their ranges, and often at their very ends."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.centre = [0.0, 0.0, 0.0]
        """Most points lie within a few metres of this."""
        self._kinds: dict[str, Callable[[Spec], Values]] = {
            "bool": lambda _: ([float(self.random.random() < 0.8)], []),
            "int": lambda spec: ([round(self._number(spec))], []),
            "float": lambda spec: ([self._number(spec)], []),
            "choice": lambda spec: ([], [self.random.choice(spec["choices"])]),
            "point": lambda _: (self.point(), []),
            "points": lambda _: ([x for _ in range(self.random.randint(1, 6)) for x in self.point()], []),
            "rotation": lambda _: (self._rotation(), []),
            "samples": lambda _: ([self.random.uniform(-1, 1) for _ in range(40)] * self.random.randint(1, 40), []),
            "phones": lambda _: self._phones(),
        }

    def command(self, name: str, whole: bool = False) -> Command:
        """Unless it is to be `whole`, it leaves out half of the arguments that have defaults."""
        specs = signatures()[name].items()
        given = [key for key, spec in specs if whole or "default" not in spec or self.random.random() < 0.5]
        return Command(name, tuple((key, *self._values(name, key)) for key in given))

    def point(self) -> list[float]:
        reach = self.random.choices([0, 0.01, 1, 4, 50, 1e6], [2, 2, 30, 60, 5, 1])[0]
        return [max(-1e6, min(1e6, x + self.random.uniform(-reach, reach))) for x in self.centre]

    def _values(self, name: str, key: str) -> Values:
        spec = signatures()[name][key]
        if spec["kind"] not in ("text", "clip"):
            return self._kinds[spec["kind"]](spec)
        known = known_texts().get((name, key))
        is_known = known and self.random.random() < 0.95
        return [], [self.random.choice(known) if known and is_known else f"name{self.random.randrange(20)}"]

    def _number(self, spec: Spec) -> float:
        low, high = spec["low"], spec["high"]
        drawn = [low, high, self.random.uniform(low, high), self.random.uniform(low, min(high, low + 5))]
        return float(self.random.choices(drawn, [1, 1, 2, 6])[0])

    def _rotation(self) -> list[float]:
        parts = [self.random.gauss(0, 1) for _ in range(4)]
        return [part / math.hypot(*parts) for part in parts]

    def _phones(self) -> Values:
        times: list[float] = []
        start = 0.0
        for _ in range(self.random.randint(1, 40)):
            times += [start, start + self.random.uniform(0, 0.3)]
            start += self.random.uniform(0, 0.2)
        return times, self.random.choices(_PHONES, k=len(times) // 2)
