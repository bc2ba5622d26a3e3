"""One comparison, made within one run, and how it is printed."""

from __future__ import annotations

from typing import NamedTuple

HEADER = "| What | Ours | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|"


class Row(NamedTuple):
    what: str
    ours: str
    """The figure with its unit, such as "1.2 µs"."""
    against: str
    """What it is compared with, and that one's figure."""
    ratio: float
    target: str = ""
    """Such as "≥ 3" or "≤ 1.1", which the ratio is held to. Empty where there is none."""

    @property
    def is_met(self) -> bool:
        sign, bound = self.target.split()
        return {"≥": self.ratio >= float(bound), "≤": self.ratio <= float(bound)}[sign]

    def __str__(self) -> str:
        verdict = ("yes" if self.is_met else "no") if self.target else ""
        return f"| {self.what} | {self.ours} | {self.against} | {self.ratio:.2f} | {self.target} | {verdict} |"


def duration(seconds: float) -> str:
    """To three figures, in the unit that suits it."""
    for unit, size in (("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"
