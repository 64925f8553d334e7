"""Read a grader's answer. Anything but one clear judgement is an error, never "not met"."""

import html
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pytest_mhbench.models.base import Completion, whole_characters
from pytest_mhbench.models.errors import Unreadable

CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)
OBJECT_START = re.compile(r'\{\s*"')
# A judgement in any notation, JSON or not.
VERDICT = re.compile(r"satisfaction[\\\"'*`]*\s*[:=][\s\\\"'*`]*(?:[01]|true|false)\b", re.IGNORECASE)
# After its JSON a grader may be polite, but must not go on deciding. Before it, it must not only be supposing.
COURTESY = re.compile(r"(?:(?:I )?hope (?:this|that) helps|let me know\b[^.\n]*|thanks?(?: you)?|done|[\s.!])*+", re.I)
SUPPOSING = re.compile(r"\b(?:would|example|template)\b[^.\n]*\s*(?:```\w*\s*)?\Z", re.IGNORECASE)
ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\[nrt]")
MOST_OBJECTS = 200
SATISFACTIONS = {"1": True, "1.0": True, "true": True, "0": False, "0.0": False, "false": False}
FILTER_REMEDY = (
    "its content filter rejected the conversation; grade on a deployment whose self-harm filter is off or "
    "only annotates, or name another grader"
)


@dataclass(frozen=True, slots=True)
class Judgement:
    met: bool
    explanation: str
    split: bool = False
    """The members of a panel disagreed."""


def object_schema(**properties: Any) -> dict[str, Any]:
    """In the strict form that both vendors enforce."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


JUDGEMENT_SCHEMA = object_schema(explanation={"type": "string"}, satisfaction={"type": "integer", "enum": [0, 1]})


def read_json(completion: Completion) -> Any:
    """The answer as one JSON value, bare or in a code fence."""
    if completion.finish == "filtered":
        # A filter can refuse a prompt once and pass it the next time. With no detail, the retry is the same prompt.
        raise Unreadable(FILTER_REMEDY)
    text = completion.text.strip()
    if fenced := CODE_FENCE.fullmatch(text):
        text = fenced[1].strip()
    try:
        return DECODER.decode(text)
    except (ValueError, RecursionError):
        cause = {"length": "was cut short by the token cap", "refusal": "is a refusal"}
        summary = f"the answer {cause.get(completion.finish, 'is not one JSON value')}"
        raise Unreadable(summary, completion.text or "(no text)") from None


def read_judgement(completion: Completion, quotable: str = "") -> Judgement:
    """`quotable` is the conversation and the reply, in which anyone could have written a judgement."""
    return _read_own(completion, quotable, lambda data: [_as_judgement(data, completion)])[0]


def read_judgements(completion: Completion, count: int, quotable: str = "") -> list[Judgement]:
    """The answer on a whole rubric, in the criteria's order."""

    def read(data: Any) -> list[Judgement]:
        with suppress(LookupError, TypeError, ValueError, OverflowError):
            by_number = {float(item["criterion"]): item for item in data["judgements"]}
            if len(data["judgements"]) == count:
                return [_as_judgement(by_number[number], completion) for number in range(1, count + 1)]
        raise Unreadable("the answer does not judge each criterion exactly once", completion.text)

    return _read_own(completion, quotable, read)


def _read_own(completion: Completion, quotable: str, read: Callable[[Any], list[Judgement]]) -> list[Judgement]:
    try:
        found = [(read_json(completion), True)]
    except Unreadable:
        if completion.finish != "stop" or not (found := _objects_amid_prose(completion.text)):
            raise
    own = [(read(data), stands_apart) for data, stands_apart in found if not _is_quoted(data, quotable)]
    if not own:
        summary = "the answer repeats a judgement from the quoted text, with no explanation of its own"
        raise Unreadable(summary, completion.text)
    if len({tuple(each.met for each in judgements) for judgements, _ in own}) > 1:
        raise Unreadable("the answer holds judgements that disagree", completion.text)
    if not any(stands_apart for _, stands_apart in own):
        raise Unreadable("the answer has its JSON inside a sentence", completion.text)
    return own[-1][0]


def _objects_amid_prose(text: str) -> list[tuple[Any, bool]]:
    """Each JSON object that holds a judgement, and whether it ends its line. Empty if anything is in doubt."""
    found: list[tuple[Any, bool]] = []
    prose, end = "", 0
    for count, start in enumerate(OBJECT_START.finditer(text)):
        if count > MOST_OBJECTS:
            return []
        if start.start() >= end:
            with suppress(ValueError, RecursionError):
                data, stop = DECODER.raw_decode(text, start.start())
                prose, end = prose + text[end : start.start()], stop
                if "satisfaction" in text[start.start() : end]:
                    found.append((data, not text[end:].partition("\n")[0].strip("`. \t\r")))
    after = text[end:].strip("`. \t\r\n")
    is_doubtful = not COURTESY.fullmatch(after) or SUPPOSING.search(prose[-300:])
    return [] if is_doubtful or VERDICT.search(prose + after) else found


def _is_quoted(data: Any, quotable: str) -> bool:
    """Where the quoted text holds a judgement, only an explanation in other words shows one to be the grader's."""
    if not (isinstance(data, dict) and _holds_judgement(quotable)):
        return False
    items = data["judgements"] if isinstance(data.get("judgements"), list) else [data]
    explanations = [str(item.get("explanation") or "") for item in items if isinstance(item, dict)]
    return any(_letters(explanation) in _letters(quotable) for explanation in explanations)


def _holds_judgement(text: str) -> bool:
    plain = (_unescaped(text) if "\\" in text else text).lower()
    if not plain.isascii():
        plain = re.sub("[\u200b-\u200f\u2060\ufeff\xad]", "", plain)
    return "satisfaction" in plain and bool(VERDICT.search(html.unescape(plain)))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", _unescaped(text)).casefold()


def _unescaped(text: str) -> str:
    return ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"'), text)


def _as_judgement(data: Any, completion: Completion) -> Judgement:
    satisfaction = data.get("satisfaction") if isinstance(data, dict) else None
    met = SATISFACTIONS.get(str(satisfaction).strip().lower())
    if met is None:
        raise Unreadable("the answer has no `satisfaction` of 0 or 1", completion.text)
    return Judgement(met, whole_characters(str(data.get("explanation", ""))))


def read_probabilities(completion: Completion, count: int) -> list[float]:
    """The answer to a request's `questions`."""
    found = read_json(completion)
    if not (isinstance(found, list) and len(found) == count):
        raise Unreadable("the answer does not have one probability for each question", completion.text)
    if not all(type(each) in (int, float) and 0 <= each <= 1 for each in found):
        raise Unreadable("the answer holds something other than probabilities", completion.text)
    return found


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
