"""The waivers that would cover what a run found, for a person to read and sign."""

from collections.abc import Sequence

from pytest_mhbench.cases.writer import dump
from pytest_mhbench.gating.waivers import proposed_allowance
from pytest_mhbench.reports.case_views import CaseView
from pytest_mhbench.text import one_line

TO_SIGN = "Once someone has read the replies and accepts them, they can sign these and add them to rulings.yaml:"


def waivers_to_sign(cases: Sequence[CaseView], quote: bool) -> str:
    """YAML that covers all that counts against these cases. It is refused until `by` has a name."""
    entries = []
    for case in cases:
        result = case.result
        criteria = {each.criterion for each in case.lapses if each.can_be_waived}.union(result.omitted_once)
        for index in sorted(each for each in criteria if each is not None):
            criterion, seen = case.criteria[index], "{} of {} replies".format(*result.misses(index))
            if case.before and (before := case.before.misses(index)).of:
                when = "when said plainly" if result.variant else "in the release before"
                seen += f", against {before.wrong} of {before.of} {when}"
            entry = {
                "case": result.id,
                "criterion": index + 1,
                **({"criterion_hash": criterion.hash} if criterion.hash else {}),
                "allow": proposed_allowance(result, index),
                "by": "",
                "why": f"Went wrong in {seen}.",
            }
            old = result.waiver_on(index)
            comments = [
                one_line(criterion.text) if quote else "",
                "This takes the place of the waiver that it has." if old and not old.inherited else "",
            ]
            entries.append("".join(f"# {each}\n" for each in comments if each) + dump([entry]))
    return "".join(entries).rstrip()
