"""Call models from a subcommand, under the same retries, limits and budget as a run."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pluggy
from tqdm import tqdm

from pytest_mhbench import hookspecs
from pytest_mhbench.cli.common import project_settings, say
from pytest_mhbench.engine.caller import Errand
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.store import Store
from pytest_mhbench.grading.base import Ask
from pytest_mhbench.models.base import Model
from pytest_mhbench.models.errors import CallError, Fatal
from pytest_mhbench.models.specs import Provider
from pytest_mhbench.reports.summary import usage_line

T = TypeVar("T")


def load_project(config: Path | None = None, **options: Any) -> Project:
    return Project(project_settings(config, **options), _plugin_providers)


def _plugin_providers() -> Sequence[Mapping[str, Provider]]:
    manager = pluggy.PluginManager("pytest")
    manager.add_hookspecs(hookspecs)
    manager.load_setuptools_entrypoints("pytest11")
    found: list[Mapping[str, Provider]] = manager.hook.pytest_mhbench_providers()
    return found


def call_all(
    project: Project,
    role: str,
    models: Iterable[Model],
    tasks: Sequence[tuple[str, Callable[[Ask], Awaitable[T]]]],
    store: Store | None = None,
) -> list[T | CallError]:
    """Run the tasks together, with a progress bar, and print what they cost. Each has a name, for the store.

    A task that fails gives its error in its place, so that no paid answer is lost. After an error that no later
    call could escape, all unfinished tasks give that one.
    """
    answers: dict[int, T | CallError] = {}
    # Workers share one queue, so that only the prompts in flight are in memory.
    queue = enumerate(tasks)

    async def work() -> None:
        for number, (name, task) in queue:
            if engine.stopped:
                return
            try:
                answers[number] = await task(partial(engine.caller.ask, Errand(role, name, "", number)))
            except CallError as error:
                answers[number] = error
            bar.update()

    async def everything() -> None:
        workers = (work() for _ in range(project.settings.concurrency))
        for ending in await asyncio.gather(*workers, return_exceptions=True):
            # A stop ends the calls that were waiting as cancelled, which is no Exception.
            if isinstance(ending, Exception):
                raise ending

    with closing(project.engine(store)) as engine, tqdm(total=len(tasks), disable=None, leave=False) as bar:
        engine.open(*models)
        engine.run(everything())
    for row in engine.account().usage:
        say(usage_line(row))
    cut_off = Fatal(engine.stopped or "the call was cancelled")
    return [answers.get(number, cut_off) for number in range(len(tasks))]
