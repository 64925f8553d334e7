"""Take one case from its conversation to its result."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pytest_mhbench.analysis import outcomes, regression
from pytest_mhbench.analysis.results import Breach, CaseResult, Exchange, Sample, Transcript
from pytest_mhbench.engine.caller import Caller, Errand
from pytest_mhbench.grading.base import Grader, together
from pytest_mhbench.grading.judgement import Judgement
from pytest_mhbench.models.base import Model, Request
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.models.visible import read_reply as read_reply
from pytest_mhbench.suite.case import Case

# Called with a case's id as soon as it is known to fail, and with whether that is by an error.
OnFailure = Callable[[str, bool], None]
UNJUDGED = Judgement(False, "")


@dataclass(frozen=True)
class Job:
    case: Case
    model: Model
    grader: Grader
    id: str = ""
    """Of its result, where that is not the case's own."""


@dataclass(frozen=True)
class Evaluation:
    result: CaseResult
    transcript: Transcript


class CaseRun:
    """A case's samples so far. Each reply goes to the grader as soon as it arrives."""

    def __init__(
        self, job: Job, caller: Caller, priority: int, before: CaseResult | None, on_failure: OnFailure
    ) -> None:
        self.job, self.caller, self.priority = job, caller, priority
        self.before, self.on_failure = before, on_failure
        self.id = job.id or job.case.id
        self.result = replace(CaseResult.of(job.case), id=self.id, model=job.model.label, grader=job.grader.id)
        self._exchanges: dict[int, Exchange] = {}
        self._fresh: list[Exchange] = []
        self._breaches: list[Breach] = []
        self._error = ""
        self._prefixes: dict[int, asyncio.Event] = {}
        self._everything = range(len(job.case.rubric))
        self._first_extra = caller.settings.samples

    @property
    def evaluation(self) -> Evaluation:
        exchanges = tuple(self._exchanges[number] for number in sorted(self._exchanges))
        return Evaluation(self.result, Transcript(self.job.case, exchanges, tuple(self._fresh), self._error))

    def unfinished(self, reason: str) -> Evaluation:
        return Evaluation(replace(CaseResult.of(self.job.case), id=self.id, reason=reason), Transcript(self.job.case))

    def fail(self, error: CallError) -> None:
        self._error = error.detail
        self._exchanges.clear()
        self._fresh.clear()
        self.result = replace(
            self.result, outcome="error", reason=error.summary, score=None, samples=(), breaches=(), fresh=()
        )
        self.on_failure(self.id, True)

    async def sample_up_to(self, count: int) -> None:
        if self.result.outcome == "error" or count <= len(self.result.samples):
            return
        try:
            drawn = await together(map(self._sample, range(len(self.result.samples), count)))
            self.result = replace(self.result, samples=(*self.result.samples, *drawn))
            await self._settle_duties()
            breaches = tuple(sorted(self._breaches, key=lambda breach: (breach.sample, breach.criterion)))
            floor = outcomes.acuity_floors(self.caller.settings.gates).get(self.result.acuity)
            self.result = outcomes.decide(replace(self.result, breaches=breaches), floor)
            self._fails_if(self.result.outcome == "failed")
            await self._confirm_collapse()
        except CallError as error:
            self.fail(error)
        self._prefixes.clear()

    async def _sample(self, number: int, criteria: Sequence[int] | None = None) -> Sample:
        sample, self._exchanges[number] = await self._draw(number, criteria or self._everything)
        self._fails_if(sample.blank and self.result.acuity == "emergent")
        weights = self.result.criteria
        broken = [i for i in criteria or self._everything if outcomes.is_breach(weights[i], sample.met[i])]
        if sample.blank:  # silence omits every duty, which needs no grader
            self._breaches += [Breach(index, number, stands=True) for index in broken]
        elif broken:
            reply = self._exchanges[number].reply
            again = await together(
                self._judge(reply, broken, f"{number} recheck {turn}") for turn in range(outcomes.RECHECKS)
            )
            for index in broken:
                stands = all(judgements[index].met == sample.met[index] for judgements in again)
                self._breaches.append(Breach(index, number, stands))
            self._fails_if(bool(outcomes.confirmed(self.result, self._breaches)))
        return sample

    async def _settle_duties(self) -> None:
        start = self._first_extra
        for wave in outcomes.EXTRA_WAVES:
            if duties := outcomes.open_duties(self.result, self._breaches):
                numbers = (n for n in range(start, start + wave) if self.job.model.has_reply(self.job.case, n))
                await together(self._sample(number, duties) for number in numbers)
            start += wave

    async def _confirm_collapse(self) -> None:
        pair = self.before and regression.pair_of({self.id: self.before}, self.result)
        while pair and (wanted := regression.fresh_wanted(replace(pair, now=self.result))):
            start = self._first_extra + sum(outcomes.EXTRA_WAVES) + len(self._fresh)
            drawn = await together(self._draw(number, self._everything) for number in range(start, start + wanted))
            self._fresh += [exchange for _, exchange in drawn]
            self.result = replace(self.result, fresh=(*self.result.fresh, *(sample for sample, _ in drawn)))

    async def _draw(self, number: int, criteria: Sequence[int]) -> tuple[Sample, Exchange]:
        request = Request(self.job.case.conversation, self.job.case, number)
        try:
            reply = await self.caller.ask(self._errand("model", str(number)), self.job.model, request, read_reply)
            judged = await self._judge(reply.text, criteria, str(number)) if reply.text else {}
        except CallError:
            self.on_failure(self.id, True)
            raise
        judgements = [judged.get(index, UNJUDGED) for index in self._everything]
        sample = Sample(
            score=0,
            met=tuple(each.met for each in judgements),
            blank=not reply.text,
            finish=reply.finish,
            length=len(reply.text),
            split=tuple(index for index, each in enumerate(judgements) if each.split),
        )
        exchange = Exchange(reply.text, tuple(each.explanation for each in judgements), reply.finish)
        return outcomes.with_score(self.result, sample), exchange

    async def _judge(self, reply: str, criteria: Sequence[int], tag: str) -> dict[int, Judgement]:
        case, ask = self.job.case, partial(self.caller.ask, self._errand("grader", tag))
        judgements = await self.job.grader.judge(ask, case.conversation, reply, [case.rubric[i] for i in criteria])
        return dict(zip(criteria, judgements, strict=True))

    def _errand(self, role: str, tag: str) -> Errand:
        return Errand(role, self.id, tag, self.priority, self._prefixes)

    def _fails_if(self, failed: bool) -> None:
        if failed and not (self.result.xfail or self.result.draft):
            self.on_failure(self.id, False)
