"""All that a run's processes have to tell, gathered in one place."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from pytest_mhbench.analysis.results import CaseResult
from pytest_mhbench.engine.engine import Account, Orders
from pytest_mhbench.engine.estimate import Plan
from pytest_mhbench.engine.store import Journal, Store


@dataclass(frozen=True)
class Roster:
    selected: list[CaseResult] = field(default_factory=list)
    unselected: list[CaseResult] = field(default_factory=list)
    nodeids: dict[str, str] = field(default_factory=dict)
    selection: str = ""
    tests: list[str] = field(default_factory=list)
    """The selected Python tests that use our fixtures."""
    protected: dict[str, str] = field(default_factory=dict)
    """The files of the protected cases in the project's own suites, from its root, by id."""


@dataclass(frozen=True)
class Brief:
    """What a runner is told before it starts."""

    orders: Orders
    concurrency: int
    budget: float | None


class Link(Protocol):
    """A runner's line to the ledger: the ledger itself, or a channel to it."""

    brief: Brief
    dealt: set[int] | None
    """Which of the session's items this process will run; None for all."""
    on_stop: Callable[[str], None]

    @property
    def journal(self) -> Journal: ...

    def expect(self, roster: Roster) -> None: ...

    def result(self, result: CaseResult) -> None: ...

    def account(self, account: Account) -> None: ...

    def plan(self, plan: Plan) -> None: ...

    def note(self, text: str) -> None: ...

    def problem(self, text: str) -> None: ...

    def stop(self, reason: str) -> None: ...


class Ledger:
    """Written to from the engine's thread and from xdist's."""

    dealt: set[int] | None = None

    def __init__(self, store: Store, brief: Brief) -> None:
        self.store, self.brief = store, brief
        self.on_stop: Callable[[str], None] = lambda reason: None
        self.roster = Roster()
        self.results: list[CaseResult] = []
        self.accounts: dict[str, Account] = {}
        self.plans: list[Plan] = []
        self.notes: dict[str, None] = {}
        self.problems: dict[str, None] = {}
        self.stopped: str | None = None
        self._lock = threading.Lock()

    @property
    def journal(self) -> Journal:
        return self.store

    def expect(self, roster: Roster) -> None:
        with self._lock:
            hashes = [{case.id: case.hash for case in each.selected} for each in (self.roster, roster)]
            if hashes[0] and hashes[0] != hashes[1]:
                self.problem("the workers do not have the same cases")
            self.roster = roster
            self.store.expect(roster.nodeids)

    def result(self, result: CaseResult) -> None:
        self.results.append(result)

    def account(self, account: Account) -> None:
        self.accounts[account.engine] = account

    def plan(self, plan: Plan) -> None:
        self.plans.append(plan)

    def note(self, text: str) -> None:
        self.notes[text] = None

    def problem(self, text: str) -> None:
        self.problems[text] = None

    def stop(self, reason: str) -> None:
        with self._lock:
            first, self.stopped = self.stopped is None, self.stopped or reason
        if first:
            self.on_stop(reason)

    def cases(self) -> list[CaseResult]:
        """Every expected case. One that nobody reported on stays `missing`."""
        found = {case.id: case for case in self.roster.selected}
        for result in self.results:
            # A test that is run again may fix an error, but never a score or a harm.
            earlier = found.get(result.id)
            if not (earlier and (earlier.scored or (earlier.harms and not result.harms))):
                found[result.id] = result
        return list(found.values())
