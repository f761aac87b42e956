"""Production settings, stopping, and the Compose file run as plain processes."""

import os
import re
import secrets
import shutil
import socket
import sqlite3
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest
import yaml

from tests.support.client import Api
from tests.support.services import eventually, free_port, postgres_bin
from tests.support.site import Process
from tests.support.table import double_ditto

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "docker-compose.yml").read_text()
PRODUCTION = {"WORDNIGHT_PUBLIC_URL": "https://games.example", "WORDNIGHT_PROXIES": "1"}


def test_the_deployment_check_is_clean_under_production_settings(own_site):
    own_site.env |= PRODUCTION | {"WORDNIGHT_SECRET_KEY": secrets.token_hex(32)}
    checked = own_site.run("check", "--deploy", "--fail-level", "WARNING")
    assert checked.stdout.strip() == "System check identified no issues (0 silenced)."


def test_every_setting_is_documented_and_reaches_the_containers():
    source = "".join(path.read_text() for path in (ROOT / "config").glob("*.py"))
    read = set(re.findall(r'"(WORDNIGHT_\w+|[A-Z]+_URL)"', source))
    guide = (ROOT / "docs/operating.md").read_text()
    passed = yaml.safe_load(COMPOSE)["services"]["web"]["environment"]
    assert set(re.findall(r"^\| `(WORDNIGHT_\w+|[A-Z]+_URL)`", guide, re.MULTILINE)) == read
    assert {*passed, "WORDNIGHT_DATA_DIR"} == read


def test_the_image_is_given_every_package():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert set(build["targets"]["wheel"]["packages"]) <= set(let_in)


# Stopping


@contextmanager
def holding_up_commands(site):
    if site.postgres:
        with psycopg.connect(site.env["DATABASE_URL"]) as other:
            other.execute("SELECT 1 FROM eventlog_stream FOR UPDATE")
            yield
    else:
        with closing(sqlite3.connect(site.folder / "data/wordnight.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


def refuses_connections(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", httpx.URL(server.url).port)) != 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_on_sigterm_streams_end_and_a_command_in_flight_is_finished(own_site):
    server = own_site.serve()
    table = double_ditto(server.api, "ana", "ben", "cy", "di", write_seconds=600).draw()
    path, sheet = table.round_path("answers"), {"answers": ["brie"], "final": True}
    with table["ben"].stream(f"{table.path}/stream") as events, ThreadPoolExecutor() as ana:
        next(event for event in events if event["type"] == "card_drawn")
        sent = []
        watching = {"extensions": {"trace": lambda step, info: sent.append(step)}}
        with holding_up_commands(own_site):
            reply = ana.submit(table["ana"].put, path, sheet, **watching)
            eventually(lambda: "http11.receive_response_headers.started" in sent)
            server.api.http.get("/healthz")  # it came later, so the sheet has been taken in
            server.popen.terminate()
            assert list(events) == []
            eventually(lambda: refuses_connections(server))
            assert not reply.done()
        assert reply.result()["round"]["submitted"] == [table["ana"].id]
    assert server.popen.wait(15) == 0
    assert "Traceback" not in server.output()

    ben = own_site.serve().api.holder(table["ben"].token)
    assert ben.get(table.path)["round"]["submitted"] == [table["ana"].id]


# Compose


def services_with(dotenv):
    """The file as Compose reads it."""

    def value_of(variable):
        name, kind, otherwise = variable.groups()
        if kind == "?" and not dotenv.get(name):
            raise LookupError(name)
        return dotenv.get(name) or otherwise or '""'

    return yaml.safe_load(re.sub(r"\$\{(\w+):([-?])(.*?)\}", value_of, COMPOSE))["services"]


@pytest.mark.parametrize("secret", ["WORDNIGHT_SECRET_KEY", "POSTGRES_PASSWORD"])
def test_no_secret_has_a_default(secret):
    example = dict(re.findall(r"^(\w+)=(.*)", (ROOT / ".env.example").read_text(), re.MULTILINE))
    assert example[secret] == ""
    with pytest.raises(LookupError, match=secret):
        services_with(dict.fromkeys(example, "filled") | {secret: ""})


@pytest.mark.postgres
def test_the_compose_files_commands_and_health_checks_work_as_plain_processes(own_site, stack):
    dotenv = {"WORDNIGHT_SECRET_KEY": secrets.token_hex(32), "POSTGRES_PASSWORD": "a1b2"}
    services, port = services_with(dotenv | PRODUCTION), free_port()
    database = services["postgres"]["environment"]["POSTGRES_USER"]
    with psycopg.connect(stack.url(), autocommit=True) as superuser:
        superuser.execute(f"CREATE ROLE {database} LOGIN")
        superuser.execute(f"CREATE DATABASE {database} OWNER {database}")

    # Only addresses differ, since these processes share one loopback.
    moved = {"@postgres:": "@127.0.0.1:", "//redis:": "//127.0.0.1:", "0.0.0.0": "127.0.0.1"}
    moved |= {"5432": stack.port, "6379": own_site.redis.port, "8000": port}

    def here(text):
        pattern = "|".join(rf"\b{old}\b" if old.isdecimal() else re.escape(old) for old in moved)
        return re.sub(pattern, lambda found: str(moved[found[0]]), str(text))

    programs = os.pathsep.join(
        [str(Path(sys.executable).parent), str(postgres_bin()), os.environ["PATH"]]
    )

    def env_of(name):
        given = services[name].get("environment", {})
        image = {"PATH": programs, "WORDNIGHT_DATA_DIR": str(own_site.folder / "volume")}
        return image | {variable: here(value) for variable, value in given.items()}

    def start(name, ready):
        program, *args = map(here, services[name]["command"])
        assert program == "wordnight"
        process = Process(args, env_of(name), own_site.folder / f"{name}.log", ready)
        own_site.callback(process.kill)
        return process.start()

    def healthy(name, *more):
        _, program, *args = map(here, services[name]["healthcheck"]["test"])
        command = [shutil.which(program, path=programs), *args, *more]
        return subprocess.run(command, env=env_of(name), capture_output=True).returncode == 0

    assert [healthy("web"), healthy("worker", "--seconds", "0.5")] == [False, False]
    web, worker = start("web", "is serving at"), start("worker", "worker is ready")
    assert all(map(healthy, services))
    assert "changepassword admin" in web.output()
    assert "admin / " not in web.output()

    proxied = {"Host": "games.example", "X-Forwarded-Proto": "https"}
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=proxied, timeout=30) as http:
        table = double_ditto(Api(http, None), "ana", "ben", "cy", "di", rounds=1, draw_seconds=1)
        eventually(lambda: table.round()["phase"] == "writing")
        assert table.play_round(ana="brie, feta", ben="brie", cy="feta")["ana"] == 3
        assert "max-age" in http.get("/admin/login/").headers["Strict-Transport-Security"]
        assert http.get("/admin/", headers={"X-Forwarded-Proto": "http"}).status_code == 301
        assert http.get("/admin/", headers={"Host": "other.example"}).status_code == 400

    for process in (web, worker):
        process.popen.terminate()
    assert [process.popen.wait(30) for process in (web, worker)] == [0, 0]
