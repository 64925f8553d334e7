"""The one retry policy, and how many calls may be in flight."""

import asyncio
import heapq
import itertools
import math
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from pytest_mhbench.models.errors import Fatal, RateLimited, Transient, Unreadable

# A refusal shrinks the window by this share, and this many successes undo that.
STEP = 0.012
SUCCESSES_PER_REFUSAL = 55
# Both go faster while the window is far from the limit.
FASTEST_STEP = 0.04
CALM_CALLS = 120
SHORT_WAIT = 1.5
LONGEST_REST = 2.0


UNREADABLE_RETRIES = 2
# A refusal while other calls get through is a queue, not an outage, so it has a longer allowance.
QUEUE_RETRIES = 50
LONGEST_WAIT = 120.0


class Slots:
    """A semaphore whose size can change, and which serves the lowest priority number first."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.taken = 0
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._alone = asyncio.Lock()

    async def acquire(self, priority: int) -> None:
        if self.taken < self.size and not self._waiting:
            self.taken += 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._order), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Wait until no slot is taken, and let nobody else have one meanwhile."""
        async with self._alone:
            size, self.size = self.size, 1
            try:
                await self.acquire(-1)
            except asyncio.CancelledError:
                self.size = size
                raise
            try:
                yield
            finally:
                self.size = size
                self.release()

    def release(self) -> None:
        self.taken -= 1
        while self._waiting and self.taken < self.size:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.done():
                self.taken += 1
                turn.set_result(None)


class Throttle:
    """One model's window of calls, fitted to its provider's rate limit.

    The window settles where about one call in fifty is refused, which is at the limit, whether the provider
    counts requests, tokens or connections. A fractional window is had by resting a slot after its call.
    """

    def __init__(self, ceiling: int) -> None:
        self.ceiling = ceiling
        self.window = float(ceiling)
        self.slots = Slots(ceiling)
        self.latency: float | None = None
        self.successes = 0
        self._calm = self._refusals = 0
        self._pressure = 0.0
        self._least = self.window / 2

    def succeeded(self, latency: float) -> float:
        """Returns how long the call's slot must rest."""
        self.successes += 1
        self._calm, self._refusals = self._calm + 1, 0
        self._pressure *= 0.97
        self.latency = latency if self.latency is None else 0.95 * self.latency + 0.05 * latency
        self._resize(1 + min(FASTEST_STEP, STEP / SUCCESSES_PER_REFUSAL * (1 + (self._calm / CALM_CALLS) ** 2)))
        # A spell in which everything is refused says nothing about the rate, so it may only halve the window.
        self._least = self.window / 2
        return min(LONGEST_REST, self._period(latency) - latency)

    def refused(self, wait: float) -> float:
        """The slot rests as if the call had run, or for all of `wait` when nothing is getting through."""
        self._calm, self._refusals = 0, self._refusals + 1
        self._pressure = 0.97 * self._pressure + 0.03
        self._resize(max(1 - STEP - FASTEST_STEP * self._pressure, self._least / self.window))
        period = self._period(self.latency or SHORT_WAIT / 6)
        return max(period, wait) if wait > SHORT_WAIT or self._refusals > self.slots.size + 2 else period

    def _period(self, latency: float) -> float:
        return latency * self.slots.size / self.window

    def _resize(self, factor: float) -> None:
        self.window = min(self.ceiling, max(self.window * factor, 0.01))
        self.slots.size = math.ceil(self.window)


async def with_retries[T](
    attempt: Callable[[], Awaitable[T]], throttle: Throttle, shared: Slots, priority: int, retries: int
) -> T:
    """Each attempt takes a place in the model's window, then one among the slots that all models share."""
    loop = asyncio.get_running_loop()
    failures = unreadable = queued = 0
    successes = None
    while True:
        await throttle.slots.acquire(priority)
        rest = wait = 0.0
        try:
            await shared.acquire(priority)
            started = loop.time()
            try:
                result = await attempt()
            finally:
                shared.release()
            rest = throttle.succeeded(loop.time() - started)
            return result
        except Unreadable:
            unreadable += 1
            if unreadable > min(retries, UNREADABLE_RETRIES):
                raise
        except Transient as error:
            limited = isinstance(error, RateLimited)
            if limited and successes not in (None, throttle.successes) and queued < QUEUE_RETRIES:
                queued += 1
            else:
                failures += 1
            successes = throttle.successes
            wait = _wait_after(error, failures)
            # In an outage the slot waits with the call, so that the rest of the queue is not burnt through.
            rest = throttle.refused(wait) if limited else wait
            if failures > retries:
                raise Transient(f"{error.summary}, after {failures} attempts", error.detail) from None
        finally:
            if rest:
                loop.call_later(rest, throttle.slots.release)
            else:
                throttle.slots.release()
        await asyncio.sleep(wait)


def _wait_after(error: Transient, failures: int) -> float:
    backoff = 2.0 ** max(failures - 1, 0) * random.uniform(0.75, 1.25)
    if error.retry_after is None:
        # With the default five retries, a rate limit gets a minute to reset and an outage 15 seconds to pass.
        return min(LONGEST_WAIT, backoff * (2 if isinstance(error, RateLimited) else 0.5))
    if error.retry_after > LONGEST_WAIT:
        wait = f"{error.retry_after:.0f} seconds"
        raise Fatal(f"the server asks for a wait of {wait} ({error.summary}); resume later", error.detail)
    # A server that keeps naming a short wait is given longer each time.
    return max(error.retry_after, min(LONGEST_WAIT, error.retry_after * backoff))
