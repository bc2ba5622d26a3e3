"""Markup with a voice: `mien say`, scenarios and a character's `speak`."""

import json

import numpy as np
import pytest

import mien
from mien import say
from mien.cli import main

VOICE = "espeak:en-us"
NEWS = "The parcel reached the station yesterday. Nobody collected the heavy boxes!"


def spoken(text, **options):
    return [line.utterance for line in say.perform(text, voice=VOICE, **options).lines]


def poses(performance):
    return list(performance.scenario.poses(np.arange(0, performance.scenario.duration, 1 / 30)))


def reach(performance, measure):
    return np.ptp([measure(pose) for pose in poses(performance)])


def test_plain_text_is_acted_and_a_receptionist_only_speaks():
    lively, still = (say.perform(NEWS, voice=VOICE, profile=profile) for profile in (None, "receptionist"))
    for measure, least in (
        (lambda pose: pose.face["browInnerUp"], 0.15),
        (lambda pose: pose.bones["head"].rotation.x, 0.02),
        (lambda pose: pose.bones["leftHand"].position.y + pose.bones["rightHand"].position.y, 0.05),
    ):
        assert reach(lively, measure) > least and reach(still, measure) < least / 10
    assert reach(still, lambda pose: pose.face["jawOpen"]) > 0.2


def test_a_mark_in_a_later_sentence_fires_on_its_word_after_a_pause_and_a_change_of_rate():
    performance = say.perform(
        'One thing. <prosody rate="60%">Then</prosody> <break time="800ms"/> came <mark name="x"/>another.', voice=VOICE
    )
    at, line = performance.lines[1]
    (mark,) = [event for pose in poses(performance) for event in pose.events if event.name == "act.mark"]
    assert line.words[2].text == "another." and mark.time == pytest.approx(at + line.words[2].start, abs=1 / 60)
    assert line.words[1].start - line.words[0].end > 0.79
    usual = spoken("Then came another.")[0].words[0]
    assert line.words[0].end - line.words[0].start == pytest.approx((usual.end - usual.start) / 0.6, rel=0.15)


@pytest.mark.parametrize(
    "text",
    [
        "Wait - what? ... Fine.",
        "... Dr. Who paid $3.50, for the lot ...",
        "你好。今天天气很好。",
        "a < b & c",
        "Hi.\u200b Yo\xad.",
    ],
)
def test_captions_hold_every_written_word_in_order(text):
    lines = spoken(text)
    solid = "".join(filter(str.isprintable, "".join(word.text for line in lines for word in line.words)))
    assert solid.replace(" ", "") == "".join(filter(str.isprintable, text)).replace(" ", "")
    for line in lines:
        times = [time for word in line.spoken for time in word[1:]]
        assert times == sorted(times) and times[-1] <= line.sound_seconds + 0.01


def test_doubt_is_heard_and_left_out_of_the_captions():
    sure, unsure = (spoken(NEWS, commands=[{"do": "confidence.set", "level": level}]) for level in (1, 0))
    assert [line.text for line in unsure] == [line.text for line in sure]
    assert sum(len(line.spoken) for line in unsure) > sum(len(line.spoken) for line in sure)
    assert sum(line.sound_seconds for line in unsure) > 1.3 * sum(line.sound_seconds for line in sure)


def test_emotion_colours_the_voice():
    (plain,), (tired,), (angry,) = (
        spoken("Nobody came.", commands=[{"do": "emotion.feel", "name": name}] if name else [])
        for name in ("", "tired", "angry")
    )
    assert tired.sound_seconds > 1.05 * plain.sound_seconds > angry.sound_seconds
    assert tired.audio.std() < 0.95 * plain.audio.std() < angry.audio.std()


def test_it_waits_for_a_last_gesture_and_frames_it():
    plain, waving = (say.perform(text, voice=VOICE) for text in ("Bye.", 'Bye. <gesture name="wave"/>'))
    assert (plain.shot, waving.shot) == ("medium-close-up", "medium")
    heights = [max(pose.bones[hand].position.y for hand in ("leftHand", "rightHand")) for pose in poses(waving)]
    assert max(heights) > heights[0] + 0.3 and heights[-1] == pytest.approx(heights[0], abs=0.02)


def test_the_command_line_reads_a_lexicon_and_keeps_the_written_form(tmp_path):
    lexicon, out = tmp_path / "words.json", tmp_path / "line.utterance"
    lexicon.write_text(json.dumps({"version": 1, "contexts": {"": {"RAAF": "raff"}}}))
    assert main(["say", "The RAAF.", "--voice", VOICE, "--lexicon", str(lexicon), "-o", str(out)]) == 0
    baked = json.loads(out.read_text())
    assert [row[0] for row in baked["words"]] == ["The", "RAAF."] and baked["spoken"][1][0] == "raff."


def test_bad_markup_names_its_place_and_plain_speaks_it(tmp_path, capsys):
    arguments = ["say", "Hello\nthe <gestur/> end", "--voice", VOICE, "-o", str(tmp_path / "out.utterance")]
    assert main(arguments) == 2 and not list(tmp_path.iterdir())
    assert "line 2, column 5" in capsys.readouterr().err
    assert main([*arguments, "--plain"]) == 0
    assert "<gestur/>" in json.loads((tmp_path / "out.utterance").read_text())["text"]


def test_a_scenarios_voice_has_the_emotion_of_its_moment():
    line = {"do": "act.say", "text": "Nobody came.", "voice": VOICE}
    commands = [line, {"at": 2, "do": "emotion.feel", "name": "tired"}, {"at": 4, **line}]
    scenario = mien.Scenario({"duration": 7, "commands": commands})
    (_, first), (at, second) = scenario.lines
    assert at == 4 and second.sound_seconds > 1.05 * first.sound_seconds
    events = [event.name for pose in scenario.poses(range(8)) for event in pose.events]
    assert events.count("act.word") == 4


def test_a_scenarios_voice_has_the_lexicon_of_its_snapshot():
    anna = mien.Character()
    anna.act.pronounce("HQ", "headquarters")
    anna.skip_to(2)
    scene = {"version": 2, "duration": 2, "commands": [{"at": 2, "do": "act.say", "text": "HQ", "voice": VOICE}]}
    [(at, line)] = mien.Scenario({**scene, "snapshot": anna.snapshot()}).lines
    [(_, fresh)] = mien.Scenario(scene).lines
    assert at == 0 and line.phones == anna.speak("HQ", VOICE).phones != fresh.phones


def test_speak_starts_one_line_and_returns_its_sound():
    anna = mien.Character()
    line = anna.speak('First. Then <mark name="m"/>second.', VOICE)
    events = anna.advance_to(line.sound_seconds + 0.1).events
    assert [event.time for event in events if event.name == "act.mark"] == [
        pytest.approx(line.words[2].start, abs=0.02)
    ]
    with pytest.raises(mien.MienError, match="nothing to say"):
        anna.speak("...", VOICE)


def test_a_plain_text_past_markups_limit_of_words_is_still_spoken():
    assert next(mien.Character().voice("Go. " * 10_001, VOICE)).text == "Go."


def test_ssml_that_is_passed_over_is_named():
    with pytest.warns(mien.MienWarning, match="phoneme"):
        assert spoken('<speak>A <phoneme ph="x">pecan</phoneme>.</speak>')[0].text == "A pecan."
