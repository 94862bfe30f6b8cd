STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def move(view, memory):
    """Called once a turn with the body of the official /move request: (0, 0) is the bottom left.

    Returns "up", "down", "left" or "right", or {"move": ..., "shout": ...}.
    """
    board, head = view["board"], view["you"]["head"]
    taken = {(cell["x"], cell["y"]) for snake in board["snakes"] for cell in snake["body"]}
    # Of the moves that do not kill us at once, take the one that ends nearest to food.
    distances = {}
    for direction, (dx, dy) in STEPS.items():
        x, y = head["x"] + dx, head["y"] + dy
        if view["game"]["ruleset"]["name"].startswith("wrapped"):
            x, y = x % board["width"], y % board["height"]
        if 0 <= x < board["width"] and 0 <= y < board["height"] and (x, y) not in taken:
            to_food = [abs(food["x"] - x) + abs(food["y"] - y) for food in board["food"]]
            distances[direction] = min(to_food, default=0)
    # To do better, keep away from hazards and from the heads of longer snakes.
    return min(distances, key=distances.get, default="up")
