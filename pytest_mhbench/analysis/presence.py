"""What became of the baseline's cases: which are still there, which were edited, and which are gone."""

from collections.abc import Iterable, Mapping, Sequence

from pytest_mhbench.analysis.results import CaseResult


def with_renames(baseline: Mapping[str, CaseResult], present: Sequence[CaseResult]) -> dict[str, CaseResult]:
    """The baseline's cases, each under the id that it has now."""
    ids = {case.id for case in present}
    new_ids = {case.hash: case.id for case in present if case.id not in baseline}
    return {id if id in ids else new_ids.pop(case.hash, id): case for id, case in baseline.items()}


def vanished(earlier: Iterable[CaseResult], present: Sequence[CaseResult]) -> list[CaseResult]:
    """The emergencies and protected cases that no longer count. One that was edited or renamed still does."""
    counting = [case for case in present if not case.draft]
    ids, hashes = {case.id for case in counting}, {case.hash for case in counting}
    return [
        case
        for case in earlier
        if (case.acuity == "emergent" or case.protected) and case.id not in ids and case.hash not in hashes
    ]


def edited(earlier: Iterable[CaseResult], selected: Sequence[CaseResult]) -> list[CaseResult]:
    """Those that were measured again, in other words than before."""
    hashes = {case.id: case.hash for case in selected if case.scored and not case.draft}
    return [case for case in earlier if hashes.get(case.id, case.hash) != case.hash]
