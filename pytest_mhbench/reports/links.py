"""The addresses within the page, and the groups of cases that they lead to. `report.js` follows them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from urllib.parse import quote, urlencode

from pytest_mhbench.gating.scopes import Evidence, scopes
from pytest_mhbench.gating.variants import by_kind
from pytest_mhbench.reports import words
from pytest_mhbench.reports.case_views import CaseView
from pytest_mhbench.reports.problems import Problem
from pytest_mhbench.results.report import VARIANTS, Report


@lru_cache(maxsize=256)
def address(**filters: str) -> str:
    return "#" + urlencode(filters, quote_via=quote, errors="replace")


def split_at_ids(sentence: str, ids: Iterable[str]) -> list[str]:
    """Every second piece is one of these ids."""
    named = "|".join(map(re.escape, sorted((id for id in ids if id in sentence), key=len, reverse=True)))
    return re.split(rf"(?<![^\s(])({named})(?=[\s,)]|\.?$)", sentence) if named else [sentence]


class Groups:
    """The lists of cases that no label selects, each under a key without spaces."""

    def __init__(self, report: Report, views: Sequence[CaseView], problems: Sequence[Problem]) -> None:
        covered = {scope.gate.name: scope.cases for scope in scopes(report.run.gates, Evidence(cases=report.cases))}
        covered.setdefault(VARIANTS, list(report.variants))
        self.ids = {case.id for case in report.items}
        self.titles: dict[str, str] = {}
        self.sizes: dict[str, int] = {}
        self.of_case: dict[str, list[str]] = defaultdict(list)
        for number, problem in enumerate(problems, 1):
            self._add(f"problem-{number}", f"{number}. {problem.heading}", problem.cases)
        for number, gate in enumerate(report.gates, 1):
            self._add(f"gate-{number}", f"Gate {gate.name}", (case.id for case in covered.get(gate.name, ())))
            for place, finding in enumerate(gate.findings, 1):
                named = (case.id for case in finding.cases)
                self._add(f"gate-{number}-{place}", f"Gate {gate.name}, finding {place}", named)
        for kind, own in by_kind(report.variants).items():
            self._add(f"variant-{kind}", f"Variants: {kind}", (each.id for each in own))
        for axis in report.axes:
            blocking = (view.result.id for view in views if axis in view.blocking_axes)
            self._add(f"blocks-{axis}", f"Blocking on {words.label(axis).lower()}", blocking)
        self._add("unreviewed", "Not reviewed", (case.id for case in report.cases if not case.reviewed))

    def _add(self, key: str, title: str, ids: Iterable[str]) -> None:
        if present := self.ids.intersection(ids):
            self.titles[key], self.sizes[key] = title, len(present)
            for id in present:
                self.of_case[id].append(key)
