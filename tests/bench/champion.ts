/** Snake's champion with a tail that leaves: by the default rules, and with apples anywhere. */

import { measureFill } from "./champion_fill.ts";

measureFill({ size: "40x40", apples: "anywhere" }, 100, 80_000);
measureFill({ size: "40x40", apples: "reachable" }, 100, 80_000);
