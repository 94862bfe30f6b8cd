    // Called whenever this bot must act. Returns one of the legal actions, or a Json like it.
    Json move(const Json& view, const std::vector<Json>& actions) {
        // To do better, look at the view: std::cout << view.write() << "\n" shows it beside the game.
        return actions[random() % actions.size()];
    }
