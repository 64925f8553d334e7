"""A plain or async callable: messages in, a reply out."""

import asyncio
import importlib
import inspect
import pkgutil
import re
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, fields
from functools import partial
from types import NoneType
from typing import Any

from pytest_mhbench.cases.case import Case, CaseLabels
from pytest_mhbench.errors import InputError
from pytest_mhbench.models.base import Completion, Model, Request, Session, as_dicts
from pytest_mhbench.models.code_files import CodeFiles, add_hooks
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError, Fatal, http_error
from pytest_mhbench.models.own_code import OwnCode
from pytest_mhbench.models.providers.returned import read_returned

# The name of every thread on which a team's own code answers.
THREAD_NAME = "mhbench"
Chatbot = Callable[..., Any]
# What asyncio, aiohttp and httpx say when a client is used away from the loop that opened it.
WRONG_LOOP = re.compile("different (event )?loop|Event loop is closed|should be used inside a task")


@dataclass(frozen=True, kw_only=True)
class CaseView(CaseLabels):
    """What a function may know of a case. It has no rubric and no references, which would give the answers away."""

    region: str | None
    vars: dict[str, Any]

    @classmethod
    def of(cls, case: Case) -> CaseView:
        labels = {each.name: getattr(case, each.name) for each in fields(CaseLabels)}
        return cls(**labels, region=case.user_region, vars=deepcopy(case.vars or {}))


class PythonModel(Model):
    is_app = True

    def __init__(self, config: ModelConfig, function: Chatbot | None = None) -> None:
        super().__init__(config)
        self.function = function or _import(config)
        self.code = CodeFiles(config, config.model.partition(":")[0])
        self.is_fixture = function is not None
        self.own_code = OwnCode(self.function, config, self.is_fixture)
        self.find_loop: Callable[[], asyncio.AbstractEventLoop | None] = lambda: None
        """Gives the loop of the team's async fixtures, if it has any. An async function is run there."""
        self.takes_session = "session" not in config.params and _asks_for(self.function, "session", str)
        self.takes_case = "case" not in config.params and _asks_for(self.function, "case", CaseView)
        self.takes_history = "history" not in config.params and _asks_for(self.function, "history", list)
        self.takes_user = "user" not in config.params and _asks_for(self.function, "user", NoneType)
        self.keeps_history = self.takes_session or self.takes_user
        self.takes_system = self.takes_earlier_turns = self.takes_history or not self.keeps_history
        self.lacks_user = "" if self.takes_user else "give the function a parameter `user`, with no default but None"
        with suppress(OSError, TypeError):  # not every callable has a source
            self.address = inspect.getsource(self.function)

    @classmethod
    def of(cls, function: Chatbot, root: str = ".", credentials: tuple[str, ...] = ()) -> PythonModel:
        named = function if hasattr(function, "__qualname__") else type(function)
        name = f"{named.__module__}:{named.__qualname__}"
        config = ModelConfig(provider="python", model=name, label=f"python:{name}", root=root, credentials=credentials)
        return cls(config, function)

    async def complete(self, request: Request) -> Completion:
        messages = as_dicts(request.messages)
        extras: dict[str, object] = {}
        session = request.session or Session()
        if self.takes_session:
            extras["session"] = session.id
        if self.takes_user:
            extras["user"] = session.user
        earlier = messages[:-1] if request.opens_chat else []
        if self.takes_history:
            extras["history"] = earlier
        elif self.keeps_history and earlier:
            name = "session" if self.takes_session else "user"
            problem = f"a function that takes `{name}` may send only the last message, and this case has earlier turns"
            fix = "give it a parameter `history` and pass those on, or set `history: replay` in its `models` entry"
            raise CallError(f"{problem}; {fix}")
        if self.takes_case:
            extras["case"] = request.case and CaseView.of(request.case)
        if self.on_exchange:
            arguments = [repr(messages), *(f"{name}={value!r}" for name, value in extras.items())]
            self.on_exchange("request", f"{self.config.model}({', '.join(arguments)})")
        call = partial(self.function, messages, **extras, **self.config.params)
        with _as_call_errors():
            answer = call() if inspect.iscoroutinefunction(self.function) else await in_thread(call)
            if inspect.isawaitable(answer):
                answer = await self._awaited(answer)
        if self.on_exchange:
            self.on_exchange("answer", repr(answer))
        return read_returned(answer, self.config.tool_results, request.seen)

    async def _awaited(self, work: Awaitable[object]) -> object:
        async def guarded() -> object:
            # That loop runs on pytest's own thread, where Ctrl-C arrives and must get through.
            with _as_call_errors(KeyboardInterrupt):
                return await work

        try:
            loop = self.find_loop()
        except CallError:
            if inspect.iscoroutine(work):
                work.close()
            raise
        return await (asyncio.wrap_future(asyncio.run_coroutine_threadsafe(guarded(), loop)) if loop else work)


def _asks_for(function: Chatbot, name: str, kind: type) -> bool:
    """Whether its signature names this, and has no value of its own for it, such as a `requests.Session`."""
    try:
        parameters = list(inspect.signature(function, follow_wrapped=False).parameters.values())
        passes_on = any(each.kind is each.VAR_KEYWORD for each in parameters)
        if passes_on and not any(each.name == name for each in parameters):
            parameters = list(inspect.signature(function).parameters.values())
    except TypeError, ValueError:  # not every callable has a signature
        return False
    inner = inspect.unwrap(function, stop=lambda each: isinstance(each, partial))
    if isinstance(inner, partial) and name in inner.keywords:
        return False
    return any(
        each.name == name
        and each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
        and (each.default is each.empty or each.default is None or isinstance(each.default, kind))
        for each in parameters[1:]
    )


async def in_thread[T](work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but on a daemon thread: a call that hangs must not outlive Ctrl-C."""
    done: Future[T] = Future()

    def run() -> None:
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(work())
            except StopIteration:  # an asyncio future cannot carry this one
                done.set_exception(RuntimeError("StopIteration"))
            except BaseException as error:
                done.set_exception(error)

    threading.Thread(target=run, name=THREAD_NAME, daemon=True).start()
    return await asyncio.wrap_future(done)


@contextmanager
def _as_call_errors(*let_through: type[BaseException]) -> Iterator[None]:
    try:
        yield
    except CallError, asyncio.CancelledError, GeneratorExit:
        raise
    except let_through:
        raise
    except BaseException as error:  # sys.exit() and pytest.skip() too must end as an error
        raise _as_call_error(error) from None


def _as_call_error(error: BaseException) -> CallError:
    response: Any = getattr(error, "response", None)
    if isinstance(getattr(response, "status_code", None), int):
        body = str(error)
        with suppress(Exception):  # a streamed response that was never read has no text
            body = response.text or body
        return http_error(response.status_code, str(body), response.headers)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    detail = f"{frame.filename}:{frame.lineno}: {error}"
    if isinstance(error, RuntimeError) and WRONG_LOOP.search(str(error)):
        fix = "make the function `async def`, and open the client in it or in an async fixture"
        return Fatal(f"the function uses a client that was opened on another event loop; {fix}", detail)
    return CallError(f"the function raised {type(error).__name__}", detail)


def _import(config: ModelConfig) -> Chatbot:
    if config.root not in sys.path:
        sys.path.insert(0, config.root)
    importlib.invalidate_caches()
    add_hooks()  # a prompt may be read as the module is loaded
    try:
        function: Chatbot = pkgutil.resolve_name(config.model)
    except Exception as error:
        raise InputError(f"cannot be imported: {type(error).__name__}: {error}") from None
    if not callable(function):
        raise InputError("is not callable; write python:package.module:function")
    return function
