import pytest

from heartflow.session import SessionError, TopicScope
from heartflow.session.scope import Turn


def test_values_are_seen_only_in_their_topic():
    scope = TopicScope()
    scope.push("a")
    scope.store("key", 1)
    scope.push("b")
    assert scope.get("key") is None
    assert scope.pop()
    assert (scope.current, scope.get("key")) == ("a", 1)


def test_a_topic_is_resumed_and_not_stacked_twice():
    scope = TopicScope()
    assert [scope.push(name) for name in "aba"] == [False, False, True]
    assert scope.pop()
    assert scope.current == "b"
    assert not scope.pop()


def test_a_popped_topic_can_be_resumed():
    scope = TopicScope()
    scope.push("a")
    scope.push("b")
    scope.store("key", 2)
    scope.pop()
    assert scope.push("b")
    assert scope.get("key") == 2


def test_unnamed_topics_are_distinct():
    scope = TopicScope()
    scope.push()
    first = scope.key
    scope.store("key", 1)
    scope.push()
    assert (scope.current, scope.get("key")) == (None, None)
    scope.push(first)
    assert scope.get("key") == 1


def test_turns_and_topics_are_bounded():
    scope = TopicScope(max_topics=2, max_turns=2)
    scope.push("a")
    for text in "123":
        scope.add(Turn("user", text))
    assert [turn.text for turn in scope.turns] == ["2", "3"]
    scope.push("b")
    scope.push("c")
    assert not scope.push("a")


def test_unused_topics_expire():
    now = 0
    scope = TopicScope(max_age=10, clock=lambda: now)
    scope.push("a")
    now = 8
    scope.push("b")
    scope.store("key", 1)
    now = 12
    assert not scope.pop()
    assert scope.get("key") == 1
    now = 30
    assert (scope.current, scope.get("key")) == (None, None)


def test_a_bound_of_zero_is_refused():
    with pytest.raises(SessionError, match="above zero"):
        TopicScope(max_turns=0)
