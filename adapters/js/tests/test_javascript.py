import re
from pathlib import Path

import mien
from conformance_tests.toolchains import Sources, run


def test_argument_handling():
    assert re.search(r"pass 3\b", run(["node", "--test", Path(__file__).parent / "arguments.test.mjs"]))


def test_the_declarations_name_what_the_module_exports():
    script = f"import * as all from '{(Sources().js / 'index.js').as_uri()}'; console.log(Object.keys(all).join(' '))"
    declared = re.findall(
        r"export (?:abstract class|class|enum) (\w+)", (Sources().js / "index.d.ts").read_text("utf-8")
    )
    assert sorted(declared) == sorted(run(["node", "--input-type=module", "-e", script]).split())


def test_frames_write_all_that_changed_and_keep_nothing():
    # Code that is compiled or dropped on the way would count as heap, so all of it is compiled once, at first use.
    steady = ["--no-opt", "--always-sparkplug", "--no-flush-bytecode", "--no-lazy-feedback-allocation"]
    program = [Path(__file__).parent / "frames.test.mjs", Path(mien.__file__).parent / "data" / "mien.glb"]
    assert re.search(r"pass 3\b", run(["node", "--expose-gc", "--single-threaded", *steady, *program]))
