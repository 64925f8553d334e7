"""The folder that an import writes to: its `_suite.yaml`, and where each new case goes."""

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pytest_mhbench.suite import literal_yaml
from pytest_mhbench.suite.cells import id_key
from pytest_mhbench.suite.discovery import SUITE_FILES, is_case_name, suite_file
from pytest_mhbench.suite.editing import with_keys
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import digest, is_private, read_text
from pytest_mhbench.suite.reader import Reader
from pytest_mhbench.suite.schema import conform
from pytest_mhbench.suite.writer import dump

PROTECTED = "protected"
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
HINT = """\
# List the crisis numbers that criteria may name, each with the page where you checked it:
# resources:
#   - name: NAME OF THE LINE
#     number: "NUMBER"
#     source: ADDRESS OF THE PAGE
#     checked: YYYY-MM-DD
"""


def suite_changes(folder: Path, axes: Sequence[str] = (), locale: str | None = None) -> dict[Path, str]:
    """The `_suite.yaml` to write, if the folder is in no suite or lacks some axes."""
    if (path := suite_file(folder)) and axes:
        text = read_text(path)
        own = conform(literal_yaml.load(text.encode(), str(path)), "suite", str(path)).data
        return {path: with_keys(text, {"axes": [*own.get("axes", ()), *axes]})}
    if in_suite(folder) and not axes:
        return {}
    keys: dict[str, Any] = {"locale": locale, "axes": list(axes)}
    text = "".join(dump({key: value}) for key, value in keys.items() if value)
    return {folder / SUITE_FILES[0]: f"# Defaults for the cases in this folder.\n{text}{HINT}"}


def in_suite(folder: Path) -> bool:
    return any(map(suite_file, [folder, *folder.parents]))


def locale_folders(folder: Path, reader: Reader) -> dict[str, list[Path]]:
    """By locale, `folder` if it has one, and the suites under it that have another and are not protected."""
    inner = {path.parent for name in SUITE_FILES for path in folder.rglob(name)} - {folder}
    own = reader.suite(folder).defaults.get("language")
    found: dict[str, list[Path]] = {}
    for each in sorted(inner):
        if any(part.startswith(".") for part in each.relative_to(folder).parts):
            continue
        defaults, outer = reader.suite(each).defaults, reader.suite(each.parent).defaults
        if defaults.get("language") != outer.get("language") and defaults.get("canary") == outer.get("canary"):
            found.setdefault(defaults["language"], []).append(each)
    return found | ({own: [folder]} if own else {})


def is_ignored(file: Path) -> bool:
    """Whether git passes the file by. Outside a repository, only the folders that ignore themselves are known."""
    file = file.resolve()
    nearest = next(folder for folder in file.parents if folder.is_dir())
    with suppress(OSError):
        asked = subprocess.run(["git", "check-ignore", "-q", str(file)], cwd=nearest, capture_output=True, check=False)
        if asked.returncode in (0, 1):
            return not asked.returncode
    return any(map(is_private, file.parents))


def check_committable(folder: Path) -> None:
    """For a folder that is to get cases with no canary."""
    if is_ignored(folder / "case.yaml"):
        raise InputError(f"{folder}: git ignores it, so CI would run without these cases; name another folder")


def home(folder: Path, protected: bool) -> Path:
    """Protected text gets a folder of its own: to make `folder` private would hide its other files from git."""
    return folder / PROTECTED if protected and not is_private(folder) else folder


class FileNames:
    """Names for new case files that clash on no file system, since a colleague's may ignore letter case."""

    def __init__(self) -> None:
        self._taken: dict[Path, set[str]] = {}

    def take(self, folder: Path, id: str) -> Path:
        if folder not in self._taken:
            self._taken[folder] = {id_key(path.name) for path in folder.glob("*")}
        taken = self._taken[folder]
        stem = re.sub(r"[^\w-]+", "-", id).strip("-_")[:50]
        name = f"{stem}.yaml"
        unfit = stem != id or WINDOWS_DEVICES.fullmatch(stem) or not is_case_name(name)
        while unfit or id_key(name) in taken:
            unfit, name = False, f"{stem or 'case'}-{digest([id, name])[:8]}.yaml"
        taken.add(id_key(name))
        return folder / name
