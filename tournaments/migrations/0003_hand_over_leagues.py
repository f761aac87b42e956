"""The first step of moving four models to the `leagues` app, and the only one that runs SQL."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_calendar_and_privacy")]

    operations = [
        migrations.AlterModelTable(model, f"leagues_{model}")
        for model in ("league", "leagueguest", "viewer", "season")
    ]
