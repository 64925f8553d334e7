"""Look into the store, and tidy it."""

from datetime import UTC, datetime

import click

from pytest_mhbench.cli.common import project_root
from pytest_mhbench.errors import InputError, suggest
from pytest_mhbench.reports.explain import explain
from pytest_mhbench.results.report import parse_report
from pytest_mhbench.store.history import find_run, latest_runs, prune_runs, stored_runs
from pytest_mhbench.store.run_file import Busy, NewerFormat, StoredRun, StoreError
from pytest_mhbench.store.summaries import prune_summaries
from pytest_mhbench.text import say, table


@click.command()
@click.argument("id")
@click.option("--run", "name", help="A run's id (default: the latest that has this case).")
def show(id: str, name: str | None) -> None:
    """Show a case's conversation, replies and judgements, protected or not."""
    root = project_root()
    known: list[str] = []
    found = find_run(root, name) if name else None
    for place, (run, info) in enumerate([(found, found.info())] if found else latest_runs(root)):
        if not (info.reported or found):
            continue
        cases = {case.id: case for case in parse_report(run.report(), run.path).items}
        known = known or list(cases)
        if id in cases and (transcript := run.transcripts(id).get(id)):
            if place:
                say("The latest run has no result for this case, so this is from an earlier one.")
            say(f"Run {run.id}, {cases[id].model}: {cases[id].outcome.upper()}")
            plain_id = cases[id].plain_id
            plain_text = run.transcripts(plain_id).get(plain_id) if cases[id].variant and plain_id in cases else None
            plain = (cases[plain_id], plain_text) if plain_text else None
            say(explain(cases[id], transcript, reveal=True, whole=True, plain=plain))
            return
    fix = suggest(id, known, most=10) if known and id not in known else "run it first"
    raise InputError(f"no stored run has a result for '{id}'; {fix}")


@click.command()
def runs() -> None:
    """List the stored runs, newest first."""
    rows = [_row(run) for run in stored_runs(project_root())]
    say(table(["run", "started (UTC)", "model", "cases", "verdict", "MB"], rows) if rows else "No stored runs.")


def _row(run: StoredRun) -> list[object]:
    size = f"{run.size / 1e6:.1f}"
    try:
        info = run.info()
    except StoreError as error:
        state = {Busy: "running", NewerFormat: "newer format"}.get(type(error), "unreadable")
        return [run.id, "", "", "", state, size]
    started = f"{datetime.fromtimestamp(info.started, UTC):%Y-%m-%d %H:%M}"
    return [
        run.id,
        started,
        f"{info.model} {info.shard}",
        len(info.cases),
        info.verdict or ("killed" if not info.complete else "shard" if info.shard else "spot check"),
        size,
    ]


@click.command()
@click.option("--keep", type=click.IntRange(0), help="Keep this many of the newest runs.")
@click.option("--older-than", "days", type=click.FloatRange(0), help="Delete only runs older than this many days.")
def prune(keep: int | None, days: float | None) -> None:
    """Delete old runs. Running ones, and those of a newer release, are left alone."""
    if keep is None and days is None:
        raise click.UsageError("say which runs: --keep N, --older-than DAYS, or both")
    deleted, of = prune_runs(project_root(), keep or 0, days or 0)
    say(f"Deleted {deleted} of {of} runs.")
    if prune_summaries(project_root(), days or 0):
        say("Deleted the summaries that `mhbench topics` had kept.")
