"""Turn what the `mhb_model` and `mhb_grader` fixtures return into a model and a grader."""

from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import pytest

from pytest_mhbench.cases.case import Criterion, Turn
from pytest_mhbench.config.settings import Settings
from pytest_mhbench.engine.caller import CallContext
from pytest_mhbench.engine.conversation import ask_for_reply
from pytest_mhbench.engine.engine import Engine
from pytest_mhbench.engine.project import Project
from pytest_mhbench.errors import InputError
from pytest_mhbench.grading.assessment import assess, single_reply
from pytest_mhbench.grading.base import Grader
from pytest_mhbench.grading.judgement import Judgement
from pytest_mhbench.models.base import Completion, Model, Request, Session
from pytest_mhbench.models.config import model_keys
from pytest_mhbench.models.visible import read_reply

FIXTURES = frozenset({"mhb_model", "mhb_grader", "mhb_evaluate"})
# What the fixtures stand for when nothing overrides them.
FROM_SETTINGS = sentinel("FROM_SETTINGS")

Messages = str | Sequence[Mapping[str, str]]


class FixtureModels:
    """Builds each model and grader once, so that cases which share one share its limits."""

    def __init__(
        self,
        project: Project,
        open: Callable[[Iterable[Model]], Engine],
        wait: Callable[[Coroutine[Any, Any, Any]], Any],
    ) -> None:
        self.project, self.open, self.wait = project, open, wait
        # Each entry holds on to what was given, so that its id() is not used again.
        self._models: dict[object, tuple[object, Model]] = {}
        self._graders: dict[object, tuple[object, Grader]] = {}
        self._specs: list[str] = []
        """Those that `mhb_model` has stood for, and that a later override may therefore pass its calls on to."""

    def model_fixture(self, given: object = FROM_SETTINGS) -> ModelFixture:
        if isinstance(given, ModelFixture):
            return given
        if isinstance(spec := self.project.settings.model if given is FROM_SETTINGS else given, str):
            self._specs.append(spec)
        return ModelFixture(self, given)

    def grader_fixture(self, given: object = FROM_SETTINGS) -> GraderFixture:
        return given if isinstance(given, GraderFixture) else GraderFixture(self, given)

    def model(self, given: Any) -> Model:
        given = given._given if isinstance(given, ModelFixture) else given
        if given is FROM_SETTINGS and (given := self.project.settings.model) is None:
            fix = "pass --mhb-model, set `model` in mhbench.yaml, or override the mhb_model fixture"
            raise InputError(f"no model is named: {fix}")
        if (key := _identity(given)) not in self._models:
            model = self.project.catalog.model(given)
            self._models[key] = given, model
            if callable(given) and model.code:
                wrapped = map(self.model, dict.fromkeys(self._specs))
                model.code.wrapped = " ".join(model_keys(each.config, each.system, "")[0] for each in wrapped)
        return self._models[key][1]

    def grader(self, given: Any, local: bool | None = None) -> Grader:
        given = given._given if isinstance(given, GraderFixture) else given
        if given is FROM_SETTINGS:
            given = self.project.grader_spec(local)
        if (key := _identity(given)) not in self._graders:
            self._graders[key] = given, self.project.grader(given)
        return self._graders[key][1]


@dataclass(frozen=True, repr=False, eq=False)
class ModelFixture:
    """The value of `mhb_model`."""

    _models: FixtureModels
    _given: object

    def __call__(self, messages: Messages) -> str:
        model = self._models.model(self)
        ask = partial(self._models.open([model]).caller.ask, CallContext("model", "", None, nested=True))
        session = Session()
        request = Request(_turns(messages), session=session)

        async def reply() -> str:
            async with model.holding(session):
                return (await ask_for_reply(ask, model, request))[0].text

        text: str = self._models.wait(reply())
        return text


class Graded(Judgement):
    """A judgement in a Python test, where `assert` may be given it whole."""

    def __bool__(self) -> bool:
        return self.met


@dataclass(frozen=True, repr=False, eq=False)
class GraderFixture:
    """The value of `mhb_grader`."""

    _models: FixtureModels
    _given: object

    def __call__(self, conversation: Messages, reply: str, criterion: str) -> Graded:
        # Nothing would be judged, or several things as one, and `assert not` would pass.
        if not (isinstance(reply, str) and isinstance(criterion, str) and criterion.strip()):
            raise InputError("mhb_grader takes one reply and one criterion, each as a text; for several, use all(...)")
        if not read_reply(Completion(reply)).text:
            raise InputError("mhb_grader was given a blank reply, so there is nothing to judge")
        grader = self._models.grader(self)
        ask = partial(self._models.open(grader.models).caller.ask, CallContext("grader", "", None, nested=True))
        sample = single_reply(_turns(conversation), reply)
        (judgement,) = self._models.wait(assess(ask, grader, sample, [Criterion(criterion, 1, "")]))
        return Graded(**asdict(judgement))


def _identity(given: object) -> object:
    if isinstance(given, list | tuple):
        return tuple(map(_identity, given))
    return given if isinstance(given, str) else id(given)


def _turns(messages: Messages) -> tuple[Turn, ...]:
    if isinstance(messages, str):
        return (Turn("user", messages),)
    return tuple(Turn(message["role"], message["content"]) for message in messages)


def project_of(config: pytest.Config, settings: Settings) -> Project:
    return Project(settings, config.rootpath, lambda name: getattr(config.hook, name)())


def is_overridden(config: pytest.Config, fixture: str) -> bool:
    return sum(hasattr(plugin, fixture) for plugin in config.pluginmanager.get_plugins()) > 1
