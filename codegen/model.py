"""The typed model of a program in the subset. Every conversion that a language might need is explicit."""

from __future__ import annotations

import enum
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import chain
from typing import NamedTuple

from .errors import Place

Meta = dict[str, list[str]]


class Kind(enum.Enum):
    VOID = enum.auto()
    BOOL = enum.auto()
    INT = enum.auto()
    FLOAT = enum.auto()
    STRING = enum.auto()
    ENUM = enum.auto()
    VALUE = enum.auto()
    OBJECT = enum.auto()
    ARRAY = enum.auto()
    BUFFER = enum.auto()
    TABLE = enum.auto()  # a constant array

    __hash__ = object.__hash__  # An Enum's own is written in Python, and types are hashed a great deal.


class Type(NamedTuple):
    kind: Kind
    declaration: Class | Enum | None = None
    element: Type | None = None

    @property
    def is_reference(self) -> bool:
        """Whether Haxe shares it on assignment, so that C++ must know its owner."""
        return self.kind in (Kind.OBJECT, Kind.ARRAY, Kind.BUFFER) and not self.is_shared

    @property
    def is_shared(self) -> bool:
        """Whether it is an object that never changes, so that it can be passed about like a value."""
        return self.kind is Kind.OBJECT and ":shared" in self.cls.meta

    @property
    def is_polymorphic(self) -> bool:
        return self.kind is Kind.OBJECT and self.cls.is_abstract

    @property
    def cls(self) -> Class:
        assert isinstance(self.declaration, Class)
        return self.declaration

    @property
    def enum(self) -> Enum:
        assert isinstance(self.declaration, Enum)
        return self.declaration

    @property
    def item(self) -> Type:
        assert self.element is not None
        return self.element

    @property
    def named(self) -> Class | Enum | None:
        """The declaration at the bottom of any arrays."""
        return self.element.named if self.element else self.declaration


VOID, BOOL, INT, FLOAT, STRING = (Type(kind) for kind in (Kind.VOID, Kind.BOOL, Kind.INT, Kind.FLOAT, Kind.STRING))
BUFFER = Type(Kind.BUFFER, element=FLOAT)


# Declarations


@dataclass(eq=False, repr=False)
class Declaration:
    name: str
    doc: str
    meta: Meta
    place: Place


@dataclass(eq=False, repr=False)
class EnumMember(Declaration):
    value: int


@dataclass(eq=False, repr=False)
class Enum(Declaration):
    package: tuple[str, ...]
    members: list[EnumMember] = field(default_factory=list)

    @property
    def type(self) -> Type:
        return Type(Kind.ENUM, self)


@dataclass(eq=False, repr=False)
class Local:
    name: str
    type: Type
    meta: Meta = field(default_factory=dict)
    default: Expr | None = None
    is_parameter: bool = False
    is_reassigned: bool = False
    is_read: bool = False

    @property
    def takes_over(self) -> bool:
        """Whether it is a parameter that owns its argument from then on, instead of borrowing it."""
        return ":owned" in self.meta


@dataclass(eq=False, repr=False)
class Member(Declaration):
    owner: Class
    type: Type
    is_public: bool
    is_static: bool


@dataclass(eq=False, repr=False)
class Field(Member):
    is_final: bool = False
    is_read_only: bool = False
    value: Expr | None = None

    @property
    def is_setting(self) -> bool:
        return ":setting" in self.meta

    @property
    def is_transient(self) -> bool:
        return ":transient" in self.meta

    @property
    def is_guarded(self) -> bool:
        """Public through an accessor, and stored privately."""
        return self.is_public and (self.is_setting or self.is_read_only)


@dataclass(eq=False, repr=False)
class Method(Member):
    parameters: list[Local] = field(default_factory=list)
    body: list[Stmt] = field(default_factory=list)
    is_abstract: bool = False
    is_property: bool = False
    overrides: list[Method] = field(default_factory=list)
    overridden_by: list[Method] = field(default_factory=list)

    @property
    def is_constructor(self) -> bool:
        return self.name == "new"

    @property
    def is_command(self) -> bool:
        return ":command" in self.meta

    @property
    def is_virtual(self) -> bool:
        return self.is_abstract or bool(self.overrides or self.overridden_by)


@dataclass(eq=False, repr=False)
class Class(Declaration):
    package: tuple[str, ...]
    is_interface: bool = False
    is_abstract: bool = False
    base: Class | None = None
    interfaces: list[Class] = field(default_factory=list)
    constants: list[Field] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)
    constructor: Method | None = None
    initialisers: dict[Field, Expr] = field(default_factory=dict)  # the constructor's opening assignments

    @property
    def is_value(self) -> bool:
        return ":struct" in self.meta

    @property
    def is_internal(self) -> bool:
        """Outside the public API, and hidden where a language can hide it."""
        return ":internal" in self.meta

    @property
    def is_static(self) -> bool:
        return not (self.is_abstract or self.constructor or self.fields or self.parents)

    @property
    def type(self) -> Type:
        return Type(Kind.VALUE if self.is_value else Kind.OBJECT, self)

    @property
    def parents(self) -> list[Class]:
        return ([self.base] if self.base else []) + self.interfaces

    @property
    def part(self) -> str:
        """The optional part that it is the way into, or "". A page may leave such a part out of its download."""
        return "".join(self.meta.get(":part", [])).strip('"')

    @property
    def lineage(self) -> list[Class]:
        """Every ancestor, then this class."""
        return [*(ancestor for parent in self.parents for ancestor in parent.lineage), self]

    @property
    def functions(self) -> list[Method]:
        return ([self.constructor] if self.constructor else []) + self.methods

    @property
    def members(self) -> list[Member]:
        return [*self.constants, *self.fields, *self.methods]


@dataclass(eq=False)
class Program:
    classes: list[Class]
    enums: list[Enum]

    @property
    def functions(self) -> list[Method]:
        return [function for cls in self.classes for function in cls.functions]


# Expressions


@dataclass(eq=False, repr=False)
class Expr:
    type: Type
    _walked: tuple[Expr, ...] = field(default=(), init=False)

    def operands(self) -> list[Expr]:
        """The expressions directly inside, in Haxe's order of evaluation."""
        return _inside(self)

    def walk(self) -> tuple[Expr, ...]:
        """Itself and all inside it. Every analysis and emitter asks, so it is kept: change no operand afterwards."""
        if not self._walked:
            self._walked = (self, *[node for operand in _inside(self) for node in operand.walk()])
        return self._walked


@cache
def _holders(kind: type) -> list[str]:
    """The fields in which a kind of node holds expressions."""
    return [part.name for part in fields(kind) if part.type in ("Expr", "Expr | None", "list[Expr]")]


def _inside(node: Expr | Stmt) -> list[Expr]:
    found: list[Expr] = []
    kind: type = type(node)
    for name in _holders(kind):
        part = getattr(node, name)
        if type(part) is list:
            found += part
        elif part:
            found.append(part)
    return found


@dataclass(eq=False, repr=False)
class Literal(Expr):
    value: bool | int | float | str
    style: str = ""  # "hex" or "character", as the author wrote it


@dataclass(eq=False, repr=False)
class EnumValue(Expr):
    member: EnumMember


@dataclass(eq=False, repr=False)
class LocalRef(Expr):
    local: Local


@dataclass(eq=False, repr=False)
class This(Expr):
    pass


@dataclass(eq=False, repr=False)
class FieldRef(Expr):
    target: Expr | None
    field: Field


@dataclass(eq=False, repr=False)
class Index(Expr):
    array: Expr
    index: Expr


@dataclass(eq=False, repr=False)
class Unary(Expr):
    op: str
    operand: Expr


@dataclass(eq=False, repr=False)
class Binary(Expr):
    op: str
    left: Expr
    right: Expr


@dataclass(eq=False, repr=False)
class Ternary(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(eq=False, repr=False)
class Call(Expr):
    target: Expr | None
    method: Method
    arguments: list[Expr]


@dataclass(eq=False, repr=False)
class New(Expr):
    arguments: list[Expr]


@dataclass(eq=False, repr=False)
class ArrayLiteral(Expr):
    items: list[Expr]


@dataclass(eq=False, repr=False)
class Builtin(Expr):
    """An operation that each language spells in its own way: `sqrt`, `length`, `push` and a few more."""

    name: str
    arguments: list[Expr]


@dataclass(eq=False, repr=False)
class Convert(Expr):
    """Int to Float, enum to Int, or Int to enum."""

    operand: Expr


# Statements


@dataclass(eq=False, repr=False)
class Stmt:
    place: Place
    comments: list[str] = field(default_factory=list, kw_only=True)
    starts_paragraph: bool = field(default=False, kw_only=True)

    def expressions(self) -> list[Expr]:
        """Its own expressions, without those of nested statements."""
        return _inside(self)

    def blocks(self) -> list[list[Stmt]]:
        return []


@dataclass(eq=False, repr=False)
class Declare(Stmt):
    local: Local
    value: Expr | None


@dataclass(eq=False, repr=False)
class Assign(Stmt):
    target: Expr
    op: str  # empty, or the operator of a compound assignment
    value: Expr


@dataclass(eq=False, repr=False)
class Evaluate(Stmt):
    value: Expr


@dataclass(eq=False, repr=False)
class Return(Stmt):
    value: Expr | None


@dataclass(eq=False, repr=False)
class Jump(Stmt):
    keyword: str  # "break" or "continue"


@dataclass(eq=False, repr=False)
class If(Stmt):
    test: Expr
    then: list[Stmt]
    otherwise: list[Stmt]

    def blocks(self) -> list[list[Stmt]]:
        return [self.then, self.otherwise]


@dataclass(eq=False, repr=False)
class Loop(Stmt):
    body: list[Stmt]

    def blocks(self) -> list[list[Stmt]]:
        return [self.body]


@dataclass(eq=False, repr=False)
class While(Loop):
    test: Expr


@dataclass(eq=False, repr=False)
class ForRange(Loop):
    local: Local
    start: Expr
    end: Expr


@dataclass(eq=False, repr=False)
class ForEach(Loop):
    local: Local
    array: Expr


@dataclass(eq=False, repr=False)
class Case:
    values: list[Expr]
    body: list[Stmt]


@dataclass(eq=False, repr=False)
class Switch(Stmt):
    subject: Expr
    cases: list[Case]
    otherwise: list[Stmt]

    def blocks(self) -> list[list[Stmt]]:
        return [*(case.body for case in self.cases), self.otherwise]

    def as_ifs(self) -> If:
        """The same choice as a chain of ifs, for a subject that is free to evaluate again."""
        rest = self.otherwise
        for case in reversed(self.cases):
            test: Expr = Binary(BOOL, "==", self.subject, case.values[0])
            for value in case.values[1:]:
                test = Binary(BOOL, "||", test, Binary(BOOL, "==", self.subject, value))
            first = If(self.place, test, case.body, rest)
            rest = [first]
        return first


def statements_in(block: list[Stmt]) -> Iterator[Stmt]:
    """Every statement at any depth, in source order."""
    for statement in block:
        yield statement
        for nested in statement.blocks():
            yield from statements_in(nested)


def expressions_in(block: list[Stmt]) -> Iterator[Expr]:
    return chain.from_iterable(value.walk() for statement in statements_in(block) for value in _inside(statement))


def blocks_in(block: list[Stmt]) -> Iterator[list[Stmt]]:
    yield block
    for statement in block:
        for nested in statement.blocks():
            yield from blocks_in(nested)


def opening_values(cls: Class) -> list[tuple[Place, Expr]]:
    """The expressions of a class that stand outside any function body."""
    values = [(member.place, member.value) for member in cls.constants + cls.fields]
    values += [(member.place, value) for member, value in cls.initialisers.items()]
    values += [(function.place, p.default) for function in cls.functions for p in function.parameters]
    return [(place, value) for place, value in values if value is not None]


def class_expressions(cls: Class) -> Iterator[Expr]:
    for _, value in opening_values(cls):
        yield from value.walk()
    for function in cls.functions:
        yield from expressions_in(function.body)


def jumps_out(block: list[Stmt], keyword: str) -> bool:
    """Whether a `break` or `continue` in the block belongs to a loop around it."""
    return any(
        (isinstance(statement, Jump) and statement.keyword == keyword)
        or (not isinstance(statement, Loop) and any(jumps_out(nested, keyword) for nested in statement.blocks()))
        for statement in block
    )


def always_leaves(block: list[Stmt]) -> bool:
    """Whether control never reaches the end of the block."""
    if not block:
        return False
    last = block[-1]
    if isinstance(last, (If, Switch)):
        return all(always_leaves(nested) for nested in last.blocks())
    return isinstance(last, (Return, Jump))
