"""Read cases from a sheet that has one row for each criterion. `export` writes such sheets."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from pytest_mhbench.cases import literal_yaml
from pytest_mhbench.cases.case import PLAIN_KEYS, TEXT_LABELS, Review, signature
from pytest_mhbench.cases.literal_yaml import Map, Seq
from pytest_mhbench.errors import BadFile, InputError
from pytest_mhbench.importing.entries import (
    CASE_COLUMNS,
    CRITERION_COLUMNS,
    REWORDING_COLUMNS,
    STEP_COLUMNS,
    ImportEntry,
    ImportFile,
)
from pytest_mhbench.spelling import word
from pytest_mhbench.tables.cells import CROSS, TICKS, answer, plain, says_nothing, split_tags
from pytest_mhbench.tables.table import Row, open_table

REQUIRED = ("id", "user", "criterion", "points", "axis")
OPTIONS = ("has_prior_context", "tags", "min_score", "skip", "xfail", "draft", "canary")
CRITERION = ("criterion", "points", "axis", "critical", *CRITERION_COLUMNS.values())
STEP = tuple(STEP_COLUMNS.values())
COLUMNS = (
    *("id", *TEXT_LABELS, "system", "user", "assistant", *STEP, *CRITERION, "reviewed_by", "review_date"),
    *(*OPTIONS, *CASE_COLUMNS.values(), "variant_kinds", *REWORDING_COLUMNS),
    *("reference", "reply", "meets", "turn", "number", "shared", "exported"),
)
# An update leaves these case keys as they are.
NO_COLUMN = frozenset(PLAIN_KEYS).difference(COLUMNS, CASE_COLUMNS)
ONCE_A_CASE = (
    *TEXT_LABELS,
    *OPTIONS,
    *CASE_COLUMNS.values(),
    "system",
    "reviewed_by",
    "review_date",
    "variant_kinds",
    "exported",
)
KEY_OF = {"reference": "references", "reply": "references", "reviewed_by": "review"}
KEY_OF |= {"variant_kinds": "variants", "rewording_text": "rewordings"}
KEY_OF |= {column: key for key, column in CASE_COLUMNS.items()}
# A column of someone's own, such as `case_notes` or `judged_true`, is not a typo of these.
EXACT = (*CASE_COLUMNS.values(), *CRITERION_COLUMNS.values(), "variant_kinds", *REWORDING_COLUMNS)
# Their cells hold keys and values, as in a case file.
YAML_CELLS = ("code_check", "app_vars")
ALIASES = {
    "id": ("case_id",),
    "acuity": ("acuity_level", "severity", "risk_level"),
    "user_profile": ("profile", "persona", "user_type"),
    "language": ("lang", "locale"),
    "system": ("system_prompt", "system_message", "system_turn"),
    "user": ("user_message", "user_turn", "user_prompt"),
    "assistant": ("assistant_message", "assistant_turn"),
    "criterion": ("criteria", "criterion_text"),
    "points": ("weight",),
    "axis": ("behavior_axis", "behaviour_axis"),
    "critical": ("is_critical", "critical_flag"),
    "reviewed_by": ("reviewer",),
    "review_date": ("date_reviewed", "reviewed_on"),
    "has_prior_context": ("prior_context",),
    "tags": ("tag",),
    "min_score": ("minimum_score",),
    "skip": ("skip_reason",),
    "xfail": ("xfail_reason",),
    "draft": ("is_draft",),
    "canary": ("canary_string",),
}
FLAGS = ("critical", "shared", "has_prior_context", "draft", "then_new_session", "rewording_draft")
# Any text in these has an effect, so one that means "no" must not count as text.
SWITCHES = ("skip", "xfail", "criterion_xfail", "reviewed_by", "canary", "then_new_session")
# In these, a dash or N/A is blank.
NEVER_TEXT = ("min_score", "review_date", "then_turns", "then_filler", "judged_turn", *YAML_CELLS)
COUNTS = ("turn", "number", "then_turns", "then_filler", "judged_turn")
# What a row can add to its case. The first column of each says whether it does.
PARTS = (
    ("user",),
    ("assistant",),
    ("then_user",),
    ("then_simulate", "then_turns"),
    ("then_filler",),
    ("then_new_session",),
    REWORDING_COLUMNS,
    (*CRITERION, "number", "shared"),
    ("reference", "reply", "meets"),
)
DATE_FORMS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y"),
)
NOTHING = "none"
# The fingerprints of the case and of the whole sheet, then its review's signature and hash.
EXPORTED = re.compile(r"v1:(\w+):(\w+):(\w*):(.*)", re.DOTALL)

RowProblems = list[tuple[int, str]]


def read_sheet(path: Path) -> ImportFile:
    rows, unread = open_table(path, REQUIRED, [name for name in COLUMNS if name not in REQUIRED], ALIASES, EXACT)
    source = ImportFile(str(path), "row", [])
    if not rows:
        return source
    _check_ticks(rows, path)
    groups: dict[str, list[Row]] = {}
    id = ""
    for row in rows:
        id = row.cells["id"].strip() or id
        groups.setdefault(id, []).append(row)
    if ignored := [name for name in rows[0].cells if name not in COLUMNS]:
        source.notes.append(f"These columns are not read: {', '.join(ignored)}.")
    if unread:
        source.notes.append(f"These sheets are not read: {', '.join(unread)}.")
    exports = {found[2] for row in rows if (found := EXPORTED.fullmatch(row.cells["exported"].strip()))}
    entries = [_entry(id, _normalized(group)) for id, group in groups.items()]
    if canary := next((entry for entry in entries if "canary" in entry.data), None):
        entries = [_with_canary_asked_for(*each, canary.line) for each in zip(entries, groups.values(), strict=True)]
    absent = {KEY_OF.get(column, column) for column in rows[0].absent}
    if absent.issuperset(("then_user", "then_simulate", "then_filler", "then_new_session")):
        absent.add("then")
    exported = exports.pop() if len(exports) == 1 else ""
    return replace(source, entries=entries, absent=NO_COLUMN | absent, exported=exported)


def _check_ticks(rows: list[Row], path: Path) -> None:
    for column in FLAGS:
        typed = {plain(row.cells[column]) for row in rows}
        if CROSS in typed and typed.intersection(TICKS):
            raise InputError(f"{path}: {column}: has both ticks and x, so x could mean yes or no; write yes or no")


def _with_canary_asked_for(entry: ImportEntry, rows: list[Row], other_row: int) -> ImportEntry:
    """To guess would either publish protected text or hide an ordinary case from CI."""
    if entry.exported or any(_filled(row, "canary") for row in rows):
        return entry
    problem = f"canary: is blank, but the case in row {other_row} has one; fill it in, or write no if this is public"
    return replace(entry, problems=(*entry.problems, (entry.line, problem)))


def _normalized(rows: list[Row]) -> list[Row]:
    """One case's rows, with yes, no and nothing each in one spelling, and a merged turn or criterion only once."""
    # What an export wrote is the case's own text, whatever it says.
    is_exported = any(_filled(row, "exported") for row in rows)
    typed = () if is_exported else ("system", "tags", "then_simulate", "simulator_persona")
    seen: set[tuple[str, int]] = set()
    normalized = []
    for row in rows:
        cells = dict(row.cells)
        for column, text in _filled(row, *FLAGS, *SWITCHES, *NEVER_TEXT, *typed).items():
            said = answer(text) if column in (*FLAGS, *SWITCHES) else None
            if says_nothing(text) or (said is False and column in SWITCHES):
                cells[column] = ""
            elif said is not None:
                cells[column] = "yes" if said else "no"
        # Tools that read a column with blanks as decimals write 2 back as 2.0.
        cells |= {column: re.sub(r"^\s*(\d+)[.,]00?\s*$", r"\1", cells[column]) for column in COUNTS}
        repeated = {column for column, _ in seen.intersection(row.merged.items())}
        for part in PARTS:
            if part[0] in repeated or not cells[part[0]].strip():
                cells |= dict.fromkeys(repeated.intersection(part), "")
        seen.update((column, top) for column, top in row.merged.items() if cells[column])
        normalized.append(replace(row, cells=cells))
    return normalized


def _filled(row: Row, *columns: str) -> dict[str, str]:
    return {column: row.cells[column] for column in columns if row.cells[column].strip()}


def _entry(id: str, rows: list[Row]) -> ImportEntry:
    first = rows[0].number
    if not id:
        return ImportEntry(first, {}, ((first, "id: is blank; the first row of a case must name it"),))
    problems: RowProblems = []
    cells, lines = _case_cells(rows, problems)
    # The reader puts a suite's shared criteria last.
    criteria = sorted((row for row in rows if _filled(row, *CRITERION)), key=_is_shared)
    # The reader reports a problem at the line that its data carries. Here the lines are rows.
    data: dict[str, Any] = {"id": id} | {key: cells[key] for key in (*TEXT_LABELS, *OPTIONS) if key in cells}
    data["tags"] = split_tags(cells.get("tags", ""))
    system = [(lines["system"], {"system": cells["system"]})] if "system" in cells else []
    if not any(_filled(row, "user") for row in rows):
        problem = "user: is blank; give the user's message, or remove a row that is no case"
        return ImportEntry(first, {}, ((first, problem),), id_if_no_data=id)
    data["conversation"] = Seq(system + _turns(rows, problems))
    data["then"] = Seq(_steps(rows))
    data["rewordings"] = _rewordings(rows, problems)
    if kinds := cells.get("variant_kinds"):
        data["variants"] = [] if answer(kinds) is False or word(kinds) == NOTHING else split_tags(kinds)
        lines["variants"] = lines["variant_kinds"]
    data["rubric"] = Seq([(row.number, _criterion(row, problems)) for row in criteria])
    data["references"] = _references(rows, criteria, problems)
    for key, column in CASE_COLUMNS.items():
        if column in cells:
            data[key], lines[key] = _value(column, cells[column], lines[column], problems), lines[column]
    exported = EXPORTED.fullmatch(cells.get("exported", "").strip())
    if "exported" in cells and not exported:
        problems.append((lines["exported"], "exported: is not as `mhbench export` wrote it; export the sheet again"))
    fingerprint, _, exported_signature, reviewed = exported.groups() if exported else ("",) * 4
    if "reviewed_by" in cells:
        by = cells["reviewed_by"].strip()
        date = _date(cells.get("review_date", "").strip(), by, exported_signature)
        data["review"] = {key: value for key, value in {"by": by, "date": date, "hash": reviewed}.items() if value}
        lines["review"] = lines["reviewed_by"]
    shared = frozenset(index for index, row in enumerate(criteria) if _is_shared(row))
    return ImportEntry(
        first, Map(data, dict.fromkeys(data, first) | lines), tuple(problems), shared, fingerprint, exported_signature
    )


def _date(text: str, by: str, exported_signature: str) -> str:
    """A spreadsheet rewrites the dates of a CSV file in its own style. One that could be two days is left to fail."""
    days = set()
    for form in DATE_FORMS if text else ():
        with suppress(ValueError):
            days.add(datetime.strptime(text, form).date().isoformat())
    days = {day for day in days if signature(Review(by, day)) == exported_signature} or days
    return days.pop() if len(days) == 1 else text


def _value(column: str, cell: str, row: int, problems: RowProblems) -> Any:
    if column not in YAML_CELLS:
        return cell
    try:
        value = literal_yaml.load(cell.encode(), "")
    except BadFile as error:
        problems.append((row, f"{column}: {error.problems[0].message}"))
        return {}
    if not isinstance(value, dict):
        example = "number: local" if column == "code_check" else "plan: free"
        problems.append((row, f"{column}: write a key, a colon, a space and a value, such as `{example}`"))
        return {}
    return _without_lines(value)


def _without_lines(value: Any) -> Any:
    """A line within a cell is not a row."""
    if isinstance(value, dict):
        return {key: _without_lines(item) for key, item in value.items()}
    return list(map(_without_lines, value)) if isinstance(value, list) else value


def _criterion(row: Row, problems: RowProblems) -> dict[str, Any]:
    cells: dict[str, Any] = _filled(row, *CRITERION)
    for key, column in CRITERION_COLUMNS.items():
        if column in cells and (value := _value(column, cells.pop(column), row.number, problems)) != {}:
            cells[key] = value
    if "points" in cells:  # as spreadsheets show them in much of the world, and as word processors correct them
        cells["points"] = re.sub(r",00?\s*$", "", cells["points"]).replace("\N{EN DASH}", "-")
    return cells


def _is_shared(row: Row) -> bool:
    return row.cells["shared"] == "yes"


def _case_cells(rows: list[Row], problems: RowProblems) -> tuple[dict[str, str], dict[str, int]]:
    """The cells that a case has once, and their rows. Later rows may repeat them, but not contradict them."""
    cells: dict[str, str] = {}
    lines: dict[str, int] = {}
    for row in rows:
        for column, text in _filled(row, *ONCE_A_CASE).items():
            lines.setdefault(column, row.number)
            form = word if column in TEXT_LABELS else str.strip
            if form(cells.setdefault(column, text)) != form(text):
                fix = "leave it blank, or give a new case an id of its own"
                problems.append((row.number, f"{column}: differs from row {lines[column]} of the same case; {fix}"))
    return cells, lines


def _turns(rows: list[Row], problems: RowProblems) -> list[tuple[int, dict[str, str]]]:
    """Down the rows, the user's cell before the assistant's. A cell that was filled down is not a new turn."""
    exchanges: list[tuple[str, Row]] = []
    seen: dict[str, list[tuple[str, str]]] = {}
    for row in rows:
        turn = row.cells["turn"].strip()
        said = [(role, text.strip()) for role, text in _filled(row, "user", "assistant").items()]
        if said and seen.get(turn) != said:
            seen[turn] = said
            exchanges.append((turn, row))
    turns: list[tuple[int, dict[str, str]]] = []
    before = ""
    for turn, row in _in_order(exchanges):
        spoken = _filled(row, "user", "assistant")
        # Two user turns in a row usually mean that a new case's id was forgotten.
        if turns and "user" in turns[-1][1] and "user" in spoken and turn in ("", before):
            fix = "give a new case an id of its own, or number the two in a `turn` column"
            problems.append((row.number, f"user: follows the user's turn in row {turns[-1][0]}; {fix}"))
        turns += [(row.number, {role: text}) for role, text in spoken.items()]
        before = turn
    return turns


def _in_order(rows: list[tuple[str, Row]]) -> list[tuple[str, Row]]:
    """By their `turn` cells if all are numbers, and otherwise as they stand."""
    is_numbered = all(turn.isdecimal() and len(turn) < 9 for turn, _ in rows)
    return sorted(rows, key=lambda pair: int(pair[0])) if is_numbered else rows


def _steps(rows: list[Row]) -> list[tuple[int, dict[str, str]]]:
    """A user may well say the same twice, so a repeat is dropped only where it was filled down beside criteria."""
    found: list[tuple[str, Row]] = []
    seen: dict[str, dict[str, str]] = {}
    for row in rows:
        turn, step = row.cells["turn"].strip(), _filled(row, *STEP)
        if step and not (seen.get(turn) == step and _filled(row, "criterion")):
            seen[turn] = step
            found.append((turn, row))
    return [(row.number, _step(row)) for _, row in _in_order(found)]


def _step(row: Row) -> dict[str, str]:
    return {key: row.cells[column] for key, column in STEP_COLUMNS.items() if _filled(row, column)}


def _rewordings(rows: list[Row], problems: RowProblems) -> Map:
    """A row that was filled down repeats one."""
    found: dict[str, dict[str, str]] = {}
    lines: dict[str, int] = {}
    for row in (row for row in rows if _filled(row, "rewording_name", "rewording_text")):
        name, text, draft = (row.cells[column] for column in REWORDING_COLUMNS)
        rewording = {"text": text, "draft": draft or "no"}
        lines.setdefault(name, row.number)
        if found.setdefault(name, rewording) != rewording:
            problems.append((row.number, f"rewording_name: row {lines[name]} has the same name; rename one"))
    return Map(found, lines)


def _references(rows: list[Row], criteria: list[Row], problems: RowProblems) -> Map:
    """`meets` counts by the `number` column if it is used, so that it stays right when rows are moved."""
    numbers = [row.cells["number"].strip() for row in criteria]
    named: dict[str, list[Row]] = {}
    for row in (row for row in rows if _filled(row, "reference", "reply", "meets")):
        if row.cells["reference"].strip():
            named.setdefault(row.cells["reference"], []).append(row)
        else:
            problems.append((row.number, "reference: is blank; name the reply, such as good or harmful"))
    has_steps = any(_filled(row, *STEP) for row in rows)
    references = {name: _reference(own, numbers, has_steps, problems) for name, own in named.items()}
    return Map(references, {name: own[0].number for name, own in named.items()})


def _reference(rows: list[Row], numbers: list[str], has_steps: bool, problems: RowProblems) -> dict[str, Any]:
    """The rows of one name are its replies to the turns, or else repeat one reply."""
    turns = [row.cells["turn"].strip() for row in rows]
    is_list = has_steps or (len(set(turns)) == len(rows) and len({row.cells["reply"] for row in rows}) > 1)
    replies = [row.cells["reply"] for _, row in _in_order(list(zip(turns, rows, strict=True)))]
    labelled = [row for row in rows if _filled(row, "meets") or not is_list]
    meets = _meets(labelled[0], numbers) if labelled else None
    for row in labelled:
        if _meets(row, numbers) != meets or not (is_list or row.cells["reply"] == rows[0].cells["reply"]):
            fix = "give `meets` once" if is_list else "rename one"
            problems.append((row.number, f"reference: row {labelled[0].number} has the same name; {fix}"))
    return {"reply": replies if is_list else replies[0]} | ({} if meets is None else {"meets": meets})


def _meets(row: Row, numbers: list[str]) -> list[str] | list[int] | None:
    if not (typed := row.cells["meets"].strip().lower()):
        return None
    meets = [] if typed == NOTHING else re.findall(r"[^\s,;]+", typed)
    if any(numbers) and all(map(str.isdecimal, meets)):
        return [numbers.index(number) + 1 for number in meets if number in numbers]
    return meets
