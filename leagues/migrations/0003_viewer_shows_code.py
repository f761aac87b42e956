from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0002_calendar_secret"),
    ]

    operations = [
        migrations.AddField(
            model_name="viewer",
            name="shows_code",
            field=models.BooleanField(default=False),
        ),
    ]
