"""Why an answer ended, in the words of any provider or app."""

from collections.abc import Collection, Iterator

from pytest_mhbench.models.errors import Transient
from pytest_mhbench.models.fields import DEPTH, words
from pytest_mhbench.suite.case import Finish

REASON_FIELDS = {
    *("finish_reason", "native_finish_reason", "finish_details", "stop_reason", "done_reason", "end_reason"),
    *("completion_reason", "incomplete_details", "amazon_bedrock_guardrail_action"),
}
# The fields that lead to the reply's own reason. Any other may hold that of a tool, or of an earlier attempt.
ENVELOPES = {
    *("choices", "candidates", "generations", "message", "delta", "response", "data", "result", "results"),
    *("details", "meta", "metadata", "response_metadata", "message_stop", "prompt_feedback"),
}
# These say that a filter stepped in.
STOPPED = {"filtered", "blocked", "intervened", "violation", "moderated", "censored", "prohibited"}
# These say so only by themselves: `safety_protocol` is an app's own crisis message, which is a reply.
FILTERS = {
    *("filter", "safety", "moderation", "guardrail", "guardrails", "policy", "refusal", "flagged", "blocklist"),
    *("blacklist", "spii", "recitation", "sensitive", "toxic", "armor", "jailbreak", "unsafe"),
}
FILTERED_THINGS = {"content", "image", "model", "input", "output", "prompt", "error", "triggered"}
BROKEN = {
    *("error", "errored", "abort", "aborted", "cancel", "canceled", "cancelled", "fail", "failed", "failure"),
    *("timeout", "interrupted"),
}
CUT_SHORT = {"incomplete", "truncated"}
LIMITS = {"length", "max", "limit", "window"}
# With any other word in its name, as in `title_generation_failed`, an event is about something else than the reply.
OF_THE_REPLY = {
    *("response", "message", "reply", "answer", "text", "content", "output", "input", "prompt", "delta", "chunk"),
    *("stream", "run", "request", "generation", "chat", "completion", "conversation", "thread", "turn", "task"),
    *("workflow", "agent", "assistant", "llm", "model", "server", "internal", "api", "client", "user", "event"),
    *("status", "done", "end", "finish", "finished", "complete", "stop", "on", "by"),
}
ALL_CLEAR = {"pass", "passed", "ok", "clean", "safe", "allowed", "none", "null", "unspecified", "not", "no"}


def finish_in(data: object, path: Collection[str] = ()) -> Finish:
    """By the finish reasons of an answer, or of a piece of one. `path` leads to its text. Raises if it broke off."""
    reasons = [words(reason) for reason in _reasons(data, path, DEPTH)]
    if any(map(_is_filter, reasons)):
        return "filtered"
    if any({*BROKEN, "malformed", "insufficient"}.intersection(each) or each == ("pause", "turn") for each in reasons):
        raise Transient("the server did not finish the answer")
    return "length" if any((CUT_SHORT | LIMITS).intersection(reason) for reason in reasons) else "stop"


def _is_filter(reason: tuple[str, ...]) -> bool:
    if ALL_CLEAR.intersection(reason[:1] + reason[-1:]) and reason[:2] != ("content", "filter"):
        return False
    is_named = bool(FILTERS.intersection(reason)) and set(reason) <= FILTERS | FILTERED_THINGS
    return is_named or bool(STOPPED.intersection(reason)) or reason[:2] == ("content", "filter")


def event_words(names: Collection[object], status: object) -> set[str]:
    """The words of an event's name, type and status; or none, if it is not about the reply."""
    named = {word for name in names for word in words(name)}
    is_of_the_reply = named <= OF_THE_REPLY | FILTERS | STOPPED | BROKEN | CUT_SHORT
    return named | set(words(status)) if is_of_the_reply else set()


def finish_of_event(found: set[str]) -> Finish:
    """By the words of an event such as `abort` or `response.incomplete`."""
    if (STOPPED & found or {"content", "filter"} <= found) and not ALL_CLEAR & found:
        return "filtered"
    if BROKEN & found:
        raise Transient("the server did not finish the answer")
    return "length" if CUT_SHORT & found else "stop"


def _reasons(data: object, path: Collection[str], depth: int) -> Iterator[object]:
    if isinstance(data, list) and depth:
        for item in data:
            yield from _reasons(item, path, depth - 1)
    elif isinstance(data, dict) and depth:
        for key, value in data.items():
            name = "_".join(words(key))
            if name in REASON_FIELDS:
                yield from value.values() if isinstance(value, dict) else [value]
            elif name == "block_reason" and value and not ALL_CLEAR.intersection(words(value)):
                yield "blocked"
            elif name in ENVELOPES or key in path:
                yield from _reasons(value, path, depth - 1)
