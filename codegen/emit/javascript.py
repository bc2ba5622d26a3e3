"""JavaScript: an ES module for each declaration, an index, and the declarations for TypeScript."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import cast

from .. import model as m
from ..analysis.dependencies import Named
from ..analysis.inlining import inherited_copies
from ..model import Kind
from ..naming import camel, pascal, upper
from .base import SUPPORT, Binding, Code, banner, command_name, command_problem, command_result, is_safe_shift
from .braces import BraceEmitter
from .flatten import Flattener, is_flat
from .javascript_modules import HEAD, entries, in_order, path_of
from .javascript_parts import Parts, Piece
from .javascript_speed import every_frame, filling, number_of
from .writer import Writer, wrap

_KEYWORDS = """arguments await break case catch class const continue debugger default delete do else enum eval export
    extends false finally for function if implements import in instanceof interface let new null package private
    protected public return static super switch this throw true try typeof undefined var void while with yield
    absent checks parts support"""
_TYPES = {Kind.VOID: "void", Kind.BOOL: "boolean", Kind.INT: "number", Kind.FLOAT: "number", Kind.STRING: "string"}
_COERCIONS = {Kind.BOOL: "boolean", Kind.INT: "integer", Kind.FLOAT: "number", Kind.STRING: "string"}


def _is_positive(value: m.Expr) -> bool:
    constant = value.field.value if isinstance(value, m.FieldRef) and value.field.is_static else value
    return isinstance(constant, m.Literal) and int(constant.value) > 0


def _flag(part: str) -> str:
    return f"_has{pascal(part)}"


class JavaScriptEmitter(BraceEmitter):
    counter_type = "let"
    reserved = frozenset(_KEYWORDS.split())
    words = {"==": "===", "!=": "!=="}
    builtins = {
        "sqrt": "Math.sqrt({0})",
        "abs": "Math.abs({0})",
        "floor": "Math.floor({0})",
        "min": "Math.min({0}, {1})",
        "max": "Math.max({0}, {1})",
        "toInt": "support.toInt({0})",
        "wrappingAdd": "support.wrappingAdd({0}, {1})",
        "wrappingMul": "Math.imul({0}, {1})",
        "codePoints": "support.codePoints({0})",
        "textLength": "support.textLength({0})",
        "fromCodePoints": "support.fromCodePoints({0})",
        "length": "{array}.length",
        "push": "{array}.push({1})",
        "pop": "{array}.pop()",
        "clear": "{array}.length = 0",
        "copy": "{array}.slice()",
        "indexOf": "{array}.indexOf({1})",
        "contains": "{array}.includes({1})",
    }

    def files(self) -> dict[str, str]:
        files = {"support.js": HEAD + (SUPPORT / "support.js").read_text("utf-8")}
        self.parts = Parts(self.program)
        self.every_frame = every_frame(self.program)
        self.imports: set[Piece] = set()
        self.reached: set[Piece] = set()
        self.assured = ""  # the part that the enclosing statement has checked for
        for enum in self.program.enums:
            self.piece = self.parts.of(enum)
            self._start()
            self._enum(enum)
            files[path_of(self.piece)] = self._module()
        classes = [cls for cls in self.program.classes if not cls.is_interface]
        for cls in classes:
            for piece in self.parts.pieces(cls):
                self.cls, self.piece = cls, piece
                self.holds_parts = bool(self._held_parts())
                self._start()
                self._class()
                files[path_of(piece)] = self._module()
        public: list[Named] = [*self.program.enums, *(cls for cls in classes if not cls.is_internal)]
        has_commands = any(function.is_command for function in self.program.functions)
        files |= entries(self.parts.names, list(map(self.parts.of, public)), self.reached, has_commands)
        files["index.d.ts"] = self._declarations()
        return files

    def _start(self) -> None:
        self.out, self.function, self.imports = Writer("  "), None, set()
        self.spells_numbers = False

    def _module(self) -> str:
        def relative(path: str) -> str:
            found = posixpath.relpath(path, posixpath.dirname(path_of(self.piece)) or ".")
            return found if found.startswith(".") else f"./{found}"

        text = self.out.text()
        uses = {"absent": r"passOver\(", "checks": r"\w+\(", "parts": r"loaded\.[A-Z]", "support": r"\w+\("}
        helpers = [name for name, use in uses.items() if re.search(rf"(?<![\w.]){name}\.{use}", text)]
        lines = [f'import * as {name} from "{relative(name + ".js")}";\n' for name in helpers]
        lines += [
            f'import {{ {x.name} }} from "{relative(path_of(x))}";\n' for x in in_order(self.imports - {self.piece})
        ]
        return f"// {banner(self.piece.declaration)}\n{''.join(lines)}\n{text}"

    def _doc(self, declaration: m.Declaration) -> None:
        lines = wrap(self.localised(declaration.doc), self.out.room - 7)
        if len(lines) == 1:
            self.out.verbatim(f"/** {lines[0]} */")
        elif lines:
            for line in ["/**", *(f" * {line}" for line in lines), " */"]:
                self.out.verbatim(line.rstrip())

    # Names

    def member_name(self, member: m.Member) -> str:
        name = upper(member.name) if isinstance(member, m.Field) and member.is_static else member.name
        is_taken = name in ("constructor", "prototype") or (member.is_static and name in ("name", "length"))
        return "_" * (not member.is_public) + name + "_" * is_taken

    def _storage_name(self, field: m.Field) -> str:
        return "_" * field.is_setting + self.member_name(field)

    def _called_name(self, method: m.Method) -> str:
        return "try" + pascal(method.name) if method.is_command else self.member_name(method)

    def local_name(self, name: str) -> str:
        return camel(name)

    def _imported(self, declaration: Named) -> str:
        return self._named(self.parts.of(declaration))

    def _named(self, piece: Piece) -> str:
        if isinstance(piece.declaration, m.Class) and piece.part not in ("", self.piece.part):
            self.reached.add(piece)
            return f"parts.loaded.{piece.name}"
        self.imports.add(piece)
        return piece.name

    def _held_parts(self) -> list[str]:
        return sorted(set(filter(None, map(self.parts.held, self.cls.fields))))

    def _is_module_level(self, member: m.Member) -> bool:
        """A private constant reads best as a plain `const` above its class."""
        if not (isinstance(member, m.Field) and member.is_static) or member.is_public or member in self.trespassers:
            return False
        parts = list(member.value.walk()) if member.value else []
        needs_class = any(x.type.named is member.owner for x in parts) or any(
            isinstance(x, m.FieldRef) and x.field.owner is member.owner and not self._is_module_level(x.field)
            for x in parts
        )
        return not needs_class and not member.owner.is_abstract

    # Declarations

    def _enum(self, enum: m.Enum) -> None:
        self._doc(enum)
        self.out.line(f"export const {enum.name} = Object.freeze({{")
        with self.out.indented():
            for member in enum.members:
                self._doc(member)
                self.out.line(f"{member.name}: {member.value},")
        self.out.line("});")

    def _class(self) -> None:
        cls = self.cls
        if self.piece.is_split_off:
            with self.braces(f"export class {self.piece.name}"):
                self._functions()
            return
        read = {value.field for value in m.class_expressions(cls) if isinstance(value, m.FieldRef)}
        for constant in (each for each in cls.constants if each in read and self._is_module_level(each)):
            assert constant.value is not None
            self.part(constant)
            self._doc(constant)
            self.out.line(f"const {upper(constant.name)} = {self.code(constant.value)};")
        self.out.blank()
        self._doc(cls)
        with self.braces(f"export class {cls.name}" + (f" extends {self._imported(cls.base)}" if cls.base else "")):
            for part in self._held_parts():
                self.out.line(f'{_flag(part)} = parts.imported.has("{part}");')
            for field in cls.constants + cls.fields:
                if field.value and not self._is_module_level(field):
                    self._field(field, field.value)
            self._functions()

    def _functions(self) -> None:
        for function in self.cls.functions:
            is_idle = function.is_constructor and not (function.parameters or function.body or self.cls.initialisers)
            if not (function.is_abstract or is_idle) and self.parts.home(function) == self.piece:
                self._function(function)
        for function in inherited_copies(self.cls, "visibility", "presence"):
            self._function(replace(function, doc=f"A copy of {function.owner.name}'s, for speed."))

    def _field(self, field: m.Field, value: m.Expr) -> None:
        name, storage = self.member_name(field), self._storage_name(field)
        self.part(field)
        self._doc(field)
        if field.is_setting:
            checked = self._coerced("value", field.type)
            if field.type != m.BOOL:
                low, high = field.meta[":setting"][:2]
                checked = f'checks.within({checked}, {low}, {high}, "{name}")'
            self.out.line(f"get {name}() {{ return this.{storage}; }}")
            self.out.line(f"set {name}(value) {{ this.{storage} = {checked}; }}")
        code = self.code(value)
        if part := self.parts.held(field):
            code = f'this.{_flag(part)} ? {code} : parts.standIn("{part}")'
        self.out.line(f"{'static ' * field.is_static}{storage} = {code};")

    def _flattened(self, function: m.Method) -> m.Method:
        def can_name(member: m.Member) -> bool:
            return member.owner is self.cls or not (isinstance(member, m.Field) and self._is_module_level(member))

        self.enter(function)
        imports, self.spells_numbers = set(self.imports), False
        flat = Flattener(self, can_name).function(function)
        self.imports = imports
        return flat

    def _function(self, function: m.Method) -> None:
        is_every_frame = function in self.every_frame
        if is_flat(function, "js"):
            function = self._flattened(function)
        self.spells_numbers = is_every_frame
        self.enter(function)
        self.out.blank()
        self._doc(function)
        parameters = ", ".join(
            self.local_names[p] + (f" = {self.code(p.default)}" if p.default else "") for p in function.parameters
        )
        if function.is_command:
            self._throwing_twin(function, parameters)
        name = "constructor" if function.is_constructor else self._called_name(function)
        head = f"{'static ' * function.is_static}{'get ' * function.is_property}{name}({parameters})"
        if not function.body and not function.is_constructor:
            self.out.line(head + " {}")
            return
        with self.braces(head):
            if function.is_constructor:
                if self.cls.base:
                    self.out.line("super();")
                for field, value in self.cls.initialisers.items():
                    self._doc(field)
                    self.out.line(f"this.{self._storage_name(field)} = {self.code(value)};")
            self.block(function.body)
            for part in self._held_parts() if function.name == "archive" else []:
                self.out.line(f'if (!this.{_flag(part)}) absent.passOver(record, "{part}");')

    def _throwing_twin(self, command: m.Method, parameters: str) -> None:
        arguments = ", ".join(self._coerced(self.local_names[p], p.type) for p in command.parameters)
        with self.braces(f"{self.member_name(command)}({parameters})"):
            problem = ".".join(map(self.member_name, command_problem(command)))
            words = f'"{command_name(command)}"' + f", this.{problem}" * bool(problem)
            self.out.line(f"checks.requireOk(this.{self._called_name(command)}({arguments}), {words});")
            if result := command_result(command):
                self.out.line(f"return this.{self.member_name(result)}();")
        self.out.blank()

    def _coerced(self, name: str, type_: m.Type) -> str:
        """What a caller gave, checked and turned into what the core expects."""
        if type_.kind is Kind.ARRAY:
            return f"Array.from({name}, (item) => {self._coerced('item', type_.item)})"
        if type_.declaration:
            helper = {Kind.ENUM: "member", Kind.VALUE: "value", Kind.OBJECT: "instance"}[type_.kind]
            fields = "".join(f', "{field.name}"' for field in type_.cls.fields) if type_.kind is Kind.VALUE else ""
            return f"checks.{helper}({name}, {self._imported(type_.declaration)}{fields})"
        return f"checks.{_COERCIONS[type_.kind]}({name})"

    # Statements and expressions

    def block(self, statements: list[m.Stmt]) -> None:
        if self.assured or not self.holds_parts:
            super().block(statements)
            return
        for part, group in groupby(statements, self.parts.needed):
            if part:
                self.assured = part
                self._controlled(f"if (this.{_flag(part)})", list(group))
                self.assured = ""
            else:
                super().block(list(group))

    def statement(self, statement: m.Stmt) -> None:
        if filled := filling(statement):
            self.out.line(f"{self.atom(filled[0])}.fill({self.listed(filled[1])});")
        else:
            super().statement(statement)

    def declaration(self, statement: m.Declare) -> str:
        head = f"{'let' if statement.local.is_reassigned else 'const'} {self.local_names[statement.local]}"
        return f"{head} = {self.code(statement.value)}" if statement.value else head

    def for_each(self, loop: m.ForEach) -> str:
        return f"for (const {self.local_names[loop.local]} of {self.code(loop.array)})"

    def _qualifier(self, target: m.Expr | None, member: m.Member) -> str:
        return (self.atom(target) if target else self._named(self.parts.home(member))) + "."

    def language_expression(self, value: m.Expr) -> Code:
        is_named = isinstance(value, m.EnumValue) or (
            isinstance(value, m.FieldRef) and not self._is_module_level(value.field)
        )
        if self.spells_numbers and is_named and (number := number_of(value)):
            owner, name = (
                (value.field.owner, self.member_name(value.field))
                if isinstance(value, m.FieldRef)
                else (value.type.enum, cast(m.EnumValue, value).member.name)
            )
            text, binding = self.expression(number)
            return Code(f"{text} /* {owner.name}.{name} */", binding)
        match value:
            case m.This():
                return Code("this")
            case m.EnumValue():
                return Code(f"{self._imported(value.type.enum)}.{value.member.name}")
            case m.FieldRef(field=field) if self._is_module_level(field):
                return Code(upper(field.name))
            case m.FieldRef(field=field):
                return Code(self._qualifier(value.target, field) + self._storage_name(field))
            case m.Call(method=method):
                name = self._qualifier(value.target, method) + self._called_name(method)
                return Code(name if method.is_property else f"{name}({self.listed(value.arguments)})")
            case m.New():
                name = "Float64Array" if value.type.kind is Kind.BUFFER else self._imported(value.type.cls)
                return Code(f"new {name}({self.listed(value.arguments)})")
            case m.ArrayLiteral():
                return Code(f"[{self.listed(value.items)}]")
        assert isinstance(value, m.Convert)
        return self.expression(value.operand)

    def character(self, code: int) -> str:
        return f"0x{code:X} /* {chr(code)} */"

    # An Int must never become -0 or pass 2^31, as JavaScript's own operators would let it.

    def unary(self, value: m.Unary) -> Code:
        code = super().unary(value)
        return Code(f"{code.text} | 0", Binding.BITS) if value.op == "-" and value.type == m.INT else code

    def binary(self, value: m.Binary) -> Code:
        if value.type == m.INT and value.op == "*" and not any(map(_is_positive, value.operands())):
            return Code(f"Math.imul({self.listed(value.operands())})")
        code = super().binary(value)
        if value.op == "%" or (value.op == ">>>" and not is_safe_shift(value.right)):
            return Code(f"({code.text}) | 0", Binding.BITS)
        return code

    # TypeScript

    def _declarations(self) -> str:
        self._start()
        self.out.verbatim(f"// {banner()}")
        if any(function.is_command for function in self.program.functions):
            self.out.verbatim("\n/** A command refused its arguments, and changed nothing. */")
            self.out.verbatim("export class CommandError extends Error {\n  readonly status: Status;\n}")
        for enum in self.program.enums:
            self.out.blank()
            self._doc(enum)
            self.out.line(f"export enum {enum.name} {{ {', '.join(x.name for x in enum.members)} }}")
        for cls in (each for each in self.program.classes if not each.is_internal):
            self.cls = cls
            self._declare_class()
        return self.out.text()

    def _declare_class(self) -> None:
        cls, self.function = self.cls, None
        self.out.blank()
        self._doc(cls)
        kind = "interface" if cls.is_interface else "abstract class" if cls.is_abstract else "class"
        parents = f" extends {cls.base.name}" if cls.base else ""
        if cls.interfaces:
            parents += f" {'extends' if cls.is_interface else 'implements'} {', '.join(i.name for i in cls.interfaces)}"
        with self.braces(f"export {kind} {cls.name}{parents}"):
            for field in (field for field in cls.constants + cls.fields if field.is_public):
                self._doc(field)
                modifiers = "static " * field.is_static + "readonly " * (field.is_final or field.is_read_only)
                self.out.line(f"{modifiers}{self.member_name(field)}: {self._type(field.type)};")
            for function in cls.functions:
                is_inherited = any(not inherited.owner.is_interface for inherited in function.overrides)
                if (
                    function.is_public
                    and not is_inherited
                    and not (function.is_constructor and not function.parameters)
                ):
                    self.enter(function)
                    self._doc(function)
                    for line in self._signatures(function):
                        self.out.line(line)
            if cls.is_abstract and not cls.is_interface:
                self._declare_protected()

    def _declare_protected(self) -> None:
        """What a host's own subclass reads and overrides."""
        for field in (field for field in self.cls.fields if not field.is_public and field.doc):
            self._doc(field)
            self.out.line(
                f"protected {'readonly ' * field.is_final}{self.member_name(field)}: {self._type(field.type)};"
            )
        for method in (method for method in self.cls.methods if not method.is_public and method.doc):
            self.enter(method)
            self._doc(method)
            self.out.line(f"protected {'abstract ' * method.is_abstract}{next(iter(self._signatures(method)))}")

    def _signatures(self, function: m.Method) -> Iterable[str]:
        def parameters(is_lenient: bool) -> str:
            return ", ".join(
                f"{self.local_names[p]}{'?' * bool(p.default)}: {self._type(p.type, is_lenient)}"
                for p in function.parameters
            )

        if function.is_constructor:
            yield f"constructor({parameters(False)});"
        elif function.is_property:
            yield f"readonly {self.member_name(function)}: {self._type(function.type)};"
        else:
            if function.is_command:
                result = command_result(function)
                returned = self._type(result.type if result else m.VOID)
                yield f"{self.member_name(function)}({parameters(True)}): {returned};"
            name = "static " * function.is_static + self._called_name(function)
            yield f"{name}({parameters(False)}): {self._type(function.type)};"

    def _type(self, type_: m.Type, is_lenient: bool = False) -> str:
        """A lenient type is what `_coerced` takes."""
        if type_.kind is Kind.BUFFER:
            return "Float64Array"
        if type_.element:
            item = self._type(type_.item, is_lenient)
            return f"Iterable<{item}>" if is_lenient else "readonly " * (type_.kind is Kind.TABLE) + f"{item}[]"
        if is_lenient and type_.kind is Kind.VALUE:
            fields = {field.name: self._type(field.type, False) for field in type_.cls.fields}
            named = "; ".join(map(": ".join, fields.items()))
            return f"ArrayLike<{' | '.join(dict.fromkeys(fields.values()))}> | {{ {named} }}"
        if type_.declaration:
            return type_.declaration.name + " | string" * (is_lenient and type_.kind is Kind.ENUM)
        return _TYPES[type_.kind]
