"""C# 7.2, on calls that .NET Standard 2.1 has."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from .. import model as m
from ..analysis.dependencies import Named
from ..analysis.inlining import inherited_copies, inlined
from ..model import Kind
from ..naming import camel, pascal
from .base import SUPPORT, Binding, Code, banner, command_name, command_problem, command_result, folder_of
from .braces import BraceEmitter
from .flatten import Flattener, is_flat
from .writer import Writer

_KEYWORDS = """abstract as base bool break byte case catch char checked class const continue decimal default delegate do
    double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
    internal is lock long namespace new null object operator out override params private protected public readonly ref
    return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
    unchecked unsafe ushort using virtual void volatile while"""
_INHERITED = {
    "Equals",
    "Finalize",
    "GetHashCode",
    "GetType",
    "MemberwiseClone",
    "ToString",
    "Math",
    "Support",
    "Checks",
}
_INLINED = "[MethodImpl(MethodImplOptions.AggressiveInlining)]"
_SCALARS = {Kind.VOID: "void", Kind.BOOL: "bool", Kind.INT: "int", Kind.FLOAT: "double", Kind.STRING: "string"}


class CSharpEmitter(BraceEmitter):
    brace_on_own_line = True
    reserved = frozenset(_KEYWORDS.split())
    builtins = {
        "sqrt": "Math.Sqrt({0})",
        "abs": "Math.Abs({0})",
        "floor": "Math.Floor({0})",
        "min": "Support.Min({0}, {1})",
        "max": "Support.Max({0}, {1})",
        "toInt": "Support.ToInt({0})",
        "wrappingAdd": "Support.WrappingAdd({0}, {1})",
        "wrappingMul": "Support.WrappingMul({0}, {1})",
        "codePoints": "Support.CodePoints({0})",
        "textLength": "Support.TextLength({0})",
        "fromCodePoints": "Support.FromCodePoints({0})",
        "length": "{array}.Count",
        "push": "{array}.Add({1})",
        "pop": "Support.Pop({0})",
        "clear": "{array}.Clear()",
        "copy": "Support.Copy({0})",
        "indexOf": "{array}.IndexOf({1})",
        "contains": "{array}.Contains({1})",
    }

    @cached_property
    def _inlined(self) -> set[m.Method]:
        """Left alone, the JIT calls these, and copies their structs through memory."""
        return inlined(self.program)

    def files(self) -> dict[str, str]:
        files = {"Support.cs": f"// {banner()}\n" + (SUPPORT / "Support.cs").read_text("utf-8")}
        for enum in self.program.enums:
            with self._file(enum, files), self.braces(f"public enum {enum.name}"):
                for member in enum.members:
                    self._doc(member)
                    self.out.line(f"{member.name},")
        for cls in self.program.classes:
            self.cls = cls
            with self._file(self.cls, files):
                self._class()
        return files

    @contextmanager
    def _file(self, declaration: Named, files: dict[str, str]) -> Iterator[None]:
        self.out, self.function = Writer(), None
        with self.braces("namespace Mien"):
            self._doc(declaration)
            yield
        text = self.out.text()
        usings = "using System;\n" * bool(re.search(r"\b(Math|Array)\.\w+\(", text))
        usings += "using System.Collections.Generic;\n" * ("List<" in text)
        usings += "using System.Runtime.CompilerServices;\n" * (_INLINED in text)
        path = "/".join([*map(pascal, folder_of(declaration)), declaration.name + ".cs"])
        files[path] = f"// {banner(declaration)}\n{usings}\n{text}"

    def _doc(self, declaration: m.Declaration, remark: str = "") -> None:
        text = re.sub(r"`([^`]+)`", r"<c>\1</c>", html.escape(self.localised(remark or declaration.doc), quote=False))
        if len(f"/// <summary>{text}</summary>") > self.out.room or "\n" in text:
            for part in ("<summary>", text, "</summary>"):
                self.out.prose("/// ", part)
        elif text:
            self.out.verbatim(f"/// <summary>{text}</summary>")

    # Names and types

    def member_name(self, member: m.Member) -> str:
        name = pascal(member.name)
        return name + "Value" if name in _INHERITED or name == member.owner.name else name

    def _storage_name(self, field: m.Field) -> str:
        is_hidden = not field.is_static and (field.is_setting or not field.is_public)
        return "_" + camel(field.name) if is_hidden else self.member_name(field)

    def _called_name(self, method: m.Method) -> str:
        return "Try" * method.is_command + self.member_name(method)

    def local_name(self, name: str) -> str:
        return camel(name)

    def escape(self, name: str) -> str:
        return "@" + name

    def _scope(self, declaration: Named) -> str:
        """A type's name before a dot, where a member of the same name would hide it."""
        for member in (member for cls in self.cls.lineage for member in cls.members):
            name = self._storage_name(member) if isinstance(member, m.Field) else self.member_name(member)
            is_its_type = isinstance(member, m.Field) and member.type.declaration is declaration
            if name == declaration.name and not is_its_type:
                return f"Mien.{name}"
        return declaration.name

    def _type(self, type_: m.Type) -> str:
        if type_.element:
            return f"List<{self._type(type_.item)}>" if type_.kind is Kind.ARRAY else f"{self._type(type_.item)}[]"
        return type_.declaration.name if type_.declaration else _SCALARS[type_.kind]

    def _access(self, member: m.Member, is_public: bool) -> str:
        if is_public:
            return "public"
        relatives = [member, *member.overrides] if isinstance(member, m.Method) else [member]
        is_inherited = any(relative.owner.is_abstract for relative in relatives)
        is_shared = any(relative in self.trespassers for relative in relatives)
        if is_shared and isinstance(member.type.named, m.Class) and member.type.named.is_internal:
            return "internal"  # Other assemblies' subclasses could not name its type.
        return " ".join(["protected"] * is_inherited + ["internal"] * is_shared) or "private"

    # Declarations

    def _class(self) -> None:
        cls = self.cls
        kind = "readonly struct" if cls.is_value else "static class" if cls.is_static else "sealed class"
        kind = "interface" if cls.is_interface else "abstract class" if cls.is_abstract else kind
        parents = " : " + ", ".join(parent.name for parent in cls.parents) if cls.parents else ""
        with self.braces(f"{'internal' if cls.is_internal else 'public'} {kind} {cls.name}{parents}"):
            for field in cls.constants + cls.fields:
                self.part(field)
                self._doc(field)
                self._field(field)
            for function in cls.functions:
                if not function.is_constructor or function.parameters or function.body or cls.initialisers:
                    self._function(function)
            for function in inherited_copies(cls):
                self._function(replace(function, doc=f"A copy of {function.owner.name}'s, for speed."))

    def _field(self, field: m.Field) -> None:
        type_name, name, storage = self._type(field.type), self.member_name(field), self._storage_name(field)
        value = f" = {self.code(field.value)};" if field.value else ";"
        if field.is_static:
            modifier = "static readonly" if field.type.kind in (Kind.VALUE, Kind.TABLE) else "const"
            self.out.line(f"{self._access(field, field.is_public)} {modifier} {type_name} {name}{value}")
        elif field.is_setting:
            checked = "value"
            if field.type != m.BOOL:
                low, high = field.meta[":setting"][:2]
                checked = f"Checks.Within(value, {low}, {high}, nameof({name}))"
            with self.braces(f"public {type_name} {name}"):
                self.out.line(f"get => {storage};")
                self.out.line(f"set => {storage} = {checked};")
            self.out.line(f"{self._access(field, is_public=False)} {type_name} {storage}{value}")
        elif field.is_guarded:
            self.out.line(
                f"public {type_name} {name} {{ get; {self._access(field, False)} set; }}{value.strip(';') and value}"
            )
        else:
            self.out.line(
                f"{self._access(field, field.is_public)} {'readonly ' * field.is_final}{type_name} {storage}{value}"
            )

    def _can_name(self, member: m.Member) -> bool:
        is_open = member.is_public and not (isinstance(member, m.Field) and member.is_guarded)
        return is_open or member.owner is self.cls or self.cls in self.trespassers.get(member, ())

    def _function(self, function: m.Method) -> None:
        self.enter(function)
        self.out.blank()
        self._doc(function)
        names = [self.local_names[parameter] for parameter in function.parameters]
        parameters = ", ".join(
            f"{self._type(p.type)} {name}" + (f" = {self.code(p.default)}" if p.default else "")
            for p, name in zip(function.parameters, names, strict=True)
        )
        if function in self._inlined:
            self.out.line(_INLINED)
        if function.is_constructor:
            opening: list[m.Stmt] = [
                m.Assign(function.place, m.FieldRef(field.type, m.This(self.cls.type), field), "", value)
                for field, value in self.cls.initialisers.items()
            ]
            with self.braces(f"public {self.cls.name}({parameters})"):
                self.block(opening + function.body)
            return
        if function.is_command:
            self._throwing_twin(function, parameters, names)
        head = f"{self._modifiers(function)}{self._type(function.type)} {self._called_name(function)}"
        if is_flat(function, "csharp"):
            function = Flattener(self, self._can_name).function(function)
            self.enter(function)
        self._body(function, head if function.is_property else f"{head}({parameters})")

    def _modifiers(self, method: m.Method) -> str:
        if self.cls.is_interface:
            return ""
        if method.owner is not self.cls:
            return "internal new "
        if any(not inherited.owner.is_interface for inherited in method.overrides):
            dispatch = "override "
        else:
            dispatch = "abstract " if method.is_abstract else "virtual " if method.overridden_by else ""
        return f"{self._access(method, method.is_public)} {'static ' * method.is_static}{dispatch}"

    def _throwing_twin(self, command: m.Method, parameters: str, names: list[str]) -> None:
        name, result = self.member_name(command), command_result(command)
        problem = ".".join(map(self.member_name, command_problem(command)))
        words = f'"{command_name(command)}"' + f", this.{problem}" * bool(problem)
        call = f"Checks.Require({self._called_name(command)}({', '.join(names)}), {words});"
        if result:
            with self.braces(f"public {self._type(result.type)} {name}({parameters})"):
                self.out.line(call)
                self.out.line(f"return {self.member_name(result)}();")
        else:
            self.out.line(f"public void {name}({parameters}) => {call}")
        self.out.blank()
        self._doc(command, f"As `{command.name}`, but returns a refusal instead of throwing it.")

    def _body(self, method: m.Method, head: str) -> None:
        match method.body:
            case _ if method.is_abstract:
                self.out.line(head + (" { get; }" if method.is_property else ";"))
            case []:
                self.out.line(head + " { }")
            case [m.Return(value=m.Expr() as value, comments=[]) | m.Evaluate(value=value, comments=[])]:
                self.out.line(f"{head} => {self.code(value)};")
            case _ if method.is_property:
                with self.braces(head), self.braces("get"):
                    self.block(method.body)
            case _:
                with self.braces(head):
                    self.block(method.body)

    # Statements and expressions

    def declaration(self, statement: m.Declare) -> str:
        local, value = statement.local, statement.value
        is_evident = isinstance(value, (m.New, m.ArrayLiteral)) and value.type == local.type
        head = f"{'var' if is_evident else self._type(local.type)} {self.local_names[local]}"
        return f"{head} = {self.code(value)}" if value else head

    def for_each(self, loop: m.ForEach) -> str:
        return f"foreach ({self._type(loop.local.type)} {self.local_names[loop.local]} in {self.code(loop.array)})"

    def _qualifier(self, target: m.Expr | None, owner: m.Class) -> str:
        if target is None:
            return "" if owner is self.cls else self._scope(owner) + "."
        return "" if isinstance(target, m.This) else self.atom(target) + "."

    def language_expression(self, value: m.Expr) -> Code:
        match value:
            case m.This():
                return Code("this")
            case m.EnumValue():
                return Code(f"{self._scope(value.type.enum)}.{value.member.name}")
            case m.FieldRef(field=field):
                is_inside = field.owner in self.cls.lineage or self.cls in self.trespassers.get(field, ())
                name = self._storage_name(field) if is_inside else self.member_name(field)
                return Code(self._qualifier(value.target, field.owner) + name)
            case m.Call(method=method):
                name = self._qualifier(value.target, method.owner) + self._called_name(method)
                return Code(name if method.is_property else f"{name}({self.listed(value.arguments)})")
            case m.New() if value.type.kind is Kind.BUFFER:
                return Code(f"new double[{self.listed(value.arguments)}]", Binding.UNARY)
            case m.New():
                return Code(f"new {value.type.cls.name}({self.listed(value.arguments)})")
            case m.ArrayLiteral():
                items = f" {{ {self.listed(value.items)} }}" if value.items else "()"
                return Code(items.lstrip() if value.type.kind is Kind.TABLE else f"new {self._type(value.type)}{items}")
        assert isinstance(value, m.Convert)
        return Code(f"({self._type(value.type)}){self.atom(value.operand)}", Binding.UNARY)

    def binary(self, value: m.Binary) -> Code:
        if value.op == ">>>":
            return Code(f"Support.ShiftRightUnsigned({self.listed([value.left, value.right])})")
        return super().binary(value)

    def builtin(self, value: m.Builtin) -> Code:
        first = value.arguments[0]
        if first.type.kind not in (Kind.TABLE, Kind.BUFFER):
            return super().builtin(value)
        if value.name == "length":
            return Code(f"{self.atom(first)}.Length")
        search = f"Array.IndexOf({self.listed(value.arguments)})"
        return Code(search) if value.name == "indexOf" else Code(f"{search} >= 0", Binding.COMPARISON)
