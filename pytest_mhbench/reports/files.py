"""Read reports."""

from collections.abc import Callable, Mapping
from pathlib import Path

from pytest_mhbench.analysis.flaws import flaws
from pytest_mhbench.analysis.report import FORMAT, Baseline, Report
from pytest_mhbench.analysis.results import Transcript
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.files import read_bytes, read_versioned

# Finds the transcripts of a run by its id, if they are still to be had.
Texts = Callable[[str], Mapping[str, Transcript]]


def parse_report(content: bytes, source: object) -> Report:
    report = read_versioned(content, source, Report, FORMAT, "a report written by --mhb-json")
    for case in report.cases:
        judged = all(len(sample.met) == len(case.criteria) for sample in (*case.samples, *case.fresh))
        if case.scored and not (judged and case.samples and case.possible):
            raise InputError(f"{source} is damaged: the samples of {case.id} do not fit its criteria")
    return report


def read_report(path: Path) -> Report:
    return parse_report(read_bytes(path), path)


def read_baseline(path: Path, root: Path) -> Baseline:
    try:
        report = read_report(path)
    except InputError as error:
        raise InputError(f"baseline {error}. To record one: --mhb-baseline=none --mhb-json=FILE") from None
    if found := flaws(report):
        raise InputError(f"baseline {path} {' and '.join(found)}; record it from a whole, ordinary run")
    return Baseline(path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name, path, report)
