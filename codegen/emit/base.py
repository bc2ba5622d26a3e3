"""What all emitters share: expressions with their precedence, and the naming of locals and members."""

from __future__ import annotations

import enum
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from .. import model as m
from ..analysis.dependencies import Named, trespassers
from ..analysis.effects import Effects
from ..naming import snake
from .writer import Writer

SUPPORT = Path(__file__).parent.parent / "support"


class Binding(enum.IntEnum):
    """How tightly an expression holds together."""

    TERNARY = enum.auto()
    OR = enum.auto()
    AND = enum.auto()
    NOT = enum.auto()  # Python's
    COMPARISON = enum.auto()
    BITS = enum.auto()
    SUM = enum.auto()
    PRODUCT = enum.auto()
    UNARY = enum.auto()
    ATOM = enum.auto()


class Code(NamedTuple):
    text: str
    binding: Binding = Binding.ATOM


_BINDINGS = {
    "||": Binding.OR,
    "&&": Binding.AND,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), Binding.COMPARISON),
    **dict.fromkeys(("&", "|", "^", "<<", ">>", ">>>"), Binding.BITS),
    **dict.fromkeys("+-", Binding.SUM),
    **dict.fromkeys("*/%", Binding.PRODUCT),
}


def banner(declaration: Named | None = None) -> str:
    origin = "/".join([*declaration.package, Path(declaration.place.file).name]) if declaration else "the Haxe source"
    return f"Generated from {origin}. Do not edit."


def folder_of(declaration: Named) -> tuple[str, ...]:
    """Its package, without the `mien` that every output folder already implies."""
    package = declaration.package[1:] if declaration.package[:1] == ("mien",) else declaration.package
    return tuple(part for part in package if part != "generated")


def command_name(method: m.Method) -> str:
    """What scenarios and error messages call it: `gaze.look_at`."""
    controller = method.owner.meta.get(":controller")
    return f"{json.loads(controller[0])}.{snake(method.name)}" if controller else snake(method.name)


def command_problem(method: m.Method) -> list[m.Member]:
    """The members that lead from a command's owner to the `@:explains` text of its refusal, if it has one."""
    holders = [field for field in method.owner.fields if [field.name] == method.meta.get(":directs")]
    controller = holders[0].type.cls if holders else method.owner
    found = [member for member in controller.members if ":explains" in member.meta]
    return [*holders, *found] if found else []


def command_result(method: m.Method) -> m.Method | None:
    """The method named in `@:command(name)`, whose result the throwing wrapper returns."""
    return next((other for other in method.owner.methods if [other.name] == method.meta[":command"]), None)


def is_safe_shift(count: m.Expr) -> bool:
    return isinstance(count, m.Literal) and 0 < int(count.value) < 32


class Emitter(ABC):
    reserved: ClassVar[frozenset[str]]
    """Names that a local may not take."""

    builtins: ClassVar[dict[str, str]]
    """The spelling of each Builtin, with {0} and {1} for its arguments and {array} for the first as an atom."""

    words: ClassVar[dict[str, str]] = {}
    """Operators and literals that are not spelt as in Haxe."""

    def __init__(self, program: m.Program, effects: Effects) -> None:
        self.program = program
        self.effects = effects
        self.trespassers = trespassers(program)
        self.members = {member.name: member for cls in program.classes for member in cls.members}
        self.out = Writer()
        self.cls = program.classes[0]
        self.function: m.Method | None = None
        self.local_names: dict[m.Local, str] = {}
        self.last_member: m.Member | None = None

    @abstractmethod
    def files(self) -> dict[str, str]:
        """The text of each file, by relative path."""

    @abstractmethod
    def member_name(self, member: m.Member) -> str:
        """What a user of the library calls it."""

    @abstractmethod
    def local_name(self, name: str) -> str: ...

    @abstractmethod
    def language_expression(self, value: m.Expr) -> Code:
        """The nodes that have no common spelling."""

    # Names

    def names_hidden_by_locals(self, function: m.Method) -> Iterable[str]:
        return ()

    def enter(self, function: m.Method) -> None:
        """Names its locals. Two share a name only if they have one type and neither's block encloses the other's."""
        self.function = function
        hidden = self.reserved | {*self.names_hidden_by_locals(function)}
        types: dict[str, m.Type] = {}

        def choose(local: m.Local, visible: set[str]) -> None:
            name = stem = self.local_name(local.name)
            if name in hidden:
                name = self.escape(stem)
            count = 1
            while name in visible or name in hidden or types.setdefault(name, local.type) != local.type:
                count += 1
                name = f"{stem}{count}"
            self.local_names[local] = name
            visible.add(name)

        def visit(block: list[m.Stmt], own: list[m.Local], outer: set[str]) -> None:
            visible = set(outer)
            for local in own + [statement.local for statement in block if isinstance(statement, m.Declare)]:
                choose(local, visible)
            for statement in block:
                counter = [statement.local] if isinstance(statement, (m.ForRange, m.ForEach)) else []
                for nested in statement.blocks():
                    visit(nested, counter, visible)

        visit(function.body, function.parameters, set())

    def escape(self, name: str) -> str:
        return name + "_"

    def part(self, member: m.Member) -> None:
        """Leaves a blank line before a member, unless it is undocumented and of one kind with the last."""
        last, self.last_member = self.last_member, member
        if member.doc or last is None or (type(last), last.is_static) != (type(member), member.is_static):
            self.out.blank()

    def localised(self, text: str) -> str:
        """A comment with the Haxe names between backticks in this language's casing."""
        if "`" not in text:
            return text
        own = {member.name: member for cls in self.cls.lineage for member in cls.members}
        locals_ = {local.name for local in self.function.parameters} if self.function else set()

        def rename(word: re.Match[str]) -> str:
            if word[0] in locals_:
                return self.local_name(word[0])
            member = own.get(word[0]) or self.members.get(word[0])
            return self.member_name(member) if member else word[0]

        return re.sub(r"`[\w.()]+`", lambda quoted: re.sub(r"\w+", rename, quoted[0]), text)

    # Expressions

    def code(self, value: m.Expr, at_least: Binding = Binding.TERNARY) -> str:
        text, binding = self.expression(value)
        return text if binding >= at_least else f"({text})"

    def atom(self, value: m.Expr) -> str:
        return self.code(value, Binding.ATOM)

    def listed(self, values: Sequence[m.Expr]) -> str:
        return ", ".join(map(self.code, values))

    def expression(self, value: m.Expr) -> Code:
        match value:
            case m.Literal():
                text = self.literal(value)
                return Code(text, Binding.UNARY if text.startswith("-") else Binding.ATOM)
            case m.LocalRef():
                return Code(self.local_names[value.local])
            case m.Index():
                return Code(f"{self.atom(value.array)}[{self.code(value.index)}]")
            case m.Unary():
                return self.unary(value)
            case m.Binary():
                return self.binary(value)
            case m.Ternary():
                return self.ternary(value)
            case m.Builtin():
                return self.builtin(value)
        return self.language_expression(value)

    def literal(self, literal: m.Literal) -> str:
        value = literal.value
        if isinstance(value, bool):
            return self.words.get(str(value).lower(), str(value).lower())
        if isinstance(value, str):
            return re.sub(
                "[\x7f-\xa0\u2028\u2029\ufeff]", self.escaped_character, json.dumps(value, ensure_ascii=False)
            )
        if isinstance(value, float):
            return re.sub(r"e\+?(-?)0*", r"e\1", repr(value))
        if literal.style == "character" and chr(value).isprintable():
            return self.character(value)
        return f"0x{value:X}" if literal.style and value >= 0 else str(value)

    def escaped_character(self, found: re.Match[str]) -> str:
        return f"\\u{ord(found[0]):04x}"

    def character(self, code: int) -> str:
        if code < 128:
            return "'\\" + chr(code) + "'" if chr(code) in "'\\" else f"'{chr(code)}'"
        return f"0x{code:X} /* {chr(code)} */"

    def unary(self, value: m.Unary) -> Code:
        return Code(value.op + self.atom(value.operand), Binding.UNARY)

    def binary(self, value: m.Binary) -> Code:
        left, right = self.operands(value)
        return Code(f"{left} {self.words.get(value.op, value.op)} {right}", _BINDINGS[value.op])

    def operands(self, value: m.Binary) -> tuple[str, str]:
        """Both sides, bracketed where any of the languages, or a reader, could take them another way."""
        binding = _BINDINGS[value.op]
        tighter = {Binding.OR: Binding.NOT, Binding.COMPARISON: Binding.SUM, Binding.BITS: Binding.UNARY}
        right = tighter.get(binding, Binding(binding + 1))
        continues = isinstance(value.left, m.Binary) and value.left.op == value.op and value.op in ("||", "|", "&", "^")
        left = binding if continues or binding not in tighter else right
        is_negated = binding is Binding.COMPARISON and isinstance(value.left, m.Unary) and value.left.op == "!"
        return self.code(value.left, Binding.ATOM if is_negated else left), self.code(value.right, right)

    def ternary(self, value: m.Ternary) -> Code:
        test, then = self.code(value.test, Binding.OR), self.code(value.then, Binding.OR)
        return Code(f"{test} ? {then} : {self.code(value.otherwise)}", Binding.TERNARY)

    def builtin(self, value: m.Builtin) -> Code:
        arguments = [self.code(argument) for argument in value.arguments]
        return Code(self.builtins[value.name].format(*arguments, array=self.atom(value.arguments[0])))
