"""The MCP server behind `heartflow serve`. All but `access.py` needs the `mcp` extra."""
