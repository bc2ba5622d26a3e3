"""JavaScript against TalkingHead, both moving the same avatar in Node."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from ..lipsync.routes.words import installed_peer, run_node
from . import scenes
from .table import Row, duration

AVATAR = Path(__file__).parents[3] / "shared" / "samples" / "avatars" / "rpm-arkit-visemes.glb"
_WORDS = 2 * "The quick brown fox jumps over my lazy dog".split()


def job() -> dict[str, object]:
    """TalkingHead takes the scenes' sentence as timed words."""
    each = 1000 * scenes.SECONDS / len(_WORDS)
    return {
        "peer": installed_peer().name,
        "avatar": str(AVATAR),
        "mesh": "Wolf3D_Head",
        "rounds": 100,
        "fps": scenes.FPS,
        "targets": [scenes.target(frame / scenes.FPS) for frame in range(scenes.FRAMES + 1)],
        "scenes": {scene.__name__: list(map(json.dumps, scene())) for scene in (scenes.face, scenes.standing)},
        "line": {"words": _WORDS, "wtimes": [each * i for i in range(len(_WORDS))], "wdurations": [each] * len(_WORDS)},
    }


def rows() -> Iterable[Row]:
    if not AVATAR.is_file():
        print(f"JavaScript is left out: it needs ../shared/samples/avatars/{AVATAR.name}.", file=sys.stderr)
        return
    seconds = json.loads(run_node(["node", "talkinghead.mjs"], str(Path(__file__).parent), json.dumps(job())))
    for what, ours, theirs, against, target in (
        ("a face", "face", "peer's face", "TalkingHead without its body", "≥ 3"),
        ("a standing body", "standing", "peer's whole", "TalkingHead", "≥ 3"),
        ("a standing body, with `updatesWorld`", "world", "peer's whole", "TalkingHead", "≥ 3"),
        ("a standing `Actor`", "actor", "peer's whole", "TalkingHead", ""),
    ):
        figures = duration(seconds[ours]), f"{against}, {duration(seconds[theirs])}"
        yield Row(f"JavaScript: {what}", *figures, seconds[theirs] / seconds[ours], target)
