"""Streams of sound and of frames, from devices and from files."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...errors import MienError, quoted
from ...files import FilePath
from ...sound import Samples, read_audio
from ...validation import number_within, place
from .ears import RATE
from .extra import library
from .smiles import Picture

PIECES_PER_SECOND = 10
FRAMES_PER_SECOND = 10
MOST_PIXELS = 4096 * 4096


def microphone(device: int | str | None = None) -> Iterator[tuple[Samples, int]]:
    """Each tenth of a second as it is heard, with its rate."""
    try:
        sounddevice = library("sounddevice", "a microphone")
    except OSError:
        raise MienError("a microphone needs PortAudio: apt install libportaudio2") from None
    try:
        with sounddevice.InputStream(RATE, device=device, channels=1, dtype="int16") as stream:
            while True:
                yield stream.read(RATE // PIECES_PER_SECOND)[0][:, 0], RATE
    except (sounddevice.PortAudioError, ValueError) as error:
        raise MienError(f"cannot hear the microphone: {error}") from None


def audio_file(path: FilePath) -> Iterator[tuple[Samples, int]]:
    """A recording in tenths of a second, without waiting. Silence follows it, to end the last turn."""
    samples, rate = read_audio(path)
    samples, size = np.pad(samples, (0, round(1.5 * rate))), rate // PIECES_PER_SECOND
    return ((samples[first : first + size], rate) for first in range(0, len(samples), size))


def camera(index: int = 0) -> Iterator[Picture]:
    """Each frame in RGB, as it is seen."""
    with place("the camera's number"):
        index = int(number_within(index, 0, 99, whole=True))
    return _frames(_opened(index, f"camera {index} cannot be opened"), FRAMES_PER_SECOND)


def video_file(path: FilePath) -> Iterator[Picture]:
    """Ten frames in RGB for each second of a video, without waiting."""
    if not os.path.isfile(path):
        raise MienError(f"{path}: there is no such file")
    # A whole path cannot be taken for an address.
    capture = _opened(os.path.abspath(path), f"{path}: it is damaged, or is not a video")
    cv = library("cv2", "watching")
    size = round(capture.get(cv.CAP_PROP_FRAME_WIDTH)), round(capture.get(cv.CAP_PROP_FRAME_HEIGHT))
    if math.prod(size) > MOST_PIXELS:
        capture.release()
        raise MienError(f"{path}: its frames are {quoted(size)}, and the limit is {MOST_PIXELS} pixels")
    fps = capture.get(cv.CAP_PROP_FPS)
    return _frames(capture, fps if 0.1 <= fps <= 1000 else 30.0)


def _opened(source: int | str, problem: str) -> Any:
    # Both libraries would print their own complaints.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv = library("cv2", "watching")
    cv.utils.logging.setLogLevel(cv.utils.logging.LOG_LEVEL_SILENT)
    capture = cv.VideoCapture(source, cv.CAP_FFMPEG if isinstance(source, str) else cv.CAP_ANY)
    if not capture.isOpened():
        raise MienError(problem)
    return capture


def _frames(capture: Any, fps: float) -> Iterator[Picture]:
    taken = given = 0
    try:
        while capture.grab():
            taken += 1
            while given * fps < taken * FRAMES_PER_SECOND:
                given += 1
                is_read, frame = capture.retrieve()
                if is_read:
                    yield np.ascontiguousarray(frame[..., ::-1])
    finally:
        capture.release()
