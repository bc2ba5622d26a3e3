"""The generated part of the Unity package, whose root is adapters/csharp."""

from __future__ import annotations

import json
import textwrap
from html import escape

from ..emit.csharp import CSharpEmitter
from ..metadata import Argument, Command
from ..naming import pascal
from ..render import Renderer, Tree
from .unity_meta import PACKAGE, metas

# The first needs only the core, so that the two can be copied into a project without the rest of the package.
FOLDERS = {"unity": f"{PACKAGE}/unity/generated", "unity_runtime": f"{PACKAGE}/unity/Runtime/generated"}

_TYPES = {
    "bool": "bool",
    "int": "int",
    "float": "float",
    "text": "string",
    "point": "Vector3",
    "points": "List<Vector3>",
    "rotation": "Quaternion",
    "phones": "List<Phone>",
    "samples": "List<double>",
    "clip": "MienClip",
}
_CONVERSIONS = {
    "point": "ToMien({})",
    "points": "{}.ConvertAll(ToMien)",
    "rotation": "{}.ToMien()",
    "clip": "MienClip.Read({})",
}


def files(renderer: Renderer, core: dict[str, Tree]) -> Tree:
    tree = {
        f"unity/generated/Mien{pascal(controller.name)}.cs": renderer.render(
            "unity/Component.cs", controller=controller, name=_name
        )
        for controller in renderer.controllers
    }
    helpers = {helper.__name__[1:]: helper for helper in (_name, _parameter, _passed, _call, _summary, _tooltip)}
    for name in ("MienSettings", "MienEvents", "MienCharacter.Controllers"):
        tree[f"unity/Runtime/generated/{name}.cs"] = renderer.render(f"unity/{name}.cs", **helpers)
    tree["generated/Mien.asmdef"] = json.dumps({"name": "Mien", "noEngineReferences": True}, indent=2) + "\n"
    assets = [*tree, *(f"generated/{path}" for path in core["csharp"])]
    tree |= {path: text for path, text in metas(assets).items() if "generated/" in path}
    return {f"{PACKAGE}/{path}": text for path, text in tree.items()}


def _name(name: str) -> str:
    return "@" * (name in CSharpEmitter.reserved) + name


def _parameter(argument: Argument) -> str:
    declared = f"{_TYPES.get(argument.kind) or argument.type.enum.name} {_name(argument.name)}"
    return declared if argument.default is None else f"{declared} = {_default(argument)}"


def _default(argument: Argument) -> str:
    if argument.kind == "choice":
        enum = argument.type.enum
        return f"Mien.{enum.name}.{enum.members[argument.choices.index(str(argument.default))].name}"
    return json.dumps(argument.default) + "f" * (argument.kind == "float")


def _passed(argument: Argument) -> str:
    """As the core takes it. A float's rounding must not put the end of a range outside it."""
    if argument.kind == "float":
        return f"Widen({_name(argument.name)}, {argument.low}, {argument.high})"
    return _CONVERSIONS.get(argument.kind, "{}").format(_name(argument.name))


def _call(head: str, items: list[str], tail: str, indent: int) -> str:
    """One line if it fits, or else a line for each item."""
    line = f"{' ' * indent}{head}{', '.join(items)}{tail}"
    gap = "\n" + " " * (indent + 4)
    return line if len(line) <= 120 else f"{' ' * indent}{head}{gap}{f',{gap}'.join(items)}{tail}"


def _summary(command: Command) -> str:
    lines = textwrap.wrap(escape(command.method.doc.replace("`", ""), quote=False), 108)
    return "\n".join(f"        /// {line}" for line in ("<summary>", *lines, "</summary>"))


def _tooltip(doc: str, unit: str = "") -> str:
    text = " ".join(doc.replace("`", "").split()) + f" ({unit})" * bool(unit)
    pieces = [json.dumps(piece, ensure_ascii=False) for piece in textwrap.wrap(text, 90, drop_whitespace=False)]
    return "[Tooltip(" + "\n                + ".join(pieces or ['""']) + ")]"
