"""The folder that a command writes new cases into."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pytest_mhbench.suite import literal_yaml
from pytest_mhbench.suite.case import Case, Criterion
from pytest_mhbench.suite.destination import FileNames, check_committable, home, suite_changes
from pytest_mhbench.suite.discovery import SUITE_FILES, case_files
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import MIB, make_private, read_bytes, write_atomically
from pytest_mhbench.suite.reader import Reader, Suite, make_case
from pytest_mhbench.suite.reviews import own_review
from pytest_mhbench.suite.rubric_sets import wording
from pytest_mhbench.suite.schema import word
from pytest_mhbench.suite.writer import case_data, dump

ROOM_FOR_COMMENTS = 4096


def prepare(folder: Path, protected: bool) -> None:
    """Find out that a folder cannot be written to before anything is paid for."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be made a folder: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise InputError(f"{folder}: cannot be written to")
    if protected:
        make_private(folder)


def ids_in(folders: Iterable[Path]) -> dict[str, Path]:
    """The ids in use. A file that someone is in the middle of editing still holds the id of its name."""
    found = {}
    for path in {path.absolute() for folder in folders for path in case_files(folder)}:
        keys = {}
        with suppress(InputError):
            data = literal_yaml.load(read_bytes(path, MIB), str(path))
            keys = {word(key): value for key, value in data.items()} if isinstance(data, dict) else {}
        found[str(keys.get("id", path.stem)).strip()] = path
    return found


@dataclass(frozen=True)
class Target:
    folder: Path
    suite: Suite

    @classmethod
    def at(cls, folder: Path) -> "Target":
        reader = Reader()
        suite = reader.suite(folder.resolve())
        # Resources are inherited, but those of an outer suite in another language are no help in this one.
        outer = (each for each in map(reader.suite, folder.resolve().parents) if _language(each) != _language(suite))
        return cls(folder, replace(suite, resources=suite.resources[len(next(outer, Suite()).resources) :]))

    @property
    def canary(self) -> str | None:
        """A protected suite protects whatever is added to it."""
        return self.suite.defaults.get("canary")

    def free_paths(self, protected: Mapping[str, bool]) -> dict[str, Path]:
        """A new file's path for each id."""
        if not all(protected.values()):
            check_committable(self.folder)
        names = FileNames()
        return {id: names.take(home(self.folder, protected[id]), id) for id in protected}

    def check_axes(self, cases: Iterable[Case]) -> None:
        if unknown := {each.axis for case in cases for each in case.rubric}.difference(self.suite.axes):
            axes = ", ".join(sorted(unknown))
            raise InputError(f"{self.folder / SUITE_FILES[0]} must declare the source's own axes: add `axes: [{axes}]`")

    def data(self, case: Case) -> dict[str, Any]:
        """The case in the form of its file here. What the suite shares with it is not repeated."""
        given = {_demand(each) for where, each in self.suite.shared if where.matches(case)}
        own = [each for each in case.rubric if _demand(each) not in given]
        rubric = tuple(replace(each, shared=False) for each in own or case.rubric)
        # A draft says that it is one, and a protected case has its canary, wherever the file is moved.
        suite = replace(self.suite, defaults=self.suite.defaults | ({"draft": False} if case.draft else {}))
        return case_data(replace(case, rubric=rubric, canary=case.canary or self.canary), suite)

    def text(self, case: Case) -> str:
        """The case's file, once it is known to read back."""
        text = dump(self.data(replace(case, review=own_review(case, self.suite))))
        if len(text.encode()) > MIB - ROOM_FOR_COMMENTS:
            raise InputError(f"{case.id}: the case is larger than the limit of 1 MiB")
        make_case(literal_yaml.load(text.encode(), case.id), self.suite, file=case.id)
        return text

    def save(self, path: Path, text: str) -> None:
        """Also marks the folder as a suite if nothing does, or pytest would pass it by."""
        write_atomically(path, text)
        for file, content in suite_changes(self.folder.resolve()).items():
            write_atomically(file, content)


def _demand(criterion: Criterion) -> tuple[str, int, bool]:
    return wording(criterion.text), criterion.points, criterion.critical


def _language(suite: Suite) -> str:
    return str(suite.defaults.get("language", "en")).partition("-")[0]
