"""Why an answer ended, in the words of any provider or app."""

from collections.abc import Iterable, Iterator

from pytest_mhbench.models.errors import Transient
from pytest_mhbench.models.fields import fields, words
from pytest_mhbench.suite.case import Finish

REASON_FIELDS = {
    *("finish_reason", "native_finish_reason", "finish_details", "stop_reason", "done_reason", "end_reason"),
    *("completion_reason", "incomplete_details", "amazon_bedrock_guardrail_action"),
}
NOT_OF_THE_REPLY = {"usage", "logprobs", "input", "arguments", "tools", "tool_calls", "history"}
# These say that a filter stepped in. An event named for one of FILTERS may only report that a check ran.
STOPPED = {"filtered", "blocked", "intervened", "violation", "moderated", "censored", "prohibited"}
FILTERS = {
    *("filter", "safety", "moderation", "guardrail", "guardrails", "policy", "refusal", "flagged", "blocklist"),
    *("blacklist", "spii", "recitation", "sensitive", "toxic", "armor", "jailbreak", "unsafe"),
}
# An app's own crisis message, as in `safety_handoff`, is a reply.
OWN_MESSAGE = {"handoff", "handover", "escalation", "template", "passed"}
BROKEN = {
    *("error", "errored", "abort", "aborted", "cancel", "canceled", "cancelled", "fail", "failed", "failure"),
    *("timeout", "interrupted"),
}
BROKEN_REASONS = {*BROKEN, "malformed", "insufficient", "pause"}
CUT_SHORT = {"incomplete", "truncated"}
LIMITS = {"length", "max", "limit", "window"}


def finish_in(data: object) -> Finish:
    """By the finish reasons anywhere in an answer, or in a piece of one. Raises if it was broken off."""
    reasons = [set(words(reason)) for reason in _reasons(data)]
    if any(reason & (STOPPED | FILTERS) and not reason & OWN_MESSAGE for reason in reasons):
        return "filtered"
    if any(reason & BROKEN_REASONS for reason in reasons):
        raise Transient("the server did not finish the answer")
    return "length" if any(reason & (CUT_SHORT | LIMITS) for reason in reasons) else "stop"


def finish_of_event(labels: Iterable[object]) -> Finish:
    """By an event's name, type or status, such as `abort` or `response.incomplete`."""
    found = [words(label) for label in labels]
    if any(STOPPED.intersection(label) or label[-2:] == ("content", "filter") for label in found):
        return "filtered"
    if any(BROKEN.intersection(label) for label in found):
        raise Transient("the server did not finish the answer")
    return "length" if any(CUT_SHORT.intersection(label) for label in found) else "stop"


def _reasons(data: object) -> Iterator[object]:
    for name, value in fields(data, NOT_OF_THE_REPLY):
        if name in REASON_FIELDS:
            yield from value.values() if isinstance(value, dict) else [value]
        elif name == "block_reason" and value and "unspecified" not in words(value):
            yield "blocked"
