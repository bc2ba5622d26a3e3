"""A short seeded run of each fuzzer, which begins with all that has ever broken it."""

import re
from pathlib import Path

import pytest

from robustness.fuzz import core, python, readers
from robustness.fuzz.engine import FOUND, Effort

# The others play a character after each input, which takes a hundred times as long.
QUICK = {"json", "xml", "number", "lexicon", "utterance", "clip"}


@pytest.mark.parametrize("name", core.TARGETS)
def test_a_parser_of_the_core_survives_mutated_input(name, tmp_path):
    runs = 1000 if name in QUICK else 30
    result = core.fuzz(name, Effort(runs), tmp_path)
    assert not result.failure, result.failure
    assert result.runs >= runs and result.edges > 100


def test_the_python_readers_survive_mutated_input(tmp_path):
    results = python.fuzz(list(readers.TARGETS), Effort(150), tmp_path)
    assert not (failures := "\n".join(result.failure for result in results).strip()), failures
    assert all(result.runs >= 150 and result.edges > 10 for result in results)


def test_each_target_has_seeds_and_each_finding_a_target():
    compiled = re.findall(r'\{"(\w+)", \1\}', Path(core.__file__).with_suffix(".cpp").read_text("utf-8"))
    assert sorted(compiled) == sorted(core.TARGETS)
    assert {path.name for path in FOUND.glob("*")} <= {*core.TARGETS, *readers.TARGETS}
