"""A tier and an input -> an Attempt. Nothing here sees an expected answer."""
