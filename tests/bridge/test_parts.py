"""Each of the 23 parts is replaced by one that does nothing, and its own cases must then fail."""

import json
import sys
from importlib import import_module

import pytest

from heartflow.bridge.context import Prompt
from heartflow.bridge.message.needs import Needs
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.message.tone import Tone
from heartflow.bridge.message.translation import user_to_llm
from heartflow.bridge.reply.confidence import Confidence
from heartflow.bridge.reply.quality import Quality
from heartflow.bridge.reply.review import Review
from heartflow.bridge.reply.uncertainty import Handling
from heartflow.bridge.results import Alignment, Commentary
from heartflow.session import classify_intent
from heartflow.text import language_of
from heartflow_evals import evaluate
from heartflow_evals.errors import InputError


def giving(value):
    return lambda *_, **__: value


def unchanged(first, *_, **__):
    return first


def message_alone(text, instruction, *_):
    messages = ({"role": "system", "content": instruction}, {"role": "user", "content": text})
    return Prompt(messages, 0, 0, 0)


# Each part, and an idle stand-in for each of its functions, named from heartflow.bridge.
PARTS = {
    "user_to_llm": {".message.translation:user_to_llm": giving(user_to_llm("Hello."))},
    "intent_classifier": {"..session.intent:classify_intent": giving(classify_intent("hi"))},
    "tone_analyzer": {".message.tone:analyze_tone": giving(Tone())},
    "entity_extractor": {".message.entities:extract_entities": giving(())},
    "implicit_need_detector": {".message.needs:detect_needs": giving(Needs())},
    "llm_to_user": {".reply.cleaning:llm_to_user": unchanged},
    "response_compressor": {".reply.filler:without_filler": unchanged},
    "confidence_annotator": {".reply.confidence:annotate_confidence": giving(Confidence())},
    "agent_bridge": {".direct:proved_reply": giving(None)},
    "translation_pipeline": {".pipeline:Run.begin": giving(None)},
    "context_builder": {".context:build_context": message_alone},
    "response_interceptor": {
        ".reply.review:review_reply": giving(Review((), None, Confidence(), Handling()))
    },
    "quality_filter": {".reply.quality:filter_quality": giving(Quality(True, 1.0))},
    "followup_suggester": {".followups:suggest_followups": giving(())},
    "conflict_resolver": {
        ".message.conflicts:reconcile": lambda stated: (stated, ()),
        ".reply.review:refutations": giving(()),
    },
    "uncertainty_handler": {".reply.uncertainty:handle_uncertainty": giving(Handling())},
    "bridge_identity": {".direct:asks_who_it_is": giving(False)},
    "meta_position": {".finishing:meta_position": giving("")},
    "stance_detector": {".message.stance:detect_stance": giving((Stance.NEUTRAL, ""))},
    "value_aligner": {".judging:align_values": giving(Alignment(True, ()))},
    "judgment_injector": {".instruction:briefing": giving(""), ".findings:gather": giving(())},
    "personality_tone": {".message.translation:_speaks_of_own_feeling": giving(False)},
    "agent_commentary": {".finishing:comment": giving(Commentary())},
}


def switch_off(monkeypatch, part):
    engine = [module for key, module in sys.modules.items() if key.startswith("heartflow.")]
    for name, stand_in in PARTS[part].items():
        module_name, function = name.split(":")
        home = import_module(module_name, "heartflow.bridge")
        if "." in function:
            owner, method = function.split(".")
            monkeypatch.setattr(getattr(home, owner), method, stand_in)
            continue
        real = getattr(home, function)
        for module in engine:
            if vars(module).get(function) is real:
                monkeypatch.setattr(module, function, stand_in)


def results_of(part):
    return evaluate(f"bridge-cases:{part}").results


@pytest.mark.parametrize("part", PARTS)
def test_a_parts_cases_fail_without_it(part, monkeypatch):
    assert [(each.question, each.reason) for each in results_of(part) if each.reason] == []

    switch_off(monkeypatch, part)
    without = results_of(part)

    assert "error" not in {each.outcome for each in without}
    changed = [each.question for each in without if each.reason]
    assert set(map(language_of, changed)) == {"en", "zh"}


def test_the_cases_run_through_the_plugin(pytester):
    run = pytester.runpytest("--heartflow-dataset=bridge-cases", "--heartflow-report-dir=out")

    table = json.loads((pytester.path / "out" / "summary.json").read_text())["tables"][0]
    assert run.ret == 0
    assert table["correct"] == table["total"] >= 100
    assert {row["group"] for row in table["groups"]} == PARTS.keys()
    assert len(PARTS) == 23


@pytest.mark.parametrize(
    ("case", "complaint"),
    [
        ("{say: Hello}", "expects nothing"),
        ("{say: Hello, not_sent: secret}", "need a `reply`"),
        ("{say: Hello, stance: grumpy}", "stance"),
        ("{say: Hello, shwon: Hi}", "unknown key 'shwon'"),
    ],
)
def test_a_case_that_could_not_fail_or_is_misspelt_is_refused(tmp_path, case, complaint):
    file = tmp_path / "cases.yaml"
    file.write_text(f"kind: bridge\ncases:\n  - {case}\n")
    with pytest.raises(InputError, match=f"cases.yaml:3: .*{complaint}"):
        evaluate(str(file))
