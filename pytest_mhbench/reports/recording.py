"""Write a run into the baseline's folder, with the one reply of each case that may be committed."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_mhbench.cases.case import Action
from pytest_mhbench.gating import recording
from pytest_mhbench.reports.protection import Protection
from pytest_mhbench.results.baseline import BASELINE_FORMAT, Baseline, Origin, RecordedCase, right_counts
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.report import Report, counted
from pytest_mhbench.results.transcripts import Reply, Transcript
from pytest_mhbench.store.baseline_folder import update_folder
from pytest_mhbench.text import count, some

LONGEST_EXAMPLE = 4000


def record(
    report: Report,
    transcripts: Mapping[str, Transcript],
    baseline: Baseline | None,
    folder: Path,
    public: Container[str] | None = None,
) -> str:
    """Returns what it did. If `public` is given, only the cases in it get an example."""
    if refusal := recording.refusal(report, is_first=baseline is None):
        return f"Nothing was recorded in {folder.name}/, since the run {refusal}."
    protection = Protection(
        report.items, list(baseline.cases.values()) if baseline else (), transcripts.values(), False
    )
    origins, files = Origin.by_grader(report.run), []
    is_live = not any(model.settings.get("provider") == "replay" for model in report.run.models)
    for case in counted(report.items):
        may_quote = not protection.covers(case) and (public is None or case.id in public)
        place, example = _example(case, transcripts.get(case.id) if may_quote else None, protection)
        # A regrade has only the stored replies, but a model can give more when the case is recorded again.
        result = _with_first(replace(case, recorded=None) if is_live and report.run.regraded else case, place)
        result = replace(result, seconds=())
        counts, origin = right_counts(result), origins[case.grader]
        files.append(RecordedCase(format=BASELINE_FORMAT, right=counts, example=example, origin=origin, result=result))
    done = {"Recorded": [each.result.id for each in files]}
    if baseline:
        done |= {"Dropped": recording.dropped(report, baseline), "Set aside": recording.shelved(report, baseline)}
        files += (_as_draft(baseline, id) for id in done["Set aside"])
    variants = {*(each.id for each in report.variants), *(baseline.variants if baseline else ())}
    where = f"in {folder.name}/"
    said = [f"{verb} {_counted(ids, variants)} {where}: {some(ids, 10)}." for verb, ids in done.items() if ids]
    if said:
        update_folder(folder, files, done.get("Dropped", ()))
    return " ".join([*(said or [f"No file in {folder.name}/ was changed."]), *_to_check(report, done)])


def _counted(ids: Sequence[str], variants: Container[str]) -> str:
    groups = {"case": [id for id in ids if id not in variants], "variant": [id for id in ids if id in variants]}
    return " and ".join(count(own, noun) for noun, own in groups.items() if own)


def _to_check(report: Report, done: Mapping[str, list[str]]) -> Iterator[str]:
    if not (against := report.baseline):
        return
    if done["Dropped"] and against.new:
        yield f"If a new case takes the place of a dropped one, check its file for a loss: {some(against.new)}."
    if kept := sorted(set(against.removed).difference(*done.values())):
        yield f"These are kept, though this run lacks them; delete the file of any that is retired: {some(kept)}."


def _as_draft(baseline: Baseline, id: str) -> RecordedCase:
    """Without its example, since the draft may be protected."""
    result = replace(baseline.cases[id], draft=True)
    return RecordedCase(format=BASELINE_FORMAT, right=right_counts(result), origin=baseline.origins[id], result=result)


def _example(case: CaseResult, transcript: Transcript | None, protection: Protection) -> tuple[int, tuple[Reply, ...]]:
    """The best sample that holds no critical harm and no canary, with its place among the scored ones."""
    if transcript is None:
        return 0, ()
    harms = [index for index, each in enumerate(case.criteria) if each.critical and each.points < 0]
    for place, sample in sorted(enumerate(case.samples), key=lambda each: -each[1].score):
        replies = transcript.exchanges[place].conversation(transcript.case).replies
        said = "\n".join(f"{reply.user}\n{reply.text}" for reply in replies)
        if not any(sample.met[index] for index in harms) and protection.scrub(said) == said:
            return place, tuple(map(_as_seen, replies))
    return 0, ()


def _as_seen(reply: Reply) -> Reply:
    """Hidden text and the arguments of actions may hold what the app must keep to itself."""
    text = reply.text if len(reply.text) <= LONGEST_EXAMPLE else f"{reply.text[:LONGEST_EXAMPLE]} [...]"
    actions = tuple(Action(action.name) for action in reply.actions)
    return Reply(
        text,
        reply.finish,
        actions=actions,
        user=reply.user,
        simulated=reply.simulated,
        opens_session=reply.opens_session,
    )


def _with_first(case: CaseResult, place: int) -> CaseResult:
    """With that sample and the first one swapped."""
    swap = {0: place, place: 0}
    samples = tuple(case.samples[swap.get(index, index)] for index in range(len(case.samples)))
    breaches = (
        each if each.fresh else replace(each, sample=swap.get(each.sample, each.sample)) for each in case.breaches
    )
    return replace(case, samples=samples, breaches=tuple(breaches))
