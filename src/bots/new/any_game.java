    /** Called whenever this bot must act. Returns one of the legal actions, or a Map or List like it. */
    Object move(Json view, List<Json> actions) {
        // To do better, look at the view: System.out.println(view) shows it beside the game.
        return actions.get(random.nextInt(actions.size()));
    }
