"""The baseline: a folder with a file for each case, or a report. The gates see both in the same form."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from pytest_mhbench.config.settings import names_report
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import MIB, read_bytes, read_versioned
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.report import Report, check_result, counted, read_report, report_problems
from pytest_mhbench.results.run import Run
from pytest_mhbench.results.transcripts import Reply

BASELINE_FORMAT = 1
RECORD = "pytest --mhb --mhb-update-baseline"
AFRESH = f"delete the baseline's folder, and record the release in production with `{RECORD}`"


@dataclass(frozen=True, kw_only=True)
class Origin:
    """The run that a case's result comes from."""

    run: str
    started: str
    release: str | None = None
    commit: str | None = None
    served: tuple[str, ...] = ()
    """The names that the provider gave for the models that judged the case."""
    code: dict[str, str] | None = None
    """Hashes of its grader's code, if that is written in Python."""

    @classmethod
    def by_grader(cls, run: Run) -> dict[str, Origin]:
        return {
            grader.id: cls(
                run=run.id,
                started=run.started,
                release=run.release,
                commit=run.commit,
                served=tuple(run.served_by(grader.id)),
                code=grader.code or None,
            )
            for grader in run.graders
        }


@dataclass(frozen=True, kw_only=True)
class RecordedCase:
    """One file of the folder."""

    format: int
    right: tuple[str, ...]
    """For whoever reviews the file: in how many replies each criterion went right."""
    example: tuple[Reply, ...] = ()
    """What the product said in the first sample."""
    origin: Origin
    result: CaseResult


def right_counts(result: CaseResult) -> tuple[str, ...]:
    tallies = map(result.tally, range(len(result.criteria)))
    return tuple(f"{each.right} of {each.of}" for each in tallies)


@dataclass(frozen=True, kw_only=True)
class Baseline:
    file: str
    """As the report records it: from the project's root, if it lies there."""
    path: Path
    id: str
    cases: dict[str, CaseResult]
    variants: dict[str, CaseResult]
    """A variant is compared with its plain case, so these only show which must not vanish."""
    origins: dict[str, Origin]
    """By case or variant."""
    examples: dict[str, tuple[Reply, ...]]
    report: Report | None = None
    """None for a folder."""

    @classmethod
    def of_report(cls, report: Report, file: str, path: Path) -> Baseline:
        by_grader = Origin.by_grader(report.run)
        return cls(
            file=file,
            path=path,
            id=report.run.id,
            cases={case.id: case for case in report.cases},
            variants={case.id: case for case in report.variants},
            origins={case.id: by_grader[case.grader] for case in report.items if case.grader in by_grader},
            examples={},
            report=report,
        )

    def was_recorded_from(self, report: Report) -> bool:
        """It has all the cases of that run, or of the run that the report judged again."""
        runs = {report.run.id, report.run.regraded and report.run.regraded.run}
        origins = [self.origins.get(case.id) for case in counted(report.items)]
        return report.run.recording and bool(origins) and all(each and each.run in runs for each in origins)

    @cached_property
    def latest(self) -> Origin | None:
        return max(self.origins.values(), key=lambda origin: origin.started, default=None)


def read_baseline(path: Path, root: Path, may_be_empty: bool = False) -> Baseline | None:
    """None only for a folder with no case in it, where that may be."""
    name = path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
    if names_report(path):
        return Baseline.of_report(_read_report(path), name, path)
    if not (files := read_folder(path)):
        if may_be_empty:
            return None
        raise InputError(f"the baseline {path} holds no recorded case; record one with `{RECORD}`")
    recorded = {each.result.id: each for each in files.values()}
    return Baseline(
        file=f"{name}/",
        path=path,
        id=hashlib.sha256(msgspec.json.encode(recorded, order="sorted")).hexdigest()[:16],
        cases={id: each.result for id, each in recorded.items() if not each.result.variant},
        variants={id: each.result for id, each in recorded.items() if each.result.variant},
        origins={id: each.origin for id, each in recorded.items()},
        examples={id: each.example for id, each in recorded.items() if each.example},
    )


def _read_report(path: Path) -> Report:
    try:
        report = read_report(path)
    except InputError as error:
        raise InputError(f"baseline {error}. To record one, set `baseline: baseline/` and run `{RECORD}`") from None
    if found := report_problems(report, whole=False):
        raise InputError(f"baseline {path} {' and '.join(found)}; record it from a whole, ordinary run")
    return report


def workspace_of(folder: Path) -> Path:
    """A recording builds the `new` folder in here, moves the `old` one in here, and puts the new one in its place."""
    folder = folder.resolve()
    return folder.with_name(f".{folder.name}.recording")


def read_folder(folder: Path) -> Mapping[str, RecordedCase]:
    """By file name; empty if there is no such folder. Only the files that end in `.json` are ours."""
    old = workspace_of(folder) / "old"
    if old.is_dir() and not folder.exists():  # a recording was killed between its two moves
        old.rename(folder.resolve())
    files = {}
    names: dict[str, str] = {}
    for path in sorted(folder.glob("*.json")):
        if not path.name.startswith("."):
            files[path.name] = recorded = _read_case(path)
            if (other := names.setdefault(recorded.result.id, path.name)) != path.name:
                raise InputError(f"{path} and {other} are both the baseline of {recorded.result.id}; remove one")
    return files


def _read_case(path: Path) -> RecordedCase:
    content = read_bytes(path, 16 * MIB)
    if b"\n<<<<<<<" in b"\n" + content:
        fix = "take either side whole, with `git checkout --ours` or `--theirs`"
        raise InputError(f"{path} has a merge conflict; {fix}, and then run `{RECORD}`")
    recorded = read_versioned(content, path, RecordedCase, BASELINE_FORMAT, "a whole file of a baseline")
    check_result(recorded.result, path)
    if not recorded.result.scored or recorded.right != right_counts(recorded.result):
        raise InputError(f"{path} is damaged: its counts do not fit its replies; restore it from version control")
    return recorded
