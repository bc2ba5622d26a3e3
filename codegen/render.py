"""Fills the jinja2 templates from the controllers' metadata."""

from __future__ import annotations

import json
import re
from pathlib import Path

import jinja2

from . import model as m
from . import naming
from .analysis.dependencies import Named, in_order
from .invariants import Invariants
from .metadata import Argument, Controller, borrowed, member_name
from .model import Kind
from .self_test import PENDING
from .state import State, saved_fields

Tree = dict[str, str]
"""The text of some files, by path."""

_ALSO_IMPORTED = (
    "mien.control.Guests",
    "mien.math.FloatBuffer",
    "mien.rig.Rig",
    "mien.script.NumberText",
    "mien.script.Record",
    "mien.script.RecordText",
    "mien.script.Tape",
)
_ZEROS = {Kind.BOOL: "false", Kind.INT: "0", Kind.FLOAT: "0.0", Kind.STRING: '""'}
_HAXE_TYPES = {Kind.BOOL: "Bool", Kind.INT: "Int", Kind.FLOAT: "Float", Kind.STRING: "String"}
_RECORD_CALLS = {Kind.BOOL: "flag", Kind.INT: "integer", Kind.FLOAT: "number", Kind.STRING: "text"}


def _haxe_type(type_: m.Type) -> str:
    if type_.element:
        return f"Array<{_haxe_type(type_.item)}>"
    return type_.declaration.name if type_.declaration else _HAXE_TYPES[type_.kind]


def _zero(type_: m.Type) -> str:
    """Any value of a type, in Haxe."""
    if type_.is_shared:
        return 'Clip.read("")'
    if type_.kind is Kind.VALUE:
        return f"new {type_.cls.name}({', '.join(_zero(field.type) for field in type_.cls.fields)})"
    return f"{type_.enum.name}.{type_.enum.members[0].name}" if type_.kind is Kind.ENUM else _ZEROS[type_.kind]


def _through_record(type_: m.Type, value: str) -> str:
    """The Haxe that stores a plain value in `record`, or reads it back."""
    if type_.is_shared:
        return f"record.clip({value})"
    if type_.kind is Kind.VALUE:
        return f"Values.{naming.camel(type_.cls.name)}(record, {value})"
    if type_.kind is Kind.ENUM:
        return f"(cast record.choice(cast {value}, {len(type_.enum.members)}) : {type_.enum.name})"
    return f"record.{_RECORD_CALLS[type_.kind]}({value})"


def _haxe_default(argument: Argument) -> str:
    if argument.kind == "choice":
        enum = argument.type.enum
        return f"{enum.name}.{enum.members[argument.choices.index(str(argument.default))].name}"
    return json.dumps(argument.default, ensure_ascii=False)


def _haxe_path(declaration: Named) -> str:
    module = Path(declaration.place.file).stem
    return ".".join([*declaration.package, *dict.fromkeys([module, declaration.name])])


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _snake_names(text: str) -> str:
    """A doc comment, with the Haxe names between backticks as scenarios and Python spell them."""
    return re.sub(r"`([a-z]\w*)`", lambda name: f"`{naming.snake(name[1])}`", _one_line(text))


def environment() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters.update(
        snake=naming.snake,
        camel=naming.camel,
        pascal=naming.pascal,
        upper_snake=naming.upper,
        haxe_type=_haxe_type,
        haxe_path=_haxe_path,
        haxe_default=_haxe_default,
        zero=_zero,
        taped_name=lambda name: name + "Given" * (name in ("it", "status", "tape")),
        through_record=_through_record,
        member_name=member_name,
        saved_fields=saved_fields,
        one_line=_one_line,
        snake_names=_snake_names,
        quoted=lambda value: json.dumps(value, ensure_ascii=False),
    )
    made.globals["Kind"] = Kind
    return made


class Renderer:
    def __init__(self, program: m.Program, controllers: list[Controller]) -> None:
        self.program, self.controllers = program, controllers
        self.environment = environment()
        self.environment.filters["lent"] = self._lent
        enums = {enum.name: enum for enum in program.enums}
        commands = [command for controller in controllers for command in controller.commands]
        argument_types = [argument.type for command in commands for argument in command.arguments]
        stage = next(cls for cls in program.classes if cls.name == "Stage")
        state = State([stage, *(controller.cls for controller in controllers)], argument_types)
        self.invariants = Invariants(program, state)
        chosen = {type_.enum for type_ in argument_types if type_.kind is Kind.ENUM}
        self.context = {
            "controllers": controllers,
            "commands": commands,
            "events": [event for controller in controllers for event in controller.events],
            "pending_hash": PENDING,
            "state": state,
            "invariants": self.invariants,
            "enums": enums,
            "named_enums": in_order(chosen | {enums[name] for name in ("Bone", "Channel", "Status")}),
        }
        self.declarations = in_order([*program.enums, *program.classes])

    def _lent(self, method: m.Method) -> list[str]:
        """The fields of Character that a method borrows."""
        fields = {"Stage": "stage"} | {controller.cls.name: controller.field for controller in self.controllers}
        return [fields[parameter.type.cls.name] for parameter in borrowed(method)]

    def render(self, template: str, **extra: object) -> str:
        return self.environment.get_template(template + ".j2").render(**self.context, **extra)

    def haxe(self, name: str) -> str:
        """A module of the package mien.generated, with an import for each declaration that it names."""
        body = self.render(f"haxe/{name}.hx")
        code = re.sub(r'(?s)/\*.*?\*/|"[^"\n]*"', "", body)
        named = set(re.findall(r"(?<![\w.])[A-Z]\w*", code))
        paths = [_haxe_path(d) for d in self.declarations if d.name in named]
        paths += [path for path in _ALSO_IMPORTED if path.split(".")[-1] in named]
        imports = "".join(f"import {path};\n" for path in sorted(set(paths)))
        banner = "// Generated from the controllers' metadata. Do not edit."
        return f"{banner}\npackage mien.generated;\n\n{imports}{imports and chr(10)}{body}"


def schema(program: m.Program, controllers: list[Controller]) -> str:
    """The metadata as JSON, for checking scenarios and for drawing random ones."""

    def describe(argument: Argument) -> dict[str, object]:
        facts = {"kind": argument.kind, "default": argument.default, "low": argument.low, "high": argument.high}
        facts |= {"unit": argument.unit or None, "doc": _snake_names(argument.doc) or None}
        return {**{key: value for key, value in facts.items() if value is not None}, **_choices(argument)}

    described = {
        controller.name: {
            "doc": _snake_names(controller.cls.doc),
            "settings": {setting.key: describe(setting) for setting in controller.settings},
            "commands": {
                command.name.split(".")[1]: {
                    "doc": _snake_names(command.method.doc),
                    "is_sample": command.is_sample,
                    "arguments": {argument.key: describe(argument) for argument in command.arguments},
                }
                for command in controller.commands
            },
            "unlisted": {
                command.name.split(".")[1]: {argument.key: describe(argument) for argument in command.arguments}
                for command in controller.unlisted
            },
        }
        for controller in controllers
    }
    return json.dumps({"controllers": described}, indent=1, ensure_ascii=False) + "\n"


def _choices(argument: Argument) -> dict[str, object]:
    return {"choices": argument.choices} if argument.choices else {}
