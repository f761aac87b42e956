from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="LeagueRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("generation", models.BigIntegerField()),
                ("league", models.UUIDField()),
                ("state", models.TextField()),
            ],
        ),
        migrations.AddIndex(
            model_name="rankedgame",
            index=models.Index(fields=["generation", "league"], name="scoring_games_of_league"),
        ),
        migrations.AddConstraint(
            model_name="leaguerecord",
            constraint=models.UniqueConstraint(
                fields=("generation", "league"), name="scoring_one_league"
            ),
        ),
    ]
