"""The event browser. It shows what an official at the table's side could see, and no more."""

import json
import re
from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

import rooms.rules.events
import rooms.rules.secrecy
from accounts.players import names_of
from common.http.encoding import encode
from eventlog import store
from eventlog.aggregates import AGGREGATES
from eventlog.errors import NotFound
from eventlog.events import Recorded
from eventlog.models import StoredEvent, Stream
from games import directory, play
from games import models as games
from games.rules.secrecy import Sight, Viewer
from games.rules.state import Status
from games.teller import Teller
from operations import erasure
from rooms.commands import ROOM
from rooms.texts import Texts
from tournaments import models as tournaments
from tournaments.rules.secrecy import visible_data

_EVENTS_A_PAGE = 100
_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


@admin.register(Stream)
class StreamAdmin(admin.ModelAdmin):
    list_display = ("title", "kind", "began", "version", "deadline")
    list_filter = ("kind",)
    search_fields = ("id",)
    search_help_text = gettext_lazy(
        "An id or a page's address, a join code, a name, or an answer in a game that has ended."
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        first = StoredEvent.objects.filter(stream=OuterRef("id"), version=1)
        name = tournaments.Listing.objects.filter(id=OuterRef("id")).values("name")
        kind = games.Listing.objects.filter(id=OuterRef("id")).values("kind")
        return Stream.objects.annotate(
            began=Subquery(first.values("at")), name=Coalesce(Subquery(name), Subquery(kind))
        ).order_by("-began")

    def get_search_results(
        self, request: HttpRequest, streams: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (term := search_term.strip()):
            return streams, False
        if id := _ID.search(term):
            return streams.filter(id=UUID(id[0])), False
        seats = games.Attendance.objects.filter(player__name__icontains=term)
        named = tournaments.Listing.objects.filter(name__icontains=term)
        # Not drafts, which an admin who is playing could otherwise probe.
        over = [Status.FINISHED, Status.ABANDONED]
        wrote = games.Sheet.objects.filter(answers__icontains=term, game__status__in=over)
        coded = directory.listing_with(term)
        found = (
            Q(id__in=seats.values("game"))
            | Q(id__in=named.values("id"))
            | Q(id__in=wrote.values("game"))
        )
        return streams.filter(found | Q(id=coded and coded.id)), False

    @admin.display(description=gettext_lazy("stream"))
    def title(self, stream: Any) -> str:
        return f"{stream.name} ({stream.id.hex[:8]})"

    @admin.display(description=gettext_lazy("began"), ordering="began")
    def began(self, stream: Any) -> Any:
        return stream.began

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (stream := self.get_object(request, object_id)) is None:
            raise Http404
        if request.method == "POST":
            return self._erase_answer(request, stream)
        page = Paginator(range(stream.version), _EVENTS_A_PAGE).get_page(request.GET.get("page"))
        events = store.read(AGGREGATES[stream.kind], stream.id, page[0], len(page))
        rows = _rows(stream, events, cast(UUID, request.user.pk))
        context = {"title": self.title(stream), "stream": stream, "page": page, "events": rows}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/operations/events.html", context)

    def _erase_answer(self, request: HttpRequest, stream: Stream) -> HttpResponse:
        answer = request.POST.get("answer", "")
        try:
            erasure.erase_answer(stream.id, answer, cast(UUID, request.user.pk))
        except NotFound:
            raise Http404 from None
        self.log_change(request, stream, f"erase answer {answer}")
        self.message_user(
            request, _("The answer is erased, with its copies. No score has changed.")
        )
        return redirect(request.get_full_path())


def _rows(stream: Stream, events: Sequence[Recorded[Any]], admin: UUID) -> list[dict[str, Any]]:
    if stream.kind == play.GAME.kind:
        teller, viewer = Teller(stream.id, events), _viewer(stream.id, admin)
        told = [teller.tell(recorded, viewer) for recorded in events]
    elif stream.kind == ROOM.kind:
        told = [_of_room(stream.id, recorded) for recorded in events]
    else:
        told = [{"actor": r.actor, "data": visible_data(r.event, organizer=True)} for r in events]
    answers = [each["data"].get("answers", ()) for each in told]
    answers = [[answer for answer in some if isinstance(answer, dict)] for some in answers]
    authors = [answer["player"] for some in answers for answer in some]
    names = names_of([*authors, *(each["actor"] for each in told if each["actor"])])
    return [
        {
            "recorded": recorded,
            "type": recorded.event.type_name(),
            "actor": names.get(each["actor"], ""),
            "data": json.dumps(json.loads(encode(each["data"])), ensure_ascii=False),
            "answers": [answer | {"author": names[answer["player"]]} for answer in revealed],
        }
        for recorded, each, revealed in zip(events, told, answers, strict=True)
    ]


def _of_room(room: UUID, recorded: Recorded[Any]) -> dict[str, Any]:
    event = recorded.event
    data = rooms.rules.secrecy.visible_fields(event, Sight.WATCHING)
    if isinstance(event, rooms.rules.events.AnswersRevealed):
        texts = Texts(
            room, event.round, store.load(ROOM, room).state.round_numbered(event.round).pool
        ).all()
        data["answers"] = [
            {"id": a.id, "player": a.player, "text": texts[a.id]} for a in event.answers
        ]
    shown = rooms.rules.secrecy.shows_actor(event, Sight.WATCHING)
    return {"actor": recorded.actor if shown else None, "data": data}


def _viewer(game: UUID, admin: UUID) -> Viewer:
    """An admin may be playing the same cards at a slower table."""
    heat = play.load(game).state.heat
    rival = heat and directory.plays_in_heat(admin, heat) and not directory.heat_is_over(heat)
    return Viewer(None, Sight.ANYONE if rival else Sight.WATCHING, is_staff=lambda: True)
