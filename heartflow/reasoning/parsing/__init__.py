"""Parsers for the wording that families keep as data."""
