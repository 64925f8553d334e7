"""What a run could detect, before it is made."""

import math
from collections.abc import Sequence
from statistics import fmean

from pytest_mhbench.analysis.intervals import squares
from pytest_mhbench.analysis.noise import Estimate
from pytest_mhbench.analysis.regression import mean_level
from pytest_mhbench.analysis.results import CaseResult
from pytest_mhbench.analysis.scopes import Evidence, scopes
from pytest_mhbench.suite.gate import Gate

# The spread of one case's scores in a run shaped like the benchmark.
TYPICAL_SD = 0.21


def detectable_drops(
    rules: Sequence[Gate], cases: Sequence[CaseResult], samples: int, baseline: Sequence[CaseResult]
) -> tuple[dict[str, float], str]:
    """The drop that each gate on the whole score would find four times in five, and what that assumes."""
    scores = [[sample.score for sample in case.samples] for case in baseline]
    variances = [squares(each) / (len(each) - 1) for each in scores if len(each) > 1]
    measured = bool(variances) and any(variances)
    sd = math.sqrt(fmean(variances)) if measured else TYPICAL_SD
    weight = 1 / samples + 1 / (len(scores[0]) if scores else samples)
    covered = [scope for scope in scopes(rules, Evidence(cases=cases)) if scope.cases]
    drops = {
        scope.gate.name: Estimate(0, sd * math.sqrt(weight / len(scope.cases))).detectable(
            mean_level(len(scope.cases) == len(cases), len(covered))
        )
        for scope in covered
        if not scope.gate.axis
    }
    return drops, f"within-case SD {sd:.2f}, {'from the baseline' if measured else 'assumed'}"
