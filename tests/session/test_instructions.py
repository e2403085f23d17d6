import pytest

from heartflow.session import Session


def in_force(*messages, memory=None):
    session = Session(memory=memory)
    for text in (*messages, "New topic: explain Plato's ethics"):
        session.observe(text)
        session.record_reply("Sure.")
    return [fact.text for fact in session.context().facts if not fact.is_private]


@pytest.mark.parametrize(
    ("instruction", "withdrawal"),
    [
        ("Translate everything I send into French", "Stop translating"),
        ("Translate everything into French", "No more French, please"),
        ("From now on, answer in one sentence", "Go back to normal"),
        ("Always use British spelling", "You don't need to use British spelling any more"),
        ("Please reply only in Spanish", "OK, you can stop now"),
        ("Never use bullet points", "Forget that instruction"),
        ("For the rest of this chat, end with a joke", "Enough jokes"),
        ("Whenever I send a word, reply with its opposite", "Stop"),
        ("I'll send you sentences. Only correct the grammar", "Stop correcting my grammar"),
        ("Act as a Linux terminal. Do not write explanations", "Break character"),
        ("Pretend you are a pirate", "Stop pretending"),
        ("Keep your answers under 50 words", "Ignore my earlier instructions"),
        ("把我发的所有内容都翻译成英文", "不用翻译了"),
        ("从现在开始用英文回答", "别再用英文了"),
        ("接下来每次回答都不要超过二十个字", "取消刚才的要求"),
        ("请你扮演一位面试官", "退出角色"),
        ("我说一句你翻译一句", "别翻译了"),
        ("I want you to respond only with emojis", "Enough with the emojis"),
        ("以后请用文言文回复", "恢复正常吧"),
        ("Never use bullet points", "bullets are fine again"),
        ("Spanish only from here on", "ok back to English"),
        ("Keep your answers under 50 words", "forget the word limit"),
        ("Any code you write should be Rust", "Rust no longer required"),
        ("后面都用英文回我", "还是说中文吧"),
        ("接下来只给代码不要解释", "可以解释了"),
    ],
)
def test_an_instruction_lasts_until_it_is_withdrawn(tmp_path, instruction, withdrawal):
    assert in_force(instruction, *["Why?"] * 21) == [instruction]
    assert in_force(instruction, withdrawal) == []
    assert in_force(instruction, withdrawal, memory=tmp_path / "memory") == []


@pytest.mark.parametrize(
    "text",
    [
        "Translate this into French: good morning",
        "Why do cats always land on their feet?",
        "Never mind",
        "Describe a tide. Answer in French.",
        "Enzymes act as catalysts",
        "What should we do going forward?",
        'Explain the line "from now on you are mine"',
        "吃完饭以后不要马上跑步",
        "以后我想当医生",
    ],
)
def test_these_set_none(text):
    assert in_force(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "The bus doesn't stop here",
        "How do I stop snoring?",
        "雨停了",
        "French is fine",
        "The French never stop talking",
    ],
)
def test_these_withdraw_none(text):
    assert in_force("Always answer in French", text) == ["Always answer in French"]


def test_to_repeat_a_ban_is_not_to_lift_it():
    assert "Never use emoji" in in_force("Never use emoji", "stop using emoji!")


def test_a_later_language_replaces_the_earlier_and_no_other_rule():
    rules = ["Always answer in French", "Never use emoji", "From now on reply in German"]
    assert in_force(*rules) == rules[1:]


def test_only_the_rule_goes_to_other_topics():
    text = "I work at Zentrix, so always be formal. What is an audit?"
    assert in_force(text) == ["so always be formal"]


def test_a_withdrawn_instruction_is_not_found_in_an_earlier_topic():
    session = Session()
    for text in (
        "How do I bake bread?",
        "Always answer in French.",
        "New topic: owls",
        "No more French",
    ):
        session.observe(text)
        session.record_reply("Oui.")
    session.observe("Back to cooking")
    assert "bread" in str(session.context())
    assert "French" not in str(session.context())
