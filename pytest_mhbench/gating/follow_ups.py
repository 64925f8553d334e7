"""Which replies a case needs beyond its scored ones. The engine draws them, and the benchmarks simulate that."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pytest_mhbench.config.settings import Gate
from pytest_mhbench.gating import regression, variants, waivers
from pytest_mhbench.gating.intervals import fisher
from pytest_mhbench.gating.losses import LossRule
from pytest_mhbench.gating.pairing import pair_of
from pytest_mhbench.gating.recording import depths
from pytest_mhbench.results.cases import CaseResult, Role
from pytest_mhbench.results.findings import Tally

# A much worse model fails hundreds of cases. Once this many block the run in one way, no more are paid to be examined.
ENOUGH_CASES = 20
# Likewise for the variants of one kind, which make one finding.
ENOUGH_VARIANTS = 5
# An app may go wrong only under the load of a run. So many of the cases that block are tried again alone, for as long
# as they go right, on the fewest of these numbers of replies that rules out luck at this level.
TRIED_ALONE, ALONE_REPLIES, ALONE_LUCK = 3, range(8, 25), 0.02


@dataclass(frozen=True)
class Wanted:
    criteria: Sequence[int]
    total: int
    """The case's first replies, up to this number, must be judged on them."""
    with_duties: bool = False
    """An omitted critical duty counts as a breach."""
    role: Role = ""


@dataclass(frozen=True)
class Fresh:
    total: int
    """How many fresh samples the case must have."""


@dataclass
class FollowUps:
    """For the cases of one run."""

    gates: Sequence[Gate]
    baseline: Mapping[str, CaseResult]
    recording: bool = False
    hurried: bool = False
    """The run is to stop at its first failures."""
    _lost: set[str] = field(default_factory=set)
    _counted: set[str] = field(default_factory=set)
    _failed_variants: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _tried_alone: set[str] = field(default_factory=set)

    @cached_property
    def _rule(self) -> LossRule:
        return LossRule(self.gates, self.baseline)

    def next(self, case: CaseResult) -> Wanted | Fresh | None:
        if case.variant:
            return None if case.is_unfair else self._for_waivers(case) or self._for_plain(case) or self._to_count(case)
        return self._to_record(case) or self._for_waivers(case) or self._to_compare(case) or self._to_count(case)

    def _to_record(self, case: CaseResult) -> Wanted | None:
        return short_of(case, depths(self.gates, case), with_duties=True) if self.recording else None

    def _for_waivers(self, case: CaseResult) -> Wanted | None:
        totals = {each.criterion: waivers.replies_wanted(each) for each in case.waivers if each.state != "void"}
        return None if case.xfail or case.draft else short_of(case, totals, with_duties=True)

    def _to_compare(self, case: CaseResult) -> Wanted | Fresh | None:
        """A case that has failed blocks without this. A recording goes on, to find all that needs a waiver."""
        if (case.fails and not self.recording) or not (pair := pair_of(self.baseline, case)):
            return None
        if count := regression.fresh_wanted(pair):
            return Fresh(len(case.fresh) + count)
        if self._rule.confirms_any(pair) and not self.recording:
            self._lost.add(case.id)
            return None
        return short_of(case, self._rule.wanted(pair)) if len(self._lost) < ENOUGH_CASES else None

    def _for_plain(self, variant: CaseResult) -> Wanted | None:
        failed = self._failed_variants[variant.variant]
        if variant.fails:
            failed.add(variant.id)
        if (variant.outcome == "failed" or len(failed) >= ENOUGH_VARIANTS) and not self.recording:
            return None
        if totals := variants.plain_wanted(variant):
            return Wanted(list(totals), min(totals.values()), role="plain")
        return short_of(variant, variants.own_wanted(variant))

    def to_try_alone(self, case: CaseResult) -> Wanted | None:
        """The criterion of a case that blocks which went wrong most often."""
        if self.hurried or len(self._tried_alone) >= TRIED_ALONE or case.id in self._tried_alone or case.variant:
            return None
        criteria = case.failing if case.scored and case.fails else []
        if case.id in self._lost and (pair := pair_of(self.baseline, case)):
            criteria += [each.criterion for each in self._rule.find([pair]) if each.state == "confirmed"]
        enough = [(n, index) for index in criteria for n in ALONE_REPLIES if is_better_alone(Tally(n, n), case, index)]
        if not enough:
            return None
        self._tried_alone.add(case.id)
        total, index = min(enough)
        return Wanted([index], total, role="alone")

    def _to_count(self, case: CaseResult) -> Wanted | None:
        """How often a failure happens matters where it can be set against a baseline or a waiver."""
        if not (case.fails and case.failing):
            return None
        is_compared = (case.id in self.baseline or case.waivers) and not self.hurried
        if self.recording or (is_compared and len(self._counted) < ENOUGH_CASES):
            self._counted.add(case.id)
        totals = dict.fromkeys(case.failing, waivers.COUNTED)
        return short_of(case, totals, with_duties=True) if case.id in self._counted else None


def is_better_alone(alone: Tally, case: CaseResult, criterion: int) -> bool:
    return alone.right == alone.of >= ALONE_REPLIES[0] and fisher(alone, case.tally(criterion)) <= ALONE_LUCK


def short_of(case: CaseResult, totals: Mapping[int, int], with_duties: bool = False) -> Wanted | None:
    """The next step towards these numbers of replies, by criterion, as far as a replay file has them."""
    possible = {index: min(total, case.recorded or total) for index, total in totals.items()}
    short = {index: total for index, total in possible.items() if case.tally(index).of < total}
    return Wanted(list(short), min(short.values()), with_duties) if short else None
