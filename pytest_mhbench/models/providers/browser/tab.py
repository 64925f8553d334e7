"""One sample's page: open it, send a message, and wait until the reply has ended."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import reduce

import msgspec
from playwright.async_api import Dialog, Error, Frame, Locator, Page

from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError, Fatal, Transient
from pytest_mhbench.models.providers.browser.pixels import visible_words
from pytest_mhbench.models.providers.browser.screen import (
    ACTION,
    BANNER,
    BUSY,
    FAILED,
    IGNORE,
    OUTSIDE,
    REPLY,
    Memory,
    Notes,
    Reading,
    Spot,
    View,
)
from pytest_mhbench.models.providers.browser.traffic import Traffic
from pytest_mhbench.models.secrets import scrub_reply

SETTLE_SECONDS, WAIT_SECONDS = 2.0, 60.0
# Told nothing, we cannot know a placeholder or a first bubble from the whole reply, except by waiting.
UNTOLD_SECONDS = 10.0
# The page notes each change itself, so it is asked only this many times in a settling time.
LOOKS_TO_SETTLE = 4
# An open request, an animation or a "Thinking…" promises more. It may also be a long poll, or the reply's last word.
PROMISE_SECONDS = 20.0
JPEG_QUALITY = 60


class Unmatched(CallError):
    """A selector does not match what it should."""


def selectors_of(config: ModelConfig) -> dict[str, list[str]]:
    """Those that are watched, by their key in the settings."""
    given = {key: getattr(config, key) for key in (REPLY, BANNER, IGNORE, BUSY, FAILED)}
    given |= {ACTION + name: selector for name, selector in config.actions.items()}
    return {key: [value] if isinstance(value, str) else value for key, value in given.items() if value}


class Tab:
    def __init__(self, page: Page, config: ModelConfig) -> None:
        self.page, self.config = page, config
        self.settle, self.wait = config.settle or SETTLE_SECONDS, config.wait or WAIT_SECONDS
        self.stillness = self.settle if config.busy or config.settle else UNTOLD_SECONDS
        self.view: View = ()
        self.reading = Reading(Memory(), Memory())
        self.matched: set[str] = set()
        self._traffic = Traffic(page)
        self._holders: set[str] = set()
        self._known_words: set[str] = set()
        self._has_crashed = self._has_shown_failure = self._is_animated = False
        page.set_default_timeout(0)
        page.on("crash", lambda _: setattr(self, "_has_crashed", True))
        page.on("dialog", self._read_dialog)

    async def open(self, url: str) -> None:
        """Wait until the page is still, so that a greeting is not taken for the first reply."""
        await self._check_selectors()
        try:
            async with asyncio.timeout(self.wait):
                response = await self.page.goto(url, wait_until="domcontentloaded")
        except (Error, TimeoutError) as error:
            raise Transient("the page did not load; check `url`, and that the app is running", str(error)) from None
        if response and not response.ok:
            kind = Transient if response.status >= 500 or response.status == 429 else CallError
            raise kind(f"the page did not load (HTTP {response.status}); check `url` and `storage_state`")
        for selector in self.config.click:
            async with self._element("click", selector) as element:
                await element.click()
        async with self._element("input", str(self.config.input)):
            pass
        await self._until_still(self.settle, lambda: None, needs_reply=False)

    async def successor(self) -> Tab:
        """A new tab in its place, with the same cookies and storage."""
        page = await self.page.context.new_page()
        await self.page.close()
        return Tab(page, self.config)

    async def say(self, message: str, is_last: bool, on_change: Callable[[], None]) -> float:
        """Returns how long the reply took. `reading` holds it, or as much of it as came before an error."""
        late = self.reading = self.reading.next()
        await self._look()
        if late.has_begun or late.actions:
            on_change()
            raise CallError(
                f"more came after a reply had been still for {self.stillness:g} s; set `busy`, or raise `settle`"
            )
        late.message, late.containers = message, self._holders
        await self._send(message)
        # A late bubble shows up in the next turn. The last turn has no next, so it is watched for twice as long.
        seconds = max(self.stillness, 2 * self.settle) if is_last else self.stillness
        took = await self._until_still(seconds, on_change, needs_reply=True)
        if self.config.busy and BUSY not in self.matched and took > max(self.settle, SETTLE_SECONDS):
            raise Unmatched(
                f"`busy` ({self.config.busy}) matched nothing while a slow reply came; correct it or remove it"
            )
        return took

    def _contents(self) -> str:
        return "\n".join(["The page shows:", *(line.text for line in self.view if line.data is None)])

    async def _read_dialog(self, dialog: Dialog) -> None:
        self.reading.may_have_seen(dialog.message)
        async with self._unless_it_navigates():
            await dialog.dismiss()

    async def screenshot(self) -> bytes:
        """Empty if the page shows a key, which cannot be taken out of a picture."""
        text = "\n".join(line.text for line in self.view)
        if scrub_reply(text) != text:
            return b""
        return await self.page.screenshot(type="jpeg", quality=JPEG_QUALITY, caret="initial", timeout=self.wait * 1000)

    async def _check_selectors(self) -> None:
        """On the blank page, where an error can mean nothing else."""
        config = self.config
        others = {"input": [config.input], "send": [config.send], "click": config.click}
        for key, selectors in (selectors_of(config) | others).items():
            for selector in filter(None, selectors):
                try:
                    await self.page.locator(selector).count()
                except Error as error:
                    if self._is_gone:
                        raise
                    raise Fatal(f"`{key}` ({selector}) is not a Playwright selector", error.message) from None

    async def _send(self, message: str) -> None:
        self._traffic.begin_turn()
        async with self._element("input", str(self.config.input)) as box:
            # No key is pressed for a line break, so nothing is sent early.
            await box.fill(message)
            if "".join((await box.evaluate("box => box.value ?? box.innerText")).split()) != "".join(message.split()):
                raise CallError("`input` did not take the whole message; look for a limit on its length")
            if not self.config.send:
                await box.press("Enter")
        if self.config.send:
            async with self._element("send", self.config.send) as button:
                await button.click()

    @asynccontextmanager
    async def _element(self, key: str, selector: str) -> AsyncIterator[Locator]:
        """The one visible match in any frame, once there is one."""
        found: list[Locator] = []
        try:
            async with asyncio.timeout(self.wait):
                while not found:
                    for frame in self._frames():
                        element = frame.locator(selector).filter(visible=True)
                        async with self._unless_it_navigates():
                            found += [element] * await element.count()
                    await asyncio.sleep(0 if found else self.settle / LOOKS_TO_SETTLE)
                if found[1:]:
                    raise CallError(f"`{key}` ({selector}) matches {len(found)} visible elements; make it match one")
                yield found[0]
        except TimeoutError:
            if found:
                raise CallError(f"`{key}` ({selector}) stayed disabled or covered for {self.wait:g} s") from None
            fix = "correct it, or open the chat with `click` or `storage_state`"
            await self._look()
            boxes = [box for frame in self._frames() for box in await frame.evaluate("window.mhbench?.boxes() ?? []")]
            page = "\n".join([f"The page's boxes for text: {', '.join(boxes) or 'none'}", self._contents()])
            raise Unmatched(f"`{key}` ({selector}) matched nothing visible in {self.wait:g} s; {fix}", page) from None

    async def _until_still(self, seconds: float, on_change: Callable[[], None], needs_reply: bool) -> float:
        """Returns how long the reply went on changing."""
        reading, state, pause = self.reading, None, self.settle / LOOKS_TO_SETTLE
        start = now = changed = due = time.monotonic()
        try:
            async with asyncio.timeout(self.wait + seconds):
                while True:
                    is_whole = await self._look()
                    if reading.holds_message:
                        fix = "narrow it to the chatbot's messages, or name the user's in `ignore`"
                        raise Unmatched(f"`reply` also reaches the user's message; {fix}")
                    on_change()
                    now = time.monotonic()
                    before, state = state, (len(reading.drafts), reading.text, len(reading.actions))
                    if state != before or not is_whole or self._is_busy:
                        changed, due = now, now + seconds
                    if self._traffic.is_open or self._is_animated or reading.text.endswith(("…", "...")):
                        due = max(due, min(now + 2 * pause, changed + min(PROMISE_SECONDS, self.wait / 2)))
                    if now >= due:
                        self._raise_if_failed()
                        is_whole = await self._look(confirms=True)
                        if is_whole and len(reading.drafts) == state[0] and (reading.has_begun or not needs_reply):
                            reading.finish(self.view)
                            return changed - start
                    await asyncio.sleep(due - now if 0 < due - now < pause else pause)
        except TimeoutError:
            self._raise_if_failed()
            raise self._why_unsettled(is_changing=not needs_reply or (reading.has_begun and now < due)) from None

    def _raise_if_failed(self) -> None:
        if self._has_shown_failure:
            raise Transient("the page shows a failure: `failed` was visible", self._contents())
        if self._traffic.failures and not self.config.failed:
            fix = "if replies don't depend on it, set `failed` to what the page shows when one fails"
            raise Transient(f"a POST of the page failed; {fix}", "\n".join(self._traffic.failures.values()))

    @property
    def _is_busy(self) -> bool:
        return any(line.place == BUSY for line in self.view)

    def _why_unsettled(self, is_changing: bool) -> CallError:
        waited, reply = f"{self.wait:g} s", ", ".join(selectors_of(self.config)[REPLY])
        if self._is_busy:
            return CallError(
                f"the page never settled: `busy` was still visible after {waited}; check it, or raise `wait`"
            )
        if is_changing:
            return CallError(
                f"the page never settled: `reply` still changed after {waited}; narrow it, or raise `wait`"
            )
        page = self._contents()
        if REPLY not in self.matched:
            return Unmatched(
                f"`reply` ({reply}) matched nothing in {waited}; correct it, or name a `send` button", page
            )
        return CallError(
            f"no new text was visible in `reply` ({reply}) after {waited}; check it, or raise `wait`", page
        )

    async def _look(self, confirms: bool = False) -> bool:
        """Take in what all frames have noted. False if one could not be read, so that the page is not still."""
        frames, read = self._frames(), 0
        notes: list[Notes] = []
        spots: list[Spot] = []
        for frame in frames:
            async with self._unless_it_navigates():
                if taken := await self._notes(frame):
                    notes.append(taken)
                    if confirms and any(line.place not in (OUTSIDE, IGNORE) for line in taken.views[-1]):
                        spots += await visible_words(frame, self._known_words)
                read += 1
        self._holders = {id for each in notes for id in each.holders}
        self._is_animated = any(each.is_animated for each in notes)
        self.matched.update(key for each in notes for key in each.matched)
        if self.reading.message:
            self._has_shown_failure |= any(x.place == FAILED for each in notes for view in each.views for x in view)
        self.view = [line for each in notes for line in each.views[-1]]
        self.reading.take([view for each in notes for view in each.views[:-1]], self.view)
        if confirms:
            self.reading.confirm(self.view, spots)
        return read == len(frames)

    async def _notes(self, frame: Frame) -> Notes | None:
        """None for a frame that is not drawn."""
        for key, selectors in selectors_of(self.config).items():
            matches = reduce(Locator.or_, map(frame.locator, selectors))
            await matches.evaluate_all("(elements, key) => window.mhbench?.find(key, elements)", key)
        taken = await frame.evaluate("window.mhbench?.take()")
        while taken and frame.parent_frame:
            element, frame = await frame.frame_element(), frame.parent_frame
            if not await element.evaluate("frame => window.mhbench?.draws(frame)"):
                return None
        return msgspec.json.decode(taken, type=Notes) if taken else None

    def _frames(self) -> list[Frame]:
        """One that has not begun to load has no address, and would never answer."""
        return [frame for frame in self.page.frames if frame.url]

    @asynccontextmanager
    async def _unless_it_navigates(self) -> AsyncIterator[None]:
        try:
            yield
        except Error:
            if self._is_gone:
                raise

    @property
    def _is_gone(self) -> bool:
        return self._has_crashed or self.page.is_closed()
