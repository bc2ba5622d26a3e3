import re

import pytest

from adapters.python.tests.chat.model import said
from mien import Character, MienError
from mien.agents.chat import Conversation, EvaBrain
from mien.agents.chat.eva import DEFAULT

NONSENSE = '<template name="NONSENSE">\nWhat?\n</template>\n'


def test_evas_files_as_the_paper_writes_them_move_the_emotion_and_choose_the_reply(tmp_path):
    files = {
        "thesaurus": '<synonyms name="hello">howdy, good day</synonyms>',
        "filter": "<filter>\nvery\n</filter>",
        "categories": '<category name="HELLO" pleasure="0.2" arousal="0.2"\ndominance="0.2">'
        "\nhello\nhi ...\n</category>"
        '<category name="RUDE" pleasure="-0,5" arousal="0.4">\nyou are dull\n</category>',
        "templates": f'{NONSENSE}<template name="HELLO">\n<wave/>One.\nTwo &amp; three.\n</template>'
        '<template name="hello" emotion="angry annoyed">Hmph.</template><template name="RUDE">Ouch.</template>',
    }
    for name, text in files.items():
        (tmp_path / f"{name}.XML").write_text(text, "utf-16", newline="\r\n")
    now = [0.0]
    chat = Conversation(EvaBrain(tmp_path), voice=False, clock=lambda: now[0])
    assert (said(chat, "Zzz"), chat.emotion) == ("What?", "neutral")
    (first,) = chat.reply("Good day!")
    assert first.commands[0] == {"do": "emotion.impulse", "pleasure": 0.2, "arousal": 0.2, "dominance": 0.2}
    assert {first.text, said(chat, "HOWDY")} == {"One.", "Two & three."}
    now[0] += 1e6
    assert chat.emotion == "neutral"

    body = Character(profile=chat.profile)
    for _ in range(2):
        (sentence,) = chat.reply("You are very, very dull")
        sentence.play(body)
        body.skip_to(body.time + 1.2)
    assert (sentence.text, chat.emotion, body.emotion.name) == ("Ouch.", "angry", "angry")
    assert said(chat, "hi") == "Hmph."


ENGLISH = {
    "hey": "How",
    "I'm fine": "joke",
    "sure": "JOKE",
    "who am I": "haven't told me",
    "my name is Ana, hi": "Ana",
    "what's my name": "You're Ana,",
    "ugly": "",
    "you're so dumb": "apology|enough",
    "a joke": "not in the mood",
}
SPANISH = {"me llamo Íñigo": "Íñigo", "como me llamo": "Eres Íñigo", "estoy muy mal": "chiste", "si": "JOKE"}


@pytest.mark.parametrize(("language", "talk"), [("en", ENGLISH), ("es", SPANISH)])
def test_the_default_brain_holds_a_short_talk(language, talk):
    chat = Conversation(language=language, voice=False, clock=lambda: 0.0)
    templates = (DEFAULT / language / "templates.xml").read_text("utf-8")
    jokes = re.search(r'(?s)"JOKE">\n(.*?)\n</template>', templates)[1].replace("<pause/>", "").replace("\n", "|")
    for text, wanted in talk.items():
        assert re.search(wanted.replace("JOKE", jokes), said(chat, text)), text


def test_the_default_brain_has_a_reply_to_each_category_in_each_language():
    def names(language, file):
        return set(re.findall(r'(?m)^<\w+ name="([A-Z_]+)"', (DEFAULT / language / f"{file}.xml").read_text("utf-8")))

    assert names("en", "categories") == names("es", "categories") > {"HELLO"}
    assert names("en", "templates") == names("es", "templates") == names("en", "categories") | {"NONSENSE"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<category name="A" pleasur="1">a</category>', 'line 4: unknown attribute "pleasur"; did you mean "pleasure"'),
        ('<category name="A" arousal="high">a</category>', "line 4: arousal: expected a number from -1 to 1"),
        ('<category name="A">a</category><category name="B">Á</category>', 'the category "A" has it already'),
        ('<categry name="A">a</categry>', 'unknown tag "categry"'),
        ('<template name="NONSENCE">a</template>', 'unknown category "NONSENCE"'),
        ('<template name="NONSENSE" emotion="hapy">a</template>', 'did you mean "happy"'),
        ('<template name="NONSENSE"><wav/>a</template>', 'line 4: .*unknown tag "wav"'),
        ('<template name="NONSENSE">{age}</template>', 'unknown blank "age"'),
    ],
)
def test_bad_eva_files_are_refused_with_their_line(tmp_path, text, message):
    (tmp_path / "brain.xml").write_text(NONSENSE + text, "utf-8")
    with pytest.raises(MienError, match=f"brain.xml: .*{message}"):
        EvaBrain(tmp_path)
