from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="listing",
            name="aggregate",
            field=models.CharField(db_default="game", max_length=10),
        ),
        migrations.AddField(
            model_name="sheet",
            name="seals",
            field=models.TextField(db_default=""),
        ),
        migrations.CreateModel(
            name="HiddenAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scope", models.CharField(max_length=60)),
                ("digest", models.CharField(max_length=64)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("scope", "digest"), name="games_hidden_once")
                ],
            },
        ),
    ]
