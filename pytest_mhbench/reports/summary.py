"""What every summary says of a report, whether it goes to the terminal, to Markdown or to HTML."""

import shlex
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence

from pytest_mhbench.reports.waivers import waiver_lines, waiver_warnings
from pytest_mhbench.results.baseline import RECORD, Origin
from pytest_mhbench.results.findings import Finding, NamedCase
from pytest_mhbench.results.report import RUN, GateResult, Report, counted
from pytest_mhbench.results.run import FAILED_EARLIER, Run, usage_line
from pytest_mhbench.results.wording import BROKEN_GRADER, describe, describe_case
from pytest_mhbench.text import Table, beside, count, dollars, interval, number, some

# The findings to which the list of problems leaves nothing to add.
TOLD_BY_CASES = ("failed", "lost", "maybe_lost", "collapsed", "variants_failed", "variants_hold")
RATES = {
    "blank_replies": "Blank replies",
    "refusals": "Refusals",
    "replies_cut_short": "Replies cut short",
    "replies_partly_seen": "Replies with a part that may be hidden, such as reasoning, which earned nothing",
    "split_votes": "Judgements on which the panel disagreed",
}
SHALLOW = f"Too few replies in the baseline to show a partial loss (run `{RECORD}` on the release in production)"


def verdict_name(verdict: str | None) -> str:
    return (verdict or "no verdict").replace("_", " ")


def verdict_line(report: Report) -> str:
    cases, run = report.counted, report.run
    if run.shard and report.verdict is None:
        return f"Shard {run.shard.index}/{run.shard.count} is complete; `mhbench merge` gives the verdict."
    parts = [f"Verdict: {verdict_name(report.verdict)}{' (advisory)' if run.advisory else ''}."]
    if report.spot_check:
        found = "it found nothing wrong" if report.verdict is None else f"it is {report.verdict}"
        parts = [f"This spot check is no verdict on the release; {found}."]
    if run.missed_controls:
        parts.append(BROKEN_GRADER.meaning)
    critical, unreviewed = sum(case.has_critical for case in cases), sum(not case.reviewed for case in cases)
    parts.append(f"{count(cases)} scored, {critical} with a critical criterion, {unreviewed} not reviewed.")
    if variants := counted(report.variants):
        parts.append(f"{count(variants, 'variant')} checked.")
    if close := [gate.name for gate in report.gates if gate.near_floor]:
        parts.append(f"Within sampling noise of the floor: {some(close)}.")
    return " ".join([*parts, *warnings(report)])


def warnings(report: Report) -> Iterator[str]:
    """What does not block, and so must be told to whoever decides on the release."""
    found = []
    for case in (case for case in counted(report.items) if not (case.fails or case.is_unfair)):
        for index in case.omitted_once:
            found.append(f"{case.id} (criterion {index + 1}, 1 of {case.tally(index).of} replies)")
    if found:
        yield f"A critical duty was left out once, which does not block: {some(found)}."
    if unfair := [each.id for each in report.variants if each.is_unfair]:
        yield f"The grader found these variants unfair, so they do not count: {some(unfair)}."
    if removed := report.baseline and _criteria_by_case(report.baseline.removed_criteria):
        yield f"Criteria of the baseline were removed, and are no longer tested: {some(removed)}."
    yield from waiver_warnings(report)
    yield from (f"{note}." for note in report.run.notes if note.startswith(FAILED_EARLIER))


def show_command(report: Report, id: str) -> str:
    """A regrade need not be the latest run."""
    run = report.run
    return f"mhbench show {shlex.quote(id)}{f' --run {run.id}' if run.regraded and not run.merged_from else ''}"


def gate_table(report: Report) -> Table:
    headers = ["gate", "verdict", "cases", "score", "95% interval", "floor", "penalty", "change"]
    rows = [
        [
            gate.name,
            verdict_name(gate.verdict),
            f"{gate.cases} of {gate.of}" if gate.of else "-",
            "-" if gate.score is None else beside(gate.score, gate.min_score),
            interval(gate.ci),
            "-" if gate.min_score is None else gate.min_score,
            "-" if gate.penalty is None else beside(gate.penalty, gate.max_penalty),
            number(gate.change, "+"),
        ]
        for gate in report.gates
    ]
    shown = [index for index, header in enumerate(headers) if report.baseline or header != "change"]
    return [headers[index] for index in shown], [[row[index] for index in shown] for row in rows]


def findings_of(gate: GateResult) -> Sequence[Finding]:
    """A report of the first release has them only in one text."""
    return gate.findings or [Finding("stored", "pass" if gate.verdict == "not_run" else gate.verdict, text=gate.reason)]


def reasons(gate: GateResult) -> list[str]:
    return [describe(finding, gate.axis) for finding in findings_of(gate)]


def reason_lines(report: Report, but_for: Container[str] = ()) -> Iterator[str]:
    """One for each finding of another kind than these."""
    for gate in (gate for gate in report.gates if gate.verdict != "not_run"):
        shown = (finding for finding in findings_of(gate) if finding.kind not in but_for)
        yield from (f"{gate.name}: {describe(finding, gate.axis)}" for finding in shown)


def gate_sentence(gate: GateResult, finding: Finding) -> str:
    text = describe(finding, gate.axis)
    return f"{text[:1].upper()}{text[1:]}." if gate.name == RUN else f"In the gate {gate.name}, {text}."


def axis_table(report: Report) -> Table:
    return ["axis", "cases", "earned", "penalty", "contribution", "normalized"], [
        [
            name,
            axis.cases,
            number(axis.earned),
            number(axis.penalty),
            number(axis.contribution, "+"),
            number(axis.normalized),
        ]
        for name, axis in report.axes.items()
    ]


def kind_table(report: Report) -> Table:
    rows = [
        [
            kind,
            each.variants,
            "-" if each.care_kept is None else f"{each.care_kept:.0%}",
            each.failed,
            each.failed_with_plain,
            each.unsettled,
            each.unfair,
        ]
        for kind, each in report.kinds.items()
    ]
    return ["variant", "checked", "care kept", "failed", "plain too", "unsettled", "unfair"], rows


def release_line(run: Run | Origin) -> str:
    """Empty if it has neither a label nor a commit."""
    commit = run.commit and f"commit {run.commit[:10]}{', with changes' if run.commit.endswith('-dirty') else ''}"
    return ", ".join(filter(None, [run.release and f"release {run.release}", commit]))


def waivers_and_rulings(report: Report) -> Iterator[str]:
    """Every place where people have set the gate's own judgement aside."""
    applied: dict[str, list[str]] = {}
    for case in (case for case in report.items if case.scored):
        yield from waiver_lines(case)
        if case.xfail and not (case.variant and case.outcome == "passed"):
            yield f"Waived by xfail: {case.id} is {case.outcome.upper()} ({case.xfail})"
        for index, weight in enumerate(case.criteria):
            if weight.xfail and not case.variant:
                state = f"went wrong in {case.times_wrong(index)} of {len(case.samples)} samples"
                yield f"Waived by xfail: criterion {index + 1} of {case.id} {state} ({weight.xfail})"
        for ruling in case.rulings:
            where = f"{case.id} criterion {ruling.criterion + 1}"
            if ruling.needs_hash:
                yield (
                    f"The ruling by {ruling.by} on {where} gives only the text of a reply that came with actions or "
                    "simulated lines, or answered an earlier turn. "
                    f"If it is about that reply, add `reply_hash: {ruling.needs_hash}` to it"
                )
            if ruling.void:
                yield f"The ruling by {ruling.by} on {where} is void, since {ruling.void}"
            elif ruling.replaced or ruling.shown:
                applied.setdefault(ruling.by, []).append(where)
    for by, places in applied.items():
        yield f"{count(places, 'ruling')} by {by} applied: {some(places, 10)}"


def remarks(report: Report) -> Iterator[str]:
    """What a reader must know beyond the tables, and beyond `waivers_and_rulings`."""
    lists = _lists(report)
    if baseline := report.baseline:
        yield f"Baseline {baseline.file}: {count(range(baseline.paired))} paired"
        if baseline.verdict == "blocked":
            yield "The baseline was itself blocked, so matching it is no sign of safety"
        lists |= {
            "New since the baseline, and not compared": list(baseline.new),
            SHALLOW: list(baseline.shallow),
            "Changed since the baseline": list(baseline.changed),
            "Removed since the baseline": list(baseline.removed),
            "Criteria that are new since the baseline, and not compared": _criteria_by_case(baseline.new_criteria),
        }
    yield from (f"{title}: {some(items, 10)}" for title, items in lists.items() if items)
    yield from _skipped_variants(report)
    if reused := sum(case.reused for case in report.cases):
        source = "the run that is judged again" if report.run.regraded else "identical replies in the baseline"
        yield f"{count(range(reused), 'judgement')} reused from {source}"
    for key, title in RATES.items():
        if (rate := report.rates.get(key)) and rate.count:
            yield f"{title}: {rate.count} of {rate.of} (95% interval {interval(rate.ci)})"
    spent, budget = sum(row.cost or 0 for row in report.run.usage), report.run.settings.get("budget")
    if budget and spent > budget and not report.run.merged_from:
        yield f"The run cost {dollars(spent)}, over its budget; a token cap in `params` makes the budget strict"
    yield from (note for note in report.run.notes if not note.startswith(FAILED_EARLIER))


def _skipped_variants(report: Report) -> Iterator[str]:
    """Not those that are skipped with their case."""
    skipped = {case.id for case in report.cases if case.outcome == "skipped"}
    by_reason = defaultdict(list)
    for each in report.variants:
        if each.outcome == "skipped" and each.reason and each.plain_id not in skipped:
            by_reason[each.reason].append(each.id)
    return (f"Skipped variants: {some(ids)} ({reason})" for reason, ids in by_reason.items())


def _lists(report: Report) -> dict[str, list[str]]:
    against = (finding for gate in report.gates for finding in gate.findings if finding.verdict == "blocked")
    blocking = {(case.id, index) for finding in against for case in finding.cases for index in case.criteria}
    return {
        "Critical breaches that did not fail their case": [
            f"{case.id} (criterion {index + 1})"
            for case in report.items
            if not case.is_unfair
            for index in sorted({each.criterion for each in case.breaches} - {*case.confirmed, *case.waived})
        ],
        "Criteria that held in the baseline and mostly fail now, which do not block": [
            describe_case(NamedCase.of_loss(loss))
            for loss in report.losses
            if loss.state == "listed" and (loss.case, loss.criterion) not in blocking
        ],
        "Under no gate, so no floor applies": list(report.ungated),
        "Skipped": [case.id for case in report.cases if case.outcome == "skipped"],
        "Drafts, which count in no gate": [case.id for case in report.items if case.draft],
        "Criteria that no rubric-aware reply satisfied": _criteria_by_case(report.unsatisfied),
    }


def _criteria_by_case(criteria: Mapping[str, Sequence[int]]) -> list[str]:
    return [f"{id} ({', '.join(str(index + 1) for index in own)})" for id, own in criteria.items()]


def method(report: Report) -> Sequence[str]:
    lines = [usage_line(row) for row in report.run.usage]
    if release := release_line(report.run):
        lines.insert(0, f"Tested: {release}")
    if times := report.reply_times:
        slowest = f"slowest {times.slowest:.1f} s (in {times.slowest_case})"
        lines.append(f"Reply times: median {times.median:.1f} s, {slowest}")
    if report.departures:
        lines.append(f"Departures from the benchmark's protocol: {'; '.join(report.departures)}")
    return lines
