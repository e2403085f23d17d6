KEYWORDS = {
    "billing": ("invoice", "refund", "charged"),
    "access": ("password", "log in", "locked out"),
    "delivery": ("parcel", "tracking", "courier"),
}


def route(question, choices):
    """The one team whose words appear; None leaves the ticket to the model."""
    teams = [team for team, words in KEYWORDS.items() if any(w in question.lower() for w in words)]
    return teams[0] if len(teams) == 1 else None
