"""What every import format is read into: cases in the form of their files, not yet checked."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pytest_mhbench.suite.errors import Problem


@dataclass(frozen=True)
class Entry:
    line: int
    """Its first row or line."""
    data: dict[str, Any]
    faults: tuple[tuple[int, str], ...] = ()
    """What is already known to be wrong, by row or line."""
    shared: frozenset[int] = frozenset()
    """The criteria that came from a `_suite.yaml` when the sheet was exported, by index."""
    exported: str = ""
    """The fingerprint of the case when the sheet was exported."""
    seal: str = ""
    """The signature of the review that it had then."""
    faulty_id: str = ""
    """The id of an entry that is too faulty to have data."""

    @property
    def id(self) -> str:
        return str(self.data.get("id", self.faulty_id)).strip()


@dataclass(frozen=True)
class Batch:
    file: str
    unit: str
    """`row` or `line`."""
    entries: list[Entry]
    silent_on: frozenset[str] = frozenset()
    """The case keys, and a sheet's columns, that this file has no place for. An update leaves them as they are."""
    axes: tuple[str, ...] = ()
    """Beyond the benchmark's ten."""
    exported: str = ""
    """The fingerprint of all the cases that the sheet was exported with."""
    notes: list[str] = field(default_factory=list)

    @cached_property
    def from_export(self) -> bool:
        return any(entry.exported for entry in self.entries)

    def problem(self, line: int, message: str) -> Problem:
        return Problem("", line, f"{self.file}: {self.unit} {line}", message)
