"""The commands and their options."""

from __future__ import annotations

import argparse
from typing import NoReturn

from .. import __version__, backend
from ..commands import signatures
from ..errors import MienError
from ..outputs import EXTENSIONS
from ..performance import SHOTS, Performance
from . import actions, remote
from .chat import add_chat
from .evolve import add_evolve
from .options import add_avatar, add_clips, add_lexicon, add_profile, add_rig_map
from .present import add_present


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        try:
            print(f"mien {__version__} ({backend.description()})")
        except MienError as error:
            parser.exit(2, f"mien: {error}\n")
        parser.exit()


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="mien", description="A virtual human that speaks, blinks, looks and walks.")
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and the back end, and exit")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.set_defaults(act=getattr(actions, name))
        return added

    say = command("say", "speak a text")
    say.add_argument("text", metavar="TEXT", help="what to say: plain text, markup or SSML")
    say.add_argument("--voice", help="a name from `mien voices`")
    say.add_argument("--plain", action="store_true", help="speak TEXT as it is, even what looks like a tag")
    say.add_argument("--emotion", help="how it feels throughout, such as happy or tired")
    say.add_argument("--confidence", type=float, metavar="0-1", help="how sure it is (default: 1)")
    add_clips(say)

    run = command("run", "play a scenario")
    run.add_argument(
        "file", metavar="SCENARIO", help="a JSON file of settings and timed commands, or BML as .bml or .xml"
    )
    run.add_argument("--voice", help="for BML: a name from `mien voices`")
    targets = "for BML: a target, in metres; repeat it for several"
    run.add_argument("--place", dest="places", action="append", default=[], metavar="NAME=X,Y,Z", help=targets)

    lipsync = command("lipsync", "move the mouth to timings or to a recording")
    formats = "Azure, SAPI, Polly, ElevenLabs, Whisper, Gentle, Praat, MaryTTS, HTK, TIMIT, Rhubarb, Papagayo or Moho"
    lipsync.add_argument("file", metavar="FILE", help=f"audio, subtitles, or timings from {formats}")
    lipsync.add_argument("--audio", metavar="WAV", help="the timings' recording, which the output plays and covers")
    lipsync.add_argument("--text", help="what is said, which makes the mouth of a recording more exact")
    lipsync.add_argument("--tier", help="a TextGrid's tier or a Papagayo voice (default: found by its name)")
    lipsync.add_argument("--dat-fps", type=float, metavar="FPS", help="the frame rate of FILE, if it is switch data")
    alphabets = signatures()["speech.say"]["alphabet"]["choices"]
    lipsync.add_argument("--alphabet", type=str.lower, choices=alphabets, default="auto", help="what the symbols are")
    lipsync.add_argument("--language", default="", help="a code such as fr (default: the phone map's or FILE's)")
    lipsync.add_argument("--phone-map", metavar="JSON", help="your own viseme for each phone")
    lipsync.add_argument("--behave", action="store_true", help="also nod, raise the brows, breathe and look away")

    batch = command("batch", "bake a dialogue sheet, or a folder of lines")
    batch.add_argument("file", metavar="SOURCE", help="a CSV sheet, or a folder of texts, recordings and timings")
    batch.add_argument("-o", "--output", required=True, metavar="FOLDER", help="where each line's files go")
    kinds = f"{' '.join(EXTENSIONS)}; repeat it for several (default: .utterance)"
    batch.add_argument("-f", "--format", dest="formats", action="append", metavar="EXT", help=kinds)
    batch.add_argument("--column", action="append", default=[], metavar="ROLE=HEADING", help="such as text=English")
    batch.add_argument("--voice", help="for the lines that name none")
    batch.add_argument("--language", default="", help="of the recordings and timings that name none")
    batch.add_argument("-j", "--jobs", type=int, help="lines at once (default: the cores, or the cluster's threads)")
    batch.add_argument("--cluster", metavar="ADDRESS", help="a Dask scheduler (default: processes on this machine)")
    batch.add_argument("--force", action="store_true", help="bake the lines that are done, too")
    batch.add_argument("--report", metavar="CSV", help="save what became of each line")

    clip = command("clip", "convert an animation to a .clip, or preview it on an avatar")
    clip.add_argument("file", metavar="FILE", help="a .glb, .gltf, .vrma, .bvh or .clip file")
    clip.add_argument("--name", help="which of the file's animations, by name or by number from 1")
    clip.add_argument("--start", type=float, default=0.0, metavar="SECONDS", help="leave out what comes before")
    clip.add_argument("--end", type=float, metavar="SECONDS", help="leave out what comes after")
    clip.add_argument("--source-map", metavar="JSON", help="a rig map for FILE's skeleton, if its names are not known")
    clip.add_argument("--walk", action="store_true", help="preview it as a walk cycle: out, round and back")
    clip.add_argument("--shot", choices=SHOTS, default=SHOTS[0], help="for .html and .mp4 (default: %(default)s)")
    clip.add_argument("--fps", type=float, help="frames a second of a preview (default: 60)")
    formats = "a .clip, or a preview such as .html, .glb, .mp4 or .csv; repeat it for several"
    clip.add_argument("-o", "--output", dest="outputs", action="append", required=True, metavar="OUT", help=formats)
    clip.set_defaults(extended_shapes="GHX", dat_letters=False)

    inspect = command("inspect", "show what was bound, approximated and dropped in an avatar")
    inspect.add_argument("avatar", metavar="AVATAR", help="a .glb, .vrm or .gltf file")
    inspect.add_argument("--json", action="store_true", help="print it as a rig map")
    inspect.add_argument("-o", "--output", metavar="MAP", help="save it as a .json rig map, to edit and pass back")

    profile = command("profile", "list the personality profiles, or flatten one for a game")
    profile.add_argument("profile", metavar="PROFILE", nargs="?", help="a built-in name, or a .json file")
    profile.add_argument("-o", "--output", metavar="FLAT", help="save it as a .json file that needs no other")

    add_chat(commands.add_parser("chat", help="talk with a character, in the terminal or on a page"))
    add_evolve(commands.add_parser("evolve", help="breed characters, and save the winner as a profile"))
    add_present(commands.add_parser("present", help="give a PowerPoint talk from its speaker notes"))
    command("voices", "list the voices")

    studio = command("studio", "open a page on this machine to try avatars, voices and settings")
    studio.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: any free one)")
    studio.add_argument("--no-browser", action="store_true", help="only print the address")

    remote.add_commands(commands)

    for each in (say, lipsync, batch):
        each.add_argument("--seed", type=int, default=0, help="for the blinks and the sway (default: 0)")
    for each in (say, run, lipsync, batch, clip, studio):
        add_avatar(each)
    add_rig_map(inspect)
    for each in (say, run, batch, studio):
        add_profile(each)
    for each in (say, batch):
        add_lexicon(each)
    for each in (say, run, lipsync, batch):
        usual = f"for .html and .mp4 (default: {Performance.shot}{', or wider for tags' * (each is say)})"
        each.add_argument("--shot", choices=SHOTS, default=None if each is say else Performance.shot, help=usual)
        each.add_argument("--fps", type=float, help="frames a second (default: 60, and 24 for .dat)")
        shapes = "which of the optional shapes 2D output may use (default: %(default)s)"
        each.add_argument("--extended-shapes", metavar="LETTERS", default="GHX", help=shapes)
        each.add_argument(
            "--dat-letters", action="store_true", help="write A to X in a .dat, not Preston Blair's names"
        )
    for each in (say, run, lipsync):
        formats = f"a file: {' '.join(EXTENSIONS)}; repeat it for several"
        each.add_argument("-o", "--output", dest="outputs", action="append", required=True, metavar="OUT", help=formats)
    return top
