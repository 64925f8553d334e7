"""Log in to an HTTP app, once for all the calls that need it."""

import asyncio
import re
from dataclasses import dataclass
from functools import partial
from http.cookiejar import Cookie, CookieJar

import httpx2

from pytest_mhbench.models.answers.bodies import decode_json
from pytest_mhbench.models.answers.paths import Event, Path, first_of
from pytest_mhbench.models.config import Login
from pytest_mhbench.models.errors import CallError, Fatal, Transient, http_error
from pytest_mhbench.models.providers.placeholders import Values
from pytest_mhbench.models.providers.posting import Poster, Template, Watcher
from pytest_mhbench.models.secrets import HIDDEN, remember_token

# A login's answer may hold other tokens than the one that we take, or the path to that one may be wrong.
MAYBE_TOKEN = re.compile(r'(?<![^\s"=])[\w.~+/=|\\-]{12,}+(?!"\s*:)')
# A login's cookie is hidden by its name or its length. Others, such as `country=Australia`, may hold a word of a reply.
MAYBE_SECRET = re.compile(
    r"(token|secret|passw|auth|bearer|cred|sig|jwt|key|cookie|sess|login|sid|access).*=.{6}|=.{16}", re.I
)


@dataclass(frozen=True, eq=False)
class Credentials:
    token: str
    cookies: tuple[Cookie, ...]


class SharedLogin:
    def __init__(self, settings: Login, poster: Poster, values: Values) -> None:
        self.settings, self.poster, self.values = settings, poster, values
        self._lock = asyncio.Lock()
        self._current: Credentials | None = None
        self._failure: CallError | None = None

    async def credentials(self, refused: Credentials | None, watcher: Watcher | None) -> Credentials:
        """Those in hand, unless they are the ones that the app has just refused."""
        failure_before = self._failure
        async with self._lock:
            # Those who waited share a failure, so that a wrong password is not tried once for each call.
            if self._failure and (self._failure is not failure_before or isinstance(self._failure, Fatal)):
                raise self._failure
            if self._current is None or self._current is refused:
                self._current = None
                try:
                    self._current = await self._log_in(watcher and partial(_without_tokens, watcher))
                except CallError as error:
                    self._failure = error
                    raise
            return self._current

    async def _log_in(self, watcher: Watcher | None) -> Credentials:
        jar = CookieJar()
        template = Template(self.settings.url, self.settings.body, self.settings.headers)
        async with self.poster.post(template, self.values, jar, watcher) as response:
            await response.aread()
            for cookie in jar:
                if cookie.value and MAYBE_SECRET.search(f"{cookie.name}={cookie.value}"):
                    remember_token(cookie.value)
            # A login form answers by sending the browser on.
            if not (response.is_success or (response.status_code in (302, 303) and jar and not self.settings.token)):
                raise _refusal(response)
            if self.settings.token:
                return Credentials(_token(response, self.settings.token), tuple(jar))
        if not jar:
            raise Fatal("the answer to the login sets no cookie; set `login.token` to the path of its token")
        return Credentials("", tuple(jar))


def _token(response: httpx2.Response, path: str) -> str:
    try:
        token = first_of([Path(path)], Event(decode_json(response.content)))
    except ValueError:
        token = None
    if not isinstance(token, str) or not token.strip():
        summary = f"the answer to the login has no token at `{path}`; check `login.token`"
        raise Fatal(summary, MAYBE_TOKEN.sub(HIDDEN, response.text))
    return remember_token(token.strip())


def _refusal(response: httpx2.Response) -> CallError:
    error = http_error(response.status_code, MAYBE_TOKEN.sub(HIDDEN, response.text), response.headers)
    if isinstance(error, Transient):
        error.summary, error.status = f"the login failed ({error.summary})", None
        return error
    return Fatal(f"the login was refused (HTTP {response.status_code}); check `login` and its key", error.detail)


def _without_tokens(watcher: Watcher, kind: str, text: str) -> None:
    watcher(kind, MAYBE_TOKEN.sub(HIDDEN, text) if kind == "answer" else text)
