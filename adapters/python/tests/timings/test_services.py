"""Replies of voice services and recognisers, as apps save them. All are made up, except where a test says "real"."""

import json

import numpy as np
import pytest

import mien
from adapters.python.tests.timings.writers import lines, written

VISEMES = [("0", 0.05, 0.1), ("21", 0.1, 0.2), ("2", 0.2, 0.4)]
EVENTS = [(0.05, 0), (0.1, 21), (0.2, 2), (0.4, 0)]


def events(time_key, id_key, scale):
    return [{time_key: round(time * scale, 6), id_key: viseme} for time, viseme in EVENTS]


def words_of(reply, **options):
    return [(text, round(start, 2), round(end, 2)) for text, start, end in mien.parse_timings(reply, **options).words]


FRAMES = {"privAudioOffset": 0, "privVisemeId": 0, "privAnimation": json.dumps({"BlendShapes": [[0] * 55]})}


@pytest.mark.parametrize(
    "reply",
    [
        events("audioOffset", "visemeId", 1e7),
        events("audio_offset", "viseme_id", 1e3),
        lines(events("AudioOffset", "VisemeId", 1)),
        [*events("privAudioOffset", "privVisemeId", 1e7), FRAMES],
        {"audio": "AA==", "data": {"words": [], "visemes": events("offset", "id", 1e3)}},
        lines(f"{time},{viseme:.1f}" for time, viseme in EVENTS),
        events("offset_ms", "viseme", 1e3),
        np.array([[1000 * time, viseme] for time, viseme in EVENTS]),
        lines(f"{time}\t{viseme}" for time, viseme in EVENTS),
        lines(["id;offset", *(f"{viseme};{time}".replace(".", ",") for time, viseme in EVENTS)]),
        lines(f"Args(audio_offset={round(time * 1e7)}, viseme_id={viseme})" for time, viseme in [*EVENTS, (0, 0)]),
        lines(f"(Viseme), Viseme ID: {viseme}, Audio offset: {time * 1000:g}ms." for time, viseme in EVENTS),
    ],
    ids=lambda reply: str(reply)[:30],
)
def test_azure_events_under_any_spelling_and_unit(reply):
    line = mien.parse_timings(reply)
    assert (line.phones, line.alphabet, line.source) == (VISEMES, mien.Alphabet.AZURE, "azure")


def test_sapi_events_from_dotnet_and_from_com():
    dotnet = [{"Viseme": viseme, "AudioPosition": f"00:00:{time:010.7f}", "NextViseme": 1} for time, viseme in EVENTS]
    com = [{"CurrentVisemeId": viseme, "Duration": ms} for viseme, ms in [(0, 100), (21, 100), (2, 200)]]
    for line in map(mien.parse_timings, (dotnet, com)):
        assert (line.phones[1:], line.alphabet, line.source) == (VISEMES[1:], mien.Alphabet.SAPI, "sapi")
    assert mien.parse_timings(events("offset", "id", 1), alphabet="sapi").alphabet == mien.Alphabet.SAPI


def test_real_blend_shapes_keep_their_seals_and_their_opening(samples, play):
    path = samples / "speech" / "azure" / "blendData.json"
    gap = np.array([f["blendshapes"]["jawOpen"] - f["blendshapes"]["mouthClose"] for f in json.loads(path.read_text())])
    frames = play(mien.read_timings(path), (len(gap) - 1) / 60, 60)
    edges = np.flatnonzero(np.diff(np.r_[0, gap <= 0, 0])).reshape(-1, 2)
    assert len(edges) == 10 and all(frames["viseme_PP"][start:end].max() > 0.99 for start, end in edges)
    assert frames["viseme_PP"][gap > 0.15].max() < 0.5 and frames["jawOpen"][-1] == 0
    assert np.corrcoef(gap, frames["jawOpen"] - frames["mouthClose"])[0, 1] > 0.85


def test_a_lost_batch_of_frames_and_a_reply_of_only_silence_warn():
    batches = json.loads(written("blend_shapes.json"))
    with pytest.warns(mien.MienWarning, match="frames are missing"):
        mien.parse_timings(batches[::2])
    with pytest.warns(mien.MienWarning, match="only silence"):
        assert not mien.parse_timings([{"offset": 0, "id": 0}]).phones


def test_real_polly_marks_give_visemes_and_captions(samples):
    line = mien.read_timings(samples / "speech" / "polly" / "mary_lamb.marks")
    assert (line.phones[0], line.phones[-1]) == (("p", 0.006, 0.073), ("p", 1.082, 1.182))
    assert line.text == "Mary had a little lamb." and line.words[1] == ("had", 0.373, 0.604)


def test_a_polly_word_before_a_pause_is_not_drawn_out():
    marks = [
        {"time": time, "type": "word", "value": word} for time, word in [(0, "Hi"), (300, "<break/>"), (3000, "Bob")]
    ]
    assert words_of(marks) == [("Hi", 0, 0.3), ("Bob", 3, 3.36)]
    assert words_of(marks[::2]) == [("Hi", 0, 0.29), ("Bob", 3, 3.36)]


def characters(text, first=0):
    starts = [first + 100 * k for k in range(len(text))]
    return {"chars": list(text), "char_start_times_ms": starts, "charsDurationsMs": [100] * len(text)}


@pytest.mark.parametrize("second", [0, 400], ids=["from each chunk", "from the start"])
def test_elevenlabs_chunks_follow_each_other(second):
    reply = [{"alignment": characters("Hi B")}, {"audio": "AA=="}, {"alignment": characters("ob", second)}]
    assert words_of(reply) == [("Hi", 0, 0.2), ("Bob", 0.3, 0.6)]


def test_elevenlabs_speaks_the_normalised_text_and_leaves_out_directions():
    line = mien.parse_timings({"alignment": characters("[hums] 5"), "normalizedAlignment": characters("[hums] five")})
    assert ("".join(phone.symbol for phone in line.phones), line.text) == (" five", "5")


def test_elevenlabs_characters_in_another_script_become_phones():
    line = mien.parse_timings(characters("мама папа"), language="ru")
    assert [phone.symbol for phone in line.phones if phone.symbol in ("m", "p")] == ["m", "m", "p", "p"]


TIMED = [("Hi", 0.1, 0.4), ("Bob.", 0.5, 0.9)]


def rows(key="word", lead=""):
    return [{key: lead + word, "start": start, "end": end} for word, start, end in TIMED]


@pytest.mark.parametrize(
    "reply",
    [
        {"text": "Hi Bob.", "segments": [{"id": 0, "start": 0, "end": 1, "text": "Hi Bob.", "words": rows(lead=" ")}]},
        {"language": "english", "words": rows(), "segments": [{"start": 0, "end": 1, "text": "Hi Bob."}]},
        {"segments": rows("text")},
        [{"start": 0, "end": 1, "text": "Hi Bob.", "words": rows("text")}],
        rows(),
        {"text": "", "chunks": [{"text": word, "timestamp": (start, end)} for word, start, end in TIMED]},
        {
            "result": {"language": "en"},
            "transcription": [
                {"offsets": {"from": start, "to": end}, "text": text}
                for text, start, end in [("", 0, 100), (" Hi", 100, 400), (" Bo", 500, 700), ("b.", 700, 900)]
            ],
        },
        "start\tend\ttext\n100\t400\tHi\n500\t900\tBob.\n1000\t1200\t[Music]\n",
        "[00:00.100 --> 00:00.400]  Hi\n[00:00.500 --> 00:00.900]  Bob.\n",
    ],
    ids=lambda reply: str(reply)[:30],
)
def test_whispers_variants_give_the_same_words(reply):
    assert words_of(reply) == TIMED


def test_a_figure_that_whisperx_could_not_time_fills_its_gap():
    words = [{"word": "Pay", "start": 0, "end": 0.3}, {"word": "5"}, {"word": "now", "start": 0.7, "end": 1}]
    assert words_of({"segments": [{"words": words}]}) == [("Pay", 0, 0.3), ("5", 0.3, 0.7), ("now", 0.7, 1)]


def test_whispers_language_is_used_unless_one_is_given():
    reply = {"language": "German", "words": rows()}
    assert [mien.parse_timings(reply, language=given).language for given in ("", "fr")] == ["de", "fr"]


def test_real_whisper_files_agree(samples):
    def line(ending):
        return mien.read_timings(samples / "speech" / "whisper" / f"punctuations.mp3.{ending}")

    assert line("words.json").phones == line("words.srt").phones == line("words.vtt").phones
    assert line("srt").phones == line("vtt").phones and line("vtt").text == "Dis-moi, est-ce que l'avion vole ?"
    assert line("words.json").language == "fr"


def test_gentle_spells_out_unknown_words_and_names_those_it_missed():
    def word(text, start, *phones):
        timed = [{"phone": phone, "duration": 0.2} for phone in phones]
        return {"case": "success", "word": text, "start": start, "end": start + 0.2 * len(phones), "phones": timed}

    words = [word("a", 0, "ah0_S"), {"case": "not-found-in-audio", "word": "big"}, word("Zumba", 0.4, "oov_S")]
    with pytest.warns(mien.MienWarning, match=r'did not find these words.*\["big"\]'):
        line = mien.parse_timings({"words": words})
    assert line.phones[0] == ("ah0", 0, 0.2) and line.duration == pytest.approx(0.6)
    assert [phone.symbol for phone in line.phones[1:] if phone.symbol in "sp"] == ["s", "p", "p"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"error": "quota"}, 'no format of timings that Mien knows has the keys ["error"]'),
        ({"text": "Hi"}, 'has the keys ["text"]'),
        ([], "it holds no phones"),
        ({"words": []}, "it holds no phones"),
        (object(), "expected text, a dictionary or a list, not a object"),
        ([{"offset": 0, "id": 1}, {"offset": float("nan"), "id": 1}], 'entry 2: "offset": expected a number, not NaN'),
        ('{"offset": 0, "id": 1}\n{"id": 1}', 'line 2: the key "offset" is missing'),
        ('{"offset": 0, "id": 1}\n{"offset": 5', "line 2, column 13: not valid JSON"),
        ({**characters("Hi"), "chars": ["H"]}, "it has 1 characters, 2 starts"),
        ({"BlendShapes": [[0.0] * 10]}, "expected a frame of 55 numbers"),
        ("offset,id\n0,1\n#N/A,2\n", 'line 3: "offset": expected a number, not "#N/A"'),
        ({"time": 0, "type": "vizeme", "value": "p"}, 'did you mean "viseme"'),
        ("[" * 100_000, "nest too deeply"),
        ('{"version": 3, "phones": []}', "upgrade Mien"),
        ('{"phones": [], "alfabet": "ipa"}', '"alfabet": unknown key'),
        ('<!DOCTYPE a [<!ENTITY b "c">]><rhubarbResult>&b;</rhubarbResult>', "line 1: a DOCTYPE is not allowed"),
        ("<rhubarbResult>" + "<a>" * 99, "nest too deeply"),
        ("<html></html>", "Rhubarb's begins with rhubarbResult"),
        ("0\tA\n" * 200_001, "the limit is 200000"),
    ],
    ids=lambda value: str(value)[:25].split(" at ")[0],
)
def test_a_bad_reply_names_its_place_and_cause(reply, message):
    with pytest.raises(mien.MienError, match="^the reply: ") as error:
        mien.parse_timings(reply)
    assert message in str(error.value)
