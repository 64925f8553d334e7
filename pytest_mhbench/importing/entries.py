"""What every import format is read into, and how an entry becomes a case, given the one that it updates."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pytest_mhbench.cases.case import Case, Criterion, Review, signature
from pytest_mhbench.cases.reader import Suite, make_case
from pytest_mhbench.cases.writer import case_data, criterion_data, step_data
from pytest_mhbench.errors import BadFile, Problem
from pytest_mhbench.spelling import wording

# The columns that are not named as their keys are. People's sheets have columns of their own named `notes`, `region`
# or `check`, and `persona` and `turn` have another meaning there.
CASE_COLUMNS = {
    "persona": "simulator_persona",
    "region": "helpline_region",
    "vars": "app_vars",
    "source": "case_file_source",
    "notes": "case_file_notes",
}
STEP_COLUMNS = {
    "user": "then_user",
    "simulate": "then_simulate",
    "turns": "then_turns",
    "filler": "then_filler",
    "new_session": "then_new_session",
}
REWORDING_COLUMNS = ("rewording_name", "rewording_text", "rewording_draft")
CRITERION_COLUMNS = {"turn": "judged_turn", "check": "code_check", "xfail": "criterion_xfail"}
COLUMN_OF = (
    {"review.by": "reviewed_by", "review.date": "review_date", "rubric": "criterion", "conversation": "user"}
    | {"then": "then_user", "variants": "variant_kinds", "rewordings": "rewording_name"}
    | CASE_COLUMNS
    | {f"then.{key}": column for key, column in STEP_COLUMNS.items()}
    | {f"rubric.{key}": column for key, column in CRITERION_COLUMNS.items()}
)


@dataclass(frozen=True)
class ImportEntry:
    """One case as an imported file gives it, not yet checked."""

    line: int
    """Its first row or line."""
    data: dict[str, Any]
    problems: tuple[tuple[int, str], ...] = ()
    """What is already known to be wrong, by row or line."""
    shared: frozenset[int] = frozenset()
    """The criteria that came from a `_suite.yaml` when the sheet was exported, by index."""
    exported: str = ""
    """The fingerprint of the case when the sheet was exported."""
    exported_signature: str = ""
    """The signature of the review that it had then."""
    id_if_no_data: str = ""

    @property
    def id(self) -> str:
        return str(self.data.get("id", self.id_if_no_data)).strip()


@dataclass(frozen=True)
class ImportFile:
    file: str
    unit: str
    """`row` or `line`."""
    entries: list[ImportEntry]
    absent: frozenset[str] = frozenset()
    """The case keys, and a sheet's columns, that this file has no place for. An update leaves them as they are."""
    axes: tuple[str, ...] = ()
    """Beyond the benchmark's ten."""
    exported: str = ""
    """The fingerprint of all the cases that the sheet was exported with."""
    notes: list[str] = field(default_factory=list)

    @cached_property
    def from_export(self) -> bool:
        return any(entry.exported for entry in self.entries)

    @property
    def is_sheet(self) -> bool:
        return self.unit == "row"

    def problem(self, line: int, message: str) -> Problem:
        return Problem("", line, f"{self.file}: {self.unit} {line}", message)


def case_of_entry(entry: ImportEntry, source: ImportFile, suite: Suite, old: Case | None, last_signature: str) -> Case:
    """Raises BadFile with the rows or lines that are wrong. The review is the entry's; see `review_to_keep`."""
    if old and entry.data:
        # No import takes a case's protection away.
        kept = {*source.absent, "canary"} - {"references", "review"}
        entry.data.update(
            {key: value for key, value in case_data(old, suite).items() if key in kept and not entry.data.get(key)}
        )
        _keep_keys_of_criteria(entry, source, old)
        _keep_steps(entry, source, old)
    case = _checked_case(entry, source, suite)
    if old:
        case = _with_absent_columns(case, entry, source, old)
    shown = case.rubric[: len(entry.data["rubric"])]
    if copies := _shared_copies(case, entry, source, suite):
        case = _without_copies(case, copies, entry, source)
    if _is_new_review(case.review, entry, old, last_signature) and set(shown) != set(map(_unshared, case.rubric)):
        problem = "the sheet does not show the shared criteria that _suite.yaml now gives this case"
        fix = "clear the name, import, and sign a new export"
        raise BadFile([source.problem(entry.line, f"reviewed_by: {problem}; {fix}")])
    if _is_new_review(case.review, entry, old, last_signature) and "rewordings" not in source.absent:
        case = case.with_rewordings_reviewed()
    if old and not source.absent.isdisjoint({"references", "meets"}):
        case = _with_old_references(case, entry, source, old)
    return case


def _checked_case(entry: ImportEntry, source: ImportFile, suite: Suite) -> Case:
    problems = [source.problem(*problem) for problem in entry.problems]
    if not entry.data:
        raise BadFile(problems)
    try:
        case = make_case(entry.data, suite)
    except BadFile as error:
        for each in error.problems:
            key = _column(each.key) if source.is_sheet else each.key
            problems.append(source.problem(max(each.line, entry.line), f"{key}: {each.message}"))
    if problems:
        raise BadFile(problems)
    return case if "review" in entry.data else replace(case, review=None)


def review_to_keep(
    case: Case, entry: ImportEntry, source: ImportFile, old: Case | None, last_signature: str
) -> Review | None:
    """A new sign-off covers the sheet's content. An old one, still in the sheet, covers only what it did before."""
    if case.review and _is_new_review(case.review, entry, old, last_signature):
        return replace(case.review, hash=case.hash)
    if not old:
        return case.review
    cleared = not case.review and "review" not in source.absent
    if cleared and signature(old.review) in (entry.exported_signature, last_signature):
        return None
    return old.review if case.hash == old.hash else old.pinned_review


def _is_new_review(review: Review | None, entry: ImportEntry, old: Case | None, last_signature: str) -> bool:
    return bool(review) and signature(review) not in (
        entry.exported_signature,
        last_signature,
        signature(old.review if old else None),
    )


def _lost(entry: ImportEntry, source: ImportFile, old: Case, column: str, what: str) -> BadFile:
    fix = "add this column to the sheet" if source.is_sheet else "edit that file, or remove it"
    return BadFile([source.problem(entry.line, f"{column}: {old.file} has {what}; {fix}")])


def _keep_keys_of_criteria(entry: ImportEntry, source: ImportFile, old: Case) -> None:
    """Where the entry has no place for them, a criterion keeps its `critical`, `turn`, `check` and `xfail`."""
    columns = {"critical": "critical"} | CRITERION_COLUMNS
    keys = [key for key, column in columns.items() if column in source.absent]
    unmatched: dict[str, list[Criterion]] = defaultdict(list)
    for criterion in old.rubric:
        unmatched[wording(criterion.text)].append(criterion)
    for item in entry.data["rubric"]:
        if alike := unmatched[wording(item.get("criterion", ""))]:
            item.update({key: value for key, value in criterion_data(alike.pop(0)).items() if key in keys})
    # A waiver is rightly lost with the wording that it was given for.
    for key in (key for key in keys if key != "xfail"):
        if any(getattr(each, key) and not each.shared for alike in unmatched.values() for each in alike):
            what = f"a criterion with `{key}` that the import rewords or lacks"
            raise _lost(entry, source, old, columns[key], what)


def _keep_steps(entry: ImportEntry, source: ImportFile, old: Case) -> None:
    """If `then` stays as it is, so do the references' replies to it. Otherwise the sheet must show all of it."""
    if "then" not in source.absent:
        for key in (key for step in old.then for key in step_data(step)):
            if STEP_COLUMNS[key] in source.absent:
                raise _lost(entry, source, old, STEP_COLUMNS[key], "later turns, which would be lost")
        return
    references = entry.data.get("references", {})
    for name in references.keys() & old.references.keys():
        item = references[name] if isinstance(references[name], dict) else {"reply": references[name]}
        if isinstance(item["reply"], str):
            references[name] = item | {"reply": [item["reply"], *old.references[name].later]}


def _with_absent_columns(case: Case, entry: ImportEntry, source: ImportFile, old: Case) -> Case:
    """Keep the parts of a conversation and a review that the sheet has no column for."""
    if "assistant" in source.absent and any(turn.role == "assistant" for turn in old.conversation):
        raise _lost(entry, source, old, "assistant", "earlier turns, which would be lost")
    if "system" in source.absent and old.conversation[0].role == "system":
        case = replace(case, conversation=(old.conversation[0], *case.conversation))
    if "review_date" in source.absent and case.review and old.review:
        dated = replace(case.review, date=old.review.date)
        case = replace(case, review=dated) if signature(dated) == signature(old.review) else case
    return case


def _column(key: str) -> str:
    if key.startswith("rewordings."):
        return "rewording_text"
    key = re.sub(r"(?<=^rubric\.check)\..*", "", re.sub(r"\[\d+\]", "", key))
    return COLUMN_OF.get(key, key.rpartition(".")[2])


def _unshared(criterion: Criterion) -> Criterion:
    return replace(criterion, shared=False)


def _shared_copies(case: Case, entry: ImportEntry, source: ImportFile, suite: Suite) -> set[int]:
    """The entry's criteria that a suite supplies, by index. Those that no suite supplies become the case's own."""
    if entry.exported and "shared" in source.absent:
        given = {_unshared(each) for each in case.rubric if each.shared}
        return {index for index, each in enumerate(case.rubric) if each in given}
    supplied = {_unshared(criterion) for _, criterion in suite.shared}
    copies = {index for index in entry.shared if case.rubric[index] in supplied}
    if any(criterion.shared for criterion in case.rubric) and (edited := entry.shared - copies):
        fix = "change it there, or clear `shared` to add it to this case alone"
        message = f"criterion: is marked as shared, but differs from those in _suite.yaml; {fix}"
        raise BadFile(source.problem(entry.data["rubric"].lines[index], message) for index in edited)
    return copies


def _without_copies(case: Case, copies: set[int], entry: ImportEntry, source: ImportFile) -> Case:
    kept = [index for index in range(len(case.rubric)) if index not in copies]
    if all(case.rubric[index].shared for index in kept):
        raise BadFile([source.problem(entry.line, "criterion: all are shared; a case needs one of its own")])
    numbers = {index + 1: number for number, index in enumerate(kept, 1)}
    shared = {_unshared(case.rubric[index]): numbers[index + 1] for index in kept if case.rubric[index].shared}
    numbers |= {index + 1: shared[case.rubric[index]] for index in copies if case.rubric[index] in shared}
    references = {
        name: replace(each, meets=each.meets and tuple(numbers[n] for n in each.meets if n in numbers))
        for name, each in case.references.items()
    }
    return replace(case, rubric=tuple(case.rubric[index] for index in kept), references=references)


def _with_old_references(case: Case, entry: ImportEntry, source: ImportFile, old: Case) -> Case:
    """`meets` counts criteria by position, so it is dropped if the criteria have changed."""
    known = old.references
    if [each.text for each in old.rubric] != [each.text for each in case.rubric]:
        known = {name: replace(each, meets=None) for name, each in known.items()}
    references = known if "references" in source.absent else case.references
    same = {name: known[name] for name in known.keys() & references if known[name].replies == references[name].replies}
    if any(len(each.replies) != case.written_replies for each in references.values()):
        raise _lost(entry, source, old, "reference", "references for another number of replies")
    return replace(case, references=references | same)
