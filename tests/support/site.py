"""A real installation: the `wordnight` command, run as its operator would run it."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx

from tests.support.client import Api
from tests.support.services import Redis, eventually, free_port

WORDNIGHT = [sys.executable, "-P", "-m", "config"]


class Process:
    def __init__(self, args, env, log, ready):
        self.args, self.env, self.log, self.ready = args, env, log, ready

    def start(self):
        with self.log.open("ab") as log:
            already = log.tell()
            self.popen = subprocess.Popen(
                [*WORDNIGHT, *self.args], env=self.env, stdout=log, stderr=subprocess.STDOUT
            )

        def is_ready():
            assert self.popen.poll() is None, self.output()
            return self.ready.encode() in self.log.read_bytes()[already:]

        eventually(is_ready, seconds=120)
        return self

    def kill(self):
        """As `kill -9`."""
        self.popen.kill()
        self.popen.wait()

    def output(self):
        return self.log.read_text(errors="replace")


class Site(ExitStack):
    """On SQLite; or, given a PostgreSQL server, on a new database there and a Redis of its own."""

    def __init__(self, folder, postgres=None, **env):
        super().__init__()
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        ours = ("WORDNIGHT_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {"WORDNIGHT_DATA_DIR": str(self.folder / "data"), **env}
        self.postgres, self.redis = postgres, None
        self.servers, self.workers = [], []
        if postgres:
            self.redis = self.enter_context(Redis())
            self.env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": self.redis.url}

    def start(self):
        """One web process, and one worker if there is a Redis."""
        self.serve()
        if self.redis:
            self.work()
        return self

    def serve(self, *options):
        port = free_port()
        server = self._spawn(
            self.servers, ["serve", "--port", str(port), *options], "is serving at"
        )
        server.url = f"http://127.0.0.1:{port}"
        server.api = Api(
            self.enter_context(httpx.Client(base_url=server.url, timeout=30)), self.token
        )
        return server

    def work(self):
        return self._spawn(self.workers, ["worker"], "worker is ready")

    @property
    def url(self):
        return self.servers[0].url

    @property
    def api(self):
        return self.servers[0].api

    def run(self, *args, input=None, check=True):
        done = subprocess.run(
            [*WORDNIGHT, *map(str, args)], env=self.env, input=input, capture_output=True, text=True
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def token(self, name, role):
        return self.run("token", name, "--role", role).stdout.strip()

    def _spawn(self, group, args, ready):
        process = Process(args, self.env, self.folder / f"{args[0]}-{len(group)}.log", ready)
        group.append(process)
        self.callback(process.kill)
        return process.start()
