"""`python -m tools.stills SCENARIO --at 0.5 1 -o sheet.png` draws a scenario's frames side by side, to judge by eye."""

import argparse
import io
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

import mien
from mien.performance import SHOTS, Line, Performance
from mien.web.video import stills

_LABEL = 30


def sheet(tiles: Sequence[bytes], labels: Sequence[str], columns: int, shrink: int = 1) -> Image.Image:
    """Pictures of one size in rows, each over its label."""
    pictures = [Image.open(io.BytesIO(tile)).reduce(shrink) for tile in tiles]
    width, height = pictures[0].size
    page = Image.new("RGB", (columns * width, math.ceil(len(tiles) / columns) * (height + _LABEL)), "white")
    for i, (label, picture) in enumerate(zip(labels, pictures, strict=True)):
        x, y = i % columns * width, i // columns * (height + _LABEL)
        page.paste(picture, (x, y))
        middle = (x + width / 2, y + height + _LABEL / 2)
        ImageDraw.Draw(page).text(middle, label, "#223344", ImageFont.load_default(17), anchor="mm")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("--at", type=float, nargs="+", required=True, help="the times, in seconds")
    parser.add_argument("--shot", choices=SHOTS, default="full-body")
    parser.add_argument("--avatar")
    parser.add_argument("--size", type=int, default=320, help="each picture's side, in pixels")
    parser.add_argument("-o", "--output", required=True)
    options = parser.parse_args()
    scenario = mien.load_scenario(options.scenario)
    avatar = mien.Avatar.load(options.avatar) if options.avatar else None
    performance = Performance(scenario, avatar, tuple(Line(*line) for line in scenario.lines), shot=options.shot)
    tiles = stills(performance, options.at, (options.size, options.size))
    sheet(tiles, [f"{time:g} s" for time in options.at], min(len(tiles), 5)).save(options.output)


if __name__ == "__main__":
    main()
