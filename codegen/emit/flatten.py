"""Rewrites a `@:flat` function so that its vectors live in plain numbers.

A JavaScript engine allocates each vector, and each number in it, unless it inlines every call that the vector meets,
and it inlines only a few. Mono copies each through memory, inlined or not. The same operations are done in the same
order, so the bits are the same.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

from .. import model as m
from ..model import Kind
from ..naming import pascal
from .braces import BraceEmitter

Node = TypeVar("Node", m.Expr, m.Stmt)


@dataclass(eq=False, repr=False)
class Loose(m.Expr):
    """A value that has not been allocated."""

    parts: dict[m.Field, m.Expr]


Scope = dict[m.Local | None, m.Expr]
"""What stands for each local, and under None for `this`."""


def is_flat(function: m.Method, language: str) -> bool:
    """`@:flat("csharp")` spares JavaScript, where the longer code has to be downloaded."""
    return function.meta.get(":flat") in ([], [f'"{language}"'])


def _rebuilt(node: Node, change: Callable[[m.Expr], m.Expr]) -> Node:
    changed: dict[str, Any] = {}
    for name in (field.name for field in fields(node) if field.init):
        part = getattr(node, name)
        if isinstance(part, m.Expr):
            changed[name] = change(part)
        elif isinstance(part, list) and part and isinstance(part[0], m.Expr):
            changed[name] = list(map(change, part))
    return replace(node, **changed)


def _allocated(value: m.Expr) -> m.Expr:
    if not isinstance(value, Loose):
        return value
    return m.New(value.type, [_allocated(value.parts[field]) for field in _copied_fields(value.type.cls)])


def _copied_fields(cls: m.Class) -> list[m.Field]:
    """The field that each parameter of the constructor goes to, or none if the constructor does more than that."""
    taken = {x.local: field for field, x in cls.initialisers.items() if isinstance(x, m.LocalRef)}
    made = cls.constructor
    is_plain = made and not made.body and len(taken) == len(made.parameters) == len(cls.fields)
    return [taken[parameter] for parameter in made.parameters] if made and is_plain else []


def _numbers(value: m.Expr) -> list[m.Expr]:
    """Its parts, at any depth."""
    return [x for part in value.parts.values() for x in _numbers(part)] if isinstance(value, Loose) else [value]


def _each_part(value: Loose, name: str, change: Callable[[m.Expr, str], m.Expr]) -> Loose:
    return Loose(value.type, {field: change(part, name + pascal(field.name)) for field, part in value.parts.items()})


def _can_loosen(type_: m.Type) -> bool:
    return type_.kind is Kind.VALUE and bool(_copied_fields(type_.cls))


def _is_steady(value: m.Expr) -> bool:
    """Whether it costs nothing to repeat, and cannot change."""
    if isinstance(value, m.LocalRef):
        return not value.local.is_reassigned
    if isinstance(value, m.FieldRef):
        return (
            value.field.is_final and value.type.is_reference and value.target is not None and _is_steady(value.target)
        )
    return isinstance(value, (m.Literal, m.EnumValue, m.This))


class Flattener:
    def __init__(self, emitter: BraceEmitter, can_name: Callable[[m.Member], bool]) -> None:
        """The emitter has entered the function, and spells its statements for comments."""
        self.emitter, self.can_name = emitter, can_name
        self.out: list[m.Stmt] = []
        self.made: set[m.Local] = set()
        self.may_hoist = True
        self.inlined = 0

    def function(self, function: m.Method) -> m.Method:
        self.place = function.place
        body = self._block(function.body, {})
        while self._prune(body):
            pass
        return replace(function, body=body)

    def _prune(self, body: list[m.Stmt]) -> bool:
        """Drops the parts of values that nothing reads. What a call returns is dropped, but not the call."""
        reads = Counter(x.local for x in m.expressions_in(body) if isinstance(x, m.LocalRef))
        has_pruned = False
        for block in list(m.blocks_in(body)):
            for at, statement in reversed(list(enumerate(block))):
                if isinstance(statement, m.Declare) and statement.local in self.made and not reads[statement.local]:
                    assert statement.value is not None
                    has_call, has_pruned = any(isinstance(x, m.Call) for x in statement.value.walk()), True
                    block[at : at + 1] = [m.Evaluate(self.place, statement.value)] * has_call
                    if at < len(block):
                        block[at].comments = statement.comments + block[at].comments
        return has_pruned

    def _block(self, statements: list[m.Stmt], scope: Scope) -> list[m.Stmt]:
        outer, self.out = self.out, []
        for statement in statements:
            start, inlined = len(self.out), self.inlined
            self._statement(statement, scope)
            if written := self.out[start:]:
                is_spelt_out = self.inlined > inlined and len(written) > 1
                written[-1].comments, written[-1].starts_paragraph = [], False
                written[0].comments = statement.comments + [self._outline(statement)] * is_spelt_out
                written[0].starts_paragraph = statement.starts_paragraph or is_spelt_out
        block, self.out = self.out, outer
        return block

    def _outline(self, statement: m.Stmt) -> str:
        if isinstance(statement, m.If):
            return f"if ({self.emitter.code(statement.test)})"
        return self.emitter.simple(statement) or ""

    def _statement(self, statement: m.Stmt, scope: Scope) -> None:
        match statement:
            case m.Declare(local=local, value=m.Expr() as value) if not local.is_reassigned:
                scope[local] = self._kept(self._value(value, scope, local.name), local.name)
            case m.Declare(local=local, value=m.Expr() as value) if _can_loosen(local.type):
                scope[local] = self._variables(self._loosened(self._value(value, scope), local.name), local.name)
            case m.Assign(target=m.LocalRef(local=local), value=value) if local in scope:
                # Every part is worked out before any is stored, since each may read the others.
                given = self._kept(self._loosened(self._value(value, scope, "next"), "next"), "next")
                pairs = zip(_numbers(scope[local]), _numbers(given), strict=True)
                self.out += [m.Assign(self.place, variable, "", number) for variable, number in pairs]
            case m.Evaluate(value=m.Call(type=m.VOID) as call) if self._is_inlined(call.method):
                self._inline(call, scope, "")
            case _:
                self.may_hoist = not isinstance(statement, (m.While, m.ForRange))
                made = _rebuilt(statement, lambda value: _allocated(self._value(value, scope)))
                self.may_hoist = True
                if isinstance(made, m.If):
                    made.then, made.otherwise = self._block(made.then, scope), self._block(made.otherwise, scope)
                elif isinstance(made, m.Loop):
                    made.body = self._block(made.body, scope)
                elif isinstance(made, m.Switch):
                    made.cases = [m.Case(case.values, self._block(case.body, scope)) for case in made.cases]
                    made.otherwise = self._block(made.otherwise, scope)
                self.out.append(made)

    def _value(self, value: m.Expr, scope: Scope, name: str = "") -> m.Expr:
        """Hoisting is safe because the subset refuses a statement whose meaning hangs on the order of its operands."""
        match value:
            case m.LocalRef() | m.This():
                return scope.get(value.local if isinstance(value, m.LocalRef) else None, value)
            case m.FieldRef(target=m.Expr() as target):
                owner = self._value(target, scope)
                return owner.parts[value.field] if isinstance(owner, Loose) else replace(value, target=owner)
            case m.Ternary() | m.Binary(op="&&" | "||") if self.may_hoist:
                self.may_hoist = False
                made = self._value(value, scope)
                self.may_hoist = True
                return made
            case m.New() if self.may_hoist and _can_loosen(value.type):
                stem, parts = name or value.type.cls.name.lower(), {}
                for field, given in zip(_copied_fields(value.type.cls), value.arguments, strict=True):
                    parts[field] = self._kept(self._value(given, scope), stem + pascal(field.name))
                return Loose(value.type, parts)
            case m.Call() if self.may_hoist and value.type != m.VOID and self._is_inlined(value.method):
                return self._inline(value, scope, name or value.method.name)
        return _rebuilt(value, lambda operand: _allocated(self._value(operand, scope)))

    def _kept(self, value: m.Expr, name: str) -> m.Expr:
        """The value as it is now."""
        if isinstance(value, Loose):
            return _each_part(value, name, self._kept)
        return value if _is_steady(value) else self._declared(m.Local(name, value.type), value)

    def _loosened(self, value: m.Expr, name: str) -> m.Expr:
        """The same value, loose at every depth."""
        if not _can_loosen(value.type):
            return value
        if not isinstance(value, Loose):
            whole = self._kept(value, name)
            value = Loose(value.type, {x: m.FieldRef(x.type, whole, x) for x in _copied_fields(value.type.cls)})
        return _each_part(value, name, self._loosened)

    def _variables(self, value: m.Expr, name: str) -> m.Expr:
        if isinstance(value, Loose):
            return _each_part(value, name, self._variables)
        return self._declared(m.Local(name, value.type, is_reassigned=True), value)

    def _lent(self, value: m.Expr, name: str) -> m.Expr:
        """An argument. The function that takes it cannot change its caller's locals, so those need no copy."""
        return value if isinstance(value, (Loose, m.LocalRef)) else self._kept(value, name)

    def _declared(self, local: m.Local, value: m.Expr) -> m.Expr:
        self.made.add(local)
        self.out.append(m.Declare(self.place, local, value))
        return m.LocalRef(value.type, local)

    def _is_inlined(self, method: m.Method) -> bool:
        """Whether it works on values, with no branch."""
        types = [method.type, method.owner.type, *(parameter.type for parameter in method.parameters)]
        if method.is_virtual or method.is_command or all(type_.kind is not Kind.VALUE for type_ in types):
            return False
        allowed = (m.Declare, m.Assign, m.Evaluate) if method.type == m.VOID else (m.Declare, m.Return)
        used = list(m.expressions_in(method.body))
        return (
            all(isinstance(statement, allowed) for statement in method.body)
            and not any(isinstance(x, m.LocalRef) and x.local.is_reassigned for x in used)
            and not any(isinstance(x, m.Ternary) or (isinstance(x, m.Call) and x.method is method) for x in used)
            and all(self.can_name(x.field) for x in used if isinstance(x, m.FieldRef))
            and all(self.can_name(x.method) for x in used if isinstance(x, m.Call))
        )

    def _inline(self, call: m.Call, scope: Scope, name: str) -> m.Expr:
        self.inlined += 1
        inner: Scope = {}
        if call.target:
            inner[None] = self._lent(self._value(call.target, scope), call.method.owner.name.lower())
        for at, parameter in enumerate(call.method.parameters):
            given = call.arguments[at] if at < len(call.arguments) else parameter.default
            assert given is not None
            inner[parameter] = self._lent(self._value(given, scope), parameter.name)
        for statement in call.method.body:
            if isinstance(statement, m.Return) and statement.value:
                return self._value(statement.value, inner, name)
            self._statement(replace(statement, comments=[], starts_paragraph=False), inner)
        return call
