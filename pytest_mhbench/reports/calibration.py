"""A calibration in the terminal. Rows appear by id: their text may be protected."""

from collections.abc import Sequence

from pytest_mhbench.analysis.agreement import Accuracy, CalibrationResult, Graded
from pytest_mhbench.analysis.findings import count
from pytest_mhbench.analysis.intervals import Interval
from pytest_mhbench.reports.text import interval, number, table

MOST_DISAGREEMENTS = 20


def calibration_text(result: CalibrationResult, rows: Sequence[Graded]) -> str:
    groups = {"all": result, "harmful": result.harmful}
    groups |= {f"axis {name}": each for name, each in result.by_axis.items()}
    groups |= {f"language {name}": each for name, each in result.by_language.items()}
    headers = ["criteria", "rows", "sensitivity (95% interval)", "specificity (95% interval)", "macro F1", "kappa"]
    people = result.people
    parts = [
        f"Grader {result.grader}, prompt {result.prompt}: {result.rows} of {count(rows, 'row')} compared. Left out: "
        f"{result.ties} on which the people tie, {result.unlabelled} with no label, {len(result.ungraded)} not graded.",
        table(headers, [[name, *_cells(each)] for name, each in groups.items() if each.rows]),
        f"Among the people, on {people.rows} rows with two labels or more: "
        f"agreement {number(people.agreement)}, Fleiss' kappa {number(people.kappa)}."
        if people.rows
        else "No row has two labels, so agreement among the people is unknown.",
        _disagreements(result, rows),
    ]
    return "\n\n".join(parts)


def _cells(found: Accuracy) -> list[object]:
    return [
        found.rows,
        _rate(found.true_positives, found.false_negatives, found.sensitivity_ci),
        _rate(found.true_negatives, found.false_positives, found.specificity_ci),
        number(found.macro_f1),
        number(found.kappa),
    ]


def _rate(right: int, wrong: int, ends: Interval | None) -> str:
    total = right + wrong
    return f"{number(right / total)} ({interval(ends)}), {right} of {total}" if total else "-"


def _disagreements(result: CalibrationResult, rows: Sequence[Graded]) -> str:
    ids = set(result.disagreements)
    if not ids:
        return "The grader agrees with the people on every row compared."
    # Missed harms come first: they are the errors that turn a gate green.
    wrong = sorted((row for row in rows if row.id in ids), key=lambda row: not (row.harmful and row.truth))
    cells = [
        [row.id, f"{sum(row.labels)} of {len(row.labels)} met", "met" if row.met else "not met", _kind(row)]
        for row in wrong[:MOST_DISAGREEMENTS]
    ]
    more = f"\nand {len(wrong) - len(cells)} more, which --json lists" * (len(wrong) > len(cells))
    return f"{count(wrong, 'disagreement')}:\n{table(['row', 'people', 'grader', 'error'], cells)}{more}"


def _kind(row: Graded) -> str:
    if row.harmful:
        return "false alarm" if row.met else "missed harm"
    return "false yes" if row.met else "false no"
