"""Reading the user's message. Nothing here knows of a reply."""
