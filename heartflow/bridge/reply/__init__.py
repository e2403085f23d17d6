"""Reading a model's reply. Nothing here knows of a conversation."""
