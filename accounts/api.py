from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import UNSET, Meta, Struct, UnsetType

from accounts import authentication, players, roles, sign_in_links, tokens
from accounts.models import EVERYWHERE, Player, Role, Token
from accounts.permissions import ADMINISTER, OWN_TOKEN
from accounts.players import Named
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.limits import Name
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from common.http.problems import Unauthorized
from common.http.throttles import Throttle, address_of
from eventlog.errors import Forbidden, Invalid, NotFound
from eventlog.events import Time
from eventlog.transactions import transaction

Username = Annotated[str, Meta(min_length=1, max_length=150, examples=["ana"])]
Password = Annotated[str, Meta(min_length=1, max_length=200, examples=["correct horse staple"])]
Listed = Annotated[
    bool,
    Meta(
        description="Show the name on the overall leaderboards and the player's page, where "
        "others otherwise see a stand-in. Playing in a public league shows it too."
    ),
]
InstallationRole = Literal["organizer", "curator", "admin"]

# Generous, because a whole hall shares one address.
_sign_ups = Throttle(3000)


class NewPlayer(Body):
    """A guest; or, with a username and password, an account."""

    name: Name
    username: Username | None = None
    password: Password | None = None
    listed: Listed | None = None


class SignedUp(Struct):
    id: UUID
    name: str
    token: str


class SignIn(Body):
    """Either a username and password, or a link."""

    username: Username | None = None
    password: Password | None = None
    link: Annotated[str, Meta(max_length=500)] | None = None


class SignedIn(Struct):
    token: str
    player: Named
    scope: Annotated[
        str | None,
        Meta(description="`league:<id>`, `game:<id>` or `viewing:<league's id>`, if confined."),
    ]


class HeldRole(Struct):
    role: str
    scope: Annotated[str | None, Meta(description="`league:<id>`, or null for everywhere.")]


class Profile(Struct):
    id: UUID
    name: str
    username: str | None
    roles: list[HeldRole]
    scope: Annotated[str | None, Meta(description="Where this token is confined, if it is.")]
    listed: Listed = False
    ask_listed: Annotated[bool, Meta(description="They have not chosen `listed` yet.")] = False
    may_reset_password: Annotated[
        bool, Meta(description="This token came from a sign-in link within the last hour.")
    ] = False


class Rename(Body):
    name: Name | UnsetType = UNSET
    listed: Listed | UnsetType = UNSET


class Account(Body):
    username: Username
    password: Password
    current_password: Annotated[
        Password | None, Meta(description="Needed if there is one, unless `may_reset_password`.")
    ] = None


class TokenSummary(Struct):
    id: UUID
    created: Time
    scope: str | None
    current: bool


class Players(Endpoint):
    @operation("create_player", status=201, sample={"name": "Ana"})
    def post(self, request: HttpRequest, body: NewPlayer) -> SignedUp:
        """Sign up. The token does not expire, and is shown only now."""
        _sign_ups.hit(address_of(request))
        player = Player(name=players.clean_name(body.name), password="!", listed=body.listed)
        if body.username or body.password:
            players.choose_password(player, body.username or "", body.password or "")
        with transaction():
            players.save_account(player)
            return SignedUp(player.id, player.name, tokens.issue(player.id))


class Tokens(Endpoint):
    @operation(
        "create_token", status=201, sample={"username": "ana", "password": "correct horse staple"}
    )
    def post(self, request: HttpRequest, body: SignIn) -> SignedIn:
        """Sign in, or redeem a link.

        But for an account's sign-in link, its token acts only in that league or game.
        """
        _sign_ups.hit(address_of(request))
        if body.link is not None:
            link, token = tokens.redeem(body.link)
            name = players.names_of([link.player_id], link.scope)[link.player_id]
            return SignedIn(token, Named(link.player_id, name), link.scope or None)
        if body.username is None or body.password is None:
            missing = "username" if body.username is None else "password"
            raise Invalid(missing, _("Send a username and a password, or a link."))
        player = authentication.check_password(request, body.username, body.password)
        if player is None:
            raise Unauthorized("bad_credentials", _("The username or the password is wrong."))
        return SignedIn(tokens.issue(player.id), Named(player.id, player.name), None)


class CurrentToken(Endpoint):
    @operation("sign_out", confined=True)
    def delete(self, caller: Caller, once: Once) -> None:
        """Revoke the token that makes this request."""
        once.do(Token.objects.filter(id=caller.token).delete)


class OwnProfile(Endpoint):
    """`operations` serves `/me`, since erasure spans every app."""

    @operation("get_me", confined=True)
    def get(self, caller: Caller) -> Profile:
        """Who I am."""
        return _profile(caller)

    @operation("rename_me", sample={"name": "Ana", "listed": True})
    def patch(self, caller: Caller, once: Once, body: Rename) -> Profile:
        """Change my name, in past games too, or whether it is listed."""

        def change() -> None:
            if body.name is not UNSET:
                players.rename(caller.id, body.name)
            if body.listed is not UNSET:
                Player.objects.filter(id=caller.id).update(listed=body.listed)

        once.do(change)
        return _profile(caller)


class MyAccount(Endpoint):
    @operation("set_account")
    def put(self, request: HttpRequest, caller: Caller, once: Once, body: Account) -> Profile:
        """Turn a guest into an account that keeps its history, or change a password.

        Changing a password revokes every other token of the account.
        """

        def secure() -> None:
            player = Player.objects.get(id=caller.id)
            had_password = player.has_usable_password()
            forgotten = sign_in_links.may_reset_password(caller.token)
            if (
                had_password
                and not forgotten
                and not authentication.check_password(
                    request, player.username or "", body.current_password or ""
                )
            ):
                raise Forbidden("bad_credentials", _("current_password is missing or wrong."))
            players.choose_password(player, body.username, body.password)
            with transaction():
                # The hashing took a while, and saving the row would undo an erasure made meanwhile.
                if not Player.objects.select_for_update().filter(id=player.id, is_active=True):
                    raise Unauthorized("bad_token", _("This account has been closed."))
                players.save_account(player, only=["username", "password", "from_terminal"])
                if had_password:
                    own = Q(scope=EVERYWHERE) | Q(scope__startswith="team:")
                    player.token_set.filter(own).exclude(id=caller.token).delete()
                sign_in_links.after_new_password(player.id)

        once.make_in_bulk(type(None), secure)
        return _profile(caller)


class MyTokens(Endpoint):
    @operation("list_my_tokens")
    def get(self, request: HttpRequest, caller: Caller, query: Paged) -> Page[TokenSummary]:
        """My tokens, newest first."""

        def show(page: list[Token]) -> list[TokenSummary]:
            return [
                TokenSummary(t.id, t.created, t.scope or None, t.id == caller.token) for t in page
            ]

        mine = Token.objects.filter(player_id=caller.id).order_by("-created", "id")
        return page_of(request, query, mine, show)


class MyToken(Endpoint):
    @operation("revoke_my_token", needs=OWN_TOKEN)
    def delete(self, caller: Caller, once: Once, token: UUID) -> None:
        """Revoke one of my tokens."""
        once.do(Token.objects.filter(id=token).delete)


class PlayerRole(Endpoint):
    @operation("grant_role", needs=ADMINISTER)
    def put(self, caller: Caller, once: Once, player: UUID, role: InstallationRole) -> None:
        """Grant a role across the installation. Needs an admin."""
        _require_player(player)
        once.do(lambda: roles.grant(player, Role(role)))

    @operation("revoke_role", needs=ADMINISTER)
    def delete(self, caller: Caller, once: Once, player: UUID, role: InstallationRole) -> None:
        """Take back a role across the installation. Needs an admin."""
        _require_player(player)

        def revoke() -> None:
            if role == Role.ADMIN:
                roles.require_another_admin(player)
            roles.revoke(player, Role(role))

        once.do(revoke)


def _require_player(player: UUID) -> None:
    if not Player.objects.filter(id=player).exists():
        raise NotFound(_("There is no such player."))


def _profile(caller: Caller) -> Profile:
    player = Player.objects.get(id=caller.id)
    if caller.confined_to:
        name = players.names_of([player.id], caller.confined_to)[player.id]
        return Profile(player.id, name, None, [], caller.confined_to)
    held = [HeldRole(g.role, g.scope or None) for g in player.grants.order_by("scope", "role")]
    listing = bool(player.listed), player.listed is None
    resets = sign_in_links.may_reset_password(caller.token)
    return Profile(
        player.id, player.name, player.username, held, None, *listing, may_reset_password=resets
    )
