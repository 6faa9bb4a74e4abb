"""Why the site turned something down. The rules have their own `scoring.ScoringError`."""


class RefusalError(Exception):
    """Input that cannot be stored. `detail` is already translated; `field` names the input at fault."""

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(detail)
        self.code, self.detail, self.field = code, detail, field


class ConflictError(RefusalError):
    """Sound input that clashes with what someone stored meanwhile."""
