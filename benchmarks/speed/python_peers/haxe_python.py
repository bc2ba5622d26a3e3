"""The core as Haxe's own back end prints it in Python."""

from __future__ import annotations

import re
import runpy
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

from codegen.front.haxe import class_path
from codegen.generate import ROOT, haxe_roots
from conformance_tests.toolchains import run
from mien import Avatar
from mien.avatars.description import describe

from .. import scenes

_WRAPPED = 'python.Syntax.code("(({0} OP {1} + 0x80000000) & 0xFFFFFFFF) - 0x80000000", a, b)'
# Haxe's Python needs 32-bit wrapping to play the same motion, and is spared the index checks of the conformance builds.
_CHANGES = {
    "mien/math/Native.hx": {
        r"return \(a \+ b\) \| 0;": f"return {_WRAPPED.replace('OP', '+')};",
        r"#else a \* b #end": f"#else {_WRAPPED.replace('OP', '*')} #end",
    },
    "mien/math/FloatBuffer.hx": {
        r"\[checked\(index\)\]": "[index]",
        r"@:arrayAccess function": "@:arrayAccess inline function",
    },
}


def compiled() -> SimpleNamespace:
    with tempfile.TemporaryDirectory() as folder:
        for name, changes in _CHANGES.items():
            text = (ROOT / "core_hx" / name).read_text("utf-8")
            for pattern, replacement in changes.items():
                text, count = re.subn(pattern, replacement, text)
                assert count, f"{name} no longer has {pattern}"
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, "utf-8")
        paths, output = class_path([Path(folder), *haxe_roots()]), Path(folder, "core.py")
        run(
            [
                "haxe",
                *paths,
                "-D",
                "analyzer-optimize",
                "mien.generated.Character",
                "mien.rig.Binder",
                "--python",
                output,
            ]
        )
        # It leaves a method called `raise` as it is.
        output.write_text(re.sub(r"(\.|def )raise\(", r"\1raise_(", output.read_text("utf-8")), "utf-8")
        return SimpleNamespace(**runpy.run_path(str(output)))


def player(core: SimpleNamespace, snapshot: str, avatar: Avatar) -> Callable[[], list[float]]:
    """What plays a scene on from the snapshot, and returns the last transforms of the avatar's nodes."""
    vec3, quat = core.mien_math_Vec3, core.mien_math_Quat
    ours, described = describe(avatar._gltf), core.mien_rig_Avatar()
    for name, node in zip(ours.node_names, ours._nodes, strict=True):
        described.addNode(
            name, node.parent, vec3(*node.translation), quat(*node.rotation), vec3(*node.scale), node.is_joint
        )
        # Normalising its rotation a second time would change the last bits.
        described.nodes[-1].rotation = quat(*node.rotation)
    for name in ours.shape_names:
        described.addShape(name)
    bound = core.mien_rig_RigMap()
    bound.read(avatar.rig_map)
    rig, character = core.mien_rig_Rig(described, bound), core.mien_generated_Character()
    out = core.mien_rig_RigPose(rig)
    character.restore(snapshot)

    def play() -> list[float]:
        for frame in range(1, scenes.FRAMES + 1):
            character.advanceTo(frame / scenes.FPS)
            character.gaze.track(vec3(*scenes.target(frame / scenes.FPS)))
            rig.apply(character.pose(), out)
        return list(out.transforms)

    return play
