"""Python names, types, expressions and statements. A class of statics becomes a module of functions."""

from __future__ import annotations

import keyword
from collections import Counter
from collections.abc import Iterable

from .. import model as m
from ..analysis.dependencies import Named
from ..model import Kind
from ..naming import snake, upper
from .base import Binding, Code, Emitter, is_safe_shift

_SCALARS = {Kind.VOID: "None", Kind.BOOL: "bool", Kind.INT: "int", Kind.FLOAT: "float", Kind.STRING: "str"}
_TAKEN = frozenset([*keyword.kwlist, "bool", "float", "int", "list", "property", "staticmethod", "str", "tuple"])
_CALLED = frozenset(["abs", "checks", "l", "len", "math", "max", "min", "new_tuple", "ord", "range", "self", "support"])
_OPPOSITES = {"==": "!=", "!=": "=="}


def module_name(declaration: Named) -> str:
    name = snake(declaration.name)
    return name + "_" * (name in _TAKEN | _CALLED)


def by_value(enum: m.Enum) -> str:
    """A dictionary of its members. Calling the enum would take ten times as long."""
    return f"{upper(enum.name)}_BY_VALUE"


def _local(value: m.This | m.LocalRef) -> m.Local | None:
    return value.local if isinstance(value, m.LocalRef) else None


class PythonCode(Emitter):
    reserved = _TAKEN | _CALLED
    words = {"true": "True", "false": "False", "&&": "and", "||": "or"}
    builtins = {
        "sqrt": "math.sqrt({0})",
        "abs": "abs({0})",
        "min": "min({0}, {1})",
        "max": "max({0}, {1})",
        "toInt": "support.to_int({0})",
        "wrappingAdd": "support.wrapping_add({0}, {1})",
        "wrappingMul": "support.wrapping_mul({0}, {1})",
        "codePoints": "support.code_points({0})",
        "textLength": "len({0})",
        "fromCodePoints": "support.from_code_points({0})",
        "length": "len({0})",
        "push": "{array}.append({1})",
        "pop": "{array}.pop()",
        "clear": "{array}.clear()",
        "copy": "{array}.copy()",
        "indexOf": "support.index_of({0}, {1})",
    }

    # What the module being written has used so far.
    modules: set[m.Class]
    types: set[Named]
    annotated: set[Named]
    constants: set[m.Field]
    converted: set[m.Enum]

    unpacked: dict[tuple[m.Local | None, m.Field], str] = {}
    """The locals that stand for fields of a parameter, or of `self`, in the function being written."""

    # Names and types

    def member_name(self, member: m.Member) -> str:
        if isinstance(member, m.Field) and member.is_static:
            return "_" * (not member.is_public) + upper(member.name)
        name = snake(member.name)
        is_taken = name in _TAKEN or (member.owner.is_value and name in ("count", "index"))
        is_taken = is_taken or (member.owner.is_static and name in _CALLED)
        return "_" + name if not member.is_public else name + "_" * is_taken

    def storage_name(self, field: m.Field) -> str:
        return "_" * field.is_setting + self.member_name(field)

    def called_name(self, method: m.Method) -> str:
        return "try_" * method.is_command + self.member_name(method)

    def constant_alias(self, constant: m.Field) -> str:
        return f"{upper(constant.owner.name)}_{upper(constant.name)}"

    def local_name(self, name: str) -> str:
        return snake(name)

    def names_hidden_by_locals(self, function: m.Method) -> Iterable[str]:
        for value in m.expressions_in(function.body):
            member = (
                value.field if isinstance(value, m.FieldRef) else value.method if isinstance(value, m.Call) else None
            )
            if member and member.owner.is_static:
                yield self.member_name(member) if member.owner is function.owner else module_name(member.owner)

    def imported(self, declaration: Named) -> str:
        self.types.add(declaration)
        return declaration.name

    def annotation(self, type_: m.Type) -> str:
        if type_.element:
            item = self.annotation(type_.item)
            return f"tuple[{item}, ...]" if type_.kind is Kind.TABLE else f"list[{item}]"
        if type_.declaration:
            self.annotated.add(type_.declaration)
            return type_.declaration.name
        return _SCALARS[type_.kind]

    # Expressions

    def _static(self, member: m.Member) -> str:
        owner, name = member.owner, self.member_name(member)
        if owner is self.cls and (owner.is_static or isinstance(member, m.Field)):
            return name
        if owner.is_static:
            self.modules.add(owner)
            return f"{module_name(owner)}.{name}"
        if isinstance(member, m.Field):
            self.constants.add(member)
            return self.constant_alias(member)
        return f"{self.imported(owner)}.{name}"

    def language_expression(self, value: m.Expr) -> Code:
        match value:
            case m.This():
                return Code("self")
            case m.EnumValue():
                return Code(f"{self.imported(value.type.enum)}.{upper(value.member.name)}")
            case m.FieldRef(target=m.This() | m.LocalRef() as whole) if (_local(whole), value.field) in self.unpacked:
                return Code(self.unpacked[_local(whole), value.field])
            case m.FieldRef(target=target, field=field):
                return Code(f"{self.atom(target)}.{self.storage_name(field)}" if target else self._static(field))
            case m.Call(target=target, method=method):
                name = f"{self.atom(target)}.{self.called_name(method)}" if target else self._static(method)
                return Code(name if method.is_property else f"{name}({self.listed(value.arguments)})")
            case m.New() if value.type.kind is Kind.BUFFER:
                return Code(f"[0.0] * {self.code(value.arguments[0], Binding.UNARY)}", Binding.PRODUCT)
            case m.New() if self._is_made_directly(value):
                parts = self.listed(value.arguments) + "," * (len(value.arguments) == 1)
                return Code(f"new_tuple({self.imported(value.type.cls)}, ({parts}))")
            case m.New():
                return Code(f"{self.imported(value.type.cls)}({self.listed(value.arguments)})")
            case m.ArrayLiteral() if value.type.kind is Kind.TABLE:
                return Code(f"({self.listed(value.items)}{',' * (len(value.items) == 1)})")
            case m.ArrayLiteral():
                return Code(f"[{self.listed(value.items)}]")
            case m.Convert(type=m.INT):
                return self.expression(value.operand)
        assert isinstance(value, m.Convert)
        if value.type == m.FLOAT:
            return Code(f"float({self.code(value.operand)})")
        self.converted.add(value.type.enum)
        return Code(f"{by_value(value.type.enum)}[{self.code(value.operand)}]")

    def _is_made_directly(self, value: m.New) -> bool:
        """A named tuple's constructor is itself Python, so the methods of value types, which make most, go round it."""
        cls = value.type.cls
        return bool(self.function) and self.cls.is_value and cls.is_value and len(value.arguments) == len(cls.fields)

    def character(self, code: int) -> str:
        return f"ord({self.literal(m.Literal(m.STRING, chr(code)))})"

    def unary(self, value: m.Unary) -> Code:
        operand = value.operand
        if value.op != "!":
            return super().unary(value)
        if isinstance(operand, m.Binary) and operand.op in _OPPOSITES:
            return self.binary(m.Binary(m.BOOL, _OPPOSITES[operand.op], operand.left, operand.right))
        if isinstance(operand, m.Builtin) and operand.name == "contains":
            return self._membership(operand, "not in")
        return Code(f"not {self.code(operand, Binding.SUM)}", Binding.NOT)

    def binary(self, value: m.Binary) -> Code:
        if value.op == ">>>" and is_safe_shift(value.right):
            return Code(
                f"({self.code(value.left, Binding.UNARY)} & 0xFFFFFFFF) >> {self.code(value.right)}", Binding.BITS
            )
        helper = {"%": "remainder", "<<": "shift_left", ">>>": "shift_right_unsigned", ">>": "shift_right"}.get(
            value.op
        )
        if helper and not (value.op == ">>" and is_safe_shift(value.right)):
            return Code(f"support.{helper}({self.listed(value.operands())})")
        if value.op in _OPPOSITES and isinstance(value.right, m.Literal) and value.right.type == m.BOOL:
            is_same = (value.op == "==") == value.right.value
            return self.expression(value.left if is_same else m.Unary(m.BOOL, "!", value.left))
        return super().binary(value)

    def ternary(self, value: m.Ternary) -> Code:
        test, then = self.code(value.test, Binding.OR), self.code(value.then, Binding.OR)
        return Code(f"{then} if {test} else {self.code(value.otherwise)}", Binding.TERNARY)

    def builtin(self, value: m.Builtin) -> Code:
        if value.name == "floor":
            return Code(f"{self.code(value.arguments[0], Binding.PRODUCT)} // 1.0", Binding.PRODUCT)
        return self._membership(value, "in") if value.name == "contains" else super().builtin(value)

    def _membership(self, search: m.Builtin, op: str) -> Code:
        array, item = (self.code(argument, Binding.SUM) for argument in search.arguments)
        return Code(f"{item} {op} {array}", Binding.COMPARISON)

    # Statements

    def line(self, head: str, value: m.Expr, tail: str = "") -> None:
        """A line around one expression, which gets brackets if the line must wrap."""
        text, binding = self.expression(value)
        is_long = len(head + text + tail) > self.out.room and binding < Binding.ATOM
        self.out.line(f"{head}({text}){tail}" if is_long else head + text + tail)

    def unpack(self, function: m.Method) -> None:
        """Takes apart each small value whose fields it reads twice over, since a local is much faster."""
        reads = Counter(
            _local(x.target)
            for x in m.expressions_in(function.body)
            if isinstance(x, m.FieldRef) and isinstance(x.target, (m.This, m.LocalRef))
        )
        locals_ = [s.local for s in m.statements_in(function.body) if isinstance(s, (m.Declare, m.ForRange, m.ForEach))]
        taken = {*self.reserved, *self.names_hidden_by_locals(function)}
        taken |= {self.local_names[local] for local in function.parameters + locals_}
        wholes: list[tuple[m.Local | None, m.Type]] = [(None, function.owner.type)]
        wholes += [(parameter, parameter.type) for parameter in function.parameters if not parameter.is_reassigned]
        self.unpacked = {}
        for whole, type_ in wholes:
            fields = type_.cls.fields if type_.kind is Kind.VALUE else []
            source = self.local_names[whole] if whole else "self"
            names = [f"{source}_" * bool(whole) + snake(field.name) for field in fields]
            if 2 <= len(fields) <= 4 and reads[whole] >= 2 * len(fields) and taken.isdisjoint(names):
                taken.update(names)
                self.unpacked |= {(whole, field): name for field, name in zip(fields, names, strict=True)}
                self.out.line(f"{', '.join(names)} = {source}")

    def suite(self, statements: list[m.Stmt]) -> None:
        with self.out.indented():
            self.block(statements)
            if not statements:
                self.out.line("pass")

    def block(self, statements: list[m.Stmt]) -> None:
        for statement in statements:
            if statement.starts_paragraph:
                self.out.blank()
            self.out.prose("# ", self.localised(" ".join(statement.comments)))
            self._statement(statement)

    def needs_annotation(self, value: m.Expr, slot: m.Type) -> bool:
        """Whether a type checker would infer something narrower or wider than the slot's type."""
        if isinstance(value, m.Ternary):
            return self.needs_annotation(value.then, slot) or self.needs_annotation(value.otherwise, slot)
        return (
            value.type != slot or isinstance(value, m.ArrayLiteral) or (isinstance(value, m.Convert) and slot == m.INT)
        )

    def _statement(self, statement: m.Stmt) -> None:
        match statement:
            case m.Declare():
                self._declare(statement.local, statement.value)
            case m.Assign():
                self.line(f"{self.code(statement.target)} {statement.op}= ", statement.value)
            case m.Evaluate():
                self.line("", statement.value)
            case m.Return(value=m.Expr() as value):
                self.line("return ", value)
            case m.Return():
                self.out.line("return")
            case m.Jump():
                self.out.line(statement.keyword)
            case m.If():
                self._if(statement, "if ")
            case m.Switch():
                self._switch(statement)
            case m.While():
                self.line("while ", statement.test, ":")
            case m.ForRange(start=start, local=local):
                bounds = (
                    [statement.end] if isinstance(start, m.Literal) and start.value == 0 else [start, statement.end]
                )
                self.out.line(
                    f"for {self.local_names[local] if local.is_read else '_'} in range({self.listed(bounds)}):"
                )
            case m.ForEach(local=local):
                self.line(f"for {self.local_names[local]} in ", statement.array, ":")
        if isinstance(statement, m.Loop):
            self.suite(statement.body)

    def _declare(self, local: m.Local, value: m.Expr | None) -> None:
        assert self.function is not None
        name = self.local_names[local]
        declared = (s for s in m.statements_in(self.function.body) if isinstance(s, (m.Declare, m.ForRange, m.ForEach)))
        is_first = next(s.local for s in declared if self.local_names[s.local] == name) is local
        if is_first and (value is None or self.needs_annotation(value, local.type)):
            name += f": {self.annotation(local.type)}"
        if value:
            self.line(f"{name} = ", value)
        elif is_first:
            self.out.line(name)

    def _if(self, statement: m.If, keyword_: str) -> None:
        self.line(keyword_, statement.test, ":")
        self.suite(statement.then)
        match statement.otherwise:
            case [m.If(comments=[]) as chained]:
                self._if(chained, "elif ")
            case [_, *_]:
                self.out.line("else:")
                self.suite(statement.otherwise)

    def _switch(self, statement: m.Switch) -> None:
        values = [value for case in statement.cases for value in case.values]
        if any(isinstance(x, m.FieldRef) or (isinstance(x, m.Literal) and x.style == "character") for x in values):
            self._if(statement.as_ifs(), "if ")  # As a pattern, a constant's name would capture and not compare.
            return
        self.line("match ", statement.subject, ":")
        with self.out.indented():
            for case in statement.cases:
                self.out.line(f"case {' | '.join(map(self.code, case.values))}:")
                self.suite(case.body)
            if statement.otherwise:
                self.out.line("case _:")
                self.suite(statement.otherwise)
