import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_personas"),
        ("tournaments", "0003_hand_over_leagues"),
    ]

    # The tables are already in place: see tournaments' 0003.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="League",
                    fields=[
                        (
                            "id",
                            models.UUIDField(
                                default=uuid.uuid4,
                                editable=False,
                                primary_key=True,
                                serialize=False,
                            ),
                        ),
                        ("name", models.CharField(max_length=40)),
                        (
                            "created",
                            models.DateTimeField(default=django.utils.timezone.now, editable=False),
                        ),
                        ("private", models.BooleanField(default=False)),
                        ("family_filter", models.BooleanField(default=False)),
                        ("approve_sign_ups", models.BooleanField(default=False)),
                        ("time_zone", models.CharField(default="UTC", max_length=64)),
                        ("listed", models.BooleanField(default=True)),
                        ("deleted", models.BooleanField(default=False)),
                    ],
                ),
                migrations.CreateModel(
                    name="LeagueGuest",
                    fields=[
                        (
                            "player",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                serialize=False,
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "league",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="guests",
                                to="leagues.league",
                            ),
                        ),
                    ],
                ),
                migrations.CreateModel(
                    name="Season",
                    fields=[
                        (
                            "id",
                            models.UUIDField(
                                default=uuid.uuid4,
                                editable=False,
                                primary_key=True,
                                serialize=False,
                            ),
                        ),
                        ("name", models.CharField(max_length=40)),
                        (
                            "best_of",
                            models.PositiveSmallIntegerField(
                                blank=True,
                                help_text="How many of a member's tournaments count. Empty: all.",
                                null=True,
                            ),
                        ),
                        (
                            "created",
                            models.DateTimeField(default=django.utils.timezone.now, editable=False),
                        ),
                        (
                            "league",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="seasons",
                                to="leagues.league",
                            ),
                        ),
                    ],
                ),
                migrations.CreateModel(
                    name="Viewer",
                    fields=[
                        (
                            "player",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                serialize=False,
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "league",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="viewers",
                                to="leagues.league",
                            ),
                        ),
                    ],
                ),
            ]
        )
    ]
