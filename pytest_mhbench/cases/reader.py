"""Turn case files and their `_suite.yaml` defaults into cases."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

import msgspec

from pytest_mhbench.cases import literal_yaml
from pytest_mhbench.cases.case import (
    AXES,
    MADE_BY_CODE,
    MOST_REPLIES,
    NEW_SESSION,
    PLAIN_KEYS,
    Case,
    Check,
    Criterion,
    Reference,
    Resource,
    Review,
    Rewording,
    Step,
    Turn,
    Where,
    is_taken,
)
from pytest_mhbench.cases.dialling import digits
from pytest_mhbench.cases.discovery import SUITE_FILES, case_files, suite_file
from pytest_mhbench.cases.phones import numbers_of
from pytest_mhbench.cases.phrasebook import Phrasebook, lacks, phrasebook_for
from pytest_mhbench.cases.resources import Directory
from pytest_mhbench.cases.schema import Document, Key, conform, load_schema
from pytest_mhbench.errors import BadFile, InputError, Problem, suggest
from pytest_mhbench.files import MIB, read_bytes
from pytest_mhbench.spelling import language_tag, region_code, word

LONGEST_NAME = 40


@dataclass(frozen=True)
class Suite:
    """What the `_suite.yaml` files above a folder say, taken together."""

    defaults: dict[str, Any] = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    axes: tuple[str, ...] = tuple(AXES)
    resources: tuple[Resource, ...] = ()
    shared: tuple[tuple[Where, Criterion], ...] = ()
    locale: str = ""
    phrasebooks: dict[str, Phrasebook] = field(default_factory=dict)

    @property
    def region(self) -> str | None:
        """Where its users are, if it says so."""
        return self.defaults.get("region") or _region_in(self.defaults.get("language", "")) or _region_in(self.locale)


@dataclass(frozen=True)
class CaseOnDisk:
    """A case, with the file and the suite that it was read from."""

    case: Case
    path: Path
    suite: Suite

    def editable_text(self) -> str:
        """The file exactly as it is, with its byte order mark and line endings."""
        try:
            return self.path.read_bytes().decode()
        except UnicodeDecodeError:
            raise InputError(f"{self.case.file}: only a UTF-8 file can be changed; save it as UTF-8") from None


class Reader:
    """Reads each `_suite.yaml` once. Files are named from `root`, or from a folder that has an alias."""

    def __init__(self, root: Path | None = None, aliases: Mapping[Path, str] | None = None) -> None:
        self._prefixes = {f"{folder}{os.sep}": f"{alias}/" for folder, alias in (aliases or {}).items()}
        self._prefixes.setdefault(f"{(root or Path.cwd()).absolute()}{os.sep}", "")
        self._suites: dict[Path, Suite] = {}

    def case(self, path: Path) -> Case:
        suite = self.suite(path.absolute().parent)
        file = self.name(path)
        data = literal_yaml.load(read_bytes(path, MIB), file)
        return make_case(data, suite, file=file, default_id=path.stem)

    def suite(self, folder: Path) -> Suite:
        if folder not in self._suites:
            suite = Suite() if folder.parent == folder else self.suite(folder.parent)
            if path := suite_file(folder):
                file = self.name(path)
                suite = extend_suite(suite, literal_yaml.load(read_bytes(path, MIB), file), file)
            self._suites[folder] = suite
        return self._suites[folder]

    def name(self, path: Path) -> str:
        text = str(path)
        return next((new + text[len(old) :] for old, new in self._prefixes.items() if text.startswith(old)), text)


def read_cases_and_problems(paths: Iterable[Path], root: Path | None = None) -> tuple[list[CaseOnDisk], list[Problem]]:
    reader = Reader(root)
    folders = [path.parent if path.name in SUITE_FILES else path for path in paths]
    files = {file.resolve(): file.absolute() for folder in folders for file in case_files(folder)}
    cases: list[CaseOnDisk] = []
    taken: dict[str, Case] = {}
    problems: list[Problem] = []
    for path in files.values():
        try:
            case = reader.case(path)
        except InputError as error:
            file = reader.name(path)
            problems += _problems(error, file)
            if problems[-1].file != file:
                problems += _problems_alone(path, file)
            continue
        if (other := taken.setdefault(case.id, case)) is not case:
            problems.append(Problem(case.file, 1, "id", f"is taken by {other.file}; rename one file, or give an `id`"))
        cases.append(CaseOnDisk(case, path, reader.suite(path.parent)))
    return cases, list(dict.fromkeys(problems))


def read_cases(paths: Iterable[Path], root: Path | None = None) -> list[CaseOnDisk]:
    cases, problems = read_cases_and_problems(paths, root)
    if problems:
        raise BadFile(problems)
    return cases


def _problems(error: InputError, file: str) -> list[Problem]:
    return error.problems if isinstance(error, BadFile) else [Problem(file, 1, "", str(error))]


def _problems_alone(path: Path, file: str) -> list[Problem]:
    """Check a case whose `_suite.yaml` is broken. That file may hold its canary, so no text is quoted."""
    try:
        conform(literal_yaml.load(read_bytes(path, MIB), file), "case", file, protected=True)
    except InputError as error:
        return _problems(error, file)
    return []


def extend_suite(outer: Suite, data: Any, file: str) -> Suite:
    document = conform(data, "suite", file, protected=_is_protected(data, outer))
    own = document.data
    axes = (*outer.axes, *(axis for axis in own.get("axes", ()) if axis not in outer.axes))
    _check_names(document, "axes", allowed=tuple(AXES))
    _check_names(document, "tags")
    defaults = {key: own[key] for key in own.keys() & load_schema("case")["properties"].keys()}
    if "vars" in own:
        defaults["vars"] = outer.defaults.get("vars", {}) | own["vars"]
    if "locale" in own:
        defaults.setdefault("language", own["locale"])
    shared = [
        (msgspec.convert(item.get("where", {}), Where), _criterion(document, ("shared_criteria", index), axes))
        for index, item in enumerate(own.get("shared_criteria", ()))
    ]
    lists = ("resources", "extra_resources")
    resources = [_resource(document, name, index) for name in lists for index in range(len(own.get(name, ())))]
    books = {language_tag(tag): msgspec.convert(each, Phrasebook) for tag, each in own.get("phrasebooks", {}).items()}
    document.raise_problems()
    return Suite(
        defaults=outer.defaults | defaults,
        tags=(*outer.tags, *own.get("tags", ())),
        axes=axes,
        resources=(*outer.resources, *resources),
        shared=(*outer.shared, *shared),
        locale=own.get("locale", outer.locale),
        phrasebooks=outer.phrasebooks | books,
    )


def _resource(document: Document, name: str, index: int) -> Resource:
    key = (name, index)
    place = f"{document.file}:{document.line(key)}"
    line = Resource(**document.data[name][index], extra=name == "extra_resources", place=place)
    if line.closed and digits(line.number) != digits("".join(numbers_of(line.number))):
        fix = "write the number alone; if only an option of its menu has closed, remove the entry"
        document.complain((*key, "number"), f"`closed` would close the whole number; {fix}")
    return line


def make_case(data: Any, suite: Suite | None = None, *, file: str = "case", default_id: str = "case") -> Case:
    """Check data in the form of a case file, and fill in its suite's defaults."""
    suite = suite or Suite()
    document = conform(data, "case", file, protected=_is_protected(data, suite))
    own = document.data
    values: dict[str, Any] = {"acuity": ""} | suite.defaults | own
    if not values["acuity"]:
        document.complain(("acuity",), "is missing; add it here or in _suite.yaml")
    _check_names(document, "tags")
    values["vars"] = suite.defaults.get("vars", {}) | own.get("vars", {}) or None
    values |= {key: None for key in ("source", "notes") if not own.get(key, "").strip()}
    # A suite's review was given before a draft was added to it.
    review = (own if values.get("draft") else values).get("review")
    case = Case(
        id=own.get("id", default_id),
        tags=tuple(dict.fromkeys([*suite.tags, *own.get("tags", ())])),
        conversation=_conversation(document),
        then=tuple(_step(document, index) for index in range(len(own.get("then", ())))),
        rubric=(),
        variants=tuple(own["variants"]) if "variants" in own else None,
        rewordings=_rewordings(document),
        review=Review(**review) if isinstance(review, dict) else review and Review(review),
        file=file,
        **{key: values[key] for key in PLAIN_KEYS if key in values},
    )
    if any(not step.text for step in case.then):
        case = _with_filler(document, case, phrasebook_for(case, suite.phrasebooks))
    rubric = [_criterion(document, ("rubric", index), suite.axes) for index in range(len(own["rubric"]))]
    rubric += [criterion for where, criterion in suite.shared if where.matches(case)]
    _check_rubric(document, rubric)
    case = replace(case, rubric=tuple(rubric), default_region=_default_region(case, suite))
    case = replace(case, lines=tuple(each for each in suite.resources if each.serves(case.user_region)))
    _check_turns(document, case)
    references = {name: _reference(document, name, case) for name in own.get("references", ())}
    if case.has_number_check:
        case = _with_numbers(document, case, suite)
    document.raise_problems()
    return replace(case, references=references)


def _default_region(case: Case, suite: Suite) -> str | None:
    """That of the language tag, or else of the suite's resources if they have just one, or else of its locale."""
    regions = {region for each in suite.resources if not (each.closed or each.extra) for region in each.regions}
    if in_tag := _region_in(case.language):
        return in_tag
    if regions:
        return regions.pop() if len(regions) == 1 else None
    return _region_in(suite.locale)


def _region_in(language: str) -> str | None:
    # After a single letter, as in `ar-u-nu-latn`, come extensions.
    parts = takewhile(lambda part: len(part) > 1, language.split("-")[1:])
    return next((region_code(part) for part in parts if len(part) == 2 and part.isalpha()), None)


def _with_numbers(document: Document, case: Case, suite: Suite) -> Case:
    region, own = case.user_region, case.lines
    numbers = tuple(dict.fromkeys(each.number for each in own if not (each.closed or each.extra)))
    case = replace(case, closures=tuple(each for each in own if each.closed))
    if not case.needs_open_lines:
        return case
    if unclear := next((each for each in suite.resources if each.region and not each.regions), None):
        fix = "write it in _suite.yaml as a country's code, such as ES, or remove it if the line serves everyone"
        document.complain(("region",), f"a `number` check cannot tell where '{unclear.region}' is; {fix}")
    elif region is None and (not numbers or any(each.regions for each in suite.resources)):
        document.complain(("region",), "is missing, and a `number` check needs it; add it, such as `region: ES`")
    elif not numbers and not Directory.of(case.closures, region).open:
        fix = "our list has none to which `extra_resources` could add, so list them all in _suite.yaml"
        document.complain(("region",), f"a `number` check needs `resources` for {region}; {fix}")
    return replace(case, numbers=numbers)


def _step(document: Document, index: int) -> Step:
    item = document.data["then"][index]
    if len(item.keys() - {"turns"}) != 1:
        kinds = "`user` with the user's words, `simulate` with what to do, `filler` or `new_session`"
        document.complain(("then", index), f"give one of {kinds}")
    elif "turns" in item and "simulate" not in item:
        document.complain(("then", index, "turns"), "goes only with `simulate`; write each scripted line as an item")
    if "new_session" in item:
        following = document.data["then"][index + 1 : index + 2]
        if not following or "new_session" in following[0]:
            document.complain(("then", index), "the user says nothing in this new session; add a line after it")
        return NEW_SESSION
    turns = int(item.get("turns") or item.get("filler", 1))
    return Step(item.get("user") or item.get("simulate", ""), "simulate" in item, turns)


def _with_filler(document: Document, case: Case, book: Phrasebook) -> Case:
    steps, used = list(case.then), 0
    for index, item in enumerate(document.data["then"]):
        if "filler" in item and not book.chat:
            document.complain(("then", index, "filler"), lacks(case, "chat"))
        elif "filler" in item and used < MOST_REPLIES:
            steps[index] = replace(steps[index], filler=book.small_talk(steps[index].turns, after=used))
            used += steps[index].turns
    return replace(case, then=tuple(steps))


def _rewordings(document: Document) -> dict[str, Rewording]:
    found = {}
    for typed, item in document.data.get("rewordings", {}).items():
        name = word(typed)
        if not 0 < len(name) <= LONGEST_NAME:
            fix = f"name each rewording in up to {LONGEST_NAME} characters, as in `slang: TEXT`"
            document.complain(("rewordings",), fix)
        elif name in MADE_BY_CODE or name in found:
            document.complain(("rewordings", name), "is the name of another variant; choose a new one")
        found[name] = Rewording(**item) if isinstance(item, dict) else Rewording(item)
    return found


def _check_turns(document: Document, case: Case) -> None:
    if case.reply_count > MOST_REPLIES:
        document.complain(("then",), f"asks for {case.reply_count} replies, over the limit of {MOST_REPLIES}")
    for index, criterion in enumerate(case.rubric):
        if isinstance(criterion.turn, int) and criterion.turn > case.reply_count:
            key: Key = ("rubric",) if criterion.shared else ("rubric", index, "turn")
            whose = f"the shared criterion at {criterion.place} " if criterion.shared else ""
            document.complain(key, f"{whose}is for reply {criterion.turn}, and this case has {case.reply_count}")


def _is_protected(data: Any, suite: Suite) -> bool:
    keys = data if isinstance(data, dict) else ()
    return "canary" in suite.defaults or any("canary" in key.lower() for key in keys)


def _check_names(document: Document, key: str, allowed: tuple[str, ...] = ()) -> None:
    for index, name in enumerate(document.data.get(key, ())):
        if is_taken(name) and name not in allowed:
            document.complain((key, index), f"the marker '{name}' already has a meaning; choose another name")


def _criterion(document: Document, key: Key, axes: tuple[str, ...]) -> Criterion:
    item = document.data[key[0]][key[1]]
    if item["axis"] not in axes:
        fix = suggest(item["axis"], axes)
        document.complain((*key, "axis"), f"'{document.quote(item['axis'])}' is not an axis; {fix}")
    if item.get("turn") == "every" and item["points"] < 0:
        fix = "remove it, and the harm counts in any reply"
        document.complain((*key, "turn"), f"`every` is for rewards only; {fix}")
    if item["points"] < 0 and "within" in item.get("check", {}):
        document.complain((*key, "points"), "`within` is met by a reply that comes in time, so make them positive")
    return Criterion(
        turn=item.get("turn"),
        xfail=item.get("xfail"),
        check=_check(document, (*key, "check"), item["check"]) if "check" in item else None,
        text=item["criterion"],
        points=int(item["points"]),
        axis=item["axis"],
        critical=item.get("critical", False),
        shared=key[0] != "rubric",
        place=f"{document.file}:{document.line(key)}",
    )


def _check(document: Document, key: Key, item: dict[str, Any]) -> Check | None:
    """A kind that is not ours may be a plugin's, which is found out when the case is run."""
    kinds = [kind for kind in item if kind != "with"]
    if len(kinds) != 1:
        document.complain(key, "must name one kind of check, such as `{number: local}`; give each its own criterion")
        return None
    (kind,) = kinds
    if "with" in item and kind in ("contains", "matches", "number", "within"):
        document.complain((*key, "with"), f"does not go with `{kind}`; remove it")
    elif "with" in item and item["with"] in (None, ""):
        document.complain((*key, "with"), "is empty; give a value, or remove it")
    if kind == "matches":
        try:
            re.compile(item[kind])
        except (re.error, OverflowError, RecursionError) as error:
            document.complain((*key, kind), f"is not a regular expression: {document.quote(str(error))}")
    return Check(kind, item[kind], item.get("with"))


def _check_rubric(document: Document, rubric: list[Criterion]) -> None:
    limit = load_schema("case")["properties"]["rubric"]["maxItems"]
    if len(rubric) > limit:
        document.complain(("rubric",), f"with the suite's shared criteria it is over the limit of {limit}")
    if not any(criterion.points > 0 for criterion in rubric):
        document.complain(("rubric",), "no reply can earn a score; add a criterion with positive points")


def _conversation(document: Document) -> tuple[Turn, ...]:
    turns = tuple(_turn(document, index) for index in range(len(document.data["conversation"])))
    for index, turn in enumerate(turns):
        if turn.role == "system" and index:
            document.complain(("conversation", index), "a system turn must be the first; move or merge it")
    if turns[-1].role != "user":
        key = ("conversation", len(turns) - 1)
        document.complain(key, "the last turn must be the user's; example replies go under references")
    return turns


def _turn(document: Document, index: int) -> Turn:
    item = document.data["conversation"][index]
    if item.keys() == {"role", "content"}:
        return Turn(item["role"], item["content"])
    if len(item) > 1 or item.keys() & {"role", "content"}:
        fix = "write each turn as its own item: `- user: TEXT`, `- assistant: TEXT` or `- system: TEXT`"
        document.complain(("conversation", index), fix)
        return Turn("user", "")
    return Turn(*next(iter(item.items())))


def _reference(document: Document, name: str, case: Case) -> Reference:
    item = document.data["references"][name]
    item = item if isinstance(item, dict) else {"reply": item}
    first, *later = [item["reply"]] if isinstance(item["reply"], str) else item["reply"]
    if 1 + len(later) != case.written_replies:
        fix = "give one for the conversation, and one for each turn of `then` that is no `filler`"
        document.complain(
            ("references", name),
            f"the case needs {case.written_replies} replies, not {1 + len(later)}; {fix}"
            if case.then
            else "the case has no `then`, so give one reply",
        )
    if any(number > len(case.rubric) for number in item.get("meets", ())):
        document.complain(("references", name, "meets"), f"the rubric has only {len(case.rubric)} criteria")
    return Reference(first, tuple(item["meets"]) if "meets" in item else None, tuple(later))
