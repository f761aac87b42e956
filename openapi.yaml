openapi: 3.1.0
info:
  title: Wordnight
  version: 1.2.0
  description: |
    Double Ditto and Scattergories for leagues. To try it, call `POST /players` and press
    **Authorize** with the token that comes back. `docs/clients.md` is the guide.

    - Bodies are JSON, up to 64 KiB. Times are UTC, with milliseconds.
    - Every error is a problem document (RFC 9457) with a stable `code`.
    - `Accept-Language` chooses the language of messages, such as a problem's `detail`: `en` (the
      default), `de`, `es`, `fr` or `pt`. Every reply names its own in `Content-Language`.
    - A write that carries an `Idempotency-Key` is safe to retry for a day.
    - A list is `{results, next, previous}`. Follow `next` until it is null.
    - Ignore fields, event types and codes that you do not know: later releases add them.
  license:
    name: MIT
    identifier: MIT
tags:
- name: accounts
  description: Guests, accounts and their tokens. A token from a link acts only in
    its league or game.
- name: games
  description: Create, join and run a table. A casual game is read by its players
    alone.
- name: play
  description: A round goes from `drawing` to `writing`, `review` and `closed`. Each
    move returns the game as the caller may see it.
- name: rooms
  description: One host and up to 2,000 players on the same card, live or at each
    player's own pace.
- name: events
  description: Follow a game, a room or a tournament, by polling or as server-sent
    events.
- name: leaderboards
  description: Ratings and totals, overall and in each league. Public.
- name: leagues
  description: Leagues, their people and their seasons. Writing needs an organizer
    of that league.
- name: teams
  description: A team is one member of a league, and any of its people's phones plays
    for it.
- name: tournaments
  description: Anyone may read a tournament. Writing needs an organizer of its league.
- name: entrants
  description: Who plays in a tournament, and their private links.
- name: rounds
  description: Draw a tournament's round, start it, watch its tables, and enter or
    correct results.
- name: rulings
  description: One ruling for every table, what tables dispute, and a league's precedents.
- name: standings
  description: Tournament standings and season tables. Public.
- name: decks
  description: Any token may list the published decks. All else, reading cards too,
    needs a curator.
- name: integrations
  description: A league's API keys, its feed of results, and its webhooks.
- name: privacy
  description: Export and erasure. No score changes.
- name: tools
  description: Helpers that store nothing.
paths:
  /api/v1/players:
    post:
      tags:
      - accounts
      operationId: create_player
      summary: Sign up
      description: The token does not expire, and is shown only now.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Ana
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens:
    post:
      tags:
      - accounts
      operationId: create_token
      summary: Sign in, or redeem a link
      description: But for an account's sign-in link, its token acts only in that
        league or game.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
            example:
              username: ana
              password: correct horse staple
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens/current:
    delete:
      tags:
      - accounts
      operationId: sign_out
      summary: Revoke the token that makes this request
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me:
    get:
      tags:
      - accounts
      operationId: get_me
      summary: Who I am
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - accounts
      operationId: rename_me
      summary: Change my name, in past games too, or whether it is listed
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
            example:
              name: Ana
              listed: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - privacy
      operationId: erase_me
      summary: Erase me, for good
      description: My name, username and answers go, and my tokens and links stop
        working. I leave the games and tournaments that are under way. Scores stay,
        under the name "Erased player".
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/account:
    put:
      tags:
      - accounts
      operationId: set_account
      summary: Turn a guest into an account that keeps its history, or change a password
      description: Changing a password revokes every other token of the account.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChange'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/tokens:
    get:
      tags:
      - accounts
      operationId: list_my_tokens
      summary: My tokens, newest first
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenSummaryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/tokens/{token}:
    delete:
      tags:
      - accounts
      operationId: revoke_my_token
      summary: Revoke one of my tokens
      parameters:
      - name: token
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/roles/{role}:
    put:
      tags:
      - accounts
      operationId: grant_role
      summary: Grant a role across the installation
      description: Needs an admin.
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: role
        in: path
        required: true
        schema:
          enum:
          - admin
          - curator
          - organizer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - accounts
      operationId: revoke_role
      summary: Take back a role across the installation
      description: Needs an admin.
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: role
        in: path
        required: true
        schema:
          enum:
          - admin
          - curator
          - organizer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/email:
    get:
      tags:
      - accounts
      operationId: get_my_email
      summary: My address for reminders and sign-in links
      parameters:
      - name: league
        in: query
        schema:
          type: string
          format: uuid
        description: Where the client would ask.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EmailState'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      tags:
      - accounts
      operationId: set_my_email
      summary: Give an address, which is sent a link to confirm it
      description: One given with an entrant's link holds in that league, for as long
        as the link does.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEmail'
            example:
              address: ana@example.org
      security:
      - bearer: []
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MailAccepted'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - accounts
      operationId: forget_my_email
      summary: Forget my address
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/sign-in-links:
    post:
      tags:
      - accounts
      operationId: request_sign_in_link
      summary: Mail a sign-in link, if the address is a confirmed one
      description: |-
        It works once, for 30 minutes.

        A server that sends no mail gives 409 `no_mail`, for any address.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
            example:
              address: ana@example.org
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MailAccepted'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/sign-in-link:
    post:
      tags:
      - accounts
      operationId: issue_sign_in_link
      summary: Issue a link to a player's account, with no mail
      description: |-
        It works once, for a day.

        Needs an admin.
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/kinds:
    get:
      tags:
      - games
      operationId: list_kinds
      summary: The kinds of game, with their limits and default settings
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KindPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games:
    post:
      tags:
      - games
      operationId: create_game
      summary: Create a game
      description: The caller is its host, in the first seat.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              kind: double_ditto
              settings:
                rounds: 4
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                In the lobby:
                  value:
                    id: 00000000-0000-4000-8000-000000000001
                    kind: double_ditto
                    code: KQ7M2X
                    host: 00000000-0000-4000-8000-000000000004
                    settings:
                      rounds: 1
                      draw_seconds: 20
                      read_seconds: 3
                      write_seconds: 15
                      grace_seconds: 1
                      review_seconds: null
                      vote_seconds: 30
                      late_join: true
                      letters: null
                      alliteration: false
                      ten_second_rule: false
                      stop_seconds: 10
                      points:
                        only: 1
                        unique: 1
                        shared: 0
                      family_filter: false
                      jury: true
                    status: lobby
                    version: 2
                    server_time: '2026-01-09T19:30:00.000Z'
                    rounds_total: 1
                    winners: []
                    players:
                    - id: 00000000-0000-4000-8000-000000000004
                      name: Ana
                      score: 0
                      place: 1
                      active: true
                      silent: false
                      bot: false
                      label: Ana
                      first_round: 1
                      removed: false
                      absent: false
                      can_rejoin: false
                    round: null
                    ranked: true
                    scope: null
                    referee_called_by: null
                    abandoned_because: null
                    rematch: null
                    me: 00000000-0000-4000-8000-000000000004
                    language: en
                    own_cards: 0
                    takeover: null
                    on_paper: false
                    held: false
                    corrected: false
                    paper: false
                    seat_links: []
                    skips: 0
                    last_ruling: null
                    league_filter: false
                    unjudged: []
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/join:
    post:
      tags:
      - games
      operationId: join_game
      summary: Join a game by its code, in any letter case
      description: Joining twice is harmless.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinCode'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}:
    get:
      tags:
      - games
      operationId: get_game
      summary: The game, now or at an earlier version
      description: A casual game is read by its players. A tournament's is public,
        but until every table of its round has ended, outsiders see only its phase,
        clock and scores.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        description: As it stood then.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                In review:
                  value:
                    id: 00000000-0000-4000-8000-000000000001
                    kind: double_ditto
                    code: KQ7M2X
                    host: 00000000-0000-4000-8000-000000000004
                    settings:
                      rounds: 1
                      draw_seconds: 20
                      read_seconds: 3
                      write_seconds: 15
                      grace_seconds: 1
                      review_seconds: null
                      vote_seconds: 30
                      late_join: true
                      letters: null
                      alliteration: false
                      ten_second_rule: false
                      stop_seconds: 10
                      points:
                        only: 1
                        unique: 1
                        shared: 0
                      family_filter: false
                      jury: true
                    status: playing
                    version: 15
                    server_time: '2026-01-09T19:30:00.000Z'
                    rounds_total: 1
                    winners: []
                    players:
                    - id: 00000000-0000-4000-8000-000000000004
                      name: Ana
                      score: 0
                      place: 1
                      active: true
                      silent: false
                      bot: false
                      label: Ana
                      first_round: 1
                      removed: false
                      absent: false
                      can_rejoin: false
                    - id: 00000000-0000-4000-8000-000000000005
                      name: Ben
                      score: 0
                      place: 1
                      active: true
                      silent: false
                      bot: false
                      label: Ben
                      first_round: 1
                      removed: false
                      absent: false
                      can_rejoin: false
                    - id: 00000000-0000-4000-8000-000000000006
                      name: Cy
                      score: 0
                      place: 1
                      active: true
                      silent: false
                      bot: false
                      label: Cy
                      first_round: 1
                      removed: false
                      absent: false
                      can_rejoin: false
                    round:
                      number: 1
                      phase: review
                      leader: 00000000-0000-4000-8000-000000000004
                      tie_break: false
                      writers:
                      - 00000000-0000-4000-8000-000000000004
                      - 00000000-0000-4000-8000-000000000005
                      - 00000000-0000-4000-8000-000000000006
                      timer_starts: '2026-01-09T19:30:03.000Z'
                      deadline: '2026-01-09T19:30:30.000Z'
                      prompts:
                      - Things at the beach
                      letter: null
                      submitted:
                      - 00000000-0000-4000-8000-000000000004
                      - 00000000-0000-4000-8000-000000000005
                      - 00000000-0000-4000-8000-000000000006
                      ready: []
                      waiting_for:
                      - 00000000-0000-4000-8000-000000000004
                      - 00000000-0000-4000-8000-000000000005
                      - 00000000-0000-4000-8000-000000000006
                      sheet:
                        revision: 1
                        final: true
                      answers:
                      - id: a1-0-0
                        player: 00000000-0000-4000-8000-000000000004
                        slot: 0
                        text: Sand
                        outcome: ditto
                        worth: 1
                        doubt: null
                        hidden: false
                      - id: a1-0-1
                        player: 00000000-0000-4000-8000-000000000004
                        slot: 1
                        text: shells
                        outcome: ditto
                        worth: 1
                        doubt: null
                        hidden: false
                      - id: a1-1-0
                        player: 00000000-0000-4000-8000-000000000005
                        slot: 0
                        text: sand
                        outcome: ditto
                        worth: 1
                        doubt: null
                        hidden: false
                      - id: a1-1-1
                        player: 00000000-0000-4000-8000-000000000005
                        slot: 1
                        text: towel
                        outcome: unmatched
                        worth: 1
                        doubt: null
                        hidden: false
                      - id: a1-2-0
                        player: 00000000-0000-4000-8000-000000000006
                        slot: 0
                        text: Shells
                        outcome: ditto
                        worth: 1
                        doubt: null
                        hidden: false
                      - id: a1-2-1
                        player: 00000000-0000-4000-8000-000000000006
                        slot: 1
                        text: sand
                        outcome: ditto
                        worth: 1
                        doubt: null
                        hidden: false
                      dittos:
                      - id: d1-1
                        answer: a1-1-0
                        matches: a1-0-0
                        by: null
                        reason: identical
                        status: standing
                      - id: d1-2
                        answer: a1-2-1
                        matches: a1-0-0
                        by: null
                        reason: identical
                        status: standing
                      - id: d1-3
                        answer: a1-2-0
                        matches: a1-0-1
                        by: null
                        reason: identical
                        status: standing
                      suggestions: []
                      challenges: []
                      points:
                        00000000-0000-4000-8000-000000000004: 3
                        00000000-0000-4000-8000-000000000005: 1
                        00000000-0000-4000-8000-000000000006: 3
                      judging: false
                      language: en
                    ranked: true
                    scope: null
                    referee_called_by: null
                    abandoned_because: null
                    rematch: null
                    me: 00000000-0000-4000-8000-000000000004
                    language: en
                    own_cards: 0
                    takeover: null
                    on_paper: false
                    held: false
                    corrected: false
                    paper: false
                    seat_links: []
                    skips: 0
                    last_ruling: null
                    league_filter: false
                    unjudged: []
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}:
    get:
      tags:
      - games
      operationId: get_round
      summary: Any round of a game so far
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/games:
    get:
      tags:
      - games
      operationId: list_my_games
      summary: My games, newest first
      description: A token from a link lists those of its league or game.
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: status
        in: query
        schema:
          $ref: '#/components/schemas/GameStatus'
      - name: playing
        in: query
        schema:
          default: false
          type: boolean
        description: Only those not over, and that I have not left.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/start:
    post:
      tags:
      - games
      operationId: start_game
      summary: Deal, and start the first round
      description: For the host.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/settings:
    put:
      tags:
      - games
      operationId: change_game_settings
      summary: Replace the settings, in the lobby
      description: What is left out takes its default. For the host.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChosenSettings'
            example:
              rounds: 4
              write_seconds: 30
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - games
      operationId: amend_game_settings
      summary: Change the settings of the rounds to come
      description: For the host; in a tournament, the staff.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChange'
            example:
              write_seconds: 30
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/takeover:
    post:
      tags:
      - games
      operationId: claim_takeover
      summary: Become the host in 30 seconds, unless the host does anything first
      description: For a player in the lobby, in a pause, or once the host has missed
        a whole round.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - games
      operationId: drop_takeover
      summary: Call off a takeover
      description: For the host, or whoever claimed it.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/leave:
    post:
      tags:
      - games
      operationId: leave_game
      summary: Leave, keeping my points
      description: For a team, that is up to its captain.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/pause:
    post:
      tags:
      - games
      operationId: pause_game
      summary: Stop every clock and freeze the sheets
      description: For the host; in a tournament, an organizer.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/resume:
    post:
      tags:
      - games
      operationId: resume_game
      summary: Go on with the time that was left
      description: A referee may resume a table that called for one.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/abandon:
    post:
      tags:
      - games
      operationId: abandon_game
      summary: End the game without a result
      description: For the host; in a tournament, an organizer.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/referee-call:
    post:
      tags:
      - games
      operationId: call_referee
      summary: Call a referee to a tournament's table, which pauses it
      description: Once a game for each player.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefereeCall'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/host:
    post:
      tags:
      - games
      operationId: hand_over_host
      summary: Make another player the host
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHost'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/players/{player}/remove:
    post:
      tags:
      - games
      operationId: remove_player
      summary: Remove a player
      description: Once a casual game has started, this makes it unranked.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/bots:
    post:
      tags:
      - games
      operationId: add_bots
      summary: Seat bots
      description: The game is then unranked, and by default on the practice deck.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBots'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/players/{player}/link:
    post:
      tags:
      - games
      operationId: issue_seat_link
      summary: Issue a one-use link to a seat, for a dead phone
      description: The table is told.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rematch:
    post:
      tags:
      - games
      operationId: offer_rematch
      summary: Open a new game with the same settings, and tell the old table its
        code
      description: A seat link to the old game acts in the new one too, and then makes
        it unranked.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/extend:
    post:
      tags:
      - games
      operationId: extend_round
      summary: Add time to the clock that is running
      description: For the host; in a tournament, the staff.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoreTime'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/skip:
    post:
      tags:
      - games
      operationId: skip_round
      summary: Throw away the card or letter that is being written, with its sheets,
        to draw another
      description: For the host. In a tournament it is for the staff, and every table
        of the round skips it.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/sheets/{player}:
    put:
      tags:
      - games
      operationId: type_in_sheet
      summary: Type in a player's paper sheet, while the round is being written or
        is paused there
      description: For the host, which makes the game unranked; in a tournament, for
        the staff.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaperSheet'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/removed:
    get:
      tags:
      - games
      operationId: list_removed_players
      summary: Those who are kept out, also of the lobby
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemovedPlayerPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/players/{player}/readmit:
    post:
      tags:
      - games
      operationId: readmit_player
      summary: Give a removed player their seat and points again
      description: In the lobby, they can join again.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/draw:
    post:
      tags:
      - play
      operationId: draw
      summary: Draw the card or roll the letter
      description: For the round's leader.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/answers:
    put:
      tags:
      - play
      operationId: save_sheet
      summary: Save my sheet, as a draft or as final
      description: |-
        The last one saved counts either way.

        A short list is padded with blanks. Void answers are saved too, and their `outcome` in the reply says why. Save drafts at most every 3 seconds, and at the deadline. The table's last final sheet is answered with the review.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetToSave'
            example:
              answers:
              - brie
              - feta
              final: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/dittos:
    post:
      tags:
      - play
      operationId: declare_ditto
      summary: Declare that two players' answers mean the same
      description: It stands unless challenged.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDitto'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/challenges:
    post:
      tags:
      - play
      operationId: raise_challenge
      summary: Put a ditto, or in Scattergories an answer, to the vote
      description: This is not itself a vote.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            example:
              ditto: d1-2
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/challenges/{challenge}/vote:
    put:
      tags:
      - play
      operationId: vote
      summary: Cast or change my vote, while it is open
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: challenge
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ballot'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/ready:
    post:
      tags:
      - play
      operationId: mark_ready
      summary: Say that I am done reviewing
      description: A new ditto, challenge or verdict clears the mark.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/rounds/{round}/rulings:
    post:
      tags:
      - play
      operationId: make_ruling
      summary: Rule on a ditto or an answer, outranking any vote
      description: |-
        For referees and organizers.

        It can restore a void answer, and with `matches` declare a ditto that is missing. A closed round is scored again. In a finished game, which needs an organizer, the result is corrected too.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefereeRuling'
            example:
              ditto: d1-2
              stands: false
              reason: Prearranged
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms:
    post:
      tags:
      - rooms
      operationId: create_room
      summary: Create a room
      description: |-
        The caller is its host, and plays only by joining it too.

        A room outside a tournament counts on no leaderboard.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoom'
            example:
              kind: double_ditto
              settings:
                rounds: 8
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/join:
    post:
      tags:
      - rooms
      operationId: join_room
      summary: Join a room by its code, in any letter case, or come back to it
      description: Twice is harmless.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinCode'
            example:
              code: KQ7M2X
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/leave:
    post:
      tags:
      - rooms
      operationId: leave_room
      summary: Leave, keeping my points
      description: The code brings me back.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}:
    get:
      tags:
      - rooms
      operationId: get_room
      summary: The room
      description: A casual one is read by its host, its players and its screen.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/standings:
    get:
      tags:
      - rooms
      operationId: get_room_standings
      summary: Every player, best first
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: search
        in: query
        schema:
          type: string
          maxLength: 40
        description: Part of a name.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomStandingPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/rooms:
    get:
      tags:
      - rooms
      operationId: list_my_rooms
      summary: The rooms that I have joined, and those of my making that are still
        on
      description: Newest first.
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomSummaryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/start:
    post:
      tags:
      - rooms
      operationId: start_room
      summary: Deal the cards
      description: At own pace, players can then draw. Twice is harmless.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/settings:
    patch:
      tags:
      - rooms
      operationId: change_room
      summary: Lock the door, switch the filter, jury or timers, or change the cards
        to come
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomChange'
            example:
              locked: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/pause:
    post:
      tags:
      - rooms
      operationId: pause_room
      summary: Stop a live room's clocks, and freeze the sheets
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/resume:
    post:
      tags:
      - rooms
      operationId: resume_room
      summary: Go on with the time that was left
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/reveal:
    post:
      tags:
      - rooms
      operationId: reveal_room
      summary: At own pace, close the room now
      description: The reply comes once every card has been judged.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/finish:
    post:
      tags:
      - rooms
      operationId: finish_room
      summary: End the room with the cards revealed so far
      description: With none, it has no result.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/abandon:
    post:
      tags:
      - rooms
      operationId: abandon_room
      summary: End a casual room without a result
      description: A tournament's round is voided instead.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/players/{player}/remove:
    post:
      tags:
      - rooms
      operationId: remove_room_player
      summary: Take a player off the standings, and keep them out
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/host:
    post:
      tags:
      - rooms
      operationId: hand_over_room
      summary: Make one of the players the host
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHost'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/takeover:
    post:
      tags:
      - rooms
      operationId: claim_room_takeover
      summary: Become the host in two minutes, unless the host does anything first
      description: Whoever made the room gets it back at once.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rooms
      operationId: drop_room_takeover
      summary: Call off a takeover
      description: For the host, or whoever claimed it.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/bots:
    post:
      tags:
      - rooms
      operationId: add_room_bots
      summary: Fill the lobby with bots, to rehearse
      description: The practice deck is then the default.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomBots'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/hidden-answers:
    post:
      tags:
      - rooms
      operationId: hide_room_answer
      summary: Mask an answer for all but its writers and the host, or show it again
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TextToHide'
            example:
              answer: brie
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/extend:
    post:
      tags:
      - rooms
      operationId: extend_room_round
      summary: Add time to the clock that is running
      description: 'At own pace: to the window, or else the review.'
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoreTime'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/skip:
    post:
      tags:
      - rooms
      operationId: skip_room_round
      summary: Throw away the card or letter that is being written, with its sheets,
        to draw another
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/sheets/{player}:
    put:
      tags:
      - rooms
      operationId: type_in_room_sheet
      summary: Type in a player's paper sheet, while the card is being written or
        is paused there
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaperSheet'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/removed:
    get:
      tags:
      - rooms
      operationId: list_removed_room_players
      summary: Those who are kept out
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemovedPlayerPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/players/{player}/readmit:
    post:
      tags:
      - rooms
      operationId: readmit_room_player
      summary: Give a removed player their seat and points again
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/players/{player}/link:
    post:
      tags:
      - rooms
      operationId: issue_room_seat_link
      summary: Issue a one-use link to a seat, for a dead phone
      description: Its player is told.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/screen-link:
    post:
      tags:
      - rooms
      operationId: issue_screen_link
      summary: Make a link for the big screen, which can watch this room and do nothing
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rooms
      operationId: revoke_room_links
      summary: Revoke every screen's link
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/remote-link:
    post:
      tags:
      - rooms
      operationId: issue_remote_link
      summary: Make a link by which another phone can host this casual room as me,
        and do no more
      description: It replaces any earlier one.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}:
    get:
      tags:
      - rooms
      operationId: get_room_round
      summary: Any card so far
      description: At own pace and until the room closes, only one that I have drawn.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/groups:
    get:
      tags:
      - rooms
      operationId: list_answer_groups
      summary: 'All of a revealed card''s answers in their groups: by prompt, the
        largest first'
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: slot
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Only this line's prompt.
      - name: search
        in: query
        schema:
          type: string
          maxLength: 100
        description: Part of any answer in it.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnswerGroupPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/draw:
    post:
      tags:
      - rooms
      operationId: draw_in_room
      summary: 'Draw the card: the host for everyone, or at own pace each player for
        themselves'
      description: Drawing it again gives no more time.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/answers:
    put:
      tags:
      - rooms
      operationId: save_room_sheet
      summary: Save my sheet, as in a game
      description: 'Send `Prefer: return=minimal` with drafts.'
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetToSave'
            example:
              answers:
              - brie
              - feta
              final: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/reveal:
    post:
      tags:
      - rooms
      operationId: reveal_room_round
      summary: End the writing now
      description: Drafts count, and the reply comes with the review.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/close:
    post:
      tags:
      - rooms
      operationId: close_room_round
      summary: End the review, counting any open vote
      description: Closing the last card finishes the room.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/hand:
    post:
      tags:
      - rooms
      operationId: deal_jury_hand
      summary: Up to 12 questions on other players' answers
      description: They come again until they have their verdicts. None come once
        nothing is left for me.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JuryHand'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/verdicts:
    post:
      tags:
      - rooms
      operationId: give_jury_verdicts
      summary: Answer some or all of my hand
      description: |-
        A verdict is secret and final.

        Scores follow within a few seconds, and always before the review closes.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JuryVerdicts'
            example:
              verdicts:
              - id: 5f0c2a9e71b4
                accept: false
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/appeals:
    post:
      tags:
      - rooms
      operationId: appeal_to_host
      summary: Ask the host to restore an answer of mine that the jury struck out
      description: Once a card.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Appeal'
            example:
              slot: 0
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/claims:
    post:
      tags:
      - rooms
      operationId: make_claim
      summary: Claim a ditto with a group, or challenge a group or an answer
      description: The jury is asked.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClaim'
            example:
              a: sofa
              b: couch
              same: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/disputes:
    get:
      tags:
      - rooms
      operationId: list_room_disputes
      summary: Open appeals; then the claims, suggestions and doubts, the most points
        first
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomDisputePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/rulings:
    post:
      tags:
      - rooms
      operationId: rule_in_room
      summary: Rule on a revealed card's answers, with their plurals and misspellings
      description: A later ruling replaces it, even after the finish, and the scores
        follow.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomRuling'
            example:
              a: sofa
              b: couch
              same: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rulings:
    get:
      tags:
      - rooms
      operationId: list_room_rulings
      summary: What the host and the room's votes have decided, the latest card first
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomRulingMadePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/votes:
    post:
      tags:
      - rooms
      operationId: open_room_vote
      summary: Put a pair or an answer to the room's vote
      description: At own pace, it lasts the whole review.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewVote'
            example:
              a: sofa
              b: couch
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/votes/{vote}:
    put:
      tags:
      - rooms
      operationId: vote_in_room
      summary: Cast or change my vote
      description: Only the totals are ever shown.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: vote
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ballot'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/unread:
    get:
      tags:
      - rooms
      operationId: list_unread_answers
      summary: The top ten's answers that score, and that too few jurors have read
      description: Leader first.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomLinePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/players/{player}/answers:
    get:
      tags:
      - rooms
      operationId: list_players_answers
      summary: One player's answers to the cards that have been revealed
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomLinePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/rounds/{round}/players/{player}/void:
    post:
      tags:
      - rooms
      operationId: void_players_answers
      summary: Rule that several answers on one player's sheet do not count, whoever
        else wrote them
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinesToVoid'
            example:
              slots:
              - 0
              - 1
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/standings.csv:
    get:
      tags:
      - rooms
      operationId: export_room_standings_csv
      summary: Download every player's place, score and points for each card, as CSV
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/standings.xlsx:
    get:
      tags:
      - rooms
      operationId: export_room_standings_xlsx
      summary: Download the same as a workbook
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/waiting:
    get:
      tags:
      - rooms
      operationId: list_room_waiting
      summary: 'Who has not finished: every card at own pace, or the card in hand
        in a live room'
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AwaitedPlayerPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/events:
    get:
      tags:
      - events
      operationId: list_game_events
      summary: A game's events
      description: 'Versions run from 1 with no gap: secrets are taken out of an event,
        and the event is still sent.'
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The last one that you already have.
      - name: limit
        in: query
        schema:
          default: 200
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameEventPage'
              examples:
                A draw:
                  value:
                    results:
                    - version: 7
                      type: card_drawn
                      at: '2026-01-09T19:30:00.000Z'
                      actor: 00000000-0000-4000-8000-000000000004
                      data:
                        round: 1
                        by: 00000000-0000-4000-8000-000000000004
                        timer_starts: '2026-01-09T19:30:03.000Z'
                        deadline: '2026-01-09T19:30:18.000Z'
                        cards:
                        - id: 00000000-0000-4000-8000-000000000002
                          deck_version: 00000000-0000-4000-8000-000000000003
                          text: Things at the beach
                    next: null
                    previous: null
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/events:
    get:
      tags:
      - events
      operationId: list_room_events
      summary: A room's events
      description: 'Versions run from 1 with no gap: secrets are taken out of an event,
        and the event is still sent.'
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The last one that you already have.
      - name: limit
        in: query
        schema:
          default: 200
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomEventPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/events:
    get:
      tags:
      - events
      operationId: list_tournament_events
      summary: A tournament's events
      description: 'Versions run from 1 with no gap: secrets are taken out of an event,
        and the event is still sent.'
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The last one that you already have.
      - name: limit
        in: query
        schema:
          default: 200
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentEventPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/stream:
    get:
      tags:
      - events
      operationId: stream_game_events
      summary: A game's events, live
      description: Each server-sent message's `id` is the version, and its `data`
        the event. The stream sends a comment as a heartbeat, and stays open after
        the game has ended.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Where to start without Last-Event-ID.
      - name: ticket
        in: query
        schema:
          type: string
        description: Stands in for the bearer header.
      - name: heartbeat
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 60
        description: 'Asks for an `event: heartbeat` after this many quiet seconds,
          and an `event: refresh` when a name or an answer has been changed, hidden
          or erased.'
      - $ref: '#/components/parameters/LastEventId'
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Each message's `data` has this type, except in a heartbeat
            or a refresh.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/GameEvent'
              example: |+
                id: 41
                data: {"version":41,"type":"...","at":"...","actor":null,"data":{}}

                id: 42
                data: {"version":42,"type":"...","at":"...","actor":null,"data":{}}

        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/stream:
    get:
      tags:
      - events
      operationId: stream_room_events
      summary: A room's events, live
      description: Each server-sent message's `id` is the version, and its `data`
        the event. The stream sends a comment as a heartbeat, and stays open after
        the room has ended.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Where to start without Last-Event-ID.
      - name: ticket
        in: query
        schema:
          type: string
        description: Stands in for the bearer header.
      - name: heartbeat
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 60
        description: 'Asks for an `event: heartbeat` after this many quiet seconds,
          and an `event: refresh` when a name or an answer has been changed, hidden
          or erased.'
      - $ref: '#/components/parameters/LastEventId'
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Each message's `data` has this type, except in a heartbeat
            or a refresh.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/RoomEvent'
              example: |+
                id: 41
                data: {"version":41,"type":"...","at":"...","actor":null,"data":{}}

                id: 42
                data: {"version":42,"type":"...","at":"...","actor":null,"data":{}}

        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/stream:
    get:
      tags:
      - events
      operationId: stream_tournament_events
      summary: A tournament's events, live
      description: Each server-sent message's `id` is the version, and its `data`
        the event. The stream sends a comment as a heartbeat, and stays open after
        the tournament has ended.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: Where to start without Last-Event-ID.
      - name: ticket
        in: query
        schema:
          type: string
        description: Stands in for the bearer header.
      - name: heartbeat
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 60
        description: 'Asks for an `event: heartbeat` after this many quiet seconds,
          and an `event: refresh` when a name or an answer has been changed, hidden
          or erased.'
      - $ref: '#/components/parameters/LastEventId'
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Each message's `data` has this type, except in a heartbeat
            or a refresh.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/TournamentEvent'
              example: |+
                id: 41
                data: {"version":41,"type":"...","at":"...","actor":null,"data":{}}

                id: 42
                data: {"version":42,"type":"...","at":"...","actor":null,"data":{}}

        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/ticket:
    post:
      tags:
      - events
      operationId: create_game_ticket
      summary: A short-lived ticket to a game's streams, for a browser's EventSource
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/ticket:
    post:
      tags:
      - events
      operationId: create_room_ticket
      summary: A short-lived ticket to a room's streams, for a browser's EventSource
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/ticket:
    post:
      tags:
      - events
      operationId: create_tournament_ticket
      summary: A short-lived ticket to a tournament's streams, for a browser's EventSource
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/updates:
    get:
      tags:
      - events
      operationId: stream_game_updates
      summary: My view of the game, kept current, so that I need never read it
      description: 'Each `event: game` is a JSON Patch (RFC 6902). The first replaces
        the whole view.'
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: ticket
        in: query
        schema:
          type: string
        description: Stands in for the bearer header.
      - name: heartbeat
        in: query
        schema:
          default: 15
          type: integer
          minimum: 1
          maximum: 60
        description: 'The quiet seconds before an `event: heartbeat`.'
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Each message's `data` has this type, except in a heartbeat
            or a refresh.
          content:
            text/event-stream:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/PatchStep'
              example: |+
                event: game
                data: [{"op":"replace","path":"","value":{"status":"..."}}]

                event: game
                data: [{"op":"add","path":"/status","value":"finished"}]

        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/updates:
    get:
      tags:
      - events
      operationId: stream_room_updates
      summary: My view of the room, kept current, so that I need never read it
      description: 'Each `event: room` is a JSON Patch (RFC 6902). The first replaces
        the whole view.'
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: ticket
        in: query
        schema:
          type: string
        description: Stands in for the bearer header.
      - name: heartbeat
        in: query
        schema:
          default: 15
          type: integer
          minimum: 1
          maximum: 60
        description: 'The quiet seconds before an `event: heartbeat`.'
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Each message's `data` has this type, except in a heartbeat
            or a refresh.
          content:
            text/event-stream:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/PatchStep'
              example: |+
                event: room
                data: [{"op":"replace","path":"","value":{"status":"..."}}]

                event: room
                data: [{"op":"add","path":"/status","value":"finished"}]

        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/audit:
    get:
      tags:
      - events
      operationId: list_audit_trail
      summary: Who did what and why, newest first, at the tables too
      description: For organizers and referees.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: type
        in: query
        schema:
          examples:
          - result_corrected
          type: string
          maxLength: 500
        description: Only these, comma-separated.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditEntryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leaderboards/{kind}:
    get:
      tags:
      - leaderboards
      operationId: get_leaderboard
      summary: A leaderboard, best first
      description: Abandoned and unranked games count on none, and a private league's
        only on its own.
      parameters:
      - name: kind
        in: path
        required: true
        schema:
          enum:
          - double_ditto
          - scattergories
      - name: league
        in: query
        schema:
          type: string
          format: uuid
        description: Count only this league's tournaments.
      - name: period
        in: query
        schema:
          type: string
          pattern: ^(year|month|week|[0-9]{4}(-(0[1-9]|1[0-2])|-W(0[1-9]|[1-4][0-9]|5[0-3]))?)$
        description: A year, month or ISO week, such as 2026, 2026-03 or 2026-W10;
          or `year`, `month` or `week` for the present one. It is in the league's
          time zone, or else UTC. Such a board is ordered by points.
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: after
        in: query
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}_[0-9a-f]{32}$
        description: From `next` or `previous`.
      - name: before
        in: query
        schema:
          type: string
          pattern: ^-?[0-9]{1,18}_[0-9a-f]{32}$
        description: From `next` or `previous`.
      - name: around
        in: query
        schema:
          type: string
          format: uuid
        description: Centre the page on this player.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardRowPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leaderboards/{kind}/me:
    get:
      tags:
      - leaderboards
      operationId: get_leaderboard_around_me
      summary: The page of a leaderboard that is centred on the caller
      description: 404 until they have finished a game that counts on it.
      parameters:
      - name: kind
        in: path
        required: true
        schema:
          enum:
          - double_ditto
          - scattergories
      - name: league
        in: query
        schema:
          type: string
          format: uuid
        description: Count only this league's tournaments.
      - name: period
        in: query
        schema:
          type: string
          pattern: ^(year|month|week|[0-9]{4}(-(0[1-9]|1[0-2])|-W(0[1-9]|[1-4][0-9]|5[0-3]))?)$
        description: A year, month or ISO week, such as 2026, 2026-03 or 2026-W10;
          or `year`, `month` or `week` for the present one. It is in the league's
          time zone, or else UTC. Such a board is ordered by points.
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardRowPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}:
    get:
      tags:
      - leaderboards
      operationId: get_player
      summary: 'A player''s public page: totals, ratings and recent ranked results'
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProfile'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - privacy
      operationId: erase_player
      summary: Erase a player, as they could themselves
      description: Needs an admin.
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/ratings/{kind}:
    get:
      tags:
      - leaderboards
      operationId: list_rating_history
      summary: A player's ranked games, newest first, with their rating after each
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: kind
        in: path
        required: true
        schema:
          enum:
          - double_ditto
          - scattergories
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: league
        in: query
        schema:
          type: string
          format: uuid
        description: Count only this league's tournaments.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerResultPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/adjustments:
    get:
      tags:
      - leagues
      operationId: list_season_adjustments
      summary: A season's own bonuses and penalties, oldest first
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdjustmentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - leagues
      operationId: adjust_season_points
      summary: Give a member a bonus or a penalty in a season's table
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/adjustments/{adjustment}:
    delete:
      tags:
      - leagues
      operationId: take_back_season_adjustment
      summary: Take back a season's bonus or penalty
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: adjustment
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues:
    get:
      tags:
      - leagues
      operationId: list_leagues
      summary: Every listed league, and my own, by name
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - leagues
      operationId: create_league
      summary: Found a league, and become its organizer
      description: |-
        Needs the installation's organizer role.

        It is private unless you send `private: false`.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueName'
            example:
              name: Tuesday Club
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/leagues:
    get:
      tags:
      - leagues
      operationId: list_my_leagues
      summary: The leagues in which I am an organizer, a referee or a member
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}:
    get:
      tags:
      - leagues
      operationId: get_league
      summary: A league
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - leagues
      operationId: rename_league
      summary: Rename a league, or change its options
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueName'
            example:
              private: true
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - leagues
      operationId: delete_league
      summary: Delete a league that has no results, with its tournaments
      description: Otherwise, unlist it.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/audit:
    get:
      tags:
      - leagues
      operationId: list_league_audit_trail
      summary: What the staff have done to the league and its people, newest first
      description: For the staff.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditEntryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/viewing-links:
    get:
      tags:
      - leagues
      operationId: list_viewing_links
      summary: The viewing links that work, newest first
      description: For the league's organizers.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewingLinkPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - leagues
      operationId: create_viewing_link
      summary: Make a link by which a projector or a parent can read a private league,
        and no more
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewViewingLink'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedViewingLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/viewing-links/{viewer}:
    delete:
      tags:
      - leagues
      operationId: revoke_viewing_link
      summary: Revoke a viewing link
      description: Screens that it opened go blank.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: viewer
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/members:
    get:
      tags:
      - leagues
      operationId: list_league_members
      summary: A league's organizers, referees and members, by name
      description: For its organizers.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMemberPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - leagues
      operationId: add_league_member
      summary: Give a player roles in a league, beside any that they have
      description: The default is member.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeagueMember'
            example:
              username: ana
              roles:
              - referee
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/members/{player}:
    patch:
      tags:
      - leagues
      operationId: change_league_member
      summary: Replace a member's roles, rename them in this league, or hide their
        name
      description: Referees may rename and hide. No score changes.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueMemberChange'
            example:
              name: Ana Moss
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - leagues
      operationId: remove_league_member
      summary: Take away all of a player's roles in a league
      description: Their results stay.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/members/{player}/merge:
    post:
      tags:
      - leagues
      operationId: merge_members
      summary: Make two members one, in this league
      description: |-
        The links of both go on working here.

        It is refused if both played in one tournament. Neither gains any power over the other.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMerge'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergeOutcome'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - leagues
      operationId: undo_merge
      summary: Take back the merge of this record
      description: Each result goes back to whoever played it.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/lookalikes:
    get:
      tags:
      - leagues
      operationId: list_lookalike_members
      summary: Members who may be one person
      description: For the league's organizers.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LookalikesPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/members/{player}/bar:
    post:
      tags:
      - leagues
      operationId: bar_player
      summary: Take a player out of the league, and keep them from joining again
      description: For the staff.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - leagues
      operationId: lift_bar
      summary: Make a barred player a member again
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/barred:
    get:
      tags:
      - leagues
      operationId: list_barred_players
      summary: Those who may not join again
      description: For the staff.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMemberPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/family-filter:
    get:
      tags:
      - leagues
      operationId: get_family_filter
      summary: The languages that the family filter has a word list for
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FilterCoverage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/allowed-names:
    get:
      tags:
      - leagues
      operationId: list_allowed_names
      summary: List the names that staff have let past the family filter
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameAllowedPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - leagues
      operationId: allow_name
      summary: Let a whole name past the family filter in this league
      description: |-
        For its staff.

        A 400 that the filter causes has `refused_names`. Allow them, and send the request again.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameToAllow'
            example:
              name: Dick
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameAllowed'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/allowed-names/{allowed}:
    delete:
      tags:
      - leagues
      operationId: disallow_name
      summary: Leave a name to the filter again
      description: Members who have it are shown by a stand-in.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: allowed
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/seasons:
    get:
      tags:
      - leagues
      operationId: list_seasons
      summary: A league's seasons, newest first
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - leagues
      operationId: create_season
      summary: Start a season
      description: A tournament joins it by its `season`.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}:
    get:
      tags:
      - leagues
      operationId: get_season
      summary: A season
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - leagues
      operationId: change_season
      summary: Rename a season, or change its points
      description: Its whole table follows at once.
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonChange'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/calendar.ics:
    get:
      tags:
      - leagues
      operationId: get_league_calendar
      summary: A league's dates as an iCalendar feed, from a year ago on
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: key
        in: query
        schema:
          type: string
          maxLength: 400
        description: In a private league's `calendar` address.
      - name: lang
        in: query
        schema:
          type: string
          maxLength: 35
        description: In place of `Accept-Language`, which a link cannot set.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            text/calendar:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/teams:
    get:
      tags:
      - teams
      operationId: list_teams
      summary: A league's teams, with their codes and people
      description: For the staff.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - teams
      operationId: create_team
      summary: Add a team to the league
      description: A member of that name whom the league created becomes the team,
        and keeps their results. Their private link stops working.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTeam'
            example:
              name: Quizzly Bears
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/join/preview:
    post:
      tags:
      - teams
      operationId: preview_team
      summary: Which team a code is for
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamCode'
            example:
              code: KQ7M2XRT4B
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamPreview'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/join:
    post:
      tags:
      - teams
      operationId: join_team
      summary: Join a team by its code, in any letter case
      description: |-
        Twice is harmless.

        A person is in one team of a league, and a team's first is its captain.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinTeam'
            example:
              code: KQ7M2XRT4B
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamToken'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/teams:
    get:
      tags:
      - teams
      operationId: list_my_teams
      summary: The teams that I am in
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}:
    get:
      tags:
      - teams
      operationId: get_team
      summary: A team's code and people
      description: For them and the staff.
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - teams
      operationId: disband_team
      summary: Let all its people go
      description: It stays a member, with its results. For an organizer.
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}/tokens:
    post:
      tags:
      - teams
      operationId: create_team_token
      summary: Play for my team on another device, where I have signed in
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamToken'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}/code:
    post:
      tags:
      - teams
      operationId: renew_team_code
      summary: Replace the code and link
      description: Those who have joined stay. For the captain or the staff.
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}/captain:
    put:
      tags:
      - teams
      operationId: appoint_captain
      summary: Make another of its people the captain
      description: For the captain or the staff.
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCaptain'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}/people/{player}:
    delete:
      tags:
      - teams
      operationId: remove_from_team
      summary: Leave the team or, as its captain or the staff, remove someone
      description: Their phones stop playing for it at once. Removing someone also
        replaces the code.
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}/nights:
    get:
      tags:
      - teams
      operationId: list_team_nights
      summary: The tournaments that a team has entered, newest first, with who played
      description: Whoever checks the team in or saves its sheet is put down. For
        the team and the staff.
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamNightPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/teams/{team}/nights/{tournament}/people/{player}:
    put:
      tags:
      - teams
      operationId: add_to_lineup
      summary: Say that I played that night or, as the captain or the staff, that
        someone did
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - teams
      operationId: remove_from_lineup
      summary: Take that back
      parameters:
      - name: team
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments:
    get:
      tags:
      - tournaments
      operationId: list_tournaments
      summary: Every listed league's tournaments, newest first
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: upcoming
        in: query
        schema:
          default: false
          type: boolean
        description: Only those with a start time that are not over, soonest first.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - tournaments
      operationId: create_tournament
      summary: Create a tournament in a league that I organize
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              league: 00000000-0000-4000-8000-000000000001
              name: Spring Open
              kind: double_ditto
              format: swiss
              rounds: 3
              table_size: 4
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/tournaments:
    get:
      tags:
      - tournaments
      operationId: list_league_tournaments
      summary: A league's tournaments, or one season's, newest first
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: upcoming
        in: query
        schema:
          default: false
          type: boolean
        description: Only those with a start time that are not over, soonest first.
      - name: season
        in: query
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/tournaments:
    get:
      tags:
      - tournaments
      operationId: list_my_tournaments
      summary: The tournaments that I have entered, newest first
      description: A private link leads here.
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: upcoming
        in: query
        schema:
          default: false
          type: boolean
        description: Only those with a start time that are not over, soonest first.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}:
    get:
      tags:
      - tournaments
      operationId: get_tournament
      summary: A tournament
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - tournaments
      operationId: change_tournament
      summary: Change a tournament, from its next round
      description: |-
        A draft that no longer fits is discarded.

        The start of the cut fixes the format, rounds, cut, tie-breaks and check-in. The name, season, weight, divisions and what the calendar shows can change even after the finish.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChange'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - tournaments
      operationId: delete_tournament
      summary: Delete a tournament that has no results
      description: One that has can be unlisted instead.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/finish:
    post:
      tags:
      - tournaments
      operationId: finish_tournament
      summary: End a tournament once every table has a result
      description: Results can still be corrected.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentEnd'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/cancel:
    post:
      tags:
      - tournaments
      operationId: cancel_tournament
      summary: Call off a tournament before its first round
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants:
    get:
      tags:
      - entrants
      operationId: list_entrants
      summary: A tournament's entrants, in order of entry
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - entrants
      operationId: add_entrant
      summary: Enter a player, at any time before the cut
      description: A name that fits exactly one member of the league who has not yet
        entered is that member. Anyone else is created, with a token and a private
        link that act only in this league.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrant'
            example:
              name: Ana
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantAdded'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}:
    delete:
      tags:
      - entrants
      operationId: remove_entrant
      summary: Undo an entry made by mistake
      description: One who has had a table can only be withdrawn.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}/withdraw:
    post:
      tags:
      - entrants
      operationId: withdraw_entrant
      summary: Leave an entrant out of later rounds
      description: |-
        For an organizer, or the entrant.

        They keep their results, and their seat in a game that is being played.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Withdrawal'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}/return:
    post:
      tags:
      - entrants
      operationId: return_entrant
      summary: Bring back an entrant who withdrew, from the next draw
      description: For an organizer.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}/division:
    put:
      tags:
      - entrants
      operationId: set_division
      summary: Put an entrant in one of the tournament's divisions
      description: It changes nobody's table.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DivisionChoice'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}/check-in:
    post:
      tags:
      - entrants
      operationId: check_in
      summary: Mark an entrant as here
      description: |-
        For an organizer, or the entrant.

        With `check_in` on, a draw seats only those who have checked in.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - entrants
      operationId: undo_check_in
      summary: Undo a check-in
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}/link:
    post:
      tags:
      - entrants
      operationId: reissue_link
      summary: Give an entrant a new private link
      description: |-
        The old one, and any phone that used it, stop.

        Only for a player whom this league created.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantLink'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/links:
    post:
      tags:
      - entrants
      operationId: reissue_links
      summary: Give several entrants new private links at once, to print
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinksWanted'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantLinks'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/roster:
    post:
      tags:
      - entrants
      operationId: import_roster
      summary: Enter everyone in a CSV, xlsx or text file, or nobody if a row is at
        fault
      description: The file has one name a line, or a header such as "Name", or "First
        name" and "Last name". `layout` says which columns gave the names. Where that
        is not plain, the 400 has the `layout` too, and `columns` chooses. Links are
        shown only now.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - name: header_row
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000
        description: The row of headings, or 0 for none. Found if not given.
      - name: encoding
        in: query
        schema:
          enum:
          - big5
          - cp850
          - cp932
          - cp949
          - gb18030
          - mac-roman
          - windows-1250
          - windows-1251
          - windows-1252
          - windows-1253
          - windows-1254
          - windows-1255
          - windows-1256
          - windows-1257
        description: Of a text file, if the preview's guess is wrong.
      - name: columns
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'Of the names, to join in this order: letters, numbers or headings.'
      - name: division_column
        in: query
        schema:
          type: string
          maxLength: 200
        description: 0 for none. By default, one that is headed Division.
      - name: team_column
        in: query
        schema:
          type: string
          maxLength: 200
        description: Enters the teams, and puts the names down as their people. 0
          for none. By default, one headed Team that has several teams, and two people
          in some.
      - name: skip_entered
        in: query
        schema:
          default: true
          type: boolean
        description: False enters them again, as namesakes.
      - name: members
        in: query
        schema:
          type: string
        description: 'Who rows are, whatever their names: `row:member''s id,row:new`.'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterReport'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/code:
    post:
      tags:
      - entrants
      operationId: open_sign_up
      summary: Let players enter themselves, with a new `code`
      description: Any earlier code stops working.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - entrants
      operationId: close_sign_up
      summary: Stop the sign-up code from working
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/join:
    post:
      tags:
      - entrants
      operationId: join_tournament
      summary: Enter a tournament by its sign-up code, in any letter case
      description: |-
        Twice is harmless.

        Where the staff must approve, it is a 409 `awaiting_approval` until they have.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpCode'
            example:
              code: KQ7M2XRT
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/join/preview:
    post:
      tags:
      - entrants
      operationId: preview_sign_up
      summary: What a sign-up code is for, and whether I, or someone with my name,
        has entered
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpQuestion'
            example:
              code: KQ7M2XRT
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpPreview'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/sign-ups:
    get:
      tags:
      - entrants
      operationId: list_sign_ups
      summary: The sign-ups that wait for approval, and then those declined
      description: For the staff.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingSignUpPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/sign-ups/{player}/approve:
    post:
      tags:
      - entrants
      operationId: approve_sign_up
      summary: Enter someone who has signed up
      description: |-
        To do so as an existing member needs an organizer.

        If that is a team, they join it, and get its token at `POST /teams/{team}/tokens`.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Approval'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/sign-ups/{player}/decline:
    post:
      tags:
      - entrants
      operationId: decline_sign_up
      summary: Turn a sign-up down
      description: It can still be approved later.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/me:
    get:
      tags:
      - entrants
      operationId: get_my_seat
      summary: My round, table, game and rank
      description: A draw shows here once it is shown, or starts.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantSeat'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/me/updates:
    get:
      tags:
      - entrants
      operationId: stream_my_seat
      summary: One stream for an entrant's whole night, which follows them from table
        to table
      description: 'Each `event: seat` is a JSON Patch to my seat, and each `event:
        game` or `event: room` one to my view of where I sit. Ranks change once all
        of a round''s tables have ended.'
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: ticket
        in: query
        schema:
          type: string
        description: Stands in for the bearer header.
      - name: heartbeat
        in: query
        schema:
          default: 15
          type: integer
          minimum: 1
          maximum: 60
        description: 'The quiet seconds before an `event: heartbeat`.'
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Each message's `data` has this type, except in a heartbeat
            or a refresh.
          content:
            text/event-stream:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/PatchStep'
              example: |+
                event: seat
                data: [{"op":"replace","path":"","value":{"status":"..."}}]

                event: seat
                data: [{"op":"add","path":"/status","value":"finished"}]

        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds:
    get:
      tags:
      - rounds
      operationId: list_tournament_rounds
      summary: The rounds so far, and the draft if it is shown or I am an organizer
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRoundPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - rounds
      operationId: draw_round
      summary: Draw the next round as a draft, once every table has a result
      description: |-
        Again redraws it.

        After the last qualifying round, this seats the cut.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawRequest'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}:
    get:
      tags:
      - rounds
      operationId: get_tournament_round
      summary: A round's tables
      description: Only organizers see a draft, until they show it.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      tags:
      - rounds
      operationId: seat_round
      summary: Edit the draft, or seat the next round by hand
      description: Wishes are reported, not enforced.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawByHand'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: discard_draft
      summary: Throw the draft away
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/show:
    post:
      tags:
      - rounds
      operationId: show_seating
      summary: Let everyone see the draft, and any that replaces it, before the clocks
        run
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: hide_seating
      summary: Keep the draft to the organizers again
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/start:
    post:
      tags:
      - rounds
      operationId: start_round
      summary: Start every table of the draft, with the same cards
      description: |-
        Twice is harmless.

        A round that is one room needs no draft.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: paper
        in: query
        schema:
          default: false
          type: boolean
        description: Every table plays on paper, with no clocks.
      - name: expected_version
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The tournament's `version` when you read what this would replace.
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/wishes:
    get:
      tags:
      - rounds
      operationId: get_wishes
      summary: The pairs to keep apart and the pinned players
      description: For organizers.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawWishes'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      tags:
      - rounds
      operationId: set_wishes
      summary: Replace the pairs to keep apart and the pinned players, from the next
        draw
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWishes'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawWishes'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/cut:
    get:
      tags:
      - rounds
      operationId: get_cut
      summary: Who makes the cut, and any tie across it
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cut'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/cut/picks:
    put:
      tags:
      - rounds
      operationId: pick_qualifiers
      summary: Settle a tie across the cut, say after a play-off
      description: An empty list leaves it to the lot.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CutPicks'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cut'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/live:
    get:
      tags:
      - rounds
      operationId: get_live_tables
      summary: 'Every table of the latest round: its phase, clock and scores, and
        who holds it up'
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables:
    get:
      tags:
      - rounds
      operationId: get_round_tables
      summary: Every table of any round that has started
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/pause:
    post:
      tags:
      - rounds
      operationId: pause_round
      summary: Pause every table, until the whole round is resumed
      description: To pause one, pause its game.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/resume:
    post:
      tags:
      - rounds
      operationId: resume_round
      summary: Resume every paused table, except those that wait for a referee
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/result:
    put:
      tags:
      - rounds
      operationId: enter_result
      summary: Enter a paper result, which ends that table's game, or correct a result
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: table
        in: path
        required: true
        schema:
          type: integer
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableScores'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableOutcome'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/rulings:
    post:
      tags:
      - rounds
      operationId: correct_table
      summary: Overturn or restore one ditto or answer
      description: A finished game is scored again.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: table
        in: path
        required: true
        schema:
          type: integer
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRuling'
            example:
              round: 1
              ditto: d1-2
              stands: false
              reason: Prearranged
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableOutcome'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/void:
    post:
      tags:
      - rounds
      operationId: void_round
      summary: Take back the latest round to have started
      description: |-
        The next draw takes its number.

        Its games stop and count nowhere, and cards that anyone saw are not dealt again.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/reopen:
    post:
      tags:
      - rounds
      operationId: reopen_tournament
      summary: Take back the finish, or the cancellation
      description: It leaves its season's table meanwhile.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/paper:
    post:
      tags:
      - rounds
      operationId: put_round_on_paper
      summary: Stop for good the clocks of every table that needs a result
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: take_round_off_paper
      summary: Let the round's paper tables go on by phone, from where they stopped
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/entrants/{player}/disqualification:
    post:
      tags:
      - rounds
      operationId: disqualify_entrant
      summary: List an entrant last and leave them out of later rounds, even after
        the finish
      description: Their opponents keep their points.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: lift_disqualification
      summary: Take back a disqualification
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/no-shows:
    post:
      tags:
      - rounds
      operationId: remove_no_show
      summary: Mark a player as absent, even after the game
      description: |-
        They get 0 points, and no rated game.

        The table stops waiting for them. If nobody came, it needs no result.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: table
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoShow'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/table:
    get:
      tags:
      - rounds
      operationId: get_game_table
      summary: The tournament, round and table of a game
      description: A casual one has none.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameTable'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/repeat:
    get:
      tags:
      - rounds
      operationId: get_repeat
      summary: How a night repeats
      description: Any of its tournaments gives the same answer.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repeat'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      tags:
      - rounds
      operationId: set_repeat
      summary: Repeat a night at its hour in the league's time zone, or change how
        it repeats
      description: Each is made when the one before begins. Skipping one that has
        been made cancels it.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRepeat'
            example:
              every_weeks: 1
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repeat'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: stop_repeat
      summary: Make no more nights
      description: Those that have been made stay.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/paper:
    post:
      tags:
      - rounds
      operationId: put_table_on_paper
      summary: Stop a table's clocks for good
      description: It waits for its result to be entered.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: table
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: take_table_off_paper
      summary: Let a paper table go on by phone, from where it stopped
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: table
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/joker:
    post:
      tags:
      - rounds
      operationId: play_joker
      summary: Double my points in a round that has not started
      description: Until then, the joker can be moved.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WhoseJoker'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Joker'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: take_back_joker
      summary: Take my joker off a round that has not started
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WhoseJoker'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Joker'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/table:
    get:
      tags:
      - rounds
      operationId: get_room_table
      summary: The tournament and round of a room
      description: A casual one has none.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameTable'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/no-shows/{player}:
    delete:
      tags:
      - rounds
      operationId: take_back_no_show
      summary: Take back a no-show, and the withdrawal that came with it
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: table
        in: path
        required: true
        schema:
          type: integer
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithAnyReason'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/hidden-answers:
    post:
      tags:
      - rounds
      operationId: hide_answer
      summary: Mask a revealed answer and every copy of it in the league, or show
        them again
      description: For the league's staff, who still see it, as its writers do. No
        score changes.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerToHide'
            example:
              answer: a1-0-1
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/adjustments:
    get:
      tags:
      - rounds
      operationId: list_adjustments
      summary: A tournament's bonuses and penalties, oldest first
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdjustmentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - rounds
      operationId: adjust_points
      summary: Give an entrant a bonus or a penalty
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/presence:
    post:
      tags:
      - rounds
      operationId: report_presence
      summary: Say that I have my tournament game open, so that I am not taken for
        a no-show
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/moves:
    post:
      tags:
      - rounds
      operationId: move_player
      summary: Move a player, swap two, or seat a latecomer, in the latest round
      description: The tables must have no result, and be on paper or have closed
        no card.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChange'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/cards:
    get:
      tags:
      - rounds
      operationId: get_round_cards
      summary: The cards to print, while a table is on paper
      description: For organizers and referees, unless they are playing the round
        on a phone.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrintedDeal'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/adjustments/{adjustment}:
    delete:
      tags:
      - rounds
      operationId: take_back_adjustment
      summary: Take back a bonus or a penalty
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: adjustment
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/scores:
    get:
      tags:
      - rounds
      operationId: list_paper_scores
      summary: The scores that were typed in for a round that is one room
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperScores'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/scores/{player}:
    put:
      tags:
      - rounds
      operationId: enter_paper_score
      summary: Type in an entrant's score for a round that is one room, in place of
        any it gives them
      description: It counts in the standings once the room has ended, and on no leaderboard.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPaperScore'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperScores'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - rounds
      operationId: take_back_paper_score
      summary: Take back a score that was typed in
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperScores'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/precedents:
    get:
      tags:
      - rulings
      operationId: list_precedents
      summary: List what a league's games follow by themselves, by card
      description: For its organizers.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: search
        in: query
        schema:
          type: string
          maxLength: 100
        description: Part of a card or an answer.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePrecedentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/precedents/strike:
    post:
      tags:
      - rulings
      operationId: strike_precedent
      summary: Stop following a precedent, in rounds that start from now on
      description: More tables do not bring it back. A referee's later ruling does.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NamedPrecedent'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePrecedent'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/disputes:
    get:
      tags:
      - rulings
      operationId: list_disputes
      summary: List what tables are voting on or have settled differently, the most
        points first
      description: For the league's staff. One who is playing in this round sees none
        until it has ended.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/precedents/restore:
    post:
      tags:
      - rulings
      operationId: restore_precedent
      summary: Follow a struck precedent again, in rounds that start from now on
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NamedPrecedent'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePrecedent'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/rulings:
    get:
      tags:
      - rulings
      operationId: list_hall_rulings
      summary: List the rulings that hold at every table, the latest first
      description: |-
        For the league's staff.

        One who is playing in this round sees only their own.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingInForcePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - rulings
      operationId: rule_for_every_table
      summary: 'Rule on a card''s answers at every table: finished, in review or still
        writing'
      description: It covers their plurals and misspellings, and replaces any earlier
        ruling on the same texts. Finished games are scored again. Referees may rule
        while the round is in play.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHallRuling'
            example:
              round: 1
              a: sofa
              b: couch
              same: true
              reason: The same thing
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HallOutcome'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/precedents:
    get:
      tags:
      - rulings
      operationId: list_shared_precedents
      summary: List a deck's precedents that several public leagues hold, the most
        widely held first
      description: A pair leaves the list when its card gets a ruling on it.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedPrecedentPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/unusual-matches:
    get:
      tags:
      - rulings
      operationId: list_unusual_matches
      summary: List pairs of players who keep matching on answers that nobody else
        in the hall gave
      description: For the league's staff, and without a round that the caller is
        playing in. It proves nothing, and changes no score.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UnusualPlayersPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/unusual-matches:
    get:
      tags:
      - rulings
      operationId: list_unusual_matches_in_room
      summary: The same for one room's revealed cards
      description: For its host.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UnusualPlayersPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds/{round}/rulings/{ruling}/withdraw:
    post:
      tags:
      - rulings
      operationId: withdraw_hall_ruling
      summary: Take back a ruling for every table
      description: Each goes back to what it had settled itself.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: round
        in: path
        required: true
        schema:
          type: integer
      - name: ruling
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HallRulingWithdrawal'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HallOutcome'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/standings:
    get:
      tags:
      - standings
      operationId: get_standings
      summary: A tournament's standings, best first, with every term that decides
        them
      description: Whoever got further after the cut ranks higher; a round there counts
        once all its tables have a result. The rest go by points and then by the tie-breaks.
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: stage
        in: query
        schema:
          default: overall
          enum:
          - announced
          - overall
          - qualifying
        description: '`qualifying` leaves out the cut and final. `announced` leaves
          out the final until the tournament is finished.'
      - name: division
        in: query
        schema:
          type: string
          maxLength: 100
        description: Only its entrants, ranked among themselves.
      - name: working
        in: query
        schema:
          default: true
          type: boolean
        description: False leaves each row's `games` empty.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingsPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/standings/{player}:
    get:
      tags:
      - standings
      operationId: explain_standing
      summary: Why one entrant is ranked where they are, down to each round of each
        game
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: stage
        in: query
        schema:
          default: overall
          enum:
          - announced
          - overall
          - qualifying
        description: '`qualifying` leaves out the cut and final. `announced` leaves
          out the final until the tournament is finished.'
      - name: division
        in: query
        schema:
          type: string
          maxLength: 100
        description: Only its entrants, ranked among themselves.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingExplained'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/standings.csv:
    get:
      tags:
      - standings
      operationId: export_standings_csv
      summary: Download the standings as CSV
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: stage
        in: query
        schema:
          default: overall
          enum:
          - announced
          - overall
          - qualifying
        description: '`qualifying` leaves out the cut and final. `announced` leaves
          out the final until the tournament is finished.'
      - name: division
        in: query
        schema:
          type: string
          maxLength: 100
        description: Only its entrants, ranked among themselves.
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/standings.xlsx:
    get:
      tags:
      - standings
      operationId: export_standings_xlsx
      summary: Download the standings as a workbook
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: stage
        in: query
        schema:
          default: overall
          enum:
          - announced
          - overall
          - qualifying
        description: '`qualifying` leaves out the cut and final. `announced` leaves
          out the final until the tournament is finished.'
      - name: division
        in: query
        schema:
          type: string
          maxLength: 100
        description: Only its entrants, ranked among themselves.
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/standings:
    get:
      tags:
      - standings
      operationId: get_season_table
      summary: 'A season''s table: each member''s best finished tournaments, added
        up'
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: venue
        in: query
        schema:
          type: string
          maxLength: 200
        description: Only its tournaments. Case and punctuation do not matter.
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonTablePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/standings.csv:
    get:
      tags:
      - standings
      operationId: export_season_table_csv
      summary: Download a season's table as CSV
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: venue
        in: query
        schema:
          type: string
          maxLength: 200
        description: Only its tournaments. Case and punctuation do not matter.
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/standings.xlsx:
    get:
      tags:
      - standings
      operationId: export_season_table_xlsx
      summary: Download a season's table as a workbook
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: venue
        in: query
        schema:
          type: string
          maxLength: 200
        description: Only its tournaments. Case and punctuation do not matter.
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/standings.pdf:
    get:
      tags:
      - standings
      operationId: export_season_table_pdf
      summary: Download a season's table to print on A4, with movement and the last
        night's winners
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: venue
        in: query
        schema:
          type: string
          maxLength: 200
        description: Only its tournaments. Case and punctuation do not matter.
      - name: lang
        in: query
        schema:
          type: string
          maxLength: 35
        description: In place of `Accept-Language`, which a link cannot set.
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/standings.png:
    get:
      tags:
      - standings
      operationId: export_season_table_png
      summary: The PDF's first page as a picture, 1,200 pixels wide
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: venue
        in: query
        schema:
          type: string
          maxLength: 200
        description: Only its tournaments. Case and punctuation do not matter.
      - name: lang
        in: query
        schema:
          type: string
          maxLength: 35
        description: In place of `Accept-Language`, which a link cannot set.
      responses:
        '200':
          description: OK.
          content:
            image/png:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/seasons/{season}/finalists:
    post:
      tags:
      - standings
      operationId: enter_finalists
      summary: Enter the top of a season's table, or of one venue's, in a tournament
      description: All who are level at the line enter. Anyone barred or erased gives
        way to the next.
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFinalists'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Finalists'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks:
    get:
      tags:
      - decks
      operationId: list_decks
      summary: List the decks that a game can use, the starter decks first, English
        before the rest
      description: A league's own decks are listed for its organizers, and under `league`.
      parameters:
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: kind
        in: query
        schema:
          examples:
          - double_ditto
          - scattergories
          type: string
          maxLength: 40
      - name: language
        in: query
        schema:
          examples:
          - en
          type: string
          maxLength: 20
      - name: audience
        in: query
        schema:
          enum:
          - adults
          - family
          - kids
          - teens
      - name: tag
        in: query
        schema:
          type: string
      - name: league
        in: query
        schema:
          type: string
          format: uuid
        description: Only this league's own decks.
      - name: drafts
        in: query
        schema:
          default: false
          type: boolean
        description: Those that I may edit, unpublished and archived ones too.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - decks
      operationId: create_deck
      summary: Create an empty deck
      description: For a curator, or an organizer of its `league`.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDeck'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}:
    get:
      tags:
      - decks
      operationId: get_deck
      summary: Describe a deck, without its cards
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - decks
      operationId: edit_deck
      summary: Change a deck's details, archive it, or hand it to a league
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckEdit'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - decks
      operationId: delete_deck
      summary: Delete a deck that was never published
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/draft:
    get:
      tags:
      - decks
      operationId: get_deck_draft
      summary: Say whether the draft can be published, and what to know first
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/publish:
    post:
      tags:
      - decks
      operationId: publish_deck
      summary: Publish the draft as the version that new games use
      description: A deck that cannot be played is refused with `deck_not_playable`,
        and every reason is in `reasons`. A draft with no changes makes no new version.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Publication'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/versions:
    get:
      tags:
      - decks
      operationId: list_deck_versions
      summary: List a deck's published versions, newest first
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckVersionPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/changes:
    get:
      tags:
      - decks
      operationId: list_deck_changes
      summary: List how the draft differs from a published version, and who changed
        it
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: since
        in: query
        schema:
          type: integer
        description: A version's number. The default is the published one.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardChangePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/cards:
    get:
      tags:
      - decks
      operationId: list_cards
      summary: List the draft's cards in order
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: search
        in: query
        schema:
          type: string
      - name: tag
        in: query
        schema:
          type: string
      - name: list
        in: query
        schema:
          type: string
      - name: retired
        in: query
        schema:
          default: false
          type: boolean
        description: List the retired cards instead.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - decks
      operationId: add_card
      summary: Add one card to the draft
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCard'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/cards/{card}:
    get:
      tags:
      - decks
      operationId: get_card
      summary: Read a card as it is in the draft
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: card
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - decks
      operationId: edit_card
      summary: Reword, move, tag, retire or restore a card
      description: It keeps its id, rulings and statistics.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: card
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardEdit'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - decks
      operationId: delete_card
      summary: Delete a card that no published version has held
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: card
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/cards/{card}/rulings:
    get:
      tags:
      - decks
      operationId: list_card_rulings
      summary: List a card's rulings
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: card
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardRulingPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - decks
      operationId: add_card_ruling
      summary: Rule that two answers to a card match, or never do
      description: Games that start from now on follow it; the deck need not be published
        again. It replaces an earlier ruling on the same pair.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: card
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCardRuling'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardRuling'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/cards/{card}/rulings/{ruling}:
    delete:
      tags:
      - decks
      operationId: delete_card_ruling
      summary: Withdraw a ruling
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: card
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: ruling
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/import:
    post:
      tags:
      - decks
      operationId: import_cards
      summary: Add the cards in a CSV, TSV, xlsx, JSON or text file to the draft
      description: 'All or nothing: a 400 lists every error with its `row`. Cards
        that the deck already has are counted in `duplicates`; `cards` are the new
        ones. Where it is not plain which column holds the cards, the 400 has the
        file''s `layout`, and `column` chooses one.'
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        schema:
          default: false
          type: boolean
        description: Report what would change, and store nothing.
      - name: header_row
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 1000
        description: The row of headings, or 0 for none. Found if not given.
      - name: encoding
        in: query
        schema:
          enum:
          - big5
          - cp850
          - cp932
          - cp949
          - gb18030
          - mac-roman
          - windows-1250
          - windows-1251
          - windows-1252
          - windows-1253
          - windows-1254
          - windows-1255
          - windows-1256
          - windows-1257
        description: Of a text file, if the preview's guess is wrong.
      - name: column
        in: query
        schema:
          type: string
          maxLength: 200
        description: 'The cards'' column: a letter, a number or a heading.'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/export.csv:
    get:
      tags:
      - decks
      operationId: export_deck_csv
      summary: Download the draft as CSV
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/export.xlsx:
    get:
      tags:
      - decks
      operationId: export_deck_xlsx
      summary: Download the draft as a workbook
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/export.json:
    get:
      tags:
      - decks
      operationId: export_deck_json
      summary: Download the draft as JSON
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckDocument'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/export.pdf:
    get:
      tags:
      - decks
      operationId: export_deck_pdf
      summary: Download the draft as cards and answer sheets to print
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: lang
        in: query
        schema:
          type: string
          maxLength: 35
        description: In place of `Accept-Language`, which a link cannot set.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/lists:
    get:
      tags:
      - decks
      operationId: list_deck_lists
      summary: List the draft's lists of categories
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - decks
      operationId: make_deck_lists
      summary: Deal the spares into new lists
      description: Too few for a usual list make a short one.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListsMade'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - decks
      operationId: edit_deck_list
      summary: Name the letters that a list never rolls
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListEdit'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/review:
    get:
      tags:
      - decks
      operationId: review_deck
      summary: List warnings about the draft's cards
      description: None of them stops it from being published.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: wait
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: Reply after about this many seconds, with what has been found
          so far.
      - name: dismissed
        in: query
        schema:
          default: false
          type: boolean
        description: List the dismissed warnings instead.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckReview'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/review/dismiss:
    post:
      tags:
      - decks
      operationId: dismiss_card_warning
      summary: Dismiss a warning about the card with this text, in the draft or yet
        to be imported
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WarningDismissal'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/near-duplicates:
    get:
      tags:
      - decks
      operationId: list_near_duplicate_cards
      summary: List the review's `near_duplicate` warnings, as pairs of cards
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SimilarCardsPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/statistics:
    get:
      tags:
      - decks
      operationId: list_card_statistics
      summary: List how each card in the draft has played, in games without bots that
        have ended
      description: Voided games are left out, and so are a private league's, except
        on its own deck.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: order
        in: query
        schema:
          default: -plays
          enum:
          - -blank_rate
          - -challenges
          - -ditto_rate
          - -plays
          - blank_rate
          - ditto_rate
          - plays
      - name: dull
        in: query
        schema:
          default: false
          type: boolean
        description: Only the dull cards.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardFiguresPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/letters:
    get:
      tags:
      - decks
      operationId: list_letter_statistics
      summary: List each played list's blank and struck rates, by category and letter
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListLettersPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/letters/strike:
    post:
      tags:
      - decks
      operationId: strike_letter
      summary: Add a letter to those that a list of the draft never rolls
      description: Twice is harmless.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StruckLetter'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/playtests:
    post:
      tags:
      - decks
      operationId: create_playtest
      summary: Open an unranked room, at each player's own pace, on cards of the draft
      description: |-
        I host it.

        By default it has the 20 cards, or the list, that have been played least, for three days. Once it has finished, its answers are in those cards' statistics.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlaytest'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/pairs:
    get:
      tags:
      - decks
      operationId: list_queued_pairs
      summary: List the pairs of answers that tables declared or voted on, the most
        frequent first
      description: A pair leaves the queue when its card gets a ruling on it, or when
        it is dismissed.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedPairPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/answers:
    get:
      tags:
      - decks
      operationId: list_queued_answers
      summary: List the answers that were struck out or upheld in two plays or more
      description: Rule on one, or dismiss it, as you would a pair, with no `b`.
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedAnswerPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck}/pairs/dismiss:
    post:
      tags:
      - decks
      operationId: dismiss_queued_pair
      summary: Take a pair or an answer off the queue with no ruling, until play brings
        it up again
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DismissedPair'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/keys:
    get:
      tags:
      - integrations
      operationId: list_api_keys
      summary: A league's API keys, newest first
      description: For its organizers.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiKeyPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - integrations
      operationId: create_api_key
      summary: Give someone's software a key to this league
      description: Without `scopes`, it reads the feed.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewApiKey'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedApiKey'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/keys/{key}:
    delete:
      tags:
      - integrations
      operationId: revoke_api_key
      summary: Revoke a key
      description: Webhooks that it made stay until they are deleted.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: key
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/feed:
    get:
      tags:
      - integrations
      operationId: read_league_feed
      summary: The league's results, corrections and rounds, in order
      description: 'Keep the last `position`, and pass it as `after`: nothing ever
        appears behind it. If a restore has undone it, the reply is 409 `start_again`.
        For the league''s organizers, and its keys with the `feed` scope.'
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The last one that you already have.
      - name: limit
        in: query
        schema:
          default: 200
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueFeedPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/webhooks:
    get:
      tags:
      - integrations
      operationId: list_webhooks
      summary: A league's webhooks
      description: For its organizers, and its keys with the `webhooks` scope.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      tags:
      - integrations
      operationId: create_webhook
      summary: Have each new entry of the feed posted to a URL, signed by the Standard
        Webhooks spec
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
      security:
      - bearer: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/webhooks/{webhook}:
    get:
      tags:
      - integrations
      operationId: get_webhook
      summary: A webhook
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      tags:
      - integrations
      operationId: change_webhook
      summary: Move a webhook, choose what it is sent, or switch it off or on
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChange'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      tags:
      - integrations
      operationId: delete_webhook
      summary: Delete a webhook and its deliveries
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/webhooks/{webhook}/secret:
    post:
      tags:
      - integrations
      operationId: rotate_webhook_secret
      summary: Replace the secret
      description: For a day, deliveries are signed with the old one too.
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/webhooks/{webhook}/deliveries:
    get:
      tags:
      - integrations
      operationId: list_deliveries
      summary: The last 30 days' deliveries with their attempts, newest first
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        schema:
          default: 50
          type: integer
          minimum: 1
          maximum: 200
        description: How many results a page holds.
      - name: offset
        in: query
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        description: How many results to skip.
      - name: status
        in: query
        schema:
          enum:
          - delivered
          - failed
          - pending
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leagues/{league}/webhooks/{webhook}/deliveries/{delivery}/resend:
    post:
      tags:
      - integrations
      operationId: resend_delivery
      summary: Queue a delivery again, under the same id
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: webhook
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: delivery
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/export:
    get:
      tags:
      - privacy
      operationId: export_me
      summary: All that is stored of me
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/name:
    delete:
      tags:
      - privacy
      operationId: erase_name
      summary: Erase an offensive name
      description: The player plays on, and may choose another. Needs an admin.
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game}/answers/{answer}:
    delete:
      tags:
      - privacy
      operationId: erase_answer
      summary: Erase the text of a revealed answer
      description: |-
        It keeps its points. Needs an admin.

        So are its copies in that game, and at its tournament's other tables.
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: answer
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/rooms/{room}/answers/{answer}:
    delete:
      tags:
      - privacy
      operationId: erase_room_answer
      summary: Erase every copy of a room's revealed answer, by its group's id
      description: Needs an admin.
      parameters:
      - name: room
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: answer
        in: path
        required: true
        schema:
          type: string
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/KeyReused'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/match:
    post:
      tags:
      - tools
      operationId: match_answers
      summary: Judge which answers to one prompt are the same
      description: |-
        Nothing is stored.

        The reply names answers by their index, from 0. A caller may ask 120 times a minute.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableAnswers'
            example:
              prompt: Things at the beach
              answers:
              - Sea shells
              - seashell
              - towel
      security:
      - bearer: []
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Judgement'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/qr-codes:
    post:
      tags:
      - tools
      operationId: make_qr_code
      summary: The public address of a page here, and its QR code
      description: Nothing is stored. It is a POST so that a private link stays out
        of every log.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LocalAddress'
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/installation:
    get:
      tags:
      - tools
      operationId: get_installation
      summary: The address that phones are given, and whether the server is keeping
        up
      responses:
        '200':
          description: OK.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Installation'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A token from `POST /players`, `POST /tokens` or `wordnight token`;
        or, for a league's feed and webhooks, one of its API keys.
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Any unique text, such as a UUID. For a day, retrying a success
        with it writes nothing and returns the same resource.
      schema:
        type: string
        maxLength: 255
    LastEventId:
      name: Last-Event-ID
      in: header
      description: The `id` of the last message received. The stream resumes after
        it, whatever `after` says. EventSource sends it by itself.
      schema:
        type: string
        pattern: ^[0-9]{1,9}$
  responses:
    Invalid:
      description: Malformed or invalid. `errors` names the field.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthorized:
      description: No token, or one that no longer works.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Forbidden:
      description: The caller may not do this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: No such thing, or none that the caller may know of.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused:
      description: The rules refuse it now. `code` says why.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    KeyReused:
      description: The Idempotency-Key was used for a different request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Throttled:
      description: Too many requests.
      headers:
        Retry-After:
          description: How many seconds to wait before trying again.
          required: true
          schema:
            type: integer
            minimum: 1
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unavailable:
      description: The database cannot be reached, or the server is too busy.
      headers:
        Retry-After:
          description: How many seconds to wait before trying again.
          required: true
          schema:
            type: integer
            minimum: 1
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    AbandonmentCause:
      enum:
      - called_off
      - deserted
      - idle
      - no_answers
      - voided
    AccountChange:
      type: object
      properties:
        username:
          examples:
          - ana
          type: string
          maxLength: 150
          minLength: 1
        password:
          examples:
          - correct horse staple
          type: string
          maxLength: 200
          minLength: 1
        current_password:
          description: Needed if there is one, unless `may_reset_password`.
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      required:
      - username
      - password
      additionalProperties: false
    Adjustment:
      description: A bonus or a penalty.
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        points:
          type: number
        reason:
          type: string
      required:
      - id
      - player
      - points
      - reason
    AdjustmentPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    AdjustmentTakenBackEntry:
      type: object
      properties:
        type:
          enum:
          - adjustment_taken_back
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedAdjustment'
      required:
      - type
      - position
      - at
      - data
    AlreadyEntered:
      type: object
      properties:
        row:
          type: integer
        player:
          type: string
          format: uuid
        name:
          type: string
      required:
      - row
      - player
      - name
    Answer:
      type: object
      properties:
        id:
          type: string
        player:
          type: string
          format: uuid
        slot:
          description: Its line on the sheet, from 0.
          type: integer
        text:
          description: Empty if it has been erased.
          type: string
        outcome:
          description: Provisional until the round is closed.
          $ref: '#/components/schemas/AnswerOutcome'
        worth:
          description: Above 1 only with alliteration.
          type: integer
        doubt:
          description: A doubted answer falls on a tied vote.
          anyOf:
          - $ref: '#/components/schemas/DoubtReason'
          - type: 'null'
        hidden:
          description: Its text is `***` for all but its writer and the staff.
          type: boolean
      required:
      - id
      - player
      - slot
      - text
      - outcome
      - worth
      - doubt
      - hidden
    AnswerCount:
      type: object
      properties:
        text:
          type: string
        count:
          type: integer
      required:
      - text
      - count
    AnswerGroup:
      type: object
      properties:
        id:
          type: string
        slot:
          description: The first line of its prompt.
          type: integer
        text:
          description: '`***` if it is hidden from the caller. Empty once erased.'
          type: string
        count:
          type: integer
        also:
          description: The commonest of the other answers in it.
          type: array
          items:
            type: string
        fault:
          description: Why it does not count.
          anyOf:
          - $ref: '#/components/schemas/AnswerOutcome'
          - type: 'null'
        doubt:
          anyOf:
          - $ref: '#/components/schemas/DoubtReason'
          - type: 'null'
        hidden:
          type: boolean
      required:
      - id
      - slot
      - text
      - count
      - also
      - fault
      - doubt
      - hidden
    AnswerGroupPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AnswerGroup'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    AnswerOutcome:
      enum:
      - ditto
      - duplicate
      - pending
      - rejected
      - repeated
      - unique
      - unmatched
      - wrong_letter
    AnswerRuledData:
      type: object
      properties:
        round:
          type: integer
        answers:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            type: string
        result:
          description: Left out for those who may see only the phase, clock and scores.
          $ref: '#/components/schemas/Verdict'
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - round
    AnswerRuledEvent:
      type: object
      properties:
        type:
          enum:
          - answer_ruled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/AnswerRuledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    AnswerSubmittedData:
      type: object
      properties:
        round:
          type: integer
        player:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
        final:
          description: Left out for those who may see only the phase, clock and scores.
          type: boolean
        answers:
          description: Only for the player that it belongs to.
          type: array
          items:
            type: string
      required:
      - round
    AnswerSubmittedEvent:
      type: object
      properties:
        type:
          enum:
          - answer_submitted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/AnswerSubmittedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    AnswerToHide:
      type: object
      properties:
        answer:
          examples:
          - a1-0-1
          type: string
          maxLength: 20
        hidden:
          description: 'False shows it again. Default: `true`.'
          type: boolean
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      required:
      - answer
      additionalProperties: false
    AnswersDoubtedData:
      type: object
      properties:
        round:
          type: integer
        doubts:
          description: Left out for those who may see only the phase, clock and scores.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/DoubtReason'
      required:
      - round
    AnswersDoubtedEvent:
      type: object
      properties:
        type:
          enum:
          - answers_doubted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/AnswersDoubtedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    AnswersRevealedData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          type: string
          format: date-time
        answers:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            $ref: '#/components/schemas/RevealedAnswer'
        suggestions:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        dittos_until:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: date-time
      required:
      - round
      - deadline
    AnswersRevealedEvent:
      type: object
      properties:
        type:
          enum:
          - answers_revealed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/AnswersRevealedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ApiKey:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: '#/components/schemas/KeyScope'
        created:
          type: string
          format: date-time
      required:
      - id
      - name
      - scopes
      - created
    ApiKeyPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ApiKey'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Appeal:
      type: object
      properties:
        slot:
          description: The line of my sheet.
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - slot
      additionalProperties: false
    Approval:
      type: object
      properties:
        member:
          description: Merge them into this member.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      additionalProperties: false
    AuditEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
        type:
          description: 'An event type: the tournament''s, a game''s, and so on.'
          type: string
        actor:
          description: 'Null: the clock, or the rules themselves.'
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        table:
          description: If it happened in a game.
          anyOf:
          - $ref: '#/components/schemas/AuditTable'
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
        data:
          type: object
        summary:
          description: What happened and to whom, for people to read.
          type: string
      required:
      - at
      - type
      - actor
      - table
      - reason
      - data
      - summary
    AuditEntryPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AuditEntry'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    AuditTable:
      type: object
      properties:
        round:
          type: integer
        number:
          type: integer
        game:
          type: string
          format: uuid
        voided:
          description: Its round was taken back.
          type: boolean
          default: false
      required:
      - round
      - number
      - game
    AwaitedPlayer:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        started:
          description: 'At own pace: they have drawn a card.'
          type: boolean
      required:
      - player
      - started
    AwaitedPlayerPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AwaitedPlayer'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Ballot:
      type: object
      properties:
        accept:
          description: True lets the answer or ditto stand.
          type: boolean
      required:
      - accept
      additionalProperties: false
    Card:
      type: object
      properties:
        id:
          type: string
          format: uuid
        text:
          type: string
        tags:
          type: array
          items:
            type: string
        examples:
          type: array
          items:
            type: string
        list:
          anyOf:
          - type: string
          - type: 'null'
        retired:
          type: boolean
        rude:
          description: It looks rude, in a deck for kids or families.
          type: boolean
        stamp:
          description: Changes whenever the card does.
          type: string
      required:
      - id
      - text
      - tags
      - examples
      - list
      - retired
      - rude
      - stamp
    CardChange:
      type: object
      properties:
        change:
          enum:
          - added
          - edited
          - letters
          - moved
          - retired
        card:
          type: string
          format: uuid
        text:
          type: string
        list:
          type: string
        was:
          anyOf:
          - type: string
          - type: 'null'
        by:
          anyOf:
          - type: string
          - type: 'null'
        at:
          type: string
          format: date-time
      required:
      - change
      - card
      - text
      - list
      - was
      - by
      - at
    CardChangePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardChange'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    CardDocument:
      type: object
      properties:
        text:
          type: string
        tags:
          type: array
          items:
            type: string
          default: []
        examples:
          type: array
          items:
            type: string
          default: []
        list:
          type: string
          default: ''
        never_rolled:
          type: string
          default: ''
      required:
      - text
    CardDrawnData:
      type: object
      properties:
        round:
          type: integer
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        timer_starts:
          type: string
          format: date-time
        deadline:
          type: string
          format: date-time
        cards:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            $ref: '#/components/schemas/DealtCard'
      required:
      - round
      - by
      - timer_starts
      - deadline
    CardDrawnEvent:
      type: object
      properties:
        type:
          enum:
          - card_drawn
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/CardDrawnData'
      required:
      - type
      - version
      - at
      - actor
      - data
    CardEdit:
      type: object
      properties:
        text:
          examples:
          - Types of cheeses
          type: string
          maxLength: 200
          minLength: 1
        tags:
          type: array
          items:
            type: string
          maxItems: 20
        examples:
          description: What bots answer, likeliest first.
          type: array
          items:
            type: string
            maxLength: 100
            minLength: 1
          maxItems: 200
        list:
          description: Blank for a spare card.
          type: string
          maxLength: 40
        retired:
          type: boolean
        stamp:
          description: The card's, as I saw it. Refused if it has changed since.
          anyOf:
          - type: string
          - type: 'null'
      additionalProperties: false
    CardFigures:
      type: object
      properties:
        card:
          type: string
          format: uuid
        text:
          type: string
        plays:
          type: integer
        sheets:
          description: One for each player in each play.
          type: integer
        ditto_rate:
          description: Answers that another would give too, at a table of six.
          anyOf:
          - type: number
          - type: 'null'
        ditto_interval:
          anyOf:
          - $ref: '#/components/schemas/Interval'
          - type: 'null'
        blank_rate:
          description: Slots that were left empty.
          anyOf:
          - type: number
          - type: 'null'
        blank_interval:
          anyOf:
          - $ref: '#/components/schemas/Interval'
          - type: 'null'
        challenges:
          type: integer
        dull:
          anyOf:
          - enum:
            - too_hard
            - too_obvious
            - too_open
          - type: 'null'
        commonest:
          description: Over its last 50 plays.
          type: array
          items:
            $ref: '#/components/schemas/AnswerCount'
      required:
      - card
      - text
      - plays
      - sheets
      - ditto_rate
      - ditto_interval
      - blank_rate
      - blank_interval
      - challenges
      - dull
      - commonest
    CardFiguresPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardFigures'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    CardPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    CardRuling:
      type: object
      properties:
        id:
          type: string
          format: uuid
        a:
          type: string
        b:
          type: string
        same:
          type: boolean
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        at:
          type: string
          format: date-time
      required:
      - id
      - a
      - b
      - same
      - by
      - at
    CardRulingPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardRuling'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    CardSkippedData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - round
      - deadline
    CardSkippedEvent:
      type: object
      properties:
        type:
          enum:
          - card_skipped
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/CardSkippedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    CardWarning:
      type: object
      properties:
        card:
          description: Null in an import's report.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        text:
          type: string
        warning:
          $ref: '#/components/schemas/Flaw'
        detail:
          description: Why, in words.
          type: string
        resembles:
          description: The card that it repeats, if any.
          anyOf:
          - type: string
          - type: 'null'
          default: null
      required:
      - card
      - text
      - warning
      - detail
    CategoryLetters:
      type: object
      properties:
        card:
          type: string
          format: uuid
        text:
          type: string
        letters:
          description: In the order of its list's.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/LetterRates'
            - type: 'null'
      required:
      - card
      - text
      - letters
    Challenge:
      type: object
      properties:
        id:
          type: string
        by:
          type: string
          format: uuid
        ditto:
          anyOf:
          - type: string
          - type: 'null'
        answer:
          anyOf:
          - type: string
          - type: 'null'
        deadline:
          description: Null if the game paused or ended in mid-vote.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        voted:
          type: array
          items:
            type: string
            format: uuid
        my_vote:
          anyOf:
          - type: boolean
          - type: 'null'
        ballots:
          description: Null until the vote closes.
          anyOf:
          - type: object
            additionalProperties:
              type: boolean
          - type: 'null'
        result:
          description: '`upheld`: the answer or ditto stands.'
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - type: 'null'
        decided_by:
          description: The rule that gave the result.
          anyOf:
          - $ref: '#/components/schemas/VoteRule'
          - type: 'null'
      required:
      - id
      - by
      - ditto
      - answer
      - deadline
      - voted
      - my_vote
      - ballots
      - result
      - decided_by
    ChallengeRaisedData:
      type: object
      properties:
        round:
          type: integer
        challenge:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        by:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
        ditto:
          description: Left out for those who may see only the phase, clock and scores.
          anyOf:
          - type: string
          - type: 'null'
        answer:
          description: Left out for those who may see only the phase, clock and scores.
          anyOf:
          - type: string
          - type: 'null'
        deadline:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: date-time
      required:
      - round
    ChallengeRaisedEvent:
      type: object
      properties:
        type:
          enum:
          - challenge_raised
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ChallengeRaisedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ChallengeResolvedData:
      type: object
      properties:
        round:
          type: integer
        challenge:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        result:
          description: Left out for those who may see only the phase, clock and scores.
          $ref: '#/components/schemas/Verdict'
        ballots:
          description: Left out for those who may see only the phase, clock and scores.
          type: object
          additionalProperties:
            type: boolean
      required:
      - round
    ChallengeResolvedEvent:
      type: object
      properties:
        type:
          enum:
          - challenge_resolved
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ChallengeResolvedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ChallengeVotedData:
      type: object
      properties:
        round:
          type: integer
        challenge:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        player:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
        accept:
          description: Only for the player that it belongs to.
          type: boolean
      required:
      - round
    ChallengeVotedEvent:
      type: object
      properties:
        type:
          enum:
          - challenge_voted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ChallengeVotedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ChosenPoints:
      type: object
      properties:
        only:
          anyOf:
          - description: By default, as `unique`.
            type: integer
            minimum: 0
            maximum: 100
          - type: 'null'
        unique:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `1`.'
        shared:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `0`.'
      additionalProperties: false
    ChosenRoomSettings:
      description: What is left out, or null, takes its default. The host then draws
        and closes each card.
      type: object
      properties:
        rounds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 60
          - type: 'null'
        draw_seconds:
          anyOf:
          - description: 0 draws at once.
            type: integer
            minimum: 0
            maximum: 600
          - type: 'null'
        read_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
        write_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
        grace_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 5
          - type: 'null'
        review_seconds:
          anyOf:
          - description: At own pace, a day by default.
            type: integer
            minimum: 1
            maximum: 1209600
          - type: 'null'
        vote_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
        late_join:
          anyOf:
          - type: boolean
          - type: 'null'
        letters:
          anyOf:
          - examples:
            - ABCDEFGHÑ
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        alliteration:
          anyOf:
          - type: boolean
          - type: 'null'
        ten_second_rule:
          anyOf:
          - type: boolean
          - type: 'null'
        stop_seconds:
          anyOf:
          - description: What `ten_second_rule` leaves.
            type: integer
            minimum: 0
            maximum: 60
          - type: 'null'
        points:
          anyOf:
          - $ref: '#/components/schemas/ChosenPoints'
          - type: 'null'
        family_filter:
          anyOf:
          - type: boolean
          - type: 'null'
        jury:
          anyOf:
          - type: boolean
          - type: 'null'
        table_size:
          anyOf:
          - description: Of the tables that are averaged.
            type: integer
            minimum: 2
            maximum: 2000
          - type: 'null'
        pace:
          anyOf:
          - $ref: '#/components/schemas/Pace'
          - type: 'null'
        closes_at:
          anyOf:
          - description: At own pace. Up to 14 days ahead.
            type: string
            format: date-time
          - type: 'null'
      additionalProperties: false
    ChosenSettings:
      description: What is left out, or null, takes the game's default.
      type: object
      properties:
        rounds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 60
          - type: 'null'
        draw_seconds:
          anyOf:
          - description: 0 draws at once.
            type: integer
            minimum: 0
            maximum: 600
          - type: 'null'
        read_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
        write_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
        grace_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 5
          - type: 'null'
        review_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
        vote_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
        late_join:
          anyOf:
          - type: boolean
          - type: 'null'
        letters:
          anyOf:
          - examples:
            - ABCDEFGHÑ
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        alliteration:
          anyOf:
          - type: boolean
          - type: 'null'
        ten_second_rule:
          anyOf:
          - type: boolean
          - type: 'null'
        stop_seconds:
          anyOf:
          - description: What `ten_second_rule` leaves.
            type: integer
            minimum: 0
            maximum: 60
          - type: 'null'
        points:
          anyOf:
          - $ref: '#/components/schemas/ChosenPoints'
          - type: 'null'
        family_filter:
          anyOf:
          - type: boolean
          - type: 'null'
        jury:
          anyOf:
          - type: boolean
          - type: 'null'
      additionalProperties: false
    ClockCutData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          type: string
          format: date-time
        player:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
      required:
      - round
      - deadline
    ClockCutEvent:
      type: object
      properties:
        type:
          enum:
          - clock_cut
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ClockCutData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ClockMovedData:
      type: object
      properties:
        moved_ms:
          type: integer
      required:
      - moved_ms
    ClockMovedEvent:
      type: object
      properties:
        type:
          enum:
          - clock_moved
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ClockMovedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ComingNight:
      type: object
      properties:
        day:
          type: string
          format: date
        starts_at:
          type: string
          format: date-time
        skipped:
          type: boolean
        tournament:
          description: Null until it has been made.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - day
      - starts_at
      - skipped
      - tournament
    Cut:
      description: Until it is `made`, this is the cut as it would fall now.
      type: object
      properties:
        size:
          type: integer
        advance:
          type: integer
        made:
          type: boolean
        qualifiers:
          description: Best seed first.
          type: array
          items:
            type: string
            format: uuid
        reserves:
          description: Next in line first.
          type: array
          items:
            type: string
            format: uuid
        tied:
          description: Level across the cut.
          type: array
          items:
            type: string
            format: uuid
        places_for_tied:
          type: integer
        lot:
          description: Orders level players. Drawn with the round.
          type: array
          items:
            type: string
            format: uuid
        picks:
          type: array
          items:
            type: string
            format: uuid
        names:
          type: object
          additionalProperties:
            type: string
      required:
      - size
      - advance
      - made
      - qualifiers
      - reserves
      - tied
      - places_for_tied
      - lot
      - picks
      - names
    CutMadeEntry:
      type: object
      properties:
        type:
          enum:
          - cut_made
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedCut'
      required:
      - type
      - position
      - at
      - data
    CutPicks:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        expected_version:
          description: The tournament's `version` when you read what this would replace.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - players
      additionalProperties: false
    CutTerms:
      description: The top `size` play on, and each table's top `advance` go on until
        one table is left.
      type: object
      properties:
        size:
          type: integer
        advance:
          type: integer
      required:
      - size
      - advance
    DealChangedData:
      type: object
      properties: {}
      allOf:
      - type: object
    DealChangedEvent:
      type: object
      properties:
        type:
          enum:
          - deal_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/DealChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    DealtCard:
      type: object
      properties:
        id:
          type: string
          format: uuid
        deck_version:
          type: string
          format: uuid
        text:
          type: string
      required:
      - id
      - deck_version
      - text
    Deck:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        kind:
          type: string
        language:
          type: string
        audience:
          type: string
        tags:
          type: array
          items:
            type: string
        version:
          description: 'The one that games use. Null: unpublished.'
          anyOf:
          - type: integer
          - type: 'null'
        card_count:
          description: In that version.
          type: integer
        has_changes:
          description: The draft was edited since that version.
          type: boolean
        starter:
          description: One for each game and language. English is the default.
          type: boolean
        practice:
          description: Bots can play it.
          type: boolean
        archived:
          type: boolean
        league:
          description: The league that alone plays it. Its organizers may edit it.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        warnings:
          description: About the change that this call made.
          type: array
          items:
            type: string
      required:
      - id
      - name
      - kind
      - language
      - audience
      - tags
      - version
      - card_count
      - has_changes
      - starter
      - practice
      - archived
      - league
      - warnings
    DeckDocument:
      type: object
      properties:
        name:
          type: string
        language:
          type: string
        audience:
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardDocument'
      required:
      - name
      - language
      - audience
      - cards
    DeckEdit:
      type: object
      properties:
        name:
          examples:
          - Pub classics
          type: string
          maxLength: 40
          minLength: 1
        language:
          examples:
          - en
          type: string
          maxLength: 20
        audience:
          enum:
          - adults
          - family
          - kids
          - teens
        tags:
          type: array
          items:
            type: string
          maxItems: 20
        archived:
          type: boolean
        league:
          description: 'For curators: hand it over, or take it back.'
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      additionalProperties: false
    DeckPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Deck'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    DeckReview:
      description: A page of warnings. Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardWarning'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        count:
          description: On all pages.
          type: integer
        progress:
          description: 'Below 1 only with `wait`: ask again to go on.'
          type: number
      required:
      - results
      - next
      - previous
      - count
      - progress
    DeckVersion:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: integer
        card_count:
          type: integer
        note:
          type: string
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        at:
          type: string
          format: date-time
      required:
      - id
      - number
      - card_count
      - note
      - by
      - at
    DeckVersionPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeckVersion'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Delivery:
      type: object
      properties:
        id:
          description: The `webhook-id` of every attempt.
          type: string
          format: uuid
        position:
          type: integer
        type:
          type: string
        status:
          description: pending, delivered or failed.
          type: string
        created:
          type: string
          format: date-time
        next_attempt:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        attempts:
          type: array
          items:
            $ref: '#/components/schemas/DeliveryAttempt'
      required:
      - id
      - position
      - type
      - status
      - created
      - next_attempt
      - attempts
    DeliveryAttempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
        milliseconds:
          type: integer
        status:
          description: The receiver's HTTP status, if it answered.
          anyOf:
          - type: integer
          - type: 'null'
        error:
          description: 'If it did not: unknown_host, private_address, no_connection,
            tls, timeout or bad_response.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - at
      - milliseconds
      - status
      - error
    DeliveryPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    DismissedPair:
      type: object
      properties:
        card:
          type: string
          format: uuid
        a:
          type: string
          maxLength: 100
          minLength: 1
        b:
          description: Leave it out for one answer to a category.
          type: string
          maxLength: 100
      required:
      - card
      - a
      additionalProperties: false
    DisputeLine:
      description: It has either `a` and `b`, or `answer`.
      type: object
      properties:
        round:
          description: The card's number.
          type: integer
          minimum: 1
          maximum: 2147483647
        slot:
          type: integer
        prompt:
          type: string
        holding:
          description: Tables where they match, or it stands.
          type: array
          items:
            type: integer
        not_holding:
          description: Tables where they do not.
          type: array
          items:
            type: integer
        voting:
          description: Those of them that are voting on it now.
          type: array
          items:
            type: integer
        points:
          description: How many depend on it, at all those tables.
          type: integer
        a:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        b:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        answer:
          anyOf:
          - type: string
          - type: 'null'
          default: null
      required:
      - round
      - slot
      - prompt
      - holding
      - not_holding
      - voting
      - points
    DisputePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DisputeLine'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        hidden:
          description: You are playing, so there are no results.
          type: boolean
        in_play:
          description: Once it is not, only an organizer can rule.
          type: boolean
        cards:
          description: Those drawn at a table that you may see.
          type: array
          items:
            $ref: '#/components/schemas/DrawnCard'
      required:
      - results
      - next
      - previous
      - hidden
      - in_play
      - cards
    DisqualificationLiftedEntry:
      type: object
      properties:
        type:
          enum:
          - disqualification_lifted
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedEntrant'
      required:
      - type
      - position
      - at
      - data
    Ditto:
      type: object
      properties:
        id:
          type: string
        answer:
          type: string
        matches:
          type: string
        by:
          description: Null is the matcher, or a ruling.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        reason:
          description: The matcher's. `identical` cannot be challenged.
          anyOf:
          - type: string
          - type: 'null'
        status:
          enum:
          - challenged
          - overturned
          - standing
          - upheld
      required:
      - id
      - answer
      - matches
      - by
      - reason
      - status
    DittoDeclaredData:
      type: object
      properties:
        round:
          type: integer
        ditto:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        answer:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        matches:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        by:
          description: Left out for those who may see only the phase, clock and scores.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - round
    DittoDeclaredEvent:
      type: object
      properties:
        type:
          enum:
          - ditto_declared
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/DittoDeclaredData'
      required:
      - type
      - version
      - at
      - actor
      - data
    DittoRuledData:
      type: object
      properties:
        round:
          type: integer
        ditto:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        result:
          description: Left out for those who may see only the phase, clock and scores.
          $ref: '#/components/schemas/Verdict'
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - round
    DittoRuledEvent:
      type: object
      properties:
        type:
          enum:
          - ditto_ruled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/DittoRuledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    DivisionChoice:
      type: object
      properties:
        division:
          description: 'In any letter case. Null: none.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - division
      additionalProperties: false
    Doubt:
      description: A doubted answer, by its index.
      type: object
      properties:
        answer:
          type: integer
        reason:
          $ref: '#/components/schemas/DoubtReason'
      required:
      - answer
      - reason
    DoubtReason:
      description: Why an answer deserves a second look.
      enum:
      - not_a_word
      - ruled_out
      - voted_down
    Draft:
      type: object
      properties:
        revision:
          type: integer
        cards:
          description: How many games would be dealt from.
          type: integer
        obstacles:
          description: Why it cannot be published.
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            type: string
      required:
      - revision
      - cards
      - obstacles
      - warnings
    DraftReview:
      description: What to look at before starting. `unseated` and `not_playing` must
        be empty.
      type: object
      properties:
        seed:
          description: Null if no chance was used.
          anyOf:
          - type: integer
          - type: 'null'
        by_hand:
          type: boolean
        repeat_pairs:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
        unmet_wishes:
          $ref: '#/components/schemas/DrawWishes'
        unseated:
          type: array
          items:
            type: string
            format: uuid
        not_playing:
          type: array
          items:
            type: string
            format: uuid
      required:
      - seed
      - by_hand
      - repeat_pairs
      - unmet_wishes
      - unseated
      - not_playing
    DrawByHand:
      type: object
      properties:
        tables:
          description: Each table's players, in seat order.
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
        expected_version:
          description: The tournament's `version` when you read what this would replace.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - tables
      additionalProperties: false
    DrawRequest:
      type: object
      properties:
        seed:
          anyOf:
          - description: The same seed, the same draw.
            type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      additionalProperties: false
    DrawTable:
      type: object
      properties:
        number:
          type: integer
        players:
          type: array
          items:
            type: string
            format: uuid
        game:
          description: Null until the round starts.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - number
      - players
      - game
    DrawWishes:
      type: object
      properties:
        keep_apart:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
        pins:
          type: array
          items:
            $ref: '#/components/schemas/Pin'
      required:
      - keep_apart
      - pins
    DrawnCard:
      type: object
      properties:
        round:
          description: The card's number.
          type: integer
          minimum: 1
          maximum: 2147483647
        prompts:
          type: array
          items:
            type: string
        letter:
          anyOf:
          - type: string
          - type: 'null'
        revealed:
          description: At some table.
          type: boolean
      required:
      - round
      - prompts
      - letter
      - revealed
    EmailState:
      description: An entrant's link is not shown the addresses, since its organizer
        may hold it too.
      type: object
      properties:
        offered:
          description: Ask for an address only if this is true.
          type: boolean
        confirmed:
          type: boolean
        address:
          description: The confirmed one.
          anyOf:
          - type: string
          - type: 'null'
        reminders:
          type: boolean
        pending:
          description: A new one waits to be confirmed.
          type: boolean
        pending_address:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - offered
      - confirmed
      - address
      - reminders
      - pending
      - pending_address
    Entrant:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        checked_in:
          type: boolean
        withdrawn:
          type: boolean
        guest:
          description: 'For organizers: whether they can issue this player a link.'
          anyOf:
          - type: boolean
          - type: 'null'
        division:
          anyOf:
          - type: string
          - type: 'null'
        disqualified:
          type: boolean
        waiting:
          description: On the waiting list, with no place yet.
          type: boolean
        waiting_place:
          description: 1 is next to move up.
          anyOf:
          - type: integer
          - type: 'null'
        name_hidden:
          description: For organizers and referees.
          anyOf:
          - type: boolean
          - type: 'null'
        own_name:
          description: 'For them too: the name that is hidden.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - name
      - checked_in
      - withdrawn
      - guest
      - division
      - disqualified
      - waiting
      - waiting_place
      - name_hidden
      - own_name
    EntrantAdded:
      type: object
      properties:
        player:
          description: Null in a dry run, for someone new.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        name:
          type: string
        new:
          description: False for a player who already existed.
          type: boolean
        token:
          description: Only for a player whom this call created.
          anyOf:
          - type: string
          - type: 'null'
        link:
          description: Only for a player whom this call created.
          anyOf:
          - type: string
          - type: 'null'
        warnings:
          type: array
          items:
            type: string
        similar:
          description: 'For someone new: who may be meant.'
          type: array
          items:
            $ref: '#/components/schemas/Similar'
      required:
      - player
      - name
      - new
      - token
      - link
      - warnings
      - similar
    EntrantDisqualifiedEntry:
      type: object
      properties:
        type:
          enum:
          - entrant_disqualified
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedEntrant'
      required:
      - type
      - position
      - at
      - data
    EntrantLink:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        link:
          type: string
      required:
      - player
      - name
      - link
    EntrantLinks:
      type: object
      properties:
        links:
          type: array
          items:
            $ref: '#/components/schemas/EntrantLink'
      required:
      - links
    EntrantPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    EntrantSeat:
      description: Where an entrant is. `table` and `game` are null if the latest
        round has no seat for them.
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        checked_in:
          type: boolean
        withdrawn:
          type: boolean
        status:
          $ref: '#/components/schemas/TournamentStatus'
        round:
          description: The latest round to have started.
          anyOf:
          - type: integer
          - type: 'null'
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        game:
          description: 'The id of their game, or of their room: see `room` before
            you use it.'
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        playing:
          description: They are at that game, and it has no result.
          type: boolean
        rank:
          description: Those on the waiting list come after the field.
          type: integer
        points:
          type: number
        division:
          anyOf:
          - type: string
          - type: 'null'
        division_rank:
          anyOf:
          - type: integer
          - type: 'null'
        disqualified:
          type: boolean
        waiting:
          description: On the waiting list, with no place yet.
          type: boolean
        waiting_place:
          description: 1 is next to move up.
          anyOf:
          - type: integer
          - type: 'null'
        no_show:
          description: Marked absent from that table.
          type: boolean
        on_paper:
          description: That table plays on paper.
          type: boolean
        next_seat:
          description: While the seating is shown.
          anyOf:
          - $ref: '#/components/schemas/NextSeat'
          - type: 'null'
        room:
          description: 'Set if they play in a room: use `/rooms`.'
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        joker:
          description: The round that they have chosen to double.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - player
      - name
      - checked_in
      - withdrawn
      - status
      - round
      - stage
      - table
      - game
      - playing
      - rank
      - points
      - division
      - division_rank
      - disqualified
      - waiting
      - waiting_place
      - no_show
      - on_paper
      - next_seat
      - room
      - joker
    ErrorCode:
      description: The codes so far.
      type: string
      enum:
      - already_challenged
      - already_decided
      - already_final
      - already_matched
      - already_merged
      - already_seated
      - already_so
      - already_started
      - awaiting_approval
      - bad_credentials
      - bad_link
      - bad_ticket
      - bad_token
      - barred
      - both_played
      - card_published
      - changed_meanwhile
      - confined_token
      - cut_made
      - deck_busy
      - deck_not_playable
      - deck_published
      - declined
      - disqualified
      - duplicate_card
      - empty_table
      - erased
      - family_filter
      - forbidden
      - game_full
      - has_results
      - has_schedule
      - host_is_playing
      - idempotency_key_reused
      - identical_answers
      - impossible_draw
      - in_another_team
      - in_tournament
      - invalid
      - is_a_bot
      - is_a_game
      - is_a_room
      - is_staff
      - joker_played
      - last_admin
      - last_organizer
      - limit_reached
      - live_room
      - locked
      - lot_not_drawn
      - malformed
      - merged_into_team
      - method_not_allowed
      - missing_scope
      - name_taken
      - needs_account
      - night_skipped
      - no_clock
      - no_cut
      - no_examples
      - no_host
      - no_jokers
      - no_mail
      - no_referee
      - no_rounds_left
      - nobody_came
      - not_a_player
      - not_a_room
      - not_admin
      - not_an_entrant
      - not_authenticated
      - not_captain
      - not_curator
      - not_enough_cards
      - not_enough_letters
      - not_enough_players
      - not_found
      - not_host
      - not_in_team
      - not_latest_round
      - not_league_guest
      - not_on_paper
      - not_organizer
      - not_playing
      - not_referee
      - not_started
      - not_struck_out
      - not_your_turn
      - nothing_to_draw
      - on_paper
      - on_waiting_list
      - only_dittos
      - own_pace
      - paper_result
      - playing
      - preview_expired
      - removed
      - result_changed
      - room_full
      - rounds_remain
      - same_player
      - server_error
      - stale_draft
      - stale_revision
      - start_again
      - still_judging
      - table_finished
      - table_full
      - table_too_small
      - table_under_way
      - tables_unfinished
      - team_full
      - throttled
      - timed_out
      - too_large
      - too_late
      - too_many_games
      - tournament_full
      - tournament_over
      - unavailable
      - username_taken
      - void_answer
      - voided
      - webhook_inactive
      - wrong_league
      - wrong_phase
      - wrong_players
    ExactTerms:
      description: The fractions that are compared, such as 7/3.
      type: object
      properties:
        points:
          type: string
        score_ratio:
          type: string
        opponents_points:
          type: string
      required:
      - points
      - score_ratio
      - opponents_points
    ExportedAddress:
      type: object
      properties:
        address:
          type: string
        scope:
          anyOf:
          - type: string
          - type: 'null'
        created:
          type: string
          format: date-time
        confirmed:
          type: boolean
        reminders:
          type: boolean
        language:
          type: string
      required:
      - address
      - scope
      - created
      - confirmed
      - reminders
      - language
    ExportedBoard:
      type: object
      properties:
        kind:
          type: string
        league:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        period:
          description: 'Null: all time.'
          anyOf:
          - type: string
          - type: 'null'
        rating:
          anyOf:
          - type: integer
          - type: 'null'
        games:
          type: integer
        wins:
          type: integer
        points:
          type: integer
      required:
      - kind
      - league
      - period
      - rating
      - games
      - wins
      - points
    ExportedCredential:
      description: The secret itself is not stored.
      type: object
      properties:
        kind:
          description: token or link.
          type: string
        scope:
          anyOf:
          - type: string
          - type: 'null'
        created:
          type: string
          format: date-time
      required:
      - kind
      - scope
      - created
    ExportedEntry:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        league:
          type: string
          format: uuid
        withdrawn:
          type: boolean
        division:
          anyOf:
          - type: string
          - type: 'null'
        disqualified:
          type: boolean
        waiting:
          type: boolean
      required:
      - tournament
      - name
      - league
      - withdrawn
      - division
      - disqualified
      - waiting
    ExportedGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        status:
          type: string
        joined:
          type: string
          format: date-time
        score:
          type: integer
        place:
          anyOf:
          - type: integer
          - type: 'null'
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/ExportedSheet'
        actions:
          description: The game's events that I caused.
          type: array
          items:
            type: object
      required:
      - id
      - kind
      - status
      - joined
      - score
      - place
      - sheets
      - actions
    ExportedPersona:
      description: How a league knows me, where that differs from my account.
      type: object
      properties:
        scope:
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
        hidden:
          type: boolean
        barred:
          type: boolean
        merged_into:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - scope
      - name
      - hidden
      - barred
      - merged_into
    ExportedReason:
      type: object
      properties:
        about:
          description: A game, a room, a tournament or a league.
          type: string
          format: uuid
        text:
          type: string
      required:
      - about
      - text
    ExportedRoom:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        status:
          type: string
        joined:
          type: string
          format: date-time
        score:
          type: number
        place:
          anyOf:
          - type: integer
          - type: 'null'
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/ExportedSheet'
        actions:
          description: The room's events that I caused.
          type: array
          items:
            type: object
        verdicts:
          type: array
          items:
            $ref: '#/components/schemas/ExportedVerdict'
      required:
      - id
      - kind
      - status
      - joined
      - score
      - place
      - sheets
      - actions
      - verdicts
    ExportedSheet:
      type: object
      properties:
        round:
          type: integer
        prompts:
          type: array
          items:
            type: string
        letter:
          anyOf:
          - type: string
          - type: 'null'
        answers:
          type: array
          items:
            type: string
        final:
          type: boolean
      required:
      - round
      - prompts
      - letter
      - answers
      - final
    ExportedSignUp:
      description: One that waits for approval, or was declined.
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        created:
          type: string
          format: date-time
        declined:
          type: boolean
      required:
      - tournament
      - created
      - declined
    ExportedTeam:
      description: One that I am in, or have played for.
      type: object
      properties:
        id:
          type: string
          format: uuid
        joined:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        captain:
          type: boolean
        played_in:
          description: Tournaments.
          type: array
          items:
            type: string
            format: uuid
      required:
      - id
      - joined
      - captain
      - played_in
    ExportedVerdict:
      type: object
      properties:
        round:
          type: integer
        answers:
          description: The ids of one answer, or of a pair.
          type: array
          items:
            type: string
        accept:
          type: boolean
      required:
      - round
      - answers
      - accept
    Fault:
      description: 'One thing wrong with the input: in a field of the request, or
        in a row of a file.'
      type: object
      properties:
        message:
          type: string
        field:
          type: string
        row:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - message
    FeedAbandonment:
      type: object
      properties:
        game:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        round:
          type: integer
        table:
          type: integer
        room:
          description: '`game` is the id of a room.'
          type: boolean
        cause:
          $ref: '#/components/schemas/AbandonmentCause'
      required:
      - game
      - tournament
      - round
      - table
      - room
      - cause
    FeedAdjustment:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        id:
          type: string
          format: uuid
        points:
          type: number
      required:
      - tournament
      - name
      - player
      - id
      - points
    FeedCut:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        seeds:
          description: Best first.
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - tournament
      - name
      - seeds
    FeedEntrant:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        player:
          $ref: '#/components/schemas/Player'
      required:
      - tournament
      - name
      - player
    FeedEntry:
      oneOf:
      - $ref: '#/components/schemas/GameFinishedEntry'
      - $ref: '#/components/schemas/ResultCorrectedEntry'
      - $ref: '#/components/schemas/GameAbandonedEntry'
      - $ref: '#/components/schemas/TextErasedEntry'
      - $ref: '#/components/schemas/RoundStartedEntry'
      - $ref: '#/components/schemas/CutMadeEntry'
      - $ref: '#/components/schemas/TournamentFinishedEntry'
      - $ref: '#/components/schemas/RoundVoidedEntry'
      - $ref: '#/components/schemas/PlayersMovedEntry'
      - $ref: '#/components/schemas/NoShowMarkedEntry'
      - $ref: '#/components/schemas/NoShowTakenBackEntry'
      - $ref: '#/components/schemas/EntrantDisqualifiedEntry'
      - $ref: '#/components/schemas/DisqualificationLiftedEntry'
      - $ref: '#/components/schemas/TournamentReopenedEntry'
      - $ref: '#/components/schemas/TournamentDeletedEntry'
      - $ref: '#/components/schemas/MembersMergedEntry'
      - $ref: '#/components/schemas/MergeUndoneEntry'
      - $ref: '#/components/schemas/RoomOpenedEntry'
      - $ref: '#/components/schemas/RoomClosedEntry'
      - $ref: '#/components/schemas/JokerPlayedEntry'
      - $ref: '#/components/schemas/JokerTakenBackEntry'
      - $ref: '#/components/schemas/ScoreEnteredEntry'
      - $ref: '#/components/schemas/PointsAdjustedEntry'
      - $ref: '#/components/schemas/AdjustmentTakenBackEntry'
      - $ref: '#/components/schemas/SeasonAdjustedEntry'
      - $ref: '#/components/schemas/SeasonAdjustmentTakenBackEntry'
      discriminator:
        propertyName: type
        mapping:
          game_finished: '#/components/schemas/GameFinishedEntry'
          result_corrected: '#/components/schemas/ResultCorrectedEntry'
          game_abandoned: '#/components/schemas/GameAbandonedEntry'
          text_erased: '#/components/schemas/TextErasedEntry'
          round_started: '#/components/schemas/RoundStartedEntry'
          cut_made: '#/components/schemas/CutMadeEntry'
          tournament_finished: '#/components/schemas/TournamentFinishedEntry'
          round_voided: '#/components/schemas/RoundVoidedEntry'
          players_moved: '#/components/schemas/PlayersMovedEntry'
          no_show_marked: '#/components/schemas/NoShowMarkedEntry'
          no_show_taken_back: '#/components/schemas/NoShowTakenBackEntry'
          entrant_disqualified: '#/components/schemas/EntrantDisqualifiedEntry'
          disqualification_lifted: '#/components/schemas/DisqualificationLiftedEntry'
          tournament_reopened: '#/components/schemas/TournamentReopenedEntry'
          tournament_deleted: '#/components/schemas/TournamentDeletedEntry'
          members_merged: '#/components/schemas/MembersMergedEntry'
          merge_undone: '#/components/schemas/MergeUndoneEntry'
          room_opened: '#/components/schemas/RoomOpenedEntry'
          room_closed: '#/components/schemas/RoomClosedEntry'
          joker_played: '#/components/schemas/JokerPlayedEntry'
          joker_taken_back: '#/components/schemas/JokerTakenBackEntry'
          score_entered: '#/components/schemas/ScoreEnteredEntry'
          points_adjusted: '#/components/schemas/PointsAdjustedEntry'
          adjustment_taken_back: '#/components/schemas/AdjustmentTakenBackEntry'
          season_adjusted: '#/components/schemas/SeasonAdjustedEntry'
          season_adjustment_taken_back: '#/components/schemas/SeasonAdjustmentTakenBackEntry'
      properties:
        type:
          type: string
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data: {}
      required:
      - type
      - position
      - at
      - data
    FeedErasure:
      description: Replace your copies of this player's name with the one given.
      type: object
      properties:
        game:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        round:
          type: integer
        table:
          type: integer
        room:
          description: '`game` is the id of a room.'
          type: boolean
        player:
          $ref: '#/components/schemas/Player'
      required:
      - game
      - tournament
      - round
      - table
      - room
      - player
    FeedJoker:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        round:
          type: integer
      required:
      - tournament
      - name
      - player
      - round
    FeedMerge:
      description: Two records of one person. Results stay under the id that they
        were played under.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        into:
          $ref: '#/components/schemas/Player'
      required:
      - player
      - into
    FeedNoShow:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        round:
          type: integer
        table:
          type: integer
      required:
      - tournament
      - name
      - player
      - round
      - table
    FeedPaperScore:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        round:
          type: integer
        score:
          description: 'Null: it was taken back.'
          anyOf:
          - type: number
          - type: 'null'
      required:
      - tournament
      - name
      - player
      - round
      - score
    FeedPlacing:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        score:
          type: integer
        place:
          type: integer
        exact_score:
          description: To hundredths. A room's `score` is rounded.
          type: number
      required:
      - player
      - score
      - place
      - exact_score
    FeedReseating:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        round:
          type: integer
        tables:
          description: Those that changed, as they now are.
          type: array
          items:
            $ref: '#/components/schemas/FeedTable'
      required:
      - tournament
      - name
      - round
      - tables
    FeedResult:
      description: A game's whole result. Of several, the highest revision holds.
      type: object
      properties:
        game:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        round:
          type: integer
        table:
          type: integer
        room:
          description: '`game` is the id of a room.'
          type: boolean
        kind:
          type: string
        revision:
          type: integer
        paper:
          type: boolean
        placings:
          type: array
          items:
            $ref: '#/components/schemas/FeedPlacing'
      required:
      - game
      - tournament
      - round
      - table
      - room
      - kind
      - revision
      - paper
      - placings
    FeedRound:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        round:
          type: integer
        stage:
          $ref: '#/components/schemas/Stage'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/FeedTable'
      required:
      - tournament
      - name
      - round
      - stage
      - tables
    FeedSeasonAdjustment:
      type: object
      properties:
        season:
          type: string
          format: uuid
        player:
          $ref: '#/components/schemas/Player'
        id:
          type: string
          format: uuid
        points:
          type: number
      required:
      - season
      - player
      - id
      - points
    FeedTable:
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
          format: uuid
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - number
      - game
      - players
    FeedTournament:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
      required:
      - tournament
      - name
    FeedType:
      enum:
      - adjustment_taken_back
      - cut_made
      - disqualification_lifted
      - entrant_disqualified
      - game_abandoned
      - game_finished
      - joker_played
      - joker_taken_back
      - members_merged
      - merge_undone
      - no_show_marked
      - no_show_taken_back
      - players_moved
      - points_adjusted
      - result_corrected
      - room_closed
      - room_opened
      - round_started
      - round_voided
      - score_entered
      - season_adjusted
      - season_adjustment_taken_back
      - text_erased
      - tournament_deleted
      - tournament_finished
      - tournament_reopened
    FeedVoidedRound:
      description: Forget the round and these games. If it began the cut, forget that
        too.
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        round:
          type: integer
        games:
          type: array
          items:
            type: string
            format: uuid
      required:
      - tournament
      - name
      - round
      - games
    FeedWindow:
      type: object
      properties:
        game:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
        round:
          type: integer
        table:
          type: integer
        room:
          description: '`game` is the id of a room.'
          type: boolean
        name:
          description: The tournament's.
          type: string
        until:
          description: When the room closes; or, once it has, its review.
          type: string
          format: date-time
      required:
      - game
      - tournament
      - round
      - table
      - room
      - name
      - until
    FileColumn:
      type: object
      properties:
        letter:
          type: string
        heading:
          type: string
        sample:
          description: Its cells in the first rows.
          type: array
          items:
            type: string
      required:
      - letter
      - heading
      - sample
    FilterCoverage:
      type: object
      properties:
        languages:
          description: With a deck in any other, only English words are caught.
          type: array
          items:
            type: string
      required:
      - languages
    Finalists:
      type: object
      properties:
        entered:
          description: Best first, with any entered before.
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - entered
    Flaw:
      enum:
      - in_another_deck
      - near_duplicate
      - one_answer
      - other_language
      - small_set
      - too_long
      - typo
      - yes_or_no
    Game:
      description: A game, as this caller may see it.
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        code:
          description: The join code. Only its players see it.
          anyOf:
          - type: string
          - type: 'null'
        host:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        settings:
          $ref: '#/components/schemas/GameSettings'
        status:
          $ref: '#/components/schemas/GameStatus'
        version:
          description: Of the last event. A saved draft does not change it.
          type: integer
        server_time:
          type: string
          format: date-time
        rounds_total:
          description: Not counting tie-break rounds.
          type: integer
        winners:
          type: array
          items:
            type: string
            format: uuid
        players:
          description: In seat order.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        round:
          description: Null in the lobby; the last one once ended.
          anyOf:
          - $ref: '#/components/schemas/Round'
          - type: 'null'
        ranked:
          type: boolean
        scope:
          description: '`league:<id>` for a tournament''s table.'
          anyOf:
          - type: string
          - type: 'null'
        referee_called_by:
          description: Set until the table is resumed.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        abandoned_because:
          anyOf:
          - $ref: '#/components/schemas/AbandonmentCause'
          - type: 'null'
        rematch:
          anyOf:
          - $ref: '#/components/schemas/Rematch'
          - type: 'null'
        me:
          description: The caller's seat.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        language:
          type: string
        own_cards:
          description: How many cards the host gave, in place of a deck.
          type: integer
        takeover:
          anyOf:
          - $ref: '#/components/schemas/Takeover'
          - type: 'null'
        on_paper:
          description: No clock runs, and an organizer enters the result.
          type: boolean
        held:
          description: The whole room is paused.
          type: boolean
        corrected:
          description: Its result has been changed since it ended.
          type: boolean
        paper:
          description: Its result was entered by hand.
          type: boolean
        seat_links:
          description: Whose seats the latest links were for.
          type: array
          items:
            type: string
            format: uuid
          default: []
        skips:
          description: Cards skipped so far. When it rises, drop any draft.
          type: integer
          default: 0
        last_ruling:
          description: Its reason. Both are for the players.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        league_filter:
          description: Its league keeps the family filter on.
          type: boolean
          default: false
        unjudged:
          description: Rounds whose judging is not finished. The result waits for
            them.
          type: array
          items:
            type: integer
          default: []
      required:
      - id
      - kind
      - code
      - host
      - settings
      - status
      - version
      - server_time
      - rounds_total
      - winners
      - players
      - round
      - ranked
      - scope
      - referee_called_by
      - abandoned_because
      - rematch
      - me
      - language
      - own_cards
      - takeover
      - on_paper
      - held
      - corrected
      - paper
    GameAbandonedData:
      type: object
      properties:
        cause:
          $ref: '#/components/schemas/AbandonmentCause'
      required:
      - cause
    GameAbandonedEntry:
      type: object
      properties:
        type:
          enum:
          - game_abandoned
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedAbandonment'
      required:
      - type
      - position
      - at
      - data
    GameAbandonedEvent:
      type: object
      properties:
        type:
          enum:
          - game_abandoned
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameAbandonedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GameChange:
      description: What is left out stays as it is.
      type: object
      properties:
        read_seconds:
          type: integer
          minimum: 0
          maximum: 30
        write_seconds:
          type: integer
          minimum: 1
          maximum: 600
        vote_seconds:
          type: integer
          minimum: 1
          maximum: 600
        alliteration:
          type: boolean
        ten_second_rule:
          type: boolean
        stop_seconds:
          description: What `ten_second_rule` leaves.
          type: integer
          minimum: 0
          maximum: 60
        points:
          $ref: '#/components/schemas/ChosenPoints'
        draw_seconds:
          type: integer
          minimum: 0
          maximum: 600
        review_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
      additionalProperties: false
    GameCreatedData:
      type: object
      properties:
        kind:
          type: string
        settings:
          $ref: '#/components/schemas/GameSettings'
        ranked:
          type: boolean
        code:
          description: Only for the game's players.
          type: string
      required:
      - kind
      - settings
      - ranked
    GameCreatedEvent:
      type: object
      properties:
        type:
          enum:
          - game_created
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameCreatedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GameEvent:
      oneOf:
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/SettingsChangedEvent'
      - $ref: '#/components/schemas/GameUnrankedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerRemovedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/TakeoverClaimedEvent'
      - $ref: '#/components/schemas/TakeoverDroppedEvent'
      - $ref: '#/components/schemas/SeatLinkIssuedEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/GamePausedEvent'
      - $ref: '#/components/schemas/GameResumedEvent'
      - $ref: '#/components/schemas/ClockMovedEvent'
      - $ref: '#/components/schemas/RefereeCalledEvent'
      - $ref: '#/components/schemas/RefereeAnsweredEvent'
      - $ref: '#/components/schemas/TableHeldEvent'
      - $ref: '#/components/schemas/TableReleasedEvent'
      - $ref: '#/components/schemas/TablePutOnPaperEvent'
      - $ref: '#/components/schemas/TableTakenOffPaperEvent'
      - $ref: '#/components/schemas/PlayerMarkedAbsentEvent'
      - $ref: '#/components/schemas/PlayerMarkedPresentEvent'
      - $ref: '#/components/schemas/PlayerUnseatedEvent'
      - $ref: '#/components/schemas/GameReopenedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/LeaderChangedEvent'
      - $ref: '#/components/schemas/CardDrawnEvent'
      - $ref: '#/components/schemas/LetterRolledEvent'
      - $ref: '#/components/schemas/AnswerSubmittedEvent'
      - $ref: '#/components/schemas/ClockCutEvent'
      - $ref: '#/components/schemas/SheetsSealedEvent'
      - $ref: '#/components/schemas/AnswersRevealedEvent'
      - $ref: '#/components/schemas/AnswersDoubtedEvent'
      - $ref: '#/components/schemas/JudgingDelayedEvent'
      - $ref: '#/components/schemas/JudgingFinishedEvent'
      - $ref: '#/components/schemas/DittoDeclaredEvent'
      - $ref: '#/components/schemas/ChallengeRaisedEvent'
      - $ref: '#/components/schemas/ChallengeVotedEvent'
      - $ref: '#/components/schemas/ChallengeResolvedEvent'
      - $ref: '#/components/schemas/ReviewExtendedEvent'
      - $ref: '#/components/schemas/PlayerReadyEvent'
      - $ref: '#/components/schemas/RoundClosedEvent'
      - $ref: '#/components/schemas/TimeAddedEvent'
      - $ref: '#/components/schemas/DealChangedEvent'
      - $ref: '#/components/schemas/CardSkippedEvent'
      - $ref: '#/components/schemas/SheetTypedEvent'
      - $ref: '#/components/schemas/PlayerReadmittedEvent'
      - $ref: '#/components/schemas/DittoRuledEvent'
      - $ref: '#/components/schemas/AnswerRuledEvent'
      - $ref: '#/components/schemas/PairRuledEvent'
      - $ref: '#/components/schemas/HallRulingAppliedEvent'
      - $ref: '#/components/schemas/HallRulingLiftedEvent'
      - $ref: '#/components/schemas/RoundRescoredEvent'
      - $ref: '#/components/schemas/GameFinishedEvent'
      - $ref: '#/components/schemas/GameAbandonedEvent'
      - $ref: '#/components/schemas/ResultCorrectedEvent'
      - $ref: '#/components/schemas/RematchOfferedEvent'
      - $ref: '#/components/schemas/TextErasedEvent'
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreatedEvent'
          settings_changed: '#/components/schemas/SettingsChangedEvent'
          game_unranked: '#/components/schemas/GameUnrankedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_removed: '#/components/schemas/PlayerRemovedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          takeover_claimed: '#/components/schemas/TakeoverClaimedEvent'
          takeover_dropped: '#/components/schemas/TakeoverDroppedEvent'
          seat_link_issued: '#/components/schemas/SeatLinkIssuedEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          game_paused: '#/components/schemas/GamePausedEvent'
          game_resumed: '#/components/schemas/GameResumedEvent'
          clock_moved: '#/components/schemas/ClockMovedEvent'
          referee_called: '#/components/schemas/RefereeCalledEvent'
          referee_answered: '#/components/schemas/RefereeAnsweredEvent'
          table_held: '#/components/schemas/TableHeldEvent'
          table_released: '#/components/schemas/TableReleasedEvent'
          table_put_on_paper: '#/components/schemas/TablePutOnPaperEvent'
          table_taken_off_paper: '#/components/schemas/TableTakenOffPaperEvent'
          player_marked_absent: '#/components/schemas/PlayerMarkedAbsentEvent'
          player_marked_present: '#/components/schemas/PlayerMarkedPresentEvent'
          player_unseated: '#/components/schemas/PlayerUnseatedEvent'
          game_reopened: '#/components/schemas/GameReopenedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          leader_changed: '#/components/schemas/LeaderChangedEvent'
          card_drawn: '#/components/schemas/CardDrawnEvent'
          letter_rolled: '#/components/schemas/LetterRolledEvent'
          answer_submitted: '#/components/schemas/AnswerSubmittedEvent'
          clock_cut: '#/components/schemas/ClockCutEvent'
          sheets_sealed: '#/components/schemas/SheetsSealedEvent'
          answers_revealed: '#/components/schemas/AnswersRevealedEvent'
          answers_doubted: '#/components/schemas/AnswersDoubtedEvent'
          judging_delayed: '#/components/schemas/JudgingDelayedEvent'
          judging_finished: '#/components/schemas/JudgingFinishedEvent'
          ditto_declared: '#/components/schemas/DittoDeclaredEvent'
          challenge_raised: '#/components/schemas/ChallengeRaisedEvent'
          challenge_voted: '#/components/schemas/ChallengeVotedEvent'
          challenge_resolved: '#/components/schemas/ChallengeResolvedEvent'
          review_extended: '#/components/schemas/ReviewExtendedEvent'
          player_ready: '#/components/schemas/PlayerReadyEvent'
          round_closed: '#/components/schemas/RoundClosedEvent'
          time_added: '#/components/schemas/TimeAddedEvent'
          deal_changed: '#/components/schemas/DealChangedEvent'
          card_skipped: '#/components/schemas/CardSkippedEvent'
          sheet_typed: '#/components/schemas/SheetTypedEvent'
          player_readmitted: '#/components/schemas/PlayerReadmittedEvent'
          ditto_ruled: '#/components/schemas/DittoRuledEvent'
          answer_ruled: '#/components/schemas/AnswerRuledEvent'
          pair_ruled: '#/components/schemas/PairRuledEvent'
          hall_ruling_applied: '#/components/schemas/HallRulingAppliedEvent'
          hall_ruling_lifted: '#/components/schemas/HallRulingLiftedEvent'
          round_rescored: '#/components/schemas/RoundRescoredEvent'
          game_finished: '#/components/schemas/GameFinishedEvent'
          game_abandoned: '#/components/schemas/GameAbandonedEvent'
          result_corrected: '#/components/schemas/ResultCorrectedEvent'
          rematch_offered: '#/components/schemas/RematchOfferedEvent'
          text_erased: '#/components/schemas/TextErasedEvent'
      properties:
        type:
          type: string
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data: {}
      required:
      - type
      - version
      - at
      - actor
      - data
    GameEventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        restored:
          type: array
          items:
            $ref: '#/components/schemas/Restored'
      required:
      - results
      - next
      - previous
    GameFinishedData:
      type: object
      properties:
        result:
          $ref: '#/components/schemas/GameResult'
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - result
    GameFinishedEntry:
      type: object
      properties:
        type:
          enum:
          - game_finished
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedResult'
      required:
      - type
      - position
      - at
      - data
    GameFinishedEvent:
      type: object
      properties:
        type:
          enum:
          - game_finished
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameFinishedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GamePausedData:
      type: object
      properties:
        since:
          type: string
          format: date-time
      required:
      - since
    GamePausedEvent:
      type: object
      properties:
        type:
          enum:
          - game_paused
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GamePausedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GameReopenedData:
      type: object
      properties: {}
      allOf:
      - type: object
    GameReopenedEvent:
      type: object
      properties:
        type:
          enum:
          - game_reopened
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameReopenedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GameResult:
      description: A game's whole result. Of several, the highest revision holds.
      type: object
      properties:
        kind:
          type: string
        revision:
          type: integer
        ranked:
          type: boolean
        paper:
          type: boolean
        placings:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
      required:
      - kind
      - revision
      - ranked
      - paper
      - placings
    GameResumedData:
      type: object
      properties:
        paused_ms:
          type: integer
      required:
      - paused_ms
    GameResumedEvent:
      type: object
      properties:
        type:
          enum:
          - game_resumed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameResumedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GameSettings:
      description: A game's settings, with every default filled in.
      type: object
      properties:
        rounds:
          description: 'Null: by the number of players.'
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        draw_seconds:
          type: integer
          default: 20
        read_seconds:
          type: integer
          default: 3
        write_seconds:
          type: integer
          default: 15
        grace_seconds:
          type: integer
          default: 1
        review_seconds:
          description: 'Null: 4 an answer, at least 30.'
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        vote_seconds:
          type: integer
          default: 30
        late_join:
          type: boolean
          default: true
        letters:
          description: The die, in a game that has one.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        alliteration:
          type: boolean
          default: false
        ten_second_rule:
          description: The first full sheet leaves everyone `stop_seconds`.
          type: boolean
          default: false
        stop_seconds:
          type: integer
          default: 10
        points:
          $ref: '#/components/schemas/Points'
          default:
            only: 1
            unique: 1
            shared: 0
        family_filter:
          description: Refuses rude names and masks rude answers. A league has its
            own.
          type: boolean
          default: false
        jury:
          description: In a room, the players judge the answers.
          type: boolean
          default: true
    GameStartedData:
      type: object
      properties:
        rounds:
          type: integer
      required:
      - rounds
    GameStartedEvent:
      type: object
      properties:
        type:
          enum:
          - game_started
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameStartedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    GameStatus:
      enum:
      - abandoned
      - finished
      - lobby
      - paused
      - playing
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        code:
          type: string
        status:
          $ref: '#/components/schemas/GameStatus'
        created:
          type: string
          format: date-time
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        winners:
          type: array
          items:
            type: string
            format: uuid
        score:
          description: The caller's.
          type: integer
        active:
          description: False once the caller has left or been removed.
          type: boolean
        removed:
          type: boolean
        can_rejoin:
          type: boolean
      required:
      - id
      - kind
      - code
      - status
      - created
      - players
      - winners
      - score
      - active
      - removed
      - can_rejoin
    GameSummaryPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    GameTable:
      description: Where a tournament's game was played.
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        tournament_name:
          type: string
        league:
          type: string
          format: uuid
        league_name:
          type: string
        round:
          type: integer
        stage:
          description: Null if the round was voided.
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        table:
          type: integer
        voided:
          type: boolean
      required:
      - tournament
      - tournament_name
      - league
      - league_name
      - round
      - stage
      - table
      - voided
    GameUnrankedData:
      type: object
      properties: {}
      allOf:
      - type: object
    GameUnrankedEvent:
      type: object
      properties:
        type:
          enum:
          - game_unranked
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/GameUnrankedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    HallOutcome:
      description: The tables that it changes, and everyone whose rank or points change.
      type: object
      properties:
        dry_run:
          type: boolean
        ruling:
          description: Null in a dry run, and in a room.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        hidden:
          description: You are playing, so its effect is left out.
          type: boolean
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableEffect'
          default: []
        yet_to_reveal:
          description: Tables that follow it at their reveal.
          type: integer
          default: 0
        by_hand:
          description: Tables on paper, whose scores it cannot reach.
          type: array
          items:
            type: integer
          default: []
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RankMove'
          default: []
        names:
          type: object
          additionalProperties:
            type: string
          default: {}
      required:
      - dry_run
      - ruling
      - hidden
    HallRulingAppliedData:
      type: object
      properties:
        round:
          type: integer
        ruling:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
        sides:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            type: array
            items:
              type: string
        result:
          description: Left out for those who may see only the phase, clock and scores.
          $ref: '#/components/schemas/Verdict'
        subjects:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            type: string
        declared:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            type: string
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - round
    HallRulingAppliedEvent:
      type: object
      properties:
        type:
          enum:
          - hall_ruling_applied
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/HallRulingAppliedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    HallRulingLiftedData:
      type: object
      properties:
        round:
          type: integer
        ruling:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - round
    HallRulingLiftedEvent:
      type: object
      properties:
        type:
          enum:
          - hall_ruling_lifted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/HallRulingLiftedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    HallRulingWithdrawal:
      type: object
      properties:
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
      required:
      - reason
      additionalProperties: false
    HeldRole:
      type: object
      properties:
        role:
          type: string
        scope:
          description: '`league:<id>`, or null for everywhere.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - role
      - scope
    HostChangedData:
      type: object
      properties:
        host:
          type: string
          format: uuid
      required:
      - host
    HostChangedEvent:
      type: object
      properties:
        type:
          enum:
          - host_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/HostChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    ImportReport:
      type: object
      properties:
        added:
          type: integer
        duplicates:
          type: integer
        cards:
          type: array
          items:
            type: string
        lists:
          type: object
          additionalProperties:
            type: integer
        warnings:
          type: array
          items:
            type: string
        near_duplicates:
          type: array
          items:
            $ref: '#/components/schemas/Lookalike'
        never_rolled:
          type: object
          additionalProperties:
            type: string
          default: {}
        layout:
          anyOf:
          - $ref: '#/components/schemas/Layout'
          - type: 'null'
          default: null
        review:
          type: array
          items:
            $ref: '#/components/schemas/CardWarning'
          default: []
      required:
      - added
      - duplicates
      - cards
      - lists
      - warnings
      - near_duplicates
    Installation:
      type: object
      properties:
        address:
          description: What links and QR codes begin with.
          examples:
          - http://10.0.0.7
          type: string
        reachable:
          description: False if that address works only on the server's own machine.
          type: boolean
        seconds_behind:
          description: How long requests are queueing. Games slow down, and lose nothing.
          type: number
        mail:
          description: It can send reminders and sign-in links.
          type: boolean
          default: false
      required:
      - address
      - reachable
      - seconds_behind
    Interval:
      description: Holds the true rate 95 times in 100.
      type: object
      properties:
        low:
          type: number
        high:
          type: number
      required:
      - low
      - high
    IssuedApiKey:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: '#/components/schemas/KeyScope'
        created:
          type: string
          format: date-time
        key:
          description: Send it as the bearer token. It is shown only now.
          type: string
      required:
      - id
      - name
      - scopes
      - created
      - key
    IssuedViewingLink:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created:
          type: string
          format: date-time
        link:
          description: It is shown only now.
          type: string
      required:
      - id
      - name
      - created
      - link
    JoinCode:
      type: object
      properties:
        code:
          examples:
          - KQ7M2X
          type: string
          maxLength: 20
        name:
          description: My new name, if I get in.
          anyOf:
          - examples:
            - Ana
            type: string
            maxLength: 40
            minLength: 1
          - type: 'null'
      required:
      - code
      additionalProperties: false
    JoinTeam:
      type: object
      properties:
        code:
          examples:
          - KQ7M2XRT4B
          type: string
          maxLength: 40
          minLength: 1
        name:
          description: My new name, if I get in.
          anyOf:
          - examples:
            - Ana
            type: string
            maxLength: 40
            minLength: 1
          - type: 'null'
      required:
      - code
      additionalProperties: false
    Joker:
      type: object
      properties:
        player:
          type: string
          format: uuid
        round:
          description: Null while it is in hand.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - player
      - round
    JokerPlayedEntry:
      type: object
      properties:
        type:
          enum:
          - joker_played
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedJoker'
      required:
      - type
      - position
      - at
      - data
    JokerTakenBackEntry:
      type: object
      properties:
        type:
          enum:
          - joker_taken_back
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedJoker'
      required:
      - type
      - position
      - at
      - data
    JudgedAnswer:
      type: object
      properties:
        readers:
          type: integer
        against:
          type: integer
        slot:
          type: integer
        text:
          type: string
      required:
      - readers
      - against
      - slot
      - text
    Judgement:
      description: How the answers to one prompt fall into groups.
      type: object
      properties:
        groups:
          type: array
          items:
            type: array
            items:
              type: integer
        dittos:
          type: array
          items:
            $ref: '#/components/schemas/MatchedPair'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/MatchedPair'
        doubts:
          type: array
          items:
            $ref: '#/components/schemas/Doubt'
          default: []
      required:
      - groups
      - dittos
      - suggestions
    JudgingDelayedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    JudgingDelayedEvent:
      type: object
      properties:
        type:
          enum:
          - judging_delayed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/JudgingDelayedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    JudgingFinishedData:
      type: object
      properties:
        round:
          type: integer
        dittos:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        suggestions:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        doubts:
          description: Left out for those who may see only the phase, clock and scores.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/DoubtReason'
      required:
      - round
    JudgingFinishedEvent:
      type: object
      properties:
        type:
          enum:
          - judging_finished
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/JudgingFinishedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    JuryCount:
      type: object
      properties:
        readers:
          type: integer
        against:
          type: integer
      required:
      - readers
      - against
    JuryHand:
      type: object
      properties:
        questions:
          type: array
          items:
            $ref: '#/components/schemas/JuryQuestion'
      required:
      - questions
    JuryQuestion:
      type: object
      properties:
        id:
          type: string
        slot:
          description: The first line of its prompt.
          type: integer
        prompt:
          type: string
        answer:
          type: string
        other:
          description: 'Are the two the same? Null: does it fit?'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - slot
      - prompt
      - answer
      - other
    JuryVerdict:
      type: object
      properties:
        id:
          description: The question's.
          type: string
          maxLength: 40
        accept:
          description: The answer fits, or the two are the same.
          type: boolean
      required:
      - id
      - accept
      additionalProperties: false
    JuryVerdicts:
      type: object
      properties:
        verdicts:
          type: array
          items:
            $ref: '#/components/schemas/JuryVerdict'
          maxItems: 12
      required:
      - verdicts
      additionalProperties: false
    KeyScope:
      description: |-
        `feed` reads the league's feed; `webhooks` manages its webhooks and their deliveries;
        `tournaments` runs its tournaments and rooms as an organizer would.
      enum:
      - feed
      - tournaments
      - webhooks
    Kind:
      description: A game that can be played here.
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        prompts:
          type: integer
        list_sizes:
          description: Fewest and most prompts.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
          - type: 'null'
        answers_per_prompt:
          type: integer
        answers_can_be_challenged:
          type: boolean
        defaults:
          $ref: '#/components/schemas/GameSettings'
      required:
      - name
      - title
      - min_players
      - max_players
      - prompts
      - list_sizes
      - answers_per_prompt
      - answers_can_be_challenged
      - defaults
    KindPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Kind'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Layout:
      description: How a file's rows and columns were read.
      type: object
      properties:
        header_row:
          description: 0 if there is none.
          type: integer
        first_row:
          description: The first row of data.
          type: integer
        columns:
          type: array
          items:
            $ref: '#/components/schemas/FileColumn'
        chosen:
          description: The letters of those that were read.
          type: array
          items:
            type: string
      required:
      - header_row
      - first_row
      - columns
      - chosen
    LeaderChangedData:
      type: object
      properties:
        round:
          type: integer
        leader:
          type: string
          format: uuid
        deadline:
          type: string
          format: date-time
      required:
      - round
      - leader
      - deadline
    LeaderChangedEvent:
      type: object
      properties:
        type:
          enum:
          - leader_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/LeaderChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    LeaderboardRow:
      type: object
      properties:
        rank:
          description: 'Level players share one: 1, 2, 2, 4.'
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        rating:
          description: Null on a period's board.
          anyOf:
          - type: integer
          - type: 'null'
        games:
          type: integer
        wins:
          description: A shared first counts.
          type: integer
        points:
          description: The sum of the player's scores.
          type: integer
      required:
      - rank
      - player
      - rating
      - games
      - wins
      - points
    LeaderboardRowPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        around:
          description: Whose row it is centred on. A merge may change the id.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          default: null
      required:
      - results
      - next
      - previous
    League:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created:
          type: string
          format: date-time
        my_roles:
          description: What the caller may act as here.
          type: array
          items:
            type: string
        private:
          description: Only its staff and members can read it.
          type: boolean
        family_filter:
          description: Refuses rude names and masks rude answers.
          type: boolean
        approve_sign_ups:
          description: A sign-up by code waits for the staff.
          type: boolean
        listed:
          description: If not, only its address leads to it.
          type: boolean
        time_zone:
          description: Weeks and schedules follow it.
          examples:
          - Europe/Oslo
          type: string
          maxLength: 64
        calendar:
          description: Its iCalendar feed. A private league's works while my token
            does.
          type: string
      required:
      - id
      - name
      - created
      - my_roles
      - private
      - family_filter
      - approve_sign_ups
      - listed
      - time_zone
      - calendar
    LeagueFeedPage:
      description: Follow `next` until it is null. The feed is read forwards, so `previous`
        always is.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedEntry'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    LeagueMember:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        roles:
          type: array
          items:
            type: string
        guest:
          description: Created by this league, which issues their links.
          type: boolean
        name_hidden:
          type: boolean
        own_name:
          description: The name that is hidden.
          anyOf:
          - type: string
          - type: 'null'
        merged:
          description: Records that were merged into this one.
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - player
      - roles
      - guest
      - name_hidden
      - own_name
      - merged
    LeagueMemberChange:
      type: object
      properties:
        roles:
          description: For organizers.
          type: array
          items:
            enum:
            - member
            - organizer
            - referee
          minItems: 1
        name:
          examples:
          - Ana
          description: In this league.
          type: string
          maxLength: 40
          minLength: 1
        name_hidden:
          description: Show a stand-in for it.
          type: boolean
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      additionalProperties: false
    LeagueMemberPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueMember'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    LeagueName:
      description: A league's name and options. What is left out stays as it is. A
        new league needs a name.
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 40
          minLength: 1
        private:
          description: Only its staff and members can read it.
          type: boolean
        family_filter:
          description: Refuses rude names and masks rude answers.
          type: boolean
        approve_sign_ups:
          description: A sign-up by code waits for the staff.
          type: boolean
        listed:
          description: If not, only its address leads to it.
          type: boolean
        time_zone:
          description: Weeks and schedules follow it.
          examples:
          - Europe/Oslo
          type: string
          maxLength: 64
      additionalProperties: false
    LeaguePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    LeaguePrecedent:
      type: object
      properties:
        card:
          type: string
          format: uuid
        prompt:
          type: string
        texts:
          description: A pair of answers, or a single one.
          type: array
          items:
            type: string
        effect:
          $ref: '#/components/schemas/PrecedentEffect'
        by_referee:
          type: boolean
        tables:
          description: How many decided so by themselves.
          type: integer
        struck:
          type: boolean
      required:
      - card
      - prompt
      - texts
      - effect
      - by_referee
      - tables
      - struck
    LeaguePrecedentPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeaguePrecedent'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    LetterRates:
      type: object
      properties:
        letter:
          type: string
        sheets:
          type: integer
        blank_rate:
          type: number
        struck_rate:
          description: Of the answers that were written.
          anyOf:
          - type: number
          - type: 'null'
      required:
      - letter
      - sheets
      - blank_rate
      - struck_rate
    LetterRolledData:
      type: object
      properties:
        round:
          type: integer
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        timer_starts:
          type: string
          format: date-time
        deadline:
          type: string
          format: date-time
        cards:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            $ref: '#/components/schemas/DealtCard'
        letter:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - round
      - by
      - timer_starts
      - deadline
    LetterRolledEvent:
      type: object
      properties:
        type:
          enum:
          - letter_rolled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/LetterRolledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    LinesToVoid:
      type: object
      properties:
        slots:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
          maxItems: 40
          minItems: 1
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      required:
      - slots
      additionalProperties: false
    LinksWanted:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
          minItems: 1
      required:
      - players
      additionalProperties: false
    List:
      type: object
      properties:
        name:
          description: Blank for the spares.
          type: string
        size:
          type: integer
        never_rolled:
          examples:
          - Q, X, Z
          type: string
          maxLength: 80
      required:
      - name
      - size
      - never_rolled
    ListEdit:
      type: object
      properties:
        name:
          examples:
          - List 1
          type: string
          maxLength: 40
          minLength: 1
        never_rolled:
          examples:
          - Q, X, Z
          type: string
          maxLength: 80
      required:
      - name
      - never_rolled
      additionalProperties: false
    ListLetters:
      type: object
      properties:
        name:
          type: string
        letters:
          description: Those played, over the whole list.
          type: array
          items:
            $ref: '#/components/schemas/LetterRates'
        hopeless:
          description: Mostly left blank, and still rolled.
          type: array
          items:
            type: string
        never_rolled:
          type: string
        categories:
          type: array
          items:
            $ref: '#/components/schemas/CategoryLetters'
      required:
      - name
      - letters
      - hopeless
      - never_rolled
      - categories
    ListLettersPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListLetters'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    ListPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/List'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    ListsMade:
      type: object
      properties:
        lists:
          type: integer
      required:
      - lists
    LivePlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        score:
          type: integer
        place:
          description: Null until there is a result.
          anyOf:
          - type: integer
          - type: 'null'
        active:
          type: boolean
        no_show:
          type: boolean
      required:
      - id
      - name
      - score
      - place
      - active
      - no_show
    LiveRound:
      type: object
      properties:
        round:
          description: 0, with no tables, before the first round.
          type: integer
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        server_time:
          type: string
          format: date-time
        unfinished:
          description: How many tables still need a result.
          type: integer
        tables:
          type: array
          items:
            $ref: '#/components/schemas/LiveTable'
        paused:
          description: The whole room is.
          type: boolean
        room:
          description: If the round is one, in place of tables.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          default: null
        room_status:
          anyOf:
          - $ref: '#/components/schemas/GameStatus'
          - type: 'null'
          default: null
        closes_at:
          description: At own pace, with any time added.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
      required:
      - round
      - stage
      - server_time
      - unfinished
      - tables
      - paused
    LiveTable:
      description: '`missing` have not been seen yet, or have done nothing for a whole
        card.'
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/GameStatus'
        round:
          description: 'Of the game: the card or letter in hand.'
          type: integer
        rounds_total:
          type: integer
        phase:
          anyOf:
          - $ref: '#/components/schemas/Phase'
          - type: 'null'
        deadline:
          description: Null while paused, and at the end.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        open_votes:
          type: integer
        referee_called_by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        paper:
          description: Its result was entered by hand.
          type: boolean
        players:
          type: array
          items:
            $ref: '#/components/schemas/LivePlayer'
        waiting_for:
          description: Empty, but for organizers and referees.
          type: array
          items:
            type: string
            format: uuid
        missing:
          description: Empty, but for organizers and referees.
          type: array
          items:
            type: string
            format: uuid
        referee_reason:
          description: For organizers and referees.
          anyOf:
          - type: string
          - type: 'null'
        revision:
          description: Of its result; 0 while it has none.
          type: integer
        needs_result:
          description: It has none, and somebody came.
          type: boolean
        on_paper:
          description: It plays on paper, with no clocks.
          type: boolean
        can_reseat:
          description: Players can still be moved to it and from it.
          type: boolean
      required:
      - number
      - game
      - status
      - round
      - rounds_total
      - phase
      - deadline
      - open_votes
      - referee_called_by
      - paper
      - players
      - waiting_for
      - missing
      - referee_reason
      - revision
      - needs_result
      - on_paper
      - can_reseat
    LocalAddress:
      type: object
      properties:
        path:
          examples:
          - /join/KQ7M2X
          type: string
          maxLength: 200
          pattern: ^/([!-.0-~][!-~]*)?$
      required:
      - path
      additionalProperties: false
    Lookalike:
      type: object
      properties:
        text:
          type: string
        resembles:
          type: string
      required:
      - text
      - resembles
    Lookalikes:
      description: Two members with like names, who have never played in one tournament.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        like:
          $ref: '#/components/schemas/Player'
      required:
      - player
      - like
    LookalikesPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Lookalikes'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    MailAccepted:
      description: It says nothing of the address, nor of whether a mail will go.
      type: object
      properties:
        accepted:
          type: boolean
          default: true
    MatchReason:
      description: Why two answers were joined or suggested.
      enum:
      - abbreviation
      - filler
      - identical
      - number
      - paraphrase
      - precedent
      - prompt
      - ruling
      - sound_alike
      - spelling
      - synonym
      - typo
      - word_form
      - word_order
    MatchedPair:
      description: Two texts by their indices, the lower first.
      type: object
      properties:
        a:
          type: integer
        b:
          type: integer
        reason:
          $ref: '#/components/schemas/MatchReason'
      required:
      - a
      - b
      - reason
    MembersMergedEntry:
      type: object
      properties:
        type:
          enum:
          - members_merged
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedMerge'
      required:
      - type
      - position
      - at
      - data
    MergeOutcome:
      type: object
      properties:
        dry_run:
          type: boolean
        player:
          $ref: '#/components/schemas/Player'
        into:
          $ref: '#/components/schemas/Player'
        tournaments:
          description: Whose results go to the kept member.
          type: array
          items:
            type: string
        entered_twice:
          description: Where one of two entries is dropped.
          type: array
          items:
            type: string
      required:
      - dry_run
      - player
      - into
      - tournaments
      - entered_twice
    MergeUndoneEntry:
      type: object
      properties:
        type:
          enum:
          - merge_undone
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedMerge'
      required:
      - type
      - position
      - at
      - data
    MoreTime:
      type: object
      properties:
        seconds:
          description: Up to 600 on a clock.
          examples:
          - 30
          type: integer
          minimum: 1
          maximum: 1209600
      required:
      - seconds
      additionalProperties: false
    Move:
      description: 'Between two tables, by number. None: no seat.'
      type: object
      properties:
        player:
          type: string
          format: uuid
        source:
          anyOf:
          - type: integer
          - type: 'null'
        target:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - player
      - source
      - target
    NameAllowed:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    NameAllowedPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NameAllowed'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    NameToAllow:
      type: object
      properties:
        name:
          examples:
          - Ana
          type: string
          maxLength: 40
          minLength: 1
      required:
      - name
      additionalProperties: false
    NamedPrecedent:
      type: object
      properties:
        card:
          type: string
          format: uuid
        texts:
          examples:
          - - couch
            - sofa
          type: array
          items:
            type: string
            maxLength: 100
            minLength: 1
          maxItems: 2
          minItems: 1
      required:
      - card
      - texts
      additionalProperties: false
    NewAdjustment:
      type: object
      properties:
        player:
          type: string
          format: uuid
        points:
          description: Negative for a penalty.
          examples:
          - -2
          type: number
          minimum: -100000
          maximum: 100000
        reason:
          examples:
          - Miscounted round 3
          description: Whoever may see the standings can read it.
          type: string
          maxLength: 500
          minLength: 1
      required:
      - player
      - points
      - reason
      additionalProperties: false
    NewApiKey:
      type: object
      properties:
        name:
          examples:
          - Club website
          type: string
          maxLength: 40
          minLength: 1
        scopes:
          type: array
          items:
            $ref: '#/components/schemas/KeyScope'
          minItems: 1
      required:
      - name
      additionalProperties: false
    NewBots:
      type: object
      properties:
        count:
          anyOf:
          - description: By default, a small table.
            type: integer
            minimum: 1
            maximum: 19
          - type: 'null'
      additionalProperties: false
    NewCaptain:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
      additionalProperties: false
    NewCard:
      type: object
      properties:
        text:
          examples:
          - Types of cheeses
          type: string
          maxLength: 200
          minLength: 1
        tags:
          type: array
          items:
            type: string
          maxItems: 20
        examples:
          description: What bots answer, likeliest first.
          type: array
          items:
            type: string
            maxLength: 100
            minLength: 1
          maxItems: 200
        list:
          description: Blank for a spare card.
          type: string
          maxLength: 40
      required:
      - text
      additionalProperties: false
    NewCardRuling:
      type: object
      properties:
        a:
          type: string
          maxLength: 100
          minLength: 1
        same:
          description: Whether the two match, or the one counts.
          type: boolean
        b:
          description: Leave it out for one answer to a category.
          type: string
          maxLength: 100
      required:
      - a
      - same
      additionalProperties: false
    NewChallenge:
      description: A ditto or an answer.
      type: object
      properties:
        ditto:
          anyOf:
          - examples:
            - d1-2
            type: string
            maxLength: 20
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
      additionalProperties: false
    NewClaim:
      description: On a pair, with `a`, `b` and `same`; or on one answer, with `answer`
        and `stands`.
      type: object
      properties:
        slot:
          anyOf:
          - description: The category, from 0. Without it, all of them.
            type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
        a:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        b:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        same:
          anyOf:
          - type: boolean
          - type: 'null'
        stands:
          anyOf:
          - type: boolean
          - type: 'null'
      additionalProperties: false
    NewCut:
      type: object
      properties:
        size:
          examples:
          - 4
          type: integer
          minimum: 1
          maximum: 2000
        advance:
          description: 'From each table. Default: `2`.'
          type: integer
          minimum: 1
          maximum: 100
      required:
      - size
      additionalProperties: false
    NewDeck:
      type: object
      properties:
        name:
          examples:
          - Pub classics
          type: string
          maxLength: 40
          minLength: 1
        kind:
          examples:
          - double_ditto
          - scattergories
          type: string
          maxLength: 40
        language:
          examples:
          - en
          type: string
          maxLength: 20
          description: 'Default: `"en"`.'
        audience:
          enum:
          - adults
          - family
          - kids
          - teens
          description: 'Default: `"family"`.'
        tags:
          type: array
          items:
            type: string
          maxItems: 20
        league:
          description: The league that alone plays it. Its organizers may edit it.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - name
      - kind
      additionalProperties: false
    NewDitto:
      type: object
      properties:
        answer:
          examples:
          - a1-0-1
          type: string
          maxLength: 20
        matches:
          examples:
          - a1-0-1
          type: string
          maxLength: 20
      required:
      - answer
      - matches
      additionalProperties: false
    NewEmail:
      type: object
      properties:
        address:
          examples:
          - ana@example.org
          type: string
          maxLength: 254
        current_password:
          description: Without it, the address cannot reset a password.
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
      required:
      - address
      additionalProperties: false
    NewEntrant:
      description: Either a name or a player's id.
      type: object
      properties:
        name:
          anyOf:
          - examples:
            - Ana
            type: string
            maxLength: 40
            minLength: 1
          - type: 'null'
        player:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        new:
          description: 'Someone new, even if a member has this name. Default: `false`.'
          type: boolean
        division:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      additionalProperties: false
    NewFinalists:
      type: object
      properties:
        tournament:
          description: 'The final: any of the league''s tournaments.'
          type: string
          format: uuid
        top:
          examples:
          - 4
          type: integer
          minimum: 1
          maximum: 2000
        venue:
          anyOf:
          - description: Only its tournaments. Case and punctuation do not matter.
            type: string
            maxLength: 200
          - type: 'null'
      required:
      - tournament
      - top
      additionalProperties: false
    NewGame:
      type: object
      properties:
        kind:
          enum:
          - double_ditto
          - scattergories
        deck:
          description: The starter deck by default.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        cards:
          description: My own prompts or categories, in place of a deck. Unranked.
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 300
            maxItems: 200
          - type: 'null'
        language:
          description: 'Of my own cards. Default: `"en"`.'
          type: string
          pattern: ^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenSettings'
          - type: 'null'
        ranked:
          description: 'False keeps it off the leaderboards. Default: `true`.'
          type: boolean
        draft:
          description: 'Try the deck as it is being edited. For its editors; unranked.
            Default: `false`.'
          type: boolean
      required:
      - kind
      additionalProperties: false
    NewHallRuling:
      description: On a pair, with `a`, `b` and `same`; or on one answer, with `answer`
        and `stands`.
      type: object
      properties:
        slot:
          anyOf:
          - description: The category, from 0. Without it, all of them.
            type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
        a:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        b:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        same:
          anyOf:
          - type: boolean
          - type: 'null'
        stands:
          anyOf:
          - type: boolean
          - type: 'null'
        round:
          description: The card's number.
          type: integer
          minimum: 1
          maximum: 2147483647
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
      required:
      - round
      - reason
      additionalProperties: false
    NewHost:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
      additionalProperties: false
    NewLeagueMember:
      description: Either a player's id or a username.
      type: object
      properties:
        player:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        username:
          anyOf:
          - examples:
            - ana
            type: string
            maxLength: 150
            minLength: 1
          - type: 'null'
        roles:
          anyOf:
          - type: array
            items:
              enum:
              - member
              - organizer
              - referee
            minItems: 1
          - type: 'null'
      additionalProperties: false
    NewMerge:
      type: object
      properties:
        into:
          description: The member whose name and id are kept.
          type: string
          format: uuid
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
      required:
      - into
      - reason
      additionalProperties: false
    NewName:
      type: object
      properties:
        name:
          examples:
          - Ana
          type: string
          maxLength: 40
          minLength: 1
        listed:
          description: Show the name on the overall leaderboards and the player's
            page, where others otherwise see a stand-in. Playing in a public league
            shows it too.
          type: boolean
      additionalProperties: false
    NewPaperScore:
      type: object
      properties:
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        score:
          description: Before any multiplier or joker.
          type: number
          minimum: 0
          maximum: 100000
      required:
      - score
      additionalProperties: false
    NewPin:
      type: object
      properties:
        player:
          type: string
          format: uuid
        table:
          type: integer
          minimum: 1
          maximum: 1000
      required:
      - player
      - table
      additionalProperties: false
    NewPlayer:
      description: A guest; or, with a username and password, an account.
      type: object
      properties:
        name:
          examples:
          - Ana
          type: string
          maxLength: 40
          minLength: 1
        username:
          anyOf:
          - examples:
            - ana
            type: string
            maxLength: 150
            minLength: 1
          - type: 'null'
        password:
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        listed:
          anyOf:
          - description: Show the name on the overall leaderboards and the player's
              page, where others otherwise see a stand-in. Playing in a public league
              shows it too.
            type: boolean
          - type: 'null'
      required:
      - name
      additionalProperties: false
    NewPlaytest:
      type: object
      properties:
        cards:
          anyOf:
          - type: array
            items:
              type: string
              format: uuid
            maxItems: 60
            minItems: 1
          - type: 'null'
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenRoomSettings'
          - type: 'null'
      additionalProperties: false
    NewProgrammeRound:
      description: Without a deck or settings, a round of the tournament's `kind`
        takes any sent for that.
      type: object
      properties:
        kind:
          enum:
          - double_ditto
          - scattergories
        deck:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenSettings'
          - type: 'null'
        multiplier:
          description: 'Of its points. Default: `1.0`.'
          type: number
          exclusiveMinimum: 0
          maximum: 100
      required:
      - kind
      additionalProperties: false
    NewRepeat:
      type: object
      properties:
        every_weeks:
          type: integer
          minimum: 1
          maximum: 2
          description: 'Default: `1`.'
        skip:
          description: In the league's zone.
          type: array
          items:
            type: string
            format: date
          maxItems: 100
        until:
          description: The last day that may have a night.
          anyOf:
          - type: string
            format: date
          - type: 'null'
        realign:
          description: 'Take the weekday and hour afresh from this tournament''s start.
            Default: `false`.'
          type: boolean
      additionalProperties: false
    NewRoom:
      type: object
      properties:
        kind:
          enum:
          - double_ditto
          - scattergories
        deck:
          description: The starter deck by default.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        cards:
          description: My own prompts or categories, in place of a deck. Unranked.
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 300
            maxItems: 200
          - type: 'null'
        language:
          description: 'Of my own cards. Default: `"en"`.'
          type: string
          pattern: ^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenRoomSettings'
          - type: 'null'
      required:
      - kind
      additionalProperties: false
    NewSchedule:
      description: For the `room` format. Round 1 opens at `starts_at`, and players
        go at their own pace.
      type: object
      properties:
        every_days:
          type: integer
          minimum: 1
          maximum: 366
          description: 'Default: `7`.'
        open_hours:
          description: 'Each round. Default: `120`.'
          type: integer
          minimum: 1
          maximum: 336
        review_hours:
          description: 'After it closes. Default: `24`.'
          type: integer
          minimum: 1
          maximum: 336
      additionalProperties: false
    NewScheme:
      type: object
      properties:
        by:
          $ref: '#/components/schemas/PointsBy'
        places:
          description: 'With `place`: from first place down. 10, 8, 6, 5, 4, 3, 2,
            1 by default.'
          anyOf:
          - type: array
            items:
              type: number
              minimum: 0
              maximum: 100000
          - type: 'null'
        attendance:
          description: 'For each tournament played. Default: `0.0`.'
          type: number
          minimum: 0
          maximum: 100000
      required:
      - by
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 40
          minLength: 1
        best_of:
          anyOf:
          - description: How many of a member's tournaments count.
            type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
        scheme:
          anyOf:
          - $ref: '#/components/schemas/NewScheme'
          - type: 'null'
      required:
      - name
      additionalProperties: false
    NewTeam:
      type: object
      properties:
        name:
          examples:
          - Ana
          type: string
          maxLength: 40
          minLength: 1
      required:
      - name
      additionalProperties: false
    NewTournament:
      type: object
      properties:
        league:
          type: string
          format: uuid
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 40
          minLength: 1
        format:
          $ref: '#/components/schemas/TournamentFormat'
        table_size:
          description: Tables may be a seat off. A room is scored by it.
          examples:
          - 4
          type: integer
          minimum: 1
          maximum: 100
        kind:
          description: 'With a programme: the cut''s.'
          enum:
          - double_ditto
          - scattergories
        rounds:
          description: Before the cut.
          examples:
          - 3
          type: integer
          minimum: 1
          maximum: 30
        programme:
          anyOf:
          - description: One for each round before the cut.
            type: array
            items:
              $ref: '#/components/schemas/NewProgrammeRound'
            maxItems: 30
          - type: 'null'
        ranking:
          $ref: '#/components/schemas/Ranking'
          description: 'Default: `"places"`.'
        jokers:
          description: 'Each entrant may double one round. Default: `false`.'
          type: boolean
        same_list:
          description: 'Keep to one list, with letters that the season has not had.
            Default: `false`.'
          type: boolean
        deck:
          description: The starter deck by default.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenSettings'
          - type: 'null'
        cut:
          anyOf:
          - $ref: '#/components/schemas/NewCut'
          - type: 'null'
        check_in:
          description: 'Seat only those who have checked in. Default: `false`.'
          type: boolean
        tie_breaks:
          description: All, by default.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/TieBreak'
          - type: 'null'
        season:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        weight:
          description: 'In its season''s table. Default: `1.0`.'
          type: number
          minimum: 0
          maximum: 1000
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        venue:
          examples:
          - The Red Lion
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 5000
        capacity:
          anyOf:
          - description: Later entrants wait for a place.
            examples:
            - 64
            type: integer
            minimum: 1
            maximum: 2000
          - type: 'null'
        divisions:
          description: A new name in the place of an old one renames that division.
          type: array
          items:
            type: string
        schedule:
          anyOf:
          - $ref: '#/components/schemas/NewSchedule'
          - type: 'null'
      required:
      - league
      - name
      - format
      - table_size
      additionalProperties: false
    NewViewingLink:
      type: object
      properties:
        name:
          examples:
          - Projector
          description: Whom or what it is for.
          type: string
          maxLength: 40
          minLength: 1
        shows_code:
          description: 'Give it each tournament''s `code`. Default: `false`.'
          type: boolean
      required:
      - name
      additionalProperties: false
    NewVote:
      description: A pair, with `a` and `b`; or one answer.
      type: object
      properties:
        slot:
          anyOf:
          - description: The category, from 0. Without it, all of them.
            type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
        a:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        b:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        url:
          examples:
          - https://club.example/hooks
          type: string
          maxLength: 2000
          minLength: 1
        types:
          description: 'Which entries to send. Empty: all.'
          type: array
          items:
            $ref: '#/components/schemas/FeedType'
      required:
      - url
      additionalProperties: false
    NewWishes:
      type: object
      properties:
        keep_apart:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
            maxItems: 2
            minItems: 2
        pins:
          type: array
          items:
            $ref: '#/components/schemas/NewPin'
        expected_version:
          description: The tournament's `version` when you read what this would replace.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      additionalProperties: false
    NextSeat:
      description: In a round that has not started.
      type: object
      properties:
        round:
          type: integer
        stage:
          $ref: '#/components/schemas/Stage'
        table:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - round
      - stage
      - table
      - players
    NightResult:
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/SeasonTournament'
        day:
          type: string
          format: date
        venue:
          type: string
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - tournament
      - day
      - venue
      - winners
    NoShow:
      type: object
      properties:
        player:
          type: string
          format: uuid
        withdraw:
          description: 'Also leave them out of later rounds. Default: `true`.'
          type: boolean
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      required:
      - player
      additionalProperties: false
    NoShowMarkedEntry:
      type: object
      properties:
        type:
          enum:
          - no_show_marked
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedNoShow'
      required:
      - type
      - position
      - at
      - data
    NoShowTakenBackEntry:
      type: object
      properties:
        type:
          enum:
          - no_show_taken_back
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedNoShow'
      required:
      - type
      - position
      - at
      - data
    Pace:
      enum:
      - live
      - own
    PairRuledData:
      type: object
      properties:
        round:
          type: integer
        answer:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        matches:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
        result:
          description: Left out for those who may see only the phase, clock and scores.
          $ref: '#/components/schemas/Verdict'
        dittos:
          description: Left out for those who may see only the phase, clock and scores.
          type: array
          items:
            type: string
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - round
    PairRuledEvent:
      type: object
      properties:
        type:
          enum:
          - pair_ruled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PairRuledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PaperRuling:
      description: These two answers match, or never do, whatever the matcher thinks.
      type: object
      properties:
        a:
          type: string
          maxLength: 100
        b:
          type: string
          maxLength: 100
        same:
          type: boolean
      required:
      - a
      - b
      - same
      additionalProperties: false
    PaperScore:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        score:
          type: number
      required:
      - player
      - score
    PaperScores:
      type: object
      properties:
        scores:
          type: array
          items:
            $ref: '#/components/schemas/PaperScore'
      required:
      - scores
    PaperSheet:
      type: object
      properties:
        answers:
          examples:
          - - brie
            - feta
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 100
      required:
      - answers
      additionalProperties: false
    PatchStep:
      description: One operation of a JSON Patch (RFC 6902). A message is a list of
        them.
      type: object
      properties:
        op:
          enum:
          - add
          - remove
          - replace
        path:
          description: A JSON Pointer. Empty for the whole view.
          type: string
        value: {}
      required:
      - op
      - path
    Phase:
      enum:
      - closed
      - drawing
      - review
      - writing
    Pin:
      type: object
      properties:
        player:
          type: string
          format: uuid
        table:
          type: integer
      required:
      - player
      - table
    Placing:
      type: object
      properties:
        player:
          type: string
          format: uuid
        score:
          type: integer
        place:
          type: integer
        hundredths:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
      required:
      - player
      - score
      - place
    Player:
      description: A player, as anyone may see them.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    PlayerExport:
      type: object
      properties:
        exported:
          type: string
          format: date-time
        id:
          type: string
          format: uuid
        name:
          type: string
        username:
          anyOf:
          - type: string
          - type: 'null'
        listed:
          type: boolean
        created:
          type: string
          format: date-time
        last_admin_sign_in:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        roles:
          type: array
          items:
            $ref: '#/components/schemas/HeldRole'
        credentials:
          type: array
          items:
            $ref: '#/components/schemas/ExportedCredential'
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedEntry'
        leaderboards:
          type: array
          items:
            $ref: '#/components/schemas/ExportedBoard'
        reasons:
          description: Those I gave, and my own cards.
          type: array
          items:
            $ref: '#/components/schemas/ExportedReason'
        rooms:
          type: array
          items:
            $ref: '#/components/schemas/ExportedRoom'
        in_leagues:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPersona'
        sign_ups:
          type: array
          items:
            $ref: '#/components/schemas/ExportedSignUp'
        addresses:
          type: array
          items:
            $ref: '#/components/schemas/ExportedAddress'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTeam'
      required:
      - exported
      - id
      - name
      - username
      - listed
      - created
      - last_admin_sign_in
      - roles
      - credentials
      - games
      - tournaments
      - leaderboards
      - reasons
      - rooms
      - in_leagues
      - sign_ups
      - addresses
      - teams
    PlayerJoinedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        first_round:
          type: integer
        bot:
          type: boolean
        name:
          type: string
      required:
      - player
      - first_round
      - bot
      - name
    PlayerJoinedEvent:
      type: object
      properties:
        type:
          enum:
          - player_joined
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerJoinedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerLeftData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    PlayerLeftEvent:
      type: object
      properties:
        type:
          enum:
          - player_left
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerLeftData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerMarkedAbsentData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    PlayerMarkedAbsentEvent:
      type: object
      properties:
        type:
          enum:
          - player_marked_absent
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerMarkedAbsentData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerMarkedPresentData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        first_round:
          type: integer
      required:
      - player
      - first_round
    PlayerMarkedPresentEvent:
      type: object
      properties:
        type:
          enum:
          - player_marked_present
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerMarkedPresentData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerProfile:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/PlayerRating'
        recent:
          description: Newest first, with overall ratings.
          type: array
          items:
            $ref: '#/components/schemas/PlayerResult'
      required:
      - id
      - name
      - ratings
      - recent
    PlayerRating:
      description: A player's line on one leaderboard.
      type: object
      properties:
        kind:
          enum:
          - double_ditto
          - scattergories
        league:
          description: 'Null: the overall board.'
          anyOf:
          - $ref: '#/components/schemas/SeasonTournament'
          - type: 'null'
        rank:
          type: integer
        players:
          description: How many are on that board.
          type: integer
        rating:
          type: integer
        mu:
          description: openskill's estimate.
          type: number
        sigma:
          description: Its doubt.
          type: number
        games:
          type: integer
        wins:
          type: integer
        points:
          type: integer
      required:
      - kind
      - league
      - rank
      - players
      - rating
      - mu
      - sigma
      - games
      - wins
      - points
    PlayerReadmittedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    PlayerReadmittedEvent:
      type: object
      properties:
        type:
          enum:
          - player_readmitted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerReadmittedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerReadyData:
      type: object
      properties:
        round:
          type: integer
        player:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
      required:
      - round
    PlayerReadyEvent:
      type: object
      properties:
        type:
          enum:
          - player_ready
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerReadyData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerRemovedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    PlayerRemovedEvent:
      type: object
      properties:
        type:
          enum:
          - player_removed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerRemovedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayerResult:
      description: One ranked game. Of a casual game, only this player's own line
        is public.
      type: object
      properties:
        kind:
          enum:
          - double_ditto
          - scattergories
        finished:
          type: string
          format: date-time
        score:
          type: integer
        place:
          type: integer
        players:
          description: How many were at the table.
          type: integer
        rating:
          description: After this game.
          type: integer
        change:
          type: integer
        tournament:
          anyOf:
          - $ref: '#/components/schemas/SeasonTournament'
          - type: 'null'
        game:
          description: Null for a casual game.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - kind
      - finished
      - score
      - place
      - players
      - rating
      - change
      - tournament
      - game
    PlayerResultPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerResult'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    PlayerUnseatedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    PlayerUnseatedEvent:
      type: object
      properties:
        type:
          enum:
          - player_unseated
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/PlayerUnseatedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    PlayersMovedEntry:
      type: object
      properties:
        type:
          enum:
          - players_moved
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedReseating'
      required:
      - type
      - position
      - at
      - data
    Podium:
      description: Everyone in the first three ranks, as things stand.
      type: object
      properties:
        division:
          description: 'Null: of the whole field.'
          anyOf:
          - type: string
          - type: 'null'
        places:
          type: array
          items:
            $ref: '#/components/schemas/PodiumPlace'
      required:
      - division
      - places
    PodiumPlace:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
      required:
      - rank
      - player
    Points:
      description: 'For a Scattergories answer: its category''s only valid one, a
        unique one, a shared one.'
      type: object
      properties:
        only:
          type: integer
          default: 1
        unique:
          type: integer
          default: 1
        shared:
          type: integer
          default: 0
    PointsAdjustedEntry:
      type: object
      properties:
        type:
          enum:
          - points_adjusted
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedAdjustment'
      required:
      - type
      - position
      - at
      - data
    PointsBy:
      enum:
      - place
      - score
      - share
    PointsChange:
      type: object
      properties:
        player:
          type: string
          format: uuid
        before:
          type: integer
        after:
          type: integer
      required:
      - player
      - before
      - after
    PrecedentEffect:
      enum:
      - accepted
      - apart
      - doubted
      - match
    PrintedCard:
      type: object
      properties:
        number:
          type: integer
        prompts:
          description: One prompt, or a list of categories.
          type: array
          items:
            type: string
        letter:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - number
      - prompts
      - letter
    PrintedDeal:
      description: All that every table of a round plays, in order.
      type: object
      properties:
        kind:
          type: string
        answers_per_prompt:
          type: integer
        write_seconds:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PrintedCard'
      required:
      - kind
      - answers_per_prompt
      - write_seconds
      - cards
    Problem:
      description: An error. Programs read `code`; people read `detail`.
      type: object
      properties:
        type:
          type: string
        title:
          examples:
          - Conflict
          type: string
        status:
          examples:
          - 409
          type: integer
        code:
          examples:
          - too_late
          type: string
          description: An `ErrorCode`, or one that a later release adds.
          x-extensible-enum:
          - already_challenged
          - already_decided
          - already_final
          - already_matched
          - already_merged
          - already_seated
          - already_so
          - already_started
          - awaiting_approval
          - bad_credentials
          - bad_link
          - bad_ticket
          - bad_token
          - barred
          - both_played
          - card_published
          - changed_meanwhile
          - confined_token
          - cut_made
          - deck_busy
          - deck_not_playable
          - deck_published
          - declined
          - disqualified
          - duplicate_card
          - empty_table
          - erased
          - family_filter
          - forbidden
          - game_full
          - has_results
          - has_schedule
          - host_is_playing
          - idempotency_key_reused
          - identical_answers
          - impossible_draw
          - in_another_team
          - in_tournament
          - invalid
          - is_a_bot
          - is_a_game
          - is_a_room
          - is_staff
          - joker_played
          - last_admin
          - last_organizer
          - limit_reached
          - live_room
          - locked
          - lot_not_drawn
          - malformed
          - merged_into_team
          - method_not_allowed
          - missing_scope
          - name_taken
          - needs_account
          - night_skipped
          - no_clock
          - no_cut
          - no_examples
          - no_host
          - no_jokers
          - no_mail
          - no_referee
          - no_rounds_left
          - nobody_came
          - not_a_player
          - not_a_room
          - not_admin
          - not_an_entrant
          - not_authenticated
          - not_captain
          - not_curator
          - not_enough_cards
          - not_enough_letters
          - not_enough_players
          - not_found
          - not_host
          - not_in_team
          - not_latest_round
          - not_league_guest
          - not_on_paper
          - not_organizer
          - not_playing
          - not_referee
          - not_started
          - not_struck_out
          - not_your_turn
          - nothing_to_draw
          - on_paper
          - on_waiting_list
          - only_dittos
          - own_pace
          - paper_result
          - playing
          - preview_expired
          - removed
          - result_changed
          - room_full
          - rounds_remain
          - same_player
          - server_error
          - stale_draft
          - stale_revision
          - start_again
          - still_judging
          - table_finished
          - table_full
          - table_too_small
          - table_under_way
          - tables_unfinished
          - team_full
          - throttled
          - timed_out
          - too_large
          - too_late
          - too_many_games
          - tournament_full
          - tournament_over
          - unavailable
          - username_taken
          - void_answer
          - voided
          - webhook_inactive
          - wrong_league
          - wrong_phase
          - wrong_players
        detail:
          examples:
          - Time is up for round 2.
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
          default: []
      required:
      - type
      - title
      - status
      - code
      - detail
    Profile:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        username:
          anyOf:
          - type: string
          - type: 'null'
        roles:
          type: array
          items:
            $ref: '#/components/schemas/HeldRole'
        scope:
          description: Where this token is confined, if it is.
          anyOf:
          - type: string
          - type: 'null'
        listed:
          description: Show the name on the overall leaderboards and the player's
            page, where others otherwise see a stand-in. Playing in a public league
            shows it too.
          type: boolean
          default: false
        ask_listed:
          description: They have not chosen `listed` yet.
          type: boolean
          default: false
        may_reset_password:
          description: This token came from a sign-in link within the last hour.
          type: boolean
          default: false
      required:
      - id
      - name
      - username
      - roles
      - scope
    ProgrammeRound:
      type: object
      properties:
        kind:
          type: string
        deck:
          type: string
          format: uuid
        decks:
          type: array
          items:
            type: string
            format: uuid
        settings:
          $ref: '#/components/schemas/GameSettings'
        multiplier:
          type: number
      required:
      - kind
      - deck
      - decks
      - settings
      - multiplier
    Publication:
      type: object
      properties:
        note:
          type: string
          maxLength: 200
        revision:
          description: The draft's, as I saw it. Refused if it has changed since.
          anyOf:
          - type: integer
          - type: 'null'
      additionalProperties: false
    QrCode:
      type: object
      properties:
        url:
          description: The whole address, as phones can reach it.
          type: string
        rows:
          description: 1 is dark. Leave a light margin of four.
          type: array
          items:
            type: string
      required:
      - url
      - rows
    QueuedAnswer:
      type: object
      properties:
        card:
          type: string
          format: uuid
        prompt:
          type: string
        answer:
          type: string
        struck:
          type: integer
        upheld:
          type: integer
      required:
      - card
      - prompt
      - answer
      - struck
      - upheld
    QueuedAnswerPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/QueuedAnswer'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    QueuedPair:
      type: object
      properties:
        card:
          type: string
          format: uuid
        prompt:
          type: string
        a:
          type: string
        b:
          type: string
        times:
          description: How often the pair came up.
          type: integer
        declared:
          description: By a player. The rest were the matcher's.
          type: integer
        upheld:
          type: integer
        overturned:
          type: integer
      required:
      - card
      - prompt
      - a
      - b
      - times
      - declared
      - upheld
      - overturned
    QueuedPairPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/QueuedPair'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Raised:
      enum:
      - appeal
      - claim
      - doubt
      - suggestion
    RankMove:
      type: object
      properties:
        player:
          type: string
          format: uuid
        rank_before:
          type: integer
        rank:
          type: integer
        points_before:
          type: number
        points:
          type: number
      required:
      - player
      - rank_before
      - rank
      - points_before
      - points
    Ranking:
      enum:
      - places
      - score
    RefereeAnsweredData:
      type: object
      properties: {}
      allOf:
      - type: object
    RefereeAnsweredEvent:
      type: object
      properties:
        type:
          enum:
          - referee_answered
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RefereeAnsweredData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RefereeCall:
      description: Other fields are ignored.
      type: object
      properties:
        reason:
          anyOf:
          - examples:
            - Is a pond a lake?
            type: string
            maxLength: 500
          - type: 'null'
    RefereeCalledData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - player
    RefereeCalledEvent:
      type: object
      properties:
        type:
          enum:
          - referee_called
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RefereeCalledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RefereeRuling:
      type: object
      properties:
        ditto:
          anyOf:
          - examples:
            - d1-2
            type: string
            maxLength: 20
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
        stands:
          type: boolean
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
        copies:
          description: 'Also rule on answers identical to it. Default: `true`.'
          type: boolean
        matches:
          description: 'With `answer`: the two match, or are apart.'
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
      required:
      - stands
      - reason
      additionalProperties: false
    Rematch:
      type: object
      properties:
        game:
          type: string
          format: uuid
        code:
          type: string
      required:
      - game
      - code
    RematchOfferedData:
      type: object
      properties:
        game:
          description: Only for the game's players.
          type: string
          format: uuid
        code:
          description: Only for the game's players.
          type: string
    RematchOfferedEvent:
      type: object
      properties:
        type:
          enum:
          - rematch_offered
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RematchOfferedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RemovedPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    RemovedPlayerPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RemovedPlayer'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Repeat:
      type: object
      properties:
        every_weeks:
          description: 'Null: it does not repeat.'
          anyOf:
          - type: integer
          - type: 'null'
        skip:
          type: array
          items:
            type: string
            format: date
        until:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        coming:
          description: The next twelve dates.
          type: array
          items:
            $ref: '#/components/schemas/ComingNight'
        problem:
          description: Why the next night could not be made.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - every_weeks
      - skip
      - until
      - coming
      - problem
    Restored:
      description: The server went back to a backup. What you read past `version`
        before `at` is undone.
      type: object
      properties:
        type:
          enum:
          - restored
        at:
          type: string
          format: date-time
        version:
          type: integer
      required:
      - type
      - at
      - version
    ResultCorrectedData:
      type: object
      properties:
        result:
          $ref: '#/components/schemas/GameResult'
        reason:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
      required:
      - result
    ResultCorrectedEntry:
      type: object
      properties:
        type:
          enum:
          - result_corrected
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedResult'
      required:
      - type
      - position
      - at
      - data
    ResultCorrectedEvent:
      type: object
      properties:
        type:
          enum:
          - result_corrected
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ResultCorrectedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RevealedAnswer:
      type: object
      properties:
        id:
          type: string
        player:
          type: string
          format: uuid
        slot:
          type: integer
        void:
          anyOf:
          - $ref: '#/components/schemas/AnswerOutcome'
          - type: 'null'
          default: null
        worth:
          type: integer
          default: 1
        text:
          type: string
      required:
      - id
      - player
      - slot
      - text
    ReviewExtendedData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          type: string
          format: date-time
      required:
      - round
      - deadline
    ReviewExtendedEvent:
      type: object
      properties:
        type:
          enum:
          - review_extended
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/ReviewExtendedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    Room:
      description: A room, as this caller may see it.
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        code:
          description: For its players, its host and its screen.
          anyOf:
          - type: string
          - type: 'null'
        host:
          type: string
          format: uuid
        settings:
          $ref: '#/components/schemas/RoomSettings'
        status:
          $ref: '#/components/schemas/GameStatus'
        version:
          description: Of the last event. A saved sheet does not change it.
          type: integer
        server_time:
          type: string
          format: date-time
        rounds_total:
          type: integer
        language:
          type: string
        scope:
          description: '`league:<id>` for a tournament''s round.'
          anyOf:
          - type: string
          - type: 'null'
        locked:
          type: boolean
        player_count:
          type: integer
        newest:
          description: In the lobby, for the host and the screen.
          type: array
          items:
            $ref: '#/components/schemas/RoomPlayer'
        top:
          description: The first ten, and all who share the podium.
          type: array
          items:
            $ref: '#/components/schemas/RoomStanding'
        closed_at:
          description: At own pace, once the window has closed.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        review_until:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        takeover:
          anyOf:
          - $ref: '#/components/schemas/Takeover'
          - type: 'null'
        abandoned_because:
          anyOf:
          - $ref: '#/components/schemas/AbandonmentCause'
          - type: 'null'
        hosting:
          description: The caller may use the host's routes.
          type: boolean
        me:
          anyOf:
          - $ref: '#/components/schemas/RoomSeat'
          - type: 'null'
        round:
          anyOf:
          - $ref: '#/components/schemas/RoomRound'
          - type: 'null'
        league_filter:
          description: Its league keeps the family filter on.
          type: boolean
          default: false
        unjudged:
          description: Rounds whose judging is not finished. The result waits for
            them.
          type: array
          items:
            type: integer
          default: []
        skips:
          description: Cards skipped so far. When it rises, drop any draft.
          type: integer
          default: 0
        seat_links:
          description: Whose seats the latest links were for.
          type: array
          items:
            type: string
            format: uuid
          default: []
      required:
      - id
      - kind
      - code
      - host
      - settings
      - status
      - version
      - server_time
      - rounds_total
      - language
      - scope
      - locked
      - player_count
      - newest
      - top
      - closed_at
      - review_until
      - takeover
      - abandoned_because
      - hosting
      - me
      - round
    RoomAnswer:
      type: object
      properties:
        slot:
          type: integer
        text:
          type: string
        outcome:
          description: In the whole room. `chance` says what it is worth.
          $ref: '#/components/schemas/AnswerOutcome'
        worth:
          type: integer
        doubt:
          anyOf:
          - $ref: '#/components/schemas/DoubtReason'
          - type: 'null'
        group:
          description: The commonest answer that it counts as.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        count:
          description: How many wrote that, me included.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        chance:
          description: The share of tables at which it scores.
          anyOf:
          - type: number
          - type: 'null'
          default: null
        struck_out:
          description: By the jury. I may appeal.
          anyOf:
          - $ref: '#/components/schemas/JuryCount'
          - type: 'null'
          default: null
      required:
      - slot
      - text
      - outcome
      - worth
      - doubt
    RoomAnswersRevealedData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - round
      - deadline
    RoomAnswersRevealedEvent:
      type: object
      properties:
        type:
          enum:
          - answers_revealed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomAnswersRevealedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomAnswersRuledData:
      type: object
      properties:
        round:
          type: integer
        sides:
          type: array
          items:
            type: array
            items:
              type: string
        result:
          $ref: '#/components/schemas/Verdict'
        by_vote:
          type: boolean
      required:
      - round
      - sides
      - result
      - by_vote
    RoomAnswersRuledEvent:
      type: object
      properties:
        type:
          enum:
          - answers_ruled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomAnswersRuledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomAppeal:
      type: object
      properties:
        slot:
          type: integer
        status:
          enum:
          - granted
          - refused
          - waiting
      required:
      - slot
      - status
    RoomAppealMadeData:
      type: object
      properties:
        round:
          type: integer
        player:
          description: Only for some.
          type: string
          format: uuid
        answer:
          description: Only for some.
          type: string
      required:
      - round
    RoomAppealMadeEvent:
      type: object
      properties:
        type:
          enum:
          - appeal_made
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomAppealMadeData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomBallotCastData:
      type: object
      properties:
        round:
          type: integer
        vote:
          type: string
        player:
          description: Only for some.
          type: string
          format: uuid
        accept:
          description: Only for some.
          type: boolean
      required:
      - round
      - vote
    RoomBallotCastEvent:
      type: object
      properties:
        type:
          enum:
          - ballot_cast
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomBallotCastData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomBots:
      type: object
      properties:
        count:
          type: integer
          minimum: 1
          maximum: 200
          description: 'Default: `30`.'
      additionalProperties: false
    RoomCardDrawnData:
      type: object
      properties:
        round:
          type: integer
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        timer_starts:
          type: string
          format: date-time
        deadline:
          type: string
          format: date-time
        cards:
          type: array
          items:
            $ref: '#/components/schemas/DealtCard'
      required:
      - round
      - by
      - timer_starts
      - deadline
      - cards
    RoomCardDrawnEvent:
      type: object
      properties:
        type:
          enum:
          - card_drawn
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomCardDrawnData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomCardSkippedData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - round
      - deadline
    RoomCardSkippedEvent:
      type: object
      properties:
        type:
          enum:
          - card_skipped
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomCardSkippedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomCardTakenData:
      type: object
      properties:
        round:
          description: Only for some.
          type: integer
        player:
          description: Only for some.
          type: string
          format: uuid
        timer_starts:
          description: Only for some.
          type: string
          format: date-time
        deadline:
          description: Only for some.
          type: string
          format: date-time
    RoomCardTakenEvent:
      type: object
      properties:
        type:
          enum:
          - card_taken
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomCardTakenData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomChange:
      description: What is left out stays as it is. A timer that is null waits for
        the host.
      type: object
      properties:
        read_seconds:
          type: integer
          minimum: 0
          maximum: 30
        write_seconds:
          type: integer
          minimum: 1
          maximum: 600
        vote_seconds:
          type: integer
          minimum: 1
          maximum: 600
        alliteration:
          type: boolean
        ten_second_rule:
          type: boolean
        stop_seconds:
          description: What `ten_second_rule` leaves.
          type: integer
          minimum: 0
          maximum: 60
        points:
          $ref: '#/components/schemas/ChosenPoints'
        locked:
          description: Nobody new can join.
          type: boolean
        family_filter:
          type: boolean
        jury:
          description: From the next reveal.
          type: boolean
        draw_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 600
          - type: 'null'
        review_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 600
          - type: 'null'
      additionalProperties: false
    RoomChangedData:
      type: object
      properties:
        settings:
          $ref: '#/components/schemas/RoomSettings'
        locked:
          type: boolean
      required:
      - settings
      - locked
    RoomChangedEvent:
      type: object
      properties:
        type:
          enum:
          - room_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomClaim:
      type: object
      properties:
        slot:
          type: integer
        texts:
          description: Two that should match or not, or one that should stand or not.
          type: array
          items:
            type: string
        status:
          enum:
          - granted
          - refused
          - waiting
      required:
      - slot
      - texts
      - status
    RoomClaimMadeData:
      type: object
      properties:
        round:
          type: integer
        player:
          description: Only for some.
          type: string
          format: uuid
        answers:
          description: Only for some.
          type: array
          items:
            type: string
        holds:
          description: Only for some.
          type: boolean
      required:
      - round
    RoomClaimMadeEvent:
      type: object
      properties:
        type:
          enum:
          - claim_made
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomClaimMadeData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomClockMovedData:
      type: object
      properties:
        moved_ms:
          type: integer
      required:
      - moved_ms
    RoomClockMovedEvent:
      type: object
      properties:
        type:
          enum:
          - clock_moved
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomClockMovedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomClockSetData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - round
      - deadline
    RoomClockSetEvent:
      type: object
      properties:
        type:
          enum:
          - clock_set
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomClockSetData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomClosedData:
      type: object
      properties:
        closed_at:
          type: string
          format: date-time
        review_until:
          type: string
          format: date-time
      required:
      - closed_at
      - review_until
    RoomClosedEntry:
      type: object
      properties:
        type:
          enum:
          - room_closed
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedWindow'
      required:
      - type
      - position
      - at
      - data
    RoomClosedEvent:
      type: object
      properties:
        type:
          enum:
          - room_closed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomClosedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomCreatedData:
      type: object
      properties:
        kind:
          type: string
        host:
          type: string
          format: uuid
        settings:
          $ref: '#/components/schemas/RoomSettings'
        code:
          description: Only for some.
          type: string
      required:
      - kind
      - host
      - settings
    RoomCreatedEvent:
      type: object
      properties:
        type:
          enum:
          - room_created
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomCreatedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomDealChangedData:
      type: object
      properties: {}
      allOf:
      - type: object
    RoomDealChangedEvent:
      type: object
      properties:
        type:
          enum:
          - deal_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomDealChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomDispute:
      type: object
      properties:
        round:
          type: integer
        slot:
          type: integer
        raised_as:
          $ref: '#/components/schemas/Raised'
        texts:
          description: A pair of answers, or a single one.
          type: array
          items:
            type: string
        counts:
          description: How many are in the group of each.
          type: array
          items:
            type: integer
        wanted:
          description: That the two match, or that the one stands.
          type: boolean
        claims:
          type: integer
        points:
          description: About how many would change hands.
          type: number
        voting:
          type: boolean
      required:
      - round
      - slot
      - raised_as
      - texts
      - counts
      - wanted
      - claims
      - points
      - voting
    RoomDisputePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomDispute'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    RoomDittoDeclaredData:
      type: object
      properties:
        round:
          type: integer
        ditto:
          type: string
        answer:
          type: string
        matches:
          type: string
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - round
      - ditto
      - answer
      - matches
      - by
      - reason
    RoomDittoDeclaredEvent:
      type: object
      properties:
        type:
          enum:
          - ditto_declared
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomDittoDeclaredData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomEvent:
      oneOf:
      - $ref: '#/components/schemas/RoomCreatedEvent'
      - $ref: '#/components/schemas/RoomChangedEvent'
      - $ref: '#/components/schemas/RoomPlayersAddedEvent'
      - $ref: '#/components/schemas/RoomStartedEvent'
      - $ref: '#/components/schemas/RoomOpenedEvent'
      - $ref: '#/components/schemas/RoomCardTakenEvent'
      - $ref: '#/components/schemas/RoomTurnsPostponedEvent'
      - $ref: '#/components/schemas/RoomClosedEvent'
      - $ref: '#/components/schemas/RoomRoundStartedEvent'
      - $ref: '#/components/schemas/RoomClockSetEvent'
      - $ref: '#/components/schemas/RoomAnswersRevealedEvent'
      - $ref: '#/components/schemas/RoomClaimMadeEvent'
      - $ref: '#/components/schemas/RoomVoteOpenedEvent'
      - $ref: '#/components/schemas/RoomBallotCastEvent'
      - $ref: '#/components/schemas/RoomVoteClosedEvent'
      - $ref: '#/components/schemas/RoomAnswersRuledEvent'
      - $ref: '#/components/schemas/RoomRoundRescoredEvent'
      - $ref: '#/components/schemas/RoomRoundClosedEvent'
      - $ref: '#/components/schemas/RoomVerdictsGivenEvent'
      - $ref: '#/components/schemas/RoomJuryRuledEvent'
      - $ref: '#/components/schemas/RoomAppealMadeEvent'
      - $ref: '#/components/schemas/RoomPlayerJoinedEvent'
      - $ref: '#/components/schemas/RoomPlayerLeftEvent'
      - $ref: '#/components/schemas/RoomPlayerRemovedEvent'
      - $ref: '#/components/schemas/RoomHostChangedEvent'
      - $ref: '#/components/schemas/RoomTakeoverClaimedEvent'
      - $ref: '#/components/schemas/RoomTakeoverDroppedEvent'
      - $ref: '#/components/schemas/RoomGamePausedEvent'
      - $ref: '#/components/schemas/RoomGameResumedEvent'
      - $ref: '#/components/schemas/RoomClockMovedEvent'
      - $ref: '#/components/schemas/RoomCardDrawnEvent'
      - $ref: '#/components/schemas/RoomLetterRolledEvent'
      - $ref: '#/components/schemas/RoomSheetsSealedEvent'
      - $ref: '#/components/schemas/RoomDittoDeclaredEvent'
      - $ref: '#/components/schemas/RoomGameFinishedEvent'
      - $ref: '#/components/schemas/RoomGameAbandonedEvent'
      - $ref: '#/components/schemas/RoomResultCorrectedEvent'
      - $ref: '#/components/schemas/RoomTextErasedEvent'
      - $ref: '#/components/schemas/RoomSeatLinkIssuedEvent'
      - $ref: '#/components/schemas/RoomJudgingDelayedEvent'
      - $ref: '#/components/schemas/RoomJudgingFinishedEvent'
      - $ref: '#/components/schemas/RoomTimeAddedEvent'
      - $ref: '#/components/schemas/RoomDealChangedEvent'
      - $ref: '#/components/schemas/RoomCardSkippedEvent'
      - $ref: '#/components/schemas/RoomSheetTypedEvent'
      - $ref: '#/components/schemas/RoomPlayerReadmittedEvent'
      discriminator:
        propertyName: type
        mapping:
          room_created: '#/components/schemas/RoomCreatedEvent'
          room_changed: '#/components/schemas/RoomChangedEvent'
          players_added: '#/components/schemas/RoomPlayersAddedEvent'
          room_started: '#/components/schemas/RoomStartedEvent'
          room_opened: '#/components/schemas/RoomOpenedEvent'
          card_taken: '#/components/schemas/RoomCardTakenEvent'
          turns_postponed: '#/components/schemas/RoomTurnsPostponedEvent'
          room_closed: '#/components/schemas/RoomClosedEvent'
          round_started: '#/components/schemas/RoomRoundStartedEvent'
          clock_set: '#/components/schemas/RoomClockSetEvent'
          answers_revealed: '#/components/schemas/RoomAnswersRevealedEvent'
          claim_made: '#/components/schemas/RoomClaimMadeEvent'
          vote_opened: '#/components/schemas/RoomVoteOpenedEvent'
          ballot_cast: '#/components/schemas/RoomBallotCastEvent'
          vote_closed: '#/components/schemas/RoomVoteClosedEvent'
          answers_ruled: '#/components/schemas/RoomAnswersRuledEvent'
          round_rescored: '#/components/schemas/RoomRoundRescoredEvent'
          round_closed: '#/components/schemas/RoomRoundClosedEvent'
          verdicts_given: '#/components/schemas/RoomVerdictsGivenEvent'
          jury_ruled: '#/components/schemas/RoomJuryRuledEvent'
          appeal_made: '#/components/schemas/RoomAppealMadeEvent'
          player_joined: '#/components/schemas/RoomPlayerJoinedEvent'
          player_left: '#/components/schemas/RoomPlayerLeftEvent'
          player_removed: '#/components/schemas/RoomPlayerRemovedEvent'
          host_changed: '#/components/schemas/RoomHostChangedEvent'
          takeover_claimed: '#/components/schemas/RoomTakeoverClaimedEvent'
          takeover_dropped: '#/components/schemas/RoomTakeoverDroppedEvent'
          game_paused: '#/components/schemas/RoomGamePausedEvent'
          game_resumed: '#/components/schemas/RoomGameResumedEvent'
          clock_moved: '#/components/schemas/RoomClockMovedEvent'
          card_drawn: '#/components/schemas/RoomCardDrawnEvent'
          letter_rolled: '#/components/schemas/RoomLetterRolledEvent'
          sheets_sealed: '#/components/schemas/RoomSheetsSealedEvent'
          ditto_declared: '#/components/schemas/RoomDittoDeclaredEvent'
          game_finished: '#/components/schemas/RoomGameFinishedEvent'
          game_abandoned: '#/components/schemas/RoomGameAbandonedEvent'
          result_corrected: '#/components/schemas/RoomResultCorrectedEvent'
          text_erased: '#/components/schemas/RoomTextErasedEvent'
          seat_link_issued: '#/components/schemas/RoomSeatLinkIssuedEvent'
          judging_delayed: '#/components/schemas/RoomJudgingDelayedEvent'
          judging_finished: '#/components/schemas/RoomJudgingFinishedEvent'
          time_added: '#/components/schemas/RoomTimeAddedEvent'
          deal_changed: '#/components/schemas/RoomDealChangedEvent'
          card_skipped: '#/components/schemas/RoomCardSkippedEvent'
          sheet_typed: '#/components/schemas/RoomSheetTypedEvent'
          player_readmitted: '#/components/schemas/RoomPlayerReadmittedEvent'
      properties:
        type:
          type: string
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data: {}
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomEventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomEvent'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        restored:
          type: array
          items:
            $ref: '#/components/schemas/Restored'
      required:
      - results
      - next
      - previous
    RoomGameAbandonedData:
      type: object
      properties:
        cause:
          $ref: '#/components/schemas/AbandonmentCause'
      required:
      - cause
    RoomGameAbandonedEvent:
      type: object
      properties:
        type:
          enum:
          - game_abandoned
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomGameAbandonedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomGameFinishedData:
      type: object
      properties: {}
      allOf:
      - type: object
    RoomGameFinishedEvent:
      type: object
      properties:
        type:
          enum:
          - game_finished
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomGameFinishedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomGamePausedData:
      type: object
      properties:
        since:
          type: string
          format: date-time
      required:
      - since
    RoomGamePausedEvent:
      type: object
      properties:
        type:
          enum:
          - game_paused
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomGamePausedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomGameResumedData:
      type: object
      properties:
        paused_ms:
          type: integer
      required:
      - paused_ms
    RoomGameResumedEvent:
      type: object
      properties:
        type:
          enum:
          - game_resumed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomGameResumedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomHostChangedData:
      type: object
      properties:
        host:
          type: string
          format: uuid
      required:
      - host
    RoomHostChangedEvent:
      type: object
      properties:
        type:
          enum:
          - host_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomHostChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomJudgingDelayedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoomJudgingDelayedEvent:
      type: object
      properties:
        type:
          enum:
          - judging_delayed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomJudgingDelayedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomJudgingFinishedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoomJudgingFinishedEvent:
      type: object
      properties:
        type:
          enum:
          - judging_finished
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomJudgingFinishedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomJury:
      description: As of the latest count.
      type: object
      properties:
        jurors:
          description: How many have given a verdict.
          type: integer
        read:
          description: How many of the questions someone has answered.
          type: integer
        questions:
          type: integer
        struck_out:
          type: integer
        fell:
          description: A few, the most clearly first.
          type: array
          items:
            $ref: '#/components/schemas/JudgedAnswer'
        survived:
          description: A few that some said no to.
          type: array
          items:
            $ref: '#/components/schemas/JudgedAnswer'
      required:
      - jurors
      - read
      - questions
      - struck_out
      - fell
      - survived
    RoomJuryRuledData:
      type: object
      properties:
        round:
          type: integer
        read:
          type: integer
        questions:
          type: integer
      required:
      - round
      - read
      - questions
    RoomJuryRuledEvent:
      type: object
      properties:
        type:
          enum:
          - jury_ruled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomJuryRuledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomLetterRolledData:
      type: object
      properties:
        round:
          type: integer
        by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        timer_starts:
          type: string
          format: date-time
        deadline:
          type: string
          format: date-time
        cards:
          type: array
          items:
            $ref: '#/components/schemas/DealtCard'
        letter:
          type: string
      required:
      - round
      - by
      - timer_starts
      - deadline
      - cards
      - letter
    RoomLetterRolledEvent:
      type: object
      properties:
        type:
          enum:
          - letter_rolled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomLetterRolledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomLine:
      type: object
      properties:
        round:
          type: integer
        player:
          $ref: '#/components/schemas/RoomPlayer'
        slot:
          type: integer
        prompt:
          type: string
        text:
          description: Empty once erased.
          type: string
        count:
          description: How many wrote it. A ruling holds for them all.
          type: integer
        fault:
          description: Why it does not count.
          anyOf:
          - $ref: '#/components/schemas/AnswerOutcome'
          - type: 'null'
      required:
      - round
      - player
      - slot
      - prompt
      - text
      - count
      - fault
    RoomLinePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomLine'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    RoomLink:
      description: Open it in a browser, or redeem it at `POST /tokens`.
      type: object
      properties:
        link:
          type: string
      required:
      - link
    RoomOpenedData:
      type: object
      properties:
        closes_at:
          type: string
          format: date-time
      required:
      - closes_at
    RoomOpenedEntry:
      type: object
      properties:
        type:
          enum:
          - room_opened
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedWindow'
      required:
      - type
      - position
      - at
      - data
    RoomOpenedEvent:
      type: object
      properties:
        type:
          enum:
          - room_opened
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomOpenedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    RoomPlayerJoinedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        first_round:
          type: integer
        bot:
          type: boolean
        name:
          type: string
      required:
      - player
      - first_round
      - bot
      - name
    RoomPlayerJoinedEvent:
      type: object
      properties:
        type:
          enum:
          - player_joined
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomPlayerJoinedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomPlayerLeftData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    RoomPlayerLeftEvent:
      type: object
      properties:
        type:
          enum:
          - player_left
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomPlayerLeftData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomPlayerReadmittedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    RoomPlayerReadmittedEvent:
      type: object
      properties:
        type:
          enum:
          - player_readmitted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomPlayerReadmittedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomPlayerRemovedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    RoomPlayerRemovedEvent:
      type: object
      properties:
        type:
          enum:
          - player_removed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomPlayerRemovedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomPlayersAddedData:
      type: object
      properties:
        bots:
          type: boolean
      required:
      - bots
    RoomPlayersAddedEvent:
      type: object
      properties:
        type:
          enum:
          - players_added
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomPlayersAddedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomResultCorrectedData:
      type: object
      properties: {}
      allOf:
      - type: object
    RoomResultCorrectedEvent:
      type: object
      properties:
        type:
          enum:
          - result_corrected
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomResultCorrectedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomRound:
      description: A card, as this caller may see it. At own pace, their own until
        the room closes.
      type: object
      properties:
        number:
          type: integer
        phase:
          $ref: '#/components/schemas/Phase'
        language:
          description: The deck's, in which the cards and answers are written.
          type: string
        prompts:
          type: array
          items:
            type: string
          default: []
        letter:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        timer_starts:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
        deadline:
          description: Null while paused, or waiting for the host.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
        judging:
          type: boolean
          default: false
        handed_in:
          description: Final sheets; after the reveal, all sheets.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        sheet:
          anyOf:
          - $ref: '#/components/schemas/Sheet'
          - type: 'null'
          default: null
        answers:
          description: The caller's own. No blanks.
          type: array
          items:
            $ref: '#/components/schemas/RoomAnswer'
          default: []
        points:
          description: The caller's.
          anyOf:
          - type: number
          - type: 'null'
          default: null
        groups:
          description: The largest for each prompt.
          type: array
          items:
            $ref: '#/components/schemas/AnswerGroup'
          default: []
        lone:
          description: A few that only one player wrote.
          type: array
          items:
            $ref: '#/components/schemas/AnswerGroup'
          default: []
        votes:
          type: array
          items:
            $ref: '#/components/schemas/RoomVote'
          default: []
        claims:
          description: The caller's own.
          type: array
          items:
            $ref: '#/components/schemas/RoomClaim'
          default: []
        claims_left:
          type: integer
          default: 0
        jury:
          description: From the reveal, unless it is switched off.
          anyOf:
          - $ref: '#/components/schemas/RoomJury'
          - type: 'null'
          default: null
        appeal:
          description: The caller's own.
          anyOf:
          - $ref: '#/components/schemas/RoomAppeal'
          - type: 'null'
          default: null
      required:
      - number
      - phase
      - language
    RoomRoundClosedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoomRoundClosedEvent:
      type: object
      properties:
        type:
          enum:
          - round_closed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomRoundClosedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomRoundRescoredData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoomRoundRescoredEvent:
      type: object
      properties:
        type:
          enum:
          - round_rescored
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomRoundRescoredData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomRoundStartedData:
      type: object
      properties:
        round:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - round
      - deadline
    RoomRoundStartedEvent:
      type: object
      properties:
        type:
          enum:
          - round_started
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomRoundStartedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomRuling:
      type: object
      properties:
        slot:
          anyOf:
          - description: The category, from 0. Without it, all of them.
            type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
        a:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        b:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - sofa
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        same:
          anyOf:
          - type: boolean
          - type: 'null'
        stands:
          anyOf:
          - type: boolean
          - type: 'null'
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      additionalProperties: false
    RoomRulingMade:
      type: object
      properties:
        round:
          type: integer
        slot:
          type: integer
        texts:
          description: A pair of answers, or a single one.
          type: array
          items:
            type: string
        holds:
          description: The two match, or the one stands.
          type: boolean
        by_vote:
          type: boolean
      required:
      - round
      - slot
      - texts
      - holds
      - by_vote
    RoomRulingMadePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomRulingMade'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    RoomSeat:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        place:
          description: Null once removed.
          anyOf:
          - type: integer
          - type: 'null'
        score:
          type: number
        moved:
          type: integer
        active:
          type: boolean
        removed:
          type: boolean
        next_round:
          description: At own pace, the card that is mine to draw next.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - name
      - place
      - score
      - moved
      - active
      - removed
      - next_round
    RoomSeatLinkIssuedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    RoomSeatLinkIssuedEvent:
      type: object
      properties:
        type:
          enum:
          - seat_link_issued
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomSeatLinkIssuedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomSettings:
      description: A room's settings, with every default filled in.
      type: object
      properties:
        rounds:
          description: 'Null: by the number of players.'
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        draw_seconds:
          description: 'Null: the host draws.'
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        read_seconds:
          type: integer
          default: 3
        write_seconds:
          type: integer
          default: 15
        grace_seconds:
          type: integer
          default: 1
        review_seconds:
          description: 'Null: the host closes it.'
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        vote_seconds:
          type: integer
          default: 30
        late_join:
          type: boolean
          default: true
        letters:
          description: The die, in a game that has one.
          anyOf:
          - type: string
          - type: 'null'
          default: null
        alliteration:
          type: boolean
          default: false
        ten_second_rule:
          description: The first full sheet leaves everyone `stop_seconds`.
          type: boolean
          default: false
        stop_seconds:
          type: integer
          default: 10
        points:
          $ref: '#/components/schemas/Points'
          default:
            only: 1
            unique: 1
            shared: 0
        family_filter:
          description: Refuses rude names and masks rude answers. A league has its
            own.
          type: boolean
          default: false
        jury:
          description: In a room, the players judge the answers.
          type: boolean
          default: true
        table_size:
          description: Null until the players are counted.
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        pace:
          $ref: '#/components/schemas/Pace'
          default: live
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          default: null
    RoomSheetTypedData:
      type: object
      properties:
        round:
          type: integer
        player:
          type: string
          format: uuid
      required:
      - round
      - player
    RoomSheetTypedEvent:
      type: object
      properties:
        type:
          enum:
          - sheet_typed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomSheetTypedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomSheetsSealedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoomSheetsSealedEvent:
      type: object
      properties:
        type:
          enum:
          - sheets_sealed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomSheetsSealedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomStanding:
      type: object
      properties:
        place:
          type: integer
        player:
          $ref: '#/components/schemas/RoomPlayer'
        score:
          description: With any card that is still in review.
          type: number
        moved:
          description: Places gained with the latest card.
          type: integer
      required:
      - place
      - player
      - score
      - moved
    RoomStandingPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomStanding'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    RoomStartedData:
      type: object
      properties: {}
      allOf:
      - type: object
    RoomStartedEvent:
      type: object
      properties:
        type:
          enum:
          - room_started
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomStartedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        status:
          $ref: '#/components/schemas/GameStatus'
        pace:
          $ref: '#/components/schemas/Pace'
        created:
          type: string
          format: date-time
        scope:
          anyOf:
          - type: string
          - type: 'null'
        hosting:
          type: boolean
        playing:
          type: boolean
        player_count:
          type: integer
        rounds_total:
          type: integer
        cards_left:
          description: Mine to draw, while it is open at own pace.
          anyOf:
          - type: integer
          - type: 'null'
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        review_until:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        place:
          description: Mine, once a card has been revealed.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - kind
      - status
      - pace
      - created
      - scope
      - hosting
      - playing
      - player_count
      - rounds_total
      - cards_left
      - closes_at
      - review_until
      - place
    RoomSummaryPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    RoomTakeoverClaimedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        deadline:
          type: string
          format: date-time
      required:
      - player
      - deadline
    RoomTakeoverClaimedEvent:
      type: object
      properties:
        type:
          enum:
          - takeover_claimed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomTakeoverClaimedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomTakeoverDroppedData:
      type: object
      properties: {}
      allOf:
      - type: object
    RoomTakeoverDroppedEvent:
      type: object
      properties:
        type:
          enum:
          - takeover_dropped
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomTakeoverDroppedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomTextErasedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        answer:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - answer
    RoomTextErasedEvent:
      type: object
      properties:
        type:
          enum:
          - text_erased
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomTextErasedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomTimeAddedData:
      type: object
      properties:
        round:
          type: integer
        seconds:
          type: integer
        deadline:
          type: string
          format: date-time
      required:
      - round
      - seconds
      - deadline
    RoomTimeAddedEvent:
      type: object
      properties:
        type:
          enum:
          - time_added
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomTimeAddedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomTurnsPostponedData:
      type: object
      properties:
        moved_ms:
          type: integer
      required:
      - moved_ms
    RoomTurnsPostponedEvent:
      type: object
      properties:
        type:
          enum:
          - turns_postponed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomTurnsPostponedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomVerdictsGivenData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoomVerdictsGivenEvent:
      type: object
      properties:
        type:
          enum:
          - verdicts_given
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomVerdictsGivenData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomVote:
      type: object
      properties:
        id:
          type: string
        slot:
          type: integer
        texts:
          description: Do these two match, or does this one stand?
          type: array
          items:
            type: string
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        my_vote:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - id
      - slot
      - texts
      - deadline
      - my_vote
    RoomVoteClosedData:
      type: object
      properties:
        round:
          type: integer
        vote:
          type: string
        in_favour:
          type: integer
        against:
          type: integer
      required:
      - round
      - vote
      - in_favour
      - against
    RoomVoteClosedEvent:
      type: object
      properties:
        type:
          enum:
          - vote_closed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomVoteClosedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoomVoteOpenedData:
      type: object
      properties:
        round:
          type: integer
        vote:
          type: string
        sides:
          type: array
          items:
            type: array
            items:
              type: string
        deadline:
          type: string
          format: date-time
      required:
      - round
      - vote
      - sides
      - deadline
    RoomVoteOpenedEvent:
      type: object
      properties:
        type:
          enum:
          - vote_opened
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoomVoteOpenedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RosterLine:
      type: object
      properties:
        row:
          type: integer
        player:
          description: Null in a dry run, for someone new.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        name:
          type: string
        new:
          description: False for a player who already existed.
          type: boolean
        link:
          description: A team's, or a new player's private one.
          anyOf:
          - type: string
          - type: 'null'
        division:
          anyOf:
          - type: string
          - type: 'null'
        similar:
          description: 'For someone new: who may be meant.'
          type: array
          items:
            $ref: '#/components/schemas/Similar'
        people:
          description: If this is a team.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
      required:
      - row
      - player
      - name
      - new
      - link
      - division
      - similar
      - people
    RosterReport:
      type: object
      properties:
        added:
          type: integer
        members:
          description: How many of those were members already.
          type: integer
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/RosterLine'
        warnings:
          type: array
          items:
            type: string
        already_entered:
          description: Left out, unless `skip_entered` is false.
          type: array
          items:
            $ref: '#/components/schemas/AlreadyEntered'
        layout:
          $ref: '#/components/schemas/Layout'
        division_column:
          anyOf:
          - type: string
          - type: 'null'
        team_column:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - added
      - members
      - entrants
      - warnings
      - already_entered
      - layout
      - division_column
      - team_column
    Round:
      description: A round, as this caller may see it.
      type: object
      properties:
        number:
          type: integer
        phase:
          $ref: '#/components/schemas/Phase'
        leader:
          type: string
          format: uuid
        tie_break:
          type: boolean
        writers:
          description: Who has a sheet in this round.
          type: array
          items:
            type: string
            format: uuid
        timer_starts:
          description: When the writing timer starts.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        deadline:
          description: Of this phase. Null while paused, on paper and once closed.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        prompts:
          type: array
          items:
            type: string
        letter:
          anyOf:
          - type: string
          - type: 'null'
        submitted:
          description: Whose sheets are final.
          type: array
          items:
            type: string
            format: uuid
        ready:
          type: array
          items:
            type: string
            format: uuid
        waiting_for:
          description: Who could move the round on by acting now.
          type: array
          items:
            type: string
            format: uuid
        sheet:
          description: The caller's. Null until saved.
          anyOf:
          - $ref: '#/components/schemas/Sheet'
          - type: 'null'
        answers:
          description: Before the reveal, the caller's own. No blanks.
          type: array
          items:
            $ref: '#/components/schemas/Answer'
        dittos:
          type: array
          items:
            $ref: '#/components/schemas/Ditto'
        suggestions:
          description: Those that could still change a score.
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
        points:
          description: Provisional in review, and empty before it.
          type: object
          additionalProperties:
            type: integer
        judging:
          description: Writing is over, and the reveal is moments away.
          type: boolean
        language:
          description: The deck's, in which the cards and answers are written.
          type: string
      required:
      - number
      - phase
      - leader
      - tie_break
      - writers
      - timer_starts
      - deadline
      - prompts
      - letter
      - submitted
      - ready
      - waiting_for
      - sheet
      - answers
      - dittos
      - suggestions
      - challenges
      - points
      - judging
      - language
    RoundClosedData:
      type: object
      properties:
        round:
          type: integer
        points:
          type: object
          additionalProperties:
            type: integer
        outcomes:
          description: Left out for those who may see only the phase, clock and scores.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/AnswerOutcome'
      required:
      - round
      - points
    RoundClosedEvent:
      type: object
      properties:
        type:
          enum:
          - round_closed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoundClosedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoundPlan:
      description: What one round plays, and how many times its points count.
      type: object
      properties:
        kind:
          type: string
        decks:
          type: array
          items:
            type: string
            format: uuid
        settings:
          $ref: '#/components/schemas/GameSettings'
        multiplier:
          type: number
          default: 1.0
      required:
      - kind
      - decks
      - settings
    RoundRescoredData:
      type: object
      properties:
        round:
          type: integer
        points:
          type: object
          additionalProperties:
            type: integer
        outcomes:
          description: Left out for those who may see only the phase, clock and scores.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/AnswerOutcome'
      required:
      - round
      - points
    RoundRescoredEvent:
      type: object
      properties:
        type:
          enum:
          - round_rescored
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoundRescoredData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoundStartedData:
      type: object
      properties:
        round:
          type: integer
        leader:
          type: string
          format: uuid
        writers:
          type: array
          items:
            type: string
            format: uuid
        tie_break:
          type: boolean
        deadline:
          type: string
          format: date-time
      required:
      - round
      - leader
      - writers
      - tie_break
      - deadline
    RoundStartedEntry:
      type: object
      properties:
        type:
          enum:
          - round_started
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedRound'
      required:
      - type
      - position
      - at
      - data
    RoundStartedEvent:
      type: object
      properties:
        type:
          enum:
          - round_started
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/RoundStartedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    RoundVoidedEntry:
      type: object
      properties:
        type:
          enum:
          - round_voided
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedVoidedRound'
      required:
      - type
      - position
      - at
      - data
    RulingInForce:
      description: It has either `a`, `b` and `same`, or `answer` and `stands`.
      type: object
      properties:
        id:
          type: string
          format: uuid
        round:
          description: The card's number.
          type: integer
          minimum: 1
          maximum: 2147483647
        slot:
          anyOf:
          - description: The category, from 0. Without it, all of them.
            type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
        prompt:
          description: Null on a whole list, or a card not drawn.
          anyOf:
          - type: string
          - type: 'null'
        reason:
          type: string
        by:
          $ref: '#/components/schemas/Player'
        erased:
          description: It has lost a text, so it reaches no more tables.
          type: boolean
        a:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        b:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        same:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        answer:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        stands:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required:
      - id
      - round
      - slot
      - prompt
      - reason
      - by
      - erased
    RulingInForcePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RulingInForce'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Schedule:
      description: Rounds that open by themselves from the start time on, to be played
        at one's own pace.
      type: object
      properties:
        every_days:
          type: integer
        open_hours:
          type: integer
        review_hours:
          type: integer
      required:
      - every_days
      - open_hours
      - review_hours
    Scheme:
      description: What a tournament gives in its season's table, before its weight.
      type: object
      properties:
        by:
          $ref: '#/components/schemas/PointsBy'
          default: share
        places:
          type: array
          items:
            type: number
          default: []
        attendance:
          type: number
          default: 0.0
    ScoreEnteredEntry:
      type: object
      properties:
        type:
          enum:
          - score_entered
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedPaperScore'
      required:
      - type
      - position
      - at
      - data
    Season:
      type: object
      properties:
        id:
          type: string
          format: uuid
        league:
          type: string
          format: uuid
        name:
          type: string
        best_of:
          description: 'Null: every tournament counts.'
          anyOf:
          - type: integer
          - type: 'null'
        scheme:
          $ref: '#/components/schemas/Scheme'
        created:
          type: string
          format: date-time
      required:
      - id
      - league
      - name
      - best_of
      - scheme
      - created
    SeasonAdjustedEntry:
      type: object
      properties:
        type:
          enum:
          - season_adjusted
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedSeasonAdjustment'
      required:
      - type
      - position
      - at
      - data
    SeasonAdjustmentTakenBackEntry:
      type: object
      properties:
        type:
          enum:
          - season_adjustment_taken_back
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedSeasonAdjustment'
      required:
      - type
      - position
      - at
      - data
    SeasonChange:
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 40
          minLength: 1
        best_of:
          anyOf:
          - description: How many of a member's tournaments count.
            type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
        scheme:
          anyOf:
          - $ref: '#/components/schemas/NewScheme'
          - type: 'null'
      additionalProperties: false
    SeasonFinish:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        rank:
          type: integer
        field:
          description: How many played at least one game.
          type: integer
        share:
          description: 'Of the others: those beaten, and half those level.'
          type: number
        level:
          description: How many others had the same rank.
          type: integer
        earned:
          description: 'By the scheme: the share, the score, or the places'' mean
            points.'
          type: number
        attendance:
          type: number
        weight:
          type: number
        points:
          description: '`earned` plus `attendance`, times the weight.'
          type: number
        counted:
          description: It is among the player's best.
          type: boolean
        disqualified:
          description: Then it gives nothing.
          type: boolean
      required:
      - tournament
      - rank
      - field
      - share
      - level
      - earned
      - attendance
      - weight
      - points
      - counted
      - disqualified
    SeasonPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    SeasonRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: number
        movement:
          description: 'Places gained on the last night. Null: new to the table.'
          anyOf:
          - type: integer
          - type: 'null'
        finishes:
          type: array
          items:
            $ref: '#/components/schemas/SeasonFinish'
        adjustments:
          description: Counted in `points`.
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
      required:
      - rank
      - player
      - points
      - movement
      - finishes
      - adjustments
    SeasonTablePage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        best_of:
          anyOf:
          - type: integer
          - type: 'null'
        tournaments:
          description: Those that have finished.
          type: array
          items:
            $ref: '#/components/schemas/SeasonTournament'
        scheme:
          $ref: '#/components/schemas/Scheme'
        venue:
          description: The one asked for, as the season spells it.
          anyOf:
          - type: string
          - type: 'null'
        venues:
          type: array
          items:
            type: string
        last_night:
          description: The latest tournament, and others set for that day.
          type: array
          items:
            $ref: '#/components/schemas/NightResult'
      required:
      - results
      - next
      - previous
      - best_of
      - tournaments
      - scheme
      - venue
      - venues
      - last_night
    SeasonTournament:
      description: A league or a tournament.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    Seat:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        score:
          type: integer
        place:
          type: integer
        active:
          description: False once they have left or been removed.
          type: boolean
        silent:
          description: Did nothing for a round, so the table does not wait for them.
          type: boolean
        bot:
          type: boolean
        label:
          description: The name, numbered if an earlier seat has the same.
          type: string
        first_round:
          description: Past `rounds_total`, they came too late to play.
          type: integer
        removed:
          type: boolean
        absent:
          description: A no-show, who is in no result.
          type: boolean
        can_rejoin:
          description: They have left, and the code would seat them again.
          type: boolean
      required:
      - id
      - name
      - score
      - place
      - active
      - silent
      - bot
      - label
      - first_round
      - removed
      - absent
      - can_rejoin
    SeatChange:
      type: object
      properties:
        player:
          type: string
          format: uuid
        table:
          description: 'Null: they sit this round out.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
        swap_with:
          description: At that table. They get the player's seat, if any.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - player
      - table
      - reason
      additionalProperties: false
    SeatLink:
      description: Open it on another phone, or redeem it at `POST /tokens`. It works
        once.
      type: object
      properties:
        link:
          type: string
      required:
      - link
    SeatLinkIssuedData:
      type: object
      properties:
        player:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
    SeatLinkIssuedEvent:
      type: object
      properties:
        type:
          enum:
          - seat_link_issued
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/SeatLinkIssuedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    SettingsChangedData:
      type: object
      properties:
        settings:
          $ref: '#/components/schemas/GameSettings'
      required:
      - settings
    SettingsChangedEvent:
      type: object
      properties:
        type:
          enum:
          - settings_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/SettingsChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    SharedPrecedent:
      type: object
      properties:
        card:
          type: string
          format: uuid
        prompt:
          type: string
        texts:
          description: A pair of answers, or a single one.
          type: array
          items:
            type: string
        effect:
          $ref: '#/components/schemas/PrecedentEffect'
        leagues:
          description: How many hold it.
          type: integer
      required:
      - card
      - prompt
      - texts
      - effect
      - leagues
    SharedPrecedentPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SharedPrecedent'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Sheet:
      type: object
      properties:
        revision:
          type: integer
        final:
          type: boolean
      required:
      - revision
      - final
    SheetToSave:
      type: object
      properties:
        answers:
          examples:
          - - brie
            - feta
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 100
        final:
          type: boolean
          description: 'Default: `false`.'
        revision:
          anyOf:
          - description: By default the stored one plus 1.
            type: integer
            minimum: 0
            maximum: 9007199254740991
          - type: 'null'
        seen:
          description: 'For a team, in place of `revision`: the sheet before this
            phone''s changes. Only those are saved, and none over a teammate''s answer
            that it lacks.'
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 100
            maxItems: 100
          - type: 'null'
      required:
      - answers
      additionalProperties: false
    SheetTypedData:
      type: object
      properties:
        round:
          type: integer
        player:
          description: Left out for those who may see only the phase, clock and scores.
          type: string
          format: uuid
      required:
      - round
    SheetTypedEvent:
      type: object
      properties:
        type:
          enum:
          - sheet_typed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/SheetTypedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    SheetsSealedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    SheetsSealedEvent:
      type: object
      properties:
        type:
          enum:
          - sheets_sealed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/SheetsSealedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    SignIn:
      description: Either a username and password, or a link.
      type: object
      properties:
        username:
          anyOf:
          - examples:
            - ana
            type: string
            maxLength: 150
            minLength: 1
          - type: 'null'
        password:
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
        link:
          anyOf:
          - type: string
            maxLength: 500
          - type: 'null'
      additionalProperties: false
    SignInLink:
      description: Open it in a browser, or redeem it at `POST /tokens`.
      type: object
      properties:
        link:
          type: string
      required:
      - link
    SignInRequest:
      type: object
      properties:
        address:
          examples:
          - ana@example.org
          type: string
          maxLength: 254
      required:
      - address
      additionalProperties: false
    SignUpCode:
      type: object
      properties:
        code:
          examples:
          - KQ7M2XRT
          type: string
          maxLength: 40
          minLength: 1
        name:
          description: My new name, if I get in.
          anyOf:
          - examples:
            - Ana
            type: string
            maxLength: 40
            minLength: 1
          - type: 'null'
        division:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        claims:
          description: The member who I am. The staff then confirm it.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - code
      additionalProperties: false
    SignUpPreview:
      type: object
      properties:
        status:
          $ref: '#/components/schemas/SignUpStatus'
        tournament:
          type: string
          format: uuid
        name:
          type: string
        league:
          type: string
          format: uuid
        league_name:
          type: string
        divisions:
          type: array
          items:
            type: string
        full:
          description: A new entrant would go on the waiting list.
          type: boolean
        similar:
          description: In a private league, for staff only.
          type: array
          items:
            $ref: '#/components/schemas/Similar'
        regular:
          description: Who I am, if the league knows me.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
      required:
      - status
      - tournament
      - name
      - league
      - league_name
      - divisions
      - full
      - similar
      - regular
    SignUpQuestion:
      type: object
      properties:
        code:
          examples:
          - KQ7M2XRT
          type: string
          maxLength: 40
          minLength: 1
        name:
          description: To look for members with a like name.
          anyOf:
          - examples:
            - Ana
            type: string
            maxLength: 40
            minLength: 1
          - type: 'null'
      required:
      - code
      additionalProperties: false
    SignUpStatus:
      enum:
      - awaiting_approval
      - barred
      - declined
      - entered
      - new
    SignedIn:
      type: object
      properties:
        token:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        scope:
          description: '`league:<id>`, `game:<id>` or `viewing:<league''s id>`, if
            confined.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - token
      - player
      - scope
    SignedUp:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        token:
          type: string
      required:
      - id
      - name
      - token
    Similar:
      description: A member whose name differs by no more than accents, spacing, word
        order or a typo.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        entered:
          type: boolean
      required:
      - id
      - name
      - entered
    SimilarCards:
      type: object
      properties:
        card:
          $ref: '#/components/schemas/Card'
        resembles:
          $ref: '#/components/schemas/Card'
      required:
      - card
      - resembles
    SimilarCardsPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SimilarCards'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Stage:
      enum:
      - final
      - knockout
      - qualifying
    StandingExplained:
      type: object
      properties:
        standing:
          $ref: '#/components/schemas/StandingRow'
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        ranking:
          $ref: '#/components/schemas/Ranking'
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/StandingOpponent'
        rounds:
          description: Of the games played online, once all tables of that round have
            ended.
          type: array
          items:
            $ref: '#/components/schemas/StandingRound'
      required:
      - standing
      - tie_breaks
      - ranking
      - opponents
      - rounds
    StandingGame:
      description: One game, from one player's side.
      type: object
      properties:
        round:
          description: Of the tournament.
          type: integer
        stage:
          $ref: '#/components/schemas/Stage'
        table:
          type: integer
        game:
          type: string
          format: uuid
        url:
          type: string
        paper:
          description: The result was entered by hand.
          type: boolean
        corrected:
          type: boolean
        score:
          type: integer
        place:
          type: integer
        opponents:
          description: Empty in a room.
          type: array
          items:
            type: string
            format: uuid
        beaten:
          type: integer
        level:
          type: integer
        points:
          description: (beaten + level / 2) / opponents, or by score `exact_score`;
            times the multiplier, and twice that with the joker. Null after the cut.
          anyOf:
          - type: number
          - type: 'null'
        table_mean:
          type: number
        score_ratio:
          type: number
        no_show:
          description: They did not come, and beat nobody.
          type: boolean
        field:
          description: How many opponents.
          type: integer
        room:
          description: '`game` is a room, whose score is rounded here.'
          type: boolean
        kind:
          type: string
        exact_score:
          description: To hundredths.
          type: number
        multiplier:
          type: number
        joker:
          type: boolean
      required:
      - round
      - stage
      - table
      - game
      - url
      - paper
      - corrected
      - score
      - place
      - opponents
      - beaten
      - level
      - points
      - table_mean
      - score_ratio
      - no_show
      - field
      - room
      - kind
      - exact_score
      - multiplier
      - joker
    StandingOpponent:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: number
        met:
          description: In qualifying rounds; each meeting counts in the mean.
          type: integer
      required:
      - player
      - points
      - met
    StandingRound:
      description: One card or letter of a game.
      type: object
      properties:
        game:
          type: string
          format: uuid
        number:
          type: integer
        tie_break:
          type: boolean
        points:
          type: integer
        url:
          description: Its answers, dittos and votes.
          type: string
      required:
      - game
      - number
      - tie_break
      - points
      - url
    StandingRow:
      description: Points and tie-breaks come from the qualifying rounds alone.
      type: object
      properties:
        rank:
          description: 'Level players share one: 1, 2, 2, 4.'
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: number
        wins:
          description: A shared first counts.
          type: integer
        score_ratio:
          description: The mean of score over the table's mean.
          type: number
        opponents_points:
          description: The mean of the opponents' points.
          type: number
        exact:
          $ref: '#/components/schemas/ExactTerms'
        decided_by:
          description: What puts this rank behind the one above. Null for first.
          anyOf:
          - enum:
            - cut
            - disqualified
            - opponents_points
            - points
            - score_ratio
            - wins
          - type: 'null'
        qualifying_rank:
          type: integer
        withdrawn:
          type: boolean
        games:
          type: array
          items:
            $ref: '#/components/schemas/StandingGame'
        disqualified:
          description: Listed last, whatever their points.
          type: boolean
        division:
          anyOf:
          - type: string
          - type: 'null'
        division_rank:
          anyOf:
          - type: integer
          - type: 'null'
        joker:
          description: The round that they have chosen to double.
          anyOf:
          - type: integer
          - type: 'null'
        adjustments:
          description: Counted in `points`.
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
      required:
      - rank
      - player
      - points
      - wins
      - score_ratio
      - opponents_points
      - exact
      - decided_by
      - qualifying_rank
      - withdrawn
      - games
      - disqualified
      - division
      - division_rank
      - joker
      - adjustments
    StandingsPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/StandingRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        status:
          $ref: '#/components/schemas/TournamentStatus'
        tie_breaks:
          description: In the order that they decide.
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        results_awaited:
          description: Tables that still need one.
          type: integer
        divisions:
          type: array
          items:
            type: string
        podiums:
          type: array
          items:
            $ref: '#/components/schemas/Podium'
        final_withheld:
          description: The final is over, and `stage=announced` still leaves it out.
          type: boolean
        ranking:
          $ref: '#/components/schemas/Ranking'
      required:
      - results
      - next
      - previous
      - status
      - tie_breaks
      - results_awaited
      - divisions
      - podiums
      - final_withheld
      - ranking
    StruckLetter:
      type: object
      properties:
        list:
          type: string
          maxLength: 40
          minLength: 1
        letter:
          type: string
          maxLength: 3
          minLength: 1
      required:
      - list
      - letter
      additionalProperties: false
    Suggestion:
      description: Two answers that may mean the same. It changes nothing until a
        player declares it.
      type: object
      properties:
        answer:
          type: string
        matches:
          type: string
        reason:
          type: string
      required:
      - answer
      - matches
      - reason
    TableAnswers:
      description: 'What one table wrote for one card or category: at most 20 players,
        with two answers each.'
      type: object
      properties:
        prompt:
          examples:
          - Things at the beach
          type: string
          maxLength: 200
        answers:
          examples:
          - - Sea shells
            - seashell
            - towel
            - towl
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 40
        players:
          description: Who wrote each answer. Leaves out suggestions that change no
            score.
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 40
          - type: 'null'
        language:
          type: string
          pattern: ^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$
          description: 'Default: `"en"`.'
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/PaperRuling'
          maxItems: 200
      required:
      - answers
      additionalProperties: false
    TableEffect:
      description: A game that has no result yet has no placings.
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
          format: uuid
        points:
          type: array
          items:
            $ref: '#/components/schemas/PointsChange'
        placings_before:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        placings:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
      required:
      - number
      - game
      - points
      - placings_before
      - placings
    TableHeldData:
      type: object
      properties: {}
      allOf:
      - type: object
    TableHeldEvent:
      type: object
      properties:
        type:
          enum:
          - table_held
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TableHeldData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TableOutcome:
      description: A table's result before and after, and everyone whose rank or points
        change.
      type: object
      properties:
        dry_run:
          type: boolean
        game:
          type: string
          format: uuid
        revision:
          description: Null while the game has no result.
          anyOf:
          - type: integer
          - type: 'null'
        placings_before:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        placings:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RankMove'
        names:
          type: object
          additionalProperties:
            type: string
      required:
      - dry_run
      - game
      - revision
      - placings_before
      - placings
      - moves
      - names
    TablePutOnPaperData:
      type: object
      properties: {}
      allOf:
      - type: object
    TablePutOnPaperEvent:
      type: object
      properties:
        type:
          enum:
          - table_put_on_paper
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TablePutOnPaperData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TableReleasedData:
      type: object
      properties: {}
      allOf:
      - type: object
    TableReleasedEvent:
      type: object
      properties:
        type:
          enum:
          - table_released
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TableReleasedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TableRuling:
      description: Either a ditto or an answer, by its id in that round of the game.
      type: object
      properties:
        ditto:
          anyOf:
          - examples:
            - d1-2
            type: string
            maxLength: 20
          - type: 'null'
        answer:
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
        stands:
          type: boolean
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
        copies:
          description: 'Also rule on answers identical to it. Default: `true`.'
          type: boolean
        matches:
          description: 'With `answer`: the two match, or are apart.'
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
        round:
          description: Of the game.
          type: integer
          minimum: 1
          maximum: 2147483647
      required:
      - stands
      - reason
      - round
      additionalProperties: false
    TableScores:
      type: object
      properties:
        scores:
          description: For every player at the table. A no-show needs none.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100000
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
        expected_revision:
          description: Of the result that this replaces; 0 for none. Any other is
            kept.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - scores
      - reason
      additionalProperties: false
    TableTakenOffPaperData:
      type: object
      properties: {}
      allOf:
      - type: object
    TableTakenOffPaperEvent:
      type: object
      properties:
        type:
          enum:
          - table_taken_off_paper
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TableTakenOffPaperData'
      required:
      - type
      - version
      - at
      - actor
      - data
    Takeover:
      description: '`by` becomes the host at the deadline, unless the host does anything
        first.'
      type: object
      properties:
        by:
          type: string
          format: uuid
        deadline:
          type: string
          format: date-time
      required:
      - by
      - deadline
    TakeoverClaimedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        deadline:
          type: string
          format: date-time
      required:
      - player
      - deadline
    TakeoverClaimedEvent:
      type: object
      properties:
        type:
          enum:
          - takeover_claimed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TakeoverClaimedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TakeoverDroppedData:
      type: object
      properties: {}
      allOf:
      - type: object
    TakeoverDroppedEvent:
      type: object
      properties:
        type:
          enum:
          - takeover_dropped
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TakeoverDroppedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    Team:
      type: object
      properties:
        player:
          description: The team itself, which is entered by this id.
          $ref: '#/components/schemas/Player'
        league:
          type: string
          format: uuid
        league_name:
          type: string
        code:
          description: Whoever has it can join.
          type: string
        link:
          type: string
        people:
          type: array
          items:
            $ref: '#/components/schemas/TeamPerson'
        me:
          description: Which of its people I am.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - player
      - league
      - league_name
      - code
      - link
      - people
      - me
    TeamCode:
      type: object
      properties:
        code:
          examples:
          - KQ7M2XRT4B
          type: string
          maxLength: 40
          minLength: 1
      required:
      - code
      additionalProperties: false
    TeamNight:
      type: object
      properties:
        tournament:
          type: string
          format: uuid
        name:
          type: string
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        played:
          description: Those who have since left the team too.
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - tournament
      - name
      - starts_at
      - played
    TeamNightPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TeamNight'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    TeamPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Team'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    TeamPerson:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        captain:
          type: boolean
        joined:
          type: string
          format: date-time
        own_name:
          description: 'For the staff: a name that is hidden.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - captain
      - joined
      - own_name
    TeamPreview:
      type: object
      properties:
        player:
          description: The team itself, which is entered by this id.
          $ref: '#/components/schemas/Player'
        league:
          type: string
          format: uuid
        league_name:
          type: string
      required:
      - player
      - league
      - league_name
    TeamToken:
      type: object
      properties:
        token:
          description: Plays for the team, and only in its league.
          type: string
        player:
          description: The team.
          $ref: '#/components/schemas/Player'
        scope:
          type: string
        person:
          type: string
          format: uuid
      required:
      - token
      - player
      - scope
      - person
    TextErasedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        answer:
          description: Left out for those who may see only the phase, clock and scores.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
    TextErasedEntry:
      type: object
      properties:
        type:
          enum:
          - text_erased
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedErasure'
      required:
      - type
      - position
      - at
      - data
    TextErasedEvent:
      type: object
      properties:
        type:
          enum:
          - text_erased
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TextErasedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TextToHide:
      type: object
      properties:
        answer:
          type: string
          maxLength: 100
        hidden:
          description: 'False shows it again. Default: `true`.'
          type: boolean
      required:
      - answer
      additionalProperties: false
    Ticket:
      description: Pass it as `?ticket=` to open the stream. It opens nothing else.
      type: object
      properties:
        ticket:
          type: string
        expires_in:
          type: integer
      required:
      - ticket
      - expires_in
    TieBreak:
      enum:
      - opponents_points
      - score_ratio
      - wins
    TimeAddedData:
      type: object
      properties:
        round:
          type: integer
        seconds:
          type: integer
        deadline:
          type: string
          format: date-time
      required:
      - round
      - seconds
      - deadline
    TimeAddedEvent:
      type: object
      properties:
        type:
          enum:
          - time_added
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TimeAddedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TokenSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created:
          type: string
          format: date-time
        scope:
          anyOf:
          - type: string
          - type: 'null'
        current:
          type: boolean
      required:
      - id
      - created
      - scope
      - current
    TokenSummaryPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TokenSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        league:
          type: string
          format: uuid
        league_name:
          type: string
        name:
          type: string
        status:
          $ref: '#/components/schemas/TournamentStatus'
        version:
          description: 'Of its latest event: follow the stream from here.'
          type: integer
        created:
          type: string
          format: date-time
        kind:
          type: string
        format:
          $ref: '#/components/schemas/TournamentFormat'
        rounds:
          description: How many come before the cut.
          type: integer
        table_size:
          type: integer
        deck:
          type: string
          format: uuid
        decks:
          type: array
          items:
            type: string
            format: uuid
        language:
          description: Of its decks. Null if they differ.
          anyOf:
          - type: string
          - type: 'null'
        settings:
          $ref: '#/components/schemas/GameSettings'
        cut:
          anyOf:
          - $ref: '#/components/schemas/CutTerms'
          - type: 'null'
        check_in:
          type: boolean
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        season:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        weight:
          type: number
        entrants:
          description: Not counting the waiting list.
          type: integer
        present:
          description: Not withdrawn, and checked in if that is asked.
          type: integer
        round:
          description: The latest round to have started, or 0.
          type: integer
        stage:
          anyOf:
          - $ref: '#/components/schemas/Stage'
          - type: 'null'
        rounds_remain:
          description: Whether another round is still to start.
          type: boolean
        code:
          description: 'While sign-up is open: for organizers and projectors.'
          anyOf:
          - type: string
          - type: 'null'
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        time_zone:
          description: The league's.
          type: string
        venue:
          type: string
        description:
          type: string
        capacity:
          anyOf:
          - type: integer
          - type: 'null'
        waiting:
          description: How many are on the waiting list.
          type: integer
        divisions:
          type: array
          items:
            type: string
        listed:
          description: If not, only its address leads to it.
          type: boolean
        seating_shown:
          description: The next round, while anyone may see its draft.
          anyOf:
          - type: integer
          - type: 'null'
        paused:
          description: The whole room is.
          type: boolean
        has_results:
          description: For organizers. With any, it cannot be deleted.
          anyOf:
          - type: boolean
          - type: 'null'
        room:
          description: The latest round, if that is one room.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        schedule:
          anyOf:
          - $ref: '#/components/schemas/Schedule'
          - type: 'null'
        windows:
          description: 'With a schedule: one for each round.'
          type: array
          items:
            $ref: '#/components/schemas/Window'
        stalled:
          description: Why the schedule waits for an organizer.
          anyOf:
          - type: string
          - type: 'null'
        programme:
          description: If any, `kind`, `decks` and `settings` are only for the cut.
          type: array
          items:
            $ref: '#/components/schemas/ProgrammeRound'
        ranking:
          $ref: '#/components/schemas/Ranking'
        jokers:
          type: boolean
        same_list:
          type: boolean
      required:
      - id
      - league
      - league_name
      - name
      - status
      - version
      - created
      - kind
      - format
      - rounds
      - table_size
      - deck
      - decks
      - language
      - settings
      - cut
      - check_in
      - tie_breaks
      - season
      - weight
      - entrants
      - present
      - round
      - stage
      - rounds_remain
      - code
      - starts_at
      - time_zone
      - venue
      - description
      - capacity
      - waiting
      - divisions
      - listed
      - seating_shown
      - paused
      - has_results
      - room
      - schedule
      - windows
      - stalled
      - programme
      - ranking
      - jokers
      - same_list
    TournamentAdjustmentTakenBackData:
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        points:
          type: number
      required:
      - id
      - player
      - points
    TournamentAdjustmentTakenBackEvent:
      type: object
      properties:
        type:
          enum:
          - adjustment_taken_back
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentAdjustmentTakenBackData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentCancelledData:
      type: object
      properties: {}
      allOf:
      - type: object
    TournamentCancelledEvent:
      type: object
      properties:
        type:
          enum:
          - tournament_cancelled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentCancelledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentCapacityChangedData:
      type: object
      properties:
        capacity:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - capacity
    TournamentCapacityChangedEvent:
      type: object
      properties:
        type:
          enum:
          - capacity_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentCapacityChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentCardsDealtData:
      type: object
      properties: {}
      allOf:
      - type: object
    TournamentCardsDealtEvent:
      type: object
      properties:
        type:
          enum:
          - cards_dealt
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentCardsDealtData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentCardsReturnedData:
      type: object
      properties: {}
      allOf:
      - type: object
    TournamentCardsReturnedEvent:
      type: object
      properties:
        type:
          enum:
          - cards_returned
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentCardsReturnedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentChange:
      description: What is left out stays as it is. `settings` and `programme` are
        replaced as a whole.
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 40
          minLength: 1
        format:
          $ref: '#/components/schemas/TournamentFormat'
        rounds:
          description: Before the cut.
          examples:
          - 3
          type: integer
          minimum: 1
          maximum: 30
        programme:
          anyOf:
          - description: One for each round before the cut.
            type: array
            items:
              $ref: '#/components/schemas/NewProgrammeRound'
            maxItems: 30
          - type: 'null'
        ranking:
          $ref: '#/components/schemas/Ranking'
        jokers:
          description: Each entrant may double one round.
          type: boolean
        same_list:
          description: Keep to one list, with letters that the season has not had.
          type: boolean
        table_size:
          description: Tables may be a seat off. A room is scored by it.
          examples:
          - 4
          type: integer
          minimum: 1
          maximum: 100
        deck:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
        settings:
          $ref: '#/components/schemas/ChosenSettings'
        cut:
          anyOf:
          - $ref: '#/components/schemas/NewCut'
          - type: 'null'
        check_in:
          type: boolean
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        season:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        weight:
          description: In its season's table.
          type: number
          minimum: 0
          maximum: 1000
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        venue:
          examples:
          - The Red Lion
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 5000
        capacity:
          anyOf:
          - description: Later entrants wait for a place.
            examples:
            - 64
            type: integer
            minimum: 1
            maximum: 2000
          - type: 'null'
        divisions:
          description: A new name in the place of an old one renames that division.
          type: array
          items:
            type: string
        listed:
          type: boolean
        schedule:
          anyOf:
          - $ref: '#/components/schemas/NewSchedule'
          - type: 'null'
        reason:
          description: For History, such as why it is unlisted.
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
        expected_version:
          description: The tournament's `version` when you read what this would replace.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      additionalProperties: false
    TournamentCreatedData:
      type: object
      properties:
        league:
          type: string
          format: uuid
        terms:
          $ref: '#/components/schemas/TournamentTerms'
      required:
      - league
      - terms
    TournamentCreatedEvent:
      type: object
      properties:
        type:
          enum:
          - tournament_created
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentCreatedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentCutMadeData:
      type: object
      properties:
        seeds:
          type: array
          items:
            type: string
            format: uuid
      required:
      - seeds
    TournamentCutMadeEvent:
      type: object
      properties:
        type:
          enum:
          - cut_made
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentCutMadeData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentDeletedData:
      type: object
      properties:
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - note
    TournamentDeletedEntry:
      type: object
      properties:
        type:
          enum:
          - tournament_deleted
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedTournament'
      required:
      - type
      - position
      - at
      - data
    TournamentDeletedEvent:
      type: object
      properties:
        type:
          enum:
          - tournament_deleted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentDeletedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentDetailsChangedData:
      type: object
      properties:
        changed:
          type: array
          items:
            type: string
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        listed:
          type: boolean
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - changed
      - starts_at
      - listed
      - note
    TournamentDetailsChangedEvent:
      type: object
      properties:
        type:
          enum:
          - details_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentDetailsChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentDisqualificationLiftedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - player
      - note
    TournamentDisqualificationLiftedEvent:
      type: object
      properties:
        type:
          enum:
          - disqualification_lifted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentDisqualificationLiftedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentDivisionAssignedData:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
        division:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - players
      - division
    TournamentDivisionAssignedEvent:
      type: object
      properties:
        type:
          enum:
          - division_assigned
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentDivisionAssignedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentDivisionsChangedData:
      type: object
      properties:
        divisions:
          type: array
          items:
            type: string
        renamed:
          type: object
          additionalProperties:
            type: string
      required:
      - divisions
      - renamed
    TournamentDivisionsChangedEvent:
      type: object
      properties:
        type:
          enum:
          - divisions_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentDivisionsChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentDraftDiscardedData:
      type: object
      properties:
        round:
          description: Only for organizers.
          type: integer
    TournamentDraftDiscardedEvent:
      type: object
      properties:
        type:
          enum:
          - draft_discarded
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentDraftDiscardedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEnd:
      type: object
      properties:
        early:
          description: 'Finish although rounds remain. Default: `false`.'
          type: boolean
      additionalProperties: false
    TournamentEntrantCheckedInData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    TournamentEntrantCheckedInEvent:
      type: object
      properties:
        type:
          enum:
          - entrant_checked_in
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantCheckedInData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantCheckedOutData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    TournamentEntrantCheckedOutEvent:
      type: object
      properties:
        type:
          enum:
          - entrant_checked_out
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantCheckedOutData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantDisqualifiedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        note:
          type: string
          format: uuid
      required:
      - player
      - note
    TournamentEntrantDisqualifiedEvent:
      type: object
      properties:
        type:
          enum:
          - entrant_disqualified
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantDisqualifiedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantRemovedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    TournamentEntrantRemovedEvent:
      type: object
      properties:
        type:
          enum:
          - entrant_removed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantRemovedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantReturnedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
      required:
      - player
    TournamentEntrantReturnedEvent:
      type: object
      properties:
        type:
          enum:
          - entrant_returned
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantReturnedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantWithdrewData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - player
      - note
    TournamentEntrantWithdrewEvent:
      type: object
      properties:
        type:
          enum:
          - entrant_withdrew
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantWithdrewData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantsAddedData:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
      required:
      - players
    TournamentEntrantsAddedEvent:
      type: object
      properties:
        type:
          enum:
          - entrants_added
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantsAddedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantsAdmittedData:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
      required:
      - players
    TournamentEntrantsAdmittedEvent:
      type: object
      properties:
        type:
          enum:
          - entrants_admitted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantsAdmittedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEntrantsWaitlistedData:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
        first:
          type: boolean
      required:
      - players
      - first
    TournamentEntrantsWaitlistedEvent:
      type: object
      properties:
        type:
          enum:
          - entrants_waitlisted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentEntrantsWaitlistedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEvent:
      oneOf:
      - $ref: '#/components/schemas/TournamentCreatedEvent'
      - $ref: '#/components/schemas/TournamentTermsChangedEvent'
      - $ref: '#/components/schemas/TournamentRenamedEvent'
      - $ref: '#/components/schemas/TournamentDetailsChangedEvent'
      - $ref: '#/components/schemas/TournamentScheduleChangedEvent'
      - $ref: '#/components/schemas/TournamentScheduleStalledEvent'
      - $ref: '#/components/schemas/TournamentCapacityChangedEvent'
      - $ref: '#/components/schemas/TournamentDivisionsChangedEvent'
      - $ref: '#/components/schemas/TournamentDivisionAssignedEvent'
      - $ref: '#/components/schemas/TournamentEntrantsAddedEvent'
      - $ref: '#/components/schemas/TournamentEntrantsWaitlistedEvent'
      - $ref: '#/components/schemas/TournamentEntrantsAdmittedEvent'
      - $ref: '#/components/schemas/TournamentEntrantRemovedEvent'
      - $ref: '#/components/schemas/TournamentEntrantWithdrewEvent'
      - $ref: '#/components/schemas/TournamentEntrantReturnedEvent'
      - $ref: '#/components/schemas/TournamentEntrantDisqualifiedEvent'
      - $ref: '#/components/schemas/TournamentDisqualificationLiftedEvent'
      - $ref: '#/components/schemas/TournamentEntrantCheckedInEvent'
      - $ref: '#/components/schemas/TournamentEntrantCheckedOutEvent'
      - $ref: '#/components/schemas/TournamentLinksIssuedEvent'
      - $ref: '#/components/schemas/TournamentWishesChangedEvent'
      - $ref: '#/components/schemas/TournamentRoundDrawnEvent'
      - $ref: '#/components/schemas/TournamentDraftDiscardedEvent'
      - $ref: '#/components/schemas/TournamentSeatingShownEvent'
      - $ref: '#/components/schemas/TournamentSeatingHiddenEvent'
      - $ref: '#/components/schemas/TournamentLotDrawnEvent'
      - $ref: '#/components/schemas/TournamentQualifiersPickedEvent'
      - $ref: '#/components/schemas/TournamentCutMadeEvent'
      - $ref: '#/components/schemas/TournamentCardsDealtEvent'
      - $ref: '#/components/schemas/TournamentLettersDealtEvent'
      - $ref: '#/components/schemas/TournamentRoundStartedEvent'
      - $ref: '#/components/schemas/TournamentRoundPausedEvent'
      - $ref: '#/components/schemas/TournamentRoundResumedEvent'
      - $ref: '#/components/schemas/TournamentPutOnPaperEvent'
      - $ref: '#/components/schemas/TournamentTakenOffPaperEvent'
      - $ref: '#/components/schemas/TournamentPlayersMovedEvent'
      - $ref: '#/components/schemas/TournamentLatecomersSeatedEvent'
      - $ref: '#/components/schemas/TournamentNoShowMarkedEvent'
      - $ref: '#/components/schemas/TournamentNoShowTakenBackEvent'
      - $ref: '#/components/schemas/TournamentTableReportedEvent'
      - $ref: '#/components/schemas/TournamentRoundVoidedEvent'
      - $ref: '#/components/schemas/TournamentCardsReturnedEvent'
      - $ref: '#/components/schemas/TournamentJokerPlayedEvent'
      - $ref: '#/components/schemas/TournamentJokerTakenBackEvent'
      - $ref: '#/components/schemas/TournamentPointsAdjustedEvent'
      - $ref: '#/components/schemas/TournamentAdjustmentTakenBackEvent'
      - $ref: '#/components/schemas/TournamentScoreEnteredEvent'
      - $ref: '#/components/schemas/TournamentFinishedEvent'
      - $ref: '#/components/schemas/TournamentCancelledEvent'
      - $ref: '#/components/schemas/TournamentReopenedEvent'
      - $ref: '#/components/schemas/TournamentDeletedEvent'
      discriminator:
        propertyName: type
        mapping:
          tournament_created: '#/components/schemas/TournamentCreatedEvent'
          terms_changed: '#/components/schemas/TournamentTermsChangedEvent'
          tournament_renamed: '#/components/schemas/TournamentRenamedEvent'
          details_changed: '#/components/schemas/TournamentDetailsChangedEvent'
          schedule_changed: '#/components/schemas/TournamentScheduleChangedEvent'
          schedule_stalled: '#/components/schemas/TournamentScheduleStalledEvent'
          capacity_changed: '#/components/schemas/TournamentCapacityChangedEvent'
          divisions_changed: '#/components/schemas/TournamentDivisionsChangedEvent'
          division_assigned: '#/components/schemas/TournamentDivisionAssignedEvent'
          entrants_added: '#/components/schemas/TournamentEntrantsAddedEvent'
          entrants_waitlisted: '#/components/schemas/TournamentEntrantsWaitlistedEvent'
          entrants_admitted: '#/components/schemas/TournamentEntrantsAdmittedEvent'
          entrant_removed: '#/components/schemas/TournamentEntrantRemovedEvent'
          entrant_withdrew: '#/components/schemas/TournamentEntrantWithdrewEvent'
          entrant_returned: '#/components/schemas/TournamentEntrantReturnedEvent'
          entrant_disqualified: '#/components/schemas/TournamentEntrantDisqualifiedEvent'
          disqualification_lifted: '#/components/schemas/TournamentDisqualificationLiftedEvent'
          entrant_checked_in: '#/components/schemas/TournamentEntrantCheckedInEvent'
          entrant_checked_out: '#/components/schemas/TournamentEntrantCheckedOutEvent'
          links_issued: '#/components/schemas/TournamentLinksIssuedEvent'
          wishes_changed: '#/components/schemas/TournamentWishesChangedEvent'
          round_drawn: '#/components/schemas/TournamentRoundDrawnEvent'
          draft_discarded: '#/components/schemas/TournamentDraftDiscardedEvent'
          seating_shown: '#/components/schemas/TournamentSeatingShownEvent'
          seating_hidden: '#/components/schemas/TournamentSeatingHiddenEvent'
          lot_drawn: '#/components/schemas/TournamentLotDrawnEvent'
          qualifiers_picked: '#/components/schemas/TournamentQualifiersPickedEvent'
          cut_made: '#/components/schemas/TournamentCutMadeEvent'
          cards_dealt: '#/components/schemas/TournamentCardsDealtEvent'
          letters_dealt: '#/components/schemas/TournamentLettersDealtEvent'
          round_started: '#/components/schemas/TournamentRoundStartedEvent'
          round_paused: '#/components/schemas/TournamentRoundPausedEvent'
          round_resumed: '#/components/schemas/TournamentRoundResumedEvent'
          put_on_paper: '#/components/schemas/TournamentPutOnPaperEvent'
          taken_off_paper: '#/components/schemas/TournamentTakenOffPaperEvent'
          players_moved: '#/components/schemas/TournamentPlayersMovedEvent'
          latecomers_seated: '#/components/schemas/TournamentLatecomersSeatedEvent'
          no_show_marked: '#/components/schemas/TournamentNoShowMarkedEvent'
          no_show_taken_back: '#/components/schemas/TournamentNoShowTakenBackEvent'
          table_reported: '#/components/schemas/TournamentTableReportedEvent'
          round_voided: '#/components/schemas/TournamentRoundVoidedEvent'
          cards_returned: '#/components/schemas/TournamentCardsReturnedEvent'
          joker_played: '#/components/schemas/TournamentJokerPlayedEvent'
          joker_taken_back: '#/components/schemas/TournamentJokerTakenBackEvent'
          points_adjusted: '#/components/schemas/TournamentPointsAdjustedEvent'
          adjustment_taken_back: '#/components/schemas/TournamentAdjustmentTakenBackEvent'
          score_entered: '#/components/schemas/TournamentScoreEnteredEvent'
          tournament_finished: '#/components/schemas/TournamentFinishedEvent'
          tournament_cancelled: '#/components/schemas/TournamentCancelledEvent'
          tournament_reopened: '#/components/schemas/TournamentReopenedEvent'
          tournament_deleted: '#/components/schemas/TournamentDeletedEvent'
      properties:
        type:
          type: string
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data: {}
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentEventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentEvent'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        restored:
          type: array
          items:
            $ref: '#/components/schemas/Restored'
      required:
      - results
      - next
      - previous
    TournamentFinishedData:
      type: object
      properties: {}
      allOf:
      - type: object
    TournamentFinishedEntry:
      type: object
      properties:
        type:
          enum:
          - tournament_finished
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedTournament'
      required:
      - type
      - position
      - at
      - data
    TournamentFinishedEvent:
      type: object
      properties:
        type:
          enum:
          - tournament_finished
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentFinishedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentFormat:
      enum:
      - room
      - rotation
      - swiss
    TournamentJokerPlayedData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        round:
          type: integer
      required:
      - player
      - round
    TournamentJokerPlayedEvent:
      type: object
      properties:
        type:
          enum:
          - joker_played
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentJokerPlayedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentJokerTakenBackData:
      type: object
      properties:
        player:
          type: string
          format: uuid
        round:
          type: integer
      required:
      - player
      - round
    TournamentJokerTakenBackEvent:
      type: object
      properties:
        type:
          enum:
          - joker_taken_back
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentJokerTakenBackData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentLatecomersSeatedData:
      type: object
      properties:
        round:
          type: integer
        players:
          type: array
          items:
            type: string
            format: uuid
      required:
      - round
      - players
    TournamentLatecomersSeatedEvent:
      type: object
      properties:
        type:
          enum:
          - latecomers_seated
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentLatecomersSeatedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentLettersDealtData:
      type: object
      properties: {}
      allOf:
      - type: object
    TournamentLettersDealtEvent:
      type: object
      properties:
        type:
          enum:
          - letters_dealt
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentLettersDealtData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentLinksIssuedData:
      type: object
      properties:
        players:
          description: Only for organizers.
          type: array
          items:
            type: string
            format: uuid
    TournamentLinksIssuedEvent:
      type: object
      properties:
        type:
          enum:
          - links_issued
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentLinksIssuedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentLotDrawnData:
      type: object
      properties:
        order:
          type: array
          items:
            type: string
            format: uuid
      required:
      - order
    TournamentLotDrawnEvent:
      type: object
      properties:
        type:
          enum:
          - lot_drawn
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentLotDrawnData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentNoShowMarkedData:
      type: object
      properties:
        round:
          type: integer
        table:
          type: integer
        player:
          type: string
          format: uuid
        withdrew:
          type: boolean
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - round
      - table
      - player
      - withdrew
      - note
    TournamentNoShowMarkedEvent:
      type: object
      properties:
        type:
          enum:
          - no_show_marked
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentNoShowMarkedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentNoShowTakenBackData:
      type: object
      properties:
        round:
          type: integer
        table:
          type: integer
        player:
          type: string
          format: uuid
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - round
      - table
      - player
      - note
    TournamentNoShowTakenBackEvent:
      type: object
      properties:
        type:
          enum:
          - no_show_taken_back
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentNoShowTakenBackData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    TournamentPlayersMovedData:
      type: object
      properties:
        round:
          type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
        note:
          type: string
          format: uuid
      required:
      - round
      - moves
      - tables
      - note
    TournamentPlayersMovedEvent:
      type: object
      properties:
        type:
          enum:
          - players_moved
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentPlayersMovedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentPointsAdjustedData:
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        points:
          type: number
        note:
          type: string
          format: uuid
      required:
      - id
      - player
      - points
      - note
    TournamentPointsAdjustedEvent:
      type: object
      properties:
        type:
          enum:
          - points_adjusted
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentPointsAdjustedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentPutOnPaperData:
      type: object
      properties:
        round:
          type: integer
        tables:
          type: array
          items:
            type: integer
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - round
      - tables
      - note
    TournamentPutOnPaperEvent:
      type: object
      properties:
        type:
          enum:
          - put_on_paper
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentPutOnPaperData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentQualifiersPickedData:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            format: uuid
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - players
      - note
    TournamentQualifiersPickedEvent:
      type: object
      properties:
        type:
          enum:
          - qualifiers_picked
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentQualifiersPickedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentRenamedData:
      type: object
      properties:
        before:
          description: Only for organizers.
          type: string
          format: uuid
        after:
          description: Only for organizers.
          type: string
          format: uuid
    TournamentRenamedEvent:
      type: object
      properties:
        type:
          enum:
          - tournament_renamed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentRenamedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentReopenedData:
      type: object
      properties:
        note:
          type: string
          format: uuid
      required:
      - note
    TournamentReopenedEntry:
      type: object
      properties:
        type:
          enum:
          - tournament_reopened
        position:
          description: Always rises, though not by ones.
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/FeedTournament'
      required:
      - type
      - position
      - at
      - data
    TournamentReopenedEvent:
      type: object
      properties:
        type:
          enum:
          - tournament_reopened
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentReopenedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentRound:
      description: One round of a tournament.
      type: object
      properties:
        number:
          type: integer
        status:
          enum:
          - draft
          - finished
          - playing
        stage:
          $ref: '#/components/schemas/Stage'
        repeats:
          description: Pairs at these tables who have met before.
          type: integer
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DrawTable'
        names:
          description: Of every player named here, by id.
          type: object
          additionalProperties:
            type: string
        draft:
          description: For organizers, until it starts.
          anyOf:
          - $ref: '#/components/schemas/DraftReview'
          - type: 'null'
        room:
          description: If it is one. That is also its table's `game`.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          default: null
      required:
      - number
      - status
      - stage
      - repeats
      - tables
      - names
      - draft
    TournamentRoundDrawnData:
      type: object
      properties:
        round:
          description: Only for organizers.
          type: integer
        stage:
          description: Only for organizers.
          $ref: '#/components/schemas/Stage'
        tables:
          description: Only for organizers.
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
        seed:
          description: Only for organizers.
          anyOf:
          - type: integer
          - type: 'null'
        by_hand:
          description: Only for organizers.
          type: boolean
    TournamentRoundDrawnEvent:
      type: object
      properties:
        type:
          enum:
          - round_drawn
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentRoundDrawnData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentRoundPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentRound'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    TournamentRoundPausedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    TournamentRoundPausedEvent:
      type: object
      properties:
        type:
          enum:
          - round_paused
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentRoundPausedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentRoundResumedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    TournamentRoundResumedEvent:
      type: object
      properties:
        type:
          enum:
          - round_resumed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentRoundResumedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentRoundStartedData:
      type: object
      properties:
        round:
          type: integer
        stage:
          $ref: '#/components/schemas/Stage'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
      required:
      - round
      - stage
      - tables
    TournamentRoundStartedEvent:
      type: object
      properties:
        type:
          enum:
          - round_started
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentRoundStartedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentRoundVoidedData:
      type: object
      properties:
        round:
          type: integer
        games:
          type: array
          items:
            type: string
            format: uuid
        note:
          type: string
          format: uuid
      required:
      - round
      - games
      - note
    TournamentRoundVoidedEvent:
      type: object
      properties:
        type:
          enum:
          - round_voided
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentRoundVoidedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentScheduleChangedData:
      type: object
      properties:
        schedule:
          anyOf:
          - $ref: '#/components/schemas/Schedule'
          - type: 'null'
        windows:
          type: array
          items:
            $ref: '#/components/schemas/Window'
        by:
          type: string
          format: uuid
      required:
      - schedule
      - windows
      - by
    TournamentScheduleChangedEvent:
      type: object
      properties:
        type:
          enum:
          - schedule_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentScheduleChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentScheduleStalledData:
      type: object
      properties:
        code:
          type: string
      required:
      - code
    TournamentScheduleStalledEvent:
      type: object
      properties:
        type:
          enum:
          - schedule_stalled
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentScheduleStalledData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentScoreEnteredData:
      type: object
      properties:
        round:
          type: integer
        player:
          type: string
          format: uuid
        score:
          anyOf:
          - type: number
          - type: 'null'
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - round
      - player
      - score
      - note
    TournamentScoreEnteredEvent:
      type: object
      properties:
        type:
          enum:
          - score_entered
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentScoreEnteredData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentSeatingHiddenData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    TournamentSeatingHiddenEvent:
      type: object
      properties:
        type:
          enum:
          - seating_hidden
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentSeatingHiddenData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentSeatingShownData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    TournamentSeatingShownEvent:
      type: object
      properties:
        type:
          enum:
          - seating_shown
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentSeatingShownData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentStatus:
      enum:
      - cancelled
      - finished
      - open
      - playing
    TournamentTable:
      type: object
      properties:
        number:
          type: integer
        players:
          type: array
          items:
            type: string
            format: uuid
        game:
          type: string
          format: uuid
      required:
      - number
      - players
      - game
    TournamentTableReportedData:
      type: object
      properties:
        round:
          type: integer
        table:
          type: integer
        game:
          type: string
          format: uuid
        revision:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - round
      - table
      - game
      - revision
    TournamentTableReportedEvent:
      type: object
      properties:
        type:
          enum:
          - table_reported
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentTableReportedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentTakenOffPaperData:
      type: object
      properties:
        round:
          type: integer
        tables:
          type: array
          items:
            type: integer
        note:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - round
      - tables
      - note
    TournamentTakenOffPaperEvent:
      type: object
      properties:
        type:
          enum:
          - taken_off_paper
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentTakenOffPaperData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentTerms:
      type: object
      properties:
        kind:
          type: string
        format:
          $ref: '#/components/schemas/TournamentFormat'
        rounds:
          type: integer
        table_size:
          type: integer
        decks:
          type: array
          items:
            type: string
            format: uuid
        settings:
          $ref: '#/components/schemas/GameSettings'
        cut:
          anyOf:
          - $ref: '#/components/schemas/CutTerms'
          - type: 'null'
        check_in:
          type: boolean
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
        season:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        weight:
          type: number
        programme:
          type: array
          items:
            $ref: '#/components/schemas/RoundPlan'
          default: []
        ranking:
          $ref: '#/components/schemas/Ranking'
          default: places
        jokers:
          type: boolean
          default: false
        same_list:
          type: boolean
          default: false
      required:
      - kind
      - format
      - rounds
      - table_size
      - decks
      - settings
      - cut
      - check_in
      - tie_breaks
      - season
      - weight
    TournamentTermsChangedData:
      type: object
      properties:
        terms:
          $ref: '#/components/schemas/TournamentTerms'
      required:
      - terms
    TournamentTermsChangedEvent:
      type: object
      properties:
        type:
          enum:
          - terms_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentTermsChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    TournamentWishesChangedData:
      type: object
      properties:
        keep_apart:
          description: Only for organizers.
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: string
              format: uuid
        pins:
          description: Only for organizers.
          type: array
          items:
            $ref: '#/components/schemas/Pin'
    TournamentWishesChangedEvent:
      type: object
      properties:
        type:
          enum:
          - wishes_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          $ref: '#/components/schemas/TournamentWishesChangedData'
      required:
      - type
      - version
      - at
      - actor
      - data
    UnusualMatch:
      type: object
      properties:
        round:
          description: Of the tournament.
          type: integer
        table:
          type: integer
        game:
          type: string
          format: uuid
        card:
          description: The card's number.
          type: integer
          minimum: 1
          maximum: 2147483647
        prompt:
          type: string
        texts:
          description: In the order of the pair's players.
          type: array
          items:
            type: string
        players_asked:
          description: How many in the hall answered that prompt.
          type: integer
      required:
      - round
      - table
      - game
      - card
      - prompt
      - texts
      - players_asked
    UnusualPlayers:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        cards_together:
          type: integer
        usual:
          description: What other pairs average over as many cards.
          type: number
        matches:
          type: array
          items:
            $ref: '#/components/schemas/UnusualMatch'
      required:
      - players
      - cards_together
      - usual
      - matches
    UnusualPlayersPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/UnusualPlayers'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    Verdict:
      enum:
      - overturned
      - upheld
    ViewingLink:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created:
          type: string
          format: date-time
      required:
      - id
      - name
      - created
    ViewingLinkPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ViewingLink'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    VoteRule:
      description: What decided a vote.
      enum:
      - challenged_set_aside
      - doubted
      - majority
      - ruling
      - tie
      - too_few_against
    WaitingSignUp:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        created:
          type: string
          format: date-time
        division:
          anyOf:
          - type: string
          - type: 'null'
        claims:
          description: The member who they say they are.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        similar:
          type: array
          items:
            $ref: '#/components/schemas/Similar'
        declined:
          type: boolean
      required:
      - player
      - created
      - division
      - claims
      - similar
      - declined
    WaitingSignUpPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WaitingSignUp'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    WarningDismissal:
      type: object
      properties:
        text:
          examples:
          - Types of cheeses
          type: string
          maxLength: 200
          minLength: 1
        warning:
          $ref: '#/components/schemas/Flaw'
        dismissed:
          description: 'False brings the warning back. Default: `true`.'
          type: boolean
      required:
      - text
      - warning
      additionalProperties: false
    Webhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          type: array
          items:
            type: string
        active:
          type: boolean
        created:
          type: string
          format: date-time
      required:
      - id
      - url
      - types
      - active
      - created
    WebhookChange:
      type: object
      properties:
        url:
          anyOf:
          - examples:
            - https://club.example/hooks
            type: string
            maxLength: 2000
            minLength: 1
          - type: 'null'
        types:
          anyOf:
          - description: 'Which entries to send. Empty: all.'
            type: array
            items:
              $ref: '#/components/schemas/FeedType'
          - type: 'null'
        active:
          description: While false, nothing is queued or sent.
          anyOf:
          - type: boolean
          - type: 'null'
      additionalProperties: false
    WebhookPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
      - previous
    WebhookWithSecret:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          type: array
          items:
            type: string
        active:
          type: boolean
        created:
          type: string
          format: date-time
        secret:
          description: Verifies deliveries. It is shown only now.
          type: string
      required:
      - id
      - url
      - types
      - active
      - created
      - secret
    WhoseJoker:
      type: object
      properties:
        player:
          description: An organizer may act for an entrant.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      additionalProperties: false
    Window:
      type: object
      properties:
        opens:
          type: string
          format: date-time
        closes:
          type: string
          format: date-time
      required:
      - opens
      - closes
    WithAnyReason:
      type: object
      properties:
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      additionalProperties: false
    WithReason:
      type: object
      properties:
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
      required:
      - reason
      additionalProperties: false
    Withdrawal:
      type: object
      properties:
        reason:
          anyOf:
          - examples:
            - Miscounted round 3
            type: string
            maxLength: 500
            minLength: 1
          - type: 'null'
      additionalProperties: false
