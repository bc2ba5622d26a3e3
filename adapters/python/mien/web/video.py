"""The .mp4 output: the .html page, drawn at exact times in headless Chromium and piped to ffmpeg."""

from __future__ import annotations

import asyncio
import base64
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..errors import MienError, quoted
from ..performance import Line, Performance
from ..recording import LONGEST_SECONDS, frame_times
from ..validation import number_within, place
from .browser import chromium, program
from .page import player

SIZE = (960, 540)
MOST_FRAMES = 36_000

# JPEG's colours are full-range BT.601. Players expect limited-range BT.709, and a frame of even size.
_ENCODING = """-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format=yuv420p
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1
    -c:v libx264 -preset veryfast -crf 18 -c:a aac -b:a 128k -movflags +faststart""".split()


def write_mp4(performance: Performance, file: BinaryIO, size: tuple[int, int] = SIZE, captions: bool = True) -> None:
    """H.264 and AAC. Frame k shows the performance at k / fps, however long it takes to draw."""
    duration, fps = performance.scenario.duration, performance.fps
    film_page(lambda: player(performance), performance.lines, duration, fps, file, size, captions)


def film_page(
    page: Callable[[], bytes],
    lines: Iterable[Line],
    duration: float,
    fps: float,
    file: BinaryIO,
    size: tuple[int, int],
    captions: bool = True,
) -> None:
    """As `write_mp4`, for any page whose `window.mien` has a `film` method, with the sound of these lines."""
    from ..sound import mix, wav_bytes

    ffmpeg = program("MIEN_FFMPEG", ("ffmpeg",), "ffmpeg")
    times = frame_times(duration, fps)
    if len(times) > MOST_FRAMES:
        raise MienError(f"the video would have {len(times)} frames, and the limit is {MOST_FRAMES}; lower the fps")
    if any(side % 2 for side in _checked(size)):
        raise MienError(f"a video's width and height must be even, not {quoted(size)}")
    with tempfile.TemporaryDirectory(prefix="mien-") as scratch, open(Path(scratch, "log"), "w+b") as log:
        length = min(len(times) / fps, LONGEST_SECONDS)
        Path(scratch, "sound.wav").write_bytes(wav_bytes(*mix(lines, length)))
        pictures = ["-f", "image2pipe", "-c:v", "mjpeg", "-framerate", repr(float(fps)), "-i", "-"]
        command = [ffmpeg, "-v", "error", *pictures, "-i", "sound.wav", *_ENCODING, "video.mp4"]
        # If ffmpeg stops early the pipe breaks, and its log says why.
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, cwd=scratch, stdin=subprocess.PIPE, stdout=log, stderr=log) as encoder,
        ):
            assert encoder.stdin is not None
            _film(page(), times, size, captions, "image/jpeg", encoder.stdin.write)
        if encoder.wait():
            log.seek(0)
            cause = log.read(2000).decode(errors="replace").strip().partition("\n")[0]
            raise MienError(f"{ffmpeg} failed: {cause or f'status {encoder.returncode}'}")
        with Path(scratch, "video.mp4").open("rb") as video:
            shutil.copyfileobj(video, file)


def stills(
    performance: Performance, times: Iterable[float], size: tuple[int, int] = SIZE, captions: bool = False
) -> list[bytes]:
    """A PNG for each time, in the order given."""
    wanted = [number_within(time, 0.0, LONGEST_SECONDS, "s") for time in times]
    ordered = sorted(set(wanted))
    pictures: list[bytes] = []
    _film(player(performance), ordered, _checked(size), captions, "image/png", pictures.append)
    return [pictures[ordered.index(time)] for time in wanted]


def _checked(size: tuple[int, int]) -> tuple[int, int]:
    with place("the picture's size"):
        width, height = (int(number_within(side, 16, 4096, "pixels", whole=True)) for side in size)
    return width, height


def _film(
    html: bytes,
    times: Sequence[float],
    size: tuple[int, int],
    captions: bool,
    kind: str,
    take: Callable[[bytes], object],
) -> None:
    def draw() -> None:
        with chromium() as browser, tempfile.TemporaryDirectory(prefix="mien-") as scratch:
            path = Path(scratch, "page.html")
            path.write_bytes(html)
            page = browser.new_page(viewport={"width": 64, "height": 64})
            page.goto(path.as_uri() + "#film", timeout=300_000)
            if problem := page.evaluate("mien.then(() => '', (error) => String(error.message ?? error))"):
                raise MienError(f"the avatar cannot be drawn: {quoted(problem)}")
            frame = page.evaluate_handle("async (options) => (await mien).film(...options)", [*size, captions])
            for count, time in enumerate(times, 1):
                take(base64.b64decode(frame.evaluate("(frame, options) => frame(...options)", [time, kind])))
                if sys.stderr.isatty():
                    ending = "\n" * (count == len(times))
                    print(f"\rmien: drawing frame {count} of {len(times)}", end=ending, file=sys.stderr, flush=True)

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        # Playwright's plain API refuses a thread that runs an event loop, as a notebook's does.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(draw).result()
    draw()
