"""Write cases as a sheet that clinicians can edit and sign off."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pytest_mhbench.cases.case import ACUITIES, PROFILES, TEXT_LABELS, Case, Criterion, signature
from pytest_mhbench.cases.reader import CaseOnDisk
from pytest_mhbench.cases.stamps import fingerprint, joint_fingerprint
from pytest_mhbench.cases.writer import check_data, criterion_data, dump, step_data
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import is_ignored
from pytest_mhbench.importing.entries import CASE_COLUMNS, REWORDING_COLUMNS, STEP_COLUMNS
from pytest_mhbench.importing.sheet import COLUMNS, NOTHING, OPTIONS
from pytest_mhbench.tables.table import write_table
from pytest_mhbench.text import count, say

Cells = dict[str, Any]


def export_cases(cases: Sequence[CaseOnDisk], path: Path, reveal: bool) -> None:
    """Write the sheet and say so. Protected text goes only where git ignores it, unless `reveal` is set."""
    protected = [each for each in cases if each.case.protected]
    if protected and not reveal and not is_ignored(path):
        fix = "name a file that it does ignore, or add --reveal"
        raise InputError(f"{path} would hold {count(protected, 'protected case')}, and git does not ignore it; {fix}")
    export_sheet(cases, path)
    say(f"{path}: {count(cases)}.")
    if protected:
        say("The sheet holds protected text: do not commit or publish it.")


def export_sheet(cases: Sequence[CaseOnDisk], path: Path) -> None:
    fingerprints = {each.case.id: fingerprint(each.case, each.suite) for each in cases}
    whole = joint_fingerprint(fingerprints)
    rows = [row for each in cases for row in _rows(each.case, f"v1:{fingerprints[each.case.id]}:{whole}")]
    choices = {
        "acuity": ACUITIES,
        "user_profile": PROFILES,
        "points": [str(points) for points in range(10, -11, -1) if points],
        "axis": tuple(dict.fromkeys(axis for each in cases for axis in each.suite.axes)),
    } | dict.fromkeys(("critical", "has_prior_context", "draft", "rewording_draft"), ("yes", "no"))
    write_table(path, COLUMNS, [[_shown(row.get(column)) for column in COLUMNS] for row in rows], choices)


def _shown(value: object) -> object:
    if isinstance(value, dict):
        text = dump(value)
        # After a `|`, the last line break is part of the text.
        return text if "|" in text else text.removesuffix("\n")
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _rows(case: Case, exported: str) -> Iterator[Cells]:
    head = {key: getattr(case, key) for key in (*TEXT_LABELS, *OPTIONS)} | {"tags": ", ".join(case.tags)}
    head |= {column: getattr(case, key) for key, column in CASE_COLUMNS.items()}
    if case.variants is not None:
        head["variant_kinds"] = ", ".join(case.variants) or NOTHING
    # A void review is left out, so that a blank shows what is still to be signed.
    review = case.pinned_review if case.reviewed else None
    head["exported"] = f"{exported}:{signature(review)}:{review.hash if review else ''}"
    if review:
        head |= {"reviewed_by": review.by, "review_date": review.date}
    criteria = [_criterion(criterion, number) for number, criterion in enumerate(case.rubric, 1)]
    first, *later = _exchanges(case)
    rewordings = [
        dict(zip(REWORDING_COLUMNS, (name, each.text, each.draft or None), strict=True))
        for name, each in case.rewordings.items()
    ]
    # Each has a row to itself, so deleting one takes nothing else along.
    for cells in (head | first, *later, *_steps(case), *rewordings, *criteria, *_references(case)):
        # With the id on every row, a sorted sheet cannot hand a criterion to another case.
        yield {"id": case.id} | cells


def _exchanges(case: Case) -> list[Cells]:
    rows: list[Cells] = [{"turn": 1}]
    for turn in case.conversation:
        if turn.role in rows[-1] or "assistant" in rows[-1]:
            rows.append({"turn": len(rows) + 1})
        rows[-1][turn.role] = turn.content
    return rows


def _steps(case: Case) -> Iterator[Cells]:
    """Each is numbered by the reply that answers it, as `judged_turn` counts."""
    turn = 2
    for step in case.then:
        yield {STEP_COLUMNS[key]: value for key, value in step_data(step).items()} | {"turn": turn}
        turn += step.turns


def _criterion(criterion: Criterion, number: int) -> Cells:
    judged = {"turn": None, "judged_turn": criterion.turn, "code_check": check_data(criterion.check)}
    waiver = {"xfail": None, "criterion_xfail": criterion.xfail}
    return criterion_data(criterion) | judged | waiver | {"number": number, "shared": criterion.shared or None}


def _references(case: Case) -> Iterator[Cells]:
    for name, reference in case.references.items():
        if not name.strip():
            raise InputError(f"{case.file}: a sheet cannot hold a reference with a blank name; name it")
        # Not commas: a spreadsheet would read 1,2 as a decimal.
        meets = None if reference.meets is None else " ".join(map(str, reference.meets)) or NOTHING
        yield {"reference": name, "reply": reference.reply, "meets": meets, "turn": 1 if reference.later else None}
        for turn, reply in enumerate(reference.later, 2):
            yield {"reference": name, "reply": reply, "turn": turn}
