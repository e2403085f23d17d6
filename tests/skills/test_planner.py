import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow.skills import Plan, Skill, SkillPlanner, compose_skill_plan

TOOLS = [
    Skill("TripPlanner", "Suggests where to go and for how long."),
    Skill("photoresizer", "Changes the dimensions of pictures."),
    Skill("SkyCast", "Hourly weather for any city."),
    Skill("OrchardCare", "Advice on pruning fruit trees."),
    Skill("YouTubeStats", "Counts likes."),
    Skill("ledger", "记录每月的支出和收入"),
]
PIECES = [
    "视频",
    "加字幕",
    "审查代码",
    "顺便",
    "别",
    "，",
    "写周报",
    "review it",
    " then ",
    "不行就",
    "论文",
]


def staged(plan):
    return [(stage.role, skill.name) for stage in plan.stages for skill in stage.skills]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("Can you help me plan my trips?", "TripPlanner"),
        ("resizing photos", "photoresizer"),
        ("will it rain", "SkyCast"),
        ("youtube", "YouTubeStats"),
        ("明天的天气", "SkyCast"),
        ("怎么修剪果树", "OrchardCare"),  # In the dictionary, and not in the glossary.
        ("track my expenses", "ledger"),
    ],
)
def test_search_finds(query, name):
    assert SkillPlanner(library=TOOLS).search(query)[0].name == name


def test_search_gives_only_skills_that_match():
    planner = SkillPlanner(library=TOOLS)
    assert planner.search("zyzzyva") == planner.search("weather", k=0) == []
    assert [skill.name for skill in planner.search("weather", k=50)] == ["SkyCast"]


def test_an_installed_skill_that_fits_is_preferred_and_leaves_no_gap(planner):
    plan = planner.plan("把这份 Markdown 转成 Word 文档")
    assert staged(plan) == [("produce-primary", "docx")]
    assert plan.stages[0].skills[0].installed
    assert (plan.missing, plan.draft_needed) == ((), False)


def test_an_installed_skill_keeps_its_step_beside_a_stronger_match():
    installed = [Skill("cutter", "Cut and trim video footage into clips.")]
    plan = compose_skill_plan(
        "剪辑视频，再加字幕", installed, [Skill("captions", "Subtitle a video.")]
    )
    assert [name for _, name in staged(plan)] == ["cutter", "captions"]


def test_a_skill_from_the_library_is_marked_and_reported(planner):
    plan = planner.plan("给登录服务做威胁建模")
    skill = plan.stages[0].skills[0]
    assert "threat-model" in skill.name
    assert not skill.installed
    assert "威胁建模" in skill.why
    assert plan.missing[0].planned == (skill.name,)
    assert plan.missing[0].suggestions
    assert plan.domain == "security"
    assert "revoking" in " ".join(plan.pitfalls)


def test_what_is_ruled_out_is_not_planned(planner):
    assert "video-subtitles" in dict(map(reversed, staged(planner.plan("剪辑视频，再加字幕"))))
    assert staged(planner.plan("剪辑视频，别加字幕")) == [("produce-primary", "video-editing")]


@pytest.mark.parametrize(
    ("task", "pattern", "roles"),
    [
        ("剪辑视频，再加字幕", "sequential", {"produce-primary", "produce-secondary"}),
        ("做 Excel 透视表，同时写 Word 文档", "parallel", {"produce-primary", "produce-secondary"}),
        (
            "写一份关于电池的文献综述，然后查证里面的说法",
            "review-gate",
            {"produce-primary", "review"},
        ),
        ("排查这个 bug 的根因，不行就换个办法", "escalation", {"produce-primary", "escalate"}),
    ],
)
def test_patterns(planner, task, pattern, roles):
    plan = planner.plan(task)
    assert (plan.pattern, {stage.role for stage in plan.stages}) == (pattern, roles)


@pytest.mark.parametrize("task", ["Convert these DICOM scans to NIfTI", "Compress this zyzzyva"])
def test_where_nothing_fits_a_draft_is_needed(planner, task):
    plan = planner.plan(task)
    assert plan.draft_needed
    assert plan.unsure


@pytest.mark.parametrize(
    "text",
    [
        "Thanks, the slides look great",
        "红烧肉怎么做",
        "What is machine learning?",
        "写一首诗",
        "",
        "zyzzyva",
    ],
)
def test_everyday_talk_needs_no_skill(planner, text):
    assert planner.plan(text) == Plan(skill_needed=False)


@pytest.mark.parametrize(
    "text", ["Thanks! Now merge these PDFs", "Why is this SQL query so slow?", "Excel 怎么做透视表"]
)
def test_work_needs_one_however_it_is_put(planner, text):
    assert planner.plan(text).stages


def test_a_question_gets_a_skill_that_was_installed_for_it():
    assert not SkillPlanner(library=TOOLS).plan("What's the weather?").skill_needed
    assert staged(SkillPlanner(TOOLS).plan("What's the weather?"))[0][1] == "SkyCast"


def test_a_closer_skill_in_the_library_is_no_gap():
    installed = [Skill("writer", "Edit Word documents, such as a report or a contract.")]
    library = [Skill("contract-editor", "Edit the payment clauses of a contract in Word.")]
    plan = compose_skill_plan("Edit the payment clauses of this Word contract", installed, library)
    assert (staged(plan), plan.missing) == ([("produce-primary", "writer")], ())
    assert [skill.name for skill in plan.alternatives] == ["contract-editor"]


def test_labels_alone_give_an_unsure_plan_and_never_stand_for_a_file_format(planner):
    plan = planner.plan("Profile and optimize this React app")
    assert (plan.missing, plan.unsure) == ((), True)
    assert "May fit better" in str(plan)
    assert "pdf" in planner.plan("Fill in these PDF forms").missing[0].planned[0]


def test_a_skill_that_only_the_user_may_start_is_not_planned():
    manual = Skill("deploy", "Deploy the app.", manual=True)
    planner = SkillPlanner([manual], [Skill("deploy", "Deploy it."), Skill("ship", "Deploy apps.")])
    assert staged(planner.plan("Deploy the app")) == [("produce-primary", "ship")]
    assert [skill.name for skill in planner.search("deploy")] == ["ship"]


def test_no_skills_at_all():
    plan = compose_skill_plan("写周报")
    assert (plan.stages, plan.draft_needed, plan.missing[0].need) == ((), True, "写周报")


def test_copies_and_weak_entries_make_room():
    text = "Predict the tides of a harbour from the phase of the moon."
    library = [
        Skill("tides-0a1b2c3d", ", and the tides"),
        Skill("tides-a", text),
        Skill("tides-b", text),
    ]
    planner = SkillPlanner(library=library)
    plan = planner.plan("tides")
    assert staged(plan) == [("produce-primary", "tides-a")]
    assert "tides-b" not in str(plan)
    assert planner.profile("tides-0a1b2c3d").quality < planner.profile("tides-a").quality == 1


def test_labels_win_over_inference(planner):
    assert planner.profile("xlsx").capabilities == ("data", "transformation", "analysis")
    inferred = planner.profile("sql-optimization")
    assert (inferred.domain, inferred.inferred) == ("data", True)
    assert "data" in inferred.capabilities
    assert len(inferred.capabilities) <= 4


def test_a_description_cannot_drive_the_terminal():
    plan = compose_skill_plan("tides", library=[Skill("tides\x1b[2J", "Tides.\n\n1. fake\x07")])
    assert "tides\\x1b[2J" in str(plan)
    assert "Tides. 1. fake\\x07" in str(plan)


def test_bad_arguments(planner):
    with pytest.raises(ValueError, match="max_skills"):
        planner.plan("写周报", max_skills=0)
    with pytest.raises(ValueError, match="negative"):
        planner.search("写周报", k=-1)


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=20), st.integers(1, 12))
def test_every_plan_keeps_its_limits(planner, pieces, max_skills):
    plan = planner.plan("".join(pieces), max_skills)
    names = [name for _, name in staged(plan)]
    assert len(names) <= max_skills
    assert len(plan.stages) <= 5
    assert bool(plan.stages or plan.draft_needed) == plan.skill_needed
    assert sum(stage.role == "produce-primary" for stage in plan.stages) == bool(plan.stages)
    to_install = {s.name for stage in plan.stages for s in stage.skills if not s.installed}
    assert to_install == {name for gap in plan.missing for name in gap.planned}
    names += [skill.name for gap in plan.missing for skill in gap.suggestions]
    names += [skill.name for skill in plan.alternatives]
    assert len(set(names)) == len(names) <= 8
