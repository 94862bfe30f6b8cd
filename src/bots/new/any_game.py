def move(view, memory):
    """Called whenever this bot must act. view["actions"] lists the legal actions."""
    # To do better, look at the rest of the view, and choose with care.
    return random.choice(view["actions"])
