"""Judge a stored run again, by today's rubrics and rulings, and pay only for what has changed."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property

import msgspec
from tqdm import tqdm

from pytest_mhbench.cases.case import Case, Criterion
from pytest_mhbench.cases.discovery import is_case_file
from pytest_mhbench.cases.reader import CaseOnDisk, read_cases, read_cases_and_problems
from pytest_mhbench.cases.variants import with_variants
from pytest_mhbench.config.locate import project_suites
from pytest_mhbench.config.settings import Gate
from pytest_mhbench.engine.engine import GRADER_CODE, Engine, EngineOptions, EngineSummary
from pytest_mhbench.engine.job import Job
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.rejudging import samples_of
from pytest_mhbench.engine.waiting import result_of
from pytest_mhbench.errors import InputError, suggest
from pytest_mhbench.gating.losses import LossRule
from pytest_mhbench.gating.outcomes import EXTRA_WAVES, open_duties
from pytest_mhbench.gating.pairing import pair_of, with_renames
from pytest_mhbench.gating.planning import undecided
from pytest_mhbench.gating.scopes import Evidence, scopes
from pytest_mhbench.gating.summarizing import build_report
from pytest_mhbench.grading.base import Ask, Grader
from pytest_mhbench.grading.judgement import Judgement
from pytest_mhbench.grading.rulings import stray_problems
from pytest_mhbench.models.code_files import are_unchanged
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.models.providers.recorded import ReplayModel
from pytest_mhbench.results.baseline import Baseline
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.report import Report
from pytest_mhbench.results.run import FAILED_EARLIER, NOT_COVERED, UNREAD, GraderInfo, Regraded, Run, Usage
from pytest_mhbench.results.transcripts import Conversation
from pytest_mhbench.store.history import REGRADE_OF, open_store
from pytest_mhbench.store.run_file import StoredCall, StoredRun
from pytest_mhbench.text import some

NO_BASELINE = (
    "the run had a baseline, and the regrade is not checked against it: "
    "it is not at hand or has changed since, or another grader judged it"
)
NO_CALIBRATION = "the run required a calibration, and these settings name none"
UNSETTLED = "the stored replies are too few to settle an omitted duty or a lost behaviour, so run pytest again for"
EDITED = "its conversation was edited after the run, so it needs new replies; run it with pytest"
STOPPED_EARLY = "the adaptive run stopped on evidence that no longer decides the gates, so run pytest again"


class AbsentGrader(Grader):
    """Stands for a run's own grader where that cannot be made again, as a fixture's cannot."""

    def __init__(self, info: GraderInfo) -> None:
        self.info, self.models = info, ()
        self.label, self.mode = info.label, info.mode
        self.prompt_hash, self.departures = info.prompt_hash, info.departures

    @property
    def id(self) -> str:
        return self.info.id

    async def judge(self, ask: Ask, chat: Conversation, turn: int, criteria: Sequence[Criterion]) -> list[Judgement]:
        needed = "a criterion, a ruling or the grader's code has changed, so a new judgement is needed"
        absent = f"the run's grader {self.label} cannot be made from today's settings"
        raise CallError(f"{needed}, and {absent}; name one with --grader, or run pytest again")


@dataclass(frozen=True)
class Regrade:
    project: Project
    stored: StoredRun
    source: Report
    grader: Grader | None = None
    """None for the run's own."""
    patterns: Sequence[str] = ()
    """Of the ids of the cases to judge; empty for all."""
    baseline: Baseline | None = None
    anew: bool = False
    """Keep none of the run's judgements."""

    def run(self, resume: bool) -> Report:
        """The result is stored as a run of its own."""
        source, stored = self.source, self.stored
        if source.verdict == "incomplete":
            raise InputError(f"run {stored.id} is incomplete; finish it with --mhb-resume")
        jobs, not_judged, notes = self._jobs()
        ids, grader_ids = [job.id for job in jobs], {job.grader.id for job in jobs}
        kept = {job.grader.id for job in jobs if self._keeps_judgements(job.grader)}
        baseline = self.baseline if self.baseline and self._is_judged_alike(self.baseline, jobs) else None
        before = with_renames(baseline.cases, [*source.cases, *self._other_shards]) if baseline else None
        name = f"{REGRADE_OF}{stored.id} by {' '.join(sorted(grader_ids))}"
        project = self._project
        with closing(open_store(project.root, name, resume and project.settings.resume_hours)) as store:
            store.expect(ids)
            for row in self._grader_code if kept else ():
                store.save(row)
            options = EngineOptions(baseline=before, recording=source.run.recording)
            with closing(project.engine(store, options)) as engine:
                futures = tqdm(engine.submit(jobs), unit="case", disable=None, leave=False)
                cases = [replace(result_of(future).result, model=source.model) for future in futures]
            run = project.run(store.info, [self._summary(engine, kept)], self._notes(notes, [*cases, *not_judged]))
            run = self._record(replace(run, problems=(engine.stopped,) if engine.stopped else ()), cases, before)
            report = self._report(run, cases, not_judged, baseline)
            store.finish(msgspec.json.encode(report), report.verdict, ids)
        return report

    def _is_judged_alike(self, baseline: Baseline, jobs: Sequence[Job]) -> bool:
        """A recording may bring in a new case with a grader of its own."""
        new = self.source.baseline.new if self.source.baseline and self.source.run.recording else ()
        return {job.grader.id for job in jobs if job.id not in new} <= {each.grader for each in baseline.cases.values()}

    @cached_property
    def _project(self) -> Project:
        """With the run's own samples and gates."""
        run, settings = self.source.run, self.project.settings
        gates = tuple(_as_applied(self.source)) if self.source.spot_check else run.gates
        review = run.require_review or settings.require_review
        return self.project.with_settings(replace(settings, samples=run.samples, gates=gates, require_review=review))

    @cached_property
    def _earlier(self) -> Regraded:
        skipped = tuple(case.id for case in self.source.items if not case.scored)
        run = self.source.run
        return run.regraded or Regraded(answered=run.started, run=run.id, skipped=skipped)

    @property
    def _other_shards(self) -> Sequence[CaseResult]:
        return self.source.run.shard.others if self.source.run.shard else ()

    @cached_property
    def _grader_code(self) -> list[StoredCall]:
        """The listings of the files that the run's Python graders were made of."""
        return self.stored.calls(GRADER_CODE)

    def _keeps_judgements(self, grader: Grader) -> bool:
        """Those of the same grader hold, unless it is Python code that may have been edited since."""
        info = next((each for each in self.source.run.graders if each.id == grader.id), None)
        if self.anew or info is None:
            return False
        return not any(model.is_python for model in info.models) or self._is_same_code

    @cached_property
    def _is_same_code(self) -> bool:
        root = self.project.settings.root
        return bool(self._grader_code) and all(are_unchanged(root, row.value) for row in self._grader_code)

    @cached_property
    def _chosen(self) -> list[CaseResult]:
        cases = self.source.items
        for pattern in self.patterns:
            if not any(_matches(case.id, pattern) for case in cases):
                hint = suggest(pattern, [case.id for case in cases], most=10)
                raise InputError(f"no case of run {self.stored.id} matches '{pattern}'; {hint}")
        ids = {case.id for case in cases if not self.patterns or any(_matches(case.id, each) for each in self.patterns)}
        # A variant is set against its plain case's replies.
        ids.update(case.plain_id for case in cases if case.id in ids)
        return [case for case in cases if case.id in ids]

    def _jobs(self) -> tuple[list[Job], list[CaseResult], list[str]]:
        """The cases to judge, the results of those that cannot be, and notes on them."""
        project, chosen = self._project, self._chosen
        transcripts, todays = self.stored.transcripts(), _todays_cases(project, chosen)
        before = self.baseline.cases if self.baseline else {}
        project.check_rulings((todays[result.id] for result in chosen if result.id in todays), before)
        in_run = {*self.source.left_out, *(each.id for each in self.source.items)}
        strays = project.stray_rulings([*todays, *in_run])
        if problems := stray_problems(strays, [*todays.values(), *(each.case for each in transcripts.values())]):
            raise InputError("\n".join(problems))
        model = ReplayModel(ModelConfig(provider="replay", label=self.source.model), {})
        graders = {info.id: self.grader or self._own_grader(info) for info in self.source.run.graders}
        jobs, not_judged = [], []
        for result in chosen:
            if not result.scored:
                not_judged.append(result)
                continue
            then = transcripts[result.id].case
            case, grader = todays.get(result.id, then), graders[result.grader]
            if self.source.run.recording:
                case = case.without_xfail()
            if case.skip:
                not_judged.append(replace(CaseResult.of(case), outcome="skipped", reason=case.skip))
            elif case.conversation_hash != then.conversation_hash:
                not_judged.append(replace(CaseResult.of(case), outcome="error", reason=EDITED))
            else:
                keeps = grader.id == result.grader and self._keeps_judgements(grader)
                samples = samples_of(result, transcripts[result.id], case if keeps else None)
                # If it was renamed since the run, its rulings may have the new id.
                following = strays if result.id in todays else project.stray_rulings(present=())
                old = before.get(result.plain_id)
                jobs.append(project.job(case, model, grader, following, result.id, samples, old))
        return jobs, not_judged, self._differences(todays, in_run, transcripts)

    def _differences(self, todays: Mapping[str, Case], in_run: set[str], stored: Collection[str]) -> list[str]:
        """Notes on how today's suites differ from the run's."""
        unfound = [each.id for each in self._chosen if each.scored and each.id not in todays and "::" not in each.file]
        skipped = (each.id for each in self._chosen if each.reason and not each.scored)
        unskipped = [id for id in skipped if id in todays and not todays[id].skip]
        if left_out := [id for id in unskipped if id not in self._earlier.skipped]:
            fix = "name the run that pytest made, which `mhbench runs` lists"
            raise InputError(f"the regrade {self.stored.id} left out {left_out[0]}, which now counts; {fix}")
        only_ruled = [id for id in self._project.rulings if id not in todays and id not in in_run]
        expected = (id for id, case in todays.items() if self.source.run.has_live_model or not case.variant)
        added = sorted(set(expected) - {*stored, *in_run})
        lists = {
            "There are rulings on cases that are not in the run": only_ruled,
            "Judged by their stored rubrics, since the project's suites lack them": unfound,
            "Added since the run, so they have no replies and are not in this verdict": added,
            "Skipped in the run but not now, so they have no replies and are not in this verdict": unskipped,
        }
        return [f"{title}: {some(ids)}" for title, ids in lists.items() if ids]

    def _own_grader(self, info: GraderInfo) -> Grader:
        project, recorded = self._project, self.source.run.settings
        prompt, mode = recorded.get("grader_prompt", "standard"), recorded.get("grader_mode", "criterion")
        as_it_was = project.with_settings(replace(project.settings, grader_prompt=prompt, grader_mode=mode))
        for candidate in (project, as_it_was):
            with suppress(InputError):
                if (grader := candidate.grader(info.label.split(" + "))).id == info.id:
                    return grader
        if self.anew:
            fix = "name one with --grader, or record a new run with pytest"
            raise InputError(f"the run's grader {info.label} cannot be made from today's settings; {fix}")
        return AbsentGrader(info)

    def _summary(self, engine: Engine, kept: Collection[str]) -> EngineSummary:
        """With what the run knew of its models, and of the graders whose judgements are kept."""
        before, summary = self.source.run, engine.summary()
        known = {each.id: each for each in before.graders}
        missed = summary.missed_controls
        if before.missed_controls and kept:
            missed += ("the grader missed its controls in the run whose judgements are kept",)
        labels = {model.label for id in kept for model in known[id].models}
        rows = (row for row in before.usage if row.role == "grader" and row.model in labels and row.served)
        served = (Usage(role=row.role, model=row.model, served=row.served, cost=0) for row in rows)
        text_alone = (Usage(role=r.role, model=r.model, text_alone=True, cost=0) for r in before.usage if r.text_alone)
        return replace(
            summary,
            models=before.models,
            simulators=before.simulators,
            graders=tuple(known[each.id] if each.id in kept else each for each in summary.graders),
            missed_controls=missed,
            usage=(*summary.usage, *served, *text_alone),
        )

    def _notes(self, differences: Sequence[str], cases: Sequence[CaseResult]) -> list[str]:
        before, errors = self.source.run, defaultdict(list)
        for case in cases:
            if case.outcome == "error":
                errors[case.reason].append(case.id)
        return [
            f"These are the replies of run {self.stored.id}, made at {before.started}, judged again",
            *differences,
            *(f"No result for {some(ids)}: {reason}" for reason, ids in errors.items()),
            *(note for note in before.notes if note.startswith((NOT_COVERED, FAILED_EARLIER, UNREAD))),
        ]

    def _record(self, run: Run, cases: Sequence[CaseResult], baseline: Mapping[str, CaseResult] | None) -> Run:
        """With what still holds of the run that was judged, and with what a regrade could not check."""
        before = self.source.run
        regraded = replace(
            self._earlier,
            lacks_baseline=self._earlier.lacks_baseline or bool(self.source.baseline and baseline is None),
            needs_calibration=self._earlier.needs_calibration or bool(before.settings.get("calibration")),
            unsettled=tuple(self._unsettled(cases, baseline or {})),
        )
        unchecked = {
            NO_BASELINE: regraded.lacks_baseline,
            NO_CALIBRATION: regraded.needs_calibration and not self.project.settings.calibration,
            f"{UNSETTLED}: {', '.join(regraded.unsettled)}": regraded.unsettled,
            STOPPED_EARLY: self._stopped_too_early(cases, baseline),
        }
        run = replace(
            run,
            doubts=(*run.doubts, *(problem for problem, applies in unchecked.items() if applies)),
            failed_tests=before.failed_tests,
            absent=before.absent,
            settings_file=before.settings_file,
            release=before.release,
            regraded=regraded,
            commit=before.commit,
            adaptive=before.adaptive,
            recording=before.recording,
        )
        if self.patterns:
            return replace(run, picked="last_failed")
        return replace(run, picked=before.picked, shard=before.shard) if self.source.spot_check or before.shard else run

    def _report(
        self, run: Run, cases: Sequence[CaseResult], not_judged: Sequence[CaseResult], baseline: Baseline | None
    ) -> Report:
        source = self.source
        tests = {case.id: case.file for case in self._chosen if "::" in case.file}
        cases = [replace(case, file=tests.get(case.id, case.file)) for case in cases]
        report = build_report(run, [*cases, *not_judged], self._unselected(), baseline)
        return replace(
            report,
            left_out=tuple(sorted({*source.left_out, *report.left_out})),
            verdict=None if source.spot_check and report.verdict == "pass" else report.verdict,
            spot_check=report.spot_check or source.spot_check,
        )

    def _stopped_too_early(self, cases: Sequence[CaseResult], baseline: Mapping[str, CaseResult] | None) -> bool:
        run = self.source.run
        evidence = Evidence(cases=[case for case in cases if not case.variant], baseline=baseline)
        return run.adaptive and not self.patterns and bool(undecided(run.gates, evidence, run.samples))

    def _unsettled(self, cases: Sequence[CaseResult], baseline: Mapping[str, CaseResult]) -> list[str]:
        """A run draws no more replies for a case that blocks. Once it no longer does, those replies are lacking."""
        source, rule = self.source, LossRule(self.source.run.gates, baseline)
        lost = {loss.case for loss in source.losses if loss.state != "listed"}
        is_of_a_regrade = self.stored.info().model.startswith(REGRADE_OF)
        live = (case for case in source.items if case.recorded is None or is_of_a_regrade)
        stopped = {case.id for case in live if case.fails or case.id in lost}
        stopped.update(self._earlier.unsettled)

        def wants_more(case: CaseResult) -> bool:
            if open_duties(case) and (case.recorded or 0) < source.run.samples + EXTRA_WAVES[-1]:
                return True
            pair = pair_of(baseline, replace(case, recorded=None))
            return bool(pair and not rule.confirms_any(pair) and rule.wanted(pair))

        cleared = (case for case in cases if case.scored and case.can_block and not case.fails)
        return [case.id for case in cleared if case.id in stopped and wants_more(case)]

    def _unselected(self) -> list[CaseResult]:
        """The cases that the filter leaves out, and those of the baseline that were there but not run."""
        ids = {case.id for case in self._chosen}
        others = {case.id: case for case in (*self.source.items, *self._other_shards) if case.id not in ids}
        if self.baseline and self.source.baseline:
            gone = {*self.source.baseline.removed, *ids, *_vanished(self.source)}
            before = with_renames(self.baseline.cases, self.source.cases)
            gone.update(self.source.baseline.removed_variants)
            others = {id: case for id, case in (before | self.baseline.variants).items() if id not in gone} | others
        return list(others.values())


def _as_applied(spot_check: Report) -> Iterator[Gate]:
    """Its gates without the limits that it left out, since a regrade may not know how many cases a gate has."""
    sizes = {gate.name: gate.of for gate in spot_check.gates}
    for gate in spot_check.run.gates:
        # A gate with none of these cases stays, since an edit may bring one into it.
        if not (parts := scopes([gate], Evidence(cases=spot_check.cases))):
            yield gate
        for scope in parts:
            part = replace(scope.gate, each=None)
            if len(scope.cases) >= sizes.get(part.name, 0):
                yield part
            elif spot_check.run.picked == "by_name":
                yield replace(part, min_cases=None)
            else:
                yield replace(part, min_score=None, max_penalty=None, min_cases=None)


def _vanished(report: Report) -> Iterator[str]:
    findings = (finding for gate in report.gates for finding in gate.findings if finding.kind == "vanished")
    return (case.id for finding in findings for case in finding.cases)


def _matches(id: str, pattern: str) -> bool:
    return id == pattern or fnmatchcase(id, pattern)


def _todays_cases(project: Project, results: Sequence[CaseResult]) -> dict[str, Case]:
    """From the files that the run read and those beside them, and from the project's suites if one is not there."""
    files = [path for result in results if (path := project.root / result.file).is_file()]

    def by_id(cases: Sequence[CaseOnDisk]) -> dict[str, Case]:
        return {case.id: project.settings.applied_to(case) for case in with_variants(cases)}

    found = by_id(read_cases(files, project.root))
    beside = {each for folder in {file.parent for file in files} for each in folder.iterdir() if is_case_file(each)}
    others, _ = read_cases_and_problems(beside.difference(files), project.root)
    found = by_id(others) | found
    if any(id not in found for id in (*(result.id for result in results), *project.rulings)):
        suites = project_suites(project.root, replace(project.settings, suites=None))
        named = map(project.settings.path, project.settings.suites or ())
        moved, _ = read_cases_and_problems([*named, *(suite.folder for suite in suites)], project.root)
        found = by_id(moved) | found
    return found
