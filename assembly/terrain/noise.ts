// 2D Perlin noise on a 32×32 grid, at three multiplications per sample; see lattice.ts.
import { CHUNK_SIZE } from "../shared";
import { fade, lerp } from "./lanes";
import {
  ROW_BYTES,
  ROW_CELLS,
  ROW_FRACTIONS,
  blendAcross,
  blendAlong,
  latticeHash,
  placeRow,
  withSign,
} from "./lattice";

const GRID = memory.data(CHUNK_SIZE * <i32>ROW_BYTES, 16);
/** Each is a row of bases followed by a row of slopes. */
const NEAR_LINE = memory.data(<i32>ROW_BYTES * 2, 16);
const FAR_LINE = memory.data(<i32>ROW_BYTES * 2, 16);

// Gradients point eight ways, halfway between the axes and the diagonals. Their length of √2 makes
// the noise span -1 to 1.
const LONG_SIDE: f32 = 1.306563;
const SHORT_SIDE: f32 = 0.541196;

/**
 * The address of 32 rows by z of 32 f32 by x, each from -1 to 1, `step` blocks apart from
 * (x0, z0). They last until the next call.
 */
export function perlinGrid(seed: i32, x0: i32, z0: i32, step: i32, scale: f64): usize {
  placeRow(x0, step, scale);
  let line = i32.MIN_VALUE;
  for (let row = 0; row < CHUNK_SIZE; row++) {
    const z = <f64>(z0 + row * step) * scale;
    const cell = <i32>floor(z);
    if (cell != line) {
      if (cell == line + 1) memory.copy(NEAR_LINE, FAR_LINE, ROW_BYTES * 2);
      else blendLine(NEAR_LINE, seed, cell);
      blendLine(FAR_LINE, seed, cell + 1);
      line = cell;
    }
    blendAcross(GRID + row * ROW_BYTES, NEAR_LINE, FAR_LINE, ROW_BYTES, <f32>(z - floor(z)));
  }
  return GRID;
}

function blendLine(line: usize, seed: i32, z: i32): void {
  const salt = i32x4.splat((z * 0x68e31da5) ^ seed);
  for (let i: usize = 0; i < ROW_BYTES; i += 16) {
    const cell = v128.load(ROW_CELLS + i);
    const left = latticeHash(cell, salt);
    const right = latticeHash(i32x4.add(cell, i32x4.splat(1)), salt);
    const fraction = v128.load(ROW_FRACTIONS + i);
    v128.store(line + i, blendAlong(gradientX(left), gradientX(right), fraction));
    v128.store(line + i, lerp(gradientZ(left), gradientZ(right), fade(fraction)), ROW_BYTES);
  }
}

// The hash's top three bits are the sign of x, the sign of z, and whether x is the long side.
@inline
function gradientX(hash: v128): v128 {
  return withSign(pickSide(hash, LONG_SIDE, SHORT_SIDE), hash);
}


@inline
function gradientZ(hash: v128): v128 {
  return withSign(pickSide(hash, SHORT_SIDE, LONG_SIDE), i32x4.shl(hash, 1));
}


@inline
function pickSide(hash: v128, ifSet: f32, ifClear: f32): v128 {
  const isSet = i32x4.shr_s(i32x4.shl(hash, 2), 31);
  return v128.bitselect(f32x4.splat(ifSet), f32x4.splat(ifClear), isSet);
}
