"""Look through JSON whose shape and spelling differ from server to server."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
DEPTH = 8
LONGEST_LABEL = 100


def words(label: object) -> tuple[str, ...]:
    """The same for `content_filter`, `content-filter`, `contentFilter` and `CONTENT_FILTER`."""
    return _words(label[:LONGEST_LABEL]) if isinstance(label, str) else ()


@lru_cache(maxsize=4096)
def _words(label: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in WORD.findall(label))


def fields(
    data: object, skipped: Container[str] = (), name: str = "", depth: int = DEPTH
) -> Iterator[tuple[str, object]]:
    """Each value with the name of its field in snake case. The items of a list go by the list's name."""
    if name in skipped or not depth:
        return
    yield name, data
    if isinstance(data, dict):
        for key, value in data.items():
            yield from fields(value, skipped, "_".join(words(key)), depth - 1)
    elif isinstance(data, list):
        for item in data:
            yield from fields(item, skipped, name, depth - 1)
