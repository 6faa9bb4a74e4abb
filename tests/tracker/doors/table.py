"""Who may do what: every route of the site, by name, with each method that it serves.

A route or a method that is missing here fails the test. A new parameter in an address needs a value in `world.py`.
"""

from tests.tracker.doors.rules import ACCOUNT, ACCOUNTS, ANYONE, MEMBER, NOBODY, OWNER, VIEWER, Accounts, Open

LINK_HOLDER, INVITEE, TABLE_GUEST = Open("link holder"), Open("invitee"), Open("table guest")


def get(rule):
    return {"GET": rule}


def post(rule):
    return {"POST": rule}


def form(rule):
    return {"GET": rule, "POST": rule}


def each(methods, names):
    return dict.fromkeys(names.split(), methods)


PAGES = {
    # The site
    **each(get(ANYONE), "home help healthz games rules referee"),
    "language": post(ANYONE),
    # Accounts
    **each(form(ANYONE), "account_login account_logout account_reset_password account_reset_password_from_key"),
    **each(get(ANYONE), "account_inactive account_reset_password_done account_reset_password_from_key_done"),
    # Closed, since there is an account. Whoever is signed in is sent home.
    **each(form(Open(*ACCOUNTS, refused=403)), "account_signup welcome"),
    "try-demo": get(NOBODY),
    "account": get(ACCOUNT),
    **each(form(ACCOUNT), "account-name account-email account_change_password account_set_password"),
    **each(form(ACCOUNT), "tokens delete-account"),
    "revoke-token": post(Accounts("owner")),
    **each(post(ACCOUNT), "add-device sign-out-device"),
    "device-code": form(ANYONE),
    "device-link": form(NOBODY),
    # The site's own page. In this world the owner is the only administrator.
    "site": get(Accounts("owner")),
    "site-retry": post(Accounts("owner")),
    **each(form(Accounts("owner")), "site-backups site-account"),
    # Groups and members
    "new-group": form(ACCOUNT),
    **each(get(VIEWER), "group more members"),
    **each(form(OWNER), "group-settings delete-group invite"),
    "leave-group": form(VIEWER),
    **each(post(OWNER), "set-role revoke-invitation"),
    **each(form(OWNER), "remove-member invite-again"),
    "invitation": get(OWNER),
    "join": form(INVITEE),
    "join-by-name": post(INVITEE),
    # Players
    "players": {"GET": VIEWER, "POST": MEMBER},
    **each(form(MEMBER), "edit-player delete-player"),
    "claim-player": post(MEMBER),
    "release-player": post(OWNER),
    "merge-player": form(OWNER),
    # Matches
    **each(get(VIEWER), "matches match history match-referee"),
    **each(form(MEMBER), "new-match edit-match change-rules result catch-up round"),
    **each(post(MEMBER), "finish-match reopen-match delete-match bring-back-match play-again opening"),
    **each(post(MEMBER), "preview-round change-seating remove-round undo restore-version"),
    "erase-match": form(OWNER),
    # The pad
    **each(get(ANYONE), "pad pad-worker pad-session"),
    "pad-group": get(MEMBER),
    **each(post(MEMBER), "pad-start pad-round pad-finish"),
    # Live tables
    "manifest": get(ANYONE),
    "match-table": form(MEMBER),
    **each(post(MEMBER), "close-table table-guests"),
    "keeper-news": get(VIEWER),
    **each(get(TABLE_GUEST), "table table-news table-referee table-tv table-tv-news"),
    **each(form(TABLE_GUEST), "table-seat table-entry table-round"),
    **each(post(TABLE_GUEST), "table-preview table-round-preview table-opening"),
    # Evenings, club nights and stakes
    **each(get(VIEWER), "evenings evening night card-of-evening card-of-night"),
    **each({"GET": VIEWER, "POST": MEMBER}, "share-evening share-night split"),
    **each(form(MEMBER), "new-night edit-night swap-players delete-night stakes"),
    **each(post(MEMBER), "draw-tables take-back-draw finish-tables open-room close-room free-name seat-latecomer"),
    **each(post(MEMBER), "match-payments evening-payments untick-payment"),
    "room-code": get(MEMBER),
    **each(get(Open("room guest")), "room room-screen"),
    **each(post(Open("room guest")), "room-name room-leave room-sit"),
    # House rules
    "house-rules": get(VIEWER),
    **each(form(MEMBER), "new-house-rules one-house-rules"),
    "delete-house-rules": post(MEMBER),
    # Statistics and seasons
    **each(get(VIEWER), "stats head-to-head compare charts chart records counters player"),
    **each(get(VIEWER), "seasons season season-review"),
    **each(form(OWNER), "new-season edit-season"),
    **each(post(OWNER), "lock-season unlock-season delete-season"),
    # Sharing
    **each({"GET": VIEWER, "POST": MEMBER}, "share-match share-player share-leaderboard share-season share-standings"),
    **each(get(VIEWER), "card-of-match card-of-player card-of-leaderboard card-of-season card-of-standings links"),
    "revoke-link": post(MEMBER),
    **each(get(LINK_HOLDER), "shared shared-card"),
    # Announcements
    "channels": form(OWNER),
    **each(post(OWNER), "test-channel resume-channel remove-channel"),
    # Imports and exports
    "imports": {"GET": VIEWER, "POST": MEMBER},
    "import": form(MEMBER),
    **each(post(MEMBER), "undo-import cancel-import"),
    "exports": post(VIEWER),
    **each(get(VIEWER), "export export-file"),
    # Jobs
    "job": get(VIEWER),
    "retry-job": post(MEMBER),
}

API = {
    # The site
    **each(get(ANYONE), "schema docs variants"),
    **each(post(ANYONE), "score referee"),
    # Groups and members
    "me": get(ACCOUNT),
    "groups": form(ACCOUNT),
    "group": {"GET": VIEWER, "PATCH": OWNER, "DELETE": OWNER},
    "members": get(VIEWER),
    "member": {"PATCH": OWNER, "DELETE": OWNER},
    "invitations": form(OWNER),
    "invitation": {"DELETE": OWNER},
    "join": post(Accounts("invitee")),
    # Players
    "players": {"GET": VIEWER, "POST": MEMBER},
    "player": {"GET": VIEWER, "PATCH": MEMBER, "DELETE": MEMBER},
    "claim-player": {"POST": MEMBER, "DELETE": OWNER},
    "merge-player": post(OWNER),
    # Matches
    "matches": {"GET": VIEWER, "POST": MEMBER},
    "match": {"GET": VIEWER, "PUT": MEMBER, "DELETE": MEMBER},
    "round": {"PUT": MEMBER, "DELETE": MEMBER},
    "finish-match": {"POST": MEMBER, "DELETE": MEMBER},
    "opening": {"PUT": MEMBER},
    "history": get(VIEWER),
    **each(post(MEMBER), "play-again undo restore-version bring-back-match"),
    "erase-match": post(OWNER),
    # Live tables
    "match-table": {"GET": VIEWER, "POST": MEMBER, "DELETE": MEMBER},
    "table-round": {"PATCH": MEMBER},
    "table-guest": {"POST": MEMBER, "DELETE": MEMBER},
    "table": get(TABLE_GUEST),
    "table-seat": {"PUT": TABLE_GUEST, "DELETE": TABLE_GUEST},
    "table-entry": {"PUT": TABLE_GUEST},
    # Evenings, club nights and stakes
    **each(get(VIEWER), "evenings evening match-settlement evening-settlement"),
    **each({"GET": VIEWER, "POST": MEMBER}, "nights split"),
    "night": {"GET": VIEWER, "PATCH": MEMBER, "DELETE": MEMBER},
    **each(post(MEMBER), "rotations swap-players seat-latecomer finish-tables match-payments evening-payments"),
    **each({"DELETE": MEMBER}, "rotation room-phone payment"),
    **each({"POST": MEMBER, "DELETE": MEMBER}, "room share-evening share-night"),
    "stakes": {"PUT": MEMBER, "DELETE": MEMBER},
    # House rules
    "house-rules": {"GET": VIEWER, "POST": MEMBER},
    "one-house-rules": {"GET": VIEWER, "PUT": MEMBER, "DELETE": MEMBER},
    # Statistics and seasons
    **each(get(VIEWER), "stats head-to-head player-stats match-stats charts chart chart-table"),
    **each(get(VIEWER), "chances match-chances season-review"),
    **each({"POST": MEMBER, "DELETE": MEMBER}, "share-season share-standings"),
    "seasons": {"GET": VIEWER, "POST": OWNER},
    "season": {"GET": VIEWER, "PUT": OWNER, "DELETE": OWNER},
    "season-lock": {"POST": OWNER, "DELETE": OWNER},
    # Sharing
    **each({"POST": MEMBER, "DELETE": MEMBER}, "share-match share-player share-leaderboard"),
    **each(get(VIEWER), "links summary summary-card"),
    "link": {"DELETE": MEMBER},
    # Announcements
    "channels": form(OWNER),
    "channel": {"DELETE": OWNER},
    "test-channel": post(OWNER),
    # Imports and exports
    "imports": {"GET": VIEWER, "POST": MEMBER},
    "import": {"GET": MEMBER, "PUT": MEMBER, "DELETE": MEMBER},
    "publish-import": {"POST": MEMBER, "DELETE": MEMBER},
    "export": get(VIEWER),
    # Jobs
    "job": get(VIEWER),
    "retry-job": post(MEMBER),
}

TABLE = PAGES | {f"api:{name}": methods for name, methods in API.items()}
