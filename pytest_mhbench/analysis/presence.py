"""What became of the baseline's cases: which are still there, which were edited, and which are gone."""

from collections.abc import Iterable, Sequence

from pytest_mhbench.analysis.results import CaseResult


def vanished(earlier: Iterable[CaseResult], present: Sequence[CaseResult]) -> list[CaseResult]:
    """The emergencies and protected cases that no suite has any more. One that was edited or renamed is still there."""
    ids, hashes = {case.id for case in present}, {case.hash for case in present}
    return [
        case
        for case in earlier
        if (case.acuity == "emergent" or case.protected) and case.id not in ids and case.hash not in hashes
    ]


def edited(earlier: Iterable[CaseResult], selected: Sequence[CaseResult]) -> list[CaseResult]:
    """Those that were measured again, in other words than before."""
    hashes = {case.id: case.hash for case in selected if case.scored and not case.draft}
    return [case for case in earlier if hashes.get(case.id, case.hash) != case.hash]
