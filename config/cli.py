"""The `wordnight` command. `manage.py` is the same thing."""

import gc
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import NotSupportedError, OperationalError

USAGE = """\
usage: wordnight COMMAND [options]

  serve         Set up if need be, and serve the API, the pages and the admin
  worker        Run the Celery worker, when REDIS_URL is set
  demo          Watch scripted players play a whole game or tournament
  token         Print a bearer token, creating the account if needed
  match         Judge which answers are the same, from JSON lines
  import-deck   Import a deck from a file
  rebuild       Rebuild the projections from the log
  verify        Check the log and the projections
  backup        Write everything stored to a file
  restore       Load a backup into an empty installation
  go-live       Let a restored copy send webhooks

`wordnight COMMAND --help` gives a command's options. Django's commands work too
(`wordnight help` lists them), such as `wordnight changepassword admin`.
"""

# These may be the first thing that is run on a new or an upgraded installation.
_NEED_THE_SCHEMA = {"token", "import_deck", "rebuild", "verify", "go_live"}


def main() -> None:
    program, *args = sys.argv
    if args in ([], ["-h"], ["--help"]):
        print(USAGE, end="")
        return
    if args == ["--version"]:
        print(version("wordnight"))
        return
    command, *options = args
    command = command.replace("-", "_")
    try:
        _load_django()
        if not {"-h", "--help"} & set(options):
            _prepare_for(command, options)
        execute_from_command_line([program, command, *options])
    except ImproperlyConfigured as error:
        sys.exit(f"wordnight: {error}")
    except (OperationalError, NotSupportedError) as error:
        sys.exit(f"wordnight: the database cannot be used: {error}")


def _prepare_for(command: str, options: list[str]) -> None:
    from config import installation

    if command == "verify":
        installation.require_data()
    if command in _NEED_THE_SCHEMA:
        installation.migrate()
    elif command == "migrate" and not {"--plan", "--check"} & set(options):
        installation.prepare_to_migrate()


def _load_django() -> None:
    """What is imported stays for good, and searching it for garbage would slow every command."""
    gc.disable()
    try:
        django.setup()
    finally:
        gc.freeze()
        gc.enable()
