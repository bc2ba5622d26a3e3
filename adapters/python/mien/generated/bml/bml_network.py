# Generated from mien/bml/BmlNetwork.hx. Do not edit.

from __future__ import annotations


class BmlNetwork:
    """The earliest times that meet a set of rules, each that one point comes at least so long after another.

    Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact.
    """

    __slots__ = ("times", "_newest", "_older", "_earlier", "_later", "_gaps", "_kept_times", "_kept_rules")

    def __init__(self) -> None:
        self.times: list[float] = [0.0]
        # Each point's newest rule, and each rule's next older one from the same point; or -1.
        self._newest: list[int] = [-1]
        self._older: list[int] = []
        self._earlier: list[int] = []
        self._later: list[int] = []
        self._gaps: list[float] = []
        self._kept_times: list[float] = []
        self._kept_rules = 0

    @staticmethod
    def milliseconds(seconds: float) -> float:
        return (seconds * 1000.0 + 0.5) // 1.0

    def add_point(self) -> int:
        self.times.append(0.0)
        self._newest.append(-1)
        self.demand(0, len(self.times) - 1, 0.0)
        return len(self.times) - 1

    def demand(self, from_: int, to: int, gap: float) -> bool:
        """Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false."""
        return self._shortfall(from_, to, gap) == 0.0

    def prefer(self, from_: int, to: int, gap: float) -> None:
        """As `demand`, for as much of the gap as the other rules allow."""
        missing = self._shortfall(from_, to, gap)
        if missing > 0.0:
            self.demand(from_, to, gap - missing)

    def keep(self) -> None:
        """Notes the state that `undo` goes back to."""
        self._kept_times = self.times.copy()
        self._kept_rules = len(self._gaps)

    def undo(self) -> None:
        self.times = self._kept_times.copy()
        while len(self._gaps) > self._kept_rules:
            self._newest[self._earlier[len(self._gaps) - 1]] = self._older[len(self._gaps) - 1]
            self._older.pop()
            self._earlier.pop()
            self._later.pop()
            self._gaps.pop()

    def _shortfall(self, from_: int, to: int, gap: float) -> float:
        """Delaying `to` delays what follows it. If that comes round to `from`, the gap is too long by that much."""
        if self.times[to] < self.times[from_] + gap:
            before = self.times.copy()
            self._delay(to, self.times[from_] + gap)
            missing = self.times[from_] - before[from_]
            if missing > 0.0:
                self.times = before.copy()
                return missing
        self._older.append(self._newest[from_])
        self._newest[from_] = len(self._gaps)
        self._earlier.append(from_)
        self._later.append(to)
        self._gaps.append(gap)
        return 0.0

    def _delay(self, first: int, until: float) -> None:
        self.times[first] = until
        moved: list[int] = [first]
        next = 0
        while next < len(moved):
            point = moved[next]
            next += 1
            rule = self._newest[point]
            while rule >= 0:
                if self.times[self._later[rule]] < self.times[point] + self._gaps[rule]:
                    self.times[self._later[rule]] = self.times[point] + self._gaps[rule]
                    moved.append(self._later[rule])
                rule = self._older[rule]
