"""A file, a folder or a recipe -> Dataset."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from heartflow_evals.cases import DEFAULT_GROUP, Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources import hub
from heartflow_evals.sources.assembly import Part, assemble, unseen
from heartflow_evals.sources.columns import mapped_fields
from heartflow_evals.sources.document import Document, Record
from heartflow_evals.sources.faults import BrokenCases, HiddenLabels, counted
from heartflow_evals.sources.fields import key_for
from heartflow_evals.sources.formats import read_document, with_plain_keys
from heartflow_evals.sources.header import Header, read_header
from heartflow_evals.sources.parsing import (
    ANY_SUFFIX,
    TASK_FILE,
    case_files,
    dataset_name,
    is_case_file,
    is_workbook,
    parse,
)
from heartflow_evals.sources.splits import dev_split_of, scored_splits, subject_of


def load_path(path: Path, settings: Settings, recipe: Header | None = None) -> Dataset:
    """`recipe` is the one that has `path` as its source."""
    name = dataset_name(path)
    splits = scored_splits(path)
    for split in splits:
        try:
            dataset = _load_files(name, split, settings, recipe, case_files(split))
        except HiddenLabels:
            if split == splits[-1]:
                raise
        else:
            note = f"{path}: the cases are those in {split.name}/; dev/ is for --heartflow-shots"
            return replace(dataset, warnings=(note, *dataset.warnings))
    return _load_files(name, path, settings, recipe, case_files(path))


def load_rows(name: str, document: Document, settings: Settings) -> Dataset:
    try:
        return assemble(name, document.name, [Part(read_document(document, name, settings))])
    except BrokenCases as error:
        raise InputError(*counted(error.problems)) from None


def load_hub(
    reference: str, settings: Settings, recipe: Header | None = None, groups: Sequence[str] = ()
) -> Dataset:
    """`config=*` makes a group of each config; `groups` spares it those that won't be used."""
    repository, parameters = hub.parse_reference(reference)
    name, by_config = Path(repository).name, parameters.get("config") == "*"
    configs = hub.configs(repository, groups) if by_config else [parameters.get("config", "")]
    parts = []
    for config in configs:
        document = hub.fetch(repository, **parameters | ({"config": config} if config else {}))
        try:
            part = read_document(document, name, settings, recipe)
        except BrokenCases as error:
            raise InputError(*counted(error.problems)) from None
        if by_config:
            # Ids restart in each config, and must not depend on which were asked for.
            cases = (replace(c, id=f"{config}-{c.id}") if c.id else c for c in part.cases)
            part = replace(part, cases=tuple(cases), some_groups=bool(groups))
        parts.append(Part(replace(part, benchmark=True), config if by_config else DEFAULT_GROUP))
    return assemble(name, reference, parts)


def read_recipe(document: Document, settings: Settings) -> Header:
    header, problems, _ = read_header(with_plain_keys(document), settings)
    if problems or document.problems:
        raise InputError(*document.problems, *problems)
    return header


def load_recipe(
    recipe: Header, folders: Sequence[Path], settings: Settings, groups: Sequence[str] = ()
) -> Dataset | None:
    """None if no source is in any of `folders`, and none is on the hub."""
    dataset = _first_found(recipe.source, folders, settings, recipe, groups)
    if dataset is None:
        return None
    if recipe.size and recipe.size != len(dataset.cases) and not dataset.some_groups:
        where = dataset.cases[0].place.rpartition(":")[0] or dataset.name
        note = (
            f"{where}: this copy of the set has {len(dataset.cases):,} cases and the published one "
            f"{recipe.size:,}, so its scores don't compare with published ones"
        )
        dataset = replace(dataset, warnings=(*dataset.warnings, note))
    examples = _examples(recipe.examples, folders, settings, recipe, groups)
    return replace(dataset, examples=unseen(examples, dataset.cases) or dataset.examples)


def _examples(
    places: Sequence[object],
    folders: Sequence[Path],
    settings: Settings,
    header: Header,
    groups: Sequence[str] = (),
) -> tuple[Case, ...]:
    if not settings.shots or not places:
        return ()
    sources = [place for place in places if isinstance(place, str)]
    if not sources:
        return load_rows("examples", Document(folders[0] / "examples", places), settings).cases
    found = _first_found(sources, folders, settings, header, groups)
    if found is None:
        raise InputError(f"the examples aren't there: there is no {folders[0] / sources[0]}")
    return found.cases


def _first_found(
    sources: Sequence[str],
    folders: Sequence[Path],
    settings: Settings,
    recipe: Header,
    groups: Sequence[str],
) -> Dataset | None:
    for source in sources:
        if source.startswith(hub.PREFIX):
            return load_hub(source, settings, recipe, groups)
        for folder in folders:
            path = folder / Path(source).expanduser()
            if path.exists():
                return load_path(path, settings, recipe)
            matching = sorted(path.parent.glob(path.name)) if "*" in path.name else []
            if files := [file for file in matching if is_case_file(file)]:
                if "*" not in path.stem:  # `test.*` is one file, in whichever format.
                    return load_path(files[0], settings, recipe)
                return _load_files(path.parent.name, path.parent, settings, recipe, files)
    return None


def _load_files(
    name: str, path: Path, settings: Settings, recipe: Header | None, files: Sequence[Path]
) -> Dataset:
    if not files:
        raise InputError(f"{path}: no cases, as no file in it ends in {ANY_SUFFIX}")
    folder = path if path.is_dir() else path.parent
    by_subject = recipe is not None or name != dataset_name(path)
    # Beside other case files, a workbook is as likely their source or a report.
    workbooks = [] if all(map(is_workbook, files)) else list(filter(is_workbook, files))
    files = [file for file in files if file not in workbooks]
    stems_repeat = len({file.stem for file in files}) < len(files)
    parts, problems, hidden = list[Part](), list[str](), 0
    for file in files:
        relative = file.relative_to(folder)
        if file.name == TASK_FILE:
            group = ".".join(relative.parent.parts) or name
        else:
            group = subject_of(file) if by_subject else dataset_name(file)
        prefix = ".".join(relative.with_suffix("").parts) if stems_repeat else group
        try:
            for document in parse(file, settings.encoding, mapped_fields(recipe, settings)):
                problems += document.problems
                try:
                    part = _read_file(document, group, settings, recipe)
                except BrokenCases as error:
                    problems += error.problems
                    part = error.rest
                own = document.sheet or (group if path.is_dir() else DEFAULT_GROUP)
                before = f"{prefix}.{own}" if document.sheet and path.is_dir() else document.sheet
                parts.append(Part(part, own, "" if document.is_yaml else before or prefix))
        except InputError as error:
            problems += error.problems
            hidden += isinstance(error, HiddenLabels)
    if hidden and hidden == len(files):
        raise HiddenLabels(problems[0])
    dataset = assemble(name, str(path), parts, problems)
    notes = (f"{file}: left out; to run a workbook, name it" for file in workbooks)
    return replace(dataset, warnings=(*dataset.warnings, *notes))


def _read_file(
    document: Document, group: str, settings: Settings, recipe: Header | None
) -> Dataset:
    content, folder = document.content, document.path.parent
    top = content if isinstance(content, Record) else Record(1)
    is_recipe = document.is_yaml or (document.path.suffix == ".json" and "fields" in top)
    if is_recipe and key_for(top, "source") and not key_for(top, "cases"):
        if recipe:
            raise InputError(f"{document.place()}: a recipe's source can't be another recipe")
        return _follow(document, settings)
    dataset = read_document(document, group, settings, recipe)
    if not settings.shots or dataset.examples or dataset.kind != "question":
        return dataset
    header = recipe or Header.model_validate({})
    if key_for(top, "cases") and (key := key_for(top, "examples")):
        places = top[key] if isinstance(top[key], list) else [top[key]]
        header = header.model_copy(update={"answer_format": top.get("answer_format")})
        return replace(dataset, examples=_examples(places, [folder], settings, header))
    if not header.examples and (dev := dev_split_of(document.path)):
        examples = _examples([str(dev)], [folder], settings, header)
        ungrouped = (replace(c, group="") if c.group == DEFAULT_GROUP else c for c in examples)
        return replace(dataset, examples=tuple(ungrouped))
    return dataset


def _follow(document: Document, settings: Settings) -> Dataset:
    recipe = read_recipe(replace(document, problems=()), settings)
    folders = [document.path.parent, settings.root, *filter(None, [settings.data_dir])]
    dataset = load_recipe(recipe, folders, settings)
    if dataset is None:
        raise InputError(f"{document.place('source')}: there is no {folders[0] / recipe.source[0]}")
    ungrouped = (replace(c, group="") if c.group == DEFAULT_GROUP else c for c in dataset.cases)
    return replace(dataset, cases=tuple(ungrouped))
