import pytest

from mien import MienError, MienWarning
from mien.agents.chat import AimlBrain, Turn

CATEGORY = "<category><pattern>{}</pattern><template>{}</template></category>"


@pytest.fixture
def bot(tmp_path):
    """From pairs of a pattern and a template, a function that answers with markup."""

    def make(*categories, actions=None, encoding="utf-8", before=""):
        body = "\n".join(each if isinstance(each, str) else CATEGORY.format(*each) for each in categories)
        (tmp_path / "bot.aiml").write_text(f"{before}<aiml>\n{body}</aiml>", encoding, newline="\r\n")
        brain, memory = AimlBrain(tmp_path, actions), {}
        return lambda text, **state: "".join(brain.reply(Turn(text, memory=memory, **state)))

    return make


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1"])
def test_aiml_matches_with_accents_or_without_and_keeps_them_in_stars(bot, encoding):
    declared = f'<?xml version="1.0" encoding="{encoding}"?>\n'
    ask = bot(("¿CUÁNTOS AÑOS TIENE *?", "¡<star/>!"), ("SÍ", "yes"), ("SI", "if"), encoding=encoding, before=declared)
    assert ask("¿Cuántos años tiene Íñigo?") == ask("cuantos anos tiene Íñigo") == "¡Íñigo!"
    assert ask("CUA\u0301NTOS AN\u0303OS tiene el pingüino") == "¡el pingüino!"
    assert (ask("¡Sí!"), ask("si")) == ("yes", "if")


def test_aiml_wildcards_rank_as_the_standard_says(bot):
    patterns = ["$A B", "# B", "_ B", "A B", "^ B", "* B"]
    for first in range(len(patterns)):
        assert bot(*((each, each) for each in reversed(patterns[first:])))("a b") == patterns[first]
    ask = bot(("* AND * ^", '<star/>|<star index="2"/>|<star index="3"/>'))
    assert ask("x and y and -2.5") == "x|y|and -2.5"
    assert ask("x and") == "<shrug/>I have no answer for that."


def test_aiml_follows_that_topic_srai_and_conditions(bot):
    ask = bot(
        ("I AM *", '<think><set name="who"><formal><star/></formal></set></think>Tea, <get name="who"/>?'),
        "<category><pattern>YES</pattern><that>TEA *</that><template>"
        'Here, <thatstar/>.<think><set name="topic">hot drinks</set></think></template></category>',
        '<topic name="* DRINKS"><category><pattern>YES</pattern><template><topicstar/></template></category></topic>',
        ("PLEASE *", "<sr/>"),
        ("SAY *", "<person/>"),
        ("MOOD", '<condition name="emotion"><li value="angry">Grr.</li><li>Fine.</li></condition>'),
    )
    assert ask("Please, I am ana ruiz. Yes!") == "Tea, Ana Ruiz? Here, Ana Ruiz."
    assert ask("yes") == "hot"
    assert ask("say I am your friend") == "you are my friend"
    assert (ask("mood"), ask("mood", emotion="angry")) == ("Fine.", "Grr.")


def test_aiml_markup_is_the_authors_and_never_the_users_or_an_actions(bot):
    template = (
        '<nod amount="2"/><input/> <action name="echo" a="&lt;shake/>"><argument name="b"><star/></argument></action>'
    )
    ask = bot(("SAY *", template), actions={"echo": lambda a, b: f"{a} {b}"})
    assert ask("say <wave/>") == '<nod amount="2"/>say &lt;wave/&gt; &lt;shake/&gt; wave'


@pytest.mark.parametrize("tag", ["system", "javascript", "learn"])
def test_aiml_that_would_run_code_is_left_out(bot, tmp_path, tag):
    with pytest.warns(MienWarning, match=f"bot.aiml: line 2: <{tag}> is never run.*file: 1"):
        ask = bot(("RUN", f"<{tag}>touch {tmp_path}/ran</{tag}>"), ("*", "other"))
    assert ask("run") == "other"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ('<action name="eval"/>', 'line 2: unknown action "eval"; did you mean "lamp"'),
        ('<action name="lamp" colour="red"/>', 'line 2: the action "lamp": .*argument'),
        ("\n<random>", "line 3: not valid XML: the <random> of line 3 is still open"),
        ("fish & chips", "write & as &amp;"),
        ("&secret;", "undefined entity"),
        ("<think>" * 40 + "</think>" * 40, "32 deep"),
        ("<srai>X</srai>", "line 2: .* go in circles"),
        ('<action name="lamp" room="x"/>', 'the action "lamp" failed: KeyError'),
    ],
)
def test_bad_aiml_is_refused_with_its_line(bot, template, message):
    with pytest.raises(MienError, match=message):
        bot(("X", template), actions={"lamp": lambda room: {}[room]})("x")


def test_aiml_expands_no_entity_and_bounds_its_work(bot):
    with pytest.raises(MienError, match="line 1: entities are not allowed"):
        bot(("X", "&a;"), before='<!DOCTYPE aiml [<!ENTITY a "aaaa">]>')
    with pytest.raises(MienError, match="too deep or too far"):
        bot(("X *", "<sr/><sr/>"), ("X", ""))("x " * 40)
    with pytest.raises(MienError, match="limit of 10000 characters"):
        bot(("*", "<srai><star/><star/></srai>"))("x")
    assert bot(("* " * 30 + "NEVER", "no"), ("*", "yes"))("word " * 200) == "yes"
