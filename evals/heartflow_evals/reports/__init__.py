"""A Report -> the terminal, Markdown, JSON, HTML or a spreadsheet."""
