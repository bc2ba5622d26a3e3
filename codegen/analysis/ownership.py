"""Checks that each object has one owner and outlives whatever borrows it, so that C++ needs no collector."""

from __future__ import annotations

from .. import model as m
from ..errors import Place, SubsetError
from .effects import SCRATCH, TEMPORARY, THIS, Effects, overlap, returned_values
from .sharing import check_sharing


def check_ownership(program: m.Program, effects: Effects) -> None:
    for cls in program.classes:
        for field, value in cls.initialisers.items():
            assert cls.constructor is not None
            if field.type.is_reference and effects.is_borrowed(value):
                raise _second_owner(cls.constructor.place)
    for function in program.functions:
        _FunctionChecker(function, effects).check()
    check_sharing(program, effects)


def stored_values(statement: m.Stmt) -> list[m.Expr]:
    """The objects and arrays that a statement hands to a new owner."""
    values = [statement.value] if isinstance(statement, m.Assign) else []
    for part in (part for expression in statement.expressions() for part in expression.walk()):
        if isinstance(part, m.ArrayLiteral):
            values += part.items
        elif isinstance(part, m.Builtin) and part.name == "push":
            values.append(part.arguments[1])
        elif isinstance(part, m.Call):
            given = zip(part.arguments, part.method.parameters, strict=False)
            values += [value for value, parameter in given if parameter.takes_over]
    return [value for value in values if value.type.is_reference]


def _second_owner(place: Place) -> SubsetError:
    advice = "Store a new one (`new`, a literal or `array.copy()`), or pass it as an argument where it is needed"
    return SubsetError(place, "this would give an object or array a second owner", advice)


class _FunctionChecker:
    def __init__(self, function: m.Method, effects: Effects) -> None:
        self.function = function
        self.effects = effects
        self.statements = list(m.statements_in(function.body))

    def check(self) -> None:
        if self.function in self.effects.lenders:
            self._check_lender()
        for block in m.blocks_in(self.function.body):
            for position, statement in enumerate(block):
                self._check_statement(statement)
                if isinstance(statement, (m.Declare, m.ForEach)):
                    self._check_borrower(statement, block[position + 1 :])

    def _check_lender(self) -> None:
        for value in returned_values(self.function):
            roots = {root for root in self.effects.roots(value) if root not in self.effects.borrowed}
            if self.function.is_virtual or not all(r in (THIS, SCRATCH) or isinstance(r, m.Method) for r in roots):
                problem = f"`{self.function.name}` returns an object that may not outlive the call"
                advice = "Always return a new object, or (if no class overrides it) always a part of `this`"
                raise SubsetError(self.function.place, problem, advice)

    def _check_borrower(self, statement: m.Declare | m.ForEach, following: list[m.Stmt]) -> None:
        name = statement.local.name
        if isinstance(statement, m.ForEach):
            lender, scope = statement.array, statement.body
        elif statement.local in self.effects.borrowed:
            lender, scope = self.effects.borrowed[statement.local], list(following)
            while scope and not self._mentions(list(m.expressions_in(scope[-1:])), statement.local):
                scope.pop()
        else:
            return
        if self.effects.is_borrowed(lender) and TEMPORARY in self.effects.roots(lender):
            problem = f"`{name}` borrows from an object that is gone by the next line"
            raise SubsetError(statement.place, problem, "Keep that object in a local first")
        if overlap(self.effects.anchors(lender), self.effects.of_block(scope).writes):
            problem = f"`{name}` borrows an object that is replaced or moved while it is in use"
            raise SubsetError(statement.place, problem, "Finish with it first, or look it up again after the change")

    def _mentions(self, values: list[m.Expr], local: m.Local) -> int:
        """How often the local, or a borrower of it, appears."""
        return sum(isinstance(x, m.LocalRef) and local in self.effects.roots(x) for x in values)

    def _check_statement(self, statement: m.Stmt) -> None:
        effects = self.effects
        match statement:
            case m.Assign(target=m.LocalRef() as target) if target.type.is_reference:
                if not effects.is_owned_local(target):
                    problem = f"`{target.local.name}` borrows its object, so it cannot be pointed at another"
                    raise SubsetError(statement.place, problem, "Use a second local, or keep an index")
        for value in stored_values(statement):
            if effects.is_borrowed(value) and not self._is_last_use(value, statement):
                raise _second_owner(statement.place)
        for part in (part for expression in statement.expressions() for part in expression.walk()):
            if isinstance(part, m.Ternary) and part.type.is_reference:
                self._check_choice(part, statement.place)
            elif isinstance(part, (m.Call, m.New)):
                writes = effects.of_step(part).writes
                # A method sees even a value through a pointer.
                lent = [x for x in part.operands() if x.type.is_reference or x is getattr(part, "target", None)]
                if any(overlap(effects.anchors(x), writes) for x in lent):
                    problem = "this call may replace or move an object that it is given"
                    raise SubsetError(statement.place, problem, "Pass an index, or make the change after the call")

    def _check_choice(self, choice: m.Ternary, place: Place) -> None:
        then, otherwise = choice.then, choice.otherwise
        if then.type != otherwise.type or self.effects.is_borrowed(then) != self.effects.is_borrowed(otherwise):
            problem = "the two sides of ?: must be of one class, and both new or both borrowed"
            raise SubsetError(place, problem, "Use an if statement")

    def _is_last_use(self, value: m.Expr, statement: m.Stmt) -> bool:
        """A local may hand its object on, if nothing looks at the local afterwards."""
        if not (isinstance(value, m.LocalRef) and self.effects.is_owned_local(value)):
            return False
        later = self.statements[self.statements.index(statement) :]
        if self._mentions([x for s in later for e in s.expressions() for x in e.walk()], value.local) > 1:
            return False
        for loop in (s for s in self.statements if isinstance(s, m.Loop)):
            inside = list(m.statements_in([loop]))
            if statement in inside and not any(isinstance(s, m.Declare) and s.local is value.local for s in inside):
                return False
        return True
