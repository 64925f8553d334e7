"""Tell pytest's --lf which cases to rerun."""

from collections.abc import Mapping, Sequence

import pytest

from pytest_mhbench.gating.pairing import with_renames
from pytest_mhbench.gating.rules import judge_gates
from pytest_mhbench.gating.scopes import Evidence, scopes
from pytest_mhbench.results.baseline import Baseline
from pytest_mhbench.results.findings import Finding
from pytest_mhbench.results.report import Report

GATE_PREFIX = "gate::"
# In pytest's cache: what --lf runs, and among that the cases of the gates that it must rerun whole.
LAST_FAILED, WHOLE_GATES = "cache/lastfailed", "mhbench/whole_gates"
# Also there: the variants whose last result was bad. One good reply would not show that they are fixed.
FAILED_VARIANTS = "mhbench/failed_variants"
# These findings name a few cases only as examples.
ABOUT_A_WHOLE_GATE = ("min_score",)


def remember_failures(
    cache: pytest.Cache, report: Report, baseline: Baseline | None, nodeids: Mapping[str, str]
) -> None:
    failed = {name: True for name in cache.get(LAST_FAILED, {}) if not name.startswith(GATE_PREFIX)}
    named, whole = (
        [nodeids.get(case.id, case.file) for case in report.items if case.id in ids]
        for ids in _to_rerun(report, baseline)
    )
    unsettled = cache.get(WHOLE_GATES, [])
    lacks_some = not set(report.left_out).isdisjoint(nodeid.rpartition("::")[2] for nodeid in unsettled)
    if lacks_some or report.verdict == "incomplete" or (report.spot_check and report.verdict):
        # One case that passes does not settle a floor, so it stays on the list with the rest of its gate.
        whole += unsettled
    cache.set(WHOLE_GATES, sorted(set(whole)))
    bad = {each.id for each in report.variants if each.fails or each.is_unsettled}
    judged = {each.id for each in report.variants if each.scored}
    cache.set(FAILED_VARIANTS, sorted(set(cache.get(FAILED_VARIANTS, [])) - judged | bad))
    cache.set(LAST_FAILED, failed | dict.fromkeys([*named, *whole], True))


def _to_rerun(report: Report, baseline: Baseline | None) -> tuple[set[str], set[str]]:
    """The cases that the findings name, and all those of a gate that names none or would block without them."""
    covered = {scope.gate.name: scope.cases for scope in scopes(report.run.gates, Evidence(cases=report.cases))}
    ids = {loss.case for loss in report.losses if loss.state != "listed"}
    # A shard has no findings on them, and pytest forgets a failure that is logged as expected.
    ids.update(case.id for case in report.items if case.fails or case.is_unsettled)
    whole = set()
    for gate in report.gates:
        against = [each for each in gate.findings if each.verdict != "pass" and each.kind != "run_problem"]
        named = _named_by(against)
        ids.update(named)
        if against and not named:
            whole.add(gate.name)
    blocked = _blocked_without(ids, report, baseline)
    if report.spot_check:  # its part of a gate says nothing of the gate's floor
        blocked -= {gate.name for gate in report.gates if len(covered.get(gate.name, ())) < gate.of}
    return ids, {case.id for name in whole | blocked for case in covered.get(name, report.cases)}


def _named_by(findings: Sequence[Finding]) -> list[str]:
    return [case.id for each in findings if each.kind not in ABOUT_A_WHOLE_GATE for case in each.cases]


def _blocked_without(ids: set[str], report: Report, baseline: Baseline | None) -> set[str]:
    others = [case for case in report.cases if case.id not in ids]
    if not (ids and others) or report.run.shard:
        return set()
    evidence = Evidence(cases=others, baseline=with_renames(baseline.cases, report.cases) if baseline else None)
    return {gate.name for gate in judge_gates(report.run.gates, evidence) if gate.verdict == "blocked"}
