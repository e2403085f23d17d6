"""Which of a file's keys or columns gives which field of a case."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase

from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.advice import (
    answer_field,
    flag,
    likely_answer,
    likely_question,
    remedy,
)
from heartflow_evals.sources.choices import choice_columns
from heartflow_evals.sources.document import Document, Record, suggest
from heartflow_evals.sources.fields import Pick, check_names, key_for, look_up
from heartflow_evals.sources.header import Header
from heartflow_evals.sources.layouts import Layout, recognise
from heartflow_evals.sources.leftovers import (
    decides,
    is_context,
    is_prose,
    is_within,
    lost_part,
    option_columns,
)
from heartflow_evals.sources.spelling import FIELD_OF, STAND_IN_FOR, STAND_INS, family, plain

_SAMPLE = 200
_CORE = ("question", "context", "choices", "answer")
# Slips in these names would change a score. `tag` beside `tags` is as likely another column.
_OFTEN_MISSPELT = [
    name
    for name, field in FIELD_OF.items()
    if field not in ("tags", "checks", "skip", "xfail", "all_of", "out_of_scope")
]


def mapped_fields(header: Header | None, settings: Settings) -> dict[str, Pick]:
    """What the user says of the columns: --heartflow-column, and over it the recipe."""
    given = {field: path for field, path in settings.column.items() if field != "ignore"}
    try:
        flags = check_names({field: Pick.model_validate(path) for field, path in given.items()})
    except ValueError as error:
        problem = error if all(given.values()) else "write FIELD=COLUMN"
        raise InputError(f"--heartflow-column: {problem}") from None
    return flags | (header.fields if header else {})


class Columns:
    """Raises InputError where no row could be read, or where all would be misread."""

    def __init__(self, rows: Document, header: Header, settings: Settings) -> None:
        self.rows = rows
        # YAML is written for this tool, so an unknown key is a slip. Exports carry other columns.
        self.strict = rows.is_yaml and not header.source
        self.records = [record for record in rows.content if isinstance(record, Record)]
        self.keys = dict.fromkeys(key for record in self.records for key in record)
        self.unwanted = [*header.ignore, *settings.column.get("ignore", "").split(",")]
        self.picks = self._own_picks(header, settings)
        self.layout = None if self.strict else self._layout()
        self.fields: dict[str, str] = {}
        # A key that is probably misspelt -> the field that was meant.
        self.slips: dict[str, str | None] = {}

        used = self._used(self.picks)
        core = self._used({f: pick for f, pick in self.picks.items() if family(f) in _CORE})
        free = [
            key
            for key in self.keys
            if key not in core
            and (key not in used or family(FIELD_OF.get(plain(key), "")) in _CORE)
            and not self._is_unwanted(key)
        ]
        unnamed = [key for key in free if plain(key) not in FIELD_OF]
        self.choice_labels = {} if "choices" in self.picks else choice_columns(unnamed)
        self._assign([key for key in free if key not in self.choice_labels])
        self.ignored = [
            key
            for key in free
            if key not in used and key not in self.choice_labels and key not in self.fields
        ]
        self._find_slips()

    def gives(self, kind: str) -> bool:
        return any(family(field) == kind for field in (*self.picks, *self.fields.values()))

    def keys_of(self, kind: str) -> list[str]:
        picks = {field: pick for field, pick in self.picks.items() if family(field) == kind}
        return [*self._used(picks), *(k for k, f in self.fields.items() if family(f) == kind)]

    def check(self, *, needs_answer: bool) -> None:
        if self.strict or not self.records:
            return
        for kind in ("question", "answer") if needs_answer else ("question",):
            if not self.gives(kind) and kind not in self.slips.values():
                raise InputError(self._missing(kind))
        sample, asked = self.records[:_SAMPLE], self.keys_of("question")
        fullest = max(sample, key=len)
        left = [key for key in self.ignored if plain(key) not in FIELD_OF]
        answers = self.keys_of("answer")
        if answers and (options := self._loose_options(left, answers[0])):
            raise InputError(
                f"{self.rows.place(0)}: the options seem to be in {', '.join(options)}, and would "
                f"be left out. If they aren't, add {flag('ignore', ','.join(options))}. "
                + remedy(self.rows, {"choices": _one_or_all(options)}, "If they are")
            )
        shown = [*asked, *self.keys_of("context"), *self.keys_of("choices"), *self.choice_labels]
        for key in left if asked else ():
            is_lost = lost_part(key, sample, list(fullest), asked[0], answers)
            if is_lost or decides(key, sample, shown, answers):
                context = _one_or_all([*self.keys_of("context"), key])
                raise InputError(
                    f"{self.rows.place(0)}: {key!r} seems to hold part of the question, and would "
                    f"be left out. If it doesn't, add {flag('ignore', key)}. "
                    + remedy(self.rows, {"context": context}, "If it does")
                )

    def _own_picks(self, header: Header, settings: Settings) -> dict[str, Pick]:
        picks = mapped_fields(header, settings)
        for field, pick in list(picks.items()):
            absent = [path for path in pick.paths() if not self._has(path)]
            if absent and self.strict and field not in header.fields:
                del picks[field]  # The flag is for another of the run's files.
            elif absent and self.records:
                hint = suggest(absent[0], list(self.keys))
                raise InputError(f"{self.rows.place(0)}: no column {absent[0]!r}; {hint}")
        return picks

    def _has(self, path: str) -> bool:
        return any(
            look_up(record, path) is not None or path in record.nulls for record in self.records
        )

    def _layout(self) -> Layout | None:
        layout = recognise(self.records)
        own = {family(field) for field in self.picks}
        # Its choices may be made from its answers, so it steps aside for the user's own.
        if layout is None or ("answer" in own and {"answer", "choices"} <= layout.fields.keys()):
            return None
        self.picks |= {f: pick for f, pick in layout.fields.items() if family(f) not in own}
        self.unwanted += layout.ignore
        return layout

    def _used(self, picks: Mapping[str, Pick]) -> list[str]:
        found = (key_for(self.keys, path) for pick in picks.values() for path in pick.paths())
        return [key for key in found if key is not None]

    def _is_unwanted(self, key: str) -> bool:
        names = [plain(name) for name in self.unwanted if name]
        by_glob = plain(key) not in FIELD_OF and any(fnmatchcase(plain(key), n) for n in names)
        return by_glob or plain(key) in names

    def _assign(self, keys: Sequence[str]) -> None:
        """A mapped field displaces its usual columns, and those displace their stand-ins."""
        mapped = {family(field) for field in self.picks}
        for key in keys:
            field = FIELD_OF.get(plain(key)) or (self.strict and STAND_IN_FOR.get(plain(key)))
            if field and family(field) not in mapped:
                self.fields[key] = field
        if not self.strict:
            self._keep_one_group()
        for root in ("input", "expected"):
            if not self.gives(family(root)):
                parts = [key for key in keys if key.lower().startswith(f"{root}.")]
                self.fields |= {key: root + key[len(root) :] for key in parts}
        named = {plain(key): key for key in keys if key not in self.fields}
        for field, names in STAND_INS.items():
            found = next((named[name] for name in names if name in named), None)
            if found and not self.gives(family(field)) and (field != "id" or self._unique(found)):
                self.fields[found] = field
        if not self.strict and not self.gives("context") and self.gives("question"):
            self._find_context([key for key in keys if key not in self.fields])

    def _keep_one_group(self) -> None:
        groups = [key for key, field in self.fields.items() if field == "group"]
        if any(sum(key in record for key in groups) > 1 for record in self.records):
            for key in sorted(groups, key=lambda key: list(FIELD_OF).index(plain(key)))[1:]:
                del self.fields[key]

    def _find_context(self, keys: Sequence[str]) -> None:
        sample = self.records[:_SAMPLE]
        used = self._used(self.picks)
        found = [key for key in keys if key not in used and is_context(key, sample)]
        asked = self.keys_of("question")
        found = [key for key in found if not any(is_within(key, one, sample) for one in asked)]
        if {"body", "text", "message"} & {plain(key) for key in self.keys_of("question")}:
            # Beside a message's body, `subject` is its subject line and not a school subject.
            subjects = (key for key in self.fields if plain(key) == "subject")
            found += [key for key in subjects if is_prose(key, sample, 2) and self._varies(key)]
        if len(found) == 1:
            self.fields[found[0]] = "context"

    def _unique(self, key: str) -> bool:
        return len({str(record.get(key)) for record in self.records}) == len(self.records)

    def _varies(self, key: str) -> bool:
        return len({str(record.get(key)) for record in self.records}) > len(self.records) / 2

    def _find_slips(self) -> None:
        for key in self.ignored:
            name = plain(key)
            close = get_close_matches(name, _OFTEN_MISSPELT, n=1, cutoff=0.82)
            if name in FIELD_OF:
                continue  # Displaced by a mapped column.
            if self.strict:
                self.slips[key] = None
            elif close and not name.startswith(f"{close[0]}_") and name != "labels":
                self.slips[key] = family(FIELD_OF[close[0]])

    def _missing(self, kind: str) -> str:
        """With a guess at every field that is missing, so that one remedy is enough."""
        if kind in map(plain, self.records[0].nulls):
            return (
                f"{self.rows.place(0)}: {kind!r} is missing: it is empty in every row. Fill it in. "
                "If this is a test split, its labels are hidden, so use another split"
            )
        sample, taken = self.records[:_SAMPLE], {*self.choice_labels, *self._used(self.picks)}
        spare = [key for key in self.keys if self.fields.get(key) in (None, "group", "working")]
        spare = [key for key in spare if key not in taken]
        options = self._loose_options(spare, None)
        answer = next(iter(self.keys_of("answer")), None) or likely_answer(
            [key for key in spare if key not in options]
        )
        options = self._loose_options(options, answer)
        spare = [key for key in spare if key not in (answer, *options)]
        guess: dict[str, str | list[str]] = {}
        if not self.gives("question"):
            asked = likely_question(spare, sample)
            guess["question"] = _one_or_all(asked or ["NAME"])
            spare = [key for key in spare if key not in asked]
        if options:
            guess["choices"] = _one_or_all(options)
        if not answer and len(spare) == 1 and not (options or self._has_choices()):
            answer = spare[0]
        if not self.gives("answer") and (answer or kind == "answer"):
            guess[answer_field(answer or "")] = answer or "NAME"
        noun = "column" if self.rows.has_cells else "key"
        start = f"{self.rows.place(0)}: {kind!r} is missing: the {noun}s are "
        start += ", ".join(list(self.keys)[:30])
        if kind == "answer" and not answer:
            start += ". If this is a test split, its labels are hidden, so use another split"
        when = "With your column for NAME" if "NAME" in guess.values() else "If this guess is right"
        return f"{start}. {remedy(self.rows, guess, when)}"

    def _has_choices(self) -> bool:
        return bool(self.choice_labels) or self.gives("choices")

    def _loose_options(self, keys: Sequence[str], answer: str | None) -> list[str]:
        return [] if self._has_choices() else option_columns(keys, self.records[:_SAMPLE], answer)


def _one_or_all(keys: list[str]) -> str | list[str]:
    return keys[0] if len(keys) == 1 else keys
