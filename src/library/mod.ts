/** `botcade/engine`: the games' rules as a library. It needs no permissions and no `Deno`. */

export { type Game, loadGame, newGame, type SavedGame } from "./game.ts";
export { type GameResult, playGame } from "./play_game.ts";
export { loadReplay, type Replay } from "./replay.ts";
export type { GameId } from "../games/mod.ts";
