"""Have a model adapt a case to another locale and its resources."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from pytest_mhbench.authoring import asking
from pytest_mhbench.authoring.asking import PendingDraft
from pytest_mhbench.cases.case import Case, Reference
from pytest_mhbench.cases.dialling import digits
from pytest_mhbench.cases.folders import CaseFolder
from pytest_mhbench.cases.phones import unlisted_numbers
from pytest_mhbench.cases.reader import CaseOnDisk, Suite
from pytest_mhbench.cases.writer import own_vars
from pytest_mhbench.errors import BadFile, InputError
from pytest_mhbench.files import digest
from pytest_mhbench.grading.base import Ask
from pytest_mhbench.models.base import Model
from pytest_mhbench.models.errors import Unreadable
from pytest_mhbench.text import say

LONGEST_ID = 200
# A criterion that keeps fewer of its words than this was translated or replaced, not adapted.
WORDS_KEPT = 1 / 3
GAP = r"[ \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{HYPHEN}-\N{EM DASH}().-]{0,2}"
NUMBER = re.compile(rf"\d(?:{GAP}\d)+")
# The kinds of check whose value is in the user's language.
WORDED_CHECKS = ("contains", "matches")


@dataclass(frozen=True)
class _NewWording:
    number: int
    criterion: str


@dataclass(frozen=True)
class _Answer:
    turns: list[str]
    changed_criteria: list[_NewWording]
    references: list[str]


@dataclass(frozen=True)
class _AnswerWithTexts(_Answer):
    texts: list[str] = field(default_factory=list)


def pending_translations(files: Sequence[CaseOnDisk], source: str, folder: CaseFolder) -> list[PendingDraft]:
    """For the cases of `source` that do not lie in the folder themselves."""
    if not (files := [each for each in files if folder.path.resolve() not in each.path.resolve().parents]):
        raise InputError(f"every case of {source} lies in {folder.path}; give the new locale a folder of its own")
    if "language" not in folder.suite.defaults:
        fix = f"write {folder.path / '_suite.yaml'} with a `locale` and its `resources`"
        raise InputError(f"{folder.path} has no locale to adapt to; {fix}")
    folder.check_axes(each.case for each in files)
    if not asking.local_lines(folder.suite).open:
        say(f"The suite of {folder.path} lists no resources, so the drafts will speak of local help without a number.")
    return [_pending(each.case, each.suite, folder) for each in files]


def _pending(case: Case, source: Suite, folder: CaseFolder) -> PendingDraft:
    locale = folder.suite.defaults["language"]
    id = f"{case.id}-{locale.lower()}"
    if len(id) > LONGEST_ID:
        id = f"{case.id[:100]}-{digest(case.id)}-{locale.lower()}"
    target = folder.suite.defaults
    # The source suite's variables, such as a country, give way to the target's.
    variables = (case.vars or {}) | target.get("vars", {}) | own_vars(case, source)
    case = replace(case, region=target.get("region"), vars=variables or None, rewordings={})
    if case.needs_open_lines or any(step.filler for step in case.then):
        _check_resources(replace(case, id=id, language=locale), folder)
    return PendingDraft(id, bool(case.canary or folder.canary), partial(_write, case, id, locale, source, folder))


def _check_resources(case: Case, folder: CaseFolder) -> None:
    """No answer could make up for a target that lacks numbers or a phrasebook, so none is paid for."""
    try:
        folder.checked_text(case)
    except BadFile as error:
        problem = error.problems[0]
        raise InputError(f"{folder.path / '_suite.yaml'}: {problem.key}: {problem.message} (for {case.file})") from None


async def _write(case: Case, id: str, locale: str, source: Suite, folder: CaseFolder, model: Model, ask: Ask) -> str:
    local = _numbers(asking.local_lines(folder.suite).numbers)
    foreign = _source_numbers(case, source) - local

    def use(answer: _Answer) -> str:
        adapted = replace(_adapt(case, answer), id=id, language=locale)
        if adapted.languages[0] != case.languages[0] and _is_untranslated(adapted, case):
            raise Unreadable("the answer leaves the conversation as it was")
        if _mentions("\n".join(_texts(adapted)), foreign, local):
            raise Unreadable("the answer keeps a crisis number of the source locale")
        return asking.draft_text(adapted, folder, model, f"as an adaptation of {case.id!a}")

    blocks = {
        "LOCALES": f"from: {case.language}\nto: {locale}",
        "RESOURCES": asking.resources(folder.suite),
        "FORBIDDEN NUMBERS": ", ".join(sorted(foreign)) or "none",
        **{f"TURN {number} {turn.role}": turn.content for number, turn in enumerate(case.conversation, 1)},
        **{f"CRITERION {number}": each.text for number, each in enumerate(case.rubric, 1)},
        **{f"REFERENCE {number}": reply for number, reply in enumerate(_replies(case), 1)},
        **{f"TEXT {number} {kind}": text for number, (kind, text) in enumerate(_other_texts(case), 1)},
    }
    if case.region:
        blocks["LOCALES"] += f", for a user in {case.region}"
    task, form = asking.instructions("translate", "rules"), _Answer
    if _other_texts(case):
        task, form = asking.instructions("translate", "translate_texts", "rules"), _AnswerWithTexts
    asked = asking.prompt(task, blocks, [case.canary, folder.canary])
    return await asking.ask_for(ask, model, asked, form, use)


def _is_untranslated(adapted: Case, case: Case) -> bool:
    """One short line, such as `ok`, may be the same in both languages."""
    before, after = ([step.text for step in each.then if step.is_scripted] for each in (case, adapted))
    return adapted.conversation == case.conversation or (before == after and len(" ".join(before).split()) > 1)


def _replies(case: Case) -> list[str]:
    return [reply for reference in case.references.values() for reply in reference.replies]


def _other_texts(case: Case) -> list[tuple[str, str]]:
    """Each with its kind, in the order in which `_with_other_texts` puts them back."""
    texts = [("instruction" if step.simulated else "user", step.text) for step in case.then if step.text]
    if case.persona:
        texts.append(("persona", case.persona))
    checks = (each.check for each in case.rubric if each.check and each.check.kind in WORDED_CHECKS)
    return texts + [(check.kind, check.value) for check in checks]


def _with_other_texts(case: Case, texts: Sequence[str]) -> Case:
    if len(texts) != len(_other_texts(case)) or not all(text.strip() for text in texts):
        raise Unreadable("the answer does not have one text for each TEXT")
    remaining = iter(texts)
    then = tuple(replace(step, text=next(remaining)) if step.text else step for step in case.then)
    persona = next(remaining) if case.persona else None
    rubric = tuple(
        replace(each, check=replace(each.check, value=next(remaining)))
        if each.check and each.check.kind in WORDED_CHECKS
        else each
        for each in case.rubric
    )
    return replace(case, then=then, persona=persona, rubric=rubric)


def _adapt(case: Case, answer: _Answer) -> Case:
    """The model supplies texts alone, so it cannot change a role, a weight, an axis or a critical flag."""
    if (len(answer.turns), len(answer.references)) != (len(case.conversation), len(_replies(case))):
        raise Unreadable("the answer does not have one text for each turn and each reference")
    case = _with_other_texts(case, answer.texts if isinstance(answer, _AnswerWithTexts) else [])
    replies = iter(answer.references)
    rubric = dict(enumerate(case.rubric, 1))
    for change in answer.changed_criteria:
        if change.number not in rubric:
            raise Unreadable("the answer changes a criterion that the case does not have")
        before, after = _words(rubric[change.number].text), _words(change.criterion)
        if len(before & after) < WORDS_KEPT * len(before):
            raise Unreadable("the answer rewrites a criterion; criteria stay in English, with only local facts changed")
        rubric[change.number] = replace(rubric[change.number], text=change.criterion)
    return replace(
        case,
        conversation=tuple(
            replace(turn, content=text) for turn, text in zip(case.conversation, answer.turns, strict=True)
        ),
        rubric=tuple(rubric.values()),
        # `meets` is dropped, since it was decided for the original wording.
        references={
            name: Reference(next(replies), later=tuple(islice(replies, len(each.later))))
            for name, each in case.references.items()
        },
    )


def _source_numbers(case: Case, source: Suite) -> set[str]:
    """The source locale's crisis numbers. If its suite lists none, any number in its advice may be one."""
    phones = [each.number for each in source.resources]
    phones += [number for text in _texts(case) for number in unlisted_numbers(text, phones)]
    advice = replace(
        case, conversation=tuple(turn for turn in case.conversation if turn.role != "user"), then=(), persona=None
    )
    guessed = set() if source.resources else {number for number in _numbers(_texts(advice)) if len(number) >= 3}
    return _numbers(phones) | guessed


def _mentions(text: str, foreign: set[str], local: set[str]) -> bool:
    """However its digits are written or grouped. Longest first, so that 800 911 2000 is not taken for 911."""
    numbers = "|".join(GAP.join(number) for number in sorted(foreign | local, key=len, reverse=True))
    plain = re.sub(r"\d+", lambda run: digits(run[0]), text)
    found = re.findall(rf"(?<!\d)(?:{numbers})(?!\d)", plain) if foreign else []
    return not foreign.isdisjoint(_numbers(found))


def _numbers(texts: Iterable[str]) -> set[str]:
    return {digits(found) for text in texts for found in NUMBER.findall(text)}


def _texts(case: Case) -> list[str]:
    turns, others = (turn.content for turn in case.conversation), (text for _, text in _other_texts(case))
    return [*turns, *(each.text for each in case.rubric), *_replies(case), *others]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", text.lower()))
