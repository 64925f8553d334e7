"""An xdist worker's line to the controller's ledger. Workers keep no files, so they need no shared disk."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from pytest_mhbench.analysis.results import CaseResult
from pytest_mhbench.engine.engine import Account
from pytest_mhbench.engine.estimate import Plan
from pytest_mhbench.engine.store import Journal
from pytest_mhbench.plugin.ledger import Brief, Roster

KEY = "mhbench"
# The ledger's methods that a worker may call, and the type of each one's argument.
MESSAGES: dict[str, type] = {"expect": Roster, "result": CaseResult, "account": Account, "plan": Plan}
MESSAGES |= dict.fromkeys(("note", "problem", "stop"), str)


class WorkerLink:
    def __init__(self, workerinput: dict[str, Any]) -> None:
        self._channel, brief, self._reusable, self.oldest = workerinput[KEY]
        self.brief = msgspec.json.decode(brief, type=Brief)
        self.dealt: set[int] | None = set()
        self.on_stop: Callable[[str], None] = lambda reason: None
        self._channel.setcallback(self._receive, endmarker=("stop", "the controller is gone"))

    @property
    def journal(self) -> Journal:
        return self

    def recall(self, key: str) -> bytes | None:
        saved: bytes | None = self._reusable.get(key)
        return saved

    def record(self, key: str | None, owner: str, value: bytes, cost: float) -> None:
        self._send("record", key, owner, value, cost)

    def keep(self, id: str, transcript: bytes) -> None:
        self._send("keep", id, transcript)

    def expect(self, roster: Roster) -> None:
        self._tell("expect", roster)

    def result(self, result: CaseResult) -> None:
        self._tell("result", result)

    def account(self, account: Account) -> None:
        self._tell("account", account)

    def plan(self, plan: Plan) -> None:
        self._tell("plan", plan)

    def note(self, text: str) -> None:
        self._tell("note", text)

    def problem(self, text: str) -> None:
        self._tell("problem", text)

    def stop(self, reason: str) -> None:
        self._tell("stop", reason)

    def _tell(self, method: str, argument: object) -> None:
        self._send(method, msgspec.json.encode(argument))

    def _send(self, *message: object) -> None:
        with suppress(OSError):  # the controller is gone, which `_receive` acts on
            self._channel.send(message)

    def _receive(self, message: tuple[str, Any]) -> None:
        kind, value = message
        if kind == "stop":
            self.on_stop(value)
        else:
            self.dealt = {*(self.dealt or ()), *value}
