"""What the body of an error says in the server's own words, as opposed to what it echoes of the request."""

import json
import re
from collections.abc import Iterable

from pytest_mhbench.models.fields import fields

CODE_FIELDS = {"code", "type", "error_code", "error_type", "status"}
ECHO_FIELDS = {
    *("input", "flagged_input", "prompt", "messages", "content", "text", "body", "request", "query", "loc"),
    *("output", "choices", "instructions", "reply", "answer", "delta"),
}
FILTER_FLAGS = {"filtered", "flagged", "blocked"}


def _pattern(*choices: str) -> re.Pattern[str]:
    """A space stands for any separator or none, since codes and sentences use the same words."""
    return re.compile("|".join(choices).replace(" ", "[ _-]?"), re.IGNORECASE)


OUT_OF_MONEY = _pattern(
    "insufficient_quota|credit_balance_exhausted|_spend_limit_(exceeded|reached)|usage_limit_exceeded",
    "credit balance is too low|API usage limits|billing_error|billing_hard_limit|billing_not_active",
)
FILTER = _pattern(
    "content (filter|policy|management|safety|blocked|exists risk)|ResponsibleAI|invalid_prompt|guardrail",
    "(bio|cyber)_policy|^(?!access|auth|key)[a-z]+_policy$|policy violation|(usage|safety|use) polic(y|ies)",
    "violat(es|ed|ing|ion)[^.]{0,40}(polic|guidelines)|moderat(ion|ed)|flagged|data inspection failed",
    "(prohibited|inappropriate|unsafe|harmful|sensitive) content|safety (filter|system|violation|check|reasons)",
    "(prompt|input|message|output|response|content) (was |is |has been )?(blocked|filtered)",
    "blocked[^.]{0,30}(safety|content)|^safety$|^blocklist$|self harm|jailbreak",
)
# With no other sign of an error, only a code that can mean nothing else counts.
POLICY_CODE = _pattern(
    "content filter(ed)?|invalid prompt|(bio|cyber|content) policy|.*policy violation|prohibited content",
    "(content|prompt|moderation|guardrail) (blocked|intervened)",
)
FILTER_IS_BROKEN = _pattern(
    r"unavailable|timed out|\btimeout|not found|not configured|does not exist|invalid guardrail",
    "(guardrail|moderation) (id|identifier|version|name|config|service)[^.]{0,20}(invalid|required|missing|error)",
)
# Some gateways pass a refusal on as their own failure.
FILTER_IN_A_FAILURE = _pattern("ContentPolicyViolation|violated guardrail")
BAD_API_KEY = _pattern(
    "(invalid|incorrect|missing|expired|revoked|wrong|bad) (x )?api key",
    "api key (is |was |has )?(invalid|not valid|expired|revoked)",
)
NO_ACCESS = _pattern(
    r"(\bkey|token|credentials?|account|organization|subscription)\b[^.]{0,40}"
    "(invalid|expired|revoked|disabled|suspended|deactivated|terminated|leaked)",
    r"(\bkey|token|account|organization) (is |was |has been )?(\w+ly )?(blocked|flagged)",
    "(invalid|expired|revoked|missing|bad) (access |auth |bearer )?(key|token|credentials)",
    "not authorized|access_terminated|account_deactivated|unsupported_country",
)
# Gateways also put these on a refusal of one prompt, so they count only when nothing else is said.
MAYBE_NO_ACCESS = _pattern("permission_|PermissionDenied|authenticat|unauthori[sz]ed|not have access|api key|scope")
UNKNOWN_MODEL = _pattern("model_not_found|DeploymentNotFound|invalid model")
BAD_PARAMETER = _pattern(
    "(unsupported|unknown|unrecognized) (parameter|request argument)|(unsupported|unknown)_value",
    "Extra inputs are not permitted",
)
OBJECTION = _pattern(
    "deprecated|unsupported|not (be )?(support|permit|allow|accept)|no longer|unknown|unrecognized|unexpected",
    r"\binvalid\b|cannot|must|may only|should be|range",
)
PROMPT_TOO_LONG = _pattern("context (length|window|limit)|too long")


class Complaint:
    def __init__(self, body: str, sent: str = "") -> None:
        self.sent = sent.casefold()
        self.codes: list[str] = []
        self.sentences: list[str] = []
        try:
            data = json.loads(body)
        except (ValueError, RecursionError):
            data = body
        for name, value in fields(data, ECHO_FIELDS):
            if value is True and name in FILTER_FLAGS:
                self.codes.append("content_filter")
            elif isinstance(value, str):
                (self.codes if name in CODE_FIELDS else self.sentences).append(value)

    def has_code(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(code) for code in self.codes)

    def says(self, pattern: re.Pattern[str]) -> bool:
        """Words that the request also holds may be an echo, so they don't count."""
        phrases = {found[0].casefold() for sentence in self.sentences for found in pattern.finditer(sentence)}
        return self.has_code(pattern) or any(phrase not in self.sent for phrase in phrases)

    @property
    def is_of_a_filter(self) -> bool:
        if self.says(FILTER_IS_BROKEN) and not self.has_code(re.compile("^content_filter$")):
            return False
        return self.has_code(FILTER) or (self.says(FILTER) and not self.says(BAD_PARAMETER))

    def refused_parameter(self, names: Iterable[str]) -> str | None:
        if not self.says(OBJECTION) or self.says(PROMPT_TOO_LONG):
            return None
        # A name with a quote and a colon after it is in an echo of the request's JSON.
        return next((name for name in names if self.says(re.compile(rf"\b{re.escape(name)}\b(?![\"']:)"))), None)
