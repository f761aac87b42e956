from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="cardplay",
            name="scope",
            field=models.CharField(blank=True, default="", max_length=60),
        ),
        migrations.AddField(
            model_name="playedpair",
            name="scope",
            field=models.CharField(blank=True, default="", max_length=60),
        ),
    ]
