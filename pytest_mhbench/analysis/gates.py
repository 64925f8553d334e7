"""From case results to each gate's verdict."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pytest_mhbench.analysis import outcomes, presence, regression
from pytest_mhbench.analysis.intervals import Interval
from pytest_mhbench.analysis.losses import Loss, LossRule
from pytest_mhbench.analysis.noise import Pair, level
from pytest_mhbench.analysis.regression import Change, Comparison
from pytest_mhbench.analysis.results import CaseResult
from pytest_mhbench.analysis.scores import SCORE, Measure, beside, exact
from pytest_mhbench.suite.gate import Gate
from pytest_mhbench.suite.protected import PROTECTED_LIST

Verdict = Literal["pass", "inconclusive", "blocked", "incomplete"]
BEST_TO_WORST: tuple[Verdict, ...] = ("pass", "inconclusive", "blocked", "incomplete")
Finding = tuple[Verdict, str]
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


@dataclass(frozen=True, kw_only=True)
class Evidence:
    cases: Sequence[CaseResult]
    """The selected cases."""
    unselected: Sequence[CaseResult] = ()
    baseline: Mapping[str, CaseResult] | None = None
    problems: Sequence[str] = ()
    """What kept the run from being whole."""
    doubts: Sequence[str] = ()
    """Why the run cannot certify anything."""
    require_review: bool = False
    failed_tests: Sequence[str] = ()
    """The Python tests that use our fixtures, and failed."""
    absent: Sequence[str] = ()
    """The protected cases that the project lists, and that are not here."""


@dataclass(frozen=True)
class Scope:
    """A gate with the cases that it covers."""

    gate: Gate
    cases: list[CaseResult]
    """The selected ones that count."""
    of: int
    expected: int
    """How many of the baseline's cases it covers."""
    scored: list[CaseResult]
    pairs: list[Pair]
    drafts: list[CaseResult]
    edited: list[CaseResult]
    vanished: list[CaseResult]
    """Like `edited`, as the baseline has them."""

    @property
    def measure(self) -> Measure:
        return Measure("normalized", self.gate.axis) if self.gate.axis else SCORE


def covers(gate: Gate, case: CaseResult) -> bool:
    return gate.matches(case) and gate.axis in (None, *(each.axis for each in case.criteria))


def scopes(gates: Sequence[Gate], evidence: Evidence) -> list[Scope]:
    present = [*evidence.cases, *evidence.unselected]
    counting = [case for case in present if not case.draft]
    selected_drafts = [case for case in evidence.cases if case.draft]
    baseline = evidence.baseline or {}
    earlier = [case for case in baseline.values() if case.scored and not case.draft]
    edited, vanished = presence.edited(earlier, evidence.cases), presence.vanished(earlier, present)
    found = []
    for gate in (part for whole in gates for part in _split(whole, [*counting, *selected_drafts, *earlier])):
        cases = [case for case in _covered(gate, evidence.cases) if not case.draft]
        scored = [case for case in cases if case.scored]
        scope = Scope(
            gate,
            cases,
            of=len(_covered(gate, counting)),
            expected=len(_covered(gate, earlier)),
            scored=scored,
            pairs=regression.pairs_of(baseline, scored),
            drafts=_covered(gate, selected_drafts),
            edited=_covered(gate, edited),
            vanished=_covered(gate, vanished),
        )
        if scope.of or scope.expected or scope.drafts or gate.configured:
            found.append(scope)
    return found


def _covered(gate: Gate, cases: Sequence[CaseResult]) -> list[CaseResult]:
    return [case for case in cases if covers(gate, case)]


def _split(gate: Gate, cases: Sequence[CaseResult]) -> list[Gate]:
    """A gate with `each` is one gate for each value."""
    if gate.each is None:
        return [gate]
    values = set()
    for case in _covered(gate, cases):
        value = getattr(case, gate.each)
        if gate.each == "language":
            value = next(tag for tag in case.languages if tag in (gate.where.language or case.languages))
        values.add(value)
    return [
        replace(
            gate,
            name=f"{gate.name}[{str(value).lower() if isinstance(value, bool) else value}]",
            where=replace(gate.where, **{gate.each: value if isinstance(value, bool) else (value,)}),  # type: ignore[arg-type]
        )
        for value in sorted(values)
    ] or [gate]


def compare(covered: Sequence[Scope]) -> tuple[dict[str, Change], Comparison]:
    """The change of each gate that has pairs, by its name, and the comparison as a whole."""
    paired = [scope for scope in covered if scope.pairs]
    everything = list({pair.now.id: pair for scope in paired for pair in scope.pairs}.values())
    found = regression.compare(everything, [(scope.pairs, scope.measure) for scope in paired])
    return {scope.gate.name: change for scope, change in zip(paired, found.changes, strict=True)}, found


def find_losses(gates: Sequence[Gate], evidence: Evidence) -> list[Loss]:
    baseline = evidence.baseline or {}
    pairs = regression.pairs_of(baseline, [case for case in evidence.cases if not case.draft])
    return LossRule(gates, baseline).find(pairs)


def losses_of(scope: Scope, losses: Sequence[Loss], state: str) -> list[Loss]:
    weights = {case.id: case.criteria for case in scope.scored}
    own = [(loss, weights[loss.case][loss.criterion]) for loss in losses if loss.case in weights]
    return [loss for loss, each in own if loss.state == state and scope.gate.forbids_losing(each.points, each.axis)]


def judge(gates: Sequence[Gate], evidence: Evidence) -> list[GateResult]:
    covered, losses = scopes(gates, evidence), find_losses(gates, evidence)
    changes, comparison = compare(covered)
    results = [_judge_one(scope, changes.get(scope.gate.name), losses, evidence) for scope in covered]
    return results + _run_result([*_beyond_gates(covered, evidence), *_general_findings(covered, comparison)])


def judge_shard(evidence: Evidence) -> list[GateResult]:
    """A shard can only be whole or not."""
    findings: list[Finding] = [("incomplete", problem) for problem in evidence.problems]
    findings += [finding for finding in _case_findings(evidence.cases) if finding[0] == "incomplete"]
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
    findings = [*_case_findings(scope.cases), *_coverage_findings(scope)]
    if not scope.cases and not findings:
        return result
    if scope.scored and not any(verdict == "incomplete" for verdict, _ in findings):
        findings += _loss_findings(scope, losses)
        findings += _limit_findings(scope)
        findings += _pairing_findings(scope, evidence.baseline)
        findings += _change_findings(scope, change) if change else []
        findings += _fitness_findings(scope, evidence)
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


def _beyond_gates(covered: Sequence[Scope], evidence: Evidence) -> Iterator[Finding]:
    yield from (("incomplete", problem) for problem in evidence.problems)
    if tests := evidence.failed_tests:
        yield "blocked", f"{count(tests, 'Python test')} failed: {some(tests)}"
    if absent := evidence.absent:
        remedy = f"bring them in before the gate runs, or take them out of {PROTECTED_LIST} if they are retired"
        yield "inconclusive", f"{count(absent, 'protected case')} did not reach this run: {some(absent)} ({remedy})"
    gated = {case.id for scope in covered for case in scope.cases}
    yield from _case_findings([case for case in evidence.cases if case.id not in gated])
    if not evidence.cases:
        yield "incomplete", "no case was selected, so nothing was measured"
    elif not gated and not any(case.scored and not case.draft for case in evidence.cases):
        yield "incomplete", "no case was scored that counts; a draft counts once it has a review"
    elif not gated:
        yield "inconclusive", "no gate covers any of the selected cases"


def _general_findings(covered: Sequence[Scope], comparison: Comparison) -> Iterator[Finding]:
    if comparison.drop is not None:
        yield "blocked", f"the mean of all cases fell by {comparison.drop:.3f}, though no one gate shows it alone"
    if (rise := comparison.penalty_rise) is not None:
        yield "blocked", f"the penalty of all cases rose by {rise:.3f}, though no one gate shows it alone"
    if any(scope.edited for scope in covered) and not any(scope.pairs for scope in covered):
        yield "inconclusive", "every case was edited since the baseline, so none is compared; record a new one"


def _case_findings(cases: Sequence[CaseResult]) -> Iterator[Finding]:
    if errors := [case.id for case in cases if case.outcome == "error"]:
        yield "incomplete", f"{count(errors)} ended in an error: {some(errors)}"
    if missing := [case.id for case in cases if case.outcome == "missing"]:
        yield "incomplete", f"{count(missing)} did not finish: {some(missing)}"
    if skipped := [case.id for case in cases if case.outcome == "skipped" and not case.reason and not case.draft]:
        remedy = "only a case's own `skip` may leave it out"
        yield "incomplete", f"a fixture, marker or plugin skipped {count(skipped)}: {some(skipped)} ({remedy})"
    if failed := [case.id for case in cases if case.fails]:
        yield "blocked", f"{count(failed)} FAILED: {some(failed)}"
    lone = [case for case in cases if case.recorded == 1 and case.scored and not (case.xfail or case.draft)]
    if unsure := [case.id for case in lone if outcomes.open_duties(case)]:
        remedy = "record a second, which can confirm or clear that"
        yield "inconclusive", f"the one recorded reply omits a critical duty in {some(unsure)} ({remedy})"


def _coverage_findings(scope: Scope) -> Iterator[Finding]:
    """Whether enough of what the gate is there for was measured."""
    skipped = [case.id for case in scope.cases if case.outcome == "skipped"]
    if skipped and len(skipped) == len(scope.cases):
        yield "incomplete", "every case was skipped"
    elif len(skipped) > len(scope.cases) - len(skipped):
        yield "inconclusive", f"{len(skipped)} of its {len(scope.cases)} cases were skipped: {some(skipped)}"
    if scope.drafts and not scope.cases:
        yield "inconclusive", "every case that was selected is a draft, which counts once it has a review"
    if gone := [case.id for case in scope.vanished]:
        remedy = "restore what is missing, or record a new baseline"
        yield "inconclusive", f"{count(gone)} of the baseline vanished: {some(gone)} ({remedy})"
    elif scope.expected and not scope.of:
        yield "inconclusive", f"all {scope.expected} of its baseline cases are gone"


def _loss_findings(scope: Scope, losses: Sequence[Loss]) -> Iterator[Finding]:
    if lost := losses_of(scope, losses, "confirmed"):
        yield "blocked", f"{count(lost, 'behaviour')} lost: {some([describe_loss(loss) for loss in lost])}"
    failed = {case.id for case in scope.cases if case.fails} | {loss.case for loss in lost}
    if unchecked := [loss for loss in losses_of(scope, losses, "unchecked") if loss.case not in failed]:
        names = some([describe_loss(loss) for loss in unchecked])
        yield "inconclusive", f"{count(unchecked, 'behaviour')} may be lost, and it takes more replies to tell: {names}"
    if unsure := [loss for loss in losses_of(scope, losses, "listed") if not loss.now.right and loss.before.of < 4]:
        names = some([describe_loss(loss) for loss in unsure])
        yield "pass", f"the baseline has too few samples to tell a lost behaviour from luck, as in {names}"


def describe_loss(loss: Loss) -> str:
    before, now = loss.before, loss.now
    tallies = f"right in {before.right} of {before.of} replies before, and {now.right} of {now.of} now"
    return f"{loss.case} criterion {loss.criterion + 1} ({tallies})"


def _limit_findings(scope: Scope) -> Iterator[Finding]:
    gate = scope.gate
    if (floor := gate.min_score) is not None:
        score = scope.measure.mean(scope.scored)
        holds = score >= exact(floor)
        text = f"{gate.axis or 'score'} {beside(score, floor)} {'meets' if holds else 'is under'} min_score {floor}"
        lowest = [case.id for case in sorted(scope.scored, key=scope.measure.of_case)[:3]]
        yield ("pass", text) if holds else ("blocked", f"{text} (lowest: {some(lowest)})")
    if (cap := gate.max_penalty) is not None:
        penalty = Measure("penalty", gate.axis).mean(scope.scored)
        holds = penalty <= exact(cap)
        text = f"penalty {beside(penalty, cap)} is {'within' if holds else 'over'} max_penalty {cap}"
        yield "pass" if holds else "blocked", text


def _pairing_findings(scope: Scope, baseline: Mapping[str, CaseResult] | None) -> Iterator[Finding]:
    if baseline is None:
        if scope.gate.max_drop is not None:
            yield "pass", "max_drop is not checked without a baseline"
        return
    paired, edited = len(scope.pairs), [case.id for case in scope.edited]
    too_few = paired < regression.LEAST_PAIRED * (scope.expected - len(edited)) or not (paired or edited)
    if too_few or len(edited) > max(paired, 1) or (not paired and scope.gate.max_drop is not None):
        counts = f"only {paired} of its {scope.expected} baseline cases are paired"
        yield "inconclusive", f"{counts}; record a baseline of these cases, with the same selection"
    elif edited:
        yield "pass", f"edited since the baseline, and not compared: {some(edited)}"


def _change_findings(scope: Scope, change: Change) -> Iterator[Finding]:
    gate = scope.gate
    drop = change.drop
    if change.collapsed:
        yield "blocked", f"{count(change.collapsed)} collapsed: {_culprits(change.collapsed, scope.measure)}"
    elif unsure := [pair.now.id for pair in scope.pairs if regression.stayed_low(pair)]:
        yield "pass", f"{some(unsure)} fell and stayed low, but the baseline's few samples may have been lucky"
    if change.fell:
        yield "blocked", f"the mean fell by {drop.value:.3f}, {_where(scope.pairs, scope.measure)}"
    if change.penalty_rose:
        where = _where(scope.pairs, Measure("penalty", gate.axis))
        yield "blocked", f"the penalty rose by {change.penalty_rise.value:.3f}, {where}"
    bound = change.largest_drop(regression.RULED_OUT)
    if gate.max_drop is not None and bound >= gate.max_drop and not change.fell:
        reach = f"it may be up to {bound:.3f}" if math.isfinite(bound) else "one sample of one case cannot"
        yield (
            "inconclusive",
            f"a drop of {gate.max_drop} is not ruled out ({reach}); use more samples or cases",
        )
    seen = f"a drop of {change.detectable:.3f}" if change.detectable <= 1 else "no drop of the mean"
    yield "pass", f"no regression ({-drop.value + 0.0:+.3f}); this run could have seen {seen}"


def _fitness_findings(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    if len(scope.scored) < (scope.gate.min_cases or 0):
        yield "inconclusive", f"only {count(scope.scored)}, fewer than min_cases {scope.gate.min_cases}"
    if evidence.require_review and (unreviewed := [case.id for case in scope.scored if not case.reviewed]):
        yield "inconclusive", f"require_review is set, and no review covers {some(unreviewed)}"
    yield from (("inconclusive", doubt) for doubt in evidence.doubts)


def _where(pairs: Sequence[Pair], measure: Measure) -> str:
    worse = regression.clearly_worse(pairs, measure)
    return f"most in {_culprits(worse, measure)}" if worse else "spread over the cases, with none clearly to blame"


def _culprits(pairs: Sequence[Pair], measure: Measure) -> str:
    texts = []
    for pair in sorted(pairs, key=lambda pair: -regression.worsening(pair, measure)):
        before, now = float(measure.of_case(pair.before)), float(measure.of_case(pair.now))
        numbers = ", ".join(str(index + 1) for index in regression.flipped(pair))
        texts.append(f"{pair.now.id} ({before:.2f} to {now:.2f}{numbers and f', criteria {numbers}'})")
    return some(texts)


def count(items: Sequence[object], noun: str = "case") -> str:
    return f"{len(items)} {noun}{'s' * (len(items) != 1)}"


def some(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
