    record Cell(int x, int y) {
        static Cell of(Json cell) { return new Cell(cell.get("x").asInt(), cell.get("y").asInt()); }
    }

    /** Called once a step. Returns "up", "down", "left" or "right". (0, 0) is the top left. */
    Object move(Json view, List<Json> actions) {
        Json me = view.get("me");
        Cell head = Cell.of(me.get("head")), apple = Cell.of(view.get("apples").get(0));
        int width = view.get("width").asInt(), height = view.get("height").asInt();
        List<Json> blocked = new ArrayList<>(view.get("walls").asList());
        blocked.addAll(me.get("body").asList());
        for (Json rival : view.get("rivals").asList()) blocked.addAll(rival.get("body").asList());
        Set<Cell> taken = blocked.stream().map(Cell::of).collect(Collectors.toSet());
        List<Cell> poison = view.get("poison").asList().stream().map(Cell::of).toList();

        // Of the moves that do not kill us at once, take the one that ends nearest to the apple.
        String[] directions = {"up", "right", "down", "left"};
        int[] dx = {0, 1, 0, -1}, dy = {-1, 0, 1, 0};
        String best = me.get("heading").asString();
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            int x = head.x + dx[i], y = head.y + dy[i];
            // A head that enters one end of a portal comes out beyond the other.
            for (Json portal : view.get("portals").asList()) {
                List<Cell> ends = portal.asList().stream().map(Cell::of).toList();
                int entered = ends.indexOf(new Cell(x, y));
                if (entered < 0) continue;
                x = ends.get(1 - entered).x + dx[i];
                y = ends.get(1 - entered).y + dy[i];
            }
            if (view.get("wraps").asBoolean()) {
                x = Math.floorMod(x, width);
                y = Math.floorMod(y, height);
            }
            boolean isReverse = directions[(i + 2) % 4].equals(me.get("heading").asString());
            if (isReverse || x < 0 || x >= width || y < 0 || y >= height) continue;
            int distance = Math.abs(apple.x - x) + Math.abs(apple.y - y);
            // Poison is eaten only if there is no other move.
            if (poison.contains(new Cell(x, y))) distance += width + height;
            if (taken.contains(new Cell(x, y)) || distance >= nearest) continue;
            best = directions[i];
            nearest = distance;
        }
        // To do better, count the free cells that each move leaves within reach.
        return best;
    }
