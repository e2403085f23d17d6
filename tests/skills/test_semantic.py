import sys

import numpy as np
import pytest

from heartflow.embeddings import Embedder, EmbeddingError
from heartflow.skills import Skill, SkillPlanner


class Counting(Embedder):
    def __init__(self, *args):
        super().__init__(*args)
        self.seen = []

    def embed(self, texts):
        self.seen += texts
        return np.array([[len(text), 1] for text in texts], dtype=np.float32)


def test_a_text_is_embedded_once_for_each_model(tmp_path):
    Counting("one", tmp_path).embed_cached(["a", "bb"])
    again, other = Counting("one", tmp_path), Counting("two", tmp_path)
    assert again.embed_cached(["ccc", "a", "ccc"])[:, 0].tolist() == [3, 1, 3]
    other.embed_cached(["a"])
    assert (again.seen, other.seen) == (["ccc"], ["a"])


def test_a_damaged_cache_is_named(tmp_path):
    Counting("one", tmp_path).embed_cached(["a"])
    (file,) = tmp_path.iterdir()
    file.write_text("not a database, though long enough to be taken for one")
    with pytest.raises(EmbeddingError, match=file.name):
        Counting("one", tmp_path).embed_cached(["a"])


def test_without_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(EmbeddingError, match="`semantic` extra"):
        SkillPlanner(library=[Skill("a")], semantic=Embedder(cache_dir=tmp_path))


def test_meaning_finds_what_words_cannot(tmp_path, require_module):
    require_module("sentence_transformers")
    library = [
        Skill("ledger", "Balance the accounts of a small firm."),
        Skill("vet", "Advice for when a dog or a cat is ill."),
        Skill("router", "Configure a home network."),
    ]
    task = "my puppy keeps vomiting"
    assert SkillPlanner(library=library).search(task) == []
    planner = SkillPlanner(library, semantic=Embedder(cache_dir=tmp_path))
    assert planner.search(task)[0].name == "vet"
    assert planner.plan(task).stages[0].skills[0].why == "Close in meaning"
    assert planner.search("") == []


class Directions(Embedder):
    def embed(self, texts):
        return np.array([[1, 0] if "dog" in t or "puppy" in t else [0, 1] for t in texts], "f")


def test_words_and_meaning_together_beat_either_alone(tmp_path):
    library = [
        Skill("a", "Vaccine stock and vaccine orders."),
        Skill("b", "Grooming advice for dog owners."),
        Skill("c", "Vaccine advice for dog owners."),
    ]
    assert SkillPlanner(library=library).search("puppy vaccine")[0].name == "a"
    planner = SkillPlanner(library=library, semantic=Directions(cache_dir=tmp_path))
    assert planner.search("puppy vaccine")[0].name == "c"
