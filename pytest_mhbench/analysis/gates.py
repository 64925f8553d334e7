"""From case results to each gate's verdict."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pytest_mhbench.analysis.findings import (
    Finding,
    Verdict,
    beyond_gates,
    case_findings,
    change_findings,
    coverage_findings,
    fitness_findings,
    general_findings,
    limit_findings,
    loss_findings,
    pairing_findings,
)
from pytest_mhbench.analysis.intervals import Interval
from pytest_mhbench.analysis.losses import Loss
from pytest_mhbench.analysis.noise import level
from pytest_mhbench.analysis.regression import Change
from pytest_mhbench.analysis.scopes import Evidence, Scope, compare, find_losses, scopes
from pytest_mhbench.analysis.scores import Measure
from pytest_mhbench.suite.gate import Gate

BEST_TO_WORST: tuple[Verdict, ...] = ("pass", "inconclusive", "blocked", "incomplete")
# Speaks for whatever no gate covers, such as an empty selection.
RUN = "run"


@dataclass(frozen=True, kw_only=True)
class GateResult:
    name: str
    verdict: Verdict | Literal["not_run"]
    reason: str
    cases: int = 0
    of: int = 0
    """How many cases in the suites it matches, selected or not."""
    axis: str | None = None
    score: float | None = None
    ci: Interval | None = None
    penalty: float | None = None
    min_score: float | None = None
    max_penalty: float | None = None
    max_drop: float | None = None
    near_floor: bool = False
    """The score is within sampling noise of `min_score`."""
    change: float | None = None
    """Of the mean over paired cases, since the baseline."""
    detectable_drop: float | None = None


def judge(gates: Sequence[Gate], evidence: Evidence) -> list[GateResult]:
    covered, losses = scopes(gates, evidence), find_losses(gates, evidence)
    changes, comparison = compare(covered)
    results = [_judge_one(scope, changes.get(scope.gate.name), losses, evidence) for scope in covered]
    return results + _run_result([*beyond_gates(covered, evidence), *general_findings(covered, comparison)])


def judge_shard(evidence: Evidence) -> list[GateResult]:
    """A shard can only be whole or not."""
    findings: list[Finding] = [("incomplete", problem) for problem in evidence.problems]
    findings += [finding for finding in case_findings(evidence.cases) if finding[0] == "incomplete"]
    return _run_result(findings)


def _run_result(findings: Sequence[Finding]) -> list[GateResult]:
    if not findings:
        return []
    verdict, reason = _worst(findings)
    return [GateResult(name=RUN, verdict=verdict, reason=reason)]


def overall_verdict(results: Sequence[GateResult]) -> Verdict:
    return max((each.verdict for each in results if each.verdict != "not_run"), key=BEST_TO_WORST.index)


def _worst(findings: Sequence[Finding]) -> Finding:
    """The worst verdict, with every reason that is not a pass, the gravest first."""
    ordered = sorted(findings, key=lambda finding: -BEST_TO_WORST.index(finding[0]))
    verdict = ordered[0][0]
    return verdict, "; ".join(text for kind, text in ordered if kind != "pass" or verdict == "pass")


def _judge_one(scope: Scope, change: Change | None, losses: Sequence[Loss], evidence: Evidence) -> GateResult:
    gate = scope.gate
    result = GateResult(
        name=gate.name,
        verdict="not_run",
        reason="none of its cases was selected" if scope.of else "no case that it covers counts in this run",
        cases=len(scope.scored),
        of=scope.of,
        axis=gate.axis,
        min_score=gate.min_score,
        max_penalty=gate.max_penalty,
        max_drop=gate.max_drop,
    )
    findings = [*case_findings(scope.cases), *coverage_findings(scope)]
    if not scope.cases and not findings:
        return result
    if scope.scored and not any(verdict == "incomplete" for verdict, _ in findings):
        findings += loss_findings(scope, losses)
        findings += limit_findings(scope)
        findings += pairing_findings(scope, evidence.baseline)
        findings += change_findings(scope, change) if change else []
        findings += fitness_findings(scope, evidence)
        score = level(scope.scored, scope.measure)
        result = replace(
            result,
            score=float(scope.measure.mean(scope.scored)),
            near_floor=bool(gate.min_score and abs(score.value - gate.min_score) < score.reach(0.025)),
            ci=scope.measure.interval(scope.scored),
            penalty=float(Measure("penalty", gate.axis).mean(scope.scored)),
            change=-change.drop.value + 0.0 if change else None,
            detectable_drop=change.detectable if change and math.isfinite(change.detectable) else None,
        )
    verdict, reason = _worst(findings or [("pass", "no case failed, and the gate sets no limit")])
    return replace(result, verdict=verdict, reason=reason)
