openapi: 3.1.0
info:
  title: Meldbook
  version: '1'
  description: The score book for Rummikub, Indian 13-card rummy and Zhol. `meldbook
    token` prints a token.
paths:
  /api/v1/channels/{channel_id}/:
    delete:
      operationId: channels_destroy
      description: 'For owners: removes it.'
      parameters:
      - in: path
        name: channel_id
        schema:
          type: string
        required: true
      tags:
      - channels
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/channels/{channel_id}/test/:
    post:
      operationId: channels_test_create
      description: 'For owners: sends a test message. Gives 409, with the cause, if
        it does not arrive.'
      parameters:
      - in: path
        name: channel_id
        schema:
          type: string
        required: true
      tags:
      - channels
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/evenings/{evening_id}/:
    get:
      operationId: evenings_retrieve
      description: One evening's matches, and their combined standings.
      parameters:
      - in: path
        name: evening_id
        schema:
          type: string
        required: true
      tags:
      - evenings
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeEvening'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/evenings/{evening_id}/payments/:
    post:
      operationId: evenings_payments_create
      description: As for a match. From the first one on, the evening's matches are
        no longer settled by themselves.
      parameters:
      - in: path
        name: evening_id
        schema:
          type: string
        required: true
      tags:
      - evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TickedRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaidTransfer'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/evenings/{evening_id}/settlement/:
    get:
      operationId: evenings_settlement_retrieve
      description: The evening's finished matches netted, less what was paid for any
        of them.
      parameters:
      - in: path
        name: evening_id
        schema:
          type: string
        required: true
      tags:
      - evenings
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettlingUp'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The group does not play for stakes.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/evenings/{evening_id}/share/:
    post:
      operationId: evenings_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: path
        name: evening_id
        schema:
          type: string
        required: true
      tags:
      - evenings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: evenings_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: path
        name: evening_id
        schema:
          type: string
        required: true
      tags:
      - evenings
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/:
    get:
      operationId: groups_list
      description: The caller's groups. Whoever makes a group owns it.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGroupList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_create
      description: The caller's groups. Whoever makes a group owns it.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/:
    get:
      operationId: groups_retrieve
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: groups_partial_update
      description: For owners. A new time zone moves each match to the day it was
        there.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedGroupRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: groups_destroy
      description: For owners. Deletes the group with all its matches, for good.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: name
        schema:
          type: string
        description: The group's name, to confirm.
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/chances/:
    get:
      operationId: groups_chances_retrieve
      description: Each player's chance of winning at this table, going by their skill
        in the selected matches.
      parameters:
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: players
        schema:
          type: string
        description: Two ids or more, with commas.
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chances'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/channels/:
    get:
      operationId: groups_channels_list
      description: 'For owners: where results are announced. Only an owner who is
        an administrator of the site may add one.'
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedChannelList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_channels_create
      description: 'For owners: where results are announced. Only an owner who is
        an administrator of the site may add one.'
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChannelRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/charts/:
    get:
      operationId: groups_charts_list
      description: The charts that can be asked for.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChartPage'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/charts/{name}/:
    get:
      operationId: groups_charts_retrieve
      description: A figure for `Plotly.newPlot` or `plotly.graph_objects.Figure`.
      parameters:
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
          enum:
          - endings
          - head-to-head
          - places
          - points
          - rating
          - spread
          - wins
        required: true
      - in: query
        name: order
        schema:
          type: string
        description: '`skill` goes by skill and hides provisional ratings, as pages
          do.'
      - in: query
        name: players
        schema:
          type: string
        description: 'Up to eight ids, with commas. Default: the leaderboard''s top.'
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: scale
        schema:
          type: string
        description: 'For a chart of points: a scale''s key. Default: the most played.'
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlotlyFigure'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/charts/{name}/table/:
    get:
      operationId: groups_charts_table_retrieve
      description: The numbers behind the chart, as a table.
      parameters:
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: name
        schema:
          type: string
          enum:
          - endings
          - head-to-head
          - places
          - points
          - rating
          - spread
          - wins
        required: true
      - in: query
        name: order
        schema:
          type: string
        description: '`skill` goes by skill and hides provisional ratings, as pages
          do.'
      - in: query
        name: players
        schema:
          type: string
        description: 'Up to eight ids, with commas. Default: the leaderboard''s top.'
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: scale
        schema:
          type: string
        description: 'For a chart of points: a scale''s key. Default: the most played.'
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChartTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/evenings/:
    get:
      operationId: groups_evenings_list
      description: Newest first. This list pages one way, so `previous` is always
        null.
      parameters:
      - in: query
        name: before
        schema:
          type: string
          format: date
        description: Only evenings before this day.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EveningPage'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/export/:
    get:
      operationId: groups_export_retrieve
      summary: The whole group as a file
      parameters:
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          - xlsx
          type: string
          default: json
          minLength: 1
        description: |-
          * `json` - json
          * `csv` - csv
          * `xlsx` - xlsx
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/house-rules/:
    get:
      operationId: groups_house_rules_list
      description: The group's named house rules. To play under one, copy its `variant`,
        `preset` and `rules` into a match.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHouseRulesList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_house_rules_create
      description: The group's named house rules. To play under one, copy its `variant`,
        `preset` and `rules` into a match.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HouseRulesRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/imports/:
    get:
      operationId: groups_imports_list
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedImportList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_imports_create
      description: A small file is read at once. For a large one, ask again until
        `stage` is `preview` or `imported`.
      summary: Upload a file
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UploadRequest'
          application/json:
            schema:
              $ref: '#/components/schemas/UploadRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportDetail'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/invitations/:
    get:
      operationId: groups_invitations_list
      description: 'For owners: the invitations that still work.'
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInvitationList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_invitations_create
      description: 'For owners: the invitations that still work.'
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/links/:
    get:
      operationId: groups_links_list
      description: The group's share links that have not been revoked.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLinkList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/matches/:
    get:
      operationId: groups_matches_list
      description: Newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: query
        name: finished
        schema:
          type:
          - boolean
          - 'null'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
        description: A player's id or name.
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: q
        schema:
          type: string
          maxLength: 100
        description: Words that must each be in the note, the name of the game or
          its rules, or a player's name.
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: updated_since
        schema:
          type: string
          format: date-time
        description: Also lists what was deleted since.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_matches_create
      description: New names become players, unless `create_players` is false.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat with this key stores nothing.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/members/:
    get:
      operationId: groups_members_list
      description: The accounts that can see the group.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/nights/:
    get:
      operationId: groups_nights_list
      description: Newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightPage'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_nights_create
      description: Sets a club night up and opens its room. No table is drawn yet.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightPlanRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/players/:
    get:
      operationId: groups_players_list
      description: The group's players, by name.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_players_create
      description: Adds a player.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedPlayer'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/seasons/:
    get:
      operationId: groups_seasons_list
      description: |-
        The named seasons and the calendar years, the latest first.

        Without `cursor` and `page_size` they all come at once, unless their tables have more than 5,000 lines.
      parameters:
      - in: query
        name: cursor
        schema:
          type: integer
          minimum: 0
          default: 0
        description: As `next` and `previous` give it.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
          minimum: 1
          default: 20
        description: A page holds at most 50.
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: groups_seasons_create
      description: For owners.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonSettingsRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandings'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/seasons/{season_id}/:
    get:
      operationId: groups_seasons_retrieve
      description: By its id, or a calendar year by its number.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandings'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      operationId: groups_seasons_update
      description: For owners. Ignores the read-only fields. A calendar year gets
        an id; a locked season gives 409.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonSettingsRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandings'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: groups_seasons_destroy
      description: For owners. Its matches stay.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/seasons/{season_id}/lock/:
    post:
      operationId: groups_seasons_lock_create
      description: For owners. Keeps a finished season's tables as they stand, whatever
        is corrected later.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandings'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: groups_seasons_lock_destroy
      description: For owners. The tables follow the matches again.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandings'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/seasons/{season_id}/review/:
    get:
      operationId: groups_seasons_review_retrieve
      description: 'The season in review: its numbers, its moments and an award for
        each regular player.'
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/seasons/{season_id}/share/:
    post:
      operationId: groups_seasons_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: groups_seasons_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/seasons/{season_id}/standings/share/:
    post:
      operationId: groups_seasons_standings_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: groups_seasons_standings_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: path
        name: season_id
        schema:
          type: string
        required: true
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/groups/{group_id}/stats/:
    get:
      operationId: groups_stats_retrieve
      description: Who is best, the leaderboard, the season's tables, points, counters
        and records.
      parameters:
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupStatistics'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/stats/head-to-head/:
    get:
      operationId: groups_stats_head_to_head_retrieve
      description: Each player against each of their opponents.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHeadPage'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{group_id}/stats/share/:
    post:
      operationId: groups_stats_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: query
        name: from
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
      - in: query
        name: table_size
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: query
        name: to
        schema:
          type: string
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: groups_stats_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: query
        name: from
        schema:
          type: string
      - in: path
        name: group_id
        schema:
          type: string
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
      - in: query
        name: table_size
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: query
        name: to
        schema:
          type: string
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - groups
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/house-rules/{house_rules_id}/:
    get:
      operationId: house_rules_retrieve
      parameters:
      - in: path
        name: house_rules_id
        schema:
          type: string
        required: true
      tags:
      - house-rules
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      operationId: house_rules_update
      description: Matches keep the rules that they were played under.
      parameters:
      - in: path
        name: house_rules_id
        schema:
          type: string
        required: true
      tags:
      - house-rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HouseRulesRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseRules'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: house_rules_destroy
      parameters:
      - in: path
        name: house_rules_id
        schema:
          type: string
        required: true
      tags:
      - house-rules
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/imports/{import_id}/:
    get:
      operationId: imports_retrieve
      summary: An import's preview, progress or outcome
      parameters:
      - in: path
        name: import_id
        schema:
          type: string
        required: true
      tags:
      - imports
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportDetail'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      operationId: imports_update
      summary: Read the file with other choices
      parameters:
      - in: path
        name: import_id
        schema:
          type: string
        required: true
      tags:
      - imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RechoiceRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportDetail'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: imports_destroy
      summary: Give up an import that is not published
      parameters:
      - in: path
        name: import_id
        schema:
          type: string
        required: true
      tags:
      - imports
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/imports/{import_id}/publish/:
    post:
      operationId: imports_publish_create
      summary: Import what the preview shows
      parameters:
      - in: path
        name: import_id
        schema:
          type: string
        required: true
      tags:
      - imports
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportDetail'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: imports_publish_destroy
      summary: Undo an import
      parameters:
      - in: path
        name: import_id
        schema:
          type: string
        required: true
      tags:
      - imports
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportDetail'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/invitations/{invitation_id}/:
    delete:
      operationId: invitations_destroy
      description: 'For owners: revokes it.'
      parameters:
      - in: path
        name: invitation_id
        schema:
          type: string
        required: true
      tags:
      - invitations
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/jobs/{job_id}/:
    get:
      operationId: jobs_retrieve
      summary: How far a job is, or why it failed
      parameters:
      - in: path
        name: job_id
        schema:
          type: string
        required: true
      tags:
      - jobs
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/jobs/{job_id}/retry/:
    post:
      operationId: jobs_retry_create
      summary: Try a failed job again
      parameters:
      - in: path
        name: job_id
        schema:
          type: string
        required: true
      tags:
      - jobs
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/join/{secret}/:
    post:
      operationId: join_create
      description: Accepts an invitation. `secret` is the last part of its address.
      parameters:
      - in: path
        name: secret
        schema:
          type: string
        required: true
      tags:
      - join
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/links/{link_id}/:
    delete:
      operationId: links_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: path
        name: link_id
        schema:
          type: string
        required: true
      tags:
      - links
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/:
    get:
      operationId: matches_retrieve
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      operationId: matches_update
      description: Replaces the document. A date, note or other detail that is left
        out stays as it is.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_destroy
      description: The match can be brought back.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/again/:
    post:
      operationId: matches_again_create
      description: Starts a match with the same players and rules, unless such a one
        is already waiting.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: A repeat with this key stores nothing.
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/bring-back/:
    post:
      operationId: matches_bring_back_create
      description: Brings a deleted match back.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/chances/:
    get:
      operationId: matches_chances_retrieve
      description: 'Each player''s chance in a running match with a set end: by skill
        at first, then by the scores so far.'
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chances'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{match_id}/erase/:
    post:
      operationId: matches_erase_create
      description: Removes a deleted match for good, with its history. 409 for one
        that is not deleted.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/finish/:
    post:
      operationId: matches_finish_create
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_finish_destroy
      description: Reopens the match.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/history/:
    get:
      operationId: matches_history_retrieve
      description: Who changed what, newest first.
      parameters:
      - in: query
        name: below
        schema:
          type: integer
          minimum: 2
        description: Only the versions before this one.
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{match_id}/history/{number}/restore/:
    post:
      operationId: matches_history_restore_create
      description: Makes version `number` the newest. Nothing leaves the history.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/opening/:
    put:
      operationId: matches_opening_update
      description: Notes the opening to beat in the round being played, in games where
        openings rise.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpeningRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/payments/:
    post:
      operationId: matches_payments_create
      description: Marks one of the `due` transfers as paid. Any other gives 409;
        a repeat changes nothing.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TickedRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaidTransfer'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/rounds/{number}/:
    put:
      operationId: matches_rounds_update
      description: The next number appends. The same content again changes nothing;
        other content needs `version`.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SavedRoundRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_rounds_destroy
      description: Later rounds move up by one.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: version
        schema:
          type: integer
          minimum: 0
        description: The version of the match that the caller has seen.
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/settlement/:
    get:
      operationId: matches_settlement_retrieve
      description: Who pays whom, and who has paid.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettlingUp'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The group does not play for stakes.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{match_id}/share/:
    post:
      operationId: matches_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/split/:
    get:
      operationId: matches_split_retrieve
      description: What each way of splitting a pool's pot would come to. Empty where
        there is no pot to split.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SplitPage'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: The group does not play for stakes.
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: matches_split_create
      description: Finishes the pool with its pot split.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AgreedSplitRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/stakes/:
    put:
      operationId: matches_stakes_update
      description: Changes the stakes alone, so it needs no `version`.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StakesRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_stakes_destroy
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/stats/:
    get:
      operationId: matches_stats_retrieve
      description: 'What the match changed: ratings, records and the leader.'
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchStatistics'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{match_id}/summary/:
    get:
      operationId: matches_summary_retrieve
      description: The match's result as text. It makes no link.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summary'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{match_id}/summary.png:
    get:
      operationId: matches_summary_card
      description: 'The match''s card: a PNG of 1200×630. It makes no link.'
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{match_id}/table/:
    get:
      operationId: matches_table_retrieve
      description: 404 while the match has no live table.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: matches_table_create
      description: Opens the table. Asking again gives the same one.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_table_destroy
      description: 'Closes the table: its link stops working at once.'
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/table/guests/{guest_id}/:
    post:
      operationId: matches_table_guests_create
      description: Lets in someone who asks to play.
      parameters:
      - in: path
        name: guest_id
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: matches_table_guests_destroy
      description: Frees a seat, or says no to someone who asks.
      parameters:
      - in: path
        name: guest_id
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/table/rounds/{number}/:
    patch:
      operationId: matches_table_rounds_partial_update
      description: Fills in or overrules entries of the open round, which is saved
        once all are in and fit together.
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPartRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/matches/{match_id}/undo/:
    post:
      operationId: matches_undo_create
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/me/:
    get:
      operationId: me_retrieve
      description: The caller, and their record as the players whom they have claimed.
      tags:
      - me
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRecord'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/members/{member_id}/:
    patch:
      operationId: members_partial_update
      description: For owners. Taking the role from the last owner gives 409.
      parameters:
      - in: path
        name: member_id
        schema:
          type: string
        required: true
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMemberRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: members_destroy
      description: Owners may remove anyone, and anyone may leave. The last owner
        gets 409.
      parameters:
      - in: path
        name: member_id
        schema:
          type: string
        required: true
      tags:
      - members
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/:
    get:
      operationId: nights_retrieve
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: nights_partial_update
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNightChangesRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: nights_destroy
      description: Its matches stay.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/finish/:
    post:
      operationId: nights_finish_create
      description: Each table that is still playing ends as it stands.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/phones/{player_id}/:
    delete:
      operationId: nights_phones_destroy
      description: Frees a player's name for another phone.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/room/:
    post:
      operationId: nights_room_create
      description: Opens the room. One that was closed gets a new link.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: nights_room_destroy
      description: The room's link and those of its tables stop working at once.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/rotations/:
    post:
      operationId: nights_rotations_create
      description: Draws the next rotation, and starts a match at each table. While
        a table is still playing, 409.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedDrawRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/rotations/{number}/:
    delete:
      operationId: nights_rotations_destroy
      description: Takes the latest draw back, as long as none of its tables has a
        score.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/seat/:
    post:
      operationId: nights_seat_create
      description: Gives someone without a table a seat at one that is playing, from
        its coming round on.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedSeatRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/share/:
    post:
      operationId: nights_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: nights_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/nights/{night_id}/swap/:
    post:
      operationId: nights_swap_create
      description: Two players trade seats at tables that have no score yet. One of
        them may have had no seat.
      parameters:
      - in: path
        name: night_id
        schema:
          type: string
        required: true
      tags:
      - nights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedSwapRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeNight'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/payments/{payment_id}/:
    delete:
      operationId: payments_destroy
      description: Marks the transfer as unpaid again.
      parameters:
      - in: path
        name: payment_id
        schema:
          type: string
        required: true
      tags:
      - payments
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/players/{player_id}/:
    get:
      operationId: players_retrieve
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedPlayer'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: players_partial_update
      description: Renames, recolours or archives.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNamedPlayerRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedPlayer'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: players_destroy
      description: Only a player with no match can be deleted; any other gives 409.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/players/{player_id}/claim/:
    post:
      operationId: players_claim_create
      description: Claims this player as the caller's own.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: players_claim_destroy
      description: Removes the caller's claim. An owner may remove anyone's.
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/players/{player_id}/merge/:
    post:
      operationId: players_merge_create
      description: 'For owners: merges this player into another, for good. If both
        played in one match, a 409 names it.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/players/{player_id}/share/:
    post:
      operationId: players_share_create
      description: Gives a link that needs no login. Asking again gives the same one.
      parameters:
      - in: query
        name: from
        schema:
          type: string
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
      - in: query
        name: table_size
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: query
        name: to
        schema:
          type: string
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shared'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: players_share_destroy
      description: Revokes the link. Its page and its card stop working at once.
      parameters:
      - in: query
        name: from
        schema:
          type: string
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
      - in: query
        name: table_size
        schema:
          type: string
      - in: query
        name: title
        schema:
          type: string
      - in: query
        name: to
        schema:
          type: string
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - players
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/players/{player_id}/stats/:
    get:
      operationId: players_stats_retrieve
      description: One player's figures, bests and opponents.
      parameters:
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: path
        name: player_id
        schema:
          type: string
        required: true
      - in: query
        name: preset
        schema:
          type: string
      - in: query
        name: season
        schema:
          type: string
        description: A season's id or name, a year, `this-year` or `this-month`.
      - in: query
        name: table_size
        schema:
          type: integer
      - in: query
        name: title
        schema:
          type: string
        description: The name of a game that its players name, in any letter case.
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Included; in the group's time zone.
      - in: query
        name: variant
        schema:
          type: string
      tags:
      - players
      security:
      - bearerToken: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStatistics'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/referee/:
    post:
      operationId: referee_create
      description: Answers a question about tiles or cards. A wrong meld is a verdict,
        not an error.
      tags:
      - referee
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuestionRequest'
            examples:
              AnOpening:
                value:
                  variant: rummikub
                  question: opening
                  cards: K3 K4 K5 | R6 B6 Y6
                summary: An opening
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/score/:
    post:
      operationId: score_create
      description: Scores a match document. Nothing is stored.
      tags:
      - score
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DocumentRequest'
            examples:
              AHunt:
                value:
                  variant: zhol
                  players:
                  - Arta
                  - Dren
                  rounds:
                  - entries:
                    - player: Arta
                      outcome: hunt
                    - player: Dren
                      hand: KS 7H JK
                summary: A hunt
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/tables/{secret}/:
    get:
      operationId: tables_retrieve
      description: '`secret` is the last part of the table''s link.'
      parameters:
      - in: header
        name: Guest-Key
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{22,100}$
        description: A random secret that the caller chooses, the same in every request.
      - in: path
        name: secret
        schema:
          type: string
        required: true
      - in: query
        name: seen
        schema:
          type: string
        description: The `pulse` last seen. While it is unchanged, the answer is 204.
      tags:
      - tables
      security:
      - bearerToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GuestTable'
          description: ''
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{secret}/matches/{match_id}/rounds/{number}/:
    put:
      operationId: tables_matches_rounds_update
      description: The caller's own entry in the open round. The same again changes
        nothing.
      parameters:
      - in: header
        name: Guest-Key
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{22,100}$
        description: A random secret that the caller chooses, the same in every request.
        required: true
      - in: path
        name: match_id
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: secret
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnEntryRequest'
        required: true
      security:
      - bearerToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GuestTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/tables/{secret}/seat/:
    put:
      operationId: tables_seat_update
      description: Takes a free seat, or asks for a new one.
      parameters:
      - in: header
        name: Guest-Key
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{22,100}$
        description: A random secret that the caller chooses, the same in every request.
        required: true
      - in: path
        name: secret
        schema:
          type: string
        required: true
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatWishRequest'
        required: true
      security:
      - bearerToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GuestTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
    delete:
      operationId: tables_seat_destroy
      description: Leaves the seat, and takes back an entry that is still waiting.
      parameters:
      - in: header
        name: Guest-Key
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{22,100}$
        description: A random secret that the caller chooses, the same in every request.
        required: true
      - in: path
        name: secret
        schema:
          type: string
        required: true
      tags:
      - tables
      security:
      - bearerToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GuestTable'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/WrongType'
  /api/v1/variants/:
    get:
      operationId: variants_list
      description: The games, with their presets, options, outcomes, entry fields
        and questions.
      tags:
      - variants
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantList'
          description: ''
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NoLogin'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/Throttled'
        '503':
          $ref: '#/components/responses/Unavailable'
components:
  schemas:
    Adjust:
      additionalProperties: false
      description: A house penalty or bonus.
      properties:
        amount:
          maximum: 1000000
          minimum: -1000000
          title: Amount
          type: integer
        why:
          default: ''
          maxLength: 200
          title: Why
          type: string
      required:
      - amount
      title: Adjust
      type: object
    Adjustment:
      type: object
      properties:
        code:
          type: string
          description: '`start`, `late_arrival`, `rejoin`, `house`, or a game''s own.'
        amount:
          type: integer
        why:
          type: string
      required:
      - amount
      - code
      - why
    AdjustmentRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: '`start`, `late_arrival`, `rejoin`, `house`, or a game''s own.'
        amount:
          type: integer
        why:
          type: string
          minLength: 1
      required:
      - amount
      - code
      - why
    AgreedSplitRequest:
      additionalProperties: false
      properties:
        split:
          allOf:
          - $ref: '#/components/schemas/SplitEnum'
          title: Split
        version:
          anyOf:
          - minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: That of the preview.
          title: Version
      required:
      - split
      title: AgreedSplit
      type: object
    Asking:
      type: object
      properties:
        guest_id:
          type: string
        name:
          type: string
      required:
      - guest_id
      - name
    Attendance:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        present:
          type: boolean
          description: False for someone who has gone home.
        on_phone:
          type: boolean
          readOnly: true
      required:
      - id
      - name
      - on_phone
      - present
    Award:
      type: object
      properties:
        code:
          type: string
        player_id:
          type: string
        player:
          type: string
        title:
          type: string
        text:
          type: string
      required:
      - code
      - player
      - player_id
      - text
      - title
    Balance:
      type: object
      properties:
        player:
          type: string
        amount:
          type: integer
      required:
      - amount
      - player
    BalanceRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
        amount:
          type: integer
      required:
      - amount
      - player
    BestPlayer:
      type: object
      properties:
        player_id:
          type: string
          description: Whoever has the highest `chance_best`.
        clear:
          type: boolean
          description: Whether luck cannot explain their lead.
      required:
      - clear
      - player_id
    BestVerdict:
      type: object
      properties:
        valid:
          type: boolean
        why:
          type: string
        melds:
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        points:
          type: integer
      required:
      - melds
      - valid
      - why
    BrokenRecord:
      type: object
      properties:
        record:
          $ref: '#/components/schemas/RecordFigure'
        previous:
          $ref: '#/components/schemas/RecordFigure'
      required:
      - previous
      - record
    CarriedTotals:
      additionalProperties: false
      properties:
        games:
          maximum: 1000000
          minimum: 1
          title: Games
          type: integer
        wins:
          default: 0
          maximum: 1000000
          minimum: 0
          title: Wins
          type: integer
        rounds:
          default: 0
          maximum: 1000000
          minimum: 0
          title: Rounds
          type: integer
        points:
          default: 0
          maximum: 1000000000
          minimum: -1000000000
          title: Points
          type: integer
      required:
      - games
      title: CarriedTotals
      type: object
    Chance:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        chance:
          type: number
          format: double
          description: Of winning, from 0 to 1.
      required:
      - chance
      - id
      - name
    Chances:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Chance'
          description: Empty if there is no telling, or the group has chances off.
      required:
      - players
    Change:
      type: object
      properties:
        version:
          type: integer
        made_at:
          type: string
          format: date-time
        author:
          type:
          - string
          - 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
      required:
      - author
      - made_at
      - steps
      - version
    ChangedEnum:
      enum:
      - update
      - keep
      - add
      type: string
    Channel:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 60
        url:
          type: string
          description: An Apprise address. Replies mask its secrets.
          maxLength: 1000
        paused:
          type: boolean
          readOnly: true
        sent_at:
          type:
          - string
          - 'null'
          format: date-time
          readOnly: true
          description: When a message last arrived.
        failure:
          type: string
          readOnly: true
          description: Why the latest message did not arrive, if it did not.
      required:
      - failure
      - id
      - name
      - paused
      - sent_at
      - url
    ChannelRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        url:
          type: string
          minLength: 1
          description: An Apprise address. Replies mask its secrets.
          maxLength: 1000
      required:
      - name
      - url
    ChartKind:
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        by_scale:
          type: boolean
          description: Whether it shows points, and so the matches of one scale only.
        url:
          type: string
      required:
      - by_scale
      - name
      - title
      - url
    ChartPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChartKind'
      required:
      - results
    ChartTable:
      type: object
      properties:
        columns:
          type: array
          items:
            type: string
        rows:
          type: array
          items:
            type: array
            items:
              anyOf:
              - type: integer
              - type: number
              - type: string
                format: date
              - type: string
              - type: 'null'
      required:
      - columns
      - rows
    Choices:
      additionalProperties: false
      description: What is left out is told from the file, or asked for where the
        file could mean two things.
      properties:
        variant:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          default: null
          description: The game that a sheet holds.
          title: Variant
        preset:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          default: null
          title: Preset
        rules:
          default: {}
          description: House rules, on top of the preset.
          patternProperties:
            ^[^\x00]*$:
              anyOf:
              - type: boolean
              - type: integer
              - maxLength: 200
                pattern: ^[^\x00]*$
                type: string
              - type: 'null'
          propertyNames:
            maxLength: 200
          title: Rules
          type: object
        titles:
          default: {}
          description: A game's title in the file, and the variant that it becomes.
          patternProperties:
            ^[^\x00]*$:
              maxLength: 200
              pattern: ^[^\x00]*$
              type: string
          propertyNames:
            maxLength: 200
          title: Titles
          type: object
        best:
          anyOf:
          - enum:
            - lowest
            - highest
            type: string
          - type: 'null'
          default: null
          description: Which total wins.
          title: Best
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: The day played, for a sheet with no dates.
          title: Date
        dates:
          anyOf:
          - enum:
            - dmy
            - mdy
            - ymd
            type: string
          - type: 'null'
          default: null
          description: Day, month or year first.
          title: Dates
        values:
          anyOf:
          - enum:
            - scores
            - running_totals
            - wins
            type: string
          - type: 'null'
          default: null
          description: What the numbers in a sheet are.
          title: Values
        dash:
          anyOf:
          - enum:
            - absent
            - zero
            type: string
          - type: 'null'
          default: null
          description: What a lone dash in a sheet means.
          title: Dash
        blank:
          anyOf:
          - enum:
            - absent
            - zero
            type: string
          - type: 'null'
          default: null
          description: What an empty cell under a player means.
          title: Blank
        split:
          anyOf:
          - enum:
            - rows
            - gaps
            type: string
          - type: 'null'
          default: null
          description: Also start a match at every row, or after every empty row.
          title: Split
        columns:
          default: {}
          description: What a column holds, by its heading or its letter.
          patternProperties:
            ^[^\x00]*$:
              enum:
              - player
              - date
              - match
              - round
              - note
              - ignore
              - name
              - score
              - game
              type: string
          propertyNames:
            maxLength: 200
          title: Columns
          type: object
        rows:
          default: {}
          description: What a row is, by its number, or in a workbook by `Tab:number`.
          patternProperties:
            ^[^\x00]*$:
              enum:
              - header
              - round
              - start
              - total
              - ignore
              type: string
          propertyNames:
            maxLength: 200
          title: Rows
          type: object
        skip_tabs:
          default: []
          description: Tabs of a workbook to leave out.
          items:
            maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          title: Skip Tabs
          type: array
        tabs:
          default: []
          description: Hidden tabs to read.
          items:
            maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          title: Tabs
          type: array
        encoding:
          anyOf:
          - enum:
            - cp1252
            - cp1250
            - cp1251
            - cp1253
            - cp1254
            - cp850
            - mac_roman
            type: string
          - type: 'null'
          default: null
          description: The character set of text that is not Unicode.
          title: Encoding
        all_games:
          default: false
          description: Take plays of games outside the rummy family too.
          title: All Games
          type: boolean
        skip_bad_rows:
          default: false
          title: Skip Bad Rows
          type: boolean
        names:
          default: {}
          description: A name in the file, and the player whom it stands for.
          patternProperties:
            ^[^\x00]*$:
              maxLength: 200
              pattern: ^[^\x00]*$
              type: string
          propertyNames:
            maxLength: 200
          title: Names
          type: object
        changed:
          allOf:
          - $ref: '#/components/schemas/ChangedEnum'
          default: update
          description: What to do with a match that changed.
          title: Changed
        equal:
          anyOf:
          - enum:
            - same
            - new
            type: string
          - type: 'null'
          default: null
          description: What an undated or winner-only match is, if the group has its
            like.
          title: Equal
        bring_back:
          default: false
          description: Bring back the file's matches that were deleted.
          title: Bring Back
          type: boolean
        confirmed:
          default: []
          description: The codes of questions whose likeliest reading is right.
          items:
            maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          title: Confirmed
          type: array
        afresh:
          default: false
          description: Do not read the sheet as it was read before.
          title: Afresh
          type: boolean
      title: Choices
      type: object
    ChoicesRequest:
      additionalProperties: false
      description: What is left out is told from the file, or asked for where the
        file could mean two things.
      properties:
        variant:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          default: null
          description: The game that a sheet holds.
          title: Variant
        preset:
          anyOf:
          - maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          - type: 'null'
          default: null
          title: Preset
        rules:
          default: {}
          description: House rules, on top of the preset.
          patternProperties:
            ^[^\x00]*$:
              anyOf:
              - type: boolean
              - type: integer
              - maxLength: 200
                pattern: ^[^\x00]*$
                type: string
              - type: 'null'
          propertyNames:
            maxLength: 200
          title: Rules
          type: object
        titles:
          default: {}
          description: A game's title in the file, and the variant that it becomes.
          patternProperties:
            ^[^\x00]*$:
              maxLength: 200
              pattern: ^[^\x00]*$
              type: string
          propertyNames:
            maxLength: 200
          title: Titles
          type: object
        best:
          anyOf:
          - enum:
            - lowest
            - highest
            type: string
          - type: 'null'
          default: null
          description: Which total wins.
          title: Best
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: The day played, for a sheet with no dates.
          title: Date
        dates:
          anyOf:
          - enum:
            - dmy
            - mdy
            - ymd
            type: string
          - type: 'null'
          default: null
          description: Day, month or year first.
          title: Dates
        values:
          anyOf:
          - enum:
            - scores
            - running_totals
            - wins
            type: string
          - type: 'null'
          default: null
          description: What the numbers in a sheet are.
          title: Values
        dash:
          anyOf:
          - enum:
            - absent
            - zero
            type: string
          - type: 'null'
          default: null
          description: What a lone dash in a sheet means.
          title: Dash
        blank:
          anyOf:
          - enum:
            - absent
            - zero
            type: string
          - type: 'null'
          default: null
          description: What an empty cell under a player means.
          title: Blank
        split:
          anyOf:
          - enum:
            - rows
            - gaps
            type: string
          - type: 'null'
          default: null
          description: Also start a match at every row, or after every empty row.
          title: Split
        columns:
          default: {}
          description: What a column holds, by its heading or its letter.
          patternProperties:
            ^[^\x00]*$:
              enum:
              - player
              - date
              - match
              - round
              - note
              - ignore
              - name
              - score
              - game
              type: string
          propertyNames:
            maxLength: 200
          title: Columns
          type: object
        rows:
          default: {}
          description: What a row is, by its number, or in a workbook by `Tab:number`.
          patternProperties:
            ^[^\x00]*$:
              enum:
              - header
              - round
              - start
              - total
              - ignore
              type: string
          propertyNames:
            maxLength: 200
          title: Rows
          type: object
        skip_tabs:
          default: []
          description: Tabs of a workbook to leave out.
          items:
            maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          title: Skip Tabs
          type: array
        tabs:
          default: []
          description: Hidden tabs to read.
          items:
            maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          title: Tabs
          type: array
        encoding:
          anyOf:
          - enum:
            - cp1252
            - cp1250
            - cp1251
            - cp1253
            - cp1254
            - cp850
            - mac_roman
            type: string
          - type: 'null'
          default: null
          description: The character set of text that is not Unicode.
          title: Encoding
        all_games:
          default: false
          description: Take plays of games outside the rummy family too.
          title: All Games
          type: boolean
        skip_bad_rows:
          default: false
          title: Skip Bad Rows
          type: boolean
        names:
          default: {}
          description: A name in the file, and the player whom it stands for.
          patternProperties:
            ^[^\x00]*$:
              maxLength: 200
              pattern: ^[^\x00]*$
              type: string
          propertyNames:
            maxLength: 200
          title: Names
          type: object
        changed:
          allOf:
          - $ref: '#/components/schemas/ChangedEnum'
          default: update
          description: What to do with a match that changed.
          title: Changed
        equal:
          anyOf:
          - enum:
            - same
            - new
            type: string
          - type: 'null'
          default: null
          description: What an undated or winner-only match is, if the group has its
            like.
          title: Equal
        bring_back:
          default: false
          description: Bring back the file's matches that were deleted.
          title: Bring Back
          type: boolean
        confirmed:
          default: []
          description: The codes of questions whose likeliest reading is right.
          items:
            maxLength: 200
            pattern: ^[^\x00]*$
            type: string
          title: Confirmed
          type: array
        afresh:
          default: false
          description: Do not read the sheet as it was read before.
          title: Afresh
          type: boolean
      title: Choices
      type: object
    Claim:
      type: object
      properties:
        group_id:
          type: string
        player_id:
          type:
          - string
          - 'null'
        matches:
          type: integer
          default: 0
        wins:
          type: integer
          default: 0
      required:
      - group_id
      - player_id
    CounterFigure:
      type: object
      properties:
        value:
          anyOf:
          - type: integer
          - type: number
          - type: 'null'
        hands:
          type:
          - integer
          - 'null'
          description: How many hands it rests on, if it needs the actual cards or
            tiles.
      required:
      - hands
      - value
    CurrencyAccount:
      type: object
      properties:
        currency:
          type: string
        balances:
          type: array
          items:
            $ref: '#/components/schemas/NetBalance'
          readOnly: true
          description: What each won or lost, before any payment. They add up to zero.
        due:
          type: array
          items:
            $ref: '#/components/schemas/DueTransfer'
          readOnly: true
        paid:
          type: array
          items:
            $ref: '#/components/schemas/PaidTransfer'
      required:
      - balances
      - currency
      - due
      - paid
    DocumentRequest:
      additionalProperties: false
      description: 'A match: its rules, its players in seat order, and its rounds
        or its result.'
      properties:
        variant:
          maxLength: 60
          title: Variant
          type: string
        preset:
          default: classic
          maxLength: 60
          title: Preset
          type: string
        rules:
          additionalProperties: true
          propertyNames:
            maxLength: 60
          title: Rules
          type: object
        players:
          items:
            type: string
          maxItems: 500
          title: Players
          type: array
        rounds:
          default: []
          items:
            $ref: '#/components/schemas/Round'
          maxItems: 3000
          title: Rounds
          type: array
        result:
          anyOf:
          - items:
              $ref: '#/components/schemas/ResultRow'
            maxItems: 500
            type: array
          - type: 'null'
          default: null
          title: Result
        finished:
          default: false
          title: Finished
          type: boolean
        stakes:
          anyOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
          default: null
      required:
      - variant
      - players
      title: Document
      type: object
    Draw:
      enum:
      - random
      - standings
      title: Draw
      type: string
    DrawnTable:
      type: object
      properties:
        rotation:
          type: integer
        number:
          type: integer
        match_id:
          type: string
        players:
          type: array
          items:
            type: string
          readOnly: true
          description: Names, in seat order.
        finished:
          type: boolean
      required:
      - finished
      - match_id
      - number
      - players
      - rotation
    DueTransfer:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: In the currency's smallest unit.
        currency:
          type: string
      required:
      - amount
      - currency
      - from
      - to
    Entry:
      additionalProperties: false
      description: What happened to one player in one round.
      properties:
        player:
          title: Player
          type: string
        outcome:
          default: held
          maxLength: 60
          title: Outcome
          type: string
        points:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          default: null
          title: Points
        hand:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          default: null
          title: Hand
        score:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          default: null
          title: Score
        could_open:
          default: false
          title: Could Open
          type: boolean
        no_turn:
          default: false
          title: No Turn
          type: boolean
        melded:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          default: null
          title: Melded
        adjust:
          anyOf:
          - $ref: '#/components/schemas/Adjust'
          - type: 'null'
          default: null
      required:
      - player
      title: Entry
      type: object
    EveningPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedEvening'
      required:
      - results
    Group:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 60
        timezone:
          type: string
          description: An IANA name such as Asia/Kolkata. UTC unless given.
        plays_for_stakes:
          type: boolean
        shows_chances:
          type: boolean
          description: Whether chances of winning are given.
        is_sample:
          type: boolean
          readOnly: true
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          readOnly: true
          description: |-
            The caller's role.

            * `viewer` - Viewer
            * `member` - Member
            * `owner` - Owner
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - is_sample
      - name
      - role
    GroupRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        timezone:
          type: string
          minLength: 1
          description: An IANA name such as Asia/Kolkata. UTC unless given.
        plays_for_stakes:
          type: boolean
        shows_chances:
          type: boolean
          description: Whether chances of winning are given.
      required:
      - name
    GroupStatistics:
      type: object
      properties:
        matches:
          type: integer
        updating:
          type: boolean
          description: True while a change to the distant past is being worked in.
        players:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardRow'
          description: In the order of `rating`.
        best:
          oneOf:
          - $ref: '#/components/schemas/BestPlayer'
          - type: 'null'
          description: Null where nobody has ten selected matches.
        verdict:
          type: string
          description: Who is best, in one sentence.
        highlights:
          type: array
          items:
            $ref: '#/components/schemas/Highlight'
        race:
          oneOf:
          - $ref: '#/components/schemas/Race'
          - type: 'null'
          description: The season's only table over time, or the wins in all of them.
        season:
          $ref: '#/components/schemas/SeasonStandings'
        records:
          type: array
          items:
            $ref: '#/components/schemas/RecordFigure'
          description: Those that hold across games.
        scales:
          type: array
          items:
            $ref: '#/components/schemas/ScalePoints'
          description: The most played first.
      required:
      - best
      - highlights
      - matches
      - players
      - race
      - records
      - scales
      - season
      - updating
      - verdict
    GuestTable:
      type: object
      properties:
        match_id:
          type: string
          description: It changes with “Play again”.
        pulse:
          type: integer
          description: Rises with every change.
        round:
          type: integer
          description: The number of the open round.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TableSeat'
          readOnly: true
        asking:
          type: array
          items:
            $ref: '#/components/schemas/Asking'
          description: Those who wait for the scorekeeper to let them in.
        misfit:
          type:
          - string
          - 'null'
          readOnly: true
          description: Why the entries so far cannot be one round.
        sheet:
          allOf:
          - $ref: '#/components/schemas/Sheet'
          readOnly: true
        guest_id:
          type:
          - string
          - 'null'
          readOnly: true
          description: The caller, once seated or asking.
        turned_away:
          type: boolean
          readOnly: true
          description: The scorekeeper said no to the caller, or freed their seat.
      required:
      - asking
      - guest_id
      - match_id
      - misfit
      - pulse
      - round
      - seats
      - sheet
      - turned_away
    HeadToHeadPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHeadRow'
      required:
      - results
    HeadToHeadRow:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        worse_than_expected:
          oneOf:
          - $ref: '#/components/schemas/Upset'
          - type: 'null'
          description: The pages' nemesis.
        better_than_expected:
          oneOf:
          - $ref: '#/components/schemas/Upset'
          - type: 'null'
        nemesis:
          oneOf:
          - $ref: '#/components/schemas/OpponentFigures'
          - type: 'null'
        favourite_opponent:
          oneOf:
          - $ref: '#/components/schemas/OpponentFigures'
          - type: 'null'
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/OpponentFigures'
      required:
      - better_than_expected
      - favourite_opponent
      - id
      - name
      - nemesis
      - opponents
      - worse_than_expected
    Highlight:
      type: object
      properties:
        code:
          type: string
          description: '`improved`, `streak`, `milestone`, `record`, `most_wins` or
            `most_matches`.'
        player_id:
          type: string
        match_id:
          type:
          - string
          - 'null'
        text:
          type: string
      required:
      - code
      - match_id
      - player_id
      - text
    History:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
        previous:
          type:
          - string
          - 'null'
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - next
      - previous
      - results
    HouseRules:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          maxLength: 60
        variant:
          type: string
        preset:
          type: string
          default: classic
        rules:
          type: object
          additionalProperties: {}
          description: Send the changes from the preset; every option comes back.
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - name
      - variant
    HouseRulesRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        variant:
          type: string
          minLength: 1
        preset:
          type: string
          minLength: 1
          default: classic
        rules:
          type: object
          additionalProperties: {}
          description: Send the changes from the preset; every option comes back.
      required:
      - name
      - variant
    Import:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        file_name:
          type: string
          readOnly: true
        stage:
          allOf:
          - $ref: '#/components/schemas/StageEnum'
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        job:
          oneOf:
          - $ref: '#/components/schemas/Job'
          - type: 'null'
          readOnly: true
        choices:
          allOf:
          - $ref: '#/components/schemas/Choices'
          readOnly: true
      required:
      - choices
      - created_at
      - file_name
      - id
      - job
      - stage
    ImportDetail:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        file_name:
          type: string
          readOnly: true
        stage:
          allOf:
          - $ref: '#/components/schemas/StageEnum'
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        job:
          oneOf:
          - $ref: '#/components/schemas/Job'
          - type: 'null'
          readOnly: true
        choices:
          allOf:
          - $ref: '#/components/schemas/Choices'
          readOnly: true
        report:
          oneOf:
          - $ref: '#/components/schemas/Report'
          - type: 'null'
          readOnly: true
      required:
      - choices
      - created_at
      - file_name
      - id
      - job
      - report
      - stage
    Invitation:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        url:
          type:
          - string
          - 'null'
          readOnly: true
          description: Null for a read-only token.
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          default: member
        uses_left:
          type: integer
          readOnly: true
        expires_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - expires_at
      - id
      - url
      - uses_left
    InvitationRequest:
      type: object
      properties:
        role:
          allOf:
          - $ref: '#/components/schemas/RoleEnum'
          default: member
        days:
          type: integer
          maximum: 90
          minimum: 1
          writeOnly: true
          default: 7
        uses:
          type: integer
          maximum: 500
          minimum: 1
          writeOnly: true
          default: 1
    Job:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
          readOnly: true
        state:
          allOf:
          - $ref: '#/components/schemas/StateEnum'
          readOnly: true
        done:
          type: integer
          readOnly: true
        total:
          type: integer
          readOnly: true
        reason:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          readOnly: true
      required:
      - created_at
      - done
      - ended_at
      - id
      - name
      - reason
      - state
      - total
    KeptTable:
      type: object
      properties:
        match_id:
          type: string
          description: It changes with “Play again”.
        pulse:
          type: integer
          description: Rises with every change.
        round:
          type: integer
          description: The number of the open round.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TableSeat'
          readOnly: true
        asking:
          type: array
          items:
            $ref: '#/components/schemas/Asking'
          description: Those who wait for the scorekeeper to let them in.
        misfit:
          type:
          - string
          - 'null'
          readOnly: true
          description: Why the entries so far cannot be one round.
        sheet:
          allOf:
          - $ref: '#/components/schemas/Sheet'
          readOnly: true
        url:
          type:
          - string
          - 'null'
          readOnly: true
          description: The table's link. Null for a caller who may only read.
      required:
      - asking
      - match_id
      - misfit
      - pulse
      - round
      - seats
      - sheet
      - url
    LeaderboardRow:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        archived:
          type: boolean
        rank:
          type: integer
          description: By `rating`.
        skill:
          $ref: '#/components/schemas/Skill'
        rating:
          type: number
          format: double
          description: In the selected game, or else overall; as it stood at the end
            of the period.
        provisional:
          type: boolean
        ratings:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/RatingFigures'
          description: Under `overall`, and under each selected game.
        matches:
          type: integer
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          description: From 0 to 1.
        expected_wins:
          type: number
          format: double
          description: What chance would give at those table sizes.
        wins_over_chance:
          type: number
          format: double
        average_place:
          type: number
          format: double
        places:
          type: object
          additionalProperties:
            type: integer
          readOnly: true
        rounds:
          type: integer
        rounds_won:
          type: integer
        form:
          type: array
          items:
            type: integer
          description: The places in the last five matches, oldest first.
        current_streak:
          type: integer
        longest_streak:
          type: integer
      required:
      - archived
      - average_place
      - current_streak
      - expected_wins
      - form
      - id
      - longest_streak
      - matches
      - name
      - places
      - provisional
      - rank
      - rating
      - ratings
      - rounds
      - rounds_won
      - skill
      - win_rate
      - wins
      - wins_over_chance
    Link:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        url:
          type: string
          readOnly: true
          description: The public page.
        image_url:
          type: string
          readOnly: true
          description: 'Its card: a PNG of 1200×630.'
        kind:
          type: string
          readOnly: true
          description: 'One of: match, player, leaderboard, evening, night, season,
            standings.'
        subject:
          type: string
          readOnly: true
          description: The id of what is shared; of the group, for a leaderboard.
        query:
          type: string
          readOnly: true
          description: The filter, as a query string.
        with_stakes:
          type: boolean
          default: false
          description: Whether the page says who pays whom.
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - image_url
      - kind
      - query
      - subject
      - url
    LinkRequest:
      type: object
      properties:
        with_stakes:
          type: boolean
          default: false
          description: Whether the page says who pays whom.
    ListedEvening:
      type: object
      properties:
        id:
          type: string
        day:
          type: string
          format: date
          description: An evening runs from 06:00 on this day to 06:00 on the next,
            in the group's zone.
        matches:
          type: integer
      required:
      - day
      - id
      - matches
    ListedNight:
      type: object
      properties:
        id:
          type: string
        group_id:
          type: string
        day:
          type: string
          format: date
        created_at:
          type: string
          format: date-time
        variant:
          type: string
        preset:
          type: string
        rules:
          type: object
          additionalProperties: {}
          description: Every option.
        rules_name:
          type: string
        stakes:
          oneOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
          readOnly: true
        rotations:
          type: integer
        table_size:
          type: integer
        draw:
          $ref: '#/components/schemas/Draw'
        one_phone:
          type: boolean
          description: A phone may keep its table's score.
      required:
      - created_at
      - day
      - draw
      - group_id
      - id
      - one_phone
      - preset
      - rotations
      - rules
      - rules_name
      - stakes
      - table_size
      - variant
    Match:
      type: object
      properties:
        played_at:
          type:
          - string
          - 'null'
          anyOf:
          - format: date
          - format: date-time
          description: Today's date is now; another, its noon.
        note:
          type: string
          maxLength: 2000
        rules_name:
          type: string
          maxLength: 60
        in_statistics:
          type: boolean
        variant:
          type: string
        preset:
          type: string
        rules:
          type: object
          additionalProperties: {}
          description: The changes from the preset.
        players:
          type: array
          items:
            type: string
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        result:
          type: array
          items:
            $ref: '#/components/schemas/ResultRow'
        finished:
          type: boolean
          description: Ended by hand.
        stakes:
          anyOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
        version:
          type: integer
          minimum: 0
          description: The version of the match that the caller has seen.
        id:
          type: string
          readOnly: true
        group_id:
          type: string
          readOnly: true
        player_ids:
          type: array
          items:
            type: string
          readOnly: true
        played_on:
          type: string
          format: date
          readOnly: true
        updated_at:
          type: string
          format: date-time
          readOnly: true
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          readOnly: true
          description: When it was last finished on this site. Null while it runs,
            and if it was imported as finished.
        deleted:
          type: boolean
          readOnly: true
        opened_with:
          type:
          - integer
          - 'null'
          readOnly: true
        sheet:
          allOf:
          - $ref: '#/components/schemas/Sheet'
          readOnly: true
      required:
      - deleted
      - finished_at
      - group_id
      - id
      - opened_with
      - played_on
      - player_ids
      - players
      - sheet
      - updated_at
      - variant
      - version
    MatchRequest:
      type: object
      properties:
        played_at:
          type:
          - string
          - 'null'
          anyOf:
          - format: date
          - format: date-time
          description: Today's date is now; another, its noon.
        note:
          type: string
          maxLength: 2000
        rules_name:
          type: string
          maxLength: 60
        in_statistics:
          type: boolean
        create_players:
          type: boolean
          writeOnly: true
          default: true
        variant:
          type: string
          minLength: 1
        preset:
          type: string
          minLength: 1
        rules:
          type: object
          additionalProperties: {}
          description: The changes from the preset.
        players:
          type: array
          items:
            type: string
            minLength: 1
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        result:
          type: array
          items:
            $ref: '#/components/schemas/ResultRow'
        finished:
          type: boolean
          description: Ended by hand.
        stakes:
          anyOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
        version:
          type: integer
          minimum: 0
          description: The version of the match that the caller has seen.
      required:
      - players
      - variant
      - version
    MatchStatistics:
      type: object
      properties:
        counts:
          type: boolean
          description: False for a match that is running or left out.
        updating:
          type: boolean
          default: false
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingMove'
          default: []
        records:
          type: array
          items:
            $ref: '#/components/schemas/BrokenRecord'
          default: []
        new_leader_id:
          type:
          - string
          - 'null'
      required:
      - counts
    Meld:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
        kind:
          type: string
          description: '`run`, `pure_run`, `set`, `laid_off`, `thrown` or `none`.'
        fault:
          type: string
          description: What is wrong with this group.
      required:
      - cards
      - kind
    MeldRequest:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            minLength: 1
        kind:
          type: string
          minLength: 1
          description: '`run`, `pure_run`, `set`, `laid_off`, `thrown` or `none`.'
        fault:
          type: string
          minLength: 1
          description: What is wrong with this group.
      required:
      - cards
      - kind
    Member:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        username:
          type: string
          readOnly: true
        role:
          $ref: '#/components/schemas/RoleEnum'
        player_id:
          type:
          - string
          - 'null'
          readOnly: true
          description: The player whom they have claimed.
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - player_id
      - role
      - username
    MergeRequest:
      type: object
      properties:
        into:
          type: string
          minLength: 1
          description: The id of the player who stays.
      required:
      - into
    Moment:
      type: object
      properties:
        code:
          type: string
          description: '`closest_match`, `greatest_comeback` or `rivalry`.'
        title:
          type: string
        text:
          type: string
        player_ids:
          type: array
          items:
            type: string
          readOnly: true
        match_id:
          type:
          - string
          - 'null'
      required:
      - code
      - match_id
      - player_ids
      - text
      - title
    NamedPlayer:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
        colour:
          type: integer
          maximum: 7
          minimum: 0
        archived:
          type: boolean
        former_names:
          type: array
          items:
            type: string
          readOnly: true
          description: A document may still use these.
        claimed:
          type: boolean
          readOnly: true
          description: Whether an account has claimed this player.
        similar_names:
          type: array
          items:
            type: string
          readOnly: true
          description: Other players who may be the same person.
      required:
      - claimed
      - former_names
      - id
      - name
      - similar_names
    NetBalance:
      type: object
      properties:
        player:
          type: string
        amount:
          type: integer
      required:
      - amount
      - player
    NewMatchRequest:
      type: object
      properties:
        played_at:
          type:
          - string
          - 'null'
          anyOf:
          - format: date
          - format: date-time
          description: Today's date is now; another, its noon.
        note:
          type: string
          maxLength: 2000
        rules_name:
          type: string
          maxLength: 60
        in_statistics:
          type: boolean
        create_players:
          type: boolean
          writeOnly: true
          default: true
        variant:
          type: string
          minLength: 1
        preset:
          type: string
          minLength: 1
        rules:
          type: object
          additionalProperties: {}
          description: The changes from the preset.
        players:
          type: array
          items:
            type: string
            minLength: 1
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        result:
          type: array
          items:
            $ref: '#/components/schemas/ResultRow'
        finished:
          type: boolean
          description: Ended by hand.
        stakes:
          anyOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
      required:
      - players
      - variant
    NightPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedNight'
      required:
      - results
    NightPlanRequest:
      additionalProperties: false
      description: A club night. `players` are those who are here; new names become
        players of the group.
      properties:
        variant:
          maxLength: 60
          title: Variant
          type: string
        preset:
          default: classic
          maxLength: 60
          title: Preset
          type: string
        rules:
          additionalProperties: true
          propertyNames:
            maxLength: 60
          title: Rules
          type: object
        players:
          items:
            type: string
          maxItems: 500
          title: Players
          type: array
        rotations:
          maximum: 20
          minimum: 1
          title: Rotations
          type: integer
        table_size:
          default: 4
          maximum: 100
          minimum: 2
          title: Table Size
          type: integer
        draw:
          $ref: '#/components/schemas/Draw'
          default: random
        rules_name:
          default: ''
          maxLength: 60
          title: Rules Name
          type: string
        stakes:
          anyOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
          default: null
      required:
      - variant
      - players
      - rotations
      title: NightPlan
      type: object
    OpeningRequest:
      type: object
      properties:
        opened_with:
          type:
          - integer
          - 'null'
      required:
      - opened_with
    OpponentFigures:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        ahead:
          type: integer
          description: Matches in which the player finished ahead of this opponent.
        level:
          type: integer
        behind:
          type: integer
      required:
      - ahead
      - behind
      - id
      - level
      - name
    OwnEntryRequest:
      type: object
      properties:
        entry:
          type: object
          additionalProperties: {}
          description: 'An entry of a round, such as `{"points": 12}`. It needs no
            `player`.'
        wild:
          type: string
          default: ''
          maxLength: 60
      required:
      - entry
    OwnRecord:
      type: object
      properties:
        username:
          type: string
          readOnly: true
        matches:
          type: integer
        wins:
          type: integer
        win_rate:
          type:
          - number
          - 'null'
          format: double
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
      required:
      - groups
      - matches
      - username
      - win_rate
      - wins
    PaginatedChannelList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Channel'
    PaginatedGroupList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Group'
    PaginatedHouseRulesList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/HouseRules'
    PaginatedImportList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Import'
    PaginatedInvitationList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
    PaginatedLinkList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Link'
    PaginatedMatchList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
    PaginatedMemberList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
    PaginatedPlayerList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PaidTransfer:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        amount:
          type: integer
          description: In the currency's smallest unit.
        currency:
          type: string
        id:
          type: string
        paid_at:
          type: string
          format: date-time
      required:
      - amount
      - currency
      - from
      - id
      - paid_at
      - to
    PatchedGroupRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        timezone:
          type: string
          minLength: 1
          description: An IANA name such as Asia/Kolkata. UTC unless given.
        plays_for_stakes:
          type: boolean
        shows_chances:
          type: boolean
          description: Whether chances of winning are given.
    PatchedMemberRequest:
      type: object
      properties:
        role:
          $ref: '#/components/schemas/RoleEnum'
    PatchedNamedPlayerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        colour:
          type: integer
          maximum: 7
          minimum: 0
        archived:
          type: boolean
    PatchedNightChangesRequest:
      additionalProperties: false
      description: What is left out stays. All of it holds from the next draw.
      properties:
        players:
          anyOf:
          - items:
              type: string
            maxItems: 500
            type: array
          - type: 'null'
          default: null
          title: Players
        rotations:
          anyOf:
          - maximum: 20
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Rotations
        table_size:
          anyOf:
          - maximum: 100
            minimum: 2
            type: integer
          - type: 'null'
          default: null
          title: Table Size
        draw:
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
          default: null
        preset:
          anyOf:
          - maxLength: 60
            type: string
          - type: 'null'
          default: null
          description: Of the night's game, which cannot change.
          title: Preset
        rules:
          anyOf:
          - additionalProperties: true
            type: object
          - type: 'null'
          default: null
          description: The options that differ from the preset.
          title: Rules
        rules_name:
          anyOf:
          - maxLength: 60
            type: string
          - type: 'null'
          default: null
          title: Rules Name
        stakes:
          anyOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
          default: null
          description: Null takes them away.
        one_phone:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: Whether a phone may keep its table's score. This holds at once.
          title: One Phone
      title: NightChanges
      type: object
    PatchedPartRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
          description: Of any of the players.
        wild:
          type: string
          minLength: 1
        joins:
          type: array
          items:
            type: string
            minLength: 1
        leaves:
          type: array
          items:
            type: string
            minLength: 1
    Player:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
        colour:
          type: integer
          maximum: 7
          minimum: 0
        archived:
          type: boolean
        former_names:
          type: array
          items:
            type: string
          readOnly: true
          description: A document may still use these.
        claimed:
          type: boolean
          readOnly: true
          description: Whether an account has claimed this player.
      required:
      - claimed
      - former_names
      - id
      - name
    PlayerInScale:
      type: object
      properties:
        scale:
          $ref: '#/components/schemas/PointScale'
        points:
          $ref: '#/components/schemas/PlayerPoints'
        records:
          type: array
          items:
            $ref: '#/components/schemas/RecordFigure'
          description: The player's own best and worst.
      required:
      - points
      - records
      - scale
    PlayerPoints:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        matches:
          type: integer
        wins:
          type: integer
        rounds:
          type: integer
        points:
          type: integer
          description: The sum of the round scores.
        points_per_round:
          type:
          - number
          - 'null'
          format: double
        counters:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CounterFigure'
        endings:
          type: object
          additionalProperties:
            type: integer
      required:
      - counters
      - endings
      - id
      - matches
      - name
      - points
      - points_per_round
      - rounds
      - wins
    PlayerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        colour:
          type: integer
          maximum: 7
          minimum: 0
        archived:
          type: boolean
      required:
      - name
    PlayerStatistics:
      type: object
      properties:
        updating:
          type: boolean
        leaderboard:
          oneOf:
          - $ref: '#/components/schemas/LeaderboardRow'
          - type: 'null'
          description: Null without a match in the selection.
        scales:
          type: array
          items:
            $ref: '#/components/schemas/PlayerInScale'
        head_to_head:
          $ref: '#/components/schemas/HeadToHeadRow'
      required:
      - head_to_head
      - leaderboard
      - scales
      - updating
    PlotlyFigure:
      type: object
      properties:
        data:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Empty when there is nothing to draw.
        layout:
          type: object
          additionalProperties: {}
      required:
      - data
      - layout
    PointScale:
      type: object
      description: 'Matches whose points can be compared: one game, preset and direction
        of scoring.'
      properties:
        key:
          type: string
          description: What the `scale` of a chart takes.
        description:
          type: string
        variant:
          type: string
        preset:
          type: string
        title:
          type: string
        lowest_wins:
          type: boolean
        pool:
          type: boolean
          description: A pool's matches are measured by the cost per deal.
      required:
      - description
      - key
      - lowest_wins
      - pool
      - preset
      - title
      - variant
    Question:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        tab:
          type:
          - string
          - 'null'
        row:
          type:
          - integer
          - 'null'
        column:
          type:
          - string
          - 'null'
        choice:
          type:
          - string
          - 'null'
          description: The field of `choices` that settles it.
        question:
          type: string
          description: Put this in `choices.confirmed` if the reading is right.
      required:
      - choice
      - code
      - column
      - detail
      - question
      - row
      - tab
    QuestionRequest:
      additionalProperties: false
      description: A question to the referee.
      properties:
        variant:
          maxLength: 60
          title: Variant
          type: string
        preset:
          default: classic
          maxLength: 60
          title: Preset
          type: string
        rules:
          additionalProperties: true
          propertyNames:
            maxLength: 60
          title: Rules
          type: object
        question:
          maxLength: 60
          title: Question
          type: string
        cards:
          maxLength: 1000
          title: Cards
          type: string
        wild:
          anyOf:
          - maxLength: 60
            type: string
          - type: 'null'
          default: null
          title: Wild
        previous:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Previous
        offer:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          default: null
          title: Offer
        against:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          default: null
          title: Against
      required:
      - variant
      - question
      - cards
      title: Question
      type: object
    Race:
      type: object
      properties:
        measure:
          type: string
        lowest_wins:
          type: boolean
        players:
          type: array
          items:
            $ref: '#/components/schemas/Runner'
      required:
      - lowest_wins
      - measure
      - players
    Ranking:
      enum:
      - average
      - total
      - wins
      - places
      title: Ranking
      type: string
    RatingFigures:
      type: object
      properties:
        rating:
          type: number
          format: double
          description: 'The cautious rating: 1000 + 40 × (mu − 3 × sigma).'
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
        provisional:
          type: boolean
      required:
      - mu
      - provisional
      - rating
      - sigma
    RatingMove:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        rating:
          type: number
          format: double
        change:
          type: number
          format: double
        game_rating:
          type: number
          format: double
        game_change:
          type: number
          format: double
      required:
      - change
      - game_change
      - game_rating
      - id
      - name
      - rating
    RechoiceRequest:
      type: object
      properties:
        choices:
          $ref: '#/components/schemas/ChoicesRequest'
      required:
      - choices
    RecordFigure:
      type: object
      properties:
        name:
          type: string
        value:
          anyOf:
          - type: integer
          - type: number
        player_id:
          type: string
        player:
          type: string
        match_id:
          type: string
        played_on:
          type: string
          format: date
      required:
      - match_id
      - name
      - played_on
      - player
      - player_id
      - value
    Remark:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        tab:
          type:
          - string
          - 'null'
        row:
          type:
          - integer
          - 'null'
        column:
          type:
          - string
          - 'null'
        choice:
          type:
          - string
          - 'null'
          description: The field of `choices` that settles it.
      required:
      - choice
      - code
      - column
      - detail
      - row
      - tab
    Report:
      type: object
      properties:
        format:
          type: string
        added:
          type: integer
        updated:
          type: integer
        duplicates:
          type: integer
        deleted:
          type: integer
          description: How many of the duplicates are deleted here.
        obstacle:
          oneOf:
          - $ref: '#/components/schemas/Remark'
          - type: 'null'
          description: Why the file cannot be imported as it is.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        warnings_count:
          type: integer
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: The warnings about a reading that is only the likeliest.
        left:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
          description: A sheet's rows and columns that are in no match and no note.
        left_count:
          type: integer
        plan:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each `part`, its `value`, and if it is `sure`.
        read_as_on:
          type:
          - string
          - 'null'
          format: date
          description: The day of the import whose choices were taken over.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        skipped_count:
          type: integer
        bad_rows:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        bad_rows_count:
          type: integer
        matches:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The first 50 of each `status`, in short.
        names:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each `name`, and its `player`.
        columns:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Each `heading`, and its `role`.
        tabs:
          type: array
          items:
            type: string
        read_as:
          type: object
          additionalProperties: {}
          description: What was detected in the file.
      required:
      - added
      - bad_rows
      - bad_rows_count
      - columns
      - deleted
      - duplicates
      - format
      - left
      - left_count
      - matches
      - names
      - obstacle
      - plan
      - questions
      - read_as
      - read_as_on
      - skipped
      - skipped_count
      - tabs
      - updated
      - warnings
      - warnings_count
    ResultRow:
      additionalProperties: false
      description: One player of a match that is recorded without its rounds.
      properties:
        player:
          title: Player
          type: string
        won:
          default: false
          title: Won
          type: boolean
        total:
          anyOf:
          - maximum: 1000000
            minimum: -1000000
            type: integer
          - type: 'null'
          default: null
          title: Total
      required:
      - player
      title: ResultRow
      type: object
    Review:
      type: object
      properties:
        season:
          allOf:
          - $ref: '#/components/schemas/SeasonStandings'
          description: With its tables and their champions.
        matches:
          type: integer
        rounds:
          type: integer
        days:
          type: object
          additionalProperties:
            type: integer
          description: The matches of each evening.
        moments:
          type: array
          items:
            $ref: '#/components/schemas/Moment'
        awards:
          type: array
          items:
            $ref: '#/components/schemas/Award'
          description: One for each regular player.
      required:
      - awards
      - days
      - matches
      - moments
      - rounds
      - season
    RoleEnum:
      enum:
      - viewer
      - member
      - owner
      type: string
      description: |-
        * `viewer` - Viewer
        * `member` - Member
        * `owner` - Owner
    Round:
      additionalProperties: false
      description: One deal. Those in `leaves` go before it, and then those in `joins`
        sit down.
      properties:
        entries:
          items:
            $ref: '#/components/schemas/Entry'
          maxItems: 100
          title: Entries
          type: array
        wild:
          anyOf:
          - maxLength: 60
            type: string
          - type: 'null'
          default: null
          title: Wild
        joins:
          default: []
          items:
            type: string
          maxItems: 100
          title: Joins
          type: array
        leaves:
          default: []
          items:
            type: string
          maxItems: 100
          title: Leaves
          type: array
      required:
      - entries
      title: Round
      type: object
    Runner:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        points:
          type: array
          items:
            type: array
            items:
              anyOf:
              - type: integer
              - type: number
              - type: string
                format: date
              - type: string
              - type: 'null'
          description: Days and figures.
      required:
      - id
      - name
      - points
    SavedRoundRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        wild:
          type: string
          minLength: 1
        joins:
          type: array
          items:
            type: string
            minLength: 1
        leaves:
          type: array
          items:
            type: string
            minLength: 1
        version:
          type: integer
          description: Needed to replace a round with other content.
      required:
      - entries
    ScalePoints:
      type: object
      properties:
        scale:
          $ref: '#/components/schemas/PointScale'
        matches:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerPoints'
          description: Those with a round played, the best average first.
        records:
          type: array
          items:
            $ref: '#/components/schemas/RecordFigure'
      required:
      - matches
      - players
      - records
      - scale
    SeasonPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonStandings'
      required:
      - results
    SeasonRow:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        place:
          type:
          - integer
          - 'null'
          description: Null for a player with fewer games than the minimum.
        games:
          type: integer
        games_counted:
          type: integer
        wins:
          type: integer
        rounds:
          type: integer
        points:
          anyOf:
          - type: integer
          - type: number
          - type: 'null'
          description: The number that the rule goes by; beside wins, the tie-break.
      required:
      - games
      - games_counted
      - id
      - name
      - place
      - points
      - rounds
      - wins
    SeasonSettingsRequest:
      additionalProperties: false
      description: A season's days (both included), its game if it has just one, and
        its rule. `carried` is by player id.
      properties:
        name:
          title: Name
          type: string
        first_day:
          format: date
          title: First Day
          type: string
        last_day:
          format: date
          title: Last Day
          type: string
        variant:
          default: ''
          maxLength: 60
          title: Variant
          type: string
        preset:
          default: ''
          maxLength: 60
          title: Preset
          type: string
        title:
          default: ''
          maxLength: 60
          title: Title
          type: string
        ranking:
          $ref: '#/components/schemas/Ranking'
          default: average
        minimum_games:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Minimum Games
        best_games:
          anyOf:
          - maximum: 500
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Best Games
        place_points:
          default:
          - 5
          - 3
          - 2
          - 1
          items:
            maximum: 1000000
            minimum: 0
            type: integer
          maxItems: 12
          minItems: 1
          title: Place Points
          type: array
        carried:
          additionalProperties:
            $ref: '#/components/schemas/CarriedTotals'
          propertyNames:
            maxLength: 60
          title: Carried
          type: object
      required:
      - name
      - first_day
      - last_day
      title: SeasonSettings
      type: object
    SeasonStandings:
      type: object
      properties:
        id:
          type: string
          description: A calendar year goes by its number.
        name:
          type: string
        first_day:
          type: string
          format: date
        last_day:
          type: string
          format: date
        variant:
          type: string
        preset:
          type: string
        title:
          type: string
        ranking:
          $ref: '#/components/schemas/Ranking'
        minimum_games:
          type:
          - integer
          - 'null'
        best_games:
          type:
          - integer
          - 'null'
        place_points:
          type: array
          items:
            type: integer
        carried:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CarriedTotals'
        finished:
          type: boolean
        locked_at:
          type:
          - string
          - 'null'
          format: date-time
        whole:
          type: boolean
          description: False when a filter cuts into the season, which then has no
            champion.
        updating:
          type: boolean
        tables:
          type: array
          items:
            $ref: '#/components/schemas/SeasonTable'
          readOnly: true
      required:
      - best_games
      - carried
      - finished
      - first_day
      - id
      - last_day
      - locked_at
      - minimum_games
      - name
      - place_points
      - preset
      - ranking
      - tables
      - title
      - updating
      - variant
      - whole
    SeasonTable:
      type: object
      properties:
        scale:
          oneOf:
          - $ref: '#/components/schemas/PointScale'
          - type: 'null'
          description: Null under points for places, which span all games.
        ranking:
          $ref: '#/components/schemas/Ranking'
        matches:
          type: integer
        minimum_games:
          type: integer
        champion_ids:
          type: array
          items:
            type: string
          readOnly: true
          description: Empty until the season has finished.
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
      required:
      - champion_ids
      - matches
      - minimum_games
      - players
      - ranking
      - scale
    SeatWishRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: That of a free seat takes it; a new one asks the scorekeeper.
      required:
      - name
    Settlement:
      type: object
      properties:
        currency:
          type: string
        balances:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
      required:
      - balances
      - currency
      - transfers
    SettlementRequest:
      type: object
      properties:
        currency:
          type: string
          minLength: 1
        balances:
          type: array
          items:
            $ref: '#/components/schemas/BalanceRequest'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/TransferRequest'
      required:
      - balances
      - currency
      - transfers
    SettlingUp:
      type: object
      properties:
        accounts:
          type: array
          items:
            $ref: '#/components/schemas/CurrencyAccount'
          description: One for each currency.
        warning:
          type:
          - string
          - 'null'
          readOnly: true
          description: Set when currencies are mixed.
        running:
          type: boolean
          description: A running match counts as if it ended now. An evening leaves
            such matches out.
        netted_in_id:
          type:
          - string
          - 'null'
          description: 'For a match: its evening, once that is settled as a whole.'
        text:
          type: string
      required:
      - accounts
      - netted_in_id
      - running
      - text
      - warning
    Shared:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        url:
          type: string
          readOnly: true
          description: The public page.
        image_url:
          type: string
          readOnly: true
          description: 'Its card: a PNG of 1200×630.'
        kind:
          type: string
          readOnly: true
          description: 'One of: match, player, leaderboard, evening, night, season,
            standings.'
        subject:
          type: string
          readOnly: true
          description: The id of what is shared; of the group, for a leaderboard.
        query:
          type: string
          readOnly: true
          description: The filter, as a query string.
        with_stakes:
          type: boolean
          default: false
          description: Whether the page says who pays whom.
        created_at:
          type: string
          format: date-time
          readOnly: true
        text:
          type: string
          readOnly: true
          description: The result as plain text.
      required:
      - created_at
      - id
      - image_url
      - kind
      - query
      - subject
      - text
      - url
    Sheet:
      type: object
      properties:
        variant:
          type: string
        preset:
          type: string
        rules:
          type: object
          additionalProperties: {}
          description: Every option.
        lowest_wins:
          type: boolean
        finished:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SheetRound'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SheetStanding'
        settlement:
          $ref: '#/components/schemas/Settlement'
      required:
      - finished
      - lowest_wins
      - preset
      - rounds
      - rules
      - standings
      - variant
    SheetLine:
      type: object
      properties:
        player:
          type: string
        outcome:
          type: string
        score:
          type: integer
        total:
          type: integer
        why:
          type: string
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        won:
          type: boolean
        melds:
          type: array
          items:
            $ref: '#/components/schemas/Meld'
          description: How the hand lies, in games that arrange it.
      required:
      - adjustments
      - outcome
      - player
      - score
      - total
      - why
      - won
    SheetLineRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
        outcome:
          type: string
          minLength: 1
        score:
          type: integer
        total:
          type: integer
        why:
          type: string
          minLength: 1
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/AdjustmentRequest'
        won:
          type: boolean
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldRequest'
          description: How the hand lies, in games that arrange it.
      required:
      - adjustments
      - outcome
      - player
      - score
      - total
      - why
      - won
    SheetRequest:
      type: object
      properties:
        variant:
          type: string
          minLength: 1
        preset:
          type: string
          minLength: 1
        rules:
          type: object
          additionalProperties: {}
          description: Every option.
        lowest_wins:
          type: boolean
        finished:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/SheetRoundRequest'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SheetStandingRequest'
        settlement:
          $ref: '#/components/schemas/SettlementRequest'
      required:
      - finished
      - lowest_wins
      - preset
      - rounds
      - rules
      - standings
      - variant
    SheetRound:
      type: object
      properties:
        number:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
      required:
      - lines
      - number
    SheetRoundRequest:
      type: object
      properties:
        number:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/SheetLineRequest'
      required:
      - lines
      - number
    SheetStanding:
      type: object
      properties:
        player:
          type: string
        total:
          type:
          - integer
          - 'null'
        place:
          type: integer
        rounds_won:
          type: integer
        state:
          type: string
          description: '`in`, `out` of a pool, or `left`.'
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
      required:
      - adjustments
      - place
      - player
      - rounds_won
      - state
      - total
    SheetStandingRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
        total:
          type:
          - integer
          - 'null'
        place:
          type: integer
        rounds_won:
          type: integer
        state:
          type: string
          minLength: 1
          description: '`in`, `out` of a pool, or `left`.'
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/AdjustmentRequest'
      required:
      - adjustments
      - place
      - player
      - rounds_won
      - state
      - total
    SittingRow:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        place:
          type: integer
        matches:
          type: integer
        wins:
          type: integer
        points:
          type:
          - integer
          - 'null'
          description: Null where the matches' points cannot be added up.
        average:
          type: number
          format: double
          description: The figure that `tiebreak` names.
      required:
      - average
      - id
      - matches
      - name
      - place
      - points
      - wins
    Skill:
      type: object
      description: Skill in exactly the selected matches, as log-odds of finishing
        ahead of their average player.
      properties:
        place:
          type: integer
          description: By `low`. Pages list players in this order.
        value:
          type: number
          format: double
        low:
          type: number
          format: double
          description: The lower end of the 90% interval.
        high:
          type: number
          format: double
        chance_best:
          type:
          - number
          - 'null'
          format: double
          description: Null under ten selected matches.
      required:
      - chance_best
      - high
      - low
      - place
      - value
    SplitEnum:
      enum:
      - equal
      - drops
      type: string
    SplitPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/SplitPreview'
      required:
      - results
    SplitPreview:
      type: object
      properties:
        currency:
          type: string
        balances:
          type: array
          items:
            $ref: '#/components/schemas/NetBalance'
          readOnly: true
          description: What each won or lost, before any payment. They add up to zero.
        due:
          type: array
          items:
            $ref: '#/components/schemas/DueTransfer'
          readOnly: true
        paid:
          type: array
          items:
            $ref: '#/components/schemas/PaidTransfer'
        split:
          type: string
        version:
          type: integer
          description: Of the match. Send it along when the table agrees.
      required:
      - balances
      - currency
      - due
      - paid
      - split
      - version
    StageEnum:
      enum:
      - reading
      - preview
      - importing
      - imported
      - undone
      type: string
      description: |-
        * `reading` - Reading
        * `preview` - Preview
        * `importing` - Importing
        * `imported` - Imported
        * `undone` - Undone
    Stakes:
      additionalProperties: false
      description: What the table plays for, in the smallest unit of the currency.
      properties:
        currency:
          pattern: ^[A-Za-z]{3}$
          title: Currency
          type: string
        point_value:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Point Value
        entry_fee:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Entry Fee
        rejoin_fee:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Rejoin Fee
        split:
          anyOf:
          - enum:
            - equal
            - drops
            type: string
          - type: 'null'
          default: null
          title: Split
      required:
      - currency
      title: Stakes
      type: object
    StakesRequest:
      additionalProperties: false
      description: What the table plays for, in the smallest unit of the currency.
      properties:
        currency:
          pattern: ^[A-Za-z]{3}$
          title: Currency
          type: string
        point_value:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Point Value
        entry_fee:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Entry Fee
        rejoin_fee:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Rejoin Fee
        split:
          anyOf:
          - enum:
            - equal
            - drops
            type: string
          - type: 'null'
          default: null
          title: Split
      required:
      - currency
      title: Stakes
      type: object
    StateEnum:
      enum:
      - waiting
      - running
      - done
      - failed
      type: string
      description: |-
        * `waiting` - Waiting
        * `running` - Running
        * `done` - Done
        * `failed` - Failed
    Step:
      type: object
      properties:
        what:
          type: string
        before:
          type: string
        after:
          type: string
      required:
      - after
      - before
      - what
    Summary:
      type: object
      properties:
        text:
          type: string
          description: The result in plain lines, without stakes.
      required:
      - text
    TableSeat:
      type: object
      properties:
        player_id:
          type:
          - string
          - 'null'
          readOnly: true
          description: Null for a newcomer who is no player yet.
        name:
          type: string
        playing:
          type: boolean
          description: In the open round.
        guest_id:
          type:
          - string
          - 'null'
          description: The phone in this seat.
        entry:
          allOf:
          - $ref: '#/components/schemas/Entry'
          description: For the open round, once it is in.
        by_scorekeeper:
          type: boolean
          readOnly: true
          description: Then no guest can change the entry.
      required:
      - by_scorekeeper
      - guest_id
      - name
      - player_id
      - playing
    TickedRequest:
      additionalProperties: false
      description: A transfer, as a settlement lists it.
      properties:
        from:
          title: From
          type: string
        to:
          title: To
          type: string
        amount:
          exclusiveMaximum: 9223372036854775808
          minimum: 1
          title: Amount
          type: integer
        currency:
          pattern: ^[A-Z]{3}$
          title: Currency
          type: string
      required:
      - from
      - to
      - amount
      - currency
      title: Ticked
      type: object
    TiebreakEnum:
      enum:
      - round
      - match
      - place
      type: string
      description: |-
        * `round` - round
        * `match` - match
        * `place` - place
    Transfer:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        amount:
          type: integer
      required:
      - amount
      - from
      - to
    TransferRequest:
      type: object
      properties:
        from:
          type: string
          minLength: 1
        to:
          type: string
          minLength: 1
        amount:
          type: integer
      required:
      - amount
      - from
      - to
    UploadRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: Its format is detected from its content.
        text:
          type: string
          minLength: 1
          description: The content, instead of `file`.
        choices:
          $ref: '#/components/schemas/ChoicesRequest'
        publish:
          type: boolean
          default: false
          description: Import without stopping at the preview.
    Upset:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        ahead:
          type: integer
        level:
          type: integer
        behind:
          type: integer
        expected_ahead:
          type: number
          format: double
          description: What their skills predict for `ahead`.
      required:
      - ahead
      - behind
      - expected_ahead
      - id
      - level
      - name
    Variant:
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        description:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        presets:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
          description: '`name`, `title`, `help`, `rules`.'
        options:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
          description: '`name`, `title`, `help`, `kind`, `nullable`, `bounds`, `choices`.'
        outcomes:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
          description: '`name`, `title`, `goes_out`, `takes`, `needs`, `allows`.'
        entry_fields:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
          description: 'The further fields of an entry, which outcomes need or allow:
            `name`, `title`, `kind`, `bounds`.'
        questions:
          type: array
          items:
            type: object
            additionalProperties: {}
          readOnly: true
          description: '`name`, `title`, `example`.'
      required:
      - description
      - entry_fields
      - max_players
      - min_players
      - name
      - options
      - outcomes
      - presets
      - questions
      - title
    VariantList:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
        previous:
          type:
          - string
          - 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
      required:
      - next
      - previous
      - results
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
        why:
          type: string
        melds:
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        points:
          type: integer
        needed:
          type: integer
          description: What an opening must be worth.
        best:
          allOf:
          - $ref: '#/components/schemas/BestVerdict'
          description: For a `show`, the `hand` verdict on the same cards. For melds
            with no `|`, how to lay them.
      required:
      - melds
      - valid
      - why
    VersionRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: The version of the match that the caller has seen.
      required:
      - version
    WantedDrawRequest:
      additionalProperties: false
      properties:
        draw:
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
          default: null
          description: For this rotation only.
        rotation:
          anyOf:
          - maximum: 20
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: If this one has been drawn already, nothing changes.
          title: Rotation
      title: WantedDraw
      type: object
    WantedSeatRequest:
      additionalProperties: false
      properties:
        player:
          title: Player
          type: string
        table:
          description: Its number in the latest rotation.
          minimum: 1
          title: Table
          type: integer
      required:
      - player
      - table
      title: WantedSeat
      type: object
    WantedSwapRequest:
      additionalProperties: false
      properties:
        players:
          items:
            type: string
          maxItems: 2
          minItems: 2
          title: Players
          type: array
      required:
      - players
      title: WantedSwap
      type: object
    WholeEvening:
      type: object
      properties:
        id:
          type: string
        day:
          type: string
          format: date
          description: An evening runs from 06:00 on this day to 06:00 on the next,
            in the group's zone.
        matches:
          type: integer
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SittingRow'
          description: Most wins first. Only finished matches count.
        tiebreak:
          allOf:
          - $ref: '#/components/schemas/TiebreakEnum'
          description: |-
            What decides between equal wins: points per round, points per match, or the average place.

            * `round` - round
            * `match` - match
            * `place` - place
        group_id:
          type: string
        finished:
          type: boolean
          description: False while a match is running, or a club night has a rotation
            to come.
        match_ids:
          type: array
          items:
            type: string
          readOnly: true
          description: In the order played.
        night_ids:
          type: array
          items:
            type: string
          readOnly: true
      required:
      - day
      - finished
      - group_id
      - id
      - match_ids
      - matches
      - night_ids
      - standings
      - tiebreak
    WholeNight:
      type: object
      properties:
        id:
          type: string
        group_id:
          type: string
        day:
          type: string
          format: date
        created_at:
          type: string
          format: date-time
        variant:
          type: string
        preset:
          type: string
        rules:
          type: object
          additionalProperties: {}
          description: Every option.
        rules_name:
          type: string
        stakes:
          oneOf:
          - $ref: '#/components/schemas/Stakes'
          - type: 'null'
          readOnly: true
        rotations:
          type: integer
        table_size:
          type: integer
        draw:
          $ref: '#/components/schemas/Draw'
        one_phone:
          type: boolean
          description: A phone may keep its table's score.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SittingRow'
          description: Most wins first. Only finished matches count.
        tiebreak:
          allOf:
          - $ref: '#/components/schemas/TiebreakEnum'
          description: |-
            What decides between equal wins: points per round, points per match, or the average place.

            * `round` - round
            * `match` - match
            * `place` - place
        drawn:
          type: integer
          description: How many rotations have been drawn.
        finished:
          type: boolean
        players:
          type: array
          items:
            type: string
          readOnly: true
          description: The names of those who are here.
        attendance:
          type: array
          items:
            $ref: '#/components/schemas/Attendance'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DrawnTable'
          readOnly: true
        evening_id:
          type:
          - string
          - 'null'
          description: Null before the first draw.
        room_url:
          type:
          - string
          - 'null'
          readOnly: true
          description: Null while the room is closed, and for a caller who may only
            read.
      required:
      - attendance
      - created_at
      - day
      - draw
      - drawn
      - evening_id
      - finished
      - group_id
      - id
      - one_phone
      - players
      - preset
      - room_url
      - rotations
      - rules
      - rules_name
      - stakes
      - standings
      - table_size
      - tables
      - tiebreak
      - variant
    Errors:
      type: object
      required:
      - type
      - errors
      properties:
        type:
          enum:
          - validation_error
          - client_error
          - server_error
          type: string
        errors:
          type: array
          items:
            type: object
            required:
            - code
            - detail
            - attr
            properties:
              code:
                type: string
                description: For programs; never renamed.
              detail:
                type: string
                description: For people, in the language of `Accept-Language`.
              attr:
                type:
                - string
                - 'null'
                description: The field at fault, if one is.
  securitySchemes:
    bearerToken:
      type: http
      scheme: bearer
    cookieAuth:
      type: apiKey
      in: cookie
      name: sessionid
  responses:
    Invalid:
      description: The request is not valid. Nothing was stored.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    NoLogin:
      description: The token or login is missing or wrong.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    Forbidden:
      description: The caller's role or token may not do this.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    NotFound:
      description: There is no such thing in the caller's groups.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    Throttled:
      description: Too many requests. `Retry-After` says how long to wait.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    Unavailable:
      description: The database is down or full. Try again.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    Conflict:
      description: The request clashes with what is stored. Nothing was changed.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    TooLarge:
      description: The body is too large.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
    WrongType:
      description: The route does not read this `Content-Type`.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Errors'
