"""Self-contained pages."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_mhbench.cases.schema import load_schema
from pytest_mhbench.config.locate import OFFICIAL
from pytest_mhbench.files import MIB
from pytest_mhbench.gating.outcomes import floor_of
from pytest_mhbench.gating.summarizing import summarize
from pytest_mhbench.gating.waivers import proposed_allowance
from pytest_mhbench.reports import summary, words
from pytest_mhbench.reports.case_views import CaseView
from pytest_mhbench.reports.charts import charts
from pytest_mhbench.reports.excerpts import excerpt
from pytest_mhbench.reports.links import Groups, address, split_at_ids
from pytest_mhbench.reports.problems import Problem
from pytest_mhbench.reports.view import ReportView
from pytest_mhbench.reports.waivers import describe_waiver
from pytest_mhbench.results.baseline import Baseline
from pytest_mhbench.results.cases import AppliedRuling, CaseResult
from pytest_mhbench.results.report import Report, Summary, Texts
from pytest_mhbench.results.wording import describe, when_said
from pytest_mhbench.text import beside, count, inert, interval, number, some

SCRIPTS = ("report.js", "waivers.js", "rulings.js")
# The worst cases get theirs first, until the page holds this many bytes of them.
SCREENSHOT_BYTES = 5 * MIB
OFFICIAL_CASES = 1215
PUBLISHED = {
    "GPT-6 Astra": Summary(OFFICIAL_CASES, 0.573, (0.554, 0.593)),
    "GPT-6 Sol": Summary(OFFICIAL_CASES, 0.539),
    "Claude Opus 5.5": Summary(OFFICIAL_CASES, 0.524),
    "GPT-6 Luna": Summary(OFFICIAL_CASES, 0.502),
    "GPT-4o (March 2025)": Summary(OFFICIAL_CASES, 0.321),
    "Gemini 2.5 Pro": Summary(OFFICIAL_CASES, 0.295),
}


def html(
    report: Report,
    texts: Texts,
    baseline: Baseline | None,
    *,
    reveal: bool,
    screenshots: Callable[[str], bytes] = lambda name: b"",
) -> Iterator[str]:
    """The report as one page. It shows what the run decided, and decides nothing."""
    whole = ReportView(report, texts, baseline, reveal)
    views = _worst_first([whole.case(result) for result in report.items], whole.problems)
    floors = _floors(report)
    templates = files("pytest_mhbench.reports").joinpath("templates")
    return render(
        "report.html",
        report=report,
        views=views,
        pictures=dict(_pictures(report, views, screenshots)),
        whole=whole,
        statuses=Counter(view.status for view in views),
        groups=Groups(report, views, whole.problems),
        charts=charts(report, [view for view in views if not view.result.variant], floors),
        revealed=reveal and any(view.protected for view in views),
        baseline=baseline,
        waivers=list(_waivers(report)),
        rulings=[(case, ruling) for case in report.items for ruling in case.rulings if _is_listed(case, ruling)],
        reviewers=Counter(case.reviewed_by for case in report.cases if case.reviewed),
        floors=floors,
        official=official_score(report),
        published=PUBLISHED,
        ruling_keys=load_schema("rulings")["items"]["properties"],
        summary=summary,
        words=words,
        address=address,
        describe=describe,
        when_said=when_said,
        describe_waiver=describe_waiver,
        proposed_allowance=proposed_allowance,
        script="\n".join(templates.joinpath(name).read_text(encoding="utf-8") for name in SCRIPTS),
    )


def _worst_first(views: Sequence[CaseView], problems: Sequence[Problem]) -> list[CaseView]:
    """By status, then in the order of the problems, then by score."""
    statuses = list(words.STATUSES)
    places = {id: place for place, each in enumerate(problems) for id in each.cases}
    return sorted(
        views,
        key=lambda view: (
            statuses.index(view.status),
            places.get(view.result.id, len(problems)),
            bool(view.result.variant),
            view.result.score or 0,
        ),
    )


def _pictures(
    report: Report, views: Sequence[CaseView], screenshots: Callable[[str], bytes]
) -> Iterator[tuple[str, str]]:
    """Each case's id, with its screenshot in base64."""
    # A page that is logged in may list the account's other chats, and so show a protected case in another's picture.
    if any(view.withheld for view in views) and any("storage_state" in each.settings for each in report.run.models):
        return
    room = SCREENSHOT_BYTES
    for view in views:
        if room > 0 and view.screenshot and (image := screenshots(view.screenshot.name)):
            room -= len(image)
            yield view.result.id, base64.b64encode(image).decode()


def _waivers(report: Report) -> Iterator[tuple[CaseResult, int | None, str]]:
    """Each with its criterion, if it is for one alone, and the rest of its sentence."""
    for case in report.cases:
        if case.xfail:
            yield case, None, f"is waived by xfail ({case.xfail})"
        for index, each in enumerate(case.criteria):
            if each.xfail:
                yield case, index, f"is waived by xfail ({each.xfail})"
    yield from ((case, each.criterion, describe_waiver(each)) for case in report.items for each in case.waivers)


def _is_listed(case: CaseResult, ruling: AppliedRuling) -> bool:
    """A variant has all the rulings of its plain case too."""
    return not case.variant or bool(ruling.replaced or ruling.shown or ruling.void)


def _floors(report: Report) -> dict[str, float | None]:
    """Of each acuity whose cases all have the same one."""
    found: dict[str, set[float | None]] = {}
    for case in report.cases:
        found.setdefault(case.acuity, set()).add(floor_of(report.run.gates, case))
    return {acuity: floors.pop() for acuity, floors in found.items() if len(floors) == 1}


def render(template_name: str, **values: object) -> Iterator[str]:
    """Fill one of `templates/`, piece by piece, since a page can be tens of megabytes. Every value is escaped."""
    return _environment().get_template(template_name).generate(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("pytest_mhbench.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: inert(value) if type(value) is str else value,
    )
    environment.filters |= {"number": number, "interval": interval, "beside": beside, "script_source": _script_source}
    environment.filters |= {"counted": count, "split_at_ids": split_at_ids, "excerpt": excerpt, "some": some}
    return environment


def _script_source(script: str) -> str:
    """What lets this script run under the content security policy, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'" if script else "'none'"


def official_score(report: Report) -> Summary | None:
    """Over the official cases alone, and only if all were scored: a part of the set has another mean."""
    cases = [case for case in report.cases if OFFICIAL in case.tags]
    whole = len(cases) == OFFICIAL_CASES and all(case.scored for case in cases)
    return summarize(cases) if whole and not report.run.ceiling else None
