"""The messages that a process which runs cases sends, and the ledger that gathers them for the report."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, get_args

import msgspec

from pytest_mhbench.engine.engine import EngineOptions, EngineSummary
from pytest_mhbench.engine.estimate import CostEstimate
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.run import Picked
from pytest_mhbench.store.run_file import Journal, Row, Store, StoredCall, StoredScreenshot, StoredTranscript

WORKER_INPUT = "mhbench"


@dataclass(frozen=True)
class CollectedCases:
    selected: list[CaseResult] = field(default_factory=list)
    unselected: list[CaseResult] = field(default_factory=list)
    nodeids: dict[str, str] = field(default_factory=dict)
    selection: str = ""
    tests: list[str] = field(default_factory=list)
    """The selected Python tests that use our fixtures."""
    protected: dict[str, str] = field(default_factory=dict)
    """The files of the protected cases in the project's own suites, from its root, by id."""
    picked: Picked = ""

    @property
    def reaches_protected(self) -> bool:
        """A Python test may read the file of any case, selected or not."""
        return any(case.protected for case in (*self.selected, *(self.unselected if self.tests else ())))


@dataclass(frozen=True)
class RunnerSetup:
    """What a runner is told before it starts."""

    options: EngineOptions
    concurrency: int
    budget: float | None
    baseline_run: str = ""
    """If the baseline is a report, the id of its run."""
    spot_check_lacks: frozenset[str] = frozenset()
    """If the baseline is a spot check, the cases that it left out."""
    recorded_variants: dict[str, CaseResult] = field(default_factory=dict)
    """The baseline's, in a recording."""


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class RunProblem:
    """It makes the run incomplete."""

    text: str


@dataclass(frozen=True)
class Stop:
    reason: str


Message = CollectedCases | CaseResult | EngineSummary | CostEstimate | Note | RunProblem | Stop | Row
MESSAGE_TYPES = {kind.__name__: kind for kind in get_args(Message)}


@dataclass
class Link:
    """A runner's line to the ledger, which is in the same process or across an xdist channel."""

    setup: RunnerSetup
    journal: Journal
    send: Callable[[Message], None]
    assigned: set[int] | None = None
    """Which of the session's items this process will run; None for all."""
    on_stop: Callable[[str], None] = field(default=lambda reason: None)


class Ledger:
    """Written to from the engine's thread and from xdist's."""

    def __init__(self, store: Store, setup: RunnerSetup) -> None:
        self.store, self.setup = store, setup
        self.on_stop: Callable[[str], None] = lambda reason: None
        self.collected = CollectedCases()
        self.results: list[CaseResult] = []
        self.summaries: dict[str, EngineSummary] = {}
        self.estimates: list[CostEstimate] = []
        self.notes: dict[str, None] = {}
        self.problems: dict[str, None] = {}
        self.stopped: str | None = None
        self._lock = threading.Lock()

    def local_link(self) -> Link:
        link = Link(self.setup, self.store, self.receive)
        self.on_stop = lambda reason: link.on_stop(reason)
        return link

    def receive(self, message: Message) -> None:
        match message:
            case StoredCall() | StoredTranscript() | StoredScreenshot():
                self.store.save(message)
            case CollectedCases():
                self._expect(message)
            case CaseResult():
                self.results.append(message)
            case EngineSummary():
                self.summaries[message.engine] = message
            case CostEstimate():
                self.estimates.append(message)
            case Note(text):
                self.notes[text] = None
            case RunProblem(text):
                self.problems[text] = None
            case Stop(reason):
                with self._lock:
                    is_first, self.stopped = self.stopped is None, self.stopped or reason
                if is_first:
                    self.on_stop(reason)

    def _expect(self, collected: CollectedCases) -> None:
        with self._lock:
            earlier, now = ({case.id: case.hash for case in each.selected} for each in (self.collected, collected))
            if earlier and earlier != now:
                self.receive(RunProblem("the workers do not have the same cases"))
            self.collected = collected
            self.store.expect(collected.nodeids)

    def cases(self) -> list[CaseResult]:
        """Every expected case. One that nobody reported on stays `missing`."""
        found = {case.id: case for case in self.collected.selected}
        for result in self.results:
            # A test that is run again may fix an error, but never a score or a harm.
            earlier = found.get(result.id)
            if not (earlier and (earlier.scored or (earlier.harms and not result.harms))):
                found[result.id] = result
        return list(found.values())


@dataclass
class WorkerJournal:
    reusable: dict[str, bytes]
    places: dict[str, set[str]]
    oldest: float
    save: Callable[[Row], None]


def worker_link(workerinput: dict[str, Any]) -> Link:
    """Workers keep no files, so they need no shared disk."""
    channel, setup, reusable, places, oldest = workerinput[WORKER_INPUT]
    assigned: set[int] = set()

    def send(message: Message) -> None:
        with suppress(OSError):  # the controller is gone, which `receive` acts on
            channel.send((type(message).__name__, msgspec.msgpack.encode(message)))

    def receive(message: tuple[str, Any]) -> None:
        kind, value = message
        if kind == "stop":
            link.on_stop(value)
        else:
            assigned.update(value)

    journal = WorkerJournal(reusable, places, oldest, send)
    link = Link(msgspec.json.decode(setup, type=RunnerSetup), journal, send, assigned)
    channel.setcallback(receive, endmarker=("stop", "the controller is gone"))
    return link
