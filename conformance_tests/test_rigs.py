"""Every target binds an avatar alike, and carries a pose over to it with the same bits."""

import json

import pytest
from skeletons import FAMILIES, node_rows, skeleton

from conformance_tests.compare import differences
from conformance_tests.corpus.rigs import FACES, SCRIPTS, fitting, moving
from conformance_tests.script import read_log, step


def script(rows, shapes, rig_map=""):
    return fitting(rows, shapes, rig_map) + moving() + step("snapshot")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_of_rigs(targets, family):
    results = targets.play(SCRIPTS[f"rig {family}"]())
    assert differences(results) == []
    assert read_log(results["python"].log, "refused") == []
    assert len({line.numbers for line in read_log(results["python"].log, "retarget")}) >= 4
    assert read_log(results["python"].log, "clip")[0].texts[0].startswith("mien.clip 1")


@pytest.mark.parametrize(
    ("rig_map", "problem"),
    [
        (json.dumps({"face": {"jawOpen": "é😀"}, "approximated": {"mouthClose": {"é😀": -1.5e-05}}}), ""),
        ('{"face": {"jawOpn": "x"}}', "did you mean"),
        ('{"face": {"jawOpen": "\\u00', "not a JSON object"),
    ],
)
def test_a_rig_map(targets, rig_map, problem):
    results = targets.play(script([], ["é😀"], rig_map))
    assert differences(results) == []
    found = read_log(results["python"].log, "rig")[0].texts[0]
    assert problem in found and bool(found) == bool(problem)


def test_an_overlay_texts_and_the_self_test(targets):
    rows = node_rows(skeleton("mixamo")[0], 1, (-90, 0, 0), 100)
    placed = [300, 0, -200, 0.6, 0, 0, 0.8]
    animated = [0.5, 3, -90, 0, 0.28, 0, 0.96, 0, 3, -99, 0.6, 0, 0, 0.8]
    told = step("json", texts=['{"do": "walk.to", "point": [2.5, 0, 1e0]}']) + step("json", texts=['{"do": 1}'])
    told += step("line", texts=['{"phones": [["ɑ", 0, 2.300001]]}']) + step("line", texts=["#\n0.91000002 125 m"])
    laid = [step("frame", [2 + i / 4]) + step("overlay", placed + animated * (i % 2)) for i in range(4)]
    results = targets.play(script(rows, FACES[0]) + told + "".join(laid) + step("self_test"))
    assert differences(results) == []
    log = results["python"].log
    assert read_log(log, "refused") == [] and len({line.numbers for line in read_log(log, "overlay")}) == 4
    assert "self-test passed" in read_log(log, "self_test")[0].texts[0]
