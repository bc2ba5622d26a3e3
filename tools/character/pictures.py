"""`python -m tools.character.pictures` draws the pictures in docs/images, through Mien's own voice and renderer."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

import mien
from mien.avatars import Avatar
from mien.performance import Line, Performance
from mien.say import viewer
from mien.web import write_mp4
from mien.web.browser import program
from mien.web.video import stills
from tools.stills import sheet

IMAGES = Path(__file__).resolve().parents[2] / "docs/images"
SOUNDS = {"p": "p", "f": "f", "oo": "u", "ah": "ɑ"}
EMOTIONS = ("happiness", "sadness", "surprise", "fear", "anger", "disgust", "contempt")
TILE, COLUMNS = 280, 4

# A palette for the whole loop, and only the changed part of each frame.
_TO_GIF = "hqdn3d=0:0:5:5,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"


def _scenario(duration: float, commands: list[dict[str, Any]]) -> mien.Scenario:
    """The body keeps still and blinks only when told, so that the last frame is like the first."""
    settings = {"idle.amount": 0, "blink.blinks_per_minute": 0, "blink.gaze_shift_chance": 0}
    return mien.Scenario({"seed": 1, "duration": duration, "settings": settings, "commands": commands})


def animation(avatar: Avatar, path: Path) -> None:
    line = Line(1.7, mien.synthesize("Hello, I am Mien."))
    said = line.at + line.utterance.duration
    commands: list[dict[str, Any]] = [
        # A turning head would change every pixel, and double the file.
        {"do": "gaze.set", "use_neck": False, "use_torso": False},
        {"do": "gaze.look_at", "point": (0.55, 1.7, 2.0)},
        {"at": 0.9, "do": "gaze.look_at", "point": viewer(avatar)},
        {"at": 1.05, "do": "blink.now"},
        {"at": 1.3, "do": "face.express", "name": "happiness", "strength": 0.3, "sustain": said - 1.6},
        {"at": line.at, "do": "speech.say", **line.utterance.arguments()},
        {"at": said, "do": "face.express", "name": "happiness", "sustain": 0.9},
        {"at": said + 1.3, "do": "blink.now"},
    ]
    performance = Performance(_scenario(said + 2.0, commands), avatar, (line,), fps=25, shot="full-close-up")
    with tempfile.TemporaryDirectory() as scratch:
        video = Path(scratch, "mien.mp4")
        with video.open("wb") as file:
            write_mp4(performance, file, size=(400, 400))
        ffmpeg = program("MIEN_FFMPEG", ("ffmpeg",), "ffmpeg")
        subprocess.run([ffmpeg, "-v", "error", "-y", "-i", video, "-filter_complex", _TO_GIF, path], check=True)


def faces(avatar: Avatar, path: Path) -> None:
    """Each look is held for a second, and drawn in the middle of it."""
    looks: dict[str, dict[str, Any]] = {
        name: {"do": "speech.say", "alphabet": "ipa", "phones": [[phone, 0.1, 1.0]]} for name, phone in SOUNDS.items()
    }
    looks["at rest"] = {"do": "face.relax"}
    looks |= {name: {"do": "face.express", "name": name, "sustain": 0.7} for name in EMOTIONS}
    commands = [{"at": 2.0 * i, **command} for i, command in enumerate(looks.values())]
    performance = Performance(_scenario(2.0 * len(looks), commands), avatar, shot="full-close-up")
    tiles = stills(performance, [command["at"] + 0.55 for command in commands], size=(2 * TILE, 2 * TILE))

    sheet(tiles, list(looks), COLUMNS, shrink=2).save(path, optimize=True)


def main() -> None:
    avatar = Avatar.default()
    for draw, path in ((faces, IMAGES / "faces.png"), (animation, IMAGES / "mien.gif")):
        draw(avatar, path)
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
