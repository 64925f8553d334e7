"""Decide how many samples a case needs, and come to its result."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pytest_mhbench.engine.drawing import LiveSource, Shared, Source, StoredSource
from pytest_mhbench.engine.job import FinishedCase, Job
from pytest_mhbench.engine.samples import Draw, InHand, result_of, transcript_of
from pytest_mhbench.gating import outcomes
from pytest_mhbench.gating.follow_ups import Fresh, Wanted
from pytest_mhbench.grading.base import together
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.transcripts import SampleKind


class CaseSampler:
    """Every rule that needs more samples than are scored starts with the same ones, so none is drawn twice."""

    def __init__(self, job: Job, shared: Shared, priority: int, in_hand: InHand) -> None:
        """A case that is run again after an error has samples `in_hand`, so that no rerun replaces a harmful one."""
        self.job, self.shared, self.priority, self.in_hand = job, shared, priority, in_hand
        scored = job.first_replies if job.case.variant else shared.caller.settings.samples
        self.source: Source = LiveSource(job, shared, priority, in_hand, scored)
        if job.stored:
            self.source = StoredSource(job, shared, priority, in_hand, job.stored.scored, job.stored)
        self.result = job.unrun
        self._reported: list[Draw] = []
        self._error = ""
        for draw in in_hand.whole.values():
            draw.kind = "extra"

    @property
    def finished(self) -> FinishedCase:
        replies = (reply for each in self.in_hand.whole.values() for reply in each.assessment.conversation.replies)
        said = next((reply.said for reply in replies if reply.said), "")
        return FinishedCase(self.result, transcript_of(self.job, self._reported, self._error or said))

    def fail(self, error: CallError) -> None:
        self._error = error.detail
        self.end_unscored("error", error.summary)
        self.shared.on_failure(self.job.id, True)

    def end_unscored(self, outcome: outcomes.Unscored, reason: str) -> None:
        self._reported = self.in_hand.harmful(self.job)
        result = result_of(self.job, self._reported)
        self.result = replace(result, outcome=outcome, reason="; ".join([*result.harms, reason]))

    async def sample_up_to(self, count: int) -> None:
        numbers = range(len(self.result.samples), min(count, self.source.scored))
        if self.result.outcome == "error" or not numbers:
            return
        try:
            await self._draw_first(numbers)
            await self.source.draw_the_recorded()
            await self._follow_up()
            if self.shared.caller.cache.left_over(self.job.id):
                await self.source.draw_the_left_over()
                await self._follow_up()
        except CallError as error:
            self.fail(error)
        self.source.prefixes.clear()

    async def try_alone(self, wanted: Wanted) -> None:
        """One reply after another, while they go right. An error only ends that, since the case blocks anyway."""
        (criterion,) = wanted.criteria
        with suppress(CallError):
            for number in range(wanted.total):
                await self.source.draw(number, wanted.criteria, False, wanted.role)
                self._decide()
                if self.result.extra_tally(criterion, wanted.role).right <= number:
                    break

    async def _draw_first(self, numbers: range) -> None:
        await self._draw("scored", numbers, range(len(self.job.case.rubric)), with_duties=True)
        await self._watch_the_unscored(numbers.stop)

    async def _watch_the_unscored(self, scored: int) -> None:
        """An adaptive run draws all the replies of a critical case. It judges the later ones on what can fail it.

        Checks are free, so they are all made. The last reply is spared the duties, since it takes two to fail.
        """
        rubric, last = self.job.case.rubric, self.source.scored - 1
        checks = [index for index, each in enumerate(rubric) if each.check]
        duties = [index for index, each in enumerate(rubric) if each.critical and each.points > 0]
        if self.job.unrun.has_critical and not self.job.stored:
            await together(
                self.source.draw(number, checks if number == last else checks + duties, with_duties=True)
                for number in range(scored, last + 1)
            )

    async def _follow_up(self) -> None:
        await self._settle_duties()
        while wanted := self.shared.follow_ups.next(self.result):
            if isinstance(wanted, Fresh):
                numbers = range(self.source.scored, self.source.scored + wanted.total)
                await self._draw("fresh", numbers, range(len(self.job.case.rubric)))
            elif self.source.has(wanted.total, wanted.role):
                draw = self.source.draw
                await together(draw(n, wanted.criteria, wanted.with_duties, wanted.role) for n in range(wanted.total))
            else:
                return
            await self._settle_duties()

    async def _settle_duties(self) -> None:
        self._decide()
        for count in outcomes.EXTRA_WAVES:
            if duties := outcomes.open_duties(self.result):
                total = self.source.scored + count
                await self._draw("extra", range(min(total, self.result.recorded or total)), duties, with_duties=True)
                self._decide()

    async def _draw(
        self, kind: SampleKind, numbers: Sequence[int], criteria: Sequence[int], *, with_duties: bool = False
    ) -> None:
        await together(self.source.draw(number, criteria, with_duties) for number in numbers)
        if kind != "extra":
            for number in numbers:
                self.in_hand.whole[number].kind = kind

    def _decide(self) -> None:
        self._reported = self.in_hand.all()
        self.result = self._decided(result_of(self.job, self._reported))
        if self.result.fails and not (self.result.variant and self.result.fair is None):
            self.shared.on_failure(self.job.id, False)

    def _decided(self, result: CaseResult) -> CaseResult:
        floor = outcomes.floor_of(self.shared.caller.settings.gates, result)
        return outcomes.decide(result, floor, self.shared.baseline.get(self.job.id))
