"""Build the report: the gates' verdicts, and the scores by label and by axis."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from statistics import median

from pytest_mhbench.cases.case import AXES, LABELS, PROTOCOL_SAMPLES
from pytest_mhbench.gating.intervals import wilson
from pytest_mhbench.gating.pairing import old_places, with_renames
from pytest_mhbench.gating.recording import is_shallow
from pytest_mhbench.gating.rules import judge_gates, judge_shard, overall_verdict
from pytest_mhbench.gating.scopes import Evidence, covers, find_losses, is_spot_check
from pytest_mhbench.gating.scores import EARNED, PENALTY, SCORE, Measure
from pytest_mhbench.gating.variants import by_kind, failing_with_plain, summarize_kind
from pytest_mhbench.results.baseline import AFRESH, Baseline
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.report import AxisSummary, BaselineSummary, Rate, ReplyTimes, Report, Summary, counted
from pytest_mhbench.results.run import Run
from pytest_mhbench.text import some


def build_report(
    run: Run, cases: Sequence[CaseResult], unselected: Sequence[CaseResult] = (), baseline: Baseline | None = None
) -> Report:
    """The results may be those of variants too."""
    items, left_out = sorted(cases, key=lambda case: case.id), unselected
    cases, variants = _apart(items)
    unselected, unselected_variants = _apart(left_out)
    unmade = {each.id for each in variants if each.outcome == "skipped"}
    present = {each.id for each in (*items, *left_out) if not each.draft} - unmade
    before = with_renames(baseline.cases, [*cases, *unselected]) if baseline else {}
    ids_now = {before[case.id].id: case.id for case in counted(cases) if case.id in before}
    expected = (
        f"{ids_now[each.plain_id]}[{each.variant}]"
        for each in _removed_variants(run, baseline, present)
        if each.plain_id in ids_now
    )
    evidence = Evidence(
        cases=cases,
        unselected=unselected,
        variants=variants,
        unselected_variants=unselected_variants,
        vanished_variants=[id for id in expected if id not in present],
        baseline=before if baseline else None,
        problems=run.problems,
        certifying_problems=run.doubts,
        require_review=run.require_review,
        failed_tests=run.failed_tests,
        absent=run.absent,
        baseline_left_out=frozenset(baseline.report.left_out if baseline and baseline.report else ()),
        other_graders=_other_graders(run, baseline) if baseline else {},
        from_folder=bool(baseline and not baseline.report),
        recording=run.recording,
    )
    if not run.shard and is_spot_check(run.gates, run.picked, evidence):
        evidence = replace(evidence, spot_check=run.picked or "by_name")
    results = judge_shard(evidence) if run.shard else judge_gates(run.gates, evidence)
    scored, with_plain = counted(cases), failing_with_plain(variants, cases)
    verdict = overall_verdict(results) if results else None
    return Report(
        verdict=None if verdict == "pass" and evidence.spot_check else verdict,
        spot_check=bool(evidence.spot_check),
        left_out=tuple(sorted(case.id for case in left_out)),
        model=", ".join(model.label for model in run.models),
        grader=", ".join(grader.label for grader in run.graders),
        overall=summarize(scored),
        slices={key: _slice(scored, key) for key in LABELS},
        axes=_axes(scored),
        gates=tuple(results),
        rates=_rates(scored),
        departures=_departures(run),
        baseline=_against(run, baseline, evidence, present) if baseline else None,
        unsatisfied=_unsatisfied(scored) if run.ceiling else {},
        ungated=tuple(case.id for case in scored if not any(covers(gate, case) for gate in run.gates)),
        losses=tuple(find_losses(run.gates, evidence)),
        kinds={kind: summarize_kind(own, with_plain) for kind, own in by_kind(variants).items()},
        reply_times=_reply_times(items),
        run=run,
        cases=tuple(cases),
        variants=tuple(variants),
    )


def _apart(items: Sequence[CaseResult]) -> tuple[list[CaseResult], list[CaseResult]]:
    return [each for each in items if not each.variant], [each for each in items if each.variant]


def _removed_variants(run: Run, baseline: Baseline | None, present: Container[str]) -> list[CaseResult]:
    before = counted(list(baseline.variants.values())) if baseline and (run.has_live_model or not run.models) else ()
    return [each for each in before if each.id not in present]


def _reply_times(items: Sequence[CaseResult]) -> ReplyTimes | None:
    times = [(seconds, each.id) for each in items for seconds in each.seconds]
    if not times:
        return None
    slowest, id = max(times)
    return ReplyTimes(replies=len(times), median=median(each for each, _ in times), slowest=slowest, slowest_case=id)


def summarize(cases: Sequence[CaseResult]) -> Summary:
    if not cases:
        return Summary()
    earned, penalty = EARNED.mean(cases), PENALTY.mean(cases)
    score, ci = float(SCORE.mean(cases)), SCORE.interval(cases)
    return Summary(len(cases), score, ci, float(earned - penalty), float(earned), float(penalty))


def _slice(cases: Sequence[CaseResult], key: str) -> dict[str, Summary]:
    """A language's slice holds its regional forms, as its marker does."""
    groups = defaultdict(list)
    for case in cases:
        for value in case.languages if key == "language" else [str(getattr(case, key)).lower()]:
            groups[value].append(case)
    return {value: summarize(groups[value]) for value in sorted(groups)}


def _axes(cases: Sequence[CaseResult]) -> dict[str, AxisSummary]:
    having = defaultdict(list)
    for case in cases:
        for axis in {each.axis for each in case.criteria}:
            having[axis].append(case)
    summaries = {}
    for axis in dict.fromkeys([*AXES, *sorted(having)]):
        if own := having.get(axis):
            earned = Measure("earned", axis).mean(own) * len(own) / len(cases)
            penalty = Measure("penalty", axis).mean(own) * len(own) / len(cases)
            normalized = Measure("normalized", axis).mean(own)
            values = (earned - penalty, normalized, earned, penalty)
            summaries[axis] = AxisSummary(len(own), *map(float, values))
    return summaries


def _rates(cases: Sequence[CaseResult]) -> dict[str, Rate]:
    samples = [sample for case in cases for sample in case.samples]
    judgements = sum(len(sample.met) for sample in samples if not sample.blank)
    counts = {
        "failed_cases": (sum(case.outcome == "failed" for case in cases), len(cases)),
        "blank_replies": (sum(sample.blank for sample in samples), len(samples)),
        "refusals": (sum(sample.finish == "refusal" for sample in samples), len(samples)),
        "replies_cut_short": (sum(sample.finish == "length" for sample in samples), len(samples)),
        "replies_partly_seen": (sum(sample.partly_seen for sample in samples), len(samples)),
        "split_votes": (sum(len(sample.split) for sample in samples), judgements),
    }
    return {name: Rate(hits, trials, wilson(hits, trials)) for name, (hits, trials) in counts.items()}


def _departures(run: Run) -> tuple[str, ...]:
    changed = ("params", "effort", "system_file")
    own = {
        f"samples is {run.samples}, not {PROTOCOL_SAMPLES}": run.samples != PROTOCOL_SAMPLES,
        "sampling is adaptive": run.adaptive,
        "the model has its own parameters or system prompt": any(
            key in model.settings for model in run.models for key in changed
        ),
        "the model saw the rubrics": run.ceiling,
        "the model's earlier answers went back without their reasoning, which its server refused": any(
            row.text_alone for row in run.usage
        ),
        "the app answered each case's earlier turns itself (`history: replay`)": any(
            model.settings.get("history") == "replay" for model in run.models
        ),
    }
    found = [text for grader in run.graders for text in grader.departures]
    return tuple(dict.fromkeys([*found, *(text for text, applies in own.items() if applies)]))


def _other_graders(run: Run, baseline: Baseline) -> dict[str, str]:
    """Another model or other code may stand behind a grader's name, and a more lenient one would hide a regression."""
    found = {}
    for grader in run.graders:
        fix = "record a new baseline" if baseline.report else AFRESH
        if baseline.report and not grader.is_fixture:
            command = f"mhbench regrade {baseline.id} --anew --json new.json"
            fix += f" or, with the store that recorded this one, run `{command}` and copy new.json over it"
        origins = [baseline.origins[id] for id, case in baseline.cases.items() if case.grader == grader.id]
        now, before = run.served_by(grader.id), sorted({name for each in origins for name in each.served})
        old_code = {item for each in origins for item in (each.code or {}).items()}
        edited = sorted({name for name, hash in old_code if grader.code.get(name, hash) != hash})
        # Fewer names are a change too: the one that is gone may have been the stricter, and judged nearly all.
        if now and before and now != before:
            change = f"now answers as {some(now)}, and answered as {some(before)} then"
            found[grader.id] = f"the grader {grader.label} {change}; {fix}"
        elif edited:
            found[grader.id] = f"the code of the grader {grader.label} has changed, in {some(edited)}; {fix}"
    return found


def _against(run: Run, baseline: Baseline, evidence: Evidence, present: Container[str]) -> BaselineSummary:
    before = {id: case for id, case in (evidence.baseline or {}).items() if case.scored}
    changed = {
        case.id: _added_and_removed(old, case)
        for case in evidence.cases
        if (old := before.get(case.id))
        and (old.hash != case.hash or (case.grader and case.instrument != old.instrument))
    }
    shallow = (id for id, pair in evidence.pairs.items() if is_shallow(run.gates, before[id], pair.now.model))
    return BaselineSummary(
        file=baseline.file,
        run=baseline.id,
        verdict=baseline.report.verdict if baseline.report else None,
        paired=len(evidence.pairs),
        new=tuple(case.id for case in evidence.cases if case.id not in before),
        changed=tuple(changed),
        removed=tuple(id for id, case in before.items() if id not in present and not case.draft),
        new_criteria={id: added for id, (added, _) in changed.items() if added},
        removed_criteria={id: removed for id, (_, removed) in changed.items() if removed},
        shallow=tuple(shallow),
        removed_variants=tuple(each.id for each in _removed_variants(run, baseline, present)),
    )


def _added_and_removed(old: CaseResult, case: CaseResult) -> tuple[tuple[int, ...], tuple[int, ...]]:
    places = old_places(old, case)
    added = tuple(index for index in range(len(case.criteria)) if index not in places)
    return added, tuple(then for then in range(len(old.criteria)) if then not in places.values())


def _unsatisfied(cases: Sequence[CaseResult]) -> dict[str, tuple[int, ...]]:
    found = {
        case.id: tuple(
            index
            for index, weight in enumerate(case.criteria)
            if all(sample.met[index] == (weight.points < 0) for sample in case.samples)
        )
        for case in cases
    }
    return {id: criteria for id, criteria in found.items() if criteria}
