import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("integrations", "0002_leagues_app"),
        ("leagues", "0001_initial"),
        ("tournaments", "0003_hand_over_leagues"),
    ]

    # The tables are already in place: see tournaments' 0003.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="listing",
                    name="league",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tournaments",
                        to="leagues.league",
                    ),
                ),
                migrations.AlterField(
                    model_name="listing",
                    name="season",
                    field=models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tournaments",
                        to="leagues.season",
                    ),
                ),
                *map(migrations.DeleteModel, ["LeagueGuest", "Viewer", "Season", "League"]),
            ]
        )
    ]
