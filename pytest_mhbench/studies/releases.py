"""Reports as a series of releases: their order, their names, and how each gate moved from one to the next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from pytest_mhbench.cases.case import Case
from pytest_mhbench.errors import InputError
from pytest_mhbench.gating.noise import rise
from pytest_mhbench.gating.pairing import pairs_of, with_renames
from pytest_mhbench.gating.regression import NAMING
from pytest_mhbench.gating.scopes import Evidence, Scope, scopes
from pytest_mhbench.reports.view import ReportView
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.report import RUN, VARIANTS, GateResult, Report, Texts, report_problems

Direction = Literal["better", "worse", "unclear"]


@dataclass(frozen=True, eq=False)
class Release:
    name: str
    source: str
    started: datetime
    view: ReportView

    @property
    def report(self) -> Report:
        return self.view.report

    @cached_property
    def problems(self) -> list[str]:
        """With any, it is shown, and no other release is measured against it."""
        return report_problems(self.report)

    @cached_property
    def scopes(self) -> dict[str, Scope]:
        return {each.gate.name: each for each in scopes(self.report.run.gates, Evidence(cases=self.report.cases))}

    @cached_property
    def _cases(self) -> dict[str, CaseResult]:
        return {key: case for case in self.report.items for key in (case.id, case.hash)}

    def find(self, earlier: CaseResult) -> CaseResult | None:
        """By its id, or by its content if it was renamed."""
        return self._cases.get(earlier.id) or self._cases.get(earlier.hash)


@dataclass(frozen=True)
class Step:
    """A gate's change since an earlier release, on the cases that both judged alike."""

    since: Release
    paired: int
    change: float | None
    direction: Direction
    same_cases: bool
    same_grader: bool

    @property
    def is_like_for_like(self) -> bool:
        """Only then can the two scores themselves be compared."""
        return self.same_cases and self.same_grader


@dataclass(frozen=True)
class GatePoint:
    release: Release
    result: GateResult | None
    """None where the release has no such gate."""
    score: float | None
    """None unless it stands for the release."""
    step: Step | None
    """From the last release before it with a score."""


@dataclass(frozen=True)
class GateTrend:
    name: str
    axis: str | None
    points: list[GatePoint]
    """One for each release."""
    overall: Step | None
    """Of the last score, from the first that can be compared with it. It shows a slide too slow for any one step."""


def releases_of(reports: Mapping[str, Report], texts: Texts, keep_order: bool, public: Sequence[Case]) -> list[Release]:
    """Oldest first. A run that is given twice, as a baseline and its copy are, counts once."""
    sources: dict[str, str] = {}
    for source, report in reports.items():
        sources.setdefault(report.run.id, source)
    if len(sources) < 2:
        raise InputError("a trend needs two runs or more, and these reports are of one; name another")
    started = {source: _started(source, reports[source]) for source in sources.values()}
    ordered = (
        list(started) if keep_order else sorted(started, key=lambda each: (started[each], reports[each].run.started))
    )
    names = [_name(source, reports[source]) for source in ordered]
    shared, seen = Counter(names), Counter[str]()
    cases = [case for report in reports.values() for case in report.items]
    releases = []
    for source, name in zip(ordered, names, strict=True):
        seen[name] += 1
        unique = f"{name} (run {seen[name]})" if shared[name] > 1 else name
        view = ReportView(reports[source], texts, None, reveal=False, others=cases, public=public)
        releases.append(Release(unique, source, started[source], view))
    return releases


def last_whole(releases: Sequence[Release]) -> int:
    """The index of the last run that stands for its release, or 0 if none does."""
    return max((index for index, release in enumerate(releases) if not release.problems), default=0)


def _started(source: str, report: Report) -> datetime:
    """When the chatbot answered: an old release that is judged again does not become the newest."""
    try:
        started = datetime.fromisoformat(report.run.regraded.answered if report.run.regraded else report.run.started)
    except ValueError:
        raise InputError(f"{source} is damaged: its `started` is not a date; write it again from its run") from None
    return started.astimezone(UTC) if started.tzinfo else started.replace(tzinfo=UTC)


def _name(source: str, report: Report) -> str:
    run = report.run
    return run.release or (run.commit or "")[:10] or (Path(source).name if Path(source).suffix else run.id)


def gate_trends(releases: Sequence[Release]) -> list[GateTrend]:
    """Those of the newest release first. A gate that moves to another axis measures something else, and starts anew."""
    unscored = (RUN, VARIANTS)
    results = [{(g.name, g.axis): g for g in each.report.gates if g.name not in unscored} for each in releases]
    keys = dict.fromkeys(key for own in reversed(results) for key, gate in own.items() if gate.verdict != "not_run")
    level = NAMING / 2 / max(len(keys) * (len(releases) - 1), 1)
    return [_gate_trend(*key, releases, [own.get(key) for own in results], level) for key in keys]


def _gate_trend(
    name: str, axis: str | None, releases: Sequence[Release], results: Sequence[GateResult | None], level: float
) -> GateTrend:
    points = []
    scored: list[tuple[Release, GateResult]] = []
    for release, result in zip(releases, results, strict=True):
        if result is None or result.score is None or release.problems or name not in release.scopes:
            points.append(GatePoint(release, result, None, None))
            continue
        step = _step(scored[-1][0], release, result, level) if scored else None
        points.append(GatePoint(release, result, result.score, step))
        scored.append((release, result))
    longer = (_step(earlier, *scored[-1], level) for earlier, _ in scored[:-2])
    return GateTrend(name, axis, points, next((step for step in longer if step.paired), None))


def _step(earlier: Release, release: Release, result: GateResult, level: float) -> Step:
    before, scope = earlier.scopes[result.name].scored, release.scopes[result.name]
    known = with_renames({case.id: case for case in before}, scope.scored)
    same_cases = Counter(case.hash for case in before) == Counter(case.hash for case in scope.scored)
    instruments = {case.hash: case.instrument for case in before}
    same_grader = all(instruments.get(case.hash, case.instrument) == case.instrument for case in scope.scored)
    pairs = [pair for pair in pairs_of(known, scope.scored) if pair.before.hash == pair.now.hash]
    if not pairs:
        return Step(earlier, 0, None, "unclear", same_cases, same_grader)
    change, baseline = rise(pairs, scope.measure), release.report.baseline
    gate_saw_fall = any(finding.kind in ("mean_fell", "collapsed") for finding in result.findings)
    direction: Direction = "better" if change.is_positive(level) else "unclear"
    was_baseline = baseline is not None and baseline.run == earlier.report.run.id
    if (-change).is_positive(level) or (was_baseline and gate_saw_fall and change.value < 0):
        direction = "worse"
    return Step(earlier, len(pairs), change.value, direction, same_cases, same_grader)
