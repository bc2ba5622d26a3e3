import numpy as np
import pytest
from measure import STILL, event_names, play, runs

import mien
from mien.generated.character import Character as Core
from mien.generated.pose.channel import Channel
from mien.generated.speech.utterance import Utterance

MOUTH = [i for i, name in enumerate(mien.CHANNELS) if name.startswith(("jaw", "mouth", "tongue", "viseme"))]
VISEMES = [name for name in mien.CHANNELS if name.startswith("viseme_")]


def timed(text, lengths=0.1, start=0.0):
    symbols = text.split()
    ends = start + np.cumsum(np.broadcast_to(lengths, len(symbols)))
    return [[symbol, a, b] for symbol, a, b in zip(symbols, [start, *ends.tolist()], ends.tolist(), strict=False)]


def say(phones, at=0.0, **more):
    return at, "speech.say", {"phones": phones, **more}


def speak(phones, *commands, at=0.0, fps=200, **more):
    return play(at + phones[-1][2] + 0.4, say(phones, at, **more), *commands, settings=STILL, fps=fps)


def during(recording, phone, at=0.0):
    return (recording.time >= at + phone[1]) & (recording.time <= at + phone[2])


def lip_gap(recording):
    parting = ["mouthFunnel", "mouthUpperUpLeft", "mouthLowerDownRight", "tongueOut"]
    return np.abs(recording["jawOpen"] - recording["mouthClose"]) + sum(recording[name] for name in parting)


def strongest(symbol, **more):
    recording = speak([[symbol, 0.2, 0.6]], fps=20, **more)
    weights = [recording[name][during(recording, ["", 0.25, 0.55])] for name in VISEMES]
    return " ".join(dict.fromkeys(VISEMES[i].removeprefix("viseme_") for i in np.argmax(weights, axis=0)))


@pytest.mark.parametrize("closure", "pbm")
@pytest.mark.parametrize("context", ["ɑ _ ɑ", "_ ɑ ɑ", "ɑ ɑ _", "u _ f", "f _ ʃ"])
def test_the_lips_meet_within_every_p_b_and_m_of_40_ms(closure, context):
    index = context.split().index("_")
    phones = timed(context.replace("_", closure), [0.04 if i == index else 0.12 for i in range(3)])
    for at in (0.1, 0.105, 0.111):
        recording = speak(phones, at=at, fps=60)
        sealed = (recording["viseme_PP"] >= 0.9) & (lip_gap(recording) < 0.01)
        assert sealed[during(recording, phones[index], at)].any()


@pytest.mark.parametrize("length", [0.0, 0.01, 0.04])
@pytest.mark.parametrize("text", ["ɑ p ɑ", "p ɑ ɑ"])
def test_a_seal_holds_42_ms_so_that_24_fps_cannot_miss_it(text, length):
    phones = timed(text, [length if symbol == "p" else 0.15 for symbol in text.split()])
    assert np.sum(speak(phones, fps=1000)["viseme_PP"] == 1) >= 42


def test_the_mouth_opens_between_quick_closures():
    recording = speak(timed("m ɑ m ɑ p ɑ p ɑ", 0.06))
    assert len(runs(recording["viseme_PP"] > 0.9)) == 4
    assert len(runs(recording["jawOpen"] - recording["mouthClose"] > 0.25)) == 4


def test_lips_seal_whatever_lies_beneath():
    beneath = [
        (0, "host.set_channel", {"channel": name, "value": 0.9}) for name in ("jawOpen", "mouthFunnel", "viseme_aa")
    ]
    recording = speak(timed("ɑ m ɑ"), *beneath)
    assert lip_gap(recording)[30] == 0 and recording["viseme_aa"][30] == 0


@pytest.mark.parametrize("text", ["ɑ f ɑ", "u v u", "m f ɔ"])
def test_f_and_v_bring_the_lower_lip_to_the_teeth(text):
    phones = timed(text, [0.12, 0.04, 0.12])
    recording = speak(phones)
    touching = (recording["viseme_FF"] >= 0.9) & (recording["mouthRollLower"] > 0.6) & (recording["jawOpen"] <= 0.1)
    assert touching[during(recording, phones[1])].any()


def test_sibilants_nearly_shut_the_jaw():
    jaw = speak(timed("ɑ s ɑ", [0.2, 0.06, 0.2]))["jawOpen"]
    assert jaw[46] <= 0.1 and jaw[20] > 0.5


def test_glue_rounds_during_the_g_and_glee_does_not():
    glue, glee = (speak(timed(f"ɡ l {vowel}", [0.08, 0.07, 0.25], start=0.2)) for vowel in ("uː", "iː"))
    middle_of_g = 48
    assert glue["mouthPucker"][middle_of_g] > 0.5 and glue["viseme_U"][middle_of_g] > 0.25
    assert glee["mouthPucker"].max() == 0 and glee["viseme_U"].max() == 0


@pytest.mark.parametrize(("vowel", "channel", "lead"), [("ɑ", "jawOpen", 0.12), ("u", "mouthPucker", 0.15)])
def test_a_shape_starts_120_ms_early_and_rounding_150(vowel, channel, lead):
    recording = speak([[vowel, 0.4, 0.7]], fps=500)
    ((start, _),) = runs(recording[channel] > 0)
    assert 0.4 - recording.time[start] == pytest.approx(lead, abs=0.005)


def test_visemes_never_add_up_past_one():
    recording = speak(timed("h ə l oʊ m aɪ f ɹ ɛ n d z t uː", 0.06))
    assert sum(recording[name] for name in VISEMES).max() <= 1 + 1e-9


@pytest.mark.parametrize("stop", [0.13, 0.25, 0.35, 0.5])
def test_stop_reaches_rest_in_200_ms_with_no_jump(stop):
    recording = speak(timed("ɑ ɑ m u u ɑ ɑ ɑ ɑ"), (stop, "speech.stop", {}), fps=1000)
    mouth = recording.face[round(stop * 1000) - 1 :, MOUTH]
    assert mouth[0].max() > 0.5 and mouth[201:].max() == 0
    assert np.abs(np.diff(mouth[1:], axis=0)).max() < 0.01 and np.abs(mouth[1] - mouth[0]).max() < 0.03


def test_a_new_line_takes_over_with_no_jump():
    recording = speak(timed("ɑ ɑ ɑ ɑ"), say(timed("u u"), 0.2), fps=1000)
    assert np.abs(np.diff(recording.face[:, MOUTH], axis=0)).max() < 0.03


def test_every_line_has_one_start_and_one_end():
    lines = [say(timed("ɑ m"), 0.1), say(timed("ɑ m ɑ ɑ"), 0.5), say(timed("u u u"), 0.6), say([], 1.2)]
    recording = play(2, *lines, (0.7, "speech.stop", {}), (0.9, "speech.stop", {}))
    assert event_names(recording) == ["speech.start", "speech.end"] * 4
    assert [event.value for event in recording.events] == [1, 1, 2, 2, 3, 3, 4, 4]
    assert [event.time for event in recording.events] == pytest.approx([0.1, 0.3, 0.5, 0.6, 0.6, 0.7, 1.2, 1.2])


def test_is_speaking_lasts_from_say_until_the_end_event():
    anna = mien.Character()
    assert not anna.speech.is_speaking
    anna.speech.say(mien.Utterance(timed("m ɑ m ɑ")))
    while anna.speech.is_speaking:
        pose = anna.advance(1 / 60)
    assert pose.events[-1].name == "speech.end" and 0.4 <= anna.time < 0.44


@pytest.mark.parametrize(
    ("looks", "ipa", "arpabet", "sampa"),
    [
        ("PP", "pʰ", "P", "p_h"),
        ("PP", "mː", "em", "m="),
        ("FF", "v", "V", "v"),
        ("TH", "ð", "dh", "D"),
        ("DD", "tʲ", "T", "t"),
        ("kk", "ŋ", "NG", "N"),
        ("CH", "t͡ʃ", "CH", "tS"),
        ("CH", "dʒ", "jh", "dZ"),
        ("SS", "z", "Z", "z"),
        ("nn", "ɫ", "L", "5"),
        ("RR", "ɝ", "ER1", "r="),
        ("aa", "ˈɑː", "AA1", '"A:'),
        ("aa", "æ", "ae", "{"),
        ("E", "ɛ", "EH2", "E"),
        ("I", "iː", "IY0", "i:"),
        ("O", "ɔ", "AO", "O"),
        ("U", "u", "UW1", "u"),
        ("aa I", "aɪ", "AY1", "AI"),
        ("O U", "oʊ", "ow", "oU"),
        ("sil", "", "sil", "_"),
    ],
)
def test_each_alphabet_gives_the_same_look(looks, ipa, arpabet, sampa):
    for alphabet, symbol in (("ipa", ipa), ("arpabet", arpabet), ("sampa", sampa)):
        assert strongest(symbol, alphabet=alphabet) == looks, alphabet


@pytest.mark.parametrize(
    ("text", "alphabet"),
    [
        ("HH AH0 L OW1", "ARPABET"),
        ("dh ax", "ARPABET"),
        ("h ə l oʊ", "IPA"),
        ("h @ l @U", "SAMPA"),
        ("D E r", "SAMPA"),
        ("sh i cl t a", "ROMAJI"),
        ("zh ong1 w en2", "PINYIN"),
    ],
)
def test_the_alphabet_is_detected(text, alphabet):
    anna = mien.Character()
    anna.speech.say(mien.Utterance(timed(text)))
    assert anna.speech.alphabet.name == alphabet and anna.speech.unknown_phones == []


@pytest.mark.parametrize("alphabet", ["ipa", "arpabet", "sampa"])
@pytest.mark.parametrize("symbol", ["☃", "QQ", "zzz", "hello", "XYZ"])
def test_an_unknown_phone_is_reported_once_and_the_rest_is_spoken(alphabet, symbol):
    with pytest.warns(mien.MienWarning, match=f'unknown {alphabet} phones .*: "{symbol}"\\. '):
        recording = speak(timed(f"{symbol} m {symbol}"), alphabet=alphabet)
    assert event_names(recording) == ["speech.start", "speech.unknown_phone", "speech.end"]
    assert recording["viseme_PP"].max() == 1


def test_the_map_can_be_replaced_for_one_language():
    def looks(language):
        anna = mien.Character()
        anna.speech.map_phone("v", "PP", language="es")
        anna.speech.map_phone("v", "U", language="es-AR")
        anna.speech.say(mien.Utterance([("v", 0, 0.3)], "ipa", language))
        face = anna.advance(0.15).face
        return max(VISEMES, key=face.get)

    assert [looks(code) for code in ("es", "ES_mx", "es-AR", "est", "")] == [
        f"viseme_{name}" for name in ("PP", "PP", "U", "FF", "FF")
    ]


def follow(clock, seconds=3, rate=60):
    """The playhead at each frame, given an audio clock as a function of time."""
    anna = mien.Character()
    anna.speech.say(mien.Utterance(timed("m ɑ " * 20)))
    times, playhead, mouths = np.arange(seconds * rate) / rate, [], []
    for time in times:
        anna.skip_to(time)
        anna.speech.sync(clock(time))
        playhead.append(anna.speech.position)
        mouths.append(anna.pose().face["jawOpen"])
    return times, np.array(playhead), np.array(mouths)


@pytest.mark.parametrize("rate", [24, 60, 144])
def test_the_mouth_waits_for_a_stalled_clock_and_then_keeps_within_20_ms(rate):
    def clock(time):
        return min(time, 0.95) + max(0, time - 1.7)

    times, playhead, jaw = follow(clock, rate=rate)
    error = np.abs(playhead - [clock(time) for time in times])
    stalled = (times > 1.2) & (times < 1.7)
    assert np.ptp(jaw[stalled]) == 0 and jaw[stalled][0] > 0.3
    assert error[stalled | (times >= 1.7)].max() < 0.02 and error.max() < 0.05


@pytest.mark.parametrize("block", [512 / 48000, 1024 / 44100, 4096 / 48000])
def test_a_clock_that_moves_in_blocks_is_smoothed(block):
    times, playhead, _ = follow(lambda time: time // block * block)
    speeds = np.diff(playhead)[30:] * 60
    assert 0.8 < speeds.min() and speeds.max() < 1.2
    assert np.abs(playhead - times)[30:].max() < 0.02


def test_the_playhead_can_move_back():
    _, playhead, jaw = follow(lambda time: time if time < 1 else time - 0.8)
    assert playhead[60] == pytest.approx(0.2)
    assert jaw[70:110] == pytest.approx(jaw[22:62], abs=1e-6)


def test_a_stalled_line_does_not_end():
    syncs = [(k / 60, "speech.sync", {"seconds": min(k / 60, 0.1)}) for k in range(61)]
    recording = play(2, say(timed("ɑ m ɑ")), *syncs)
    assert recording.events[-1].name == "speech.end" and recording.events[-1].time > 1.2


def test_speech_drives_just_the_channels_that_it_can_move():
    core = Core(1)
    core.blink.enabled = core.idle.enabled = False
    core.speech.say_text("A thin sheep met Vera, who chose four dark red gulls.")
    moved = set()
    for frame in range(1, 200):
        pose = core.advance_to(frame / 60)
        moved |= {channel for channel in Channel if pose.weight(channel) > 0}
        if frame == 30:
            driven = {channel for channel in Channel if pose.drives_channel(channel)}
    assert driven == moved | {Channel.VISEME_SIL}


def test_a_vowel_takes_in_any_number_of_breaths():
    line = Utterance()
    for phone in timed("h " * 3000 + "ɑ", 0.01):
        line.add(*phone)
    core = Core(1)
    core.speech.say(line)
    assert core.advance_to(0.5).weight(Channel.VISEME_AA) > 0.5
