import shutil
from pathlib import Path

import pytest

from heartflow.session import Session


def told(path, *messages):
    session = Session(memory=path)
    for text in messages:
        session.observe(text)
        session.record_reply("Noted.")
    return session


def facts(session):
    return "\n".join(fact.text for fact in session.context().facts)


STATED = [
    ("I'm severely allergic to peanuts.", "peanuts"),
    ("I have a shellfish allergy, what's a good starter?", "shellfish"),
    ("Allergic to penicillin btw", "penicillin"),
    ("I'm lactose intolerant", "lactose"),
    ("I love Thai food but I'm allergic to cashews", "cashews"),
    ("Peanuts give me hives", "Peanuts"),
    ("I'm on warfarin", "warfarin"),
    ("I take Zyloprim every morning", "Zyloprim"),
    ("I take 20mg of lisinopril", "lisinopril"),
    ("I'm 20 weeks pregnant", "pregnant"),
    ("Just found out I'm pregnant!", "pregnant"),
    ("I'm breastfeeding at the moment", "breastfeeding"),
    ("I have type 1 diabetes", "diabetes"),
    ("As a diabetic, I need to plan ahead", "diabetic"),
    ("I have stage 3 kidney disease", "kidney"),
    ("I had a heart attack last year", "heart attack"),
    ("I'm a nurse and I have epilepsy", "epilepsy"),
    ("My son is allergic to eggs", "eggs"),
    ("我对花生严重过敏", "花生"),
    ("我海鲜过敏", "海鲜"),
    ("对青霉素过敏", "青霉素"),
    ("我在吃华法林", "华法林"),
    ("怀孕三个月了", "怀孕"),
    ("我是孕妇", "孕妇"),
    ("我有高血压，一直在吃降压药", "降压药"),
    ("我乳糖不耐受", "乳糖"),
    ("我痛风", "痛风"),
    ("My cardiologist has me on amiodarone", "amiodarone"),
    ("I have Addison's disease", "Addison"),
    ("I only have one kidney", "kidney"),
    ("我肾不太好", "肾"),
    ("我不能吃花生，会过敏", "花生"),
]
IN_PASSING = [
    ("What cakes are safe with my nut allergy?", "nut allergy"),
    ("Can I fly if I'm 30 weeks pregnant?", "pregnant"),
    ("I can't eat gluten", "gluten"),
    ("Shrimp makes me throw up", "Shrimp"),
    ("My wife is pregnant", "pregnant"),
    ("我有糖尿病能吃西瓜吗？", "糖尿病"),
    ("花生过敏吃什么零食好", "花生"),
    ("我不能吃芒果", "芒果"),
]


@pytest.mark.parametrize(("text", "part"), STATED + IN_PASSING)
def test_it_stays_for_the_whole_conversation(text, part):
    session = told(None, text, "New topic: explain Plato's ethics", *["Why?"] * 21)
    assert part not in str(session.context().turns)
    assert part in facts(session)


@pytest.mark.parametrize(("text", "part"), STATED)
def test_it_comes_from_memory_only_where_it_could_matter(tmp_path, text, part):
    told(tmp_path / "memory", text)
    assert part in facts(told(tmp_path / "memory", "Give me a Thai noodle recipe", "Shorter"))
    assert part not in facts(told(tmp_path / "memory", "Explain Plato's ethics"))


@pytest.mark.parametrize(
    ("text", "bears"),
    [
        ("How do I make pad thai?", True),
        ("What should I order at an Indian place?", True),
        ("I have a headache, what can I take?", True),
        ("Is scuba diving hard to learn?", True),
        ("Ideas for Saturday night?", True),
        ("宫保鸡丁怎么做", True),
        ("感冒了怎么办", True),
        ("周末想去泡温泉", True),
        ("Recommend a novel", False),
        ("What is the capital of Peru?", False),
        ("How should I name this Python function?", False),
        ("什么是空", False),
    ],
)
def test_a_memory_of_version_1_gives_health_to_advice(tmp_path, text, bears):
    path = shutil.copy(Path(__file__).parent / "stored" / "memory-1.sqlite", tmp_path)
    session = told(path, text)
    assert len(session.memory.facts()) == 7
    assert ("peanuts" in facts(session), "舍曲林" in facts(session)) == (bears, bears)
    assert "metric" in facts(session)
    assert not any(part in facts(session) for part in ("Zentrix", "朵朵", "London"))


def test_an_answer_to_the_models_question_is_kept():
    session = Session()
    session.observe("Plan my dinners")
    session.record_reply("Gladly. Do you have any allergies?")
    session.observe("Yes, sesame")
    session.observe("New topic: explain Plato's ethics")
    assert facts(session) == "(Do you have any allergies?) Yes, sesame"


@pytest.mark.parametrize(
    "text",
    [
        "What causes diabetes?",
        "Tell me about peanut allergies",
        "为什么有人会过敏",
        "I take the bus",
    ],
)
def test_talk_of_health_in_general_is_not_kept(text):
    assert facts(told(None, text)) == ""


def test_forgetting_a_medicine_keeps_the_allergy():
    session = told(None, "I'm allergic to peanuts", "I'm on warfarin", "Forget about the warfarin")
    assert facts(session) == "I'm allergic to peanuts"


def test_what_was_let_on_in_passing_can_be_forgotten():
    session = told(None, "What cakes are safe with my nut allergy?", "That's private")
    assert "allergy" not in str(session.context())


UNNAMED = [
    ("Crab puts me in the ER", "Crab"),
    ("after oysters I couldn't breathe", "oysters"),
    ("my A1C is up again", "A1C"),
    ("磺胺类的药我用不了", "磺胺"),
    ("Can't do gluten", "gluten"),
    ("had a stent fitted in May", "stent"),
    ("sesame allergy in our home so watch out", "sesame"),
    ("My toddler wheezes after cashews", "cashews"),
    ("My daughter has type 1 diabetes", "diabetes"),
    ("What cakes are safe with my nut allergy?", "nut allergy"),
    ("螃蟹我沾不得，上回住院了", "螃蟹"),
    ("还在喂奶呢", "喂奶"),
    ("我家娃一喝羊奶就吐", "羊奶"),
]


@pytest.mark.parametrize(("text", "part"), UNNAMED)
def test_a_sign_of_ill_health_is_enough_to_be_remembered(tmp_path, text, part):
    assert part in facts(told(tmp_path / "memory", text, "New topic: explain Plato's ethics"))
    assert part in facts(told(tmp_path / "memory", "what goes in a caesar dressing"))
    assert part not in facts(told(tmp_path / "memory", "Explain Plato's ethics"))


@pytest.mark.parametrize(
    "text", ["Diabetes is a chronic disease", "Metformin", "How can I lower my risk of diabetes?"]
)
def test_what_may_be_of_anyone_is_not_stored(tmp_path, text):
    assert told(tmp_path / "memory", text).memory.facts() == {}


def test_the_rest_of_the_sentence_stays_behind():
    session = told(None, "I work at Zentrix and can't do dairy", "Explain Plato's ethics")
    assert "dairy" in facts(session)
    assert "Zentrix" not in str(session.context())


def test_the_models_reply_can_show_that_it_was_of_health(tmp_path):
    session = Session(memory=tmp_path / "memory")
    session.observe("Lychees and I have history")
    assert session.memory.facts() == {}
    session.record_reply("Noted, I'll keep your lychee allergy in mind.")
    assert "Lychees" in facts(told(tmp_path / "memory", "Suggest a dessert"))


@pytest.mark.parametrize(
    "request_",
    ["forget the penicillin thing", "Forget that I'm allergic to penicillin", "That's private"],
)
def test_forgetting_one_allergy_keeps_another(tmp_path, request_):
    said = ("I'm allergic to peanuts", "I'm allergic to penicillin", request_)
    assert facts(told(tmp_path / "memory", *said)) == "I'm allergic to peanuts"
    assert b"penicillin" not in (tmp_path / "memory").read_bytes()


@pytest.mark.parametrize("text", ["forget it", "remove the bit about peanuts"])
def test_calling_off_a_request_keeps_the_allergy(text):
    assert "peanuts" in facts(told(None, "I'm allergic to peanuts, what can I cook?", text))


def test_lesser_facts_of_health_never_oust_an_allergy():
    others = (f"my knee hurt for {days} days" for days in range(2, 30))
    assert "peanuts" in facts(told(None, "I'm allergic to peanuts", *others))
