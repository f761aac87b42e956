"""Final sheets a second: the product, a plain DRF view, and the database alone."""

import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import httpx
import psycopg

from benchmarks.load.hall import MINIMAL, UNHURRIED, Hall, Table, each
from tests.support.services import eventually, free_port, postgres_bin
from tests.support.site import Site

_GAMES = 50
_CLIENTS = 8
_PASSES = 3
_PGBENCH_ROWS = """
    CREATE TEMP VIEW g AS SELECT n, md5(n::text) digest, md5(n::text)::uuid id
        FROM generate_series(1, 1000) n;
    INSERT INTO accounts_player (id, name, password, is_active, from_terminal, created)
        SELECT id, 'P', '!', true, false, now() FROM g;
    INSERT INTO accounts_token (id, player_id, digest, scope, created)
        SELECT id, id, digest, '', now() FROM g;
    INSERT INTO eventlog_stream (id, kind, version) SELECT id, 'game', 0 FROM g;
    INSERT INTO games_listing (id, code, kind, status, created) SELECT id, n, '', '', now() FROM g;
"""


async def final_sheets(site: Site) -> None:
    """Five of each table's six final sheets, in games about 200 events long, from 8 clients."""
    # The baseline is given both of gunicorn's ways to run one process, and the better one counts.
    urls = {"product": site.url, "sync": _baseline(site, 1), "threads": _baseline(site, 8)}
    rates: dict[str, list[float]] = {name: [] for name in urls}
    async with Hall(site.url) as hall:

        async def seat(_: int) -> Table:
            table = await hall.lobby(**UNHURRIED)
            await table.start()
            await table.play_to_fresh_sheets(110)
            return table

        tables, lengths = await each(range(_GAMES), seat), []
        drafts = []
        for _ in range(_PASSES):
            began = time.perf_counter()
            await each(tables, _drafts, _CLIENTS)
            drafts.append(18 * _GAMES / (time.perf_counter() - began))
            await each(tables, Table.move)
            await each(tables, Table.play_to_fresh_sheets)
            for name, url in urls.items():
                lengths += [table.game["version"] for table in tables]
                began = time.perf_counter()
                await each(tables, lambda table, url=url: _five_sheets(table, url), _CLIENTS)
                rates[name].append(5 * _GAMES / (time.perf_counter() - began))
                await each(tables, Table.play_to_fresh_sheets)

    ours, plain = median(rates["product"]), max(median(rates["sync"]), median(rates["threads"]))
    print(f"games of {min(lengths)} to {max(lengths)} events, {median(lengths):.0f} at the median")
    print(f"product {ours:.0f} a second, baseline {plain:.0f}: {ours / plain:.1f} times")
    drafted = median(drafts)
    print(f"drafts with a minimal reply {drafted:.0f} a second: {drafted / plain:.1f} times")
    if site.postgres:
        print(f"pgbench {_pgbench(site):.0f} a second")


async def _drafts(table: Table) -> None:
    for phone in table.phones * 3:
        sheet = {"answers": table.sheet()}
        await phone.call("PUT", f"{table.round_path}/answers", sheet, headers=MINIMAL)


async def _five_sheets(table: Table, url: str) -> None:
    for _ in range(5):
        await table.move(url)


def _baseline(site: Site, threads: int) -> str:
    address = f"127.0.0.1:{free_port()}"
    command = [sys.executable, "-m", "gunicorn", "benchmarks.load.baseline:application"]
    options = ["--bind", address, "--threads", str(threads), "--log-level", "error"]
    server = site.enter_context(subprocess.Popen(command + options, env=site.env))
    site.callback(server.terminate)

    def answers() -> bool:
        try:
            return bool(httpx.get(f"http://{address}/", timeout=30))
        except httpx.TransportError:
            return False

    eventually(answers, seconds=60)
    return f"http://{address}"


def _pgbench(site: Site) -> float:
    database = site.env["DATABASE_URL"]
    with psycopg.connect(database) as connection:
        connection.execute(_PGBENCH_ROWS)
    script = Path(__file__).with_name("final_sheet.pgbench")
    command = [
        postgres_bin() / "pgbench",
        "-n",
        "-T",
        "5",
        "-c",
        str(_CLIENTS),
        "-f",
        script,
        database,
    ]
    return float(re.findall(r"tps = ([\d.]+)", subprocess.check_output(command, text=True))[0])
