import os
import signal
import sys
from pathlib import Path

import pytest

# Tests keep out of the user's own cache of speech and scripts.
os.environ["MIEN_CACHE"] = str(Path(__file__).parent / "build" / "cache")

# A shell starts a background job with Ctrl+C ignored, and the programs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="module")
def fresh_espeak():
    """Its samples depend a little on all that it has said before, and so would depend on which files a worker ran."""
    if espeak := sys.modules.get("mien.voices.espeak"):
        espeak._process.stop()


@pytest.fixture
def pure_core(monkeypatch):
    """For a test that patches the generated Python. Others run on the native back end where it is built."""
    monkeypatch.setenv("MIEN_BACKEND", "pure")
