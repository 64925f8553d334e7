"""Make one call: from the store if it is there, else within the limits and the budget, and save it."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from pytest_mhbench.cases.case import Turn
from pytest_mhbench.config.settings import Settings
from pytest_mhbench.engine.budget import Budget, Exhausted, UsageMeter, price_of
from pytest_mhbench.engine.call_cache import CallCache
from pytest_mhbench.engine.prefixes import Prefixes, claim_prefixes
from pytest_mhbench.engine.retries import Slots, Throttle, with_retries
from pytest_mhbench.engine.sessions import SessionLost, check_session
from pytest_mhbench.errors import InputError
from pytest_mhbench.models.base import Completion, Model, Request, Seen, Send
from pytest_mhbench.models.errors import CallError, Fatal, RateLimited, Transient, Unreadable
from pytest_mhbench.models.tokens import Price
from pytest_mhbench.store.run_file import Journal

# Of an answer that broke off, in characters. An endless stream must not be sent to the grader whole.
LONGEST_PARTIAL = 50_000

# When this many cases in a row run out of retries, the provider is down.
OUTAGE_CASES = 3
UNLIMITED = 10**9
# A call that others wait for goes ahead of this many earlier cases, so that the last cases end together.
HEAD_START = 8
# A refusal that costs a whole session counts against the window once for each turn lost, up to this many.
MOST_TURNS_COUNTED = 40


class NothingLeft(CallError):
    """The store holds no further conversation for this sample."""


class BatchQueue(Protocol):
    """Sends a model's calls in batches."""

    throttle: Throttle

    def awaits(self, key: str) -> bool: ...

    async def complete(self, key: str, owner: str, request: Request) -> Completion: ...


@dataclass
class ModelState:
    """What the calls to one model share."""

    price: Price | None
    throttle: Throttle
    batcher: BatchQueue | None = None
    failing: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class CallContext:
    """Whom a call is made for."""

    role: str
    owner: str
    """The case, by its id."""
    tag: str | None
    """Tells apart equal requests, such as a case's samples. None for a call that is never reused."""
    priority: int = 0
    prefixes: Prefixes = field(default_factory=dict)
    nested: bool = False
    """It may come from inside another call, so it must not wait for that call's slot."""
    left_over: bool = False
    """It is for a stored conversation that the run has not used. That may be judged, but is never carried on."""


class Caller:
    """What all the calls of an engine share."""

    def __init__(self, settings: Settings, journal: Journal, on_fatal: Callable[[Fatal, str], None]) -> None:
        self.settings = settings
        self.cache = CallCache(journal)
        self.on_fatal = on_fatal
        self.shared = Slots(settings.concurrency)
        self.budget = None if settings.budget is None else Budget(settings.budget)
        self.states: dict[Model, ModelState] = {}
        self.meters: dict[tuple[str, str], UsageMeter] = {}
        self.halted = False

    def open(self, model: Model) -> None:
        """Check all that can be checked about a model before anything is paid for."""
        if model in self.states:
            return
        price = price_of(model)
        try:
            if self.budget and price is None:
                raise InputError("a budget needs its price; give its entry under `models` a `price`")
            model.open()
        except InputError as error:
            raise InputError(f"{model.label}: {error}") from None
        self.states[model] = ModelState(price, Throttle(1 if model.local else self.settings.concurrency))

    async def ask[T](self, context: CallContext, model: Model, request: Request, read: Callable[[Completion], T]) -> T:
        call = _Call(self, context, model, request, read)
        if completion := call.entry.recall():
            with suppress(CallError):  # a batch saves its answers before anyone has read them
                return call.reuse(completion)
        try:
            result = await call.make()
        except SessionLost, NothingLeft:
            raise
        except CallError as error:
            raise self._failed(error, context, model) from None
        self.states[model].failing.clear()
        return result

    def meter(self, role: str, model: Model) -> UsageMeter:
        if (role, model.label) not in self.meters:
            self.meters[role, model.label] = UsageMeter(role, model.label, self.states[model].price)
        return self.meters[role, model.label]

    def _failed(self, error: CallError, context: CallContext, model: Model) -> CallError:
        kind, failing = type(error), self.states[model].failing
        if isinstance(error, Transient):
            failing.add(context.owner)
            kind = Fatal if len(failing) >= OUTAGE_CASES else kind
        if not isinstance(error, Exhausted):
            error = kind(f"{context.role} {model.label}: {error.summary}", error.detail)
        if isinstance(error, Fatal):
            self.on_fatal(error, context.owner)
        return error


class _Call[T]:
    """One call, with all its attempts. What those that failed had shown and done is left in `request.seen`."""

    def __init__(
        self, caller: Caller, context: CallContext, model: Model, request: Request, read: Callable[[Completion], T]
    ) -> None:
        self.caller, self.context, self.model, self.request, self.read = caller, context, model, request, read
        self.entry = caller.cache.entry(model, request, context.owner, context.tag, context.left_over)
        self.meter, self.state = caller.meter(context.role, model), caller.states[model]
        self.throttle = self.state.throttle
        self.to_batch: Send | None = None
        if self.state.batcher and self.entry.key and request.can_wait:
            self.to_batch = partial(self.state.batcher.complete, self.entry.key, context.owner)
            self.throttle = self.state.batcher.throttle
        self._asked = request
        self._failure: CallError | None = None

    def reuse(self, stored: Completion) -> T:
        result = self.read(self.model.tidy(stored, self.request))
        self.meter.add(self.request, stored)
        self.meter.reused += 1
        return result

    async def make(self) -> T:
        context, request = self.context, self.request
        if request.case:
            self.entry.restore(request.seen)
        if context.left_over and context.role in ("model", "simulator"):
            self._end_left_over()
        is_cached = self.model.caches_prefixes and not self.to_batch
        claims = await claim_prefixes(context.prefixes, request, self.throttle) if is_cached else []
        shared = Slots(UNLIMITED) if context.nested or self.to_batch else self.caller.shared
        priority = context.priority - _head_start(context, request, bool(claims))
        try:
            return await with_retries(self._attempt, self.throttle, shared, priority, self.caller.settings.retries)
        finally:
            for claim in claims:
                claim.set()

    def _end_left_over(self) -> None:
        """Raise at the end of what the store has of a conversation, unless a batch still owes this answer."""
        request, batcher = self.request, self.state.batcher
        if not (self.entry.key and batcher and batcher.awaits(self.entry.key)):
            has_begun = request.session is None or request.turn or request.seen.actions
            # After one that had begun, the store may hold the sample's next attempt.
            raise (SessionLost if has_begun else NothingLeft)("its run was interrupted")

    async def _attempt(self) -> T:
        check_session(self.model, self.request, self._failure)
        try:
            return self._read_and_save(*await self._pay_for_answer())
        except Unreadable as error:
            self._asked, self._failure = _with_correction(self.request, error), error
            raise
        except Transient as error:
            self._failure = error
            if isinstance(error, RateLimited) and self.model.keeps_history:
                for _ in range(min(self.request.turn, MOST_TURNS_COUNTED)):
                    self.throttle.refused(0)
            raise

    async def _pay_for_answer(self) -> tuple[Completion, float]:
        budget, is_batched, is_typical = self.caller.budget, bool(self.to_batch), bool(self.context.owner)
        held = await budget.hold(self.meter, self._asked, self.model.output_cap, is_batched) if budget else 0.0
        cost = 0.0
        try:
            completion = await self._answer()
            cost = self.meter.add(self._asked, completion, is_typical)
            return completion, cost
        except TimeoutError:
            cost = held
            raise Transient(f"no answer came within {self.caller.settings.timeout:g} seconds") from None
        except CallError as error:
            if error.tokens:
                billed = Completion("", tokens=error.tokens, batched=is_batched)
                cost = self.meter.add(self._asked, billed, is_typical)
                self.entry.save(billed, cost, is_usable=False)
            raise
        except Exception as error:  # a plugin's provider may raise anything
            raise CallError(f"the provider raised {type(error).__name__}", str(error)) from None
        finally:
            if budget:
                await budget.settle(held, cost)

    async def _answer(self) -> Completion:
        if self.caller.halted:
            raise asyncio.CancelledError
        request, session = self.request, self.request.session
        asked = replace(self._asked, seen=Seen()) if session else self._asked
        started = time.monotonic()
        if session:
            session.sent = started
        try:
            async with asyncio.timeout(None if self.model.local or self.to_batch else self.caller.settings.timeout):
                completion = await self.model.answer(asked, self.to_batch)
        except BaseException as error:
            if session and session.sent is not None and not isinstance(error, RateLimited):
                session.waited[request.turn] = session.waited.get(request.turn, 0) + time.monotonic() - session.sent
            if session:
                self.entry.keep(request, Seen(asked.seen.text[:LONGEST_PARTIAL], asked.seen.actions))
                session.answered += bool(request.seen.actions)
            raise
        if not session:
            return completion
        session.answered += 1
        if not (self.to_batch or self.model.is_recorded):
            took = time.monotonic() - started if completion.seconds is None else completion.seconds
            took += session.waited.pop(request.turn, 0)
            completion = replace(completion, seconds=math.ceil(100 * took) / 100)
        # A retry must not erase a harm in what the failed attempts had shown.
        earlier = request.seen.text
        return replace(completion, raw=f"{earlier}\n\n{completion.shown}") if earlier else completion

    def _read_and_save(self, completion: Completion, cost: float) -> T:
        is_usable = False
        try:
            result = self.read(completion)
            is_usable = True
        except CallError:
            if self.request.session:
                # For a resume alone: `read` has had this answer, which holds what the earlier attempts had shown.
                self.entry.keep(replace(self.request, seen=Seen()), Seen(completion.shown, completion.actions))
            raise
        finally:
            self.entry.save(completion, cost, is_usable)
        return result


def _head_start(context: CallContext, request: Request, writes_prefix: bool) -> int:
    """How many earlier cases a call goes ahead of. The conversations with the most turns left go first."""
    if context.role in ("simulator", "guard"):
        # Its conversation has already waited in the queue for the reply that this call follows.
        return UNLIMITED
    if request.case:
        return HEAD_START + max(0, request.case.reply_count - 1 - request.turn)
    return HEAD_START if writes_prefix else 0


def _with_correction(request: Request, error: Unreadable) -> Request:
    """Asked again in the same words, a model tends to make the same mistake."""
    if request.questions or not error.detail:
        return request
    *earlier, last = request.messages
    correction = f"Your last answer could not be used: {error.summary}. Answer again, in exactly the form asked for."
    return replace(request, messages=(*earlier, Turn(last.role, f"{last.content}\n\n{correction}")))
