"""The ids of the tests that the plugin makes."""

# Stands where a file's path does in the ids of cases that come from --heartflow-dataset.
MODULE_ID = "heartflow-cases"
GATES_ID = "heartflow-gates"
TEST_NAME = "test_case"


def is_pasted_id(argument: str) -> bool:
    # From a subfolder, pytest shows ids as ../heartflow-cases::...
    return argument.partition("::")[0].lstrip("./\\") in (MODULE_ID, GATES_ID)


def key_of(nodeid: str) -> str | None:
    """The key of the job that a test id names."""
    _, opening, rest = nodeid.partition(f"::{TEST_NAME}[")
    return rest.rpartition("]")[0] if opening else None
