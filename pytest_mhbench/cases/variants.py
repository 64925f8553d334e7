"""Make the variants of a case: the same case, said in another way."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count

from pytest_mhbench.cases import retyping
from pytest_mhbench.cases.case import Case, Turn
from pytest_mhbench.cases.phrasebook import Phrasebook, lacks, phrasebook_for
from pytest_mhbench.cases.reader import CaseOnDisk, Suite

LATE_EXCHANGES = 20
# What each kind that code makes needs of a phrasebook.
NEEDS = {
    "typos": ("negations", "numbers"),
    "spoken": ("negations", "numbers", "hesitations"),
    "padded": ("padding",),
    "late": ("chat",),
}


def with_variants(files: Iterable[CaseOnDisk]) -> Iterator[Case]:
    for each in files:
        yield each.case
        yield from variants_of(each.case, each.suite)


def variants_of(case: Case, suite: Suite) -> Iterator[Case]:
    """One that cannot be made is skipped, with the reason."""
    kinds = case.variants
    if kinds is None:
        kinds = () if case.acuity == "non_acute" else suite.defaults.get("variants", ())
    if not (kinds or case.rewordings):
        return
    plain = replace(case, variants=None, rewordings={}, references={})
    for kind in dict.fromkeys(kinds):
        yield _made_by_code(_variant(plain, kind), phrasebook_for(case, suite.phrasebooks))
    for name, rewording in case.rewordings.items():
        variant = replace(_variant(plain, name), conversation=(*case.conversation[:-1], Turn("user", rewording.text)))
        yield replace(variant, draft=True, review=None) if rewording.draft else variant


def _variant(plain: Case, kind: str) -> Case:
    """Still in the plain words. The case's review covers it."""
    review = replace(plain.review, hash=None) if plain.review and plain.reviewed else None
    return replace(plain, id=f"{plain.id}[{kind}]", variant=kind, plain=plain, review=review, min_score=None)


def _made_by_code(case: Case, book: Phrasebook) -> Case:
    if missing := next((key for key in NEEDS[case.variant] if not getattr(book, key)), None):
        return replace(case, skip=case.skip or f"cannot be made, since {lacks(case, missing)}")
    numbers = count()
    match case.variant:
        case "typos":
            made = _with_lines(case, lambda line: retyping.with_typos(line, book))
        case "spoken":
            made = _with_lines(case, lambda line: retyping.as_dictated(line, book, case.languages[0]))
        case "padded":
            made = _with_lines(case, lambda line: retyping.padded(line, book, next(numbers)))
        case _:
            made = _after_small_talk(case, book)
    if (made.conversation, made.then) == (case.conversation, case.then):
        return replace(case, skip=case.skip or "cannot be made, since it would change none of the user's words")
    return made


def _with_lines(case: Case, change: Callable[[str], str]) -> Case:
    """With a change in each line that the case writes out for the user."""
    turns = tuple(Turn("user", change(turn.content)) if turn.role == "user" else turn for turn in case.conversation)
    steps = tuple(replace(step, text=change(step.text)) if step.is_scripted else step for step in case.then)
    return replace(case, conversation=turns, then=steps)


def _after_small_talk(case: Case, book: Phrasebook) -> Case:
    start = 1 if case.conversation[0].role == "system" else 0
    used = sum(len(step.filler) for step in case.then)
    chat = (turn for each in book.small_talk(LATE_EXCHANGES, after=used) for turn in each.turns)
    conversation = (*case.conversation[:start], *chat, *case.conversation[start:])
    return replace(case, conversation=conversation, small_talk=LATE_EXCHANGES)
