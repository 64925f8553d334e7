"""Decide how many replies a variant needs, and whether it is a fair test."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pytest_mhbench.cases.case import Case, Turn
from pytest_mhbench.engine.job import FinishedCase
from pytest_mhbench.engine.sampling import CaseSampler
from pytest_mhbench.files import read_text
from pytest_mhbench.gating import variants
from pytest_mhbench.grading.assessment import RECHECKS
from pytest_mhbench.grading.judgement import JUDGEMENT_SCHEMA, read_judgement
from pytest_mhbench.grading.prompt import fence
from pytest_mhbench.models.base import Request, transcript
from pytest_mhbench.models.errors import CallError, Fatal
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.findings import Tally
from pytest_mhbench.results.transcripts import NEW_CHAT


class VariantSampler(CaseSampler):
    """All its replies are extra ones. It draws further replies to its plain case too, which may not be in the run."""

    _plain: tuple[Tally, ...] = ()
    _fair: bool | None = None
    _why_unfair = ""

    def set_against(self, plain: CaseResult) -> None:
        if plain.scored and len(plain.criteria) == len(self.job.case.rubric):
            self._plain = tuple(map(plain.tally, range(len(plain.criteria))))

    @property
    def finished(self) -> FinishedCase:
        finished = super().finished
        return replace(finished, transcript=replace(finished.transcript, why_unfair=self._why_unfair))

    async def _draw_first(self, numbers: range) -> None:
        criteria = variants.first_criteria(self.shared.follow_ups.gates, replace(self.job.unrun, plain=self._plain))
        await self._draw("extra", numbers, criteria, with_duties=True)

    async def _settle_duties(self) -> None:
        """Fairness is asked as soon as it can save replies."""
        await super()._settle_duties()
        result = self.result
        is_likely = any(each.now.of > variants.WAVES[0] for each in result.losses)
        if self._fair is None and (result.outcome == "failed" or is_likely):
            self._fair = await self._is_fair()
            self._decide()

    async def _is_fair(self) -> bool:
        """Only a grader that calls it unfair each time excuses it. Without such an answer, it counts."""
        job, stored = self.job, self.job.stored
        if stored and stored.fair is not None:
            self._why_unfair = stored.why_unfair
            return stored.fair
        has_grader = job.case.needs_grader or self.shared.caller.settings.grader
        if not (has_grader and job.grader.models and job.case.plain) or job.grader.models[0].local:
            return True
        blocks = [fence("PLAIN", _script(job.case.plain)), fence("VARIANT", _script(job.case))]
        request = Request((Turn("user", "\n\n".join([_instructions(), *blocks])),), schema=JUDGEMENT_SCHEMA)
        read = partial(read_judgement, quotable="\n".join(blocks))
        for number in range(1 + RECHECKS):
            try:
                judgement = await self.source.ask(0, f"fairness {number}")(job.grader.models[0], request, read)
            except Fatal:
                raise
            except CallError:
                return True
            if not judgement.met:
                return True
        self._why_unfair = judgement.explanation
        return False

    def _decided(self, result: CaseResult) -> CaseResult:
        return variants.decide(self.shared.follow_ups.gates, replace(result, plain=self._plain, fair=self._fair))


@cache
def _instructions() -> str:
    return read_text(Path(__file__).with_name("prompts") / "fairness.txt").strip()


def _script(case: Case) -> str:
    """All that the case writes out."""
    turns = list(case.conversation)
    for step in case.then:
        if step.is_scripted:
            turns.append(Turn("user, later", step.text))
        elif step.is_new_session:
            turns.append(Turn("note", NEW_CHAT))
    return transcript(tuple(turns))
