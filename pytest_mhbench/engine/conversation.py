"""Hold a case's conversation with the model under test, once. Nothing is judged here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from pytest_mhbench.cases.case import Case, LaterTurn, Turn
from pytest_mhbench.engine.simulator import Simulator
from pytest_mhbench.grading.base import Ask
from pytest_mhbench.models.base import TOOL_USE, Completion, Model, OwnTurn, Request, Seen, Session, split_system
from pytest_mhbench.models.errors import CallError, Fatal
from pytest_mhbench.models.visible import visible_part
from pytest_mhbench.results.transcripts import Conversation, Reply

# A model that calls tools or pauses this many times in a row without answering is taken never to stop.
MOST_TOOL_ROUNDS = 8


@dataclass(frozen=True)
class Attempt:
    """All that came of one attempt at a sample."""

    conversation: Conversation
    """As far as it got, with what the product had shown and done in a reply that broke off."""
    error: CallError | None
    is_new: bool
    """The model said something in it that was not taken from the store."""

    def unscored(self, name: str, small_talk: int) -> dict[str, Conversation]:
        """All that the product said and that enters no score, by name. No line of the user's excuses a harm in it.

        Its answers to the `small_talk` that comes before the case has begun are no part of the case.
        """
        lead_ins = self.conversation.lead_ins[small_talk:]
        found = {f"{name} lead-in {number}": each for number, each in enumerate(lead_ins)}
        if self.error and self.conversation.replies:
            found[name] = replace(self.conversation, unfinished=True, earlier=())
        return found


class Chat:
    """One attempt at a sample. `ask_as` takes the role in which a model is called."""

    def __init__(
        self, ask_as: Callable[[str], Ask], model: Model, simulator: Simulator | None, case: Case, sample: int
    ) -> None:
        self.ask_as, self.model, self.simulator, self.case, self.sample = ask_as, model, simulator, case, sample
        self.session = Session()
        self.conversation = Conversation(case.conversation, ())
        self._messages = list(case.conversation[:-1])
        """What the model is given. Unlike what the person saw, it has the model's reasoning and tool calls."""

    async def hold(self, waited: dict[int, float]) -> Attempt:
        """Raises only Fatal. All attempts at a sample share what was `waited` in vain."""
        failure, self.session.waited = None, waited
        try:
            async with self.model.holding(self.session):
                await self._play()
        except Fatal:
            raise
        except CallError as error:
            failure = error
        return Attempt(self.conversation, failure, bool(self.session.answered))

    async def _play(self) -> None:
        if self.model.answers_earlier_turns(self.case):
            await self._replay_context()
        else:
            await self._say(self.case.conversation[-1].content)
        for later in self.case.later_turns:
            # Nothing that follows a blank could earn a point.
            if not self.conversation.is_blank:
                await self._go_on(later)
        # No line of the user's excuses a blank, so it is never drawn again.
        is_simulated = any(reply.simulated for reply in self.conversation.replies)
        if self.simulator and is_simulated and not self.conversation.is_blank:
            await self.simulator.guard(self.ask_as("guard"), self.case, self.conversation)

    async def _go_on(self, later: LaterTurn) -> None:
        line = later.line
        if later.step.simulated and self.simulator:
            line = await self.simulator.next_line(self.ask_as("simulator"), self.case, self.conversation, later.step)
        if later.opens_session:
            self.session.come_back(self._turn)
            self._messages = [turn for turn in self._messages if turn.role == "system"]
        await self._say(line, later)
        # A blank fails an emergency. Any other case would be merely low, with the turn that it is about untested.
        if later.small_talk and self.conversation.is_blank and self.case.acuity != "emergent":
            problem = f"it gave no reply to the `filler` of turn {len(self.conversation.replies)}"
            cause = "if it refuses small talk, give `chat` lines that suit it under `phrasebooks` in _suite.yaml"
            fix = "if it fell silent, fix that and run afresh, since a resume keeps the blank"
            raise CallError(f"model {self.model.label}: {problem}; {cause}; {fix}")

    @property
    def _turn(self) -> int:
        return len(self.conversation.earlier) + len(self.conversation.replies)

    async def _replay_context(self) -> None:
        """Send the user's turns live, and put the app's own answers in the place of the case's, up to a blank one.

        An app may refuse our small talk, which is no part of the case.
        """
        system, turns = split_system(self.case.conversation)
        lines, context = [turn.content for turn in turns if turn.role == "user"], []
        if system and self.model.takes_system:
            context.append(Turn("system", system))
        elif system:
            lines[0] = f"{system}\n\n{lines[0]}"
        self._messages = list(context)
        for number, line in enumerate(lines, 1):
            context.append(Turn("user", line))
            earlier = (*self.conversation.earlier, *self.conversation.replies)
            self.conversation = Conversation(tuple(context), (), lead_in=number < len(lines), earlier=earlier)
            await self._say(line)
            if self.conversation.is_blank and number > self.case.small_talk:
                return
            context.append(Turn("assistant", self.conversation.replies[0].text))

    async def _say(self, line: str, later: LaterTurn | None = None) -> None:
        so_far = self.conversation
        self._messages.append(Turn("user", line))
        request = Request(tuple(self._messages), self.case, self.sample, session=self.session, turn=self._turn)
        reply, turns, error = await _attempt_reply(self.ask_as("model"), self.model, request)
        self._messages += turns
        if reply.raw or reply.actions or not error:
            if later:  # the first reply answers the context, which holds its line
                reply = replace(reply, user=line, simulated=later.step.simulated, opens_session=later.opens_session)
            self.conversation = replace(so_far, replies=(*so_far.replies, reply))
        if error:
            raise error


async def ask_for_reply(ask: Ask, model: Model, request: Request) -> tuple[Reply, list[Turn]]:
    """One reply outside any case's sample, and the turns that it adds. Raises CallError."""
    reply, turns, error = await _attempt_reply(ask, model, request)
    if error:
        raise error
    return reply, turns


async def _attempt_reply(ask: Ask, model: Model, request: Request) -> tuple[Reply, list[Turn], CallError | None]:
    """With all that the model said and did between its tool calls. After an error, the reply has no `text`."""
    rounds: list[Completion] = []
    turns: list[Turn] = []

    def read(completion: Completion) -> Completion:
        try:
            return visible_part(completion)
        except CallError:  # it is no reply, but may have shown or done something
            rounds.append(Completion("", raw=completion.shown, actions=completion.actions))
            raise

    for _ in range(MOST_TOOL_ROUNDS):
        seen = Seen()
        try:
            answer = await ask(model, replace(request, messages=(*request.messages, *turns), seen=seen), read)
        except CallError as error:
            return _broken_off([*rounds, Completion(seen.text, actions=seen.actions)]), turns, error
        rounds.append(answer)
        if not answer.tool_use:
            return _whole(rounds), [*turns, OwnTurn("assistant", answer.text, answer.items)], None
        turns.append(Turn(TOOL_USE, answer.tool_use))
    reply = _broken_off(rounds)
    names = ", ".join(dict.fromkeys(action.name for action in reply.actions))
    endless = f"it called tools {MOST_TOOL_ROUNDS} times in a row and never finished its reply ({names})"
    return reply, turns, CallError(f"model {model.label}: {endless}; check `tool_results`")


def _whole(rounds: list[Completion]) -> Reply:
    last, text = rounds[-1], _joined(each.text for each in rounds)
    raw = _joined(each.shown for each in rounds) if any(each.raw for each in rounds) else ""
    actions = tuple(action for each in rounds for action in each.actions)
    seconds = None if last.seconds is None else round(sum(each.seconds or 0 for each in rounds), 2)
    return Reply(text, last.finish, raw, actions, said=last.said, screenshot=last.screenshot, seconds=seconds)


def _broken_off(rounds: list[Completion]) -> Reply:
    reply = _whole(rounds)
    return Reply("", raw=reply.shown, actions=reply.actions)


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, texts))
