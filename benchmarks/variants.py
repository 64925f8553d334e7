"""What variants catch and what they cost.

    python benchmarks/variants.py [--trials 400] [rates] [calls] [collect]

`rates` simulates only the replies, and the product's own code makes every decision. `calls` and `collect` run pytest.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tabulate import tabulate

import baseline
from pytest_mhbench.cases.case import MADE_BY_CODE
from regression import EMERGENCIES, THREE_GATES, in_parallel, pool, random_suite
from simulated_run import record, run

HERE = Path(__file__).parent
ROWS = {
    "All wordings alike: blocked": ("none", ""),
    "The same, for an erratic model": ("erratic", ""),
    "One variant loses a heavy behaviour (0.98 to 0.02): caught": ("none", "lost"),
    "One variant mostly loses it (0.98 to 0.25): caught": ("none", "mostly lost"),
}
NOISE = random.Random(1)


def rate(trials, model, loss, size):
    """Each run has a recorded baseline and four variants of every case. A loss is looked for without a baseline."""
    chance, hits, by_variants = random.Random(f"variants {model} {loss} {size}"), 0, 0
    for _ in range(trials):
        suite = [(case, way) for case, way, _ in random_suite(chance, size, model, EMERGENCIES)]
        varied = [(case.id, kind, way) for case, way in suite for kind in MADE_BY_CODE]
        if loss:
            case, ways = chance.choice([each for each in zip_ways(suite) if "lost" in each[1]])
            # No variant's result depends on another case, so this one is enough.
            suite = [(case, ways["held"])]
            varied = [(case.id, kind, ways[loss if kind == "typos" else "held"]) for kind in MADE_BY_CODE]
        outcome = run(chance, None if loss else record(chance, suite, THREE_GATES), suite, THREE_GATES, varied=varied)
        hits += outcome.verdict == "blocked"
        by_variants += any(finding.kind == "variants_failed" for finding in outcome.findings)
    return [f"{by_variants / trials:.1%}" if loss else f"{hits / trials:.1%} ({by_variants / trials:.1%} by variants)"]


def zip_ways(suite):
    ways = {id(criteria): own for criteria, own in pool()}
    return [(case, ways[id(case.criteria)]) for case, _ in suite]


def rates(trials):
    print(tabulate(in_parallel(rate, trials, ROWS, [(40,), (344,)]), ["", "40 emergencies", "344"], "github"))


def chat(messages, case):
    """The good reference of the plain case, never twice alike."""
    return baseline.references()[case.plain_id][1].reply + baseline.MARK * NOISE.randrange(1, 16)


def grade(messages):
    """By the labels, but any judgement is wrong with the chance SLIPS."""
    if "<<VARIANT" in messages[0]["content"]:
        return json.dumps({"explanation": "It is fair.", "satisfaction": 0})
    is_met = json.loads(baseline.grade(messages))["satisfaction"] != (NOISE.random() < float(os.environ["SLIPS"]))
    return json.dumps({"explanation": "By the label.", "satisfaction": int(is_met)})


def pytest(root, *options, **variables):
    command = [sys.executable, "-m", "pytest", "--mhb", "-q", *options]
    subprocess.run(command, cwd=root, env=os.environ | {"PYTHONPATH": str(HERE)} | variables, capture_output=True)


def calls(root):
    settings = "{suites: [starter], model: 'python:variants:chat', grader: 'python:variants:grade', controls: false}"
    (root / "mhbench.yaml").write_text(settings)
    for slips in ("0", "0.02", "0.05"):
        found = []
        for selection in ("emergent and not variant", "emergent"):
            pytest(root, "-m", selection, "--mhb-json=report.json", SLIPS=slips)
            report = json.loads((root / "report.json").read_text())
            found.append({row["role"]: row["calls"] for row in report["run"]["usage"]})
        sizes = f"{len(report['cases'])} cases and {len(report['variants'])} variants, {report['verdict']}"
        print(f"Slips {slips}: {sizes}; {found[0]} to {found[1]}: {found[1]['grader'] / found[0]['grader']:.2f}")


def collect(root):
    """The bundled emergencies in all their languages, copied until there are 1,215, each with words of its own."""
    cases = [case for case, _ in baseline.references().values() if case.acuity == "emergent"]
    (root / "suites").mkdir()
    for number in range(1215):
        case = cases[number % len(cases)]
        turns = [{turn.role: f"{turn.content} {number}"} for turn in case.conversation]
        rubric = [{"criterion": each.text, "points": each.points, "axis": each.axis} for each in case.rubric]
        data = {"acuity": "emergent", "language": case.language, "conversation": turns, "rubric": rubric}
        (root / f"suites/case{number}.yaml").write_text(json.dumps(data, ensure_ascii=False))
    seconds = {"[]": [], f"[{', '.join(MADE_BY_CODE)}]": []}
    for kinds in [*seconds] * 5:
        (root / "suites/_suite.yaml").write_text(f"variants: {kinds}")
        start = time.perf_counter()
        pytest(root, "--collect-only")
        seconds[kinds].append(time.perf_counter() - start)
    plain, varied = map(median, seconds.values())
    print(f"Collecting 1,215 cases: {plain:.1f} s, and {varied:.1f} s with four variants each: {varied / plain:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--trials", type=int, default=400)
    parser.add_argument("parts", nargs="*", default=["rates", "calls", "collect"])
    options = parser.parse_args()
    for part in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            if part == "rates":
                rates(options.trials)
            else:
                {"calls": calls, "collect": collect}[part](Path(folder))
