"""The parts of a dataset, such as the files of a folder, joined into one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from heartflow_evals.cases import DEFAULT_GROUP, Case, Dataset, digest
from heartflow_evals.errors import InputError
from heartflow_evals.sources.faults import counted


@dataclass(frozen=True, slots=True)
class Part:
    dataset: Dataset
    # For the cases that name none.
    group: str = DEFAULT_GROUP
    # Goes before each id if the parts' ids restart. Empty where they mustn't, as in YAML.
    prefix: str = ""


def assemble(
    name: str, origin: str, parts: Sequence[Part], problems: Sequence[str] = ()
) -> Dataset:
    """Join the parts, and give every case a group and an id of its own."""
    cases: dict[str, Case] = {}
    copies = Counter[str]()
    problems = list(problems)
    ids = Counter(one for part in parts for one in {case.id for case in part.dataset.cases} if one)
    restarting = any(count > 1 for count in ids.values())
    for part in parts:
        for case in part.dataset.cases:
            case_id = case.id
            if not case_id:
                asked = case.question if case.input is None else case.input
                content = digest([asked, case.choices])[:10]
                copies[content] += 1
                case_id = content if copies[content] == 1 else f"{content}-{copies[content]}"
            elif restarting and part.prefix:
                case_id = f"{part.prefix}-{case_id}"
            if case_id in cases:
                first = cases[case_id].place
                problems.append(
                    f"{case.place or origin}: repeated id {case_id!r}, first at {first}"
                )
            elif case.id == case_id and case.group:
                cases[case_id] = case
            else:
                cases[case_id] = replace(case, id=case_id, group=case.group or part.group)
    filled = [part.dataset for part in parts if part.dataset.cases]
    if len({part.kind for part in filled}) > 1:
        problems.append(f"{origin}: the files of one dataset must all be of one kind")
    details = [part.details for part in filled if part.details]
    if any(other != details[0] for other in details):
        problems.append(f"{origin}: the files of one dataset must agree on what their cases share")
    if len({part.read for part in filled}) > 1:
        problems.append(f"{origin}: the files of one dataset must agree on 'read'")
    if problems or not cases:
        raise InputError(*counted(problems) or [f"{origin}: no cases"])
    examples = [
        replace(example, group=example.group or part.group)
        for part in parts
        for example in part.dataset.examples
    ]
    return Dataset(
        name,
        tuple(cases.values()),
        filled[0].kind,
        all(part.benchmark for part in filled),
        details[0] if details else {},
        some_groups=any(part.some_groups for part in filled),
        warnings=_said_once(origin, (one for part in filled for one in part.warnings)),
        doubts=_said_once(origin, (one for part in filled for one in part.doubts)),
        labels=tuple(dict.fromkeys(label for part in filled for label in part.labels)),
        read=filled[0].read,
        out_of_scope=tuple(dict.fromkeys(name for part in filled for name in part.out_of_scope)),
        examples=unseen(examples, cases.values()),
        skipped_rows=sum(part.skipped_rows for part in filled),
    )


def unseen(examples: Sequence[Case], cases: Iterable[Case]) -> tuple[Case, ...]:
    """Published dev splits share some questions with their test splits."""
    asked = {case.asked for case in cases} if examples else set()
    return tuple(example for example in examples if example.asked not in asked)


def _said_once(origin: str, warnings: Iterable[str]) -> tuple[str, ...]:
    """What many files of a folder have to say is said once."""
    alike: dict[str, list[str]] = {}
    for warning in warnings:
        said = warning if warning.startswith("skipped ") else warning.partition(": ")[2]
        alike.setdefault(said, []).append(warning)
    return tuple(
        same[0] if len(same) == 1 else f"{origin}: {said} ({len(same)} files)"
        for said, same in alike.items()
    )
