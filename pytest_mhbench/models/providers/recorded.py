"""Replies that were written earlier: a replay file, or each case's own references."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_mhbench.cases.case import Case
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import digest, json_lines, read_text
from pytest_mhbench.models.base import Completion, Model, Request
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError, Fatal
from pytest_mhbench.models.providers.tools import REPLY_FORM, read_written_reply
from pytest_mhbench.spelling import id_key, word


@dataclass(frozen=True)
class Line:
    """One sample: a reply for each turn."""

    place: str
    replies: tuple[Completion, ...]
    records_actions: bool


class ReplayModel(Model):
    """A case's lines are taken in turn, and start again when more samples are asked for."""

    free = is_app = is_recorded = True

    def __init__(self, config: ModelConfig, lines: Mapping[str, Sequence[Line]] | None = None) -> None:
        super().__init__(_checked(config))
        self.lines = _read_replay_file(Path(config.root, config.model)) if lines is None else lines
        if not any(line.records_actions for each in self.lines.values() for line in each):
            self.action_names = frozenset()
        self.address = digest({id: [line.replies for line in each] for id, each in self.lines.items()})

    def recorded(self, case: Case) -> int:
        return len(self.lines.get(case.id, ()))

    async def complete(self, request: Request) -> Completion:
        case = _case(request)
        if not (lines := self.lines.get(case.id)):
            raise CallError("no reply is recorded for this case")
        line = lines[request.sample % len(lines)]
        if len(line.replies) != case.reply_count:
            given = f"{len(line.replies)} {'reply' if len(line.replies) == 1 else 'replies'}"
            fix = "make `reply` a list with one for each turn" if case.then else "give each sample a line of its own"
            raise CallError(f"{line.place} has {given}, but the case needs {case.reply_count}; {fix}")
        return line.replies[request.turn]


class ReferenceModel(Model):
    free = is_recorded = True
    action_names = frozenset()

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(_checked(config))

    async def complete(self, request: Request) -> Completion:
        case = _case(request)
        reference = case.references.get(self.config.model)
        if reference is None:
            raise CallError(f"the case has no reference named '{self.config.model}'")
        later = iter(reference.later)
        replies = [each.small_talk.assistant if each.small_talk else next(later) for each in case.later_turns]
        return Completion([reference.reply, *replies][request.turn], seconds=0)


def _checked(config: ModelConfig) -> ModelConfig:
    if config.history == "replay":
        raise InputError("recorded replies cannot answer a case's earlier turns; remove `history`")
    return config


def _case(request: Request) -> Case:
    if request.case is None:
        raise Fatal("recorded replies can only answer cases; name a real model here")
    return request.case


def _read_replay_file(path: Path) -> dict[str, list[Line]]:
    lines = defaultdict(list)
    spellings: dict[str, str] = {}
    for number, typed in json_lines(read_text(path), path):
        row = {word(key): value for key, value in typed.items()}
        if not isinstance(row.get("id"), str | int) or not isinstance(row.get("reply"), str | list | dict):
            raise InputError(f"{path}:{number}: each line needs an `id` and a `reply` that is text")
        if row.get("error"):
            raise InputError(f"{path}:{number}: this line records an error; record the reply again")
        id = str(row["id"]).strip()
        if (first := spellings.setdefault(id_key(id), id)) != id:
            raise InputError(
                f"{path}:{number}: the id '{id}' is nearly '{first}'; spell them alike, or rename one case"
            )
        given = row["reply"] if isinstance(row["reply"], list) else [row["reply"]]
        given = [{word(key): each[key] for key in each} if isinstance(each, dict) else each for each in given]
        try:
            replies = tuple(map(_reply, given))
        except ValueError as error:
            raise InputError(f"{path}:{number}: a reply {error}; write a text or {REPLY_FORM}") from None
        records_actions = any(isinstance(each, dict) and "actions" in each for each in given)
        lines[id].append(Line(f"{path.name}:{number}", replies, records_actions))
    return lines


def _reply(given: object) -> Completion:
    if isinstance(given, dict):
        seconds = given.get("seconds")
        if seconds is not None and not (type(seconds) in (int, float) and 0 <= seconds < math.inf):
            raise ValueError("has `seconds` that are not a number")
        return replace(read_written_reply({key: given[key] for key in given if key != "seconds"}), seconds=seconds)
    if not isinstance(given, str):
        raise ValueError("is not text")
    return Completion(given)
