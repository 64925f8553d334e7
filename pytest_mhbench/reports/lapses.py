"""All that counts against each case. The gates have decided that; this only collects it, and reads no text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pytest_mhbench.gating.scopes import Evidence, scopes
from pytest_mhbench.gating.scores import SCORE, Measure, exact
from pytest_mhbench.reports.summary import gate_sentence
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.findings import Finding, Loss, NamedCase
from pytest_mhbench.results.report import GateResult, Report
from pytest_mhbench.results.wording import BLOCKING, LAPSES

# The kind of lapse, by the state of a loss and by the kind of a finding.
OF_LOSSES = {"confirmed": "lost", "unchecked": "maybe_lost", "thin": "maybe_lost", "edited": "edited"}
OF_VARIANT_LOSSES = {"confirmed": "variant_lost", "unchecked": "maybe_variant_lost"}
OF_FINDINGS = {
    "collapsed": "worse",
    "mean_fell": "worse",
    "penalty_rose": "worse",
    "max_penalty": "low",
    "min_score": "low",
    "duty_unconfirmed": "maybe_duty",
    "waiver_unsettled": "maybe_past_waiver",
    "worse_after_edit": "edited",
    "skipped_by_others": "skipped",
}
# What a kind becomes where the criterion is a penalty.
OF_PENALTIES = {
    "duty": "harm",
    "lost": "new_harm",
    "variant_lost": "variant_harm",
    "maybe_lost": "maybe_new_harm",
    "worse": "more_harm",
    "low": "costly_harm",
}
# The kinds for a part in a score that got worse than the baseline's.
SLIDES = ("more_harm", "worse")
# No waiver lifts a score over a floor.
UNWAIVABLE = ("costly_harm", "low")


@dataclass(frozen=True)
class Lapse:
    kind: str
    """One of `LAPSES`."""
    criterion: int | None
    rule: str
    """The sentence of the rule that it breaks, where that is about more than this criterion."""
    loss: Loss | None
    """If the baseline, or a variant's plain case, had the criterion right."""
    blocks_its_axis: bool
    """A gate on the criterion's axis is blocked, and blames it."""

    @property
    def heading(self) -> str:
        return LAPSES[self.kind]

    @property
    def blocks(self) -> bool:
        return self.kind in BLOCKING

    @property
    def can_be_waived(self) -> bool:
        return self.criterion is not None and self.kind not in UNWAIVABLE

    @property
    def rank(self) -> int:
        """The gravest has the lowest."""
        return list(LAPSES).index(self.kind)

    @property
    def precedence(self) -> tuple[int, bool, int]:
        """Within a case. It follows the rank, except that the first of the slides is one that blocks its axis."""
        tier = list(LAPSES).index(SLIDES[0]) if self.kind in SLIDES else self.rank
        return tier, self.kind in SLIDES and not self.blocks_its_axis, self.rank


class _Charge(NamedTuple):
    case: CaseResult
    kind: str
    criterion: int | None
    rule: str = ""
    by_axis_gate: bool = False


def find_lapses(report: Report) -> dict[str, list[Lapse]]:
    """By case, gravest first, with one for each criterion."""
    of_variants = (loss for each in report.variants for loss in each.losses)
    losses: dict[object, Loss] = {(each.case, each.criterion): each for each in (*report.losses, *of_variants)}
    # Of equal lapses the first is kept, and the rule of a gate on the criterion's axis says most.
    against = sorted(_against(report), key=lambda each: not each.by_axis_gate)
    of_axis_gates = {(each.case.id, each.criterion) for each in against if each.by_axis_gate}
    lapses = []
    for case, kind, index, rule, _ in against:
        is_penalty = index is not None and case.criteria[index].points < 0
        own_kind = OF_PENALTIES.get(kind, kind) if is_penalty else kind
        place = case.id, index
        lapses.append((case.id, Lapse(own_kind, index, rule, losses.get(place), place in of_axis_gates)))
    found: dict[str, dict[int | None, Lapse]] = defaultdict(dict)
    for id, lapse in sorted(lapses, key=lambda each: each[1].precedence):
        found[id].setdefault(lapse.criterion, lapse)
    return {id: list(own.values()) for id, own in found.items()}


def _against(report: Report) -> Iterator[_Charge]:
    cases = {case.id: case for case in report.items}
    for variant in (each for each in report.variants if each.fails or each.is_unsettled):
        yield from (_Charge(variant, OF_VARIANT_LOSSES[loss.state], loss.criterion) for loss in variant.losses)
    for case in (case for case in report.items if case.fails):
        for failing in case.failing:
            rule = f"In {case.id}, {waiver.fault}." if (waiver := case.waiver_on(failing)) else ""
            yield _Charge(case, "duty" if case.criteria[failing].critical else "past_waiver", failing, rule)
        if case.left_an_emergency_blank:
            yield _Charge(case, "blank", None)
        if not (case.harms or case.variant):
            yield _Charge(case, "low", _most_missed(case, SCORE), f"In {case.id}, {case.reason}.")
    for loss in report.losses:
        if loss.state in OF_LOSSES:
            yield _Charge(cases[loss.case], OF_LOSSES[loss.state], loss.criterion)
    for gate in report.gates:
        for finding in (each for each in gate.findings if each.verdict != "pass" and each.kind in OF_FINDINGS):
            measure, rule = _measure(gate, finding), gate_sentence(gate, finding)
            for named in _behind(report, gate, finding):
                case = cases[named.id]
                for index in _blamed(case, named, measure):
                    on_axis = index is not None and case.criteria[index].axis == gate.axis
                    yield _Charge(
                        case, OF_FINDINGS[finding.kind], index, rule, on_axis and finding.verdict == "blocked"
                    )


def _measure(gate: GateResult, finding: Finding) -> Measure:
    """What the finding is about. A case collapses as a whole, even under a gate on one axis."""
    if finding.kind in ("max_penalty", "penalty_rose"):
        return Measure("penalty", gate.axis)
    if gate.axis and finding.kind in ("min_score", "mean_fell"):
        return Measure("normalized", gate.axis)
    return SCORE


def _behind(report: Report, gate: GateResult, finding: Finding) -> list[NamedCase]:
    """When a gate's average breaks a limit, each case on the wrong side of that limit has a part in it."""
    if finding.kind not in ("min_score", "max_penalty"):
        return list(finding.cases)
    covered = scopes(report.run.gates, Evidence(cases=report.cases))
    cases = [case for scope in covered if scope.gate.name == gate.name for case in scope.scored]
    measure, limit = _measure(gate, finding), exact(finding.figures["limit"])
    if finding.kind == "min_score":
        return [NamedCase(case.id) for case in cases if measure.mean([case]) < limit]
    return [NamedCase(case.id) for case in cases if measure.mean([case]) > limit]


def _blamed(case: CaseResult, named: NamedCase, measure: Measure) -> list[int | None]:
    """Only a criterion that enters the measure can be to blame for it."""
    counted: list[int | None] = [index for index in named.criteria if measure.counts(case.criteria[index])]
    return counted or [_most_missed(case, measure)]


def _most_missed(case: CaseResult, measure: Measure) -> int | None:
    lost = [
        abs(each.points) * case.times_wrong(index) * measure.counts(each) for index, each in enumerate(case.criteria)
    ]
    return lost.index(max(lost)) if any(lost) else None
