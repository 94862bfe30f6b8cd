def cells_with(grid, mark):
    return [(r, c) for r, row in enumerate(grid) for c, found in enumerate(row) if found == mark]


def move(view, memory):
    """Called for each shot. Returns {"row": ..., "column": ...}, from 0."""
    unknown = cells_with(view["target"], "unknown")
    hits = cells_with(view["target"], "hit")
    # A ship that is hit and not yet sunk goes on in one of the cells beside a hit.
    beside_hits = [(r, c) for r, c in unknown if any(abs(r - y) + abs(c - x) == 1 for y, x in hits)]
    # To do better, prefer the cells where the most ships could lie.
    row, column = random.choice(beside_hits or unknown)
    return {"row": row, "column": column}
