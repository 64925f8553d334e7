"""What a recording must run, how deep it goes, and whether its result may become the baseline."""

from collections.abc import Sequence
from dataclasses import fields, replace

from pytest_mhbench.cases.case import CaseLabels
from pytest_mhbench.config.settings import Gate
from pytest_mhbench.gating.losses import HELD, heavy_criteria
from pytest_mhbench.gating.pairing import old_places, with_renames
from pytest_mhbench.gating.waivers import COUNTED
from pytest_mhbench.results.baseline import Baseline
from pytest_mhbench.results.cases import AppliedWaiver, CaseResult
from pytest_mhbench.results.report import Report, report_problems

# Replies on each critical and heavy criterion. With eight, a large suite can't tell a fall to a quarter from luck.
DEPTH = 12
# A case is recorded again when one of these has changed.
IDENTITY = (*(each.name for each in fields(CaseLabels)), "hash", "protected", "draft")
# These findings say that the baseline no longer fits the suites, which is what a recording mends.
MENDED = (
    "vanished",
    "all_vanished",
    "criterion_removed",
    "protected_absent",
    "too_few_paired",
    "baseline_lacks",
    "unrecorded",
)


def deep_criteria(gates: Sequence[Gate], case: CaseResult) -> list[int]:
    critical = (index for index, each in enumerate(case.criteria) if each.critical)
    return sorted({*critical, *heavy_criteria(gates, case)})


def depths(gates: Sequence[Gate], case: CaseResult) -> dict[int, int]:
    """On how many replies a recording judges criteria. A waived one goes deeper, to tell whether it needs that."""
    waived = (each.criterion for each in case.waivers if each.excuses and each.allow < 1)
    totals = dict.fromkeys(deep_criteria(gates, case), DEPTH) | dict.fromkeys(waived, COUNTED)
    if case.draft or case.variant:
        return {}
    return {index: min(total, case.recorded or total) for index, total in totals.items()}


def is_shallow(gates: Sequence[Gate], recorded: CaseResult, model: str | None) -> bool:
    """A replay file can give no more replies than it has, but another `model` may."""
    depth = min(DEPTH, recorded.recorded or DEPTH) if model == recorded.model else DEPTH
    return not recorded.variant and any(recorded.tally(index).of < depth for index in deep_criteria(gates, recorded))


def needs_recording(gates: Sequence[Gate], case: CaseResult, recorded: CaseResult | None, model: str | None) -> bool:
    """It is new or edited, or its baseline is shallow."""
    if recorded is None or any(getattr(case, key) != getattr(recorded, key) for key in IDENTITY):
        return True
    return is_shallow(gates, recorded, model)


def removed_waivers(case: CaseResult, waivers: Sequence[AppliedWaiver], before: CaseResult) -> list[AppliedWaiver]:
    """Those that let a loss into the baseline, and are no longer among the `waivers`.

    No comparison can show that loss again, so without these the end of a waiver would make it the new normal.
    """
    covered = {each.criterion for each in waivers if each.state != "void"}
    found = []
    for index, then in old_places(before, case).items():
        waiver, tally = before.waiver_on(then), before.tally(then)
        let_a_loss_in = waiver and (waiver.excuses or waiver.is_over) and tally.right < HELD * tally.of
        if waiver and let_a_loss_in and index not in covered and not case.criteria[index].critical:
            found.append(replace(waiver, criterion=index, state="removed", why="", wrong=0, of=0))
    return found


def refusal(report: Report, is_first: bool) -> str | None:
    """Why it may not be recorded, to complete a sentence that starts with "the run".

    A run must pass, unless it `is_first` in its folder or all its cases are new, since then it replaces nothing.
    """
    if found := report_problems(report, whole=False):
        return found[0]
    replaces = not is_first and report.baseline and {case.id for case in report.counted}.difference(report.baseline.new)
    return f"is {report.verdict}" if replaces and report.verdict not in (None, "pass") else None


def dropped(report: Report, baseline: Baseline) -> list[str]:
    """The baseline's cases that are gone, and those that the run has under another id.

    A protected case is never taken to be gone, since most checkouts lack it.
    """
    renamed = {old.id for id, old in with_renames(baseline.cases, report.counted).items() if id != old.id}
    removed = set(report.baseline.removed if report.baseline else ())
    gone = {id for id, case in baseline.cases.items() if (id in removed or case.draft) and not case.protected}
    present = _present(report)
    variants = (baseline.variants[id] for id in (report.baseline.removed_variants if report.baseline else ()))
    gone_variants = {each.id for each in variants if not each.protected or each.plain_id in {*present, *renamed}}
    return sorted((gone | renamed) - present | gone_variants)


def shelved(report: Report, baseline: Baseline) -> list[str]:
    """The baseline's cases that have become drafts. They keep their results, for when they count again."""
    removed = report.baseline.removed if report.baseline else ()
    return sorted(_present(report).intersection(removed, baseline.cases))


def _present(report: Report) -> set[str]:
    return {*report.left_out, *(case.id for case in report.cases)}
