// The champion duels with this bot too, and no entry of a contest may import another.
export { default } from "./_duelist/bot.ts";
