def move(view, memory):
    """Called five times a second. Returns {"wall", "row", "column"}, or None for no press."""
    # Press the first tile that differs from its mirror image and is not locked.
    for wall, rows in view["walls"].items():
        for row, tiles in enumerate(rows):
            for column, tile in enumerate(tiles):
                if tile["msLeft"] is not None and not tile["locked"]:
                    return {"wall": wall, "row": row, "column": column}
    # To do better, go by msLeft.
    return None
