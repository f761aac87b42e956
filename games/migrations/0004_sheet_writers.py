from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_late_judgements"),
    ]

    operations = [
        migrations.AddField(
            model_name="sheet",
            name="writers",
            field=models.TextField(db_default=""),
        ),
    ]
