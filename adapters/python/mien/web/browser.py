"""Finds Chromium, and runs it with no display and no network."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import MienError, quoted

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def program(setting: str, names: tuple[str, ...], wanted: str, needers: str = "videos") -> str:
    """The program that an environment variable names, or else the first of `names` that is installed."""
    if chosen := os.environ.get(setting):
        if found := shutil.which(Path(chosen).expanduser()):
            return found
        raise MienError(f"{setting} is {quoted(chosen)}, which is not a program")
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise MienError(f"{needers} need {wanted}: install it, or set {setting} to its path")


@contextmanager
def chromium() -> Iterator[Browser]:
    """Whatever goes wrong in the browser is raised as a MienError."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise MienError('videos need Playwright: pip install ".[video]" in Mien\'s folder') from None
    path = program("MIEN_CHROMIUM", _NAMES, "Chromium or Chrome")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    sandbox = not is_root and os.environ.get("MIEN_CHROMIUM_SANDBOX") != "0"
    try:
        with sync_playwright() as playwright:
            with playwright.chromium.launch(executable_path=path, args=_FLAGS, chromium_sandbox=sandbox) as browser:
                yield browser
    except Error as error:
        cause = error.message.partition("\n")[0][:300]
        if sandbox and "sandboxing failed" in error.message.lower():
            cause = "its sandbox cannot start here; set MIEN_CHROMIUM_SANDBOX=0 to go without it"
        raise MienError(f"{path} failed: {cause}") from None
