"""Throwaway PostgreSQL and Redis servers on free loopback ports."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check, seconds=20, every=0.05):
    """The first true value that `check` gives."""
    give_up = time.monotonic() + seconds
    while not (value := check()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"still false after {seconds} s: {check}")
        time.sleep(every)
    return value


def postgres_bin():
    """Debian keeps the server's programs off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


def missing_programs():
    wanted = {"PostgreSQL": postgres_bin(), "Redis": shutil.which("redis-server")}
    return [name for name, found in wanted.items() if not found]


class Postgres:
    def __init__(self, durable=False):
        self.port = free_port()
        self.durable = durable
        self.folder = Path(tempfile.mkdtemp(prefix="wordnight-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -N 200" + ("" if self.durable else " -F")
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", str(self.folder / "log"))

    def stop(self):
        """Without a checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"db_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *args):
        command = [postgres_bin() / program, "-D", self.folder, *args]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class PgBouncer:
    """In transaction mode, with far fewer connections than its clients have."""

    def __init__(self, postgres):
        self.postgres, self.port = postgres, free_port()

    def __enter__(self):
        config = self.postgres.folder / f"pgbouncer-{self.port}.ini"
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\n"
        )
        self.process = subprocess.Popen([pgbouncer(), "-q", config], user=self.postgres.user)
        eventually(lambda: is_listening(self.port))
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()

    def in_front_of(self, url):
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(lambda: is_listening(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def holds(self, key):
        with redis.Redis.from_url(self.url) as client:
            return client.exists(key)
