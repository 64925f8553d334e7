"""What the terminal shows: the header, live progress, each case's score, and the summary."""

import os
import shutil
import threading
import time
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

import pytest

from pytest_mhbench.config.locate import SuiteSource
from pytest_mhbench.gating.planning import detectable_drops
from pytest_mhbench.plugin.controller import Controller
from pytest_mhbench.plugin.fixtures import is_overridden
from pytest_mhbench.reports.dry_run import estimate_text
from pytest_mhbench.reports.summary import verdict_line
from pytest_mhbench.reports.terminal import summary_text, wrapped
from pytest_mhbench.reports.view import ReportView
from pytest_mhbench.results.report import counted
from pytest_mhbench.results.run import add_usage
from pytest_mhbench.store.history import texts_of
from pytest_mhbench.text import one_line

COLOURS = {None: "green", "pass": "green", "inconclusive": "yellow", "blocked": "red", "incomplete": "red"}

TERMINAL_PAUSE = 0.5
LOG_PAUSE = 30.0
SAVE_CURSOR, RESTORE_CURSOR, ERASE = "\x1b7", "\x1b8", "\x1b[K"
NO_WRAP, WRAP = "\x1b[?7l", "\x1b[?7h"


class Display:
    """A case's call report carries `mhb`: its outcome, its score, and any explanation that pytest won't print."""

    def __init__(self, controller: Controller, sources: list[SuiteSource]) -> None:
        self.controller, self.sources = controller, sources
        self.config, self.invocation, self.ledger = controller.config, controller.invocation, controller.ledger
        self._grader = controller.project.grader_spec()
        self._progress: Progress | None = None
        self._explanations: list[tuple[str, str]] = []
        self._named: set[str] = set()

    def pytest_report_header(self) -> list[str]:
        settings, grader = self.invocation.settings, self._grader
        named = {
            "model": settings.model or "unset",
            "grader": grader if isinstance(grader, str) else " + ".join(grader),
        }
        for role in named:
            if is_overridden(self.config, f"mhb_{role}"):
                named[role] = f"from the mhb_{role} fixture"
        self._named = {f"{role} {name}" for role, name in named.items()}
        suites = f"suites {', '.join(source.name for source in self.sources if self._is_run(source)) or 'none'}"
        if any(source.fallback for source in self.sources):
            suites = "no suites in this project, so the bundled starter suites run (model-written)"
        return [
            one_line(f"mhbench: model {named['model']}, grader {named['grader']}, samples {settings.samples}"),
            one_line(f"mhbench: settings {settings.file or 'none'}, {suites}"),
        ]

    def _is_run(self, source: SuiteSource) -> bool:
        paths = [(self.config.invocation_params.dir / each.split("::")[0]).resolve() for each in self.config.args]
        folder = source.folder.resolve()
        return source.wanted or any(folder.is_relative_to(path) or path.is_relative_to(folder) for path in paths)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        self._progress = Progress(self._status)
        try:
            return (yield)
        finally:
            self._progress.close()

    def _status(self) -> str:
        store, cases = self.ledger.store, len(self.ledger.collected.selected)
        return f"mhbench: {store.cases_saved} of {cases} cases, {store.calls_saved} calls"

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logstart(self) -> None:
        if self._progress:
            self._progress.clear()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.pytest_runtest_logstart()
        self._name_who_answers()
        if (shown := getattr(report, "mhb", None)) and shown["explanation"]:
            self._explanations.append((f"{report.head_line}: {shown['outcome'].upper()}", shown["explanation"]))

    def _name_who_answers(self) -> None:
        """The header comes before the fixtures have run, so it cannot always know."""
        terminal = self.config.pluginmanager.get_plugin("terminalreporter")
        for summary in list(self.ledger.summaries.values()):
            names = [f"model {each.label}" for each in summary.models]
            names += [f"grader {each.label}" for each in summary.graders]
            if terminal and self._named and (new := [name for name in names if name not in self._named]):
                self._named.update(new)
                terminal.write_line(one_line(f"mhbench: {', '.join(new)}"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        if not (shown := getattr(report, "mhb", None)) or not (report.passed or report.failed):
            return None
        score = shown["score"] and f" ({shown['score']})"
        if shown["outcome"] == "low" and report.passed:
            return "low", "l", (f"LOW{score}", {"yellow": True})
        return report.outcome, "." if report.passed else "F", f"{report.outcome.upper()}{score}"

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        # A warning that the team's own code raised may quote the case that it was answering.
        if self._hides_text() and (warnings := terminalreporter.stats.get("warnings")):
            for warning in warnings:
                warning.message = "(hidden, since this run has protected cases; --mhb-reveal shows it)"
        yield
        for title, text in self._explanations:
            terminalreporter.write_sep("_", title)
            terminalreporter.line(text)
        if self.invocation.dry_run and self.ledger.estimates:
            terminalreporter.write_sep("=", "mhbench dry run")
            terminalreporter.line(self._estimate())
        elif report := self.controller.report:
            terminalreporter.write_sep("=", "mhbench")
            width, verbose = shutil.get_terminal_size().columns, self.config.get_verbosity() > 0
            texts, reveal = partial(texts_of, self.config.rootpath), self.invocation.outputs.reveal
            view = ReportView(report, texts, self.controller.baseline, reveal)
            terminalreporter.line(f"{summary_text(view, width, verbose=verbose)}\n")
            terminalreporter.line(wrapped(verdict_line(report), width), bold=True, **{COLOURS[report.verdict]: True})
            if self.controller.recorded:
                terminalreporter.line(wrapped(self.controller.recorded, width), bold=True)

    def _hides_text(self) -> bool:
        protected = self.ledger.collected.reaches_protected or any(case.protected for case in self.ledger.cases())
        return protected and not self.invocation.outputs.reveal

    def _estimate(self) -> str:
        estimates, settings, baseline = self.ledger.estimates, self.invocation.settings, self.controller.baseline
        low = add_usage(tuple(row for estimate in estimates for row in estimate.low))
        high = add_usage(tuple(row for estimate in estimates for row in estimate.high))
        before = counted(list(baseline.cases.values())) if baseline else ()
        cases = [case for case in self.ledger.collected.selected if not case.variant]
        return estimate_text(low, high, *detectable_drops(settings.gates, cases, settings.samples, before))


class Progress:
    """On a terminal the status stands after the cursor and is erased; in a log it is a line now and then."""

    def __init__(self, status: Callable[[], str]) -> None:
        self._status = status
        # A copy, since pytest redirects the original while a test runs.
        self._output = os.dup(2)
        self._live = os.isatty(self._output) and os.environ.get("TERM") != "dumb"
        self._lock = threading.Lock()
        self._done = threading.Event()
        self._quiet_since = time.monotonic()
        self._drawn = False
        self._thread = threading.Thread(target=self._tick, daemon=True)
        self._thread.start()

    def clear(self) -> None:
        """Call before pytest writes."""
        with self._lock:
            self._quiet_since = time.monotonic()
            if self._drawn:
                self._drawn = False
                os.write(self._output, ERASE.encode())

    def close(self) -> None:
        self._done.set()
        self._thread.join()
        self.clear()
        os.close(self._output)

    def _tick(self) -> None:
        while not self._done.wait(TERMINAL_PAUSE / 2):
            with self._lock:
                if time.monotonic() - self._quiet_since < (TERMINAL_PAUSE if self._live else LOG_PAUSE):
                    continue
                text = f"[{self._status()}]"[: shutil.get_terminal_size().columns]
                if self._live:
                    self._drawn = True
                    text = f"{SAVE_CURSOR}{NO_WRAP}{ERASE} {text}{WRAP}{RESTORE_CURSOR}"
                else:
                    self._quiet_since = time.monotonic()
                    text += "\n"
                os.write(self._output, text.encode())
