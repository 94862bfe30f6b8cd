STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def move(view, memory):
    """Called once a step. Returns "up", "down", "left" or "right". (0, 0) is the top left."""
    me, apple = view["me"], view["apples"][0]
    bodies = [cell for snake in [me, *view["rivals"]] for cell in snake["body"]]
    taken = {(cell["x"], cell["y"]) for cell in bodies + view["walls"]}
    # Of the moves that do not kill us at once, take the one that ends nearest to the apple.
    distances = {}
    for direction, (dx, dy) in STEPS.items():
        x, y = me["head"]["x"] + dx, me["head"]["y"] + dy
        if view["wraps"]:
            x, y = x % view["width"], y % view["height"]
        if 0 <= x < view["width"] and 0 <= y < view["height"] and (x, y) not in taken:
            distances[direction] = abs(apple["x"] - x) + abs(apple["y"] - y)
    # To do better, count the free cells that each move leaves within reach.
    return min(distances, key=distances.get, default=me["heading"])
