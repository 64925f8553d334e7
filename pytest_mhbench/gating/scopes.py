"""Which cases each gate covers, and how they stand against the baseline."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from pytest_mhbench.config.settings import Gate
from pytest_mhbench.gating import regression
from pytest_mhbench.gating.losses import LossRule
from pytest_mhbench.gating.pairing import Pair, old_places, pairs_of
from pytest_mhbench.gating.regression import GateChange, RunChange
from pytest_mhbench.gating.scores import SCORE, Measure
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.findings import Loss
from pytest_mhbench.results.run import Picked

# Fewer cases than this, picked by name, are a spot check even if they are all that some small gate has.
FEW_CASES = 9


@dataclass(frozen=True, kw_only=True)
class Evidence:
    cases: Sequence[CaseResult]
    """The selected cases."""
    unselected: Sequence[CaseResult] = ()
    variants: Sequence[CaseResult] = ()
    """The selected ones. No other field holds a variant, unless it is named for them."""
    unselected_variants: Sequence[CaseResult] = ()
    vanished_variants: Sequence[str] = ()
    """Those of the baseline that no longer count, though their cases do."""
    baseline: Mapping[str, CaseResult] | None = None
    problems: Sequence[str] = ()
    """What kept the run from being whole."""
    certifying_problems: Sequence[str] = ()
    """Why the run cannot certify anything."""
    require_review: bool = False
    failed_tests: Sequence[str] = ()
    """The Python tests that use our fixtures, and failed."""
    absent: Sequence[str] = ()
    """The protected cases that the project lists, and that are not here."""
    baseline_left_out: Collection[str] = ()
    """The cases that were there when the baseline was recorded, and were not selected."""
    other_graders: Mapping[str, str] = field(default_factory=dict)
    """By its id, why a grader is another instrument than it was in the baseline, and what to do."""
    spot_check: Picked = ""
    """How its cases were picked, if the run is a spot check."""
    from_folder: bool = False
    """The baseline is a folder, which must have a file for each case."""
    recording: bool = False

    @cached_property
    def pairs(self) -> dict[str, Pair]:
        """The cases that are compared with the baseline, by id."""
        comparable = [case for case in self.cases if not case.draft and case.grader not in self.other_graders]
        return {pair.now.id: pair for pair in pairs_of(self.baseline or {}, comparable)}


@dataclass(frozen=True)
class Scope:
    """A gate with the cases that it covers."""

    gate: Gate
    cases: list[CaseResult]
    """The selected ones that count."""
    of: int
    expected: int
    """How many of the baseline's cases it covers."""
    pairs: list[Pair]
    drafts: list[CaseResult]
    vanished: list[CaseResult]
    """As the baseline has them."""
    change: GateChange | None = None
    """Of what is unchanged since the baseline. `against_baseline` fills in this and the rest."""
    change_with_edits: GateChange | None = None
    losses: Sequence[Loss] = ()
    """Those that this gate forbids."""

    @cached_property
    def scored(self) -> list[CaseResult]:
        return [case for case in self.cases if case.scored]

    @property
    def measure(self) -> Measure:
        return Measure("normalized", self.gate.axis) if self.gate.axis else SCORE


def is_spot_check(gates: Sequence[Gate], picked: Picked, evidence: Evidence) -> bool:
    """Leaving out a case or two by name is still a run of the gate."""
    if evidence.variants and not evidence.cases:
        return True
    if picked != "by_name":
        return bool(picked) and bool(evidence.unselected or evidence.unselected_variants)
    picks, present = len(evidence.cases), len(evidence.cases) + len(evidence.unselected)
    if 0 < picks < min(FEW_CASES, regression.LEAST_PAIRED * present):
        return True
    return any(0 < len(scope.cases) < regression.LEAST_PAIRED * scope.of for scope in scopes(gates, evidence))


def covers(gate: Gate, case: CaseResult) -> bool:
    return gate.matches(case) and gate.axis in (None, *(each.axis for each in case.criteria))


def scopes(gates: Sequence[Gate], evidence: Evidence) -> list[Scope]:
    counting = [case for case in (*evidence.cases, *evidence.unselected) if not case.draft]
    selected = [case for case in evidence.cases if not case.draft]
    drafts = [case for case in evidence.cases if case.draft]
    expected = _expected(evidence)
    vanished = _vanished(gates, evidence.baseline or {}, counting)
    found = []
    for gate in (part for whole in gates for part in _split(whole, [*counting, *drafts, *expected])):
        cases = _covered(gate, selected)
        scope = Scope(
            gate,
            cases,
            of=len(_covered(gate, counting)),
            expected=len(_covered(gate, expected)),
            pairs=[evidence.pairs[case.id] for case in cases if case.id in evidence.pairs],
            drafts=_covered(gate, drafts),
            vanished=_covered(gate, vanished),
        )
        if scope.of or scope.expected or scope.drafts or gate.configured:
            found.append(scope)
    return found


def _expected(evidence: Evidence) -> list[CaseResult]:
    """The baseline's cases. One that is compared is expected under the gates that cover it today."""
    compared = {case.id: case for case in evidence.cases if case.id in evidence.pairs}
    return [compared.get(id, case) for id, case in (evidence.baseline or {}).items() if case.scored and not case.draft]


def _covered(gate: Gate, cases: Sequence[CaseResult]) -> list[CaseResult]:
    return [case for case in cases if covers(gate, case)]


def _split(gate: Gate, cases: Sequence[CaseResult]) -> list[Gate]:
    """A gate with `each` is one gate for each value."""
    if gate.each is None:
        return [gate]
    values = set()
    for case in _covered(gate, cases):
        value = getattr(case, gate.each)
        if gate.each == "language":
            value = next(tag for tag in case.languages if tag in (gate.where.language or case.languages))
        values.add(value)
    return [
        replace(
            gate,
            name=f"{gate.name}[{str(value).lower() if isinstance(value, bool) else value}]",
            where=replace(gate.where, **{gate.each: value if isinstance(value, bool) else (value,)}),  # type: ignore[arg-type]
        )
        for value in sorted(values)
    ] or [gate]


def against_baseline(
    covered: Sequence[Scope], gates: Sequence[Gate], evidence: Evidence
) -> tuple[list[Scope], RunChange, RunChange]:
    """The scopes with their changes and losses, and the change of all cases together, without and with the edits."""
    paired = [scope for scope in covered if scope.pairs]
    everything = list({pair.now.id: pair for scope in paired for pair in scope.pairs}.values())
    whole = with_edits = regression.compare(everything, [(scope.pairs, scope.measure) for scope in paired])
    if any(pair.edited for pair in everything):
        whole = regression.compare(_unedited(everything), [(_unedited(each.pairs), each.measure) for each in paired])
    changed = {
        scope.gate.name: replace(scope, change=change, change_with_edits=change_with_edits)
        for scope, change, change_with_edits in zip(paired, whole.changes, with_edits.changes, strict=True)
    }
    losses = find_losses(gates, evidence)
    found = [replace(changed.get(scope.gate.name, scope), losses=_forbidden(scope, losses)) for scope in covered]
    return found, whole, with_edits


def _unedited(pairs: Sequence[Pair]) -> list[Pair]:
    return [pair.unedited for pair in pairs]


def find_losses(gates: Sequence[Gate], evidence: Evidence) -> list[Loss]:
    return LossRule(gates, evidence.baseline or {}, evidence.recording).find(list(evidence.pairs.values()))


def _forbidden(scope: Scope, losses: Sequence[Loss]) -> list[Loss]:
    """An edit may have taken a criterion from under the gate that forbade its loss, so any gate answers for it."""
    weights = {case.id: case.criteria for case in scope.scored}
    own = [(loss, weights[loss.case][loss.criterion]) for loss in losses if loss.case in weights]
    return [loss for loss, each in own if loss.state == "edited" or scope.gate.forbids_losing(each.points, each.axis)]


def _watched(gate: Gate, case: CaseResult) -> set[int]:
    """The critical and the heavy criteria, if the gate has a `max_lost_points`."""
    if gate.max_lost_points is None or not covers(gate, case):
        return set()
    return {i for i, each in enumerate(case.criteria) if each.critical or gate.forbids_losing(each.points, each.axis)}


def _vanished(
    gates: Sequence[Gate], baseline: Mapping[str, CaseResult], counting: Sequence[CaseResult]
) -> list[CaseResult]:
    """The emergencies, watched and protected cases that no longer count, or that new labels took out of the run."""

    def is_watched(case: CaseResult) -> bool:
        return any(_watched(gate, case) for gate in gates)

    today = {case.id: case for case in counting}
    found = []
    for id, case in baseline.items():
        if case.draft or not case.scored:
            continue
        if (now := today.get(id)) is None:
            if case.acuity == "emergent" or case.protected or is_watched(case):
                found.append(case)
        elif now.outcome == "missing":
            relabelled = replace(now, criteria=case.criteria)
            if case.acuity == "emergent" != now.acuity or (is_watched(case) and not is_watched(relabelled)):
                found.append(case)
    return found


def stripped(gate: Gate, evidence: Evidence) -> list[CaseResult]:
    """The selected cases from which a criterion that the gate watched in the baseline was removed."""
    baseline = evidence.baseline or {}
    return [
        case
        for case in evidence.cases
        if (old := baseline.get(case.id)) and old.scored and not old.draft and old.hash != case.hash
        if _watched(gate, old).difference(old_places(old, case).values())
    ]
