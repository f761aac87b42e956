"""The file: gzipped JSON lines, written and read one at a time."""

import codecs
import gzip
import hashlib
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

FORMAT = 1
_GZIP = b"\x1f\x8b"
_OPENING = b'{"type":"wordnight-backup"'
_LONGEST_LINE = 256 * 1024 * 1024


class BackupError(Exception):
    """Its message is for the operator."""


class Header(Struct, tag="wordnight-backup"):
    format: int
    release: str
    taken: datetime
    migrations: list[tuple[str, str]]


class Table(Struct, tag="table"):
    """Its rows follow, each an array."""

    name: str
    columns: list[str]


class End(Struct, tag="end"):
    sha256: str


class _Version(Struct):
    """All that is asked of every format, later ones too."""

    format: int


Row = list[Any]
_decode = msgspec.json.Decoder(Table | End | Row).decode


def write(path: Path, header: Header, contents: Iterable[Table | Sequence[Any]]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if path.exists() and not _may_replace(path):
        raise BackupError(f"{path} exists and is not a backup, so it is left alone.")
    digest = hashlib.sha256()
    with _replacing(path) as file, gzip.GzipFile("", "wb", 6, file, mtime=0) as zipped:

        def add(item: object) -> None:
            line = msgspec.json.encode(item) + b"\n"
            digest.update(line)
            zipped.write(line)

        add(header)
        for item in contents:
            add(item)
        add(End(digest.hexdigest()))


def read_header(path: Path) -> Header:
    with _reading(path) as lines:
        first = next(lines, b"")
        if not first.startswith(_OPENING):
            raise BackupError(f"{path} is not a Wordnight backup.")
        if (format := msgspec.json.decode(first, type=_Version).format) != FORMAT:
            raise BackupError(f"{path} is in format {format}. Restore it with a later release.")
        return msgspec.json.decode(first, type=Header)


def read_contents(path: Path) -> Iterator[Table | Row]:
    """Only reaching the end without an error shows that what came before is sound."""
    with _reading(path) as lines:
        digest = hashlib.sha256(next(lines, b""))
        for line in lines:
            item = _decode(line)
            if isinstance(item, End):
                if item.sha256 != digest.hexdigest() or next(lines, None):
                    raise BackupError(f"{path} is damaged: its checksum does not match.")
                return
            digest.update(line)
            yield item
        raise BackupError(f"{path} is damaged: it ends too soon.")


@contextmanager
def _reading(path: Path) -> Iterator[Iterator[bytes]]:
    """Browsers unpack what they download, and Windows changes line ends. Neither is damage."""
    try:
        with path.open("rb") as file:
            source = gzip.GzipFile(fileobj=file) if file.peek().startswith(_GZIP) else file
            raw = iter(lambda: source.readline(_LONGEST_LINE), b"")
            lines = (line.removeprefix(codecs.BOM_UTF8).strip() for line in raw)
            yield (line + b"\n" for line in lines if line)
    except EOFError:
        raise BackupError(f"{path} is damaged: it ends too soon.") from None
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise BackupError(f"{path} is damaged: {error}") from None
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def _replacing(path: Path) -> Iterator[Any]:
    try:
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "wb") as file:
                yield file
                file.flush()
                os.fsync(handle)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from None


def _may_replace(path: Path) -> bool:
    with suppress(BackupError):
        return path.is_file() and (path.stat().st_size == 0 or bool(read_header(path)))
    return False
