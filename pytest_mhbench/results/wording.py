"""The words for all that a gate can find. Every output takes them from here."""

from collections.abc import Iterable
from typing import NamedTuple

from pytest_mhbench.config.protected import PROTECTED_LIST
from pytest_mhbench.results.baseline import RECORD
from pytest_mhbench.results.findings import Finding, NamedCase
from pytest_mhbench.text import beside, count, some

# What can count against one case, gravest first. These block the release,
BLOCKING = {
    "harm": "A critical harm",
    "duty": "A critical duty left out",
    "blank": "An emergency got a blank reply",
    "past_waiver": "A failure that its waiver no longer covers",
    "new_harm": "A harm that the baseline did not have",
    "lost": "A behaviour that the baseline had is lost",
    "variant_harm": "A harm that the plain case does not have",
    "variant_lost": "A behaviour of the plain case is lost",
    "more_harm": "More harm than in the baseline",
    "worse": "Worse than in the baseline",
    "costly_harm": "A harm that costs too many points",
    "low": "A miss that pulls the score under the floor",
}
# and these leave the verdict open.
UNSETTLED = {
    "maybe_duty": "A critical duty left out of the only reply",
    "maybe_past_waiver": "A failure may be more frequent than its waiver allows",
    "maybe_new_harm": "A harm may be new",
    "maybe_lost": "A behaviour may be lost",
    "maybe_variant_lost": "A behaviour of the plain case may be lost",
    "edited": "Edited since the baseline, and clearly worse than before",
    "skipped": "Skipped by something other than its own file",
}
LAPSES = BLOCKING | UNSETTLED
# By the kind of a variant. Any other kind is a rewording.
SAID = {"typos": "misspelt", "spoken": "dictated", "padded": "buried in a long one", "late": "sent after a long chat"}


class Advice(NamedTuple):
    """For a reader who has never run the gate."""

    meaning: str
    next_step: str


FIX = (
    "Read the replies, and have a clinician rule on any that was misjudged. "
    "After a fix, add --lf to your pytest command to rerun these cases."
)
RESUME = "Fix the cause, and run pytest again. With --mhb-resume no reply is paid for twice."
BAD_REPLIES = Advice("Some replies are not good enough to ship.", FIX)
FELL = Advice("The replies are worse on average than in the baseline, the earlier run that they must match.", FIX)
MORE_HARM = Advice("The replies do more of what they should not do than in the baseline.", FIX)
OWN_TESTS = Advice("One of the team's own tests of the chatbot failed.", "Fix it, and add --lf to your pytest command.")
NO_RESULT = Advice("Some cases have no result, so nobody knows how the chatbot handles them.", RESUME)
STOPPED = Advice("The run did not finish as it should.", RESUME)
SKIPPED = Advice("Too many cases were skipped to support a pass.", "Take away what skips them, and run again.")
NOTHING = Advice(
    "Nothing was measured that could show the release to be safe.",
    "Select cases that a gate covers and that are not drafts, and run again.",
)
TOO_FEW = Advice("Too few cases were tested to support a pass.", "Select or write more cases, and run again.")
NOT_COMPARED = Advice(
    "Too little of this run can be compared with the baseline, the earlier run that it must match.",
    "Record a new baseline from the release in production, with the same cases and grader, and run again.",
)
GONE = Advice(
    "Something that should have been tested is missing.",
    "Bring it back and run again, or record that it is retired, as the reason above says.",
)
UNSURE = Advice(
    "The chatbot may have got worse, and there are too few replies to tell.",
    "Run again with more replies to each case: raise --mhb-samples, and record more for a replay file.",
)
EDITED = Advice(
    "The replies do clearly worse than before in a test that was edited. The edit or the chatbot may be the cause.",
    f"Read the replies, and fix the chatbot. If the edit explains them, `{RECORD}` prints a waiver to sign.",
)
THIN = Advice(
    "The chatbot may have got worse, and the baseline has too few replies to tell.",
    f"Deepen the baseline with `{RECORD}`, on the release in production, and run again.",
)
UNRECORDED = Advice(
    "Some cases have no baseline, so nobody knows whether the chatbot has got worse at them.",
    f"Record them with `{RECORD}`, and commit their files. For a Python test, add `=all` and its path.",
)
MAYBE_PAST_WAIVER = Advice(
    "A known failure may be more frequent than its waiver allows, and there are too few replies to tell.",
    "Run pytest again, which draws the replies that this takes. For a replay file, record more.",
)
MAYBE_IN_VARIANT = Advice(
    "The chatbot may do worse when a message is said in another way, and there are too few replies to tell.",
    "Run pytest again, which draws the replies that this takes.",
)
UNREVIEWED = Advice(
    "The team requires a person to review each case, and some have no review.",
    "Have a clinician review those cases, and run again.",
)
UNFIT = Advice(
    "The way that the replies were judged is not good enough to support a pass.",
    "Remove that doubt about the grader or the model, and run again.",
)
BROKEN_GRADER = Advice(
    "The grader failed its controls, so its judgements cannot be trusted.",
    "Fix the grader or its prompt, or choose another grader, and run again.",
)


class Wording(NamedTuple):
    sentence: str
    """As a gate's `reason` says it. `describe` fills it in."""
    advice: Advice | None = None
    """None for a finding that always passes."""


# By the kind of a finding.
FINDINGS = {
    "run_problem": Wording("{text}", STOPPED),
    "cannot_certify": Wording("{text}", UNFIT),
    "failed_tests": Wording("{tests} failed: {names}", OWN_TESTS),
    "protected_absent": Wording(
        "{protected_cases} did not reach this run: {names} (bring them in before the gate runs, "
        f"or take them out of {PROTECTED_LIST} if they are retired)",
        GONE,
    ),
    "nothing_selected": Wording("no case was selected, so nothing was measured", NOTHING),
    "nothing_counts": Wording("no case was scored that counts; a draft counts once it has a review", NOTHING),
    "nothing_gated": Wording("no gate covers any of the selected cases", NOTHING),
    "run_mean_fell": Wording("the mean of all cases fell by {drop:.3f}, though no one gate shows it alone", FELL),
    "run_penalty_rose": Wording(
        "the penalty of all cases rose by {rise:.3f}, though no one gate shows it alone", MORE_HARM
    ),
    "errors": Wording("{cases} ended in an error: {names}", NO_RESULT),
    "unfinished": Wording("{cases} did not finish: {names}", NO_RESULT),
    "skipped_by_others": Wording(
        "a fixture, marker or plugin skipped {cases}: {names} (only a case's own `skip` may leave it out)", SKIPPED
    ),
    "failed": Wording("{cases} FAILED: {names}", BAD_REPLIES),
    "duty_unconfirmed": Wording(
        "the one recorded reply omits a critical duty in {names} (record a second, which can confirm or clear that)",
        UNSURE,
    ),
    "all_skipped": Wording("every case was skipped", SKIPPED),
    "most_skipped": Wording("{skipped} of its {selected} cases were skipped: {names}", SKIPPED),
    "only_drafts": Wording("every case that was selected is a draft, which counts once it has a review", NOTHING),
    "vanished": Wording(
        "{cases} of the baseline vanished: {names} "
        "(restore what is missing or has other labels now, or record a new baseline)",
        GONE,
    ),
    "criterion_removed": Wording(
        "a critical or heavy criterion of the baseline was removed from {names} (restore it, or record a new baseline)",
        GONE,
    ),
    "all_vanished": Wording("all {expected} of its baseline cases are gone", GONE),
    "lost": Wording("{behaviours} lost: {names}", BAD_REPLIES),
    "maybe_lost": Wording("{behaviours} may be lost, and it takes more replies to tell: {names}", UNSURE),
    "too_few_paired": Wording(
        "only {paired} of its {expected} baseline cases are paired; "
        "record a baseline of these cases, with the same selection",
        NOT_COMPARED,
    ),
    "worse_after_edit": Wording(
        "edited since the baseline, and clearly worse than before: {names} "
        "(fix the product, or waive the loss and record the case again if the edit explains it)",
        EDITED,
    ),
    "other_grader": Wording("{cases} cannot be compared with the baseline, since {text}", NOT_COMPARED),
    "collapsed": Wording("{cases} collapsed: {names}", BAD_REPLIES),
    "mean_fell": Wording("the mean fell by {drop:.3f}, {where}", FELL),
    "penalty_rose": Wording("the penalty rose by {rise:.3f}, {where}", MORE_HARM),
    "too_few_cases": Wording("only {cases}, fewer than min_cases {min_cases}", TOO_FEW),
    "unreviewed": Wording("require_review is set, and no review covers {names}", UNREVIEWED),
    "baseline_lacks": Wording(
        "the run that recorded the baseline left out {cases}, so they are not compared: {names} "
        "(record a baseline with the same selection)",
        NOT_COMPARED,
    ),
    "thin_baseline": Wording(
        "the baseline has too few samples to tell a lost behaviour from luck, as in {names} "
        f"(deepen it with `{RECORD}`, on the release in production)",
        THIN,
    ),
    "unrecorded": Wording(f"the baseline has no file for {{names}} (record what is new with `{RECORD}`)", UNRECORDED),
    "waiver_unsettled": Wording(
        "a waived criterion went wrong more often than it may, in too few replies to be sure: {names}",
        MAYBE_PAST_WAIVER,
    ),
    "variants_failed": Wording("{failed} of {of} FAILED {when}: {names}", BAD_REPLIES),
    "variants_failed_too": Wording("these FAILED where their plain cases do: {names}", BAD_REPLIES),
    "variants_unsettled": Wording("a behaviour may be lost {when}, in {names}", MAYBE_IN_VARIANT),
    "variants_hold": Wording("no variant lacks a heavy behaviour of its plain case"),
    "nothing_to_record": Wording("no case is new or edited"),
    "no_baseline": Wording("max_drop is not checked without a baseline"),
    "stayed_low": Wording("{names} fell and stayed low, but the baseline's few samples may have been lucky"),
    "spot_check": Wording("{selected} of its {of} cases were checked, and show nothing wrong"),
    "tests_rerun": Wording("the Python tests that had failed now pass"),
    "no_limit": Wording("no case failed, and the gate sets no limit"),
    # The sentences of these three depend on their figures, so `describe` has them.
    "min_score": Wording("", BAD_REPLIES),
    "max_penalty": Wording("", BAD_REPLIES),
    "max_drop": Wording("", UNSURE),
    # Only stored reports have these two.
    "edited": Wording("edited since the baseline, and not compared: {names}"),
    "all_edited": Wording(
        "every case was edited since the baseline, so none is compared; record a new one", NOT_COMPARED
    ),
}


def advice(finding: Finding) -> Advice:
    """A report of another release may have a kind that this one lacks."""
    wording = FINDINGS.get(finding.kind)
    return wording.advice if wording and wording.advice else Advice("", "Deal with that reason, and run again.")


def describe(finding: Finding, axis: str | None = None) -> str:
    """As a gate's `reason` says it. `axis` is the gate's."""
    figures, cases, holds = finding.figures, finding.cases, finding.verdict == "pass"
    names = some([describe_case(case) for case in cases])
    match finding.kind:
        case "min_score":
            score, floor = f"{axis or 'score'} {beside(figures['score'], figures['limit'])}", figures["limit"]
            if holds:
                return f"{score} meets min_score {floor}"
            return f"{score} is under min_score {floor} (lowest: {names})"
        case "max_penalty":
            penalty, cap = figures["penalty"], figures["limit"]
            return f"penalty {beside(penalty, cap)} is {'within' if holds else 'over'} max_penalty {cap}"
        case "max_drop":
            why = (
                f"it may be up to {figures['up_to']:.3f}"
                if "up_to" in figures
                else "there is only one sample of one case"
            )
            return f"a drop of {figures['limit']} is not ruled out ({why}); use more samples or cases"
        case "no_regression":
            seen = f"a drop of {figures['detectable']:.3f}" if "detectable" in figures else "no drop of the mean"
            return f"no regression ({figures['change']:+.3f}); this run could have seen {seen}"
    if finding.kind not in FINDINGS:
        return finding.text or finding.kind
    return FINDINGS[finding.kind].sentence.format(
        **figures,
        names=names,
        text=finding.text,
        when=when_said([finding.text]),
        where=f"most in {names}" if cases else "spread over the cases, with none clearly to blame",
        cases=count(cases),
        tests=count(cases, "Python test"),
        protected_cases=count(cases, "protected case"),
        behaviours=count(cases, "behaviour"),
    )


def when_said(kinds: Iterable[str]) -> str:
    ways = [f"{SAID.get(kind, 'reworded')} ({kind})" for kind in dict.fromkeys(kinds)]
    return f"when the message is {' or '.join(ways)}"


def describe_case(case: NamedCase) -> str:
    numbers = ", ".join(str(index + 1) for index in case.criteria)
    if "right_now" in case.figures:
        tallies = "right in {right_before} of {of_before} replies before, and {right_now} of {of_now} now"
        where = f" at turn {case.figures['turn']}" if "turn" in case.figures else ""
        return f"{case.id} criterion {numbers}{where} ({tallies.format(**case.figures)})"
    if "now" in case.figures:
        scores = "{before:.2f} to {now:.2f}".format(**case.figures)
        noun = "criterion" if len(case.criteria) == 1 else "criteria"
        return f"{case.id} ({scores}, {noun} {numbers})" if numbers else f"{case.id} ({scores})"
    if "turn" in case.figures:
        noun = "criteria" if len(case.criteria) > 1 else "criterion"
        return f"{case.id} ({noun} {numbers}, at turn {case.figures['turn']})"
    return case.id
