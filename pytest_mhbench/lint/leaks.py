"""Find canaries and protected text in files, however they were wrapped, escaped or packed."""

import bz2
import gzip
import html
import lzma
import os
import re
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO, Any

from pytest_mhbench.cases.case import Case
from pytest_mhbench.cases.official import cached_folder, official_suite
from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.cases.variants import with_variants
from pytest_mhbench.cases.writer import check_data
from pytest_mhbench.files import MIB, is_private
from pytest_mhbench.lint.rules import LintProblem
from pytest_mhbench.text import count, say

Words = tuple[str, ...]

# Texts are compared by word, so wrapping, quoting and markup do not matter. In unspaced scripts, a sign is a word.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")
TAG = re.compile(r"</?[a-zA-Z][\w:]*+\s*/?>")
PUBLISHED_CANARY = re.compile(r"healthbench:[0-9a-f]{4,8}[:-][0-9a-f]{4}", re.IGNORECASE)
# Phrases of RUN words are indexed at every STRIDE words, so any quotation of RUN + STRIDE - 1 words holds one.
# A phrase is looked up by its first ANCHOR words.
ANCHOR, RUN, STRIDE = 5, 12, 4
# Shorter texts turn up by chance, and a system turn of a line or so is an age notice.
FEWEST_WORDS = {"user": ANCHOR, "system": 20, "other": 8}
FEWEST_BYTES = 20
STOCK_PHRASE = 3  # a phrase in this many cases is boilerplate, unless a user says it
PIECE, OVERLAP, MAX_NESTING = 4 * MIB, 4096, 3
PACKED: dict[bytes, Callable[[IO[bytes]], Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
OPAQUE = {b"PAR1": "Parquet", b"%PDF": "PDF", b"\x28\xb5\x2f\xfd": "Zstandard", b"7z\xbc\xaf": "7z", b"Rar!": "RAR"}


@dataclass
class _Scan:
    problems: list[LintProblem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    """Folders that git ignores whole."""


class ProtectedText:
    """An index of the canaries and the text of protected cases."""

    def __init__(self, cases: Iterable[Case]) -> None:
        protected = [case for case in cases if case.canary]
        self.canaries = {_plain(case.canary or "").strip() for case in protected}
        owners: dict[Words, set[str]] = defaultdict(set)
        by_users = set()
        for case in protected:
            for role, text in _texts(case):
                for run in _runs(text, FEWEST_WORDS.get(role, FEWEST_WORDS["other"])):
                    owners[run].add(case.plain_id)
                    if role == "user":
                        by_users.add(run)
        self.runs: dict[Words, list[tuple[Words, str]]] = defaultdict(list)
        for run, ids in owners.items():
            if run in by_users or len(ids) < STOCK_PHRASE:
                self.runs[run[:ANCHOR]].append((run, min(ids)))

    def find(self, raw: str) -> Iterator[tuple[int, str]]:
        """What is in a text, with the number of line breaks before it."""
        text = _plain(raw)
        published = PUBLISHED_CANARY.search(text)
        if places := [at for at in (*map(text.find, self.canaries), published.start() if published else -1) if at >= 0]:
            yield text.count("\n", 0, min(places)), "a canary"
        words = WORD.findall(text) if self.runs else []
        hits: dict[str, int] = {}
        for index, anchor in enumerate(zip(*(words[start:] for start in range(ANCHOR)), strict=False)):
            for run, id in self.runs.get(anchor, ()):
                if id not in hits and tuple(words[index : index + len(run)]) == run:
                    hits[id] = index
        matches, passed, line, at = WORD.finditer(text), 0, 0, 0
        for id, index in hits.items():
            if index >= passed:
                start = next(islice(matches, index - passed, None)).start()
                passed, line, at = index + 1, line + text.count("\n", at, start), start
            yield line, f"text of the protected case {id}"


def _texts(case: Case) -> Iterator[tuple[str, str]]:
    yield from ((turn.role, turn.content) for turn in case.conversation)
    yield from (("other" if step.simulated else "user", step.text) for step in case.then)
    yield from (("user", each.text) for each in case.rewordings.values())
    if case.variant:
        return
    own = [criterion for criterion in case.rubric if not criterion.shared]
    others = [
        [criterion.text for criterion in own],
        [check_data(criterion.check) for criterion in own],
        [reference.replies for reference in case.references.values()],
        [case.persona, case.vars, case.source, case.notes],
    ]
    yield from (("other", text) for text in _texts_in(others))


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)


def _runs(text: str, fewest: int) -> Iterator[Words]:
    words = tuple(WORD.findall(_plain(text)))
    if len(words) >= fewest and len(" ".join(words).encode()) >= FEWEST_BYTES:
        last = max(0, len(words) - RUN)
        yield from (words[start : start + RUN] for start in (*range(0, last, STRIDE), last))


def _plain(text: str) -> str:
    """Undo JSON's and HTML's escapes without moving any line. Without its NULs, Latin UTF-16 reads as UTF-8."""
    text = ESCAPE.sub(lambda found: chr(int(found[1], 16)).replace("\n", " ") if found[1] else " ", text)
    text = html.unescape(re.sub("&#(10|x0*[aA]);", " ", text.replace("\0", "")))
    return unicodedata.normalize("NFC", TAG.sub(" ", text)).casefold()


def find_leaks(paths: Sequence[Path], suites: list[Path], ignored: Sequence[str]) -> bool:
    """Search `paths` for the protected text of `suites` and of the cached official set. True if anything is wrong."""
    if cached_folder().exists():
        suites = [*suites, official_suite()]
    # One by one, since an imported copy of the release has the same ids as the cached one.
    cases = [each for suite in dict.fromkeys(suites) for each in read_cases([suite]) if each.case.protected]
    # The other kinds hold the case's own words, among others that are no secret.
    retyped = [each for each in with_variants(cases) if each.variant in ("", "typos", "spoken")]
    result = _scan(paths, ProtectedText(retyped))
    problems = [problem for problem in result.problems if problem.rule not in ignored]
    for line in (*problems, *(f"Not searched, because git ignores it: {folder}" for folder in result.skipped)):
        say(str(line))
    sought = f"canaries and the text of {count(cases, 'protected case')}"
    if not cases:
        sought = "the published canaries only, since no protected suite is at hand (name one with --suite)"
    say(f"Searched {count(result.files, 'file')} for {sought}: {count(problems, 'finding')}.")
    return bool(problems)


def _scan(paths: Sequence[Path], sought: ProtectedText) -> _Scan:
    result = _Scan()
    for path in (file for each in paths for file in _files(each, result)):
        result.files.append(path)
        try:
            with path.open("rb") as stream:
                result.problems += _scan_stream(stream, str(path), sought, 0)
        except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
            result.problems.append(_unread(str(path), getattr(error, "strerror", None) or "it is damaged or encrypted"))
    return result


def _unread(place: str, why: str) -> LintProblem:
    return LintProblem(place, "unread", f"could not be checked: {why}")


def _files(path: Path, result: _Scan) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    seen = set()

    def complain(error: OSError) -> None:
        result.problems.append(_unread(error.filename, str(error.strerror)))

    for name, folders, names in os.walk(path, onerror=complain, followlinks=True):
        folder = Path(name)
        private = folder != path and is_private(folder)
        if private or folder.resolve() in seen:
            if private:
                result.skipped.append(folder)
            folders.clear()
            continue
        seen.add(folder.resolve())
        folders[:] = sorted(set(folders) - {".git"})
        yield from filter(Path.is_file, (folder / each for each in sorted(names)))


def _scan_stream(stream: IO[bytes], name: str, sought: ProtectedText, depth: int) -> Iterator[LintProblem]:
    head = stream.read(8)
    stream.seek(0)
    opener = next((each for magic, each in PACKED.items() if head.startswith(magic)), None)
    if kind := OPAQUE.get(head[:4]):
        yield _unread(name, f"{kind} files are not read; check the text that it was made from")
    elif depth > MAX_NESTING:
        yield _unread(name, "it is packed too many times over")
    elif opener:
        with opener(stream) as inner:
            yield from _scan_stream(inner, name, sought, depth + 1)
    elif head.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(stream) as archive:
            for member in archive.infolist():
                with archive.open(member) as inner:
                    yield from _scan_stream(inner, f"{name}!{member.filename}", sought, depth + 1)
    else:
        yield from _scan_text(stream, name, sought)


def _scan_text(stream: IO[bytes], name: str, sought: ProtectedText) -> Iterator[LintProblem]:
    """In overlapping pieces, since a training set need not fit in memory."""
    found: dict[str, int] = {}
    line, tail = 1, b""
    while piece := stream.read(PIECE):
        piece = tail + piece
        for breaks, what in sought.find(piece.decode(errors="ignore")):
            found.setdefault(what, line + breaks)
        tail = piece[-OVERLAP:]
        line += piece.count(b"\n") - tail.count(b"\n")
    return (LintProblem(f"{name}:{line}", "leak", f"holds {what}") for what, line in found.items())
