"""From the user's words to an instruction, and from a reply to what is worth reading."""
