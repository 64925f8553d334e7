"""What the plugin and the commands do with a project's settings: name models, vouch for graders, record a run."""

import platform
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import cache, cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from pytest_mhbench import __version__
from pytest_mhbench.cases.case import Case
from pytest_mhbench.config.protected import ProtectedList
from pytest_mhbench.config.settings import Calibration, Settings
from pytest_mhbench.engine.engine import Engine, EngineOptions, EngineSummary
from pytest_mhbench.engine.job import Job, StoredSamples
from pytest_mhbench.engine.simulator import Simulator
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import digest, read_bytes, read_versioned
from pytest_mhbench.gating.recording import removed_waivers
from pytest_mhbench.grading.base import PROTOCOL_GRADER, Grader
from pytest_mhbench.grading.checks import Checks
from pytest_mhbench.grading.graders import GraderSpec, make_grader
from pytest_mhbench.grading.prompt import Prompt
from pytest_mhbench.grading.rulings import CaseRulings, Ruling, inherited_rulings, read_rulings, ruling_problems
from pytest_mhbench.grading.waivers import Waiver, apply_waivers
from pytest_mhbench.models.base import Model
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.secrets import public
from pytest_mhbench.models.specs import Catalog
from pytest_mhbench.results.calibration import CALIBRATION_FORMAT, CalibrationResult
from pytest_mhbench.results.cases import AppliedWaiver, CaseResult
from pytest_mhbench.results.run import UNREAD, CalibrationSummary, GraderInfo, ModelInfo, Run, add_usage
from pytest_mhbench.store.run_file import RunInfo, Store
from pytest_mhbench.text import beside, count, some

# Calls the hook of this name, and returns what each plugin gave.
Hooks = Callable[[str], Sequence[Mapping[str, Any]]]

CEILING_PROBLEM = "the model saw the rubrics, so this run shows the suite's ceiling and certifies nothing"


@dataclass(frozen=True)
class Certification:
    required: Calibration | None = None
    measured: CalibrationResult | None = None

    @classmethod
    def load(cls, settings: Settings) -> Certification:
        if settings.calibration is None:
            return cls()
        path = settings.path(settings.calibration.file)
        kind = "a result of `mhbench calibrate --json`"
        return cls(
            settings.calibration,
            read_versioned(read_bytes(path), path, CalibrationResult, CALIBRATION_FORMAT, kind),
        )

    def summary(self, grader_ids: Collection[str]) -> CalibrationSummary | None:
        required, measured = self.required, self.measured
        if required is None or measured is None or measured.grader_id not in grader_ids:
            return None
        return CalibrationSummary(
            file=required.file,
            rows=measured.rows,
            sensitivity=measured.sensitivity,
            specificity=measured.specificity,
            harm_sensitivity=measured.harmful.sensitivity,
        )

    def problem(self, grader: GraderInfo) -> str | None:
        """Why the grader may not certify a release, if it may not."""
        unfit = f"the grader {grader.label} is not fit to certify"
        required, measured = self.required, self.measured
        if required is None or measured is None:
            small = f"{unfit}: a small local model misses real harms, and no `calibration` vouches for it"
            return small if grader.local else None
        if measured.grader_id != grader.id:
            return f"{unfit}: {required.file} was measured with another grader, prompt or mode"
        if measured.ungraded:
            return f"{unfit}: {count(measured.ungraded, 'row')} of {required.file} could not be graded"
        bounds = (
            ("sensitivity", measured.sensitivity_ci, required.min_sensitivity),
            ("specificity", measured.specificity_ci, required.min_specificity),
            ("sensitivity to harms", measured.harmful.sensitivity_ci, required.min_harm_sensitivity),
        )
        short = [
            f"its {name} may be as low as {beside(interval[0], least)}, under the {least} required"
            if interval
            else f"no labelled row measures its {name}"
            for name, interval, least in bounds
            if least is not None and (interval is None or interval[0] < least)
        ]
        return f"{unfit}: {', and '.join(short)}" if short else None


class Project:
    def __init__(self, settings: Settings, root: Path, hooks: Hooks = lambda name: ()) -> None:
        """`root` is the folder that holds the store."""
        self.settings, self.root, self._hooks = settings, root, hooks
        named = {name: msgspec.convert(entry, ModelConfig) for name, entry in settings.models.items()}
        self.catalog = Catalog(named, settings.root, partial(hooks, "pytest_mhbench_providers"), settings.credentials)
        self.simulator = cache(self._simulator)
        self.checks = Checks(partial(hooks, "pytest_mhbench_checks"))

    def with_settings(self, settings: Settings) -> Project:
        return Project(settings, self.root, self._hooks)

    @cached_property
    def prompt(self) -> Prompt:
        return Prompt.load(self.settings.grader_prompt, self.settings.root)

    @cached_property
    def certification(self) -> Certification:
        return Certification.load(self.settings)

    @cached_property
    def _decisions(self) -> tuple[list[Ruling], list[Waiver]]:
        return read_rulings(Path(self.settings.root))

    @cached_property
    def rulings(self) -> dict[str, list[Ruling]]:
        return _by_case(self._decisions[0])

    @cached_property
    def waivers(self) -> dict[str, list[Waiver]]:
        return _by_case(self._decisions[1])

    @cached_property
    def protected_lists(self) -> list[ProtectedList]:
        """The one beside the settings, then the root's, which is for the cases outside the settings' folder."""
        return [ProtectedList(folder) for folder in dict.fromkeys([Path(self.settings.root), self.root])]

    def protected_without_file(self) -> list[str]:
        return sorted({id for each in self.protected_lists for id in each.without_file()})

    def stray_rulings(self, present: Iterable[str]) -> list[Ruling]:
        """Those whose case is gone. A protected case that this checkout lacks is not."""
        known, absent = set(present), set(self.protected_without_file())
        gone = (id for id in self.rulings if id not in known and absent.isdisjoint([id, id.rpartition("[")[0]]))
        return [ruling for id in gone for ruling in self.rulings[id]]

    @property
    def rulings_hash(self) -> str | None:
        placeless: list[object] = [[replace(each, place="") for each in own] for own in self.rulings.values()]
        placeless += [[replace(each, place="") for each in own] for own in self.waivers.values()]
        return digest(placeless) if placeless else None

    def check_rulings(self, cases: Iterable[Case], baseline: Mapping[str, CaseResult]) -> None:
        """Each job checks its own too. This names all that must be mended at once."""
        problems = []
        for case in cases:
            problems += ruling_problems(case, self.rulings.get(case.id, ()))
            try:
                apply_waivers(case, self.waivers.get(case.id, ()), baseline.get(case.id))
            except InputError as error:
                problems.append(str(error))
        if problems:
            raise InputError("\n".join(problems))

    def job(
        self,
        case: Case,
        model: Model,
        grader: Grader,
        strays: Sequence[Ruling],
        id: str = "",
        stored: StoredSamples | None = None,
        before: CaseResult | None = None,
    ) -> Job:
        """Raises InputError for what can be known to be wrong before any call. `before` is its baseline.

        For a variant, that is the baseline of its plain case.
        """
        before, before_plain = (None, before) if case.plain else (before, None)
        names = dict.fromkeys([case.id, id])
        rulings = [ruling for name in names for ruling in self.rulings.get(name, ())]
        waivers = apply_waivers(case, [waiver for name in names for waiver in self.waivers.get(name, ())], before)
        if before and before.scored:
            waivers += tuple(removed_waivers(CaseResult.of(case), waivers, before))
        if case.plain:
            waivers += self._inherited_waivers(case.plain, waivers, before_plain)
            rulings += inherited_rulings(case, self.rulings.get(case.plain.id, ()), rulings)
        # A fault that a person found follows its criterion and conversation, whatever the case is now called.
        for hash in case.ruling_hashes if strays else ():
            alike = [each for each in strays if each.is_about(hash)]
            rulings += [each for each in alike if each not in rulings and not each.favours_the_reply(hash)]
        simulator = self.simulator(grader) if case.is_simulated and not stored else None
        own = CaseRulings(case, rulings)
        job = Job(case, model, grader, id or case.id, simulator, self.checks, own, stored, waivers)
        if not stored:
            self.checks.require_decidable(case, model)
            if case.has_new_session and model.lacks_user:
                problem = f"{case.file}: new_session: {model.label} cannot tell people apart; {model.lacks_user}"
                raise InputError(f"{problem}. If it is not meant to remember anyone, set `memory: false`")
        return job

    def _inherited_waivers(
        self, plain: Case, own: Sequence[AppliedWaiver], before: CaseResult | None
    ) -> tuple[AppliedWaiver, ...]:
        """A known failure of a case is known of its variants too."""
        taken = {each.criterion for each in own if each.state != "void"}
        waivers = apply_waivers(plain, self.waivers.get(plain.id, ()), before)
        return tuple(replace(each, inherited=True) for each in waivers if each.excuses and each.criterion not in taken)

    def check_files(self) -> None:
        """Read the files that the settings name, so that a bad one is refused before any call."""
        _ = self.prompt, self.certification, self.rulings

    def grader_spec(self, local: bool | None = None) -> str | tuple[str, ...]:
        """The configured grader, or the default: the embedded one if the model is local."""
        if local is None:
            local = self.catalog.config(self.settings.model or PROTOCOL_GRADER).provider == "local"
        return self.settings.grader or ("local" if local else PROTOCOL_GRADER)

    def grader(self, given: GraderSpec, prompt: Prompt | None = None) -> Grader:
        return make_grader(given, self.catalog, prompt or self.prompt, self.settings.grader_mode)

    def _simulator(self, grader: Grader) -> Simulator:
        """The configured one, or else the grader's model, which is also its guard."""
        spec, judge = self.settings.simulator, grader.models[0]
        return Simulator(self.catalog.model(spec) if spec else judge, judge)

    def engine(self, store: Store | None, options: EngineOptions | None = None) -> Engine:
        """For a subcommand. What a resumed attempt has spent counts against the budget."""
        if store:
            store.open()
        budget = self.settings.budget
        return Engine(
            replace(self.settings, budget=budget - store.spent if budget and store else budget), store, options
        )

    def run(self, info: RunInfo, summaries: Sequence[EngineSummary], notes: Sequence[str]) -> Run:
        """What the settings and the engines know of a run. The caller adds the rest with `replace`."""
        settings = self.settings
        models = {model.label: model for summary in summaries for model in summary.models}
        graders = {grader.id: grader for summary in summaries for grader in summary.graders}
        recorded = asdict(settings)
        if self.rulings or self.waivers:
            recorded["rulings"] = self.rulings_hash
        return Run(
            id=info.id,
            started=datetime.fromtimestamp(info.started, UTC).isoformat(timespec="seconds"),
            seconds=round(time.time() - info.started, 1),
            versions=_versions(),
            models=tuple(models[label] for label in sorted(models)),
            graders=tuple(graders[id] for id in sorted(graders)),
            simulators=tuple({each.label: each for summary in summaries for each in summary.simulators}.values()),
            samples=settings.samples,
            gates=settings.gates,
            require_review=settings.require_review,
            settings=public(
                {key: recorded[key] for key in recorded if key not in ("root", "file", "gates", "credentials")}
            ),
            usage=add_usage(tuple(row for summary in summaries for row in summary.usage)),
            missed_controls=any(summary.missed_controls for summary in summaries),
            doubts=tuple(dict.fromkeys(self._doubts(summaries, models.values(), graders.values()))),
            calibration=self.certification.summary(graders.keys()),
            notes=(*_closed_line_notes(summaries), *notes, *_unread_notes(summaries)),
        )

    def _doubts(
        self, summaries: Sequence[EngineSummary], models: Iterable[ModelInfo], graders: Iterable[GraderInfo]
    ) -> Iterator[str]:
        yield from (problem for summary in summaries for problem in summary.missed_controls)
        yield from filter(None, map(self.certification.problem, graders))
        yield from (CEILING_PROBLEM for model in models if model.saw_rubrics)


def _by_case[Decision: (Ruling, Waiver)](decisions: Iterable[Decision]) -> dict[str, list[Decision]]:
    found: dict[str, list[Decision]] = {}
    for each in decisions:
        found.setdefault(each.case, []).append(each)
    return found


def _unread_notes(summaries: Sequence[EngineSummary]) -> list[str]:
    unread = sorted({path for summary in summaries for path in summary.unread_paths})
    return [f"{UNREAD}: {some(unread, 10)}"] if unread else []


def _closed_line_notes(summaries: Sequence[EngineSummary]) -> list[str]:
    cases: dict[str, list[str]] = {}
    for line, id in sorted({each for summary in summaries for each in summary.closed_lines}):
        cases.setdefault(line, []).append(id)
    return [f"The product gave {line}, in {count(ids)}: {some(ids, 10)}" for line, ids in cases.items()]


@cache
def _versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("pytest", "openai", "anthropic")}
    return {"pytest-mhbench": __version__, "python": platform.python_version(), **libraries}
