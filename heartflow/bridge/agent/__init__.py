"""Getting a reply, and checking it before anyone sees it."""
