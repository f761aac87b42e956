"""The yardstick: a plain DRF view that replays the stream through the ORM.

It shares the product's rules, tables and middleware, so only the way to them differs.
Served by `gunicorn benchmarks.load.baseline:application`.
"""

import hashlib
from secrets import token_urlsafe
from typing import Any
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import transaction
from django.urls import path

from config.asgi import django as application  # isort: skip  sets Django up

from rest_framework import authentication, serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.models import Player, Token
from common.http.models import Receipt
from eventlog import clock
from eventlog.models import StoredEvent, Stream
from games import models
from games.play import GAME
from games.rules import decide, writing
from games.rules.context import Context, SaveSheet, Sheet
from games.rules.secrecy import Sight, Viewer
from games.rules.view import Views

__all__ = ["application"]


class Bearer(authentication.TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[Player, Token]:
        token = Token.objects.select_related("player").get(digest=tokens.digest(key))
        return token.player, token


class SheetSerializer(serializers.Serializer):
    answers = serializers.ListField(child=serializers.CharField(max_length=100, allow_blank=True))
    final = serializers.BooleanField(default=False)


class Answers(APIView):
    authentication_classes = [Bearer]
    parser_classes = [JSONParser]

    @transaction.atomic
    def put(self, request: Request, game: UUID, round: int) -> Response:
        now, player = clock.now(), request.user.id
        digest = hashlib.sha256(request.body).hexdigest()
        body = SheetSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        key = request.headers["Idempotency-Key"]
        Receipt.objects.create(key=key, caller=player, request=digest, made="null", created=now)

        stream = Stream.objects.select_for_update().get(id=game)
        log = StoredEvent.objects.filter(stream=stream).order_by("version")
        state: Any = GAME.fold(None, (GAME.decode(row.type, row.schema, row.data) for row in log))
        sheets = {
            row.player_id: Sheet(
                tuple(msgspec.json.decode(row.answers)), row.revision, row.final, row.arrived
            )
            for row in models.Sheet.objects.filter(game_id=game, round=round)
        }

        def save(round: int, player: UUID, sheet: Sheet) -> None:
            sheets[player] = sheet
            answers = msgspec.json.encode(sheet.answers).decode()
            seals = " ".join(token_urlsafe(12) for _ in sheet.answers)
            row = msgspec.structs.asdict(sheet) | {"answers": answers, "seals": seals}
            models.Sheet.objects.create(game_id=game, round=round, player_id=player, **row)

        sent = SaveSheet(player, round, tuple(body.data["answers"]), now, body.data["final"])
        context = Context(now, lambda _: True, lambda _: sheets, save, actor=player)
        for events, actor in decide.CYCLE.turn(state, context, writing.save, sent):
            for event in events:
                state = GAME.evolve(state, event)
                stream.version += 1
                stream.events.create(
                    version=stream.version,
                    type=event.type_name(),
                    schema=event.schema,
                    at=now,
                    actor=actor,
                    data=msgspec.json.encode(event).decode(),
                )
        stream.deadline = GAME.deadline(state)
        stream.save()

        names = dict(Player.objects.filter(id__in=state.seats).values_list("id", "name"))
        viewer = Viewer(player, Sight.SEATED)
        views = Views(state, id=game, version=stream.version, now=now, names=names, sheets=sheets)
        shown = views.shown_to(viewer, sheets, now)
        return Response(msgspec.to_builtins(shown))


urlpatterns = [path("api/v1/games/<uuid:game>/rounds/<int:round>/answers", Answers.as_view())]
settings.ROOT_URLCONF = __name__
