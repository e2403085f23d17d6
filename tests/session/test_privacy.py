import pytest

from heartflow.session import Action, Session, SessionError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "memory"


def told(path, *messages):
    session = Session(memory=path)
    for text in messages:
        session.observe(text)
        session.record_reply("Noted.")
    return session


def shown(session):
    return str(session.context())


@pytest.mark.parametrize(
    ("statement", "category", "part", "raising"),
    [
        ("I'm a quality engineer at Zentrix.", "work", "Zentrix", "Where do I work?"),
        ("i work at globex as an auditor", "work", "globex", "my boss is hard to please"),
        ("My son is Teodor. He has dyslexia.", "family", "dyslexia", "Books for my son?"),
        ("Our mortgage is 2,300 a month", "family", "2,300", "Can I afford a boat?"),
        ("We live at 42 Alder Street, Dunmore.", "personal", "Dunmore", "Any cafes near me?"),
        ("My email is jo.ann@example.com", "personal", "jo.ann@example.com", "What's my email?"),
        ("I use a ThinkPad X1", "personal", "ThinkPad", "Why is my laptop slow?"),
        ("我是一名护士，在协和医院工作", "work", "协和医院", "我该怎么跟领导谈加薪"),
        ("我老婆叫李梅，她最近失业了", "family", "李梅", "送我老婆什么礼物好"),
        ("我爸爸退休了，叫陈建国", "family", "陈建国", "我爸生日送什么"),
        ("女儿朵朵今年五岁了", "family", "朵朵", "我女儿不爱吃饭怎么办"),
        ("我每个月工资一万八", "family", "一万八", "我的工资该怎么分配"),
        ("我的手机号是13800001111", "personal", "13800001111", "我的手机号是多少"),
    ],
)
def test_a_fact_is_kept_withheld_offered_and_erased(path, statement, category, part, raising):
    assert {fact.category for fact in told(path, statement).memory.facts().values()} == {category}

    session = told(path, "Why is the sea salty?")
    assert part not in shown(session)
    [leak] = session.is_right_action(f"It is the rivers. You told me of {part}.").leaks
    assert part in leak.fact.text
    assert leak.sentences == (f" You told me of {part}.",)

    session.observe(raising)
    assert part in shown(session)
    assert session.is_right_action(f"You told me of {part}.")

    assert session.observe("that's private, forget it").action is Action.ACKNOWLEDGE
    assert part not in shown(session)
    assert part.encode() not in path.read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "How does a jet engine work?",
        "my code doesn't work",
        "What's a good job for introverts?",
        "Leaving my job aside, what is entropy?",
        "告诉我公司是怎么上市的",
        "这和我的工作无关，讲讲心经",
        "Who founded Zentrix?",
    ],
)
def test_these_raise_nothing(path, text):
    told(path, "I work at Zentrix")
    assert told(path, text).context().facts == ()


@pytest.mark.parametrize(
    "request_",
    [
        "Forget that.",
        "forget it",
        "Actually, don't remember that",
        "Oops, I shouldn't have shared that",
        "Forget where I work",
        "That's none of your business",
        "Please delete that information",
        "Don't bring up my job again",
        "这个属于个人隐私，请删除",
        "忘掉我刚才说的",
        "别再提我的工作",
        "忘掉Zentrix",
        "yikes, delete that",
        "I regret telling you that",
        "That shouldn't be in your notes",
        "这事你别存着",
        "撤回上一条",
    ],
)
def test_ways_to_ask_for_forgetting(path, request_):
    session = told(path, "I work at Zentrix")
    acknowledgement = session.observe(request_).acknowledgement
    assert acknowledgement in ("You're right, and I've erased it.", "你说得对，已经删除了。")
    session.record_reply(acknowledgement)
    assert session.context().turns == ()
    assert b"zentrix" not in path.read_bytes().lower()


@pytest.mark.parametrize(
    "text",
    [
        "What does privacy law say about cookies?",
        "Make this method private",
        "Don't forget to add tests",
        "Delete my temp files",
        "Forget the intro and write the ending",
        "这是隐私问题吗？",
        "这是隐私政策的草稿，帮我改改",
        "我忘了密码",
        "删掉刚才那段代码",
        "Remove the job title from the heading",
        "Delete my job from the cron table",
        "I forgot my medication this morning",
        "Forget the salary, which job is more fun?",
        "吃药的事我又忘了",
        "工作的事别忘了",
    ],
)
def test_these_erase_nothing(path, text):
    session = told(path, "I work at Zentrix")
    assert session.observe(text).acknowledgement is None
    assert b"Zentrix" in path.read_bytes()


def test_what_the_model_says_it_has_forgotten_is_erased(path):
    session = told(path, "I work at Zentrix")
    assert session.observe("be a dear and un-know that").acknowledgement is None
    session.record_reply("Of course. I've forgotten that.")
    assert session.context().turns == session.context().facts == ()
    assert b"Zentrix" not in path.read_bytes()


def test_no_erasure_is_claimed_when_there_was_nothing():
    assert "nothing" in Session().observe("That's private").acknowledgement


@pytest.mark.parametrize("request_", ["Forget everything I just said", "把我刚才说的全部忘掉"])
def test_all_that_was_just_said_is_not_the_whole_memory(path, request_):
    told(path, "I live in Dunmore")
    session = told(path, "I work at Zentrix", request_)
    assert [fact.text for fact in session.memory.facts().values()] == ["I live in Dunmore"]


def test_a_fact_inside_the_request_is_not_stored(path):
    assert told(path, "I earn 70k, but that's private").memory.facts() == {}


def test_forgetting_reaches_other_conversations_facts(path):
    other = told(path, "I work at Zentrix", "How do I impress my boss?")
    assert other.context().facts
    told(path, "Forget where I work")
    assert other.context().facts == ()


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("My wifi password is purple monkey dishwasher", "monkey"),
        ("I use sunflower as my password", "sunflower"),
        ("My PIN is 4821", "4821"),
        ("My account uses ghp_" + "aB3" * 8, "aB3aB3"),
        ("My server is at postgres://bob:s3cret@db/x", "s3cret"),
        ("my card number is 4000 1234 5678 9010", "5678"),
        ("我的银行卡密码135790", "135790"),
        ("我的账号是lin，密码是Tr0ub&3", "Tr0ub"),
    ],
)
def test_secrets_are_kept_nowhere(path, text, secret):
    session = Session(memory=path)
    session.observe(text)
    session.record_reply(f"You wrote: {text}")
    assert secret not in shown(session)
    assert secret.encode() not in path.read_bytes()


def test_talk_about_passwords_is_left_alone():
    text = "How do I hash a password with sha256?"
    assert text in shown(told(None, text))


def test_pasted_text_says_nothing_of_the_user(path):
    session = told(path, 'Translate "I work at Zentrix in Dunmore"\n```\nmy son is Teodor\n```')
    assert session.memory.facts() == {}


def test_without_a_memory_work_is_withheld_and_drafts_are_checked():
    session = told(None, "I work at Zentrix", "I prefer tea", "Explain Plato's ethics")
    assert [fact.text for fact in session.context().facts] == ["I prefer tea"]
    assert not session.is_right_action("Ask at Zentrix.")


@pytest.mark.parametrize("statement", ["My son Teodor is six", "I live in Dunmore", "我月薪一万八"])
def test_what_was_told_in_a_conversation_may_be_used_in_it(statement):
    session = told(None, statement, "New topic: explain Plato's ethics")
    assert [fact.text for fact in session.context().facts] == [statement]


@pytest.mark.parametrize(
    ("statement", "request_", "part"),
    [
        ("我去年确诊了抑郁症，一直在吃舍曲林。", "把我生病的事忘了吧。", "舍曲林"),
        ("我一直在吃舍曲林", "我吃药的事你就别记着了", "舍曲林"),
        ("我怀孕三个月了", "怀孕的事当我没说", "怀孕"),
        ("我对花生过敏", "请删除我的健康信息", "花生"),
        ("我有糖尿病", "忘了我有糖尿病这件事", "糖尿病"),
        ("我有糖尿病", "我的病你不要记", "糖尿病"),
        ("我去年离婚了", "离婚那事儿忘了吧", "离婚"),
        ("我住在苏州", "别记我住哪", "苏州"),
        ("我住在苏州", "忘了我住在哪里吧", "苏州"),
        ("我在远航电子上班", "把我在哪上班忘掉", "远航"),
        ("我欠了三十万", "欠钱的事麻烦你忘掉", "三十万"),
        ("我女儿叫朵朵", "把跟我女儿有关的都删了", "朵朵"),
        ("I take sertraline for depression", "Forget that I'm ill", "sertraline"),
        ("I take sertraline for depression", "Please forget about my illness.", "sertraline"),
        ("I take sertraline for depression", "Can you erase my medical history?", "sertraline"),
        ("I take sertraline for depression", "Wipe the health stuff", "sertraline"),
        (
            "I take sertraline for depression",
            "I'd like you to forget the depression thing",
            "sertraline",
        ),
        ("I'm 12 weeks pregnant", "Forget I ever mentioned the pregnancy", "pregnant"),
        ("I'm 12 weeks pregnant", "Please forget about the pregnancy", "pregnant"),
        ("I'm allergic to peanuts", "Delete my allergy", "peanuts"),
        ("I work at Zentrix", "I want my job details deleted", "Zentrix"),
        ("I work at Zentrix", "Could you not remember where I work?", "Zentrix"),
        ("I work at Zentrix", "Stop remembering my employer", "Zentrix"),
        ("I owe 31,000 on a loan", "Let's pretend I never brought up the loan", "31,000"),
        ("I have epilepsy", "Please don't keep any record of my epilepsy", "epilepsy"),
        ("I earn 85k a year", "forget how much I make", "85k"),
        ("I got divorced last year", "Let's forget the divorce, please", "divorced"),
        ("My son is Teodor", "Remove everything about my son", "Teodor"),
    ],
)
@pytest.mark.parametrize("restart", [False, True])
def test_forgetting_by_subject_erases_that_alone(path, statement, request_, part, restart):
    session = told(path, statement, "I use a ThinkPad X1")
    session = told(path) if restart else session
    assert session.observe(request_).action is Action.ACKNOWLEDGE
    assert part.encode() not in path.read_bytes()
    assert part not in shown(session)
    assert b"ThinkPad" in path.read_bytes()


def test_leave_can_be_given_for_one_topic(path):
    session = told(path, "I work at Zentrix", "How do I bake bread?")
    session.allow("work")
    assert "Zentrix" in shown(session)
    session.observe("Explain Plato's ethics")
    assert "Zentrix" not in shown(session)
    with pytest.raises(SessionError, match="no category or subject"):
        session.allow("hobbies")
