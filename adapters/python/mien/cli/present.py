"""`mien present`: its options and what it does."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..outputs import extension_of
from .common import avatar_of, lexicon_and_clips_of, profile_of, protect, tidy_when_terminated, try_video_tools
from .options import add_avatar, add_clips, add_lexicon, add_profile


def add_present(parser: ArgumentParser) -> None:
    parser.description = "Give a PowerPoint talk from its speaker notes, beside its slides."
    parser.set_defaults(act=_present)
    parser.add_argument("deck", metavar="DECK", help="a .pptx file, whose notes may hold markup and questions")
    formats = "a .html or a .mp4 file; repeat it for both"
    parser.add_argument("-o", "--output", dest="outputs", action="append", required=True, metavar="OUT", help=formats)
    add_avatar(parser)
    parser.add_argument("--voice", help="a name from `mien voices`")
    add_profile(parser, "a personality in place of presenter")
    add_lexicon(parser)
    add_clips(parser)
    parser.add_argument("--seed", type=int, default=0, help="for the blinks and the sway (default: 0)")
    parser.add_argument("--fps", type=float, default=25.0, help="a video's frames a second (default: 25)")


def _present(options: Namespace) -> None:
    from ..agents.presenter import present

    avatar, profile = avatar_of(options), profile_of(options)
    for output in options.outputs:
        protect(output, options.avatar, options.rig_map, options.lexicon, options.profile, *options.clips)
    commands = lexicon_and_clips_of(options)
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
