import { asRival, copyBoard, floodFill, safeMoves, type SnakeView } from "botcade/snake";

/** A dash can only cut off a rival whose head is at most this many steps from ours. */
const REACH = 5;
/** A snake needs this length to pay for a dash. */
const LEAST_LENGTH = 5;
/** A dash is worth making if it leaves us this many times the room of the rival. */
const ROOM_RATIO = 4;

/** Whether a dash in a brawl is safe, and shuts a rival in whatever that rival does. */
export function dashCutsOff(view: SnakeView): boolean {
  const { me, rivals } = view;
  const near = rivals.filter(({ head }) =>
    Math.abs(head.x - me.head.x) + Math.abs(head.y - me.head.y) <= REACH
  );
  if (me.length < LEAST_LENGTH || near.length !== 1) return false;
  const index = rivals.indexOf(near[0]);
  const replies = safeMoves(asRival(view, index));
  return replies.length > 0 && replies.every((reply) => {
    const board = copyBoard(view);
    const moves = rivals.map((_, other) => other === index ? reply : undefined);
    if (!board.play("dash", ...moves)) return false;
    const room = floodFill(board, board.me.head).length;
    if (board.dead.rivals[index]) return rivals.length === 1 || room >= me.length;
    const rival = board.rivals[board.dead.rivals.slice(0, index).filter((dead) => !dead).length];
    const theirRoom = floodFill(board, rival.head).length;
    return theirRoom < rival.length / 2 && room >= Math.max(me.length, ROOM_RATIO * theirRoom);
  });
}
