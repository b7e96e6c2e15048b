// Flood fill, all cells at once: the cells lit at least to one level, grown by a step in each of
// the six directions, are those lit at least to the next level down.
import { FULL_LIGHT } from "../shared";
import { CLEAR, MARGIN, WINDOW_BYTES, WINDOW_ROW } from "./window";

/** The chunk and its border of one. */
export const FIRST_KEPT = MARGIN - 1;
export const LAST_KEPT = MARGIN + 32;

/** The cells lit at least to the latest odd level, and to the latest even one. */
const ODD = memory.data(WINDOW_BYTES, 16);
const EVEN = memory.data(WINDOW_BYTES, 16);

/**
 * Floods from the cells in the plane `sources` into four planes of level bits. They are in Gray
 * code, where counting up to a cell's level flips just one bit at each step.
 */
export function flood(sources: usize, levelBits: usize): void {
  const keptRows = FIRST_KEPT * WINDOW_ROW;
  const keptBytes = (LAST_KEPT - FIRST_KEPT + 1) * WINDOW_ROW;
  memory.copy(ODD, sources, WINDOW_BYTES);
  memory.copy(levelBits + keptRows, sources + keptRows, keptBytes);
  for (let bit = 1; bit < 4; bit++) {
    memory.fill(levelBits + bit * WINDOW_BYTES + keptRows, 0, keptBytes);
  }
  // Spelled out, so that each is compiled with its planes' addresses as constants.
  for (let level = FULL_LIGHT - 1; level > 0; level -= 2) {
    grow(EVEN, ODD, level, levelBits + ctz(level) * WINDOW_BYTES);
    grow(ODD, EVEN, level - 1, levelBits);
  }
}

/** Finds the cells lit at least to a level, and flips those of the kept rows in `flipped`. */
@inline
function grow(to: usize, from: usize, level: i32, flipped: usize): void {
  // Cells further out than the remaining steps can no longer matter.
  for (let z = FIRST_KEPT - level + 1; z < LAST_KEPT + level; z++) {
    const outside = max(0, max(FIRST_KEPT - z, z - LAST_KEPT));
    const reach = level - 1 - outside;
    const first = <usize>(z * WINDOW_ROW + (((FIRST_KEPT - reach) & ~1) << 3));
    const last = <usize>(z * WINDOW_ROW + ((LAST_KEPT + reach) << 3));
    if (outside) {
      for (let at = first; at <= last; at += 16) growPair(to, from, at);
      continue;
    }
    for (let at = first; at <= last; at += 16) {
      v128.store(flipped + at, v128.xor(growPair(to, from, at), v128.load(flipped + at)));
    }
  }
}

/** Two columns. */
@inline
function growPair(to: usize, from: usize, at: usize): v128 {
  const rowBefore = from + at - WINDOW_ROW;
  const lit = v128.load(rowBefore, WINDOW_ROW);
  const alongY = v128.or(i64x2.add(lit, lit), i64x2.shr_u(lit, 1));
  const alongX = v128.or(
    v128.load(rowBefore, WINDOW_ROW - 8),
    v128.load(rowBefore, WINDOW_ROW + 8),
  );
  const alongZ = v128.or(v128.load(rowBefore), v128.load(rowBefore, WINDOW_ROW * 2));
  const reached = v128.and(v128.or(v128.or(alongX, alongY), alongZ), v128.load(at, CLEAR));
  v128.store(at + to, v128.or(lit, reached));
  return v128.or(lit, reached);
}
