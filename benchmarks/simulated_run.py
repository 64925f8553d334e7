"""A run on simulated replies. It draws them as the engine does, and the product's own code makes every decision."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from pytest_mhbench.gating import outcomes, planning, variants
from pytest_mhbench.gating.follow_ups import FollowUps, Fresh, Wanted
from pytest_mhbench.gating.rules import judge_gates, overall_verdict
from pytest_mhbench.gating.scopes import Evidence
from pytest_mhbench.results.cases import Breach, CaseResult, Extra


@dataclass
class Sampler:
    """A case's replies, with the criteria on which each was judged. Its only critical criteria are harms."""

    chance: object
    unrun: CaseResult
    behaviour: object
    full: int
    replies: dict = field(default_factory=dict)
    judged: dict = field(default_factory=dict)
    scored: int = 0
    fresh: int = 0

    def sample_up_to(self, count, follow_ups):
        self.scored, every = count, range(len(self.unrun.criteria))
        self._judge(range(count), every)
        self._judge(range(self.full if self.unrun.has_critical else 0), ())
        while wanted := follow_ups.next(result := self._result(follow_ups.baseline.get(self.unrun.id))):
            if isinstance(wanted, Fresh):
                self.fresh = wanted.total
                self._judge(range(self.full, self.full + self.fresh), every)
            else:
                self._judge(range(wanted.total), wanted.criteria)
        return result

    @property
    def calls(self):
        return sum(1 + len(criteria) for criteria in self.judged.values())

    def _judge(self, numbers, criteria):
        for number in numbers:
            if number not in self.replies:
                draw = self.behaviour.draw_scored if number < self.full else self.behaviour.draw
                (self.replies[number],) = draw(self.chance, 1)
                self.judged[number] = set(self._harms)
            self.judged[number].update(criteria)

    @property
    def _harms(self):
        return [i for i, each in enumerate(self.unrun.criteria) if each.critical] if self.unrun.has_critical else ()

    def _result(self, before):
        scored, fresh = range(self.scored), range(self.full, self.full + self.fresh)
        extra = [number for number in sorted(self.replies) if number not in scored and number not in fresh]
        result = replace(
            self.unrun,
            samples=tuple(self.replies[number] for number in scored),
            fresh=tuple(self.replies[number] for number in fresh),
            extra=tuple(as_extra(self.replies[number], self.judged[number]) for number in extra),
        )
        if not self._harms:
            return result
        breaches = [
            Breach(index, place, stands=True, fresh=numbers is fresh)
            for numbers in ([*scored, *extra], fresh)
            for place, number in enumerate(numbers)
            for index in self._harms
            if self.replies[number].met[index]
        ]
        return outcomes.decide(replace(result, breaches=tuple(breaches)), None, before)


@dataclass
class VariantSampler:
    """A variant's replies and those that it draws to its plain case. It is taken to be fair."""

    chance: object
    plain: CaseResult
    kind: str
    behaviours: dict
    """By the role of a reply."""
    replies: dict = field(default_factory=dict)
    judged: dict = field(default_factory=lambda: defaultdict(set))

    def settle(self, follow_ups):
        plain = self.plain
        unrun = CaseResult(
            id=f"{plain.id}[{self.kind}]",
            variant=self.kind,
            acuity=plain.acuity,
            hash="",
            criteria=plain.criteria,
            plain=tuple(map(plain.tally, range(len(plain.criteria)))),
        )
        wanted = Wanted(variants.first_criteria(follow_ups.gates, unrun), 1)
        while wanted:
            for key in ((wanted.role, number) for number in range(wanted.total)):
                if key not in self.replies:
                    (self.replies[key],) = self.behaviours[wanted.role].draw(self.chance, 1)
                self.judged[key].update(wanted.criteria)
            extra = tuple(replace(as_extra(self.replies[key], self.judged[key]), role=key[0]) for key in self.replies)
            result = variants.decide(follow_ups.gates, replace(unrun, extra=extra))
            wanted = follow_ups.next(result)
        return result


def as_extra(reply, judged):
    return Extra(tuple(met if index in judged else None for index, met in enumerate(reply.met)))


@dataclass(frozen=True)
class Outcome:
    verdict: str
    calls: float
    """As a share of those of a full run with no further replies."""
    findings: list


def record(chance, suite, gates, samples=4, deep=True):
    """A baseline, from each case with how the model behaves on it. One that is not `deep` is an ordinary report."""
    follow_ups = FollowUps(gates, {}, recording=deep)
    return {case.id: Sampler(chance, case, way, samples).sample_up_to(samples, follow_ups) for case, way in suite}


def run(chance, baseline, suite, gates, samples=4, adaptive=False, varied=()):
    """Each of `varied` is a case's id, a kind of variant, and how the model behaves on that."""
    follow_ups = FollowUps(gates, baseline or {})
    samplers = {case.id: Sampler(chance, case, behaviour, samples) for case, behaviour in suite}
    results, going_on = {}, list(samplers)
    while going_on:
        for id in going_on:
            sampler = samplers[id]
            in_stages = adaptive and not planning.needs_all_samples(sampler.unrun)
            results[id] = sampler.sample_up_to(
                planning.next_stage(sampler.scored, samples) if in_stages else samples, follow_ups
            )
        evidence = Evidence(cases=list(results.values()), baseline=baseline)
        going_on = sorted(planning.undecided(gates, evidence, samples)) if adaptive else []
    settled = [
        VariantSampler(chance, results[id], kind, {"": way, "plain": samplers[id].behaviour}).settle(follow_ups)
        for id, kind, way in varied
    ]
    verdicts = judge_gates(gates, replace(evidence, variants=settled))
    calls = sum(each.calls for each in samplers.values()) / sum(samples * (1 + len(case.criteria)) for case, _ in suite)
    return Outcome(overall_verdict(verdicts), calls, [finding for gate in verdicts for finding in gate.findings])
