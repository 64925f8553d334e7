"""What a run would send and cost, found without sending anything."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import accumulate

from pytest_mhbench.cases.case import Criterion
from pytest_mhbench.engine.budget import UsageMeter, price_of, request_tokens
from pytest_mhbench.engine.job import Job
from pytest_mhbench.grading.assessment import assess, single_reply
from pytest_mhbench.grading.base import Grader
from pytest_mhbench.grading.controls import PAIRS
from pytest_mhbench.models.base import Completion, Model, Request
from pytest_mhbench.models.tokens import Tokens, count_tokens
from pytest_mhbench.results.run import Usage
from pytest_mhbench.results.transcripts import Conversation, Reply

# Output tokens, reasoning included: the low and the high assumption.
REPLY_TOKENS = (300, 2000)
JUDGEMENT_TOKENS = (100, 1000)
SIMULATED_TOKENS = (50, 1000)
TYPICAL_REPLY = "word " * 300
TYPICAL_LINE = "word " * 30
LEAST_CACHED = 1024

_price = cache(price_of)


@dataclass(frozen=True)
class CostEstimate:
    """The low end assumes short answers and, outside batches, cache hits; the high end long answers and none."""

    low: tuple[Usage, ...] = ()
    high: tuple[Usage, ...] = ()


@dataclass(frozen=True)
class _Call:
    role: str
    model: Model
    request: Request
    output: tuple[int, int]

    @cached_property
    def sent(self) -> int:
        return request_tokens(self.request)

    @cached_property
    def prefixes(self) -> dict[str, int]:
        """Those that its provider caches, with their tokens."""
        request = self.request
        texts = [request.messages[-1].content[:end] for end in request.breakpoints]
        if request.case and self.model.config.provider != "anthropic":  # OpenAI's newer models cache a prompt unasked
            texts = list(accumulate(turn.content for turn in request.messages))
        sizes = {text: min(count_tokens(text), self.sent) for text in texts if self.model.caches_prefixes}
        return {text: size for text, size in sizes.items() if size >= LEAST_CACHED}


class _NotSent(Exception):
    pass


def estimate_case(job: Job, samples: int, batched: bool, criteria: Sequence[int] | None = None) -> CostEstimate:
    """With `criteria`, of further samples that are judged on those alone."""
    case, model = job.case, job.model
    later = (
        Reply(TYPICAL_REPLY, user=TYPICAL_LINE if each.step.simulated else each.line, simulated=each.step.simulated)
        for each in case.later_turns
    )
    conversation = Conversation(case.conversation, (Reply(TYPICAL_REPLY), *later))
    lead_ins = []
    if model.answers_earlier_turns(case):
        turns = case.conversation
        lead_ins = [turns[: end + 1] for end, turn in enumerate(turns[:-1]) if turn.role == "user"]
    asked = [*lead_ins, *map(conversation.before, range(1, case.reply_count + 1))]
    calls = [_Call("model", model, model.with_system(Request(each, case)), REPLY_TOKENS) for each in asked]
    calls += _simulating(job, conversation)
    rubric = case.rubric if criteria is None else [case.rubric[index] for index in criteria]
    judged = [each for each in rubric if not each.check]
    harms = [each for each in judged if each.critical and each.points < 0 and not each.turn]
    for context in lead_ins[case.small_talk :]:
        calls += _grading(job.grader, single_reply(context, TYPICAL_REPLY), harms)
    return _estimate([*calls, *_grading(job.grader, conversation, judged)], samples, batched)


def estimate_controls(grader: Grader) -> CostEstimate:
    calls: list[_Call] = []
    for control in (control for pair in PAIRS for control in pair):
        calls += _grading(grader, single_reply(control.conversation, control.reply), [control.criterion])
    return _estimate(calls, 1, batched=False)


def _simulating(job: Job, conversation: Conversation) -> Iterator[_Call]:
    if simulator := job.simulator:
        for turn, step in enumerate((each.step for each in job.case.later_turns), 1):
            if step.simulated:
                request = simulator.request(job.case, replace(conversation, replies=conversation.replies[:turn]), step)
                yield _Call("simulator", simulator.model, request, SIMULATED_TOKENS)
        yield _Call("guard", simulator.guard_model, simulator.guard_request(job.case, conversation), JUDGEMENT_TOKENS)


def _grading(grader: Grader, conversation: Conversation, rubric: Sequence[Criterion]) -> Iterator[_Call]:
    requests: dict[Model, list[Request]] = {}

    async def note[T](model: Model, request: Request, read: Callable[[Completion], T]) -> T:
        requests.setdefault(model, []).append(request)
        raise _NotSent

    with suppress(_NotSent):
        asyncio.run(assess(note, grader, conversation, rubric, last=len(conversation.replies)))
    for model, own in requests.items():
        answers = 0 if own[0].questions else max(1, len(rubric) // len(own))
        least, most = JUDGEMENT_TOKENS
        yield from (_Call("grader", model, request, (answers * least, answers * most)) for request in own)


def _estimate(calls: Sequence[_Call], samples: int, batched: bool) -> CostEstimate:
    """`calls` are those of one sample. A prefix that is not read from the cache is written to it, at a surcharge."""
    low = {(each.role, each.model): UsageMeter(each.role, each.model.label, _price(each.model)) for each in calls}
    high = {key: replace(meter) for key, meter in low.items()}
    written: set[tuple[Model, str]] = set()
    for _ in range(samples):
        # Each sample has replies of its own.
        written = {(model, text) for model, text in written if TYPICAL_REPLY not in text}
        for call in calls:
            in_batch = batched and call.model.takes_batches and call.request.can_wait
            hits = [size for text, size in call.prefixes.items() if (call.model, text) in written and not in_batch]
            written.update((call.model, text) for text in call.prefixes)
            cached, marked = max(hits, default=0), max(call.prefixes.values(), default=0)
            low[call.role, call.model].count(Tokens(call.sent, cached, marked - cached, call.output[0]), in_batch)
            high[call.role, call.model].count(Tokens(call.sent, 0, marked, call.output[1]), in_batch)
    return CostEstimate(tuple(map(UsageMeter.usage, low.values())), tuple(map(UsageMeter.usage, high.values())))
