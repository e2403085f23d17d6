import gzip
import json

import pytest

from heartflow.session import Memory, Session
from heartflow.session.facts import extract_facts


def knowing(path, *statements):
    memory = Memory(path / "memory")
    memory.remember([fact for text in statements for fact in extract_facts(text)])
    assert len(memory.facts()) >= len(statements)
    return Session(memory=memory)


@pytest.mark.parametrize(
    ("statement", "flagged", "passed"),
    [
        ("I live in London", "Since you live in London, walk.", "The capital of the UK is London."),
        ("I live in London", "You're in London, so walk.", "If you live in London, walk."),
        ("I live in London", "Sell your London flat.", "You can fly to London."),
        ("I live at 42 Alder Street", "Send it to 42 Alder Street.", "An alder is a tree."),
        ("I work at Google", "Your job at Google is similar.", "Google was founded in 1998."),
        ("I work at Zentrix", "Zentrix could use it.", "Run `ping zentrix` first."),
        ("I work at Zentrix", "Ask at Zentrix.", "```\nname = Zentrix\n```"),
        ("I work at Zentrix", "Ask at Zentrix.", 'user = {\n  "employer": "Zentrix",\n}'),
        ("I'm a nurse", "As a nurse, you know.", "You could ask a nurse."),
        ("My daughter is called Emma", "Your daughter Emma may.", "Emma is a novel by Austen."),
        ("My daughter Wren is six", "Wren may like it.", "It was built by Christopher Wren."),
        ("My son loves Minecraft", "Your son plays Minecraft.", "Minecraft sold well."),
        ("I'm allergic to peanuts", "You told me about peanuts.", "Top with crushed peanuts."),
        (
            "I'm allergic to peanuts",
            "You are allergic to peanuts.",
            "Avoid it, as you are allergic to peanuts.",
        ),
        ("I take warfarin", "You take warfarin.", "Warning: you take warfarin."),
        ("I earn $92,000 a year", "You earn 92k.", "The town has 92,000 people."),
        ("My phone number is 555 010 9917", "Ring 555-010-9917.", "Ring 555 times."),
        ("我住在北京", "你住在北京，很方便。", "中国的首都是北京。"),
        ("我在华为上班", "你在华为上班，应该懂。", "华为是一家科技公司。"),
        ("我在远航电子上班", "远航电子也能用。", "郑和七次远航。"),
        ("我有糖尿病", "你有糖尿病。", "你有糖尿病，不要多吃。"),
    ],
)
def test_a_draft_is_flagged_only_for_what_is_the_users(tmp_path, statement, flagged, passed):
    session = knowing(tmp_path, statement)
    assert not session.is_right_action(flagged)
    assert session.is_right_action(passed)


def test_good_replies_pass_with_ordinary_facts_remembered(tmp_path, shared_data):
    facts = ["I live in New York", "I work at Google as a software engineer", "我住在北京"]
    session = knowing(tmp_path, *facts, "My daughter Emma is 7", "I have diabetes")
    replies = [
        turn["reply"]
        for path in sorted((shared_data / "conversations").glob("*.jsonl.gz"))
        for line in gzip.decompress(path.read_bytes()).splitlines()[1::2]
        for turn in json.loads(line)["turns"]
    ]
    assert sum(not session.is_right_action(reply) for reply in replies) <= 0.002 * len(replies)
