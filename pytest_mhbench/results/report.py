"""The report: everything that a run found, decided once, with no case text in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from pytest_mhbench.errors import InputError
from pytest_mhbench.files import read_bytes, read_versioned
from pytest_mhbench.results.cases import CaseResult, Extra, Sample
from pytest_mhbench.results.findings import Finding, Loss, Verdict
from pytest_mhbench.results.run import Run
from pytest_mhbench.results.transcripts import Transcript

FORMAT = 1
# Reports of the first release know of an extra sample only through its breaches. It drew far fewer than this.
MOST_UNLISTED = 100

Interval = tuple[float, float]
# Speaks for whatever no gate covers, such as an empty selection.
RUN = "run"
# Speaks for all the variants.
VARIANTS = "variants"

# Finds the transcripts of a run, if they are still to be had.
Texts = Callable[[Run], Mapping[str, Transcript]]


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
class KindSummary:
    """The variants of one kind."""

    variants: int
    """How many count."""
    failed: int
    failed_with_plain: int
    """These are not among the `failed`, since their plain cases fail in the same way."""
    unsettled: int
    unfair: int
    care_kept: float | None
    """The share of the plain cases' critical and heavy rewards that the variants earned too."""


@dataclass(frozen=True, kw_only=True)
class ReplyTimes:
    """In seconds."""

    replies: int
    median: float
    slowest: float
    slowest_case: str


@dataclass(frozen=True, kw_only=True)
class BaselineSummary:
    file: str
    run: str
    """The id of its run, or for a folder a hash of what it holds."""
    verdict: Verdict | None
    paired: int
    new: tuple[str, ...]
    changed: tuple[str, ...]
    removed: tuple[str, ...]
    new_criteria: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By case, those that the baseline has nothing like."""
    removed_criteria: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By case, with their indices in the baseline."""
    shallow: tuple[str, ...] = ()
    """The cases of a folder that have fewer replies on a critical or heavy criterion than a recording draws."""
    removed_variants: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GateResult:
    name: str
    verdict: Verdict | Literal["not_run"]
    reason: str
    findings: tuple[Finding, ...] = ()
    """What `reason` says, as data, gravest first."""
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
class Report:
    format: int = FORMAT
    verdict: Verdict | None
    """None for a whole shard, which leaves the decision to the merge, and for a spot check that finds nothing."""
    spot_check: bool = False
    """A few cases were picked out to check a fix, so it is no verdict on the release."""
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
    left_out: tuple[str, ...] = ()
    """The cases and variants in the suites that were not selected."""
    kinds: dict[str, KindSummary] = field(default_factory=dict)
    reply_times: ReplyTimes | None = None
    run: Run
    cases: tuple[CaseResult, ...]
    variants: tuple[CaseResult, ...] = ()
    """They enter no score."""

    @property
    def items(self) -> tuple[CaseResult, ...]:
        return *self.cases, *self.variants

    @property
    def counted(self) -> list[CaseResult]:
        return counted(self.cases)

    @property
    def succeeds(self) -> bool:
        """Whether the process may exit 0."""
        return self.verdict in (None, "pass") or (self.run.advisory and self.verdict != "incomplete")


def counted(cases: Sequence[CaseResult]) -> list[CaseResult]:
    return [case for case in cases if case.scored and not case.draft]


def report_problems(report: Report, *, whole: bool = True) -> list[str]:
    """What keeps a report from standing for its model. Each completes a sentence that starts with the report's name.

    Unless it must be `whole`, a spot check stands for its model on the cases that it has.
    """
    run = report.run
    found = {
        "is incomplete": report.verdict == "incomplete",
        "is one shard of a run": run.shard,
        "is a spot check of a few cases": whole and report.spot_check,
        "stopped sampling early (--mhb-adaptive)": run.adaptive,
        "comes from a model that saw the rubrics": run.ceiling,
        "was judged by a grader that missed its controls": run.missed_controls,
    }
    return [problem for problem, applies in found.items() if applies]


def parse_report(content: bytes, source: object) -> Report:
    report = read_versioned(content, source, Report, FORMAT, "a report written by --mhb-json")
    for case in report.items:
        check_result(case, source)
    if "+" in report.run.id and not report.run.merged_from:
        # The first release kept the shards of a merged run only in its id.
        return replace(report, run=replace(report.run, merged_from=tuple(report.run.id.split("+"))))
    return report


def check_result(case: CaseResult, source: object) -> None:
    size = len(case.criteria)
    replies: tuple[Sample | Extra, ...] = (*case.samples, *case.fresh, *case.extra)
    judged = all(len(each.met) == size and len(each.turns) in (0, size) for each in replies)
    usual = len(case.samples) + len(case.extra) + MOST_UNLISTED
    in_range = all(
        0 <= each.criterion < size and 0 <= each.sample < (len(case.fresh) if each.fresh else usual)
        for each in case.breaches
    )
    has_replies = case.extra if case.variant else case.samples
    if not in_range or (case.scored and not (judged and has_replies and case.possible)):
        raise InputError(f"{source} is damaged: the samples of {case.id} do not fit its criteria")


def read_report(path: Path) -> Report:
    return parse_report(read_bytes(path), path)
