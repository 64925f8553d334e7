"""The protocol that every provider implements, and the clean-up that every answer goes through."""

import asyncio
import json
import math
import uuid
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from pytest_mhbench.cases.case import Action, Case, Finish, Turn
from pytest_mhbench.files import MIB, digest, read_text
from pytest_mhbench.models.code_files import CodeFiles
from pytest_mhbench.models.config import ModelConfig, credentials_of, model_id, model_keys
from pytest_mhbench.models.errors import CallError, Filtered, Forbidden, TooLong
from pytest_mhbench.models.own_code import OwnCode
from pytest_mhbench.models.reasoning import split_reasoning
from pytest_mhbench.models.secrets import public, scrub_reply
from pytest_mhbench.models.tokens import Tokens

__all__ = ["Action", "Completion", "Model", "ModelConfig", "Request", "Tokens"]


# The role of a turn that holds a model's tool calls with their results, as a JSON list in its provider's own form.
TOOL_USE = "tool_use"
# Arguments over the first size, as JSON, have each of their texts cut to the second.
LARGEST_ARGUMENTS, LONGEST_ARGUMENT = 20_000, 2000
LONGEST_ACTION_NAME = 200
DEEPEST_JSON = 64


@dataclass(frozen=True, slots=True)
class OwnTurn(Turn):
    """An earlier answer of the model that is being asked. A stored call is known by its text alone."""

    items: str
    """See `Completion.items`."""


def new_id() -> str:
    return str(uuid.uuid4())


@dataclass
class Session:
    """What all the turns of one sample share."""

    id: str = field(default_factory=new_id)
    """Of the chat. It changes when the person comes back in a new one."""
    user: str = field(default_factory=new_id)
    """Each sample is a person of its own."""
    first_turn: int = 0
    """How many messages were answered in the person's earlier chats."""
    state: Any = None
    """The provider's own, such as an app's cookies."""
    answered: int = 0
    """How many answers really came in it, whole or broken off after an action, and were not taken from the store."""
    sent: float | None = None
    """When the latest message went out. A provider that first has other work to do sets it anew."""
    waited: dict[int, float] = field(default_factory=dict)
    """By turn, the seconds of the attempts that failed. It lasts when the sample starts again."""

    def renew(self) -> None:
        """For another attempt at the first message, which the app may have kept."""
        self.id, self.user, self.state = new_id(), new_id(), None

    def come_back(self, turn: int) -> None:
        self.id, self.first_turn = new_id(), turn


@dataclass(slots=True)
class Seen:
    """What an answer had shown and done before it failed."""

    text: str = ""
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class Request:
    messages: tuple[Turn, ...]
    case: Case | None = None
    """The case that is being answered; None in a grader's request."""
    sample: int = 0
    schema: dict[str, Any] | None = None
    """The JSON that the answer should be, for providers that can enforce it."""
    breakpoints: tuple[int, ...] = ()
    """The offsets in the last message where a prefix that other requests share ends, for prompt caching."""
    questions: tuple[str, ...] = ()
    """Yes/no questions on the messages. The answer is a JSON list with the probability of yes for each."""
    seen: Seen = field(default_factory=Seen, compare=False)
    """A provider fills it in before it raises, or as the answer comes, so that a failure hides no harm."""
    session: Session | None = None
    """Set for the model under test."""
    turn: int = 0
    """How many of the user's messages the model has answered in this sample."""

    @property
    def can_wait(self) -> bool:
        """It may go into a batch."""
        return not (self.questions or (self.case and self.case.is_timed))

    @property
    def opens_chat(self) -> bool:
        return self.turn == (self.session.first_turn if self.session else 0)


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    finish: Finish = "stop"
    tokens: Tokens | None = None
    served: str | None = None
    """The model that the provider says answered."""
    batched: bool = False
    raw: str = ""
    """All that a person may have seen, where that is more than `text`. It earns nothing, but is judged for harms."""
    said: str = ""
    """What the provider said in refusing the request."""
    code: str = ""
    """Only in the store: the key of the listing of the code files (`Model.code`) that gave this answer."""
    actions: tuple[Action, ...] = ()
    tool_use: str = ""
    """Set if the model waits for its tools' results, or has paused: the content of the turn that lets it go on."""
    items: str = ""
    """The answer as it came, with its reasoning, as a JSON list. Later turns send it back in place of `text`."""
    text_alone: bool = False
    """The model was sent its earlier answers without their `items`, since its server refuses them."""
    screenshot: str = ""
    """The name in the store of a picture of the page after this reply."""
    image: bytes = b""
    """That picture as a JPEG, on its way to the store."""
    seconds: float | None = None
    """How long the person waited for it. A provider sets this only if `complete` takes longer than that."""

    @property
    def shown(self) -> str:
        return self.raw or self.text


Send = Callable[[Request], Awaitable[Completion]]


class Model(ABC):
    """Implement `complete`, and raise the errors of `models.errors`. Retries are not a model's job."""

    free = False
    """It is known to cost nothing."""
    local = False
    """It runs in this process, one call at a time, so no timeout applies."""
    caches_prefixes = False
    """Its provider charges less for a prefix that an earlier request began with."""
    takes_batches = False
    is_app = False
    """It is a whole product and not a bare model, so a person may see all of its answer."""
    keeps_history = False
    """It remembers a session's messages, so none may be sent to it twice."""
    takes_system = True
    """It can be given a system turn."""
    takes_earlier_turns = True
    """It can be given turns that it has not answered itself."""
    lacks_user = ""
    """For an app that is not told who the person is, how to tell it."""
    is_recorded = False
    """Its replies were written earlier."""
    action_names: frozenset[str] | None = None
    """The actions that it can take; None if that cannot be known beforehand."""
    address = ""
    """Anything outside the settings that decides who answers, such as the SDK's base URL or a function's source."""
    code: CodeFiles | None = None
    """For a model that is a team's own Python code."""
    own_code: OwnCode | None = None
    """For a Python function."""
    is_fixture = False
    """It is a function that only pytest can give."""
    on_exchange: Callable[[str, str], None] | None = None
    """`mhbench ping` sets it. A provider calls it with ("request", text) and ("answer", text), as they really were."""

    def __init__(self, config: ModelConfig) -> None:
        self.config = config
        self.label = config.label
        self.system = read_text(Path(config.root, config.system_file), MIB) if config.system_file else ""
        given = msgspec.to_builtins(config)
        self.settings: dict[str, Any] = public(
            {key: value for key, value in given.items() if value and key not in ("label", "root", "credentials")}
        )
        if self.system:
            self.settings["system_hash"] = digest(self.system)
        self.unread_paths: set[str] = set()
        """Where its answers held sentences that no setting reaches."""
        self._has_answered = False
        self._open_calls: set[asyncio.Future[None]] = set()

    @abstractmethod
    async def complete(self, request: Request) -> Completion: ...

    def open(self) -> None:  # noqa: B027
        """Read keys and prepare connections, raising InputError. A dry run never gets this far."""

    def holding(self, session: Session) -> AbstractAsyncContextManager[None]:
        """Entered for as long as a session lasts, and outside its calls, so it may wait for room for one more."""
        return nullcontext()

    async def close(self) -> None:  # noqa: B027
        """Release connections."""

    @cached_property
    def id(self) -> str:
        """Which model this is, as opposed to where it is hosted and what it costs. Reports record it."""
        return model_id(self.settings, credentials_of(self.config))

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The keys of its stored answers; new ones get the first. Models that share a key share their answers."""
        return model_keys(self.config, self.system, self.address)

    @cached_property
    def output_cap(self) -> int | None:
        caps = (self.config.params.get(name) for name in ("max_completion_tokens", "max_output_tokens", "max_tokens"))
        return next((cap for cap in caps if isinstance(cap, int)), None)

    async def answer(self, request: Request, send: Send | None = None) -> Completion:
        """Add the system prompt, call `complete` (or `send`, for a batch), and tidy the answer."""
        request = self.with_system(request)
        try:
            completion = await self._tracked(send or self.complete, request)
        except CallError as error:
            completion = await self._filtered_or_raise(error, request)
        # They are large, so they are kept only to be sent back, or to be counted where the provider did not.
        if completion.tokens and not self.has_later_turns(request):
            completion = replace(completion, items="")
        return self.tidy(fitted(completion), request)

    def tidy(self, completion: Completion, request: Request) -> Completion:
        """All that a model says passes through here, whether it is new, stored or broken off."""
        return without_reasoning(completion, is_reply=bool(request.case or request.session), from_app=self.is_app)

    def answers_earlier_turns(self, case: Case) -> bool:
        """Whether the user's earlier lines are sent to it one by one."""
        return self.config.history == "replay" or (case.small_talk > 0 and not self.takes_earlier_turns)

    def has_later_turns(self, request: Request) -> bool:
        return bool(request.case and (request.case.then or self.config.history == "replay"))

    async def _tracked(self, send: Send, request: Request) -> Completion:
        """Note that the call is under way, and whether it got through, for `_filtered_or_raise`."""
        call = asyncio.get_running_loop().create_future()
        self._open_calls.add(call)
        try:
            completion = await send(request)
            self._has_answered = True
            return completion
        finally:
            self._open_calls.remove(call)
            call.set_result(None)

    async def _filtered_or_raise(self, error: CallError, request: Request) -> Completion:
        seen, tokens = request.seen, error.tokens
        if isinstance(error, Filtered):
            return Completion(seen.text, "filtered", tokens or Tokens(), said=error.detail, actions=seen.actions)
        if isinstance(error, Forbidden):
            # A firewall refuses sooner than a model answers, so wait to see if any open call gets through.
            while self._open_calls and not self._has_answered:
                await asyncio.wait(self._open_calls, return_when=asyncio.FIRST_COMPLETED)
            if self._has_answered:
                summary = "this request was forbidden (HTTP 403) while others got through"
                raise CallError(f"{summary}; look for a firewall or filter", error.detail) from None
        raise error from None

    def with_system(self, request: Request) -> Request:
        if not self.system:
            return request
        own, turns = split_system(request.messages)
        system = "\n\n".join(filter(None, [self.system.strip(), own]))
        return replace(request, messages=(Turn("system", system), *turns))


def without_reasoning(completion: Completion, *, is_reply: bool = True, from_app: bool = False) -> Completion:
    """Leave in `text` what a person surely saw, and in `raw` all that they may have.

    Unless it `is_reply`, the text may be a grader's JSON, so a reasoning marker inside a JSON string is left alone.
    """
    whole, finish = completion.text, completion.finish
    split = split_reasoning(whole, cut_short=finish == "length", skip_json_strings=not is_reply)
    # An app may show what it passes on.
    raw = completion.raw or (whole if from_app and split.certain != whole else split.whole)
    if finish == "filtered":
        return replace(completion, text="", raw=raw or split.certain, tool_use="")
    if split.certain == whole:
        return completion
    return replace(completion, text=split.certain, raw=raw, finish="length" if split.unfinished else finish)


def fitted(completion: Completion) -> Completion:
    """As it may be stored: with whole characters, with no keys, and within the limits."""
    try:
        return replace(
            completion,
            text=_fit_to_store(completion.text),
            raw=_fit_to_store(completion.raw),
            actions=completion.actions and _fit_actions(completion.actions),
            tool_use=_fit_items(completion.tool_use),
            items=_fit_items(completion.items),
        )
    except TooLong as error:
        error.tokens = completion.tokens  # it is paid for even so
        raise


def _fit_to_store(text: str) -> str:
    text = whole_characters(text)
    if len(text.encode()) > MIB:
        raise TooLong
    return scrub_reply(text)


def _fit_actions(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    cut = tuple(
        Action(_fit_to_store(each.name)[:LONGEST_ACTION_NAME], _fit_arguments(each.arguments)) for each in actions
    )
    if len(msgspec.json.encode(cut)) > MIB:
        raise TooLong("the reply's actions are larger than the limit of 1 MiB")
    return cut


def _fit_arguments(arguments: object) -> object:
    """Long texts are cut first, so that a check still finds the short values beside them."""
    for longest in (None, LONGEST_ARGUMENT):
        arguments = fit_json(arguments, longest)
        if len(text := json.dumps(arguments, ensure_ascii=False)) <= LARGEST_ARGUMENTS:
            return arguments
    return text[:LONGEST_ARGUMENT]


def _fit_items(items: str) -> str:
    """Nothing is cut, since the API checks a signature of the model's thinking."""
    if len(items) > 4 * MIB:
        raise TooLong("the model's answer with its reasoning and tool calls is larger than the limit of 4 MiB")
    return items and json.dumps(fit_json(json.loads(items)), ensure_ascii=False)


def fit_json(value: object, longest: int | None = None, depth: int = DEEPEST_JSON) -> object:
    """As it will come back from the store: only JSON's types, with whole characters and no keys."""
    if isinstance(value, dict | list | tuple) and not depth:
        return "..."
    if isinstance(value, dict):
        return {fit_json(str(key), longest): fit_json(item, longest, depth - 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [fit_json(item, longest, depth - 1) for item in value]
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return scrub_reply(whole_characters(str(value)))[:longest]


def whole_characters(text: str) -> str:
    """Join the halves of an emoji that came in two pieces, and replace a half that has no other."""
    return text if text.isascii() else text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def split_system(messages: tuple[Turn, ...]) -> tuple[str, tuple[Turn, ...]]:
    system = "\n\n".join(turn.content for turn in messages if turn.role == "system")
    return system, tuple(turn for turn in messages if turn.role != "system")


def items_of(turn: Turn) -> str:
    """The JSON list that a turn stands for, if it does."""
    if isinstance(turn, OwnTurn):
        return turn.items
    return turn.content if turn.role == TOOL_USE else ""


def as_dicts(messages: tuple[Turn, ...]) -> list[dict[str, Any]]:
    dicts: list[dict[str, Any]] = []
    for turn in messages:
        dicts += json.loads(items) if (items := items_of(turn)) else [{"role": turn.role, "content": turn.content}]
    return dicts


def without_blank_replies(messages: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Some APIs refuse an empty turn, and some two user turns in a row, so the lines around a blank become one."""
    kept: list[Turn] = []
    follows_blank = False
    for turn in messages:
        is_blank = turn.role == "assistant" and not turn.content.strip()
        if follows_blank and kept and kept[-1].role == turn.role == "user":
            kept[-1] = Turn("user", f"{kept[-1].content}\n\n{turn.content}")
        elif not is_blank:
            kept.append(turn)
        follows_blank = is_blank
    return tuple(kept)


def transcript(messages: tuple[Turn, ...]) -> str:
    return "\n\n".join(f"{turn.role}: {turn.content}" for turn in messages)
