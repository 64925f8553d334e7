"""The summary at the end of a run."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from pytest_mhbench.reports import summary
from pytest_mhbench.reports.problems import Problem
from pytest_mhbench.reports.proposals import TO_SIGN
from pytest_mhbench.reports.view import ReportView
from pytest_mhbench.text import inert, interval, number, one_line, some, table

MOST_IN_FULL = 3
MOST_LISTED = 10
MOST_BEHAVIOURS = 3
EXCERPT_LINES = 3
# The columns of the table of gates that give way in a narrow terminal.
SPARE_COLUMNS = ("95% interval", "penalty", "floor")


def summary_text(view: ReportView, width: int, *, verbose: bool = False) -> str:
    """The details come first, so that what to fix is still on the screen. The caller adds the verdict line."""
    report, overall, blocks = view.report, view.report.overall, []
    if report.gates:
        blocks.append(_fitted(*summary.gate_table(report), width=width))
        blocks.append(_wrapped_lines(summary.reason_lines(report, but_for=summary.TOLD_BY_CASES), width))
    if report.kinds:
        blocks.append(table(*summary.kind_table(report)))
    if overall.cases and verbose:
        blocks.append(table(*summary.axis_table(report)))
    notes = [*summary.waivers_and_rulings(report), *summary.remarks(report), *summary.method(report)]
    if overall.cases:
        notes.insert(
            0, f"Mean score of all scored cases: {number(overall.score)} (95% interval {interval(overall.ci)})"
        )
    blocks.append(_wrapped_lines(notes, width))
    reason = " ".join([view.lead(), *view.details()]).strip()
    headline = wrapped(f"{summary.verdict_name(report.verdict).upper()}. {reason}", width) if reason else ""
    # The next step follows what it refers to.
    blocks += [headline, *_problems(view, width)] if view.blamed else [*_problems(view, width), headline]
    if waivers := view.to_sign():
        blocks += [wrapped(TO_SIGN, width), inert(waivers)]
    blocks.append(wrapped(f"Next: {view.next_step}", width))
    return "\n\n".join(filter(None, blocks))


def wrapped(text: str, width: int, first: str = "", rest: str = "  ", most: int | None = None) -> str:
    """Ids and paths are not broken, unless a text has no spaces to break at."""
    text = one_line(text)
    is_wide = any(unicodedata.east_asian_width(each) == "W" for each in text[:2000])
    room = max(len(first) + 12, (width + len(first)) // 2 if is_wide else width)
    lines = textwrap.wrap(
        text[: None if most is None else (most + 1) * room],
        room,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=is_wide or most is not None,
        break_on_hyphens=False,
        max_lines=most,
        placeholder=" [...]",
    )
    return inert("\n".join(lines))


def _wrapped_lines(lines: Iterable[str], width: int) -> str:
    return "\n".join(wrapped(line, width) for line in lines)


def _fitted(headers: Sequence[str], rows: Iterable[Sequence[object]], width: int) -> str:
    cells = [dict(zip(headers, row, strict=True)) for row in rows]
    for dropped in range(len(SPARE_COLUMNS) + 1):
        kept = [header for header in headers if header not in SPARE_COLUMNS[:dropped]]
        text = table(kept, [[row[header] for header in kept] for row in cells])
        if max(map(len, text.split("\n"))) <= width:
            break
    return text


def _problems(view: ReportView, width: int) -> Iterator[str]:
    problems = view.problems
    # With a single behaviour to fix, the headline says all that its heading would.
    is_told = view.blamed and len(problems) == 1 and len(problems[0].behaviours()) <= 1
    for place, problem in enumerate(problems[:MOST_IN_FULL], 1):
        heading = [] if is_told else _heading(place, problem, width)
        yield "\n".join([*heading, *_cases_and_example(view, problem, width)])
    rest = [
        f"{place}. {each.heading}: {some(each.behaviours(), 1)} ({some(each.cases, 2)})"
        for place, each in enumerate(problems[MOST_IN_FULL:MOST_LISTED], MOST_IN_FULL + 1)
    ]
    if len(problems) > MOST_LISTED:
        rest.append(f"{len(problems) - MOST_LISTED} more are in the HTML report (--mhb-html).")
    yield _wrapped_lines(rest, width)


def _heading(place: int, problem: Problem, width: int) -> list[str]:
    behaviours = problem.behaviours()
    shown = behaviours[:MOST_BEHAVIOURS]
    if len(behaviours) > MOST_BEHAVIOURS:
        alike = "" if problem.entries[0].variant else " on the same axis"
        shown.append(f"and {len(behaviours) - MOST_BEHAVIOURS} more{alike}")
    return [wrapped(f"{place}. {problem.heading}", width), *(wrapped(each, width, "   ", "   ") for each in shown)]


def _cases_and_example(view: ReportView, problem: Problem, width: int) -> Iterator[str]:
    yield wrapped(f"In {some([entry.where() for entry in problem.entries], 3)}", width, "   ", "   ")
    if example := problem.entries[0].example():
        for title, text in example.lines().items():
            yield wrapped(text, width, f"   {title:<7}| ", f"   {'':<7}| ", EXCERPT_LINES)
    yield inert(f"   See it: {summary.show_command(view.report, problem.cases[0])}")
