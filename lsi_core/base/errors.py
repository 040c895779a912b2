"""Errors that a user can act on. Each says what is wrong, the actual value and what to change."""


class LsiError(ValueError):
    """Bad input. `option` names the setting that would fix it, so the page can point at it."""

    def __init__(self, message: str, *, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class OptionError(LsiError):
    """An option that does not exist, or a value that it does not take."""


class ReadError(LsiError):
    """Input that cannot be read as documents."""


class EmptyCorpusError(LsiError):
    """No documents or no terms are left to analyse."""


class NotFoundError(LsiError):
    """A term, document or dimension that the model does not have."""


class LimitError(LsiError):
    """Input past a stated limit."""


class ModelFileError(LsiError):
    """A model file that is damaged, foreign or newer than this version."""
