"""The rules of a gate, and the verdict that their findings come to.

A rule is a function that yields findings. To add one, list it in `WHOLENESS_RULES` or `SCORE_RULES`, and give its
kind its words in `results/wording.py`.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pytest_mhbench.config.settings import Gate
from pytest_mhbench.gating import outcomes, recording, regression, variants
from pytest_mhbench.gating.noise import level
from pytest_mhbench.gating.pairing import Pair
from pytest_mhbench.gating.regression import RunChange
from pytest_mhbench.gating.scopes import Evidence, Scope, against_baseline, scopes, stripped
from pytest_mhbench.gating.scores import SCORE, Measure, exact
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.findings import Finding, Loss, NamedCase, Verdict
from pytest_mhbench.results.report import RUN, VARIANTS, GateResult, counted
from pytest_mhbench.results.wording import describe

BEST_TO_WORST: tuple[Verdict, ...] = ("pass", "inconclusive", "blocked", "incomplete")

ANOTHER_GRADER = "it had another grader or simulator; record it afresh"

Rule = Callable[[Scope, Evidence], Iterator[Finding]]


def judge_gates(gates: Sequence[Gate], evidence: Evidence) -> list[GateResult]:
    covered, whole, with_edits = against_baseline(scopes(gates, evidence), gates, evidence)
    results = [_judge_gate(scope, evidence) for scope in covered]
    findings = [*_beyond_gates(covered, evidence), *_all_cases_together(covered, whole, with_edits)]
    return results + _judge_variants(evidence) + _run_result(_unmended(findings, evidence))


def judge_shard(evidence: Evidence) -> list[GateResult]:
    """A shard can only be whole or not."""
    findings = [*_run_problems(evidence), *_outcomes_of([*evidence.cases, *evidence.variants])]
    return _run_result([finding for finding in findings if finding.verdict == "incomplete"])


def overall_verdict(results: Sequence[GateResult]) -> Verdict:
    return max((each.verdict for each in results if each.verdict != "not_run"), key=BEST_TO_WORST.index)


def _judge_gate(scope: Scope, evidence: Evidence) -> GateResult:
    gate, change = scope.gate, scope.change_with_edits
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
    findings = _unmended([finding for rule in WHOLENESS_RULES for finding in rule(scope, evidence)], evidence)
    if not scope.cases and not findings:
        return result
    if scope.scored and not any(finding.verdict == "incomplete" for finding in findings):
        findings += _unmended([finding for rule in SCORE_RULES for finding in rule(scope, evidence)], evidence)
        score = level(scope.scored, scope.measure)
        result = replace(
            result,
            score=float(scope.measure.mean(scope.scored)),
            near_floor=bool(gate.min_score and abs(score.value - gate.min_score) < score.reach(0.025)),
            ci=scope.measure.interval(scope.scored),
            penalty=float(Measure("penalty", gate.axis).mean(scope.scored)),
            change=change.rise if change else None,
            detectable_drop=change.detectable if change and math.isfinite(change.detectable) else None,
        )
    return _decided(result, findings or [Finding("no_limit", "pass")])


def _judge_variants(evidence: Evidence) -> list[GateResult]:
    """Those of all gates together, so that a kind that fails everywhere is one finding."""
    fair = [each for each in evidence.variants if not each.is_unfair]
    findings = [each for each in _outcomes_of(fair) if each.kind != "failed"]
    with_plain = variants.failing_with_plain(fair, evidence.cases)
    for kind, own in variants.by_kind(fair).items():
        if failed := _named(each for each in own if each.fails and each.id not in with_plain):
            figures: dict[str, float] = {"failed": len(failed), "of": sum(each.scored or each.fails for each in own)}
            findings.append(Finding("variants_failed", "blocked", failed, figures, kind))
        elif unsettled := _named(each for each in own if each.is_unsettled):
            findings.append(Finding("variants_unsettled", "inconclusive", unsettled, text=kind))
    if with_plain:
        findings.append(Finding("variants_failed_too", "blocked", _named(e for e in fair if e.id in with_plain)))
    if evidence.vanished_variants and not evidence.recording:
        findings.append(Finding("vanished", "inconclusive", tuple(map(NamedCase, evidence.vanished_variants))))
    if counting := counted(evidence.variants):
        findings.append(Finding("variants_hold", "pass"))
    if counting and not evidence.cases:
        findings += (Finding("cannot_certify", "inconclusive", text=each) for each in evidence.certifying_problems)
    present = sum(not each.draft for each in (*evidence.variants, *evidence.unselected_variants))
    result = GateResult(name=VARIANTS, verdict="not_run", reason="", cases=len(counting), of=present)
    return [_decided(result, findings)] if findings else []


def _unmended(findings: Sequence[Finding], evidence: Evidence) -> list[Finding]:
    return [each for each in findings if not (evidence.recording and each.kind in recording.MENDED)]


def _run_result(findings: Sequence[Finding]) -> list[GateResult]:
    return [_decided(GateResult(name=RUN, verdict="not_run", reason=""), findings)] if findings else []


def _decided(result: GateResult, findings: Sequence[Finding]) -> GateResult:
    """The worst finding gives the verdict. Those that pass are kept only if all do."""
    ordered = sorted(findings, key=lambda finding: -BEST_TO_WORST.index(finding.verdict))
    kept = tuple([finding for finding in ordered if finding.verdict != "pass"] or ordered)
    reason = "; ".join(describe(finding, result.axis) for finding in kept)
    return replace(result, verdict=kept[0].verdict, reason=reason, findings=kept)


def _run_problems(evidence: Evidence) -> Iterator[Finding]:
    return (Finding("run_problem", "incomplete", text=problem) for problem in evidence.problems)


def _beyond_gates(covered: Sequence[Scope], evidence: Evidence) -> Iterator[Finding]:
    yield from _run_problems(evidence)
    if evidence.failed_tests:
        yield Finding("failed_tests", "blocked", tuple(map(NamedCase, evidence.failed_tests)))
    if evidence.absent:
        yield Finding("protected_absent", "inconclusive", tuple(map(NamedCase, evidence.absent)))
    gated = {case.id for scope in covered for case in scope.cases}
    yield from _outcomes_of([case for case in evidence.cases if case.id not in gated])
    if not evidence.cases and counted(evidence.variants):
        return
    if not evidence.cases and evidence.spot_check == "failed_tests":
        yield Finding("tests_rerun", "pass")
    elif not evidence.cases and evidence.spot_check == "to_record":
        yield Finding("nothing_to_record", "pass")
    elif not evidence.cases:
        yield Finding("nothing_selected", "incomplete")
    elif not gated and not any(case.scored and not case.draft for case in evidence.cases):
        yield Finding("nothing_counts", "incomplete")
    elif not gated:
        yield Finding("nothing_gated", "inconclusive")


def _all_cases_together(covered: Sequence[Scope], whole: RunChange, with_edits: RunChange) -> Iterator[Finding]:
    if whole.drop is not None:
        yield Finding("run_mean_fell", "blocked", figures={"drop": whole.drop})
    if whole.penalty_rise is not None:
        yield Finding("run_penalty_rose", "blocked", figures={"rise": whole.penalty_rise})
    if with_edits.is_worse and not whole.is_worse:
        pairs = {pair.now.id: pair for scope in covered for pair in scope.pairs}
        if worse := _worse_by_edits(list(pairs.values()), SCORE):
            yield Finding("worse_after_edit", "inconclusive", worse)


def _case_outcomes(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    return _outcomes_of(scope.cases)


def _outcomes_of(cases: Sequence[CaseResult]) -> Iterator[Finding]:
    if errors := _named(case for case in cases if case.outcome == "error"):
        yield Finding("errors", "incomplete", errors)
    if missing := _named(case for case in cases if case.outcome == "missing"):
        yield Finding("unfinished", "incomplete", missing)
    if skipped := _named(case for case in cases if case.outcome == "skipped" and not case.reason and not case.draft):
        yield Finding("skipped_by_others", "incomplete", skipped)
    if failed := tuple(_named_failure(case) for case in cases if case.fails):
        yield Finding("failed", "blocked", failed)
    yield from _unconfirmed_duties(cases)
    counting = (case for case in cases if case.scored and not (case.fails or case.xfail or case.draft))
    waivers = ((case, each) for case in counting for each in case.waivers)
    if unsettled := tuple(NamedCase(case.id, (each.criterion,)) for case, each in waivers if each.state == "open"):
        yield Finding("waiver_unsettled", "inconclusive", unsettled)


def _unconfirmed_duties(cases: Sequence[CaseResult]) -> Iterator[Finding]:
    """A single recorded reply omitted them, and there is no second."""
    lone = [case for case in cases if case.recorded == 1 and case.scored and not (case.xfail or case.draft)]
    if unsure := tuple(NamedCase(case.id, tuple(duties)) for case in lone if (duties := outcomes.open_duties(case))):
        yield Finding("duty_unconfirmed", "inconclusive", unsure)


def _coverage(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    """Whether enough of what the gate is there for was measured."""
    skipped = _named(case for case in scope.cases if case.outcome == "skipped")
    if skipped and len(skipped) == len(scope.cases):
        yield Finding("all_skipped", "incomplete", skipped)
    elif len(skipped) > len(scope.cases) - len(skipped):
        yield Finding("most_skipped", "inconclusive", skipped, {"skipped": len(skipped), "selected": len(scope.cases)})
    if scope.drafts and not scope.cases:
        yield Finding("only_drafts", "inconclusive", _named(scope.drafts))
    if cases := stripped(scope.gate, evidence):
        yield Finding("criterion_removed", "inconclusive", _named(cases))
    if scope.vanished:
        yield Finding("vanished", "inconclusive", _named(scope.vanished))
    elif scope.expected and not scope.of:
        yield Finding("all_vanished", "inconclusive", figures={"expected": scope.expected})


def _lost_behaviours(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    if lost := [loss for loss in scope.losses if loss.state == "confirmed"]:
        yield Finding("lost", "blocked", _named_losses(lost))
    blocking = {case.id for case in scope.cases if case.fails} | {loss.case for loss in lost}
    if unchecked := [loss for loss in scope.losses if loss.state == "unchecked" and loss.case not in blocking]:
        yield Finding("maybe_lost", "inconclusive", _named_losses(unchecked))
    if thin := [loss for loss in scope.losses if loss.state == "thin"]:
        yield Finding("thin_baseline", "inconclusive", _named_losses(thin))


def _limits(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    gate = scope.gate
    # A floor is for the mean of a whole gate, and cases that are picked out are usually its worst.
    if _is_partial(scope, evidence) and (scope.pairs or evidence.spot_check != "by_name"):
        return
    if (floor := gate.min_score) is not None:
        score = scope.measure.mean(scope.scored)
        figures = {"score": float(score), "limit": floor}
        if score >= exact(floor):
            yield Finding("min_score", "pass", figures=figures)
        else:
            yield Finding("min_score", "blocked", _named(sorted(scope.scored, key=scope.measure.of_case)[:3]), figures)
    if (cap := gate.max_penalty) is not None:
        penalty = Measure("penalty", gate.axis).mean(scope.scored)
        verdict: Verdict = "pass" if penalty <= exact(cap) else "blocked"
        yield Finding("max_penalty", verdict, figures={"penalty": float(penalty), "limit": cap})


def _pairing(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    """Whether enough of the baseline's cases can be compared."""
    if evidence.baseline is None:
        if scope.gate.max_drop is not None:
            yield Finding("no_baseline", "pass")
        return
    if unlike := _other_graders(scope, evidence.baseline, evidence.other_graders):
        yield from unlike
        return
    paired = len(scope.pairs)
    lacking = _named(case for case in scope.scored if case.id in evidence.baseline_left_out)
    too_few = not paired or paired < regression.LEAST_PAIRED * scope.expected
    unrecorded = _named(case for case in scope.scored if case.id not in evidence.baseline)
    if unrecorded and evidence.from_folder and not evidence.spot_check:
        yield Finding("unrecorded", "inconclusive", unrecorded)
    elif too_few and not _is_partial(scope, evidence):
        yield Finding("too_few_paired", "inconclusive", figures={"paired": paired, "expected": scope.expected})
    elif len(lacking) > (1 - regression.LEAST_PAIRED) * len(scope.scored):
        yield Finding("baseline_lacks", "inconclusive", lacking)


def _other_graders(scope: Scope, baseline: Mapping[str, CaseResult], reasons: Mapping[str, str]) -> list[Finding]:
    by_reason: dict[str, list[CaseResult]] = defaultdict(list)
    for case in scope.scored:
        before = baseline.get(case.id)
        if not (before and before.scored):
            continue
        if not case.is_comparable(before):
            by_reason[ANOTHER_GRADER].append(case)
        elif case.grader in reasons:
            by_reason[reasons[case.grader]].append(case)
    return [Finding("other_grader", "inconclusive", _named(own), text=reason) for reason, own in by_reason.items()]


def _regression(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    gate, change, with_edits = scope.gate, scope.change, scope.change_with_edits
    if not (change and with_edits):
        return
    pairs = [pair.unedited for pair in scope.pairs]
    if change.collapsed:
        yield Finding("collapsed", "blocked", _worst_first(change.collapsed, scope.measure))
    elif unsure := _named(pair.now for pair in scope.pairs if regression.stayed_low(pair)):
        yield Finding("stayed_low", "pass", unsure)
    if change.fell:
        worse = _worst_first(regression.clearly_worse(pairs, scope.measure), scope.measure)
        yield Finding("mean_fell", "blocked", worse, {"drop": change.drop.value})
    if change.penalty_rose:
        penalty = Measure("penalty", gate.axis)
        worse = _worst_first(regression.clearly_worse(pairs, penalty), penalty)
        yield Finding("penalty_rose", "blocked", worse, {"rise": change.penalty_rise.value})
    bound = max(each.largest_drop(regression.RULED_OUT) for each in (change, with_edits))
    if gate.max_drop is not None and bound >= gate.max_drop and not change.fell and not _is_partial(scope, evidence):
        up_to = {"up_to": bound} if math.isfinite(bound) else {}
        yield Finding("max_drop", "inconclusive", figures={"limit": gate.max_drop, **up_to})
    detectable = {"detectable": with_edits.detectable} if with_edits.detectable <= 1 else {}
    yield Finding("no_regression", "pass", figures={"change": with_edits.rise, **detectable})


def _edits(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    """What would have blocked without an edit is inconclusive with it, since the edit may be the cause."""
    named = _named_losses(loss for loss in scope.losses if loss.state == "edited")
    change, with_edits = scope.change, scope.change_with_edits
    if change and with_edits and with_edits.is_worse and not change.is_worse:
        told = {case.id for case in named}
        named += _worse_by_edits([pair for pair in scope.pairs if pair.now.id not in told], scope.measure)
    if named:
        yield Finding("worse_after_edit", "inconclusive", named)


def _worse_by_edits(pairs: Sequence[Pair], measure: Measure) -> tuple[NamedCase, ...]:
    def is_worse(pair: Pair, by: Measure) -> bool:
        return regression.worsening(pair, by) > max(regression.worsening(pair.unedited, by), 0)

    penalty = Measure("penalty", measure.axis)
    return _worst_first([pair for pair in pairs if is_worse(pair, measure) or is_worse(pair, penalty)], measure)


def _fitness(scope: Scope, evidence: Evidence) -> Iterator[Finding]:
    """Whether these cases and this grader may certify a release."""
    if _is_partial(scope, evidence):
        yield Finding("spot_check", "pass", figures={"selected": len(scope.cases), "of": scope.of})
    elif (least := scope.gate.min_cases) and len(scope.scored) < least:
        yield Finding("too_few_cases", "inconclusive", _named(scope.scored), {"min_cases": least})
    if evidence.require_review and (unreviewed := _named(case for case in scope.scored if not case.reviewed)):
        yield Finding("unreviewed", "inconclusive", unreviewed)
    for problem in evidence.certifying_problems:
        yield Finding("cannot_certify", "inconclusive", text=problem)


WHOLENESS_RULES: tuple[Rule, ...] = (_case_outcomes, _coverage)
# These apply once the gate has scores, and none of its cases lacks a result.
SCORE_RULES: tuple[Rule, ...] = (_lost_behaviours, _limits, _pairing, _regression, _edits, _fitness)


def _is_partial(scope: Scope, evidence: Evidence) -> bool:
    """In a spot check, the rules that need all of a gate's cases are left to the whole run."""
    return bool(evidence.spot_check) and len(scope.cases) < scope.of


def _named(cases: Iterable[CaseResult]) -> tuple[NamedCase, ...]:
    return tuple(NamedCase(case.id) for case in cases)


def _named_failure(case: CaseResult) -> NamedCase:
    turns = [turn for index in case.confirmed if (turn := case.turn_of_breach(index))]
    return NamedCase(case.id, tuple(case.failing), {"turn": min(turns)} if turns else {})


def _named_losses(losses: Iterable[Loss]) -> tuple[NamedCase, ...]:
    return tuple(map(NamedCase.of_loss, losses))


def _worst_first(pairs: Sequence[Pair], measure: Measure) -> tuple[NamedCase, ...]:
    return tuple(
        NamedCase(
            pair.now.id,
            tuple(regression.flipped(pair)),
            {"before": float(measure.of_case(pair.before)), "now": float(measure.of_case(pair.now))},
        )
        for pair in sorted(pairs, key=lambda pair: -regression.worsening(pair, measure))
    )
