import {
  type Attack,
  type BattlefieldView,
  type Judgement,
  reaches,
  shooters,
} from "botcade/battlefield";

/** Rates every attack by its odds of a hit. A soldier is as likely in one unexplored cell as in any. */
export function judge(view: BattlefieldView): Judgement<Attack>[] {
  const statuses = view.target.flat();
  const count = (wanted: string): number => statuses.filter((status) => status === wanted).length;
  // Both armies are of the same size.
  const hidden = view.soldiers.length - count("wounded") - count("killed");
  const odds = { unexplored: hidden / count("unexplored"), wounded: 1, empty: 0, killed: 0 };
  return shooters(view).flatMap((soldier) =>
    statuses.map((status, index) => {
      const to = { row: Math.floor(index / view.columns), column: index % view.columns };
      return {
        action: { from: soldier.place, to },
        value: reaches(view, soldier, to) ? odds[status] : 0,
      };
    })
  );
}
