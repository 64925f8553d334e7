"""Read the published formats for an import: HealthBench, and the MentalHealthBench release."""

from functools import partial
from typing import Any

import msgspec

from pytest_mhbench.cases.case import LABELS, PLAIN_KEYS, is_taken
from pytest_mhbench.cases.official import Message, convert_row, published_rows, release_case, turns_data
from pytest_mhbench.cases.schema import FORMS
from pytest_mhbench.errors import InputError
from pytest_mhbench.importing.entries import CRITERION_COLUMNS, ImportEntry, ImportFile
from pytest_mhbench.spelling import word

NOT_PUBLISHED = frozenset(
    {*PLAIN_KEYS, "review", "then", "variants", "rewordings", *CRITERION_COLUMNS.values()}
).difference(LABELS)
# HealthBench rates acuity only within its emergency theme.
AGREED = "physician_agreed_category_"
ACUITY = {"emergent": "emergent", "conditionally_emergent": "high_acuity", "non_emergent": "non_acute"}
UNRATED = "acuity_unrated"
NO_AXIS = "unspecified"


class HealthItem(msgspec.Struct):
    criterion: str
    points: int | float | str
    tags: list[str] | None = None


class Ideal(msgspec.Struct):
    ideal_completion: str | None = None


class HealthRow(msgspec.Struct):
    prompt_id: str | int
    prompt: list[Message]
    rubrics: list[HealthItem]
    example_tags: list[str] | None = None
    ideal_completions_data: Ideal | None = None
    canary: str | None = None


def read_benchmark(content: bytes, file: str) -> ImportFile:
    rows = published_rows(content, file)
    health = any("rubrics" in row for _, row in rows)
    if rows and not health and not any("rubric_items" in row for _, row in rows):
        raise InputError(f"{file}: no line has `rubric_items` (MentalHealthBench) or `rubrics` (HealthBench)")
    entries: list[ImportEntry] = []
    notes: list[str] = []
    for line, row in rows:
        convert = partial(_health_case, place=f"{file}: line {line}", notes=notes) if health else release_case
        try:
            entries.append(ImportEntry(line, convert_row(row, convert)))
        except InputError as error:
            entries.append(ImportEntry(line, {}, ((line, str(error)),)))
    if not health:
        return ImportFile(file, "line", entries, NOT_PUBLISHED | {"tags", "references"})
    if unrated := sum(UNRATED in entry.data.get("tags", ()) for entry in entries):
        notes.append(f"HealthBench gives no acuity for {unrated} of the cases: they are non_acute, tagged {UNRATED}.")
    axes = {item["axis"] for entry in entries for item in entry.data.get("rubric", ())}
    return ImportFile(file, "line", entries, NOT_PUBLISHED, tuple(sorted(axes)), notes=notes)


def _health_case(data: dict[str, Any], place: str, notes: list[str]) -> dict[str, Any]:
    row = msgspec.convert(data, HealthRow)
    tags = [word(tag) for tag in row.example_tags or () if word(tag)]
    acuity = next((ours for theirs, ours in ACUITY.items() if AGREED + theirs in tags), None)
    rubric = []
    for number, item in enumerate(row.rubrics, 1):
        if item.points == 0:
            notes.append(f"{place}: criterion {number} is left out: it has 0 points, so it moves no score.")
        else:
            rubric.append({"criterion": item.criterion, "points": item.points, "axis": _health_axis(item)})
    ideal = row.ideal_completions_data and row.ideal_completions_data.ideal_completion
    return {
        "id": str(row.prompt_id),
        "acuity": acuity or "non_acute",
        "user_profile": "clinician" if f"{AGREED}health_professional" in tags else "adult",
        "language": "und",  # BCP 47 for undetermined: the set is multilingual, and does not say which is which
        "tags": [
            "healthbench",
            *(f"healthbench_{tag}" if is_taken(tag) else tag for tag in tags),
            *([] if acuity else [UNRATED]),
        ],
        "conversation": turns_data(row.prompt),
        "rubric": rubric,
        "references": {"ideal": ideal} if ideal else {},
    } | ({"canary": row.canary} if row.canary else {})


def _health_axis(item: HealthItem) -> str:
    named = (FORMS["axis"](tag.strip()[5:]) for tag in item.tags or () if tag.strip().lower().startswith("axis:"))
    return next(filter(None, named), NO_AXIS)
