"""The core without its optional parts, against the whole."""

import json

import pytest

from conformance_tests.toolchains import Sources, run

SCENE = """
const begin = () => {
  const anna = new mien.Character(5), line = new mien.Utterance();
  ["m", "ɑ", "f", "u"].forEach((phone, i) => line.add(phone, 0.4 * i, 0.4 * i + 0.4));
  anna.speech.say(line); anna.face.express("happiness"); anna.walk.to([1, 0, 2]); anna.gaze.lookAt([1, 1, 1]);
  anna.advanceTo(1);
  return anna;
};
const after = (anna) => [1.3, 6].flatMap((time) => [...anna.advanceTo(time).face, ...anna.pose().world]);
const resumed = (text) => { const twin = new mien.Character(); twin.restore(text); return after(twin); };
const refusal = (act) => { try { act(); } catch (error) { return error.message; } };
"""


def in_node(folder, entry, expression, given=None):
    """Each runs in a process of its own, since a part once imported stays."""
    program = folder / f"{entry}.mjs"
    head = f'import * as mien from "{(Sources().js / f"{entry}.js").as_uri()}"; const given = {json.dumps(given)};'
    program.write_text(f"{head}{SCENE}console.log(JSON.stringify({expression}));", "utf-8")
    return json.loads(run(["node", program]))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    waving = "(() => { const anna = begin(); anna.gesture.wave(); return anna.snapshot(); })()"
    found = f"{{ poses: after(begin()), plain: begin().snapshot(), waving: {waving} }}"
    return in_node(tmp_path_factory.mktemp("whole"), "index", found)


def test_the_core_gives_the_wholes_bits_and_they_exchange_snapshots(tmp_path, whole):
    found = "[after(begin()), resumed(given), mien.SelfTest.passes(), begin().snapshot()]"
    own, continued, passes, snapshot = in_node(tmp_path, "core", found, whole["plain"])
    assert own == continued == in_node(tmp_path, "index", "resumed(given)", snapshot) == whole["poses"]
    assert passes and "gesture." not in snapshot


def test_each_way_to_an_absent_controller_names_the_import_and_changes_nothing(tmp_path, whole):
    ways = [
        "anna.gesture.wave()",
        "anna.behaviour.enabled = false",
        'anna.say("Hello")',
        """new mien.JsonCommand('{"do": "gesture.wave"}').run(anna)""",
        "anna.restore(given)",
    ]
    tried = ", ".join(f"refusal(() => {way})" for way in ways)
    found = f"(() => {{ const anna = begin(); return [[{tried}], after(anna)]; }})()"
    messages, poses = in_node(tmp_path, "core", found, whole["waving"])
    assert [message.partition("Add: ")[2] for message in messages] == ['import "mien-motion/acting";'] * len(ways)
    assert poses == whole["poses"]
