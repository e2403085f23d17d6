class SessionError(ValueError):
    """Topics, a memory file or a message can't be used. The text says why, for the user."""
