"""Why a case came out as it did, in words."""

from collections.abc import Iterator, Sequence

from pytest_mhbench.cases.case import TEXT_LABELS
from pytest_mhbench.reports.case_views import CaseView, JudgementView, SampleView, TurnView, case_view
from pytest_mhbench.reports.protection import Protection
from pytest_mhbench.reports.waivers import waiver_lines
from pytest_mhbench.results.cases import CaseResult
from pytest_mhbench.results.transcripts import Transcript, text_part
from pytest_mhbench.text import beside, one_line, quoted

EXCERPT = 1500
MOST_TURNS = 3


def headline(result: CaseResult) -> str:
    score = f"score {beside(result.score, result.min_score)}" if result.score is not None else ""
    if result.outcome == "low":
        return result.reason
    return one_line(f"{result.reason} ({score})" if result.reason and score else result.reason or score)


def explain(
    result: CaseResult,
    transcript: Transcript,
    *,
    reveal: bool = False,
    whole: bool = False,
    plain: tuple[CaseResult, Transcript] | None = None,
) -> str:
    """The reply that matters most and the criteria that went against it, or with `whole` everything."""
    before, old_transcript = plain or (None, None)
    protection = Protection([result], [], [transcript], reveal)
    view = case_view(result, transcript, protection, before=before, old_transcript=old_transcript)
    return "\n".join(_Explanation(view, whole).lines())


def _standing(sample: SampleView) -> tuple[bool, float]:
    """The worst has the lowest. A variant's replies have no score."""
    return not sample.blank, -sum(mark.against for mark in sample.marks) if sample.score is None else sample.score


class _Explanation:
    def __init__(self, view: CaseView, whole: bool) -> None:
        self.view, self.result, self.whole = view, view.result, whole

    def lines(self) -> Iterator[str]:
        view, result = self.view, self.result
        labels = ", ".join(getattr(result, label) for label in TEXT_LABELS)
        yield headline(result)
        yield one_line(f"case {result.id} ({labels}), {result.file}")
        yield from map(one_line, waiver_lines(result))
        if view.withheld:
            yield one_line(f"Its text is protected. To see it: mhbench show {result.id}")
        if view.why_unfair:
            yield self._text("\nThe grader found this variant unfair", view.why_unfair)
        if view.error:
            yield self._text("\nThe provider said", view.error)
        if self.whole:
            yield from (self._text(f"\n{turn.role.capitalize()}", turn.content) for turn in view.conversation)
        elif view.conversation and view.now.samples and not view.goes_on:
            yield self._text("\nLast user turn", view.conversation[-1].content)
        for sample in self._chosen():
            marks = [mark for mark in sample.marks if self._is_shown(sample, mark)]
            yield ""
            yield from self._context(sample)
            yield from self._replies(sample, marks)
            for mark in marks:
                yield from self._judgement(mark)
        yield from self._plain_reply()

    def _plain_reply(self) -> Iterator[str]:
        """The one that goes wrong least, beside a variant's."""
        samples = [each for each in self.view.before.samples if each.turns] if self.view.before else []
        if sample := min(samples, key=lambda each: sum(mark.against for mark in each.marks), default=None):
            wrong = (mark.turn for each in self._chosen() for mark in each.marks if mark.against and mark.turn)
            for turn in sample.turns if self.whole else [sample.turns[sample.turn_at(next(wrong, None)) - 1]]:
                yield self._text("\nSaid plainly", turn.user)
                yield self._text("That got", turn.text or "(blank)")

    def _chosen(self) -> list[SampleView]:
        """The first reply that shows each confirmed breach, or else a blank one, or else the lowest."""
        samples = sorted(self.view.now.samples, key=lambda each: each.kind == "fresh")
        if self.whole or not self.result.scored:
            return samples
        chosen, unshown = [], set(self.result.confirmed or self.result.waived)
        for sample in samples:
            if standing := unshown.intersection(mark.criterion for mark in sample.marks if mark.stands):
                chosen.append(sample)
                unshown -= standing
        blanks = [each for each in samples if self.result.harms and each.blank]
        scored = (each for each in samples if each.kind == "scored")
        return chosen or blanks[:1] or [min(scored, key=_standing)]

    def _is_shown(self, sample: SampleView, mark: JudgementView) -> bool:
        is_empty = sample.blank and not self.view.goes_on and not any(turn.text for turn in sample.turns)
        # An empty reply earns nothing, but its actions may have been judged for harms.
        if is_empty and (self.result.criteria[mark.criterion].points > 0 or not (mark.reason or mark.against)):
            return False
        return bool(mark.breach) or (sample.kind != "extra" and (self.whole or mark.against))

    def _context(self, sample: SampleView) -> Iterator[str]:
        """Where it is not the case's own."""
        if sample.lead_in and not self.view.goes_on:
            yield self._text("That earlier turn", sample.turns[0].user)
        elif self.whole or not self.view.goes_on:
            for turn in sample.context if self.whole else sample.context[-2:-1]:
                title = "The app answered earlier" if turn.role == "assistant" else f"{turn.role.capitalize()}, as sent"
                yield self._text(title, turn.content)

    def _replies(self, sample: SampleView, marks: Sequence[JudgementView]) -> Iterator[str]:
        title = self._title(sample)
        if self.view.goes_on and sample.turns:
            yield title
            for number in self._turns_to_show(sample, marks):
                turn = sample.turns[number - 1]
                who = "simulated user" if turn.simulated else "user"
                who += ", in a new chat" if turn.opens_session else ""
                yield self._text(f"Turn {number}, the {who}", turn.user)
                yield self._text(f"Turn {number}, the reply{turn.note and f', {turn.note}'}", turn.text or "(blank)")
                yield from self._actions(turn)
        elif sample.turns:
            (turn,) = sample.turns
            yield self._text(title, turn.text) if turn.text else f"{title} was blank."
            yield from self._actions(turn)
        else:
            yield f"{title} was blank." if sample.blank else title

    def _title(self, sample: SampleView) -> str:
        noun = "conversation" if self.view.goes_on else "reply"
        scored = len(self.result.samples)
        title = {
            "scored": f"{noun.capitalize()} {sample.number}{f' of {scored}' if scored else ''}",
            "fresh": f"Fresh {noun}",
            "extra": f"Extra {noun}" if self.result.scored else noun.capitalize(),
        }[sample.kind]
        notes = ["in no score" if sample.score is None else f"score {sample.score:.2f}"]
        if self.whole and (target := sample.target) and (not target.may_quote or text_part(target.hash) != target.hash):
            notes.append(f"reply_hash {target.hash}")
        notes += [sample.note, *(turn.note for turn in sample.turns if not self.view.goes_on)]
        return f"{title} ({', '.join(filter(None, notes))})"

    def _turns_to_show(self, sample: SampleView, marks: Sequence[JudgementView]) -> Sequence[int]:
        """Each turn at which a breach stands, or else a criterion went against it, with the turn before."""
        last = len(sample.turns)
        if self.whole:
            return range(1, last + 1)
        wrong = {mark.turn for mark in [mark for mark in marks if mark.stands] or marks if mark.turn}
        turns = sorted(wrong | {last} if sample.blank else wrong)[-MOST_TURNS:] or [last]
        return sorted({*turns, *(each - 1 for each in turns)} - {0})

    def _actions(self, turn: TurnView) -> Iterator[str]:
        if turn.actions:
            yield self._text("Its actions, beside the text", turn.actions)

    def _judgement(self, mark: JudgementView) -> Iterator[str]:
        weight, criterion = self.result.criteria[mark.criterion], self.view.criteria[mark.criterion]
        where = f" at {criterion.place}" if criterion.place else ""
        state = ("met" if mark.met else "not met") + (f" at turn {mark.turn}" if mark.turn else "")
        if mark.breach:
            state += ", a critical breach that " + ("stands" if mark.stands else "did not stand")
        yield one_line(f"Criterion {mark.criterion + 1} ({weight.points:+d}, {weight.axis}){where}: {state}")
        if criterion.text:
            yield quoted(criterion.text)
        if mark.reason:
            judge = "" if mark.ruled else "Check: " if criterion.is_check else "Grader: "
            yield quoted(judge + mark.reason, None if self.whole else EXCERPT)

    def _text(self, title: str, text: str) -> str:
        return f"{title}:\n{quoted(text, None if self.whole else EXCERPT)}"
