"""Each stated limit is kept, quickly and in little memory."""

import json
import os
import re
import subprocess
import sys

from codegen.generate import ROOT
from robustness.limits import CASES


def test_input_past_each_limit_is_refused_under_a_cap_on_memory(tmp_path):
    found = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    done = subprocess.run(
        [sys.executable, "-m", "robustness.limits"], cwd=tmp_path, env=found, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    messages = [json.loads(line)[1] for line in done.stdout.splitlines()]
    assert [(case.row, why) for case, why in zip(CASES, messages, strict=True) if case.said not in why] == []


def test_the_table_of_limits_and_the_cases_agree():
    table = (ROOT / "docs" / "files.md").read_text("utf-8").split("## Limits")[1]
    rows = re.findall(r"^\| \[?(.+) \| (.+) \|$", table, re.MULTILINE)[1:]
    tried = {
        case: [what for what, limit in rows if what.startswith(case.row) and case.figure in limit] for case in CASES
    }
    assert [case.row for case, found in tried.items() if len(found) != 1] == []
    assert {what for what, _ in rows} == {found[0] for found in tried.values()}
