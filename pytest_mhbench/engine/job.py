"""What the engine is asked to do for one case, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from pytest_mhbench.cases.case import Case
from pytest_mhbench.engine.simulator import Simulator
from pytest_mhbench.grading.assessment import Earlier
from pytest_mhbench.grading.base import Grader
from pytest_mhbench.grading.checks import Checks
from pytest_mhbench.grading.rulings import CaseRulings
from pytest_mhbench.models.base import Model
from pytest_mhbench.models.providers.recorded import ReplayModel
from pytest_mhbench.results.cases import AppliedWaiver, CaseResult, Role
from pytest_mhbench.results.transcripts import Conversation, Transcript


@dataclass(frozen=True)
class Held:
    """A conversation from an earlier run, with the judgements of it that still hold."""

    conversation: Conversation
    earlier: Mapping[int, Earlier] = field(default_factory=dict)


@dataclass(frozen=True)
class StoredSamples:
    """A case's conversations from an earlier run, to be judged again."""

    whole: Sequence[Held]
    scored: int
    """How many samples the case's score was made of. An adaptive run gives its cases different numbers."""
    unfinished: Sequence[Held]
    lead_ins: Sequence[Held]
    """Those that are stored only as a part of a whole conversation."""
    simulator: str
    with_role: Mapping[Role, Sequence[Held]]
    """These are not among the `whole` ones."""
    fair: bool | None
    why_unfair: str


@dataclass(frozen=True)
class Job:
    case: Case
    model: Model
    grader: Grader
    id: str
    """Of its result. It is the case's own, unless a test runs the case."""
    simulator: Simulator | None
    """Only for a case whose lines are to be simulated."""
    checks: Checks
    rulings: CaseRulings
    stored: StoredSamples | None
    """If they are given, the model is not asked."""
    waivers: tuple[AppliedWaiver, ...] = ()
    first_replies: int = 1
    """For a variant."""

    @cached_property
    def unrun(self) -> CaseResult:
        """Its result before any sample."""
        result = replace(CaseResult.of(self.case), id=self.id, model=self.model.label, grader=self.grader.id)
        first_replies = self.stored.scored if self.stored and self.case.variant else self.first_replies
        result = replace(result, waivers=self.waivers, first_replies=first_replies)
        if self.stored:
            return replace(result, recorded=len(self.stored.whole), simulator=self.stored.simulator)
        recorded = self.model.recorded(self.case) if isinstance(self.model, ReplayModel) else None
        return replace(result, recorded=recorded, simulator=self.simulator.id if self.simulator else "")

    @property
    def needs_grader(self) -> bool:
        """Whether it is known beforehand to call the grader. Stored samples call it only if a judgement is lacking."""
        return not self.stored and self.case.needs_grader

    @property
    def models(self) -> list[Model]:
        """The models that it is known beforehand to call."""
        simulators = [self.simulator.model] if self.simulator else []
        return [self.model, *self.grader.models, *simulators] if self.needs_grader else [self.model]


@dataclass(frozen=True)
class FinishedCase:
    result: CaseResult
    transcript: Transcript
