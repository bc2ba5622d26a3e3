"""Python 3.10: a typed module for each declaration."""

from __future__ import annotations

import re

from .. import model as m
from ..analysis.dependencies import Named
from ..model import Kind
from ..naming import upper
from .base import SUPPORT, banner, command_name, command_problem, command_result, folder_of
from .python_code import PythonCode, by_value, module_name
from .writer import Writer, wrap

_COERCIONS = {Kind.BOOL: "boolean", Kind.INT: "integer", Kind.FLOAT: "number", Kind.STRING: "string"}
_STANDARD_NAMES = {
    "abc": {"ABC": r"\bABC\):", "abstractmethod": r"@abstractmethod"},
    "collections.abc": {"Iterable": r"\bIterable\["},
    "enum": {"IntEnum": r"\(IntEnum\)"},
    "typing": {"TYPE_CHECKING": r"if TYPE_CHECKING", "Final": r": Final\b", "NamedTuple": r"\(NamedTuple\)"},
}


def location(declaration: Named) -> tuple[str, ...]:
    return (*folder_of(declaration), module_name(declaration))


def _path(declaration: Named) -> str:
    return "/".join(location(declaration)) + ".py"


def _relative(importer: Named, target: tuple[str, ...]) -> str:
    here = folder_of(importer)
    shared = next(n for n in range(len(here), -1, -1) if here[:n] == target[:n])
    return "." * (1 + len(here) - shared) + ".".join(target[shared:])


def _import_lines(importer: Named, names: list[tuple[tuple[str, ...], str]]) -> list[str]:
    """One line for each module, the furthest first. An alias gets a line of its own."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for home, name in names:
        grouped.setdefault((_relative(importer, home), name * (" as " in name)), []).append(name)
    order = sorted(grouped, key=lambda key: (len(key[0].lstrip(".")) - len(key[0]), key))
    return [f"from {key[0]} import {', '.join(sorted(grouped[key]))}" for key in order]


class PythonEmitter(PythonCode):
    def files(self) -> dict[str, str]:
        files = {"support.py": f"# {banner()}\n" + (SUPPORT / "support.py").read_text("utf-8")}
        for enum in self.program.enums:
            self._start()
            self._enum(enum)
            files[_path(enum)] = self._module(enum)
        for cls in self.program.classes:
            self.cls = cls
            self._start()
            self._class()
            files[_path(self.cls)] = self._module(self.cls)
        for folder in [*map(folder_of, self.program.enums), *map(folder_of, self.program.classes)]:
            for depth in range(len(folder) + 1):
                files["/".join([*folder[:depth], "__init__.py"])] = f"# {banner()}\n"
        return files

    def _start(self) -> None:
        self.out, self.function = Writer(breaks_in_brackets_only=True), None
        self.modules, self.types, self.annotated, self.constants = set(), set(), set(), set()
        self.converted = set()

    def _module(self, declaration: Named) -> str:
        body = self.out.text()
        code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", body)
        used: list[tuple[tuple[str, ...], str]] = [((), name) for name in ("checks", "support") if _uses(name, code)]
        used += [(folder_of(cls), module_name(cls)) for cls in self.modules]
        used += [(location(other), other.name) for other in self.types - {declaration}]
        used += [(location(c.owner), f"{self.member_name(c)} as {self.constant_alias(c)}") for c in self.constants]
        used += [(location(enum), by_value(enum)) for enum in self.converted]
        used += [(("support",), "new_tuple")] * ("new_tuple(" in code)
        own = _import_lines(declaration, used)
        annotated = [(location(other), other.name) for other in self.annotated - self.types - {declaration}]
        late = [f"    {line}" for line in _import_lines(declaration, annotated)]
        late = late and ["if TYPE_CHECKING:", *late]
        standard = ["import math"] * _uses("math", code)
        for module, patterns in _STANDARD_NAMES.items():
            if names := [name for name, pattern in patterns.items() if re.search(pattern, "".join([code, *late]))]:
                standard.append(f"from {module} import {', '.join(names)}")

        self.out, self.function = Writer(), None
        self.out.verbatim(f"# {banner(declaration)}")
        if isinstance(declaration, m.Class) and declaration.is_static:
            self._docstring(declaration)
        future = ["from __future__ import annotations"] * isinstance(declaration, m.Class)
        head = "\n\n".join(filter(None, map("\n".join, [self.out.lines, future, standard, own, late])))
        return head + ("\n\n\n" if body.startswith(("class", "def")) else "\n\n") + body

    def _docstring(self, declaration: m.Declaration) -> None:
        text = self.localised(declaration.doc).replace("\\", "\\\\").replace('"""', "'''")
        lines = wrap(re.sub('"$', '" ', text), self.out.room - 6)
        if len(lines) == 1:
            self.out.verbatim(f'"""{lines[0]}"""')
        elif lines:
            for line in ['"""' + lines[0], *lines[1:], '"""']:
                self.out.verbatim(line)

    def _gap(self) -> None:
        self.out.blank()
        if self.out.lines and self.out.depth == 0:
            self.out.lines.append("")

    def _enum(self, enum: m.Enum) -> None:
        self.out.line(f"class {enum.name}(IntEnum):")
        with self.out.indented():
            self._docstring(enum)
            self.out.blank()
            for member in enum.members:
                self.out.line(f"{upper(member.name)} = {member.value}")
                self._docstring(member)
        self._gap()
        self.out.line(f"{by_value(enum)} = {{member.value: member for member in {enum.name}}}")

    def _class(self) -> None:
        cls = self.cls
        if cls.is_static:
            self._constants()
            for method in cls.methods:
                self._function(method)
            return
        if not cls.is_value:
            self._constants()
        self._gap()
        parents = [self.imported(parent) for parent in cls.parents] or ["ABC"] * cls.is_abstract
        parents = ["NamedTuple"] if cls.is_value else parents
        self.out.line(f"class {cls.name}({', '.join(parents)}):" if parents else f"class {cls.name}:")
        with self.out.indented():
            self._docstring(cls)
            self.out.blank()
            self._fields()
            for method in cls.methods:
                self._function(method)
        if cls.is_value and cls.constants:
            self._gap()
            self._constants()

    def _constants(self) -> None:
        self.function = None
        for constant in self.cls.constants:
            assert constant.value is not None
            is_table = constant.type.kind is Kind.TABLE
            annotation = f"Final[{self.annotation(constant.type)}]" if is_table else "Final"
            self.part(constant)
            self.out.prose("# ", self.localised(constant.doc))
            self.line(f"{self.member_name(constant)}: {annotation} = ", constant.value)

    def _fields(self) -> None:
        cls = self.cls
        if cls.is_value:
            for field in cls.fields:
                self.out.line(f"{self.member_name(field)}: {self.annotation(field.type)}")
                self._docstring(field)
            return
        # The native back end's subclasses can turn into these in place only if they add no slot of their own.
        slots = [*map(self.storage_name, cls.fields), *["_native"] * (cls.name in ("Character", "Controller"))]
        listed = ", ".join(f'"{slot}"' for slot in slots)
        self.out.line(f"__slots__ = ({listed}{',' * (len(slots) == 1)})")
        for field in (field for field in cls.fields if field.is_setting):
            limits = "".join(f", {limit}" for limit in field.meta[":setting"][:2])
            self.out.blank()
            self.out.line(f"{self.member_name(field)} = checks.Setting({self.annotation(field.type)}{limits})")
            self._docstring(field)
        if cls.fields or (cls.constructor and (cls.constructor.body or cls.constructor.parameters)):
            self._constructor()

    def _constructor(self) -> None:
        cls, constructor = self.cls, self.cls.constructor
        if constructor:
            self.enter(constructor)
        self.out.blank()
        self.out.line(f"def __init__({self._parameters(constructor) if constructor else 'self'}) -> None:")
        with self.out.indented():
            if constructor:
                self._docstring(constructor)
            if cls.base:
                self.out.line("super().__init__()")
            for field in cls.fields:
                value = field.value or cls.initialisers[field]
                annotation = f": {self.annotation(field.type)}" if self.needs_annotation(value, field.type) else ""
                if not field.is_setting:
                    self.out.prose("# ", self.localised(field.doc))
                self.line(f"self.{self.storage_name(field)}{annotation} = ", value)
        if constructor and (constructor.body or not cls.fields):
            self.suite(constructor.body)

    def _parameters(self, function: m.Method, is_lenient: bool = False) -> str:
        parameters = ["self"] * (not function.is_static)
        for parameter in function.parameters:
            annotation = self._lenient(parameter.type) if is_lenient else self.annotation(parameter.type)
            default = f" = {self.code(parameter.default)}" if parameter.default else ""
            parameters.append(f"{self.local_names[parameter]}: {annotation}{default}")
        return ", ".join(parameters)

    def _function(self, method: m.Method) -> None:
        self.enter(method)
        self._gap()
        if method.is_command:
            self._raising_twin(method)
        decorators = {
            "staticmethod": method.is_static and not self.cls.is_static,
            "property": method.is_property,
            "abstractmethod": method.is_abstract,
        }
        for decorator in (name for name, applies in decorators.items() if applies):
            self.out.line(f"@{decorator}")
        self.out.line(f"def {self.called_name(method)}({self._parameters(method)}) -> {self.annotation(method.type)}:")
        with self.out.indented():
            if not method.is_command:
                self._docstring(method)
            self.unpack(method)
        if method.body or not method.doc:
            self.suite(method.body)
        self.unpacked = {}

    def _raising_twin(self, command: m.Method) -> None:
        result = command_result(command)
        annotation = self.annotation(result.type if result else m.VOID)
        self.out.line(f"def {self.member_name(command)}({self._parameters(command, True)}) -> {annotation}:")
        with self.out.indented():
            self._docstring(command)
            arguments = ", ".join(self._coerced(self.local_names[p], p.type) for p in command.parameters)
            problem = ".".join(map(self.member_name, command_problem(command)))
            words = f'"{command_name(command)}"' + f", self.{problem}" * bool(problem)
            self.out.line(f"checks.require_ok(self.{self.called_name(command)}({arguments}), {words})")
            if result:
                self.out.line(f"return self.{self.member_name(result)}()")
        self.out.blank()

    def _lenient(self, type_: m.Type) -> str:
        """What `_coerced` takes."""
        if type_.kind is Kind.ARRAY:
            return f"Iterable[{self._lenient(type_.item)}]"
        if type_.kind is Kind.VALUE:
            return "Iterable[str | float]" if type_.cls.name == "Phone" else "Iterable[float]"
        return self.annotation(type_) + " | str" * (type_.kind is Kind.ENUM)

    def _coerced(self, name: str, type_: m.Type) -> str:
        """What a caller gave, checked and turned into what the core expects."""
        if type_.kind is Kind.ARRAY:
            return f"[{self._coerced('item', type_.item)} for item in {name}]"
        if type_.declaration:
            helper = {Kind.ENUM: "member", Kind.VALUE: "value", Kind.OBJECT: "instance"}[type_.kind]
            return f"checks.{helper}({name}, {self.imported(type_.declaration)})"
        return f"checks.{_COERCIONS[type_.kind]}({name})"


def _uses(module: str, code: str) -> bool:
    return bool(re.search(rf"(?<![\w.\"]){module}\.\w+\(", code))
