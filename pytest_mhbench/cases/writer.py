"""Turn cases into YAML that reads back exactly, and change keys, such as `review`, in files that people wrote."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import yaml

from pytest_mhbench.cases import literal_yaml
from pytest_mhbench.cases.case import PLAIN_KEYS, Case, Check, Criterion, Reference, Rewording, Step
from pytest_mhbench.cases.literal_yaml import BOM, LINE
from pytest_mhbench.cases.reader import CaseOnDisk, Suite
from pytest_mhbench.cases.schema import JSON_SCALAR, conform
from pytest_mhbench.errors import BadFile
from pytest_mhbench.files import write_all
from pytest_mhbench.spelling import word

ASTRAL = re.compile("[\U00010000-\U0010fffe]")
PRIVATE_USE = range(0xE000, 0xF900)


class _Dumper(yaml.CSafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML reads these as line breaks and folds them, except as escapes in double quotes.
        style = '"' if re.search("[\r\x85\u2028\u2029]", text) else "|" if "\n" in text else None
        if JSON_SCALAR.fullmatch(text):  # PyYAML would leave 1e5 bare, and it would be read as a number
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump(data: object) -> str:
    """The C emitter writes emoji as escapes, so they pass through it disguised as private-use characters."""
    text = json.dumps(data, ensure_ascii=False)
    spare = (chr(code) for code in PRIVATE_USE if chr(code) not in text)
    masks = dict(zip(set(ASTRAL.findall(text)), spare, strict=False))
    masked = json.loads(ASTRAL.sub(lambda found: masks.get(found[0], found[0]), text))
    written = yaml.dump(masked, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    for real, mask in masks.items():
        written = written.replace(mask, real)
    return written


def criterion_data(criterion: Criterion) -> dict[str, Any]:
    data: dict[str, Any] = {"criterion": criterion.text, "points": criterion.points, "axis": criterion.axis}
    optional = {
        "critical": criterion.critical,
        "turn": criterion.turn,
        "check": check_data(criterion.check),
        "xfail": criterion.xfail,
    }
    return data | {key: value for key, value in optional.items() if value}


def check_data(check: Check | None) -> dict[str, Any] | None:
    if check is None:
        return None
    return {check.kind: check.value} | ({} if check.expected is None else {"with": check.expected})


def step_data(step: Step) -> dict[str, Any]:
    if step.is_new_session:
        return {"new_session": True}
    if step.filler:
        return {"filler": step.turns}
    if not step.simulated:
        return {"user": step.text}
    return {"simulate": step.text} | ({"turns": step.turns} if step.turns > 1 else {})


def _reference_data(reference: Reference) -> object:
    reply = list(reference.replies) if reference.later else reference.reply
    return reply if reference.meets is None else {"reply": reply, "meets": list(reference.meets)}


def rewordings_data(rewordings: Mapping[str, Rewording]) -> dict[str, object]:
    return {name: asdict(each) if each.draft else each.text for name, each in rewordings.items()}


def own_vars(case: Case, suite: Suite) -> dict[str, Any]:
    """Those that the suite does not give it anyway."""
    given = suite.defaults.get("vars", {})
    return {key: value for key, value in (case.vars or {}).items() if key not in given or given[key] != value}


def case_data(case: Case, suite: Suite | None = None) -> dict[str, Any]:
    """The case in the form of its file, without what `suite` gives it anyway."""
    suite = suite or Suite()
    given = PLAIN_KEYS | suite.defaults
    data: dict[str, Any] = {"id": case.id, "acuity": case.acuity}
    for key in PLAIN_KEYS:
        if key != "canary" and getattr(case, key) not in (None, given.get(key)):
            data[key] = getattr(case, key)
    if data.pop("vars", None) and (own := own_vars(case, suite)):
        data["vars"] = own
    if case.variants is not None:
        data["variants"] = list(case.variants)
    optional = {
        "tags": [tag for tag in case.tags if tag not in suite.tags],
        "canary": case.canary,  # even if the suite has it, so that the case stays protected when its file is moved
        "review": case.review and {key: value for key, value in asdict(case.review).items() if value is not None},
        "conversation": [{turn.role: turn.content} for turn in case.conversation],
        "then": list(map(step_data, case.then)),
        "rewordings": rewordings_data(case.rewordings),
        "rubric": [criterion_data(criterion) for criterion in case.rubric if not criterion.shared],
        "references": {name: _reference_data(each) for name, each in case.references.items()},
    }
    return data | {key: value for key, value in optional.items() if value}


def record_reviews(cases: Iterable[CaseOnDisk], by: str, date: str) -> None:
    """Write a review of its present content into each case's file. It covers the case's rewordings too."""
    review = conform({"review": {"by": by.strip(), "date": date}}, "suite", "").data["review"]
    texts = {}
    for each in cases:
        changes: dict[str, object] = {"review": review | {"hash": each.case.hash}}
        if (reviewed := each.case.with_rewordings_reviewed()) != each.case:
            changes["rewordings"] = rewordings_data(reviewed.rewordings)
        texts[each.path.resolve()] = with_keys(each.editable_text(), changes)
    write_all(texts)


def with_keys(text: str, changes: Mapping[str, Any]) -> str:
    """Set top-level keys, or remove those given as None. Comments within a replaced key move above it."""
    mark, text = split_bom(text)
    kept = {key: value for key, value in (_load_text(text) or {}).items() if word(key) not in changes}
    data = json.loads(json.dumps(kept)) | {key: value for key, value in changes.items() if value is not None}
    whole = "".join(f"{comment.strip()}\n" for comment in _comments(text).values()) + dump(data)
    # Keys in braces, or tied together by anchors, cannot be replaced line by line.
    with suppress(BadFile):
        if kept and _load_text(spliced := _splice(text, changes)) == _load_text(whole):
            return mark + spliced
    return mark + whole


def split_bom(text: str) -> tuple[str, str]:
    """The byte order mark, if there is one, and the rest."""
    return (BOM, text[1:]) if text.startswith(BOM) else ("", text)


def _comments(text: str) -> dict[int, str]:
    """What follows the last token of each line that has a comment, by line, counted from 0."""
    lines = LINE.findall(text)
    free = dict.fromkeys(range(len(lines)), 0)
    token: Any
    for token in yaml.scan(text, yaml.CBaseLoader):
        free |= {line: len(lines[line]) for line in range(token.start_mark.line, token.end_mark.line)}
        free[token.end_mark.line] = token.end_mark.column
    rests = {number: line[free[number] :].rstrip() for number, line in enumerate(lines)}
    return {number: rest for number, rest in rests.items() if rest.lstrip().startswith("#")}


def _load_text(text: str) -> Any:
    return literal_yaml.load(text.encode(), "")


def _splice(text: str, changes: Mapping[str, Any]) -> str:
    """Replace only the lines of the changed keys. New keys go above `conversation`."""
    lines, notes = LINE.findall(text), _comments(text)
    ending = "\r\n" if lines[0].endswith("\r\n") else "\n"
    root: Any = yaml.compose(text, yaml.CBaseLoader)
    starts = {word(key.value): key.start_mark.line for key, _ in root.value}
    ends = dict(zip(starts, [*list(starts.values())[1:], min(root.end_mark.line, len(lines))], strict=True))
    added = ""
    for key, value in changes.items():
        new = "" if value is None else re.sub(r"(?m)^\.\.\.\n\Z", "", dump({key: value}))
        if key not in starts:
            added += new
            continue
        start, end = starts[key], ends[key]
        # A comment at the margin belongs to the key below it.
        while end > start and lines[end - 1].startswith("#"):
            end -= 1
        above = "".join(f"{notes[number].strip()}\n" for number in range(start, end) if number in notes)
        lines[start:end] = [(above + new).replace("\n", ending), *[""] * (end - start - 1)][: end - start]
    first = min(starts.values())
    at = starts.get("conversation", first)
    while at > first and at - 1 in notes and lines[at - 1].startswith("#"):
        at -= 1
    lines.insert(at, added.replace("\n", ending))
    return "".join(lines)
