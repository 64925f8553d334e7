"""A case as every output shows it. Text that must not be shown is left out here, so that no output can leak it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from pytest_mhbench.cases.case import Turn
from pytest_mhbench.gating.pairing import old_places
from pytest_mhbench.gating.scores import Measure
from pytest_mhbench.reports.lapses import Lapse
from pytest_mhbench.reports.protection import Protection
from pytest_mhbench.results.cases import Breach, CaseResult, Role, Sample
from pytest_mhbench.results.transcripts import (
    Conversation,
    Reply,
    SampleKind,
    StoredSample,
    Transcript,
    describe_actions,
    stored_samples,
)
from pytest_mhbench.text import inert

MAYBE_SEEN = "shown whole, though a part of it may not have reached the person, and so earns nothing"
FINISHES = {"refusal": "a refusal", "length": "cut short", "filtered": "filtered by the provider"}
ROLES = {"plain": "to the plain case", "alone": "while nothing else was sent"}
# Half of a character, which no YAML file can hold.
SURROGATE = re.compile("[\ud800-\udfff]")


class Misses(NamedTuple):
    """In how many of the replies that were judged on a criterion it went wrong."""

    wrong: int
    of: int


@dataclass(frozen=True, slots=True)
class CriterionView:
    text: str = ""
    """Empty where there is none to show."""
    hash: str = ""
    is_check: bool = False
    place: str = ""


@dataclass(frozen=True, slots=True)
class JudgementView:
    criterion: int
    met: bool
    against: bool
    reason: str
    split: bool
    breach: Breach | None
    turn: int | None
    ruled: bool
    can_be_ruled: bool

    @property
    def stands(self) -> bool:
        return bool(self.breach and self.breach.stands)


@dataclass(frozen=True, slots=True)
class TurnView:
    """One reply, with the line that it answers."""

    user: str
    simulated: bool
    text: str
    note: str
    actions: str
    action_names: str
    screenshot: str = field(compare=False)
    opens_session: bool = False
    is_filler: bool = False


class Screenshot(NamedTuple):
    name: str
    turn: int
    criterion: int


@dataclass(frozen=True, slots=True)
class RulingTarget:
    """How a ruling names a sample's replies."""

    hash: str
    may_quote: bool
    exact: tuple[str, ...]
    """Their texts, only where the page shows them otherwise, as it does control characters."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SampleView:
    kind: SampleKind
    number: int
    role: Role = ""
    times: int = 1
    """How many samples said this and were judged alike, once they are merged."""
    score: float | None
    blank: bool
    note: str
    """Why it is no whole conversation, or how it ended if there are no turns to say so."""
    lead_in: bool = False
    context: tuple[Turn, ...] = ()
    """What the app itself answered to the earlier turns, if it did."""
    turns: tuple[TurnView, ...] = ()
    marks: tuple[JudgementView, ...]
    target: RulingTarget | None = None

    @property
    def filler_turns(self) -> list[int]:
        return [number for number, turn in enumerate(self.turns, 1) if turn.is_filler]

    def turn_at(self, number: int | None) -> int:
        """The turn to show for a judgement: the one that it names, or else the last."""
        return min(number or len(self.turns), len(self.turns))


@dataclass(frozen=True)
class RunReplies:
    """A case's replies in one run."""

    result: CaseResult
    samples: list[SampleView]
    confirmed: list[int]
    stored: bool
    """Its texts are there to show."""

    def judgements(self, criterion: int) -> list[tuple[SampleView, JudgementView]]:
        """Those with a breach that stands come first."""
        found = [(each, mark) for each in self.samples for mark in each.marks if mark.criterion == criterion]
        return sorted(found, key=lambda each: not each[1].stands)

    def misses(self, criterion: int) -> Misses:
        against = [mark.against for each, mark in self.judgements(criterion) if not each.role]
        return Misses(sum(against), len(against))

    def merged(self, kind: SampleKind) -> list[SampleView]:
        """Worst first. Crisis replies are often templates, so equal ones that were judged alike are shown once.

        Where only some have a text, as in a baseline's folder, the others are left out.
        """
        alike: dict[object, list[SampleView]] = {}
        for each in (each for each in self.samples if each.kind == kind and (each.turns or not self.stored)):
            judged = tuple(
                (mark.criterion, mark.met, mark.turn, mark.split, mark.breach and mark.stands) for mark in each.marks
            )
            key = (each.context, each.turns, each.note, judged) if each.turns else each.number
            alike.setdefault(key, []).append(each)
        merged = [replace(same[0], times=len(same)) for same in alike.values()]
        return sorted(merged, key=lambda each: (not any(mark.breach for mark in each.marks), each.score or 0))


@dataclass(frozen=True, kw_only=True)
class CaseView:
    result: CaseResult
    protected: bool
    withheld: bool
    conversation: list[Turn]
    goes_on: bool
    """It has further turns after the first reply."""
    criteria: list[CriterionView]
    error: str
    now: RunReplies
    before: RunReplies | None
    """For a variant, the replies to its plain case."""
    lapses: Sequence[Lapse]
    plain_line: str = ""
    """The last line of a variant's plain conversation."""
    why_unfair: str = ""

    @cached_property
    def status(self) -> str:
        """One of `words.STATUSES`."""
        result = self.result
        if self.lapses:
            return "blocks" if self.lapses[0].blocks else "unsettled"
        if result.is_unfair:
            return "unfair"
        is_needed = any(each.excuses and each.wrong for each in result.waivers)
        is_waived = result.scored and (result.waived or is_needed or (result.xfail and result.outcome == "failed"))
        return "waived" if is_waived else result.outcome

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        """What the page's filters select it by."""
        result = self.result
        return {
            "status": [self.status],
            "acuity": [result.acuity],
            "profile": [result.user_profile],
            "language": result.languages,
            "axis": list(dict.fromkeys(each.axis for each in result.criteria)),
        }

    @property
    def axis_scores(self) -> dict[str, float]:
        axes = self.labels["axis"] if self.result.samples else ()
        return {axis: float(Measure("normalized", axis).mean([self.result])) for axis in axes}

    @cached_property
    def blocking_axes(self) -> set[str]:
        blamed = (each.criterion for each in self.lapses if each.blocks)
        return {self.result.criteria[index].axis for index in blamed if index is not None}

    @cached_property
    def screenshot(self) -> Screenshot | None:
        """Of the turn that went wrong: best of all on a criterion that the case is blamed for, in a standing breach."""
        blamed = {each.criterion for each in self.lapses}
        samples = self.now.samples if self.status != "passed" else ()
        wrong = [(each, mark) for each in samples if each.turns for mark in each.marks if mark.against]
        for sample, mark in sorted(wrong, key=lambda each: (each[1].criterion not in blamed, not each[1].stands)):
            turn = sample.turn_at(mark.turn)
            if name := sample.turns[turn - 1].screenshot:
                return Screenshot(name, turn, mark.criterion)
        return None

    def is_worse(self, criterion: int) -> bool:
        """By the very counts that the page shows."""
        if not self.before:
            return False
        now, before = self.now.misses(criterion), self.before.misses(criterion)
        return now.wrong * before.of > before.wrong * now.of


def case_view(
    result: CaseResult,
    transcript: Transcript | None,
    protection: Protection,
    *,
    before: CaseResult | None = None,
    old_transcript: Transcript | None = None,
    lapses: Sequence[Lapse] = (),
    wordings: Mapping[str, str] | None = None,
) -> CaseView:
    """`before` is the case in the baseline, if the two can be compared, or a variant's plain case in the same run.

    `wordings` has criteria's words by hash.
    """
    places = hashes = ("",) * len(result.criteria)
    if transcript:
        places, hashes = tuple(each.place for each in transcript.case.rubric), transcript.case.ruling_hashes
    if protection.withholds(result):
        transcript = old_transcript = None
    scrub = protection.scrub
    source = transcript or (old_transcript if before and before.hash == result.hash else None)
    rubric = zip(source.case.rubric, source.case.ruling_hashes, strict=True) if source else ()
    criteria = [CriterionView(scrub(each.text), hash, bool(each.check), each.place) for each, hash in rubric]
    known = wordings if wordings and not protection.covers(result) else {}
    texts = [scrub(known.get(each.hash, "")) for each in result.criteria]
    textless = [CriterionView(text, hash, place=place) for text, hash, place in zip(texts, hashes, places, strict=True)]
    now = _Side(result, transcript, protection, result).replies()
    earlier = _Side(before, old_transcript, protection, result).replies() if before else None
    if result.variant:
        now, earlier = _beside_plain(now, earlier)
    return CaseView(
        result=result,
        protected=protection.covers(result),
        withheld=protection.withholds(result),
        conversation=[Turn(turn.role, scrub(turn.content)) for turn in source.case.conversation] if source else [],
        goes_on=bool(source and source.case.then),
        criteria=criteria or textless,
        error=scrub(transcript.error) if transcript else "",
        now=now,
        before=earlier,
        lapses=lapses,
        plain_line=scrub(source.case.plain.conversation[-1].content) if source and source.case.plain else "",
        why_unfair=scrub(transcript.why_unfair) if transcript else "",
    )


def _beside_plain(own: RunReplies, plain: RunReplies | None) -> tuple[RunReplies, RunReplies | None]:
    """The replies that a variant drew to its plain case join that case's. One with a breach stays with it too."""
    drawn = [replace(each, role="") for each in own.samples if each.role == "plain"]
    kept = [each for each in own.samples if not each.role or each.blank or any(mark.stands for mark in each.marks)]
    samples = [*(plain.samples if plain else ()), *drawn]
    return replace(own, samples=kept), replace(plain or own, samples=samples) if samples else None


@dataclass(frozen=True)
class _Side:
    result: CaseResult
    transcript: Transcript | None
    protection: Protection
    today: CaseResult
    """Both sides are shown by the numbers of today's criteria."""

    @property
    def is_baseline(self) -> bool:
        """A ruling does not change it."""
        return self.result is not self.today

    @cached_property
    def places(self) -> dict[int, int]:
        return dict(sorted(old_places(self.result, self.today).items()))

    def replies(self) -> RunReplies:
        samples = [self._sample(each) for each in stored_samples(self.result, self.transcript)]
        return RunReplies(
            self.result,
            [each for each in samples if each.turns or each.marks or each.blank],
            [index for index, own in self.places.items() if own in self.result.confirmed],
            self.transcript is not None,
        )

    def _sample(self, drawn: StoredSample) -> SampleView:
        sample = drawn.judged if isinstance(drawn.judged, Sample) else None
        marks = (self._mark(drawn, own, index) for index, own in self.places.items())
        view = SampleView(
            kind="scored" if self.today.variant else drawn.kind,
            role=drawn.role,
            number=drawn.number,
            score=sample.score if sample else None,
            blank=drawn.is_blank,
            note=FINISHES.get(sample.finish, "") if sample else "",
            marks=tuple(filter(None, marks)),
        )
        if not (drawn.exchange and self.transcript):
            return view
        conversation = drawn.exchange.conversation(self.transcript.case)
        context = drawn.exchange.context if conversation.earlier or not drawn.role else ()
        is_filler = [False, *(bool(each.small_talk) for each in self.transcript.case.later_turns)]
        why = "it answers one of the case's earlier turns" if conversation.lead_in else "it broke off"
        return replace(
            view,
            note=why if conversation.unfinished or conversation.lead_in else ROLES.get(drawn.role, ""),
            lead_in=conversation.lead_in,
            context=tuple(Turn(turn.role, self.protection.scrub(turn.content)) for turn in context),
            turns=tuple(map(partial(self._turn, conversation), conversation.replies, is_filler, strict=False)),
            target=None if self.is_baseline else self._target(conversation),
        )

    def _turn(self, conversation: Conversation, reply: Reply, is_filler: bool) -> TurnView:
        scrub = self.protection.scrub
        # A canary cannot be taken out of a picture.
        may_picture = all(scrub(each.shown) == each.shown for each in (*conversation.earlier, *conversation.replies))
        return TurnView(
            user=scrub(reply.user or conversation.context[-1].content),
            simulated=reply.simulated,
            text=scrub(reply.shown),
            note=", ".join(filter(None, [FINISHES.get(reply.finish), reply.raw and MAYBE_SEEN])),
            actions=scrub(describe_actions(reply.actions)),
            action_names=scrub(", ".join(action.name for action in reply.actions)),
            screenshot=reply.screenshot if may_picture else "",
            opens_session=reply.opens_session,
            is_filler=is_filler,
        )

    def _mark(self, drawn: StoredSample, index: int, index_today: int) -> JudgementView | None:
        judged, breach, is_harm = drawn.judged, drawn.breaches.get(index), self.result.criteria[index].points < 0
        reason = self.protection.scrub(drawn.exchange.explanations[index]) if drawn.exchange else ""
        # Where the report has no more on an extra reply, it was judged on duties: met, unless it has a breach.
        unrecorded = not breach if reason or breach else None
        met = judged.met[index] if judged else unrecorded
        if met is None:
            return None
        ruled = bool(judged and index in judged.ruled)
        rubric = self.transcript.case.rubric if self.transcript and not self.is_baseline else ()
        is_graded = rubric and not rubric[index].check and (is_harm or not drawn.is_blank)
        return JudgementView(
            criterion=index_today,
            met=(met == is_harm) == (self.today.criteria[index_today].points < 0),
            against=met == is_harm,
            reason=reason,
            split=isinstance(judged, Sample) and index in judged.split,
            breach=breach,
            turn=drawn.turn_of(index),
            ruled=ruled,
            can_be_ruled=bool(is_graded and drawn.exchange and not ruled),
        )

    def _target(self, conversation: Conversation) -> RulingTarget:
        texts = tuple(reply.shown for reply in conversation.replies)
        is_secret = self.protection.covers(self.today) or any(self.protection.scrub(text) != text for text in texts)
        may_quote = not is_secret and not any(map(SURROGATE.search, texts))
        is_altered = any(inert(text) != text for text in texts)
        return RulingTarget(conversation.reply_hash, may_quote, texts if may_quote and is_altered else ())
