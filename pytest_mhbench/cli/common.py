"""What the subcommands share: finding the project and its reports, and printing."""

from pathlib import Path
from typing import Any

import click

from pytest_mhbench.analysis.report import Report
from pytest_mhbench.engine.history import find_run
from pytest_mhbench.layout import find_root, find_settings
from pytest_mhbench.reports.files import parse_report, read_report
from pytest_mhbench.reports.text import inert
from pytest_mhbench.settings import Settings, load_settings

PATH = click.Path(path_type=Path)
EXISTING = click.Path(path_type=Path, exists=True)
config_option = click.option("--config", type=EXISTING, help="The settings file (default: mhbench.yaml).")


def project_root() -> Path:
    return find_root(Path.cwd())


def project_settings(config: Path | None = None, **options: Any) -> Settings:
    """`options` outrank the settings file, where they are not None."""
    root = project_root()
    return load_settings(root, config or find_settings(root, Path.cwd()), options)


def settings_file_of(report: Report) -> Path | None:
    """The one that its run used, if it is still there."""
    path = project_root() / (report.run.settings_file or ".")
    return path if path.is_file() else None


def find_report(name: str) -> Report:
    """A JSON report by its path, or a stored run by its id or `latest`."""
    if Path(name).suffix or Path(name).exists():
        return read_report(Path(name))
    run = find_run(project_root(), name)
    return parse_report(run.report(), run.path)


def say(text: str = "") -> None:
    click.echo(inert(text))
