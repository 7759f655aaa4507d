"""How a command fails."""


class Failure(Exception):
    """One or two lines that name the cause and the fix."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
