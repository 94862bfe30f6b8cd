def move(view, memory):
    """Called once a step. Returns "up", "down", "left" or "right". (0, 0) is the top left."""
    head, apple = view["me"]["head"], view["apples"][0]

    def distance_after(direction):
        cell = next_cell(head, direction, view)
        return abs(apple["x"] - cell["x"]) + abs(apple["y"] - cell["y"])

    # Of the moves that do not kill us at once, take the one that ends nearest to the apple.
    # To do better, try shortest_path and flood_fill, below.
    return min(safe_moves(view), key=distance_after, default=view["me"]["heading"])


# Snake's helpers. A cell is {"x": ..., "y": ...}, as in the view.

DIRECTIONS = ["up", "right", "down", "left"]
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
REVERSE = {"up": "down", "right": "left", "down": "up", "left": "right"}
NEVER = float("inf")


def next_cell(cell, direction, view=None):
    """The cell next to `cell` in `direction`. Given `view`, it follows edges and portals."""
    x, y = _step(_pair(cell), direction, view)
    return {"x": x, "y": y}


def safe_moves(view):
    """The moves that meet no wall and no body in this step. A rival's head may still come there."""
    me, free_at = view["me"], _free_at(view)
    return [
        direction
        for direction in DIRECTIONS
        if direction != REVERSE[me["heading"]]
        and free_at(_step(_pair(me["head"]), direction, view)) <= 1
    ]


def shortest_path(view, goals):
    """The moves from your head to the nearest of `goals`, or None if there is no way.

    The path may cross cells that a tail will have left by then. It crosses poison only if it must.
    """
    wanted = {_pair(goal) for goal in ([goals] if isinstance(goals, dict) else goals)}
    poison = {_pair(cell) for cell in view.get("poison", [])} - wanted
    path = _path_avoiding(view, wanted, poison) if poison else None
    return _path_avoiding(view, wanted, set()) if path is None else path


def _path_avoiding(view, wanted, avoided):
    me, free_at = view["me"], _free_at(view)
    queue = [(_pair(me["head"]), [])]
    seen = {queue[0][0], *avoided}
    for place, path in queue:
        if place in wanted:
            return path
        for direction in DIRECTIONS:
            ahead = _step(place, direction, view)
            is_reverse = not path and direction == REVERSE[me["heading"]]
            if ahead not in seen and not is_reverse and free_at(ahead) <= len(path) + 1:
                seen.add(ahead)
                queue.append((ahead, path + [direction]))
    return None


def flood_fill(view, start):
    """The free cells that can be reached from the cell `start`, nearest first."""
    free_at = _free_at(view)
    if free_at(_pair(start)) == NEVER:
        return []
    queue = [_pair(start)]
    seen = set(queue)
    for place in queue:
        for direction in DIRECTIONS:
            ahead = _step(place, direction, view)
            if ahead not in seen and free_at(ahead) <= 1:
                seen.add(ahead)
                queue.append(ahead)
    return [{"x": x, "y": y} for x, y in queue if free_at((x, y)) <= 1]


def _pair(cell):
    return cell["x"], cell["y"]


def _step(place, direction, view):
    x, y = place[0] + STEPS[direction][0], place[1] + STEPS[direction][1]
    if view is None:
        return x, y
    if view["wraps"]:
        x, y = x % view["width"], y % view["height"]
    for portal in view.get("portals", []):
        ends = [_pair(end) for end in portal]
        if (x, y) in ends:
            return _step(ends[1 - ends.index((x, y))], direction, view)
    return x, y


def _free_at(view):
    """Returns a function that gives the first step from now in which a head may enter a place."""
    steps = {_pair(wall): NEVER for wall in view["walls"]}
    for snake in [view["me"], *view["rivals"]]:
        for index, cell in enumerate(snake["body"]):
            steps[_pair(cell)] = snake["length"] - index + (view["tail"] == "solid")
    # A wall may grow on a sprout, unless a head follows right behind the tail.
    for sprout in view.get("sprouts", []):
        if steps.get(_pair(sprout), 0) > 1:
            steps[_pair(sprout)] = NEVER

    def free_at(place):
        is_on_board = 0 <= place[0] < view["width"] and 0 <= place[1] < view["height"]
        return steps.get(place, 0) if is_on_board else NEVER

    return free_at
