"""What has been released keeps working. `python build.py record` adds to the lists."""

import re
from pathlib import Path

import numpy as np
import pytest

import mien
from codegen.generate import ROOT
from compatibility import cpp_api
from compatibility.entries import RECORDED, Parameter, member, recorded
from compatibility.lists import LISTS

POSES = Path(__file__).parent.parent / "poses"
GAZE = ROOT / "adapters/cpp/generated/include/mien/gaze/gaze_controller.hpp"


@pytest.mark.parametrize("name", LISTS)
def test_every_recorded_entry_still_holds(name):
    assert len(recorded(name)) > 200
    lost = sorted(recorded(name) - LISTS[name]())
    assert not lost, (
        f"Users rely on these lines of {RECORDED / name}.txt. Put them back, and add something new instead."
    )


@pytest.mark.filterwarnings("ignore::mien.MienWarning")
@pytest.mark.parametrize("path", sorted(POSES.glob("*.json")), ids=lambda path: path.stem)
def test_a_released_scenario_gives_the_poses_that_it_gave(path):
    with np.load(POSES / "frames.npz") as stored:
        frames = stored[path.stem]
    poses = mien.Recording.of(mien.load_scenario(path).poses(frames[:, 0].tolist()), len(frames), 1)
    assert np.abs(poses.table - frames).max() < 1e-9


def test_only_an_optional_parameter_at_the_end_keeps_a_promise():
    a, b, c = Parameter("a"), Parameter("b", "1"), Parameter("c", "2")
    before = set(member("f", [a, b], "int"))
    assert before < set(member("f", [a, b, c], "int"))
    for changed in ([a], [a, c, b], [a, Parameter("b")], [a, Parameter("b", "0")], [a, Parameter("z"), b]):
        assert before - set(member("f", changed, "int"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Status look_at(", "Status see("),
        ("seconds = 1.0", "seconds = 2.0"),
        ("Status stop()", "private: Status stop()"),
    ],
)
def test_a_changed_cpp_header_is_noticed(tmp_path, old, new):
    (tmp_path / "gaze.hpp").write_text(GAZE.read_text("utf-8").replace(old, new), "utf-8")
    promised = {line for line in recorded("cpp") if re.match(r"GazeController\.", line)}
    assert promised <= cpp_api.types([GAZE])["GazeController"]
    assert promised - cpp_api.types([tmp_path / "gaze.hpp"])["GazeController"]
