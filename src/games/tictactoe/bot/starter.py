LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def move(view, memory):
    """Called for each turn. Returns a free cell, 0 to 8 by rows. A cell holds a seat, or None."""
    board = view["board"]
    free = [cell for cell in range(9) if board[cell] is None]
    for line in LINES:
        missing = [cell for cell in line if board[cell] != view["seat"]]
        if len(missing) == 1 and missing[0] in free:
            return missing[0]
    # To do better, block the other seat's lines too.
    return random.choice(free)
