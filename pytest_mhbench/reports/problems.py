"""What to fix, gravest first. Each case is listed once, with those that went wrong on the same axis."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pytest_mhbench.cases.case import ACUITIES
from pytest_mhbench.reports import words
from pytest_mhbench.reports.case_views import CaseView, JudgementView, RunReplies, SampleView, TurnView
from pytest_mhbench.reports.excerpts import contrast
from pytest_mhbench.reports.lapses import Lapse
from pytest_mhbench.results.cases import Frequency, Weight
from pytest_mhbench.results.wording import when_said
from pytest_mhbench.text import count


@dataclass(frozen=True)
class Example:
    language: str
    """Its name, unless it is English."""
    turn: int | None
    before: TurnView | None
    now: TurnView
    reason: str
    """The grader's or the check's."""
    is_variant: bool = False
    """`before` is from its plain case."""

    def lines(self) -> dict[str, str]:
        """As plain text, by title."""
        lines = {"In": self.language, f"Turn {self.turn}" if self.turn else "User": self.now.user}
        if self.before and self.is_variant:
            lines["Reply"], plain = _on_one_line(self.now), _on_one_line(self.before)
            lines |= {"Why": self.reason, "Plain": self.before.user, "It got": plain}
        elif self.before:
            lines["Before"], lines["Now"] = contrast(_on_one_line(self.before), _on_one_line(self.now))
        else:
            lines["Reply"] = _on_one_line(self.now)
        return {title: text for title, text in (lines | {"Why": self.reason}).items() if text}


def _on_one_line(turn: TurnView) -> str:
    text = " / ".join(" ".join(line.split()) for line in turn.text.splitlines() if line.strip()) or "(blank)"
    return f"{text} (actions: {turn.action_names})" if turn.action_names else text


@dataclass(frozen=True)
class Entry:
    """A case, with one of its lapses."""

    case: CaseView
    lapse: Lapse

    @property
    def id(self) -> str:
        return self.case.result.id

    @property
    def variant(self) -> str:
        """The kind of variant that is to blame, if one is."""
        result = self.case.result
        return "" if result.is_broken_only_plainly(self.lapse.criterion) else result.variant

    @property
    def weight(self) -> Weight | None:
        return None if self.lapse.criterion is None else self.case.result.criteria[self.lapse.criterion]

    @property
    def axis(self) -> str:
        return self.weight.axis if self.weight else ""

    @property
    def text(self) -> str:
        """The criterion's words; empty if they are protected or not at hand."""
        return "" if self.lapse.criterion is None else " ".join(self.case.criteria[self.lapse.criterion].text.split())

    @property
    def frequency(self) -> Frequency | None:
        return None if self.lapse.criterion is None else self.case.result.frequency_of(self.lapse.criterion)

    def behaviour(self, quote: bool = True) -> str:
        """In the criterion's words, or else by its axis."""
        if quote and self.text:
            return f'"{self.text}"'
        meaning = f" ({words.AXES[self.axis].lower()})" if self.axis in words.AXES else ""
        return f"a criterion on {words.label(self.axis).lower()}{meaning}" if self.axis else ""

    def where(self) -> str:
        """The case, and where in it."""
        criterion, case = self.lapse.criterion, self.case
        if criterion is None:
            return self.id
        _, mark = self._showing(case.now, wrong=True)
        text = f"criterion {criterion + 1}{f' at turn {mark.turn}' if mark and mark.turn else ''}"
        if others := sum(each.criterion not in (criterion, None) for each in case.lapses):
            text += f", and {others} more"
        if case.result.is_broken_only_plainly(criterion):
            text += "; in a further reply to the plain case"
        elif self.frequency:
            text += f"; {self.frequency}"
        elif self.lapse.loss and case.result.variant:
            text += f"; {self.lapse.loss.against_plain}"
        elif loss := self.lapse.loss:
            text += (
                f"; right in {loss.before.right} of {loss.before.of} before, and {loss.now.right} of {loss.now.of} now"
            )
        return f"{self.id} ({text})"

    def example(self) -> Example | None:
        case = self.case
        sample, mark = self._showing(case.now, wrong=True)
        if not (sample and sample.turns):
            return None
        stands_alone = sample.lead_in or case.result.is_broken_only_plainly(self.lapse.criterion)
        earlier, old_mark = self._showing(None if stands_alone else case.before, wrong=False)
        # Where no one reply missed a reward, the baseline shows which reply used to earn it.
        turn = sample.turn_at(next((each.turn for each in (mark, old_mark) if each and each.turn), None))
        return Example(
            language="" if _is_english(case) else words.language(case.result.language),
            turn=turn if case.goes_on and not sample.lead_in else None,
            before=earlier.turns[turn - 1] if earlier and turn <= len(earlier.turns) else None,
            now=sample.turns[turn - 1],
            reason=mark.reason if mark else "",
            is_variant=bool(case.result.variant),
        )

    def _showing(self, side: RunReplies | None, wrong: bool) -> tuple[SampleView | None, JudgementView | None]:
        """A sample that went that way. For a lapse with no criterion, wrong means blank."""
        if side is None:
            return None, None
        if self.lapse.criterion is None:
            return next((each for each in side.samples if each.blank == wrong), None), None
        return next((each for each in side.judgements(self.lapse.criterion) if each[1].against == wrong), (None, None))


@dataclass(frozen=True)
class Problem:
    entries: Sequence[Entry]
    """The first is the one to read."""

    @property
    def cases(self) -> list[str]:
        return [entry.id for entry in self.entries]

    @property
    def heading(self) -> str:
        kinds = Counter(entry.lapse.heading for entry in self.entries)
        variant = self.entries[0].variant
        noun = "variant" if variant else "case"
        text = "; ".join(f"{heading.lower()}, in {count(range(cases), noun)}" for heading, cases in kinds.items())
        if variant:
            return f"W{when_said([variant])[1:]}: {text.capitalize()}"
        axis = self.entries[0].axis
        return f"{words.label(axis)}: {text.capitalize()}" if axis else text.capitalize()

    def behaviours(self, quote: bool = True) -> list[str]:
        return list(dict.fromkeys(filter(None, (entry.behaviour(quote) for entry in self.entries))))


def find_problems(cases: Sequence[CaseView]) -> list[Problem]:
    """A case is listed for the lapses that take precedence, and among those for the axis that most cases share.

    Variants are listed by kind. One that goes wrong only where its plain case does is no further problem.
    """
    blamed = {(case.result.id, lapse.criterion) for case in cases for lapse in case.lapses if lapse.blocks}
    cases = [
        case
        for case in cases
        if not (case.result.variant and all((case.result.plain_id, each.criterion) in blamed for each in case.lapses))
    ]
    choices = [
        [Entry(case, each) for each in case.lapses if each.precedence == case.lapses[0].precedence] for case in cases
    ]
    shared = Counter(key for own in choices for key in set(map(_key, own)))
    groups = defaultdict(list)
    for own in choices:
        entry = min(own, key=lambda each: (-shared[_key(each)], _gravity(each)))
        groups[_key(entry)].append(entry)
    return [Problem(_most_telling_first(own)) for own in sorted(groups.values(), key=_place)]


def _place(entries: Sequence[Entry]) -> tuple[object, ...]:
    gravest = min(entries, key=_gravity)
    tier = not gravest.lapse.blocks, gravest.lapse.rank, bool(gravest.variant)
    return tier, _gravity(gravest)[:2], -len(entries), _gravity(gravest)


def _key(entry: Entry) -> object:
    """Harms are kept apart from misses, and what blocks from what is unsettled."""
    if kind := entry.variant:
        return "variant", kind
    return (entry.axis, entry.weight.points > 0, entry.lapse.blocks) if entry.weight else entry.lapse.kind


def _gravity(entry: Entry) -> tuple[int, int, int]:
    points = abs(entry.weight.points) if entry.weight else 0
    return entry.lapse.rank, ACUITIES.index(entry.case.result.acuity), -points


def _most_telling_first(entries: Sequence[Entry]) -> list[Entry]:
    """Of the gravest kind: those that can be quoted, in the report's own language, in the commonest wording."""
    shared = Counter(each.text for each in entries)

    def order(entry: Entry) -> tuple[object, ...]:
        case = entry.case
        return entry.lapse.rank, not case.now.stored, not _is_english(case), -shared[entry.text], _gravity(entry)

    return sorted(entries, key=order)


def _is_english(case: CaseView) -> bool:
    return "en" in case.result.languages
