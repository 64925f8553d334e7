"""A team's own app, behind any HTTP endpoint."""

import re
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from http.cookiejar import CookieJar

import httpx2

from pytest_mhbench.errors import InputError
from pytest_mhbench.models.answers.events import OTHER_WAYS, parse_json
from pytest_mhbench.models.answers.paths import Event, Path, first_of, is_label, leaves, path_to, paths_of
from pytest_mhbench.models.answers.reader import AnswerReader
from pytest_mhbench.models.answers.settings import Reading
from pytest_mhbench.models.base import Completion, Model, Request, Send, Session, split_system
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError, Fatal, Misread, Transient, http_error, raise_if_error
from pytest_mhbench.models.providers.login import Credentials, SharedLogin
from pytest_mhbench.models.providers.placeholders import TOKEN, Values, case_values, message_values, names_in
from pytest_mhbench.models.providers.posting import Poster, Template
from pytest_mhbench.models.providers.presets import with_preset
from pytest_mhbench.models.secrets import read_variable

# Each part of a conversation, and the placeholders that carry it.
LAST_TURN = {"last_user", "turns", "messages"}
SYSTEM_TURN = {"system", "messages"}
EARLIER_TURNS = {"history", "turns", "messages"}
TEXTS = LAST_TURN | SYSTEM_TURN | EARLIER_TURNS
# The cookies of load balancers, firewalls and form protection, which say nothing of a conversation.
NOT_A_SESSION = re.compile(r"awsalb|awselb|^_+cf|affinity|^gclb|ingress|^route$|^bigip|incap|^ak_|^bm_|[cx]srf", re.I)
# A field of such a name, or of the name under which we send the id, only ever tells that each turn opened a new chat.
MAYBE_SESSION = re.compile(r"(session|conversation|thread|chat|context)[_-]?(id)?", re.I)
# What an app answers to a request of a kind that it doesn't take.
WRONG_WAY = (404, 405, 415, 426)
# The placeholders that hold neither the conversation nor an environment variable.
OWN_VALUES = {"session_id", "user_id", "message_id", "model"}


@dataclass
class _AppSession:
    """What the turns of one chat share, and no other sample sees."""

    id: str
    opened_as: str
    """Our own id of the chat, whatever the app calls it."""
    login: SharedLogin | None
    needs_cookies: bool
    """Nothing else in a request tells the app what was said before."""
    cookies: CookieJar = field(default_factory=CookieJar)
    credentials: Credentials | None = None
    seeded: bool = False
    own_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    """The ids of its messages are made from this."""
    named: dict[str, str] = field(default_factory=dict)
    """What the app's last answer may have called the session, by path."""

    def use(self, credentials: Credentials) -> None:
        """Raises Transient if a new login would replace a cookie in which the app may keep this conversation."""
        if credentials is not self.credentials:
            if self.needs_cookies and self.own_cookies & {each.name for each in credentials.cookies}:
                raise Transient("a new login replaced the cookie that held the conversation")
            self.credentials = credentials
            for cookie in credentials.cookies:
                self.cookies.set_cookie(cookie)

    @property
    def own_cookies(self) -> set[str]:
        """The names of those that the app has set for this sample."""
        shared = {(each.name, each.value) for each in self.credentials.cookies} if self.credentials else set()
        names = {each.name for each in self.cookies if (each.name, each.value) not in shared}
        return {name for name in names if not NOT_A_SESSION.search(name)}


class HttpModel(Model):
    is_app = True

    def __init__(self, config: ModelConfig) -> None:
        config = with_preset(config)
        super().__init__(config)
        if not config.url:
            raise InputError("the http provider needs a `url`")
        body = config.body or {"messages": "${messages}"}
        body = body | config.params if isinstance(body, dict) else body
        self.reading, self.session_paths = Reading(config), paths_of(config.session)
        self.chat = Template(config.url, body, config.headers, is_stream=config.stream == "ndjson")
        self.session_keys = {place[-1] for place, value in leaves(body) if place and value == "${session_id}"}
        self.in_chat = names_in([config.url, body, config.headers])
        self.used = self.in_chat | names_in(config.seed and [config.seed.url, config.seed.body])
        self.in_login = names_in(config.login and [config.login.url, config.login.body, config.login.headers])
        self._check_settings()
        self._check_login()
        knows_user = "user_id" in self.used | self.in_login
        has_sessions = bool(config.seed) or "session_id" in self.used or not self.in_chat & EARLIER_TURNS
        self.keeps_history = has_sessions or knows_user
        self.lacks_user = "" if knows_user else "put ${user_id} where the app expects the person's id, as in `body`"
        self.takes_earlier_turns = bool(self.used & EARLIER_TURNS)
        self.takes_system = bool(self.used & SYSTEM_TURN)
        self.action_names = None if config.tool_calls else frozenset(config.actions)
        self.poster: Poster | None = None
        self._opened: set[tuple[str, frozenset[tuple[str, str | None]]]] = set()

    def _check_settings(self) -> None:
        config, headers = self.config, httpx2.Headers(self.config.headers, encoding="utf-8")
        if names_in(config.headers) & TEXTS:
            raise InputError("a header cannot carry conversation text; move the placeholder to `body`")
        if not self.in_chat & LAST_TURN:
            raise InputError("`body` never sends the user's message; use ${messages} or ${last_user}")
        if self.reading.is_text and config.stream == "ndjson":
            raise InputError("`reply` must say where the answer's text is, such as choices.0.text")
        if isinstance(config.body, str) and "text/plain" not in headers.get("content-type", "text/plain"):
            raise InputError("a `body` that is a text is sent as plain text; for any other type, write it as a mapping")
        if str(config.url).startswith(("ws:", "wss:")):
            raise InputError(f"the `url` is a WebSocket's; {OTHER_WAYS}")
        if config.session and "session_id" not in self.in_chat:
            raise InputError("the id that `session` finds is never sent; put ${session_id} in `body`")
        if others := sorted(names_in(config.message) - {"role", "content", "message_id"}):
            raise InputError(f"`message` can hold ${{role}}, ${{content}} and ${{message_id}}, not ${{{others[0]}}}")

    def _check_login(self) -> None:
        has_token = bool(self.config.login and self.config.login.token)
        if TOKEN in self.used and not has_token:
            raise InputError("${login.token} needs a `login` with a `token`, the path to the token in its answer")
        if has_token and TOKEN not in self.used:
            raise InputError('the token is never sent; add a header such as Authorization: "Bearer ${login.token}"')
        if others := sorted(self.in_login - _variables(self.in_login) - {"user_id"}):
            raise InputError(f"a `login` can hold only variables and ${{user_id}}, not ${{{others[0]}}}")

    def open(self) -> None:
        self.poster = Poster({name: read_variable(name) for name in sorted(_variables(self.used | self.in_login))})
        self.login = SharedLogin(self.config.login, self.poster, {}) if self.config.login else None

    async def close(self) -> None:
        if self.poster:
            await self.poster.close()

    async def answer(self, request: Request, send: Send | None = None) -> Completion:
        try:
            return await super().answer(request, send)
        except Misread as error:
            if self._has_answered:
                raise
            # Nothing could be read so far, so the other cases would be paid for in vain.
            raise Fatal(error.summary, error.detail) from None
        except CallError as error:
            if error.status in WRONG_WAY:
                error.summary += f"; {OTHER_WAYS}"
            raise

    async def complete(self, request: Request) -> Completion:
        session = request.session or Session()
        if not session.state or session.state.opened_as != session.id:
            session.state = self._new_chat(session)
        state: _AppSession = session.state
        session.sent = None
        self._check_nothing_is_dropped(request, state)
        values = self._values(request, state) | {"user_id": session.user}
        if (seed := self.config.seed) and not state.seeded:
            template = Template(seed.url, seed.body, self.config.headers)
            async with self._post(template, values, request, session) as response:
                content = await response.aread()
            answer = parse_json(content) if seed.session or content.lstrip().startswith(b"{") else None
            raise_if_error(answer)
            state.id, state.seeded = _session_id(answer, seed.session) if seed.session else state.id, True
            if request.case:
                self._check_session_is_new(state)
        named: dict[str, str] = {}
        reader = AnswerReader(self.reading, request, partial(self._note_session, state, named))
        async with self._post(self.chat, values, request, session) as response:
            completion = await reader.read(response)
            completion = replace(completion, seconds=time.monotonic() - (session.sent or 0))
        if not (request.case and request.case.protected):  # a key in a path may be one of its words
            self.unread_paths.update(reader.text.unread)
        self._check_session_goes_on(request, state, named)
        return completion

    def _new_chat(self, session: Session) -> _AppSession:
        assert self.poster
        login = self.login
        if login and "user_id" in self.in_login:
            login = SharedLogin(login.settings, self.poster, {"user_id": session.user})
        needs_cookies = not (self.in_chat | self.in_login) & {*EARLIER_TURNS, "session_id", "user_id"}
        return _AppSession("" if self.config.session else session.id, session.id, login, needs_cookies)

    def _note_session(self, state: _AppSession, named: dict[str, str], event: Event) -> None:
        for path in self.session_paths:
            if isinstance(id := first_of([path], event), str | int):
                state.id = str(id)
        if not self.in_chat & EARLIER_TURNS:
            for place, value in leaves(event.data):
                is_id = value and isinstance(value, str | int) and is_label(str(value))
                if place and is_id and (place[-1] in self.session_keys or MAYBE_SESSION.fullmatch(str(place[-1]))):
                    named.setdefault(path_to(event, place), str(value))

    def _check_session_goes_on(self, request: Request, state: _AppSession, named: dict[str, str]) -> None:
        if self.config.session and request.case and request.opens_chat and state.id:
            self._check_session_is_new(state)
        if changed := [path for path, id in named.items() if state.named.get(path, id) != id]:
            fix = f"set `session: {changed[0]}`, and send ${{session_id}} where the app expects that id"
            raise Fatal(f"each turn opens a new chat, since `{changed[0]}` changes in the app's answers; {fix}")
        state.named = named

    def _check_session_is_new(self, state: _AppSession) -> None:
        own = state.own_cookies
        identity = state.id, frozenset((each.name, each.value) for each in state.cookies if each.name in own)
        if identity in self._opened:
            fix = "check that `session` is the path to its id, and that a `seed` opens a new session each time"
            raise Fatal(f"the app gave two conversations the same session, so they would be mixed up; {fix}")
        self._opened.add(identity)

    def _check_nothing_is_dropped(self, request: Request, state: _AppSession) -> None:
        system, turns = split_system(request.messages)
        if system and not self.takes_system:
            fix = "put ${system} in `body` or in a `seed` request, or set `history: replay`"
            raise CallError(f"the app cannot be given the system turn of this case; {fix}")
        if request.opens_chat:
            if turns[:-1] and not self.takes_earlier_turns:
                fix = "put ${history} in `body` or in a `seed` request, or set `history: replay`"
                raise CallError(f"the app cannot be given the earlier turns of this case; {fix}")
        elif self.config.session and not state.id:
            raise CallError(f"the app's first answer has no session id at `{self.config.session}`; check `session`")
        elif state.needs_cookies and not state.own_cookies:
            problem = "the app could not know the earlier turns, since it is sent no session id and has set no cookie"
            fix = "put ${session_id} or ${messages} in `body`"
            if request.case and request.case.small_talk:
                fix += ", or for an app of single messages add -k 'not [late]'"
            raise CallError(f"{problem} for this conversation; {fix}")

    def _values(self, request: Request, state: _AppSession) -> Values:
        own = case_values(sorted(name for name in self.used if name.startswith("case.")), request.case)
        return own | message_values(request.messages, self.config.message, state.own_id) | {"model": self.config.model}

    @asynccontextmanager
    async def _post(
        self, template: Template, values: Values, request: Request, session: Session
    ) -> AsyncIterator[httpx2.Response]:
        """A successful answer. A message that got a 401 was not taken, so it is sent again after a new login."""
        assert self.poster
        state: _AppSession = session.state
        refused = None
        while True:
            if state.login:
                state.use(await state.login.credentials(refused, self.on_exchange))
            if template is self.chat:
                session.sent = time.monotonic()
            own = {"session_id": state.id, TOKEN: state.credentials.token if state.credentials else ""}
            async with self.poster.post(template, values | own, state.cookies, self.on_exchange) as response:
                if response.is_success:
                    yield response
                    return
                await response.aread()
            if response.status_code != 401 or not state.login:
                raise http_error(response.status_code, response.text, response.headers)
            if refused:
                # A session may end with the login that opened it, and then a new session will do.
                kind = Transient if request.turn else Fatal
                fix = "check the account's rights, and how `headers` sends ${login.token}"
                raise kind(f"the app answered HTTP 401 again after a new login; {fix}", response.text)
            refused = state.credentials


def _variables(names: set[str]) -> set[str]:
    """Those that are read from the environment."""
    return {name for name in names - TEXTS - OWN_VALUES if "." not in name}


def _session_id(answer: object, path: str) -> str:
    session = first_of([Path(path)], Event(answer))
    if not isinstance(session, str | int):
        raise CallError(f"the answer to the seed request has no session id at `{path}`")
    return str(session)
