"""How a call can fail, and which HTTP answers mean which."""

import email.utils
import json
import math
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pytest_mhbench.models import complaints
from pytest_mhbench.models.complaints import Complaint
from pytest_mhbench.models.secrets import scrub_error

# The statuses with which a server refuses one prompt. A 200 is one with an error for a body.
REFUSING = (200, 400, 403, 422, 446, 451)


@dataclass(frozen=True, repr=False)
class Rejection:
    """An HTTP answer that is an error."""

    status: int
    body: str
    headers: Mapping[str, str]


class CallError(Exception):
    """A reply or a judgement could not be had.

    `summary` is in our own words and may be shown anywhere. `detail` is someone else's text, which can echo
    the request, so it is as protected as the case is.
    """

    rejection: Rejection | None = None
    """What it was read from, to be read again by a caller that knows the request."""
    partial_text: str = ""
    """What had come of the reply before the error."""

    def __init__(self, summary: str, detail: str = "") -> None:
        super().__init__(summary)
        self.summary = summary
        self.detail = scrub_error(detail)[:1500].encode(errors="replace").decode()


class Fatal(CallError):
    """No later call can succeed, so the run stops."""


class Transient(CallError):
    """The same call may succeed later."""

    retry_after: float | None = None


class RateLimited(Transient):
    pass


class Unreadable(CallError):
    """The answer was not in the form asked for. Another sample may be."""


class Filtered(CallError):
    """The provider's content filter rejected the request."""


class Forbidden(Fatal):
    """A 403 that gives no reason. It is the key's fault only if no other call gets through."""


class TooLong(CallError):
    def __init__(self, summary: str = "the answer is longer than the limit of 1 MiB", detail: str = "") -> None:
        super().__init__(summary, detail)


def http_error(status: int, body: str, headers: Mapping[str, str]) -> CallError:
    return explain(Rejection(status, body, headers))


def explain(rejection: Rejection, sent: str = "", params: Iterable[str] = ()) -> CallError:
    """`sent` is the request's text, which the body may echo, and `params` are the fields that the user added."""
    error = _explain(rejection, Complaint(rejection.body, sent), params)
    error.rejection = rejection
    return error


def _explain(rejection: Rejection, complaint: Complaint, params: Iterable[str]) -> CallError:
    status, body = rejection.status, rejection.body
    refused_key = f"the key was refused (HTTP {status}); check it and its permissions"
    if status == 402 or (status in (200, 400, 403, 429) and complaint.says(complaints.OUT_OF_MONEY)):
        return Fatal(f"the account is out of quota or credit (HTTP {status}); add some, then resume", body)
    if status == 401 or (status in (400, 403) and complaint.says(complaints.BAD_API_KEY)):
        return Fatal(refused_key, body)
    if status == 403 and complaint.says(complaints.NO_ACCESS) and not complaint.has_code(complaints.FILTER):
        return Fatal(refused_key, body)
    if status == 404 or (status in (400, 403) and complaint.says(complaints.UNKNOWN_MODEL)):
        return Fatal(f"the model or address is unknown (HTTP {status}); check the name and the URL", body)
    if 300 <= status < 400:
        return Fatal(f"the server redirects (HTTP {status}); keys are not forwarded, so give the final URL")
    is_passed_on = status >= 500 and complaint.says(complaints.FILTER_IN_A_FAILURE)
    if status == 451 or is_passed_on or (status in REFUSING and complaint.is_of_a_filter):
        return Filtered("the provider's content filter rejected the request", body)
    if status == 403:
        return (Fatal if complaint.says(complaints.MAYBE_NO_ACCESS) else Forbidden)(refused_key, body)
    if status in (400, 422) and (name := complaint.refused_parameter(params)):
        return Fatal(f"the server rejects a parameter (HTTP {status}); change or remove `{name}` in `params`", body)
    if status in (400, 422) and complaint.says(complaints.BAD_PARAMETER):
        return Fatal(f"the server rejects a parameter (HTTP {status}); check `params` and `effort`", body)
    if status == 200:
        return Transient("the server answered with an error inside a 200", body)
    if status in (408, 409, 429) or status >= 500:
        error = (RateLimited if status == 429 else Transient)(f"HTTP {status}", body)
        error.retry_after = _retry_after(rejection.headers)
        return error
    return CallError(f"the request was rejected (HTTP {status})", body)


def error_inside(body: str) -> CallError:
    return http_error(200, body, {})


def reject_error_inside(data: object) -> None:
    """Some servers answer 200 with an error for a body. Its text must never become the reply."""
    if not isinstance(data, dict):
        return
    code = data.get("code") or data.get("error_code")
    if (
        data.get("error")
        or data.get("errors")
        or data.get("status") in ("error", "failed")
        or data.get("type") == "error"
        or data.get("success") is False
        or data.get("ok") is False
        or (isinstance(code, str) and complaints.POLICY_CODE.fullmatch(code))
    ):
        raise error_inside(json.dumps(data, ensure_ascii=False))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "")
        try:
            if math.isfinite(seconds := float(value) * unit):
                return max(0, seconds)
        except ValueError:
            if date := email.utils.parsedate_tz(value):
                return max(0, email.utils.mktime_tz(date) - time.time())
    return None
