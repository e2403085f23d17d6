"""A file or folder -> Dataset: pick the parser by the suffix, and the format by the content."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from heartflow_evals.cases import DEFAULT_GROUP, Case, Dataset, digest
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.bbh import bbh_cases, is_bbh
from heartflow_evals.sources.bigbench import bigbench_cases
from heartflow_evals.sources.document import Document, Record, read_text, suggest
from heartflow_evals.sources.hellaswag import hellaswag_cases, is_hellaswag
from heartflow_evals.sources.json_file import parse_json, parse_json_lines
from heartflow_evals.sources.kinds import KINDS
from heartflow_evals.sources.kinds.question import BrokenCases
from heartflow_evals.sources.spelling import Spelling, plain
from heartflow_evals.sources.tabular import parse_csv, parse_parquet
from heartflow_evals.sources.yaml_file import parse_yaml

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".csv", ".tsv", ".parquet")
_TASK_FILE = "task.json"


def dataset_name(path: Path) -> str:
    path = path.resolve() if path.name in ("", "..") else path.absolute()
    if path.name == _TASK_FILE:
        return path.parent.name
    return path.name if path.is_dir() else path.stem.removesuffix(".heartflow")


def is_case_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def is_hidden(name: str) -> bool:
    """`_` marks a dataset's supporting files, and `~` a spreadsheet's lock file."""
    return name.startswith((".", "_", "~"))


def load_path(path: Path, settings: Settings) -> Dataset:
    name = dataset_name(path)
    folder = path if path.is_dir() else path.parent
    files = _case_files(path)
    parts, problems = [], list[str]()
    for file in files:
        if file.name == _TASK_FILE:
            group = ".".join(file.parent.relative_to(folder).parts) or name
        else:
            group = dataset_name(file)
        try:
            document = parse(file, settings)
            problems += document.problems
            part = read_document(document, group, settings)
        except InputError as error:
            problems += error.problems
            if not isinstance(error, BrokenCases):
                continue
            part = error.rest
        parts.append((part, group if path.is_dir() else DEFAULT_GROUP))
    return assemble(name, str(path), parts, problems)


def parse(path: Path, settings: Settings) -> Document:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: not a kind of file that holds cases: use {', '.join(SUFFIXES)}")
    if suffix == ".parquet":
        return parse_parquet(path)
    text = read_text(path, settings.encoding)
    if "\0" in text:
        raise InputError(f"{path}:1: holds NUL bytes; for UTF-16, set --heartflow-encoding=utf-16")
    if suffix in (".csv", ".tsv"):
        return parse_csv(path, text, Spelling(settings.column))
    parser = {".json": parse_json, ".jsonl": parse_json_lines}.get(suffix, parse_yaml)
    return parser(path, text)


def read_document(document: Document, group: str, settings: Settings) -> Dataset:
    """`group` is for the public formats, whose ids are made from it."""
    content = document.content
    if isinstance(content, list):
        if is_hellaswag(content):
            return Dataset("", tuple(hellaswag_cases(document)), benchmark=True)
        content = Record(1, [("cases", content)])
    if not isinstance(content, Record):
        raise InputError(f"{document.path}:1: expected 'cases:' and a list of cases under it")
    if "cases" not in content and ("examples" in content or document.path.name == _TASK_FILE):
        is_hard = isinstance(content.get("examples"), list) and is_bbh(content)
        cases = (
            bbh_cases(group, content["examples"]) if is_hard else bigbench_cases(group, document)
        )
        return Dataset("", tuple(cases), benchmark=True)

    top = Record(content.line, ((plain(key), value) for key, value in content.items()))
    top.lines = {plain(key): line for key, line in content.lines.items()}
    if len(top) < len(content):
        raise InputError(f"{document.place()}: a key is repeated, in another letter case")
    if top.get("format", "1") != "1":
        raise InputError(f"{document.place('format')}: not format 1; upgrade pytest-heartflow")
    kind = top.get("kind", "plan" if _is_original_plan_file(top) else "question")
    kind = top["kind"] = str(kind).lower()
    if kind not in KINDS:
        raise InputError(f"{document.place('kind')}: unknown kind; {suggest(str(kind), KINDS)}")
    read = import_module(f"{__package__}.kinds.{kind}").read
    dataset: Dataset = read(Document(document.path, top), settings)
    return dataset


def assemble(
    name: str, origin: str, parts: Sequence[tuple[Dataset, str]], problems: Sequence[str] = ()
) -> Dataset:
    """Join the parts, each with its default group, and give every case an id of its own."""
    cases: dict[str, Case] = {}
    copies: dict[str, int] = {}
    problems = list(problems)
    for part, group in parts:
        for case in part.cases:
            case_id = case.id
            if not case_id:
                content = digest([case.question, case.choices])[:10]
                copies[content] = copies.get(content, 0) + 1
                case_id = content if copies[content] == 1 else f"{content}-{copies[content]}"
            if case_id in cases:
                first = cases[case_id].place
                problems.append(
                    f"{case.place or origin}: repeated id {case_id!r}, first at {first}"
                )
            elif case.id and case.group:
                cases[case_id] = case
            else:
                cases[case_id] = replace(case, id=case_id, group=case.group or group)
    filled = [part for part, _ in parts if part.cases]
    if len({part.kind for part in filled}) > 1:
        problems.append(f"{origin}: the files of one dataset must all be of one kind")
    details = [part.details for part in filled if part.details]
    if any(other != details[0] for other in details):
        problems.append(f"{origin}: the files of one dataset must agree on what their cases share")
    if problems or not cases:
        raise InputError(*problems or [f"{origin}: no cases"])
    return Dataset(
        name,
        tuple(cases.values()),
        filled[0].kind,
        all(part.benchmark for part in filled),
        details[0] if details else {},
        warnings=tuple(warning for part in filled for warning in part.warnings),
    )


def _case_files(path: Path) -> list[Path]:
    if not path.is_dir() and path.name != _TASK_FILE:
        return [path]
    folder = path if path.is_dir() else path.parent
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if is_case_file(file) and not any(map(is_hidden, file.relative_to(folder).parts))
    ]
    # A BIG-bench task's folder also holds results and raw data; its subtasks are part of it.
    tasks = {file.parent for file in files if file.name == _TASK_FILE}
    return [file for file in files if file.name == _TASK_FILE or tasks.isdisjoint(file.parents)]


def _is_original_plan_file(content: Record) -> bool:
    cases = content.get("cases")
    first = cases[0] if isinstance(cases, list) and cases else None
    return isinstance(first, dict) and "expectedCapabilities" in first
