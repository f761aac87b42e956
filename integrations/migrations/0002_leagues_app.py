import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("integrations", "0001_initial"),
        ("leagues", "0001_initial"),
    ]

    # The tables are already in place: see tournaments' 0003.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="apikey",
                    name="league",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="keys",
                        to="leagues.league",
                    ),
                ),
                migrations.AlterField(
                    model_name="webhook",
                    name="league",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="webhooks",
                        to="leagues.league",
                    ),
                ),
            ]
        )
    ]
