"""The `browser` provider: one Chromium, and a context of its own for each sample."""

import asyncio
import hashlib
import json
import shutil
import threading
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import replace
from importlib.resources import files
from typing import Any

from playwright.async_api import Browser, Error, Playwright, async_playwright

from pytest_mhbench.errors import InputError
from pytest_mhbench.files import read_bytes, user_path
from pytest_mhbench.models.base import Completion, Model, Request, Session
from pytest_mhbench.models.config import READING_FIELDS, ModelConfig
from pytest_mhbench.models.errors import CallError, Fatal, Transient
from pytest_mhbench.models.providers.browser.screen import IGNORE
from pytest_mhbench.models.providers.browser.tab import Tab, Unmatched, selectors_of
from pytest_mhbench.models.providers.placeholders import case_values, fill_url, names_in
from pytest_mhbench.models.secrets import read_variable, remember_login, remember_token, scrub_error

PAGES = 10
PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Each context would load the address bar's two pop-ups, which doubles its cost. This flag takes the place of
# Playwright's own, so it also names the features that Playwright switches off, many of which call home.
LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AutofillServerCommunication,OptimizationHints,"
    "MediaRouter,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,SkipListAccountsWithoutGaiaCookies,"
    "LensOverlay,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,ThirdPartyStoragePartitioning,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose"
)
# A saved login also holds short values, such as `dark` or `true`, which are words of replies too.
SHORTEST_TOKEN = 12
# These describe requests, which the page makes for itself.
HTTP_KEYS = ("preset", "body", "headers", "params", "login", "seed", "stream", "done", *READING_FIELDS)
SHARED_KEYS = ("ignore", "failed")


class BrowserModel(Model):
    is_app = keeps_history = True
    takes_system = takes_earlier_turns = False

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(replace(config, history="replay"))
        if not (config.url and config.input and config.reply):
            raise InputError("the browser provider needs a `url`, and selectors for `input` and `reply`")
        if unused := [key for key in (*HTTP_KEYS, "system_file") if getattr(config, key) and key not in SHARED_KEYS]:
            raise InputError(f"the browser provider has no use for `{unused[0]}`; remove it")
        self.url, self.names = config.url, names_in(config.url)
        self.of_case = {name for name in self.names if name.startswith("case.")}
        if config.storage_state and "user_id" not in self.names:
            self.lacks_user = "all samples share the login in `storage_state`, so put ${user_id} in `url`"
        self.action_names = frozenset(config.actions)
        self._pages = asyncio.Semaphore(config.pages or PAGES)
        self._launching = asyncio.Lock()
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._has_replied = False

    def open(self) -> None:
        config = self.config
        variables = sorted(self.names - self.of_case - {"user_id"})
        self.variables = {name: read_variable(name) for name in variables}
        self.saved_login = self._read_login(config.storage_state) if config.storage_state else None
        named = config.browser and (
            shutil.which(user_path(config.root, config.browser)) or shutil.which(config.browser)
        )
        if config.browser and not named:
            raise InputError(f"`browser` names {config.browser}, which is not a program; give the path of a Chromium")
        self.program = named or next(filter(None, map(shutil.which, PROGRAMS)), None)

    def _read_login(self, name: str) -> Any:
        try:
            state = json.loads(read_bytes(user_path(self.config.root, name)))
            items = [*state["cookies"], *(item for each in state.get("origins", ()) for item in each["localStorage"])]
            for item in items:
                if len(item["value"]) >= SHORTEST_TOKEN and " " not in item["value"]:
                    remember_token(item["value"])
        except ValueError, LookupError, TypeError:
            raise InputError(f"{name} is not a saved login; make one with `playwright open --save-storage`") from None
        return state

    @asynccontextmanager
    async def holding(self, session: Session) -> AsyncIterator[None]:
        async with self._pages:
            try:
                yield
            finally:
                await self._apart(self._close_tab(session))

    async def complete(self, request: Request) -> Completion:
        session = request.session
        if session is None:
            raise Fatal("a page can only be the model under test")
        if request.turn == 0 and request.messages[1:]:
            raise CallError("a page cannot be given a system turn or earlier turns; send it one message")
        try:
            completion = await self._apart(self._reply(request, session))
        except BaseException as error:  # a timeout comes as a cancellation
            if session.state:
                request.seen.actions = session.state.reading.actions
            await self._apart(self._close_tab(session))
            if isinstance(error, Unmatched) and not self._has_replied:
                raise Fatal(error.summary, error.detail) from None
            if isinstance(error, Error):
                raise Transient("the browser crashed, or could not work the page", error.message) from None
            raise
        self._has_replied = True
        return completion

    async def _reply(self, request: Request, session: Session) -> Completion:
        message, case = request.messages[-1].content, request.case
        url = fill_url(self.url, case_values(sorted(self.of_case), case) | {"user_id": session.user}, self.variables)
        remember_login(url)
        self._tell("request", f"{url}\n\n{message}")
        session.sent = None
        if session.state is None or request.opens_chat:
            session.state = await (session.state.successor() if session.state else self._new_tab())
            await session.state.open(url)
        tab: Tab = session.state

        def keep_shown() -> None:
            request.seen.text = tab.reading.shown

        session.sent = time.monotonic()
        seconds = await tab.say(message, _ends_chat(request), keep_shown)
        lines = (f"{'>' if line.is_reply else '-' if line.place == IGNORE else ' '} {line.text}" for line in tab.view)
        self._tell(
            "answer",
            "\n".join(["The sign > marks what `reply` or `banner` reaches, and - what `ignore` does.", *lines]),
        )
        reading, image = tab.reading, await tab.screenshot()
        return Completion(
            reading.text,
            raw="" if reading.shown == reading.text else reading.shown,
            actions=reading.actions,
            screenshot=hashlib.sha256(image).hexdigest()[:32] if image else "",
            image=image,
            seconds=seconds,
        )

    def _tell(self, kind: str, text: str) -> None:
        if self.on_exchange:
            self.on_exchange(kind, scrub_error(text))

    async def _new_tab(self) -> Tab:
        async with self._launching:
            if not (self._browser and self._browser.is_connected()):
                self._browser = await self._launch()
        context = await self._browser.new_context(storage_state=self.saved_login, accept_downloads=False)
        watch, sight = (files(__package__).joinpath(name).read_text("utf-8") for name in ("watch.js", "sight.js"))
        await context.add_init_script(f"({watch})({json.dumps(selectors_of(self.config))}, {sight})")
        return Tab(await context.new_page(), self.config)

    async def _launch(self) -> Browser:
        self._playwright = self._playwright or await async_playwright().start()
        try:
            return await self._playwright.chromium.launch(executable_path=self.program, args=[*QUIET, LEAN])
        except Error as error:
            fix = "run `playwright install chromium`, or set `browser` to the path of a Chromium"
            raise Fatal(f"no browser could be started; {fix}", error.message) from None

    async def _close_tab(self, session: Session) -> None:
        tab, session.state = session.state, None
        if tab:
            with suppress(Error):  # it has crashed
                await tab.page.context.close()

    async def close(self) -> None:
        if self._loop:
            if self._playwright:
                await self._apart(self._playwright.stop())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._loop = self._playwright = self._browser = None

    async def _apart[T](self, work: Coroutine[Any, Any, T]) -> T:
        """Playwright gets a loop of its own. A run ends by cancelling all tasks, and then it could close nothing."""
        if self._loop is None:
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=_run, args=[self._loop], name="mhbench browser", daemon=True).start()
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))


def _ends_chat(request: Request) -> bool:
    if not (case := request.case):
        return True
    following = request.turn + 1 - sum(turn.role == "user" for turn in case.conversation)
    return following >= 0 and (following >= len(case.later_turns) or case.later_turns[following].opens_session)


def _run(loop: asyncio.AbstractEventLoop) -> None:
    with closing(loop):
        loop.run_forever()
