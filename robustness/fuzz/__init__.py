"""Feeds every parser mutated input."""
