from django.db import migrations, models

from decks.text import card_key


def keep_sharp_s_in_keys(apps, schema_editor):
    cards = apps.get_model("decks", "Card")._base_manager
    for card in cards.filter(models.Q(text__contains="ß") | models.Q(text__contains="ẞ")):
        cards.filter(id=card.id).update(key=card_key(card.text))


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="deck",
            name="never_rolled",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="deck",
            name="scope",
            field=models.CharField(blank=True, default="", max_length=60, verbose_name="league"),
        ),
        migrations.AlterField(
            model_name="card",
            name="tags",
            field=models.CharField(blank=True, help_text="Comma-separated.", max_length=200),
        ),
        migrations.AlterField(
            model_name="deck",
            name="tags",
            field=models.CharField(blank=True, help_text="Comma-separated.", max_length=200),
        ),
        migrations.RunPython(keep_sharp_s_in_keys, migrations.RunPython.noop),
    ]
