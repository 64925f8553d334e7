"""What code must know of a language to vary a case's wording, and to make small talk in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import msgspec

from pytest_mhbench.cases import literal_yaml
from pytest_mhbench.cases.case import CaseLabels, SmallTalk
from pytest_mhbench.cases.schema import conform
from pytest_mhbench.files import read_bytes

FOLDER = Path(__file__).with_name("phrasebooks")
# These tags stand for a script.
BUNDLED_AS = {"zh-Hans": "zh", "zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "zh-MO": "zh-Hant"}


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """`schemas/suite.schema.json` describes the keys."""

    negations: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    slips: dict[str, str] = field(default_factory=dict)
    hesitations: tuple[str, ...] = ()
    padding: tuple[str, ...] = ()
    chat: tuple[SmallTalk, ...] = ()

    def small_talk(self, exchanges: int, after: int = 0) -> tuple[SmallTalk, ...]:
        """It goes on `after` so many that were used already, and starts again at its end."""
        return tuple(islice(cycle(self.chat), after, after + exchanges))


EMPTY = Phrasebook()


def phrasebook_for(case: CaseLabels, own: Mapping[str, Phrasebook]) -> Phrasebook:
    """The suite's `own` and ours, for the closest tag in the same script: that of `hi` is no use to `hi-Latn`."""
    tags = []
    for tag in reversed(case.languages):
        tags.append(tag)
        last = tag.rpartition("-")[2]
        if len(last) == 4 and last.isalpha():
            break
    ours = next(filter(None, (_bundled(BUNDLED_AS.get(tag, tag)) for tag in tags)), EMPTY)
    return next((_completed(own[tag], ours) for tag in tags if tag in own), ours)


@cache
def _completed(own: Phrasebook, ours: Phrasebook) -> Phrasebook:
    """A key that the suite leaves out keeps our words."""
    return Phrasebook(**{key.name: getattr(own, key.name) or getattr(ours, key.name) for key in fields(Phrasebook)})


def lacks(case: CaseLabels, key: str) -> str:
    return f"no phrasebook has `{key}` for the language {case.language}; add one under `phrasebooks` in _suite.yaml"


@cache
def _bundled(tag: str) -> Phrasebook | None:
    if not (path := FOLDER / f"{tag}.yaml").is_file():
        return None
    data = {"phrasebooks": {tag: literal_yaml.load(read_bytes(path), path.name)}}
    return msgspec.convert(conform(data, "suite", path.name).data["phrasebooks"][tag], Phrasebook)
