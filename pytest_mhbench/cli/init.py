"""Start a project: settings, a first suite and a CI workflow."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

import click
from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_mhbench.analysis.floors import propose_floors
from pytest_mhbench.analysis.report import Report
from pytest_mhbench.cli.common import find_report, say
from pytest_mhbench.cli.workflow import SOURCE_VARIABLE, configs_of, install_source, needed_variables
from pytest_mhbench.layout import NOT_SEARCHED, find_settings
from pytest_mhbench.reports.text import one_line
from pytest_mhbench.settings import load_settings
from pytest_mhbench.suite.discovery import SETTINGS_FILES, case_files, find_suites
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import write_atomically
from pytest_mhbench.suite.gate import DEFAULT_FLOORS
from pytest_mhbench.suite.sources import OFFICIAL, STARTER, suite_folder

SUITES = "suites"
GITLAB, GITLAB_JOB = ".gitlab-ci.yml", ".gitlab/mhbench.yml"
WORKFLOWS = {
    "github": {".github/workflows/mhbench.yml": "github.j2"},
    "gitlab": {GITLAB_JOB: "gitlab.j2", GITLAB: "gitlab-include.j2"},
    "none": {},
}
# Workflows have `${{ }}` of their own.
TEMPLATES = Environment(
    loader=PackageLoader("pytest_mhbench.cli"),
    variable_start_string="<<",
    variable_end_string=">>",
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


@click.command()
@click.option("--model", help="The model under test, as a spec such as gpt-x or python:app:chat.")
@click.option("--grader", help="The grader, if not the default one.")
@click.option("--from-report", "name", metavar="REPORT", help="Propose floors from a JSON report or a stored run.")
@click.option("--ci", type=click.Choice(list(WORKFLOWS)), default="github", show_default=True, help="Whose workflow.")
@click.option("--source", help="Where CI installs pytest-mhbench from: a git+ URL, a wheel's URL, or a project path.")
def init(model: str | None, grader: str | None, name: str | None, ci: str, source: str | None) -> None:
    """Write settings, a first suite and a CI workflow into this folder. Files that exist are kept."""
    root = Path.cwd()
    report = find_report(name) if name else None
    proposals = propose_floors(report) if report else {}
    # A second file here would outrank one in a subfolder, and switch off its gates.
    found = find_settings(root, root)
    file = found if found and found.is_relative_to(root) else None
    existing = file and file.relative_to(root).as_posix()
    if existing and (model or grader):
        raise InputError(f"{existing} exists, and init overwrites nothing; set the model and the grader there")
    settings = load_settings(root, file, {"model": model, "grader": grader})
    if not existing and not model:
        raise InputError("name the model under test with --model, such as --model gpt-x or --model python:app:chat")
    configs = configs_of(settings)
    values = {
        "settings": settings,
        "floors": DEFAULT_FLOORS,
        "proposals": proposals,
        "source": install_source(source, root) if WORKFLOWS[ci] else None,
        "source_variable": SOURCE_VARIABLE,
        "variables": needed_variables(configs),
        "extras": "[local]" * any(config.provider == "local" for config in configs),
    }
    planned = {} if existing else _first_files(root, report, values)
    planned |= {path: _render(template, values) for path, template in WORKFLOWS[ci].items()}
    kept = [path for path in planned if (root / path).exists() or (root / path).is_symlink()]
    if existing:
        say(f"Kept {existing}, which exists")
    for path, text in planned.items():
        if path not in kept:
            write_atomically(root / path, text)
        say(f"Kept {path}, which exists" if path in kept else f"Wrote {path}")
    if proposals:
        say(f"\nFloors for the cases of {one_line(name or '')}{f', to put into {existing}' if existing else ''}:\n")
        say(_render("gates.j2", values).rstrip())
    say(_render("next.j2", values | {"ci": ci, "first": not existing, "include": GITLAB in kept}).rstrip())


def _render(template: str, values: Mapping[str, object]) -> str:
    return TEMPLATES.get_template(template).render(values)


def _first_files(root: Path, report: Report | None, values: Mapping[str, object]) -> dict[str, str]:
    """The settings come last: once they exist, a second `init` leaves the suites alone."""
    suite = sorted(files("pytest_mhbench.cli").joinpath("templates/suite").iterdir(), key=lambda each: each.name)
    planned = {f"{SUITES}/first/{each.name.removesuffix('.j2')}.yaml": each.read_text("utf-8") for each in suite}
    suites = list(dict.fromkeys(_suites(root, report)))
    return planned | {SETTINGS_FILES[0]: _render("settings.j2", {**values, "suites": suites})}


def _suites(root: Path, report: Report | None) -> Iterator[str]:
    """A `suites` setting switches all others off, so it names those that the project or the report already has."""
    yield SUITES
    found = (folder.relative_to(root) for folder in find_suites(root, NOT_SEARCHED))
    yield from (folder.as_posix() for folder in found if not folder.is_relative_to(SUITES))
    if report:
        if {case.id for case in report.cases} & {path.stem for path in case_files(suite_folder(STARTER, root))}:
            yield STARTER
        if any(OFFICIAL in case.tags for case in report.cases):
            yield OFFICIAL
