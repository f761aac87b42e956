from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db import migrations, models

from leagues.models import new_secret


def keep_the_addresses_given_out(apps: Any, schema_editor: Any) -> None:
    """Each league gets the key that Django's Signer derived for it from the secret key."""
    for league in apps.get_model("leagues", "League").objects.all():
        derived = sha256(f"calendar {league.id}signer{settings.SECRET_KEY}".encode())
        league.calendar_secret = derived.hexdigest()
        league.save(update_fields=["calendar_secret"])


class Migration(migrations.Migration):
    # Until then, the tournaments app's own migrations still work on this table.
    dependencies = [
        ("leagues", "0001_initial"),
        ("tournaments", "0004_leagues_app"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="calendar_secret",
            field=models.CharField(default=new_secret, editable=False, max_length=64),
        ),
        migrations.RunPython(keep_the_addresses_given_out, migrations.RunPython.noop),
    ]
