import json

import pytest

from heartflow.skills import CatalogError, CatalogWarning, Skill, load_skills

GOOD = "---\nname: tides\ndescription: Predict the tides.\n---\n# Body\n"
TIDES = Skill("tides", "Predict the tides.")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        "\ufeff" + GOOD.replace("\n", "\r\n"),
        "\n\n" + GOOD,
        "---\nName: tides\nDescription: >\n  Predict\n  the tides.\nmetadata: {v: 1}\n---\n",
        "---\ndescription: Predict the tides.\n---\n",
        "---\nname: tides\n---\n# Tides\n\nPredict\nthe tides.\n\nMore.",
    ],
)
def test_a_skill_file_as_people_save_it(tmp_path, text):
    file = write(tmp_path / "sea" / "tides" / "SKILL.md", text)
    assert load_skills(tmp_path) == load_skills(file) == [TIDES]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("# No header\n", ":1: no front matter"),
        ("---\nname: open\n", ":1: no front matter"),
        ("---\nname: a\n- b\n---\n", ":3: invalid YAML"),
        ("---\n- a list\n---\n", "must be a mapping"),
        ("---\nname: {a: b}\n---\n", "`name` must be text"),
        ("---\nname: [" + "a," * 5000 + "]\n---\n", "over 2,000 items"),
        ("---\nname: 潮汐\n---\n".encode("gb18030"), ":2: not UTF-8"),
        ("---\nname: " + "n" * 201 + "\n---\n", "at most 200"),
    ],
    ids=range(8),
)
def test_a_broken_file_is_named_and_the_rest_are_read(tmp_path, content, problem):
    broken = write(tmp_path / "broken" / "SKILL.md", content)
    write(tmp_path / "tides" / "SKILL.md", GOOD)
    with pytest.warns(CatalogWarning) as caught:
        assert load_skills(tmp_path) == [TIDES]
    (warning,) = caught
    assert str(broken) in str(warning.message)
    assert problem in str(warning.message)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("header", "description"),
    [
        ("description: Use when: it's high tide", "Use when: it's high tide"),
        ("description: Tides.\n  Use when: sailing\n\nversion: 2", "Tides. Use when: sailing"),
        ("description: >\n  Tides.\nargument-hint: [port] [day]\nmetadata:\n  v: 1", "Tides."),
        ('description: "High" and "low" tides', '"High" and "low" tides'),
        ("description: `tide` tables\nallowed-tools: *", "`tide` tables"),
        ("description: [Beta] Tides.", "[Beta] Tides."),
        ("description: Tides, and\nthe moon.\nversion: 2", "Tides, and the moon."),
        ("description: Tides.\nmetadata:\n\tauthor: me", "Tides."),
        ("description：潮汐：涨与落", "潮汐：涨与落"),
    ],
)
def test_a_header_that_agents_read_though_it_is_no_yaml(tmp_path, header, description, newline):
    write(tmp_path / "tides" / "SKILL.md", f"---\n{header}\n---\n".replace("\n", newline))
    assert load_skills(tmp_path) == [Skill("tides", description)]


def test_equal_names_in_different_plugins_are_all_kept(tmp_path):
    write(tmp_path / "sea" / "skills" / "tides" / "SKILL.md", GOOD)
    write(
        tmp_path / "moon" / "1.2.0" / "skills" / "tides" / "SKILL.md",
        GOOD.replace("Predict", "Make"),
    )
    assert [skill.name for skill in load_skills(tmp_path)] == ["moon:tides", "sea:tides"]


def test_a_copy_is_one_skill_and_node_modules_hold_none(tmp_path):
    for folder in ("a/skills", "b/skills"):
        write(tmp_path / folder / "tides" / "SKILL.md", GOOD)
    write(tmp_path / "a" / "node_modules" / "x" / "SKILL.md", GOOD.replace("tides", "other"))
    assert load_skills(tmp_path) == [TIDES]


@pytest.mark.parametrize(("value", "manual"), [("true", True), ("True", True), ("false", False)])
def test_disable_model_invocation(tmp_path, value, manual):
    write(tmp_path / "a" / "SKILL.md", f"---\ndisable-model-invocation: {value}\n---\n")
    assert load_skills(tmp_path)[0].manual is manual


def test_linked_folders_are_followed_once(tmp_path):
    write(tmp_path / "store" / "tides" / "SKILL.md", GOOD)
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills" / "tides").symlink_to(tmp_path / "store" / "tides")
    (tmp_path / "skills" / "loop").symlink_to(tmp_path / "skills")
    assert load_skills(tmp_path / "skills") == [TIDES]


def test_a_bad_line_costs_only_that_line(tmp_path):
    lines = ['{"name": "a", "description": "x\u2028y"}', "", "{oops", '{"description": "z"}']
    file = write(tmp_path / "all.jsonl", "\n".join([*lines, '{"name": 2048}']))
    problems = []
    assert load_skills(file, problems.append) == [Skill("a", "x y"), Skill("2048")]
    assert [problem.split(": ")[0] for problem in problems] == [f"{file}:3", f"{file}:4"]


@pytest.mark.parametrize("wrap", [lambda rows: rows, lambda rows: {"skills": rows}])
def test_json_keeps_labels(tmp_path, wrap):
    row = {"name": "a", "description": "B.", "whenToUse": "C.", "domain": "Video"}
    file = write(tmp_path / "all.json", json.dumps(wrap([row | {"capabilities": ["media"]}])))
    assert load_skills(file) == [Skill("a", "B. C.", "video", ("media",))]


def test_of_two_skills_with_one_name_the_fuller_is_kept(tmp_path):
    rows = [
        {"name": "Tides", "description": "Tides."},
        {"name": "tides", "intro": "Predict the tides."},
    ]
    problems = []
    assert load_skills(write(tmp_path / "all.json", json.dumps(rows)), problems.append) == [TIDES]
    assert "entry 2: another skill is named tides" in problems[0]


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("absent.json", None, "No such file"),
        ("cut.json", '[\n{"name": ', "cut.json:2: invalid JSON"),
        ("deep.json", "[" * 100_000, "nested too deeply"),
        ("text.json", '"hello"', "expected a list"),
        ("rows.jsonl", "name,description", "no usable skill"),
    ],
    ids=range(5),
)
def test_a_path_with_nothing_to_read_is_an_error(tmp_path, name, content, problem):
    if content:
        write(tmp_path / name, content)
    with pytest.raises(CatalogError, match=problem):
        load_skills(tmp_path / name)
