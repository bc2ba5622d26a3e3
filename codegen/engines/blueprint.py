"""How the core's names, types and values are spelt in Unreal's reflected C++, and converted on the way."""

from __future__ import annotations

import json
import re
import textwrap
from dataclasses import dataclass

from .. import model as m
from ..emit.cpp_code import CppCode
from ..metadata import Argument, Command
from ..model import Kind
from ..naming import pascal, snake, words

_CENTIMETRES = {"m": "cm", "metres": "cm", "m/s": "cm/s"}
_EDITOR_UNITS = {**_CENTIMETRES, "s": "s", "degrees": "deg"}
# The header tool refuses these in an enum.
_RESERVED_MEMBERS = ("True", "False")


@dataclass(frozen=True)
class Pin:
    """A type in Blueprint, and the C++ that converts a value, @, to the core's type and back."""

    type: str
    to_core: str = "@"
    from_core: str = "@"


_PLAIN = {
    Kind.BOOL: Pin("bool"),
    Kind.INT: Pin("int32"),
    Kind.FLOAT: Pin("double"),
    Kind.STRING: Pin("FString", "MienConvert::ToCore(@)", "MienConvert::FromCore(@)"),
}
_VALUES = {
    "Vec3": Pin("FVector", "State->ToCharacter(@)", "State->ToWorld(@)"),
    "Quat": Pin("FRotator", "MienConvert::ToCore(@.Quaternion())", "MienConvert::FromCore(@).Rotator()"),
    "Phone": Pin(
        "FMienPhone",
        "mien::Phone{MienConvert::ToCore(@.Symbol), @.Start, @.End}",
        "FMienPhone{MienConvert::FromCore(@.symbol), @.start, @.end}",
    ),
}


def pin(type_: m.Type) -> Pin | None:
    """None for what Blueprint cannot hold, such as an object or an array of arrays."""
    if type_.kind is Kind.ENUM:
        name = type_.enum.name
        return Pin(f"EMien{name}", f"static_cast<mien::{name}>(@)", f"static_cast<EMien{name}>(@)")
    if type_.kind is Kind.VALUE:
        return _VALUES.get(type_.cls.name)
    if type_.kind is Kind.ARRAY and not type_.item.element and (item := pin(type_.item)):
        theirs = f"mien::{type_.named.name}" if type_.named else item.type
        return Pin(
            f"TArray<{item.type}>",
            f"MienConvert::ToCoreEach<{theirs}>(@, {_for_each(item.to_core)})",
            f"MienConvert::FromCoreEach<{item.type}>(@, {_for_each(item.from_core)})",
        )
    return _PLAIN.get(type_.kind)


def _for_each(conversion: str) -> str:
    return f"[&](const auto& Each) {{ return {conversion.replace('@', 'Each')}; }}"


def _pin_of(argument: Argument) -> Pin:
    if argument.kind == "float" and argument.unit in _CENTIMETRES:
        return Pin("double", "@ / 100.0", "@ * 100.0")
    if argument.kind == "clip":
        return Pin("UMienClip*", "UMienClip::Read(@)")
    found = pin(argument.type)
    assert found, "every kind of argument has a pin"
    return found


def core_name(name: str) -> str:
    """A member of the C++ core."""
    return snake(name) + "_value" * (snake(name) in CppCode.reserved)


def title(name: str) -> str:
    return " ".join(word.capitalize() for word in words(name))


def enumerator(member: m.EnumMember) -> str:
    """Never in capitals, so that no macro can take it."""
    name = pascal(member.name)
    return name + "Value" * (name in _RESERVED_MEMBERS)


def variable(setting: Argument) -> str:
    return "b" * (setting.kind == "bool") + pascal(setting.name)


def type_of(argument: Argument) -> str:
    return _pin_of(argument).type


def to_core(argument: Argument, value: str) -> str:
    return _pin_of(argument).to_core.replace("@", value)


def from_core(argument: Argument, value: str) -> str:
    return _pin_of(argument).from_core.replace("@", value)


def literal(argument: Argument, value: object) -> str:
    if argument.kind == "choice":
        return f"{type_of(argument)}::{enumerator(argument.type.enum.members[argument.choices.index(str(value))])}"
    if argument.kind == "float":
        return repr(round(float(str(value)) * 100, 12) if argument.unit in _CENTIMETRES else float(str(value)))
    text = json.dumps(value, ensure_ascii=False)
    return f"TEXT({text})" if argument.kind == "text" else text


def metadata(setting: Argument) -> str:
    """What follows the category in its UPROPERTY."""
    if setting.low is None:
        return ""
    if setting.name == "mask":
        return ', meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart")'
    unit = f', ForceUnits = "{_EDITOR_UNITS[setting.unit]}"' if setting.unit in _EDITOR_UNITS else ""
    low, high = literal(setting, setting.low), literal(setting, setting.high)
    return f', meta = (ClampMin = "{low}", ClampMax = "{high}"{unit})'


def parameters(command: Command, declared: bool) -> str:
    """Each name starts with In, so that none shadows a property. Only the last ones can have defaults."""
    spelt = []
    for index, argument in enumerate(command.arguments):
        type_ = type_of(argument)
        text = f"const {type_}&" if type_.startswith(("FString", "TArray")) else type_
        text += f" In{pascal(argument.name)}"
        if declared:
            text = f'UPARAM(DisplayName = "{title(argument.name)}") {text}'
            if all(later.default is not None for later in command.arguments[index:]):
                text += f" = {literal(argument, argument.default)}"
        spelt.append(text)
    return ",".join(f"\n\t\t{text}" for text in spelt) if declared else ", ".join(spelt)


def setting_doc(setting: Argument) -> str:
    is_converted = setting.kind == "float" and setting.unit in _CENTIMETRES
    note = f"Those figures are in {setting.unit}; this is in {_CENTIMETRES[setting.unit]}." if is_converted else ""
    return f"{setting.doc} {note}"


def command_doc(command: Command) -> str:
    ranges = [
        f"{title(argument.name)}: {literal(argument, argument.low)} to {literal(argument, argument.high)} "
        + _CENTIMETRES.get(argument.unit, argument.unit)
        for argument in command.arguments
        if argument.low is not None
    ]
    return " ".join([command.method.doc, *(f"{text.strip()}." for text in ranges)])


def _point_in_centimetres(point: re.Match[str]) -> str:
    return "({:g}, {:g}, {:g})".format(*(100 * float(point[axis]) for axis in (1, 3, 2)))


def comment(doc: str, depth: int) -> str:
    """A doc comment, which becomes a tooltip: the axes and points that it names are turned into Unreal's."""
    text = re.sub(r"(?<=[+-])[YZ]\b", lambda axis: "Y" if axis[0] == "Z" else "Z", doc.replace("`", ""))
    text = re.sub(r"\(([-\d.]+), ([-\d.]+), ([-\d.]+)\)", _point_in_centimetres, text)
    lines, margin = textwrap.wrap(" ".join(text.split()), 108), "\t" * depth
    if len(lines) <= 1:
        return f"{margin}/** {''.join(lines)} */"
    return "\n".join([f"{margin}/**", *(f"{margin} * {line}" for line in lines), f"{margin} */"])
