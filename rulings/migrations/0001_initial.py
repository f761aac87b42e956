from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("generation", models.BigIntegerField()),
                ("scope", models.CharField(blank=True, max_length=60)),
                ("heat", models.UUIDField(null=True)),
                ("card", models.UUIDField()),
                ("language", models.CharField(max_length=20)),
                ("source", models.UUIDField()),
                ("subject", models.CharField(max_length=40)),
                ("texts", models.JSONField()),
                ("notes", models.JSONField()),
                ("holds", models.BooleanField()),
                ("by_referee", models.BooleanField()),
                ("players", models.JSONField()),
                ("since", models.BigIntegerField()),
                ("until", models.BigIntegerField(null=True)),
            ],
            options={
                "verbose_name_plural": "shared precedents",
                "indexes": [
                    models.Index(
                        fields=["generation", "card", "scope"], name="rulings_findings_on_card"
                    ),
                    models.Index(fields=["generation", "scope"], name="rulings_findings_in_scope"),
                    models.Index(
                        fields=["generation", "source"], name="rulings_findings_of_source"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Heat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("generation", models.BigIntegerField()),
                ("heat", models.UUIDField()),
                ("tournament", models.UUIDField()),
                ("round", models.PositiveSmallIntegerField()),
                ("playing", models.JSONField()),
                ("started", models.BigIntegerField()),
                ("ended", models.BigIntegerField(null=True)),
                ("voided", models.BigIntegerField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["generation", "heat"], name="rulings_by_heat"),
                    models.Index(
                        fields=["generation", "tournament"], name="rulings_heats_of_tournament"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Strike",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scope", models.CharField(max_length=60)),
                ("card", models.UUIDField()),
                ("source", models.UUIDField()),
                ("subject", models.CharField(max_length=40)),
                ("since", models.BigIntegerField()),
                ("until", models.BigIntegerField(null=True)),
            ],
            options={
                "indexes": [models.Index(fields=["scope", "card"], name="rulings_strikes")],
            },
        ),
    ]
