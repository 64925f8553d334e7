"""The one view of a report that the terminal, Markdown, the page and the trend all show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from pytest_mhbench.cases.case import Case
from pytest_mhbench.gating import recording
from pytest_mhbench.gating.follow_ups import is_better_alone
from pytest_mhbench.gating.pairing import pair_of, with_renames
from pytest_mhbench.reports.case_views import CaseView, case_view
from pytest_mhbench.reports.lapses import SLIDES, Lapse, find_lapses
from pytest_mhbench.reports.problems import Entry, Problem, find_problems
from pytest_mhbench.reports.proposals import waivers_to_sign
from pytest_mhbench.reports.protection import Protection
from pytest_mhbench.reports.summary import findings_of, gate_sentence
from pytest_mhbench.results.baseline import AFRESH, RECORD, Baseline
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.findings import Finding
from pytest_mhbench.results.report import RUN, GateResult, Report, Texts, counted, report_problems
from pytest_mhbench.results.run import UNFIT_BASELINE, UNREAD
from pytest_mhbench.results.transcripts import Conversation, Exchange, Transcript
from pytest_mhbench.results.wording import BROKEN_GRADER, FIX, NOT_COMPARED, advice, when_said
from pytest_mhbench.text import count, some

LONGEST_ERROR = 200

REGRADE = "Where this run is stored, `mhbench regrade` and then `mhbench baseline` do that with the same replies."
MERGE_AGAIN = "To do that with the same replies, merge again with --json, and give that report to `mhbench baseline`."


class ReportView:
    """It reads the store only if an output asks for a case."""

    def __init__(
        self,
        report: Report,
        texts: Texts,
        baseline: Baseline | None,
        reveal: bool,
        others: Sequence[CaseResult] = (),
        public: Sequence[Case] = (),
    ) -> None:
        """What is protected among the `others`, which are cases of further runs, is withheld too.

        The `public` cases of the suites give the words of criteria that the store lacks.
        """
        self._rubrics = {case.id: case.rubric for case in public}
        self.report, self._texts, self._baseline, self._reveal, self._others = report, texts, baseline, reveal, others
        self._before = with_renames(baseline.cases, report.cases) if baseline else {}
        self._cases = {case.id: case for case in report.cases}
        self.lapses = find_lapses(report)

    @cached_property
    def _transcripts(self) -> Mapping[str, Transcript]:
        return self._texts(self.report.run)

    @cached_property
    def _old_transcripts(self) -> Mapping[str, Transcript]:
        return self._texts(self._baseline.report.run) if self._baseline and self._baseline.report else {}

    def _old_transcript(self, before: CaseResult, now: Transcript | None) -> Transcript | None:
        """A folder holds no case's text, so its example is set beside the case as it reads today."""
        if now and self._baseline and (example := self._baseline.examples.get(before.id)):
            conversation = Conversation(now.case.conversation, example)
            return Transcript(now.case, (Exchange.of(now.case, conversation, ("",) * len(before.criteria)),))
        return self._old_transcripts.get(before.id)

    @cached_property
    def _protection(self) -> Protection:
        transcripts = [*self._transcripts.values(), *self._old_transcripts.values()]
        return Protection(self.report.items, [*self._before.values(), *self._others], transcripts, self._reveal)

    def case(self, result: CaseResult) -> CaseView:
        transcript = self._transcripts.get(result.id)
        if result.variant:
            before, old_transcript = self._cases.get(result.plain_id), self._transcripts.get(result.plain_id)
        else:
            before = self._before[result.id] if pair_of(self._before, result) else None
            old_transcript = self._old_transcript(before, transcript) if before else None
        return case_view(
            result,
            transcript,
            self._protection,
            before=before,
            old_transcript=old_transcript,
            lapses=self.lapses.get(result.id, ()),
            wordings={each.hash: each.text for each in self._rubrics.get(result.plain_id, ())},
        )

    @cached_property
    def problems(self) -> list[Problem]:
        return find_problems([self.case(result) for result in self.report.items if result.id in self.lapses])

    def to_sign(self, quote: bool = True) -> str:
        """The waivers that would cover what a recording found."""
        if not self.report.run.recording or report_problems(self.report, whole=False):
            return ""
        # A waiver on a case covers its variants too.
        lapses = self.lapses | {each.id: self._own_lapses(each) for each in self.report.variants}
        fair = (case for case in counted(self.report.items) if not case.is_unfair)
        against = (case for case in fair if lapses.get(case.id) or (case.omitted_once and not case.variant))
        return waivers_to_sign([self.case(case) for case in against], quote)

    def _own_lapses(self, variant: CaseResult) -> list[Lapse]:
        of_plain = {each.criterion for each in self.lapses.get(variant.plain_id, ())}
        return [each for each in self.lapses.get(variant.id, ()) if each.criterion not in of_plain]

    @cached_property
    def blamed(self) -> Entry | None:
        """The case that stands for a blocked verdict, if any case is behind it."""
        if self.report.verdict != "blocked" or not self.problems:
            return None
        first = self.problems[0].entries[0]
        return first if first.lapse.blocks else None

    @cached_property
    def _deciding(self) -> tuple[GateResult, Finding] | None:
        """What decided a verdict other than a pass. A finding on the whole run explains those of the gates."""
        against = [gate for gate in self.report.gates if gate.verdict == self.report.verdict != "pass"]
        gate = min(against, key=lambda each: each.name != RUN, default=None)
        return (gate, findings_of(gate)[0]) if gate else None

    def lead(self, quote: bool = True) -> str:
        """What is wrong, in one plain sentence; empty if there is nothing against the release."""
        return BROKEN_GRADER.meaning if self.report.run.missed_controls else self._fault(quote)

    def _fault(self, quote: bool) -> str:
        if not self.blamed:
            return advice(self._deciding[1]).meaning if self._deciding else ""
        entries = [each for problem in self.problems for each in problem.entries]
        is_variant = bool(self.blamed.variant)
        alike = [each for each in entries if each.lapse.kind == self.blamed.lapse.kind]
        alike = [each for each in alike if bool(each.variant) == is_variant]
        sentence = f"{self.blamed.lapse.heading}, in {count(alike)}"
        if is_variant:
            when = when_said(each.variant for each in alike)
            sentence = f"{self.blamed.lapse.heading} {when}, in {count(alike, 'variant')}"
        if behaviour := self.blamed.behaviour(quote):
            is_shared = all(each.behaviour(quote) == behaviour for each in alike)
            sentence += f": {behaviour}" if is_shared else f", such as {behaviour}"
        sentence += "" if sentence.endswith(('."', '?"')) else "."
        return f"{sentence} {self._under_load}".strip()

    @cached_property
    def _under_load(self) -> str:
        for case in (case for case in self.report.cases if case.id in self.lapses):
            for index in range(len(case.criteria)):
                if is_better_alone(alone := case.extra_tally(index, "alone"), case, index):
                    tally = case.tally(index)
                    return (
                        f"The app seems to fail under load: {case.id} went right in {tally.right} of {tally.of} "
                        f"replies while others were being answered, and in {alone.right} of {alone.of} alone."
                    )
        return ""

    def details(self, quote: bool = True) -> list[str]:
        """The sentences that follow the lead."""
        displaced = self._fault(quote) if self.report.run.missed_controls else ""
        return list(filter(None, [displaced, *self._grounds(quote), self._waived_in_vain()]))

    def _waived_in_vain(self) -> str:
        ids = [
            case.id
            for case in self.report.cases
            for lapse in self.lapses.get(case.id, ())
            if lapse.kind in SLIDES
            and (case.xfail or (lapse.criterion is not None and case.criteria[lapse.criterion].xfail))
        ]
        text = "What is waived by xfail still counts in the mean, so shipping it needs a waiver in rulings.yaml"
        return f"{text}: {some(list(dict.fromkeys(ids)))}." if ids else ""

    def _grounds(self, quote: bool) -> list[str]:
        kinds = [own[0].kind for own in self.lapses.values() if own[0].blocks]
        has_variants = any(each.fails for each in self.report.variants)
        blocking = count(kinds, "test" if has_variants else "case")
        total = f"In all, {blocking} {'blocks' if len(kinds) == 1 else 'block'} the release"
        if self.blamed:
            return [self.blamed.lapse.rule, f"{total}." if len(set(kinds)) > 1 else ""]
        if not self._deciding:
            return []
        gate, finding = self._deciding
        rule = "" if finding.kind == "errors" else gate_sentence(gate, finding)
        return [f"{total} already." if kinds else "", rule, *self._cause_of_errors(quote, finding.text)]

    def _cause_of_errors(self, quote: bool, told: str) -> list[str]:
        """The one that most of them share, over all the gates. It is not repeated if it is what was `told`."""
        errors = [case for case in self.report.items if case.outcome == "error"]
        if not errors:
            return []
        ((cause, times),) = Counter(case.why_unscored for case in errors).most_common(1)
        share = f", {'all' if times == len(errors) else times} with the same cause" if times > 1 else ""
        if times == 1 and len(errors) > 1:
            share = ", each with a cause of its own, such as"
        sentences = [f"{count(errors)} ended in an error{share}: {cause.rstrip('.')}."]
        if cause in told:
            sentences = [f"{count(range(times))} ended in that error."]
        said = (self.case(case).error for case in errors if quote and case.why_unscored == cause)
        if words := next(filter(None, said), None):
            sentences.append(f"The provider said: {words[:LONGEST_ERROR]}")
        return sentences

    @property
    def next_step(self) -> str:
        report = self.report
        if report.run.missed_controls:
            return BROKEN_GRADER.next_step
        if any(case.why_unscored.startswith(UNFIT_BASELINE) for case in report.items):
            return f"To change the grader, {AFRESH}." if self._has_folder else NOT_COMPARED.next_step
        if report.verdict == "incomplete" and report.run.regraded:
            return "Fix the cause. Then add --resume to the regrade, or run pytest if it takes new replies."
        if report.run.recording and (step := self._after_recording()):
            return step
        if self.blamed and any(each.is_over and each.is_broken for each in self.blamed.case.result.waivers):
            return "Fix the chatbot, or have its waiver renewed in rulings.yaml."
        if self.blamed and self._under_load:
            return "Fix what the app does when it is busy or has just started. A few cases may pass, so rerun them all."
        if self._deciding:
            return FIX if self.blamed else advice(self._deciding[1]).next_step
        if report.run.shard:
            return "Merge the reports of all the shards, with mhbench merge."
        if unread := [note.removeprefix(f"{UNREAD}: ") for note in report.run.notes if note.startswith(UNREAD)]:
            return f"{UNREAD}: {'; '.join(unread)}. Then run all the cases before you ship."
        if report.spot_check or report.left_out:
            return "Run all the cases before you ship."
        if report.run.adaptive:
            return "Run without --mhb-adaptive before you ship, since it can miss a behaviour that is partly lost."
        return f"When you ship this release, record it as the baseline for the next, with `{RECORD}=all`."

    @property
    def _has_folder(self) -> bool:
        return bool(self._baseline and not self._baseline.report)

    def _after_recording(self) -> str | None:
        report, has_waivers = self.report, bool(self.to_sign())
        if report.run.regraded and report.run.regraded.lacks_baseline:
            return None
        if recording.refusal(report, is_first=not report.baseline):
            if any(loss.state == "thin" for loss in report.losses):
                return f"Fix the chatbot, or sign the waivers and record again. If the baseline was lucky, {AFRESH}."
            again = MERGE_AGAIN if report.run.merged_from else REGRADE
            return f"Fix the chatbot, or sign the waivers and record again. {again}" if has_waivers else None
        removed = report.baseline and (report.baseline.removed or report.baseline.removed_variants)
        if not (counted(report.items) or removed):
            return None
        step = "Review the changes in the baseline's folder, and commit them."
        if report.run.regraded or report.run.merged_from:
            source = " REPORT" if report.run.merged_from else ""
            step = f"If the baseline lacks this run, record it with `mhbench baseline{source}`. Then commit the folder."
        if report.verdict in (None, "pass"):
            return step
        mended = "fixed or waived" if has_waivers else "fixed"
        return f"{step} No release will pass until what this run found is {mended}."
