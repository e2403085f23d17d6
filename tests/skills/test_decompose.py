import pytest

from heartflow.skills import decompose_task
from heartflow.skills.taxonomy import capability_signals, domain_packs


def test_a_noisy_task_is_taken_apart():
    task = decompose_task(
        "同事请假了，帮我剪一条短视频，顺便做张海报。预算有限，周四前要，别加字幕。"
    )
    assert [intent.text for intent in task.intents] == ["帮我剪一条短视频", "做张海报"]
    assert task.deliverables == ("短视频", "海报")
    assert [(found.kind, found.text) for found in task.constraints] == [
        ("budget", "预算有限"),
        ("deadline", "周四前要"),
        ("ruled_out", "别加字幕"),
    ]
    assert set(task.domains) == {"video", "design"}
    assert {"media", "design"} <= set(task.capabilities)


@pytest.mark.parametrize(
    "ending",
    [
        "，别做安全审计",
        "，不需要安全审计",
        "，安全审计就不用了",
        "但不要做安全审计",
        ". No need to run a security audit",
        " and don't run a security audit",
        " without a security audit",
        "; a security audit is not needed",
    ],
)
def test_what_is_ruled_out_is_not_a_need(ending):
    task = decompose_task(f"设计一个 logo{ending}")
    assert task.domains == ("design",)
    assert "security" not in task.capabilities
    assert [found.kind for found in task.constraints] == ["ruled_out"]


@pytest.mark.parametrize(
    "text",
    [
        "识别安全漏洞",
        "特别是安全漏洞",
        "别忘了查安全漏洞",
        "别让我忘了查安全漏洞",
        "看看要不要修安全漏洞",
        "I don't know where the vulnerabilities are",
        "Don't forget the security audit",
    ],
)
def test_a_word_that_only_looks_like_a_refusal(text):
    task = decompose_task(text)
    assert "security" in task.capabilities
    assert not task.constraints


def test_a_budget_can_be_the_work_itself():
    task = decompose_task("帮我做明年的部门预算")
    assert (task.domains, task.constraints) == (("business",), ())


def test_traditional_and_full_width_characters_read_the_same():
    assert decompose_task("優化資料庫的ＳＱＬ查詢").domains[0] == "data"
    assert decompose_task("會議紀要").deliverables == ("会议纪要",)


def test_an_overlong_task_is_refused():
    with pytest.raises(ValueError, match="limit is 100,000"):
        decompose_task("a" * 100_001)


def test_the_packs_are_complete():
    assert (len(domain_packs()), len(capability_signals())) == (12, 19)
    for pack in domain_packs().values():
        assert "" not in pack.task_patterns | pack.deliverables
        assert all([pack.task_patterns, pack.deliverables, pack.quality_checks, pack.pitfalls])
        assert set(pack.capabilities) <= capability_signals().keys()


def test_an_abbreviation_is_read_through_the_glossary():
    assert decompose_task("写一份 BP").domains == ("business",)


@pytest.mark.parametrize(
    "task",
    ["Review this contract, focusing on the payment tables", "帮我审一下合同，重点看付款表格"],
)
def test_where_to_look_is_no_step_of_its_own(task):
    assert len(decompose_task(task).intents) == 1
