# Generated from mien/bml/BmlNetwork.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .bml_rule import BmlRule

if TYPE_CHECKING:
    from .bml_moment import BmlMoment

_UNMOVED: Final = -1
_OVERTAKEN: Final = -2


class BmlNetwork:
    """The earliest times that meet a set of rules, each that one point comes at least so long after another.

    Point 0 is the start of the block. Times are whole milliseconds, so that sums round a cycle are exact. Taken
    one by one, each rule may move all that comes after it; many are solved together for little more than the cost
    of one.
    """

    __slots__ = ("times", "is_anchor", "moved", "_moved_from", "_former_parents", "_rules", "_newest", "_older",
        "_parents", "_movers", "_solved_rules", "_kept_rules")

    def __init__(self) -> None:
        self.times: list[float] = [0.0]
        # Whether anything refers to a point. The others are spaced out between those afterwards.
        self.is_anchor: list[bool] = [True]
        # The point of each move since `keep`, and the time and the parent that it had.
        self.moved: list[int] = []
        self._moved_from: list[float] = []
        self._former_parents: list[int] = []
        self._rules: list[BmlRule] = []
        # Each point's newest rule, and each rule's next older one from the same point; or -1.
        self._newest: list[int] = [-1]
        self._older: list[int] = []
        # The point that gave each its time.
        self._parents: list[int] = [0]
        # While solving, the rule that last moved each point.
        self._movers: list[int] = [_UNMOVED]
        self._solved_rules = 0
        self._kept_rules = 0

    @staticmethod
    def milliseconds(seconds: float) -> float:
        return (seconds * 1000.0 + 0.5) // 1.0

    def add_point(self, is_anchored: bool) -> int:
        self.times.append(0.0)
        self.is_anchor.append(is_anchored)
        self._newest.append(-1)
        self._parents.append(0)
        self._movers.append(_UNMOVED)
        return len(self.times) - 1

    def time_of(self, moment: BmlMoment) -> float:
        return self.times[moment.point] + moment.offset

    def demand(self, from_: int, to: int, gap: float) -> bool:
        """Puts `to` at least `gap` after `from`. If the other rules forbid that, it changes nothing and gives false."""
        self._suppose(BmlRule(from_, to, gap))
        return self._solve() == 0.0

    def order(self, earlier: BmlMoment, later: BmlMoment) -> bool:
        """Puts one moment no later than another, and anchors both; or changes nothing and gives false."""
        return self.order_all([BmlNetwork.between(earlier, later)])

    @staticmethod
    def between(earlier: BmlMoment, later: BmlMoment) -> BmlRule:
        return BmlRule(earlier.point, later.point, earlier.offset - later.offset)

    def order_all(self, wanted: list[BmlRule]) -> bool:
        """Takes every rule and anchors its points; or changes nothing and gives false."""
        if not self.demand_all(wanted):
            return False
        self.anchor(wanted)
        return True

    def demand_all(self, wanted: list[BmlRule]) -> bool:
        """Takes every rule; or changes nothing and gives false. A point may be unknown."""
        for rule in wanted:
            if rule.from_ < 0 or rule.to < 0:
                return False
        index = 0
        while index < len(wanted):
            rule = wanted[index]
            index += 1
            self._suppose(rule)
        return self._solve() == 0.0

    def anchor(self, taken: list[BmlRule]) -> None:
        for rule in taken:
            self.is_anchor[rule.from_] = True
            self.is_anchor[rule.to] = True

    def prefer(self, wishes: list[BmlRule], first: int, end: int) -> None:
        """Takes the wishes from `first` up to `end` in turn, each for as much of its gap as the other rules allow."""
        self.keep()
        for i in range(first, end):
            self._suppose(wishes[i])
        excess = self._solve()
        if excess > 0.0 and end - first > 1:
            self.prefer(wishes, first, (first + end) >> 1)
            self.prefer(wishes, (first + end) >> 1, end)
            return
        missing = 0.0
        while excess > 0.0:
            missing += excess
            self._suppose(BmlRule(wishes[first].from_, wishes[first].to, wishes[first].gap - missing))
            excess = self._solve()

    def keep(self) -> None:
        """Notes the state that `undo` goes back to."""
        self.moved.clear()
        self._moved_from.clear()
        self._former_parents.clear()
        self._kept_rules = len(self._rules)

    def undo(self) -> None:
        self._rewind(0, self._kept_rules)

    def _suppose(self, rule: BmlRule) -> None:
        """Adds a rule that `_solve` has yet to meet. One from point 0 that holds already says nothing new."""
        if rule.from_ == 0 and self.times[rule.to] >= rule.gap:
            return
        self._older.append(self._newest[rule.from_])
        self._newest[rule.from_] = len(self._rules)
        self._rules.append(rule)

    def _solve(self) -> float:
        """Meets the new rules and gives 0. If a delay comes round to where it began, or to point 0, it withdraws
        them and gives by how much that cycle is too long. This is Bellman and Ford's method, with Tarjan's
        subtree disassembly.
        """
        first_move = len(self.moved)
        due: list[int] = []
        for index in range(self._solved_rules, len(self._rules)):
            due.append(index)
        excess = 0.0
        next = 0
        while excess == 0.0 and next < len(due):
            rule = self._rules[due[next]]
            delay = self.times[rule.from_] + rule.gap - self.times[rule.to]
            if delay > 0.0 and self._movers[rule.from_] != _OVERTAKEN:
                if rule.to == 0 or self._is_near_ancestor(rule.to, rule.from_) or self._overtake(rule.to, rule.from_):
                    excess = delay
                else:
                    self._move(due[next], delay, due)
            next += 1
        for i in range(first_move, len(self.moved)):
            self._movers[self.moved[i]] = _UNMOVED
        if excess > 0.0:
            self._rewind(first_move, self._solved_rules)
        self._solved_rules = len(self._rules)
        return excess

    def _move(self, mover: int, delay: float, due: list[int]) -> None:
        point = self._rules[mover].to
        self.moved.append(point)
        self._moved_from.append(self.times[point])
        self._former_parents.append(self._parents[point])
        self.times[point] += delay
        self._parents[point] = self._rules[mover].from_
        self._movers[point] = mover
        index = self._newest[point]
        while index >= 0:
            due.append(index)
            index = self._older[index]

    def _is_near_ancestor(self, point: int, source: int) -> bool:
        """Finds a cycle before a point with many rules has moved them all. It looks back one step for each of them."""
        ancestor = source
        index = self._newest[point]
        while index >= 0 and ancestor != point and ancestor != 0:
            ancestor = self._parents[ancestor]
            index = self._older[index]
        return ancestor == point

    def _overtake(self, first: int, source: int) -> bool:
        """What a point has moved will move again with it, and waits till then. True if `source` is among that."""
        points: list[int] = [first]
        next = 0
        while next < len(points) and points[next] != source:
            index = self._newest[points[next]]
            while index >= 0:
                if self._movers[self._rules[index].to] == index:
                    self._movers[self._rules[index].to] = _OVERTAKEN
                    points.append(self._rules[index].to)
                index = self._older[index]
            next += 1
        return next < len(points)

    def _rewind(self, move_count: int, rule_count: int) -> None:
        while len(self.moved) > move_count:
            self.times[self.moved[len(self.moved) - 1]] = self._moved_from[len(self.moved) - 1]
            self._parents[self.moved[len(self.moved) - 1]] = self._former_parents[len(self.moved) - 1]
            self.moved.pop()
            self._moved_from.pop()
            self._former_parents.pop()
        while len(self._rules) > rule_count:
            self._newest[self._rules[len(self._rules) - 1].from_] = self._older[len(self._rules) - 1]
            self._older.pop()
            self._rules.pop()
        self._solved_rules = rule_count
