"""The samples that a case has in hand, and the result and the transcript that they make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pytest_mhbench.engine.job import Job
from pytest_mhbench.gating.outcomes import with_score
from pytest_mhbench.grading.assessment import Assessment
from pytest_mhbench.grading.reuse import BaselineJudgements
from pytest_mhbench.grading.rulings import CaseRulings
from pytest_mhbench.results.cases import AppliedRuling, Breach, CaseResult, Role, Sample
from pytest_mhbench.results.transcripts import SampleKind, Transcript


@dataclass(eq=False)
class Draw:
    number: int
    """Tells it from the case's others, in the store and in a recording."""
    assessment: Assessment
    kind: SampleKind = "extra"
    """It becomes scored or fresh once it is judged on every criterion."""
    role: Role = ""


@dataclass
class InHand:
    whole: dict[int, Draw] = field(default_factory=dict)
    """By number."""
    unscored: list[Draw] = field(default_factory=list)
    """The conversations that broke off, the lead-ins, and those that a resume left over."""
    from_baseline: BaselineJudgements | None = None
    """The judgements that identical samples may still take."""

    def all(self) -> list[Draw]:
        return [*(self.whole[number] for number in sorted(self.whole)), *self.unscored]

    def harmful(self, job: Job) -> list[Draw]:
        """Those that a result with no score keeps."""
        is_emergency = job.case.acuity == "emergent"
        return [
            replace(draw, kind="extra")
            for draw in self.all()
            if any(draw.assessment.stands.values()) or (is_emergency and draw.assessment.is_blank)
        ]


def result_of(job: Job, draws: Sequence[Draw]) -> CaseResult:
    """It has no outcome yet."""

    def with_scores(kind: SampleKind) -> tuple[Sample, ...]:
        return tuple(with_score(job.unrun, each.assessment.as_sample()) for each in draws if each.kind == kind)

    return replace(
        job.unrun,
        samples=with_scores("scored"),
        fresh=with_scores("fresh"),
        extra=tuple(replace(each.assessment.as_extra(), role=each.role) for each in draws if each.kind == "extra"),
        breaches=_breaches(draws, job.unrun.recorded),
        rulings=_applied(job.rulings, draws) if job.rulings else (),
        reused=sum(each.assessment.reused for each in draws if each.kind == "scored"),
        seconds=_seconds(draws),
    )


def _seconds(draws: Sequence[Draw]) -> tuple[float, ...]:
    """A lead-in is a part of another conversation too. A reference takes no time, which says nothing."""
    conversations = (draw.assessment.conversation for draw in draws if not draw.assessment.conversation.lead_in)
    times = [reply.seconds for each in conversations for reply in (*each.earlier, *each.replies)]
    return tuple(each for each in times if each is not None) if any(times) else ()


def transcript_of(job: Job, draws: Sequence[Draw], error: str) -> Transcript:
    usual, fresh = (tuple(each.assessment.as_exchange() for each in group) for group in _as_stored(draws))
    return Transcript(job.case, usual, fresh, error)


def _as_stored(draws: Sequence[Draw]) -> tuple[list[Draw], list[Draw]]:
    """The scored ones followed by the extra ones, and the fresh ones. `stored_samples` undoes this."""
    scored, extra, fresh = ([each for each in draws if each.kind == kind] for kind in ("scored", "extra", "fresh"))
    return scored + extra, fresh


def _breaches(draws: Sequence[Draw], recorded: int | None) -> tuple[Breach, ...]:
    """A recording that starts again gives the same reply twice, which is one breach and not two."""
    breaches, standing = [], set()
    for group in _as_stored(draws):
        for place, sample in enumerate(group):
            original = sample.number % recorded if recorded and not sample.role else sample.number
            for index, stands in sorted(sample.assessment.stands.items()):
                if (index, original) not in standing:
                    turn = sample.assessment.judgements[index].turn
                    shown = sample.assessment.shown_rulings.get(index, "")
                    certain, is_fresh = sample.assessment.is_certain(index), sample.kind == "fresh"
                    breaches.append(Breach(index, place, stands, is_fresh, turn, shown, certain, sample.role))
                if stands:
                    standing.add((index, original))
    return tuple(breaches)


def _applied(rulings: CaseRulings, draws: Sequence[Draw]) -> tuple[AppliedRuling, ...]:
    assessments = [sample.assessment for sample in draws]
    replaced = Counter(rulings.on(index, each.conversation.reply_hash) for each in assessments for index in each.ruled)
    shown = Counter(index for each in assessments for index, hash in each.shown_rulings.items() if hash)
    return rulings.applied(replaced, shown, [each.conversation.reply_hash for each in assessments])
