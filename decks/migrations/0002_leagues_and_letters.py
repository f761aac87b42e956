import json
from typing import Any

from django.db import migrations, models

from decks.text import card_key
from matching import identity


def keep_sharp_s_in_keys(apps: Any, schema_editor: Any) -> None:
    cards = apps.get_model("decks", "Card")._base_manager
    for card in cards.filter(models.Q(text__contains="ß") | models.Q(text__contains="ẞ")):
        cards.filter(id=card.id).update(key=card_key(card.text))


def keep_marks_in_pairs(apps: Any, schema_editor: Any) -> None:
    rulings = apps.get_model("decks", "CardRuling")._base_manager
    for id, a, b, language in list(rulings.values_list("id", "a", "b", "card__deck__language")):
        pair = "\n".join(sorted([identity(a, language), identity(b, language)]))
        rulings.filter(id=id).exclude(pair=pair).update(pair=pair)


def mark_cards_that_no_version_held(apps: Any, schema_editor: Any) -> None:
    snapshots = apps.get_model("decks", "Snapshot")._base_manager
    cards = apps.get_model("decks", "Card")._base_manager
    for deck in apps.get_model("decks", "Deck")._base_manager.exclude(published=None):
        versions = snapshots.filter(version__deck=deck).values_list("cards", flat=True)
        held = {card[0] for version in versions for card in json.loads(version)}
        old = cards.filter(deck=deck, added_in__lte=deck.published_revision)
        for id in [id for id in old.values_list("id", flat=True) if str(id) not in held]:
            cards.filter(id=id).update(added_in=deck.published_revision + 1)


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
        migrations.RunPython(keep_marks_in_pairs, migrations.RunPython.noop),
        migrations.RunPython(mark_cards_that_no_version_held, migrations.RunPython.noop),
    ]
