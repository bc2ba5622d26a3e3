"""What each controller declares about itself: its layer, settings, commands and events."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from itertools import takewhile

from . import model as m
from .errors import Place, SubsetError
from .model import Kind
from .naming import camel, snake

Constant = bool | int | float | str

_PLAIN = {Kind.BOOL: "bool", Kind.INT: "int", Kind.FLOAT: "float", Kind.STRING: "text", Kind.ENUM: "choice"}
_VALUES = {"Vec3": "point", "Quat": "rotation", "Clip": "clip"}
_LISTS = {"Vec3": "points", "Phone": "phones"}
_ENGINE_CLASSES = frozenset(
    """character character_editor clip events flipbook live_audio mary_tts mien parts self_test server_voice settings
    utterance""".split()
)
TAKEN = _ENGINE_CLASSES | frozenset(
    """add advance advance_to apply archive avatar_pose bake core events fit guests mixer next_event pose restore seed
    refused_key set_clocks skip_to snapshot stage time is_recording start_recording stop_recording tapes wind_tapes
    abstract break case cast catch class continue default do dynamic else enum extends extern false final for function
    if implements import in inline interface macro new null operator overload override package private public return
    static switch this throw true try typedef untyped using var while""".split()
)
"""Names that no controller may have: those of the engines' classes, Character's members and Haxe's keywords."""


@dataclass(frozen=True)
class Argument:
    """A setting, or an argument of a command."""

    name: str
    type: m.Type
    kind: str
    doc: str
    default: Constant | None
    low: float | None
    high: float | None
    unit: str

    @property
    def key(self) -> str:
        return snake(self.name)

    @property
    def choices(self) -> list[str]:
        return [member_name(member) for member in self.type.enum.members] if self.kind == "choice" else []

    @property
    def limits(self) -> str:
        """Its range in words."""
        if self.low is not None and self.high is not None:
            return f"{self.low:g} to {self.high:g} {self.unit}".strip()
        points = "x, y, z in metres, each within 1000000 of zero"
        if self.kind == "samples":
            return "mono audio from -1 to 1, so divide 16-bit numbers by 32768"
        return {"point": points, "points": points, "rotation": "a unit quaternion x, y, z, w"}.get(self.kind, "")


@dataclass(frozen=True)
class Command:
    name: str
    method: m.Method
    arguments: list[Argument]
    record: m.Class | None  # the class of its only parameter, if that one's fields are the arguments

    @property
    def is_directing(self) -> bool:
        """Whether it works on other controllers too, so that hosts call it on the character."""
        return ":directing" in self.method.meta

    @property
    def is_sample(self) -> bool:
        """Whether a host calls it every frame, so that it must not allocate."""
        return ":sample" in self.method.meta

    @property
    def limits(self) -> str:
        return "; ".join(f"{argument.key}: {argument.limits}" for argument in self.arguments if argument.limits)


@dataclass(frozen=True)
class Event:
    name: str
    doc: str


@dataclass(frozen=True)
class Controller:
    name: str
    cls: m.Class
    layer: m.EnumMember
    starts_on: bool
    settings: list[Argument]
    commands: list[Command]
    events: list[Event]
    readouts: list[m.Member]
    unlisted: list[
        Command
    ]  # what the core's adapters give it for a host: recorded and replayed, but no part of the API

    @property
    def direct(self) -> m.Method | None:
        """What it does to other controllers before each tick."""
        return next((method for method in self.cls.methods if method.name == "direct"), None)

    @property
    def makes_room(self) -> bool:
        """Whether it waits for `makeRoom` to set memory aside, for its events too."""
        return any(method.name == "makeRoom" and not method.parameters for method in self.cls.methods)

    def may_move(self, other: Controller) -> bool:
        """Whether its ticks may set that controller, or itself, going."""
        return other is self or any(p.type.cls is other.cls for p in (borrowed(self.direct) if self.direct else []))

    @property
    def field(self) -> str:
        """Its name in Character."""
        return camel(self.name)


def borrowed(method: m.Method) -> list[m.Local]:
    """The leading parameters that the character fills in: its stage and its controllers."""
    lent = ("Stage", "Controller")
    return list(
        takewhile(lambda p: p.type.kind is Kind.OBJECT and p.type.cls.lineage[0].name in lent, method.parameters)
    )


def member_name(member: m.EnumMember) -> str:
    """What scenarios and files call it."""
    return str(json.loads(member.meta[":name"][0])) if ":name" in member.meta else camel(member.name)


def taken(name: str) -> str:
    """The words that refuse a controller's name."""
    return f'"{name}" is taken' + " by a class of the Unity or Unreal adapter" * (name in _ENGINE_CLASSES)


def controllers(program: m.Program) -> list[Controller]:
    """In the order in which they tick and combine."""
    layers = {member.name: member for enum in program.enums if enum.name == "Layer" for member in enum.members}
    found: dict[str, Controller] = {}
    for cls in (cls for cls in program.classes if ":controller" in cls.meta):
        controller = _controller(cls, layers)
        if controller.name in found or controller.name in TAKEN:
            raise SubsetError(cls.place, f"the name {taken(controller.name)}", "Choose another")
        found[controller.name] = controller
    _check_directing(found)
    return sorted(found.values(), key=lambda controller: (controller.layer.value, controller.name))


def _check_directing(found: dict[str, Controller]) -> None:
    names = {*TAKEN - _ENGINE_CLASSES, *found}
    for command in (command for controller in found.values() for command in controller.commands):
        if command.is_directing and (name := snake(command.method.name)) in names:
            raise SubsetError(command.method.place, f'the character already has a "{name}"', "Choose another name")
        elif command.is_directing:
            names.add(name)


def _controller(cls: m.Class, layers: dict[str, m.EnumMember]) -> Controller:
    declared = re.fullmatch(r'"([a-z]+(?:_[a-z]+)*)",(?:\w+\.)*(\w+)', ",".join(cls.meta[":controller"]))
    if not declared or declared[2] not in layers:
        advice = f'Write @:controller("snake_case", Layer), with one of {", ".join(layers)}'
        raise SubsetError(cls.place, "a controller needs a name and a layer", advice)
    if cls.lineage[0].name != "Controller" or (cls.constructor and cls.constructor.parameters):
        raise SubsetError(cls.place, "this is not a controller", "Extend Controller, with no constructor arguments")
    name = declared[1]
    starts_on = ":startsOn" in cls.meta
    own_first = [field for ancestor in reversed(cls.lineage) for field in ancestor.fields]
    settings = [_setting(field, starts_on) for field in own_first if field.is_setting]
    called = [method for method in cls.methods if method.is_command or ":directing" in method.meta]
    commands = [_command(f"{name}.{snake(method.name)}", method) for method in called]
    unlisted = [_command(f"{name}.{snake(x.name)}", x) for x in cls.methods if ":unlisted" in x.meta]
    events = [constant for constant in cls.constants if ":event" in constant.meta]
    for code, event in enumerate(events):
        if _constant(event.value) != code:
            raise SubsetError(event.place, "a controller's events count up from 0", f"Make this one {code}")
    readouts = [
        member
        for member in cls.members
        if member.is_public and (member.is_read_only if isinstance(member, m.Field) else member in _getters(cls))
    ]
    named = [Event(f"{name}.{snake(event.name)}", event.doc) for event in events]
    return Controller(name, cls, layers[declared[2]], starts_on, settings, commands, named, readouts, unlisted)


def _getters(cls: m.Class) -> list[m.Method]:
    return [method for method in cls.methods if method.is_property]


def _constant(value: m.Expr | None) -> Constant | None:
    if isinstance(value, m.FieldRef):
        return _constant(value.field.value)
    if isinstance(value, m.EnumValue):
        return member_name(value.member)
    return value.value if isinstance(value, m.Literal) else None


def _argument(name: str, type_: m.Type, doc: str, default: m.Expr | None, limits: list[str], place: Place) -> Argument:
    kind = _PLAIN.get(type_.kind)
    if type_.named and not kind:
        kind = (_LISTS if type_.element else _VALUES).get(type_.named.name)
    if type_.kind is Kind.ARRAY and type_.item == m.FLOAT:
        kind = "samples"
    if kind is None:
        advice = "Use Float, Int, Bool, String, an enum abstract, Vec3, Quat, Clip, or an Array of Vec3, Phone or Float"
        raise SubsetError(place, f"a scenario cannot give `{name}`", advice)
    if kind not in ("int", "float"):
        return Argument(name, type_, kind, doc, _constant(default), None, None, "")
    try:
        low, high = map(int if kind == "int" else float, limits[:2])
        unit = str(json.loads(limits[2])) if limits[2:] else ""
    except ValueError:
        advice = 'Give two plain numbers and perhaps a unit, as in (0, 60, "per minute")'
        raise SubsetError(place, f"`{name}` has no range", advice) from None
    value = _constant(default)
    if value is not None and not low <= float(value) <= high:
        raise SubsetError(place, f"the default of `{name}` is outside its range", "Change one of them")
    return Argument(name, type_, kind, doc, value, low, high, unit)


def _setting(field: m.Field, starts_on: bool) -> Argument:
    is_plain = field.type in (m.BOOL, m.INT, m.FLOAT) and _constant(field.value) is not None
    if not (is_plain and field.is_public and field.doc) or field.is_final or field.is_read_only:
        advice = "Make it a `public var` of Float, Int or Bool, with a literal default and a doc comment"
        raise SubsetError(field.place, f"`{field.name}` cannot be a setting", advice)
    default = m.Literal(m.BOOL, starts_on) if field.name == "enabled" else field.value
    return _argument(field.name, field.type, field.doc, default, field.meta[":setting"], field.place)


def _command(name: str, method: m.Method) -> Command:
    returns_status = method.type.named is not None and method.type.named.name == "Status"
    is_directing = ":directing" in method.meta
    is_reachable = method.is_public != (is_directing or ":unlisted" in method.meta)
    if not (returns_status and is_reachable and method.doc) or method.is_static or method.name == "set":
        access = "private" if is_directing else "public"
        advice = f"Make it a {access} method that returns Status, with a doc comment, and not called `set`"
        raise SubsetError(method.place, f"`{method.name}` cannot be a command", advice)
    given = method.parameters[len(borrowed(method)) * is_directing :]
    match given:
        case [m.Local(type=m.Type(kind=Kind.OBJECT) as only)] if not only.is_shared:
            fields = [field for field in only.cls.fields if field.is_public]
            arguments = [_argument(f.name, f.type, f.doc, f.value, f.meta.get(":range", []), f.place) for f in fields]
            return Command(name, method, arguments, only.cls)
    arguments = [_argument(p.name, p.type, "", p.default, p.meta.get(":range", []), method.place) for p in given]
    for argument in arguments:
        if argument.key in ("at", "do"):
            raise SubsetError(method.place, f"scenarios keep the key `{argument.key}` for themselves", "Rename it")
    return Command(name, method, arguments, None)
