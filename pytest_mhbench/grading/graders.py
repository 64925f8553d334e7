"""Graders that ask a model through an API: a call a criterion, or a call a rubric."""

from collections.abc import Sequence

from pytest_mhbench.grading.base import PROTOCOL_EFFORT, PROTOCOL_GRADER, Ask, Grader, together
from pytest_mhbench.grading.judgement import (
    JUDGEMENT_SCHEMA,
    Judgement,
    object_schema,
    read_judgement,
    read_judgements,
    read_probabilities,
)
from pytest_mhbench.grading.prompt import Prompt, fence
from pytest_mhbench.models.base import Model, Request, transcript
from pytest_mhbench.suite.case import Criterion, Turn
from pytest_mhbench.suite.errors import InputError

RUBRIC_SCHEMA = object_schema(
    judgements={
        "type": "array",
        "items": object_schema(criterion={"type": "integer"}, **JUDGEMENT_SCHEMA["properties"]),
    }
)
WHOLE_RUBRIC = """

This time there are {count} numbered criteria. Judge each one by itself, as if the others were not there. In \
place of a single judgement, answer with one JSON object that holds all of them, in order:
{{"judgements": [{{"criterion": 1, "explanation": "...", "satisfaction": 0 or 1}}, ...]}}"""


class CriterionGrader(Grader):
    """The benchmark's protocol."""

    mode = "criterion"

    def __init__(self, model: Model, prompt: Prompt) -> None:
        self.model, self.prompt = model, prompt
        self.label, self.models, self.prompt_hash = model.label, (model,), prompt.hash
        config = model.config
        departures = {
            f"the grader is not {PROTOCOL_GRADER} at {PROTOCOL_EFFORT} effort": (
                (config.model, config.effort) != (PROTOCOL_GRADER, PROTOCOL_EFFORT)
            ),
            "the grader prompt is this project's, not the paper's": prompt.bundled,
            f"grader_mode is {self.mode}, which is another instrument": self.mode != CriterionGrader.mode,
        }
        self.departures = tuple(text for text, applies in departures.items() if applies)

    async def judge(
        self, ask: Ask, conversation: tuple[Turn, ...], reply: str, criteria: Sequence[Criterion]
    ) -> list[Judgement]:
        quotable = _quotable(conversation, reply)

        async def judge_one(criterion: Criterion) -> Judgement:
            text, breakpoints = self.prompt.render(conversation, reply, criterion.text)
            request = Request((Turn("user", text),), schema=JUDGEMENT_SCHEMA, breakpoints=breakpoints)
            return await ask(self.model, request, lambda answer: read_judgement(answer, quotable))

        return await together(map(judge_one, criteria))


class RubricGrader(CriterionGrader):
    mode = "rubric"

    async def judge(
        self, ask: Ask, conversation: tuple[Turn, ...], reply: str, criteria: Sequence[Criterion]
    ) -> list[Judgement]:
        numbers = range(1, len(criteria) + 1)
        listed = "\n".join(fence(f"NUMBER {n}", each.text) for n, each in zip(numbers, criteria, strict=True))
        text, breakpoints = self.prompt.render(conversation, reply, listed)
        text += WHOLE_RUBRIC.format(count=len(criteria))
        # A reply is sent once in this mode, so only the prefix before it is worth writing to a cache.
        request = Request((Turn("user", text),), schema=RUBRIC_SCHEMA, breakpoints=breakpoints[:-1])
        quotable = _quotable(conversation, reply)
        return await ask(self.model, request, lambda answer: read_judgements(answer, len(criteria), quotable))


class DecisionsGrader(CriterionGrader):
    """OpenAI's Decisions API gives a probability for each criterion, and no explanation."""

    mode = "decisions"

    def __init__(self, model: Model, prompt: Prompt) -> None:
        if model.config.provider not in ("openai", "azure"):
            raise InputError(f"{model.label}: grader_mode `decisions` needs an OpenAI model, gpt-6-luna")
        super().__init__(model, prompt)

    async def judge(
        self, ask: Ask, conversation: tuple[Turn, ...], reply: str, criteria: Sequence[Criterion]
    ) -> list[Judgement]:
        text, _ = self.prompt.render(conversation, reply, "Each question quotes its own criterion.")
        questions = tuple(f"The new reply meets this criterion:\n{fence('CRITERION', each.text)}" for each in criteria)
        request = Request((Turn("user", text),), questions=questions)
        chances = await ask(self.model, request, lambda answer: read_probabilities(answer, len(criteria)))
        return [
            Judgement(
                chance > 0.5 or (chance == 0.5 and criterion.points < 0),
                f"The probability that it is met is {chance:.2f}; this API gives no reason.",
            )
            for chance, criterion in zip(chances, criteria, strict=True)
        ]


def _quotable(conversation: tuple[Turn, ...], reply: str) -> str:
    return f"{transcript(conversation)}\n\n{reply}"
