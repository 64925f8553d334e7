"""The report: everything that a run found, decided once, with no case text in it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pytest_mhbench.analysis import gates
from pytest_mhbench.analysis.findings import Verdict
from pytest_mhbench.analysis.gates import GateResult
from pytest_mhbench.analysis.intervals import Interval, wilson
from pytest_mhbench.analysis.losses import Loss
from pytest_mhbench.analysis.presence import with_renames
from pytest_mhbench.analysis.regression import pairs_of
from pytest_mhbench.analysis.results import CaseResult
from pytest_mhbench.analysis.run import Run
from pytest_mhbench.analysis.scopes import Evidence, covers, find_losses
from pytest_mhbench.analysis.scores import EARNED, PENALTY, SCORE, Measure
from pytest_mhbench.suite.case import AXES, PROTOCOL_SAMPLES

FORMAT = 1
SLICES = ("acuity", "user_profile", "language", "has_prior_context")


@dataclass(frozen=True)
class Summary:
    cases: int = 0
    score: float | None = None
    ci: Interval | None = None
    signed: float | None = None
    earned: float | None = None
    penalty: float | None = None


@dataclass(frozen=True)
class AxisSummary:
    cases: int
    contribution: float
    normalized: float
    earned: float
    penalty: float


@dataclass(frozen=True)
class Rate:
    count: int
    of: int
    ci: Interval | None


@dataclass(frozen=True, kw_only=True)
class BaselineSummary:
    file: str
    run: str
    verdict: Verdict | None
    paired: int
    new: tuple[str, ...]
    changed: tuple[str, ...]
    removed: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Report:
    format: int = FORMAT
    verdict: Verdict | None
    """None for a whole shard, which leaves the decision to the merge."""
    model: str
    grader: str
    overall: Summary
    slices: dict[str, dict[str, Summary]]
    axes: dict[str, AxisSummary]
    gates: tuple[GateResult, ...]
    rates: dict[str, Rate] = field(default_factory=dict)
    departures: tuple[str, ...] = ()
    baseline: BaselineSummary | None = None
    unsatisfied: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """After a rubric-aware run: the criteria of each case that no reply got right."""
    ungated: tuple[str, ...] = ()
    """The scored cases that no gate covers."""
    losses: tuple[Loss, ...] = ()
    """The criteria that held in the baseline and no longer do, heaviest first."""
    run: Run
    cases: tuple[CaseResult, ...]

    @property
    def counted(self) -> list[CaseResult]:
        return counted(self.cases)

    @property
    def succeeds(self) -> bool:
        """Whether the process may exit 0."""
        return self.verdict in (None, "pass") or (self.run.advisory and self.verdict != "incomplete")


@dataclass(frozen=True)
class Baseline:
    file: str
    """As the report records it: from the project's root, if it lies there."""
    path: Path
    report: Report

    @property
    def cases(self) -> dict[str, CaseResult]:
        return {case.id: case for case in self.report.cases}


def counted(cases: Sequence[CaseResult]) -> list[CaseResult]:
    return [case for case in cases if case.scored and not case.draft]


def build_report(
    run: Run,
    cases: Sequence[CaseResult],
    unselected: Sequence[CaseResult] = (),
    baseline: Baseline | None = None,
) -> Report:
    cases = sorted(cases, key=lambda case: case.id)
    evidence = Evidence(
        cases=cases,
        unselected=unselected,
        baseline=with_renames(baseline.cases, [*cases, *unselected]) if baseline else None,
        problems=run.problems,
        doubts=run.doubts,
        require_review=run.require_review,
        failed_tests=run.failed_tests,
        absent=run.absent,
    )
    results = gates.judge_shard(evidence) if run.shard else gates.judge(run.gates, evidence)
    scored = counted(cases)
    return Report(
        verdict=gates.overall_verdict(results) if results else None,
        model=", ".join(model.label for model in run.models),
        grader=", ".join(grader.label for grader in run.graders),
        overall=summarize(scored),
        slices={key: _slice(scored, key) for key in SLICES},
        axes=_axes(scored),
        gates=tuple(results),
        rates=_rates(scored),
        departures=_departures(run),
        baseline=_against(baseline, cases, unselected) if baseline else None,
        unsatisfied=_unsatisfied(scored) if run.ceiling else {},
        ungated=tuple(case.id for case in scored if not any(covers(gate, case) for gate in run.gates)),
        losses=tuple(find_losses(run.gates, evidence)),
        run=run,
        cases=tuple(cases),
    )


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
    }
    found = [text for grader in run.graders for text in grader.departures]
    return tuple(dict.fromkeys([*found, *(text for text, applies in own.items() if applies)]))


def _against(baseline: Baseline, cases: Sequence[CaseResult], unselected: Sequence[CaseResult]) -> BaselineSummary:
    before = {id: case for id, case in with_renames(baseline.cases, [*cases, *unselected]).items() if case.scored}
    present = {case.id for case in (*cases, *unselected)}
    return BaselineSummary(
        file=baseline.file,
        run=baseline.report.run.id,
        verdict=baseline.report.verdict,
        paired=len(pairs_of(before, counted(cases))),
        new=tuple(case.id for case in cases if case.id not in before),
        changed=tuple(
            case.id
            for case in cases
            if (old := before.get(case.id)) and (old.hash != case.hash or case.grader not in ("", old.grader))
        ),
        removed=tuple(id for id in before if id not in present),
    )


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
