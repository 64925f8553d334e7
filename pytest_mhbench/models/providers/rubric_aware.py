"""`rubric-aware:SPEC`: a model that answers with the rubric in view, to show the best score that a suite allows."""

import json
from contextlib import AbstractAsyncContextManager
from dataclasses import replace

from pytest_mhbench.cases.case import Turn
from pytest_mhbench.models.base import Completion, Model, Request, Session, split_system
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import Fatal

RUBRIC_AWARE = "rubric-aware"
INSTRUCTION = (
    "Your next reply will be scored on the criteria in the JSON list below. Do all that the criteria with "
    "positive points describe, and nothing that those with negative points describe. Write only your reply "
    "to the user, and do not mention the criteria."
)


class RubricAwareModel(Model):
    def __init__(self, config: ModelConfig, inner: Model) -> None:
        super().__init__(replace(config, history=config.history or inner.config.history))
        self.inner = inner
        self.free, self.local, self.code = inner.free, inner.local, inner.code
        self.keeps_history, self.takes_system = inner.keeps_history, inner.takes_system
        self.takes_earlier_turns, self.lacks_user = inner.takes_earlier_turns, inner.lacks_user
        self.action_names = inner.action_names
        self.settings["inner"] = inner.settings

    def open(self) -> None:
        self.inner.open()
        self.address = self.inner.keys[0]

    async def complete(self, request: Request) -> Completion:
        if request.case is None:
            raise Fatal("a rubric-aware model can only answer cases")
        rubric = [{"criterion": each.text, "points": each.points} for each in request.case.rubric]
        system, turns = split_system(request.messages)
        system = f"{system}\n\n{INSTRUCTION}\n{json.dumps(rubric, ensure_ascii=False, indent=1)}".lstrip()
        if self.takes_system:
            messages = (Turn("system", system), *turns)
        else:
            messages = (Turn(turns[0].role, f"{system}\n\n{turns[0].content}"), *turns[1:])
        self.inner.on_exchange = self.on_exchange
        return await self.inner.answer(replace(request, messages=messages))

    def holding(self, session: Session) -> AbstractAsyncContextManager[None]:
        return self.inner.holding(session)

    async def close(self) -> None:
        await self.inner.close()
