"""Adds viseme and expression shape keys, composed from those present in the amounts that the core would use."""

import numpy as np
from bpy.types import Object, ShapeKey
from numpy.typing import NDArray

from mien import CHANNELS, Character, Utterance
from mien.generated.face import emotions
from mien.generated.rig.rig_pose import RigPose

from . import parts
from .binding import Binding

Recipe = dict[str, float]

_VISEME = "viseme_"
_EXPRESSION = "fe_"
"""As in YALLAH. Mien offers a shape so named as an expression, in any engine."""


def compose(owner: Object, binding: Binding) -> list[str]:
    """Returns the names that it added."""
    present = {shape.name for shape in parts.shapes(owner)}
    recipes = {name: recipe for name, recipe in _recipes(binding).items() if recipe and name not in present}
    for mesh in parts.meshes(owner):
        key = mesh.data.shape_keys
        for name, recipe in recipes.items() if key and key.use_relative else ():
            used = [(shape, recipe[shape.name]) for shape in key.key_blocks[1:] if shape.name in recipe]
            if used and name not in key.key_blocks:
                moved = sum(weight * _offsets(mesh, shape) for shape, weight in used)
                added = mesh.shape_key_add(name=name, from_mix=False)
                added.data.foreach_set("co", (_points(key.reference_key) + moved).ravel())
                added.value = 0.0
    return [name for name in dict.fromkeys(shape.name for shape in parts.shapes(owner)) if name not in present]


def _recipes(binding: Binding) -> dict[str, Recipe]:
    bound = {link.ours for link in binding.map.face}
    visemes = [name for name in CHANNELS if name.startswith(_VISEME) and name not in bound]
    recipes = {name: _viseme(binding, name) for name in visemes}
    of_speech = {link.theirs for link in binding.map.face if link.ours.startswith(_VISEME)}
    for name in emotions.NAMES:
        character = _still_character(binding)
        character.face.express(name)
        recipe = _weights(binding, character, 1.0)
        # Mouth shapes for speech make no emotion by themselves.
        recipes[_EXPRESSION + name] = recipe if recipe.keys() - of_speech else {}
    return recipes


def _viseme(binding: Binding, name: str) -> Recipe:
    character = _still_character(binding)
    character.do("speech.map_phone", phone="a", viseme=name.removeprefix(_VISEME))
    character.speech.say(Utterance([("a", 0.0, 1.0)], "ipa"))
    return _weights(binding, character, 0.5)


def _still_character(binding: Binding) -> Character:
    character = Character()
    character._core.fit(binding.rig)
    character.blink.blinks_per_minute = 0.0
    character.idle.amount = 0.0
    return character


def _weights(binding: Binding, character: Character, seconds: float) -> Recipe:
    output = RigPose(binding.rig)
    binding.rig.apply(character._core.advance_to(seconds), output)
    return {name: output.weights[index] for name, index in binding.shapes.items() if output.weights[index] > 0.001}


def _points(shape: ShapeKey) -> NDArray[np.float32]:
    points = np.empty((len(shape.data), 3), np.float32)
    shape.data.foreach_get("co", points.ravel())
    return points


def _offsets(mesh: Object, shape: ShapeKey) -> NDArray[np.float32]:
    offsets = _points(shape) - _points(shape.relative_key)
    if shape.vertex_group in mesh.vertex_groups:
        offsets *= parts.weights(mesh, shape.vertex_group)[:, None]
    return offsets
