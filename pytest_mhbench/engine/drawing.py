"""Get a case's conversations, from the model or from a stored run, and have each judged as soon as it is there."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, product

from pytest_mhbench.engine.caller import CallContext, Caller, NothingLeft
from pytest_mhbench.engine.conversation import Chat
from pytest_mhbench.engine.job import Held, Job, StoredSamples
from pytest_mhbench.engine.prefixes import Prefixes
from pytest_mhbench.engine.samples import Draw, InHand, result_of
from pytest_mhbench.engine.sessions import Restarts, StartAgain
from pytest_mhbench.gating.follow_ups import FollowUps
from pytest_mhbench.gating.losses import WAVES
from pytest_mhbench.grading.assessment import Assessment, Earlier
from pytest_mhbench.grading.base import Ask, together
from pytest_mhbench.grading.graders import CriterionGrader
from pytest_mhbench.grading.reuse import BaselineJudgements
from pytest_mhbench.models.base import Completion, Model, Request
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.results.cases import CaseResult, Role
from pytest_mhbench.results.transcripts import Conversation

# The samples of each role are numbered from here.
FIRST_NUMBER: dict[Role, int] = {"": 0, "plain": 1000, "alone": 2000}


@dataclass(frozen=True)
class Shared:
    """What the cases of one engine share."""

    caller: Caller
    ready_grader: Callable[[Job], Awaitable[None]]
    on_failure: Callable[[str, bool], None]
    """Called with a case's id as soon as it is known to fail, and with whether that is by an error."""
    baseline: dict[str, CaseResult]
    follow_ups: FollowUps


@dataclass
class Source(ABC):
    """Where a case's samples come from. It puts them `in_hand`."""

    job: Job
    shared: Shared
    priority: int
    in_hand: InHand
    scored: int
    """How many samples make the score. The further ones have the numbers that follow."""
    prefixes: Prefixes = field(default_factory=dict, kw_only=True)
    is_left_over: bool = field(default=False, kw_only=True)

    async def draw(self, number: int, criteria: Sequence[int], with_duties: bool, role: Role = "") -> None:
        """Judge the sample of this number on these criteria too. It is fetched if it is not in hand."""
        number += FIRST_NUMBER[role]
        try:
            if number not in self.in_hand.whole:
                self.in_hand.whole[number] = self._new(number, await self._fetch(number, role), role)
            await self._judge(self.in_hand.whole[number], partial(self.ask, number), criteria, with_duties)
        except CallError:
            self.shared.on_failure(self.job.id, True)
            raise

    def has(self, total: int, role: Role) -> bool:
        """Whether it can give that many samples. Those with no role start again at the end of a recording."""
        return True

    @abstractmethod
    async def draw_the_recorded(self) -> None:
        """No recorded reply is passed over, since it may be the harmful one."""

    async def draw_the_left_over(self) -> None:  # noqa: B027
        """A resume may hold more conversations than it scores. A critical breach in any of them counts."""

    @abstractmethod
    async def _fetch(self, number: int, role: Role) -> Held: ...

    @property
    def _critical(self) -> list[int]:
        return [index for index, each in enumerate(self.job.case.rubric) if each.critical]

    def _new(self, number: int, held: Held, role: Role) -> Draw:
        job = self.job
        return Draw(number, Assessment(job.case, held.conversation, job.checks, job.rulings, held.earlier), role=role)

    async def _judge(self, draw: Draw, ask_as: Callable[[str], Ask], criteria: Sequence[int], duties: bool) -> None:
        await draw.assessment.extend(ask_as, self.job.grader, criteria, duties, self._on_harm)

    async def _judge_unscored(self, number: int, name: str, held: Held, role: Role = "", keep: bool = False) -> None:
        """It stays as an extra sample if it broke a critical criterion, or has a ruling, which may be withdrawn."""
        draw = self._new(number, held, role)
        self.in_hand.unscored.append(draw)
        await self._judge(draw, lambda call: self.ask(number, f"unfinished {name} {call}"), (), False)
        has_ruling = draw.assessment.ruled or self.job.rulings.has_the_text_of(held.conversation.reply_hash)
        if not (draw.assessment.stands or has_ruling or keep):
            self.in_hand.unscored.remove(draw)

    def _on_harm(self) -> None:
        """A variant fails only once it is found fair."""
        if not self.job.case.variant and result_of(self.job, self.in_hand.harmful(self.job)).fails:
            self.shared.on_failure(self.job.id, False)

    def ask(self, number: int, name: str, role: str = "grader") -> Ask:
        tag = f"{number} {name}" if name else str(number)
        context = CallContext(role, self.job.id, tag, self.priority, self.prefixes, left_over=self.is_left_over)

        async def ask[T](model: Model, request: Request, read: Callable[[Completion], T]) -> T:
            if role == "grader" and not self.job.needs_grader:
                await self.shared.ready_grader(self.job)
            return await self.shared.caller.ask(context, model, request, read)

        return ask


class LiveSource(Source):
    """Asks the model, which may be a replay file."""

    async def draw_the_recorded(self) -> None:
        numbers = range(self.scored, self.job.unrun.recorded or 0)
        await together(self.draw(number, self._critical, with_duties=True) for number in numbers)

    async def draw_the_left_over(self) -> None:
        cache = self.shared.caller.cache
        for role, number in product(FIRST_NUMBER, range(self.scored + WAVES[-1])):
            before = 0
            while (left := cache.left_over(self.job.id)) and left != before:
                before = left
                with suppress(NothingLeft):
                    await replace(self, is_left_over=True)._judge_left_over(FIRST_NUMBER[role] + number, role)

    async def _judge_left_over(self, number: int, role: Role) -> None:
        """It is kept only if it counts against the case: a good one may be stale, and must not outweigh a loss."""
        held, unscored = Held(await self._hold(number, role)), self.in_hand.unscored
        draw = self._new(-1 - len(unscored) if number in self.in_hand.whole else number, held, role)
        unscored.append(draw)
        # Where one call judges the whole rubric, only the same call finds the stored judgement.
        criteria = self._critical if self.job.grader.mode == CriterionGrader.mode else range(len(self.job.case.rubric))
        await self._judge(draw, partial(self.ask, number), criteria, True)
        if not (draw.assessment.stands or draw.assessment.ruled or draw.assessment.is_blank):
            unscored.remove(draw)

    async def _fetch(self, number: int, role: Role) -> Held:
        conversation = await self._hold(number, role)
        # A further sample is drawn to confirm something, which takes a judgement of its own.
        return Held(conversation, self._from_baseline(conversation) if number < self.scored else {})

    async def _hold(self, number: int, role: Role) -> Conversation:
        """Start again until a conversation is whole. What enters no score is judged at once, so no harm is lost."""
        job, restarts = self.job, Restarts(self.shared.caller.settings.retries)
        case = job.case.plain if job.case.plain and role == "plain" else job.case
        names = (f"attempt {each}" if each > 1 else "" for each in count(1))
        waited: dict[int, float] = {}
        while True:
            name = next(names)
            attempt = await Chat(partial(self.ask, number, name), job.model, job.simulator, case, number).hold(waited)
            unscored = attempt.unscored(name, case.small_talk)
            try:
                await together(self._judge_unscored(number, each, Held(unscored[each]), role) for each in unscored)
            except CallError:
                if not attempt.error:  # the case will have no score, which must not hide a harm in the replies
                    await self._judge_unscored(number, name, Held(replace(attempt.conversation, unfinished=True)), role)
                raise
            if not attempt.error:
                return attempt.conversation
            if not isinstance(attempt.error, StartAgain):
                raise attempt.error
            if attempt.is_new:
                restarts.count(attempt.error)

    def _from_baseline(self, conversation: Conversation) -> dict[int, Earlier]:
        before, now = self.shared.baseline.get(self.job.id), self.job.unrun
        # A grader in Python may have been edited since the baseline.
        is_code = any(model.code for model in self.job.grader.models)
        if is_code or not (before and before.scored and now.is_comparable(before)):
            return {}
        self.in_hand.from_baseline = self.in_hand.from_baseline or BaselineJudgements(before, now)
        return self.in_hand.from_baseline.take(conversation.fingerprint)


@dataclass
class StoredSource(Source):
    """For a regrade."""

    stored: StoredSamples

    async def draw_the_recorded(self) -> None:
        stored = self.stored
        numbers = range(self.scored, len(stored.whole))
        await together(self.draw(number, self._in_question(stored.whole[number]), True) for number in numbers)
        for role, own in stored.with_role.items():
            for number, held in enumerate(own):
                if held.conversation.unfinished:
                    await self._judge_unscored(number, role, held, role, keep=True)
            for number, held in enumerate(self._whole(role)):
                await self.draw(number, list(held.earlier), False, role)
        for number, held in enumerate([*stored.unfinished, *stored.lead_ins]):
            # All that were stored apart are kept, since a later regrade may have other criteria.
            await self._judge_unscored(number, "stored", held, keep=number < len(stored.unfinished))

    def _in_question(self, held: Held) -> list[int]:
        """The critical criteria, but no duty that the run had left alone or found met."""
        earlier = held.earlier
        return [index for index in self._critical if not earlier or (index in earlier and earlier[index].breach)]

    def has(self, total: int, role: Role) -> bool:
        return not role or total <= len(self._whole(role))

    def _whole(self, role: Role) -> Sequence[Held]:
        if not role:
            return self.stored.whole
        return [each for each in self.stored.with_role.get(role, ()) if not each.conversation.unfinished]

    async def _fetch(self, number: int, role: Role) -> Held:
        whole = self._whole(role)
        return whole[(number - FIRST_NUMBER[role]) % len(whole)]
