"""Terrain layers, and maps and fieldwork made from memberships."""
