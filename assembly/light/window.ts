// Light fades out within 15 blocks, so a chunk's light depends only on the 64³ cells around it.
// Those are gathered as planes of 64×64 columns, each column one 64-bit integer.
import { CHUNK_BITS, FIRST_OPAQUE, LAMP, LAST_TORCH, TORCH } from "../shared";
import { COLUMN_BYTES, bitsOf, bytesBetween, cellOffset, narrowCells } from "../core/columns";
import { openStack, stackColumn } from "../core/stack";
import { SKYLINES, SKYLINE_BYTES } from "./skyline";

/** How far the window reaches past the chunk on every side. */
export const MARGIN = 16;
export const WINDOW_ROW = 64 * 8;
export const WINDOW_BYTES = 64 * WINDOW_ROW;

/** Cells that light enters: all but opaque cubes and shapes. */
export const CLEAR = memory.data(WINDOW_BYTES, 16);
export const UNDER_SKY = memory.data(WINDOW_BYTES, 16);
export const LAMPS = memory.data(WINDOW_BYTES, 16);

export let hasSky = false;
export let hasLamps = false;

export function gatherWindow(chunkX: i32, chunkY: i32, chunkZ: i32): void {
  hasSky = hasLamps = false;
  for (let dz = -1; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) {
      openStack(chunkX + dx, chunkY, chunkZ + dz);
      gatherStack(dx, dz, (chunkY << CHUNK_BITS) - MARGIN);
    }
  }
}

function gatherStack(dx: i32, dz: i32, bottom: i32): void {
  const skyline = SKYLINES + (dx + 1 + (dz + 1) * 3) * SKYLINE_BYTES;
  const firstX = max(-MARGIN, dx << CHUNK_BITS);
  const endX = min(32 + MARGIN, (dx + 1) << CHUNK_BITS);
  const endZ = min(32 + MARGIN, (dz + 1) << CHUNK_BITS);
  let anySky: u64 = 0;
  for (let z = max(-MARGIN, dz << CHUNK_BITS); z < endZ; z++) {
    let offset = cellOffset(firstX, 0, z);
    for (let x = firstX; x < endX; x++, offset += COLUMN_BYTES) {
      const at = (z + MARGIN) * WINDOW_ROW + ((x + MARGIN) << 3);
      const a = narrowCells(stackColumn(-1, offset) + 32);
      const b = narrowCells(stackColumn(0, offset));
      const c = narrowCells(stackColumn(0, offset) + 32);
      const d = narrowCells(stackColumn(1, offset));
      const clear = windowBits(isClear(a), isClear(b), isClear(c), isClear(d));
      store<u64>(CLEAR + at, clear);

      const firstLit = <i64>load<i32>(skyline + (offset >> 4)) + 1 - bottom;
      const sky = select(clear & ((<u64>-1) << max(firstLit, 0)), 0, firstLit < 64);
      store<u64>(UNDER_SKY + at, sky);
      anySky |= sky;

      const isLit = v128.any_true(
        v128.or(v128.or(isLamp(a), isLamp(b)), v128.or(isLamp(c), isLamp(d))),
      );
      store<u64>(LAMPS + at, isLit ? windowBits(isLamp(a), isLamp(b), isLamp(c), isLamp(d)) : 0);
      if (isLit) hasLamps = true;
    }
  }
  if (anySky) hasSky = true;
}


@inline
function isClear(cells: v128): v128 {
  return i8x16.lt_u(cells, i8x16.splat(<i8>FIRST_OPAQUE));
}


@inline
function isLamp(cells: v128): v128 {
  return v128.or(bytesBetween(cells, TORCH, LAST_TORCH), i8x16.eq(cells, i8x16.splat(<i8>LAMP)));
}


@inline
function windowBits(a: v128, b: v128, c: v128, d: v128): u64 {
  return (<u64>bitsOf(a, b)) | ((<u64>bitsOf(c, d)) << 32);
}
