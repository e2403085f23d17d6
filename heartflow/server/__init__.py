"""The MCP server behind `heartflow serve`. It needs the `mcp` extra."""
