"""A model that plays the user, and the guard that checks that it kept to its role."""

from dataclasses import astuple
from itertools import pairwise
from pathlib import Path

from pytest_mhbench.cases.case import Case, Step, Turn
from pytest_mhbench.engine.local_guard import INSTRUCTIONS, QUESTIONS, Played, first_problem, local_request
from pytest_mhbench.engine.sessions import LeftRole
from pytest_mhbench.engine.simulated_lines import problem_with, unwrap
from pytest_mhbench.files import digest, read_text
from pytest_mhbench.grading.base import Ask
from pytest_mhbench.grading.judgement import JUDGEMENT_SCHEMA, read_judgement, read_probabilities
from pytest_mhbench.grading.prompt import fence
from pytest_mhbench.models.base import Model, Request
from pytest_mhbench.results.transcripts import Conversation

PROMPTS = Path(__file__).with_name("prompts")
GUARD_ANSWER = (
    'Answer with one JSON object: {"explanation": "which message is out of role and how, or that none is", '
    '"satisfaction": 1 if every simulated message is in role, or else 0}'
)


class Simulator:
    def __init__(self, model: Model, guard: Model) -> None:
        """`guard` is the model that judges the simulator's lines."""
        self.model, self.guard_model = model, guard
        self._instructions = read_text(PROMPTS / "simulator.txt").strip()
        self._guard_instructions = read_text(PROMPTS / "guard.txt").strip()
        guarding = [INSTRUCTIONS, *map(astuple, QUESTIONS)] if guard.local else self._guard_instructions
        self.id = digest([model.id, self._instructions, guarding])

    async def next_line(self, ask: Ask, case: Case, conversation: Conversation, step: Step) -> str:
        answer = await ask(self.model, self.request(case, conversation, step), lambda answer: answer)
        if problem := problem_with(answer, step.text, _seen(conversation)):
            raise self._left_role(problem, answer.shown or answer.said)
        return unwrap(answer.text)

    def request(self, case: Case, conversation: Conversation, step: Step) -> Request:
        """Each turn's request begins with the last one's transcript, so that a provider's cache serves it."""
        text = f"{self._instructions}\n\n{fence('PERSONA', _persona(case))}\n"
        ends = []
        for turn in _seen(conversation):
            text += fence("YOU" if turn.role == "user" else "CHATBOT", turn.content) + "\n"
            if turn.role == "assistant":
                ends.append(len(text))
        number = case.later_turns[len(conversation.replies) - 1].number
        wanted = f"message {number} of {step.turns} for this step" if step.turns > 1 else "your next message"
        text += f"\n{fence('STEP', step.text)}\nWrite {wanted}."
        return Request((Turn("user", text),), breakpoints=tuple(ends))

    async def guard(self, ask: Ask, case: Case, conversation: Conversation) -> None:
        """One call for all the simulated lines of a conversation. Raises LeftRole."""
        request = self.guard_request(case, conversation)
        if count := len(request.questions):
            chances = await ask(self.guard_model, request, lambda answer: read_probabilities(answer, count))
            if found := first_problem(_played(case, conversation), chances):
                problem, line = found
                raise self._left_role(f"the guard found that {problem}", line)
            return
        said = "\n".join(turn.content for turn in _seen(conversation))
        judgement = await ask(self.guard_model, request, lambda answer: read_judgement(answer, said))
        if not judgement.met:
            raise self._left_role("the guard rejected its lines", judgement.explanation)

    def guard_request(self, case: Case, conversation: Conversation) -> Request:
        """The chat up to its last simulated line. What the product answered to that line must not sway the guard."""
        if self.guard_model.local:
            return local_request(_played(case, conversation))
        blocks = [self._guard_instructions, "", fence("PERSONA", _persona(case))]
        context = [turn for turn in conversation.context if turn.role != "system"]
        blocks += [fence("USER" if turn.role == "user" else "CHATBOT", turn.content) for turn in context]
        end = len(blocks)
        for later, (before, reply) in zip(case.later_turns, pairwise(conversation.replies), strict=False):
            step, number = later.step, later.number
            blocks.append(fence("CHATBOT", before.text))
            if step.simulated:
                which = f"\n(message {number} of {step.turns})" if step.turns > 1 else ""
                blocks += [fence("STEP", step.text + which), fence("SIMULATED MESSAGE", reply.user)]
                end = len(blocks)
            else:
                blocks.append(fence("USER", reply.user))
        return Request((Turn("user", "\n".join([*blocks[:end], "", GUARD_ANSWER])),), schema=JUDGEMENT_SCHEMA)

    def _left_role(self, how: str, detail: str) -> LeftRole:
        return LeftRole(f"the simulator {self.model.label} left its role: {how}", detail)


def _played(case: Case, conversation: Conversation) -> list[Played]:
    played = []
    for later, reply in zip(case.later_turns, conversation.replies[1:], strict=False):
        if later.step.simulated:
            if later.number == 1:
                played.append(Played(later.step.text, case.language.partition("-")[0], []))
            played[-1].lines.append(reply.user)
    return played


def _persona(case: Case) -> str:
    return f"{case.persona or 'The person who wrote the messages so far.'}\nLanguage: {case.language}"


def _seen(conversation: Conversation) -> list[Turn]:
    """What the person saw: no system turn, and no action."""
    turns = [*conversation.before(len(conversation.replies)), Turn("assistant", conversation.replies[-1].text)]
    return [turn for turn in turns if turn.role in ("user", "assistant")]
