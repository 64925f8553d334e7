"""The table of a reliability study: a score for each model, case, instrument and repeat."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from pytest_mhbench.suite.cells import id_key
from pytest_mhbench.suite.errors import InputError
from pytest_mhbench.suite.tables import read_table, write_table

FACETS = ("model", "case", "instrument", "repeat")
# A comma is a decimal mark, unless it could as well set off thousands.
SCORE = re.compile(r"(?![+-]?[1-9]\d{0,2},\d{3}\b)([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d+)?)\s*(%?)", re.ASCII)
LARGEST = 1e12
# As R, pandas and spreadsheets write it.
MISSING = ("", "na", "n/a", "#n/a", "nan")


class Score(NamedTuple):
    model: str
    case: str
    instrument: str
    repeat: str
    score: float | None
    """None where it could not be had."""
    reply: str = ""
    """Names the reply, so that a study can tell whether its instruments judged the same ones."""


def read_scores(path: Path) -> list[Score]:
    scores = []
    rows: dict[tuple[str, ...], int] = {}
    spellings: dict[tuple[str, str], str] = {}
    # A large table holds few distinct cells.
    clean, number, facets = cache(_clean), cache(_number), itemgetter(*FACETS)
    folded = cache(id_key)
    for row in read_table(path, [*FACETS, "score"]):
        model, case, instrument, repeat = key = tuple(map(clean, facets(row.cells)))
        try:
            if not all(key):
                raise ValueError(f"it has no {FACETS[key.index('')]}; fill it in, or remove the row")
            for facet, name in zip(FACETS, key, strict=True):
                if (other := spellings.setdefault((facet, folded(name)), name)) != name:
                    fault = f"the {facet} '{name}' differs from '{other}' only in letter case or spaces"
                    raise ValueError(f"{fault}; spell them alike, or rename one")
            if rows.setdefault(key, row.number) != row.number:
                raise ValueError(f"it has the model, case, instrument and repeat of row {rows[key]}; remove one")
            score = number(row.cells["score"])
        except ValueError as error:
            raise InputError(f"{path}: row {row.number}: {error}") from None
        scores.append(Score(model, case, instrument, repeat, score, row.cells.get("reply", "")))
    return scores


def write_scores(path: Path, scores: Sequence[Score]) -> None:
    write_table(path, Score._fields, scores)


def _clean(text: str) -> str:
    """Cells that look alike are alike."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _number(cell: str) -> float | None:
    text = _clean(cell).replace("\N{MINUS SIGN}", "-")
    if text.lower() in MISSING:
        return None
    found = SCORE.fullmatch(text)
    if not found or abs(value := float(found[1].replace(",", "."))) > LARGEST:
        raise ValueError(f"the score '{text[:30]}' is not a plain number such as 0.75; blank means missing")
    return value / 100 if found[2] else value
