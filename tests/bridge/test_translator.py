import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow.bridge import analyze_tone, extract_entities, llm_to_user, user_to_llm
from heartflow.bridge.message.constraints import extract_constraints, unmet
from heartflow.bridge.reply.quality import filter_quality


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("I'm absolutely furious about the delay", "anger"),
        ("I'm not angry, just curious", "surprise"),
        ("I am not at all scared", "neutral"),
        ("Thanks, that works!", "joy"),
        ("The venue is lovely, but I'm terrified of the speech", "fear"),
        ("I've never been so happy", "joy"),
        ("The kitchen is disgusting", "disgust"),
        ("Plot gross margin by quarter", "neutral"),
        ("气死我了，又被退回来了", "anger"),
        ("我今天很不开心", "sadness"),
        ("我不是很开心", "sadness"),
        ("我并不害怕", "neutral"),
        ("我没有生气", "neutral"),
        ("这个味道太恶心了", "disgust"),
        ("没想到他竟然来了", "surprise"),
        ("今天特别开心", "joy"),
        ("我好害怕", "fear"),
        ("麻烦把表格发我", "neutral"),
        ("Passed 🎉", "joy"),
    ],
)
def test_emotion(text, emotion):
    assert analyze_tone(text).emotion == emotion


def test_urgency_formality_and_intensity():
    assert [analyze_tone(text).urgency for text in ("很急，在线等", "不着急", "查一下")] == [
        "high",
        "low",
        "normal",
    ]
    assert analyze_tone("烦请您查收").formality == "formal"
    assert analyze_tone("yo dude, gimme a hint lol").formality == "casual"
    levels = [
        analyze_tone(t).intensity for t in ("It rains.", "I'm angry.", "I AM SO VERY ANGRY!!")
    ]
    assert levels[0] < levels[1] < levels[2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pay €30 by 2026-01-05.", "amount:€30 | date:2026-01-05"),
        (
            "See (https://a.example/x_(y)), or mail jo@a.example.",
            "url:https://a.example/x_(y) | email:jo@a.example",
        ),
        (r"Copy C:\Users\jo\a.txt to /var/tmp/b.", r"path:C:\Users\jo\a.txt | path:/var/tmp/b"),
        (
            "Call `run(1)` or parse() in src/app/main.py",
            "code:`run(1)` | code:parse() | path:src/app/main.py",
        ),
        (
            "Go and port it from Node.js to Go or C++.",
            "technology:Node.js | technology:Go | technology:C++",
        ),
        (
            "Sarah Lindqvist joined Microsoft last week",
            "person:Sarah Lindqvist | organisation:Microsoft | date:last week",
        ),
        (
            "It needs 16 GB and 3 hours, 20% more",
            "quantity:16 GB | quantity:3 hours | quantity:20%",
        ),
        ("Either and/or is fine, as you may know", ""),
        (
            "李娜在北京大学用Python做了3个项目",
            "person:李娜 | organisation:北京大学 | technology:Python | quantity:3个",
        ),
        ("2026年3月5日前给王经理转500元", "date:2026年3月5日 | person:王经理 | amount:500元"),
        ("打开https://a.example/文档看看，谢谢", "url:https://a.example/"),
        ("我们一块去吧，我十分想看一下", ""),
    ],
)
def test_entities(text, expected):
    assert " | ".join(f"{e.type}:{e.value}" for e in extract_entities(text)) == expected


PIECES = [
    "İ",
    "ß",
    "😀",
    "３",
    "$5",
    " ",
    "\n",
    "`",
    "张伟",
    "May 3",
    "/a/b",
    "www.a.cn",
    "Bob",
    ".",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=20).map("".join))
def test_positions_index_the_input_and_the_message_stays_whole(text):
    translation = user_to_llm(text)
    reached = 0
    for entity in translation.entities:
        assert reached <= entity.position
        assert text[entity.position : entity.end] == entity.value
        reached = entity.end
    assert translation.llm_instruction.endswith(text)


@pytest.mark.parametrize(
    ("text", "expected", "meets", "breaks"),
    [
        ("Describe Rome, under three words.", ("max_words", 3), "Old city.", "A very old city."),
        (
            "Explain DNS in 3 words or less",
            ("max_words", 3),
            "Names to numbers",
            "It maps names to numbers",
        ),
        ("五个字以内概括", ("max_words", 5), "天气很好。", "今天天气很好。"),
        ("Explain it in one sentence.", ("max_sentences", 1), "Dr. Li paid $3.50.", "One. Two."),
        ("用两句话介绍长城", ("max_sentences", 2), "很长。很老。", "很长。很老。很美。"),
        ("Give me 2 tips for sleep", ("items", 2), "- Dark\n- Cool", "- Dark\n- Cool\n- Quiet"),
        ("Please answer in Chinese.", ("language", "chinese"), "好的", "fine"),
        ("请用英文回答", ("language", "english"), "Fine.", "好的"),
        ("用JSON格式输出", ("format", "json"), '```json\n{"a": 1}\n```', "{a: 1}"),
        ("Show them as a table", ("format", "table"), "|a|b|\n|-|-|", "a, b"),
        ("Don't mention price.", ("avoid", "price"), "Priceless.", "The price is low."),
        ("解释一下，不要写代码", ("no_code", None), "先排序。", "```\nsort\n```"),
    ],
)
def test_a_constraint_is_read_and_checked(text, expected, meets, breaks):
    constraints = extract_constraints(text)
    assert [(each.kind, each.value) for each in constraints] == [expected]
    assert unmet(meets, constraints) == ()
    assert unmet(breaks, constraints) == constraints


@pytest.mark.parametrize(
    "text",
    [
        "My essay has 500 words and two sentences are unclear.",
        "How do I say thanks in French?",
        "How do I return JSON from Flask?",
        "No need to be brief.",
        'The form says "answer in under 10 words". Is that normal?',
        "Is the price in a table or in a view?",
        "这篇文章有500字，写得怎么样？",
        "不用太详细",
        "请分别用emoji表示猫和狗",
        "个别用代码说明也行",
        "这几个词分别用一句话解释",
        "At least 5 words should be in capitals.",
        "Suggest slogans, each under 10 words.",
        "Check that the username is at most 20 characters.",
        "这个字段最多20个字符，为什么报错？",
    ],
)
def test_talk_of_words_and_formats_is_no_constraint(text):
    assert extract_constraints(text) == ()


FILLER = [
    "Great question!",
    "I hope this helps!",
    "Basically, the cache is warm.",
    "The cache is warm by then.",
    "希望对你有帮助！",
    "众所周知，缓存已经预热。",
]
PRECIOUS = st.one_of(
    st.builds("It takes {} seconds in all.".format, st.integers(0, 3)),
    st.sampled_from(
        [
            "\n```py\nI hope this helps!\n\n\nx = 1  \nx = 1  \n```\n",
            "\n~~~\nBasically, the cache is warm.\n~~~\n",
            "\n    Basically, indented code.\n",
            "Run `Sure! Great question!` there.",
            "See https://a.example/p?q=1.",
            'He said "Great question! Basically, yes."',
            "This is not safe to run twice.",
            "Warning: the disk gets wiped.",
            "请不要重复执行这条命令。",
        ]
    ),
)


@given(st.lists(st.sampled_from(FILLER) | PRECIOUS, max_size=12), st.sampled_from([" ", "\n\n"]))
def test_code_numbers_links_quotations_negations_and_warnings_survive(pieces, joint):
    reply = joint.join(pieces)
    refined = llm_to_user(reply)
    assert len(refined) <= len(reply)
    assert re.findall(r"\d+", refined) == re.findall(r"\d+", reply)
    for piece in set(pieces) - set(FILLER):
        assert refined.count(piece.strip("\n")) == reply.count(piece.strip("\n"))


def test_a_sentence_that_is_true_of_two_things_is_not_repetition():
    same = "It includes support for the whole team."
    reply = f"The basic plan is cheap. {same}\n\nThe larger plan is faster. {same}"
    assert llm_to_user(reply) == reply


@pytest.mark.parametrize(
    ("filler", "content"),
    [
        ("当然可以！", "下面是介绍。" + "巴黎位于塞纳河畔，" * 12),
        ("Great question! ", "Paris lies on the Seine, " * 5 + "and so on."),
    ],
)
def test_a_preamble_goes(filler, content):
    assert llm_to_user(filler + content) == content


def test_an_answer_of_yes_is_not_filler():
    reply = (
        "Absolutely. Tomatoes grow well in pots, "
        "provided that they get sun and plenty of water every morning."
    )
    assert llm_to_user(reply) == reply


@pytest.mark.parametrize(
    ("message", "kind", "value", "breach"),
    [
        ("Sum it up in one paragraph", "max_paragraphs", 1, "First this.\n\nThen that."),
        ("Write a 200-word story", "about_words", 200, "The end."),
        ("写一篇800字左右的作文", "about_words", 800, "春天来了。"),
        ("字数控制在5以内", "max_words", 5, "这句话可不止五个字。"),
        ("不要用表格", "no_table", None, "a | b\n1 | 2"),
        ("Explain it, no bullet points", "no_list", None, "- one\n- two"),
        ("介绍一下，别提价格", "avoid", "价格", "价格不高。"),
        ("Suggest a laptop under $800", "budget", 800, None),
        ("预算3000以内，推荐个手机", "budget", 3000, None),
        ("Explain DNS without jargon", "no_jargon", None, None),
    ],
)
def test_a_limit_is_read_and_checked_where_it_can_be(message, kind, value, breach):
    constraints = extract_constraints(message)
    assert [(each.kind, each.value) for each in constraints] == [(kind, value)]
    assert unmet(breach or "Anything.", constraints) == (constraints if breach else ())


@pytest.mark.parametrize(
    ("message", "urgency"),
    [
        ("I don't think it's urgent", "low"),
        ("It doesn't work fix asap", "high"),
        ("这事特别紧急", "high"),
    ],
)
def test_a_negation_of_urgency_ends_at_the_next_verb(message, urgency):
    assert analyze_tone(message).urgency == urgency


def test_nothing_goes_from_the_middle_of_a_reply():
    reply = "Basically, the cache is fast. The cache is fast. It is important to note that " * 3
    assert llm_to_user(reply) == reply


@pytest.mark.parametrize(
    "asked",
    ['Finish with "Hope this helps!"', "End every answer with a friendly line.", "结尾要客气一点"],
)
def test_an_ending_that_was_asked_for_stays(asked):
    content = "Tides are the rise and fall of the sea, " * 3 + "and so on."
    assert llm_to_user(f"{content} Hope this helps!", asked="Explain tides.") == content
    assert llm_to_user(f"{content} Hope this helps!", asked=asked).endswith("Hope this helps!")


@pytest.mark.parametrize(
    "reply",
    [
        "Some models open with <think> and then reason at length.",
        "Assistant: How can I help?\nCustomer: My bill is wrong.\nAssistant: Let me look.",
        "AI: A Short History",
    ],
)
def test_what_only_looks_like_debris_stays(reply):
    assert llm_to_user(reply) == reply


def test_a_gateways_error_page_is_no_reply():
    assert filter_quality("<html><body>502 Bad Gateway</body></html>").problem == "error_text"


def test_a_chinese_name_stops_at_a_date():
    assert [entity.value for entity in extract_entities("请张伟明天来")] == ["张伟", "明天"]
