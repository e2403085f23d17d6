"""Reads skills from folders of SKILL.md files, from JSON and from JSON Lines."""

import json
import os
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from frontmatter.default_handlers import YAMLHandler

from heartflow.text import printable

_MAX_NAME_LENGTH = 200
_MAX_DESCRIPTION_LENGTH = 20_000
_MAX_YAML_EVENTS = 2_000
_MAX_FILE_BYTES = 200_000_000
# Catalogs spread what a skill is for over these keys.
_DESCRIPTION_KEYS = ("description", "whenToUse", "when_to_use", "intro")
_NOT_SKILLS = frozenset({"node_modules", ".git"})
_TRUE = ("true", "yes", "on", "1")
_NO_PLUGIN = re.compile(r"skills|\..*|v?\d+(?:\.\d+)+.*|[0-9a-f]{7,40}|unknown")
# A key of the header, and its value up to the next key.
_FIELD = re.compile(r"^(\w[\w-]*):(.*(?:\n(?![\w-]+:|[-#]).*)*)", re.MULTILINE)
_WIDE_COLON = re.compile(r"^([A-Za-z][\w-]*)：", re.MULTILINE | re.ASCII)
_PARAGRAPH = re.compile(r"^[^\W\d].*(?:\n[^\W\d].*)*", re.MULTILINE)
# Every scalar stays text, so a skill can be named `no` or `2048`.
_TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Report = Callable[[str], object]


class CatalogError(ValueError):
    """Nothing can be read from the path that was given."""


class CatalogWarning(UserWarning):
    """One file or entry was left out. The rest were read."""


@dataclass(frozen=True, slots=True)
class Skill:
    """A domain and capabilities are labels from the catalog. The index infers those it lacks."""

    name: str
    description: str = ""
    domain: str | None = None
    capabilities: tuple[str, ...] = ()
    manual: bool = False  # `disable-model-invocation`: only the user may start it.


def load_skills(path: str | os.PathLike[str], on_problem: Report | None = None) -> list[Skill]:
    """Read a SKILL.md, .json or .jsonl file, or every SKILL.md under a folder.

    A broken file or entry is left out and named to `on_problem`, by default in a CatalogWarning.
    Skills of one name in different plugins are named `plugin:name`. Of any other entries with
    one name, the one with the fullest description is kept.
    """
    problems: list[str] = []
    found: list[tuple[str, Skill]] = []
    root = Path(path).expanduser()
    for place, entry in _entries(root, problems.append):
        try:
            found.append((place, parse_skill(entry)))
        except ValueError as error:
            problems.append(f"{place}: {error}")
    skills: dict[str, Skill] = {}
    for place, skill in _told_apart(found, root) if root.is_dir() else found:
        key = skill.name.casefold()
        if key in skills and skills[key] != skill:
            problems.append(f"{place}: another skill is named {skill.name}; kept the fuller one")
        skills[key] = max(skills.get(key, skill), skill, key=lambda one: len(one.description))
    if problems and not skills:
        raise CatalogError(printable("\n".join([f"{path} has no usable skill:", *problems[:10]])))
    for problem in map(printable, problems):
        if on_problem:
            on_problem(problem)
        else:
            warnings.warn(problem, CatalogWarning, stacklevel=2)
    return list(skills.values())


def _told_apart(found: list[tuple[str, Skill]], root: Path) -> Iterator[tuple[str, Skill]]:
    """Where different skills share a name, each takes its plugin's name as well."""
    namesakes: dict[str, set[Skill]] = {}
    for _, skill in found:
        namesakes.setdefault(skill.name.casefold(), set()).add(skill)
    for place, skill in found:
        plugin = len(namesakes[skill.name.casefold()]) > 1 and _plugin(Path(place), root)
        yield place, replace(skill, name=f"{plugin}:{skill.name}") if plugin else skill


def _plugin(file: Path, root: Path) -> str:
    """The folder above the skill's own, as in PLUGIN/skills/NAME or PLUGIN/1.2.0/skills/NAME."""
    above = reversed(file.relative_to(root).parts[:-2])
    return next((name for name in above if not _NO_PLUGIN.fullmatch(name)), "")


def parse_skill(entry: object) -> Skill:
    if not isinstance(entry, Mapping):
        raise ValueError("a skill must be a mapping with a name and a description")
    fields = {str(key).lower(): value for key, value in entry.items()}
    name = _text(fields, "name")
    description = " ".join(filter(None, (_text(fields, key) for key in _DESCRIPTION_KEYS)))
    if not name:
        raise ValueError("the skill has no name")
    if len(name) > _MAX_NAME_LENGTH or len(description) > _MAX_DESCRIPTION_LENGTH:
        raise ValueError(
            f"a name has at most {_MAX_NAME_LENGTH} characters, "
            f"and a description {_MAX_DESCRIPTION_LENGTH:,}"
        )
    capabilities = _text(fields, "capabilities").lower().replace(",", " ").split()
    manual = str(fields.get("disable-model-invocation")).lower() in _TRUE
    domain = _text(fields, "domain").lower() or None
    return Skill(name, description, domain, tuple(capabilities), manual)


def _text(fields: Mapping[str, Any], key: str) -> str:
    value = fields.get(key.lower()) or ""
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise ValueError(f"`{key}` must be text")
    # Repeats are dropped so that YAML aliases can't multiply a long text.
    return " ".join(" ".join(dict.fromkeys(parts)).split())


def _entries(path: Path, report: Report) -> Iterator[tuple[str, object]]:
    if path.is_dir():
        for file in _skill_files(path, report):
            try:
                yield str(file), _front_matter(file)
            except CatalogError as error:
                report(str(error))
    elif path.suffix.lower() == ".md":
        yield str(path), _front_matter(path)
    elif path.suffix.lower() in {".jsonl", ".ndjson"}:
        for number, line in enumerate(_read(path).split("\n"), 1):
            try:
                if line.strip():
                    yield f"{path}:{number}", _json(line, path, number)
            except CatalogError as error:
                report(str(error))
    else:
        document = _json(_read(path), path, 1)
        listed = document.get("skills", [document]) if isinstance(document, dict) else document
        if not isinstance(listed, list):
            raise CatalogError(f"{path}: expected a list of skills, or one under `skills`")
        yield from ((f"{path}: entry {number}", entry) for number, entry in enumerate(listed, 1))


def _skill_files(root: Path, report: Report) -> Iterator[Path]:
    """Installers link to skills, so links are followed, each folder once."""
    seen = {root.resolve()}
    walk = os.walk(root, followlinks=True, onerror=lambda error: report(str(error)))
    for folder, children, names in walk:
        wanted = sorted(set(children) - _NOT_SKILLS)
        targets = {Path(folder, child).resolve(): child for child in wanted}
        children[:] = [child for target, child in targets.items() if target not in seen]
        seen.update(targets)
        yield from (Path(folder, name) for name in names if name.lower() == "skill.md")


def _front_matter(file: Path) -> object:
    handler, text = YAMLHandler(), _read(file).lstrip()
    try:
        if not handler.detect(text):
            raise ValueError
        header, body = handler.split(text)
    except ValueError:
        raise CatalogError(f"{file}:1: no front matter between two lines of ---") from None
    header = _WIDE_COLON.sub(r"\1: ", header)
    try:
        try:
            fields = _yaml(header, file)
        except yaml.MarkedYAMLError:
            fields = _yaml(_FIELD.sub(lambda field: _quoted(field, file), header), file)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CatalogError(f"{file}:{line}: invalid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise CatalogError(f"{file}: invalid YAML: {str(error).splitlines()[0]}") from error
    if not isinstance(fields, dict):
        return fields
    defaults = {"name": file.resolve().parent.name}
    described = any(str(key).lower() in map(str.lower, _DESCRIPTION_KEYS) for key in fields)
    if not described and (opening := _PARAGRAPH.search(body)):  # As agents do.
        defaults["description"] = opening[0][:_MAX_DESCRIPTION_LENGTH]
    return defaults | fields


def _yaml(text: str, file: Path) -> object:
    # Counted first, because the loader recurses.
    if any(islice(yaml.parse(text, _TextLoader), _MAX_YAML_EVENTS, None)):
        raise CatalogError(f"{file}: front matter of over {_MAX_YAML_EVENTS:,} items")
    return yaml.load(text, _TextLoader)


def _quoted(field: re.Match[str], file: Path) -> str:
    """Agents read `description: Use when: ...` and `argument-hint: [a] [b]` as text. YAML can't."""
    try:
        _yaml(field[0], file)
    except yaml.MarkedYAMLError:
        return f"{field[1]}: {json.dumps(field[2].strip(), ensure_ascii=False)}"
    return field[0]


def _json(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise CatalogError(f"{path}:{line}: invalid JSON: {error.msg}") from error
    except RecursionError as error:
        raise CatalogError(f"{path}:{first_line}: the JSON is nested too deeply") from error


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > _MAX_FILE_BYTES:
            raise CatalogError(f"{path}: larger than {_MAX_FILE_BYTES // 10**6} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CatalogError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CatalogError(f"{path}:{line}: not UTF-8; save it as UTF-8") from error
