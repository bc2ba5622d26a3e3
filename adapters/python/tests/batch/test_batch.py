import csv
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import mien
from mien.batch import bake
from mien.batch.executors import LocalProcesses
from mien.batch.job import Job, run
from mien.batch.ledger import NAME, open_ledger
from mien.batch.recipe import key_of
from mien.batch.sheet import read_sheet
from mien.files import DEFAULT_AVATAR
from mien.timings.drawings import Drawings

VOICE = "espeak:en-us"
PHONES = "0.0 0.2 m\n0.2 0.5 a\n0.5 0.6 p\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MIEN_CACHE", str(tmp_path / ".cache"))
    Path("map.lab").write_text(PHONES)


def baked(sheet, *formats, source="lines.csv", folder="out", **options):
    if sheet:
        Path(source).write_text(sheet, encoding="utf-8")
    with ThreadPoolExecutor(2) as threads:
        return bake(source, folder, formats or ".utterance", executor=threads, **{"voice": VOICE, **options})


def statuses(*arguments, **options):
    return " ".join(result.status for result in baked(*arguments, **options))


def outputs(folder="out"):
    files = (path for path in Path(folder).rglob("*") if path.is_file() and not path.name.startswith(NAME))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def timed(count):
    return "id,timings\n" + "".join(f"line{index},map.lab\n" for index in range(count))


@pytest.mark.parametrize(
    ("text", "encoding", "rows"),
    [
        ('id,text\na,"Oui, café"\nb,"Two\nlines ""here"""', "utf-8", [2, 3]),
        ('sep=;\r\nID;Text\r\na;Oui, café\r\n;\r\nb;"Two\r\nlines ""here"""\r\n', "cp1252", [3, 5]),
        ('Act 1\t\n\nLine ID\tNotes\tDialogue\na\tsad\tOui, café\nb\t\t"Two\nlines ""here"""\n', "utf-16", [4, 5]),
        (' Key , Line,,\r a , "Oui, café",,\rKey,Line,,\rb,"Two\rlines ""here""",,\r', "utf-8-sig", [2, 4]),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text, encoding, rows):
    Path("s.csv").write_bytes(text.encode(encoding))
    entries = read_sheet(Path("s.csv"), {})
    assert [(e.id, e.text, e.problem) for e in entries] == [("a", "Oui, café", ""), ("b", 'Two\nlines "here"', "")]
    assert [entry.place for entry in entries] == [f"s.csv: row {row}" for row in rows]


def test_a_batch_gives_what_say_and_lipsync_give(cli):
    Path("lines.csv").write_text("Name,English,timings,seed\nnpc\\hi,Hello.,,3\nmap,,map.lab,\n")
    options = ("--voice", VOICE, "--column", "id=name", "--column", "text=English", "-f", "csv", "-f", ".WAV")
    status, errors = cli("batch", "lines.csv", "-o", "out", "-j", 1, *options)
    assert (status, errors.count("\n")) == (0, 1)
    assert 'warning: lines.csv: row 3 ("map"): map.lab: it has no sound' in errors
    Path("one/npc").mkdir(parents=True)
    cli("say", "Hello.", "--voice", VOICE, "--seed", 3, "-o", "one/npc/hi.csv", "-o", "one/npc/hi.wav")
    cli("lipsync", "map.lab", "-o", "one/map.csv", "-o", "one/map.wav")
    assert len(outputs()) == 4 and outputs() == outputs("one")


def test_a_line_is_baked_again_only_when_something_of_it_changed():
    sheet = "id,text,timings\nsaid,Hi.,\ntimed,,map.lab\n"
    assert statuses(sheet) == "baked baked"
    assert statuses(f"Title\n{sheet}") == "skipped skipped"
    assert statuses(sheet.replace("Hi", "Bye")) == "baked skipped"
    assert mien.read_timings("out/said.utterance").text == "Bye."
    Path("map.lab").write_text(PHONES.replace("m", "f"))
    assert statuses("") == "skipped baked"
    assert statuses("", voice="espeak:en-gb") == "baked skipped"
    assert statuses("", seed=1) == "baked baked"
    Path("out/said.utterance").unlink()
    assert statuses("", seed=1) == "baked skipped"
    Path("out/timed.utterance").write_text("{")
    assert statuses("", seed=1) == "skipped baked"
    assert statuses("", seed=1, force=True) == "baked baked"


def test_a_batch_takes_a_profile_and_a_lexicon_as_say_does_and_notices_their_changes(cli):
    Path("parent.json").write_text('{"settings": {"speech.articulation": 0.5}}')
    Path("me.json").write_text('{"extends": ["grumpy", "./parent.json"]}')
    Path("words.json").write_text('{"contexts": {"": {"HQ": "headquarters"}}}')
    sheet, given = "id,text,timings\nsaid,HQ,\ntimed,,map.lab\n", {"profile": "me.json", "lexicon": "words.json"}
    baked(sheet, "csv")
    plain, options = outputs(), ("--voice", VOICE, "--profile", "me.json", "--lexicon", "words.json")
    assert cli("batch", "lines.csv", "-o", "out", "-j", 1, "-f", "csv", *options)[0] == 0
    cli("say", "HQ", *options, "-o", "said.csv")
    assert outputs()["said.csv"] == Path("said.csv").read_bytes() and outputs()["timed.csv"] != plain["timed.csv"]
    assert statuses("", "csv", **given) == "skipped skipped"
    Path("words.json").write_text('{"contexts": {"": {"HQ": "head office"}}}')
    assert statuses("", "csv", **given) == "baked skipped"
    Path("parent.json").write_text("{}")
    assert statuses("", "csv", **given) == "baked baked"
    clashes = baked("id,text\nparent,Hi\nwords,Hi", "json", folder=".", **given)
    assert ["uses that file" in result.messages[0] for result in clashes] == [True, True]
    Path("words.json").write_text("{")
    with pytest.raises(mien.MienError, match=r"words\.json: line 1"):
        baked("", **given)


def test_a_line_with_no_profile_or_lexicon_has_the_key_that_ledgers_hold():
    job = Job((), "Hi", None, None, "", "", 0, None, "medium", Drawings(), None, "0.1.0")
    assert key_of(job) == "5c1d1779885c5b2ab12cdc839ede38917da057dc034ab0f72883208d7b2c1e3b"


def test_bad_lines_are_reported_with_row_and_cause_and_the_rest_are_baked(cli):
    Path("bad.lab").write_text("0.5 0.2 m\n")
    rows = [
        ("a,,gone.lab,", "there is no file gone.lab"),
        ("b,,bad.lab,", "bad.lab: line 1"),
        ("c,,,", "no text, audio or timings"),
        (",Hello,,", "no id"),
        ("d,,map.lab,1.5", "whole number"),
        ("e,Well, well,,,x", "more cells than the header"),
        ('f,"Open,,', "do not pair up"),
        ("=1+2,,gone.lab,", "no file"),
        ("007,,gone.lab,", "no file"),
    ]
    Path("lines.csv").write_text("\n".join(["id,text,timings,seed", *(row for row, _ in rows), "good,,map.lab,2.0"]))
    status, errors = cli("batch", "lines.csv", "-o", "out", "-j", 1, "--report", "report.csv")
    assert status == 1 and list(outputs()) == ["good.utterance"]
    with open("report.csv", encoding="utf-8-sig", newline="") as file:
        report = list(csv.DictReader(file))
    for number, ((_, cause), line) in enumerate(zip(rows, report[:-1], strict=True), 2):
        assert (line["place"], line["status"]) == (f"lines.csv: row {number}", "failed") and cause in line["message"]
        assert any(said.startswith(f"mien: {line['place']}") and cause in said for said in errors.splitlines())
    assert [line["id"] for line in report[-3:]] == ["'=1+2", "'007", "good"]


def test_ids_stay_in_the_folder_and_apart(tmp_path):
    Path("out").mkdir()
    Path("elsewhere").mkdir()
    Path("out/link").symlink_to(tmp_path / "elsewhere")
    bad = ["../up", "a/../../up", "..\\up", f"{tmp_path}/up", "C:up", "link/up", "NUL", "a.", "x" * 300, NAME]
    ids = ["Café", "café", "Cafe\u0301", "Café", *bad]
    results = baked("id,timings\n" + "".join(f"{name},map.lab\n" for name in ids))
    assert [result.status for result in results] == ["baked"] + ["failed"] * (len(ids) - 1)
    assert all("lines.csv: row 2" in result.messages[0] for result in results[1:4])
    assert list(tmp_path.rglob("*.utterance")) == [tmp_path / "out/Café.utterance"]


def test_no_output_replaces_an_input():
    sheet = "id,timings\nlines,map.lab\nreport,map.lab\n"
    assert statuses(sheet, "csv", folder=".", report="report.csv") == "failed failed"
    with pytest.raises(mien.MienError, match="uses that file"):
        baked("", report="lines.csv")
    assert Path("lines.csv").read_text() == sheet


def test_a_folder_pairs_files_by_name(cli):
    Path("in/npc").mkdir(parents=True)
    cli("say", "Map.", "--voice", VOICE, "-o", "in/npc/map.WAV")
    files = {"npc/map.lab": PHONES, "npc/map.txt": "Map!", "hi.txt": "Hi.", "hi.meta": "", "two.lab": "", "two.srt": ""}
    for name, text in files.items():
        Path("in", name).write_text(text)
    assert statuses("", "utterance", "wav", source="in", folder="in/out") == "baked baked failed"
    assert statuses("", "utterance", "wav", source="in", folder="in/out") == "skipped skipped failed"
    line = mien.read_timings("in/out/npc/map.utterance")
    assert (line.text, [phone.symbol for phone in line.phones]) == ("Map!", ["m", "a", "p"])
    assert Path("in/out/npc/map.wav").read_bytes() == Path("in/npc/map.WAV").read_bytes()


@pytest.mark.parametrize(
    ("sheet", "options", "cause"),
    [
        ("name,words\na,b", [], "--column text=English"),
        ("id,text,Text\na,b,c", [], 'two columns are headed "text"'),
        ("id,text\n", [], "it has no lines"),
        ("id,text\na,b", ["--column", "voice=Actor"], 'unknown heading "Actor"'),
        ("id,text\na,b", ["--column", "txt=b"], 'did you mean "text"'),
        ("id,text\na,b", ["-f", "wave"], 'did you mean ".wav"'),
        ("id,text\na,b", ["-j", "0"], "jobs: expected a whole number"),
    ],
)
def test_a_fault_of_the_whole_batch_is_one_message(cli, sheet, options, cause):
    Path("lines.csv").write_text(sheet)
    status, errors = cli("batch", "lines.csv", "-o", "out", *options)
    assert (status, errors.count("\n")) == (2, 1) and cause in errors
    assert not Path("out").exists()


def test_a_folder_takes_one_batch_at_a_time_and_a_damaged_ledger_is_named():
    with open_ledger(Path("out")), pytest.raises(mien.MienError, match="another batch"):
        baked(timed(1))
    Path("out", NAME).write_text("not a database" * 99)
    with pytest.raises(mien.MienError, match="damaged; delete it"):
        baked("")


def test_a_killed_batch_leaves_whole_files_and_no_workers_and_goes_on():
    Path("lines.csv").write_text(timed(30))
    command = [sys.executable, "-m", "mien", "batch", "lines.csv", "-o", "out", "-f", "json", "-j", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        while len(list(Path("out").glob("*.json"))) < 3:
            assert child.poll() is None
            time.sleep(0.002)
        child.send_signal(signal.SIGKILL)
        child.communicate(timeout=60)  # Its workers share the pipe, which ends only when they do.
    assert child.returncode == -signal.SIGKILL
    left = {path.name: json.loads(path.read_bytes()) for path in Path("out").glob("*.json")}
    Path("out/.mien-0123456789ab.part").write_text("{")

    skipped = statuses("", "json").count("skipped")
    assert len(left) - 1 <= skipped <= len(left) < 30
    assert len(outputs()) == 30 and len(set(outputs().values())) == 1
    assert all(json.loads(outputs()[name]) == frames for name, frames in left.items())


class Fatal:
    """Ends the worker that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_line_that_kills_its_worker_fails_alone():
    class Unlucky(LocalProcesses):
        def submit(self, work, job):
            return super().submit(work, Fatal() if job.seed == 13 else job)

    Path("lines.csv").write_text("id,timings,seed\na,map.lab,13\nb,map.lab,\nc,map.lab,\n")
    with Unlucky(1) as workers:
        results = bake("lines.csv", "out", executor=workers, jobs=1)
    assert [result.status for result in results] == ["failed", "baked", "baked"]
    assert "its worker died" in str(results[0])


def test_a_worker_needs_none_of_the_clients_files():
    class Elsewhere(ThreadPoolExecutor):
        def submit(self, _, job):
            for name in "map.lab", "own.glb":
                Path(name).unlink()
            return super().submit(run, job)

    Path("own.glb").write_bytes(DEFAULT_AVATAR.read_bytes())
    baked(timed(1), "json", folder="local", avatar="own.glb", fps=10)
    with Elsewhere() as workers:
        bake("lines.csv", "out", "json", executor=workers, avatar="own.glb", fps=10)
    assert len(outputs()) == 1 and outputs() == outputs("local")


def test_a_dask_cluster_gives_the_same_files(cli, monkeypatch):
    from distributed import LocalCluster

    Path("lines.csv").write_text("id,text,timings\nsaid,Hi.,\ntimed,,map.lab\nbad,,lines.csv\n")
    assert statuses("", folder="local") == "baked baked failed"
    Path("far").mkdir()
    monkeypatch.chdir("far")  # Where the worker starts, the sheet's paths lead nowhere.
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster:
        monkeypatch.chdir("..")
        status, errors = cli(
            "batch", "lines.csv", "-o", "out", "--voice", VOICE, "--cluster", cluster.scheduler_address
        )
    assert status == 1 and 'row 4 ("bad"): lines.csv: ' in errors
    assert len(outputs()) == 2 and outputs() == outputs("local")
