openapi: 3.1.0
info:
  title: Wordnight
  version: 1.0.0
  description: 'Double Ditto and Scattergories for leagues. Clients should ignore
    fields, event types and codes that they do not know: later releases add them.'
  license:
    name: MIT
paths:
  /api/v1/decks:
    get:
      operationId: list_decks
      summary: List the decks that a game can use, the starter decks first
      tags:
      - decks
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: kind
        in: query
        required: false
        schema:
          examples:
          - double_ditto
          - scattergories
          type: string
          maxLength: 40
      - name: language
        in: query
        required: false
        schema:
          examples:
          - en
          type: string
          maxLength: 20
      - name: audience
        in: query
        required: false
        schema:
          enum:
          - adults
          - family
          - kids
          - teens
      - name: tag
        in: query
        required: false
        schema:
          type: string
      - name: drafts
        in: query
        required: false
        schema:
          default: false
          description: 'For curators: unpublished and archived too.'
          type: boolean
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: create_deck
      summary: Create an empty deck
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}:
    get:
      operationId: get_deck
      summary: Describe a deck, without its cards
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: edit_deck
      summary: Change a deck's details, or archive it
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: delete_deck
      summary: Delete a deck that was never published
      tags:
      - decks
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/cards:
    get:
      operationId: list_cards
      summary: List the draft's cards in order
      tags:
      - decks
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: search
        in: query
        required: false
        schema:
          type: string
      - name: tag
        in: query
        required: false
        schema:
          type: string
      - name: list
        in: query
        required: false
        schema:
          type: string
      - name: retired
        in: query
        required: false
        schema:
          default: false
          description: List the retired cards instead.
          type: boolean
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: add_card
      summary: Add one card to the draft
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/cards/{card}:
    get:
      operationId: get_card
      summary: Read a card as it is in the draft
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: edit_card
      summary: Reword, move, tag, retire or restore a card. It keeps its id, rulings
        and statistics
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: delete_card
      summary: Delete a card that was added since the deck was last published
      tags:
      - decks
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/cards/{card}/rulings:
    get:
      operationId: list_card_rulings
      summary: List a card's rulings
      tags:
      - decks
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
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardRulingViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: add_card_ruling
      summary: Rule that two answers to a card match, or never do
      description: |-
        Games that start from now on follow it; the deck need not be published again. It replaces
        an earlier ruling on the same pair.
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardRulingView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/cards/{card}/rulings/{ruling}:
    delete:
      operationId: delete_card_ruling
      summary: Withdraw a ruling
      tags:
      - decks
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/changes:
    get:
      operationId: list_deck_changes
      summary: List how the draft differs from a published version, and who changed
        it
      tags:
      - decks
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: since
        in: query
        required: false
        schema:
          description: A version's number. The default is the published one.
          type: integer
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardChangePage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/export.csv:
    get:
      operationId: export_deck_csv
      summary: Download the draft as CSV
      tags:
      - decks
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
          description: Done.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/export.json:
    get:
      operationId: export_deck_json
      summary: Download the draft as JSON
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckDocument'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/export.pdf:
    get:
      operationId: export_deck_pdf
      summary: Download the draft as cards and answer sheets to print
      tags:
      - decks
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
          description: Done.
          content:
            application/pdf:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/export.xlsx:
    get:
      operationId: export_deck_xlsx
      summary: Download the draft as a workbook
      tags:
      - decks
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
          description: Done.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/import:
    post:
      operationId: import_cards
      summary: Add the cards in a CSV, TSV, xlsx, JSON or text file to the draft
      description: |-
        All or nothing: a 400 lists every error with its `row`. Cards that the deck already has are
        counted in `duplicates`; `cards` are the new ones.
      tags:
      - decks
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        required: false
        schema:
          default: false
          type: boolean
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/near-duplicates:
    get:
      operationId: list_near_duplicate_cards
      summary: List pairs of cards that ask nearly the same thing
      tags:
      - decks
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SimilarCardsPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/pairs:
    get:
      operationId: list_queued_pairs
      summary: List the pairs of answers that tables declared or voted on, the most
        frequent first
      description: A pair leaves the queue when its card gets a ruling on it, or when
        it is dismissed.
      tags:
      - scoring
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedPairPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/pairs/dismiss:
    post:
      operationId: dismiss_queued_pair
      summary: Take a pair off the queue with no ruling, until a table brings it up
        again
      tags:
      - scoring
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/publish:
    post:
      operationId: publish_deck
      summary: Publish the draft as the version that new games use
      description: |-
        A deck that cannot be played is refused with `deck_not_playable`, and every reason is in
        `reasons`. A draft with no changes makes no new version.
      tags:
      - decks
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/statistics:
    get:
      operationId: list_card_statistics
      summary: List how each card in the draft has played, in games without bots that
        have ended
      tags:
      - scoring
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: order
        in: query
        required: false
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
        required: false
        schema:
          default: false
          description: Only the dull cards.
          type: boolean
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardFiguresPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/decks/{deck}/versions:
    get:
      operationId: list_deck_versions
      summary: List a deck's published versions, newest first
      tags:
      - decks
      parameters:
      - name: deck
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckVersionViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games:
    post:
      operationId: create_game
      summary: Create a game. The caller is its host, in the first seat
      tags:
      - games
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
      security:
      - bearer: []
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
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
                    round: null
                    ranked: true
                    scope: null
                    referee_called_by: null
                    abandoned_because: null
                    rematch: null
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}:
    get:
      operationId: get_game
      summary: The game, now or at an earlier version
      description: |-
        A casual game is read by its players. A tournament's is public, but until every table of
        its round has ended, outsiders see only its phase, clock and scores.
      tags:
      - games
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: version
        in: query
        required: false
        schema:
          description: As it stood then.
          type: integer
          minimum: 1
          maximum: 2147483647
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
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
                    status: playing
                    version: 14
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
                    - id: 00000000-0000-4000-8000-000000000005
                      name: Ben
                      score: 0
                      place: 1
                      active: true
                      silent: false
                      bot: false
                    - id: 00000000-0000-4000-8000-000000000006
                      name: Cy
                      score: 0
                      place: 1
                      active: true
                      silent: false
                      bot: false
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
                      - id: a1-0-1
                        player: 00000000-0000-4000-8000-000000000004
                        slot: 1
                        text: shells
                        outcome: ditto
                        worth: 1
                      - id: a1-1-0
                        player: 00000000-0000-4000-8000-000000000005
                        slot: 0
                        text: sand
                        outcome: ditto
                        worth: 1
                      - id: a1-1-1
                        player: 00000000-0000-4000-8000-000000000005
                        slot: 1
                        text: towel
                        outcome: unmatched
                        worth: 1
                      - id: a1-2-0
                        player: 00000000-0000-4000-8000-000000000006
                        slot: 0
                        text: Shells
                        outcome: ditto
                        worth: 1
                      - id: a1-2-1
                        player: 00000000-0000-4000-8000-000000000006
                        slot: 1
                        text: sand
                        outcome: ditto
                        worth: 1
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
                    ranked: true
                    scope: null
                    referee_called_by: null
                    abandoned_because: null
                    rematch: null
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/abandon:
    post:
      operationId: abandon_game
      summary: End the game without a result. For the host; in a tournament, an organizer
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/answers/{answer}:
    delete:
      operationId: erase_answer
      summary: Erase the text of one revealed answer. It keeps its points. Needs an
        admin
      tags:
      - operations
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/bots:
    post:
      operationId: add_bots
      summary: Seat bots. The game is then unranked, and by default on the practice
        deck
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/events:
    get:
      operationId: list_game_events
      summary: 'The game''s events. Versions run from 1 with no gap: secrets are taken
        out of an event, and the event is still sent'
      tags:
      - games
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          default: 0
          description: The last one that you already have.
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: limit
        in: query
        required: false
        schema:
          default: 200
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/host:
    post:
      operationId: hand_over_host
      summary: Make another player the host
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/leave:
    post:
      operationId: leave_game
      summary: Leave, keeping my points
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/pause:
    post:
      operationId: pause_game
      summary: Stop every clock and freeze the sheets. For the host; in a tournament,
        an organizer
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/players/{player}/link:
    post:
      operationId: issue_seat_link
      summary: Issue a one-use link to a seat, for a dead phone. The table is told
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatLink'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/players/{player}/remove:
    post:
      operationId: remove_player
      summary: Remove a player. Once a casual game has started, this makes it unranked
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/referee-call:
    post:
      operationId: call_referee
      summary: Call a referee to a tournament's table, which pauses it. Once a game
        for each player
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rematch:
    post:
      operationId: offer_rematch
      summary: Open a new game with the same settings, and tell the old table its
        code
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/resume:
    post:
      operationId: resume_game
      summary: Go on with the time that was left. A referee may resume a table that
        called for one
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}:
    get:
      operationId: get_round
      summary: Any round so far
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/answers:
    put:
      operationId: save_sheet
      summary: Save my sheet, as a draft or as final. The last one saved counts either
        way
      description: |-
        A short list is padded with blanks. Void answers are saved too, and their `outcome` in the
        reply says why. Save drafts at most every 3 seconds, and at the deadline.
      tags:
      - games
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
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/challenges:
    post:
      operationId: raise_challenge
      summary: Put a ditto, or in Scattergories an answer, to the vote. This is not
        itself a vote
      tags:
      - games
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
              $ref: '#/components/schemas/Disputed'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/challenges/{challenge}/vote:
    put:
      operationId: vote
      summary: Cast or change my vote, while it is open
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/dittos:
    post:
      operationId: declare_ditto
      summary: Declare that two players' answers mean the same. It stands unless challenged
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/draw:
    post:
      operationId: draw
      summary: Draw the card or roll the letter. For the round's leader
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/ready:
    post:
      operationId: mark_ready
      summary: Say that I am done reviewing. A new ditto, challenge or verdict clears
        the mark
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/rounds/{round}/rulings:
    post:
      operationId: make_ruling
      summary: Rule on a ditto or an answer, outranking any vote. For referees and
        organizers
      description: |-
        A closed round is scored again. In a finished game, which needs an organizer, the result is
        corrected too.
      tags:
      - games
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
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/start:
    post:
      operationId: start_game
      summary: Deal, and start the first round. For the host
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/stream:
    get:
      operationId: stream_game_events
      summary: The same events as server-sent events
      description: |-
        Each message's `id` is the version, and its `data` the event. The stream resumes from
        `Last-Event-ID`, sends a comment as a heartbeat, and stays open after the game has ended.
      tags:
      - games
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          default: 0
          description: Where to start without Last-Event-ID.
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: ticket
        in: query
        required: false
        schema:
          default: ''
          description: Stands in for the bearer header.
          type: string
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            text/event-stream:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/{game}/ticket:
    post:
      operationId: create_game_ticket
      summary: A short-lived ticket to the stream, for a browser's EventSource
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/games/join:
    post:
      operationId: join_game
      summary: Join a game by its code, in any letter case. Joining twice is harmless
      tags:
      - games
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/kinds:
    get:
      operationId: list_kinds
      summary: The kinds of game, with their limits and default settings
      tags:
      - games
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KindViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leaderboards/{kind}:
    get:
      operationId: get_leaderboard
      summary: A leaderboard, best first
      description: Abandoned and unranked games count on none.
      tags:
      - scoring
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
        required: false
        schema:
          description: Count only this league's tournaments.
          type: string
          format: uuid
      - name: period
        in: query
        required: false
        schema:
          description: A year, month or ISO week in UTC, such as 2026, 2026-03 or
            2026-W10; or `year`, `month` or `week` for the present one. Such a board
            is ordered by points.
          type: string
          pattern: ^(year|month|week|[0-9]{4}(-(0[1-9]|1[0-2])|-W(0[1-9]|[1-4][0-9]|5[0-3]))?)$
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: after
        in: query
        required: false
        schema:
          description: From `next` or `previous`.
          type: string
          pattern: ^-?[0-9]{1,18}_[0-9a-f]{32}$
      - name: before
        in: query
        required: false
        schema:
          description: From `next` or `previous`.
          type: string
          pattern: ^-?[0-9]{1,18}_[0-9a-f]{32}$
      - name: around
        in: query
        required: false
        schema:
          description: Centre the page on this player.
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardRowPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leaderboards/{kind}/me:
    get:
      operationId: get_leaderboard_around_me
      summary: The page of a leaderboard that is centred on the caller
      description: 404 until they have finished a game that counts on it.
      tags:
      - scoring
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
        required: false
        schema:
          description: Count only this league's tournaments.
          type: string
          format: uuid
      - name: period
        in: query
        required: false
        schema:
          description: A year, month or ISO week in UTC, such as 2026, 2026-03 or
            2026-W10; or `year`, `month` or `week` for the present one. Such a board
            is ordered by points.
          type: string
          pattern: ^(year|month|week|[0-9]{4}(-(0[1-9]|1[0-2])|-W(0[1-9]|[1-4][0-9]|5[0-3]))?)$
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardRowPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues:
    get:
      operationId: list_leagues
      summary: Every league, by name
      tags:
      - tournaments
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: create_league
      summary: Found a league, and become its organizer. Needs the installation's
        organizer role
      tags:
      - tournaments
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueName'
      security:
      - bearer: []
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}:
    get:
      operationId: get_league
      summary: A league
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: rename_league
      summary: Rename a league
      tags:
      - tournaments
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
              $ref: '#/components/schemas/LeagueName'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/feed:
    get:
      operationId: read_league_feed
      summary: The league's results, corrections and rounds, in order
      description: |-
        Keep the last `position`, and pass it as `after`: nothing ever appears behind it. For the
        league's organizers, and its keys with the `feed` scope.
      tags:
      - integrations
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          default: 0
          description: The last one that you already have.
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: limit
        in: query
        required: false
        schema:
          default: 200
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueFeedPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/keys:
    get:
      operationId: list_api_keys
      summary: A league's API keys, newest first. For its organizers
      tags:
      - integrations
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiKeyViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: create_api_key
      summary: Give someone's software a key to this league. Without `scopes`, it
        reads the feed
      tags:
      - integrations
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedApiKey'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/keys/{key}:
    delete:
      operationId: revoke_api_key
      summary: Revoke a key. Webhooks that it made stay until they are deleted
      tags:
      - integrations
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/members:
    get:
      operationId: list_league_members
      summary: A league's organizers, referees and members, by name. For its organizers
      tags:
      - tournaments
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMemberPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: add_league_member
      summary: Give a player roles in a league, beside any that they have. The default
        is member
      tags:
      - tournaments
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
      security:
      - bearer: []
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/members/{player}:
    patch:
      operationId: change_league_member
      summary: Replace a member's roles, or mend the name of one of the league's guests
      tags:
      - tournaments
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
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMember'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: remove_league_member
      summary: Take away all of a player's roles in a league. Their results stay
      tags:
      - tournaments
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/seasons:
    get:
      operationId: list_seasons
      summary: A league's seasons, newest first
      tags:
      - tournaments
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: create_season
      summary: Start a season. A tournament joins it by its `season`
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/tournaments:
    get:
      operationId: list_league_tournaments
      summary: A league's tournaments, or one season's, newest first
      tags:
      - tournaments
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: season
        in: query
        required: false
        schema:
          type: string
          format: uuid
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/webhooks:
    get:
      operationId: list_webhooks
      summary: A league's webhooks. For its organizers, and its keys with the `webhooks`
        scope
      tags:
      - integrations
      parameters:
      - name: league
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: create_webhook
      summary: Have each new entry of the feed posted to a URL, signed by the Standard
        Webhooks spec
      tags:
      - integrations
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/webhooks/{webhook}:
    get:
      operationId: get_webhook
      summary: A webhook
      tags:
      - integrations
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: change_webhook
      summary: Move a webhook, choose what it is sent, or switch it off or on
      tags:
      - integrations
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: delete_webhook
      summary: Delete a webhook and its deliveries
      tags:
      - integrations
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/webhooks/{webhook}/deliveries:
    get:
      operationId: list_deliveries
      summary: The last 30 days' deliveries with their attempts, newest first
      tags:
      - integrations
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
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: status
        in: query
        required: false
        schema:
          enum:
          - delivered
          - failed
          - pending
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/webhooks/{webhook}/deliveries/{delivery}/resend:
    post:
      operationId: resend_delivery
      summary: Queue a delivery again, under the same id
      tags:
      - integrations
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/leagues/{league}/webhooks/{webhook}/secret:
    post:
      operationId: rotate_webhook_secret
      summary: Replace the secret. For a day, deliveries are signed with the old one
        too
      tags:
      - integrations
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/match:
    post:
      operationId: match_answers
      summary: Judge which answers to one prompt are the same. Nothing is stored
      description: The reply names answers by their index, from 0. A caller may ask
        120 times a minute.
      tags:
      - games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableAnswers'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Judgement'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me:
    get:
      operationId: get_me
      summary: Who I am
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: rename_me
      summary: Change my name, in past games too
      tags:
      - accounts
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rename'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: erase_me
      summary: Erase me, for good
      description: |-
        My name, username and answers go, and my tokens and links stop working. I leave the games
        and tournaments that are under way. Scores stay, under the name "Erased player".
      tags:
      - operations
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/account:
    put:
      operationId: set_account
      summary: Turn a guest into an account that keeps its history, or change a password
      description: Changing a password revokes every other token of the account.
      tags:
      - accounts
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Account'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/export:
    get:
      operationId: export_me
      summary: All that is stored of me
      tags:
      - operations
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/games:
    get:
      operationId: list_my_games
      summary: My games, newest first
      tags:
      - games
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Status'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/leagues:
    get:
      operationId: list_my_leagues
      summary: The leagues in which I am an organizer, a referee or a member
      tags:
      - tournaments
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/tokens:
    get:
      operationId: list_my_tokens
      summary: My tokens, newest first
      tags:
      - accounts
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenSummaryPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/tokens/{token}:
    delete:
      operationId: revoke_my_token
      summary: Revoke one of my tokens
      tags:
      - accounts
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/me/tournaments:
    get:
      operationId: list_my_tournaments
      summary: The tournaments that I have entered, newest first. A private link leads
        here
      tags:
      - tournaments
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players:
    post:
      operationId: create_player
      summary: Sign up. The token does not expire, and is shown only now
      tags:
      - accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
      security:
      - {}
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{player}:
    get:
      operationId: get_player
      summary: 'A player''s public page: totals, ratings and recent ranked results'
      tags:
      - scoring
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProfile'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: erase_player
      summary: Erase a player, as they could themselves. Needs an admin
      tags:
      - operations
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{player}/name:
    delete:
      operationId: erase_name
      summary: Erase an offensive name. The player plays on, and may choose another.
        Needs an admin
      tags:
      - operations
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{player}/ratings/{kind}:
    get:
      operationId: list_rating_history
      summary: A player's ranked games, newest first, with their rating after each
      tags:
      - scoring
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
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: league
        in: query
        required: false
        schema:
          description: Count only this league's tournaments.
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerResultPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/players/{player}/roles/{role}:
    put:
      operationId: grant_role
      summary: Grant a role across the installation. Needs an admin
      tags:
      - accounts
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: revoke_role
      summary: Take back a role across the installation. Needs an admin
      tags:
      - accounts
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/qr-codes:
    post:
      operationId: make_qr_code
      summary: The public address of a page here, and its QR code
      description: Nothing is stored. It is a POST so that a private link stays out
        of every log.
      tags:
      - common
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LocalAddress'
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{season}:
    get:
      operationId: get_season
      summary: A season
      tags:
      - tournaments
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: change_season
      summary: Rename a season, or change how many tournaments count
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{season}/standings:
    get:
      operationId: get_season_table
      summary: 'A season''s table: each member''s best finished tournaments, added
        up'
      tags:
      - scoring
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonTablePage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{season}/standings.csv:
    get:
      operationId: export_season_table_csv
      summary: Download a season's table as CSV
      tags:
      - scoring
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/seasons/{season}/standings.xlsx:
    get:
      operationId: export_season_table_xlsx
      summary: Download a season's table as a workbook
      tags:
      - scoring
      parameters:
      - name: season
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tokens:
    post:
      operationId: create_token
      summary: Sign in, or redeem an entrant's or a seat's link
      description: A link's token acts only in that league or game, never on the account.
      tags:
      - accounts
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
      security:
      - {}
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tokens/current:
    delete:
      operationId: sign_out
      summary: Revoke the token that makes this request
      tags:
      - accounts
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      security:
      - bearer: []
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments:
    get:
      operationId: list_tournaments
      summary: Every league's tournaments, newest first
      tags:
      - tournaments
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: create_tournament
      summary: Create a tournament in a league that I organize
      tags:
      - tournaments
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
      security:
      - bearer: []
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}:
    get:
      operationId: get_tournament
      summary: A tournament
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    patch:
      operationId: change_tournament
      summary: Change a tournament, from its next round. A draft that no longer fits
        is discarded
      description: |-
        The start of the cut fixes the format, rounds, cut, tie-breaks and check-in. The name,
        season and weight can change even after the finish.
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/audit:
    get:
      operationId: list_audit_trail
      summary: Who did what and why, newest first, at the tables too. For organizers
        and referees
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: type
        in: query
        required: false
        schema:
          default: ''
          description: Only these, parted by commas.
          examples:
          - result_corrected
          type: string
          maxLength: 500
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditEntryPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/cancel:
    post:
      operationId: cancel_tournament
      summary: Call off a tournament before its first round
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/code:
    post:
      operationId: open_sign_up
      summary: Let players enter themselves, with a new `code`. Any earlier code stops
        working
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: close_sign_up
      summary: Stop the sign-up code from working
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/cut:
    get:
      operationId: get_cut
      summary: Who makes the cut, and any tie across it
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CutView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/cut/picks:
    put:
      operationId: pick_qualifiers
      summary: Settle a tie across the cut, say after a play-off. An empty list leaves
        it to the lot
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CutView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/entrants:
    get:
      operationId: list_entrants
      summary: A tournament's entrants, in order of entry
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: add_entrant
      summary: Enter a player, at any time before the cut
      description: |-
        A name that fits exactly one member of the league who has not yet entered is that member.
        Anyone else is created, with a token and a private link that act only in this league.
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        required: false
        schema:
          default: false
          type: boolean
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrant'
      security:
      - bearer: []
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantAdded'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/entrants/{player}:
    delete:
      operationId: remove_entrant
      summary: Undo an entry made by mistake. One who has had a table can only be
        withdrawn
      tags:
      - tournaments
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/entrants/{player}/check-in:
    post:
      operationId: check_in
      summary: Mark an entrant as here. For an organizer, or the entrant
      description: With `check_in` on, a draw seats only those who have checked in.
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: undo_check_in
      summary: Undo a check-in
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/entrants/{player}/link:
    post:
      operationId: reissue_link
      summary: Give an entrant a new private link. The old one, and any phone that
        used it, stop
      description: Only for a player whom this league created.
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantLink'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/entrants/{player}/return:
    post:
      operationId: return_entrant
      summary: Bring back an entrant who withdrew, from the next draw. For an organizer
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/entrants/{player}/withdraw:
    post:
      operationId: withdraw_entrant
      summary: Leave an entrant out of later rounds. For an organizer, or the entrant
      description: They keep their results, and their seat in a game that is being
        played.
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/events:
    get:
      operationId: list_tournament_events
      summary: A tournament's events, with no gap. Drafts and wishes show only to
        organizers
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          default: 0
          description: The last one that you already have.
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: limit
        in: query
        required: false
        schema:
          default: 200
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentEventPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/finish:
    post:
      operationId: finish_tournament
      summary: End a tournament once every table has a result. Results can still be
        corrected
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/links:
    post:
      operationId: reissue_links
      summary: Give several entrants new private links at once, to print
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantLinks'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/live:
    get:
      operationId: get_live_tables
      summary: 'Every table of the latest round: its phase, clock and scores, and
        who holds it up'
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/me:
    get:
      operationId: get_my_seat
      summary: My round, table, game and rank. A draw shows here once its round starts
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantSeat'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/roster:
    post:
      operationId: import_roster
      summary: Enter everyone in a CSV, xlsx or text file, or nobody if a row is at
        fault
      description: |-
        The file has one name a line, or a header with "Name", or "First name" and "Last name".
        Links are shown only now.
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: dry_run
        in: query
        required: false
        schema:
          default: false
          type: boolean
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterReport'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds:
    get:
      operationId: list_tournament_rounds
      summary: The rounds so far, and for organizers the draft
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawViewPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    post:
      operationId: draw_round
      summary: Draw the next round as a draft, once every table has a result. Again
        redraws it
      description: After the last qualifying round, this seats the cut.
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}:
    get:
      operationId: get_tournament_round
      summary: A round's tables. Only organizers see a draft
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    put:
      operationId: seat_round
      summary: Edit the draft, or seat the next round by hand. Wishes are reported,
        not enforced
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    delete:
      operationId: discard_draft
      summary: Throw the draft away
      tags:
      - tournaments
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
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/pause:
    post:
      operationId: pause_round
      summary: Pause every table. To pause one, pause its game
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/resume:
    post:
      operationId: resume_round
      summary: Resume every paused table, except those that wait for a referee
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/start:
    post:
      operationId: start_round
      summary: Start every table of the draft, with the same cards. Twice is harmless
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables:
    get:
      operationId: get_round_tables
      summary: The same view of any round that has started
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/no-shows:
    post:
      operationId: remove_no_show
      summary: Remove a player from their table, which stops waiting for them. They
        are placed last
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveRound'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/result:
    put:
      operationId: enter_result
      summary: Enter a paper result, which ends that table's game, or correct a result
      tags:
      - tournaments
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
        required: false
        schema:
          default: false
          type: boolean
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableOutcome'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/rounds/{round}/tables/{table}/rulings:
    post:
      operationId: correct_table
      summary: Overturn or restore one ditto or answer. A finished game is scored
        again
      tags:
      - tournaments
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
        required: false
        schema:
          default: false
          type: boolean
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRuling'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableOutcome'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/standings:
    get:
      operationId: get_standings
      summary: A tournament's standings, best first, with every term that decides
        them
      description: |-
        Whoever got further after the cut ranks higher; a round there counts once all its tables
        have a result. The rest go by points and then by the tie-breaks.
      tags:
      - scoring
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          default: 50
          description: How many results a page holds.
          type: integer
          minimum: 1
          maximum: 200
      - name: offset
        in: query
        required: false
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: stage
        in: query
        required: false
        schema:
          default: overall
          description: '`qualifying` leaves out the cut and final.'
          enum:
          - overall
          - qualifying
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingsPage'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/standings.csv:
    get:
      operationId: export_standings_csv
      summary: Download the standings as CSV
      tags:
      - scoring
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: stage
        in: query
        required: false
        schema:
          default: overall
          description: '`qualifying` leaves out the cut and final.'
          enum:
          - overall
          - qualifying
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/standings.xlsx:
    get:
      operationId: export_standings_xlsx
      summary: Download the standings as a workbook
      tags:
      - scoring
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: stage
        in: query
        required: false
        schema:
          default: overall
          description: '`qualifying` leaves out the cut and final.'
          enum:
          - overall
          - qualifying
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/standings/{player}:
    get:
      operationId: explain_standing
      summary: Why one entrant is ranked where they are, down to each round of each
        game
      tags:
      - scoring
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
      security:
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingExplained'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/stream:
    get:
      operationId: stream_tournament
      summary: The same events, live. Anyone may listen; an organizer sends a token
        or a ticket
      tags:
      - tournaments
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: after
        in: query
        required: false
        schema:
          default: 0
          description: Where to start without Last-Event-ID.
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: ticket
        in: query
        required: false
        schema:
          default: ''
          description: Stands in for the bearer header.
          type: string
      security:
      - bearer: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            text/event-stream:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/ticket:
    post:
      operationId: create_tournament_ticket
      summary: A short-lived pass to the stream, for a browser's EventSource
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/{tournament}/wishes:
    get:
      operationId: get_wishes
      summary: The pairs to keep apart and the pinned players. For organizers
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawWishes'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
    put:
      operationId: set_wishes
      summary: Replace the pairs to keep apart and the pinned players, from the next
        draw
      tags:
      - tournaments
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
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawWishes'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
  /api/v1/tournaments/join:
    post:
      operationId: join_tournament
      summary: Enter a tournament by its sign-up code, in any letter case. Twice is
        harmless
      tags:
      - tournaments
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpCode'
      security:
      - bearer: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '413':
          $ref: '#/components/responses/413'
        '422':
          $ref: '#/components/responses/422'
        '429':
          $ref: '#/components/responses/429'
        '503':
          $ref: '#/components/responses/503'
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Any unique text. Retrying a success with it writes nothing. Lasts
        a day.
      schema:
        type: string
        maxLength: 255
  responses:
    '400':
      description: Malformed or invalid. `errors` names the field.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '401':
      description: No token, or one that no longer works.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '403':
      description: The caller may not do this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '404':
      description: No such thing, or none that the caller may know of.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '409':
      description: The rules refuse it now. `code` says why.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '413':
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '422':
      description: The Idempotency-Key was used for a different request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '429':
      description: Too many requests. See Retry-After.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    '503':
      description: The database is unavailable. See Retry-After.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    Abandonment:
      enum:
      - called_off
      - deserted
      - idle
      - no_answers
    Account:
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
          description: Needed if there is one.
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          default: null
      required:
      - username
      - password
      additionalProperties: false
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
    AnswerView:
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
          $ref: '#/components/schemas/Outcome'
        worth:
          description: Above 1 only with alliteration.
          type: integer
      required:
      - id
      - player
      - slot
      - text
      - outcome
      - worth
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
    ApiKeyView:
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
    AuditEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
        type:
          description: An event type of the tournament, or of a game.
          type: string
        actor:
          description: 'Null: the clock, or the rules themselves.'
          anyOf:
          - $ref: '#/components/schemas/Named'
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
      required:
      - at
      - type
      - actor
      - table
      - reason
      - data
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
      required:
      - round
      - number
      - game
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
        deck_version:
          type: string
          format: uuid
        text:
          type: string
      required:
      - id
      - deck_version
      - text
    CardChange:
      type: object
      properties:
        change:
          enum:
          - added
          - edited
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
            $ref: '#/components/schemas/Card'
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
      required: []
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
        ditto_rate:
          description: Answers that another player gave too.
          anyOf:
          - type: number
          - type: 'null'
        blank_rate:
          description: Slots that were left empty.
          anyOf:
          - type: number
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
      - ditto_rate
      - blank_rate
      - challenges
      - dull
      - commonest
    CardRulingView:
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
    CardView:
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
      required:
      - id
      - text
      - tags
      - examples
      - list
      - retired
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
    ChallengeView:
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
          default: null
        draw_seconds:
          anyOf:
          - description: 0 draws at once.
            type: integer
            minimum: 0
            maximum: 600
          - type: 'null'
          default: null
        read_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
          default: null
        write_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
          default: null
        grace_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 5
          - type: 'null'
          default: null
        review_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
          default: null
        vote_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 600
          - type: 'null'
          default: null
        late_join:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        letters:
          anyOf:
          - examples:
            - ABCDEFGHÑ
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          default: null
        alliteration:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    Cut:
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
          default: null
      required:
      - players
      additionalProperties: false
    CutView:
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
      required: []
      additionalProperties: false
    DeckVersionView:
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
    DeckView:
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
          description: The default for its kind of game.
          type: boolean
        practice:
          description: Bots can play it.
          type: boolean
        archived:
          type: boolean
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
    DeliveryView:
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
          type: string
          maxLength: 100
          minLength: 1
      required:
      - card
      - a
      - b
      additionalProperties: false
    Disputed:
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
          default: null
        answer:
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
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
    DittoView:
      type: object
      properties:
        id:
          type: string
        answer:
          type: string
        matches:
          type: string
        by:
          description: Null is the matcher.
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
          default: null
      required: []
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
    DrawView:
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
          anyOf:
          - $ref: '#/components/schemas/DraftReview'
          - type: 'null'
      required:
      - number
      - status
      - stage
      - repeats
      - tables
      - names
      - draft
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
      required:
      - player
      - name
      - new
      - token
      - link
      - warnings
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
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        playing:
          description: Whether that game still has no result.
          type: boolean
        rank:
          type: integer
        points:
          type: number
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
    EntrantView:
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
      required:
      - player
      - name
      - checked_in
      - withdrawn
      - guest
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
      required:
      - tournament
      - name
      - league
      - withdrawn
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
    ExportedReason:
      type: object
      properties:
        about:
          description: A game or a tournament.
          type: string
          format: uuid
        text:
          type: string
      required:
      - about
      - text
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
        cause:
          $ref: '#/components/schemas/Abandonment'
      required:
      - game
      - tournament
      - round
      - table
      - cause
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
            $ref: '#/components/schemas/Named'
      required:
      - tournament
      - name
      - seeds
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
        player:
          $ref: '#/components/schemas/Named'
      required:
      - game
      - tournament
      - round
      - table
      - player
    FeedPlacing:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Named'
        score:
          type: integer
        place:
          type: integer
      required:
      - player
      - score
      - place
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
            $ref: '#/components/schemas/Named'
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
      - cut_made
      - game_abandoned
      - game_finished
      - result_corrected
      - round_started
      - text_erased
      - tournament_finished
    Format:
      enum:
      - rotation
      - swiss
    GameAbandonedData:
      type: object
      properties:
        cause:
          $ref: '#/components/schemas/Abandonment'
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
    GameCreatedData:
      type: object
      properties:
        kind:
          type: string
        settings:
          $ref: '#/components/schemas/Settings'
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
    GameEventPage:
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/GameCreatedEvent'
            - $ref: '#/components/schemas/PlayerJoinedEvent'
            - $ref: '#/components/schemas/PlayerLeftEvent'
            - $ref: '#/components/schemas/PlayerRemovedEvent'
            - $ref: '#/components/schemas/HostChangedEvent'
            - $ref: '#/components/schemas/SeatLinkIssuedEvent'
            - $ref: '#/components/schemas/GameStartedEvent'
            - $ref: '#/components/schemas/GamePausedEvent'
            - $ref: '#/components/schemas/GameResumedEvent'
            - $ref: '#/components/schemas/RefereeCalledEvent'
            - $ref: '#/components/schemas/RoundStartedEvent'
            - $ref: '#/components/schemas/LeaderChangedEvent'
            - $ref: '#/components/schemas/CardDrawnEvent'
            - $ref: '#/components/schemas/LetterRolledEvent'
            - $ref: '#/components/schemas/AnswerSubmittedEvent'
            - $ref: '#/components/schemas/AnswersRevealedEvent'
            - $ref: '#/components/schemas/DittoDeclaredEvent'
            - $ref: '#/components/schemas/ChallengeRaisedEvent'
            - $ref: '#/components/schemas/ChallengeVotedEvent'
            - $ref: '#/components/schemas/ChallengeResolvedEvent'
            - $ref: '#/components/schemas/ReviewExtendedEvent'
            - $ref: '#/components/schemas/PlayerReadyEvent'
            - $ref: '#/components/schemas/RoundClosedEvent'
            - $ref: '#/components/schemas/DittoRuledEvent'
            - $ref: '#/components/schemas/AnswerRuledEvent'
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
                player_joined: '#/components/schemas/PlayerJoinedEvent'
                player_left: '#/components/schemas/PlayerLeftEvent'
                player_removed: '#/components/schemas/PlayerRemovedEvent'
                host_changed: '#/components/schemas/HostChangedEvent'
                seat_link_issued: '#/components/schemas/SeatLinkIssuedEvent'
                game_started: '#/components/schemas/GameStartedEvent'
                game_paused: '#/components/schemas/GamePausedEvent'
                game_resumed: '#/components/schemas/GameResumedEvent'
                referee_called: '#/components/schemas/RefereeCalledEvent'
                round_started: '#/components/schemas/RoundStartedEvent'
                leader_changed: '#/components/schemas/LeaderChangedEvent'
                card_drawn: '#/components/schemas/CardDrawnEvent'
                letter_rolled: '#/components/schemas/LetterRolledEvent'
                answer_submitted: '#/components/schemas/AnswerSubmittedEvent'
                answers_revealed: '#/components/schemas/AnswersRevealedEvent'
                ditto_declared: '#/components/schemas/DittoDeclaredEvent'
                challenge_raised: '#/components/schemas/ChallengeRaisedEvent'
                challenge_voted: '#/components/schemas/ChallengeVotedEvent'
                challenge_resolved: '#/components/schemas/ChallengeResolvedEvent'
                review_extended: '#/components/schemas/ReviewExtendedEvent'
                player_ready: '#/components/schemas/PlayerReadyEvent'
                round_closed: '#/components/schemas/RoundClosedEvent'
                ditto_ruled: '#/components/schemas/DittoRuledEvent'
                answer_ruled: '#/components/schemas/AnswerRuledEvent'
                round_rescored: '#/components/schemas/RoundRescoredEvent'
                game_finished: '#/components/schemas/GameFinishedEvent'
                game_abandoned: '#/components/schemas/GameAbandonedEvent'
                result_corrected: '#/components/schemas/ResultCorrectedEvent'
                rematch_offered: '#/components/schemas/RematchOfferedEvent'
                text_erased: '#/components/schemas/TextErasedEvent'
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
    GameFinishedData:
      type: object
      properties:
        result:
          $ref: '#/components/schemas/Result'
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
          $ref: '#/components/schemas/Status'
        created:
          type: string
          format: date-time
        players:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        winners:
          type: array
          items:
            type: string
            format: uuid
        score:
          description: The caller's.
          type: integer
      required:
      - id
      - kind
      - code
      - status
      - created
      - players
      - winners
      - score
    GameView:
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
          $ref: '#/components/schemas/Settings'
        status:
          $ref: '#/components/schemas/Status'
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
            $ref: '#/components/schemas/SeatView'
        round:
          description: Null in the lobby; the last one once ended.
          anyOf:
          - $ref: '#/components/schemas/RoundView'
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
          - $ref: '#/components/schemas/Abandonment'
          - type: 'null'
        rematch:
          anyOf:
          - $ref: '#/components/schemas/Rematch'
          - type: 'null'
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
      required:
      - added
      - duplicates
      - cards
      - lists
      - warnings
      - near_duplicates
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
    JoinCode:
      type: object
      properties:
        code:
          examples:
          - KQ7M2X
          type: string
          maxLength: 20
      required:
      - code
      additionalProperties: false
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
            $ref: '#/components/schemas/Pair'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Pair'
      required:
      - groups
      - dittos
      - suggestions
    KeyScope:
      description: '`feed` reads the league''s feed; `webhooks` manages its webhooks
        and their deliveries.'
      enum:
      - feed
      - webhooks
    KindView:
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
        answers_per_prompt:
          type: integer
        answers_can_be_challenged:
          type: boolean
        defaults:
          $ref: '#/components/schemas/Settings'
      required:
      - name
      - title
      - min_players
      - max_players
      - prompts
      - answers_per_prompt
      - answers_can_be_challenged
      - defaults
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
          $ref: '#/components/schemas/Named'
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
    LeagueFeedPage:
      description: Follow `next` until it is null. The feed is read forwards, so `previous`
        always is.
      type: object
      properties:
        results:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/GameFinishedEntry'
            - $ref: '#/components/schemas/ResultCorrectedEntry'
            - $ref: '#/components/schemas/GameAbandonedEntry'
            - $ref: '#/components/schemas/TextErasedEntry'
            - $ref: '#/components/schemas/RoundStartedEntry'
            - $ref: '#/components/schemas/CutMadeEntry'
            - $ref: '#/components/schemas/TournamentFinishedEntry'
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
          $ref: '#/components/schemas/Named'
        roles:
          type: array
          items:
            type: string
        guest:
          description: Created by this league, which issues their links.
          type: boolean
      required:
      - player
      - roles
      - guest
    LeagueMemberChange:
      type: object
      properties:
        roles:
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
          description: Only for the league's own guests.
          type: string
          maxLength: 40
          minLength: 1
      required: []
      additionalProperties: false
    LeagueName:
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 80
          minLength: 1
      required:
      - name
      additionalProperties: false
    LeagueView:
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
      required:
      - id
      - name
      - created
      - my_roles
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
            $ref: '#/components/schemas/Card'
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
      required:
      - id
      - name
      - score
      - place
      - active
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
          description: How many tables have no result.
          type: integer
        tables:
          type: array
          items:
            $ref: '#/components/schemas/LiveTable'
      required:
      - round
      - stage
      - server_time
      - unfinished
      - tables
    LiveTable:
      description: '`missing` have done nothing yet, or for a whole round. An abandoned
        table needs a result.'
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/Status'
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
    Named:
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
          default: null
      required: []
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
          default: []
        examples:
          description: What bots answer, likeliest first.
          type: array
          items:
            type: string
            maxLength: 100
            minLength: 1
          maxItems: 200
          default: []
        list:
          description: Blank for a spare card.
          type: string
          maxLength: 40
          default: ''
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
        b:
          type: string
          maxLength: 100
          minLength: 1
        same:
          description: 'True: they always match. False: they never do.'
          type: boolean
      required:
      - a
      - b
      - same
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
          description: From each table.
          type: integer
          minimum: 1
          maximum: 100
          default: 2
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
          default: en
        audience:
          enum:
          - adults
          - family
          - kids
          - teens
          default: family
        tags:
          type: array
          items:
            type: string
          maxItems: 20
          default: []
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
          default: null
        player:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          default: null
        new:
          description: Someone new, even if a member has this name.
          type: boolean
          default: false
      required: []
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
          default: null
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
          default: []
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenSettings'
          - type: 'null'
          default: null
        ranked:
          description: False keeps it off the leaderboards.
          type: boolean
          default: true
      required:
      - kind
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
          default: null
        username:
          anyOf:
          - examples:
            - ana
            type: string
            maxLength: 150
            minLength: 1
          - type: 'null'
          default: null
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
          default: null
      required: []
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
          default: null
        password:
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          default: null
      required:
      - name
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 80
          minLength: 1
        best_of:
          anyOf:
          - description: How many of a member's tournaments count.
            type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
          default: null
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
          maxLength: 80
          minLength: 1
        kind:
          enum:
          - double_ditto
          - scattergories
        format:
          $ref: '#/components/schemas/Format'
        rounds:
          description: Before the cut.
          examples:
          - 3
          type: integer
          minimum: 1
          maximum: 30
        table_size:
          description: Tables may be a seat off.
          examples:
          - 4
          type: integer
          minimum: 1
          maximum: 100
        deck:
          description: The starter deck by default.
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          default: null
        decks:
          description: To mix several.
          type: array
          items:
            type: string
            format: uuid
          maxItems: 20
          default: []
        settings:
          anyOf:
          - $ref: '#/components/schemas/ChosenSettings'
          - type: 'null'
          default: null
        cut:
          anyOf:
          - $ref: '#/components/schemas/NewCut'
          - type: 'null'
          default: null
        check_in:
          description: Seat only those who have checked in.
          type: boolean
          default: false
        tie_breaks:
          description: All, by default.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/TieBreak'
          - type: 'null'
          default: null
        season:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          default: null
        weight:
          description: In its season's table.
          type: number
          minimum: 0
          maximum: 1000
          default: 1.0
      required:
      - league
      - name
      - kind
      - format
      - rounds
      - table_size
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
          default: []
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
          default: []
        pins:
          type: array
          items:
            $ref: '#/components/schemas/NewPin'
          default: []
      required: []
      additionalProperties: false
    NoShow:
      type: object
      properties:
        player:
          type: string
          format: uuid
        withdraw:
          description: Also leave them out of later rounds.
          type: boolean
          default: true
      required:
      - player
      additionalProperties: false
    Outcome:
      enum:
      - ditto
      - duplicate
      - pending
      - rejected
      - repeated
      - unique
      - unmatched
      - wrong_letter
    ApiKeyViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ApiKeyView'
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
    CardRulingViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardRulingView'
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
    CardViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardView'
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
    DeckVersionViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeckVersionView'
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
    DeckViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeckView'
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
    DeliveryViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeliveryView'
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
    DrawViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DrawView'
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
    EntrantViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/EntrantView'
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
    KindViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/KindView'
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
      required:
      - results
      - next
      - previous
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
    LeagueViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueView'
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
    SeasonViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonView'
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
    TournamentEventPage:
      description: Follow `next` until it is null.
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
      required:
      - results
      - next
      - previous
    TournamentViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentView'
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
    WebhookViewPage:
      description: Follow `next` until it is null.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WebhookView'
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
    Pair:
      description: Two texts by their indices, the lower first.
      type: object
      properties:
        a:
          type: integer
        b:
          type: integer
        reason:
          $ref: '#/components/schemas/Reason'
      required:
      - a
      - b
      - reason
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
      required:
      - player
      - score
      - place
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
          description: Those I gave as an official.
          type: array
          items:
            $ref: '#/components/schemas/ExportedReason'
      required:
      - exported
      - id
      - name
      - username
      - created
      - last_admin_sign_in
      - roles
      - credentials
      - games
      - tournaments
      - leaderboards
      - reasons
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
          - $ref: '#/components/schemas/Titled'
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
          - $ref: '#/components/schemas/Titled'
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
      required:
      - id
      - name
      - username
      - roles
      - scope
    Publication:
      type: object
      properties:
        note:
          type: string
          maxLength: 200
          default: ''
      required: []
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
    Reason:
      description: Why two answers were joined or suggested.
      enum:
      - abbreviation
      - filler
      - identical
      - number
      - paraphrase
      - prompt
      - ruling
      - sound_alike
      - spelling
      - synonym
      - typo
      - word_form
      - word_order
    RefereeCalledData:
      type: object
      properties:
        player:
          type: string
          format: uuid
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
          default: null
        answer:
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
          default: null
        stands:
          type: boolean
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
        copies:
          description: Also rule on answers identical to it.
          type: boolean
          default: true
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
      required: []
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
    Rename:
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
    Result:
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
    ResultCorrectedData:
      type: object
      properties:
        result:
          $ref: '#/components/schemas/Result'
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
          - $ref: '#/components/schemas/Outcome'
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
          description: Only for a player whom this call created.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - row
      - player
      - name
      - new
      - link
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
      required:
      - added
      - members
      - entrants
      - warnings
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
            $ref: '#/components/schemas/Outcome'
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
            $ref: '#/components/schemas/Outcome'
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
    RoundView:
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
          description: Of this phase. Null while paused, and once closed.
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
          - $ref: '#/components/schemas/SheetView'
          - type: 'null'
        answers:
          description: Before the reveal, the caller's own. No blanks.
          type: array
          items:
            $ref: '#/components/schemas/AnswerView'
        dittos:
          type: array
          items:
            $ref: '#/components/schemas/DittoView'
        suggestions:
          description: Those that could still change a score.
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/ChallengeView'
        points:
          description: Provisional in review, and empty before it.
          type: object
          additionalProperties:
            type: integer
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
    SeasonChange:
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 80
          minLength: 1
        best_of:
          anyOf:
          - description: How many of a member's tournaments count.
            type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
      required: []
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
        weight:
          type: number
        points:
          description: The share times the weight.
          type: number
        counted:
          description: It is among the player's best.
          type: boolean
      required:
      - tournament
      - rank
      - field
      - share
      - weight
      - points
      - counted
    SeasonRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Named'
        points:
          type: number
        finishes:
          type: array
          items:
            $ref: '#/components/schemas/SeasonFinish'
      required:
      - rank
      - player
      - points
      - finishes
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
            $ref: '#/components/schemas/Titled'
      required:
      - results
      - next
      - previous
      - best_of
      - tournaments
    SeasonView:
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
        created:
          type: string
          format: date-time
      required:
      - id
      - league
      - name
      - best_of
      - created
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
      required: []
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
    SeatView:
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
      required:
      - id
      - name
      - score
      - place
      - active
      - silent
      - bot
    Settings:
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
      required: []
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
          default: false
        revision:
          anyOf:
          - description: By default the stored one plus 1.
            type: integer
            minimum: 0
            maximum: 9007199254740991
          - type: 'null'
          default: null
      required:
      - answers
      additionalProperties: false
    SheetView:
      type: object
      properties:
        revision:
          type: integer
        final:
          type: boolean
      required:
      - revision
      - final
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
          default: null
        password:
          anyOf:
          - examples:
            - correct horse staple
            type: string
            maxLength: 200
            minLength: 1
          - type: 'null'
          default: null
        link:
          anyOf:
          - type: string
            maxLength: 500
          - type: 'null'
          default: null
      required: []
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
      required:
      - code
      additionalProperties: false
    SignedIn:
      type: object
      properties:
        token:
          type: string
        player:
          $ref: '#/components/schemas/Named'
        scope:
          description: '`league:<id>` or `game:<id>`, if confined.'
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
    SimilarCards:
      type: object
      properties:
        card:
          $ref: '#/components/schemas/CardView'
        resembles:
          $ref: '#/components/schemas/CardView'
      required:
      - card
      - resembles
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
          type: array
          items:
            type: string
            format: uuid
        beaten:
          type: integer
        level:
          type: integer
        points:
          description: (beaten + level / 2) / opponents. Null after the cut.
          anyOf:
          - type: number
          - type: 'null'
        table_mean:
          type: number
        score_ratio:
          type: number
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
    StandingOpponent:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Named'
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
          $ref: '#/components/schemas/Named'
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
          description: Tables that have started and have none.
          type: integer
      required:
      - results
      - next
      - previous
      - status
      - tie_breaks
      - results_awaited
    Status:
      enum:
      - abandoned
      - finished
      - lobby
      - paused
      - playing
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
          default: ''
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
          default: null
        language:
          type: string
          pattern: ^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$
          default: en
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/PaperRuling'
          maxItems: 200
          default: []
      required:
      - answers
      additionalProperties: false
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
          default: null
        answer:
          anyOf:
          - examples:
            - a1-0-1
            type: string
            maxLength: 20
          - type: 'null'
          default: null
        stands:
          type: boolean
        reason:
          examples:
          - Miscounted round 3
          type: string
          maxLength: 500
          minLength: 1
        copies:
          description: Also rule on answers identical to it.
          type: boolean
          default: true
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
          description: For every player at the table.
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
      required:
      - scores
      - reason
      additionalProperties: false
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
    Titled:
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
    TournamentChange:
      description: What is left out stays as it is. `settings` are replaced as a whole.
      type: object
      properties:
        name:
          examples:
          - Spring Open
          type: string
          maxLength: 80
          minLength: 1
        format:
          $ref: '#/components/schemas/Format'
        rounds:
          description: Before the cut.
          examples:
          - 3
          type: integer
          minimum: 1
          maximum: 30
        table_size:
          description: Tables may be a seat off.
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
      required: []
      additionalProperties: false
    TournamentEnd:
      type: object
      properties:
        early:
          description: Finish although rounds remain.
          type: boolean
          default: false
      required: []
      additionalProperties: false
    TournamentEvent:
      type: object
      properties:
        version:
          type: integer
        type:
          type: string
        at:
          type: string
          format: date-time
        actor:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        data:
          description: Empty if the caller may not see it.
          type: object
      required:
      - version
      - type
      - at
      - actor
      - data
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
    TournamentStatus:
      enum:
      - cancelled
      - finished
      - open
      - playing
    TournamentView:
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
          $ref: '#/components/schemas/Format'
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
        settings:
          $ref: '#/components/schemas/Settings'
        cut:
          anyOf:
          - $ref: '#/components/schemas/Cut'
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
          description: For organizers, while sign-up is open.
          anyOf:
          - type: string
          - type: 'null'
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
    Verdict:
      enum:
      - overturned
      - upheld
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
          default: null
        types:
          anyOf:
          - description: 'Which entries to send. Empty: all.'
            type: array
            items:
              $ref: '#/components/schemas/FeedType'
          - type: 'null'
          default: null
        active:
          description: While false, nothing is queued or sent.
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    WebhookView:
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
          default: null
      required: []
      additionalProperties: false
