"""Read and write files safely: within limits, whole or not at all, and out of git's sight where need be."""

import hashlib
import io
import json
import math
import os
import subprocess
import uuid
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import msgspec

from pytest_mhbench.errors import InputError

MIB = 1024 * 1024
MAX_UNPACKED = 512 * MIB


def bundled(name: str) -> Path:
    """The folder of a bundled suite, or `schemas`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    packed = package / "bundled" / name
    return packed if packed.is_dir() else package.parent / name


def user_path(base: Path | str, name: str) -> Path:
    """Not Path.expanduser(), which raises for a user who does not exist."""
    return Path(base, os.path.expanduser(name))  # noqa: PTH111


def digest(value: object) -> str:
    """A short, stable hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def read_bytes(path: Path, limit: int = 512 * MIB) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: the file is larger than the limit of {limit // MIB} MiB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_text(path: Path, limit: int = 512 * MIB) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, source: object) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise InputError(f"{source}: byte {error.start} is not UTF-8; save the file as UTF-8") from None


def json_lines(text: str, source: object) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects of a JSON Lines file with their line numbers."""
    # Not splitlines(): JSON strings may hold U+2028 and its kin unescaped.
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError, RecursionError:
            row = None
        if not isinstance(row, dict):
            raise InputError(f"{source}:{number}: each line must be one JSON object")
        yield number, row


def read_versioned[T](content: bytes, source: object, kind: type[T], newest: int, name: str) -> T:
    """One of our own JSON files, which a later release may have written."""
    try:
        data = json.loads(content, parse_int=_integer, parse_float=_finite, parse_constant=_finite)
        version = data["format"]
        if type(version) is not int or version < 1:
            raise ValueError("its `format` must be a whole number from 1")
        if version > newest:
            found = f"has format {version}, and this release reads up to {newest}"
            raise InputError(f"{source} {found}; upgrade pytest-mhbench")
        return msgspec.convert(data, kind)
    except (ValueError, LookupError, TypeError, RecursionError, msgspec.ValidationError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{source} is not {name}: {cause}") from None


def _finite(text: str) -> float:
    """Every comparison with NaN is false, so it would never fall under a floor."""
    if not math.isfinite(number := float(text)):
        raise ValueError(f"it holds {text[:20]}, which is not a finite number")
    return number


def _integer(text: str) -> int:
    _finite(text)
    return int(text)


def json_bytes(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


def write_atomically(path: Path, content: str | bytes | Iterator[str]) -> None:
    """Readers see the old file or the whole new one, whatever happens."""
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as file:
                for piece in [content] if isinstance(content, str | bytes) else content:
                    file.write(piece.encode() if isinstance(piece, str) else piece)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def is_private(folder: Path) -> bool:
    ignore = folder / ".gitignore"
    return ignore.is_file() and read_bytes(ignore).strip().splitlines()[-1:] == [b"*"]


def make_private(folder: Path) -> None:
    """Create a folder that git ignores."""
    if not is_private(folder):
        ignore = folder / ".gitignore"
        rules = read_text(ignore) if ignore.exists() else ""
        write_atomically(ignore, f"{rules}\n*\n".lstrip())


def write_all(files: Mapping[Path, str | bytes | None], private: Iterable[Path] = ()) -> None:
    """Write all files or none. None deletes a file. Git is told to ignore the `private` folders first."""
    try:
        with ExitStack() as undo:
            for folder in private:
                _prepare_undo(folder / ".gitignore", undo)
                make_private(folder)
            for path, content in files.items():
                _prepare_undo(path, undo)
                _put(path, content)
            undo.pop_all()
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be written: {error.strerror}") from None


def _prepare_undo(path: Path, undo: ExitStack) -> None:
    if not path.parent.is_dir():
        for folder in reversed([parent for parent in path.parents if not parent.exists()]):
            folder.mkdir()
            undo.callback(folder.rmdir)
    undo.callback(_restore, path, read_bytes(path) if path.exists() else None)


def _restore(path: Path, content: bytes | None) -> None:
    # The file whose writing failed is as it was, and that first failure is the one to report.
    with suppress(InputError, OSError):
        _put(path, content)


def _put(path: Path, content: str | bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, content)


def open_zip(content: bytes, source: object) -> zipfile.ZipFile:
    """zipfile stops at a member's declared size, so the declared sizes bound what can be unpacked."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise InputError(f"{source}: unpacks to more than the limit of {MAX_UNPACKED // MIB} MiB")
    return archive


def is_ignored(file: Path) -> bool:
    """Whether git ignores the file. Outside a repository, only the folders that ignore themselves are known."""
    file = file.resolve()
    nearest = next(folder for folder in file.parents if folder.is_dir())
    with suppress(OSError):
        asked = subprocess.run(["git", "check-ignore", "-q", str(file)], cwd=nearest, capture_output=True, check=False)
        if asked.returncode in (0, 1):
            return not asked.returncode
    return any(map(is_private, file.parents))


def git_commit(folder: Path) -> str | None:
    """The commit that is checked out, with `-dirty` after it if a tracked file differs."""
    command = ["git", "--no-optional-locks", "describe", "--always", "--abbrev=40", "--dirty", "--exclude=*"]
    with suppress(OSError, subprocess.SubprocessError):
        described = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True, timeout=20)
        return described.stdout.strip()
    return None
