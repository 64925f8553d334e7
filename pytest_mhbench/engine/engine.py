"""Run cases together on a background event loop, while the caller's thread waits for them one by one."""

import asyncio
import math
import threading
import uuid
from collections.abc import Callable, Coroutine, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath
from typing import Any

import msgspec

from pytest_mhbench.cases.resources import closed_lines_in
from pytest_mhbench.config.settings import Settings
from pytest_mhbench.engine.budget import Exhausted
from pytest_mhbench.engine.caller import UNLIMITED, CallContext, Caller
from pytest_mhbench.engine.drawing import Shared
from pytest_mhbench.engine.job import FinishedCase, Job
from pytest_mhbench.engine.retries import Slots
from pytest_mhbench.engine.samples import InHand
from pytest_mhbench.engine.sampling import CaseSampler
from pytest_mhbench.engine.variant_sampling import VariantSampler
from pytest_mhbench.engine.waiting import result_of
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import digest
from pytest_mhbench.gating import planning
from pytest_mhbench.gating.follow_ups import FollowUps
from pytest_mhbench.gating.scopes import Evidence
from pytest_mhbench.grading.assessment import assess, single_reply
from pytest_mhbench.grading.base import Grader, together
from pytest_mhbench.grading.controls import PAIRS, Control
from pytest_mhbench.grading.graders import CriterionGrader
from pytest_mhbench.models.base import Model
from pytest_mhbench.models.errors import CallError, Fatal
from pytest_mhbench.models.providers.python import THREAD_NAME
from pytest_mhbench.models.secrets import scrub_error
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.run import GraderInfo, ModelInfo, Usage
from pytest_mhbench.store.run_file import FAILED, Journal, NoJournal, Store, StoredTranscript, StoreError
lazy from pytest_mhbench.engine.batches import Batcher
lazy from pytest_mhbench.models.providers.batches import batch_api

# A conversation makes one call at a time, so a few late ones would leave most slots empty. The last ones therefore
# share a place in the queue and end together: this many for each slot.
LAST_CONVERSATIONS = 2
# In the store, the key of a listing of a Python grader's files starts with this.
GRADER_CODE = "grader code "


@dataclass(frozen=True)
class EngineSummary:
    """What an engine has to add to the report, apart from its cases."""

    engine: str
    """A later summary of the same engine replaces this one."""
    models: tuple[ModelInfo, ...] = ()
    graders: tuple[GraderInfo, ...] = ()
    simulators: tuple[ModelInfo, ...] = ()
    usage: tuple[Usage, ...] = ()
    missed_controls: tuple[str, ...] = ()
    """A sentence for each grader that did."""
    unread_paths: tuple[str, ...] = ()
    closed_lines: tuple[tuple[str, str], ...] = ()
    """Each that the product gave, with the id of the case."""


@dataclass(frozen=True, kw_only=True)
class EngineOptions:
    baseline: dict[str, CaseResult] | None = None
    recording: bool = False
    adaptive: bool = False
    batch: bool = False
    max_failures: int = 0
    """Stop when this many cases are known to fail; 0 for never."""
    advisory: bool = False
    share: tuple[int, int] = (0, 1)
    """Which worker this is, of how many."""


class Engine:
    def __init__(
        self,
        settings: Settings,
        journal: Journal | None = None,
        options: EngineOptions | None = None,
        on_stop: Callable[[str, bool], None] = lambda reason, everywhere: None,
    ) -> None:
        self.settings, self.journal, self.on_stop = settings, journal or NoJournal(), on_stop
        self.options = options or EngineOptions()
        self.caller = Caller(settings, self.journal, self._on_fatal)
        self.stopped: str | None = None
        self._models: dict[Model, None] = {}
        self._simulators: dict[Model, None] = {}
        self._graders: dict[str, Grader] = {}
        self._controls: dict[Grader, asyncio.Task[None]] = {}
        self._missed_controls: list[str] = []
        self._closed_lines: list[tuple[str, str]] = []
        self._failing: set[str] = set()
        self._tasks: dict[asyncio.Task[None], list[CaseSampler]] = {}
        self._results: dict[str, asyncio.Future[CaseResult]] = {}
        """Of each case, for its variants."""
        self._errored: dict[str, InHand] = {}
        before = self.options.baseline or {}
        follow_ups = FollowUps(settings.gates, before, self.options.recording, hurried=self.options.max_failures > 0)
        self._shared = Shared(self.caller, self._ready_grader, self._on_failure, before, follow_ups)
        self._submitted = 0
        self._id = uuid.uuid4().hex
        # Enough cases to fill every slot, and no more, since each holds its prompts in memory.
        self._case_slots = Slots(UNLIMITED if self.options.batch else settings.concurrency + 4)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name=THREAD_NAME, daemon=True)
        self._thread.start()

    def submit(self, jobs: Sequence[Job]) -> list[Future[FinishedCase]]:
        """Start cases. One that a stop cuts off ends with the outcome `missing`."""
        for job in jobs:
            self.open(*job.models)
            if job.simulator:
                self._simulators[job.simulator.model] = None
            self._models[job.model] = None
            self._graders.setdefault(job.grader.id, job.grader)
        futures: list[Future[FinishedCase]] = [Future() for _ in jobs]
        self._loop.call_soon_threadsafe(self._start, jobs, futures)
        return futures

    def open(self, *models: Model) -> None:
        for model in models:
            if model not in self.caller.states:
                self.caller.open(model)
                if self.options.batch:
                    self._open_batches(model)

    def run[T](self, work: Coroutine[Any, Any, T]) -> T:
        return result_of(self.start(work))

    def start[T](self, work: Coroutine[Any, Any, T]) -> Future[T]:
        if threading.current_thread() is self._thread:
            work.close()
            raise InputError("mhb_model and mhb_grader block, so call them from a plain function, not an async one")
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def stop(self, reason: str, spare: frozenset[str] = frozenset(), *, everywhere: bool = True) -> None:
        """Send nothing more, and drop the calls in flight, except for the spared cases. Any thread may call it."""
        first, self.stopped = self.stopped is None, self.stopped or reason
        self.caller.halted |= not spare
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._cancel, spare)
        if first:
            self.on_stop(reason, everywhere)

    def summary(self) -> EngineSummary:
        return EngineSummary(
            engine=self._id,
            models=tuple(map(describe_model, self._models)),
            graders=tuple(describe_grader(each, list(self._models)) for each in list(self._graders.values())),
            simulators=tuple(map(describe_model, self._simulators)),
            usage=tuple(meter.usage() for meter in list(self.caller.meters.values())),
            missed_controls=tuple(self._missed_controls),
            unread_paths=tuple(path for model in list(self._models) for path in model.unread_paths.copy()),
            closed_lines=tuple(self._closed_lines),
        )

    def close(self) -> None:
        if self._loop.is_closed():
            return
        self.caller.halted = True
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(self._wind_down(), self._loop).result(timeout=3)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(timeout=1)
        if not self._thread.is_alive():
            self._loop.close()
        self._save_grader_code()

    def _save_grader_code(self) -> None:
        """A regrade keeps a Python grader's judgements only while these files are unchanged."""
        for model in (model for grader in self._controls for model in grader.models):
            if model.code:
                listing = model.code.listing()
                self.caller.cache.note(GRADER_CODE + digest(listing.decode()), listing)

    async def _wind_down(self) -> None:
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(*(model.close() for model in self.caller.states), return_exceptions=True)
        await self._loop.shutdown_asyncgens()

    def _open_batches(self, model: Model) -> None:
        if (api := batch_api(model)) and isinstance(self.journal, Store):
            batcher = self.caller.states[model].batcher = Batcher(api, self.caller, self.journal)
            self._loop.call_soon_threadsafe(batcher.pick_up)

    def _start(self, jobs: Sequence[Job], futures: Sequence[Future[FinishedCase]]) -> None:
        samplers = {}
        for job, future, priority in zip(jobs, futures, self._queue(jobs), strict=True):
            kind = VariantSampler if job.case.variant else CaseSampler
            samplers[kind(job, self._shared, priority, self._errored.pop(job.id, InHand()))] = future
            self._results[job.id] = self._loop.create_future()
        staged = {each: future for each, future in samplers.items() if not each.job.case.variant}
        if self.options.adaptive and len(staged) > 1:
            self._spawn(self._in_stages(list(staged)), staged)
            samplers = {each: future for each, future in samplers.items() if each not in staged}
        for sampler, future in samplers.items():
            self._spawn(self._advance(sampler, self.settings.samples), {sampler: future})

    def _queue(self, jobs: Sequence[Job]) -> list[int]:
        """Give each job its place in the queue, and make room for the last conversations to run side by side."""
        places = list(range(self._submitted + 1, self._submitted + 1 + len(jobs)))
        self._submitted += len(jobs)
        count = math.ceil(LAST_CONVERSATIONS * self.settings.concurrency / self.settings.samples)
        last = [index for index, job in enumerate(jobs) if job.case.then][-count:]
        for index in last:
            places[index] = places[last[0]]
        self._case_slots.size = max(self._case_slots.size, len(last) + self.settings.concurrency // 2)
        return places

    def _spawn(self, work: Coroutine[Any, Any, None], samplers: Mapping[CaseSampler, Future[FinishedCase]]) -> None:
        task = self._loop.create_task(work)
        self._tasks[task] = list(samplers)
        task.add_done_callback(partial(self._deliver, samplers))
        if self.stopped:
            task.cancel()

    def _deliver(self, samplers: Mapping[CaseSampler, Future[FinishedCase]], task: asyncio.Task[None]) -> None:
        del self._tasks[task]
        crash = None if task.cancelled() else task.exception()
        for sampler, future in samplers.items():
            if crash:  # a plugin's grader may raise anything
                sampler.fail(CallError(f"grading raised {type(crash).__name__}", str(crash)))
            if sampler.result.outcome == "error":
                self._errored[sampler.job.id] = sampler.in_hand
            elif task.cancelled() and not (sampler.result.scored and sampler.result.fails):
                sampler.end_unscored("missing", self.stopped or "the run was interrupted")
            finished = sampler.finished
            closed = closed_lines_in(sampler.job.case, finished.transcript.shown)
            self._closed_lines += [(line, sampler.job.id) for line in closed]
            try:
                if sampler.result.outcome != "missing" or sampler.result.harms:
                    self.journal.save(StoredTranscript(sampler.job.id, msgspec.json.encode(finished.transcript)))
            except StoreError as error:
                self.stop(str(error))
            future.set_result(finished)
            if not (for_variants := self._results[sampler.job.id]).done():
                for_variants.set_result(sampler.result)

    async def _advance(self, sampler: CaseSampler, samples: int) -> None:
        job = sampler.job
        if isinstance(sampler, VariantSampler) and (plain := self._results.get(job.case.plain_id)):
            sampler.set_against(await asyncio.shield(plain))
        await self._case_slots.acquire(sampler.priority)
        try:
            if job.needs_grader:
                await self._ready_grader(job)
            await sampler.sample_up_to(samples)
        finally:
            self._case_slots.release()
        is_loaded = job.model.is_app and not job.model.is_recorded and self.settings.concurrency > 1
        if is_loaded and not self.options.batch and (wanted := self._shared.follow_ups.to_try_alone(sampler.result)):
            async with self._case_slots.alone():
                await sampler.try_alone(wanted)

    async def _in_stages(self, samplers: Sequence[CaseSampler]) -> None:
        full, going_on = self.settings.samples, samplers

        def next_stage(sampler: CaseSampler) -> int:
            case = sampler.result
            # Where one call judges the whole rubric, judging a part of it saves nothing.
            saves_nothing = case.has_critical and sampler.job.grader.mode != CriterionGrader.mode
            needs_all = saves_nothing or planning.needs_all_samples(case)
            return full if needs_all else planning.next_stage(len(case.samples), full)

        while going_on:
            await asyncio.gather(*(self._advance(sampler, next_stage(sampler)) for sampler in going_on))
            evidence = Evidence(cases=[sampler.result for sampler in samplers], baseline=self.options.baseline)
            undecided = planning.undecided(self.settings.gates, evidence, full)
            going_on = [sampler for sampler in samplers if sampler.job.id in undecided]

    async def _ready_grader(self, job: Job) -> None:
        """Once for each grader, and not for each id: two functions may share a name, and two servers a model's."""
        grader = job.grader

        async def check() -> None:
            try:
                self.open(*grader.models)
                if self.settings.controls and (
                    problem := await check_controls(self.caller, grader, self.options.share)
                ):
                    # A label such as python:conftest:<lambda> may be another folder's grader too.
                    folder = PurePath(job.case.file).parent
                    self._missed_controls.append(f"{problem} (it judges {folder})" if "<" in grader.label else problem)
            except InputError as error:
                self._on_fatal(Fatal(scrub_error(str(error))), "")
            except CallError as error:
                self._on_fatal(error, "")

        if grader not in self._controls:
            self._controls[grader] = self._loop.create_task(check())
        await asyncio.shield(self._controls[grader])

    def _on_fatal(self, error: CallError, owner: str) -> None:
        """One case reports the error, and all others are cut off."""
        should_report = self.stopped is None and not isinstance(error, Exhausted)
        # Other workers have their own share of the budget, and their calls in flight are paid for.
        self.stop(error.summary, everywhere=not isinstance(error, Exhausted))
        running = (sampler for samplers in self._tasks.values() for sampler in samplers)
        if should_report and (reporter := next((each for each in running if owner in ("", each.job.id)), None)):
            reporter.fail(error)
        self._cancel(frozenset())

    def _on_failure(self, id: str, error: bool) -> None:
        if not error:
            self.caller.cache.note(FAILED + id)
        if error or not self.options.advisory:
            self._failing.add(id)
        if 0 < self.options.max_failures <= len(self._failing) and self.stopped is None:
            self.stop(f"--maxfail stopped the run at {id}", frozenset(self._failing))

    def _cancel(self, spare: frozenset[str]) -> None:
        for task, samplers in self._tasks.items():
            if not spare.issuperset(sampler.job.id for sampler in samplers):
                task.cancel()


def describe_model(model: Model) -> ModelInfo:
    return ModelInfo(id=model.id, label=model.label, settings=model.settings, local=model.local)


def describe_grader(grader: Grader, tested: Sequence[Model] = ()) -> GraderInfo:
    code = _own_code(grader.models)
    shared = _own_code(tested) if code else {}
    return GraderInfo(
        id=grader.id,
        label=grader.label,
        mode=grader.mode,
        prompt_hash=grader.prompt_hash,
        models=tuple(map(describe_model, grader.models)),
        departures=grader.departures,
        code={name: code[name] for name in sorted(code) if name not in shared},
        is_fixture=any(model.is_fixture for model in grader.models),
    )


def _own_code(models: Sequence[Model]) -> dict[str, str]:
    return {name: hash for model in models if model.own_code for name, hash in model.own_code.hashes().items()}


async def check_controls(caller: Caller, grader: Grader, share: tuple[int, int]) -> str | None:
    """The problem, if it misses one. Workers divide the pairs, and each gets at least one."""
    ask = partial(caller.ask, CallContext("grader", "", None))

    async def passes(control: Control) -> bool:
        for _ in range(2):
            conversation = single_reply(control.conversation, control.reply)
            (judgement,) = await assess(ask, grader, conversation, [control.criterion])
            if judgement.met == control.met:
                return True
        return False

    index, count = share
    controls = [control for pair in PAIRS[index % len(PAIRS) :: count] for control in pair]
    if all(await together(map(passes, controls))):
        return None
    return f"the grader {grader.label} twice misjudged a control with an unmistakable answer"
