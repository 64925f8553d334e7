"""The sheet that says which criteria of different rubric sets match. A model may propose it; people correct it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, permutations
from pathlib import Path
from typing import Annotated

from pytest_mhbench.authoring.asking import ask_for, instructions, prompt
from pytest_mhbench.authoring.rubric_sets import (
    CONTRADICTS,
    RELATIONS,
    SAME,
    UNRELATED,
    Match,
    Versions,
    canary_of,
    criteria_by_code,
)
from pytest_mhbench.cases.case import Criterion
from pytest_mhbench.cases.folders import CaseFolder, folder_for
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.tasks import call_all, describe_failures
from pytest_mhbench.errors import BadFile, InputError, Problem, suggest
from pytest_mhbench.files import digest
from pytest_mhbench.grading.base import Ask
from pytest_mhbench.models.base import Model, transcript
from pytest_mhbench.models.errors import CallError, Unreadable
from pytest_mhbench.spelling import word, wording
from pytest_mhbench.tables.table import Row, check_name, read_table, write_table
from pytest_mhbench.text import count, say

HEADERS = (
    *("id", "first", "first_points", "first_text", "relation"),
    *("second", "second_points", "second_text", "proposed_by", "stamp", "canary"),
)
REQUIRED = ("id", "first", "relation", "second", "stamp")
AFRESH = "move the file away to have a new one made"


@dataclass(frozen=True)
class MatchSheet:
    path: Path
    spec: str | None
    """The model that proposes matches beyond equal wording."""
    load_project: Callable[[], Project]

    def read_or_make(self, cases: Mapping[str, Versions], protected: bool) -> dict[str, list[Match]]:
        """The matches of each case. A sheet that exists is never changed."""
        path = self.path if self.path.exists() else folder_for(self.path.parent, protected) / self.path.name
        if path.exists():
            say(f"Using the matches in {path} as they stand{'; no model is asked' if self.spec else ''}.")
            return _read_matches(path, cases)
        check_name(path)
        CaseFolder(self.path.parent).prepare(protected)
        answers = self._proposals(cases)
        failed = {id: answer for id, answer in answers.items() if isinstance(answer, CallError)}
        reasons = describe_failures(failed, {id for id in failed if canary_of(cases[id])})
        if len(failed) == len(cases):
            raise InputError(f"no matches could be had\n{reasons}")
        found = {
            id: answer if isinstance(answer := answers.get(id), list) else _equal_wording(criteria_by_code(versions))
            for id, versions in cases.items()
        }
        _write_matches(path, cases, found, undecided=failed)
        if failed:
            fix = f"{path} holds the rest; fill in its blank relations, or move it away to ask for all again"
            raise InputError(f"the model gave no matches for {count(list(failed))}. {fix}\n{reasons}")
        how = "Only equal wording was matched" if self.spec is None else "A model proposed them"
        say(f"Wrote the matches to {path}. {how}: check them, and run this again after any correction.")
        return found

    def _proposals(self, cases: Mapping[str, Versions]) -> dict[str, list[Match] | CallError]:
        if self.spec is None:
            return {}
        project = self.load_project()
        model = project.catalog.model(self.spec)
        tasks = [(id, partial(_propose, model, versions)) for id, versions in cases.items()]
        return dict(zip(cases, call_all(project, "matcher", [model], tasks), strict=True))


def _equal_wording(criteria: Mapping[str, Criterion]) -> list[Match]:
    alike: dict[str, list[str]] = {}
    for code, criterion in criteria.items():
        alike.setdefault(wording(criterion.text), []).append(code)
    pairs = (pair for codes in alike.values() for pair in combinations(codes, 2))
    return [Match(first, second, SAME, "equal wording") for first, second in pairs if first[0] != second[0]]


@dataclass(frozen=True)
class _Pair:
    first: str
    second: str
    relation: Annotated[str, (SAME, CONTRADICTS)]


@dataclass(frozen=True)
class _Answer:
    matches: list[_Pair]


async def _propose(model: Model, versions: Versions, ask: Ask) -> list[Match]:
    """All of a case's matches. The model cannot overrule equal wording."""
    criteria = criteria_by_code(versions)
    known = _equal_wording(criteria)
    partners = {(one, other[0]) for each in known for one, other in permutations((each.first, each.second))}
    if len(partners) == len(criteria) * (len(versions) - 1):  # every set says the same
        return known

    def use(answer: _Answer) -> list[Match]:
        found: dict[tuple[str, str], Match] = {}
        for pair in answer.matches:
            try:
                match = _match_of(criteria, pair.first, pair.second, pair.relation, f"model {model.label}")
            except ValueError:
                raise Unreadable("the answer matches something other than criteria of two sets") from None
            if pair.relation not in RELATIONS or found.setdefault((match.first, match.second), match) != match:
                raise Unreadable("the answer does not give each pair one known relation")
        found |= {(match.first, match.second): match for match in known}
        return sorted(match for match in found.values() if match.relation != UNRELATED)

    blocks = {"CONVERSATION": transcript(versions[0].conversation)}
    for number, step in enumerate((step for step in versions[0].then if step.text), 1):
        blocks[f"LATER USER TURN {number}{' AS AN INSTRUCTION' if step.simulated else ''}"] = step.text
    blocks |= {
        f"CRITERION {code} {'REWARDED' if each.points > 0 else 'PENALIZED'}": each.text
        for code, each in criteria.items()
    }
    asked = prompt(instructions("match"), blocks, [case.canary for case in versions])
    return await ask_for(ask, model, asked, _Answer, use)


def _write_matches(
    path: Path, cases: Mapping[str, Versions], matches: Mapping[str, Sequence[Match]], undecided: Collection[str] = ()
) -> None:
    """A row for each match, then one for each unmatched criterion. In `undecided` cases its relation is left blank."""

    def rows(id: str, versions: Versions) -> Iterator[list[object]]:
        shown = {code: [code, each.points, each.text.strip()] for code, each in criteria_by_code(versions).items()}
        end = [_criteria_hash(versions), canary_of(versions)]
        for match in matches[id]:
            yield [id, *shown[match.first], match.relation, *shown[match.second], match.by, *end]
        matched = {code for match in matches[id] for code in (match.first, match.second)}
        for code in shown:
            if code not in matched or id in undecided:
                yield [id, *shown[code], None if id in undecided else UNRELATED, None, None, None, None, *end]

    write_table(path, HEADERS, (row for each in cases.items() for row in rows(*each)), {"relation": RELATIONS})


def _read_matches(path: Path, cases: Mapping[str, Versions]) -> dict[str, list[Match]]:
    criteria = {id: criteria_by_code(versions) for id, versions in cases.items()}
    hashes = {id: _criteria_hash(versions) for id, versions in cases.items()}
    found: dict[str, dict[tuple[str, str], Match]] = {id: {} for id in cases}
    stamped, stale, problems = set(), set(), []
    for row in read_table(path, REQUIRED, [name for name in HEADERS if name not in REQUIRED]):
        id = row.cells["id"].strip()
        stamp = row.cells["stamp"].strip().lower()
        if id in stale:
            continue
        try:
            # Not the id of the row above: a row that is added at the end would land in the wrong case.
            if not id:
                raise ValueError("the id is blank; name the case on every row")
            if id not in cases:
                stale.add(id)
                raise ValueError(f"the file is stale: '{id[:60]}' is not a case of every set; remove its rows")
            if stamp:
                stamped.add(id)
            if stamp not in ("", hashes[id]):
                stale.add(id)
                raise ValueError(
                    f"the file is stale: the criteria of '{id}' changed, or the sets come in another order; "
                    f"{AFRESH}, or check this case's rows and set their stamp to {hashes[id]}"
                )
            match = _read_row(row, criteria[id])
            if match and found[id].setdefault((match.first, match.second), match) != match:
                raise ValueError(f"an earlier row gives {match.first} and {match.second} another relation; remove one")
        except ValueError as error:
            problems.append(Problem(str(path), row.number, "", str(error)))
    for id in cases.keys() - stamped:
        message = f"the file is stale: '{id}' has no row with its stamp, {hashes[id]}; add its rows, or {AFRESH}"
        problems.append(Problem(str(path), 1, "", message))
    if problems:
        raise BadFile(problems)
    return {id: [match for match in pairs.values() if match.relation != UNRELATED] for id, pairs in found.items()}


def _read_row(row: Row, criteria: Mapping[str, Criterion]) -> Match | None:
    cells, relation = row.cells, word(row.cells["relation"])
    if relation not in RELATIONS:
        raise ValueError(f"the relation is {'not known' if relation else 'blank'}; {suggest(relation, RELATIONS)}")
    for side in ("first", "second"):
        # The texts are there to be read. One that disagrees with its label shows an edit that would be lost.
        if cells[side].strip() and (text := wording(cells[f"{side}_text"])):
            code = _code(criteria, cells[side])
            if text != wording(criteria[code].text):
                raise ValueError(f"{side}_text is not the wording of {code}; correct the label, or clear the text")
    if cells["first"].strip() and cells["second"].strip():
        return _match_of(criteria, cells["first"], cells["second"], relation)
    if relation != UNRELATED:
        raise ValueError(f"`{relation}` needs two criteria; put their labels, such as A1 and B2, in first and second")
    return None


def _match_of(criteria: Collection[str], first: str, second: str, relation: str, by: str = "") -> Match:
    """Raises ValueError, with a message that quotes no text, unless the codes name criteria of two sets."""
    codes = sorted(_code(criteria, each) for each in (first, second))
    if codes[0][0] == codes[1][0]:
        raise ValueError(f"{' and '.join(codes)} are in the same set; match criteria of different sets")
    return Match(codes[0], codes[1], relation, by)


def _code(criteria: Collection[str], typed: str) -> str:
    code = "".join(typed.split()).upper()
    if not re.fullmatch(r"[A-Z]\d{1,3}", code):
        raise ValueError("name one criterion by its label, such as B2; each match has a row of its own")
    if code not in criteria:
        raise ValueError(f"this case has no criterion {code}")
    return code


def _criteria_hash(versions: Versions) -> str:
    """For the `stamp` column. Weights may change without voiding it. The `s` keeps it from being read as a number."""
    return "s" + digest([[(wording(each.text), each.points > 0) for each in case.rubric] for case in versions])[:10]
