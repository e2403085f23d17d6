"""The bridge's own position, and how it says so."""
