"""Selecting and interpreting magnetic anomalies."""
