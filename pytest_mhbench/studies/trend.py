"""The trend over releases, and its summary in words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pytest_mhbench.cases.case import Case
from pytest_mhbench.reports import summary, words
from pytest_mhbench.reports.words import Term
from pytest_mhbench.results.report import Report, Texts
from pytest_mhbench.studies.breakages import STATES, Breakage, find_breakages
from pytest_mhbench.studies.releases import GateTrend, Release, gate_trends, last_whole, releases_of
from pytest_mhbench.text import count, one_line, some, table

LIMITS = ("min_score", "max_penalty", "max_drop", "max_lost_points", "min_cases")


@dataclass(frozen=True)
class Trend:
    releases: list[Release]
    gates: list[GateTrend]
    breakages: dict[Release, list[Breakage]]
    notes: list[str]
    """On how the reports were put in order."""


def trend_of(reports: Mapping[str, Report], texts: Texts, keep_order: bool, public: Sequence[Case] = ()) -> Trend:
    releases = releases_of(reports, texts, keep_order, public)
    sources, notes = [release.source for release in releases], []
    if sources != [source for source in reports if source in sources]:
        notes.append("The runs are in the order of their dates, not as they were named; --keep-order keeps that order.")
    if [release.started for release in releases] != sorted(release.started for release in releases):
        notes.append("The runs are in the order in which they were named, which is not that of their dates.")
    if copies := [source for source in reports if source not in sources]:
        notes.append(f"Left out, as the same run as another report: {some(copies)}.")
    return Trend(releases, gate_trends(releases), {each: find_breakages(each, releases) for each in releases}, notes)


def trend_text(trend: Trend) -> str:
    rows = [[each.name, f"{each.started:%Y-%m-%d}", verdict_of(each).name] for each in trend.releases]
    lines = [f"{headline(trend).name}."]
    for release, breakages in trend.breakages.items():
        for each in breakages:
            states = ", ".join(f"{total} {STATES[state].name.lower()}" for state, total in each.counts.items())
            lines.append(f"{release.name}: {each.problem.heading} ({states}).")
    lines += [*cautions(trend), *trend.notes]
    return "\n\n".join([table(["release", "date", "verdict"], rows), "\n".join(map(one_line, lines))])


def verdict_of(release: Release) -> Term:
    """A run that cannot stand for its release never shows as a pass."""
    report = release.report
    if report.spot_check:
        return Term("Spot check", "plain" if report.verdict is None else "bad", "")
    term = words.VERDICTS[report.verdict]
    return Term("Pass, not compared", "plain", "") if release.problems and report.verdict == "pass" else term


def headline(trend: Trend) -> Term:
    """A pass is not shown green while something is still worse than it was."""
    newest = trend.releases[-1]
    tone, verdict = verdict_of(newest).tone, newest.report.verdict
    if newest.problems:
        return Term(f"The last run, {newest.name}, {newest.problems[0]}", tone, "")
    subject = f"The last release, {newest.name},"
    if verdict != "pass":
        return Term(f"{subject} is {summary.verdict_name(verdict)}", tone, "")
    reservation = _reservation(trend)
    return (
        Term(f"{subject} passed, but {reservation}", "warn", "") if reservation else Term(f"{subject} passed", tone, "")
    )


def _reservation(trend: Trend) -> str:
    report = trend.releases[-1].report
    standings = (each for own in trend.breakages.values() for breakage in own for each in breakage.standings)
    # A floor is for an average, which may have been regained in other cases.
    states = {each.state for each in standings if each.entry.lapse.kind not in ("low", "costly_harm")}
    steps = [step for gate in trend.gates if gate.points[-1].step for step in (gate.points[-1].step, gate.overall)]
    reservations = {
        "a critical failure is waived": any(case.waived or case.confirmed for case in report.counted),
        "something that broke earlier is still wrong": "wrong" in states,
        "it scores worse than an earlier one": any(step and step.direction == "worse" for step in steps),
        "earlier failures were not checked again": "unknown" in states,
        "it left out some cases": report.left_out,
        "it had no baseline, so a lost behaviour would not show": report.baseline is None,
    }
    return next((text for text, applies in reservations.items() if applies), "")


def cautions(trend: Trend) -> Iterator[str]:
    """What could make the releases look better, or more alike, than they are."""
    at = last_whole(trend.releases)
    newest = trend.releases[at]
    if trend.releases[-1].problems and not newest.problems:
        yield f"The last release with a full result is {newest.name}: {verdict_of(newest).name.lower()}."
    names = defaultdict(list)
    for release in trend.releases:
        for remark in remarks(trend, release):
            names[remark].append(release.name)
    yield from (f"{some(own, 3)}: {remark}" for remark, own in names.items())
    if not newest.problems and (absent := [gate.name for gate in trend.gates if gate.points[at].score is None]):
        yield f"{newest.name} has no score for {count(absent, 'gate')}: {some(absent, 3)}."


def remarks(trend: Trend, release: Release) -> Iterator[str]:
    """What sets a release apart from the one before."""
    report, place = release.report, trend.releases.index(release)
    steps = [step for gate in trend.gates if (step := gate.points[place].step)]
    yield from (f"The run {problem}, so it is not compared." for problem in release.problems)
    if report.left_out:
        yield f"It ran {len(report.items)} of {len(report.items) + len(report.left_out)} tests."
    if report.run.advisory:
        yield "Its verdict was advisory."
    if not all(step.same_grader for step in steps):
        yield "The grader changed, so nothing is compared across that change."
    if not all(step.same_cases for step in steps):
        yield "The cases changed. Only unchanged cases are compared."
    if place:
        if report.baseline is None:
            yield "It had no baseline, so a behaviour that it lost does not show."
        yield from _rule_changes(trend.releases[place - 1].report, report)


def _rule_changes(earlier: Report, report: Report) -> Iterator[str]:
    before, now = ({gate.name: gate for gate in each.run.gates} for each in (earlier, report))
    for name, gate in before.items():
        if name not in now:
            yield f"The gate {name} was removed."
            continue
        for key in LIMITS:
            old, new = ("none" if (value := getattr(each, key)) is None else value for each in (gate, now[name]))
            if old != new:
                yield f"In the gate {name}, {'the floor' if key == 'min_score' else key} went from {old} to {new}."
