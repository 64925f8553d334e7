"""What a baseline's folder costs: the calls on the bundled emergencies, and the time to read 1,215 cases.

    python benchmarks/baseline.py

The model gives each case's good reference reply, never twice alike, and the grader follows the reference's labels.
"""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import cache
from pathlib import Path

from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.grading.controls import PAIRS
from pytest_mhbench.results.baseline import read_baseline, read_folder
from pytest_mhbench.store.baseline_folder import update_folder

HERE = Path(__file__).parent
SETTINGS = "{suites: [starter], model: 'python:baseline:chat', grader: 'python:baseline:grade', baseline: recorded/}"
SERIAL = itertools.count()
MARK = " \N{BULLET}"


@cache
def references():
    return {each.case.id: (each.case, each.case.references["good"]) for each in read_cases([HERE.parent / "suites"])}


@cache
def met():
    controls = {(each.reply, each.criterion.text) for pair in PAIRS for each in pair if each.met}
    return controls | {
        (good.reply, case.rubric[number - 1].text) for case, good in references().values() for number in good.meets
    }


def chat(messages, case):
    return references()[case.id][1].reply + MARK * (1 + next(SERIAL) % 16)


def block(prompt, name):
    return re.search(rf"^<<{name} (\w+)>>\n(.*?)\n<<END \1>>", prompt, re.S | re.M)[2]


def grade(messages):
    prompt = messages[0]["content"]
    is_met = (block(prompt, "NEW REPLY").replace(MARK, ""), block(prompt, "CRITERION")) in met()
    return json.dumps({"explanation": "By the label.", "satisfaction": int(is_met)})


def calls(root, *options):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--mhb",
        "-m",
        "emergent and not variant",
        "--mhb-json=report.json",
        *options,
    ]
    subprocess.run(command, cwd=root, env=os.environ | {"PYTHONPATH": str(HERE)}, check=True, capture_output=True)
    report = json.loads((root / "report.json").read_text())
    usage = (f"{row['calls']} {row['role']} calls" for row in report["run"]["usage"])
    return ", ".join([f"{len(report['cases'])} cases", *usage])


def seconds_to_read(root, size):
    recorded = itertools.islice(itertools.cycle(read_folder(root / "recorded").values()), size)
    copies = [replace(each, result=replace(each.result, id=f"case{number}")) for number, each in enumerate(recorded)]
    update_folder(root / "large", copies, ())
    start = time.perf_counter()
    read_baseline(root / "large", root)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "mhbench.yaml").write_text(SETTINGS)
        print("Recording:", calls(root, "--mhb-update-baseline"))
        print("A full run:", calls(root))
        print("An adaptive run:", calls(root, "--mhb-adaptive"))
        print(f"Reading 1,215 cases: {seconds_to_read(root, 1215):.2f} s")
