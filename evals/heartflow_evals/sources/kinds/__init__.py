"""One module for each `kind:` of case file, with `read(document, settings) -> Dataset`."""

KINDS = ("question", "plan", "dialogue", "bridge")
