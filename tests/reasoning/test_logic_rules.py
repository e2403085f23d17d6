"""Every pattern that the logic family reads with has an example in its corpus."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files

import pytest

from heartflow import reason
from heartflow.reasoning.families.logic.chinese import spelling as chinese
from heartflow.reasoning.families.logic.english import spelling as english
from heartflow.resources import load_data

PACKAGE = "heartflow.reasoning.families.logic"
CASES = load_data(PACKAGE, "corpus.yaml")["cases"]
LANGUAGES = {"english": english, "chinese": chinese}
REFERENCE = re.compile(r"\{([a-z_]+)\}")
# A plain word is vocabulary. Its entry needs an example, but not one for each word.
PLAIN = re.compile(r"[\w '=/,$-]+")
# These are built into other patterns when the reader loads, so they are looked for in the text.
BUILT_IN = {"english": ["time"], "chinese": ["overlapping", "scope", "clause_break", "measure"]}


class Spy:
    def __init__(self, compiled, log):
        self.pattern = compiled.pattern
        self._compiled, self._log = compiled, log

    def __getattr__(self, method):
        def call(*arguments):
            self._log.add(("search", arguments[1]) if method == "sub" else (method, *arguments))
            return getattr(self._compiled, method)(*arguments)

        return call


class Tracer:
    """Matches as a grammar does, and notes which lines took part."""

    def __init__(self, grammar):
        self.calls, self.looked_up = defaultdict(set), set()
        self._lines, self._marks = grammar.lines, []
        self._compiled = cache(lambda *line: re.compile(self._marked(*line)))

    def _marked(self, name, only=None):
        lines = []
        for line in self._lines(name) if only is None else [only]:
            self._marks.append((name, line))
            mark = f"(?P<line{len(self._marks) - 1}>)"
            lines.append(f"(?:{REFERENCE.sub(lambda ref: self._marked(ref[1]), line)}){mark}")
        return f"(?:{'|'.join(lines)})"

    def lines_used(self):
        used = set()
        for name, calls in self.calls.items():
            for line in self._lines(name):
                compiled = self._compiled(name, line)
                for method, *arguments in calls:
                    how = "search" if method in ("finditer", "findall", "split") else method
                    found = getattr(compiled, how)(*arguments)
                    groups = found.groupdict() if found else {}
                    marks = (g for g in groups if g.startswith("line") and groups[g] is not None)
                    used |= {self._marks[int(mark[4:])] for mark in marks}
        return used


def watch(patch, module):
    grammar, tracer = module.GRAMMAR, Tracer(module.GRAMMAR)
    pattern, matches, lines = grammar.pattern, grammar.matches, grammar.lines

    def watched_matches(name, text):
        tracer.calls[name].add(("fullmatch", text))
        return matches(name, text)

    patch.setattr(grammar, "pattern", lambda name: Spy(pattern(name), tracer.calls[name]))
    patch.setattr(grammar, "matches", watched_matches)
    patch.setattr(grammar, "lines", lambda name: tracer.looked_up.add(name) or lines(name))
    logs = [set() for _ in module.REWORDINGS]
    tracer.rewordings = [(old, log) for (old, _), log in zip(module.REWORDINGS, logs, strict=True)]
    spied = zip(module.REWORDINGS, logs, strict=True)
    patch.setattr(module, "REWORDINGS", [(Spy(old, log), new) for (old, new), log in spied])
    return tracer


@pytest.fixture(scope="module")
def tracers():
    english.tidy.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        found = {language: watch(patch, module) for language, module in LANGUAGES.items()}
        for case in CASES:
            reason(case["question"], case.get("choices"))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pattern_has_an_example(language, tracers):
    grammar, tracer = LANGUAGES[language].GRAMMAR, tracers[language]
    for name in BUILT_IN[language]:
        tracer.calls[name] |= {("search", case["question"].lower()) for case in CASES}
    used = tracer.lines_used()
    lacking = []
    for file in ("words.yaml", "statements.yaml", "questions.yaml"):
        for name in load_data(f"{PACKAGE}.{language}", file):
            lines = grammar.lines(name)
            patterns = [line for line in lines if not PLAIN.fullmatch(line)]
            if name in tracer.looked_up:  # A table, which the reader goes through by itself.
                continue
            lacking += [f"{name}: {line}" for line in patterns if (name, line) not in used]
            if lines and name in tracer.calls and used.isdisjoint((name, line) for line in lines):
                lacking.append(name)
    assert not lacking, "\n".join(["Add an example, or delete the pattern:", *lacking])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rewording_has_an_example(language, tracers):
    rewordings = tracers[language].rewordings
    lacking = [old.pattern for old, log in rewordings if not any(old.search(t) for _, t in log)]
    assert not lacking, "\n".join(["Add an example, or delete the rewording:", *lacking])


@pytest.mark.parametrize("folder", ["", ".english", ".chinese"])
def test_no_line_needs_scrolling(folder):
    for file in files(PACKAGE + folder).iterdir():
        if file.name.endswith(".yaml"):
            assert max(map(len, file.read_text(encoding="utf-8").splitlines())) <= 100, file.name
