from pathlib import Path

import yaml
from django.core.management import call_command

OPENAPI = Path(__file__).parents[2] / "openapi.yaml"


def test_openapi_yaml_is_valid_and_current(tmp_path):
    fresh = tmp_path / "openapi.yaml"
    call_command("spectacular", validate=True, fail_on_warn=True, file=str(fresh))
    is_current = fresh.read_bytes() == OPENAPI.read_bytes()
    assert is_current, "run `make openapi`"


def test_no_two_shapes_share_a_name():
    """A clash would rename both after their modules, and break generated clients."""
    names = yaml.safe_load(OPENAPI.read_bytes())["components"]["schemas"]
    assert [name for name in names if not name.isalnum()] == []


def test_no_migration_is_missing(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out
