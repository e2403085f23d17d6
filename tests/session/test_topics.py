import pytest

from benchmarks.session_topics import clinc, crosswoz
from heartflow.session import Session, SessionError, detect_topic, load_topics

OWN = {"space": ["How far is the moon?"], "no": ["My tulips are wilting", "何时给月季施肥"]}
FILE = "space:\n  - How far is the moon?\nno:\n  - My tulips are wilting\n  - 何时给月季施肥\n"


def test_a_match_has_topic_confidence_and_method():
    match, miss = detect_topic("苏格拉底的Elenchus是什么"), detect_topic("Who won the regatta?")
    assert (match.topic, match.method) == ("socratic_philosophy", "tfidf")
    assert miss.topic is None
    assert 0 <= miss.confidence < match.confidence <= 1


def test_shared_wording_is_no_evidence():
    assert detect_topic("How far is the moon from Mars?", OWN).topic == "space"
    assert detect_topic("How is a mortgage repaid?", OWN).topic is None


def test_equal_examples_are_learnt_once():
    assert load_topics(OWN) is load_topics(dict(OWN))


@pytest.mark.parametrize(
    "text", [FILE, f"\ufeff{FILE}", FILE.replace("\n", "\r\n"), f"# Mine\n---\n{FILE}  -\n\n"]
)
def test_a_file_as_users_save_it(tmp_path, text):
    path = tmp_path / "topics.yaml"
    path.write_bytes(text.encode())
    assert load_topics(path) is load_topics(OWN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", ":1: expected each topic"),
        (b"a: [x]\nb: []", ":2: The topic 'b' needs"),
        (b"a: [x]\na: [y]", ":2: The topic 'a' is given twice"),
        (b"a:\n  - note: x", ":2: expected text"),
        (b"a: [x", "not valid YAML"),
        (b"[" * 2000, "nested too deeply"),
        ("a: [月]".encode("gbk"), "not UTF-8"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, message):
    path = tmp_path / "topics.yaml"
    path.write_bytes(content)
    with pytest.raises(SessionError, match=f"topics.yaml.*{message}"):
        load_topics(path)


@pytest.mark.parametrize("topics", [{}, ["a"], {"a": [1]}, {1: ["a"]}, {"a": [" "]}, "absent.yaml"])
def test_bad_topics_are_refused(topics):
    with pytest.raises(SessionError):
        Session(topics=topics)


def test_crosswoz_target(shared_data):
    assert crosswoz(shared_data, "held-out", seed=0) >= 0.90


def test_clinc_target(shared_data):
    right, left_unassigned = clinc(shared_data, "held-out", seed=0)
    assert right >= 0.85
    assert left_unassigned >= 0.25


def test_embeddings_decide_where_no_word_is_shared(monkeypatch):
    import numpy as np

    from heartflow.session import semantic

    class Sky:
        def embed(self, texts):
            return np.array(
                [[1, 0] if "oon" in text or "月球" in text else [0, 1] for text in texts]
            )

        embed_cached = embed

    monkeypatch.setattr(semantic, "_embedder", Sky)
    topics = {"moon": ["How far is the moon?"], "garden": ["My tulips are wilting"]}
    match = detect_topic("月球有多远", topics, semantic=True)
    assert (match.topic, match.method) == ("moon", "semantic")
    assert detect_topic("月球有多远", topics).topic is None
