"""The options that several commands take. `common.py` loads what they name."""

from __future__ import annotations

from argparse import ArgumentParser


def add_avatar(parser: ArgumentParser) -> None:
    parser.add_argument("--avatar", help="a .glb, .vrm or .gltf file (default: Mien's own character)")
    add_rig_map(parser)


def add_rig_map(parser: ArgumentParser) -> None:
    parser.add_argument("--rig-map", metavar="JSON", help="your own binding of the avatar, from `mien inspect -o`")


def add_profile(parser: ArgumentParser, role: str = "a personality") -> None:
    parser.add_argument("--profile", help=f"{role}: a name from `mien profile`, or a .json file")


def add_lexicon(parser: ArgumentParser) -> None:
    parser.add_argument("--lexicon", metavar="JSON", help="how abbreviations and names are spoken")


def add_clips(parser: ArgumentParser) -> None:
    clips = "an animation that a clip tag may play, by the file's name without its extension; repeat it for several"
    parser.add_argument("--clip", dest="clips", action="append", default=[], metavar="FILE", help=clips)
