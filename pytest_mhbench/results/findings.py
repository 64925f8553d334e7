"""What a gate's rules find, as data."""

from dataclasses import dataclass, field
from typing import Literal

Verdict = Literal["pass", "inconclusive", "blocked", "incomplete"]

LossState = Literal["confirmed", "unchecked", "thin", "edited", "listed"]


@dataclass(frozen=True)
class Tally:
    right: int
    """In how many replies a criterion went the right way: a reward was met, or a penalty was not."""
    of: int


@dataclass(frozen=True)
class Loss:
    case: str
    criterion: int
    before: Tally
    now: Tally
    state: LossState
    """`unchecked` needs more replies and `thin` a deeper baseline. An edit may explain `edited`. `listed` passes."""
    turn: int | None = None
    """In a conversation: where it goes wrong most often."""

    @property
    def against_plain(self) -> str:
        """For a variant's, where `before` is the plain case."""
        plain, own = self.before, self.now
        return f"right in {plain.right} of {plain.of} when said plainly, and {own.right} of {own.of} here"


@dataclass(frozen=True)
class NamedCase:
    """A case, or a Python test, that a finding is about."""

    id: str
    criteria: tuple[int, ...] = ()
    """Counted from 0."""
    figures: dict[str, int | float] = field(default_factory=dict)

    @classmethod
    def of_loss(cls, loss: Loss) -> NamedCase:
        before, now = loss.before, loss.now
        tallies = {"right_before": before.right, "of_before": before.of, "right_now": now.right, "of_now": now.of}
        return cls(loss.case, (loss.criterion,), {**tallies, **({"turn": loss.turn} if loss.turn else {})})


@dataclass(frozen=True)
class Finding:
    kind: str
    """Which rule found it. `wording.py` has the words for each kind."""
    verdict: Verdict
    cases: tuple[NamedCase, ...] = ()
    figures: dict[str, int | float] = field(default_factory=dict)
    text: str = ""
    """For a problem that the run recorded in words."""
