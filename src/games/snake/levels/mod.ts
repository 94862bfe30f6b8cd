/** Each bundled level is a module that holds a level file's text, since rules read no files. */

import butterfly from "./butterfly.ts";
import colosseum from "./colosseum.ts";
import crossroads from "./crossroads.ts";
import fangs from "./fangs.ts";
import garden from "./garden.ts";
import honeycomb from "./honeycomb.ts";
import islands from "./islands.ts";
import labyrinth from "./labyrinth.ts";
import manor from "./manor.ts";
import moonlight from "./moonlight.ts";
import nautilus from "./nautilus.ts";
import ripples from "./ripples.ts";
import snowflake from "./snowflake.ts";
import temple from "./temple.ts";
import thorns from "./thorns.ts";
import tide from "./tide.ts";

/** From gentle to cruel. Saves and rankings hold these names, so a released one must stay. */
export const BUNDLED_LEVELS: Readonly<Record<string, string>> = {
  garden,
  temple,
  moonlight,
  crossroads,
  colosseum,
  islands,
  manor,
  butterfly,
  tide,
  snowflake,
  ripples,
  honeycomb,
  nautilus,
  fangs,
  labyrinth,
  thorns,
};
