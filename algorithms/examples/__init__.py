"""Invented data for the tutorials, so that they need no download."""

from .files import Example, write_example

__all__ = ["Example", "write_example"]
