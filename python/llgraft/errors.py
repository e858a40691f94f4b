"""The exception and the warning."""

from __future__ import annotations

from .facts import Diagnostic


class Error(Exception):
    """The input or an option was refused. It prints as the command does."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Warning(UserWarning):
    """The work was done, but something deserves a look."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic
