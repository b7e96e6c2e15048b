// The light in and just around one chunk. It is a pure function of the blocks and skylines nearby,
// worked out whenever it is needed and never stored, so it cannot depend on what happened before.
import { FULL_LIGHT } from "../shared";
import { FIRST_KEPT, LAST_KEPT, flood } from "./flood";
import {
  CLEAR,
  LAMPS,
  UNDER_SKY,
  WINDOW_BYTES,
  WINDOW_ROW,
  gatherWindow,
  hasLamps,
  hasSky,
} from "./window";

// A byte per cell, sky in the low half and lamp in the high half, for -1 to 32 on each axis.
export const FIELD_Y = 1;
export const FIELD_X = 48;
export const FIELD_Z = 34 * FIELD_X;
export const FIELD = memory.data(34 * FIELD_Z, 16) + FIELD_X + FIELD_Y + FIELD_Z;

const LEVEL_BITS = memory.data(WINDOW_BYTES * 4, 16);
const KEPT_LAYERS: u64 = (((<u64>1) << 34) - 1) << FIRST_KEPT;
export const EVERY_CORNER: u32 = 0x01010101;

/** If set, FIELD is not filled in, and every face has the light word `evenLight`. */
export let isEvenlyLit = true;
export let evenLight: u32 = 0;

export function lightEvenly(daylight: bool): void {
  isEvenlyLit = true;
  evenLight = daylight ? FULL_LIGHT * EVERY_CORNER : 0;
}

export function lightChunk(x: i32, y: i32, z: i32): void {
  gatherWindow(x, y, z);
  if (!hasLamps && !(hasSky && hasShade())) return lightEvenly(hasSky);
  isEvenlyLit = false;
  memory.fill(FIELD - FIELD_X - FIELD_Y - FIELD_Z, 0, 34 * FIELD_Z);
  if (hasSky) addChannel(UNDER_SKY, 0);
  if (hasLamps) addChannel(LAMPS, 4);
}

/** The light of a cell in the chunk last lit. */
export function lightAt(x: i32, y: i32, z: i32): u32 {
  return isEvenlyLit ? evenLight & 255 : load<u8>(FIELD + x * FIELD_X + y + z * FIELD_Z);
}

function hasShade(): bool {
  for (let z = FIRST_KEPT; z <= LAST_KEPT; z++) {
    for (let x = FIRST_KEPT; x <= LAST_KEPT; x++) {
      const at = z * WINDOW_ROW + (x << 3);
      if (load<u64>(CLEAR + at) & ~load<u64>(UNDER_SKY + at) & KEPT_LAYERS) return true;
    }
  }
  return false;
}

function addChannel(sources: usize, shift: i32): void {
  flood(sources, LEVEL_BITS);
  for (let z = FIRST_KEPT; z <= LAST_KEPT; z++) {
    let column = FIELD - FIELD_X - FIELD_Y + (z - FIRST_KEPT - 1) * FIELD_Z;
    for (let x = FIRST_KEPT; x <= LAST_KEPT; x++, column += FIELD_X) {
      for (let bit = 0; bit < 4; bit++) {
        const cells =
          load<u64>(LEVEL_BITS + bit * WINDOW_BYTES + z * WINDOW_ROW + (x << 3)) & KEPT_LAYERS;
        if (cells)
          spreadBits(
            column,
            i64x2.splat(cells >> FIRST_KEPT),
            i8x16.shl(i8x16.splat(1), bit + shift),
          );
      }
    }
  }
}

/** Sets `value` in each of a column's bytes whose bit is set in `cells`. */
@inline
function spreadBits(column: usize, cells: v128, value: v128): void {
  spreadSixteen(
    column,
    i8x16.shuffle(cells, cells, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1),
    value,
  );
  spreadSixteen(
    column + 16,
    i8x16.shuffle(cells, cells, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3),
    value,
  );
  spreadSixteen(
    column + 32,
    i8x16.shuffle(cells, cells, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5),
    value,
  );
}


@inline
function spreadSixteen(bytes: usize, eachByteOfItsBit: v128, value: v128): void {
  const ownBit = i64x2.splat(0x8040201008040201);
  const isSet = i8x16.eq(v128.and(eachByteOfItsBit, ownBit), ownBit);
  v128.store(bytes, v128.or(v128.load(bytes), v128.and(isSet, value)));
}
