"""C++ names, types, expressions and statements. Owners hold objects by value, and borrowers by reference."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

from .. import model as m
from ..analysis.effects import THIS, Root, family
from ..analysis.rarity import changing_uses, is_rare
from ..model import Kind
from ..naming import pascal, snake
from .base import Binding, Code, is_safe_shift
from .braces import BraceEmitter

_KEYWORDS = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const
    consteval constexpr constinit continue decltype default delete do double else enum explicit export extern false
    float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private
    protected public register requires return short signed sizeof static struct switch template this throw true try
    typedef typeid typename union unsigned using virtual void volatile while xor xor_eq std mien detail"""
# Macros of the C library, of Windows and of Unreal that a name in Haxe could well be.
_MACROS = """assert cdecl check checkf ensure errno far hyper interface linux major max min minor near pascal small
    stderr stdin stdout unimplemented unix verify verifyf"""
_CAPITAL_MACROS = """ABSOLUTE CONST DELETE DIFFERENCE DOMAIN EOF ERROR FALSE FAR HALF_PI IGNORE IN INDEX_NONE INFINITE
    INFINITY NAN NEAR NULL OPAQUE OPTIONAL OUT OVERFLOW PI RELATIVE SMALL_NUMBER TEXT TRANSPARENT TRUE TWO_PI VOID"""
_SCALARS = {Kind.VOID: "void", Kind.BOOL: "bool", Kind.INT: "int", Kind.FLOAT: "double", Kind.STRING: "std::string"}


def enumerator(member: m.EnumMember) -> str:
    return member.name + "_VALUE" * (member.name in _CAPITAL_MACROS.split())


def _is_literal_text(value: m.Expr) -> bool:
    """Whether its C++ type is `const char*`, on which + and == do not work."""
    if isinstance(value, m.Ternary):
        return _is_literal_text(value.then) and _is_literal_text(value.otherwise)
    is_constant = isinstance(value, m.FieldRef) and value.field.is_static
    is_entry = isinstance(value, m.Index) and value.array.type.kind is Kind.TABLE
    return value.type == m.STRING and (isinstance(value, m.Literal) or is_constant or is_entry)


class CppCode(BraceEmitter):
    reserved = frozenset(f"{_KEYWORDS} {_MACROS}".split())
    builtins = {
        "sqrt": "std::sqrt({0})",
        "abs": "std::fabs({0})",
        "floor": "std::floor({0})",
        "min": "detail::minimum({0}, {1})",
        "max": "detail::maximum({0}, {1})",
        "toInt": "detail::to_int({0})",
        "wrappingAdd": "detail::wrapping_add({0}, {1})",
        "wrappingMul": "detail::wrapping_mul({0}, {1})",
        "codePoints": "detail::code_points({0})",
        "textLength": "detail::text_length({0})",
        "fromCodePoints": "detail::from_code_points({0})",
        "length": "{array}.size()",
        "pop": "{array}.pop()",
        "clear": "{array}.clear()",
        "copy": "{array}.copy()",
        "indexOf": "{array}.index_of({1})",
        "contains": "{array}.contains({1})",
    }

    # Names

    def member_name(self, member: m.Member) -> str:
        if isinstance(member, m.Field) and member.is_static:
            return "k" + pascal(member.name)
        name = snake(member.name)
        return self.escape(name) if name in self.reserved else name

    def storage_name(self, field: m.Field) -> str:
        is_hidden = not field.is_static and (field.is_guarded or not field.is_public)
        return snake(field.name) + "_" if is_hidden else self.member_name(field)

    def local_name(self, name: str) -> str:
        return snake(name)

    def escape(self, name: str) -> str:
        return name + "_value"

    def names_hidden_by_locals(self, function: m.Method) -> Iterable[str]:
        fields = [self.storage_name(field) for cls in function.owner.lineage for field in cls.fields]
        calls = [x for x in m.expressions_in(function.body) if isinstance(x, m.Call)]
        own = [x for x in calls if isinstance(x.target, m.This) or (x.target is None and x.method.owner is self.cls)]
        return [*fields, *(self.member_name(call.method) for call in own)]

    # Types

    def type_name(self, type_: m.Type) -> str:
        """The type of a slot that owns its value."""
        if type_.element:
            return f"Array<{self.type_name(type_.item)}>"
        if type_.is_shared:
            return f"std::shared_ptr<const {type_.cls.name}>"
        if type_.declaration:
            return f"std::shared_ptr<{type_.cls.name}>" if type_.is_polymorphic else type_.declaration.name
        return _SCALARS[type_.kind]

    def reference_name(self, type_: m.Type, is_changed: bool) -> str:
        name = type_.cls.name if type_.is_polymorphic else self.type_name(type_)
        return f"{name}&" if is_changed else f"const {name}&"

    @cached_property
    def _changed_anywhere(self) -> set[Root]:
        return {root for summary in self.effects.summaries.values() for root in summary.changed}

    def is_result_changed(self, method: m.Method) -> bool:
        return method in self._changed_anywhere

    def is_const(self, method: m.Method) -> bool:
        is_instance = not (method.is_static or method.is_constructor)
        return is_instance and not self.effects.changes(method, THIS) and not self.is_result_changed(method)

    def parameter_type(self, method: m.Method, parameter: m.Local) -> str:
        if parameter.type.is_reference and not parameter.takes_over:
            return self.reference_name(parameter.type, self.effects.changes(method, parameter))
        if parameter.type == m.STRING or parameter.type.is_shared:
            # A reference could name the very string or pointer that the call goes on to change.
            position, variants = method.parameters.index(parameter), family(method)
            written = [slot.type for variant in variants for slot in self.effects.summaries[variant].escaping]
            if not any(map(_holds_text, written)) and not any(v.parameters[position].is_reassigned for v in variants):
                return self.reference_name(parameter.type, is_changed=False)
        return self.type_name(parameter.type)

    def _is_changed(self, local: m.Local) -> bool:
        assert self.function is not None
        return local.is_reassigned or local in self.effects.summaries[self.function].changed

    def _is_changed_through(self, use: m.FieldRef) -> bool:
        assert self.function is not None
        return use in changing_uses(self.function, self.effects, self.is_const)

    # Expressions

    def expression(self, value: m.Expr) -> Code:
        if value.type.is_polymorphic and self._is_pointer(value):
            return Code("*" + super().expression(value).text, Binding.UNARY)
        return super().expression(value)

    def _is_pointer(self, value: m.Expr) -> bool:
        if isinstance(value, m.LocalRef):
            return self.effects.is_owned_local(value)
        return isinstance(value, (m.FieldRef, m.Index)) or (
            isinstance(value, (m.Call, m.Builtin)) and not self.effects.is_borrowed(value)
        )

    def assigned(self, target: m.Expr) -> str:
        if isinstance(target, m.FieldRef):
            return self._qualifier(target) + self.storage_name(target.field)
        return super().expression(target).text

    def evaluated(self, value: m.Expr) -> str:
        return self.assigned(value)

    def stored(self, value: m.Expr, slot: m.Type) -> str:
        if not slot.is_reference:
            return self.code(value)
        if isinstance(value, m.Ternary):
            then, otherwise = self.stored(value.then, slot), self.stored(value.otherwise, slot)
            return f"{self.code(value.test, Binding.OR)} ? {then} : {otherwise}"
        text = f"std::move({self.assigned(value)})" if isinstance(value, m.LocalRef) else self.assigned(value)
        if slot.is_polymorphic and not value.type.is_polymorphic:
            return f"std::make_shared<{value.type.cls.name}>({'' if text == value.type.cls.name + '()' else text})"
        return text

    def returned(self, value: m.Expr) -> str:
        assert self.function is not None
        if self.function in self.effects.lenders:
            return self.code(value)
        if isinstance(value, m.LocalRef) and value.type == self.function.type:
            return self.assigned(value)
        return self.stored(value, self.function.type)

    def _qualifier(self, use: m.FieldRef | m.Call) -> str:
        owner = use.field.owner if isinstance(use, m.FieldRef) else use.method.owner
        if use.target is None:
            return "" if owner is self.cls else f"{owner.name}::"
        if isinstance(use.target, m.This):
            return ""
        if use.target.type.is_shared:
            return f"{self.atom(use.target)}->"
        is_pointer = use.target.type.is_polymorphic and self._is_pointer(use.target)
        return f"{self.assigned(use.target)}->" if is_pointer else f"{self.atom(use.target)}."

    def _arguments(self, method: m.Method | None, values: list[m.Expr]) -> str:
        texts = []
        for value, parameter in zip(values, method.parameters if method else [], strict=False):
            assert method is not None
            if parameter.takes_over:
                texts.append(self.stored(value, parameter.type))
                continue
            is_new = value.type.is_reference and not self.effects.is_borrowed(value)
            needs_name = is_new and self.effects.changes(method, parameter)
            texts.append(f"detail::lvalue({self.code(value)})" if needs_name else self.code(value))
        return ", ".join(texts)

    def language_expression(self, value: m.Expr) -> Code:
        match value:
            case m.This():
                return Code("*this", Binding.UNARY)
            case m.EnumValue():
                return Code(f"{value.type.enum.name}::{enumerator(value.member)}")
            case m.FieldRef(field=field) if field.is_guarded and field.owner not in self.cls.lineage:
                return Code(f"{self._qualifier(value)}{self.member_name(field)}()")
            case m.FieldRef(field=field) if is_rare(field):
                use = "write" if self._is_changed_through(value) else "read"
                return Code(f"{self._qualifier(value)}{self.storage_name(field)}.{use}()")
            case m.FieldRef():
                return Code(self._qualifier(value) + self.storage_name(value.field))
            case m.Call(method=method):
                name = self._qualifier(value) + self.member_name(method)
                return Code(f"{name}({self._arguments(method, value.arguments)})")
            case m.New() if value.type.kind is Kind.VALUE:
                return Code(f"{value.type.cls.name}{{{self.listed(value.arguments)}}}")
            case m.New() if value.type.kind is Kind.BUFFER:
                return Code(f"Array<double>::zeros({self.listed(value.arguments)})")
            case m.New():
                cls = value.type.cls
                maker = f"std::make_shared<const {cls.name}>" if value.type.is_shared else cls.name
                return Code(f"{maker}({self._arguments(cls.constructor, value.arguments)})")
            case m.ArrayLiteral():
                items = ", ".join(self.stored(item, value.type.item) for item in value.items)
                if items and value.type.item.is_reference:
                    return Code(f"{self.type_name(value.type)}::of({items})")
                return Code(f"{self.type_name(value.type)}{{{items}}}")
        assert isinstance(value, m.Convert)
        return Code(f"static_cast<{self.type_name(value.type)}>({self.code(value.operand)})")

    def literal(self, literal: m.Literal) -> str:
        if literal.type == m.INT and literal.value == -(2**31):
            return "(-2147483647 - 1)"
        text = re.sub(
            r"(?<!\\)((?:\\\\)*)\\u00([01].)", lambda c: f"{c[1]}\\{int(c[2], 16):03o}", super().literal(literal)
        )
        return text.replace("??", "?\\?")  # A trigraph otherwise.

    def escaped_character(self, found: re.Match[str]) -> str:
        return "".join(f"\\{byte:03o}" for byte in found[0].encode())

    def binary(self, value: m.Binary) -> Code:
        helper = {"<<": "shift_left", ">>>": "shift_right_unsigned", ">>": "shift_right"}.get(value.op)
        if helper and not (value.op == ">>" and is_safe_shift(value.right)):
            return Code(f"detail::{helper}({self.listed([value.left, value.right])})")
        code = super().binary(value)
        if _is_literal_text(value.left) and _is_literal_text(value.right):
            return Code(f"std::string({self.code(value.left)}) {value.op} {self.operands(value)[1]}", code.binding)
        return code

    def builtin(self, value: m.Builtin) -> Code:
        if value.name == "push":
            array, item = value.arguments
            return Code(f"{self.atom(array)}.push({self.stored(item, array.type.item)})")
        return super().builtin(value)

    # Statements

    def declaration(self, statement: m.Declare) -> str:
        local, value, name = statement.local, statement.value, self.local_names[statement.local]
        if value is None:
            return f"{self.type_name(local.type)} {name}{{}}"
        if local in self.effects.borrowed:
            return f"{self.reference_name(local.type, self._is_changed(local))} {name} = {self.code(value)}"
        qualifier = "" if local.is_reassigned or local.type.is_reference else "const "
        return f"{qualifier}{self.type_name(local.type)} {name}{self.initialiser(value, local.type)}"

    def initialiser(self, value: m.Expr, slot: m.Type) -> str:
        """What follows a declared name, without repeating its type where C++ need not."""
        text, type_name = self.stored(value, slot), self.type_name(slot)
        if text in (type_name + "()", type_name + "{}", '""'):
            return ""
        is_braced = isinstance(value, (m.New, m.ArrayLiteral)) and text.startswith(type_name + "{")
        return text.removeprefix(type_name) if is_braced else f" = {text}"

    def for_each(self, loop: m.ForEach) -> str:
        type_ = loop.local.type
        if type_.is_polymorphic:
            declared, source = self.reference_name(type_, True), f"detail::pointees({self.code(loop.array)})"
        elif type_.is_shared:
            declared, source = self.reference_name(type_, is_changed=False), self.code(loop.array)
        elif type_.is_reference or (type_.kind in (Kind.VALUE, Kind.STRING) and loop.array.type.kind is Kind.ARRAY):
            declared, source = self.reference_name(type_, self._is_changed(loop.local)), self.code(loop.array)
        else:
            declared, source = f"const {self.type_name(type_)}", self.code(loop.array)
        return f"for ({declared} {self.local_names[loop.local]} : {source})"

    def switch(self, statement: m.Switch) -> None:
        if statement.subject.type == m.STRING:
            self.statement(statement.as_ifs())
        else:
            super().switch(statement)


def _holds_text(type_: m.Type) -> bool:
    if type_.element:
        return _holds_text(type_.item)
    if type_.kind is Kind.VALUE:
        return any(_holds_text(field.type) for field in type_.cls.fields)
    return type_.kind in (Kind.STRING, Kind.OBJECT)
