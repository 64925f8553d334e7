"""Put the reports of shards together, and give the verdict that none of them may."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import PurePath

from pytest_mhbench.errors import InputError
from pytest_mhbench.gating.summarizing import build_report
from pytest_mhbench.results.baseline import Baseline
from pytest_mhbench.results.report import Report
from pytest_mhbench.results.run import Run, add_usage
from pytest_mhbench.text import some

# What all shards of one run have in common.
SHARED: dict[str, Callable[[Report], object]] = {
    "number of shards": lambda report: report.run.shard and report.run.shard.count,
    "cases": lambda report: report.run.shard and report.run.shard.selection,
    "rulings": lambda report: report.run.settings.get("rulings"),
    "settings": lambda report: report.run.settings | {"concurrency": None, "budget": None},
    "release": lambda report: (report.run.release, (report.run.commit or "").removesuffix("-dirty")),
    "--mhb-update-baseline": lambda report: report.run.recording,
    "gates": lambda report: report.run.gates,
    "baseline": lambda report: report.baseline and report.baseline.run,
    "version": lambda report: report.run.versions.get("pytest-mhbench"),
}


def merge_shards(named: Mapping[str, Report], baseline: Baseline | None, advisory: bool = False) -> Report:
    _check(named, baseline)
    reports = sorted(named.values(), key=lambda report: report.run.shard.index if report.run.shard else 0)
    runs = [report.run for report in reports]
    cases = [case for report in reports for case in report.items]
    ids = {case.id for case in cases}
    others = {case.id: case for run in runs if run.shard for case in run.shard.others if case.id not in ids}
    merged = build_report(replace(_merged(runs), advisory=advisory), cases, list(others.values()), baseline)
    if merged.spot_check:
        fix = "select cases with a marker or a folder, and not with -k, --lf or their files"
        raise InputError(f"these shards are a spot check, which gives no verdict on the release; {fix}")
    return merged


def _merged(runs: Sequence[Run]) -> Run:
    def once(texts_of: Callable[[Run], Iterable[str]]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for run in runs for text in texts_of(run)))

    return replace(
        runs[0],
        id="+".join(run.id for run in runs),
        started=min(run.started for run in runs),
        seconds=max(run.seconds for run in runs),
        models=tuple({model.label: model for run in runs for model in run.models}.values()),
        graders=tuple({grader.id: grader for run in runs for grader in run.graders}.values()),
        simulators=tuple({model.label: model for run in runs for model in run.simulators}.values()),
        usage=add_usage(tuple(row for run in runs for row in run.usage)),
        missed_controls=any(run.missed_controls for run in runs),
        shard=None,
        merged_from=tuple(run.id for run in runs),
        problems=once(lambda run: run.problems),
        doubts=once(lambda run: run.doubts),
        failed_tests=once(lambda run: run.failed_tests),
        absent=once(lambda run: run.absent),
        notes=once(lambda run: run.notes),
    )


def _check(named: Mapping[str, Report], baseline: Baseline | None) -> None:
    shards = [report.run.shard for report in named.values() if report.run.shard]
    if len(shards) < len(named):
        whole = [name for name, report in named.items() if not report.run.shard]
        raise InputError(f"{some(whole)} is not the report of a shard")
    (first_name, first), *rest = named.items()
    for what, of in SHARED.items():
        if others := [name for name, report in rest if of(report) != of(first)]:
            raise InputError(f"{some(others)} and {first_name} do not have the same {what}")
    _check_same_release(list(named.values()))
    seen = Counter(shard.index for shard in shards)
    if repeated := [str(index) for index, times in seen.items() if times > 1]:
        raise InputError(f"shard {some(repeated)} is given more than once")
    if missing := [str(index) for index in range(1, shards[0].count + 1) if index not in seen]:
        raise InputError(f"shard {some(missing)} of {shards[0].count} is missing")
    if first.baseline and not baseline:
        raise InputError(f"the shards were run against the baseline {first.baseline.file}; name it with --baseline")


def _check_same_release(reports: Sequence[Report]) -> None:
    """A suite's own conftest.py may bring in a further model, but one name or one folder must mean one model."""
    runs = [report.run for report in reports]
    cases = [case for report in reports for case in report.cases if case.model and "::" not in case.file]
    meanings = [
        ("model", {(each.label, each.id) for run in runs for each in run.models}),
        ("grader", {(each.label, each.id) for run in runs for each in run.graders}),
        ("simulator", {(each.label, each.id) for run in runs for each in run.simulators}),
        ("model", {(str(PurePath(case.file).parent), case.model) for case in cases}),
        ("grader", {(str(PurePath(case.file).parent), case.grader) for case in cases}),
    ]
    for what, pairs in meanings:
        if len(dict(pairs)) < len(pairs):
            raise InputError(f"the shards do not have the same {what}")
    times = [datetime.fromisoformat(run.regraded.answered if run.regraded else run.started) for run in runs]
    hours = runs[0].settings["resume_hours"]
    if max(times) - min(times) > timedelta(hours=hours):
        raise InputError(f"the shards were run more than {hours:g} hours apart (`resume_hours`), so some are stale")
