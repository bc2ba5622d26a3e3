"""C++17: a header for each declaration, and a source file for each class with more than arithmetic in it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from .. import model as m
from ..analysis.dependencies import Named, in_order, is_header_only, mentioned, needed_by_header, signature_types
from ..analysis.inlining import inherited_copies
from ..analysis.rarity import is_rare
from ..model import Kind
from ..naming import snake
from .base import SUPPORT, banner, folder_of
from .cpp_code import CppCode, enumerator
from .writer import Writer


def _stem(declaration: Named) -> str:
    return "/".join([*folder_of(declaration), snake(declaration.name)])


def _filled_by(constructor: m.Method) -> list[m.Field]:
    """Its own arrays that it only pushes to. One that it also empties is setting room aside."""
    uses = [x for x in m.expressions_in(constructor.body) if isinstance(x, m.Builtin) and x.arguments]
    done: dict[m.Field, set[str]] = {}
    for use in uses:
        if isinstance(array := use.arguments[0], m.FieldRef) and isinstance(array.target, m.This):
            done.setdefault(array.field, set()).add(use.name)
    return [field for field, names in done.items() if names & {"push", "pop", "clear"} == {"push"}]


class CppEmitter(CppCode):
    def files(self) -> dict[str, str]:
        files = {
            f"include/mien/{name}": f"// {banner()}\n" + (SUPPORT / Path(name).name).read_text("utf-8")
            for name in ("support.hpp", "support/array.hpp", "support/rare.hpp")
        }
        for enum in self.program.enums:
            files[f"include/mien/{_stem(enum)}.hpp"] = self._enum(enum)
        for cls in self.program.classes:
            self.cls = cls
            files[f"include/mien/{_stem(self.cls)}.hpp"] = self._header()
            if any(map(self._is_defined_apart, self.cls.functions)):
                files[f"src/{_stem(self.cls)}.cpp"] = self._source()
        self.out = Writer()
        self.out.verbatim(f"// {banner()}\n#pragma once\n")
        self._includes([*self.program.enums, *self.program.classes])
        files["include/mien/mien.hpp"] = self.out.text()
        return files

    def _start(self, declaration: Named, opening: str) -> None:
        self.out, self.function = Writer(), None
        self.out.verbatim(f"// {banner(declaration)}\n{opening}")
        self.out.blank()

    def _includes(self, declarations: Iterable[Named]) -> None:
        for declaration in in_order(declarations):
            self.out.verbatim(f'#include "mien/{_stem(declaration)}.hpp"')

    @contextmanager
    def _namespace(self, computes: bool) -> Iterator[None]:
        self.out.blank()
        self.out.lines += ["MIEN_EXACT_BEGIN"] * computes + ["namespace mien {", ""]
        yield
        self.out.blank()
        self.out.verbatim("}  // namespace mien" + "\nMIEN_EXACT_END" * computes)

    def _doc(self, declaration: m.Declaration) -> None:
        self.out.prose("/// ", self.localised(declaration.doc).replace("\\", "/"))

    def _enum(self, enum: m.Enum) -> str:
        self._start(enum, "#pragma once")
        with self._namespace(computes=False):
            self._doc(enum)
            with self.braces(f"enum class {enum.name}", "};"):
                for member in enum.members:
                    self._doc(member)
                    self.out.line(f"{enumerator(member)},")
        return self.out.text()

    # Headers

    def _header(self) -> str:
        cls = self.cls
        self._start(cls, "#pragma once")
        included = needed_by_header(cls)
        if any(field.is_setting for field in cls.fields):
            included |= {enum for enum in self.program.enums if enum.name == "Status"}
        self._includes(included)
        self.out.verbatim('#include "mien/support.hpp"')
        with self._namespace(computes=True):
            for other in in_order({named for t in signature_types(cls) if (named := t.named)} - included - {cls}):
                self.out.line(f"class {other.name};")
            self.out.blank()
            self.out.lines += ["#pragma pack(push, 4)"] * (":packed" in cls.meta)
            self._doc(cls)
            self._class()
            self.out.lines += ["#pragma pack(pop)"] * (":packed" in cls.meta)
            for constant in filter(self._is_defined_after, cls.constants):
                self.out.blank()
                self.out.line(f"inline constexpr {self._constant(constant, f'{cls.name}::')};")
        return self.out.text()

    def _class(self) -> None:
        cls = self.cls
        sealed = " final" if cls.parents and not cls.is_abstract else ""
        parents = " : " + ", ".join(f"public {parent.name}" for parent in cls.parents) if cls.parents else ""
        exported = "MIEN_CLASS_API " * any(map(self._is_defined_apart, cls.functions))
        self.out.line(f"{'struct' if cls.is_value else 'class'} {exported}{cls.name}{sealed}{parents} {{")
        hidden = [member for member in cls.members if not member.is_public]
        hidden += [field for field in cls.fields if field.is_guarded]
        # A constant may be built from a private one, which must then come first.
        early = [c for c in cls.constants if not c.is_public and self._feeds_public_constant(c)]
        if early:
            self._section("private", early, public=False)
        self._section("" if cls.is_value and not early else "public", cls.members, public=True)
        if hidden := [member for member in hidden if member not in early]:
            self._section("protected" if cls.is_abstract else "private", hidden, public=False)
        with self.out.indented():
            self._for_speed()
        self.out.line("};")

    def _for_speed(self) -> None:
        """The end of its private section."""
        if ":prefetched" in self.cls.meta:
            self.out.blank()
            self.out.line("friend struct detail::Prefetcher;")
        if copies := inherited_copies(self.cls):
            self.out.blank()
            self.out.line("// Copies of Controller's, in which no call is virtual.")
            self.out.line("friend class Character;")
        for function in copies:
            self.enter(function)
            self.out.line(self._signature(function, "", has_body=False) + ";")

    def _feeds_public_constant(self, constant: m.Field) -> bool:
        users = (
            other
            for other in self.cls.constants
            if other.value and any(isinstance(x, m.FieldRef) and x.field is constant for x in other.value.walk())
        )
        return any(user.is_public or self._feeds_public_constant(user) for user in users)

    def _section(self, label: str, members: Iterable[m.Member], public: bool) -> None:
        cls = self.cls
        self.out.blank()
        if label:
            self.out.verbatim(f"{label}:")
        members = [member for member in members if member.is_public or not public]
        with self.out.indented():
            if public:
                self._special_members()
            elif not any(member in members for member in cls.constants if self._feeds_public_constant(member)):
                for friend in in_order({c for member in members for c in self.trespassers.get(member, ())}):
                    self.out.line(f"friend {'struct' if friend.type.kind is Kind.VALUE else 'class'} {friend.name};")
            for member in sorted(members, key=partial(self._place, is_public=public)):
                self.function = member if isinstance(member, m.Method) else None
                if isinstance(member, m.Method):
                    self._declare(member)
                elif isinstance(member, m.Field):
                    self._field(member, public)

    def _place(self, member: m.Member, is_public: bool) -> tuple[int, int]:
        """An object's hidden fields go from wide to narrow, which leaves no padding between them."""
        rank = 0 if isinstance(member, m.Field) else 3
        if isinstance(member, m.Field) and not (is_public or member.is_static or self.cls.is_value):
            rank = {Kind.INT: 1, Kind.ENUM: 1, Kind.BOOL: 2}.get(member.type.kind, 0)
        return rank, self.cls.members.index(member)

    def _special_members(self) -> None:
        cls = self.cls
        if cls.is_abstract and not cls.parents:
            name = cls.name
            self.out.line(f"virtual ~{name}() = default;")
            self.out.line(f"{name}() = default;")
            # Declaring the destructor would otherwise take these away.
            for argument in (f"const {name}&", f"{name}&&"):
                self.out.line(f"{name}({argument}) = default;")
                self.out.line(f"{name}& operator=({argument}) = default;")
        elif cls.constructor and self._has_own_constructor():
            self._declare(cls.constructor)

    def _has_own_constructor(self) -> bool:
        constructor = self.cls.constructor
        return bool(
            constructor
            and not self.cls.is_value
            and (constructor.parameters or constructor.body or self.cls.initialisers)
        )

    def _is_defined_after(self, constant: m.Field) -> bool:
        """A struct is incomplete inside itself."""
        return constant.type.named is self.cls

    def _constant(self, constant: m.Field, scope: str = "") -> str:
        assert constant.value is not None
        name = scope + self.member_name(constant)
        if isinstance(constant.value, m.ArrayLiteral):
            return f"{self._constant_type(constant)} {name}{{{{{self.listed(constant.value.items)}}}}}"
        if constant.type == m.STRING:
            parts = [self.code(part) for part in constant.value.walk() if not isinstance(part, m.Binary)]
            return f"const char* {name} = " + f"\n{self.out.margin}    ".join(parts)  # C++ joins neighbouring literals.
        return f"{self._constant_type(constant)} {name}{self.initialiser(constant.value, constant.type)}"

    def _constant_type(self, constant: m.Field) -> str:
        if not isinstance(constant.value, m.ArrayLiteral):
            return self.type_name(constant.type)
        item = "const char*" if constant.type.item == m.STRING else self.type_name(constant.type.item)
        return f"Table<{item}, {len(constant.value.items)}>"

    def _field(self, field: m.Field, public: bool) -> None:
        if public or not field.is_guarded:
            self.part(field)
            self._doc(field)
        elif self.last_member is None or not isinstance(self.last_member, m.Field) or self.last_member.is_static:
            self.part(field)
        if field.is_static and self._is_defined_after(field):
            self.out.line(f"static const {self._constant_type(field)} {self.member_name(field)};")
        elif field.is_static:
            write = self.out.verbatim if field.type == m.STRING else self.out.line
            write(f"static constexpr {self._constant(field)};")
        elif public and field.is_guarded:
            self._accessors(field)
        elif is_rare(field):
            assert isinstance(field.value, m.New)
            made = ", ".join([field.type.cls.name, *map(self.code, field.value.arguments)])
            self.out.line(f"{'mutable ' * field.is_transient}detail::Rare<{made}> {self.storage_name(field)};")
        else:
            value = self.initialiser(field.value, field.type) if field.value else ""
            self.out.line(
                f"{'mutable ' * field.is_transient}{self.type_name(field.type)} {self.storage_name(field)}{value};"
            )

    def _accessors(self, field: m.Field) -> None:
        name, storage, type_name = self.member_name(field), self.storage_name(field), self.type_name(field.type)
        is_large = field.type.is_reference or field.type.kind is Kind.STRING
        result = self.reference_name(field.type, is_changed=False) if is_large else type_name
        getter = f"{{ return {'*' * field.type.is_polymorphic}{storage}; }}"
        self.out.line(f"{result} {name}() const {getter}")
        if field.type.is_reference:
            self.out.line(f"{self.reference_name(field.type, is_changed=True)} {name}() {getter}")
        if field.is_setting and field.type == m.BOOL:
            self.out.line(f"void set_{name}(bool value) {{ {storage} = value; }}")
        elif field.is_setting:
            low, high = field.meta[":setting"][:2]
            with self.braces(f"Status set_{name}({type_name} value)"):
                self.out.line(f"return detail::set_within<Status, {type_name}>({storage}, value, {low}, {high});")

    def _is_defined_apart(self, function: m.Method) -> bool:
        if function.is_constructor and not self._has_own_constructor():
            return False
        return not (function.is_abstract or is_header_only(self.cls))

    def _declare(self, function: m.Method) -> None:
        self.enter(function)
        self.part(function)
        if is_header_only(self.cls):
            self.out.blank()
        self._doc(function)
        prefix = (
            "static " if function.is_static else "virtual " if function.is_virtual and not function.overrides else ""
        )
        if function.is_constructor and function.parameters and all(p.default for p in function.parameters[1:]):
            prefix = "explicit "
        is_inline = not function.is_abstract and is_header_only(self.cls)
        head = prefix + self._signature(function, "", is_inline) + " override" * bool(function.overrides)
        if is_inline:
            self._define(head, function)
        else:
            self.out.line(head + (" = 0;" if function.is_abstract else ";"))

    def _signature(self, function: m.Method, scope: str, has_body: bool) -> str:
        parameters = []
        for parameter in function.parameters:
            name = self.local_names[parameter]
            if has_body and not (parameter.is_read or parameter.is_reassigned):
                name = f"/*{name}*/"
            default = f" = {self.code(parameter.default)}" if parameter.default and not scope else ""
            parameters.append(f"{self.parameter_type(function, parameter)} {name}{default}")
        if function.is_constructor:
            return f"{scope}{self.cls.name}({', '.join(parameters)})"
        result = self.type_name(function.type)
        if function in self.effects.lenders:
            result = self.reference_name(function.type, self.is_result_changed(function))
        return f"{result} {scope}{self.member_name(function)}({', '.join(parameters)})" + " const" * self.is_const(
            function
        )

    # Definitions

    def _define(self, head: str, function: m.Method) -> None:
        if function.is_constructor and (given := self.cls.initialisers):
            is_open = {field: field.is_public and not field.is_guarded for field in given}
            declared = sorted(given, key=lambda field: (not is_open[field], self._place(field, is_open[field])))
            head += " : " + ", ".join(f"{self.storage_name(f)}({self.stored(given[f], f.type)})" for f in declared)
        if not function.body:
            self.out.line(head + " {}")
            return
        with self.braces(head):
            for parameter in function.parameters if function.is_command else []:
                if parameter.type.is_shared:
                    self.out.line(f"if (!{self.local_names[parameter]}) return Status::MissingArgument;")
            for field in filter(is_rare, self.cls.fields if function.name == "makeRoom" else []):
                self.out.line(f"{self.storage_name(field)}.write();")
            self.block(function.body)
            for field in _filled_by(function) if function.is_constructor else []:
                self.out.line(f"{self.storage_name(field)}.shrink();")

    def _source(self) -> str:
        cls = self.cls
        self._start(cls, f'#include "mien/{_stem(cls)}.hpp"')
        self._includes(mentioned(cls) - needed_by_header(cls))
        with self._namespace(computes=True):
            for function in filter(self._is_defined_apart, cls.functions + inherited_copies(cls)):
                self.enter(function)
                self.out.blank()
                hot = "MIEN_HOT " * (":hot" in function.meta)
                self._define(hot + self._signature(function, f"{cls.name}::", has_body=True), function)
        return self.out.text()
