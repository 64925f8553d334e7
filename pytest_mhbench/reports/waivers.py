"""What every output says of a run's waivers."""

from collections.abc import Iterator
from datetime import date, timedelta

from pytest_mhbench.gating.waivers import is_needless
from pytest_mhbench.results.cases import AppliedWaiver, CaseResult
from pytest_mhbench.results.report import Report, counted
from pytest_mhbench.text import some

ENDS_SOON = timedelta(days=14)


def describe_waiver(waiver: AppliedWaiver) -> str:
    """To follow the name of its criterion."""
    if waiver.state == "void":
        return f"has a waiver by {waiver.by} that is void, since the criterion or the conversation was edited"
    if waiver.state == "removed":
        return (
            f"was recorded under a waiver by {waiver.by} that is gone, and went wrong in {waiver.wrong} of {waiver.of}"
        )
    until = f" until {waiver.until}" if waiver.until else ""
    text = f"{'was' if waiver.state == 'ended' else 'is'} waived by {waiver.by} in {waiver.allow:.1%} of replies{until}"
    if waiver.of:
        text += f", and went wrong in {waiver.wrong} of {waiver.of}"
        text += "" if waiver.wrong else ", so these replies did not need that"
    return f"{text} ({waiver.why})" if waiver.why else text


def waiver_lines(case: CaseResult) -> list[str]:
    return [f"Criterion {each.criterion + 1} of {case.id} {describe_waiver(each)}" for each in case.waivers]


def waiver_warnings(report: Report) -> Iterator[str]:
    own = ((case, each) for case in counted(report.items) for each in case.waivers if not each.inherited)
    named = [(f"{case.id} criterion {each.criterion + 1}", each) for case, each in own]
    if not named:
        return
    inherited = ((case, each) for case in report.variants for each in case.waivers if each.inherited)
    needed_by_variants = {f"{case.plain_id} criterion {each.criterion + 1}" for case, each in inherited}
    soon = str(date.fromisoformat(report.run.started[:10]) + ENDS_SOON)
    lists = {
        "These waivers end soon": [
            f"{name} ({each.until})" for name, each in named if each.excuses and "" < each.until <= soon
        ],
        "These went wrong more often than their waivers allow, though not clearly enough to block": [
            f"{name} ({each.wrong} of {each.of}, against {each.allow:.1%})"
            for name, each in named
            if each.state == "holds" and each.wrong > each.allow * each.of
        ],
        "These waivers are no longer needed if their fixes have shipped, since nothing went wrong": [
            f"{name} (0 of {each.of})" for name, each in named if is_needless(each) and name not in needed_by_variants
        ],
        "These waivers have ended or are void, so renew or remove them": [
            name for name, each in named if each.state in ("ended", "void")
        ],
    }
    yield from (f"{title}: {some(names)}." for title, names in lists.items() if names)
