"""Files for their owner alone, whatever the umask and whoever made the folder."""

from contextlib import suppress
from pathlib import Path


def create(path: Path) -> Path:
    """One that is there already is not opened: closing it would drop SQLite's locks on it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    restrict(path)
    return path


def restrict(path: Path) -> None:
    # A memory stick may have no modes, and a mounted secret another owner.
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
