"""Every language agrees on the rest of the corpus, and the means of measuring it still work."""

import pytest

from conformance_tests.compare import differences
from conformance_tests.corpus import SCRIPTS, busy, named, ranges, rigs
from conformance_tests.measures.faults import FAULTS
from conformance_tests.script import read_log
from conformance_tests.toolchains import Sources

PLAYED_ELSEWHERE = {*named.NAMES, *(f"rig {family}" for family in rigs.FAMILIES)}

# Haxe's own output, each emitter's, and the C++ that traps most and that optimises most. All twelve take too long.
WITNESSES = ["haxe-js", "python", "javascript", "csharp-mono", "cpp-clang-sanitized", "cpp-gcc-O3-native"]


@pytest.mark.parametrize("name", [name for name in SCRIPTS if name not in PLAYED_ELSEWHERE])
def test_a_script_of_the_corpus(targets, name):
    results = targets.play_each(dict.fromkeys(WITNESSES, SCRIPTS[name]()))
    assert differences(results) == [] and results["python"].log


def test_all_that_is_out_of_range_is_refused(targets):
    steps = ranges.outside()
    log = targets.runners["javascript"].play("".join(steps)).log
    assert len([line for line in log.splitlines() if line.startswith("refused")]) == len(steps) > 250


@pytest.mark.parametrize("theme", busy.THEMES)
def test_a_busy_scene_is_mostly_accepted(targets, theme):
    """A scene of refusals would agree everywhere, and prove nothing."""
    log = targets.runners["javascript"].play("".join(busy.halves(theme))).log
    assert len(read_log(log, "refused")) <= 0.25 * len(busy.scenario(theme).commands)


def test_each_patch_still_finds_its_place_in_the_generated_code():
    suffixes = (".cpp", ".hpp", ".cs", ".py", ".js")
    for language in ("cpp", "csharp", "python", "js"):
        paths = [path for path in getattr(Sources(), language).rglob("*") if path.suffix in suffixes]
        texts = [path.read_text("utf-8") for path in sorted(paths, key=lambda path: "upport" not in path.name)]
        for fault in (fault for fault in FAULTS if language in fault.patches):
            assert any(fault.patched(language, text) != text for text in texts), (fault.name, language)
