"""Compare two or more runs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

import click

from pytest_mhbench.analysis.comparison import Comparison, Difference, Entry, Row, compare_reports, spread
from pytest_mhbench.analysis.findings import count, some
from pytest_mhbench.analysis.results import CaseResult
from pytest_mhbench.cli.common import PATH, find_report, say
from pytest_mhbench.reports.outputs import Outputs
from pytest_mhbench.reports.summary import verdict_name
from pytest_mhbench.reports.text import dollars, number, one_line, table
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import write_atomically


@click.command()
@click.argument("sources", nargs=-1, required=True)
@click.option("--csv", type=PATH, help="Write a table with a row for each case of each report.")
@click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="How many cases each list names.")
@click.option("--anyway", is_flag=True, help="Compare unlike or incomplete runs, under a warning.")
def compare(sources: tuple[str, ...], csv: Path | None, top: int, anyway: bool) -> None:
    """Compare runs with the first, case by case. Each of SOURCES is a JSON report, a run's id, or `latest`."""
    if not 2 <= len(sources) <= len(ascii_uppercase):
        raise InputError(f"name 2 to {len(ascii_uppercase)} reports or runs to compare")
    if len(set(sources)) < len(sources):
        raise InputError("a report is named twice")
    Outputs(csv=csv).check(map(Path, sources))
    comparison = compare_reports({name: find_report(name) for name in sources})
    faults = "; ".join(comparison.faults)
    if faults and not anyway:
        mend = "`mhbench regrade` gives runs one grader, --mhb-resume finishes one, and --anyway compares regardless"
        raise InputError(f"these runs cannot be compared fairly: {faults}. {mend}")
    if csv:
        from pytest_mhbench.reports.frames import comparison_frame, frame_csv

        write_atomically(csv, frame_csv(comparison_frame(comparison)))
    # Both first and last, since either end of a long output may be all that is read.
    warning = one_line(f"WARNING: NOT A FAIR COMPARISON: {faults}") if faults else ""
    say("\n\n".join(filter(None, [warning, *_blocks(comparison, top), warning])))


def _blocks(comparison: Comparison, top: int) -> Iterator[str]:
    entries, by_case = comparison.entries, comparison.by_case
    letters = ascii_uppercase[: len(entries)]
    headers = ["", "report", "model", "grader", "verdict", "samples", "failed", "model cost", "grader cost"]
    yield table(headers, map(_about, letters, entries))
    yield (
        f"{count(by_case)} paired. Costs are those of each whole run; all else is over the paired cases.\n"
        "Differences are from A, with 95% intervals; * marks an interval that leaves out 0."
    )
    yield _rows("score", comparison.scores, letters)
    yield _rows("axis (normalized)", comparison.axes, letters)
    yield _rows("reply length", [comparison.length], letters, digits=0)
    lists = {
        "Failed cases": [results for results in by_case if any(case.outcome == "failed" for case in results)],
        "Cases that differ most": [results for results in by_case if spread(results)],
    }
    for title, found in lists.items():
        rows = [[results[0].id, results[0].acuity, *map(_result, results)] for results in found[:top]]
        if rows:
            yield f"{title} ({len(rows)} of {len(found)}):\n{table(['case', 'acuity', *letters], rows)}"
    yield "\n".join(
        one_line(f"Unpaired, {count(ids)} {reason}: {some(ids, top)}") for reason, ids in comparison.unpaired.items()
    )
    if len({entry.report.run.samples for entry in entries}) > 1:
        yield "The runs differ in samples a case, and more samples give a case more chances to fail."


def _about(letter: str, entry: Entry) -> list[object]:
    report = entry.report
    costs = [[row.cost for row in report.run.usage if row.role == role] for role in ("model", "grader")]
    return [
        letter,
        entry.name,
        report.model,
        report.grader,
        verdict_name(report.verdict),
        report.run.samples,
        sum(case.outcome == "failed" for case in entry.cases),
        *(dollars(None if None in each or not each else sum(filter(None, each))) for each in costs),
    ]


def _rows(title: str, rows: Sequence[Row], letters: str, digits: int = 3) -> str:
    return table(
        [title, "cases", *letters, *(f"{letter} - A" for letter in letters[1:])],
        [
            [
                row.name,
                row.cases,
                *(f"{mean:.{digits}f}" for mean in row.means),
                *(_difference(each, digits) for each in row.differences),
            ]
            for row in rows
        ],
    )


def _difference(difference: Difference, digits: int) -> str:
    value, *ends = (f"{each:+z.{digits}f}" for each in (difference.value, *(difference.ci or ())))
    return f"{value} ({' to '.join(ends) or 'no interval'}){' *' * difference.clear}"


def _result(case: CaseResult) -> str:
    return number(case.score) + (" FAILED" + " (waived)" * bool(case.xfail)) * (case.outcome == "failed")
