"""The server behind `heartflow proxy`, which stands between an OpenAI client and its model."""
