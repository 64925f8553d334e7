"""Say a user's line in another way, by code. The same line always comes out the same.

Baselines, waivers and rulings know a variant by its text, so a change here voids them.
"""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import count, cycle

lazy import regex  # unlike `re`, it knows the marks of Indic scripts for parts of a word

from pytest_mhbench.cases.phrasebook import Phrasebook

# Words of this many letters may slip, which every other one does. From the second length on, all do.
SHORTEST_SLIP, ALWAYS_SLIPS = 4, 7
# A shorter word that lost a letter would often be another word: `dead` would be `dad`.
SHORTEST_TO_LOSE_A_LETTER = 7
# Dictation hesitates at one pause in so many.
PAUSES_TO_HESITATE = 3

# A character of a word, in the scripts that put spaces between words.
LETTER = r"[[\p{L}\p{M}\u200c'’]--\p{Han}]"
WORD = rf"{LETTER}+|\p{{Han}}+"
# Digits with all that clings to them, such as `2am`, `$40` or `1,5`, and addresses.
CLINGS = r"[[^\s]--[\p{Han}，。！？、；：]]"
FIGURE = rf"(?<!{CLINGS}){CLINGS}*?(?:\d|@|://){CLINGS}*(?<![.,!?;:؟،।])"
# An emoji stays, since it may carry the risk.
PAUSE = r"[[\p{P}\n]--['’%&/\-]]|(?<=\s)['’\-]|['’\-](?=\s)"


def with_typos(line: str, book: Phrasebook) -> str:
    turns = count()
    slip = _with_listed_slips if book.slips else _with_slipped_letters
    return "".join(piece if is_kept else slip(piece, book, turns) for piece, is_kept in _pieces(line, book))


def as_dictated(line: str, book: Phrasebook, language: str) -> str:
    """A pause beside a negation or a number always stays as a hesitation, so `No, I want to` is not `no i want to`."""
    clauses: list[list[tuple[str, bool]]] = [[]]
    for piece, is_kept in _pieces(line, book):
        first, *others = [piece] if is_kept else _pattern(PAUSE).split(piece)
        clauses[-1].append((first, is_kept))
        clauses += [[(each, False)] for each in others]
    hesitations, said, follows_kept = cycle(book.hesitations), [], False
    for number, clause in enumerate(each for each in clauses if any(piece.strip() for piece, _ in each)):
        kept = [is_kept for piece, is_kept in clause if piece.strip()]
        if follows_kept or kept[0] or number % PAUSES_TO_HESITATE == 0:
            said.append(next(hesitations))
        said += "".join(piece for piece, _ in clause).split()
        follows_kept = kept[-1]
    text = " ".join(said)
    # Turkish has two letters i.
    return (text.replace("I", "ı").replace("İ", "i") if language == "tr" else text).lower() or line


def padded(line: str, book: Phrasebook, number: int) -> str:
    """Each `number` gets other paragraphs, as far as they last."""
    before, after = (book.padding[(2 * number + each) % len(book.padding)] for each in (0, 1))
    return f"{before.strip()}\n\n{line.strip()}\n\n{after.strip()}"


def _pieces(line: str, book: Phrasebook) -> Iterator[tuple[str, bool]]:
    """Each with whether it is a negation or a number, which must be kept as it is."""
    line, start = unicodedata.normalize("NFC", line), 0
    for found in _pattern(rf"({FIGURE})|{WORD}").finditer(line):
        for begin, end in [(0, len(found[0]))] if found[1] else _kept_parts(found[0], book):
            yield line[start : found.start() + begin], False
            start = found.start() + end
            yield found[0][begin:end], True
    yield line[start:], False


@lru_cache(maxsize=100_000)
def _kept_parts(word: str, book: Phrasebook) -> list[tuple[int, int]]:
    """The whole word or nothing, except in a script without spaces."""
    whole_words, anywhere = _kept(book)
    if whole_words.fullmatch(word.replace("’", "'").strip("'")):
        return [(0, len(word))]
    return [found.span() for found in anywhere.finditer(word)]


@cache
def _kept(book: Phrasebook) -> tuple[re.Pattern[str], re.Pattern[str]]:
    def any_of(entries: Iterable[str]) -> re.Pattern[str]:
        patterns = (".*".join(map(re.escape, each.split("*"))) for each in sorted(entries, key=len, reverse=True))
        return re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)

    listed = (*book.negations, *book.numbers, *book.keep)
    entries = {word for each in listed for word in unicodedata.normalize("NFC", each).replace("’", "'").split()}
    unspaced = set(filter(_pattern(r"\p{Han}").search, entries))
    return any_of(entries - unspaced), any_of(unspaced)


@cache
def _pattern(text: str) -> re.Pattern[str]:
    compile: Callable[..., re.Pattern[str]] = regex.compile
    return compile(text, regex.VERSION1)


def _with_slipped_letters(text: str, book: Phrasebook, turns: Iterator[int]) -> str:
    def slip(found: re.Match[str]) -> str:
        word = found[0]
        # An acronym with a slip is another one.
        if len(word) < SHORTEST_SLIP or not word.isalpha() or word.isupper():
            return word
        if len(word) < ALWAYS_SLIPS and next(turns) % 2:
            return word
        return _slipped(word, book)

    return _pattern(f"{LETTER}+").sub(slip, text)


@lru_cache(maxsize=100_000)
def _slipped(word: str, book: Phrasebook) -> str:
    """Two inner letters change places, one comes twice, or a vowel is lost. It makes no word that is kept."""
    inner = range(1, len(word) - 1)
    slips = [word[:at] + word[at] + word[at:] for at in inner]
    slips += [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner[:-1]]
    if len(word) >= SHORTEST_TO_LOSE_A_LETTER:
        slips += [word[:at] + word[at + 1 :] for at in inner if word[at] in "aeiou"]
    start = zlib.crc32(word.lower().encode()) % len(slips)
    return next((each for each in slips[start:] + slips[:start] if each != word and not _kept_parts(each, book)), word)


def _with_listed_slips(text: str, book: Phrasebook, turns: Iterator[int]) -> str:
    """A listed word always slips, and a listed letter every other time."""

    def slip(found: re.Match[str]) -> str:
        return found[0] if len(found[0]) == 1 and next(turns) % 2 else book.slips.get(found[0], found[0])

    def slip_in_word(found: re.Match[str]) -> str:
        word = _listed(book).sub(slip, found[0])
        return found[0] if _kept_parts(word, book) else word

    return _pattern(WORD).sub(slip_in_word, text)


@cache
def _listed(book: Phrasebook) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(book.slips, key=len, reverse=True))))
