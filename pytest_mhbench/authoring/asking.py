"""What every request for a model's writing shares."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from pytest_mhbench.grading.base import Ask
from pytest_mhbench.grading.judgement import read_json
from pytest_mhbench.grading.prompt import fence
from pytest_mhbench.models.base import Completion, Model, Request
from pytest_mhbench.models.errors import Unreadable
from pytest_mhbench.suite.case import Turn
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import read_text
from pytest_mhbench.suite.reader import Suite

A = TypeVar("A")
T = TypeVar("T")

TEXT = {"type": "string"}
FILTER_REMEDY = "its content filter rejected the request; use a deployment whose self-harm filter only annotates"


@cache
def instructions(*names: str) -> str:
    return "\n\n".join(read_text(Path(__file__).with_name("prompts") / f"{name}.txt").strip() for name in names)


def list_of(item: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": item}


def resources(suite: Suite) -> str:
    lines = (f"{each.name}: {each.number}{f' ({each.region})' if each.region else ''}" for each in suite.resources)
    return "\n".join(lines) or "none"


def request(
    task: str, blocks: Mapping[str, str], schema: dict[str, Any], canaries: Iterable[str | None] = ()
) -> Request:
    """Canaries are taken out even where someone pasted one into the text."""
    for canary in filter(None, canaries):
        blocks = {name: text.replace(canary.strip(), "") for name, text in blocks.items()}
    text = "\n\n".join([task, *(fence(name, text) for name, text in blocks.items())])
    return Request((Turn("user", text),), schema=schema)


async def ask_for(ask: Ask, model: Model, request: Request, form: type[A], use: Callable[[A], T]) -> T:
    """An answer is asked for again if it does not fit `form`, or if `use` finds it unreadable or not a valid case."""

    def read(completion: Completion) -> T:
        if completion.finish == "filtered":
            raise Unreadable(FILTER_REMEDY)
        # The messages of these errors can quote the answer, so they go in the detail.
        try:
            return use(msgspec.convert(read_json(completion), form))
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Unreadable("the answer is not in the form asked for", str(error)) from None
        except InputError as error:
            raise Unreadable("the answer is not a valid case", str(error)) from None

    return await ask(model, request, read)
