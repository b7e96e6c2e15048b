// For one direction: which faces show, how their corners are shaded, and which may be merged.
import { CHUNK_SIZE } from "../shared";
import {
  FILLED,
  FIRST_COLUMN,
  LIQUID,
  SAME_X,
  SAME_Y,
  SAME_Z,
  SOLID,
  STEP_X,
  STEP_Y,
  STEP_Z,
} from "./occupancy";

/** Its border is never written, so runs of faces end there. */
export const FACES = memory.data(STEP_Y, 16) + FIRST_COLUMN;
/** For each z, the x of the columns that have faces, as bits. */
export const BUSY_COLUMNS = memory.data(CHUNK_SIZE * 4, 16);
/** Faces that look just like the one before them on that axis. */
export const JOINS_X = memory.data(STEP_Y, 16) + FIRST_COLUMN;
export const JOINS_Y = memory.data(STEP_Y, 16) + FIRST_COLUMN;
export const JOINS_Z = memory.data(STEP_Y, 16) + FIRST_COLUMN;
/** Two vectors per column, a lane per corner: the low and the high bit of each face's shade. */
const SHADES = memory.data(STEP_Y * 8, 16) + FIRST_COLUMN * 8;


@inline
export function shadesOf(column: usize): usize {
  return SHADES + (column << 3);
}


@inline
function stepAlong(axis: i32): i32 {
  return axis == 0 ? STEP_X : axis == 1 ? STEP_Y : STEP_Z;
}


@inline
export function findFaces(face: i32, water: bool): void {
  const axis = face >> 1;
  const outward = face & 1 ? stepAlong(axis) : -stepAlong(axis);
  const own = water ? LIQUID : SOLID;
  const front = (water ? FILLED : SOLID) + outward;
  for (let z = 0; z < CHUNK_SIZE; z++) {
    const row = <usize>(z * STEP_Z);
    let busy: u32 = 0;
    for (let x = 0; x < CHUNK_SIZE; x += 4) {
      const at = row + x * STEP_X;
      const faces = v128.andnot(v128.load(own + at), v128.load(front + at));
      v128.store(FACES + at, faces);
      busy |= i32x4.bitmask(i32x4.eq(faces, i32x4.splat(0))) << x;
    }
    busy = ~busy;
    store<u32>(BUSY_COLUMNS + (z << 2), busy);
    for (; busy; busy &= busy - 1) {
      const at = row + ctz(busy) * STEP_X;
      if (water) shadeWater(at, face);
      else shadeSolid(at, axis, front + at);
    }
  }
}

/** A corner's shade counts the three cells that touch it in front, and is 3 between two sides. */
@inline
function shadeSolid(at: usize, axis: i32, front: usize): void {
  const u = stepAlong((axis + 1) % 3);
  const v = stepAlong((axis + 2) % 3);
  const sideU = loadCorners(front - u, front + u, front - u, front + u);
  const sideV = loadCorners(front - v, front - v, front + v, front + v);
  const diagonal = loadCorners(front - u - v, front + u - v, front - u + v, front + u + v);
  const both = v128.and(sideU, sideV);
  const one = v128.xor(sideU, sideV);
  keepShades(
    at,
    axis,
    v128.or(both, v128.xor(one, diagonal)),
    v128.or(both, v128.and(one, diagonal)),
  );
}

/** Water takes no shade. A 1 marks the corners on an open surface, which is drawn a little low. */
@inline
function shadeWater(at: usize, face: i32): void {
  const open = ~load<i32>(FILLED + STEP_Y + at);
  const none = i32x4.splat(0);
  const axis = face >> 1;
  const onY = face & 1 ? i32x4.splat(open) : none;
  const surface = axis == 0 ? i32x4(0, open, 0, open) : axis == 1 ? onY : i32x4(0, 0, open, open);
  keepShades(at, axis, surface, none);
}


@inline
function loadCorners(a: usize, b: usize, c: usize, d: usize): v128 {
  const two = v128.load32_lane(b, v128.load32_zero(a), 1);
  return v128.load32_lane(d, v128.load32_lane(c, two, 2), 3);
}


@inline
function keepShades(at: usize, axis: i32, low: v128, high: v128): void {
  v128.store(shadesOf(at), low);
  v128.store(shadesOf(at), high, 16);
  if (axis != 0)
    store<u32>(JOINS_X + at, load<u32>(SAME_X + at) & shadedLike(at - STEP_X, low, high));
  if (axis != 2)
    store<u32>(JOINS_Z + at, load<u32>(SAME_Z + at) & shadedLike(at - STEP_Z, low, high));
  if (axis != 1) {
    const alike = sameShade(low, high, i32x4.shl(low, 1), i32x4.shl(high, 1));
    store<u32>(JOINS_Y + at, load<u32>(SAME_Y + at) & alike);
  }
}


@inline
function shadedLike(other: usize, low: v128, high: v128): u32 {
  return sameShade(low, high, v128.load(shadesOf(other)), v128.load(shadesOf(other), 16));
}

/** The faces whose four corners all agree. */
@inline
function sameShade(low: v128, high: v128, otherLow: v128, otherHigh: v128): u32 {
  const differs = v128.or(v128.xor(low, otherLow), v128.xor(high, otherHigh));
  const folded = <u64>(i64x2.extract_lane(differs, 0) | i64x2.extract_lane(differs, 1));
  return ~(<u32>(folded | (folded >> 32)));
}
