import random
import unicodedata
from itertools import pairwise

import pytest
from measure import STILL, event_names, play, runs

import mien
from mien.generated.speech import ipa
from mien.generated.speech.reading import Reading

pytestmark = pytest.mark.filterwarnings("ignore:.*its mouth is a guess")

MOVING = [name for name in mien.CHANNELS if name.startswith("viseme_") and name != "viseme_sil"]


def read(text, language="", seconds=0.0):
    reading = Reading()
    assert reading.read_text(text, seconds, language) == mien.Status.OK
    return reading


def timed(rows, alphabet, language="en"):
    reading = Reading()
    assert reading.read_timed(mien.Utterance(rows, alphabet, language)) == mien.Status.OK
    return [(symbol, round(start, 6), round(end, 6)) for symbol, start, end in reading.utterance.phones]


def said(text, language=""):
    return "".join(phone.symbol or "_" for phone in read(text, language).utterance.phones)


def typed(text, each=0.1):
    return [[letter, each * i, each * (i + 1)] for i, letter in enumerate(text)]


def shown(command, **arguments):
    return play(1.3, (0, command, arguments), settings=STILL)


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("speech.say", {"phones": typed("mɑmɑ_pɑpɑ")}),
        ("speech.say", {"phones": [["mama", 0, 0.4], ["papa", 0.6, 1.0]], "alphabet": "words"}),
        ("speech.say", {"phones": [["Mama, papa!", 0, 1.0]], "alphabet": "words"}),
        ("speech.say", {"phones": typed("mama papa"), "alphabet": "characters"}),
        ("speech.say_text", {"text": "mama papa", "seconds": 1.0}),
        ("speech.say_text", {"text": "mama papa"}),
        ("speech.say_text", {"text": "Mamma pappa", "seconds": 1.0, "language": "it"}),
        ("speech.say_text", {"text": "мама папа", "seconds": 1.0}),
        ("speech.say_text", {"text": "妈妈爸爸", "seconds": 1.0}),
        ("speech.say_text", {"text": "ママ パパ", "seconds": 1.0}),
        ("speech.say_text", {"text": "마마 파파", "seconds": 1.0}),
        ("speech.say_text", {"text": "ماما بابا", "seconds": 1.0}),
        ("speech.say_text", {"text": "मामा पापा", "seconds": 1.0}),
        ("speech.say_text", {"text": "μαμά παπά", "seconds": 1.0}),
    ],
)
def test_mama_papa_closes_the_lips_four_times(command, arguments):
    assert len(runs(shown(command, **arguments)["viseme_PP"] > 0.9)) == 4


@pytest.mark.parametrize(
    ("text", "is_guess"),
    [("你好，妈妈", True), ("مرحبا", True), ("Привет", True), ("Grüße", False), ("$3.50", False), ("ሰላም", True)],
)
def test_any_writing_moves_the_mouth_and_a_guess_gives_notice(text, is_guess):
    recording = shown("speech.say_text", text=text, seconds=1.0)
    assert recording["jawOpen"].max() > 0.15
    assert event_names(recording).count("speech.guess") == is_guess
    assert "speech.unknown_phone" not in event_names(recording)


@pytest.mark.parametrize("text", ["", " \n", "😀", "👩‍👩‍👧", "🇫🇷❤️", "1️⃣", "...?!", "#$%&!", "。", "♪", "\u0301\ufeff"])
def test_what_has_no_sound_rests_for_its_time(text):
    assert timed([[text, 0.1, 0.5]], "words") == [("", 0.1, 0.5)]
    recording = shown("speech.say_text", text=text, seconds=0.5)
    assert max(recording[name].max() for name in [*MOVING, "jawOpen"]) == 0
    assert event_names(recording) == ["speech.start", "speech.end"]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "phone=foʊn lamb=læm knight=naɪt psalm=sæm laugh=læf debt=dɛt summer=sʌmɚ don't=doʊnt I'd=aɪd"),
        ("en", "write=ɹaɪt nation=neɪʃən choose=tʃuz make=meɪk BBC=bibisi yet=jɛt"),
        ("es", "vino=bino huevo=weβo envío=embío queso=keso gente=xente cena=θena"),
        ("es-MX", "cena=sena zapato=sapato"),
        ("de", "Wasser=vasɐ Vater=fatɐ schön=ʃøn Sport=ʃpɔʁt Pferd=pfɛʁt heute=hɔʏtə"),
        ("fr", "temps=tɑ beaucoup=boku chambre=ʃɑbʁ homme=ɔm petits=pəti oiseau=wazo c'est=sɛ d'un=dœ nom=nɔ"),
        ("it", "ciao=tʃao che=ke gnocchi=ɲoki pesce=peʃe ho=o c'è=tʃè"),
    ],
)
def test_spelling_gives_the_sounds_that_show(language, words):
    expected = dict(pair.split("=") for pair in words.split())
    assert {word: said(word, language) for word in expected} == expected


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "$3.50", "three dollars fifty"),
        ("en", "£1", "one pound"),
        ("en", "1,205,017", "one million two hundred five thousand seventeen"),
        ("en", "-0.25%", "minus zero point two five percent"),
        ("en", "1984 1905 2005", "nineteen eighty four nineteen oh five two thousand five"),
        ("en", "21st 7th", "twenty first seventh"),
        ("en", "007 & 3:30", "zero zero seven and three thirty"),
        ("en", "1,2", "one, two"),
        ("en", "1111111111111", "one " * 13),
        ("en", "４٢", "forty two"),
        ("es", "1.531,5", "mil quinientos treinta y uno coma cinco"),
        ("es", "100 € 3º", "cien euros tercero"),
        ("de", "21,45 %", "ein und zwanzig komma vier fünf prozent"),
        ("de", "1984", "neunzehn hundert vier und achtzig"),
        ("de", "2.000.000", "zwei millionen"),
        ("fr", "71, 95", "soixante et onze, quatre-vingt quinze"),
        ("fr", "1 200,50 €", "mille deux cents euros cinquante"),
        ("fr", "1er 2e", "premier deuxième"),
        ("it", "3.016", "tre mila sedici"),
    ],
)
def test_a_number_is_said_as_its_words(language, written, spoken):
    assert said(written, language) == said(spoken, language)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Llama photograph", "en"),
        ("We went to the café in Zürich", "en"),
        ("¿Dónde vives?", "es"),
        ("Grüße", "de"),
        ("Wo ist der Wagen", "de"),
        ("Je ne sais pas", "fr"),
        ("Non so che fare", "it"),
        ("Dzień dobry, Michał", "und"),
        ("Привет, Tom", "und"),
    ],
)
def test_the_language_is_told_from_the_text_when_none_is_given(text, language):
    assert (read(text).utterance.language, read(text).is_guess) == (language, language == "und")


def test_a_language_may_be_spelt_in_several_ways_and_one_without_rules_is_a_guess():
    assert {said("Wein", name) for name in ("de", "DE_at", "deu", "German")} == {"vaɪn"}
    assert read("wijn", "nl").is_guess and not read("!", "nl").is_guess


def test_case_and_composition_change_nothing():
    blocks = [(0xC0, 0x180), (0x1CD, 0x1EE), (0x386, 0x3CF), (0x400, 0x460), (0x1E00, 0x1E96), (0x1EA0, 0x1EFA)]
    letters = [
        chr(code) for block in [*blocks, (0x1F0, 0x220), (0x3041, 0x30F7), (0xAC00, 0xAC40)] for code in range(*block)
    ]
    for language in ("fr", "de"):
        text = " ".join(f"c{letter}" for letter in letters if unicodedata.decomposition(letter)[:1] != "<")
        assert said(unicodedata.normalize("NFD", text), language) == said(text, language)
    assert said("GRÜN ÉTÉ ПРИВЕТ ΜΑΜΆ ＡＢ", "de") == said("grün été привет μαμά ab", "de")
    assert said("pho\u00adto") == said("photo")


def test_a_word_fills_its_time_and_is_cut_short_by_the_next():
    phones = timed([["map", 0.2, 0.9], ["bee", 0.5, 0.8], ["a", 1.0, 1.0]], "words")
    assert [symbol for symbol, _, _ in phones] == ["m", "æ", "p", "b", "i", "ə"]
    assert (phones[0][1], phones[2][2], phones[3][1], phones[4][2]) == (0.2, 0.5, 0.5, 0.8)
    assert all(first[2] == second[1] for first, second in pairwise(phones[:5]))


def test_a_drawn_out_word_holds_its_vowel():
    m, vowel, p = (end - start for _, start, end in timed([["map", 0, 3]], "words"))
    assert max(m, p) < 0.25 and vowel > 2.6


def test_punctuation_takes_a_pause_except_within_a_word_or_at_the_end():
    pauses = [phone for phone in read("Mr. Lee, see a.com. Go... now!").utterance.phones if not phone.symbol]
    assert [round(end - start, 2) for _, start, end in pauses] == [0.18, 0.35, 0.35]


def test_characters_give_each_sound_the_time_of_its_letters():
    rows = [["k", 0, 0.1], ["n", 0.1, 0.15], ["o", 0.15, 0.7], ["b", 0.7, 0.8], [" ", 0.8, 0.84]]
    rows += [["p", 0.84, 0.9], ["h", 0.9, 1], ["o", 1, 1.1], ["n", 1.1, 1.2], ["e", 1.2, 1.3], [".", 1.3, 1.8]]
    assert timed(rows, "characters") == [
        *[("n", 0, 0.15), ("ɑ", 0.15, 0.7), ("b", 0.7, 0.82)],
        *[("f", 0.82, 1), ("oʊ", 1, 1.1), ("n", 1.1, 1.3), ("", 1.3, 1.8)],
    ]


def test_a_number_in_characters_takes_the_time_of_all_its_own():
    phones = timed(typed("$10, me", 0.2), "characters")
    assert "".join(symbol for symbol, _, _ in phones) == said("ten dollars me")
    assert (phones[0][1], phones[-3][2], phones[-2][1]) == (0, 0.6, 1.0)


def test_random_writing_gives_known_phones_in_order():
    chance = random.Random(5)
    pool = [*"aeiouybcghlmnqstx'-.,  $%&0019º", "\u0301", "\u3099", "\u20e3", "", "th"]
    for _ in range(150):
        texts = [chance.choice([*chance.choices(pool, k=4), chr(chance.randrange(0xD800))]) for _ in range(12)]
        starts = sorted(chance.randrange(20) / 10 for _ in texts)
        rows = [[text, start, start + chance.randrange(4) / 10] for text, start in zip(texts, starts, strict=True)]
        language = chance.choice(["", "en", "es", "de", "fr", "it", "pl"])
        for given, alphabet in ((rows, "characters"), (rows, "words"), ([["".join(texts), 0, 2]], "words")):
            phones = timed(given, alphabet, language)
            assert all(first[2] <= second[1] for first, second in pairwise(phones)), given
            assert all(ipa.phone(symbol) for symbol, _, _ in phones if symbol), given


@pytest.mark.parametrize("text", ["la " * 99, "9" * 99, "妈" * 99])
@pytest.mark.usefixtures("pure_core")
def test_text_past_the_limit_of_phones_is_refused_and_the_character_goes_on(monkeypatch, text):
    monkeypatch.setattr("mien.generated.speech.utterance.MOST_PHONES", 50)
    anna = mien.Character()
    with pytest.raises(mien.CommandError):
        anna.speech.say_text(text)
    anna.speech.say_text("la")
    assert anna.speech.is_speaking
