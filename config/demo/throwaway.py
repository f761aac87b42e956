"""A server that lasts as long as the demo, and touches nobody's data."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from django.core.management.base import CommandError

# -P keeps the working directory off the path: it may hold somebody else's config.py.
_WORDNIGHT = [sys.executable, "-P", "-m", "config"]
_SETTINGS = ("WORDNIGHT_", "DATABASE_URL", "REDIS_URL")


@dataclass
class Throwaway:
    url: str
    env: dict[str, str]

    def organizer_token(self) -> str:
        command = [*_WORDNIGHT, "token", "organizer", "--role", "organizer"]
        return subprocess.check_output(command, env=self.env, text=True).strip()


@contextmanager
def throwaway_server() -> Iterator[Throwaway]:
    with TemporaryDirectory(prefix="wordnight-demo-", ignore_cleanup_errors=True) as folder:
        env = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
        env["WORDNIGHT_DATA_DIR"] = folder
        command = [*_WORDNIGHT, "serve", "--port", "0"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                announced = next((line for line in server.stdout or () if "serving at" in line), "")
                if not announced:
                    raise CommandError("The demo's server did not start.")
                yield Throwaway(announced.split()[-1], env)
            finally:
                server.terminate()
