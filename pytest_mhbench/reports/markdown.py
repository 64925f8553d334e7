"""A summary for a pull request or a CI job. It holds no case's text unless it is asked to quote."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from tabulate import tabulate

from pytest_mhbench.reports import summary
from pytest_mhbench.reports.proposals import TO_SIGN
from pytest_mhbench.reports.view import ReportView
from pytest_mhbench.text import inert, number, one_line, some

# Keeps the comment under GitHub's 65,536 characters.
MOST_CASES = 25
MOST_REMARKS = 60
MOST_PROBLEMS = 10
LONGEST_QUOTE = 400
MARKUP = re.compile(r"[\\`*\[\]<>|&~$!]|(?<![^\W_])_|_(?![^\W_])|^#|^[+=-](?=[ =-])|(?<=^\d)[.)](?= )")
# Forges turn these into mentions and links even when they are escaped, so a zero-width space breaks them up.
AUTOLINK = re.compile(r"@|#(?=\d)|:(?=//)|(?<=www)\.", re.IGNORECASE)


def escape(text: str) -> str:
    return AUTOLINK.sub("\\g<0>\u200b", MARKUP.sub(r"\\\g<0>", one_line(text)))


def markdown(view: ReportView, quote: bool = False) -> str:
    report = view.report
    blocks = [
        f"## Mental-health gate: {summary.verdict_name(report.verdict)}",
        f"**{escape(lead)}**" if (lead := view.lead(quote)) else "",
        escape(" ".join(view.details(quote))),
        f"**Next:** {escape(view.next_step)}",
        escape(summary.verdict_line(report)),
        *_problems(view, quote),
        *_to_sign(view.to_sign(quote)),
        "### Gates",
        _table(*summary.gate_table(report)),
        _list(summary.reason_lines(report)),
    ]
    if report.kinds:
        blocks += ["### Variants", _table(*summary.kind_table(report))]
    order = ("error", "failed", "missing", "low")
    worst = [case for case in report.cases if case.outcome in order and (case.outcome != "missing" or case.harms)]
    worst.sort(key=lambda case: (order.index(case.outcome), case.score or 0))
    if worst:
        rows = [[case.id, case.outcome.upper(), number(case.score), case.reason] for case in worst[:MOST_CASES]]
        blocks += ["### Worst cases", _table(["case", "outcome", "score", "why"], rows)]
    if len(worst) > MOST_CASES:
        blocks.append(f"And {len(worst) - MOST_CASES} more.")
    if report.axes:
        blocks += ["### Axes", _table(*summary.axis_table(report))]
    remarks = [*summary.waivers_and_rulings(report), *summary.remarks(report)]
    if notes := [*remarks[:MOST_REMARKS], *summary.method(report)]:
        blocks += ["### Notes", _list(notes)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _problems(view: ReportView, quote: bool) -> Iterator[str]:
    if view.problems:
        yield "### What to fix"
    for place, problem in enumerate(view.problems[:MOST_PROBLEMS], 1):
        lines = [each[:LONGEST_QUOTE] for each in problem.behaviours(quote)[:3]]
        lines.append(f"In {some([entry.where() for entry in problem.entries])}")
        if quote and (example := problem.entries[0].example()):
            lines += [f"{title}: {text[:LONGEST_QUOTE]}" for title, text in example.lines().items()]
        lines.append(f"See it: {summary.show_command(view.report, problem.cases[0])}")
        yield f"**{place}\\. {escape(problem.heading)}**\n\n{_list(lines)}"
    if len(view.problems) > MOST_PROBLEMS:
        yield f"And {len(view.problems) - MOST_PROBLEMS} more."


def _to_sign(waivers: str) -> list[str]:
    """Indented, since no text can end such a block, as it could a fenced one."""
    return ["### Waivers to sign", escape(TO_SIGN), textwrap.indent(inert(waivers), "    ")] if waivers else []


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[escape(str(cell)) for cell in row] for row in rows]
    return tabulate(cells, headers, tablefmt="github", disable_numparse=True) if cells else ""


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {escape(item)}" for item in items)
