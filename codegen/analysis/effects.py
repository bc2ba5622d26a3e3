"""What each expression and function reads and changes, and who owns each object.

C++ needs both: it evaluates operands in any order, and it must know a reference from an owner.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import model as m

THIS = "this"
SCRATCH = "scratch"  # a @:transient field: changing it leaves its object as it was
TEMPORARY = "temporary"
ANYWHERE = "anywhere"

Root = m.Local | m.Method | str
"""What a reference hangs from: a local, a parameter, the result of a method, THIS, SCRATCH or TEMPORARY."""

Home = m.Field | m.Local | str
"""The one owner of an array: a field, a local, a parameter (so the caller's), TEMPORARY or ANYWHERE."""


class Items(NamedTuple):
    """The length and the elements of an array."""

    home: Home
    type: m.Type


Slot = m.Field | m.Local | Items


def _is_unknown(home: Home) -> bool:
    return home == ANYWHERE or (isinstance(home, m.Local) and home.is_parameter)


def _is_private(home: Home) -> bool:
    return home == TEMPORARY or (isinstance(home, m.Local) and not home.is_parameter)


def overlap(first: Iterable[Slot], second: set[Slot]) -> bool:
    """Whether two sets of slots may share memory."""
    arrays = [slot for slot in second if isinstance(slot, Items)]
    for slot in first:
        if not isinstance(slot, Items):
            if slot in second:
                return True
            continue
        for homes in ({slot.home, other.home} for other in arrays if other.type == slot.type):
            if TEMPORARY not in homes and (
                len(homes) == 1 or (any(map(_is_unknown, homes)) and not any(map(_is_private, homes)))
            ):
                return True
    return False


@dataclass
class Effect:
    reads: set[Slot] = field(default_factory=set)
    writes: set[Slot] = field(default_factory=set)
    changed: set[Root] = field(default_factory=set)
    escaping: set[Slot] = field(default_factory=set)  # the writes that a caller can see

    def add(self, other: Effect) -> None:
        self.reads |= other.reads
        self.writes |= other.writes
        self.changed |= other.changed
        self.escaping |= other.escaping

    def write(self, slots: set[Slot], roots: set[Root]) -> None:
        self.writes |= slots
        self.changed |= roots
        if any(root in (THIS, SCRATCH) or (isinstance(root, m.Local) and root.is_parameter) for root in roots):
            self.escaping |= slots

    def clashes_with(self, other: Effect) -> bool:
        return overlap(self.writes, other.reads | other.writes) or overlap(other.writes, self.reads)


class _Seen(NamedTuple):
    """The slots of a function's summary that its callers can see."""

    common: set[Slot]
    lent: set[m.Local]  # parameters, for whose items each caller puts its own

    @staticmethod
    def of(slots: set[Slot]) -> _Seen:
        own = {slot: slot.home for slot in slots if isinstance(slot, Items) and isinstance(slot.home, m.Local)}
        common: set[Slot] = {slot for slot in slots if not isinstance(slot, m.Local) and slot not in own}
        return _Seen(common, {home for home in own.values() if home.is_parameter})


def family(method: m.Method) -> list[m.Method]:
    """The methods that share its slot in a virtual table."""
    tops = [method, *method.overrides]
    return list(dict.fromkeys([*tops, *(lower for top in tops for lower in top.overridden_by)]))


def returned_values(method: m.Method) -> list[m.Expr]:
    return [s.value for s in m.statements_in(method.body) if isinstance(s, m.Return) and s.value]


class Effects:
    def __init__(self, program: m.Program) -> None:
        self.functions = program.functions
        self.lenders: set[m.Method] = set()  # methods that return a part of their object, not a new one
        self.borrowed: dict[m.Local, m.Expr] = {}  # locals that name another's object
        self.summaries = {function: Effect() for function in self.functions}
        self._seen = dict.fromkeys(self.functions, (_Seen.of(set()), _Seen.of(set())))  # its reads, and its writes
        self._callers: dict[m.Method, list[m.Method]] = {function: [] for function in self.functions}
        self.revise(self._callees_first())

    def revise(self, functions: list[m.Method]) -> None:
        """Looks at functions afresh. If they were rewritten, each must call and lend what it did before."""
        self._find_borrowing(functions)
        self._summarise(functions)

    # Ownership

    def _find_borrowing(self, functions: list[m.Method]) -> None:
        bodies = {function: list(m.statements_in(function.body)) for function in functions}
        returned = {function: returned_values(function) for function in functions}
        count = -1
        while count != len(self.lenders) + len(self.borrowed):
            count = len(self.lenders) + len(self.borrowed)
            for function, statements in bodies.items():
                for statement in statements:
                    if isinstance(statement, m.ForEach) and statement.local.type.is_reference:
                        element = m.Index(statement.local.type, statement.array, m.Literal(m.INT, 0))
                        self.borrowed[statement.local] = element
                    elif isinstance(statement, m.Declare) and statement.value and self.is_borrowed(statement.value):
                        self.borrowed[statement.local] = statement.value
                if any(self.is_borrowed(x) and not self.is_owned_local(x) for x in returned[function]):
                    self.lenders.add(function)

    def is_borrowed(self, value: m.Expr) -> bool:
        """Whether it names an object or array that already has an owner."""
        if isinstance(value, m.Ternary):
            return self.is_borrowed(value.then) or self.is_borrowed(value.otherwise)
        if isinstance(value, m.Call):
            return value.method in self.lenders
        return value.type.is_reference and isinstance(value, (m.This, m.LocalRef, m.FieldRef, m.Index))

    def is_owned_local(self, value: m.Expr) -> bool:
        if not isinstance(value, m.LocalRef):
            return False
        return value.local.takes_over if value.local.is_parameter else value.local not in self.borrowed

    def roots(self, value: m.Expr) -> set[Root]:
        match value:
            case m.This():
                return {THIS}
            case m.LocalRef(local=local):
                return {local, *(self.roots(self.borrowed[local]) if local in self.borrowed else ())}
            case m.FieldRef(target=m.Expr() as target):
                outer = self.roots(target)
                return {SCRATCH} if value.field.is_transient and outer == {THIS} else outer
            case m.Index(array=array):
                return self.roots(array)
            case m.Ternary():
                return self.roots(value.then) | self.roots(value.otherwise)
            case m.Call(target=m.Expr() as target) if value.method in self.lenders:
                return {value.method, *self.roots(target)}
        return {TEMPORARY}

    def items(self, array: m.Expr) -> set[Slot]:
        match array:
            case m.FieldRef():
                return {Items(array.field, array.type)}
            case m.LocalRef(local=local):
                return self.items(self.borrowed[local]) if local in self.borrowed else {Items(local, array.type)}
            case m.Ternary():
                return self.items(array.then) | self.items(array.otherwise)
        return {Items(ANYWHERE if self.is_borrowed(array) else TEMPORARY, array.type)}

    def anchors(self, value: m.Expr, seen: tuple[m.Method, ...] = ()) -> set[Slot]:
        """The slots whose change would move or destroy the object that an expression names."""
        match value:
            case m.LocalRef(local=local):
                return self.anchors(self.borrowed[local], seen) if local in self.borrowed else {local}
            case m.FieldRef(target=m.Expr() as target):
                return {value.field, *self.anchors(target, seen)}
            case m.Index(array=array):
                return self.items(array) | self.anchors(array, seen)
            case m.Ternary():
                return self.anchors(value.then, seen) | self.anchors(value.otherwise, seen)
            case m.Call(target=m.Expr() as target, method=method) if method in self.lenders and method not in seen:
                inner = [self.anchors(x, (*seen, method)) for x in returned_values(method)]
                return self.anchors(target, seen).union(*inner)
        return set()

    # Reads and writes

    def _callees_first(self) -> list[m.Method]:
        """In this order, only recursion makes a function be looked at twice. Notes each one's callers."""
        ordered: list[m.Method] = []
        seen: set[m.Method] = set()

        def visit(function: m.Method) -> None:
            seen.add(function)
            for callee in self._callees(function):
                self._callers[callee].append(function)
                if callee not in seen:
                    visit(callee)
            ordered.append(function)

        for function in self.functions:
            if function not in seen:
                visit(function)
        return ordered

    def _summarise(self, functions: list[m.Method]) -> None:
        waiting = dict.fromkeys(functions)
        while waiting:
            del waiting[function := next(iter(waiting))]
            effect = self.of_block(function.body)
            if function.is_constructor:
                for value in function.owner.initialisers.values():
                    effect.add(self.of(value))
                if not effect.changed & {*function.parameters}:
                    effect.escaping.clear()  # Nobody else holds a new object yet.
            if effect != self.summaries[function]:
                self.summaries[function] = effect
                self._seen[function] = _Seen.of(effect.reads), _Seen.of(effect.escaping)
                waiting |= dict.fromkeys(self._callers[function])

    @staticmethod
    def _callees(function: m.Method) -> dict[m.Method, None]:
        values = list(m.expressions_in(function.body))
        if function.is_constructor:
            values += [part for value in function.owner.initialisers.values() for part in value.walk()]
        called = [variant for x in values if isinstance(x, m.Call) for variant in [x.method, *x.method.overridden_by]]
        made = [x.type.cls.constructor for x in values if isinstance(x, m.New) and x.type.kind is m.Kind.OBJECT]
        return dict.fromkeys([*called, *filter(None, made)])

    def changes(self, method: m.Method, root: Root) -> bool:
        """Whether a call may change THIS or a parameter, whichever override runs."""
        for variant in family(method):
            own = variant.parameters[method.parameters.index(root)] if isinstance(root, m.Local) else root
            if own in self.summaries[variant].changed:
                return True
        return False

    def of_call(self, method: m.Method, target: m.Expr | None, arguments: list[m.Expr]) -> Effect:
        """The effect of the call itself, once its operands are evaluated."""
        effect = Effect()
        for variant in [method, *method.overridden_by]:
            summary, (reads, writes) = self.summaries[variant], self._seen[variant]
            given = dict(zip(variant.parameters, arguments, strict=False))
            effect.reads |= self._for_caller(reads, given)
            roots = {root for local, x in given.items() if local in summary.changed for root in self.roots(x)}
            if target and THIS in summary.changed:
                roots |= self.roots(target)
            if target and SCRATCH in summary.changed:
                roots.add(SCRATCH)
            effect.write(self._for_caller(writes, given), roots)
        return effect

    def _for_caller(self, seen: _Seen, given: dict[m.Local, m.Expr]) -> set[Slot]:
        return seen.common.union(*[self.items(given[local]) for local in seen.lent if local in given])

    def of_step(self, value: m.Expr) -> Effect:
        """The effect of one node, without its operands."""
        effect = Effect()
        match value:
            case m.LocalRef():
                effect.reads.add(value.local)
            case m.FieldRef() if not value.field.is_final:
                effect.reads.add(value.field)
            case m.Index():
                effect.reads |= self.items(value.array)
            case m.Call():
                return self.of_call(value.method, value.target, value.arguments)
            case m.New() if value.type.kind is m.Kind.OBJECT and value.type.cls.constructor:
                return self.of_call(value.type.cls.constructor, None, value.arguments)
            case m.Builtin(arguments=[array, *_]) if array.type.kind is m.Kind.ARRAY:
                effect.reads |= self.items(array)
                if value.name in ("push", "pop", "clear"):
                    effect.write(self.items(array), self.roots(array))
        return effect

    def of(self, value: m.Expr) -> Effect:
        effect = Effect()
        for part in value.walk():
            if isinstance(part, m.LocalRef):
                effect.reads.add(part.local)
            elif isinstance(part, (m.FieldRef, m.Index, m.Call, m.New, m.Builtin)):
                effect.add(self.of_step(part))
        return effect

    def of_block(self, block: list[m.Stmt]) -> Effect:
        effect = Effect()
        for statement in m.statements_in(block):
            for value in statement.expressions():
                effect.add(self.of(value))
            match statement:
                case m.ForEach():
                    effect.reads |= self.items(statement.array)
                case m.Assign(target=m.LocalRef() as target):
                    effect.writes.add(target.local)
                case m.Assign(target=m.FieldRef() as target):
                    effect.write({target.field}, self.roots(target))
                case m.Assign(target=m.Index() as target):
                    effect.write(self.items(target.array), self.roots(target))
        return effect
