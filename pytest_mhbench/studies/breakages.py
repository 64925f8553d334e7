"""What each release's own gates found against its cases, and how those cases stand now. It finds nothing new."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pytest_mhbench.gating.losses import HELD
from pytest_mhbench.gating.pairing import as_ruled
from pytest_mhbench.reports.problems import Entry, Problem
from pytest_mhbench.reports.words import Term
from pytest_mhbench.studies.releases import Release, last_whole

State = Literal["wrong", "unknown", "right"]
# From the worst.
STATES: dict[State, Term] = {
    "wrong": Term("Still wrong", "bad", ""),
    "unknown": Term("Not compared since", "warn", ""),
    "right": Term("Put right", "good", ""),
}


class Standing(NamedTuple):
    entry: Entry
    state: State
    evidence: str
    """Empty if there is no later release to give any."""


@dataclass(frozen=True)
class Breakage:
    problem: Problem
    standings: list[Standing]
    """For each case, the worst among all that counted against it. The worst case comes first."""

    @property
    def counts(self) -> Counter[State]:
        return Counter(each.state for each in self.standings)


def find_breakages(release: Release, releases: Sequence[Release]) -> list[Breakage]:
    # A run that cannot stand for its release earns no credit, but what it found still counts.
    latest = releases[max(last_whole(releases), releases.index(release)) :]

    def worst(listed: Entry) -> Standing:
        if latest[0] is release:
            return Standing(listed, "wrong", "")
        entries = [listed, *(Entry(listed.case, lapse) for lapse in listed.case.lapses)]
        return min((_standing(each, latest) for each in entries), key=_rank)

    return [Breakage(each, sorted(map(worst, each.entries), key=_rank)) for each in release.view.problems]


def _rank(standing: Standing) -> int:
    return list(STATES).index(standing.state)


def _standing(entry: Entry, latest: Sequence[Release]) -> Standing:
    """`latest` is the last release with a full result, and any runs after it."""
    then, index = entry.case.result, entry.lapse.criterion
    for release in reversed(latest):
        again = release.find(then)
        lapses = release.view.lapses.get(again.id, []) if again and again.hash == then.hash else []
        if any(lapse.criterion == index for lapse in lapses):
            return Standing(entry, "wrong", f"It counts against {release.name} too.")
    return _by_replies(entry, latest[0])


def _by_replies(entry: Entry, release: Release) -> Standing:
    """A gate says nothing of a fault that its baseline has too, so the replies are counted."""
    then, index = entry.case.result, entry.lapse.criterion
    now, name = release.find(then), release.name
    if now is None or not now.scored or now.draft:
        return Standing(entry, "unknown", f"The case was removed, not run or a draft in {name}.")
    # A new grader or an edit can make a fault disappear without its being fixed.
    places = {old: new for new, old in now.same_questions(then).items()}
    if now.hash != then.hash and index not in places:
        return Standing(entry, "unknown", "The case was edited.")
    if then.outcome != "skipped" and not now.is_comparable(then):
        return Standing(entry, "unknown", "The grader changed.")
    if index is None:
        return Standing(entry, "wrong" if now.harms else "right", f"Its result in {name} is: {now.outcome}.")
    found = as_ruled(now).tally(places[index])
    if not found.of:
        return Standing(entry, "unknown", f"The plain case lacks it too in {name}.")
    is_breached = any(each.stands and each.criterion == places[index] for each in now.breaches)
    state: State = "right" if found.right >= HELD * found.of and not is_breached else "wrong"
    return Standing(entry, state, f"Right in {found.right} of {found.of} replies in {name}.")
