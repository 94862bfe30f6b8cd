# The share of the enemy's columns that a rank reaches, and how many rows from its own.
REACH = {"corporal": (0.5, 1), "sergeant": (0.75, 2), "general": (1, float("inf"))}


def reaches(view, soldier, row, column):
    share, rows = REACH[soldier["rank"]]
    return column < view["columns"] * share and abs(row - soldier["place"]["row"]) <= rows


def move(view, memory):
    """Called for each attack. Returns {"from": CELL, "to": CELL}, each {"row", "column"}."""
    # Every attack that can score. There is always one: a side that has none passes by itself.
    attacks = [
        {"from": soldier["place"], "to": {"row": row, "column": column}}
        for soldier in view["soldiers"]
        if soldier["health"] > 0 and soldier["rounds"] > 0
        for row, marks in enumerate(view["target"])
        for column, mark in enumerate(marks)
        if mark in ("unexplored", "wounded") and reaches(view, soldier, row, column)
    ]
    # To do better, finish off the wounded, and keep your Generals for the cells far away.
    return random.choice(attacks)
