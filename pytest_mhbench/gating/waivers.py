"""Whether a criterion keeps within its waiver. `benchmarks/waivers.py` measures how often this is wrong."""

import math
from dataclasses import replace

from pytest_mhbench.gating.intervals import binomial_tail, fisher
from pytest_mhbench.results.cases import AppliedWaiver, CaseResult, Frequency, WaiverState
from pytest_mhbench.results.findings import Tally

# A criterion that goes wrong is judged on a first wave of replies, and on the next while it does so too often.
WAVES = (8, 24, 48)
# A failure is counted over this many replies, and no waiver is found exceeded on fewer while more can be had.
COUNTED = 24
# The chance, at each look, of finding a waiver exceeded whose criterion goes wrong just as often as it allows.
EXCEEDED = 0.001
# What a proposed waiver allows beyond the share that was seen, which may have been a lucky one.
MARGIN = 0.1
# The chance of calling a failure new, or a waiver needless, by luck.
LUCK = 0.05


def with_waivers_decided(case: CaseResult) -> CaseResult:
    return replace(case, waivers=tuple(_decided(case, each) for each in case.waivers)) if case.waivers else case


def _decided(case: CaseResult, waiver: AppliedWaiver) -> AppliedWaiver:
    if waiver.state == "void":
        return waiver
    wrong, of = case.misses(waiver.criterion)
    state: WaiverState = "open"
    if waiver.is_over:
        state = waiver.state
    elif of >= min(COUNTED, case.recorded or COUNTED) and binomial_tail(wrong, of, waiver.allow) <= EXCEEDED:
        state = "exceeded"
    elif not wrong or wrong / of <= waiver.allow or of >= WAVES[-1]:
        state = "holds"
    return replace(waiver, state=state, wrong=wrong, of=of)


def replies_wanted(waiver: AppliedWaiver) -> int:
    """On how many in all its criterion must be judged. A share of the first few says little."""
    if waiver.state == "open":
        return next((total for total in WAVES if total > waiver.of), 0)
    if waiver.is_over and waiver.wrong:
        return COUNTED
    return WAVES[0] if waiver.state == "holds" and waiver.wrong and waiver.allow < 1 else 0


def is_needless(waiver: AppliedWaiver) -> bool:
    """It never went wrong, in too many replies for one that goes wrong as often as it is allowed to."""
    return waiver.state == "holds" and not waiver.wrong and (1 - waiver.allow) ** waiver.of <= LUCK


def proposed_allowance(case: CaseResult, criterion: int) -> float:
    wrong, of = case.misses(criterion)
    return min(1.0, math.ceil(round(100 * (wrong / of + MARGIN), 6)) / 100)


def frequencies(case: CaseResult, before: CaseResult | None) -> tuple[Frequency, ...]:
    """Of the criteria that fail the case. The baseline speaks only for those that are unchanged."""
    places = case.same_questions(before) if before and before.scored and case.is_comparable(before) else {}
    found = []
    for index in case.failing:
        wrong, of = case.misses(index)
        wrong_before, of_before = before.misses(places[index]) if before and index in places else (0, 0)
        is_new = not wrong_before and fisher(Tally(of_before, of_before), Tally(of - wrong, of)) <= LUCK
        found.append(Frequency(index, wrong, of, wrong_before, of_before, is_new))
    return tuple(found)
