"""Open the store, and when the tests end, decide the gates, write the outputs and log each gate as a test."""

import os
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import pytest

from pytest_mhbench.config.protected import PROTECTED_LIST
from pytest_mhbench.engine.engine import EngineOptions
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import git_commit
from pytest_mhbench.gating.summarizing import build_report
from pytest_mhbench.plugin.fixtures import project_of
from pytest_mhbench.plugin.invocation import Invocation, only_looks
from pytest_mhbench.plugin.last_failed import GATE_PREFIX, LAST_FAILED, remember_failures
from pytest_mhbench.plugin.ledger import Ledger, Note, RunnerSetup, RunProblem, Stop
from pytest_mhbench.reports.recording import record
from pytest_mhbench.reports.summary import reasons, verdict_name
from pytest_mhbench.results.baseline import read_baseline
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.report import RUN, GateResult, Report
from pytest_mhbench.results.run import FAILED_EARLIER, Run, Shard
from pytest_mhbench.results.transcripts import Transcript
from pytest_mhbench.store.history import find_screenshot, open_store, texts_of
from pytest_mhbench.store.run_file import StoreError
from pytest_mhbench.text import count, one_line, some


class Controller:
    def __init__(self, config: pytest.Config, invocation: Invocation) -> None:
        self.config, self.invocation = config, invocation
        self.project = project_of(config, invocation.settings)
        self.project.check_files()
        path, is_recording = invocation.baseline, bool(invocation.update)
        self.baseline = read_baseline(path, config.rootpath, may_be_empty=is_recording) if path else None
        self.protected = self.project.protected_lists
        self.ledger = self._open_ledger()
        self._commit = None if only_looks(config.option) else git_commit(config.rootpath)
        self._finished: set[str] = set()
        self._failed_before: dict[str, bool] = {}
        self._failed_tests: dict[str, None] = {}
        self.report: Report | None = None
        self.recorded = ""
        """What a recording did."""
        self._announced = 0
        self._reserved = False

    def _open_ledger(self) -> Ledger:
        invocation, settings, root = self.invocation, self.invocation.settings, self.config.rootpath
        shard = "shard {}/{}".format(*invocation.shard) if invocation.shard else ""
        hours = invocation.resume and settings.resume_hours
        store = open_store(root, settings.model or "fixture", hours, shard, invocation.release)
        options = EngineOptions(
            baseline=self.baseline.cases if self.baseline else None,
            recording=bool(invocation.update),
            adaptive=invocation.adaptive,
            batch=invocation.batch or bool(store.batches),
            max_failures=self.config.getoption("maxfail") or 0,
            advisory=invocation.advisory or bool(invocation.shard),
        )
        budget = None if settings.budget is None else settings.budget - store.spent
        setup = RunnerSetup(options, settings.concurrency, budget)
        if self.baseline and invocation.update:
            setup = replace(setup, recorded_variants=self.baseline.variants)
        if earlier := self.baseline and self.baseline.report:
            lacking = frozenset(earlier.left_out if earlier.spot_check else ())
            setup = replace(setup, baseline_run=earlier.run.id, spot_check_lacks=lacking)
        ledger = Ledger(store, setup)
        if invocation.resume:
            nothing = f"No incomplete run from the last {settings.resume_hours:g} hours was there to resume"
            ledger.receive(Note(f"Resumed from run {store.info.resumed}" if store.info.resumed else nothing))
        for reason in () if store.info.resumed else store.passed_over[:3]:
            ledger.receive(Note(reason))
        return ledger

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        """A store that cannot be written must be found out before any call is paid for."""
        if cache := getattr(self.config, "cache", None):
            self._failed_before = cache.get(LAST_FAILED, {})
        if not only_looks(self.config.option):
            try:
                self.ledger.store.open()
            except StoreError as error:
                raise pytest.UsageError(str(error)) from None

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.ledger.receive(RunProblem("collection failed"))

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        """Inside the terminal's wrapper, and outside the runner's, which is registered later and closes the engine."""
        if self.config.getoption("collectonly"):
            return (yield)
        try:
            return (yield)
        finally:
            self.ledger.receive(Stop("the tests ended before every case had run"))
            if not self.invocation.dry_run:
                self._conclude(session)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None]:
        self._follow_test(report)
        session: Any = self.config.pluginmanager.get_plugin("session")
        if not (self._reserved or self.invocation.dry_run):
            # One place is kept for the gates, or pytest would close its progress line at 100% before them.
            self._reserved = True
            session.testscollected += 1
        yield
        self._announce()
        if session.shouldfail:
            self.ledger.receive(Stop("--maxfail stopped the run"))

    def _follow_test(self, report: pytest.TestReport) -> None:
        """A Python test that uses our fixtures is part of the gate. A rerun does not undo its failure."""
        if report.when == "call" or not report.passed:
            self._finished.add(report.nodeid)
        if (ending := getattr(report, "mhb_test", None)) == "failed":
            self._failed_tests[report.nodeid] = None
        elif ending:
            self.ledger.receive(RunProblem(f"the Python test {report.nodeid} {ending}"))

    def _announce(self) -> None:
        while self._announced < len(self.ledger.results):
            result = self.ledger.results[self._announced]
            self._announced += 1
            if not result.variant:
                self.config.hook.pytest_mhbench_case_result(result=result)

    def _conclude(self, session: pytest.Session) -> None:
        self._announce()
        self._list_protected_cases()
        report = self._build_report()
        if note := self.invocation.outputs.note_on_earlier(report):
            self.ledger.receive(Note(note))
            report = self._build_report()
        # The store comes last, so that a run whose outputs failed is left to be resumed.
        for keep in (self._write, self._record, self._store):
            try:
                keep(report)
            except InputError as error:
                # The verdict is built again, so that no output says `pass` beside a failing exit code.
                self.ledger.receive(RunProblem(str(error)))
                report = self._build_report()
                with suppress(InputError):
                    self._write(report)
        self.report = report
        merged_later = GateResult(name=RUN, verdict="not_run", reason="`mhbench merge` judges the shards")
        gates = report.gates or [merged_later]
        session.testscollected += len(gates) - self._reserved
        self._reserved = True
        for gate in gates:
            log_gate(session, gate, self.invocation.advisory)
        self.config.hook.pytest_mhbench_report(report=report)

    def _list_protected_cases(self) -> None:
        found = {id: self.config.rootpath / file for id, file in self.ledger.collected.protected.items()}
        with suppress(InputError):  # a checkout that cannot be written is not one that anybody commits from
            for listed in self.protected:
                if found and listed.update(found):
                    self.ledger.receive(Note(f"Commit {PROTECTED_LIST}: it tells CI which protected cases to expect"))
                found = {id: path for id, path in found.items() if not path.is_relative_to(listed.folder)}

    def _record(self, report: Report) -> None:
        if self.invocation.update and self.invocation.baseline:
            self.recorded = record(report, self.ledger.store.transcripts(), self.baseline, self.invocation.baseline)

    def _store(self, report: Report) -> None:
        self.ledger.store.finish(msgspec.json.encode(report), report.verdict, (case.id for case in report.items))

    def _write(self, report: Report) -> None:
        screenshots = partial(find_screenshot, self.config.rootpath, running=self.ledger.store)
        self.invocation.outputs.write(report, self._texts, self.baseline, screenshots)

    def _texts(self, run: Run) -> dict[str, Transcript]:
        store = self.ledger.store
        return store.transcripts() if run.id == store.info.id else texts_of(self.config.rootpath, run)

    def _build_report(self) -> Report:
        ledger, invocation = self.ledger, self.invocation
        cases = ledger.cases()
        ids = {case.id for case in cases}
        unselected = tuple(case for case in ledger.collected.unselected if case.id not in ids)
        present = ids | {case.id for case in unselected}
        file = invocation.settings.file and invocation.settings.path(invocation.settings.file)
        self._note_unfinished_work(cases)
        for kind, ruled in {"rulings": list(self.project.rulings), "waivers": list(self.project.waivers)}.items():
            if unknown := [id for id in ruled if id not in present and "@" not in id]:
                fix = "after a rename, correct `case` in rulings.yaml"
                ledger.receive(Note(f"There are {kind} on cases that are not in the suites: {some(unknown)} ({fix})"))
        self._note_earlier_failures({case.id for case in (*unselected, *(each for each in cases if each.fails))})
        shard = invocation.shard
        run = replace(
            self.project.run(ledger.store.info, list(ledger.summaries.values()), tuple(ledger.notes)),
            problems=self._problems(cases),
            failed_tests=tuple(self._failed_tests),
            absent=tuple(id for id in self.project.protected_without_file() if id not in present),
            settings_file=Path(os.path.relpath(file, self.config.rootpath)).as_posix() if file else None,
            release=invocation.release,
            commit=self._commit,
            picked=ledger.collected.picked,
            advisory=invocation.advisory,
            adaptive=invocation.adaptive,
            recording=bool(invocation.update),
            shard=shard
            and Shard(index=shard[0], count=shard[1], selection=ledger.collected.selection, others=unselected),
        )
        return build_report(run, cases, unselected, self.baseline)

    def _problems(self, cases: Sequence[CaseResult]) -> tuple[str, ...]:
        problems = list(self.ledger.problems)
        if not problems and any(case.outcome == "missing" for case in cases):
            problems.append(str(self.ledger.stopped))
        if unfinished := [test for test in self.ledger.collected.tests if test not in self._finished]:
            problems.append(f"{count(unfinished, 'Python test')} did not finish: {some(unfinished)}")
        return tuple(problems)

    def _note_unfinished_work(self, cases: Sequence[CaseResult]) -> None:
        store, receive = self.ledger.store, self.ledger.receive
        if store.calls_saved and any(case.outcome in ("missing", "error") for case in cases):
            receive(Note("To finish this run without paying again for what it has, add --mhb-resume"))
        if store.batches:
            receive(Note("Batches are still with the provider, and will be charged for; --mhb-resume picks them up"))

    def _note_earlier_failures(self, but_for: set[str]) -> None:
        """A change of the product or of a case drops the replies that failed. It may be the fix, so nothing blocks."""
        failed = self.ledger.store.failed_earlier
        for run in sorted(set(failed.values())):
            if ids := sorted(id for id in failed.keys() - but_for if failed[id] == run):
                self.ledger.receive(Note(f"{FAILED_EARLIER}: {', '.join(ids)} (run {run})"))

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self.ledger.store.close()
        cache = getattr(self.config, "cache", None)
        if self.report is None:
            if self.ledger.collected.picked == "to_record" and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
                session.exitstatus = pytest.ExitCode.OK  # a dry run found nothing to record
            if cache and self._failed_before:  # pytest forgets a failure once it is skipped, as in a dry run
                cache.set(LAST_FAILED, self._failed_before | cache.get(LAST_FAILED, {}))
            return
        if cache:
            remember_failures(cache, self.report, self.baseline, self.ledger.collected.nodeids)
        # `pytest.exit(returncode=0)` in a fixture would otherwise outrank the gates.
        if not self.report.succeeds and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED


def log_gate(session: pytest.Session, gate: GateResult, advisory: bool) -> None:
    name = one_line(gate.name)
    nodeid, location = GATE_PREFIX + name, ("gate", None, name)
    first, *others = map(one_line, reasons(gate))
    text = f"{verdict_name(gate.verdict)}: {first}"
    call: dict[str, Any] = {"outcome": "failed", "longrepr": "\n".join([text, *others])}
    if gate.verdict == "pass":
        call = {"outcome": "passed", "longrepr": None}
    elif gate.verdict == "not_run":
        call = {"outcome": "skipped", "longrepr": (nodeid, 0, text)}
    elif advisory and gate.verdict != "incomplete":
        call |= {"outcome": "skipped", "wasxfail": text}
    properties = [
        ("mhb_verdict", gate.verdict),
        ("mhb_score", gate.score),
        ("mhb_cases", f"{gate.cases} of {gate.of}"),
    ]
    hook = session.config.hook
    hook.pytest_runtest_logstart(nodeid=nodeid, location=location)
    for when in ("setup", "call", "teardown"):
        phase = call if when == "call" else {"outcome": "passed", "longrepr": None}
        report = pytest.TestReport(nodeid, location, {}, when=when, user_properties=properties, **phase)
        hook.pytest_runtest_logreport(report=report)
    hook.pytest_runtest_logfinish(nodeid=nodeid, location=location)
