"""Short cuts for tests of real servers: an installation to copy, and tokens without a process."""

import io
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler
from environ import Env

from tests.support.site import Site

_SET_UP = (
    "import config, django; django.setup(); from config import installation; "
    "installation.migrate(); installation.load_starter_decks()"
)


class Template:
    """Migrated and with the starter decks, which is most of what a first `serve` takes."""

    def __init__(self, folder, postgres):
        with Site(folder, postgres) as site:
            subprocess.run([sys.executable, "-P", "-c", _SET_UP], env=site.env, check=True)
        self.site = site

    def copy_to(self, site):
        if not site.postgres:
            shutil.copytree(self.site.folder / "data", site.folder / "data")
            return
        with psycopg.connect(site.postgres.url(), autocommit=True) as server:
            server.execute(f"DROP DATABASE {_database(site)}")
            server.execute(f"CREATE DATABASE {_database(site)} TEMPLATE {_database(self.site)}")


class PreparedSite(Site):
    """If its first command is `serve` or `worker`, that finds the template's copy."""

    def __init__(self, folder, template, unblock_databases, **env):
        super().__init__(folder, template.site.postgres, **env)
        self._template, self._unblock_databases = template, unblock_databases

    def run(self, *args, **options):
        self._template = None
        return super().run(*args, **options)

    def token(self, name, role):
        if not self.servers:
            return super().token(name, role)
        # Django keeps connections by thread, so this one's stay as they are.
        with self._unblock_databases(), ThreadPoolExecutor(1) as thread:
            return thread.submit(self._issue, name, role).result()

    def _issue(self, name, role):
        url = self.env.get("DATABASE_URL", f"sqlite:///{self.folder}/data/wordnight.sqlite3")
        options = {} if self.postgres else {"transaction_mode": "IMMEDIATE", "timeout": 20}
        database = Env.db_url_config(url) | {"OPTIONS": options}
        connections["default"] = ConnectionHandler({"default": database})["default"]
        printed = io.StringIO()
        try:
            call_command("token", name, role=role, stdout=printed)
        finally:
            connections["default"].close()
        return printed.getvalue().strip()

    def _spawn(self, *args):
        if self._template and not (self.folder / "data").exists():
            self._template.copy_to(self)
        self._template = None
        return super()._spawn(*args)


def _database(site):
    return urlsplit(site.env["DATABASE_URL"]).path[1:]
