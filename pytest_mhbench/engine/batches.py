"""Gather one model's calls into batches, and pick those batches up again after a restart."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import TypeVar

import msgspec

from pytest_mhbench.engine.budget import BATCH_RATE, Spent
from pytest_mhbench.engine.caller import UNLIMITED, Caller
from pytest_mhbench.engine.store import Batch, Store, StoreError
from pytest_mhbench.models.base import Completion, Request, Tokens, tidy
from pytest_mhbench.models.batch import Answers, BatchApi, Refused
from pytest_mhbench.models.errors import CallError, Fatal, Transient
from pytest_mhbench.models.retry import with_retries
from pytest_mhbench.models.throttle import Slots, Throttle

T = TypeVar("T")

QUIET = 0.25
LONGEST_POLL = 60.0


class Batcher:
    def __init__(self, api: BatchApi, caller: Caller, store: Store) -> None:
        self.api, self.caller, self.store = api, caller, store
        self.throttle = Throttle(UNLIMITED)
        self._queue: dict[str, tuple[str, Request]] = {}
        self._answers: dict[str, asyncio.Future[Completion | CallError]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._gathering = False

    def pick_up(self) -> None:
        for batch in list(self.store.batches.values()):
            if batch.model in self.api.model.keys:
                for key in () if batch.collected else batch.owners:
                    self._answers[key] = asyncio.get_running_loop().create_future()
                self._start(self._follow(batch, []))

    def awaits(self, key: str) -> bool:
        return key in self._answers

    async def complete(self, key: str, owner: str, request: Request) -> Completion:
        if key not in self._answers:
            self._answers[key] = asyncio.get_running_loop().create_future()
            self._queue[key] = owner, request
            if not self._gathering:
                self._gathering = True
                self._start(self._gather())
        answer = await asyncio.shield(self._answers[key])
        self._answers.pop(key, None)
        if isinstance(answer, CallError):
            raise answer
        return answer

    def _start(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _gather(self) -> None:
        """Send the queue once nothing more can join it."""
        size = -1
        while size != len(self._queue) or self.caller.shared.taken:
            size = len(self._queue)
            await asyncio.sleep(QUIET)
        queue, self._queue, self._gathering = self._queue, {}, False
        if not self.caller.halted:
            for batch, rows in self._split(queue):
                self._start(self._follow(batch, rows))

    def _split(self, queue: dict[str, tuple[str, Request]]) -> Iterator[tuple[Batch, list[bytes]]]:
        pending = list(queue.items())[::-1]
        while pending:
            batch = Batch(uuid.uuid4().hex[:12], self.api.model.keys[0], time.time(), 0, {})
            rows: list[bytes] = []
            size = 0
            while pending and len(rows) < self.api.max_rows:
                key, (owner, request) = pending[-1]
                row = self.api.row(f"{batch.name}-{key}", request)
                if rows and size + len(row) + 1 > self.api.max_bytes:
                    break
                pending.pop()
                rows.append(row)
                size += len(row) + 1
                batch.owners[key] = owner
            yield replace(batch, rows=len(rows)), rows

    async def _follow(self, batch: Batch, rows: list[bytes]) -> None:
        """With no rows, the batch is one that an earlier run began."""
        answers: Answers = {}
        failure: CallError | None = None
        try:
            batch = await self._create(batch, rows)
            ours = batch.id
            if batch.id and not batch.collected:
                found = await self._wait(batch, batch.id)
                answers = self._save(batch, found)
                # One that answered only other rows was found by a wrong guess, and is someone else's.
                if found and not any(row.startswith(batch.name) for row in found):
                    ours = None
            self.store.track(replace(batch, id=ours, collected=True))
            await self._call(lambda: self.api.delete(ours, batch.file))
            self.store.forget(batch)
        except StoreError as error:
            failure = Spent(str(error))
        except CallError as error:
            failure = Fatal(f"the batch API failed: {error.summary}", error.detail)
        except Exception as error:  # whatever happens, no call may be left waiting
            failure = Fatal(f"the batch API gave an answer that cannot be read ({type(error).__name__})")
        for key in () if batch.collected else batch.owners:
            answer = answers.get(key) or failure or Transient("the row expired in its batch")
            if isinstance(answer, Transient):
                answer = Transient(answer.summary, answer.detail)
                answer.retry_after = 0
            self._answers[key].set_result(answer)

    async def _create(self, batch: Batch, rows: list[bytes]) -> Batch:
        asked = not rows

        async def create_once() -> str | None:
            nonlocal asked
            if asked and (found := await self.api.find(batch.file, batch.rows, batch.at)):
                return found
            asked = True
            return await self.api.create(rows, batch.file) if rows else None

        if rows:
            batch = self.store.track(replace(batch, file=await self._call(lambda: self.api.upload(rows))))
        if batch.id or batch.collected:
            return batch
        return self.store.track(replace(batch, id=await self._call(create_once)))

    async def _wait(self, batch: Batch, id: str) -> Answers:
        pause = QUIET
        try:
            while (found := await self._call(lambda: self._answers_of(id))) is None:
                await asyncio.sleep(pause)
                pause = min(LONGEST_POLL, pause * 1.5)
        except Refused:
            self.store.forget(batch)
            raise
        return found

    async def _answers_of(self, id: str) -> Answers | None:
        try:
            return await self.api.answers(id)
        except self.api.model.sdk.NotFoundError:  # it has been deleted, so its rows are asked again
            return {}

    def _save(self, batch: Batch, found: Answers) -> Answers:
        """Before the provider's copy is deleted."""
        price = self.caller.lanes[self.api.model].price
        answers = {key: found[row] for key in batch.owners if (row := f"{batch.name}-{key}") in found}
        for key, answer in answers.items():
            if isinstance(answer, Completion):
                answers[key] = answer = replace(answer, batched=True)
                cost = price.of(answer.tokens or Tokens()) * BATCH_RATE if price else 0
                self.store.record(key, batch.owners[key], msgspec.json.encode(tidy(answer)), cost)
        return answers

    async def _call(self, work: Callable[[], Awaitable[T]]) -> T:
        async def attempt() -> T:
            with self.api.model.errors():
                return await work()

        return await with_retries(attempt, Throttle(1), Slots(1), 0, self.caller.settings.retries)
