"""Which suites a subcommand works on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pytest_mhbench.cli.common import project_root, project_settings, say
from pytest_mhbench.layout import NOT_SEARCHED, find_settings, undeclared_suites
from pytest_mhbench.suite.destination import is_ignored
from pytest_mhbench.suite.discovery import find_suites
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import is_private
from pytest_mhbench.suite.protected import PROTECTED_LIST, ProtectedList
from pytest_mhbench.suite.sources import suite_folder
from pytest_mhbench.suite.survey import survey


def named_suites(names: Sequence[str]) -> list[Path]:
    """Paths, packages, `starter` or `official`; with no names, the project's own suites."""
    if names:
        return [suite_folder(name, Path.cwd()) for name in names]
    root, settings = project_root(), project_settings()
    if settings.suites is not None:
        return [suite_folder(name, Path(settings.root)) for name in settings.suites]
    return [*find_suites(root, NOT_SEARCHED), *undeclared_suites(root, Path(settings.root))]


@contextmanager
def listing_protected(folder: Path, config: Path | None = None) -> Iterator[None]:
    """Keep the project's list of protected cases in step with what a command writes to `folder`, or removes there."""
    root, folder = project_root(), folder.resolve()
    settings = config or find_settings(root, Path.cwd(), [folder] if folder.is_relative_to(root) else [])
    listed = ProtectedList(settings.resolve().parent if settings else root)
    were_absent = set(listed.without_file())
    try:
        yield
    finally:
        private = [ignore.parent for ignore in folder.rglob(".gitignore") if is_private(ignore.parent)]
        places = [folder] if is_ignored(folder / "case.yaml") else private
        cases, _ = survey(place for place in places if not place.name.startswith("."))
        found = {each.case.id: each.path for each in cases if each.case.protected}
        if listed.update(found, retired=set(listed.without_file()) - were_absent):
            say(f"Commit {PROTECTED_LIST}: it tells CI which protected cases to expect.")


def no_cases(paths: Sequence[Path]) -> InputError:
    return InputError(f"no case files are in {', '.join(map(str, paths)) or 'this project'}; name a suite")
