import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from operations import health, logs
from tests.support.client import Client
from tests.support.services import eventually
from tests.support.table import double_ditto

PLAYERS = ("ana", "ben", "cy", "di")


def scrape(api, token):
    response = api.http.get("/metrics", headers={"Authorization": f"Bearer {token}"})
    assert response.status_code == 200, response.text
    return {
        " ".join([sample.name.removeprefix("wordnight_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(response.text)
        for sample in family.samples
    }


@pytest.fixture
def metrics(api, settings):
    settings.METRICS_TOKEN = "for-the-scraper"
    return lambda: scrape(api, settings.METRICS_TOKEN)


def test_metrics_need_an_admin_or_the_scrapers_token(api):
    def status(token):
        return api.http.get(
            "/metrics", headers={"Authorization": f"Bearer {token}".strip()}
        ).status_code

    assert [status(token) for token in ("", "guess")] == [401, 401]
    assert [status(api.staff(role).token) for role in ("organizer", "admin")] == [403, 200]


def test_commands_are_timed_by_operation(api, metrics):
    before = metrics().get("command_seconds_count create_player", 0)
    api.guests("ana", "ben")
    assert metrics()["command_seconds_count create_player"] == before + 2


def test_a_late_timer_is_counted_once(api, clock, metrics, django_capture_on_commit_callbacks):
    double_ditto(api, *PLAYERS, draw_seconds=20)
    before = metrics()
    clock.jump(35)
    assert metrics()["stuck_games"] == 1
    with django_capture_on_commit_callbacks(execute=True):
        clock.advance(0)
        clock.advance(0)
    count, total = (
        metrics()[name] - before[name]
        for name in ("timer_lateness_seconds_count", "timer_lateness_seconds_sum")
    )
    assert (count, total) == (1, pytest.approx(15))


def test_projection_lag_is_given_in_entries_and_seconds(api, clock, metrics, project):
    def lag():
        now = metrics()
        return now["projection_lag_entries cards"], now["projection_lag_seconds cards"]

    double_ditto(api, *PLAYERS).do("ana", "abandon")
    clock.jump(7)
    assert lag() == (1, 7)
    project()
    assert lag() == (0, 0)


def test_a_request_id_is_made_or_taken_from_the_proxy(api):
    def id_for(headers):
        return api.send("GET", "/nowhere", headers=headers).headers["X-Request-ID"]

    assert id_for({}) != id_for({})
    assert id_for({"X-Request-ID": "edge-42"}) == "edge-42"
    assert " " not in id_for({"X-Request-ID": 'forged" level="error'})


@pytest.mark.parametrize("formatter", [logs.Json(), logs.Text()])
def test_a_failure_is_logged_with_its_request_and_without_secrets(formatter, api, monkeypatch):
    secrets = (
        "postgres://me:s3cret@db/x, Bearer s3cret, /stream?ticket=s3cret whsec_s3cret wnk_s3cret "
        "/link#s3cret\nDETAIL:  Key (username)=(s3cret) already exists."
    )

    def fail():
        raise RuntimeError(secrets)

    lines, handler = [], logging.Handler()
    handler.emit = lambda record: lines.append(formatter.format(record))
    monkeypatch.setattr(logging.getLogger("django.request"), "handlers", [handler])
    monkeypatch.setattr(health.consumers, "damage", fail)
    response = api.http.get("/healthz")

    [line] = lines
    assert response.status_code == 500
    assert response.headers["X-Request-ID"] in line
    assert "RuntimeError" in line
    assert "s3cret" not in line


def test_a_real_server_reports_its_streams_and_timers_and_logs_no_secret(own_site):
    own_site.env |= {"WORDNIGHT_METRICS_TOKEN": "scraper", "WORDNIGHT_LOG_LEVEL": "info"}
    api = own_site.start().api
    table = double_ditto(api, *PLAYERS, draw_seconds=1, write_seconds=600)
    ticket = table["ana"].post(f"{table.path}/ticket")["ticket"]
    with Client(api.http).stream(f"{table.path}/stream", ticket=ticket) as events:
        next(event for event in events if event["type"] == "card_drawn")
        assert scrape(api, "scraper")["open_streams"] == 1
    eventually(lambda: scrape(api, "scraper")["open_streams"] == 0)

    def timers_fired():
        now = scrape(api, "scraper")
        return sum(now.get(f"{by}timer_lateness_seconds_count", 0) for by in ("", "worker_"))

    assert eventually(timers_fired) == 1
    table.write(ana="quokka")
    code = table.game()["code"]
    api.http.get(f"/join/{code}")
    id = table["ben"].send("POST", f"{table.round_path('ready')}").headers["X-Request-ID"]

    output = own_site.servers[0].output()
    lines = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    [line] = [line for line in lines if line["request_id"] == id]
    assert (line["method"], line["status"], line["ids"]) == ("POST", 409, {"game": table.id})
    for secret in (ticket, table["ana"].token, code, "quokka", "scraper"):
        assert secret not in output


@pytest.mark.postgres
def test_timers_that_the_worker_fires_are_reported_by_a_web_process(own_site):
    own_site.env["WORDNIGHT_METRICS_TOKEN"] = "scraper"
    api = own_site.start().api
    double_ditto(api, *PLAYERS, draw_seconds=0, read_seconds=0, write_seconds=1, review_seconds=1)
    # The sweeper may get to one first, but a game that nobody plays has many timers.
    eventually(lambda: scrape(api, "scraper")["worker_timer_lateness_seconds_count"])
    now = scrape(api, "scraper")
    assert now["worker_timer_lateness_seconds_bucket 10.0"] >= now["redis_up"] == 1


@pytest.mark.parametrize("host", ["10.0.0.7:8000", "web"])
def test_a_probe_needs_no_allowed_name(api, settings, host):
    settings.ALLOWED_HOSTS = ["games.example"]
    assert api.http.get("/healthz", headers={"Host": host}).status_code == 200
    assert api.http.get("/api/v1/installation", headers={"Host": host}).status_code == 400
