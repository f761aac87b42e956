"""Changes no table. It keeps an earlier release from opening a log with events it cannot read."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0002_seals_and_rooms")]
