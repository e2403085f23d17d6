"""A name, a path or a hub reference -> Dataset."""
