"""What a character stores in the .blend file, as `Object.mien`."""

from typing import Any

from bpy import props
from bpy.types import Context, PropertyGroup, Sound, Text

from mien.commands import schema

from . import fields, own_pose, strips


def _touch(values: PropertyGroup, _: Context) -> None:
    """Makes the dependency graph update, and so the preview."""
    values.id_data.update_tag()


def _edit_cue(values: PropertyGroup, context: Context) -> None:
    strips.arrange(context.scene, values.id_data)
    _touch(values, context)


def _switch_preview(performer: PropertyGroup, context: Context) -> None:
    if not performer.preview:
        own_pose.give_back(performer.id_data)
    context.scene.frame_set(context.scene.frame_current)


def _holder(name: str, groups: dict[str, type]) -> type:
    pointers = {key: props.PointerProperty(type=group) for key, group in groups.items()}
    return type(f"MIEN_PG_{name}", (PropertyGroup,), {"__annotations__": pointers})


_FIXED: dict[str, Any] = {"options": set()}
_SETTINGS = {name: fields.group(name, described["settings"], update=_touch) for name, described in schema().items()}
_ARGUMENTS = {
    fields.identifier(name): fields.group(fields.identifier(name), command["arguments"], update=_edit_cue, **_FIXED)
    for name, command in fields.COMMANDS.items()
}
_Settings = _holder("_settings", _SETTINGS)
_Arguments = _holder("_arguments", _ARGUMENTS)


class Cue(PropertyGroup):
    """A command at a frame."""

    command: props.StringProperty()
    frame: props.IntProperty(name="Frame", description="When it happens", update=_edit_cue, **_FIXED)
    of: props.PointerProperty(type=_Arguments)
    sound: props.PointerProperty(type=Sound)
    script: props.StringProperty(description="For a line that has one, the arguments of act.perform as JSON")

    @property
    def arguments(self) -> PropertyGroup:
        return self.of.path_resolve(fields.identifier(self.command))


class Performer(PropertyGroup):
    version: props.IntProperty(description="Of what is stored here; 0 before set-up", **_FIXED)
    seed: props.IntProperty(name="Seed", description="Picks the blinks and the sway", min=0, update=_touch, **_FIXED)
    preview: props.BoolProperty(
        name="Live Preview", description="Pose the character as the timeline moves", update=_switch_preview, **_FIXED
    )
    rig_map: props.PointerProperty(
        type=Text, name="Rig Map", description="Takes the place of the automatic binding", update=_touch
    )
    settings: props.PointerProperty(type=_Settings)
    cues: props.CollectionProperty(type=Cue)
    active_cue: props.IntProperty(name="Cue", **_FIXED)
    own_pose: props.StringProperty(description="The unkeyed pose that Mien has set aside, as JSON")


CLASSES = (*_SETTINGS.values(), *_ARGUMENTS.values(), _Settings, _Arguments, Cue, Performer)
