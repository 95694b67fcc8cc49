"""Simulated surveys whose truth is known, for the example site, tests and benchmarks."""
