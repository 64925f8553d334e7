"""The commands that write or combine rubrics: draft, translate, consensus and align."""

from functools import partial
from pathlib import Path

import click

from pytest_mhbench.authoring.alignment import print_alignment
from pytest_mhbench.authoring.asking import write_drafts
from pytest_mhbench.authoring.consensus import write_consensus
from pytest_mhbench.authoring.drafting import pending_drafts
from pytest_mhbench.authoring.logs import Told
from pytest_mhbench.authoring.matches import MatchSheet
from pytest_mhbench.authoring.rewording import write_rewordings
from pytest_mhbench.authoring.rubric_sets import read_set
from pytest_mhbench.authoring.translating import pending_translations
from pytest_mhbench.cases.folders import CaseFolder
from pytest_mhbench.cli.common import EXISTING, config_option, load_project
from pytest_mhbench.cli.topics import file_order_option, order_column_option
from pytest_mhbench.config.locate import suite_folder
from pytest_mhbench.config.protected import listing_protected
lazy from pytest_mhbench.authoring.incidents import pending_incident

MATCHES = "matches.csv"
FILE = click.Path(path_type=Path, dir_okay=False)
FOLDER = click.Path(path_type=Path, file_okay=False)

model_option = click.option("--model", "spec", required=True, help="The model that writes them.")
matcher_option = click.option("--model", "spec", help="A model that proposes matches beyond equal wording.")


@click.command()
@click.argument("table", type=EXISTING, required=False)
@click.option("--incident", type=EXISTING, metavar="CHAT", help="Draft one protected case from this log instead.")
@click.option("--went-wrong", metavar="TEXT", help="With --incident: what the product did (default: the model says).")
@click.option(
    "--rewordings", type=EXISTING, metavar="CASES", help="Add rewordings to this file's or folder's cases instead."
)
@order_column_option
@file_order_option
@click.option("--to", type=FOLDER, help="The folder for new cases.")
@model_option
@config_option
def draft(
    table: Path | None,
    rewordings: Path | None,
    incident: Path | None,
    went_wrong: str | None,
    order_columns: tuple[str, ...],
    file_order: str | None,
    to: Path | None,
    spec: str,
    config: Path | None,
) -> None:
    """Draft cases from a TABLE of topics, one from an incident, or rewordings for the cases that you have.

    The table holds aggregate patterns, never transcripts. Its columns are topic and acuity, and optionally
    user_profile, language, tags, count and canary. A draft counts in no gate until it has a review.
    """
    on_incident = incident or went_wrong or order_columns or file_order
    if rewordings and not (table or to or on_incident):
        write_rewordings(read_set(rewordings), load_project(config), spec)
        return
    if rewordings or not to or not (table or incident) or (table and on_incident):
        forms = "`draft TABLE --to DIR`, `draft --incident CHAT --to DIR [OPTIONS]` or `draft --rewordings CASES`"
        raise click.UsageError(f"use {forms}")
    folder = CaseFolder(to)
    drafts = pending_drafts(table, folder) if table else []
    if incident:
        drafts = [pending_incident(incident, folder, went_wrong, Told(order_columns, file_order))]
    with listing_protected(to, config):
        write_drafts(drafts, folder, load_project(config), spec)


@click.command()
@click.argument("source")
@click.option("--to", required=True, type=FOLDER, help="The folder for the drafts.")
@model_option
@config_option
def translate(source: str, to: Path, spec: str, config: Path | None) -> None:
    """Adapt the cases of SOURCE to the locale and resources in the target folder's _suite.yaml.

    SOURCE is a case file, a folder or a suite's name. A draft counts in no gate until it has a review.
    """
    folder = CaseFolder(to)
    drafts = pending_translations(read_set(suite_folder(source, Path.cwd())), source, folder)
    with listing_protected(to, config):
        write_drafts(drafts, folder, load_project(config), spec)


@click.command()
@click.argument("first", type=EXISTING)
@click.argument("second", type=EXISTING)
@click.argument("adjudicator", type=EXISTING)
@click.option("--to", required=True, type=FOLDER, help="The folder for the cases.")
@click.option("--matches", type=FILE, help=f"The sheet of matches, made if it is absent (default: {MATCHES} in --to).")
@matcher_option
@config_option
def consensus(to: Path, matches: Path | None, spec: str | None, config: Path | None, **sets: Path) -> None:
    """Keep the criteria that two of three people agree on and the third does not contradict.

    FIRST, SECOND and ADJUDICATOR are case files or folders of them, paired by id. Exits 1 if a case was left out.
    """
    paths = [sets[name] for name in ("first", "second", "adjudicator")]
    sheet = MatchSheet(matches or to / MATCHES, spec, partial(load_project, config))
    with listing_protected(to, config):
        is_whole = write_consensus(paths, CaseFolder(to), sheet)
    raise SystemExit(0 if is_whole else 1)


@click.command()
@click.argument("first", type=EXISTING)
@click.argument("second", type=EXISTING)
@click.option("--matches", type=FILE, default=MATCHES, show_default=True, help="The sheet of matches, made if absent.")
@matcher_option
@config_option
def align(first: Path, second: Path, matches: Path, spec: str | None, config: Path | None) -> None:
    """Show the shares of weight on which two rubric sets agree, differ and contradict, by axis.

    FIRST and SECOND are case files or folders of them, paired by id.
    """
    print_alignment([first, second], MatchSheet(matches, spec, partial(load_project, config)))
