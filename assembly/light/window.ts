// Light fades out within 15 blocks, so a chunk's light depends only on the 64³ cells around it.
// Those are gathered as planes of 64×64 columns, each column one 64-bit integer.
import { isUniform } from "../core/slots";
import { chunkAt } from "../core/store";
import { CHUNK_BITS } from "../shared";
import { opticsOf } from "./optics";
import { SKYLINES, SKYLINE_BYTES } from "./skyline";

/** How far the window reaches past the chunk on every side. */
export const MARGIN = 16;
export const WINDOW_ROW = 64 * 8;
export const WINDOW_BYTES = 64 * WINDOW_ROW;

/** Cells that light enters: all but those of opaque materials, in whatever shape. */
export const CLEAR = memory.data(WINDOW_BYTES, 16);
export const UNDER_SKY = memory.data(WINDOW_BYTES, 16);
export const LAMPS = memory.data(WINDOW_BYTES, 16);

/** The optics of three uniform chunks. */
const SPARE_OPTICS = memory.data(24, 8);

export let hasSky = false;
export let hasLamps = false;

export function gatherWindow(chunkX: i32, chunkY: i32, chunkZ: i32): void {
  hasSky = hasLamps = false;
  for (let dz = -1; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) {
      gatherStack(chunkX + dx, chunkY, chunkZ + dz, dx, dz);
    }
  }
}

/** Reads the three chunks, one above the other, that lie (dx, dz) from the one being lit. */
function gatherStack(chunkX: i32, chunkY: i32, chunkZ: i32, dx: i32, dz: i32): void {
  const under = chunkAt(chunkX, chunkY - 1, chunkZ);
  const level = chunkAt(chunkX, chunkY, chunkZ);
  const over = chunkAt(chunkX, chunkY + 1, chunkZ);
  const underOptics = opticsOf(under, SPARE_OPTICS);
  const levelOptics = opticsOf(level, SPARE_OPTICS + 8);
  const overOptics = opticsOf(over, SPARE_OPTICS + 16);

  const skyline = SKYLINES + (dx + 1 + (dz + 1) * 3) * SKYLINE_BYTES;
  const bottom = (chunkY << CHUNK_BITS) - MARGIN;
  const firstX = max(-MARGIN, dx << CHUNK_BITS);
  const endX = min(32 + MARGIN, (dx + 1) << CHUNK_BITS);
  const endZ = min(32 + MARGIN, (dz + 1) << CHUNK_BITS);
  let anySky: u64 = 0;
  let anyLamps: u64 = 0;
  for (let z = max(-MARGIN, dz << CHUNK_BITS); z < endZ; z++) {
    let column = ((z & 31) << CHUNK_BITS) | (firstX & 31);
    const row = (z + MARGIN) * WINDOW_ROW + (MARGIN << 3);
    for (let at = row + (firstX << 3); at < row + (endX << 3); at += 8, column++) {
      const low = opticsAt(under, underOptics, column);
      const middle = opticsAt(level, levelOptics, column);
      const high = opticsAt(over, overOptics, column);
      const clear = windowBits(low, middle, high);
      const lamps = windowBits(low + 4, middle + 4, high + 4);
      const firstLit = <i64>load<i32>(skyline + (column << 2)) + 1 - bottom;
      const sky = select(clear & ((<u64>-1) << max(firstLit, 0)), 0, firstLit < 64);
      store<u64>(CLEAR + at, clear);
      store<u64>(UNDER_SKY + at, sky);
      store<u64>(LAMPS + at, lamps);
      anySky |= sky;
      anyLamps |= lamps;
    }
  }
  if (anySky) hasSky = true;
  if (anyLamps) hasLamps = true;
}


@inline
function opticsAt(chunk: usize, optics: usize, column: i32): usize {
  return optics + ((column << 3) & -i32(!isUniform(chunk)));
}

/** The upper half of one column's bits, all of the next, and the lower half of the third. */
@inline
function windowBits(low: usize, middle: usize, high: usize): u64 {
  return (
    (<u64>load<u16>(low, 2)) | ((<u64>load<u32>(middle)) << 16) | ((<u64>load<u16>(high)) << 48)
  );
}
