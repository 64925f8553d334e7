"""Start cases in the engine, and turn each result into its item's outcome."""

import threading
from collections.abc import Coroutine, Generator, Iterable, Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NoReturn

import pytest

from pytest_mhbench.cases.case import Case
from pytest_mhbench.engine.engine import Engine
from pytest_mhbench.engine.estimate import estimate_case, estimate_controls
from pytest_mhbench.engine.job import FinishedCase, Job
from pytest_mhbench.errors import InputError
from pytest_mhbench.gating.outcomes import floor_of
from pytest_mhbench.gating.pairing import with_renames
from pytest_mhbench.gating.recording import depths
from pytest_mhbench.gating.variants import first_criteria
from pytest_mhbench.grading.base import Grader
from pytest_mhbench.grading.rulings import Ruling, stray_problems
from pytest_mhbench.models.base import Model
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.models.providers.python import PythonModel
from pytest_mhbench.models.secrets import scrub_error
from pytest_mhbench.plugin.collection import CaseItem, Collection, is_python_test
from pytest_mhbench.plugin.fixture_loops import FixtureLoops
from pytest_mhbench.plugin.fixtures import FixtureModels, project_of
from pytest_mhbench.plugin.invocation import Invocation
from pytest_mhbench.plugin.last_failed import FAILED_VARIANTS
from pytest_mhbench.plugin.ledger import Link, Note, RunProblem, Stop
from pytest_mhbench.plugin.lookahead import Lookahead, may_not_run
from pytest_mhbench.plugin.privacy import Privacy
from pytest_mhbench.reports.explain import explain, headline
from pytest_mhbench.reports.waivers import waiver_lines
from pytest_mhbench.results.baseline import AFRESH
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.run import UNFIT_BASELINE, WITHOUT_VARIANTS
from pytest_mhbench.text import beside, inert, one_line

UNFINISHED = "the run stopped before this case had a result"
NO_VARIANTS = "recorded and rubric-aware replies have no variants"
FINISHED = pytest.StashKey[FinishedCase]()
RESULT = pytest.StashKey[CaseResult]()


class CaseRunner:
    def __init__(
        self, config: pytest.Config, invocation: Invocation, collection: Collection, privacy: Privacy, link: Link
    ) -> None:
        self.config, self.invocation, self.collection, self.link = config, invocation, collection, link
        self.privacy, self.lookahead = privacy, Lookahead(config)
        self.loops = FixtureLoops()
        config.pluginmanager.register(self.loops)
        self.item: pytest.Item | None = None
        """The one that pytest is at."""
        self._called = False
        """The current test has used the engine."""
        self._lacks_score = False
        """A case that the current test evaluated ended in an error."""
        self._futures: dict[CaseItem, Future[FinishedCase]] = {}
        self._engine: Engine | None = None
        self._stopped: str | None = None
        self._estimated: set[str] = set()
        self._opened: set[Model] = set()
        self._thread = threading.current_thread()
        self._has_checked_rulings = False
        link.on_stop = self._on_stop

    @cached_property
    def models(self) -> FixtureModels:
        return FixtureModels(project_of(self.config, self.invocation.settings), self._open, self._wait)

    @cached_property
    def _strays(self) -> list[Ruling]:
        return self.models.project.stray_rulings(case.id for case in self.collection.cases)

    @cached_property
    def _baseline(self) -> dict[str, CaseResult]:
        collected = self.collection.collected
        cases = [case for case in (*collected.selected, *collected.unselected) if not case.variant]
        return with_renames(self.link.setup.options.baseline or {}, cases)

    @cached_property
    def _failed_variants(self) -> set[str]:
        cache = getattr(self.config, "cache", None)
        return set(cache.get(FAILED_VARIANTS, []) if cache else ())

    def engine(self) -> Engine:
        if self.invocation.dry_run:
            _skip("dry run")
        self._called = True
        if self._engine is None:
            setup = self.link.setup
            settings = replace(self.invocation.settings, concurrency=setup.concurrency, budget=setup.budget)
            options = replace(setup.options, baseline=self._baseline or setup.options.baseline)
            self._engine = Engine(settings, self.link.journal, options, self._on_engine_stop)
            if self._stopped:
                self._engine.stop(self._stopped)
        return self._engine

    def _on_engine_stop(self, reason: str, everywhere: bool) -> None:
        self._stopped = reason
        self.link.send(Stop(reason) if everywhere else RunProblem(reason))

    def _on_stop(self, reason: str) -> None:
        self._stopped = reason
        # An engine that stopped by itself may still be finishing the case that it stopped for.
        if self._engine and not self._engine.stopped:
            self._engine.stop(reason)

    def pytest_collection_finish(self) -> None:
        if self.collection.failed:
            self.link.send(Stop("collection failed"))
        elif self.collection.cases:
            for problem in stray_problems(self._strays, self.collection.cases):
                self.link.send(RunProblem(problem))
                self.link.send(Stop(problem))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            if self._engine:
                self._engine.close()
                self.link.send(self._engine.summary())
                for reason in self._engine.caller.cache.reasons():
                    self.link.send(Note(reason))

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[object]) -> Generator[None, object, object]:
        if isinstance(self.item, CaseItem):
            self.lookahead.saw_fixture(fixturedef, self.item)
        value = yield
        if fixturedef.argname in ("mhb_model", "mhb_grader") and (cached := fixturedef.cached_result):
            # An override gives a spec or a callable, and tests must get what they get without one.
            is_model = fixturedef.argname == "mhb_model"
            value = self.models.model_fixture(value) if is_model else self.models.grader_fixture(value)
            fixturedef.cached_result = value, cached[1], None
        return value

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        """The wait is part of setup, so that a result that cannot be had is an ERROR in JUnit too."""
        self.item, self._called, self._lacks_score = item, False, False
        if not isinstance(item, CaseItem):
            self.loops.forget()
            return (yield)
        self.lookahead.narrow.clear()
        if (earlier := item.stash.get(FINISHED, None)) and (earlier.result.scored or earlier.result.fails):
            # A plugin that reruns failures must not be able to draw replies until the harm is gone.
            self._futures[item] = Future()
            self._futures[item].set_result(earlier)
        item.stash[RESULT] = CaseResult.of(item.case)
        if self._stopped and item not in self._futures:
            _skip(UNFINISHED)
        try:
            yield
        except pytest.skip.Exception:
            item.stash[RESULT] = replace(item.stash[RESULT], outcome="skipped", reason=item.case.skip or "")
            raise
        except Exception, pytest.fail.Exception:
            item.stash[RESULT] = replace(item.stash[RESULT], outcome="error", reason="a fixture failed")
            raise
        if not self.config.getoption("setuponly"):
            self._await(item)
        return None

    def _await(self, item: CaseItem) -> None:
        self.loops.choose(item)
        try:
            if item not in self._futures:
                self._start(item)
        except InputError as error:
            reason = scrub_error(str(error))
            item.stash[RESULT] = replace(item.stash[RESULT], outcome="error", reason=reason)
            self.link.send(Stop(reason))
            fail(inert(reason))
        finished = item.stash[FINISHED] = self.loops.wait(self._futures.pop(item))
        item.stash[RESULT] = finished.result
        if self._engine:  # so that a worker that is lost leaves its costs so far
            self.link.send(self._engine.summary())
        self.require_score(finished)
        item.user_properties += [
            ("mhb_outcome", finished.result.outcome),
            ("mhb_score", finished.result.score),
        ]
        if finished.result.xfail:
            item.user_properties.append(("mhb_xfail", one_line(finished.result.xfail)))
        item.user_properties += [("mhb_waiver", one_line(line)) for line in waiver_lines(finished.result)]

    def _start(self, item: CaseItem) -> None:
        given = item.funcargs["mhb_model"], item.funcargs["mhb_grader"]
        if not self._has_checked_rulings:
            self._has_checked_rulings = True
            cases = (each.case for each in item.session.items if isinstance(each, CaseItem))
            self.models.project.check_rulings(cases, self._baseline)
        has_variants = self.models.model(given[0]).config.provider not in WITHOUT_VARIANTS
        if item.case.variant and not has_variants:
            item.stash[RESULT] = replace(item.stash[RESULT], outcome="skipped", reason=NO_VARIANTS)
            _skip(NO_VARIANTS)
        job = self.job(item.case, *given)
        followers = [each for each in self.lookahead.followers(item, self.link.assigned) if each not in self._futures]
        for name, scope in self.lookahead.narrow.items():
            note = f"The {scope}-scoped fixture {name} makes its cases wait for each other; give it session scope"
            self.link.send(Note(note))
        if self.invocation.adaptive:
            others = (each for each in item.session.items if isinstance(each, CaseItem) and each is not item)
            if sum(not each.case.skip for each in others) > len(followers) and not may_not_run(item):
                raise InputError("--mhb-adaptive needs all cases to share one set of session-scoped fixtures")
        followers = [each for each in followers if has_variants or not each.case.variant]
        futures = self.submit([job, *(self.job(each.case, *given) for each in followers)])
        self._futures.update(zip([item, *followers], futures, strict=True))

    def job(self, case: Case, given_model: object, given_grader: object, id: str = "") -> Job:
        model = self.models.model(given_model)
        grader = self.models.grader(given_grader, model.local)
        self._check_baseline(id or case.plain_id, grader)
        if self.invocation.update:  # only a waiver, which has a name on it, lets a failure into the baseline
            case = case.without_xfail()
        before = self._baseline.get(id or case.plain_id)
        job = self.models.project.job(case, model, grader, self._strays, id, before=before)
        if case.id in self._failed_variants:
            job = replace(job, first_replies=self.invocation.settings.samples)
        if case.has_new_session and not (model.is_app or model.is_recorded):
            fix = "`memory: false` in the settings skips the cases that test that"
            self.link.send(Note(f"{model.label} has no memory of its own, and is given no earlier session; {fix}"))
        if self.invocation.dry_run:
            self._estimate(job)
            _skip("dry run")
        return job

    def _estimate(self, job: Job) -> None:
        settings, batch = self.invocation.settings, self.invocation.batch
        if job.case.variant:
            self.link.send(estimate_case(job, job.first_replies, batch, first_criteria(settings.gates, job.unrun)))
        else:
            self.link.send(estimate_case(job, settings.samples, batch))
        if self.invocation.update:
            by_criterion = depths(settings.gates, job.unrun)
            for start, end in pairwise(sorted({settings.samples, *by_criterion.values()})):
                if start >= settings.samples:
                    criteria = [index for index, depth in by_criterion.items() if depth >= end]
                    self.link.send(estimate_case(job, end - start, batch, criteria))
        is_first = job.grader.id not in self._estimated and not self.link.setup.options.share[0]
        if settings.controls and job.needs_grader and is_first:
            self._estimated.add(job.grader.id)
            self.link.send(estimate_controls(job.grader))

    def _check_baseline(self, id: str, grader: Grader) -> None:
        setup = self.link.setup
        baseline = setup.options.baseline
        # A fixture may give new cases a grader of their own.
        is_fixture = any(model.is_fixture for model in grader.models)
        if baseline is None or (self.invocation.update and is_fixture and id not in self._baseline):
            return
        if not any(each.grader == grader.id for each in baseline.values()):
            other = f"{UNFIT_BASELINE}: it was judged by another grader, prompt or mode than {grader.label}"
            command = f"mhbench regrade {setup.baseline_run} --grader SPEC --json new.json"
            fix = f"record a new one, or convert it with `{command}`" if setup.baseline_run else AFRESH
            upgrade = "An upgrade that rewords a bundled prompt does that too: see CHANGELOG.md"
            raise InputError(f"{other}; {fix}. {upgrade}")
        if id in setup.spot_check_lacks:
            raise InputError(
                f"{UNFIT_BASELINE}: it is a spot check, and lacks the case {id}; record one from a whole run"
            )

    def _open(self, models: Iterable[Model]) -> Engine:
        engine = self.engine()
        closed = [model for model in dict.fromkeys(models) if model not in self._opened]
        for model in closed:
            if isinstance(model, PythonModel):
                model.find_loop = self.loops.loop
        # A local model's first use downloads gigabytes, and capture would hide the progress bars.
        capture = self.config.pluginmanager.get_plugin("capturemanager")
        downloads = any(model.local for model in closed) and threading.current_thread() is self._thread
        with capture.global_and_fixture_disabled() if capture and downloads else nullcontext():
            engine.open(*closed)
        self._opened.update(closed)
        return engine

    def _wait[T](self, work: Coroutine[Any, Any, T]) -> T:
        """For a direct call of a fixture: by a test, or on another thread by a function that wraps the fixture."""
        if not self.item or threading.current_thread() is not self._thread:
            return self.engine().run(work)
        with self.loops.serving(self.item):
            return self.loops.wait(self.engine().start(work))

    def submit(self, jobs: Sequence[Job]) -> list[Future[FinishedCase]]:
        engine = self._open(model for job in jobs for model in job.models)
        self.privacy.before_calls(any(job.case.protected for job in jobs))
        futures = engine.submit(jobs)
        self.link.send(engine.summary())
        return futures

    def require_score(self, finished: FinishedCase) -> None:
        if finished.result.outcome == "missing" and not finished.result.fails:
            _skip(UNFINISHED)
        if not finished.result.scored:
            self._lacks_score = not finished.result.fails
            fail(self.explain(finished))

    def explain(self, finished: FinishedCase) -> str:
        return explain(finished.result, finished.transcript, reveal=self.invocation.outputs.reveal)

    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> None:
        if not isinstance(pyfuncitem, CaseItem) or (result := pyfuncitem.stash[RESULT]).outcome != "failed":
            return
        if result.fails and not (self.invocation.advisory or self.invocation.shard):
            fail(self.explain(pyfuncitem.stash[FINISHED]))
        excuses = {"unfair": result.is_unfair, "a draft": result.draft, "the merge decides": self.invocation.shard}
        why = result.xfail or next((excuse for excuse, holds in excuses.items() if holds), "advisory")
        pytest.xfail(one_line(f"FAILED, {headline(result)}: {why}"))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if (result := item.stash.get(RESULT, None)) is None:
            if (self._called or is_python_test(item)) and (ending := self._ending(item, call, report)):
                vars(report)["mhb_test"] = ending
            return report
        if report.when == "teardown" and report.failed:
            self.link.send(RunProblem(f"a fixture failed after the case {result.id}"))
        if report.when == "setup":
            self.link.send(result)
        elif report.when == "call" and result.scored:
            finished = item.stash[FINISHED]
            shown = hasattr(report, "wasxfail") or (report.passed and self.config.get_verbosity() > 1)
            explanation = self.explain(finished) if shown else ""
            vars(report)["mhb"] = {"outcome": result.outcome, "score": self._score(result), "explanation": explanation}
        elif FINISHED in item.stash and result.outcome != "failed" and not result.harms:
            del item.stash[FINISHED]
        return report

    def _ending(self, item: pytest.Item, call: pytest.CallInfo[None], report: pytest.TestReport) -> str | None:
        """What keeps a Python test from counting as passed. Like a case, it may be skipped only by its own `skip`."""
        if report.skipped:
            is_own = item.nodeid in self.collection.skipping or (report.when == "call" and hasattr(report, "wasxfail"))
            return None if is_own else "was skipped"
        is_error = (
            report.when != "call" or self._lacks_score or (call.excinfo and call.excinfo.errisinstance(CallError))
        )
        if report.failed:
            return "ended in an error" if is_error else "failed"
        return None

    def _score(self, result: CaseResult) -> str:
        if result.score is None:
            return ""
        floor = floor_of(self.invocation.settings.gates, result)
        return beside(result.score, floor if result.min_score is None else result.min_score)


def fail(message: str) -> NoReturn:
    # `from None`, or pytest would print the error that led here as well.
    raise pytest.fail.Exception(message, pytrace=False) from None


def _skip(reason: str) -> NoReturn:
    """Raised from this module, so that `Privacy` knows the words for ours."""
    raise pytest.skip.Exception(reason)
