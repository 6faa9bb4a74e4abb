"""The words of the table. A rule says what answer each kind of caller gets."""

from dataclasses import dataclass

IN, SIGN_IN = "let in", "asked to sign in"
ROLES = ("viewer", "member", "owner")
# The stranger and the invitee have accounts, but are not in the group.
ACCOUNTS = (*ROLES, "stranger", "invitee")
CALLERS = (*ACCOUNTS, "table guest", "room guest", "link holder", "visitor")


@dataclass(frozen=True)
class AtLeast:
    role: str

    def answer(self, caller):
        if caller not in ROLES:
            return 404 if caller in ACCOUNTS else SIGN_IN
        return IN if ROLES.index(caller) >= ROLES.index(self.role) else 403


class Accounts:
    """Needs a login: any, or that of one of `only`."""

    def __init__(self, *only):
        self.only = only or ACCOUNTS

    def answer(self, caller):
        return IN if caller in self.only else 404 if caller in ACCOUNTS else SIGN_IN


class Open:
    """Asks for no login, and lets `these` in: for an address with a secret, those who hold it."""

    def __init__(self, *these, refused=404):
        self.these, self.refused = these, refused

    def answer(self, caller):
        return IN if caller in self.these else self.refused


VIEWER, MEMBER, OWNER = map(AtLeast, ROLES)
ANYONE, ACCOUNT, NOBODY = Open(*CALLERS), Accounts(), Open()
