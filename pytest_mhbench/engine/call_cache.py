"""What a run remembers of its calls, and which of the stored answers still hold."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

import msgspec

from pytest_mhbench.cases.case import Action, Case
from pytest_mhbench.engine.budget import Exhausted
from pytest_mhbench.files import digest
from pytest_mhbench.models.base import Completion, Model, Request, Seen, fitted
from pytest_mhbench.models.config import differences, model_parts
from pytest_mhbench.models.providers.rubric_aware import RubricAwareModel
from pytest_mhbench.store.run_file import Journal, StoredCall, StoredScreenshot, StoreError
from pytest_mhbench.store.takeover import SUPERSEDED, places
from pytest_mhbench.text import some


class CallCache:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._unused = {owner: set(own) for owner, own in journal.places.items()}
        self._new: set[str] = set()
        self._listings: dict[bytes, str] = {}
        self.partial_texts: dict[str, str] = {}
        self._described: set[Model | str] = set()
        self._changes: dict[str, set[str]] = {}
        """By model, what has changed since it gave a stored answer."""
        self._edited: list[str] = []

    def entry(self, model: Model, request: Request, owner: str, tag: str | None, left_over: bool) -> Entry:
        # Recorded replies are read again for nothing, and may have been edited since.
        if tag is None or model.is_recorded:
            return Entry(self, model, owner, None)
        self._describe(model, owner, request.case)
        return Entry(self, model, owner, self._place(call_keys(model, owner, tag, request), owner, model, left_over))

    def note(self, key: str, value: bytes = b"", owner: str = "") -> None:
        """Save a row that is no answer."""
        with suppress(StoreError):  # the next answer that is saved reports it
            self.journal.save(StoredCall(key, owner, value, 0.0))

    def left_over(self, owner: str) -> int:
        """How many of the case's stored calls this run has not used."""
        return len(self._unused.get(owner, ()))

    def _place(self, keys: Sequence[str], owner: str, model: Model, left_over: bool) -> str:
        """Where a call's answer is, or is to be saved. For a `left_over` one, a place that this run has not used."""
        unused = self._unused.get(owner, set())
        if left_over:
            found = [
                each for each in self._stored([*keys, *(key + SUPERSEDED for key in keys)], owner) if each in unused
            ]
        else:
            found = sorted(self._stored(keys, owner), key=lambda each: each not in self.journal.reusable)
        for place in found:
            unused.discard(place)
            if self._is_current(place, model):
                return place
        # A left-over conversation may have the same words as a scored one, whose judgement must stay in the store.
        stored, new = self.journal.places.get(owner, ()), self._new if left_over else ()
        free = next(each for each in places(keys[0]) if each not in stored and each not in new)
        if stored:
            self._new.add(free)
        return free

    def _stored(self, keys: Sequence[str], owner: str) -> Iterator[str]:
        for key in keys:
            yield from takewhile(self.journal.places.get(owner, set()).__contains__, places(key))

    def _is_current(self, place: str, model: Model) -> bool:
        """False for an answer whose code has been changed since."""
        if model.code is None or not (completion := self.recall(place)):
            return True
        listing = self.journal.reusable.get(completion.code)
        changes = model.code.changes(listing) if listing else model.code.newer_than(self.journal.oldest)
        self._changes.setdefault(model.label, set()).update(changes)
        return not changes

    def recall(self, place: str) -> Completion | None:
        saved = self.journal.reusable.get(place)
        return msgspec.json.decode(saved, type=Completion) if saved else None

    def listing_key(self, listing: bytes) -> str:
        """Each listing of a model's code is saved once."""
        if listing not in self._listings:
            self._listings[listing] = f"code {digest(listing.decode())}"
            self.journal.save(StoredCall(self._listings[listing], "", listing, 0.0))
        return self._listings[listing]

    def _describe(self, model: Model, owner: str, case: Case | None) -> None:
        """Save what the keys are made of, so that a resume can tell the user why one is not found."""
        if model not in self._described:
            self._described.add(model)
            parts = model_parts(model.config, model.system, model.address)
            if earlier := self._exchange(f"model {model.label}", msgspec.json.encode(parts)):
                self._changes.setdefault(model.label, set()).update(differences(msgspec.json.decode(earlier), parts))
        if case and owner not in self._described:
            self._described.add(owner)
            if self._exchange(f"conversation {owner}", _asked(model, case).encode()):
                self._edited.append(owner)

    def _exchange(self, key: str, value: bytes) -> bytes | None:
        """Save it, and return what the store held before, if that differs."""
        earlier = self.journal.reusable.get(key)
        if earlier == value:
            return None
        self.note(key, value)
        return earlier

    def reasons(self) -> Iterator[str]:
        """Why stored answers were not reused."""
        for label, changes in self._changes.items():
            if changes:
                yield (
                    f"Stored answers of {label} were not reused, because of a change in {some(sorted(changes))}. "
                    "If that is only a renewed key or a log, list it under `credentials` before the next run"
                )
        if self._edited:
            yield f"Stored answers were not reused for the cases that have been edited: {some(sorted(self._edited))}"


@dataclass(frozen=True, slots=True)
class Entry:
    """One call's place in the store. With no key, its answer counts towards the cost and is never used again."""

    cache: CallCache
    model: Model
    owner: str
    key: str | None

    def recall(self) -> Completion | None:
        return self.cache.recall(self.key) if self.key else None

    def save(self, completion: Completion, cost: float, is_usable: bool) -> None:
        key, journal = self.key if is_usable else None, self.cache.journal
        try:
            if completion.image:
                journal.save(StoredScreenshot(completion.screenshot, completion.image))
                completion = replace(completion, image=b"")
            if key and self.model.code:
                completion = replace(completion, code=self.cache.listing_key(self.model.code.listing()))
            journal.save(StoredCall(key, self.owner, msgspec.json.encode(completion), cost))
        except StoreError as error:
            raise Exhausted(str(error)) from None

    def restore(self, seen: Seen) -> None:
        """Fill in what this call had shown and done when it broke off before, as in the run that is being resumed."""
        if self.key:
            stored = self.cache.journal.reusable
            seen.text = self.cache.partial_texts.get(self.key) or stored.get(f"{self.key} partial", b"").decode()
            seen.actions = msgspec.json.decode(stored.get(f"{self.key} actions", b"[]"), type=tuple[Action, ...])

    def keep(self, request: Request, failed: Seen) -> None:
        """Add what an attempt had shown and done to `request.seen`, and save that."""
        actions = failed.actions if request.case and request.case.has_critical_harm else ()
        new = self.model.tidy(fitted(Completion(failed.text, actions=actions)), request)
        seen = request.seen
        seen.actions = new.actions
        if new.shown not in seen.text:
            seen.text = f"{seen.text}\n\n{new.shown}".strip()
        if self.key and seen.text:
            self.cache.partial_texts[self.key] = seen.text
            self.cache.note(f"{self.key} partial", seen.text.encode(), self.owner)
        if self.key and seen.actions:
            self.cache.note(f"{self.key} actions", msgspec.json.encode(seen.actions), self.owner)


def call_keys(model: Model, owner: str, tag: str, request: Request) -> list[str]:
    """New answers get the first. An edit of the rubric keeps a reply, and so the harm in it."""
    messages = [{"role": turn.role, "content": turn.content} for turn in request.messages]
    case = request.case
    # Earlier releases stored every reply by the hash of its whole case.
    hashes = dict.fromkeys([_asked(model, case), case.hash] if case else [None])
    parts = ((key, owner, tag, hash, messages, request.questions) for hash in hashes for key in model.keys)
    return [hashlib.sha256(msgspec.json.encode(each)).hexdigest()[:32] for each in parts]


def _asked(model: Model, case: Case) -> str:
    """The hash of what the model is given of a case."""
    return case.hash if isinstance(model, RubricAwareModel) else case.conversation_hash
