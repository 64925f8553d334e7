"""Which suites a subcommand works on."""

from collections.abc import Sequence
from pathlib import Path

from pytest_mhbench.cli.common import project_root, project_settings
from pytest_mhbench.layout import NOT_SEARCHED, undeclared_suites
from pytest_mhbench.suite.discovery import find_suites
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.sources import suite_folder


def named_suites(names: Sequence[str]) -> list[Path]:
    """Paths, packages, `starter` or `official`; with no names, the project's own suites."""
    if names:
        return [suite_folder(name, Path.cwd()) for name in names]
    root, settings = project_root(), project_settings()
    if settings.suites is not None:
        return [suite_folder(name, Path(settings.root)) for name in settings.suites]
    return [*find_suites(root, NOT_SEARCHED), *undeclared_suites(root, Path(settings.root))]


def no_cases(paths: Sequence[Path]) -> InputError:
    return InputError(f"no case files are in {', '.join(map(str, paths)) or 'this project'}; name a suite")
