"""The generated part of the C API: its header, and a function for each setting, command and readout."""

from __future__ import annotations

import re
import textwrap
import zlib
from collections import Counter
from typing import NamedTuple

from .. import model as m
from ..analysis.dependencies import in_order
from ..emit.cpp_code import CppCode
from ..errors import CodegenError
from ..metadata import Argument, Command, Controller
from ..model import Kind
from ..naming import snake
from ..render import Renderer, Tree

FOLDERS = {"c": "adapters/cpp/c/generated"}

_SCALARS = {Kind.BOOL: "bool", Kind.INT: "int32_t", Kind.FLOAT: "double", Kind.STRING: "const char*"}
_STRUCTS = ("Vec3", "Quat", "Placement", "Phone")
_OWN_NAMES = ("call", "character", "complex", "list", "record", "restrict", "to_core", "typeof")


class Parameter(NamedTuple):
    declared: str
    checked: str
    """What is given to `check`, which refuses null pointers and numbers that an enum lacks."""
    converted: str = ""


class Function(NamedTuple):
    name: str
    doc: str
    parameters: list[Parameter]
    action: str
    """C++ statements, run once the parameters have passed."""

    @property
    def signature(self) -> str:
        return _wrapped(f"mien_status {self.name}", [parameter.declared for parameter in self.parameters])


_CHARACTER = Parameter("mien_character* character", "character")
_READ_CHARACTER = Parameter("const mien_character* character", "character")


def stable_number(name: str) -> int:
    """For the members of a list that newcomers join in the middle. It depends on the name alone."""
    return zlib.crc32(name.encode()) & 0x7FFFFFFF


def _wrapped(opening: str, parameters: list[str]) -> str:
    lines = [f"{opening}({parameters[0]}"]
    for parameter in parameters[1:]:
        lines[-1] += ","
        if len(lines[-1]) + len(parameter) > 115:
            lines.append("   ")
        lines[-1] += f" {parameter}"
    return "\n".join(lines) + ")"


def _comment(text: str) -> str:
    plain = re.sub(r"`([a-z]\w*)`", lambda name: f"`{snake(name[1])}`", " ".join(text.split()))
    lines = textwrap.wrap(plain.replace("*/", "* /").replace("/*", "/ *").replace("??", "? ?"), 113)
    return "/* " + "\n   ".join(lines) + " */"


def _cpp_name(name: str) -> str:
    return snake(name) + "_value" * (snake(name) in CppCode.reserved)


def _c_type(type_: m.Type) -> str | None:
    """None for an array, and for a type that C is not given."""
    if type_.kind is Kind.ENUM or (type_.kind is Kind.VALUE and type_.cls.name in _STRUCTS):
        assert type_.declaration
        return f"mien_{snake(type_.declaration.name)}"
    return _SCALARS.get(type_.kind)


def _parameter(argument: Argument) -> Parameter:
    name = _cpp_name(argument.name) + "_value" * (argument.key in _OWN_NAMES)
    if argument.type.element:
        items = f"list({name}, {name}_count)"
        return Parameter(
            f"const {_c_type(argument.type.item)}* {name}, int32_t {name}_count", items, f"to_core({items})"
        )
    if argument.kind == "clip":
        return Parameter(f"const mien_clip* {name}", name, f"{name}->core")
    declared = f"{_c_type(argument.type)} {name}"
    if argument.kind == "choice":
        cast = f"static_cast<{argument.type.enum.name}>({name})"
        return Parameter(declared, f"Choice{{{name}, {len(argument.choices)}}}", cast)
    return Parameter(declared, name, f"to_core({name})" if argument.type.kind is Kind.VALUE else name)


def _facts(argument: Argument) -> str:
    default = str(argument.default).lower() if argument.kind == "bool" else argument.default
    return ", ".join(filter(None, [argument.limits, "" if default in (None, "") else f"usually {default}"]))


def _member(controller: Controller, name: str) -> str:
    return f"character->core.{_cpp_name(controller.field)}.{_cpp_name(name)}"


def _readers(name: str, doc: str, type_: m.Type, source: str) -> list[Function]:
    """One for a value, two for a list, and none for a type that C is not given."""
    item = type_.element or type_
    if not _c_type(item) or (item.named and item.named.name == "Phone"):
        return []
    result = Parameter(f"{_c_type(item)}* value", "value")
    convert = "character->keep" if item == m.STRING else "to_c"
    if not type_.element:
        return [Function(name, doc, [_READ_CHARACTER, result], f"*value = {convert}({source});")]
    action = (
        f"const auto& items = {source};\n"
        "if (index < 0 || index >= items.size())\n    return Status::OutOfRange;\n"
        f"*value = {convert}(items[index]);\nreturn Status::Ok;"
    )
    return [
        *_readers(f"{name}_count", doc, m.INT, f"{source}.size()"),
        Function(f"{name}_at", "", [_READ_CHARACTER, Parameter("int32_t index", "index"), result], action),
    ]


def _setting(controller: Controller, setting: Argument) -> list[Function]:
    given, prefix = _parameter(setting), f"mien_{controller.name}"
    action = f"return character->core.{_cpp_name(controller.field)}.set_{setting.key}({given.converted});"
    return [
        Function(f"{prefix}_set_{setting.key}", f"{setting.doc} ({_facts(setting)})", [_CHARACTER, given], action),
        *_readers(f"{prefix}_get_{setting.key}", "", setting.type, f"{_member(controller, setting.name)}()"),
    ]


def _command(controller: Controller, command: Command) -> Function:
    given = [_parameter(argument) for argument in command.arguments]
    notes = [f"`{argument.key}`: {_facts(argument)}." for argument in command.arguments if _facts(argument)]
    if command.record:
        given, notes = [Parameter(f"const mien_{snake(command.record.name)}* record", "record", "record->core")], []
    lists = [index for index, argument in enumerate(command.arguments) if argument.type.element]
    if command.is_sample and [command.arguments[index].type.element for index in lists] == [m.FLOAT]:
        numbers = given[lists[0]]
        given[lists[0]] = numbers._replace(converted=f"Copy(character->numbers, {numbers.checked}).items")
    name = command.method.name
    called = f"character->core.{_cpp_name(name)}" if command.is_directing else _member(controller, name)
    return Function(
        f"mien_{command.name.replace('.', '_')}",
        " ".join([command.method.doc, *notes, "It allocates nothing." * (command.is_sample and not lists)]),
        [_CHARACTER, *given],
        f"return {called}({', '.join(one.converted for one in given)});",
    )


def _controller(controller: Controller) -> list[Function]:
    functions = [function for setting in controller.settings for function in _setting(controller, setting)]
    functions += [_command(controller, command) for command in controller.commands]
    for readout in controller.readouts:
        key = snake(readout.name)
        name = f"mien_{controller.name}_{'' if key.startswith('is_') else 'get_'}{key}"
        functions += _readers(name, readout.doc, readout.type, f"{_member(controller, readout.name)}()")
    return functions


def _record(record: m.Class, fields: list[Argument]) -> list[Function]:
    """A command's record is a handle, so that a field added later changes no signature."""
    name = f"mien_{snake(record.name)}"
    functions = [
        Function(f"{name}_create", "", [Parameter(f"{name}** made", "made")], f"*made = new {name};"),
        Function(f"{name}_destroy", "", [Parameter(f"{name}* record", "")], "delete record;"),
    ]
    for field in fields:
        given = _parameter(field)
        action = f"record->core.{_cpp_name(field.name)} = {given.converted};"
        parameters = [Parameter(f"{name}* record", "record"), given]
        functions.append(Function(f"{name}_set_{field.key}", field.doc, parameters, action))
    return functions


def require_distinct_names(header: str) -> None:
    declared = re.findall(r"(?m)^(?:mien_status |typedef int32_t |typedef struct | +(?=MIEN_))(\w+)", header)
    if repeated := [name for name, count in Counter(declared).items() if count > 1]:
        raise CodegenError(f"the C API would have two things called {repeated[0]}. Rename yours.")


def files(renderer: Renderer, core: dict[str, Tree]) -> Tree:
    controllers = renderer.controllers
    commands = [command for controller in controllers for command in controller.commands]
    records = {command.record: command.arguments for command in commands if command.record}
    used = [argument.type.named for command in commands for argument in command.arguments]
    used += [readout.type.named for controller in controllers for readout in controller.readouts]
    used += [enum for enum in renderer.program.enums if enum.name in ("Bone", "Channel", "Viseme")]
    enums = in_order({named for named in used if isinstance(named, m.Enum) and named.name not in ("Layer", "Status")})
    sections = [(record.doc, _record(record, fields)) for record, fields in records.items()]
    sections += [(f"{controller.name}: {controller.cls.doc}", _controller(controller)) for controller in controllers]
    parts = next(cls for cls in renderer.program.classes if cls.name == "Part").constants
    context = {
        "records": records,
        "plain_enums": enums,
        "sections": sections,
        "parts": [(part.name, part.value.value) for part in parts if isinstance(part.value, m.Literal)],
        "comment": _comment,
        "stable_number": stable_number,
    }
    paths = {"mien.h": "include/mien", "tables.hpp": "src", "controllers.cpp": "src"}
    tree = {
        f"{FOLDERS['c']}/{folder}/{name}": renderer.render(f"c/{name}", **context) for name, folder in paths.items()
    }
    require_distinct_names(tree[f"{FOLDERS['c']}/include/mien/mien.h"])
    return tree
