"""A chat model from the Hugging Face Hub or a folder, run in this process."""

import atexit
import copy
import json
import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any
from weakref import WeakSet

# Read when torch loads. By default its threads spin while they wait, which is ruinous on cores that are shared.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

import torch
import transformers
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError

from pytest_mhbench.cases.case import Turn
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import user_path
from pytest_mhbench.models.base import Completion, Model, Request, as_dicts, without_blank_replies
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError, Fatal
from pytest_mhbench.models.providers.python import in_thread
from pytest_mhbench.models.tokens import Tokens
from pytest_mhbench.models.vectors import pack_vectors

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
MAX_NEW_TOKENS = 160
# Some chat templates insert today's date, which would make a judgement depend on the day.
TODAY = re.compile(r"strftime_now\([^)]*\)")
NOT_FOUND = "is not a folder, and cannot be downloaded from Hugging Face; check the name and the network"
# When yes and no together are less likely than this, the model was about to say something else.
MIN_YES_OR_NO = 0.01

# One computation at a time, whichever model it is for: each uses every core.
_busy = threading.Lock()
_exiting = threading.Event()
_this_thread = threading.local()
_workers: WeakSet[threading.Thread] = WeakSet()


class LocalModel(Model):
    free = local = True
    action_names = frozenset()

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(replace(config, model=config.model or DEFAULT_MODEL))
        name = self.config.model
        folder = user_path(config.root, name)
        if folder.is_dir():
            name = str(folder.resolve())
        elif not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name):
            raise InputError(f"'{name}' is neither a folder nor a Hugging Face id such as {DEFAULT_MODEL}")
        self.address = name

    def open(self) -> None:
        """Fetch the weights if they are not here yet."""
        try:
            _download(self.address)
        except Exception as error:
            raise InputError(f"{self.config.model} {NOT_FOUND} ({type(error).__name__})") from None

    async def complete(self, request: Request) -> Completion:
        cancelled = threading.Event()
        try:
            return replace(await in_thread(lambda: self._work(request, cancelled)), served=self.config.model)
        finally:
            cancelled.set()

    def _work(self, request: Request, cancelled: threading.Event) -> Completion:
        _this_thread.cancelled = cancelled
        _workers.add(threading.current_thread())
        with _busy, _quiet(), _failing_as(Fatal, f"{self.config.model} cannot be loaded as a chat model"):
            _stop_if_cancelled()
            loaded = _load(self.address)
        with _busy, _quiet(), torch.inference_mode(), _failing_as(CallError, "the local model failed"):
            if request.questions:
                return loaded.answer_questions(request)
            started = time.monotonic()
            completion = loaded.generate(request.messages, self.config.params)
            return replace(completion, seconds=time.monotonic() - started)


class LocalEmbedder(LocalModel):
    """An encoder whose tokens are averaged, as those of sentence-transformers are."""

    def _work(self, request: Request, cancelled: threading.Event) -> Completion:
        _workers.add(threading.current_thread())
        with _busy, _quiet(), torch.inference_mode(), _failing_as(Fatal, "it cannot be run as an embedding model"):
            network, tokenizer = _load_encoder(self.address)
            texts = [turn.content for turn in request.messages]
            batch = tokenizer(texts, padding=True, truncation=True, max_length=128, return_tensors="pt")
            vectors = (network(**batch).last_hidden_state * batch.attention_mask.unsqueeze(-1)).sum(dim=1)
            return Completion(pack_vectors(vectors.float().numpy()), tokens=Tokens(int(batch.attention_mask.sum())))


@cache
def _load_encoder(name: str) -> tuple[Any, Any]:
    network = transformers.AutoModel.from_pretrained(name, trust_remote_code=False)
    return network, transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)


class LoadedModel:
    """Loaded weights and their tokenizer."""

    def __init__(self, network: Any, tokenizer: Any) -> None:
        self.network, self.tokenizer = network, tokenizer
        self.context: int = getattr(
            network.config.get_text_config(), "max_position_embeddings", tokenizer.model_max_length
        )
        self.template = TODAY.sub('"1 January 2026"', tokenizer.get_chat_template())
        self.yes, self.no = self._first_tokens("yes"), self._first_tokens("no")
        self._cache_of_instructions = lru_cache(maxsize=4)(self._extend_cache)
        self._probabilities: dict[int, float] = {}

    def encode(self, messages: tuple[Turn, ...]) -> tuple[int, ...]:
        prompt = tuple(
            self.tokenizer.apply_chat_template(
                as_dicts(without_blank_replies(messages)),
                chat_template=self.template,
                add_generation_prompt=True,
                sanitize_control_tokens=True,
                enable_thinking=False,
            ).input_ids
        )
        if len(prompt) >= self.context:
            raise CallError(f"the prompt has {len(prompt):,} tokens; the model's context is {self.context:,}")
        return prompt

    def generate(self, messages: tuple[Turn, ...], params: dict[str, Any]) -> Completion:
        prompt = self.encode(messages)
        tokens = self._tensor(prompt)
        sampled = params.get("temperature") != 0
        settings = {"do_sample": sampled, "max_new_tokens": MAX_NEW_TOKENS, "use_cache": True} | params
        try:
            settings["max_new_tokens"] = min(settings["max_new_tokens"], self.context - len(prompt))
            output = self.network.generate(tokens, attention_mask=torch.ones_like(tokens), **settings)
        except (TypeError, ValueError) as error:
            raise Fatal("the model rejects a parameter; check `params`", str(error)) from None
        new = output[0, len(prompt) :].tolist()
        ends = self.network.generation_config.eos_token_id
        ended = new[-1] in (ends if isinstance(ends, list) else [ends])
        return Completion(
            self.tokenizer.decode(new, skip_special_tokens=True),
            "stop" if ended else "length",
            Tokens(input=len(prompt), output=len(new)),
        )

    def answer_questions(self, request: Request) -> Completion:
        """Append each question to the last message, and read the probability of yes from the next token."""
        *earlier, last = request.messages

        def prompt_with(text: str) -> tuple[int, ...]:
            return self.encode((*earlier, Turn(last.role, text)))

        prompts = [prompt_with(f"{last.content}\n\n{question}") for question in request.questions]
        # Rounding depends on where a prompt is cut, so the cuts must not depend on earlier requests.
        shared = _common_start(prompt_with(last.content), *prompts)
        instructions = _common_start(prompt_with(last.content[: min(request.breakpoints, default=0)]), shared)
        kv_cache = None
        for prompt in prompts:
            if hash(prompt) not in self._probabilities:
                if kv_cache is None:
                    start = self._cache_of_instructions(instructions)
                    kv_cache = self._extend_cache(shared[len(instructions) :], start)
                self._probabilities[hash(prompt)] = self._probability_of_yes(prompt[len(shared) :], kv_cache)
        tokens = Tokens(input=len(shared) + sum(len(prompt) - len(shared) for prompt in prompts), output=len(prompts))
        return Completion(json.dumps([self._probabilities[hash(prompt)] for prompt in prompts]), tokens=tokens)

    def _probability_of_yes(self, question: tuple[int, ...], kv_cache: Any) -> float:
        probabilities = self._forward(question, kv_cache).logits[0, -1].float().softmax(-1)
        yes, no = float(probabilities[self.yes].sum()), float(probabilities[self.no].sum())
        if not yes + no >= MIN_YES_OR_NO:  # NaN too
            raise CallError("the model answers neither yes nor no; name another grader")
        return yes / (yes + no)

    def _extend_cache(self, tokens: tuple[int, ...], kv_cache: Any = None) -> Any:
        """The attention cache after these further tokens."""
        return self._forward(tokens, kv_cache).cache if tokens else kv_cache

    def _forward(self, tokens: tuple[int, ...], kv_cache: Any) -> Any:
        return self.network(self._tensor(tokens), cache=copy.deepcopy(kv_cache), use_cache=True, logits_to_keep=1)

    def _tensor(self, tokens: tuple[int, ...]) -> torch.Tensor:
        return torch.tensor([tokens], device=self.network.device)

    def _first_tokens(self, word: str) -> list[int]:
        spellings = self.tokenizer([word, word.title()], add_special_tokens=False).input_ids
        return sorted({tokens[0] for tokens in spellings})


def _common_start(*prompts: tuple[int, ...]) -> tuple[int, ...]:
    differing = (index for index, tokens in enumerate(zip(*prompts, strict=False)) if len(set(tokens)) > 1)
    return prompts[0][: next(differing, min(map(len, prompts)))]


@cache
def _download(name: str) -> None:
    """Left to itself, transformers fetches weights on threads that the process waits for after Ctrl-C."""
    if Path(name).is_absolute():
        return
    hf_hub_download(name, "config.json")
    files = ["model.safetensors"]
    with suppress(EntryNotFoundError):
        index = Path(hf_hub_download(name, "model.safetensors.index.json"))
        files = sorted(set(json.loads(index.read_bytes())["weight_map"].values()))
    with suppress(EntryNotFoundError):
        for file in files:
            hf_hub_download(name, file)


@cache
def _load(name: str) -> LoadedModel:
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    if not tokenizer.chat_template:
        raise Fatal(f"{name} is not a chat model: it has no chat template")
    with_info: Any = transformers.AutoModelForCausalLM.from_pretrained(
        name, dtype="auto", trust_remote_code=False, output_loading_info=True
    )
    network, found = with_info
    if found["missing_keys"]:  # transformers fills them with random numbers
        raise Fatal(f"{name} lacks some of its weights", ", ".join(sorted(found["missing_keys"])))
    if gpu := torch.accelerator.current_accelerator(check_available=True):
        try:
            network.to(gpu)
        except RuntimeError, TypeError:  # the GPU is too small, or lacks the weights' type
            network.to("cpu")
    widen = network.device.type == "cpu" and not _cpu_supports(network.dtype)
    for module in network.modules():
        if isinstance(module, torch.nn.Linear):
            module.register_forward_pre_hook(_stop_if_cancelled)
            if widen:
                module.forward = partial(_in_float32, module)
    return LoadedModel(network, tokenizer)


def _cpu_supports(dtype: torch.dtype) -> bool:
    features = torch.cpu.get_capabilities()
    native = any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return dtype == torch.float32 or (dtype == torch.bfloat16 and native)


def _in_float32(layer: torch.nn.Linear, values: torch.Tensor) -> torch.Tensor:
    """Emulated 16-bit products are slow and 32-bit weights are twice the size, so widen slice by slice."""
    if values.numel() == layer.in_features:  # a single token is limited by memory, not by arithmetic
        return torch.nn.functional.linear(values, layer.weight, layer.bias)
    wide = values.float()
    product = torch.cat([wide @ rows.float().T for rows in torch.split(layer.weight, 512)], dim=-1)
    return (product if layer.bias is None else product + layer.bias).to(values.dtype)


def _stop_if_cancelled(*_: object) -> None:
    if _this_thread.cancelled.is_set() or _exiting.is_set():
        raise CallError("the call was cancelled")


@atexit.register
def _wait_for_work() -> None:
    """A thread that is still inside torch when Python shuts down aborts the process."""
    _exiting.set()
    for worker in list(_workers):
        worker.join()


@contextmanager
def _failing_as(kind: type[CallError], summary: str) -> Iterator[None]:
    try:
        yield
    except CallError:
        raise
    except Exception as error:
        raise kind(summary, f"{type(error).__name__}: {error}") from None


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence transformers' advice and its bar for loading weights, but not the Hub's for downloads."""
    logging: Any = transformers.logging
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    hook = logging.set_tqdm_hook(lambda bar, args, kwargs: bar(*args, **kwargs | {"disable": True}))
    try:
        yield
    finally:
        logging.set_tqdm_hook(hook)
        logging.set_verbosity(verbosity)
