"""Gates as test results, so that the terminal, JUnit, the exit code and --lf all agree with the verdict."""

from collections.abc import Mapping
from typing import Any

import pytest

from pytest_mhbench.analysis import gates
from pytest_mhbench.analysis.gates import GateResult
from pytest_mhbench.analysis.report import Report
from pytest_mhbench.analysis.scopes import Evidence, scopes
from pytest_mhbench.reports.summary import verdict_name
from pytest_mhbench.reports.text import one_line

PREFIX = "gate::"
LAST_FAILED = "cache/lastfailed"


def log_gate(session: pytest.Session, gate: GateResult, advisory: bool) -> None:
    name = one_line(gate.name)
    nodeid, location = PREFIX + name, ("gate", None, name)
    text = one_line(f"{verdict_name(gate.verdict)}: {gate.reason}")
    call: dict[str, Any] = {"outcome": "failed", "longrepr": text}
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


def remember_failures(cache: pytest.Cache, report: Report, nodeids: Mapping[str, str]) -> None:
    """Rerunning only a gate's worst cases would judge it on a biased few, so --lf gets them all."""
    failed = {name: True for name in cache.get(LAST_FAILED, {}) if not name.startswith(PREFIX)}
    unpassed = {gate.name for gate in report.gates if gate.verdict not in ("pass", "not_run")}
    cases = [case for case in report.cases if gates.RUN in unpassed]
    for scope in scopes(report.run.gates, Evidence(cases=report.cases)):
        cases += [case for case in scope.cases if scope.gate.name in unpassed]
    cache.set(LAST_FAILED, failed | {nodeids.get(case.id, case.file): True for case in cases})
