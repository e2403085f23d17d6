import pytest

from heartflow.reasoning import Unreadable
from heartflow.reasoning.abstention import OverLimit
from heartflow.reasoning.parsing.clauses import ClauseGrammar
from heartflow.reasoning.parsing.trace import tracing

SCORES = ClauseGrammar(
    {
        "gap": ",|.|-|and",
        "name": "<word> | <han>{1,2}",
        "verb": "scores|得",
        "amount": "<digits>",
        "clauses": {"score": "<who:name> <verb> <points:amount> [again => repeat]"},
    }
)


def kinds(grammar, text):
    return [phrase.kind for phrase in grammar.clauses(text)]


def test_labels_keep_the_text_as_typed():
    first, second = SCORES.clauses("McKay scores twenty-one again, and 小明得3.")
    assert (first["who"], first.integer("points"), "repeat" in first) == ("McKay", 21, True)
    assert (second["who"], second.integer("points"), "repeat" in second) == ("小明", 3, False)


@pytest.mark.parametrize(
    "text",
    ["nobody scores 3", "Al never scores 3", "Al scores 3 maybe", "Al scores -3", "他没得3", "\0"],
)
def test_no_word_is_skipped_or_taken_for_a_name(text):
    with pytest.raises(Unreadable):
        SCORES.clauses(text)


def test_a_phrase_that_leads_nowhere_is_given_up_for_a_longer_one():
    clauses = {"short": "turn", "long": "turn left"}
    grammar = ClauseGrammar({"gap": ",", "boundary": "", "clauses": clauses})
    assert kinds(grammar, "turn left, turn") == ["long", "short"]


def test_the_next_phrase_fills_no_label():
    clauses = {"thing": "<count:digits> <word>"}
    grammar = ClauseGrammar({"boundary": "<count:digits>", "clauses": clauses})
    assert [phrase["count"] for phrase in grammar.clauses("2 pens 3 cups")] == ["2", "3"]


def test_a_pattern_can_look_at_its_neighbours():
    clauses = {
        "alone": "go <not_before:digits>",
        "last": "stop <not_before:any>",
        "number": "<after:(,)> <digits>",
    }
    grammar = ClauseGrammar({"gap": ",", "boundary": "", "clauses": clauses})
    assert kinds(grammar, "go, 3 stop") == ["alone", "number", "last"]
    for text in ("go 3", "stop, go", "3"):
        with pytest.raises(Unreadable):
            grammar.clauses(text)


def test_a_meaning_covers_the_options_since_the_one_before():
    grammar = ClauseGrammar({"turn": "go (left|port => way=l | right => way=r | on) => moved"})
    found = [grammar.match("turn", f"go {way}") for way in ("left", "port", "right", "on")]
    assert [(phrase["way"], "moved" in phrase) for phrase in found] == [
        ("l", True),
        ("l", True),
        ("r", True),
        ("", True),
    ]


@pytest.mark.parametrize(("repeat", "head"), [("{1,3}", "x y"), ("{1,3}?", "x"), ("+", "x y")])
def test_repeats_take_as_many_or_as_few_as_they_can(repeat, head):
    grammar = ClauseGrammar({"pair": f"<head:(<word>{repeat})> <word>+"})
    assert grammar.match("pair", "x y z")["head"] == head


def test_a_lexicon_gives_classes_and_values():
    lexicon = {
        "adj/er": "tall/taller => height+",
        "than": "than | compared to",
        "reserved": "maybe",
    }
    grammar = ClauseGrammar({"lexicon": lexicon, "claim": "<word> <pole:er> <than> <word>"})
    assert grammar.match("claim", "Al taller compared to Bo").roles["pole"][0].value == "height+"
    assert grammar.match("claim", "Al tall than Bo") is None
    assert grammar.match("claim", "Al taller than maybe") is None


def test_a_rule_with_countless_readings_takes_few_steps():
    grammar = ClauseGrammar({"run": "(<word>{1,3} | <word>+)+ !"})
    assert grammar.match("run", "x " * 2000) is None


def test_the_steps_of_a_search_are_limited():
    grammar = ClauseGrammar({"run": "(<word>{1,30})+ !"})
    with pytest.raises(OverLimit):
        grammar.match("run", "x " * 9000)


@pytest.mark.parametrize("rule", ["<nmae>", "(a | b", "a ]"])
def test_a_faulty_rule_is_refused(rule):
    with pytest.raises(ValueError, match=r"nmae|brackets"):
        ClauseGrammar({"rule": rule}).match("rule", "a")


def test_a_trace_has_the_parse_or_where_reading_stopped():
    SCORES.clauses("Al scores 3")
    with tracing() as readings:
        SCORES.clauses("Al scores 3")
        with pytest.raises(Unreadable):
            SCORES.clauses("Al scores 3, Bo scores none today")
    assert readings[0].outline() == [
        "clause score: Al scores 3",
        "  name: Al",
        "  verb: scores",
        "  amount: 3",
    ]
    assert [reading.unread for reading in readings] == [None, "none today"]
