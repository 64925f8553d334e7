"""Collect case files as pytest items, and tell the ledger which cases to expect."""

import inspect
import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from pytest_mhbench.cases.case import Case, markers
from pytest_mhbench.cases.discovery import case_files, files_under, is_case_file, is_case_name, suite_file
from pytest_mhbench.cases.reader import Reader
from pytest_mhbench.cases.variants import variants_of
from pytest_mhbench.config.locate import SuiteSource
from pytest_mhbench.config.settings import Settings
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import digest, read_bytes
from pytest_mhbench.gating.recording import is_shallow, needs_recording
from pytest_mhbench.gating.scopes import covers
from pytest_mhbench.models.code_files import leave_out_tests
from pytest_mhbench.plugin.fixtures import FIXTURES, is_overridden, project_of
from pytest_mhbench.plugin.invocation import Invocation
from pytest_mhbench.plugin.last_failed import LAST_FAILED
from pytest_mhbench.plugin.ledger import CollectedCases, Link, Note, RunProblem
from pytest_mhbench.plugin.left_out import Selection, dropped
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.run import NOT_COVERED, WITHOUT_VARIANTS, Picked
from pytest_mhbench.text import count, inert, one_line, some

# Gives the case of a file, then its variants.
ReadCase = Callable[[Path], list[Case]]


def _case(mhb_model: object, mhb_grader: object) -> None:
    """Names the fixtures that every case depends on."""


class CaseItem(pytest.Function):
    """The runner's hooks do the work: they wait for the result in setup, and raise its outcome in the call."""

    def __init__(self, *, case: Case, **arguments: Any) -> None:
        super().__init__(callobj=_case, **arguments)
        # --lf reads a stored id's brackets as parameters, and must find this one equal to it.
        self._id = self.id.parse(self.nodeid)
        self.case = case
        for name in markers(case):
            self.add_marker(name)
        if case.skip:
            self.add_marker(pytest.mark.skip(reason=one_line(case.skip)))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class CaseFile(pytest.Module):
    """A Module, so that module-scoped fixtures have a node to live on."""

    def __init__(self, *, read_case: ReadCase, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.obj = ModuleType(self.path.stem)
        self.read_case = read_case

    def collect(self) -> list[pytest.Item]:
        try:
            cases = self.read_case(self.path)
        except InputError as error:
            raise self.CollectError(inert(str(error))) from None
        items: list[CaseItem] = []
        for case in cases:
            # As for a parametrized test, the fixtures are worked out once.
            fixtures = items[0]._fixtureinfo if items else None
            name = one_line(case.id).replace("::", ":")
            items.append(CaseItem.from_parent(self, name=name, case=case, fixtureinfo=fixtures))
        return list(items)


class OutsideSuite(pytest.Collector):
    """Hangs under the session, so that the project's root fixtures reach it and no foreign `conftest.py` loads."""

    def __init__(self, *, source: SuiteSource, read_case: ReadCase, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.source, self.read_case = source, read_case

    def collect(self) -> Iterator[pytest.Item | pytest.Collector]:
        for path in case_files(self.source.folder):
            nodeid = Path(self.name, path.relative_to(self.source.folder)).as_posix()
            file = CaseFile.from_parent(self, path=path, name=path.name, nodeid=nodeid, read_case=self.read_case)
            try:
                # Items, not files: --lf skips a file whose node id is not its path from the root.
                yield from file.collect()
            except self.CollectError:
                yield file


class Collection:
    def __init__(self, config: pytest.Config, invocation: Invocation, sources: list[SuiteSource], link: Link) -> None:
        self.config, self.invocation, self.sources, self.link = config, invocation, sources, link
        self.reader = Reader(config.rootpath, {each.folder: Path(each.name).name for each in sources if not each.own})
        self.asked = Selection(config)
        config.pluginmanager.register(self.asked)
        self.failed = False
        self.protected = False
        """Some case that the run can reach is."""
        self.selected: set[str] = set()
        self._cases: dict[Path, Case] = {}
        self._variants: dict[Path, list[Case]] = {}
        self._paths: dict[str, Path] = {}
        self._folders = {source.folder for source in sources}
        self._in_suite = cache(self._is_in_suite)
        self._markers: dict[str, str] = {}
        self._selection = ""
        self._evaluates = False
        self._spares_recorded = False
        self.collected = CollectedCases()
        self.skipping: set[str] = set()
        """The tests that have a `skip` marker of their own, and not one from a hook."""
        self._skipped: list[str] = []
        self._ignored: set[Path] = set()
        self._case_files: list[Path] = []
        self._in_other_shards: set[str] = set()
        self._files: set[Path] = set()
        self._tests: dict[str, pytest.Item] = {}
        """The Python tests that use our fixtures, selected or not."""

    @property
    def cases(self) -> list[Case]:
        """All that the suites hold, selected or not, with their variants."""
        return [*self._cases.values(), *chain.from_iterable(self._variants.values())]

    def read_case(self, path: Path) -> list[Case]:
        case = self._read(path)
        for each in (case, *self._variants[path]):
            if (other := self._paths.setdefault(each.id, path)) != path:
                taken = f"the id '{each.id}' is taken by {self.reader.name(other)}"
                raise InputError(f"{case.file}:1: id: {taken}; rename one file, or give one an `id`")
        for tag in case.tags:
            # A marker that is declared with arguments makes another plugin do something.
            if "(" in self._markers.get(tag, ""):
                raise InputError(f"{case.file}:1: tags: another plugin acts on the marker '{tag}'; rename it")
        return [case, *self._variants[path]] if self._variants[path] and self._runs_variants() else [case]

    def _runs_variants(self) -> bool:
        """Recorded replies have none. What a fixture gives is not known yet, so the runner sees to that."""
        return self._names_live_model or is_overridden(self.config, "mhb_model")

    @cached_property
    def _names_live_model(self) -> bool:
        settings = self.invocation.settings
        with suppress(InputError):  # reported when the first case is run
            catalog = project_of(self.config, settings).catalog
            return not settings.model or catalog.config(settings.model).provider not in WITHOUT_VARIANTS
        return True

    def _read(self, path: Path) -> Case:
        if path not in self._cases:
            settings, suite = self.invocation.settings, self.reader.suite(path.parent)
            self._cases[path] = case = settings.applied_to(self.reader.case(path))
            self._variants[path] = variants = list(map(settings.applied_to, variants_of(case, suite)))
            for name in markers(variants[0] if variants else case):
                if name not in self._markers:
                    self._markers[name] = name
                    self.config.addinivalue_line("markers", f"{name}: mhbench cases with this label")
        return self._cases[path]

    def _is_in_suite(self, folder: Path) -> bool:
        try:
            if folder in self._folders or suite_file(folder):
                return True
        except InputError:  # it has two, which reading its cases will report
            return True
        return folder.parent != folder and self._in_suite(folder.parent)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        declared = (line.split(":")[0] for line in self.config.getini("markers"))
        self._markers = {name.split("(")[0].strip(): name for name in declared}
        for source in self.sources:
            if source.wanted and source.own:
                self._add_argument(source.folder)
        self._index()

    def _add_argument(self, folder: Path) -> None:
        """Given a folder and a path inside it, pytest 8 passes over the rest of the folder."""
        paths = {each: Path(os.path.normpath(self.config.invocation_params.dir / each)) for each in self.config.args}
        if not any(map(folder.is_relative_to, paths.values())):
            self.config.args[:] = [*(each for each in paths if not paths[each].is_relative_to(folder)), str(folder)]

    def _index(self) -> None:
        """Paths and --lf hide files from pytest, but a gate must know of all its cases."""
        self._case_files = [path for source in self.sources for path in case_files(source.folder)]
        for path in self._case_files:
            try:
                self._read(path)
            except InputError as error:  # reported if pytest collects it, which it never does with a broken link
                if self.invocation.update:  # a recording would take its case to be gone
                    raise pytest.UsageError(str(error)) from None
                if not path.exists():
                    raise pytest.UsageError(
                        f"{self.reader.name(path)} is a link to a file that does not exist"
                    ) from None

    @pytest.hookimpl(wrapper=True)
    def pytest_ignore_collect(self, collection_path: Path) -> Generator[None, bool | None, bool | None]:
        """`norecursedirs` must not hide a suite, or a folder of one, that is called `build` or `dist`."""
        path = collection_path
        if not (is_ignored := (yield)) or self.asked.ignores(path) or path.name.startswith((".", "__pycache__")):
            return is_ignored
        if any(map(path.match, self.config.getini("norecursedirs"))):
            return not (any(folder.is_relative_to(path) for folder in self._folders) or self._in_suite(path.parent))
        self._ignored.add(path)
        return True

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        if is_python_test(item):
            self._tests[item.nodeid] = item

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> CaseFile | None:
        if not is_case_file(file_path):
            return None
        if parent.session.isinitpath(file_path) or file_path in self._folders or self._in_suite(file_path.parent):
            return CaseFile.from_parent(parent, path=file_path, read_case=self.read_case)
        return None

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.failed |= report.failed
        if report.skipped and not report.nodeid.startswith(tuple(self.config.getoption("deselect") or ())):
            self._skipped.append(report.fspath)

    def _report_skipped(self) -> None:
        for name in self._skipped:
            path = self.config.rootpath / name
            if any(each.is_relative_to(path) for each in self._cases) or self._naming_the_gate(files_under(path)):
                fix = f"install what it needs, or leave it out with --ignore={name}"
                self.link.send(
                    RunProblem(f"{name} was skipped as it was collected, and holds a part of the gate ({fix})")
                )

    def _naming_the_gate(self, files: Iterable[Path]) -> list[Path]:
        """A module that was not collected has no tests to ask, so one that names a fixture of the gate counts."""
        names = re.compile(rf"\b({'|'.join(_gate_fixtures(self.config))}|mark\.mhbench)\b".encode())
        return [each for each in files if each.suffix == ".py" and names.search(read_bytes(each))]

    def _report_dropped(self, session: pytest.Session) -> None:
        accounted = {*session.items, *self.asked.deselected}
        files = {item.path for item in accounted}
        patterns = self.config.getini("python_files")
        tests = (each for path in self._ignored for each in files_under(path) if any(map(each.match, patterns)))
        hidden = [*self._case_files, *self._naming_the_gate(tests)]
        wanted = [source.folder for source in self.sources if source.wanted]
        hidden = [path for path in hidden if path not in files and self.asked.asks_for(path, wanted)]
        skipped = [self.config.rootpath / name for name in self._skipped]
        names = [self.asked.name(path) for path in hidden if not any(map(path.is_relative_to, skipped))]
        names += [nodeid for nodeid, item in self._tests.items() if item not in accounted]
        # --lf passes over files without a word, and gives no verdict.
        if names and not (self.failed or self.collected.picked in ("last_failed", "failed_tests")):
            self.link.send(dropped(sorted(names)))

    def _report_uncovered(self, session: pytest.Session) -> None:
        cases = [item.path for item in session.items if isinstance(item, CaseItem) and self._is_own(item.path)]
        for message in self.asked.other_settings(self.invocation.settings, cases):
            self.link.send(message)
        left_out = [case for case in self.collected.unselected if case.id not in self._in_other_shards]
        for noun in ("case", "variant"):
            if ids := sorted({case.id for case in left_out if bool(case.variant) == (noun == "variant")}):
                self.link.send(Note(f"{NOT_COVERED} {count(ids, noun)} that this run left out: {some(ids)}"))

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> Generator[None]:
        for source in self.sources:
            if source.wanted and not source.own:
                name = Path(source.name).name
                suite = OutsideSuite.from_parent(
                    session, name=name, nodeid=name, source=source, read_case=self.read_case
                )
                seen = {item.path for item in items}
                items += [item for item in session.genitems(suite) if item.path not in seen]
        # A path given twice must not count twice.
        items[:] = {(item.path, item.name) if isinstance(item, CaseItem) else id(item): item for item in items}.values()
        self._evaluates = any("mhb_evaluate" in getattr(item, "fixturenames", ()) for item in items)
        self._files = {item.path for item in items}
        leave_out_tests(self._files)
        self.skipping = {item.nodeid for item in items if item.get_closest_marker("skip")}
        for item in filter(is_python_test, items):
            item.add_marker("mhbench")
            self._tests[item.nodeid] = item
        yield
        # Cases can run together only where no other test stands between them.
        items.sort(key=lambda item: isinstance(item, CaseItem))
        if self.invocation.shard:
            self._keep_shard(items, *self.invocation.shard)
        if self.invocation.update == "changed" and (baseline := self.link.setup.options.baseline):
            recorded = baseline | self.link.setup.recorded_variants
            keeps = [_is_to_record(item, self.invocation.settings, recorded) for item in items]
            self._spares_recorded = not all(keeps)
            self._keep(items, keeps)

    def _keep_shard(self, items: list[pytest.Item], index: int, count: int) -> None:
        """Cases are handed out in the order of their ids, each with its variants. Other tests go to the first shard."""
        cases = [item.case for item in items if isinstance(item, CaseItem)]
        self._selection = digest(sorted((case.id, case.hash) for case in cases))
        own = set(sorted({case.plain_id for case in cases})[index - 1 :: count])
        self._in_other_shards = {case.id for case in cases if case.plain_id not in own}
        self._keep(items, [item.case.plain_id in own if isinstance(item, CaseItem) else index == 1 for item in items])

    def _keep(self, items: list[pytest.Item], keeps: Sequence[bool]) -> None:
        self.config.hook.pytest_deselected(items=[item for item, keep in zip(items, keeps, strict=True) if not keep])
        items[:] = [item for item, keep in zip(items, keeps, strict=True) if keep]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        items = [item for item in session.items if isinstance(item, CaseItem)]
        self.selected = {item.case.id for item in items}
        present = self.cases if any(self._variants.values()) and self._runs_variants() else self._cases.values()
        # A variant that would be skipped is as good as gone, which a baseline must notice.
        present = [case for case in present if not (case.variant and case.skip)]
        others = {case.id: case for case in present if case.id not in self.selected}
        collected = self.collected = CollectedCases(
            selected=[CaseResult.of(item.case) for item in items],
            unselected=[*map(CaseResult.of, others.values()), *self._of_unselected_tests(session)],
            nodeids={item.case.id: item.nodeid for item in items},
            selection=self._selection,
            picked=self._picked(session),
            tests=[item.nodeid for item in session.items if is_python_test(item)],
            protected={
                case.id: case.file for path, case in self._cases.items() if case.protected and self._is_own(path)
            },
        )
        self.protected = collected.reaches_protected
        self.link.send(collected)
        self._report_skipped()
        self._report_dropped(session)
        self._report_uncovered(session)
        for gate in self.invocation.settings.gates if self._cases and not (self.failed or self._evaluates) else ():
            if gate.configured and not any(covers(gate, case) for case in (*collected.selected, *collected.unselected)):
                raise pytest.UsageError(f"the gate '{gate.name}' matches no case in the suites; fix or remove it")

    def _picked(self, session: pytest.Session) -> Picked:
        """A marker or a folder selects a part of the gate. These pick out single cases."""
        if self._spares_recorded:
            return "to_record"
        cache = getattr(self.config, "cache", None)
        if self.config.getoption("lf", False) and cache and cache.get(LAST_FAILED, None):
            return "failed_tests" if not self.selected and any(map(is_python_test, session.items)) else "last_failed"
        names_files = any(is_case_name(Path(each.split("::")[0]).name) for each in self.config.option.file_or_dir)
        return "by_name" if self.config.option.keyword or names_files else ""

    def _is_own(self, path: Path) -> bool:
        return any(source.own and path.is_relative_to(source.folder) for source in self.sources)

    def _of_unselected_tests(self, session: pytest.Session) -> Iterator[CaseResult]:
        """The baseline's cases from `mhb_evaluate` have not vanished merely because their test is left out."""
        left_out = self._tests.keys() - {item.nodeid for item in session.items}
        by_path = self.config.args_source == pytest.Config.ArgsSource.ARGS
        for case in (self.link.setup.options.baseline or {}).values():
            file, _, test = case.file.partition("::")
            path = self.config.rootpath / file
            is_hidden = (by_path or path not in self._files) and case.file not in self._tests and path.is_file()
            if test and (case.file in left_out or is_hidden):
                yield case


def _is_to_record(item: pytest.Item, settings: Settings, baseline: Mapping[str, CaseResult]) -> bool:
    """Only running a Python test shows what it evaluates, so it runs if the baseline has no deep result of it."""
    if isinstance(item, CaseItem):
        result = CaseResult.of(item.case)
        counts = not (result.draft or item.case.skip)
        return counts and needs_recording(settings.gates, result, baseline.get(result.id), settings.model)
    if "mhb_evaluate" not in getattr(item, "fixturenames", ()):
        return not is_python_test(item)
    own = [case for case in baseline.values() if case.file == item.nodeid]
    return not own or any(is_shallow(settings.gates, case, settings.model) for case in own)


def _gate_fixtures(config: pytest.Config) -> set[str]:
    """Ours, and those in `conftest.py` files that depend on them."""
    conftests = [plugin for name, plugin in config.pluginmanager.list_name_plugin() if name.endswith("conftest.py")]
    fixtures = [
        (name, inspect.signature(value.__wrapped__).parameters)
        for conftest in conftests
        for name, value in vars(conftest).items()
        if type(value).__name__ == "FixtureFunctionDefinition"
    ]
    names = set(FIXTURES)
    while more := {name for name, needs in fixtures if names.intersection(needs)} - names:
        names |= more
    return names


def is_python_test(item: pytest.Item) -> bool:
    """One that is part of the gate, since it uses our fixtures or has our marker."""
    uses_fixtures = not FIXTURES.isdisjoint(getattr(item, "fixturenames", ()))
    return not isinstance(item, CaseItem) and (uses_fixtures or item.get_closest_marker("mhbench") is not None)
