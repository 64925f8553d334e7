"""The xdist controller's side: divide the cases, the limits and the budget, and take in what workers send."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import msgspec
import pytest
from xdist.scheduler import LoadScheduling
from xdist.workermanage import WorkerController, parse_tx_spec_config

from pytest_mhbench.errors import InputError
from pytest_mhbench.plugin.invocation import Invocation
from pytest_mhbench.plugin.ledger import MESSAGE_TYPES, WORKER_INPUT, Ledger, Note, RunProblem, Stop
from pytest_mhbench.plugin.privacy import hide_values
from pytest_mhbench.store.run_file import StoredCall, StoreError


@dataclass
class WorkerShare:
    index: int
    channel: Any
    budget: float
    """What is left of its share."""

    def send(self, kind: str, value: object) -> None:
        with suppress(OSError):  # the worker has gone
            self.channel.send((kind, value))


class WorkerCoordinator:
    def __init__(self, config: pytest.Config, invocation: Invocation, ledger: Ledger) -> None:
        mode = config.getoption("dist")
        if invocation.adaptive or ledger.setup.options.batch:
            raise InputError("--mhb-adaptive and --mhb-batch run in one process; leave out -n")
        if mode == "each":
            raise InputError("--dist each would run every case several times; use --dist load")
        if mode != "load":
            ledger.receive(Note(f"Under --dist {mode} each worker runs one case at a time; --dist load is faster"))
        self.ledger = ledger
        self.count = len(parse_tx_spec_config(config))
        self.shares: dict[WorkerController, WorkerShare] = {}
        self.vacant = dict.fromkeys(range(self.count), (ledger.setup.budget or 0) / self.count)
        ledger.on_stop = self._stop_all

    def pytest_configure_node(self, node: WorkerController) -> None:
        """A worker that replaces a lost one takes its share, and what was left of its budget."""
        index, setup = min(self.vacant), self.ledger.setup
        share = self.shares[node] = WorkerShare(index, node.gateway.newchannel(), self.vacant.pop(index))
        own = replace(
            setup,
            options=replace(setup.options, share=(index, self.count)),
            concurrency=max(1, len(range(index, setup.concurrency, self.count))),
            budget=None if setup.budget is None else share.budget,
        )
        share.channel.setcallback(partial(self._receive, share))
        workerinput: dict[str, Any] = node.workerinput
        store = self.ledger.store
        workerinput[WORKER_INPUT] = share.channel, msgspec.json.encode(own), store.reusable, store.places, store.oldest

    def pytest_testnodeready(self, node: WorkerController) -> None:
        if self.ledger.stopped:
            self.shares[node].send("stop", self.ledger.stopped)

    def pytest_testnodedown(self, node: WorkerController, error: object) -> None:
        if error and (share := self.shares.pop(node, None)):
            self.vacant[share.index] = share.budget
            self.ledger.receive(RunProblem(f"the worker {node.gateway.id} was lost"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> LoadScheduling | None:
        return AllAtOnceScheduling(config, log, self.shares) if config.getoption("dist") == "load" else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        """The workers have their options by now. This process runs no test, but its frames hold every case's text."""
        hide_values(session.config)

    def _stop_all(self, reason: str) -> None:
        for share in list(self.shares.values()):
            share.send("stop", reason)

    def _receive(self, share: WorkerShare, packed: tuple[str, bytes]) -> None:
        kind, content = packed
        message = msgspec.msgpack.decode(content, type=MESSAGE_TYPES[kind])
        if isinstance(message, StoredCall):
            share.budget -= message.cost
        try:
            self.ledger.receive(message)
        except StoreError as error:
            self.ledger.receive(Stop(str(error)))


class AllAtOnceScheduling(LoadScheduling):
    """A worker can start its cases together only if it knows them all, so nothing is held back."""

    def __init__(self, config: pytest.Config, log: Any, shares: dict[WorkerController, WorkerShare]) -> None:
        super().__init__(config, log)
        self.shares = shares

    def schedule(self) -> None:
        if self.collection is None:
            if not self._check_nodes_have_same_collection():
                return
            self.collection = next(iter(self.node2collection.values()))
            self.pending[:] = range(len(self.collection))
        nodes = [node for node in self.nodes if node in self.node2collection and not node.shutting_down]
        pending, self.pending = self.pending, [] if nodes else self.pending
        # A case's variants start from its replies, so they go where it goes.
        groups: dict[object, list[int]] = defaultdict(list)
        for place in pending:
            file = self.collection[place].partition("::")[0]
            groups[file if file.lower().endswith((".yaml", ".yml")) else place].append(place)
        for index, node in enumerate(nodes):
            if own := sorted(place for group in list(groups.values())[index :: len(nodes)] for place in group):
                self.shares[node].send("assigned", own)
                self.node2pending[node].extend(own)
                node.send_runtest_some(own)
            node.shutdown()

    def check_schedule(self, node: WorkerController, duration: float = 0) -> None:
        """What a lost worker left goes to its replacement, through `schedule`."""
