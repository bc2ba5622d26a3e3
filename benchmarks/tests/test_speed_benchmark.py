import pytest

from benchmarks.speed import scenes
from benchmarks.speed.compiled import programs
from benchmarks.speed.table import Row


@pytest.mark.parametrize("build", [lambda: programs.cpp("-O0"), programs.mono], ids=["cpp", "csharp"])
def test_the_hand_written_controllers_give_the_cores_output_and_the_scenes_play(build):
    with programs.started(build()) as program:
        program.check("blink")
        program.check("gaze")
        for commands, with_avatar in ((scenes.face(), False), (scenes.body(), True)):
            assert program.figure("play", program.scene("scene", commands, with_avatar), 2, 20) > 0


def test_a_row_says_whether_its_target_is_met():
    verdicts = [str(Row("a", "b", "c", 1.2, target)).split("|")[-2].strip() for target in ("≥ 1", "≤ 1.1", "")]
    assert verdicts == ["yes", "no", ""]
