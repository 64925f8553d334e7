"""Judge a stored run's replies with another grader."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import msgspec
from tqdm import tqdm

from pytest_mhbench.analysis.report import Report, build_report
from pytest_mhbench.analysis.results import CaseResult, Transcript
from pytest_mhbench.cli.calling import load_project
from pytest_mhbench.cli.common import config_option, project_root, settings_file_of
from pytest_mhbench.cli.reports import ReportCommand, clearing_on_error, output_options, outputs_of, publish
from pytest_mhbench.engine.evaluation import Job
from pytest_mhbench.engine.history import find_run, open_store
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.store import StoredRun
from pytest_mhbench.grading.base import Grader
from pytest_mhbench.models.base import Completion, ModelConfig
from pytest_mhbench.models.recorded import ReplayModel
from pytest_mhbench.reports.files import parse_report
from pytest_mhbench.suite.errors import InputError


@click.command(cls=ReportCommand)
@click.argument("run", default="latest")
@click.option("--grader", required=True, help="A spec, or several separated by commas for a panel.")
@click.option("--prompt", help="A grader prompt: standard, checklist, brief or a file.")
@click.option("--resume", is_flag=True, help="Reuse the judgements of an unfinished regrade.")
@output_options
@config_option
def regrade(run: str, grader: str, prompt: str | None, resume: bool, config: Path | None, **paths: Any) -> None:
    """Judge the replies of a stored RUN again, with no call to the model. Exits 0 only on a pass."""
    outputs = outputs_of(paths)
    with clearing_on_error(outputs, [config]):
        stored = find_run(project_root(), run)
        source = parse_report(stored.report(), stored.path)
        project = load_project(config or settings_file_of(source), grader=grader, grader_prompt=prompt)
        project.check_files()
    outputs.claim([project.settings.baseline_path, *project.settings.files])
    report = regrade_run(project, stored, source, project.grader(grader), resume)
    publish(report, outputs)
    raise SystemExit(not report.succeeds)


def regrade_run(project: Project, stored: StoredRun, source: Report, grader: Grader, resume: bool) -> Report:
    """The result is stored as a run of its own."""
    transcripts = stored.transcripts()
    if source.verdict == "incomplete" or source.run.adaptive or source.run.shard:
        raise InputError(f"run {stored.id} lacks replies: it is incomplete, adaptive or one shard")
    texts = {case.id: transcripts[case.id] for case in source.cases if case.scored}
    replies = {case.id: _replies(case, texts[case.id]) for case in source.cases if case.scored}
    model = ReplayModel(ModelConfig(provider="replay", label=source.model), replies)
    require_review = source.run.require_review or project.settings.require_review
    project = project.with_settings(samples=source.run.samples, gates=source.run.gates, require_review=require_review)
    settings = project.settings
    store = open_store(project_root(), f"regrade of {stored.id} by {grader.id}", resume and settings.resume_hours)
    store.expect(texts)
    jobs = [Job(replace(text.case, id=id), model, grader) for id, text in texts.items()]
    with closing(store):
        with closing(project.engine(store)) as engine:
            futures = tqdm(engine.submit(jobs), unit="case", disable=None, leave=False)
            cases = [future.result().result for future in futures]
        run = project.run(
            store.about,
            [replace(engine.account(), models=source.run.models)],
            problems=(engine.stopped,) if engine.stopped else (),
            notes=(f"These are the replies of run {stored.id}, made at {source.run.started}, judged again",),
            failed_tests=source.run.failed_tests,
            absent=source.run.absent,
            settings_file=source.run.settings_file,
        )
        if source.baseline:
            run = replace(run, doubts=(*run.doubts, "the run had a baseline, against which a regrade is not checked"))
        if source.run.settings.get("calibration") and not settings.calibration:
            run = replace(run, doubts=(*run.doubts, "the run required a calibration, and these settings name none"))
        report = build_report(run, [*cases, *(case for case in source.cases if not case.scored)])
        store.finish(msgspec.json.encode(report), report.verdict, texts)
    return report


def _replies(result: CaseResult, transcript: Transcript) -> list[Completion]:
    """Every reply in hand, the case's own first, and none of a recording twice."""
    own = len(result.samples)
    exchanges = [*transcript.exchanges[:own], *transcript.fresh, *transcript.exchanges[own:]]
    return [Completion(each.reply, each.finish, raw=each.raw) for each in exchanges[: result.recorded]]
