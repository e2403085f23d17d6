"""Each of the 23 parts is replaced by one that does nothing, and its own cases must then fail."""

import json
import sys
from importlib import import_module

import pytest

from heartflow.bridge.agent.context_builder import Prompt
from heartflow.bridge.agent.interceptor import Review
from heartflow.bridge.agent.quality import Quality
from heartflow.bridge.agent.uncertainty import Handling
from heartflow.bridge.persona.commentary import Commentary
from heartflow.bridge.persona.stance import Stance
from heartflow.bridge.persona.values import Alignment
from heartflow.bridge.results import AgentResult, BridgeResult
from heartflow.bridge.translator.confidence import Confidence
from heartflow.bridge.translator.needs import Needs
from heartflow.bridge.translator.tone import Tone
from heartflow.bridge.translator.user_to_llm import user_to_llm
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


def straight_through(agent, text, draft):
    reply = agent.model.chat([{"role": "user", "content": text}]).text if agent.model else ""
    return BridgeResult(None, None, None, None, reply)


# The part, its module under heartflow.bridge, and an idle stand-in for each of its functions.
PARTS = {
    "user_to_llm": ("translator.user_to_llm", {"user_to_llm": giving(user_to_llm("Hello."))}),
    "intent_classifier": ("..session.intent", {"classify_intent": giving(classify_intent("hi"))}),
    "tone_analyzer": ("translator.tone", {"analyze_tone": giving(Tone())}),
    "entity_extractor": ("translator.entities", {"extract_entities": giving(())}),
    "implicit_need_detector": ("translator.needs", {"detect_needs": giving(Needs())}),
    "llm_to_user": ("translator.llm_to_user", {"llm_to_user": unchanged}),
    "response_compressor": ("translator.compressor", {"compress": unchanged}),
    "confidence_annotator": (
        "translator.confidence",
        {"annotate_confidence": giving(Confidence())},
    ),
    "agent_bridge": ("agent.agent_bridge", {"AgentBridge.answer": giving(AgentResult())}),
    "translation_pipeline": ("agent.pipeline", {"run_pipeline": straight_through}),
    "context_builder": ("agent.context_builder", {"build_context": message_alone}),
    "response_interceptor": (
        "agent.interceptor",
        {"intercept": giving(Review((), None, Confidence(), Handling()))},
    ),
    "quality_filter": ("agent.quality", {"filter_quality": giving(Quality(True, 1.0))}),
    "followup_suggester": ("agent.followups", {"suggest_followups": giving(())}),
    "conflict_resolver": (
        "agent.conflicts",
        {"reconcile": lambda stated: (stated, ()), "refutations": giving(())},
    ),
    "uncertainty_handler": ("agent.uncertainty", {"handle_uncertainty": giving(Handling())}),
    "bridge_identity": (
        "persona.identity",
        {"introduce": giving(""), "self_description": giving(None)},
    ),
    "meta_position": ("persona.identity", {"meta_position": giving("")}),
    "stance_detector": ("persona.stance", {"detect_stance": giving((Stance.NEUTRAL, ""))}),
    "value_aligner": ("persona.values", {"align_values": giving(Alignment(True, ()))}),
    "judgment_injector": (
        "persona.injector",
        {"briefing": giving(""), "inject_judgment": unchanged},
    ),
    "personality_tone": (
        "persona.personality",
        {"manner": giving(""), "in_manner": lambda _, __, result: result.response},
    ),
    "agent_commentary": ("persona.commentary", {"comment": giving(Commentary())}),
}


def switch_off(monkeypatch, part):
    name, stand_ins = PARTS[part]
    home = import_module(name if name.startswith(".") else f".{name}", "heartflow.bridge")
    engine = [module for key, module in sys.modules.items() if key.startswith("heartflow.")]
    for function, stand_in in stand_ins.items():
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
def test_a_part_changes_what_is_sent_or_shown(part, monkeypatch):
    assert [(each.question, each.reason) for each in results_of(part) if each.reason] == []

    switch_off(monkeypatch, part)
    without = results_of(part)

    assert "error" not in {each.outcome for each in without}
    changed = [
        each.question
        for each in without
        if min(each.scores.get("to_model", 1), each.scores.get("to_user", 1)) < 1
    ]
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
