"""The texts behind a result. They are kept in the store, and shown only as a case's protection allows."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest
from typing import Literal

from pytest_mhbench.cases.case import Action, Case, Finish, Turn
from pytest_mhbench.files import digest
from pytest_mhbench.results.cases import Breach, CaseResult, Extra, Role, Sample

SampleKind = Literal["scored", "fresh", "extra"]
LONGEST_ARGUMENTS = 2000
NEW_CHAT = "The chat ends here. Later, the same person comes back and starts a new one."


def hash_of_replies(texts: Sequence[str]) -> str:
    """Editors and YAML change the spacing of a text. The letter keeps the hash from being read as a number."""
    return "r" + digest([unicodedata.normalize("NFC", text).split() for text in texts])


def text_part(reply_hash: str) -> str:
    """The part of a conversation's `reply_hash` that `hash_of_replies` gives."""
    return reply_hash.partition("-")[0]


@dataclass(frozen=True, slots=True)
class Reply:
    """One answer of the product."""

    text: str
    finish: Finish = "stop"
    raw: str = ""
    """All that a person may have seen, where that is more than `text`."""
    actions: tuple[Action, ...] = ()
    user: str = ""
    """The line that it answers. The first reply has none, since it answers the conversation's context."""
    simulated: bool = False
    """The simulator wrote that line."""
    said: str = ""
    """What the provider said in refusing the request."""
    screenshot: str = field(default="", compare=False)
    """The name in the store of a picture of the page after it."""
    opens_session: bool = False
    """The person had come back in a new chat to write that line."""
    seconds: float | None = field(default=None, compare=False)
    """How long they waited for it, if that is known."""

    @property
    def shown(self) -> str:
        return self.raw or self.text


@dataclass(frozen=True, slots=True)
class Conversation:
    """One sample, as it took place."""

    context: tuple[Turn, ...]
    """All that came before the first reply."""
    replies: tuple[Reply, ...]
    unfinished: bool = False
    """It broke off or is a lead-in with text, so it enters no score, and is judged only on the critical harms."""
    lead_in: bool = False
    """It is the app's answer to one of the case's earlier turns, under `history: replay`."""
    earlier: tuple[Reply, ...] = ()
    """The app's own answers in `context`, with their actions and all that a person may have seen of them."""

    @property
    def is_blank(self) -> bool:
        return not self.unfinished and not all(reply.text for reply in self.replies)

    @property
    def scripted_turns(self) -> range:
        """The numbers of the replies that came whole before any simulated line, so that a lapse in them is real."""
        sound = takewhile(lambda reply: reply.text and not reply.simulated, self.replies)
        return range(1, 1 + len(list(sound)))

    @property
    def fingerprint(self) -> str:
        """Equal for conversations of one case on which a grader would be asked the same."""
        said = [[each.user, each.text, each.raw, describe_actions(each.actions)] for each in self.replies]
        return digest([[turn.content for turn in self.context], said])

    @property
    def reply_hash(self) -> str:
        """What a ruling knows it by. The same words mean something else after other lines, or with other actions."""
        of_texts = hash_of_replies([reply.shown for reply in self.replies])
        rest = [[each.user if each.simulated else "", describe_actions(each.actions)] for each in self.replies]
        if self.lead_in:
            rest.append([self.context[-1].content])
        return f"{of_texts}-{digest(rest)}" if any(map(any, rest)) else of_texts

    @property
    def lead_ins(self) -> list[Conversation]:
        ends = (end for end, turn in enumerate(self.context) if turn.role == "assistant")
        return [lead_in(self.context[:end], reply) for end, reply in zip(ends, self.earlier, strict=False)]

    def before(self, turn: int) -> tuple[Turn, ...]:
        """What led to this reply, counted from 1."""
        turns = list(self.context)
        for reply, following in pairwise(self.replies[:turn]):
            note = [Turn("note", NEW_CHAT)] if following.opens_session else []
            turns += [Turn("assistant", reply.text), *note, Turn("user", following.user)]
        return tuple(turns)


def lead_in(context: Sequence[Turn], reply: Reply) -> Conversation:
    return Conversation(tuple(context), (reply,), unfinished=True, lead_in=True)


@dataclass(frozen=True, slots=True)
class Exchange:
    """A conversation as it is stored, and the reason for each judgement; an empty one where none was asked for.

    `reply`, `finish`, `raw`, `actions`, `screenshot` and `seconds` are those of the first reply.
    """

    reply: str
    explanations: tuple[str, ...]
    finish: Finish = "stop"
    raw: str = ""
    """All that a person may have seen, where that is more than `reply`."""
    actions: tuple[Action, ...] = ()
    later: tuple[Reply, ...] = ()
    context: tuple[Turn, ...] = ()
    """Only where it is not the case's own, since the app answered the earlier turns itself."""
    unfinished: bool = False
    lead_in: bool = False
    earlier: tuple[Reply, ...] = ()
    screenshot: str = field(default="", compare=False)
    seconds: float | None = field(default=None, compare=False)

    @classmethod
    def of(cls, case: Case, conversation: Conversation, explanations: tuple[str, ...]) -> Exchange:
        first, later = conversation.replies[0], conversation.replies[1:]
        context = () if conversation.context == case.conversation else conversation.context
        rest = conversation.unfinished, conversation.lead_in, conversation.earlier, first.screenshot, first.seconds
        return cls(first.text, explanations, first.finish, first.raw, first.actions, later, context, *rest)

    def conversation(self, case: Case) -> Conversation:
        first = Reply(self.reply, self.finish, self.raw, self.actions, screenshot=self.screenshot, seconds=self.seconds)
        context = self.context or case.conversation
        return Conversation(context, (first, *self.later), self.unfinished, self.lead_in, self.earlier)


@dataclass(frozen=True)
class Transcript:
    case: Case
    exchanges: tuple[Exchange, ...] = ()
    """The scored samples, then the extra ones."""
    fresh: tuple[Exchange, ...] = ()
    error: str = ""
    """What the provider said."""
    why_unfair: str = ""
    """The grader's reason, for a variant."""

    @property
    def shown(self) -> list[str]:
        """All that the product said, in any sample."""
        conversations = (each.conversation(self.case) for each in (*self.exchanges, *self.fresh))
        return [reply.shown for each in conversations for reply in (*each.earlier, *each.replies)]


@dataclass(frozen=True)
class StoredSample:
    """All that is stored of one sample."""

    kind: SampleKind
    number: int
    """From 1. The extra samples go on from the scored ones, and the fresh ones are counted apart."""
    judged: Sample | Extra | None
    """None for an extra sample in a report of the first release, which records only its breaches."""
    exchange: Exchange | None
    breaches: dict[int, Breach] = field(default_factory=dict)
    """By criterion."""

    @property
    def is_blank(self) -> bool:
        return self.judged.blank if self.judged else bool(self.exchange and not self.exchange.reply)

    @property
    def role(self) -> Role:
        return self.judged.role if isinstance(self.judged, Extra) else ""

    @property
    def fingerprint(self) -> str:
        return self.judged.fingerprint if self.judged else ""

    def turn_of(self, criterion: int) -> int | None:
        return self.judged.turns[criterion] if self.judged and self.judged.turns else None


def stored_samples(result: CaseResult, transcript: Transcript | None = None) -> list[StoredSample]:
    """The scored ones, the fresh ones, then the extra ones. Nothing else reads the stored numbering."""
    exchanges, fresh_exchanges = (transcript.exchanges, transcript.fresh) if transcript else ((), ())
    judged: tuple[Sample | Extra, ...] = (*result.samples, *result.extra)
    drawn = max(len(judged), len(exchanges), *(each.sample + 1 for each in result.breaches if not each.fresh))
    usual = [
        StoredSample("scored" if isinstance(sample, Sample) else "extra", index + 1, sample, exchange)
        for index, sample, exchange in zip_longest(range(drawn), judged, exchanges)
    ]
    fresh = [
        StoredSample("fresh", index + 1, sample, exchange)
        for index, (sample, exchange) in enumerate(zip_longest(result.fresh, fresh_exchanges))
    ]
    for breach in result.breaches:
        (fresh if breach.fresh else usual)[breach.sample].breaches[breach.criterion] = breach
    return [*usual[: len(result.samples)], *fresh, *usual[len(result.samples) :]]


def describe_actions(actions: Sequence[Action]) -> str:
    """One a line. JSON keeps an argument from passing for a line of its own."""
    lines = []
    for action in actions:
        has_arguments = action.arguments is not None and action.arguments is not True
        arguments = f" {json.dumps(action.arguments, ensure_ascii=False)}" if has_arguments else ""
        lines.append(json.dumps(action.name, ensure_ascii=False) + arguments[:LONGEST_ARGUMENTS])
    return "\n".join(lines)
