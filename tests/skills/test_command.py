import json

import pytest
from click.testing import CliRunner

from heartflow.cli import main


@pytest.fixture
def plan(bundled, tmp_path):
    for name, header in [("cutter", "description: Cut and trim video clips."), ("broken", "- a")]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "SKILL.md").write_text(f"---\n{header}\n---\n")
    catalogs = [f"--skills={tmp_path}", f"--library={bundled / '_library.jsonl'}"]
    return lambda *args, **options: CliRunner().invoke(main, ["plan", *args, *catalogs], **options)


def test_a_plan_for_a_person(plan):
    result = plan("剪辑视频，再做一个 logo")
    assert result.exit_code == 0
    for text in ["cutter [installed]", "[to install]", "Missing: 做一个 logo", "Check"]:
        assert text in result.stdout
    assert "broken" in result.stderr


def test_a_message_that_needs_no_skill(plan):
    assert plan("Thanks, that was really helpful!").stdout == "No skill is needed.\n"


def test_json_from_standard_input(plan):
    printed = json.loads(plan("-", "--json", input="trim a video").stdout)
    assert (printed["format"], printed["pattern"], printed["missing"]) == (1, "sequential", [])
    assert printed["stages"][0]["skills"][0]["name"] == "cutter"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([" "], "empty"),
        (["a" * 100_001], "limit is"),
        (["video", "--max-skills=0"], "--max-skills"),
        (["video", f"--library={__file__}"], "invalid JSON"),
    ],
)
def test_bad_input_gets_a_message(plan, args, message):
    result = plan(*args)
    assert isinstance(result.exception, SystemExit)
    assert message in result.stderr
