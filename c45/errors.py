"""The one error that users are meant to see."""


class C45Error(ValueError):
    """A table, setting or request that cannot be used. The message names the cause."""
