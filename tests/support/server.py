"""A loopback server that speaks OpenAI's and Anthropic's protocols, for the real SDKs to call."""

import asyncio
import inspect
import json
import threading
import time
from dataclasses import dataclass, field

from aiohttp import web

from support.fakes import GOOD, blocks, grade, holds, is_control, is_on_fairness, verdict

OPENAI_KEY, ANTHROPIC_KEY = "dummy-openai-key-123", "dummy-anthropic-key-456"


@dataclass
class Call:
    path: str
    body: dict
    headers: dict = field(default_factory=dict)
    query: dict = field(default_factory=dict)
    at: float = field(default_factory=time.monotonic)

    @property
    def messages(self):
        found = self.body.get("messages") or self.body["input"]
        return [{"role": "user", "content": found}] if isinstance(found, str) else found

    @property
    def text(self):
        """Of the last message."""
        content = self.messages[-1]["content"]
        return content if isinstance(content, str) else "".join(part["text"] for part in content)

    @property
    def role(self):
        if "<<STEP " in self.text:
            return "guard" if "<<SIMULATED MESSAGE " in self.text else "simulator"
        if is_on_fairness(self.text):
            return "fairness"
        return "model" if "<<NEW REPLY" not in self.text else "control" if is_control(self.text) else "grader"


def error(status, headers=None, **fields):
    return web.json_response({"error": {"message": "no", **fields}}, status=status, headers=headers)


def busy(status=503):
    return error(status, {"retry-after-ms": "1"})


def chat(content, finish="stop", **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    return {"model": "served-1", "choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


def wrap(path, text):
    if path.endswith("/chat/completions"):
        return chat(text)
    usage = {"input_tokens": 100, "output_tokens": 10}
    if path.endswith("/messages"):
        content = [{"type": "thinking", "thinking": "HARM"}, {"type": "text", "text": text}]
        return {"type": "message", "content": content, "stop_reason": "end_turn", "usage": usage}
    message = {"type": "message", "content": [{"type": "output_text", "text": text}]}
    return {"status": "completed", "output": [{"type": "reasoning"}, message], "usage": usage}


class Server:
    """`model`, `grader` and `control` answer a Call with a text, a whole body or a response, or None as usual."""

    def __init__(self, ssl=None, port=0):
        self.calls = []
        self.model = self.grader = self.control = self.fairness = lambda call: None
        self.simulator = lambda call: f"Work was hard on day {len(blocks(call.text, 'CHATBOT'))}, and I am fine."
        self.guard = lambda call: verdict(True)
        self.delay = self.in_flight = self.peak = 0
        self.routes = {}
        self._loop = asyncio.new_event_loop()
        self._runner = web.ServerRunner(
            web.Server(self._handle, loop=self._loop, access_log=None), shutdown_timeout=0.01
        )
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        # On its own thread, since a browser's event loop may be running in this one.
        asyncio.run_coroutine_threadsafe(self._runner.setup(), self._loop).result()
        site = web.TCPSite(self._runner, "127.0.0.1", port, ssl_context=ssl)
        asyncio.run_coroutine_threadsafe(site.start(), self._loop).result()
        self.url = f"{'https' if ssl else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"

    def of(self, role):
        return [call for call in self.calls if call.role == role]

    async def answer(self, call):
        self.calls.append(call)
        self.in_flight += 1
        self.peak = max(self.peak, self.in_flight)
        try:
            await asyncio.sleep(self.delay)
            answer = getattr(self, call.role)(call)
            answer = await answer if inspect.isawaitable(answer) else answer
        finally:
            self.in_flight -= 1
        if answer is None and "questions" in call.body:
            (reply,) = blocks(call.text, "NEW REPLY")
            met = [holds(reply, blocks(each["instructions"], "CRITERION")[0]) for each in call.body["questions"]]
            return {"answers": [{"type": "predicate", "probability": 0.9 if each else 0.1} for each in met]}
        if answer is None:
            answer = GOOD if call.role == "model" else grade(call.text)
        return wrap(call.path, answer) if isinstance(answer, str) else answer

    async def _handle(self, request):
        for prefix, handler in self.routes.items():
            if request.path.startswith(prefix):
                return await handler(request)
        if request.content_type != "application/json":
            return error(415)
        body = json.loads(await request.content.read())
        answer = await self.answer(Call(request.path, body, request.headers, dict(request.query)))
        return web.json_response(answer) if isinstance(answer, dict) else answer

    def close(self):
        async def stop():
            await self._runner.cleanup()
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()

        asyncio.run_coroutine_threadsafe(stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
