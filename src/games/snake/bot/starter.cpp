    using Cell = std::pair<int, int>;
    static Cell cellOf(const Json& cell) { return {cell["x"].number, cell["y"].number}; }

    // Called once a step. Returns "up", "down", "left" or "right". (0, 0) is the top left.
    Json move(const Json& view, const std::vector<Json>& actions) {
        const Json& me = view["me"];
        auto [headX, headY] = cellOf(me["head"]);
        auto [appleX, appleY] = cellOf(view["apples"].items[0]);
        int width = view["width"].number, height = view["height"].number;
        std::set<Cell> taken;
        for (auto& cell : view["walls"].items) taken.insert(cellOf(cell));
        for (auto& cell : me["body"].items) taken.insert(cellOf(cell));
        for (auto& rival : view["rivals"].items) {
            for (auto& cell : rival["body"].items) taken.insert(cellOf(cell));
        }

        // Of the moves that do not kill us at once, take the one that ends nearest to the apple.
        const char* directions[] = {"up", "right", "down", "left"};
        const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
        std::string best = me["heading"].text;
        int nearest = 2 * (width + height);
        for (int i = 0; i < 4; i++) {
            int x = headX + dx[i], y = headY + dy[i];
            // A head that enters one end of a portal comes out beyond the other.
            for (auto& portal : view["portals"].items) {
                Cell first = cellOf(portal.items[0]), second = cellOf(portal.items[1]);
                if (Cell(x, y) != first && Cell(x, y) != second) continue;
                Cell twin = Cell(x, y) == first ? second : first;
                x = twin.first + dx[i];
                y = twin.second + dy[i];
            }
            if (view["wraps"].number) {
                x = (x + width) % width;
                y = (y + height) % height;
            }
            bool isReverse = directions[(i + 2) % 4] == me["heading"].text;
            if (isReverse || x < 0 || x >= width || y < 0 || y >= height) continue;
            int distance = std::abs(appleX - x) + std::abs(appleY - y);
            // Poison is eaten only if there is no other move.
            for (auto& cell : view["poison"].items) {
                if (cellOf(cell) == Cell(x, y)) distance += width + height;
            }
            if (taken.count({x, y}) || distance >= nearest) continue;
            best = directions[i];
            nearest = distance;
        }
        // To do better, count the free cells that each move leaves within reach.
        return best;
    }
