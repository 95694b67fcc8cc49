"""Errors whose message is meant for the user: what was found, where, and what to do."""


class FuzzyGroundError(Exception):
    """The root of every error that Fuzzy Ground raises on purpose."""


class InputError(FuzzyGroundError):
    """A file, layer or parameter cannot be used as it is."""


class LimitError(InputError):
    """An input is past a stated limit."""


class OutputError(FuzzyGroundError):
    """A result cannot be written."""


class Cancelled(FuzzyGroundError):
    """The user stopped the run."""
