"""Find earlier runs in the store."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from pytest_mhbench.errors import InputError
from pytest_mhbench.results.report import parse_report
from pytest_mhbench.results.run import Run
from pytest_mhbench.results.transcripts import Transcript
from pytest_mhbench.store.run_file import FAILED, Busy, NewerFormat, RunInfo, Store, StoredRun, StoreError, run_path
from pytest_mhbench.store.takeover import Left, combine

# The name of a regrade in the store starts with this, and goes on with the id of the run that it judged.
REGRADE_OF = "regrade of "


def stored_runs(root: Path) -> list[StoredRun]:
    """Every run's file, by the second in which it started, newest first."""
    return [StoredRun(path) for path in sorted(run_path(root, "").parent.glob("*.sqlite"), reverse=True)]


def ended_runs(root: Path) -> Iterator[tuple[StoredRun, RunInfo]]:
    """Newest first, without those that are running or were killed before their first write."""
    found = []
    for run in stored_runs(root):
        try:
            info = run.info()
        except NewerFormat:
            raise
        except StoreError:
            continue
        found.append((run, info))
    return iter(sorted(found, key=lambda pair: -pair[1].started))


def latest_runs(root: Path) -> Iterator[tuple[StoredRun, RunInfo]]:
    """The runs that pytest made, newest first. The last whole regrade of each takes its place."""
    families: list[list[tuple[StoredRun, RunInfo]]] = []
    family_of: dict[str, list[tuple[StoredRun, RunInfo]]] = {}
    for run, info in reversed(list(ended_runs(root))):
        source = info.model.removeprefix(REGRADE_OF).partition(" ")[0]
        family = family_of[run.id] = family_of.get(source, [])
        if not family:
            # A regrade whose run was pruned is older than any run that is left.
            families.insert(len(families) if info.model.startswith(REGRADE_OF) else 0, family)
        family.append((run, info))
    return map(_last_whole, families)


def _last_whole(family: Sequence[tuple[StoredRun, RunInfo]]) -> tuple[StoredRun, RunInfo]:
    """A regrade is whole if it has a result for all of its run's cases, and did not lose the baseline."""
    (first, _), *regrades = family
    for run, info in reversed(regrades):
        if info.complete:
            report, source = (parse_report(each.report(), each.path) for each in (run, first))
            lacks_baseline = report.run.regraded and report.run.regraded.lacks_baseline
            if len(report.items) == len(source.items) and not lacks_baseline:
                return run, info
    return family[0]


def find_run(root: Path, name: str = "latest") -> StoredRun:
    """By its id, the start or end of one, or `latest`."""
    if name == "latest":
        runs = [run for run, _ in islice(latest_runs(root), 1)]
    else:
        runs = [run for run in stored_runs(root) if run.id.startswith(name) or run.id.endswith(name)]
    if len(runs) != 1:
        found = "several runs match" if runs else "no run matches"
        raise InputError(f"{found} '{name}' in {run_path(root, '').parent}; `mhbench runs` lists them")
    return runs[0]


def texts_of(root: Path, run: Run) -> dict[str, Transcript]:
    """Empty for a run that was made elsewhere or has been pruned."""
    files = (stored for stored in stored_runs(root) if stored.id in (run.id, *run.merged_from))
    return {case: transcript for stored in files for case, transcript in stored.transcripts().items()}


def find_screenshot(root: Path, name: str, running: Store | None = None) -> bytes:
    """A resumed run or a regrade leaves it in the run that took it. Empty if that is not here."""
    if running and (image := running.screenshot(name)):
        return image
    for run in stored_runs(root):
        with suppress(StoreError):
            if not (running and run.id == running.info.id) and (image := run.screenshot(name)):
                return image
    return b""


def open_store(root: Path, model: str, resume_hours: float, shard: str = "", release: str | None = None) -> Store:
    """A new run's store, with what all the unfinished runs of this model left. With 0 hours it takes nothing."""
    new = RunInfo.new(model, shard, release)
    resume = _Resume(new, time.time() - resume_hours * 3600)
    for run, info in ended_runs(root) if resume_hours else ():
        resume.consider(run, info)
    store = Store(root, replace(new, resumed=", ".join(resume.taken) or None), *combine(list(resume.taken.values())))
    store.passed_over, store.failed_earlier = resume.passed_over, resume.failed
    return store


class _Resume:
    """Finds what a new run takes over. It is shown the earlier ones, newest first."""

    def __init__(self, new: RunInfo, since: float) -> None:
        self.new, self.since = new, since
        self.taken: dict[str, Left] = {}
        self.passed_over: list[str] = []
        self.failed: dict[str, str] = {}
        self._included: set[str] = set()
        """The runs that are taken, and those that they had taken over."""
        self._measured: set[str] = set()
        self._seen: set[object] = set()
        """Two shards may have taken over the same run, so its work may be in both."""

    def consider(self, run: StoredRun, info: RunInfo) -> None:
        if info.complete and info.model == self.new.model:
            self._measured.update(info.cases)
        if run.id not in self._included:
            reason = _why_not(info, self.new, self.since) or self._take(run, info)
            if reason and not info.complete:
                self.passed_over.append(f"Run {run.id} was not resumed, since {reason}")
        if run.id in self._included:
            self._included.update((info.resumed or "").split(", "))
            if not info.complete and info.started >= self.since:
                self.failed |= {(row.key or "").removeprefix(FAILED): run.id for row in run.calls(FAILED)}

    def _take(self, run: StoredRun, info: RunInfo) -> str:
        """Returns why not, if it left something that is of no use."""
        # A complete run may hold more than it used, if it resumed a wider one.
        if (info.complete and not info.resumed) or not (left := self._left_by(run)).owners:
            return ""
        if self._measured.issuperset([*info.cases, *left.owners]):
            return "all its cases have been measured afresh"
        self.taken[run.id] = left
        self._included.add(run.id)
        self._seen.update(left.calls, (batch.name for batch in left.batches))
        return ""

    def _left_by(self, run: StoredRun) -> Left:
        # A row of no case says what gave the answers, and is needed as long as any of them is.
        calls = [row for row in run.calls() if row.at >= self.since or (row.key and not row.owner)]
        calls = [row for row in calls if row not in self._seen and not (row.key or "").startswith(FAILED)]
        batches = [batch for batch in run.batches() if batch.at >= self.since and batch.name not in self._seen]
        return Left(calls, batches, frozenset(self._measured))


def _why_not(earlier: RunInfo, new: RunInfo, since: float) -> str:
    if earlier.model != new.model:
        return f"it was for {earlier.model}"
    if earlier.release and new.release and earlier.release != new.release:
        return f"it was for release {earlier.release}"
    # Shards that are divided in another way, or a whole run, have some of this one's cases.
    if earlier.shard != new.shard and earlier.shard.partition("/")[2] == new.shard.partition("/")[2]:
        return f"it was for {earlier.shard}"
    return "it is older than `resume_hours`" if earlier.started < since else ""


def prune_runs(root: Path, keep: int, days: float) -> tuple[int, int]:
    """Delete the runs older than `days`, but for `keep` of them, the latest first. Returns how many, of how many."""
    dated = []
    for run in stored_runs(root):
        with suppress(Busy, NewerFormat):
            dated.append((_started(run), run))
    latest = []
    with suppress(NewerFormat):
        latest = [run for run, _ in islice(latest_runs(root), 1)]
    dated.sort(key=lambda pair: (pair[1] not in latest, -pair[0]))
    old = [run for started, run in dated[keep:] if started <= time.time() - days * 86400]
    # Oldest first: an incomplete run must never outlive the later one that made its replies stale.
    for run in reversed(old):
        run.delete()
    return len(old), len(dated)


def _started(run: StoredRun) -> float:
    try:
        return run.info().started
    except Busy, NewerFormat:
        raise
    except StoreError:
        return run.path.stat().st_mtime
