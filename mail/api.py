from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db.transaction import on_commit
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts import authentication, sign_in_links
from accounts.api import Password
from accounts.models import Player
from accounts.permissions import ADMINISTER
from common.http.addresses import public_url
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.parsing import Body, Query
from common.http.throttles import Throttle, address_of
from eventlog.errors import Forbidden, NotFound
from mail import addresses, outbox, sending
from mail.models import MAX_ADDRESS_LENGTH, Kind

Typed = Annotated[str, Meta(max_length=MAX_ADDRESS_LENGTH, examples=["ana@example.org"])]

# These spare the server. What spares a mailbox is its quota. A whole hall shares one address.
_from_one_place = Throttle(300, seconds=3600)
_by_one_player = Throttle(10, seconds=3600)


class NewEmail(Body):
    address: Typed
    current_password: Annotated[
        Password | None, Meta(description="Without it, the address cannot reset a password.")
    ] = None


class SignInRequest(Body):
    address: Typed


class EmailPlace(Query):
    league: Annotated[UUID | None, Meta(description="Where the client would ask.")] = None


class EmailState(Struct):
    """An entrant's link is not shown the addresses, since its organizer may hold it too."""

    offered: Annotated[bool, Meta(description="Ask for an address only if this is true.")]
    confirmed: bool
    address: Annotated[str | None, Meta(description="The confirmed one.")]
    reminders: bool
    pending: Annotated[bool, Meta(description="A new one waits to be confirmed.")]
    pending_address: str | None


class MailAccepted(Struct):
    """It says nothing of the address, nor of whether a mail will go."""

    accepted: bool = True


class SignInLink(Struct):
    """Open it in a browser, or redeem it at `POST /tokens`."""

    link: str


class MyEmail(Endpoint):
    @operation("get_my_email", confined=True)
    def get(self, caller: Caller, query: EmailPlace) -> EmailState:
        """My address for reminders and sign-in links."""
        mine = {address.confirmed: address for address in addresses.of(caller)}
        shown = {} if caller.confined_to else {state: one.text for state, one in mine.items()}
        return EmailState(
            offered=settings.SENDS_MAIL and addresses.may_be_asked(caller, query.league),
            confirmed=True in mine,
            address=shown.get(True),
            reminders=True in mine and mine[True].reminders,
            pending=False in mine,
            pending_address=shown.get(False),
        )

    @operation("set_my_email", status=202, confined=True, sample={"address": "ana@example.org"})
    def put(self, request: HttpRequest, caller: Caller, once: Once, body: NewEmail) -> MailAccepted:
        """Give an address, which is sent a link to confirm it.

        One given with an entrant's link holds in that league, for as long as the link does.
        """
        addresses.of(caller)
        outbox.require_server()
        if not addresses.may_be_asked(caller):
            raise Forbidden(
                "family_filter", _("A league with the family filter takes no addresses.")
            )
        text = addresses.clean(body.address)
        _by_one_player.hit(caller.id)
        _from_one_place.hit(address_of(request))
        proven = not caller.confined_to and _proves(request, caller, body.current_password)
        once.do(lambda: addresses.give(caller, text, proven=proven))
        on_commit(sending.SENDERS.announce)
        return MailAccepted()

    @operation("forget_my_email", confined=True)
    def delete(self, caller: Caller, once: Once) -> None:
        """Forget my address."""
        once.do(lambda: addresses.forget(addresses.of(caller)))


class SignInLinks(Endpoint):
    @operation("request_sign_in_link", status=202, sample={"address": "ana@example.org"})
    def post(self, request: HttpRequest, body: SignInRequest) -> MailAccepted:
        """Mail a sign-in link, if the address is a confirmed one. It works once, for 30 minutes.

        A server that sends no mail gives 409 `no_mail`, for any address.
        """
        outbox.require_server()
        _from_one_place.hit(address_of(request))
        # The sender looks it up at its next sweep, so this takes as long for any address.
        asked_for = addresses.clean(body.address).lower()
        outbox.new(Kind.SIGN_IN, asked_for=asked_for, language=get_language()).save()
        return MailAccepted()


class PlayersSignInLink(Endpoint):
    @operation("issue_sign_in_link", needs=ADMINISTER, status=201)
    def post(self, request: HttpRequest, caller: Caller, once: Once, player: UUID) -> SignInLink:
        """Issue a link to a player's account, with no mail. It works once, for a day.

        Needs an admin.
        """
        if not Player.objects.filter(id=player, is_active=True).exists():
            raise NotFound(_("There is no such player."))
        once.do(lambda: sign_in_links.issue(player, once.secret(player), sign_in_links.BY_HAND))
        return SignInLink(public_url(request, sign_in_links.PATH + once.secret(player)))


def _proves(request: HttpRequest, caller: Caller, password: str | None) -> bool:
    """Or a phone left unlocked would be enough to take an account from its owner."""
    player = Player.objects.get(id=caller.id)
    if not player.has_usable_password():
        return True
    if password and not authentication.check_password(request, player.username or "", password):
        raise Forbidden("bad_credentials", _("The password is wrong."))
    return bool(password)
