def choose(decision, rng):
    rows = decision.view["rows"]
    return rng.choice(decision.legal) if decision.view["picker"] is None else f"row {rows.index(max(rows))}"
