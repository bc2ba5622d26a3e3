"""Scripts with no server: timers, rules and their faults."""

import runpy
from pathlib import Path

import pytest

from mien import MienError

from .serving import cast

EXAMPLE = Path(__file__).parents[4] / "examples" / "remote" / "reception.py"


def texts(events, name):
    return [event.text for event in events if event.name == name]


def test_the_reception_example_plays_through_with_no_server(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["reception.py", "espeak:en-us"])
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    printed = [line.split(maxsplit=1)[1].strip() for line in capsys.readouterr().out.splitlines()]
    story = ["anna approach ben", "anna act.word lift.", "ben act.word Thank", "anna act.word Goodbye!"]
    assert [line for line in printed if line in story] == story
    assert printed.count("ben walk.arrival") == 3 and not any("error" in line for line in printed)


def test_timers_run_at_their_own_times_until_cancelled():
    scene, ran = cast(), []
    scene.after(0.33)(lambda: ran.append(("once", scene.time)))

    @scene.every(0.25)
    def tick():
        ran.append(("tick", scene.time))
        if scene.time >= 0.75:
            tick.cancel()

    def again():
        scene.after(0)(again)

    again()
    scene.advance(2)
    assert ran == [("tick", 0.25), ("once", 0.33), ("tick", 0.5), ("tick", 0.75)] and scene.time == 2


def test_a_rule_that_fails_is_reported_with_its_line_and_stops_no_other(tmp_path, caplog):
    script = tmp_path / "faulty.py"
    source = """def setup(scene):
    anna = scene["anna"]
    scene.on_word(anna, "ÉCOLE")(lambda event: 1 / 0)
    scene.on_word(None, "école")(lambda event: anna.do("walk.turn", angle=20))
    scene.on(None, "error")(lambda event: anna.do("gaze.lookat"))
    anna.do("act.say", text="Une école, oui.", seconds=0.6)
"""
    script.write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    scene = cast("anna")
    scene.load(script)
    events = scene.advance(2.5)
    assert texts(events, "error") == ["faulty.py: line 3: ZeroDivisionError: division by zero"]
    assert texts(events, "act.word") == ["Une", "école,", "oui."] and len(texts(events, "walk.arrival")) == 1
    assert len(caplog.messages) == 2 and 'line 5: unknown command "gaze.lookat"' in caplog.messages[1]


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("def setup(scene)\n", "bad.py: line 1: SyntaxError"),
        ("x = 1", "needs a function setup"),
        ("def setup(s):\n s.on(None, 'arival')", 'line 2: unknown event "arival"; did you mean "walk.arrival"'),
        ("def setup(s):\n s.on_arrival(None)(lambda: 0)", "line 2: <lambda> must take one argument"),
        ("def setup(s):\n s.on_arrival('anna')", "expected a character of this scene"),
        ("def setup(s):\n s.every(0)", "every: expected a number from 0.01"),
        ("def setup(s):\n s.add('a b')", "a character's name"),
    ],
)
def test_a_script_that_cannot_be_set_up_names_its_line(tmp_path, source, problem):
    (tmp_path / "bad.py").write_text(source)
    with pytest.raises(MienError, match=problem):
        cast().load(tmp_path / "bad.py")


def test_an_approach_is_noticed_once_until_the_visitor_has_left():
    scene, noticed = cast("anna"), []
    scene.on_approach(scene["anna"], "guest", 1.0)(lambda event: noticed.append(distance))
    for distance in (3.0, 0.99, 1.05, 0.9, 1.3, 0.8):
        scene["anna"].do("act.place", name="guest", point=(0, 1.7, distance))
        scene.advance(0.05)
    assert noticed == [0.99, 0.8]


def test_each_text_ends_once_whether_spoken_interrupted_or_failed():
    scene = cast("anna")
    anna = scene["anna"]
    numbers = [anna.say("One. Two."), anna.say("Three.")]
    events = scene.advance(0.2)
    assert anna.line.text == "One." and anna.line.audio.any()
    numbers += [anna.say("Hm.", "no-such:voice", interrupt=True), anna.say('Go <mark name="m"/>on.')]
    events += scene.advance(1.5)
    ends = [(event.value, event.text) for event in events if event.name == "say.end"]
    assert ends == list(zip(numbers, ["interrupted", "interrupted", "failed", ""], strict=True))
    assert texts(events, "act.word") == ["One.", "Go", "on."] and texts(events, "act.mark") == ["m"]
    assert "no-such" in texts(events, "say.failure")[0] and not anna.is_busy and anna.line is None


def test_word_events_name_the_words_of_queued_lines():
    scene = cast("anna")
    for word in ("Ma", "Pa"):
        scene["anna"].do("speech.queue", phones=[["a", 0, 0.249]])
        scene["anna"].do("act.perform", text=word, words=[[word, 0, 0.2]])
    assert texts(scene.advance(0.6), "act.word") == ["Ma", "Pa"]
