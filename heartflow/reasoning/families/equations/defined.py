"""Operations that a question defines for itself, as in "a ※ b = 2a + b. What is 3 ※ 4?"."""

from heartflow.reasoning.parsing.patterns import Meaning, Tree, leaves


def with_definition_applied(meaning: Meaning) -> Meaning | None:
    """None where a sign is used that wasn't defined, or the definition has a third letter."""
    match meaning:
        case (("define", str(sign), str(left), str(right), body), *rest):
            letters = {leaf for leaf in leaves(body) if len(leaf) == 1 and leaf.isalpha()}
            if left == right or not letters <= {left, right}:
                return None
            meaning = tuple(_applied(part, sign, (left, right), body) for part in rest)
    return None if "defined" in leaves(meaning) else meaning


def _applied(tree: Tree, sign: str, letters: tuple[str, str], body: Tree) -> Tree:
    if isinstance(tree, str):
        return tree
    parts = tuple(_applied(part, sign, letters, body) for part in tree)
    if parts[:2] == ("defined", sign):
        return _filled(body, dict(zip(letters, parts[2:], strict=True)))
    return parts


def _filled(tree: Tree, values: dict[str, Tree]) -> Tree:
    if isinstance(tree, str):
        return values.get(tree, tree)
    return tuple(_filled(part, values) for part in tree)
