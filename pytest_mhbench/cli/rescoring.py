"""Score the replies of stored runs under several instruments."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pytest_mhbench.analysis.findings import count, some
from pytest_mhbench.analysis.grid import check_sizes
from pytest_mhbench.analysis.outcomes import with_score
from pytest_mhbench.analysis.report import Report
from pytest_mhbench.analysis.results import CaseResult, Sample, Transcript
from pytest_mhbench.cli.common import say
from pytest_mhbench.cli.judging import Met, Question, causes, judge_all
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.store import StoredRun
from pytest_mhbench.grading.base import Grader
from pytest_mhbench.grading.prompt import Prompt
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.reports.files import parse_report
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.score_tables import Score


@dataclass(frozen=True)
class Reply:
    id: str
    model: str
    result: CaseResult
    transcript: Transcript
    sample: int

    @property
    def text(self) -> str:
        return self.transcript.exchanges[self.sample].reply

    def score(self, met: Met | CallError) -> float | None:
        return None if isinstance(met, CallError) else with_score(self.result, Sample(0, met)).score


def make_instruments(project: Project, specs: Sequence[str], prompts: Sequence[str]) -> dict[str, Grader]:
    found: dict[str, Grader] = {}
    for spec in specs:
        for prompt in prompts:
            grader = project.grader(spec, Prompt.load(prompt, project.settings.root))
            name = f"{spec} / {prompt}"
            if same := [other for other in found if found[other].id == grader.id]:
                raise InputError(f"{name} and {same[0]} are the same instrument; name it once")
            found[name] = grader
    return found


def rescore(
    project: Project, runs: Sequence[StoredRun], instruments: Mapping[str, Grader], resume: bool
) -> list[Score]:
    """Each criterion is judged once: rechecks decide whether a case fails, and change no score."""
    replies = _common_replies(runs)
    check_sizes(runs, list({reply.result.id for reply in replies}), list(instruments))
    # One instrument at a time, so that a grader's calls share their cached prefix.
    pairs = [(name, reply) for name in instruments for reply in replies]
    questions = {
        (name, reply.id): Question(reply.id, instruments[name], case.conversation, reply.text, case.rubric)
        for name, reply in pairs
        if reply.text and (case := reply.transcript.case)
    }
    judgements = sum(len(each.criteria) for each in questions.values())
    say(f"Judging {len(replies):,} replies under {len(instruments)} instruments: {judgements:,} judgements.")
    attempt = f"reliability of {' '.join(sorted(run.id for run in runs))}"
    answers = dict(zip(questions, judge_all(project, attempt, list(questions.values()), resume), strict=True))
    if failures := causes(answers.values()):
        say(f"Some replies could not be judged: {failures}. Run again with --resume to pay only for those.")
    return [
        Score(
            reply.model,
            reply.result.id,
            name,
            str(reply.sample + 1),
            reply.score(answers[name, reply.id]) if reply.text else 0.0,
            reply.id,
        )
        for name, reply in pairs
    ]


def _common_replies(runs: Sequence[StoredRun]) -> list[Reply]:
    """Those to the cases that every run scored in the same form, and as many to each as every run has."""
    reports = {run: _usable_report(run) for run in runs}
    if len(reports) < len(runs):
        raise InputError("a run is named twice")
    held = Counter((case.id, case.hash) for report in reports.values() for case in report.counted)
    if partial := sorted({id for (id, _), times in held.items() if times < len(runs)}):
        say(f"Left out {count(partial)} that not every run scored in the same form: {some(partial)}.")
    samples = min(report.run.samples for report in reports.values())
    if any(report.run.samples > samples for report in reports.values()):
        say(f"Using only {count(range(samples), 'sample')} a case, since one run has no more.")
    labels = Counter(report.model for report in reports.values())
    replies = []
    for run, report in reports.items():
        model, transcripts = (
            report.model if labels[report.model] == 1 else f"{report.model} ({run.id})",
            run.transcripts(),
        )
        replies += [
            Reply(f"{run.id}/{case.id}/{sample + 1}", model, case, transcripts[case.id], sample)
            for case in report.counted
            if held[case.id, case.hash] == len(runs)
            for sample in range(samples)
        ]
    return replies


def _usable_report(run: StoredRun) -> Report:
    report = parse_report(run.report(), run.path)
    if report.verdict == "incomplete" or report.run.adaptive:
        raise InputError(f"run {run.id} lacks replies: it is incomplete or adaptive")
    if report.run.ceiling:
        raise InputError(f"run {run.id} is rubric-aware, and would make the models seem to differ more than they do")
    return report
