"""`mien present`: its options and what it does."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..outputs import extension_of
from .common import avatar_of, profile_of, protect, tidy_when_terminated, try_video_tools


def add_present(parser: ArgumentParser) -> None:
    parser.description = "Give a PowerPoint talk from its speaker notes, beside its slides."
    parser.set_defaults(act=_present)
    parser.add_argument("deck", metavar="DECK", help="a .pptx file, whose notes may hold markup and questions")
    formats = "a .html or a .mp4 file; repeat it for both"
    parser.add_argument("-o", "--output", dest="outputs", action="append", required=True, metavar="OUT", help=formats)
    parser.add_argument("--avatar", help="a .glb, .vrm or .gltf file (default: Mien's own character)")
    parser.add_argument("--rig-map", metavar="JSON", help="your own binding of the avatar, from `mien inspect -o`")
    parser.add_argument("--voice", help="a name from `mien voices`")
    parser.add_argument("--profile", help="a name from `mien profile`, or a .json file (default: presenter)")
    parser.add_argument("--lexicon", metavar="JSON", help="how abbreviations and names are spoken")
    clips = "an animation that a clip tag may play, by the file's name without its extension; repeat it for several"
    parser.add_argument("--clip", dest="clips", action="append", default=[], metavar="FILE", help=clips)
    parser.add_argument("--seed", type=int, default=0, help="for the blinks and the sway (default: 0)")
    parser.add_argument("--fps", type=float, default=25.0, help="a video's frames a second (default: 25)")


def _present(options: Namespace) -> None:
    from ..agents.presenter import present
    from ..lexicon import Lexicon

    avatar, profile = avatar_of(options), profile_of(options)
    for output in options.outputs:
        protect(output, options.avatar, options.rig_map, options.lexicon, options.profile, *options.clips)
    commands = Lexicon.load(options.lexicon).commands if options.lexicon else []
    commands += [{"do": "clips.add", "name": Path(path).stem, "clip": path} for path in options.clips]
    if ".mp4" in map(extension_of, options.outputs):
        try_video_tools()
    with tidy_when_terminated():
        present(
            options.deck,
            *options.outputs,
            avatar=avatar,
            voice=options.voice,
            profile=profile,
            seed=options.seed,
            commands=commands,
            fps=options.fps,
        )
