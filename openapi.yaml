# Generated from the schemas by `make spec`.
openapi: 3.1.0
info: {description: 'A stateless referee for 6 nimmt! and Rhino Hero. Send a state and actions; get the
    next state.


    The referee believes whatever your program, the **host**, tells it. So it is up to you to:


    - store the state where no player can read it, and hand out **views** instead;

    - let people act only under their own name;

    - send a `timeout`, a deal, `score_round` or `collapse` yourself, and never pass on a player''s;

    - finish one request for a table before you start the next.


    Send each state back as you got it, and skip keys, events, codes and reasons that are new to you.
    A null in a request counts as left out. The first row or floor is 0; the first round or step is 1.


    With a `language`, events, views and errors gain `text`, which is ready to show to players. It counts
    rows from 1, and its wording may improve.


    **Our ruling** marks a point that the published rules leave open. The manual''s two rules pages have
    each game in full.


    One request may have a body of 4 MiB, 32 levels of nesting and 25,000 actions, of which 1,000 with
    `views` or a `language`.

    ', title: hornref, version: 1.2.0}
servers:
- {url: /}
security:
- {}
- bearer: []
paths:
  /new:
    post:
      operationId: new_game
      tags: [Games]
      summary: Start a game
      description: Deals the first hands, or waits for a draft or the host's deal. Without a seed it draws
        one, and only then can the answer differ.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Setup'}
            examples:
              haudegen:
                summary: Haudegen up to 33 heads
                value:
                  game: haudegen
                  players: [ann, bob]
                  options: {max_score: 33}
                  seed: only an example
              in_words:
                summary: 6 nimmt! with its rules and events in French
                value:
                  game: six_nimmt
                  players: [ann, bob]
                  seed: only an example
                  language: fr
              rhino_hero:
                summary: Rhino Hero with real cards
                value:
                  game: rhino_hero
                  players: [ann, bob, cy]
                  dealer: host
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Resolution'}
              examples:
                haudegen:
                  summary: Haudegen up to 33 heads
                  value:
                    state:
                      format: 1
                      game: haudegen
                      options: {rounds: null, max_score: 33, change_card: true, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: only an example
                      round: 1
                      step: 1
                      phase: play
                      rows:
                      - [98]
                      - [72]
                      - [60]
                      - [63]
                      hands:
                        ann: [6, 35, 41, 44, 51, 52, 55, 61, 83, 89]
                        bob: [21, 23, 42, 53, 56, 65, 76, 78, 90, 103]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: []
                        bob: []
                      deck: [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24,
                        25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 36, 37, 38, 39, 40, 43, 45, 46, 47, 48,
                        49, 50, 54, 57, 58, 59, 62, 64, 66, 67, 68, 69, 70, 71, 73, 74, 75, 77, 79, 80,
                        81, 82, 84, 85, 86, 87, 88, 91, 92, 93, 94, 95, 96, 97, 99, 100, 101, 102, 104]
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: round_started, round: 1}
                    - type: hand_dealt
                      player: ann
                      cards: [6, 35, 41, 44, 51, 52, 55, 61, 83, 89]
                    - type: hand_dealt
                      player: bob
                      cards: [21, 23, 42, 53, 56, 65, 76, 78, 90, 103]
                    - type: rows_started
                      rows:
                      - [98]
                      - [72]
                      - [60]
                      - [63]
                    awaiting: [ann, bob]
                    result: null
                in_words:
                  summary: 6 nimmt! with its rules and events in French
                  value:
                    state:
                      format: 1
                      game: six_nimmt
                      options: {rounds: null, max_score: 65, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: only an example
                      round: 1
                      step: 1
                      phase: play
                      rows:
                      - [98]
                      - [72]
                      - [60]
                      - [63]
                      hands:
                        ann: [6, 35, 41, 44, 51, 52, 55, 61, 83, 89]
                        bob: [21, 23, 42, 53, 56, 65, 76, 78, 90, 103]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: []
                        bob: []
                      deck: [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24,
                        25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 36, 37, 38, 39, 40, 43, 45, 46, 47, 48,
                        49, 50, 54, 57, 58, 59, 62, 64, 66, 67, 68, 69, 70, 71, 73, 74, 75, 77, 79, 80,
                        81, 82, 84, 85, 86, 87, 88, 91, 92, 93, 94, 95, 96, 97, 99, 100, 101, 102, 104]
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: round_started, round: 1, text: La manche 1 commence.}
                    - type: hand_dealt
                      player: ann
                      cards: [6, 35, 41, 44, 51, 52, 55, 61, 83, 89]
                      text: "ann re\xE7oit les cartes 6, 35, 41, 44, 51, 52, 55, 61, 83 et 89."
                    - type: hand_dealt
                      player: bob
                      cards: [21, 23, 42, 53, 56, 65, 76, 78, 90, 103]
                      text: "bob re\xE7oit les cartes 21, 23, 42, 53, 56, 65, 76, 78, 90 et 103."
                    - type: rows_started
                      rows:
                      - [98]
                      - [72]
                      - [60]
                      - [63]
                      text: "Les rang\xE9es commencent par 98, 72, 60 et 63."
                    awaiting: [ann, bob]
                    result: null
                    rules: "Dans \xAB\_6 qui prend\_!\_\xBB, le but est de ramasser le moins de t\xEA\
                      tes de b\u0153uf possible. Les cartes sont num\xE9rot\xE9es de 1 \xE0 104. La plupart\
                      \ portent une t\xEAte de b\u0153uf. Les multiples de 5 en portent deux, ceux de\
                      \ 10 en portent trois, et ceux de 11 en portent cinq. Le 55 en porte sept.\n\xC0\
                      \ chaque manche, chacun re\xE7oit dix cartes. Quatre autres sont pos\xE9es sur la\
                      \ table, et commencent chacune une rang\xE9e.\n\xC0 chacun des dix tours, tout le\
                      \ monde pose une carte face cach\xE9e. Puis on retourne les cartes et on les place,\
                      \ en commen\xE7ant par la plus petite. Chacune va au bout de la rang\xE9e dont la\
                      \ derni\xE8re carte lui est inf\xE9rieure et la plus proche.\nUne rang\xE9e contient\
                      \ cinq cartes au plus. Si la tienne est la sixi\xE8me, tu ramasses ces cinq cartes,\
                      \ et la tienne recommence la rang\xE9e. Si ta carte ne va dans aucune rang\xE9e,\
                      \ tu ramasses la rang\xE9e de ton choix et tu poses ta carte \xE0 sa place. Les\
                      \ cartes ramass\xE9es comptent contre toi, et ne vont pas dans ta main.\nLa partie\
                      \ s\u2019arr\xEAte \xE0 la fin de la manche o\xF9 quelqu\u2019un atteint un total\
                      \ de 66 t\xEAtes de b\u0153uf. Qui a le moins de t\xEAtes de b\u0153uf gagne."
                rhino_hero:
                  summary: Rhino Hero with real cards
                  value:
                    state:
                      format: 1
                      game: rhino_hero
                      options:
                        foundation: easy
                        one_wall_roofs: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]
                      players: [ann, bob, cy]
                      seed: null
                      step: 1
                      phase: deal
                      active: ann
                      direction: clockwise
                      hands:
                        ann: []
                        bob: []
                        cy: []
                      deck: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                        22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
                      tower: []
                      rhino: null
                      finished: null
                      collapsed_by: null
                    events: []
                    awaiting: []
                    result: null
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                misspelt_game:
                  summary: A misspelt game
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /game must be "hornochsen", "haudegen", "six_nimmt", "rhino_hero" or "rhino_hero_tabletop",
                      not "hornoxen". Did you mean "hornochsen"?
                    errors:
                    - code: invalid_field
                      pointer: /game
                      detail: /game must be "hornochsen", "haudegen", "six_nimmt", "rhino_hero" or "rhino_hero_tabletop",
                        not "hornoxen". Did you mean "hornochsen"?
                      params:
                        allowed: [hornochsen, haudegen, six_nimmt, rhino_hero, rhino_hero_tabletop]
                        value: hornoxen
                        suggestion: hornochsen
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /game is required.
                    errors:
                    - code: invalid_field
                      pointer: /game
                      detail: /game is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /resolve:
    post:
      operationId: resolve
      tags: [Games]
      summary: Apply actions to a state
      description: 'Checks the state, then takes the actions one by one. If any is refused, none counts.
        How a game''s actions are divided among requests makes no difference.


        | Action | Means | Example |

        |---|---|---|

        | `play` | Choose a card in secret, or with change_card, choose another. | `{"type": "play", "player":
        "ann", "card": 52}` |

        | `choose_row` | Say which row the player''s revealed card goes to. | `{"type": "choose_row",
        "player": "ann", "row": 0}` |

        | `draft` | Pick one of the cards that lie face up. | `{"type": "draft", "player": "ann", "card":
        24}` |

        | `resign` | Give up. Our rulings: the player ranks last, and the last player left wins. | `{"type":
        "resign", "player": "bob"}` |

        | `deal_cards` | From the host: the cards of a round, in a game without a seed. | `{"type": "deal_cards",
        "hands": {"ann": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "bob": [11, 12, 13, 14, 15, 16, 17, 18, 19,
        20]}, "rows": [[30], [50], [70], [90]]}` |

        | `score_round` | From the host, in place of deal_cards: the round was played off the record.
        | `{"type": "score_round", "heads": {"ann": 5, "bob": 20}}` |

        | `move_rhino` | The player has moved the rhino onto the top roof, and the tower stands. | `{"type":
        "move_rhino", "player": "ann"}` |

        | `place_walls` | The player has placed the walls that the top roof shows, and the tower stands.
        | `{"type": "place_walls", "player": "ann"}` |

        | `place_roof` | The player has laid a roof, on walls or on a double, and the tower stands. |
        `{"type": "place_roof", "player": "ann", "card": 11}` |

        | `give_roof` | Give the active player a roof to lay on their double. | `{"type": "give_roof",
        "player": "bob", "card": 2}` |

        | `collapse` | From the host: the tower fell. A roof that brought it down was not laid. | `{"type":
        "collapse", "player": "ann"}` |

        | `deal_roofs` | From the host: the roofs, in a game without a seed. | `{"type": "deal_roofs",
        "hands": {"ann": [1, 2, 3, 4, 5, 6, 7], "bob": [8, 9, 10, 11, 12, 13, 14]}, "deck": [15, 16, 17,
        18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]}` |

        | `report_walls` | The player has put up the walls that the real roof shows, and the tower stands.
        | `{"type": "report_walls", "player": "ann", "walls": 2}` |

        | `report_roof` | The player has laid a roof from their hand, and the tower stands. | `{"type":
        "report_roof", "player": "ann", "symbol": "skip"}` |

        | `report_gift` | From the active player: the giver has handed them a roof, which they must now
        lay. | `{"type": "report_gift", "player": "ann"}` |

        | `pass` | The player leaves their double uncovered. | `{"type": "pass", "player": "ann"}` |

        | `report_symbols` | At the end, from each player whose rank depends on it, in any order. | `{"type":
        "report_symbols", "player": "bob", "symbols": 4}` |

        | `timeout` | From the host: the player''s clock ran out, so the referee makes their default move.
        | `{"type": "timeout", "player": "bob"}` |


        Under **Examples** below, each is in a request that you can try.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ResolveRequest'}
            examples:
              sixth_card:
                summary: 'play: a sixth card takes a row (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hands:
                      ann: [5, 52]
                      bob: [70, 99]
                  actions:
                  - {type: play, player: ann, card: 52}
                  - {type: play, player: bob, card: 70}
              in_words:
                summary: 'play: the same turn in German, with views (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hands:
                      ann: [5, 52]
                      bob: [70, 99]
                  actions:
                  - {type: play, player: ann, card: 52}
                  - {type: play, player: bob, card: 70}
                  views: true
                  language: de
              pause:
                summary: 'timeout: Bob''s clock runs out, and Ann must choose a row; with views (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hands:
                      ann: [5, 52]
                      bob: [70, 99]
                  actions:
                  - {type: play, player: ann, card: 5}
                  - {type: timeout, player: bob}
                  views: true
              choose_row:
                summary: 'choose_row: a card that is too low takes the row of its player''s choice (6
                  nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hands:
                      ann: [5, 52]
                      bob: [70, 99]
                  actions:
                  - {type: play, player: ann, card: 5}
                  - {type: play, player: bob, card: 70}
                  - {type: choose_row, player: ann, row: 0}
              draft:
                summary: 'draft: the first pick from the open cards (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows: []
                    hands:
                      ann: []
                      bob: []
                    phase: draft
                    options: {draft: true, tactics: true}
                  actions:
                  - {type: draft, player: ann, card: 24}
              resign:
                summary: 'resign: the last player left wins (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hands:
                      ann: [5, 52]
                      bob: [70, 99]
                  actions:
                  - {type: resign, player: bob}
              deal_cards:
                summary: 'deal_cards: the host deals a round (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows: []
                    hands:
                      ann: []
                      bob: []
                    phase: deal
                  actions:
                  - type: deal_cards
                    hands:
                      ann: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                      bob: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
                    rows:
                    - [30]
                    - [50]
                    - [70]
                    - [90]
              score_round:
                summary: 'score_round: a round that was played off the record (6 nimmt!)'
                value:
                  state:
                    game: hornochsen
                    players: [ann, bob]
                    rows: []
                    hands:
                      ann: []
                      bob: []
                    phase: deal
                  actions:
                  - type: score_round
                    heads: {ann: 5, bob: 20}
              rhino_hero:
                summary: 'place_walls, place_roof: a roof that skips a player (Rhino Hero)'
                value:
                  state:
                    game: rhino_hero
                    players: [ann, bob, cy]
                    hands:
                      ann: [1, 11]
                      bob: [2, 20]
                      cy: [3, 17]
                  actions:
                  - {type: place_walls, player: ann}
                  - {type: place_roof, player: ann, card: 11}
              move_rhino:
                summary: 'move_rhino: the last roof showed the rhino (Rhino Hero)'
                value:
                  state:
                    game: rhino_hero
                    players: [ann, bob, cy]
                    hands:
                      ann: [1, 11]
                      bob: [2, 20]
                      cy: [3, 17]
                    phase: move_rhino
                    tower:
                    - walls: 2
                      roofs: [21]
                  actions:
                  - {type: move_rhino, player: ann}
              give_roof:
                summary: 'give_roof: Ann has nothing to lay on her double (Rhino Hero)'
                value:
                  state:
                    game: rhino_hero
                    players: [ann, bob, cy]
                    hands:
                      ann: [18, 19]
                      bob: [2, 20]
                      cy: [3, 17]
                  actions:
                  - {type: place_walls, player: ann}
                  - {type: place_roof, player: ann, card: 18}
                  - {type: give_roof, player: bob, card: 2}
              collapse:
                summary: 'collapse: the tower falls (Rhino Hero)'
                value:
                  state:
                    game: rhino_hero
                    players: [ann, bob, cy]
                    hands:
                      ann: [1, 11]
                      bob: [2, 20]
                      cy: [3, 17]
                  actions:
                  - {type: collapse, player: ann}
              deal_roofs:
                summary: 'deal_roofs: the host deals (Rhino Hero)'
                value:
                  state:
                    game: rhino_hero
                    players: [ann, bob]
                    phase: deal
                    hands:
                      ann: []
                      bob: []
                  actions:
                  - type: deal_roofs
                    hands:
                      ann: [1, 2, 3, 4, 5, 6, 7]
                      bob: [8, 9, 10, 11, 12, 13, 14]
                    deck: [15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
              report_roof:
                summary: 'report_walls, report_roof: a floor of a real tower (Rhino Hero with real cards)'
                value:
                  state:
                    game: rhino_hero_tabletop
                    players: [ann, bob, cy]
                  actions:
                  - {type: report_walls, player: ann, walls: 2}
                  - {type: report_roof, player: ann, symbol: skip}
              report_gift:
                summary: 'report_gift: Ann is handed a roof for her double (Rhino Hero with real cards)'
                value:
                  state:
                    game: rhino_hero_tabletop
                    players: [ann, bob, cy]
                    phase: second_roof
                    hand_sizes: {ann: 1, bob: 5, cy: 5}
                    tower:
                    - walls: 2
                      symbols: [double]
                  actions:
                  - {type: report_gift, player: ann}
              pass:
                summary: 'pass: a double stays uncovered (Rhino Hero with real cards)'
                value:
                  state:
                    game: rhino_hero_tabletop
                    players: [ann, bob, cy]
                    phase: second_roof
                    hand_sizes: {ann: 1, bob: 5, cy: 5}
                    tower:
                    - walls: 2
                      symbols: [double]
                  actions:
                  - {type: pass, player: ann}
              report_symbols:
                summary: 'report_symbols: two players are tied when the tower falls (Rhino Hero with real
                  cards)'
                value:
                  state:
                    game: rhino_hero_tabletop
                    players: [ann, bob, cy]
                  actions:
                  - {type: collapse, player: ann}
                  - {type: report_symbols, player: bob, symbols: 4}
                  - {type: report_symbols, player: cy, symbols: 2}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Resolution'}
              examples:
                sixth_card:
                  summary: 'play: a sixth card takes a row (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 2
                      phase: play
                      rows:
                      - [12]
                      - [52]
                      - [63, 70]
                      - [88]
                      hands:
                        ann: [5]
                        bob: [99]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: [31, 34, 40, 42, 47]
                        bob: []
                      deck: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
                        24, 25, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 38, 39, 41, 43, 44, 45, 46, 48,
                        49, 50, 51, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 64, 65, 66, 67, 68, 69, 71,
                        72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 89, 90, 91, 92,
                        93, 94, 95, 96, 97, 98, 100, 101, 102, 103, 104]
                      scores: {ann: 7, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: card_chosen, player: ann, card: 52}
                    - {type: card_chosen, player: bob, card: 70}
                    - type: cards_revealed
                      plays:
                      - {player: ann, card: 52}
                      - {player: bob, card: 70}
                    - type: row_taken
                      player: ann
                      row: 1
                      cards: [31, 34, 40, 42, 47]
                      heads: 7
                      reason: sixth_card
                    - {type: card_placed, player: ann, card: 52, row: 1, side: right}
                    - {type: card_placed, player: bob, card: 70, row: 2, side: right}
                    awaiting: [ann, bob]
                    result: null
                in_words:
                  summary: 'play: the same turn in German, with views (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 2
                      phase: play
                      rows:
                      - [12]
                      - [52]
                      - [63, 70]
                      - [88]
                      hands:
                        ann: [5]
                        bob: [99]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: [31, 34, 40, 42, 47]
                        bob: []
                      deck: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
                        24, 25, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 38, 39, 41, 43, 44, 45, 46, 48,
                        49, 50, 51, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 64, 65, 66, 67, 68, 69, 71,
                        72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 89, 90, 91, 92,
                        93, 94, 95, 96, 97, 98, 100, 101, 102, 103, 104]
                      scores: {ann: 7, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: card_chosen, player: ann, card: 52, text: ann legt die 52 verdeckt ab.}
                    - {type: card_chosen, player: bob, card: 70, text: bob legt die 70 verdeckt ab.}
                    - type: cards_revealed
                      plays:
                      - {player: ann, card: 52}
                      - {player: bob, card: 70}
                      text: 'Es wird aufgedeckt: 52 von ann und 70 von bob.'
                    - type: row_taken
                      player: ann
                      row: 1
                      cards: [31, 34, 40, 42, 47]
                      heads: 7
                      reason: sixth_card
                      text: ann hat die sechste Karte in Reihe 2 und nimmt 31, 34, 40, 42 und 47. Das
                        macht 7 Hornochsen.
                    - {type: card_placed, player: ann, card: 52, row: 1, side: right, text: Die 52 von
                        ann kommt in Reihe 2.}
                    - {type: card_placed, player: bob, card: 70, row: 2, side: right, text: Die 70 von
                        bob kommt in Reihe 3.}
                    awaiting: [ann, bob]
                    result: null
                    views:
                      ann:
                        format: 1
                        game: hornochsen
                        options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                          tactics: false, draft: false, both_ends: false}
                        players: [ann, bob]
                        player: ann
                        step: 2
                        phase: play
                        round: 1
                        rows:
                        - [12]
                        - [52]
                        - [63, 70]
                        - [88]
                        row_heads: [1, 1, 4, 5]
                        revealed: []
                        taken:
                          ann: [31, 34, 40, 42, 47]
                          bob: []
                        scores: {ann: 7, bob: 0}
                        round_scores: []
                        resigned: []
                        chosen_card: null
                        hand: [5]
                        hand_sizes: {ann: 1, bob: 1}
                        awaiting: [ann, bob]
                        legal_actions:
                        - {type: play, player: ann, step: 2, card: 5}
                        events:
                        - {type: card_chosen, player: ann, card: 52, text: Du legst die 52 verdeckt ab.}
                        - {type: card_chosen, player: bob, text: bob legt eine Karte verdeckt ab.}
                        - type: cards_revealed
                          plays:
                          - {player: ann, card: 52}
                          - {player: bob, card: 70}
                          text: 'Es wird aufgedeckt: 52 von dir und 70 von bob.'
                        - type: row_taken
                          player: ann
                          row: 1
                          cards: [31, 34, 40, 42, 47]
                          heads: 7
                          reason: sixth_card
                          text: Deine Karte ist die sechste in Reihe 2, also nimmst du 31, 34, 40, 42
                            und 47. Das macht 7 Hornochsen.
                        - {type: card_placed, player: ann, card: 52, row: 1, side: right, text: Deine
                            52 kommt in Reihe 2.}
                        - {type: card_placed, player: bob, card: 70, row: 2, side: right, text: Die 70
                            von bob kommt in Reihe 3.}
                        result: null
                        commitment: null
                        text:
                          table: 'Runde 1, Zug 10 von 10

                            Reihe 1: 12 (1 Hornochse)

                            Reihe 2: 52 (1 Hornochse)

                            Reihe 3: 63 70 (4 Hornochsen)

                            Reihe 4: 88 (5 Hornochsen)

                            In dieser Runde von dir genommen: 31 34 40 42 47 (7 Hornochsen)

                            Hornochsen bisher: 7 bei dir und 0 bei bob.

                            Deine Karten (Hornochsen): 5(2)'
                          prompt: Welche Karte spielst du?
                          actions: [Die 5 spielen]
                      bob:
                        format: 1
                        game: hornochsen
                        options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                          tactics: false, draft: false, both_ends: false}
                        players: [ann, bob]
                        player: bob
                        step: 2
                        phase: play
                        round: 1
                        rows:
                        - [12]
                        - [52]
                        - [63, 70]
                        - [88]
                        row_heads: [1, 1, 4, 5]
                        revealed: []
                        taken:
                          ann: [31, 34, 40, 42, 47]
                          bob: []
                        scores: {ann: 7, bob: 0}
                        round_scores: []
                        resigned: []
                        chosen_card: null
                        hand: [99]
                        hand_sizes: {ann: 1, bob: 1}
                        awaiting: [ann, bob]
                        legal_actions:
                        - {type: play, player: bob, step: 2, card: 99}
                        events:
                        - {type: card_chosen, player: ann, text: ann legt eine Karte verdeckt ab.}
                        - {type: card_chosen, player: bob, card: 70, text: Du legst die 70 verdeckt ab.}
                        - type: cards_revealed
                          plays:
                          - {player: ann, card: 52}
                          - {player: bob, card: 70}
                          text: 'Es wird aufgedeckt: 52 von ann und 70 von dir.'
                        - type: row_taken
                          player: ann
                          row: 1
                          cards: [31, 34, 40, 42, 47]
                          heads: 7
                          reason: sixth_card
                          text: ann hat die sechste Karte in Reihe 2 und nimmt 31, 34, 40, 42 und 47.
                            Das macht 7 Hornochsen.
                        - {type: card_placed, player: ann, card: 52, row: 1, side: right, text: Die 52
                            von ann kommt in Reihe 2.}
                        - {type: card_placed, player: bob, card: 70, row: 2, side: right, text: Deine
                            70 kommt in Reihe 3.}
                        result: null
                        commitment: null
                        text:
                          table: 'Runde 1, Zug 10 von 10

                            Reihe 1: 12 (1 Hornochse)

                            Reihe 2: 52 (1 Hornochse)

                            Reihe 3: 63 70 (4 Hornochsen)

                            Reihe 4: 88 (5 Hornochsen)

                            In dieser Runde von ann genommen: 31 34 40 42 47 (7 Hornochsen)

                            Hornochsen bisher: 7 bei ann und 0 bei dir.

                            Deine Karten (Hornochsen): 99(5)'
                          prompt: Welche Karte spielst du?
                          actions: [Die 99 spielen]
                    spectator_view:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      player: null
                      step: 2
                      phase: play
                      round: 1
                      rows:
                      - [12]
                      - [52]
                      - [63, 70]
                      - [88]
                      row_heads: [1, 1, 4, 5]
                      revealed: []
                      taken:
                        ann: [31, 34, 40, 42, 47]
                        bob: []
                      scores: {ann: 7, bob: 0}
                      round_scores: []
                      resigned: []
                      chosen_card: null
                      hand: []
                      hand_sizes: {ann: 1, bob: 1}
                      awaiting: [ann, bob]
                      legal_actions: []
                      events:
                      - {type: card_chosen, player: ann, text: ann legt eine Karte verdeckt ab.}
                      - {type: card_chosen, player: bob, text: bob legt eine Karte verdeckt ab.}
                      - type: cards_revealed
                        plays:
                        - {player: ann, card: 52}
                        - {player: bob, card: 70}
                        text: 'Es wird aufgedeckt: 52 von ann und 70 von bob.'
                      - type: row_taken
                        player: ann
                        row: 1
                        cards: [31, 34, 40, 42, 47]
                        heads: 7
                        reason: sixth_card
                        text: ann hat die sechste Karte in Reihe 2 und nimmt 31, 34, 40, 42 und 47. Das
                          macht 7 Hornochsen.
                      - {type: card_placed, player: ann, card: 52, row: 1, side: right, text: Die 52 von
                          ann kommt in Reihe 2.}
                      - {type: card_placed, player: bob, card: 70, row: 2, side: right, text: Die 70 von
                          bob kommt in Reihe 3.}
                      result: null
                      commitment: null
                      text:
                        table: 'Runde 1, Zug 10 von 10

                          Reihe 1: 12 (1 Hornochse)

                          Reihe 2: 52 (1 Hornochse)

                          Reihe 3: 63 70 (4 Hornochsen)

                          Reihe 4: 88 (5 Hornochsen)

                          In dieser Runde von ann genommen: 31 34 40 42 47 (7 Hornochsen)

                          Hornochsen bisher: 7 bei ann und 0 bei bob.'
                        prompt: Wir warten noch auf ann und bob.
                        actions: []
                pause:
                  summary: 'timeout: Bob''s clock runs out, and Ann must choose a row; with views (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 2
                      phase: choose_row
                      rows:
                      - [12]
                      - [31, 34, 40, 42, 47]
                      - [63]
                      - [88]
                      hands:
                        ann: [52]
                        bob: [99]
                      chosen: {}
                      revealed:
                      - {player: ann, card: 5}
                      - {player: bob, card: 70}
                      taken:
                        ann: []
                        bob: []
                      deck: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
                        24, 25, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 38, 39, 41, 43, 44, 45, 46, 48,
                        49, 50, 51, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 64, 65, 66, 67, 68, 69, 71,
                        72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 89, 90, 91, 92,
                        93, 94, 95, 96, 97, 98, 100, 101, 102, 103, 104]
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: card_chosen, player: ann, card: 5}
                    - {type: timed_out, player: bob}
                    - {type: card_chosen, player: bob, card: 70}
                    - type: cards_revealed
                      plays:
                      - {player: ann, card: 5}
                      - {player: bob, card: 70}
                    awaiting: [ann]
                    result: null
                    views:
                      ann:
                        format: 1
                        game: hornochsen
                        options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                          tactics: false, draft: false, both_ends: false}
                        players: [ann, bob]
                        player: ann
                        step: 2
                        phase: choose_row
                        round: 1
                        rows:
                        - [12]
                        - [31, 34, 40, 42, 47]
                        - [63]
                        - [88]
                        row_heads: [1, 7, 1, 5]
                        revealed:
                        - {player: ann, card: 5}
                        - {player: bob, card: 70}
                        taken:
                          ann: []
                          bob: []
                        scores: {ann: 0, bob: 0}
                        round_scores: []
                        resigned: []
                        chosen_card: null
                        row_costs:
                        - {row: 0, heads: 1}
                        - {row: 1, heads: 7}
                        - {row: 2, heads: 1}
                        - {row: 3, heads: 5}
                        hand: [52]
                        hand_sizes: {ann: 1, bob: 1}
                        awaiting: [ann]
                        legal_actions:
                        - {type: choose_row, player: ann, step: 2, row: 0}
                        - {type: choose_row, player: ann, step: 2, row: 1}
                        - {type: choose_row, player: ann, step: 2, row: 2}
                        - {type: choose_row, player: ann, step: 2, row: 3}
                        events:
                        - {type: card_chosen, player: ann, card: 5}
                        - {type: card_chosen, player: bob}
                        - type: cards_revealed
                          plays:
                          - {player: ann, card: 5}
                          - {player: bob, card: 70}
                        result: null
                        commitment: null
                      bob:
                        format: 1
                        game: hornochsen
                        options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                          tactics: false, draft: false, both_ends: false}
                        players: [ann, bob]
                        player: bob
                        step: 2
                        phase: choose_row
                        round: 1
                        rows:
                        - [12]
                        - [31, 34, 40, 42, 47]
                        - [63]
                        - [88]
                        row_heads: [1, 7, 1, 5]
                        revealed:
                        - {player: ann, card: 5}
                        - {player: bob, card: 70}
                        taken:
                          ann: []
                          bob: []
                        scores: {ann: 0, bob: 0}
                        round_scores: []
                        resigned: []
                        chosen_card: null
                        row_costs:
                        - {row: 0, heads: 1}
                        - {row: 1, heads: 7}
                        - {row: 2, heads: 1}
                        - {row: 3, heads: 5}
                        hand: [99]
                        hand_sizes: {ann: 1, bob: 1}
                        awaiting: [ann]
                        legal_actions: []
                        events:
                        - {type: card_chosen, player: ann}
                        - {type: timed_out, player: bob}
                        - {type: card_chosen, player: bob, card: 70}
                        - type: cards_revealed
                          plays:
                          - {player: ann, card: 5}
                          - {player: bob, card: 70}
                        result: null
                        commitment: null
                    spectator_view:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      player: null
                      step: 2
                      phase: choose_row
                      round: 1
                      rows:
                      - [12]
                      - [31, 34, 40, 42, 47]
                      - [63]
                      - [88]
                      row_heads: [1, 7, 1, 5]
                      revealed:
                      - {player: ann, card: 5}
                      - {player: bob, card: 70}
                      taken:
                        ann: []
                        bob: []
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: []
                      chosen_card: null
                      row_costs:
                      - {row: 0, heads: 1}
                      - {row: 1, heads: 7}
                      - {row: 2, heads: 1}
                      - {row: 3, heads: 5}
                      hand: []
                      hand_sizes: {ann: 1, bob: 1}
                      awaiting: [ann]
                      legal_actions: []
                      events:
                      - {type: card_chosen, player: ann}
                      - {type: card_chosen, player: bob}
                      - type: cards_revealed
                        plays:
                        - {player: ann, card: 5}
                        - {player: bob, card: 70}
                      result: null
                      commitment: null
                choose_row:
                  summary: 'choose_row: a card that is too low takes the row of its player''s choice (6
                    nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 3
                      phase: play
                      rows:
                      - [5]
                      - [31, 34, 40, 42, 47]
                      - [63, 70]
                      - [88]
                      hands:
                        ann: [52]
                        bob: [99]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: [12]
                        bob: []
                      deck: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
                        24, 25, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 38, 39, 41, 43, 44, 45, 46, 48,
                        49, 50, 51, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 64, 65, 66, 67, 68, 69, 71,
                        72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 89, 90, 91, 92,
                        93, 94, 95, 96, 97, 98, 100, 101, 102, 103, 104]
                      scores: {ann: 1, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: card_chosen, player: ann, card: 5}
                    - {type: card_chosen, player: bob, card: 70}
                    - type: cards_revealed
                      plays:
                      - {player: ann, card: 5}
                      - {player: bob, card: 70}
                    - type: row_taken
                      player: ann
                      row: 0
                      cards: [12]
                      heads: 1
                      reason: no_fit
                    - {type: card_placed, player: ann, card: 5, row: 0, side: right}
                    - {type: card_placed, player: bob, card: 70, row: 2, side: right}
                    awaiting: [ann, bob]
                    result: null
                draft:
                  summary: 'draft: the first pick from the open cards (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: true,
                        draft: true, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 2
                      phase: draft
                      rows: []
                      hands:
                        ann: [24]
                        bob: []
                      chosen: {}
                      revealed: []
                      taken:
                        ann: []
                        bob: []
                      deck: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                        22, 23]
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - {type: card_drafted, player: ann, card: 24}
                    awaiting: [bob]
                    result: null
                resign:
                  summary: 'resign: the last player left wins (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 1
                      phase: over
                      rows:
                      - [12]
                      - [31, 34, 40, 42, 47]
                      - [63]
                      - [88]
                      hands:
                        ann: [5, 52]
                        bob: [70, 99]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: []
                        bob: []
                      deck: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
                        24, 25, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 38, 39, 41, 43, 44, 45, 46, 48,
                        49, 50, 51, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 64, 65, 66, 67, 68, 69, 71,
                        72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 89, 90, 91, 92,
                        93, 94, 95, 96, 97, 98, 100, 101, 102, 103, 104]
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: [bob]
                    events:
                    - {type: player_resigned, player: bob}
                    - type: game_ended
                      reason: resignation
                      winners: [ann]
                      ranking:
                      - {player: ann, rank: 1, score: 0}
                      - {player: bob, rank: 2, score: 0}
                    awaiting: []
                    result:
                      reason: resignation
                      winners: [ann]
                      ranking:
                      - {player: ann, rank: 1, score: 0}
                      - {player: bob, rank: 2, score: 0}
                deal_cards:
                  summary: 'deal_cards: the host deals a round (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 2
                      phase: play
                      rows:
                      - [30]
                      - [50]
                      - [70]
                      - [90]
                      hands:
                        ann: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                        bob: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
                      chosen: {}
                      revealed: []
                      taken:
                        ann: []
                        bob: []
                      deck: [21, 22, 23, 24, 25, 26, 27, 28, 29, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
                        41, 42, 43, 44, 45, 46, 47, 48, 49, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61,
                        62, 63, 64, 65, 66, 67, 68, 69, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82,
                        83, 84, 85, 86, 87, 88, 89, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102,
                        103, 104]
                      scores: {ann: 0, bob: 0}
                      round_scores: []
                      resigned: []
                    events:
                    - type: hand_dealt
                      player: ann
                      cards: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    - type: hand_dealt
                      player: bob
                      cards: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
                    - type: rows_started
                      rows:
                      - [30]
                      - [50]
                      - [70]
                      - [90]
                    awaiting: [ann, bob]
                    result: null
                score_round:
                  summary: 'score_round: a round that was played off the record (6 nimmt!)'
                  value:
                    state:
                      format: 1
                      game: hornochsen
                      options: {rounds: 1, max_score: null, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      players: [ann, bob]
                      seed: null
                      round: 1
                      step: 2
                      phase: over
                      rows: []
                      hands:
                        ann: []
                        bob: []
                      chosen: {}
                      revealed: []
                      taken:
                        ann: []
                        bob: []
                      deck: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
                        42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61,
                        62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81,
                        82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101,
                        102, 103, 104]
                      scores: {ann: 5, bob: 20}
                      round_scores:
                      - {ann: 5, bob: 20}
                      resigned: []
                    events:
                    - type: round_ended
                      round: 1
                      round_score: {ann: 5, bob: 20}
                      scores: {ann: 5, bob: 20}
                    - type: game_ended
                      reason: rounds
                      winners: [ann]
                      ranking:
                      - {player: ann, rank: 1, score: 5}
                      - {player: bob, rank: 2, score: 20}
                    awaiting: []
                    result:
                      reason: rounds
                      winners: [ann]
                      ranking:
                      - {player: ann, rank: 1, score: 5}
                      - {player: bob, rank: 2, score: 20}
                rhino_hero:
                  summary: 'place_walls, place_roof: a roof that skips a player (Rhino Hero)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero
                      options:
                        foundation: easy
                        one_wall_roofs: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]
                      players: [ann, bob, cy]
                      seed: null
                      step: 3
                      phase: place_walls
                      active: cy
                      direction: clockwise
                      hands:
                        ann: [1]
                        bob: [2, 20]
                        cy: [3, 17]
                      deck: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26,
                        27, 28, 29, 30, 31]
                      tower:
                      - walls: 2
                        roofs: [11]
                      rhino: null
                      finished: null
                      collapsed_by: null
                    events:
                    - {type: walls_placed, player: ann, floor: 0, walls: 2}
                    - {type: roof_placed, player: ann, card: 11, floor: 0, symbol: skip}
                    - {type: turn_skipped, player: bob}
                    awaiting: [cy]
                    result: null
                move_rhino:
                  summary: 'move_rhino: the last roof showed the rhino (Rhino Hero)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero
                      options:
                        foundation: easy
                        one_wall_roofs: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]
                      players: [ann, bob, cy]
                      seed: null
                      step: 2
                      phase: place_walls
                      active: ann
                      direction: clockwise
                      hands:
                        ann: [1, 11]
                        bob: [2, 20]
                        cy: [3, 17]
                      deck: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 18, 19, 22, 23, 24, 25, 26, 27,
                        28, 29, 30, 31]
                      tower:
                      - walls: 2
                        roofs: [21]
                      rhino: 0
                      finished: null
                      collapsed_by: null
                    events:
                    - {type: rhino_moved, player: ann, floor: 0}
                    awaiting: [ann]
                    result: null
                give_roof:
                  summary: 'give_roof: Ann has nothing to lay on her double (Rhino Hero)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero
                      options:
                        foundation: easy
                        one_wall_roofs: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]
                      players: [ann, bob, cy]
                      seed: null
                      step: 4
                      phase: second_roof
                      active: ann
                      direction: clockwise
                      hands:
                        ann: [2, 19]
                        bob: [20]
                        cy: [3, 17]
                      deck: [1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 21, 22, 23, 24, 25, 26,
                        27, 28, 29, 30, 31]
                      tower:
                      - walls: 2
                        roofs: [18]
                      rhino: null
                      finished: null
                      collapsed_by: null
                    events:
                    - {type: walls_placed, player: ann, floor: 0, walls: 2}
                    - {type: roof_placed, player: ann, card: 18, floor: 0, symbol: double}
                    - {type: roof_given, player: bob, to: ann, card: 2}
                    awaiting: [ann]
                    result: null
                collapse:
                  summary: 'collapse: the tower falls (Rhino Hero)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero
                      options:
                        foundation: easy
                        one_wall_roofs: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]
                      players: [ann, bob, cy]
                      seed: null
                      step: 2
                      phase: over
                      active: ann
                      direction: clockwise
                      hands:
                        ann: [1, 11]
                        bob: [2, 20]
                        cy: [3, 17]
                      deck: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26,
                        27, 28, 29, 30, 31]
                      tower: []
                      rhino: null
                      finished: null
                      collapsed_by: ann
                    events:
                    - {type: tower_collapsed, player: ann}
                    - type: game_ended
                      reason: collapse
                      winners: [bob, cy]
                      ranking:
                      - {player: bob, rank: 1, score: 2}
                      - {player: cy, rank: 1, score: 2}
                      - {player: ann, rank: 3, score: 2}
                    awaiting: []
                    result:
                      reason: collapse
                      winners: [bob, cy]
                      ranking:
                      - {player: bob, rank: 1, score: 2}
                      - {player: cy, rank: 1, score: 2}
                      - {player: ann, rank: 3, score: 2}
                deal_roofs:
                  summary: 'deal_roofs: the host deals (Rhino Hero)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero
                      options:
                        foundation: easy
                        one_wall_roofs: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]
                      players: [ann, bob]
                      seed: null
                      step: 2
                      phase: place_walls
                      active: ann
                      direction: clockwise
                      hands:
                        ann: [1, 2, 3, 4, 5, 6, 7]
                        bob: [8, 9, 10, 11, 12, 13, 14]
                      deck: [15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
                      tower: []
                      rhino: null
                      finished: null
                      collapsed_by: null
                    events:
                    - type: hand_dealt
                      player: ann
                      cards: [1, 2, 3, 4, 5, 6, 7]
                    - type: hand_dealt
                      player: bob
                      cards: [8, 9, 10, 11, 12, 13, 14]
                    awaiting: [ann]
                    result: null
                report_roof:
                  summary: 'report_walls, report_roof: a floor of a real tower (Rhino Hero with real cards)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero_tabletop
                      options: {foundation: easy}
                      players: [ann, bob, cy]
                      step: 3
                      phase: place_walls
                      active: cy
                      direction: clockwise
                      hand_sizes: {ann: 4, bob: 5, cy: 5}
                      deck_size: 16
                      tower:
                      - walls: 2
                        symbols: [skip]
                      rhino: null
                      finished: null
                      collapsed_by: null
                      resigned: []
                      symbol_counts: {}
                    events:
                    - {type: walls_placed, player: ann, floor: 0, walls: 2}
                    - {type: roof_reported, player: ann, floor: 0, symbol: skip}
                    - {type: turn_skipped, player: bob}
                    awaiting: [cy]
                    result: null
                report_gift:
                  summary: 'report_gift: Ann is handed a roof for her double (Rhino Hero with real cards)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero_tabletop
                      options: {foundation: easy}
                      players: [ann, bob, cy]
                      step: 2
                      phase: given_roof
                      active: ann
                      direction: clockwise
                      hand_sizes: {ann: 2, bob: 4, cy: 5}
                      deck_size: 19
                      tower:
                      - walls: 2
                        symbols: [double]
                      rhino: null
                      finished: null
                      collapsed_by: null
                      resigned: []
                      symbol_counts: {}
                    events:
                    - {type: gift_reported, player: bob, to: ann}
                    awaiting: [ann]
                    result: null
                pass:
                  summary: 'pass: a double stays uncovered (Rhino Hero with real cards)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero_tabletop
                      options: {foundation: easy}
                      players: [ann, bob, cy]
                      step: 2
                      phase: place_walls
                      active: bob
                      direction: clockwise
                      hand_sizes: {ann: 1, bob: 5, cy: 5}
                      deck_size: 19
                      tower:
                      - walls: 2
                        symbols: [double]
                      rhino: null
                      finished: null
                      collapsed_by: null
                      resigned: []
                      symbol_counts: {}
                    events: []
                    awaiting: [bob]
                    result: null
                report_symbols:
                  summary: 'report_symbols: two players are tied when the tower falls (Rhino Hero with
                    real cards)'
                  value:
                    state:
                      format: 1
                      game: rhino_hero_tabletop
                      options: {foundation: easy}
                      players: [ann, bob, cy]
                      step: 3
                      phase: over
                      active: ann
                      direction: clockwise
                      hand_sizes: {ann: 5, bob: 5, cy: 5}
                      deck_size: 16
                      tower: []
                      rhino: null
                      finished: null
                      collapsed_by: ann
                      resigned: []
                      symbol_counts: {bob: 4, cy: 2}
                    events:
                    - {type: tower_collapsed, player: ann}
                    - {type: symbols_reported, player: bob, symbols: 4}
                    - {type: symbols_reported, player: cy, symbols: 2}
                    - type: game_ended
                      reason: collapse
                      winners: [bob]
                      ranking:
                      - {player: bob, rank: 1, score: 5}
                      - {player: cy, rank: 2, score: 5}
                      - {player: ann, rank: 3, score: 5}
                    awaiting: []
                    result:
                      reason: collapse
                      winners: [bob]
                      ranking:
                      - {player: bob, rank: 1, score: 5}
                      - {player: cy, rank: 2, score: 5}
                      - {player: ann, rank: 3, score: 5}
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                misspelt_key:
                  summary: An action says crad for card
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /actions/0/crad is not a known key. Did you mean "card"? See errors for 1
                      more.
                    errors:
                    - code: invalid_field
                      pointer: /actions/0/crad
                      detail: /actions/0/crad is not a known key. Did you mean "card"?
                      params: {suggestion: card}
                    - code: invalid_field
                      pointer: /actions/0/card
                      detail: /actions/0/card is required.
                      params: {}
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /state is required.
                    errors:
                    - code: invalid_field
                      pointer: /state
                      detail: /state is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.


            [Illegal action](./problems/illegal-action). An action breaks a rule, so none of the request''s
            actions were applied. The detail names no hidden card, and may be shown to that action''s
            player.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                card_not_in_hand:
                  summary: Ann plays a card that she does not hold
                  value:
                    type: /problems/illegal-action
                    title: Illegal action
                    status: 422
                    detail: ann does not hold card 31.
                    errors:
                    - code: card_not_in_hand
                      pointer: /actions/0/card
                      detail: ann does not hold card 31.
                      params: {player: ann, card: 31}
                wrong_phase:
                  summary: Ann chooses a row when a card is due
                  value:
                    type: /problems/illegal-action
                    title: Illegal action
                    status: 422
                    detail: The game is in phase play; choose_row belongs to phase choose_row.
                    errors:
                    - code: wrong_phase
                      pointer: /actions/0/type
                      detail: The game is in phase play; choose_row belongs to phase choose_row.
                      params:
                        phase: play
                        type: choose_row
                        allowed: [choose_row]
                duplicate_card:
                  summary: The 12 is in a row and in a hand
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: Card 12 appears more than once.
                    errors:
                    - code: duplicate_card
                      pointer: /state/hands/ann/0
                      detail: Card 12 appears more than once.
                      params: {card: 12}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /games:
    get:
      operationId: list_games
      tags: [Games]
      summary: List the games
      description: Each game with its number of players, its default options and its cards.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Games'}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /resolve/batch:
    post:
      operationId: resolve_batch
      tags: [Games]
      summary: Resolve many requests at once
      description: Each request succeeds or fails by itself, and the status is 200 either way. The limits
        on actions hold for the whole batch, and a batch past a limit fails whole.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BatchRequest'}
            examples:
              two_tables:
                summary: One legal turn and one illegal
                value:
                  requests:
                  - state:
                      game: hornochsen
                      players: [ann, bob]
                      rows:
                      - [12]
                      - [31, 34, 40, 42, 47]
                      - [63]
                      - [88]
                      hands:
                        ann: [5, 52]
                        bob: [70, 99]
                    actions:
                    - {type: play, player: ann, card: 52}
                    - {type: play, player: bob, card: 70}
                  - state:
                      game: hornochsen
                      players: [ann, bob]
                      rows:
                      - [12]
                      - [31, 34, 40, 42, 47]
                      - [63]
                      - [88]
                      hands:
                        ann: [5, 52]
                        bob: [70, 99]
                    actions:
                    - {type: play, player: ann, card: 31}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchResponse'}
              examples:
                two_tables:
                  summary: One legal turn and one illegal
                  value:
                    responses:
                    - resolution:
                        state:
                          format: 1
                          game: hornochsen
                          options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                            tactics: false, draft: false, both_ends: false}
                          players: [ann, bob]
                          seed: null
                          round: 1
                          step: 2
                          phase: play
                          rows:
                          - [12]
                          - [52]
                          - [63, 70]
                          - [88]
                          hands:
                            ann: [5]
                            bob: [99]
                          chosen: {}
                          revealed: []
                          taken:
                            ann: [31, 34, 40, 42, 47]
                            bob: []
                          deck: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
                            23, 24, 25, 26, 27, 28, 29, 30, 32, 33, 35, 36, 37, 38, 39, 41, 43, 44, 45,
                            46, 48, 49, 50, 51, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 64, 65, 66, 67,
                            68, 69, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87,
                            89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 100, 101, 102, 103, 104]
                          scores: {ann: 7, bob: 0}
                          round_scores: []
                          resigned: []
                        events:
                        - {type: card_chosen, player: ann, card: 52}
                        - {type: card_chosen, player: bob, card: 70}
                        - type: cards_revealed
                          plays:
                          - {player: ann, card: 52}
                          - {player: bob, card: 70}
                        - type: row_taken
                          player: ann
                          row: 1
                          cards: [31, 34, 40, 42, 47]
                          heads: 7
                          reason: sixth_card
                        - {type: card_placed, player: ann, card: 52, row: 1, side: right}
                        - {type: card_placed, player: bob, card: 70, row: 2, side: right}
                        awaiting: [ann, bob]
                        result: null
                    - problem:
                        type: /problems/illegal-action
                        title: Illegal action
                        status: 422
                        detail: ann does not hold card 31.
                        errors:
                        - code: card_not_in_hand
                          pointer: /actions/0/card
                          detail: ann does not hold card 31.
                          params: {player: ann, card: 31}
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /requests is required.
                    errors:
                    - code: invalid_field
                      pointer: /requests
                      detail: /requests is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /replay:
    post:
      operationId: replay
      tags: [Results]
      summary: Show a recorded game step by step
      description: Each frame is a resolution, so its state shows every hand. A record may have 25,000
        actions, with or without views, and its frames 32 MiB.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplayRequest'}
            examples:
              first_turn:
                summary: A game that is one turn old
                value:
                  format: 1
                  setup:
                    game: hornochsen
                    players: [ann, bob]
                    seed: only an example
                  actions:
                  - {type: timeout, player: ann}
                  - {type: timeout, player: bob}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Replay'}
              examples:
                first_turn:
                  summary: A game that is one turn old
                  value:
                    frames:
                    - state:
                        format: 1
                        game: hornochsen
                        options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                          tactics: false, draft: false, both_ends: false}
                        players: [ann, bob]
                        seed: only an example
                        round: 1
                        step: 1
                        phase: play
                        rows:
                        - [98]
                        - [72]
                        - [60]
                        - [63]
                        hands:
                          ann: [6, 35, 41, 44, 51, 52, 55, 61, 83, 89]
                          bob: [21, 23, 42, 53, 56, 65, 76, 78, 90, 103]
                        chosen: {}
                        revealed: []
                        taken:
                          ann: []
                          bob: []
                        deck: [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22,
                          24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 36, 37, 38, 39, 40, 43, 45, 46,
                          47, 48, 49, 50, 54, 57, 58, 59, 62, 64, 66, 67, 68, 69, 70, 71, 73, 74, 75,
                          77, 79, 80, 81, 82, 84, 85, 86, 87, 88, 91, 92, 93, 94, 95, 96, 97, 99, 100,
                          101, 102, 104]
                        scores: {ann: 0, bob: 0}
                        round_scores: []
                        resigned: []
                      events:
                      - {type: round_started, round: 1}
                      - type: hand_dealt
                        player: ann
                        cards: [6, 35, 41, 44, 51, 52, 55, 61, 83, 89]
                      - type: hand_dealt
                        player: bob
                        cards: [21, 23, 42, 53, 56, 65, 76, 78, 90, 103]
                      - type: rows_started
                        rows:
                        - [98]
                        - [72]
                        - [60]
                        - [63]
                      awaiting: [ann, bob]
                      result: null
                    - state:
                        format: 1
                        game: hornochsen
                        options: {rounds: 1, max_score: null, change_card: false, row_choice: player,
                          tactics: false, draft: false, both_ends: false}
                        players: [ann, bob]
                        seed: only an example
                        round: 1
                        step: 2
                        phase: choose_row
                        rows:
                        - [98]
                        - [72]
                        - [60]
                        - [63]
                        hands:
                          ann: [35, 41, 44, 51, 52, 55, 61, 83, 89]
                          bob: [23, 42, 53, 56, 65, 76, 78, 90, 103]
                        chosen: {}
                        revealed:
                        - {player: ann, card: 6}
                        - {player: bob, card: 21}
                        taken:
                          ann: []
                          bob: []
                        deck: [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22,
                          24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 36, 37, 38, 39, 40, 43, 45, 46,
                          47, 48, 49, 50, 54, 57, 58, 59, 62, 64, 66, 67, 68, 69, 70, 71, 73, 74, 75,
                          77, 79, 80, 81, 82, 84, 85, 86, 87, 88, 91, 92, 93, 94, 95, 96, 97, 99, 100,
                          101, 102, 104]
                        scores: {ann: 0, bob: 0}
                        round_scores: []
                        resigned: []
                      events:
                      - {type: timed_out, player: ann}
                      - {type: card_chosen, player: ann, card: 6}
                      - {type: timed_out, player: bob}
                      - {type: card_chosen, player: bob, card: 21}
                      - type: cards_revealed
                        plays:
                        - {player: ann, card: 6}
                        - {player: bob, card: 21}
                      awaiting: [ann]
                      result: null
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /format is required. See errors for 1 more.
                    errors:
                    - code: invalid_field
                      pointer: /format
                      detail: /format is required.
                      params: {}
                    - code: invalid_field
                      pointer: /setup
                      detail: /setup is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Illegal action](./problems/illegal-action). An action breaks a rule, so none
            of the request''s actions were applied. The detail names no hidden card, and may be shown
            to that action''s player.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_player:
                  summary: Someone resigns who does not play
                  value:
                    type: /problems/illegal-action
                    title: Illegal action
                    status: 422
                    detail: '"cy" is not in this game.'
                    errors:
                    - code: unknown_player
                      pointer: /actions/0/player
                      detail: '"cy" is not in this game.'
                      params: {player: cy}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /tournaments/new:
    post:
      operationId: new_tournament
      tags: [Tournaments]
      summary: Start a tournament
      description: Gives the state of a tournament without players. It can have 2,000 players, 100 heats
        in 16 stages, and 25,000 seats in all its heats. Without a seed it draws one.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentSetup'}
            examples:
              small_tables:
                summary: 6 nimmt! at tables of three
                value: {game: six_nimmt, table_size: 3, seed: only an example}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResolution'}
              examples:
                small_tables:
                  summary: 6 nimmt! at tables of three
                  value:
                    state:
                      format: 1
                      game: six_nimmt
                      table_size: 3
                      options: {rounds: null, max_score: 65, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      seed: only an example
                      points: null
                      tiebreaks: [relative_score, mean_score]
                      rank_by: points
                      finished: false
                      players: []
                      heats: []
                    events: []
                    standings: []
                    warnings: []
                    recorded: []
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /game is required. See errors for 1 more.
                    errors:
                    - code: invalid_field
                      pointer: /game
                      detail: /game is required.
                      params: {}
                    - code: invalid_field
                      pointer: /table_size
                      detail: /table_size is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /tournaments/resolve:
    post:
      operationId: resolve_tournament
      tags: [Tournaments]
      summary: Apply actions to a tournament
      description: Checks the state, then takes the actions one by one. If any is refused, none counts.
        Let players send `report` alone, and under their own name. In `move` and `set_result`, a null
        `table` or `result` has a meaning of its own. A request may hold 25,000 actions, those in games'
        records included. Of these, 200 may be `seat_heat` or `finish`, and 10 a `seat_heat` without `tables`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentResolveRequest'}
            examples:
              first_heat:
                summary: Three enter, and a heat starts
                value:
                  state: {game: six_nimmt, table_size: 3, seed: only an example}
                  actions:
                  - {type: enter, player: ann}
                  - {type: enter, player: bob}
                  - {type: enter, player: cy}
                  - type: seat_heat
                    tables:
                    - [cy, ann, bob]
                  - {type: start_heat}
              two_reports:
                summary: Two reports agree
                value:
                  state:
                    game: six_nimmt
                    table_size: 3
                    seed: only an example
                    players:
                    - {name: ann}
                    - {name: bob}
                    - {name: cy}
                    heats:
                    - heat: 1
                      stage: 1
                      started: true
                      tables:
                      - table: 1
                        players: [cy, ann, bob]
                        status: open
                  actions:
                  - type: report
                    player: ann
                    heat: 1
                    table: 1
                    result:
                      scores: {ann: 12, bob: 70, cy: 33}
                  - type: report
                    player: bob
                    heat: 1
                    table: 1
                    result:
                      scores: {ann: 12, bob: 70, cy: 33}
                  language: en
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentResolution'}
              examples:
                first_heat:
                  summary: Three enter, and a heat starts
                  value:
                    state:
                      format: 1
                      game: six_nimmt
                      table_size: 3
                      options: {rounds: null, max_score: 65, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      seed: only an example
                      points: null
                      tiebreaks: [relative_score, mean_score]
                      rank_by: points
                      finished: false
                      players:
                      - {name: ann, withdrawn: false}
                      - {name: bob, withdrawn: false}
                      - {name: cy, withdrawn: false}
                      heats:
                      - heat: 1
                        stage: 1
                        started: true
                        by_standings: false
                        cut: null
                        tables:
                        - table: 1
                          players: [cy, ann, bob]
                          status: open
                          reports: []
                          result: null
                    events:
                    - {type: player_entered, player: ann}
                    - {type: player_entered, player: bob}
                    - {type: player_entered, player: cy}
                    - type: heat_drafted
                      heat: 1
                      stage: 1
                      tables:
                      - [cy, ann, bob]
                    - {type: heat_started, heat: 1, stage: 1}
                    standings:
                    - {name: ann, rank: 1, points: 0, games: 0, wins: 0, relative_score: null, mean_score: null,
                      stage: 1, total_score: 0}
                    - {name: bob, rank: 1, points: 0, games: 0, wins: 0, relative_score: null, mean_score: null,
                      stage: 1, total_score: 0}
                    - {name: cy, rank: 1, points: 0, games: 0, wins: 0, relative_score: null, mean_score: null,
                      stage: 1, total_score: 0}
                    warnings: []
                    recorded:
                    - {type: enter, player: ann}
                    - {type: enter, player: bob}
                    - {type: enter, player: cy}
                    - type: seat_heat
                      tables:
                      - [cy, ann, bob]
                    - {type: start_heat}
                two_reports:
                  summary: Two reports agree
                  value:
                    state:
                      format: 1
                      game: six_nimmt
                      table_size: 3
                      options: {rounds: null, max_score: 65, change_card: false, row_choice: player, tactics: false,
                        draft: false, both_ends: false}
                      seed: only an example
                      points: null
                      tiebreaks: [relative_score, mean_score]
                      rank_by: points
                      finished: false
                      players:
                      - {name: ann, withdrawn: false}
                      - {name: bob, withdrawn: false}
                      - {name: cy, withdrawn: false}
                      heats:
                      - heat: 1
                        stage: 1
                        started: true
                        by_standings: false
                        cut: null
                        tables:
                        - table: 1
                          players: [cy, ann, bob]
                          status: confirmed
                          reports:
                          - player: ann
                            result:
                              scores: {ann: 12, bob: 70, cy: 33}
                          - player: bob
                            result:
                              scores: {ann: 12, bob: 70, cy: 33}
                          result:
                            scores: {ann: 12, bob: 70, cy: 33}
                    events:
                    - type: result_reported
                      heat: 1
                      table: 1
                      player: ann
                      result:
                        scores: {ann: 12, bob: 70, cy: 33}
                      text: 'Heat 1, table 1: ann reports 12 for ann, 70 for bob, and 33 for cy.'
                    - type: result_reported
                      heat: 1
                      table: 1
                      player: bob
                      result:
                        scores: {ann: 12, bob: 70, cy: 33}
                      text: 'Heat 1, table 1: bob reports 12 for ann, 70 for bob, and 33 for cy.'
                    - type: result_confirmed
                      heat: 1
                      table: 1
                      result:
                        scores: {ann: 12, bob: 70, cy: 33}
                      replaced: null
                      note: null
                      text: 'Heat 1, table 1: The result is confirmed: 12 for ann, 70 for bob, and 33
                        for cy.'
                    standings:
                    - {name: ann, rank: 1, points: 1, games: 1, wins: 1, relative_score: 0.3130434782608696,
                      mean_score: 12, stage: 1, total_score: 12}
                    - {name: cy, rank: 2, points: 0.5, games: 1, wins: 0, relative_score: 0.8608695652173913,
                      mean_score: 33, stage: 1, total_score: 33}
                    - {name: bob, rank: 3, points: 0, games: 1, wins: 0, relative_score: 1.826086956521739,
                      mean_score: 70, stage: 1, total_score: 70}
                    warnings: []
                    recorded:
                    - type: report
                      heat: 1
                      table: 1
                      player: ann
                      result:
                        scores: {ann: 12, bob: 70, cy: 33}
                    - type: report
                      heat: 1
                      table: 1
                      player: bob
                      result:
                        scores: {ann: 12, bob: 70, cy: 33}
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /state is required.
                    errors:
                    - code: invalid_field
                      pointer: /state
                      detail: /state is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.


            [Illegal action](./problems/illegal-action). An action breaks a rule, so none of the request''s
            actions were applied. The detail names no hidden card, and may be shown to that action''s
            player.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                results_missing:
                  summary: A table is still playing
                  value:
                    type: /problems/illegal-action
                    title: Illegal action
                    status: 422
                    detail: Table 1 of heat 1 has no confirmed result. Set each result, or cancel its
                      table.
                    errors:
                    - code: results_missing
                      pointer: /actions/5/type
                      detail: Table 1 of heat 1 has no confirmed result. Set each result, or cancel its
                        table.
                      params: {heat: 1, table: 1, count: 1}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /tournaments/verify:
    post:
      operationId: verify_tournament
      tags: [Tournaments]
      summary: Replay the record of a tournament
      description: Takes the actions from the setup, replays every game's record among them, and compares
        the standings with any that are claimed. It need not be finished. A false record gets 200 with
        `valid` false. A request may hold 25,000 actions, those in games' records included. Of these,
        200 may be `seat_heat` or `finish`, and 10 a `seat_heat` without `tables`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentRecord'}
            examples:
              valid:
                summary: One heat
                value:
                  format: 1
                  tournament: {game: six_nimmt, table_size: 3, seed: only an example}
                  actions:
                  - {type: enter, player: ann}
                  - {type: enter, player: bob}
                  - {type: enter, player: cy}
                  - type: seat_heat
                    tables:
                    - [cy, ann, bob]
                  - {type: start_heat}
                  - type: report
                    player: ann
                    heat: 1
                    table: 1
                    result:
                      scores: {ann: 12, bob: 70, cy: 33}
                  - type: report
                    player: bob
                    heat: 1
                    table: 1
                    result:
                      scores: {ann: 12, bob: 70, cy: 33}
              wrong_standings:
                summary: A false claim
                value:
                  format: 1
                  tournament: {game: six_nimmt, table_size: 3, seed: only an example}
                  actions:
                  - {type: enter, player: ann}
                  - {type: enter, player: bob}
                  - {type: enter, player: cy}
                  - type: seat_heat
                    tables:
                    - [cy, ann, bob]
                  - {type: start_heat}
                  - type: report
                    player: ann
                    heat: 1
                    table: 1
                    result:
                      scores: {ann: 12, bob: 70, cy: 33}
                  - type: report
                    player: bob
                    heat: 1
                    table: 1
                    result:
                      scores: {ann: 12, bob: 70, cy: 33}
                  standings:
                  - {name: bob, rank: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentVerdict'}
              examples:
                valid:
                  summary: One heat
                  value:
                    valid: true
                    standings:
                    - {name: ann, rank: 1, points: 1, games: 1, wins: 1, relative_score: 0.3130434782608696,
                      mean_score: 12, stage: 1, total_score: 12}
                    - {name: cy, rank: 2, points: 0.5, games: 1, wins: 0, relative_score: 0.8608695652173913,
                      mean_score: 33, stage: 1, total_score: 33}
                    - {name: bob, rank: 3, points: 0, games: 1, wins: 0, relative_score: 1.826086956521739,
                      mean_score: 70, stage: 1, total_score: 70}
                    errors: []
                wrong_standings:
                  summary: A false claim
                  value:
                    valid: false
                    standings:
                    - {name: ann, rank: 1, points: 1, games: 1, wins: 1, relative_score: 0.3130434782608696,
                      mean_score: 12, stage: 1, total_score: 12}
                    - {name: cy, rank: 2, points: 0.5, games: 1, wins: 0, relative_score: 0.8608695652173913,
                      mean_score: 33, stage: 1, total_score: 33}
                    - {name: bob, rank: 3, points: 0, games: 1, wins: 0, relative_score: 1.826086956521739,
                      mean_score: 70, stage: 1, total_score: 70}
                    errors:
                    - code: wrong_standings
                      pointer: /standings/0/rank
                      detail: For "bob", the replay gives rank 3, not 1.
                      params: {player: bob, claimed: 1, replayed: 3}
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /format is required. See errors for 2 more.
                    errors:
                    - code: invalid_field
                      pointer: /format
                      detail: /format is required.
                      params: {}
                    - code: invalid_field
                      pointer: /tournament
                      detail: /tournament is required.
                      params: {}
                    - code: invalid_field
                      pointer: /actions
                      detail: /actions is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /adjudicate:
    post:
      operationId: adjudicate
      tags: [Results]
      summary: Rule on one turn at a real table
      description: Places the revealed cards of one 6 nimmt! turn as /resolve would, with no need to know
        the hands. It stops at a player who has a choice of rows and names none.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdjudicateRequest'}
            examples:
              low_card:
                summary: A low card clears the row that a sixth would take
                value:
                  game: six_nimmt
                  rows:
                  - [12]
                  - [31, 34, 40, 42, 47]
                  - [63]
                  - [88]
                  plays:
                  - {player: ann, card: 52}
                  - {player: bob, card: 5, row: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Ruling'}
              examples:
                low_card:
                  summary: A low card clears the row that a sixth would take
                  value:
                    rows:
                    - [12, 52]
                    - [5]
                    - [63]
                    - [88]
                    heads: {ann: 0, bob: 7}
                    events:
                    - type: cards_revealed
                      plays:
                      - {player: bob, card: 5}
                      - {player: ann, card: 52}
                    - type: row_taken
                      player: bob
                      row: 1
                      cards: [31, 34, 40, 42, 47]
                      heads: 7
                      reason: no_fit
                    - {type: card_placed, player: bob, card: 5, row: 1, side: right}
                    - {type: card_placed, player: ann, card: 52, row: 0, side: right}
                    awaiting: []
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /game is required. See errors for 2 more.
                    errors:
                    - code: invalid_field
                      pointer: /game
                      detail: /game is required.
                      params: {}
                    - code: invalid_field
                      pointer: /rows
                      detail: /rows is required.
                      params: {}
                    - code: invalid_field
                      pointer: /plays
                      detail: /plays is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.


            [Illegal action](./problems/illegal-action). An action breaks a rule, so none of the request''s
            actions were applied. The detail names no hidden card, and may be shown to that action''s
            player.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_row:
                  summary: A row is missing
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: There must be four rows, not 3.
                    errors:
                    - code: invalid_row
                      pointer: /rows
                      detail: There must be four rows, not 3.
                      params: {count: 3}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /verify:
    post:
      operationId: verify
      tags: [Results]
      summary: Replay the record of a game
      description: Plays the actions from the setup, and compares the outcome with the claims. A false
        record gets 200 with `valid` false; only what is no record at all is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Record'}
            examples:
              valid:
                summary: A very short game
                value:
                  format: 1
                  setup:
                    game: hornochsen
                    players: [ann, bob]
                    seed: only an example
                  actions:
                  - {type: resign, player: bob}
                  commitment: 639459277ca61240b4884978021cdceafe4593d8bad7b58560640220317f66b6
              wrong_result:
                summary: A false claim
                value:
                  format: 1
                  setup:
                    game: hornochsen
                    players: [ann, bob]
                    seed: only an example
                  actions:
                  - {type: resign, player: bob}
                  commitment: 639459277ca61240b4884978021cdceafe4593d8bad7b58560640220317f66b6
                  result:
                    winners: [bob]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
              examples:
                valid:
                  summary: A very short game
                  value:
                    valid: true
                    result:
                      reason: resignation
                      winners: [ann]
                      ranking:
                      - {player: ann, rank: 1, score: 0}
                      - {player: bob, rank: 2, score: 0}
                    errors: []
                wrong_result:
                  summary: A false claim
                  value:
                    valid: false
                    result:
                      reason: resignation
                      winners: [ann]
                      ranking:
                      - {player: ann, rank: 1, score: 0}
                      - {player: bob, rank: 2, score: 0}
                    errors:
                    - code: wrong_result
                      pointer: /result
                      detail: The record claims the winners bob, but the replay gives ann.
                      params:
                        claimed:
                          winners: [bob]
                        replayed:
                          winners: [ann]
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /format is required. See errors for 2 more.
                    errors:
                    - code: invalid_field
                      pointer: /format
                      detail: /format is required.
                      params: {}
                    - code: invalid_field
                      pointer: /setup
                      detail: /setup is required.
                      params: {}
                    - code: invalid_field
                      pointer: /actions
                      detail: /actions is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /tournaments/schedule:
    post:
      operationId: schedule
      tags: [Tournaments]
      summary: Seat the next heat
      description: Gives every entrant one seat, in view of the results so far, or with `top`, only the
        best of them. A request may hold 1,000 entrants and 25,000 results.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScheduleRequest'}
            examples:
              second_heat:
                summary: The second heat of five players
                value:
                  entrants: [ann, bob, cy, dee, eve]
                  table_size: 3
                  results:
                  - scores: {ann: 12, bob: 12, cy: 30}
                  - scores: {dee: 21, eve: 7}
              final:
                summary: A final of the best three
                value:
                  entrants: [ann, bob, cy, dee, eve]
                  table_size: 3
                  top: 3
                  results:
                  - scores: {ann: 12, bob: 12, cy: 30}
                  - scores: {dee: 21, eve: 7}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Schedule'}
              examples:
                second_heat:
                  summary: The second heat of five players
                  value:
                    tables:
                    - players: [dee, bob, ann]
                    - players: [cy, eve]
                final:
                  summary: A final of the best three
                  value:
                    tables:
                    - players: [bob, ann, eve]
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                repeated_entrant:
                  summary: A name twice
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /entrants/1 repeats "ann".
                    errors:
                    - code: invalid_field
                      pointer: /entrants/1
                      detail: /entrants/1 repeats "ann".
                      params: {value: ann}
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /entrants is required. See errors for 1 more.
                    errors:
                    - code: invalid_field
                      pointer: /entrants
                      detail: /entrants is required.
                      params: {}
                    - code: invalid_field
                      pointer: /table_size
                      detail: /table_size is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_player:
                  summary: A forfeit by someone who was not at the table
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: '"cy" is not in this game. The nearest name is "ann".'
                    errors:
                    - code: unknown_player
                      pointer: /results/0/forfeits/0
                      detail: '"cy" is not in this game. The nearest name is "ann".'
                      params: {player: cy, nearest: ann}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /tournaments/standings:
    post:
      operationId: standings
      tags: [Tournaments]
      summary: Work out the standings
      description: Ranks by total points, and equal totals by the tie-breaks. Players who tie at a table
        get the mean of their places' points. Whoever reached a later stage ranks above all who did not.
        Results may come in any order. A request may hold 1,000 entrants and 25,000 results.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/StandingsRequest'}
            examples:
              own_points:
                summary: One heat, with points of the club's own
                value:
                  results:
                  - scores: {ann: 12, bob: 12, cy: 30}
                  - scores: {dee: 21, eve: 7}
                  points:
                    '2': [5, 1]
                    '3': [5, 3, 1]
              final:
                summary: One heat, and a final that is given by its places
                value:
                  results:
                  - scores: {ann: 12, bob: 12, cy: 30}
                  - scores: {dee: 21, eve: 7}
                  - stage: 2
                    places: {bob: 1, ann: 2, eve: 3}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Standings'}
              examples:
                own_points:
                  summary: One heat, with points of the club's own
                  value:
                    standings:
                    - {name: eve, rank: 1, points: 5, games: 1, wins: 1, relative_score: 0.5, mean_score: 7,
                      stage: 1, total_score: 7}
                    - {name: ann, rank: 2, points: 4, games: 1, wins: 0.5, relative_score: 0.6666666666666666,
                      mean_score: 12, stage: 1, total_score: 12}
                    - {name: bob, rank: 2, points: 4, games: 1, wins: 0.5, relative_score: 0.6666666666666666,
                      mean_score: 12, stage: 1, total_score: 12}
                    - {name: dee, rank: 4, points: 1, games: 1, wins: 0, relative_score: 1.5, mean_score: 21,
                      stage: 1, total_score: 21}
                    - {name: cy, rank: 5, points: 1, games: 1, wins: 0, relative_score: 1.6666666666666667,
                      mean_score: 30, stage: 1, total_score: 30}
                final:
                  summary: One heat, and a final that is given by its places
                  value:
                    standings:
                    - {name: bob, rank: 1, points: 1, games: 1, wins: 1, relative_score: null, mean_score: null,
                      stage: 2, total_score: 0}
                    - {name: ann, rank: 2, points: 0.5, games: 1, wins: 0, relative_score: null, mean_score: null,
                      stage: 2, total_score: 0}
                    - {name: eve, rank: 3, points: 0, games: 1, wins: 0, relative_score: null, mean_score: null,
                      stage: 2, total_score: 0}
                    - {name: dee, rank: 4, points: 0, games: 1, wins: 0, relative_score: 1.5, mean_score: 21,
                      stage: 1, total_score: 21}
                    - {name: cy, rank: 5, points: 0, games: 1, wins: 0, relative_score: 1.6666666666666667,
                      mean_score: 30, stage: 1, total_score: 30}
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /results is required.
                    errors:
                    - code: invalid_field
                      pointer: /results
                      detail: /results is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_player:
                  summary: A misspelt name in a result
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: '"bobb" is not one of the entrants. Did you mean "bob"?'
                    errors:
                    - code: unknown_player
                      pointer: /results/0/scores/bobb
                      detail: '"bobb" is not one of the entrants. Did you mean "bob"?'
                      params: {player: bobb, suggestion: bob}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /bots/{name}:
    post:
      operationId: ask_bot
      tags: [Bots]
      summary: Ask a built-in bot for a move
      description: A hint, a seat filler or an opponent. `random` plays every game; `greedy` and `expert`
        play 6 nimmt! with any options. A bot knows only what the request tells it, so asking again never
        changes its move.
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
          enum: [random, greedy, expert]
          description: The bot.
        example: greedy
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BotRequest'}
            examples:
              hint:
                summary: '6 nimmt!: which card to play'
                value:
                  id: '17'
                  view:
                    game: hornochsen
                    players: [ann, bob]
                    player: ann
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hand: [14, 48]
                    legal_actions:
                    - {type: play, player: ann, card: 14, step: 9}
                    - {type: play, player: ann, card: 48, step: 9}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BotAnswer'}
              examples:
                hint:
                  summary: '6 nimmt!: which card to play'
                  value:
                    id: '17'
                    action: {player: ann, step: 9, type: play, card: 14}
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /view is required.
                    errors:
                    - code: invalid_field
                      pointer: /view
                      detail: /view is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '404':
          description: The path names nothing that exists.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_name:
                  summary: An unknown name
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is no bot "nobody". The bots are random, greedy and expert.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                no_legal_action:
                  summary: The player has nothing to decide
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: The view has no legal action. Send the view of a player who is to move.
                    errors:
                    - code: no_legal_action
                      pointer: /view/legal_actions
                      detail: The view has no legal action. Send the view of a player who is to move.
                      params: {}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /analyse:
    post:
      operationId: analyse
      tags: [Advice]
      summary: Say what each legal move is worth
      description: A hint with reasons, for 6 nimmt! with any options. It plays the round out after each
        move as `expert` does, and knows only what the request tells it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnalyseRequest'}
            examples:
              hint:
                summary: Which card to play, and why
                value:
                  view:
                    game: hornochsen
                    players: [ann, bob]
                    player: ann
                    rows:
                    - [12]
                    - [31, 34, 40, 42, 47]
                    - [63]
                    - [88]
                    hand: [14, 48]
                    legal_actions:
                    - {type: play, player: ann, card: 14, step: 9}
                    - {type: play, player: ann, card: 48, step: 9}
                  language: en
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              examples:
                hint:
                  summary: Which card to play, and why
                  value:
                    moves:
                    - action: {player: ann, step: 9, type: play, card: 14}
                      expected_heads: 6.18
                      margin: 0.0
                      take_chance: 0.0
                      safe: true
                      text: Your 14 is safe. It fits row 1, which has room for 4 more cards. Only one
                        unseen card fits between 12 and your 14.
                    - action: {player: ann, step: 9, type: play, card: 48}
                      expected_heads: 7.28
                      margin: 0.22
                      take_chance: 1.0
                      safe: false
                      text: Your 48 would be the sixth card in row 2, which has 7 heads. Nobody can get
                        in between 47 and your 48. Count on taking a row.
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /view is required.
                    errors:
                    - code: invalid_field
                      pointer: /view
                      detail: /view is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_not_played:
                  summary: A view of Rhino Hero
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: There is no advice for rhino_hero, only for hornochsen, haudegen and six_nimmt.
                    errors:
                    - code: game_not_played
                      pointer: /view/game
                      detail: There is no advice for rhino_hero, only for hornochsen, haudegen and six_nimmt.
                      params:
                        game: rhino_hero
                        allowed: [hornochsen, haudegen, six_nimmt]
                      text: There is no advice for this game.
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /review:
    post:
      operationId: review
      tags: [Advice]
      summary: Find a player's mistakes in a record
      description: 'Judges each decision as /analyse would have, by what the player knew then. It passes
        over default and forced moves, draft picks, cards that were changed afterwards and the steps in
        `"meta": {"stand_ins": {PLAYER: {"steps": [...]}}}`. A record may have 25,000 actions. One request
        covers 7 rounds of four players, or 3 of ten. For more, ask by `round`.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReviewRequest'}
            examples:
              wrong_row:
                summary: Ann takes the dearest row
                value:
                  format: 1
                  setup:
                    game: hornochsen
                    players: [ann, bob]
                    dealer: host
                  actions:
                  - type: deal_cards
                    hands:
                      ann: [3, 18, 27, 36, 49, 58, 64, 72, 91, 102]
                      bob: [9, 21, 25, 42, 47, 61, 70, 83, 86, 97]
                    rows:
                    - [12]
                    - [33]
                    - [55]
                    - [80]
                  - {type: play, player: ann, card: 3}
                  - {type: play, player: bob, card: 83}
                  - {type: choose_row, player: ann, row: 2}
                  player: ann
                  language: en
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              examples:
                wrong_row:
                  summary: Ann takes the dearest row
                  value:
                    rounds:
                    - round: 1
                      heads: 7
                      expected_heads: 6.23
                      mistakes:
                      - step: 3
                        action: {type: choose_row, player: ann, step: 3, row: 2}
                        better: {type: choose_row, player: ann, step: 3, row: 0}
                        cost: 6.88
                        text: In turn 1 of round 1 you chose row 3, but row 1 was better by about 7 heads.
                          Row 3 cost you 7 heads, where row 1 would have cost 1.
                      text: So far in round 1 you have taken 7 heads. With that hand, a good player would
                        expect about 6 heads.
        '400':
          description: '[Malformed request](./problems/malformed-request). The body is not JSON, or it
            does not have the shape that the route takes.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                empty:
                  summary: An empty object
                  value:
                    type: /problems/malformed-request
                    title: Malformed request
                    status: 400
                    detail: /format is required. See errors for 2 more.
                    errors:
                    - code: invalid_field
                      pointer: /format
                      detail: /format is required.
                      params: {}
                    - code: invalid_field
                      pointer: /setup
                      detail: /setup is required.
                      params: {}
                    - code: invalid_field
                      pointer: /player
                      detail: /player is required.
                      params: {}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
        '413':
          description: '[Too large](./problems/too-large). The request is past a limit, and none of it
            was worked on. Send it in smaller parts.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                large_body:
                  summary: A body past the limit
                  value:
                    type: /problems/too-large
                    title: Too large
                    status: 413
                    detail: The body is larger than 4 MiB.
                    errors:
                    - code: limit_exceeded
                      pointer: ''
                      detail: The body is larger than 4 MiB.
                      params: {limit: 4}
        '415':
          description: The body is compressed. Send it as it is.
          headers:
            Accept-Encoding:
              description: identity, which is no compression.
              schema: {type: string}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                deflate:
                  summary: 'A body with Content-Encoding: deflate'
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: The body is compressed with "deflate". Send it as plain text.
                    errors: []
        '422':
          description: '[Invalid state](./problems/invalid-state). The state has the right shape but cannot
            be. Its defects are listed, 20 at most. They may name hidden cards, so they are for the host
            alone.


            [Illegal action](./problems/illegal-action). An action breaks a rule, so none of the request''s
            actions were applied. The detail names no hidden card, and may be shown to that action''s
            player.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_player:
                  summary: A misspelt name
                  value:
                    type: /problems/invalid-state
                    title: Invalid state
                    status: 422
                    detail: '"anne" is not one of the players.'
                    errors:
                    - code: unknown_player
                      pointer: /player
                      detail: '"anne" is not one of the players.'
                      params: {player: anne}
        '503':
          description: The service is overloaded, and none of the request was worked on. Send it again
            after the pause that Retry-After names. Bots and large requests are turned away before plain
            turns.
          headers:
            Retry-After:
              description: The seconds to wait.
              schema: {type: integer, minimum: 0}
              example: 1
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy:
                  summary: The request waited too long for its turn
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The referee is busy, and did nothing with this request. Send it again in a
                      moment.
                    errors: []
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: Check that the service is up
      description: The service depends on nothing else, so this serves for both kinds of probe.
      security: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        default:
          description: Any other refusal, such as a proxy's 429 or 502.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_method:
                  summary: A wrong method
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: '"/new" takes OPTIONS or POST.'
                    errors: []
  /problems/{type}:
    get:
      operationId: describe_problem
      tags: [Service]
      summary: Read about a type of problem
      description: The page that a problem's `type` leads to. It lists the codes.
      parameters:
      - name: type
        in: path
        required: true
        schema:
          type: string
          enum: [malformed-request, invalid-state, illegal-action, too-large]
        example: illegal-action
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: {type: string}
        '404':
          description: There is no such type.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                no_page:
                  summary: An unknown type
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at "/problems/x".
                    errors: []
  /metrics:
    get:
      operationId: metrics
      tags: [Service]
      summary: Read the metrics
      description: 'Summed over this replica''s workers: the requests and how long they took, how many
        wait and for how long, how many were shed with a 503, and the lines that the log dropped. The
        manual''s page on operations lists each metric.'
      responses:
        '200':
          description: In the text format of Prometheus.
          content:
            text/plain:
              schema: {type: string}
        '401':
          description: The service has an API key, and the request does not bear it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                wrong_key:
                  summary: A wrong key
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: The API key is wrong.
                    errors: []
components:
  schemas:
    ActionDiscardedEvent:
      title: ActionDiscardedEvent
      description: An action came too late and changed nothing. Only its player sees this.
      type: object
      properties:
        type: {type: string, const: action_discarded, pattern: ^(action_discarded)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        index: {type: integer, minimum: 0, maximum: 1000000000, description: The action's place in the
            request.}
        reason: {type: string, description: 'late, game_over, already_chosen or not_awaited.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [index, player, reason, type]
      additionalProperties: true
    ActionInput:
      title: ActionInput
      oneOf:
      - {$ref: '#/components/schemas/PlayActionInput'}
      - {$ref: '#/components/schemas/ChooseRowActionInput'}
      - {$ref: '#/components/schemas/DraftActionInput'}
      - {$ref: '#/components/schemas/ResignActionInput'}
      - {$ref: '#/components/schemas/DealCardsActionInput'}
      - {$ref: '#/components/schemas/ScoreRoundActionInput'}
      - {$ref: '#/components/schemas/MoveRhinoActionInput'}
      - {$ref: '#/components/schemas/PlaceWallsActionInput'}
      - {$ref: '#/components/schemas/PlaceRoofActionInput'}
      - {$ref: '#/components/schemas/GiveRoofActionInput'}
      - {$ref: '#/components/schemas/CollapseActionInput'}
      - {$ref: '#/components/schemas/DealRoofsActionInput'}
      - {$ref: '#/components/schemas/ReportWallsActionInput'}
      - {$ref: '#/components/schemas/ReportRoofActionInput'}
      - {$ref: '#/components/schemas/ReportGiftActionInput'}
      - {$ref: '#/components/schemas/PassActionInput'}
      - {$ref: '#/components/schemas/ReportSymbolsActionInput'}
      - {$ref: '#/components/schemas/TimeoutActionInput'}
      discriminator:
        propertyName: type
        mapping: {play: '#/components/schemas/PlayActionInput', choose_row: '#/components/schemas/ChooseRowActionInput',
          draft: '#/components/schemas/DraftActionInput', resign: '#/components/schemas/ResignActionInput',
          deal_cards: '#/components/schemas/DealCardsActionInput', score_round: '#/components/schemas/ScoreRoundActionInput',
          move_rhino: '#/components/schemas/MoveRhinoActionInput', place_walls: '#/components/schemas/PlaceWallsActionInput',
          place_roof: '#/components/schemas/PlaceRoofActionInput', give_roof: '#/components/schemas/GiveRoofActionInput',
          collapse: '#/components/schemas/CollapseActionInput', deal_roofs: '#/components/schemas/DealRoofsActionInput',
          report_walls: '#/components/schemas/ReportWallsActionInput', report_roof: '#/components/schemas/ReportRoofActionInput',
          report_gift: '#/components/schemas/ReportGiftActionInput', pass: '#/components/schemas/PassActionInput',
          report_symbols: '#/components/schemas/ReportSymbolsActionInput', timeout: '#/components/schemas/TimeoutActionInput'}
    AdjudicateRequest:
      title: AdjudicateRequest
      description: The rows before a turn, and the cards that were revealed in it.
      type: object
      properties:
        game:
          type: string
          enum: [hornochsen, haudegen, six_nimmt]
          description: The id of a game, as /games lists it.
        options:
          anyOf:
          - {$ref: '#/components/schemas/SixNimmtOptionsInput'}
          - {type: 'null'}
        rows:
          type: array
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: Four ascending rows of 1 to 5 cards.
        plays:
          type: array
          items: {$ref: '#/components/schemas/PlayInput'}
          minItems: 1
          maxItems: 10
          description: One for each player, in any order.
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [game, plays, rows]
      additionalProperties: false
    AnalyseRequest:
      title: AnalyseRequest
      description: A bot's request. Keys and events that are not known are ignored.
      type: object
      properties:
        view: {$ref: '#/components/schemas/BotView', description: The view of the player who is to move.}
        history:
          type: [array, 'null']
          items:
            type: object
            additionalProperties: {}
          description: That player's events of this round, oldest first.
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [view]
      additionalProperties: true
    AnalysedMove:
      title: AnalysedMove
      description: What one legal action is worth.
      type: object
      properties:
        action: {$ref: '#/components/schemas/LegalAction', description: 'As the view has it, ready for
            /resolve.'}
        expected_heads: {type: number, minimum: 0, maximum: 1000000000, description: 'What the player
            takes from this move to the end of the round, on average.'}
        margin: {type: number, minimum: 0, maximum: 1000000000, description: Half the 95% interval of
            its difference from the first move.}
        take_chance: {type: number, minimum: 0, maximum: 1, description: The chance that this move takes
            a row in this turn.}
        safe: {type: boolean, description: 'True only if it takes no row in this turn, whatever the others
            hold, play and choose. This is proved, not sampled.'}
        text: {type: string, description: 'Only with a language: the reason, in things that the player
            can count.'}
      required: [action, expected_heads, margin, safe, take_chance]
      additionalProperties: true
    Analysis:
      title: Analysis
      description: The moves of one decision.
      type: object
      properties:
        moves:
          type: array
          items: {$ref: '#/components/schemas/AnalysedMove'}
          description: Every legal action, with the fewest expected_heads first. In a draft, a sample
            of them.
      required: [moves]
      additionalProperties: true
    BatchRequest:
      title: BatchRequest
      description: Requests for /resolve that have nothing to do with each other.
      type: object
      properties:
        requests:
          type: array
          items: {$ref: '#/components/schemas/ResolveRequest'}
          maxItems: 1000
          description: At most 100 of them may ask for views or have a language.
      required: [requests]
      additionalProperties: false
    BatchResponse:
      title: BatchResponse
      description: The outcomes of a batch.
      type: object
      properties:
        responses:
          type: array
          items: {$ref: '#/components/schemas/Outcome'}
          description: One for each request, in order.
      required: [responses]
      additionalProperties: true
    BotAnswer:
      title: BotAnswer
      description: A bot's move.
      type: object
      properties:
        id: {$ref: '#/components/schemas/Id', description: 'The request''s id, if it had one.'}
        action: {$ref: '#/components/schemas/LegalAction', description: 'One of the view''s legal actions,
            ready for /resolve.'}
      required: [action]
      additionalProperties: true
    BotRequest:
      title: BotRequest
      description: What a bot is asked. It ignores keys and events that it does not know.
      type: object
      properties:
        id:
          anyOf:
          - {$ref: '#/components/schemas/Id'}
          - {type: 'null'}
          description: Comes back in the answer, and has no bearing on the move.
        view: {$ref: '#/components/schemas/BotView', description: The view of the player who is to move.}
        history:
          type: [array, 'null']
          items:
            type: object
            additionalProperties: {}
          description: That player's events of this round, oldest first.
        rules: {description: 'In a tournament with a language: how to play, as text.'}
        time_limit_ms:
          type: [number, 'null']
          minimum: 0
          maximum: 1000000000
          description: The built-in bots do a fixed amount of work instead.
      required: [view]
      additionalProperties: true
    BotView:
      title: BotView
      oneOf:
      - {$ref: '#/components/schemas/SixNimmtBotView'}
      - {$ref: '#/components/schemas/RhinoHeroBotView'}
      - {$ref: '#/components/schemas/RhinoHeroTabletopBotView'}
      discriminator:
        propertyName: game
        mapping: {hornochsen: '#/components/schemas/SixNimmtBotView', haudegen: '#/components/schemas/SixNimmtBotView',
          six_nimmt: '#/components/schemas/SixNimmtBotView', rhino_hero: '#/components/schemas/RhinoHeroBotView',
          rhino_hero_tabletop: '#/components/schemas/RhinoHeroTabletopBotView'}
    CancelHeatAction:
      title: CancelHeatAction
      description: Removes the last heat, if none of it is confirmed.
      type: object
      properties:
        type: {type: string, const: cancel_heat, pattern: ^(cancel_heat)$}
        heat:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: If given, the action is refused unless this is the last heat.
      required: [type]
      additionalProperties: false
    CancelTableAction:
      title: CancelTableAction
      description: A table that will never have a result counts as not played.
      type: object
      properties:
        type: {type: string, const: cancel_table, pattern: ^(cancel_table)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
      required: [heat, table, type]
      additionalProperties: false
    CardChosenEvent:
      title: CardChosenEvent
      description: A player chose a card, or changed it.
      type: object
      properties:
        type: {type: string, const: card_chosen, pattern: ^(card_chosen)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104, description: Only that player sees it.}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    CardDraftedEvent:
      title: CardDraftedEvent
      description: A player picked a card.
      type: object
      properties:
        type: {type: string, const: card_drafted, pattern: ^(card_drafted)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [card, player, type]
      additionalProperties: true
    CardPlacedEvent:
      title: CardPlacedEvent
      description: A revealed card went to its row.
      type: object
      properties:
        type: {type: string, const: card_placed, pattern: ^(card_placed)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104}
        row: {type: integer, minimum: 0, maximum: 3, description: Counted from 0.}
        side: {type: string, description: 'right, or with both_ends also left. A card that starts a row
            has right.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [card, player, row, side, type]
      additionalProperties: true
    CardsRevealedEvent:
      title: CardsRevealedEvent
      description: All have chosen.
      type: object
      properties:
        type: {type: string, const: cards_revealed, pattern: ^(cards_revealed)$}
        plays:
          type: array
          items: {$ref: '#/components/schemas/RevealedCard'}
          description: Lowest first.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [plays, type]
      additionalProperties: true
    ChooseRowAction:
      title: ChooseRowAction
      description: Say which row the player's revealed card goes to.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: choose_row, pattern: ^(choose_row)$}
        row: {type: integer, minimum: 0, maximum: 3, description: Counted from 0.}
      required: [player, row, step, type]
      additionalProperties: true
    ChooseRowActionInput:
      title: ChooseRowActionInput
      description: Say which row the player's revealed card goes to.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: choose_row, pattern: ^(choose_row)$}
        row: {type: integer, minimum: 0, maximum: 3, description: Counted from 0.}
      required: [player, row, type]
      additionalProperties: false
    CollapseActionInput:
      title: CollapseActionInput
      description: 'From the host: the tower fell. A roof that brought it down was not laid.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: 'Who caused it, whether or not
            it was their turn.', pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        type: {type: string, const: collapse, pattern: ^(collapse)$}
      required: [player, type]
      additionalProperties: false
    Cut:
      title: Cut
      description: A cut as it was made. The referee holds later corrections against it.
      type: object
      properties:
        among:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 2000
          description: Those who were playing.
        qualified:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 2000
          description: Those who made it.
      required: [among, qualified]
      additionalProperties: true
    CutInput:
      title: CutInput
      description: A cut as it was made. The referee holds later corrections against it.
      type: object
      properties:
        among:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 2000
          description: Those who were playing. No repeats.
        qualified:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 2000
          description: Those who made it. No repeats.
      required: [among, qualified]
      additionalProperties: false
    DealCardsActionInput:
      title: DealCardsActionInput
      description: 'From the host: the cards of a round, in a game without a seed.'
      type: object
      properties:
        type: {type: string, const: deal_cards, pattern: ^(deal_cards)$}
        hands:
          type: object
          additionalProperties:
            type: [array, 'null']
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxProperties: 20
          description: Ten cards for each player.
        rows:
          type: array
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: Four rows of one card each.
      required: [hands, rows, type]
      additionalProperties: false
    DealRoofsActionInput:
      title: DealRoofsActionInput
      description: 'From the host: the roofs, in a game without a seed.'
      type: object
      properties:
        type: {type: string, const: deal_roofs, pattern: ^(deal_roofs)$}
        hands:
          type: object
          additionalProperties:
            type: [array, 'null']
            items: {type: integer, minimum: 1, maximum: 31}
            maxItems: 62
          maxProperties: 10
          description: Five roofs for each player, or seven with two players.
        deck:
          type: array
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: All other roofs, top first.
      required: [deck, hands, type]
      additionalProperties: false
    DirectionChangedEvent:
      title: DirectionChangedEvent
      description: Play turned round.
      type: object
      properties:
        type: {type: string, const: direction_changed, pattern: ^(direction_changed)$}
        direction: {type: string, description: clockwise or counterclockwise.}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [direction, type]
      additionalProperties: true
    DraftAction:
      title: DraftAction
      description: Pick one of the cards that lie face up.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: draft, pattern: ^(draft)$}
        card: {type: integer, minimum: 1, maximum: 104, description: A card of the deck.}
      required: [card, player, step, type]
      additionalProperties: true
    DraftActionInput:
      title: DraftActionInput
      description: Pick one of the cards that lie face up.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: draft, pattern: ^(draft)$}
        card: {type: integer, minimum: 1, maximum: 104, description: A card of the deck.}
      required: [card, player, type]
      additionalProperties: false
    EnterAction:
      title: EnterAction
      description: Plays from the next heat on, or comes back. After a cut, only move seats someone new.
      type: object
      properties:
        type: {type: string, const: enter, pattern: ^(enter)$}
        player: {type: string, minLength: 1, maxLength: 64, description: Names are compared exactly.,
          pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
      required: [player, type]
      additionalProperties: false
    Event:
      title: Event
      oneOf:
      - {$ref: '#/components/schemas/RoundStartedEvent'}
      - {$ref: '#/components/schemas/CardDraftedEvent'}
      - {$ref: '#/components/schemas/RowsStartedEvent'}
      - {$ref: '#/components/schemas/CardChosenEvent'}
      - {$ref: '#/components/schemas/CardsRevealedEvent'}
      - {$ref: '#/components/schemas/RowTakenEvent'}
      - {$ref: '#/components/schemas/CardPlacedEvent'}
      - {$ref: '#/components/schemas/RoundEndedEvent'}
      - {$ref: '#/components/schemas/RhinoMovedEvent'}
      - {$ref: '#/components/schemas/WallsPlacedEvent'}
      - {$ref: '#/components/schemas/RoofPlacedEvent'}
      - {$ref: '#/components/schemas/RoofGivenEvent'}
      - {$ref: '#/components/schemas/RoofDrawnEvent'}
      - {$ref: '#/components/schemas/TurnSkippedEvent'}
      - {$ref: '#/components/schemas/DirectionChangedEvent'}
      - {$ref: '#/components/schemas/TowerCollapsedEvent'}
      - {$ref: '#/components/schemas/RoofReportedEvent'}
      - {$ref: '#/components/schemas/GiftReportedEvent'}
      - {$ref: '#/components/schemas/SymbolsReportedEvent'}
      - {$ref: '#/components/schemas/HandDealtEvent'}
      - {$ref: '#/components/schemas/TimedOutEvent'}
      - {$ref: '#/components/schemas/ActionDiscardedEvent'}
      - {$ref: '#/components/schemas/PlayerResignedEvent'}
      - {$ref: '#/components/schemas/GameEndedEvent'}
      - {$ref: '#/components/schemas/UnknownEvent'}
      discriminator:
        propertyName: type
        mapping: {round_started: '#/components/schemas/RoundStartedEvent', card_drafted: '#/components/schemas/CardDraftedEvent',
          rows_started: '#/components/schemas/RowsStartedEvent', card_chosen: '#/components/schemas/CardChosenEvent',
          cards_revealed: '#/components/schemas/CardsRevealedEvent', row_taken: '#/components/schemas/RowTakenEvent',
          card_placed: '#/components/schemas/CardPlacedEvent', round_ended: '#/components/schemas/RoundEndedEvent',
          rhino_moved: '#/components/schemas/RhinoMovedEvent', walls_placed: '#/components/schemas/WallsPlacedEvent',
          roof_placed: '#/components/schemas/RoofPlacedEvent', roof_given: '#/components/schemas/RoofGivenEvent',
          roof_drawn: '#/components/schemas/RoofDrawnEvent', turn_skipped: '#/components/schemas/TurnSkippedEvent',
          direction_changed: '#/components/schemas/DirectionChangedEvent', tower_collapsed: '#/components/schemas/TowerCollapsedEvent',
          roof_reported: '#/components/schemas/RoofReportedEvent', gift_reported: '#/components/schemas/GiftReportedEvent',
          symbols_reported: '#/components/schemas/SymbolsReportedEvent', hand_dealt: '#/components/schemas/HandDealtEvent',
          timed_out: '#/components/schemas/TimedOutEvent', action_discarded: '#/components/schemas/ActionDiscardedEvent',
          player_resigned: '#/components/schemas/PlayerResignedEvent', game_ended: '#/components/schemas/GameEndedEvent'}
    FinishAction:
      title: FinishAction
      description: Ends the tournament, once every table is confirmed or cancelled.
      type: object
      properties:
        type: {type: string, const: finish, pattern: ^(finish)$}
      required: [type]
      additionalProperties: false
    Floor:
      title: Floor
      description: One floor of the tower.
      type: object
      properties:
        walls: {type: integer, minimum: 1, maximum: 2}
        roofs:
          type: array
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: One roof, or a double and the roof on it. None until it is laid.
      required: [roofs, walls]
      additionalProperties: true
    FloorInput:
      title: FloorInput
      description: One floor of the tower.
      type: object
      properties:
        walls: {type: integer, minimum: 1, maximum: 2}
        roofs:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: One roof, or a double and the roof on it. None until it is laid.
      required: [walls]
      additionalProperties: false
    GameEndedEvent:
      title: GameEndedEvent
      description: The game is over.
      type: object
      properties:
        type: {type: string, const: game_ended, pattern: ^(game_ended)$}
        reason: {type: string, description: Why it ended. The description of the game's listing names
            the reasons.}
        winners:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: array
          items: {$ref: '#/components/schemas/Placing'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [ranking, reason, type, winners]
      additionalProperties: true
    GameInput:
      title: GameInput
      description: 'One game: scores, places, or a result as /resolve gives it, whose ranking decides.'
      type: object
      properties:
        reason:
          type: [string, 'null']
          description: Why it ended. The description of the game's listing names the reasons.
        winners:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/PlacingInput'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
        scores:
          anyOf:
          - title: scores
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: -1000000000
              maximum: 1000000000
            maxProperties: 10
          - {type: 'null'}
          description: Each player's score. The lowest wins and none is negative, unless highest_wins
            is set.
        places:
          anyOf:
          - title: places
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 1
              maximum: 10
            maxProperties: 10
          - {type: 'null'}
          description: Each player's place, from 1. Equal places are a tie.
        forfeits:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Players who rank last, with no points. No repeats.
        stage:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'Whoever reached a later stage ranks above all who did not. Default: 1.'
      additionalProperties: false
    GameOrTableInput:
      title: GameOrTableInput
      description: 'One game: scores, places, a result as /resolve gives it, or just who is seated for
        it.'
      type: object
      properties:
        reason:
          type: [string, 'null']
          description: Why it ended. The description of the game's listing names the reasons.
        winners:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/PlacingInput'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
        scores:
          anyOf:
          - title: scores
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: -1000000000
              maximum: 1000000000
            maxProperties: 10
          - {type: 'null'}
          description: Each player's score. The lowest wins and none is negative, unless highest_wins
            is set.
        places:
          anyOf:
          - title: places
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 1
              maximum: 10
            maxProperties: 10
          - {type: 'null'}
          description: Each player's place, from 1. Equal places are a tie.
        forfeits:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Players who rank last, with no points. No repeats.
        stage:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: 'Whoever reached a later stage ranks above all who did not. Default: 1.'
        players:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Who sits at the table. No repeats.
      additionalProperties: false
    Games:
      title: Games
      description: The games that this referee knows.
      type: object
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/Listing'}
          description: Those in which it knows every card.
        tabletop_games:
          type: array
          items: {$ref: '#/components/schemas/TabletopListing'}
          description: Those with unknown hands.
      required: [games, tabletop_games]
      additionalProperties: true
    GiftReportedEvent:
      title: GiftReportedEvent
      description: At a real table, a player gave a roof to lay on a double.
      type: object
      properties:
        type: {type: string, const: gift_reported, pattern: ^(gift_reported)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        to: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, to, type]
      additionalProperties: true
    GiveRoofAction:
      title: GiveRoofAction
      description: 'Give the active player a roof to lay on their double.


        Our rulings: the giver chooses it, and one who holds only doubles gives nothing. If it was the

        giver''s last roof, they win when it is laid, unless the active player has won already.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: give_roof, pattern: ^(give_roof)$}
        card: {type: integer, minimum: 1, maximum: 31, description: 'A roof in the giver''s hand. Our
            ruling: not a double.'}
      required: [card, player, step, type]
      additionalProperties: true
    GiveRoofActionInput:
      title: GiveRoofActionInput
      description: 'Give the active player a roof to lay on their double.


        Our rulings: the giver chooses it, and one who holds only doubles gives nothing. If it was the

        giver''s last roof, they win when it is laid, unless the active player has won already.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: give_roof, pattern: ^(give_roof)$}
        card: {type: integer, minimum: 1, maximum: 31, description: 'A roof in the giver''s hand. Our
            ruling: not a double.'}
      required: [card, player, type]
      additionalProperties: false
    HandDealtEvent:
      title: HandDealtEvent
      description: A player got a hand. Only they see this.
      type: object
      properties:
        type: {type: string, const: hand_dealt, pattern: ^(hand_dealt)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        cards:
          type: array
          items: {type: integer, minimum: 1, maximum: 1000000000}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [cards, player, type]
      additionalProperties: true
    Health:
      title: Health
      description: The service is up.
      type: object
      properties:
        status: {type: string, description: Always ok.}
      required: [status]
      additionalProperties: true
    Heat:
      title: Heat
      description: One game for each player who is seated.
      type: object
      properties:
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        stage: {type: integer, minimum: 1, maximum: 16, description: Each cut opens a further one.}
        started: {type: boolean, description: 'Until then it is a draft, and takes no results.'}
        by_standings: {type: boolean, description: 'For the referee: whether a changed result voids it
            as a draft.'}
        cut:
          anyOf:
          - {$ref: '#/components/schemas/Cut'}
          - {type: 'null'}
          description: For the referee. Null unless this heat opens a stage.
        tables:
          type: array
          items: {$ref: '#/components/schemas/HeatTable'}
          maxItems: 2000
      required: [by_standings, cut, heat, stage, started, tables]
      additionalProperties: true
    HeatCancelledEvent:
      title: HeatCancelledEvent
      description: The last heat was removed.
      type: object
      properties:
        type: {type: string, const: heat_cancelled, pattern: ^(heat_cancelled)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        reason: {type: string, description: 'host, or for a draft that a change has voided, roster or
            results.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, reason, type]
      additionalProperties: true
    HeatDraftedEvent:
      title: HeatDraftedEvent
      description: The next heat has a seating, and waits to be started.
      type: object
      properties:
        type: {type: string, const: heat_drafted, pattern: ^(heat_drafted)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        stage: {type: integer, minimum: 1, maximum: 1000000000}
        tables:
          type: array
          items:
            type: array
            items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The players of each table.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, stage, tables, type]
      additionalProperties: true
    HeatInput:
      title: HeatInput
      description: One game for each player who is seated.
      type: object
      properties:
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        stage: {type: integer, minimum: 1, maximum: 16, description: Each cut opens a further one.}
        started: {type: boolean, description: 'Until then it is a draft, and takes no results.'}
        by_standings:
          type: [boolean, 'null']
          description: 'For the referee: whether a changed result voids it as a draft.'
        cut:
          anyOf:
          - {$ref: '#/components/schemas/CutInput'}
          - {type: 'null'}
          description: For the referee. Null unless this heat opens a stage.
        tables:
          type: array
          items: {$ref: '#/components/schemas/HeatTableInput'}
          minItems: 1
          maxItems: 2000
      required: [heat, stage, started, tables]
      additionalProperties: false
    HeatStartedEvent:
      title: HeatStartedEvent
      description: The draft was started.
      type: object
      properties:
        type: {type: string, const: heat_started, pattern: ^(heat_started)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        stage: {type: integer, minimum: 1, maximum: 1000000000}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, stage, type]
      additionalProperties: true
    HeatTable:
      title: HeatTable
      description: One table of a heat.
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The seat order, clockwise.
        status:
          type: string
          enum: [open, reported, disputed, confirmed, cancelled]
          description: Only a confirmed table counts.
        reports:
          type: array
          items: {$ref: '#/components/schemas/TableReport'}
          maxItems: 10
          description: Each player's last.
        result:
          anyOf:
          - {$ref: '#/components/schemas/TableResult'}
          - {type: 'null'}
          description: Null until it is confirmed.
      required: [players, reports, result, status, table]
      additionalProperties: true
    HeatTableInput:
      title: HeatTableInput
      description: One table of a heat.
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The seat order, clockwise. No repeats.
        status:
          type: string
          enum: [open, reported, disputed, confirmed, cancelled]
          description: Only a confirmed table counts.
        reports:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TableReportInput'}
          maxItems: 10
          description: Each player's last.
        result:
          anyOf:
          - {$ref: '#/components/schemas/TableResultInput'}
          - {type: 'null'}
          description: Null until it is confirmed.
      required: [players, status, table]
      additionalProperties: false
    Id:
      title: Id
      description: A string or an integer.
      oneOf:
      - {type: string}
      - {type: integer, format: int64, minimum: -9007199254740991, maximum: 9007199254740991}
    LegalAction:
      title: LegalAction
      oneOf:
      - {$ref: '#/components/schemas/PlayAction'}
      - {$ref: '#/components/schemas/ChooseRowAction'}
      - {$ref: '#/components/schemas/DraftAction'}
      - {$ref: '#/components/schemas/MoveRhinoAction'}
      - {$ref: '#/components/schemas/PlaceWallsAction'}
      - {$ref: '#/components/schemas/PlaceRoofAction'}
      - {$ref: '#/components/schemas/GiveRoofAction'}
      - {$ref: '#/components/schemas/ReportWallsAction'}
      - {$ref: '#/components/schemas/ReportRoofAction'}
      - {$ref: '#/components/schemas/ReportGiftAction'}
      - {$ref: '#/components/schemas/PassAction'}
      - {$ref: '#/components/schemas/ReportSymbolsAction'}
      discriminator:
        propertyName: type
        mapping: {play: '#/components/schemas/PlayAction', choose_row: '#/components/schemas/ChooseRowAction',
          draft: '#/components/schemas/DraftAction', move_rhino: '#/components/schemas/MoveRhinoAction',
          place_walls: '#/components/schemas/PlaceWallsAction', place_roof: '#/components/schemas/PlaceRoofAction',
          give_roof: '#/components/schemas/GiveRoofAction', report_walls: '#/components/schemas/ReportWallsAction',
          report_roof: '#/components/schemas/ReportRoofAction', report_gift: '#/components/schemas/ReportGiftAction',
          pass: '#/components/schemas/PassAction', report_symbols: '#/components/schemas/ReportSymbolsAction'}
    Listing:
      title: Listing
      oneOf:
      - {$ref: '#/components/schemas/SixNimmtListing'}
      - {$ref: '#/components/schemas/RhinoHeroListing'}
      discriminator:
        propertyName: id
        mapping: {hornochsen: '#/components/schemas/SixNimmtListing', haudegen: '#/components/schemas/SixNimmtListing',
          six_nimmt: '#/components/schemas/SixNimmtListing', rhino_hero: '#/components/schemas/RhinoHeroListing'}
      x-swift-identifiable: false
    Mistake:
      title: Mistake
      description: A move that costs more than 1.5 heads beyond its margin.
      type: object
      properties:
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the decision.}
        action: {$ref: '#/components/schemas/LegalAction', description: What the player did.}
        better: {$ref: '#/components/schemas/LegalAction', description: 'The best move, by what the player
            knew then.'}
        cost: {type: number, minimum: 0, maximum: 1000000000, description: The difference between their
            expected_heads.}
        text: {type: string, description: 'Only with a language: the mistake and its reason, for the player.'}
      required: [action, better, cost, step]
      additionalProperties: true
    MoveAction:
      title: MoveAction
      description: Moves a player among the open tables of the last heat, or seats or unseats them.
      type: object
      properties:
        type: {type: string, const: move, pattern: ^(move)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        table:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: Where they sit down, as the last. Null unseats them.
        swap_with:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: 'In place of table: the player with whom they change seats.'
        heat:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: If given, the action is refused unless this is the last heat.
      required: [player, type]
      additionalProperties: false
    MoveRhinoAction:
      title: MoveRhinoAction
      description: The player has moved the rhino onto the top roof, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: move_rhino, pattern: ^(move_rhino)$}
      required: [player, step, type]
      additionalProperties: true
    MoveRhinoActionInput:
      title: MoveRhinoActionInput
      description: The player has moved the rhino onto the top roof, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: move_rhino, pattern: ^(move_rhino)$}
      required: [player, type]
      additionalProperties: false
    OfferedChooseRowAction:
      title: OfferedChooseRowAction
      description: Say which row the player's revealed card goes to.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: choose_row, pattern: ^(choose_row)$}
        row: {type: integer, minimum: 0, maximum: 3, description: Counted from 0.}
      required: [player, row, step, type]
      additionalProperties: true
    OfferedDraftAction:
      title: OfferedDraftAction
      description: Pick one of the cards that lie face up.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: draft, pattern: ^(draft)$}
        card: {type: integer, minimum: 1, maximum: 104, description: A card of the deck.}
      required: [card, player, step, type]
      additionalProperties: true
    OfferedGiveRoofAction:
      title: OfferedGiveRoofAction
      description: 'Give the active player a roof to lay on their double.


        Our rulings: the giver chooses it, and one who holds only doubles gives nothing. If it was the

        giver''s last roof, they win when it is laid, unless the active player has won already.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: give_roof, pattern: ^(give_roof)$}
        card: {type: integer, minimum: 1, maximum: 31, description: 'A roof in the giver''s hand. Our
            ruling: not a double.'}
      required: [card, player, step, type]
      additionalProperties: true
    OfferedMoveRhinoAction:
      title: OfferedMoveRhinoAction
      description: The player has moved the rhino onto the top roof, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: move_rhino, pattern: ^(move_rhino)$}
      required: [player, step, type]
      additionalProperties: true
    OfferedPassAction:
      title: OfferedPassAction
      description: The player leaves their double uncovered.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: pass, pattern: ^(pass)$}
      required: [player, step, type]
      additionalProperties: true
    OfferedPlaceRoofAction:
      title: OfferedPlaceRoofAction
      description: 'The player has laid a roof, on walls or on a double, and the tower stands.


        Our rulings: a double must be covered, and the roof on it is the one that counts. The symbol

        on a player''s last roof has no effect, unless it is a double, and that win stands whatever

        follows.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: place_roof, pattern: ^(place_roof)$}
        card: {type: integer, minimum: 1, maximum: 31, description: A roof in the player's hand.}
      required: [card, player, step, type]
      additionalProperties: true
    OfferedPlaceWallsAction:
      title: OfferedPlaceWallsAction
      description: 'The player has placed the walls that the top roof shows, and the tower stands.


        Our ruling: the 28th wall ends the game on the spot, even on a floor that called for two.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: place_walls, pattern: ^(place_walls)$}
      required: [player, step, type]
      additionalProperties: true
    OfferedPlayAction:
      title: OfferedPlayAction
      description: Choose a card in secret, or with change_card, choose another.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: play, pattern: ^(play)$}
        card: {type: integer, minimum: 1, maximum: 104, description: A card in the player's hand.}
      required: [card, player, step, type]
      additionalProperties: true
    OfferedReportGiftAction:
      title: OfferedReportGiftAction
      description: 'From the active player: the giver has handed them a roof, which they must now lay.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: report_gift, pattern: ^(report_gift)$}
      required: [player, step, type]
      additionalProperties: true
    OfferedReportRoofAction:
      title: OfferedReportRoofAction
      description: The player has laid a roof from their hand, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: report_roof, pattern: ^(report_roof)$}
        symbol:
          type: string
          enum: [plain, reverse, skip, draw, double, rhino]
          description: What the roof shows.
      required: [player, step, symbol, type]
      additionalProperties: true
    OfferedReportSymbolsAction:
      title: OfferedReportSymbolsAction
      description: At the end, from each player whose rank depends on it, in any order.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: report_symbols, pattern: ^(report_symbols)$}
        symbols: {type: integer, minimum: 0, maximum: 31, description: How many of their roofs show a
            symbol.}
      required: [player, step, symbols, type]
      additionalProperties: true
    OfferedReportWallsAction:
      title: OfferedReportWallsAction
      description: The player has put up the walls that the real roof shows, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The decision that this answers.}
        type: {type: string, const: report_walls, pattern: ^(report_walls)$}
        walls: {type: integer, minimum: 1, maximum: 2}
      required: [player, step, type, walls]
      additionalProperties: true
    Outcome:
      title: Outcome
      description: 'What /resolve would answer to one request: either a resolution or a problem.'
      type: object
      properties:
        resolution: {$ref: '#/components/schemas/Resolution'}
        problem: {$ref: '#/components/schemas/Problem', description: Its pointers lead into that request.}
      additionalProperties: true
    PassAction:
      title: PassAction
      description: The player leaves their double uncovered.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: pass, pattern: ^(pass)$}
      required: [player, step, type]
      additionalProperties: true
    PassActionInput:
      title: PassActionInput
      description: The player leaves their double uncovered.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: pass, pattern: ^(pass)$}
      required: [player, type]
      additionalProperties: false
    PlaceRoofAction:
      title: PlaceRoofAction
      description: 'The player has laid a roof, on walls or on a double, and the tower stands.


        Our rulings: a double must be covered, and the roof on it is the one that counts. The symbol

        on a player''s last roof has no effect, unless it is a double, and that win stands whatever

        follows.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: place_roof, pattern: ^(place_roof)$}
        card: {type: integer, minimum: 1, maximum: 31, description: A roof in the player's hand.}
      required: [card, player, step, type]
      additionalProperties: true
    PlaceRoofActionInput:
      title: PlaceRoofActionInput
      description: 'The player has laid a roof, on walls or on a double, and the tower stands.


        Our rulings: a double must be covered, and the roof on it is the one that counts. The symbol

        on a player''s last roof has no effect, unless it is a double, and that win stands whatever

        follows.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: place_roof, pattern: ^(place_roof)$}
        card: {type: integer, minimum: 1, maximum: 31, description: A roof in the player's hand.}
      required: [card, player, type]
      additionalProperties: false
    PlaceWallsAction:
      title: PlaceWallsAction
      description: 'The player has placed the walls that the top roof shows, and the tower stands.


        Our ruling: the 28th wall ends the game on the spot, even on a floor that called for two.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: place_walls, pattern: ^(place_walls)$}
      required: [player, step, type]
      additionalProperties: true
    PlaceWallsActionInput:
      title: PlaceWallsActionInput
      description: 'The player has placed the walls that the top roof shows, and the tower stands.


        Our ruling: the 28th wall ends the game on the spot, even on a floor that called for two.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: place_walls, pattern: ^(place_walls)$}
      required: [player, type]
      additionalProperties: false
    Placing:
      title: Placing
      description: One line of a ranking.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        rank: {type: integer, minimum: 1, maximum: 1000000000, description: '1 is best. Our ruling: equal
            players share a rank, as in 1, 1, 3.'}
        score: {type: integer, minimum: 0, maximum: 1000000000, description: Lower is better. The game's
            listing says what it counts.}
      required: [player, rank, score]
      additionalProperties: true
    PlacingInput:
      title: PlacingInput
      description: One line of a ranking.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        rank: {type: integer, minimum: 1, maximum: 1000000000, description: '1 is best. Our ruling: equal
            players share a rank, as in 1, 1, 3.'}
        score: {type: integer, minimum: 0, maximum: 1000000000, description: Lower is better. The game's
            listing says what it counts.}
      required: [player, rank, score]
      additionalProperties: false
    PlayAction:
      title: PlayAction
      description: Choose a card in secret, or with change_card, choose another.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: play, pattern: ^(play)$}
        card: {type: integer, minimum: 1, maximum: 104, description: A card in the player's hand.}
      required: [card, player, step, type]
      additionalProperties: true
    PlayActionInput:
      title: PlayActionInput
      description: Choose a card in secret, or with change_card, choose another.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: play, pattern: ^(play)$}
        card: {type: integer, minimum: 1, maximum: 104, description: A card in the player's hand.}
      required: [card, player, type]
      additionalProperties: false
    PlayInput:
      title: PlayInput
      description: A card that lies face up, and who played it.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104}
        row:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
          description: The row that the player picks, from 0. It counts only if they have a choice.
      required: [card, player]
      additionalProperties: false
    PlayerEnteredEvent:
      title: PlayerEnteredEvent
      description: A player entered, or came back.
      type: object
      properties:
        type: {type: string, const: player_entered, pattern: ^(player_entered)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    PlayerMovedEvent:
      title: PlayerMovedEvent
      description: A player was moved, seated or unseated. A swap gives one for each of the two.
      type: object
      properties:
        type: {type: string, const: player_moved, pattern: ^(player_moved)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: Null if they have no seat now.
        from_table:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: Null if they had none.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [from_table, heat, player, table, type]
      additionalProperties: true
    PlayerResignedEvent:
      title: PlayerResignedEvent
      description: A player gave up.
      type: object
      properties:
        type: {type: string, const: player_resigned, pattern: ^(player_resigned)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    PlayerWithdrewEvent:
      title: PlayerWithdrewEvent
      description: A player withdrew.
      type: object
      properties:
        type: {type: string, const: player_withdrew, pattern: ^(player_withdrew)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        removed: {type: boolean, description: 'They had never been seated, and are no longer among the
            players.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, removed, type]
      additionalProperties: true
    Problem:
      title: Problem
      description: A refusal (RFC 9457). A refused request changes nothing.
      type: object
      properties:
        type: {type: string, description: 'A path that leads to this kind of problem''s page, or about:blank.'}
        title: {type: string}
        status: {type: integer, minimum: 400, maximum: 599, description: The HTTP status.}
        detail: {type: string, description: 'What is wrong, for people.'}
        errors:
          type: array
          items: {$ref: '#/components/schemas/ProblemError'}
          description: Each fault that was found, 20 at most.
      required: [detail, errors, status, title, type]
      additionalProperties: true
    ProblemError:
      title: ProblemError
      description: One thing to mend.
      type: object
      properties:
        code: {type: string, description: For programs. The page that the problem's type leads to lists
            the codes.}
        pointer: {type: string, description: 'Where in the request, as a JSON pointer (RFC 6901).'}
        detail: {type: string, description: For people.}
        params:
          type: object
          additionalProperties: {}
          description: The values in detail by name, for wording it in another language.
        text: {type: string, description: 'Only with a language: if a player can cause this error, what
            to tell that player.'}
      required: [code, detail, params, pointer]
      additionalProperties: true
    Record:
      title: Record
      description: All that is needed to replay one game.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the layout.}
        setup: {$ref: '#/components/schemas/Setup', description: 'The /new request, with all its options
            and with its seed, unless the dealer is host.'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/ResultInput'}
          - {type: 'null'}
          description: As claimed. Each key that is given must match the replay.
        commitment:
          type: [string, 'null']
          description: As the views showed it during the game.
        meta: {description: Whatever the host wants to keep. It is not checked.}
        actions:
          type: array
          items: {$ref: '#/components/schemas/ActionInput'}
          description: All that were applied, in order.
      required: [actions, format, setup]
      additionalProperties: false
    Replay:
      title: Replay
      description: A game, step by step.
      type: object
      properties:
        frames:
          type: array
          items: {$ref: '#/components/schemas/Resolution'}
          description: First that of /new, then one whenever step has moved on, and one after the last
            action if anything is left to show. Each has the events since the frame before.
      required: [frames]
      additionalProperties: true
    ReplayRequest:
      title: ReplayRequest
      description: A record, finished or not. Its claims are not checked.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the layout.}
        setup: {$ref: '#/components/schemas/Setup', description: 'The /new request, with all its options
            and with its seed, unless the dealer is host.'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/ResultInput'}
          - {type: 'null'}
          description: As claimed. Each key that is given must match the replay.
        commitment:
          type: [string, 'null']
          description: As the views showed it during the game.
        meta: {description: Whatever the host wants to keep. It is not checked.}
        actions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/ActionInput'}
          description: Those so far, in order.
        views:
          type: [boolean, 'null']
          description: 'Also answer with each player''s view and the spectator''s. Default: false.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [format, setup]
      additionalProperties: false
    ReportAction:
      title: ReportAction
      description: From a player, in place of their earlier report. Two that agree, and none against,
        count.
      type: object
      properties:
        type: {type: string, const: report, pattern: ^(report)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        player: {type: string, minLength: 1, maxLength: 64, description: Who reports. The host checks
            that this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        result: {$ref: '#/components/schemas/TableResultInput'}
      required: [heat, player, result, table, type]
      additionalProperties: false
    ReportGiftAction:
      title: ReportGiftAction
      description: 'From the active player: the giver has handed them a roof, which they must now lay.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: report_gift, pattern: ^(report_gift)$}
      required: [player, step, type]
      additionalProperties: true
    ReportGiftActionInput:
      title: ReportGiftActionInput
      description: 'From the active player: the giver has handed them a roof, which they must now lay.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: report_gift, pattern: ^(report_gift)$}
      required: [player, type]
      additionalProperties: false
    ReportRoofAction:
      title: ReportRoofAction
      description: The player has laid a roof from their hand, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: report_roof, pattern: ^(report_roof)$}
        symbol:
          type: string
          enum: [plain, reverse, skip, draw, double, rhino]
          description: What the roof shows.
      required: [player, step, symbol, type]
      additionalProperties: true
    ReportRoofActionInput:
      title: ReportRoofActionInput
      description: The player has laid a roof from their hand, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: report_roof, pattern: ^(report_roof)$}
        symbol:
          type: string
          enum: [plain, reverse, skip, draw, double, rhino]
          description: What the roof shows.
      required: [player, symbol, type]
      additionalProperties: false
    ReportSymbolsAction:
      title: ReportSymbolsAction
      description: At the end, from each player whose rank depends on it, in any order.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: report_symbols, pattern: ^(report_symbols)$}
        symbols: {type: integer, minimum: 0, maximum: 31, description: How many of their roofs show a
            symbol.}
      required: [player, step, symbols, type]
      additionalProperties: true
    ReportSymbolsActionInput:
      title: ReportSymbolsActionInput
      description: At the end, from each player whose rank depends on it, in any order.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: report_symbols, pattern: ^(report_symbols)$}
        symbols: {type: integer, minimum: 0, maximum: 31, description: How many of their roofs show a
            symbol.}
      required: [player, symbols, type]
      additionalProperties: false
    ReportWallsAction:
      title: ReportWallsAction
      description: The player has put up the walls that the real roof shows, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Who
            acts. The host checks that this is who sent it.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: 'The decision that this answers.
            If that has passed, the action is discarded.'}
        type: {type: string, const: report_walls, pattern: ^(report_walls)$}
        walls: {type: integer, minimum: 1, maximum: 2}
      required: [player, step, type, walls]
      additionalProperties: true
    ReportWallsActionInput:
      title: ReportWallsActionInput
      description: The player has put up the walls that the real roof shows, and the tower stands.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: report_walls, pattern: ^(report_walls)$}
        walls: {type: integer, minimum: 1, maximum: 2}
      required: [player, type, walls]
      additionalProperties: false
    ResignActionInput:
      title: ResignActionInput
      description: 'Give up. Our rulings: the player ranks last, and the last player left wins.


        In 6 nimmt! they make default moves from now on. In Rhino Hero their seat is skipped.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Who acts. The host checks that
            this is who sent it., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        type: {type: string, const: resign, pattern: ^(resign)$}
      required: [player, type]
      additionalProperties: false
    Resolution:
      title: Resolution
      description: The next state, and how it came about. Only the views are safe to pass on to players.
      type: object
      properties:
        state: {$ref: '#/components/schemas/State', description: 'Complete and canonical. Keep it, and
            send it back untouched with the next actions.'}
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: All that happened, in order, secrets included.
        awaiting:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The players whom the game waits for, in seat order.
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
          description: Null until the game is over.
        views:
          type: object
          additionalProperties: {$ref: '#/components/schemas/View'}
          description: Each player's view, if the request asked for views.
        spectator_view: {$ref: '#/components/schemas/View', description: 'What anyone may see, if the
            request asked for views.'}
        rules: {type: string, description: 'Only with a language: in the answer of /new, how to play this
            game with these options.'}
      required: [awaiting, events, result, state]
      additionalProperties: true
    ResolveRequest:
      title: ResolveRequest
      description: A state, and what happened since. Without actions, the state is only checked.
      type: object
      properties:
        state: {$ref: '#/components/schemas/StateInput', description: 'As the last answer gave it, or
            written by hand.'}
        actions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/ActionInput'}
          description: Actions of the state's game, applied in order, all or nothing.
        views:
          type: [boolean, 'null']
          description: 'Also answer with each player''s view and the spectator''s. Default: false.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [state]
      additionalProperties: false
    Result:
      title: Result
      description: How a game ended.
      type: object
      properties:
        reason: {type: string, description: Why it ended. The description of the game's listing names
            the reasons.}
        winners:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: array
          items: {$ref: '#/components/schemas/Placing'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
      required: [ranking, reason, winners]
      additionalProperties: true
    ResultConfirmedEvent:
      title: ResultConfirmedEvent
      description: A result counts.
      type: object
      properties:
        type: {type: string, const: result_confirmed, pattern: ^(result_confirmed)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        replaced:
          anyOf:
          - {$ref: '#/components/schemas/TableResult'}
          - {type: 'null'}
          description: The result that counted until now.
        note:
          type: [string, 'null']
          description: As the host gave it.
        result: {$ref: '#/components/schemas/TableResult'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, note, replaced, result, table, type]
      additionalProperties: true
    ResultDisputedEvent:
      title: ResultDisputedEvent
      description: A table's reports differ.
      type: object
      properties:
        type: {type: string, const: result_disputed, pattern: ^(result_disputed)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, table, type]
      additionalProperties: true
    ResultInput:
      title: ResultInput
      description: How a game ended.
      type: object
      properties:
        reason:
          type: [string, 'null']
          description: Why it ended. The description of the game's listing names the reasons.
        winners:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/PlacingInput'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
      additionalProperties: false
    ResultReportedEvent:
      title: ResultReportedEvent
      description: A player reported a result.
      type: object
      properties:
        type: {type: string, const: result_reported, pattern: ^(result_reported)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        result: {$ref: '#/components/schemas/TableResult'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, player, result, table, type]
      additionalProperties: true
    RevealedCard:
      title: RevealedCard
      description: A card that was turned face up, and who played it.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104}
      required: [card, player]
      additionalProperties: true
    RevealedCardInput:
      title: RevealedCardInput
      description: A card that was turned face up, and who played it.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104}
      required: [card, player]
      additionalProperties: false
    Review:
      title: Review
      description: One player's game.
      type: object
      properties:
        rounds:
          type: array
          items: {$ref: '#/components/schemas/ReviewedRound'}
          description: Those in which the record has a card of the player.
      required: [rounds]
      additionalProperties: true
    ReviewRequest:
      title: ReviewRequest
      description: A record, finished or not, and whose review it is. Its claims are not checked.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the layout.}
        setup: {$ref: '#/components/schemas/Setup', description: 'The /new request, with all its options
            and with its seed, unless the dealer is host.'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/ResultInput'}
          - {type: 'null'}
          description: As claimed. Each key that is given must match the replay.
        commitment:
          type: [string, 'null']
          description: As the views showed it during the game.
        meta: {description: Whatever the host wants to keep. It is not checked.}
        actions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/ActionInput'}
          description: Those so far, in order.
        player: {type: string, minLength: 1, maxLength: 64, description: Whose moves to judge., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        round:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: 'Judge only this round. Default: all.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [format, player, setup]
      additionalProperties: false
    ReviewedRound:
      title: ReviewedRound
      description: One round, as one player played it.
      type: object
      properties:
        round: {type: integer, minimum: 1, maximum: 1000000000}
        heads: {type: integer, minimum: 0, maximum: 1000000000, description: What the player took.}
        expected_heads: {type: number, minimum: 0, maximum: 1000000000, description: That of the best
            move at the round's first card.}
        mistakes:
          type: array
          items: {$ref: '#/components/schemas/Mistake'}
          description: The three worst at most, in order of play.
        text: {type: string, description: 'Only with a language: how the round went, for the player.'}
      required: [expected_heads, heads, mistakes, round]
      additionalProperties: true
    RhinoHeroBotView:
      title: RhinoHeroBotView
      description: A player's Rhino Hero view, as the referee gave it. The bots read only these keys.
      type: object
      properties:
        player:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Whose view this is.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        hand:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 128}
          maxItems: 128
        commitment:
          type: [string, 'null']
          description: Only makes the bots' luck differ from game to game.
        game:
          type: string
          enum: [rhino_hero]
          description: The id of a game, as /games lists it.
          pattern: ^(rhino_hero)$
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RhinoHeroOfferedAction'}
          maxItems: 128
          description: The bot answers with one of these.
      required: [game, legal_actions]
      additionalProperties: true
    RhinoHeroCard:
      title: RhinoHeroCard
      description: A roof.
      type: object
      properties:
        card: {type: integer, minimum: 1, maximum: 31}
        symbol: {type: string, description: 'plain, reverse, skip, draw, double or rhino.'}
        walls: {type: integer, minimum: 1, maximum: 2, description: 'The walls that it calls for. Our
            assumption: see one_wall_roofs.'}
      required: [card, symbol, walls]
      additionalProperties: true
    RhinoHeroLegalAction:
      title: RhinoHeroLegalAction
      oneOf:
      - {$ref: '#/components/schemas/MoveRhinoAction'}
      - {$ref: '#/components/schemas/PlaceWallsAction'}
      - {$ref: '#/components/schemas/PlaceRoofAction'}
      - {$ref: '#/components/schemas/GiveRoofAction'}
      discriminator:
        propertyName: type
        mapping: {move_rhino: '#/components/schemas/MoveRhinoAction', place_walls: '#/components/schemas/PlaceWallsAction',
          place_roof: '#/components/schemas/PlaceRoofAction', give_roof: '#/components/schemas/GiveRoofAction'}
    RhinoHeroListing:
      title: RhinoHeroListing
      description: 'Rhino Hero.


        In its result, a score is roofs left, and the reason is last_roof, collapse, walls_used_up or

        resignation.'
      type: object
      properties:
        id:
          type: string
          description: What a request gives as its game.
          not:
            enum: [hornochsen, haudegen, six_nimmt]
        name: {type: string, description: What to show to people.}
        min_players: {type: integer, minimum: 1, maximum: 1000000000}
        max_players: {type: integer, minimum: 1, maximum: 1000000000}
        options: {$ref: '#/components/schemas/RhinoHeroOptions', description: The defaults.}
        cards:
          type: array
          items: {$ref: '#/components/schemas/RhinoHeroCard'}
      required: [cards, id, max_players, min_players, name, options]
      additionalProperties: true
    RhinoHeroOfferedAction:
      title: RhinoHeroOfferedAction
      oneOf:
      - {$ref: '#/components/schemas/OfferedMoveRhinoAction'}
      - {$ref: '#/components/schemas/OfferedPlaceWallsAction'}
      - {$ref: '#/components/schemas/OfferedPlaceRoofAction'}
      - {$ref: '#/components/schemas/OfferedGiveRoofAction'}
      discriminator:
        propertyName: type
        mapping: {move_rhino: '#/components/schemas/OfferedMoveRhinoAction', place_walls: '#/components/schemas/OfferedPlaceWallsAction',
          place_roof: '#/components/schemas/OfferedPlaceRoofAction', give_roof: '#/components/schemas/OfferedGiveRoofAction'}
    RhinoHeroOptions:
      title: RhinoHeroOptions
      description: The options of Rhino Hero.
      type: object
      properties:
        foundation:
          type: string
          enum: [easy, expert]
          description: easy calls for two walls, expert for one.
        one_wall_roofs:
          type: array
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: 'A roof calls for one wall if it is listed here, and otherwise for two. Our assumption,
            and the default: the multiples of 3.'
      required: [foundation, one_wall_roofs]
      additionalProperties: true
    RhinoHeroOptionsInput:
      title: RhinoHeroOptionsInput
      description: The options of Rhino Hero.
      type: object
      properties:
        foundation:
          anyOf:
          - title: foundation
            type: string
            enum: [easy, expert]
          - {type: 'null'}
          description: 'easy calls for two walls, expert for one. Default: easy.'
        one_wall_roofs:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: 'A roof calls for one wall if it is listed here, and otherwise for two. Our assumption,
            and the default: the multiples of 3. No repeats.'
      additionalProperties: false
    RhinoHeroSetup:
      title: RhinoHeroSetup
      description: A new game of Rhino Hero. The first seat starts.
      type: object
      properties:
        views:
          type: [boolean, 'null']
          description: 'Also answer with each player''s view and the spectator''s. Default: false.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
        seed:
          anyOf:
          - {$ref: '#/components/schemas/Seed'}
          - {type: 'null'}
          description: 'Decides every deal, so keep it secret until the game is over. Default: 256 random
            bits. An integer stands for its decimal string.'
        dealer:
          anyOf:
          - title: dealer
            type: string
            enum: [referee, host]
          - {type: 'null'}
          description: 'With host, the game has no seed and waits in phase deal for the host''s own cards.
            Default: referee.'
        game:
          type: string
          enum: [rhino_hero]
          description: The id of a game, as /games lists it.
          pattern: ^(rhino_hero)$
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 5
          description: The seat order, clockwise. Names are compared exactly. No repeats.
        options:
          anyOf:
          - {$ref: '#/components/schemas/RhinoHeroOptionsInput'}
          - {type: 'null'}
      required: [game, players]
      additionalProperties: false
    RhinoHeroState:
      title: RhinoHeroState
      description: 'A Rhino Hero table. It shows every hand, so it stays with the host, who returns it
        untouched.


        If you write one yourself, give game, players and hands. All else has a default.'
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the state's layout.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the open decision.}
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: The seat order, clockwise. Names are compared exactly.
        active: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Whose
            turn it is.}
        direction:
          type: string
          enum: [clockwise, counterclockwise]
          description: The way that play goes.
        rhino:
          type: [integer, 'null']
          minimum: 0
          maximum: 27
          description: The floor on whose roof the rhino stands.
        finished:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who has won by their last roof.
        collapsed_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who toppled the tower.
        resigned:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: Who has resigned.
        game:
          type: string
          description: The id of a game, as /games lists it.
          not:
            enum: [hornochsen, haudegen, six_nimmt, rhino_hero_tabletop]
        options: {$ref: '#/components/schemas/RhinoHeroOptions'}
        seed:
          type: [string, 'null']
          description: Decides every deal. Without one, the host deals.
        phase:
          type: string
          enum: [deal, move_rhino, place_walls, place_roof, give_roof, second_roof, over]
        hands:
          type: object
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 31}
            maxItems: 62
          maxProperties: 10
          description: Each player's roofs. A given roof is the receiver's until it is laid.
        deck:
          type: array
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: The draw pile, top first.
        tower:
          type: array
          items: {$ref: '#/components/schemas/Floor'}
          maxItems: 32
          description: The floors, from the bottom.
      required: [active, collapsed_by, deck, direction, finished, format, game, hands, options, phase,
        players, rhino, seed, step, tower]
      additionalProperties: true
    RhinoHeroStateInput:
      title: RhinoHeroStateInput
      description: 'A Rhino Hero table. It shows every hand, so it stays with the host, who returns it
        untouched.


        If you write one yourself, give game, players and hands. All else has a default.'
      type: object
      properties:
        format:
          type: [integer, 'null']
          minimum: 1
          maximum: 1
          description: The version of the state's layout.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: 'The number of the open decision. Default: 1.'
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 5
          description: The seat order, clockwise. Names are compared exactly. No repeats.
        active:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: 'Whose turn it is. Default: the first seat that has not resigned.'
        direction:
          anyOf:
          - title: direction
            type: string
            enum: [clockwise, counterclockwise]
          - {type: 'null'}
          description: 'The way that play goes. Default: clockwise.'
        rhino:
          type: [integer, 'null']
          minimum: 0
          maximum: 27
          description: The floor on whose roof the rhino stands.
        finished:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who has won by their last roof.
        collapsed_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who toppled the tower.
        resigned:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: Who has resigned. No repeats.
        game:
          type: string
          enum: [rhino_hero]
          description: The id of a game, as /games lists it.
          pattern: ^(rhino_hero)$
        options:
          anyOf:
          - {$ref: '#/components/schemas/RhinoHeroOptionsInput'}
          - {type: 'null'}
        seed:
          anyOf:
          - {$ref: '#/components/schemas/Seed'}
          - {type: 'null'}
          description: Decides every deal. Without one, the host deals.
        phase:
          anyOf:
          - title: phase
            type: string
            enum: [deal, move_rhino, place_walls, place_roof, give_roof, second_roof, over]
          - {type: 'null'}
          description: 'Default: place_walls.'
        hands:
          anyOf:
          - title: hands
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: integer, minimum: 1, maximum: 31}
              maxItems: 62
            maxProperties: 10
          - {type: 'null'}
          description: Each player's roofs. A given roof is the receiver's until it is laid.
        deck:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 31}
          maxItems: 62
          description: 'The draw pile, top first. Default: all other roofs, ascending.'
        tower:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/FloorInput'}
          maxItems: 32
          description: The floors, from the bottom.
      required: [game, players]
      additionalProperties: false
    RhinoHeroTabletopBotView:
      title: RhinoHeroTabletopBotView
      description: A view of a real Rhino Hero table, as the referee gave it. The bots read only these
        keys.
      type: object
      properties:
        player:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Whose view this is.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        hand:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 128}
          maxItems: 128
        commitment:
          type: [string, 'null']
          description: Only makes the bots' luck differ from game to game.
        game:
          type: string
          enum: [rhino_hero_tabletop]
          description: The id of a game, as /games lists it.
          pattern: ^(rhino_hero_tabletop)$
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RhinoHeroTabletopOfferedAction'}
          maxItems: 128
          description: The bot answers with one of these.
      required: [game, legal_actions]
      additionalProperties: true
    RhinoHeroTabletopLegalAction:
      title: RhinoHeroTabletopLegalAction
      oneOf:
      - {$ref: '#/components/schemas/MoveRhinoAction'}
      - {$ref: '#/components/schemas/ReportWallsAction'}
      - {$ref: '#/components/schemas/ReportRoofAction'}
      - {$ref: '#/components/schemas/ReportGiftAction'}
      - {$ref: '#/components/schemas/PassAction'}
      - {$ref: '#/components/schemas/ReportSymbolsAction'}
      discriminator:
        propertyName: type
        mapping: {move_rhino: '#/components/schemas/MoveRhinoAction', report_walls: '#/components/schemas/ReportWallsAction',
          report_roof: '#/components/schemas/ReportRoofAction', report_gift: '#/components/schemas/ReportGiftAction',
          pass: '#/components/schemas/PassAction', report_symbols: '#/components/schemas/ReportSymbolsAction'}
    RhinoHeroTabletopListing:
      title: RhinoHeroTabletopListing
      description: Rhino Hero with real cards. Its results are those of rhino_hero.
      type: object
      properties:
        id: {type: string, description: What a request gives as its game.}
        name: {type: string, description: What to show to people.}
        min_players: {type: integer, minimum: 1, maximum: 1000000000}
        max_players: {type: integer, minimum: 1, maximum: 1000000000}
        options: {$ref: '#/components/schemas/RhinoHeroTabletopOptions', description: The defaults.}
        roofs:
          type: array
          items: {$ref: '#/components/schemas/RoofKind'}
      required: [id, max_players, min_players, name, options, roofs]
      additionalProperties: true
    RhinoHeroTabletopOfferedAction:
      title: RhinoHeroTabletopOfferedAction
      oneOf:
      - {$ref: '#/components/schemas/OfferedMoveRhinoAction'}
      - {$ref: '#/components/schemas/OfferedReportWallsAction'}
      - {$ref: '#/components/schemas/OfferedReportRoofAction'}
      - {$ref: '#/components/schemas/OfferedReportGiftAction'}
      - {$ref: '#/components/schemas/OfferedPassAction'}
      - {$ref: '#/components/schemas/OfferedReportSymbolsAction'}
      discriminator:
        propertyName: type
        mapping: {move_rhino: '#/components/schemas/OfferedMoveRhinoAction', report_walls: '#/components/schemas/OfferedReportWallsAction',
          report_roof: '#/components/schemas/OfferedReportRoofAction', report_gift: '#/components/schemas/OfferedReportGiftAction',
          pass: '#/components/schemas/OfferedPassAction', report_symbols: '#/components/schemas/OfferedReportSymbolsAction'}
    RhinoHeroTabletopOptions:
      title: RhinoHeroTabletopOptions
      description: The options of Rhino Hero with real cards.
      type: object
      properties:
        foundation:
          type: string
          enum: [easy, expert]
          description: easy calls for two walls, expert for one.
      required: [foundation]
      additionalProperties: true
    RhinoHeroTabletopOptionsInput:
      title: RhinoHeroTabletopOptionsInput
      description: The options of Rhino Hero with real cards.
      type: object
      properties:
        foundation:
          anyOf:
          - title: foundation
            type: string
            enum: [easy, expert]
          - {type: 'null'}
          description: 'easy calls for two walls, expert for one. Default: easy.'
      additionalProperties: false
    RhinoHeroTabletopSetup:
      title: RhinoHeroTabletopSetup
      description: A new game of Rhino Hero in which nobody tells the referee a hand. The first seat starts.
      type: object
      properties:
        views:
          type: [boolean, 'null']
          description: 'Also answer with each player''s view and the spectator''s. Default: false.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
        game:
          type: string
          enum: [rhino_hero_tabletop]
          description: The id of a game, as /games lists it.
          pattern: ^(rhino_hero_tabletop)$
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 5
          description: The seat order, clockwise. Names are compared exactly. No repeats.
        options:
          anyOf:
          - {$ref: '#/components/schemas/RhinoHeroTabletopOptionsInput'}
          - {type: 'null'}
      required: [game, players]
      additionalProperties: false
    RhinoHeroTabletopState:
      title: RhinoHeroTabletopState
      description: 'A real Rhino Hero table, as an onlooker knows it. It holds no secret.


        If you write one yourself, give game and players, and hand_sizes once a roof is laid.'
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the state's layout.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the open decision.}
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: The seat order, clockwise. Names are compared exactly.
        active: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Whose
            turn it is.}
        direction:
          type: string
          enum: [clockwise, counterclockwise]
          description: The way that play goes.
        rhino:
          type: [integer, 'null']
          minimum: 0
          maximum: 27
          description: The floor on whose roof the rhino stands.
        finished:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who has won by their last roof.
        collapsed_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who toppled the tower.
        resigned:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: Who has resigned.
        game:
          type: string
          description: The id of a game, as /games lists it.
          not:
            enum: [hornochsen, haudegen, six_nimmt, rhino_hero]
        options: {$ref: '#/components/schemas/RhinoHeroTabletopOptions'}
        phase:
          type: string
          enum: [move_rhino, place_walls, place_roof, second_roof, given_roof, count_symbols, over]
        hand_sizes:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 31}
          maxProperties: 10
          description: How many roofs each player holds.
        deck_size: {type: integer, minimum: 0, maximum: 31, description: The roofs in the draw pile.}
        tower:
          type: array
          items: {$ref: '#/components/schemas/TabletopFloor'}
          maxItems: 32
          description: The floors, from the bottom.
        symbol_counts:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 31}
          maxProperties: 10
          description: At the end, the symbols that tied players have reported.
      required: [active, collapsed_by, deck_size, direction, finished, format, game, hand_sizes, options,
        phase, players, resigned, rhino, step, symbol_counts, tower]
      additionalProperties: true
    RhinoHeroTabletopStateInput:
      title: RhinoHeroTabletopStateInput
      description: 'A real Rhino Hero table, as an onlooker knows it. It holds no secret.


        If you write one yourself, give game and players, and hand_sizes once a roof is laid.'
      type: object
      properties:
        format:
          type: [integer, 'null']
          minimum: 1
          maximum: 1
          description: The version of the state's layout.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: 'The number of the open decision. Default: 1.'
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 5
          description: The seat order, clockwise. Names are compared exactly. No repeats.
        active:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: 'Whose turn it is. Default: the first seat that has not resigned.'
        direction:
          anyOf:
          - title: direction
            type: string
            enum: [clockwise, counterclockwise]
          - {type: 'null'}
          description: 'The way that play goes. Default: clockwise.'
        rhino:
          type: [integer, 'null']
          minimum: 0
          maximum: 27
          description: The floor on whose roof the rhino stands.
        finished:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who has won by their last roof.
        collapsed_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who toppled the tower.
        resigned:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: Who has resigned. No repeats.
        game:
          type: string
          enum: [rhino_hero_tabletop]
          description: The id of a game, as /games lists it.
          pattern: ^(rhino_hero_tabletop)$
        options:
          anyOf:
          - {$ref: '#/components/schemas/RhinoHeroTabletopOptionsInput'}
          - {type: 'null'}
        phase:
          anyOf:
          - title: phase
            type: string
            enum: [move_rhino, place_walls, place_roof, second_roof, given_roof, count_symbols, over]
          - {type: 'null'}
          description: 'Default: place_walls.'
        hand_sizes:
          anyOf:
          - title: hand_sizes
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 0
              maximum: 31
            maxProperties: 10
          - {type: 'null'}
          description: 'How many roofs each player holds. Default: as they are dealt.'
        deck_size:
          type: [integer, 'null']
          minimum: 0
          maximum: 31
          description: 'The roofs in the draw pile. Default: all the others.'
        tower:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TabletopFloorInput'}
          maxItems: 32
          description: The floors, from the bottom.
        symbol_counts:
          anyOf:
          - title: symbol_counts
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 0
              maximum: 31
            maxProperties: 10
          - {type: 'null'}
          description: At the end, the symbols that tied players have reported.
      required: [game, players]
      additionalProperties: false
    RhinoHeroTabletopView:
      title: RhinoHeroTabletopView
      description: A real Rhino Hero table. Its legal actions are all that could have happened there.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1000000000, description: The version of the layout.}
        game:
          type: string
          description: The id of the game.
          not:
            enum: [hornochsen, haudegen, six_nimmt, rhino_hero]
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The seat order, clockwise.
        player:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Whose view this is. Null for the spectator.
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the open decision.}
        phase: {type: string, description: As in the state.}
        awaiting:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The players whom the game waits for, in seat order.
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
          description: Null until the game is over.
        commitment:
          type: [string, 'null']
          description: 'Seals the seed, if there is one: SHA-256 over `hornref/commit/SEED`, in hex.'
        walls_left: {type: integer, minimum: 0, maximum: 1000000000, description: The walls that are not
            yet in the tower.}
        giver: {type: string, minLength: 1, maxLength: 64, description: 'Only in phase second_roof: who
            would give the active player a roof.'}
        options: {$ref: '#/components/schemas/RhinoHeroTabletopOptions'}
        tower:
          type: array
          items: {$ref: '#/components/schemas/TabletopFloor'}
          maxItems: 32
          description: The floors, from the bottom.
        rhino:
          type: [integer, 'null']
          minimum: 0
          maximum: 27
          description: The floor on whose roof the rhino stands.
        active: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Whose
            turn it is.}
        direction:
          type: string
          enum: [clockwise, counterclockwise]
          description: The way that play goes.
        deck_size: {type: integer, minimum: 0, maximum: 31, description: The roofs in the draw pile.}
        finished:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who has won by their last roof.
        collapsed_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who toppled the tower.
        resigned:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: Who has resigned.
        hand_sizes:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 31}
          maxProperties: 10
          description: How many roofs each player holds.
        symbol_counts:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 31}
          maxProperties: 10
          description: At the end, the symbols that tied players have reported.
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RhinoHeroTabletopLegalAction'}
          description: Lowest card or row first. Send one to /resolve as it is.
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: This call's events, without what the viewer may not know.
        text: {$ref: '#/components/schemas/ViewText', description: Only with a language.}
      required: [active, awaiting, collapsed_by, commitment, deck_size, direction, events, finished, format,
        game, hand_sizes, legal_actions, options, phase, player, players, resigned, result, rhino, step,
        symbol_counts, tower, walls_left]
      additionalProperties: true
    RhinoHeroView:
      title: RhinoHeroView
      description: All that one player, or a spectator, may know of a Rhino Hero table.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1000000000, description: The version of the layout.}
        game:
          type: string
          description: The id of the game.
          not:
            enum: [hornochsen, haudegen, six_nimmt, rhino_hero_tabletop]
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The seat order, clockwise.
        player:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Whose view this is. Null for the spectator.
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the open decision.}
        phase: {type: string, description: As in the state.}
        awaiting:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The players whom the game waits for, in seat order.
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
          description: Null until the game is over.
        commitment:
          type: [string, 'null']
          description: 'Seals the seed, if there is one: SHA-256 over `hornref/commit/SEED`, in hex.'
        hand:
          type: array
          items: {type: integer, minimum: 1, maximum: 1000000000}
          description: The viewer's cards, ascending. Empty for the spectator.
        hand_sizes:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          description: How many cards each player holds.
        walls_due: {type: integer, minimum: 1, maximum: 2, description: 'Only in phase place_walls: how
            many to put up.'}
        walls_left: {type: integer, minimum: 0, maximum: 1000000000, description: The walls that are not
            yet in the tower.}
        deck_size: {type: integer, minimum: 0, maximum: 1000000000, description: The roofs in the draw
            pile.}
        options: {$ref: '#/components/schemas/RhinoHeroOptions'}
        tower:
          type: array
          items: {$ref: '#/components/schemas/Floor'}
          maxItems: 32
          description: The floors, from the bottom.
        rhino:
          type: [integer, 'null']
          minimum: 0
          maximum: 27
          description: The floor on whose roof the rhino stands.
        active: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$', description: Whose
            turn it is.}
        direction:
          type: string
          enum: [clockwise, counterclockwise]
          description: The way that play goes.
        finished:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who has won by their last roof.
        collapsed_by:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Who toppled the tower.
        resigned:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 5
          description: Who has resigned.
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RhinoHeroLegalAction'}
          description: Lowest card or row first. Send one to /resolve as it is.
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: This call's events, without what the viewer may not know.
        text: {$ref: '#/components/schemas/ViewText', description: Only with a language.}
      required: [active, awaiting, collapsed_by, commitment, deck_size, direction, events, finished, format,
        game, hand, hand_sizes, legal_actions, options, phase, player, players, resigned, result, rhino,
        step, tower, walls_left]
      additionalProperties: true
    RhinoMovedEvent:
      title: RhinoMovedEvent
      description: The rhino went up.
      type: object
      properties:
        type: {type: string, const: rhino_moved, pattern: ^(rhino_moved)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        floor: {type: integer, minimum: 0, maximum: 27, description: 'Counted from 0, at the bottom.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [floor, player, type]
      additionalProperties: true
    RoofDrawnEvent:
      title: RoofDrawnEvent
      description: 'A player drew the top roof of the pile. Our ruling: at once, before they build.'
      type: object
      properties:
        type: {type: string, const: roof_drawn, pattern: ^(roof_drawn)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 31, description: Only that player sees it.}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    RoofGivenEvent:
      title: RoofGivenEvent
      description: A player gave a roof to lay on a double.
      type: object
      properties:
        type: {type: string, const: roof_given, pattern: ^(roof_given)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        to: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 31}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [card, player, to, type]
      additionalProperties: true
    RoofKind:
      title: RoofKind
      description: The roofs in the box that show one symbol.
      type: object
      properties:
        symbol: {type: string, description: 'plain, reverse, skip, draw, double or rhino.'}
        count: {type: integer, minimum: 1, maximum: 1000000000}
      required: [count, symbol]
      additionalProperties: true
    RoofPlacedEvent:
      title: RoofPlacedEvent
      description: A roof was laid.
      type: object
      properties:
        type: {type: string, const: roof_placed, pattern: ^(roof_placed)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 31}
        floor: {type: integer, minimum: 0, maximum: 27, description: 'Counted from 0, at the bottom.'}
        symbol: {type: string, description: 'plain, reverse, skip, draw, double or rhino.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [card, floor, player, symbol, type]
      additionalProperties: true
    RoofReportedEvent:
      title: RoofReportedEvent
      description: A roof was laid at a real table.
      type: object
      properties:
        type: {type: string, const: roof_reported, pattern: ^(roof_reported)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        floor: {type: integer, minimum: 0, maximum: 27, description: 'Counted from 0, at the bottom.'}
        symbol: {type: string, description: 'plain, reverse, skip, draw, double or rhino.'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [floor, player, symbol, type]
      additionalProperties: true
    RoundEndedEvent:
      title: RoundEndedEvent
      description: The hands are empty, or the host has scored the round.
      type: object
      properties:
        type: {type: string, const: round_ended, pattern: ^(round_ended)$}
        round: {type: integer, minimum: 1, maximum: 1000000000}
        round_score:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          maxProperties: 20
          description: The heads of this round.
        scores:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          maxProperties: 20
          description: The totals.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [round, round_score, scores, type]
      additionalProperties: true
    RoundStartedEvent:
      title: RoundStartedEvent
      description: A round began. Its deal or draft follows.
      type: object
      properties:
        type: {type: string, const: round_started, pattern: ^(round_started)$}
        round: {type: integer, minimum: 1, maximum: 1000000000}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [round, type]
      additionalProperties: true
    RowCost:
      title: RowCost
      description: A row that may be chosen.
      type: object
      properties:
        row: {type: integer, minimum: 0, maximum: 3, description: Counted from 0.}
        heads: {type: integer, minimum: 0, maximum: 1000000000, description: 'What choosing it would take:
            0 for a free place.'}
      required: [heads, row]
      additionalProperties: true
    RowTakenEvent:
      title: RowTakenEvent
      description: A player took a row. Their card then starts it anew.
      type: object
      properties:
        type: {type: string, const: row_taken, pattern: ^(row_taken)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        row: {type: integer, minimum: 0, maximum: 3, description: Counted from 0.}
        cards:
          type: array
          items: {type: integer, minimum: 1, maximum: 104}
          maxItems: 104
        heads: {type: integer, minimum: 1, maximum: 1000000000}
        reason: {type: string, description: sixth_card or no_fit.}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [cards, heads, player, reason, row, type]
      additionalProperties: true
    RowsStartedEvent:
      title: RowsStartedEvent
      description: Four cards started the rows.
      type: object
      properties:
        type: {type: string, const: rows_started, pattern: ^(rows_started)$}
        rows:
          type: array
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: One card each.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [rows, type]
      additionalProperties: true
    Ruling:
      title: Ruling
      description: What the turn comes to, as far as it can be played.
      type: object
      properties:
        row_costs:
          type: array
          items: {$ref: '#/components/schemas/RowCost'}
          description: 'Only while a row is being chosen: the rows on offer.'
        rows:
          type: array
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: The rows after the last placement.
        heads:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          maxProperties: 20
          description: The heads that each player took in this turn.
        awaiting:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: Who must name a row before the turn can go on, if anyone.
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: From cards_revealed to the last placement.
      required: [awaiting, events, heads, rows]
      additionalProperties: true
    Schedule:
      title: Schedule
      description: The seating of the next heat. Every entrant who made the cut has one seat.
      type: object
      properties:
        tables:
          type: array
          items: {$ref: '#/components/schemas/Table'}
          description: The larger tables first.
      required: [tables]
      additionalProperties: true
    ScheduleRequest:
      title: ScheduleRequest
      description: Who is to be seated, and what has been played so far.
      type: object
      properties:
        entrants:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          description: Who plays this heat. A drop-out leaves this list and stays in results. No repeats.
        table_size: {type: integer, minimum: 2, maximum: 10, description: The most players at a table.
            The tables differ by at most one.}
        pairing:
          anyOf:
          - title: pairing
            type: string
            enum: [mixed, swiss, snake]
          - {type: 'null'}
          description: 'mixed avoids rematches first, then shares out the small tables. swiss groups by
            the standings. snake deals the standings out to the tables, back and forth. Default: mixed.'
        top:
          type: [integer, 'null']
          minimum: 2
          maximum: 1000000000
          description: Seat only this many of the entrants, the best. Lots decide a tie.
        seed:
          anyOf:
          - {$ref: '#/components/schemas/Seed'}
          - {type: 'null'}
          description: Decides the lots. The same request gives the same seating, with or without it.
        results:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/GameOrTableInput'}
          description: The earlier games, in any order.
        points:
          anyOf:
          - title: points
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: number, minimum: -1000000000, maximum: 1000000000}
              minItems: 2
              maxItems: 10
            maxProperties: 9
            propertyNames:
              enum: ['2', '3', '4', '5', '6', '7', '8', '9', '10']
          - {type: 'null'}
          description: 'By table size, the points for each place from first to last. It must cover every
            size that was played. Default: evenly from 1 to 0.'
        tiebreaks:
          type: [array, 'null']
          items:
            type: string
            enum: [relative_score, mean_score, wins]
          maxItems: 3
          description: 'What decides between equal points, in order. No repeats. Default: relative_score,
            mean_score.'
        rank_by:
          anyOf:
          - title: rank_by
            type: string
            enum: [points, total_score]
          - {type: 'null'}
          description: 'points ranks by the sum of the placing points. total_score ranks by the most games
            completed, then by the sum of the scores; a score whose table is not known may then be a result
            of its own. Default: points.'
        highest_wins:
          type: [boolean, 'null']
          description: 'For scores that count down, which may be negative. Default: false.'
      required: [entrants, table_size]
      additionalProperties: false
    ScoreRoundActionInput:
      title: ScoreRoundActionInput
      description: 'From the host, in place of deal_cards: the round was played off the record.'
      type: object
      properties:
        type: {type: string, const: score_round, pattern: ^(score_round)$}
        heads:
          type: object
          additionalProperties:
            type: [integer, 'null']
            minimum: 0
            maximum: 1000000000
          maxProperties: 20
          description: What each player who has not resigned took.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The state's step. With it, a repeat is refused and not counted twice.
      required: [heads, type]
      additionalProperties: false
    SeatHeatAction:
      title: SeatHeatAction
      description: Drafts the next heat as /tournaments/schedule would, in place of any draft.
      type: object
      properties:
        type: {type: string, const: seat_heat, pattern: ^(seat_heat)$}
        pairing:
          anyOf:
          - title: pairing
            type: string
            enum: [mixed, swiss, snake]
          - {type: 'null'}
          description: 'mixed avoids rematches first, then shares out the small tables. swiss groups by
            the standings. snake deals the standings out to the tables, back and forth. Default: mixed.'
        table_size:
          type: [integer, 'null']
          minimum: 2
          maximum: 10
          description: The most players at a table. The tables differ by at most one.
        top:
          type: [integer, 'null']
          minimum: 2
          maximum: 1000000000
          description: Opens the next stage, for this many. Lots decide a tie.
        partial:
          type: [boolean, 'null']
          description: 'Lets swiss and snake go on while a table is unconfirmed. Default: false.'
        tables:
          type: [array, 'null']
          items:
            type: array
            items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
            maxItems: 2000
          minItems: 1
          maxItems: 2000
          description: The seating itself. A record always has it.
      required: [type]
      additionalProperties: false
    Seed:
      title: Seed
      description: A string or an integer.
      oneOf:
      - {type: string, minLength: 1, maxLength: 256}
      - {type: integer, format: int64, minimum: -9007199254740991, maximum: 9007199254740991}
    SetResultAction:
      title: SetResultAction
      description: The host's word on a table, at any time, and so also a correction.
      type: object
      properties:
        type: {type: string, const: set_result, pattern: ^(set_result)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        result:
          anyOf:
          - {$ref: '#/components/schemas/TableResultInput'}
          - {type: 'null'}
          description: Null opens the table again, and undoes finish.
        record:
          anyOf:
          - {$ref: '#/components/schemas/Record'}
          - {type: 'null'}
          description: 'In place of result: the table''s game. Only its ranking is kept.'
        forfeits:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Added to those of the result. No repeats.
        note:
          type: [string, 'null']
          minLength: 1
          maxLength: 500
          description: Why, for the event and the record.
      required: [heat, table, type]
      additionalProperties: false
    Setup:
      title: Setup
      oneOf:
      - {$ref: '#/components/schemas/SixNimmtSetup'}
      - {$ref: '#/components/schemas/RhinoHeroSetup'}
      - {$ref: '#/components/schemas/RhinoHeroTabletopSetup'}
      discriminator:
        propertyName: game
        mapping: {hornochsen: '#/components/schemas/SixNimmtSetup', haudegen: '#/components/schemas/SixNimmtSetup',
          six_nimmt: '#/components/schemas/SixNimmtSetup', rhino_hero: '#/components/schemas/RhinoHeroSetup',
          rhino_hero_tabletop: '#/components/schemas/RhinoHeroTabletopSetup'}
    SixNimmtBotOptions:
      title: SixNimmtBotOptions
      description: The options of a 6 nimmt! game. /games lists each game's defaults.
      type: object
      properties:
        rounds:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: The number of the last round. With it, the game's own max_score is dropped.
        max_score:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
          description: The highest total with which another round is played. With it, the game's own rounds
            is dropped.
        change_card:
          type: [boolean, 'null']
          description: Players may swap their card while anyone has yet to choose.
        row_choice:
          anyOf:
          - title: row_choice
            type: string
            enum: [player, cheapest]
          - {type: 'null'}
          description: Whether the game pauses when a card leaves a choice of rows, or makes the default
            move.
        tactics:
          type: [boolean, 'null']
          description: With n players, leave out the cards above 10n+4.
        draft:
          type: [boolean, 'null']
          description: 'Players take turns to pick their cards from the open deck. Needs tactics. Our
            rulings: the first pick moves on by a seat each round, and the last four start the rows, ascending.'
        both_ends:
          type: [boolean, 'null']
          description: 'Rows also grow to the left, and a card joins the closest of the eight ends. Our
            ruling: if two are equally close, its player picks one.'
      additionalProperties: true
    SixNimmtBotRevealedCard:
      title: SixNimmtBotRevealedCard
      description: A card that was turned face up, and who played it.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        card: {type: integer, minimum: 1, maximum: 104}
      required: [card, player]
      additionalProperties: true
    SixNimmtBotView:
      title: SixNimmtBotView
      description: 'A player''s 6 nimmt! view, as the referee gave it. The bots read only these keys.


        greedy and expert need players, player, hand and rows.'
      type: object
      properties:
        player:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Whose view this is.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        hand:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 104}
          maxItems: 104
        commitment:
          type: [string, 'null']
          description: Only makes the bots' luck differ from game to game.
        game:
          type: string
          enum: [hornochsen, haudegen, six_nimmt]
          description: The id of a game, as /games lists it.
          pattern: ^(hornochsen|haudegen|six_nimmt)$
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/SixNimmtOfferedAction'}
          maxItems: 128
          description: The bot answers with one of these.
        options:
          anyOf:
          - {$ref: '#/components/schemas/SixNimmtBotOptions'}
          - {type: 'null'}
        players:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 10
          description: No repeats.
        round:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
        rows:
          type: [array, 'null']
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: Empty in a draft.
        revealed:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/SixNimmtBotRevealedCard'}
          maxItems: 10
          description: Cards that wait to be placed.
        taken:
          anyOf:
          - title: taken
            type: object
            additionalProperties:
              type: array
              items: {type: integer, minimum: 1, maximum: 104}
              maxItems: 104
            maxProperties: 20
          - {type: 'null'}
          description: The cards that each player took this round.
        scores:
          anyOf:
          - title: scores
            type: object
            additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
            maxProperties: 20
          - {type: 'null'}
          description: Running totals, this round included.
        resigned:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
        open_hands:
          anyOf:
          - title: open_hands
            type: object
            additionalProperties:
              type: array
              items: {type: integer, minimum: 1, maximum: 104}
              maxItems: 104
            maxProperties: 20
          - {type: 'null'}
          description: 'Only with the option draft: every hand.'
      required: [game, legal_actions]
      additionalProperties: true
    SixNimmtCard:
      title: SixNimmtCard
      description: A card, and the penalty points on it.
      type: object
      properties:
        card: {type: integer, minimum: 1, maximum: 104}
        heads: {type: integer, minimum: 1, maximum: 1000000000}
      required: [card, heads]
      additionalProperties: true
    SixNimmtLegalAction:
      title: SixNimmtLegalAction
      oneOf:
      - {$ref: '#/components/schemas/PlayAction'}
      - {$ref: '#/components/schemas/ChooseRowAction'}
      - {$ref: '#/components/schemas/DraftAction'}
      discriminator:
        propertyName: type
        mapping: {play: '#/components/schemas/PlayAction', choose_row: '#/components/schemas/ChooseRowAction',
          draft: '#/components/schemas/DraftAction'}
    SixNimmtListing:
      title: SixNimmtListing
      description: 'A game of the 6 nimmt! family.


        In its result, a score is heads, and the reason is rounds, max_score or resignation.'
      type: object
      properties:
        id:
          type: string
          description: What a request gives as its game.
          not:
            enum: [rhino_hero]
        name: {type: string, description: What to show to people.}
        min_players: {type: integer, minimum: 1, maximum: 1000000000}
        max_players: {type: integer, minimum: 1, maximum: 1000000000}
        options: {$ref: '#/components/schemas/SixNimmtOptions', description: The defaults.}
        cards:
          type: array
          items: {$ref: '#/components/schemas/SixNimmtCard'}
      required: [cards, id, max_players, min_players, name, options]
      additionalProperties: true
    SixNimmtOfferedAction:
      title: SixNimmtOfferedAction
      oneOf:
      - {$ref: '#/components/schemas/OfferedPlayAction'}
      - {$ref: '#/components/schemas/OfferedChooseRowAction'}
      - {$ref: '#/components/schemas/OfferedDraftAction'}
      discriminator:
        propertyName: type
        mapping: {play: '#/components/schemas/OfferedPlayAction', choose_row: '#/components/schemas/OfferedChooseRowAction',
          draft: '#/components/schemas/OfferedDraftAction'}
    SixNimmtOptions:
      title: SixNimmtOptions
      description: The options of a 6 nimmt! game. /games lists each game's defaults.
      type: object
      properties:
        rounds:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: The number of the last round. With it, the game's own max_score is dropped.
        max_score:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
          description: The highest total with which another round is played. With it, the game's own rounds
            is dropped.
        change_card: {type: boolean, description: Players may swap their card while anyone has yet to
            choose.}
        row_choice:
          type: string
          enum: [player, cheapest]
          description: Whether the game pauses when a card leaves a choice of rows, or makes the default
            move.
        tactics: {type: boolean, description: 'With n players, leave out the cards above 10n+4.'}
        draft: {type: boolean, description: 'Players take turns to pick their cards from the open deck.
            Needs tactics. Our rulings: the first pick moves on by a seat each round, and the last four
            start the rows, ascending.'}
        both_ends: {type: boolean, description: 'Rows also grow to the left, and a card joins the closest
            of the eight ends. Our ruling: if two are equally close, its player picks one.'}
      required: [both_ends, change_card, draft, max_score, rounds, row_choice, tactics]
      additionalProperties: true
    SixNimmtOptionsInput:
      title: SixNimmtOptionsInput
      description: The options of a 6 nimmt! game. /games lists each game's defaults.
      type: object
      properties:
        rounds:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: The number of the last round. With it, the game's own max_score is dropped.
        max_score:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
          description: The highest total with which another round is played. With it, the game's own rounds
            is dropped.
        change_card:
          type: [boolean, 'null']
          description: Players may swap their card while anyone has yet to choose.
        row_choice:
          anyOf:
          - title: row_choice
            type: string
            enum: [player, cheapest]
          - {type: 'null'}
          description: Whether the game pauses when a card leaves a choice of rows, or makes the default
            move.
        tactics:
          type: [boolean, 'null']
          description: With n players, leave out the cards above 10n+4.
        draft:
          type: [boolean, 'null']
          description: 'Players take turns to pick their cards from the open deck. Needs tactics. Our
            rulings: the first pick moves on by a seat each round, and the last four start the rows, ascending.'
        both_ends:
          type: [boolean, 'null']
          description: 'Rows also grow to the left, and a card joins the closest of the eight ends. Our
            ruling: if two are equally close, its player picks one.'
      additionalProperties: false
    SixNimmtSetup:
      title: SixNimmtSetup
      description: A new game of 6 nimmt!.
      type: object
      properties:
        views:
          type: [boolean, 'null']
          description: 'Also answer with each player''s view and the spectator''s. Default: false.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
        seed:
          anyOf:
          - {$ref: '#/components/schemas/Seed'}
          - {type: 'null'}
          description: 'Decides every deal, so keep it secret until the game is over. Default: 256 random
            bits. An integer stands for its decimal string.'
        dealer:
          anyOf:
          - title: dealer
            type: string
            enum: [referee, host]
          - {type: 'null'}
          description: 'With host, the game has no seed and waits in phase deal for the host''s own cards.
            Default: referee.'
        game:
          type: string
          enum: [hornochsen, haudegen, six_nimmt]
          description: The id of a game, as /games lists it.
          pattern: ^(hornochsen|haudegen|six_nimmt)$
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 10
          description: The seat order, clockwise. Names are compared exactly. No repeats.
        options:
          anyOf:
          - {$ref: '#/components/schemas/SixNimmtOptionsInput'}
          - {type: 'null'}
      required: [game, players]
      additionalProperties: false
    SixNimmtState:
      title: SixNimmtState
      description: 'A 6 nimmt! table. It shows every hand, so it stays with the host, who returns it untouched.


        If you write one yourself, give game, players, rows and hands. All else has a default.'
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the state's layout.}
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the open decision.}
        game:
          type: string
          description: The id of a game, as /games lists it.
          not:
            enum: [rhino_hero, rhino_hero_tabletop]
        options: {$ref: '#/components/schemas/SixNimmtOptions'}
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The seat order, clockwise. Names are compared exactly.
        seed:
          type: [string, 'null']
          description: Decides every deal. Without one, the host deals.
        round: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        phase:
          type: string
          enum: [deal, draft, play, choose_row, over]
        rows:
          type: array
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: Four ascending rows of 1 to 5 cards; none in deal and draft.
        hands:
          type: object
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxProperties: 20
          description: Each player's cards.
        chosen:
          type: object
          additionalProperties: {type: integer, minimum: 1, maximum: 104}
          maxProperties: 20
          description: Secret choices. A chosen card stays in its hand.
        revealed:
          type: array
          items: {$ref: '#/components/schemas/RevealedCard'}
          maxItems: 10
          description: Cards that wait to be placed, lowest first.
        taken:
          type: object
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxProperties: 20
          description: The cards that each player took this round.
        deck:
          type: array
          items: {type: integer, minimum: 1, maximum: 104}
          maxItems: 104
          description: Every card that is nowhere else, which is also its default.
        scores:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          maxProperties: 20
          description: Running totals, this round included.
        round_scores:
          type: array
          items:
            type: object
            additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
            maxProperties: 20
          maxItems: 1000
          description: The heads of each finished round.
        resigned:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Who has resigned.
      required: [chosen, deck, format, game, hands, options, phase, players, resigned, revealed, round,
        round_scores, rows, scores, seed, step, taken]
      additionalProperties: true
    SixNimmtStateInput:
      title: SixNimmtStateInput
      description: 'A 6 nimmt! table. It shows every hand, so it stays with the host, who returns it untouched.


        If you write one yourself, give game, players, rows and hands. All else has a default.'
      type: object
      properties:
        format:
          type: [integer, 'null']
          minimum: 1
          maximum: 1
          description: The version of the state's layout.
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: 'The number of the open decision. Default: 1.'
        game:
          type: string
          enum: [hornochsen, haudegen, six_nimmt]
          description: The id of a game, as /games lists it.
          pattern: ^(hornochsen|haudegen|six_nimmt)$
        options:
          anyOf:
          - {$ref: '#/components/schemas/SixNimmtOptionsInput'}
          - {type: 'null'}
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          minItems: 2
          maxItems: 10
          description: The seat order, clockwise. Names are compared exactly. No repeats.
        seed:
          anyOf:
          - {$ref: '#/components/schemas/Seed'}
          - {type: 'null'}
          description: Decides every deal. Without one, the host deals.
        round:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: 'Counted from 1. Default: 1.'
        phase:
          anyOf:
          - title: phase
            type: string
            enum: [deal, draft, play, choose_row, over]
          - {type: 'null'}
          description: 'Default: play.'
        rows:
          type: [array, 'null']
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: Four ascending rows of 1 to 5 cards; none in deal and draft.
        hands:
          anyOf:
          - title: hands
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: integer, minimum: 1, maximum: 104}
              maxItems: 104
            maxProperties: 20
          - {type: 'null'}
          description: Each player's cards.
        chosen:
          anyOf:
          - title: chosen
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 1
              maximum: 104
            maxProperties: 20
          - {type: 'null'}
          description: Secret choices. A chosen card stays in its hand.
        revealed:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RevealedCardInput'}
          maxItems: 10
          description: Cards that wait to be placed, lowest first.
        taken:
          anyOf:
          - title: taken
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: integer, minimum: 1, maximum: 104}
              maxItems: 104
            maxProperties: 20
          - {type: 'null'}
          description: The cards that each player took this round.
        deck:
          type: [array, 'null']
          items: {type: integer, minimum: 1, maximum: 104}
          maxItems: 104
          description: Every card that is nowhere else, which is also its default.
        scores:
          anyOf:
          - title: scores
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 0
              maximum: 1000000000
            maxProperties: 20
          - {type: 'null'}
          description: 'Running totals, this round included. Default: the heads in taken.'
        round_scores:
          type: [array, 'null']
          items:
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 0
              maximum: 1000000000
            maxProperties: 20
          maxItems: 1000
          description: The heads of each finished round.
        resigned:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Who has resigned. No repeats.
      required: [game, players]
      additionalProperties: false
    SixNimmtView:
      title: SixNimmtView
      description: All that one player, or a spectator, may know of a 6 nimmt! table.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1000000000, description: The version of the layout.}
        game:
          type: string
          description: The id of the game.
          not:
            enum: [rhino_hero, rhino_hero_tabletop]
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The seat order, clockwise.
        player:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: Whose view this is. Null for the spectator.
        step: {type: integer, minimum: 1, maximum: 1000000000, description: The number of the open decision.}
        phase: {type: string, description: As in the state.}
        awaiting:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The players whom the game waits for, in seat order.
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
          description: Null until the game is over.
        commitment:
          type: [string, 'null']
          description: 'Seals the seed, if there is one: SHA-256 over `hornref/commit/SEED`, in hex.'
        hand:
          type: array
          items: {type: integer, minimum: 1, maximum: 1000000000}
          description: The viewer's cards, ascending. Empty for the spectator.
        hand_sizes:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          description: How many cards each player holds.
        row_heads:
          type: array
          items: {type: integer, minimum: 1, maximum: 1000000000}
          description: The heads in each row.
        row_costs:
          type: array
          items: {$ref: '#/components/schemas/RowCost'}
          description: 'Only while a row is being chosen: the rows on offer.'
        chosen_card:
          type: [integer, 'null']
          minimum: 1
          maximum: 104
          description: The viewer's own secret choice.
        deck:
          type: array
          items: {type: integer, minimum: 1, maximum: 104}
          maxItems: 104
          description: 'Only with the option draft: the cards left to pick.'
        open_hands:
          type: object
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxProperties: 20
          description: 'Only with the option draft: every hand.'
        options: {$ref: '#/components/schemas/SixNimmtOptions'}
        round: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        rows:
          type: array
          items:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxItems: 20
          description: Four ascending rows of 1 to 5 cards; none in deal and draft.
        revealed:
          type: array
          items: {$ref: '#/components/schemas/RevealedCard'}
          maxItems: 10
          description: Cards that wait to be placed, lowest first.
        taken:
          type: object
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 104}
            maxItems: 104
          maxProperties: 20
          description: The cards that each player took this round.
        scores:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          maxProperties: 20
          description: Running totals, this round included.
        round_scores:
          type: array
          items:
            type: object
            additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
            maxProperties: 20
          maxItems: 1000
          description: The heads of each finished round.
        resigned:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Who has resigned.
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/SixNimmtLegalAction'}
          description: Lowest card or row first. Send one to /resolve as it is.
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: This call's events, without what the viewer may not know.
        text: {$ref: '#/components/schemas/ViewText', description: Only with a language.}
      required: [awaiting, chosen_card, commitment, events, format, game, hand, hand_sizes, legal_actions,
        options, phase, player, players, resigned, result, revealed, round, round_scores, row_heads, rows,
        scores, step, taken]
      additionalProperties: true
    Standing:
      title: Standing
      description: One entrant's line. Its figures are those of the entrant's last stage.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        rank: {type: integer, minimum: 1, maximum: 1000000000, description: '1 is best. Tied entrants
            share a rank: 1, 1, 3.'}
        points: {type: number, description: The sum of the placing points.}
        games: {type: integer, minimum: 0, maximum: 1000000000, description: How many games the entrant
            played.}
        wins: {type: number, minimum: 0, maximum: 1000000000, description: First places. Tied winners
            split one.}
        relative_score:
          type: [number, 'null']
          minimum: 0
          maximum: 10
          description: The player's score as a multiple of their table's mean, averaged over their games.
            A table without heads gives 1. The lower ranks first. Null without a score, and with highest_wins.
        mean_score:
          type: [number, 'null']
          minimum: -1000000000
          maximum: 1000000000
          description: Null without a score.
        stage: {type: integer, minimum: 1, maximum: 100, description: 'The last stage in which the entrant
            played, or 1.'}
        total_score: {type: integer, minimum: -9007199254740991, maximum: 9007199254740991, description: The
            sum of the scores., format: int64}
      required: [games, mean_score, name, points, rank, relative_score, stage, total_score, wins]
      additionalProperties: true
    StandingClaim:
      title: StandingClaim
      description: A line of the standings, as claimed. Each value that is not null must match the replay.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        rank: {type: integer, minimum: 1, maximum: 1000000000}
        points:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        games:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        wins:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        relative_score:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        mean_score:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        stage:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        total_score:
          type: [number, 'null']
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
      required: [name, rank]
      additionalProperties: false
    Standings:
      title: Standings
      description: The standings after the given games.
      type: object
      properties:
        standings:
          type: array
          items: {$ref: '#/components/schemas/Standing'}
          description: Best first. Tied entrants stand in the order of names.
      required: [standings]
      additionalProperties: true
    StandingsRequest:
      title: StandingsRequest
      description: The games of a tournament, and how to count them.
      type: object
      properties:
        entrants:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: Everyone, drop-outs included. With it, any other name in results is refused, and
            an entrant who has not played is listed too. No repeats.
        results:
          type: array
          items: {$ref: '#/components/schemas/GameInput'}
          description: One for each game, in any order.
        points:
          anyOf:
          - title: points
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: number, minimum: -1000000000, maximum: 1000000000}
              minItems: 2
              maxItems: 10
            maxProperties: 9
            propertyNames:
              enum: ['2', '3', '4', '5', '6', '7', '8', '9', '10']
          - {type: 'null'}
          description: 'By table size, the points for each place from first to last. It must cover every
            size that was played. Default: evenly from 1 to 0.'
        tiebreaks:
          type: [array, 'null']
          items:
            type: string
            enum: [relative_score, mean_score, wins]
          maxItems: 3
          description: 'What decides between equal points, in order. No repeats. Default: relative_score,
            mean_score.'
        rank_by:
          anyOf:
          - title: rank_by
            type: string
            enum: [points, total_score]
          - {type: 'null'}
          description: 'points ranks by the sum of the placing points. total_score ranks by the most games
            completed, then by the sum of the scores; a score whose table is not known may then be a result
            of its own. Default: points.'
        highest_wins:
          type: [boolean, 'null']
          description: 'For scores that count down, which may be negative. Default: false.'
      required: [results]
      additionalProperties: false
    StartHeatAction:
      title: StartHeatAction
      description: Starts the draft. Only a started heat takes results.
      type: object
      properties:
        type: {type: string, const: start_heat, pattern: ^(start_heat)$}
        heat:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: If given, the action is refused unless this is the last heat.
      required: [type]
      additionalProperties: false
    State:
      title: State
      oneOf:
      - {$ref: '#/components/schemas/SixNimmtState'}
      - {$ref: '#/components/schemas/RhinoHeroState'}
      - {$ref: '#/components/schemas/RhinoHeroTabletopState'}
      discriminator:
        propertyName: game
        mapping: {hornochsen: '#/components/schemas/SixNimmtState', haudegen: '#/components/schemas/SixNimmtState',
          six_nimmt: '#/components/schemas/SixNimmtState', rhino_hero: '#/components/schemas/RhinoHeroState',
          rhino_hero_tabletop: '#/components/schemas/RhinoHeroTabletopState'}
    StateInput:
      title: StateInput
      oneOf:
      - {$ref: '#/components/schemas/SixNimmtStateInput'}
      - {$ref: '#/components/schemas/RhinoHeroStateInput'}
      - {$ref: '#/components/schemas/RhinoHeroTabletopStateInput'}
      discriminator:
        propertyName: game
        mapping: {hornochsen: '#/components/schemas/SixNimmtStateInput', haudegen: '#/components/schemas/SixNimmtStateInput',
          six_nimmt: '#/components/schemas/SixNimmtStateInput', rhino_hero: '#/components/schemas/RhinoHeroStateInput',
          rhino_hero_tabletop: '#/components/schemas/RhinoHeroTabletopStateInput'}
    SymbolsReportedEvent:
      title: SymbolsReportedEvent
      description: A tied player counted the symbols on their roofs.
      type: object
      properties:
        type: {type: string, const: symbols_reported, pattern: ^(symbols_reported)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        symbols: {type: integer, minimum: 0, maximum: 1000000000}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, symbols, type]
      additionalProperties: true
    Table:
      title: Table
      description: One table of a heat.
      type: object
      properties:
        players:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          description: The seat order, clockwise.
      required: [players]
      additionalProperties: true
    TableCancelledEvent:
      title: TableCancelledEvent
      description: A table counts as not played.
      type: object
      properties:
        type: {type: string, const: table_cancelled, pattern: ^(table_cancelled)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, table, type]
      additionalProperties: true
    TableReopenedEvent:
      title: TableReopenedEvent
      description: A table has no result and no reports again.
      type: object
      properties:
        type: {type: string, const: table_reopened, pattern: ^(table_reopened)$}
        heat: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1.}
        table: {type: integer, minimum: 1, maximum: 1000000000, description: Counted from 1 in each heat.}
        replaced:
          anyOf:
          - {$ref: '#/components/schemas/TableResult'}
          - {type: 'null'}
          description: The result that counted until now.
        note:
          type: [string, 'null']
          description: As the host gave it.
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [heat, note, replaced, table, type]
      additionalProperties: true
    TableReport:
      title: TableReport
      description: What one player says the result is.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        result: {$ref: '#/components/schemas/TableResult'}
      required: [player, result]
      additionalProperties: true
    TableReportInput:
      title: TableReportInput
      description: What one player says the result is.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        result: {$ref: '#/components/schemas/TableResultInput'}
      required: [player, result]
      additionalProperties: false
    TableResult:
      title: TableResult
      description: 'The result of one table, which names just its players: scores, places or a ranking.'
      type: object
      properties:
        reason: {type: string, description: Why it ended. The description of the game's listing names
            the reasons.}
        winners:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: array
          items: {$ref: '#/components/schemas/Placing'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
        scores:
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
          maxProperties: 10
          description: Each player's score. The lowest wins.
        places:
          type: object
          additionalProperties: {type: integer, minimum: 1, maximum: 10}
          maxProperties: 10
          description: Each player's place, from 1. Equal places are a tie.
        forfeits:
          type: array
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Players who rank last, with no points.
      additionalProperties: true
    TableResultInput:
      title: TableResultInput
      description: 'The result of one table, which names just its players: scores, places or a ranking.'
      type: object
      properties:
        reason:
          type: [string, 'null']
          description: Why it ended. The description of the game's listing names the reasons.
        winners:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: The players of rank 1.
        ranking:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/PlacingInput'}
          maxItems: 10
          description: Best first. Tied players stand in seat order.
        scores:
          anyOf:
          - title: scores
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 0
              maximum: 1000000000
            maxProperties: 10
          - {type: 'null'}
          description: Each player's score. The lowest wins.
        places:
          anyOf:
          - title: places
            type: object
            additionalProperties:
              type: [integer, 'null']
              minimum: 1
              maximum: 10
            maxProperties: 10
          - {type: 'null'}
          description: Each player's place, from 1. Equal places are a tie.
        forfeits:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
          maxItems: 10
          description: Players who rank last, with no points. No repeats.
      additionalProperties: false
    TabletopFloor:
      title: TabletopFloor
      description: One floor of a real tower.
      type: object
      properties:
        walls: {type: integer, minimum: 1, maximum: 2}
        symbols:
          type: array
          items:
            type: string
            enum: [plain, reverse, skip, draw, double, rhino]
          maxItems: 31
          description: Of one roof, or of a double and the roof on it. None until it is laid.
      required: [symbols, walls]
      additionalProperties: true
    TabletopFloorInput:
      title: TabletopFloorInput
      description: One floor of a real tower.
      type: object
      properties:
        walls: {type: integer, minimum: 1, maximum: 2}
        symbols:
          type: [array, 'null']
          items:
            type: string
            enum: [plain, reverse, skip, draw, double, rhino]
          maxItems: 31
          description: Of one roof, or of a double and the roof on it. None until it is laid.
      required: [walls]
      additionalProperties: false
    TabletopListing:
      title: TabletopListing
      oneOf:
      - {$ref: '#/components/schemas/RhinoHeroTabletopListing'}
      discriminator:
        propertyName: id
        mapping: {rhino_hero_tabletop: '#/components/schemas/RhinoHeroTabletopListing'}
      x-swift-identifiable: false
    TimedOutEvent:
      title: TimedOutEvent
      description: A player's default move follows. While choices are secret, only they see this.
      type: object
      properties:
        type: {type: string, const: timed_out, pattern: ^(timed_out)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    TimeoutActionInput:
      title: TimeoutActionInput
      description: 'From the host: the player''s clock ran out, so the referee makes their default move.


        Our ruling: for a choice of rows that is the cheapest, and otherwise the first legal action.'
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 64, description: Whose time ran out., pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        step:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000000000
          description: The decision that this answers. If that has passed, the action is discarded.
        type: {type: string, const: timeout, pattern: ^(timeout)$}
      required: [player, type]
      additionalProperties: false
    TournamentAction:
      title: TournamentAction
      oneOf:
      - {$ref: '#/components/schemas/EnterAction'}
      - {$ref: '#/components/schemas/WithdrawAction'}
      - {$ref: '#/components/schemas/SeatHeatAction'}
      - {$ref: '#/components/schemas/MoveAction'}
      - {$ref: '#/components/schemas/StartHeatAction'}
      - {$ref: '#/components/schemas/CancelHeatAction'}
      - {$ref: '#/components/schemas/CancelTableAction'}
      - {$ref: '#/components/schemas/ReportAction'}
      - {$ref: '#/components/schemas/SetResultAction'}
      - {$ref: '#/components/schemas/FinishAction'}
      discriminator:
        propertyName: type
        mapping: {enter: '#/components/schemas/EnterAction', withdraw: '#/components/schemas/WithdrawAction',
          seat_heat: '#/components/schemas/SeatHeatAction', move: '#/components/schemas/MoveAction', start_heat: '#/components/schemas/StartHeatAction',
          cancel_heat: '#/components/schemas/CancelHeatAction', cancel_table: '#/components/schemas/CancelTableAction',
          report: '#/components/schemas/ReportAction', set_result: '#/components/schemas/SetResultAction',
          finish: '#/components/schemas/FinishAction'}
    TournamentEvent:
      title: TournamentEvent
      oneOf:
      - {$ref: '#/components/schemas/PlayerEnteredEvent'}
      - {$ref: '#/components/schemas/PlayerWithdrewEvent'}
      - {$ref: '#/components/schemas/HeatDraftedEvent'}
      - {$ref: '#/components/schemas/PlayerMovedEvent'}
      - {$ref: '#/components/schemas/HeatStartedEvent'}
      - {$ref: '#/components/schemas/HeatCancelledEvent'}
      - {$ref: '#/components/schemas/TableCancelledEvent'}
      - {$ref: '#/components/schemas/ResultReportedEvent'}
      - {$ref: '#/components/schemas/ResultDisputedEvent'}
      - {$ref: '#/components/schemas/ResultConfirmedEvent'}
      - {$ref: '#/components/schemas/TableReopenedEvent'}
      - {$ref: '#/components/schemas/TournamentFinishedEvent'}
      - {$ref: '#/components/schemas/UnknownTournamentEvent'}
      discriminator:
        propertyName: type
        mapping: {player_entered: '#/components/schemas/PlayerEnteredEvent', player_withdrew: '#/components/schemas/PlayerWithdrewEvent',
          heat_drafted: '#/components/schemas/HeatDraftedEvent', player_moved: '#/components/schemas/PlayerMovedEvent',
          heat_started: '#/components/schemas/HeatStartedEvent', heat_cancelled: '#/components/schemas/HeatCancelledEvent',
          table_cancelled: '#/components/schemas/TableCancelledEvent', result_reported: '#/components/schemas/ResultReportedEvent',
          result_disputed: '#/components/schemas/ResultDisputedEvent', result_confirmed: '#/components/schemas/ResultConfirmedEvent',
          table_reopened: '#/components/schemas/TableReopenedEvent', tournament_finished: '#/components/schemas/TournamentFinishedEvent'}
    TournamentFinishedEvent:
      title: TournamentFinishedEvent
      description: The tournament is over.
      type: object
      properties:
        type: {type: string, const: tournament_finished, pattern: ^(tournament_finished)$}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [type]
      additionalProperties: true
    TournamentPlayer:
      title: TournamentPlayer
      description: Someone who has entered.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        withdrawn: {type: boolean, description: 'They keep their results, and are not seated again.'}
      required: [name, withdrawn]
      additionalProperties: true
    TournamentPlayerInput:
      title: TournamentPlayerInput
      description: Someone who has entered.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        withdrawn:
          type: [boolean, 'null']
          description: 'They keep their results, and are not seated again. Default: false.'
      required: [name]
      additionalProperties: false
    TournamentRecord:
      title: TournamentRecord
      description: All that is needed to replay a tournament, finished or not.
      type: object
      properties:
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the layout.}
        tournament: {$ref: '#/components/schemas/TournamentSetup', description: 'The setup, with its seed.'}
        actions:
          type: array
          items: {$ref: '#/components/schemas/TournamentAction'}
          description: What the answers gave as recorded, in order.
        standings:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/StandingClaim'}
          maxItems: 2000
          description: As claimed, whole and best first.
        meta: {description: Whatever the host wants to keep. It is not checked.}
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [actions, format, tournament]
      additionalProperties: false
    TournamentResolution:
      title: TournamentResolution
      description: A tournament's next state, and how it came about.
      type: object
      properties:
        state: {$ref: '#/components/schemas/TournamentState'}
        events:
          type: array
          items: {$ref: '#/components/schemas/TournamentEvent'}
          description: All that happened, in order.
        standings:
          type: array
          items: {$ref: '#/components/schemas/Standing'}
          description: Best first, from the confirmed results alone.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/TournamentWarning'}
        recorded:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: This request's actions, to add to a record just as they are.
      required: [events, recorded, standings, state, warnings]
      additionalProperties: true
    TournamentResolveRequest:
      title: TournamentResolveRequest
      description: A tournament's state, and what happened since. Without actions, it is only checked.
      type: object
      properties:
        state: {$ref: '#/components/schemas/TournamentStateInput', description: As the last answer gave
            it.}
        actions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TournamentAction'}
          description: Applied in order, all or nothing.
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [state]
      additionalProperties: false
    TournamentSetup:
      title: TournamentSetup
      description: 'A new tournament: its game, and how it is seated and counted.'
      type: object
      properties:
        game:
          type: string
          enum: [hornochsen, haudegen, six_nimmt, rhino_hero, rhino_hero_tabletop]
          description: The id of a game, as /games lists it.
        table_size: {type: integer, minimum: 2, maximum: 10, description: The most players at a table.
            The tables differ by at most one.}
        options:
          anyOf:
          - title: options
            type: object
            additionalProperties: {}
          - {type: 'null'}
          description: 'As /new takes them for this game. Default: the game''s own.'
        seed:
          anyOf:
          - {$ref: '#/components/schemas/Seed'}
          - {type: 'null'}
          description: 'Decides the lots in seatings and cuts. Default: 128 random bits.'
        points:
          anyOf:
          - title: points
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: number, minimum: -1000000000, maximum: 1000000000}
              minItems: 2
              maxItems: 10
            maxProperties: 9
            propertyNames:
              enum: ['2', '3', '4', '5', '6', '7', '8', '9', '10']
          - {type: 'null'}
          description: 'By table size, the points for each place from first to last. It must cover every
            size that was played. Default: evenly from 1 to 0.'
        tiebreaks:
          type: [array, 'null']
          items:
            type: string
            enum: [relative_score, mean_score, wins]
          maxItems: 3
          description: 'What decides between equal points, in order. No repeats. Default: relative_score,
            mean_score.'
        rank_by:
          anyOf:
          - title: rank_by
            type: string
            enum: [points, total_score]
          - {type: 'null'}
          description: 'points ranks by the sum of the placing points. total_score ranks by the most games
            completed, then by the sum of the scores; a score whose table is not known may then be a result
            of its own. Default: points.'
        language:
          type: [string, 'null']
          description: Also answer in words for the players, under the keys named text. One of en, de,
            fr or ja. A tag such as de-AT means de.
      required: [game, table_size]
      additionalProperties: false
    TournamentState:
      title: TournamentState
      description: A tournament so far. Keep it, and send it back untouched with the next actions.
      type: object
      properties:
        game: {type: string, description: 'The id of a game, as /games lists it.'}
        table_size: {type: integer, minimum: 2, maximum: 10, description: The most players at a table.
            The tables differ by at most one.}
        options:
          type: object
          additionalProperties: {}
          description: As /new takes them for this game.
        seed: {type: string, description: Decides the lots in seatings and cuts.}
        points:
          anyOf:
          - title: points
            type: object
            additionalProperties:
              type: array
              items: {type: number, minimum: -1000000000, maximum: 1000000000}
              maxItems: 10
            maxProperties: 9
          - {type: 'null'}
          description: By table size, the points for each place from first to last. It must cover every
            size that was played.
        tiebreaks:
          type: array
          items:
            type: string
            enum: [relative_score, mean_score, wins]
          maxItems: 3
          description: What decides between equal points, in order.
        rank_by:
          type: string
          enum: [points, total_score]
          description: points ranks by the sum of the placing points. total_score ranks by the most games
            completed, then by the sum of the scores; a score whose table is not known may then be a result
            of its own.
        format: {type: integer, minimum: 1, maximum: 1, description: The version of the state's layout.}
        finished: {type: boolean}
        players:
          type: array
          items: {$ref: '#/components/schemas/TournamentPlayer'}
          maxItems: 2000
          description: As they entered.
        heats:
          type: array
          items: {$ref: '#/components/schemas/Heat'}
          maxItems: 100
          description: The last may be a draft.
      required: [finished, format, game, heats, options, players, points, rank_by, seed, table_size, tiebreaks]
      additionalProperties: true
    TournamentStateInput:
      title: TournamentStateInput
      description: A tournament so far. Keep it, and send it back untouched with the next actions.
      type: object
      properties:
        game:
          type: string
          enum: [hornochsen, haudegen, six_nimmt, rhino_hero, rhino_hero_tabletop]
          description: The id of a game, as /games lists it.
        table_size: {type: integer, minimum: 2, maximum: 10, description: The most players at a table.
            The tables differ by at most one.}
        options:
          anyOf:
          - title: options
            type: object
            additionalProperties: {}
          - {type: 'null'}
          description: 'As /new takes them for this game. Default: the game''s own.'
        seed: {$ref: '#/components/schemas/Seed', description: Decides the lots in seatings and cuts.}
        points:
          anyOf:
          - title: points
            type: object
            additionalProperties:
              type: [array, 'null']
              items: {type: number, minimum: -1000000000, maximum: 1000000000}
              minItems: 2
              maxItems: 10
            maxProperties: 9
            propertyNames:
              enum: ['2', '3', '4', '5', '6', '7', '8', '9', '10']
          - {type: 'null'}
          description: 'By table size, the points for each place from first to last. It must cover every
            size that was played. Default: evenly from 1 to 0.'
        tiebreaks:
          type: [array, 'null']
          items:
            type: string
            enum: [relative_score, mean_score, wins]
          maxItems: 3
          description: 'What decides between equal points, in order. No repeats. Default: relative_score,
            mean_score.'
        rank_by:
          anyOf:
          - title: rank_by
            type: string
            enum: [points, total_score]
          - {type: 'null'}
          description: 'points ranks by the sum of the placing points. total_score ranks by the most games
            completed, then by the sum of the scores; a score whose table is not known may then be a result
            of its own. Default: points.'
        format:
          type: [integer, 'null']
          minimum: 1
          maximum: 1
          description: The version of the state's layout.
        finished:
          type: [boolean, 'null']
          description: 'Default: false.'
        players:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TournamentPlayerInput'}
          maxItems: 2000
          description: As they entered.
        heats:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/HeatInput'}
          maxItems: 100
          description: The last may be a draft.
      required: [game, seed, table_size]
      additionalProperties: false
    TournamentVerdict:
      title: TournamentVerdict
      description: What the replay of a tournament's record showed.
      type: object
      properties:
        valid: {type: boolean, description: 'Whether the actions are legal, and bear out any standings
            claimed.'}
        standings:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Standing'}
          description: Null unless the actions are legal.
        errors:
          type: array
          items: {$ref: '#/components/schemas/ProblemError'}
          description: Empty for a valid record. The codes are wrong_standings and those of an illegal
            action.
      required: [errors, standings, valid]
      additionalProperties: true
    TournamentWarning:
      title: TournamentWarning
      description: Something that the organiser should look at. It stays for as long as it is true.
      type: object
      properties:
        code: {type: string, description: 'doubtful_result, tie_at_cut or cut_changed.'}
        detail: {type: string, description: For people.}
        params:
          type: object
          additionalProperties: {}
          description: The values in detail by name, such as heat and table.
        text: {type: string, description: 'Only with a language: the warning in words.'}
      required: [code, detail, params]
      additionalProperties: true
    TowerCollapsedEvent:
      title: TowerCollapsedEvent
      description: A player toppled the tower.
      type: object
      properties:
        type: {type: string, const: tower_collapsed, pattern: ^(tower_collapsed)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    TurnSkippedEvent:
      title: TurnSkippedEvent
      description: A player lost their turn.
      type: object
      properties:
        type: {type: string, const: turn_skipped, pattern: ^(turn_skipped)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [player, type]
      additionalProperties: true
    UnknownEvent:
      title: UnknownEvent
      description: A kind that a later release adds. Ignore it.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [round_started, card_drafted, rows_started, card_chosen, cards_revealed, row_taken,
              card_placed, round_ended, rhino_moved, walls_placed, roof_placed, roof_given, roof_drawn,
              turn_skipped, direction_changed, tower_collapsed, roof_reported, gift_reported, symbols_reported,
              hand_dealt, timed_out, action_discarded, player_resigned, game_ended]
      required: [type]
      additionalProperties: true
    UnknownTournamentEvent:
      title: UnknownTournamentEvent
      description: A kind that a later release adds. Ignore it.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [player_entered, player_withdrew, heat_drafted, player_moved, heat_started, heat_cancelled,
              table_cancelled, result_reported, result_disputed, result_confirmed, table_reopened, tournament_finished]
      required: [type]
      additionalProperties: true
    Verdict:
      title: Verdict
      description: What the replay of a record showed.
      type: object
      properties:
        valid: {type: boolean, description: 'Whether the actions are legal, end the game, and bear out
            the claims.'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
          description: Null unless legal actions end the game.
        errors:
          type: array
          items: {$ref: '#/components/schemas/ProblemError'}
          description: Empty for a valid record. The codes are unfinished, wrong_result, wrong_commitment
            and those of an illegal action.
      required: [errors, result, valid]
      additionalProperties: true
    View:
      title: View
      oneOf:
      - {$ref: '#/components/schemas/SixNimmtView'}
      - {$ref: '#/components/schemas/RhinoHeroView'}
      - {$ref: '#/components/schemas/RhinoHeroTabletopView'}
      discriminator:
        propertyName: game
        mapping: {hornochsen: '#/components/schemas/SixNimmtView', haudegen: '#/components/schemas/SixNimmtView',
          six_nimmt: '#/components/schemas/SixNimmtView', rhino_hero: '#/components/schemas/RhinoHeroView',
          rhino_hero_tabletop: '#/components/schemas/RhinoHeroTabletopView'}
    ViewText:
      title: ViewText
      description: A view in plain words, which count rows from 1. The wording may improve.
      type: object
      properties:
        table: {type: string, description: 'What the viewer sees, in a few lines for a chat or a language
            model.'}
        prompt: {type: string, description: 'What to do, who is awaited or who has won.'}
        actions:
          type: array
          items: {type: string}
          description: A short label for each legal action, in their order.
      required: [actions, prompt, table]
      additionalProperties: true
    WallsPlacedEvent:
      title: WallsPlacedEvent
      description: A new floor got its walls.
      type: object
      properties:
        type: {type: string, const: walls_placed, pattern: ^(walls_placed)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
        floor: {type: integer, minimum: 0, maximum: 27, description: 'Counted from 0, at the bottom.'}
        walls: {type: integer, minimum: 1, maximum: 2}
        text: {type: string, description: 'Only with a language: the event in words. In a player''s view
            it says "you".'}
      required: [floor, player, type, walls]
      additionalProperties: true
    WithdrawAction:
      title: WithdrawAction
      description: Keeps their results, and is not seated again. Someone who was never seated is removed.
      type: object
      properties:
        type: {type: string, const: withdraw, pattern: ^(withdraw)$}
        player: {type: string, minLength: 1, maxLength: 64, pattern: '^[^\x00-\x1f\x7f-\x9f]+$'}
      required: [player, type]
      additionalProperties: false
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: Needed only where the service was started with an
        API key.}
