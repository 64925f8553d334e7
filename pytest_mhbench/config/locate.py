"""Find a project's root, settings and suites. The plugin and every command do it here, so that they agree."""

import importlib.util
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from pytest_mhbench.cases.discovery import case_files, find_settings_below, find_suites, misnamed_cases, settings_file
from pytest_mhbench.config.settings import Settings
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import bundled, read_bytes, user_path
lazy from pytest_mhbench.cases.official import official_suite

STORE_FOLDER = ".mhbench"
# pytest's own default for `norecursedirs`.
NOT_SEARCHED = ("*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}")
# The files that configure pytest, each with the section that it needs for that.
PYTEST_FILES = {
    "pytest.toml": b"",
    ".pytest.toml": b"",
    "pytest.ini": b"",
    ".pytest.ini": b"",
    "pyproject.toml": rb"\[tool\.pytest\b",
    "tox.ini": rb"\[pytest\]",
    "setup.cfg": rb"\[tool:pytest\]",
}

STARTER, OFFICIAL = "starter", "official"
# A project may well have a suite of its own by one of these names, which then wins.
FURTHER_SUITES = ("conversations", "memory")


def find_root(here: Path) -> Path:
    """The folder that pytest takes for its root when it is started here. The store lies in it."""
    folders = (here, *here.parents)
    # With no configuration, pytest's root is wherever it was started, which only the store can tell.
    edge = next((folder for folder in folders if os.path.exists(folder / ".git")), None)  # noqa: PTH110
    near = folders[: folders.index(edge) + 1] if edge else folders
    found = chain(
        filter(_configures_pytest, folders),
        filter(_is_python_project, folders),
        (folder for folder in near if os.path.isdir(folder / STORE_FOLDER / "runs")),  # noqa: PTH112
        filter(settings_file, near),
    )
    return next(found, edge or here)


def _configures_pytest(folder: Path) -> bool:
    files = ((folder / name, section) for name, section in PYTEST_FILES.items())
    return any(os.path.isfile(path) and re.search(section, read_bytes(path)) for path, section in files)  # noqa: PTH113


def _is_python_project(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in ("pyproject.toml", "setup.py"))  # noqa: PTH113


def find_settings(root: Path, here: Path, paths: Sequence[Path] = ()) -> Path | None:
    """The file nearest above the paths, or else the only one below them. With none, above `here` or below `root`."""
    files = {file for place in paths or [here] if (file := settings_above(place, root))}
    files = files or {file for place in paths or [root] for file in find_settings_below(place, NOT_SEARCHED)}
    # With no configuration, pytest's root moves with the working folder, and is not the edge of the project.
    if not files and not _configures_pytest(root) and (outer := settings_above(root, Path(root.anchor))):
        files = {outer}
    fix = "choose one with --mhb-config (--config in a command)"
    if len(files) > 1:
        raise InputError(f"both {' and '.join(map(str, sorted(files)[:2]))} apply; {fix}")
    if not files and paths and (others := find_settings_below(root, NOT_SEARCHED)):
        raise InputError(f"no settings lie above or below {paths[0]}, and {others[0]} may be meant for it; {fix}")
    return min(files, default=None)


def settings_above(place: Path, root: Path) -> Path | None:
    """The nearest file in or above `place`, up to `root`."""
    folders = [each for each in (place, *place.parents) if each.is_relative_to(root)] or [root]
    return next(filter(None, map(settings_file, folders)), None)


def suite_folder(name: str, base: Path) -> Path:
    """`starter`, `official`, a path from `base`, an installed package that holds cases, or a further suite."""
    if name == STARTER:
        return bundled("suites")
    if name == OFFICIAL:
        return official_suite()
    if (path := user_path(base, name)).exists():
        return path.resolve() if ".." in path.parts else path
    top, *rest = name.replace("-", "_").split(".")
    spec = importlib.util.find_spec(top) if top.isidentifier() and top != "__main__" else None
    for location in (spec and spec.submodule_search_locations) or ():
        if (path := Path(location, *rest)).is_dir():
            return path
    if name in FURTHER_SUITES:
        return bundled(name)
    ours = f"{', '.join([STARTER, *FURTHER_SUITES])} or {OFFICIAL}"
    raise InputError(f"the suite '{name}' is no folder under {base}, no installed package, nor {ours}")


@dataclass(frozen=True)
class SuiteSource:
    """A suite that a run draws on."""

    name: str
    folder: Path
    wanted: bool
    """It runs without being asked for. Any other counts only if a path on pytest's command line leads to it."""
    own: bool
    """It lies in the project, so pytest walks it and loads its `conftest.py` files."""
    fallback: bool = False


def project_suites(root: Path, settings: Settings, ignored: Sequence[str] = NOT_SEARCHED) -> list[SuiteSource]:
    """Those that the `suites` setting names, then the folders that hold a `_suite.yaml`.

    With no such setting all are wanted, and so is a folder called `suites` that holds case files.
    """
    named = {suite_folder(name, Path(settings.root)): name for name in settings.suites or ()}
    # A project's own `norecursedirs` is about its Python tests, and must not hide a suite that would run.
    found = find_suites(root, ignored if settings.suites else [each for each in ignored if each in NOT_SEARCHED])
    if settings.suites is None:
        found += [folder for folder in _folders_called_suites(root, settings) if any(case_files(folder))]
    sources = [_source(name, folder, root, wanted=True) for folder, name in named.items()]
    for folder in dict.fromkeys(found):
        if folder not in named:
            sources.append(_source(os.path.relpath(folder, root), folder, root, wanted=settings.suites is None))
    return sources


def suites_of_run(
    root: Path, settings: Settings, ignored: Sequence[str], added: Mapping[str, Path], has_paths: bool
) -> list[SuiteSource]:
    """The project's suites and the `added` ones, checked. With none, and no paths to run, the starter suite."""
    found = {
        source.folder: replace(source, wanted=source.wanted and not has_paths)
        for source in project_suites(root, settings, ignored)
    }
    found |= {folder: _source(name, folder, root, wanted=True) for name, folder in added.items()}
    if not found and settings.suites is None and not has_paths:
        for folder in _folders_called_suites(root, settings):
            fix = "give each case a file that ends in .yaml, or set `suites: [starter]` to run the bundled cases"
            raise InputError(f"{folder} holds no case files; {fix}")
        starter = suite_folder(STARTER, root)
        found[starter] = replace(_source(STARTER, starter, root, wanted=True), fallback=True)
    sources = [source for source in found.values() if not any(_includes(outer, source) for outer in found.values())]
    for source in sources:
        if (source.wanted or source.name in (settings.suites or ())) and not any(case_files(source.folder)):
            ours = f"; the bundled one is pytest_mhbench.bundled.{source.name}" if source.name in FURTHER_SUITES else ""
            raise InputError(f"the suite '{source.name}' holds no case files{ours}")
        if source.own and (misnamed := next(misnamed_cases(source.folder), None)):
            raise InputError(f"{misnamed} looks like a case, but only a file that ends in .yaml is run; rename it")
    return sources


def _source(name: str, folder: Path, root: Path, wanted: bool) -> SuiteSource:
    # A virtual environment or a cache may happen to lie under the root.
    own = folder.is_relative_to(root) and not any(
        part == "site-packages" or part.startswith(".") for part in folder.relative_to(root).parts
    )
    return SuiteSource(name, folder, wanted, own)


def _includes(outer: SuiteSource, inner: SuiteSource) -> bool:
    return outer.folder in inner.folder.parents and (outer.wanted or not inner.wanted)


def _folders_called_suites(root: Path, settings: Settings) -> Iterator[Path]:
    for parent in dict.fromkeys([root, Path(settings.root)]):
        yield from (each for each in sorted(parent.iterdir()) if each.name.lower() == "suites" and each.is_dir())
