// A skyline gives, for each of the 32×32 columns of a stack of chunks, the y of the highest block
// that casts shade. Above it is direct sky light.
import { AIR, CHUNK_BITS, GLASS, TORCH, UNKNOWN } from "../shared";
import { CHUNK_COLUMNS, COLUMN_BYTES, bitsOf, bytesBetween, narrowCells } from "../core/columns";
import { openStack, stackColumn } from "../core/stack";
import { chunkAt } from "../core/store";
import { shapesUpTo } from "./optics";

export const SKYLINE_BYTES = CHUNK_COLUMNS * 4;
/** Those of the 3×3 stacks around the chunk to be lit, x fastest. The first is also scratch. */
export const SKYLINES = memory.data(SKYLINE_BYTES * 9, 16);


@inline
function castsNoShade(cells: v128): v128 {
  return v128.or(i8x16.eq(cells, i8x16.splat(<i8>AIR)), bytesBetween(cells, TORCH, GLASS));
}

/** Raises the first skyline over a chunk, and returns whether all of it is now that high. */
export function raiseSkyline(x: i32, y: i32, z: i32): bool {
  const chunk = chunkAt(x, y, z);
  if (chunk == AIR || chunk == UNKNOWN) return false;
  openStack(x, y, z);
  const bottom = y << CHUNK_BITS;
  let lowest = i32.MAX_VALUE;
  for (let i = 0; i < CHUNK_COLUMNS; i++) {
    const column = stackColumn(0, i * COLUMN_BYTES);
    const sunlit = bitsOf(
      castsNoShade(narrowCells(column)),
      castsNoShade(narrowCells(column + 32)),
    );
    const shading = ~(sunlit | shapesUpTo(column, GLASS));
    const top = select(bottom + 31 - <i32>clz(shading), i32.MIN_VALUE, shading != 0);
    const height = max(load<i32>(SKYLINES + (i << 2)), top);
    store<i32>(SKYLINES + (i << 2), height);
    lowest = min(lowest, height);
  }
  return lowest >= bottom;
}
