"""Judge replies that are already in hand: read them from the store, and judge many of them for a study."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from pytest_mhbench.cases.case import Case, Criterion
from pytest_mhbench.engine.job import Held, StoredSamples
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.tasks import call_all
from pytest_mhbench.grading.assessment import UNJUDGED, Decide, Earlier, assess, earlier_judgements
from pytest_mhbench.grading.base import Ask, Grader
from pytest_mhbench.models.base import Completion, without_reasoning
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.models.visible import visible_part
from pytest_mhbench.results.cases import CaseResult, Role
from pytest_mhbench.results.transcripts import Conversation, StoredSample, Transcript, stored_samples
from pytest_mhbench.store.history import open_store, prune_runs
from pytest_mhbench.store.run_file import Store, store_folder


def samples_of(result: CaseResult, transcript: Transcript, today: Case | None = None) -> StoredSamples:
    """Every conversation in hand, the scored ones first. Each reply is read by today's rules.

    Given the case as it is `today`, the judgements on its unchanged criteria are kept.
    """
    then = {criterion.hash: index for index, criterion in enumerate(transcript.case.rubric)}
    same = {index: then[each.hash] for index, each in enumerate(today.rubric) if each.hash in then} if today else {}
    stored = stored_samples(result, transcript)
    # An unscored reply was judged on all that was critical then, but only its harms are recorded.
    cleared = {index: Earlier(UNJUDGED) for index, then in same.items() if transcript.case.rubric[then].critical}
    by_role: dict[Role, list[Held]] = defaultdict(list)
    for each in stored:
        if each.exchange:
            by_role[each.role].append(_held(each, each.exchange.conversation(transcript.case), same, cleared))
    found = by_role.pop("", [])
    whole = [each for each in found if not each.conversation.unfinished]
    unfinished = [each for each in found if each.conversation.unfinished]
    kept = {each.conversation.fingerprint for each in unfinished if each.conversation.lead_in}
    small_talk = transcript.case.small_talk
    lead_ins = {each.fingerprint: each for held in whole for each in held.conversation.lead_ins[small_talk:]}
    harmless = [Held(each, cleared) for fingerprint, each in lead_ins.items() if fingerprint not in kept]
    return StoredSamples(
        # Past the end of a recording, the same replies came again.
        whole=whole[: result.recorded],
        scored=result.first_replies if result.variant else len(result.samples),
        unfinished=unfinished,
        lead_ins=harmless,
        simulator=result.simulator,
        with_role=by_role,
        fair=result.fair if today else None,
        why_unfair=transcript.why_unfair,
    )


def _held(drawn: StoredSample, stored: Conversation, same: dict[int, int], cleared: dict[int, Earlier]) -> Held:
    if (conversation := _read_again(stored)) != stored:
        return Held(conversation)
    earlier = earlier_judgements(drawn, same)
    if stored.unfinished and drawn.judged:
        earlier = {index: each for index, each in cleared.items() if same[index] not in drawn.judged.ruled} | earlier
    return Held(conversation, earlier)


def _read_again(conversation: Conversation) -> Conversation:
    replies = []
    for reply in conversation.replies:
        read = Completion("", raw=reply.shown)
        with suppress(CallError):  # it was all reasoning, and so is blank
            read = visible_part(without_reasoning(Completion(reply.text, reply.finish, raw=reply.raw), from_app=True))
        replies.append(replace(reply, text=read.text, raw=read.raw))
    return replace(conversation, replies=tuple(replies))


Met = tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class ReplyToJudge:
    id: str
    """The same in every attempt; it tells apart equal replies."""
    grader: Grader
    conversation: Conversation
    criteria: Sequence[Criterion]
    decide: Decide | None = None
    last: int = 1

    async def judge(self, ask: Ask) -> Met:
        judgements = await assess(ask, self.grader, self.conversation, self.criteria, self.decide, self.last)
        return tuple(each.met for each in judgements)


def judge_all(project: Project, name: str, replies: Sequence[ReplyToJudge], resume: bool) -> list[Met | CallError]:
    """One that fails gives its error in its place. `resume` takes over the last attempt of this name."""
    models = dict.fromkeys(model for each in replies for model in each.grader.models)
    with closing(_open_judgement_store(project, name, resume)) as store:
        return call_all(project, "grader", models, [(each.id, each.judge) for each in replies], store)


def causes(answers: Iterable[Met | CallError]) -> str:
    """The commonest reasons for failures, in our own words: a provider's may quote protected text."""
    found = Counter(answer.summary for answer in answers if isinstance(answer, CallError))
    return "; ".join(summary for summary, _ in found.most_common(3))


def _open_judgement_store(project: Project, name: str, resume: bool) -> Store:
    """These stores have no report, so they lie apart from the runs, where none can pass for the latest run."""
    root, hours = store_folder(project.root) / "judgements", project.settings.resume_hours
    root.mkdir(exist_ok=True)
    prune_runs(root, 0, hours / 24)
    return open_store(root, name, resume and hours)
