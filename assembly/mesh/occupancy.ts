// Turns a chunk and its border into bits. A plane holds one integer per column, 34×34 with the
// border. Planes come in threes, shifted down, level and up, so that a step along any axis, y too,
// is a fixed step in memory.
import { AIR, CHUNK_SIZE, FIRST_OPAQUE, LAST_WATER, WATER } from "../shared";
import {
  COLUMN_BYTES,
  SLICE_BYTES,
  bitsOf,
  bytesBetween,
  cellOffset,
  equalCells,
  narrowCells,
} from "../core/columns";
import { isOpaqueCube, isWater } from "../core/forms";
import { openStack, stackColumn } from "../core/stack";

export const STEP_X = 4;
export const STEP_Z = 36 * STEP_X;
export const STEP_Y = 34 * STEP_Z;
/** Where column (0, 0) lies in a plane. */
export const FIRST_COLUMN = STEP_Z + STEP_X;

/** Opaque cubes. */
export const SOLID = memory.data(STEP_Y * 3, 16) + STEP_Y + FIRST_COLUMN;
/** Those, and water of any kind. */
export const FILLED = memory.data(STEP_Y * 3, 16) + STEP_Y + FIRST_COLUMN;
/** Water at rest. */
export const STILL = memory.data(STEP_Y, 16) + FIRST_COLUMN;
/** Cells that are meshed one by one: all but air, opaque cubes and water at rest. */
export const SPECIAL = memory.data(STEP_Y, 16) + FIRST_COLUMN;
/** Cells that hold the same state as the one before them on that axis. */
export const SAME_X = memory.data(STEP_Y, 16) + FIRST_COLUMN;
export const SAME_Y = memory.data(STEP_Y, 16) + FIRST_COLUMN;
export const SAME_Z = memory.data(STEP_Y, 16) + FIRST_COLUMN;

export let hasStill = false;
export let hasSpecial = false;


@inline
export function stepAlong(axis: i32): i32 {
  return axis == 0 ? STEP_X : axis == 1 ? STEP_Y : STEP_Z;
}

/** Returns false for a chunk that is opaque throughout, its border too. `cells` is its slot. */
export function gatherOccupancy(cells: usize, chunkX: i32, chunkY: i32, chunkZ: i32): bool {
  if (!gatherBorder(chunkX, chunkY, chunkZ)) return false;
  gatherOwn(cells);
  return true;
}

/** Fills SOLID and FILLED alone, and returns whether any cell is not an opaque cube. */
export function gatherBorder(chunkX: i32, chunkY: i32, chunkZ: i32): bool {
  let solid: u32 = -1;
  for (let dz = -1; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) {
      openStack(chunkX + dx, chunkY, chunkZ + dz);
      solid &= gatherStack(dx, dz);
    }
  }
  return ~solid != 0;
}

/** Reads the columns that lie in the stack (dx, dz) from the chunk being meshed. */
function gatherStack(dx: i32, dz: i32): u32 {
  const firstX = max(-1, dx * CHUNK_SIZE);
  const lastX = min(CHUNK_SIZE, dx * CHUNK_SIZE + 31);
  const lastZ = min(CHUNK_SIZE, dz * CHUNK_SIZE + 31);
  let everywhere: u32 = -1;
  for (let z = max(-1, dz * CHUNK_SIZE); z <= lastZ; z++) {
    let offset = cellOffset(firstX, 0, z);
    const end = z * STEP_Z + lastX * STEP_X;
    for (let at = z * STEP_Z + firstX * STEP_X; at <= end; at += STEP_X, offset += COLUMN_BYTES) {
      const under = <u32>load<u16>(stackColumn(-1, offset), COLUMN_BYTES - 2);
      const over = <u32>load<u16>(stackColumn(1, offset));
      const low = narrowCells(stackColumn(0, offset));
      const high = narrowCells(stackColumn(0, offset) + 32);
      const opaque = i8x16.splat(<i8>(FIRST_OPAQUE - 1));
      const solid = bitsOf(i8x16.gt_s(low, opaque), i8x16.gt_s(high, opaque));
      const water = bitsOf(
        bytesBetween(low, WATER, LAST_WATER),
        bytesBetween(high, WATER, LAST_WATER),
      );
      everywhere &= storeShifted(SOLID + at, solid, isOpaqueCube(under), isOpaqueCube(over));
      storeShifted(FILLED + at, solid | water, isFilled(under), isFilled(over));
    }
  }
  return everywhere;
}


@inline
function isFilled(state: u32): bool {
  return bool(i32(isOpaqueCube(state)) | i32(isWater(state)));
}

/** Returns the bits that all three planes share. */
@inline
function storeShifted(at: usize, bits: u32, under: bool, over: bool): u32 {
  const below = (bits << 1) | u32(under);
  const above = (bits >> 1) | (u32(over) << 31);
  store<u32>(at - STEP_Y, below);
  store<u32>(at, bits);
  store<u32>(at + STEP_Y, above);
  return below & above;
}

/** First cells are compared with unrelated memory. No face precedes them, so that never counts. */
function gatherOwn(cells: usize): void {
  let anyStill: u32 = 0;
  let anySpecial: u32 = 0;
  for (let row: usize = 0; row < <usize>(CHUNK_SIZE * STEP_Z); row += STEP_Z) {
    for (let at = row; at < row + CHUNK_SIZE * STEP_X; at += STEP_X, cells += COLUMN_BYTES) {
      const solid = load<u32>(SOLID + at);
      const plain = bitsOf(
        bytesBetween(narrowCells(cells), AIR, WATER),
        bytesBetween(narrowCells(cells + 32), AIR, WATER),
      );
      const still = plain & load<u32>(FILLED + at);
      store<u32>(STILL + at, still);
      store<u32>(SPECIAL + at, ~(plain | solid));
      anyStill |= still;
      anySpecial |= ~(plain | solid);
      if (!(solid | still)) continue;
      store<u32>(SAME_X + at, equalCells(cells, cells - COLUMN_BYTES));
      store<u32>(SAME_Y + at, equalCells(cells, cells - 2));
      store<u32>(SAME_Z + at, equalCells(cells, cells - SLICE_BYTES));
    }
  }
  hasStill = anyStill != 0;
  hasSpecial = anySpecial != 0;
}
