// Flood fill, all cells at once: the cells lit at least to one level, grown by a step in each of
// the six directions, are those lit at least to the next level down.
import { FULL_LIGHT } from "../shared";
import { CLEAR, MARGIN, WINDOW_BYTES, WINDOW_ROW } from "./window";

/** The chunk and its border of one, widened to whole vectors. */
export const FIRST_KEPT = MARGIN - 1;
export const LAST_KEPT = MARGIN + 32;
const KEPT_START = (FIRST_KEPT - 1) << 3;
const KEPT_END = (LAST_KEPT + 2) << 3;

const SPARE = memory.data(WINDOW_BYTES, 16);

/** Floods from the cells in the plane `sources`, which is used up, into four planes of level bits. */
export function flood(sources: usize, levelBits: usize): void {
  let from = sources;
  let to = SPARE;
  for (let bit = 0; bit < 4; bit++) {
    const start = bit * WINDOW_BYTES + FIRST_KEPT * WINDOW_ROW;
    memory.fill(levelBits + start, 0, (LAST_KEPT - FIRST_KEPT + 1) * WINDOW_ROW);
  }
  for (let level = FULL_LIGHT; level >= 1; level--) {
    // Counting up to a cell's level, bit n flips at each multiple of 2ⁿ.
    for (let bit = 0; bit <= <i32>ctz(level); bit++) flip(levelBits + bit * WINDOW_BYTES, from);
    if (level == 1) break;
    // Cells further out than the remaining steps can no longer matter.
    grow(to, from, FIRST_KEPT - level + 2, LAST_KEPT + level - 2);
    const used = from;
    from = to;
    to = used;
  }
}

function flip(plane: usize, lit: usize): void {
  for (let row = FIRST_KEPT * WINDOW_ROW; row <= LAST_KEPT * WINDOW_ROW; row += WINDOW_ROW) {
    for (let at = row + KEPT_START; at < row + KEPT_END; at += 16) {
      v128.store(plane + at, v128.xor(v128.load(plane + at), v128.load(lit + at)));
    }
  }
}

function grow(to: usize, from: usize, first: i32, last: i32): void {
  for (let row = first * WINDOW_ROW; row <= last * WINDOW_ROW; row += WINDOW_ROW) {
    for (let at = row + (first << 3); at <= row + (last << 3); at += 16) {
      const lit = v128.load(from + at);
      const alongY = v128.or(i64x2.shl(lit, 1), i64x2.shr_u(lit, 1));
      const alongX = v128.or(v128.load(from + at - 8), v128.load(from + at + 8));
      const alongZ = v128.or(v128.load(from + at - WINDOW_ROW), v128.load(from + at + WINDOW_ROW));
      const reached = v128.and(v128.or(v128.or(alongX, alongY), alongZ), v128.load(CLEAR + at));
      v128.store(to + at, v128.or(lit, reached));
    }
  }
}
