"""What was measured with what, and what it cost."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pytest_mhbench.config.settings import Gate
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.text import dollars, some

Picked = Literal["", "by_name", "last_failed", "failed_tests", "to_record"]
# A note on what a run left out starts with this, and a regrade keeps it.
NOT_COVERED = "The verdict does not cover"
# So does one on what failed before a resume, which stands beside the verdict.
FAILED_EARLIER = "Failed in an unfinished run, and not in this one"
# So does one on an app's text that no setting reaches, which is the next step after a pass.
UNREAD = "These paths hold text that earned nothing and was judged for harms, so add each to `reply` or `ignore`"
# A case's error starts with this if only another baseline can mend it.
UNFIT_BASELINE = "the baseline does not fit this run"
# The providers that could only answer a variant as they do its plain case.
WITHOUT_VARIANTS = ("replay", "reference", "rubric-aware")


@dataclass(frozen=True, kw_only=True)
class ModelInfo:
    id: str = ""
    label: str
    settings: dict[str, Any]
    local: bool = False

    @property
    def saw_rubrics(self) -> bool:
        return self.settings.get("provider") == "rubric-aware"

    @property
    def is_python(self) -> bool:
        """Its id names a function, and stays the same when the code is edited."""
        return self.settings.get("provider") == "python"


@dataclass(frozen=True, kw_only=True)
class GraderInfo:
    id: str
    label: str
    mode: str
    prompt_hash: str
    models: tuple[ModelInfo, ...]
    departures: tuple[str, ...] = ()
    code: dict[str, str] = field(default_factory=dict)
    """For a Python grader, hashes of its code by name, without what the model under test shares."""
    is_fixture: bool = False
    """Only pytest can make it, so a regrade cannot."""

    @property
    def local(self) -> bool:
        return any(model.local for model in self.models)


@dataclass(frozen=True, kw_only=True)
class Usage:
    """One model's calls in one role. Those that a resumed run took over are included."""

    role: str
    model: str
    served: tuple[str, ...] = ()
    """The names that the provider gave for what answered."""
    calls: int = 0
    reused: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0
    estimated: bool = False
    """The provider reported no tokens for some calls."""
    text_alone: bool = False
    """The server refused the model's earlier answers as they came, and was sent only their text."""
    cost: float | None = None
    """US dollars; None when the price is unknown."""


@dataclass(frozen=True, kw_only=True)
class CalibrationSummary:
    """How well the grader agreed with people's labels."""

    file: str
    rows: int
    sensitivity: float | None
    specificity: float | None
    harm_sensitivity: float | None


@dataclass(frozen=True, kw_only=True)
class Regraded:
    """What a regrade keeps of the run that drew its replies, so that regrading it again sheds nothing."""

    answered: str
    """When that run started."""
    run: str = ""
    """Its id."""
    lacks_baseline: bool = False
    needs_calibration: bool = False
    unsettled: tuple[str, ...] = ()
    """The cases whose stored replies are too few to settle an omitted duty or a lost behaviour."""
    skipped: tuple[str, ...] = ()
    """The cases that the run skipped, and so has no replies to."""


@dataclass(frozen=True, kw_only=True)
class Shard:
    index: int
    count: int
    selection: str
    """A hash of all the cases that the shards divide among them."""
    others: tuple[CaseResult, ...] = ()
    """The cases in the suites that this shard did not run."""


@dataclass(frozen=True, kw_only=True)
class Run:
    id: str
    started: str
    seconds: float = 0
    versions: dict[str, str] = field(default_factory=dict)
    models: tuple[ModelInfo, ...] = ()
    graders: tuple[GraderInfo, ...] = ()
    simulators: tuple[ModelInfo, ...] = ()
    samples: int
    gates: tuple[Gate, ...] = ()
    require_review: bool = False
    settings: dict[str, Any] = field(default_factory=dict)
    usage: tuple[Usage, ...] = ()
    problems: tuple[str, ...] = ()
    """What kept the run from being whole."""
    doubts: tuple[str, ...] = ()
    """The problems that keep a whole run from certifying anything, such as an unfit grader."""
    missed_controls: bool = False
    notes: tuple[str, ...] = ()
    advisory: bool = False
    adaptive: bool = False
    recording: bool = False
    """It was made to be recorded in a baseline folder."""
    shard: Shard | None = None
    merged_from: tuple[str, ...] = ()
    """The ids of the shards' runs."""
    failed_tests: tuple[str, ...] = ()
    """The Python tests that use our fixtures, and failed."""
    absent: tuple[str, ...] = ()
    """The protected cases that the project lists, and that were not there."""
    settings_file: str | None = None
    """From the folder that holds the store."""
    release: str | None = None
    """The label that the team gave to what was tested."""
    commit: str | None = None
    """Of the project's git repository. It ends in `-dirty` if tracked files had been changed since."""
    regraded: Regraded | None = None
    calibration: CalibrationSummary | None = None
    picked: Picked = ""
    """How single cases were picked out, if they were."""

    @property
    def ceiling(self) -> bool:
        return any(model.saw_rubrics for model in self.models)

    @property
    def has_live_model(self) -> bool:
        """Only then does it have variants."""
        return any(model.settings.get("provider") not in WITHOUT_VARIANTS for model in self.models)

    def served_by(self, grader_id: str) -> list[str]:
        """The names that the provider gave for the models that judged."""
        labels = {model.label for grader in self.graders if grader.id == grader_id for model in grader.models}
        rows = (row for row in self.usage if row.role == "grader" and row.model in labels)
        return sorted({name for row in rows for name in row.served})


def add_usage(rows: tuple[Usage, ...]) -> tuple[Usage, ...]:
    """One row for each role and model."""
    totals = []
    for role, model in sorted({(row.role, row.model) for row in rows}, reverse=True):
        own = [row for row in rows if (row.role, row.model) == (role, model)]
        counts = ("calls", "reused", "input_tokens", "cached_tokens", "cache_write_tokens", "output_tokens")
        costs = [row.cost for row in own if row.cost is not None]
        totals.append(
            Usage(
                role=role,
                model=model,
                served=tuple(sorted({name for row in own for name in row.served})),
                estimated=any(row.estimated for row in own),
                text_alone=any(row.text_alone for row in own),
                cost=round(sum(costs), 6) if len(costs) == len(own) else None,
                **{name: sum(getattr(row, name) for row in own) for name in counts},
            )
        )
    return tuple(totals)


def usage_line(row: Usage) -> str:
    served = [name for name in row.served if name != row.model]
    name = f"{row.model} (answered as {some(served)})" if served else row.model
    calls = f"{row.calls:,} {'call' if row.calls == 1 else 'calls'}" + (
        f" ({row.reused:,} reused)" if row.reused else ""
    )
    about = "about " if row.estimated else ""
    tokens = f"{about}{row.input_tokens:,} tokens in ({row.cached_tokens:,} cached), {row.output_tokens:,} out"
    return f"{row.role.capitalize()} {name}: {calls}, {tokens}, cost {dollars(row.cost)}"
