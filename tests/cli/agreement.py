"""Runs both verifiers on a sampled certificate."""

SHARED_FIELDS = ["valid", "accepted", "line", "unmet", "kind", "puzzle", "name", "seed",
                 "samples", "lengths", "bound"]


def agreed(verify, proved, *words, input=b""):
    """Requires that they agree, and returns the proved one's result."""
    expected = verify("--json", *words, input=input)
    found = proved("--json", *words, input=input)
    assert (found.status, found.stderr) == (expected.status, ""), input
    for field in SHARED_FIELDS:
        assert found.json.get(field) == expected.json.get(field), (field, input)
    if found.json["valid"]:
        assert found.json["established"] == {
            name: argument["bound"] if argument and argument["established"] else None
            for name, argument in expected.json["arguments"].items()}
    return found
