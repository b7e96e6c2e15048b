// Moves a body's box through the voxels, one axis at a time. Lengths are integers on the body grid,
// so touching is exact: there is no tolerance to slip through, however far out the body is.
import {
  BODY_GRID_BITS,
  BODY_HEIGHT,
  BODY_WIDTH,
  HIT_CEILING,
  HIT_FLOOR,
  HIT_WALL,
  WATER,
  WORLD_LIMIT,
} from "../shared";
import { blockAt } from "../core/store";

/** Where the feet ended: x, y, z as f64. */
export const BODY_POSITION = memory.data(24, 8);

const BLOCK: i64 = 1 << BODY_GRID_BITS;
const HALF_WIDTH = <i64>((BODY_WIDTH / 2) * <f64>BLOCK + 0.5);
const HEIGHT = <i64>(BODY_HEIGHT * <f64>BLOCK + 0.5);

let feetX: i64 = 0;
let feetY: i64 = 0;
let feetZ: i64 = 0;


@inline
function toGrid(length: f64): i64 {
  return <i64>nearest(length * <f64>BLOCK);
}


@inline
function cellOf(coordinate: i64): i32 {
  return <i32>(coordinate >> BODY_GRID_BITS);
}


@inline
function placeFeet(x: f64, y: f64, z: f64): void {
  feetX = toGrid(x);
  feetY = toGrid(y);
  feetZ = toGrid(z);
}

function isObstructed(x0: i32, y0: i32, z0: i32, x1: i32, y1: i32, z1: i32): bool {
  if (min(min(x0, y0), z0) < -WORLD_LIMIT || max(max(x1, y1), z1) > WORLD_LIMIT) return true;
  for (let z = z0; z <= z1; z++) {
    for (let x = x0; x <= x1; x++) {
      for (let y = y0; y <= y1; y++) if (blockAt(x, y, z) > <u32>WATER) return true;
    }
  }
  return false;
}

/** Tests the body's cells, with its range on `axis` replaced by `layer`; -1 replaces none. */
@inline
function meetsBlock(axis: i32, layer: i32): bool {
  return isObstructed(
    axis == 0 ? layer : cellOf(feetX - HALF_WIDTH),
    axis == 1 ? layer : cellOf(feetY),
    axis == 2 ? layer : cellOf(feetZ - HALF_WIDTH),
    axis == 0 ? layer : cellOf(feetX + HALF_WIDTH - 1),
    axis == 1 ? layer : cellOf(feetY + HEIGHT - 1),
    axis == 2 ? layer : cellOf(feetZ + HALF_WIDTH - 1),
  );
}

/** How much of `wanted` the body, spanning `low` to `high` on that axis, is free to travel. */
@inline
function freeTravel(axis: i32, low: i64, high: i64, wanted: i64): i64 {
  for (let layer = cellOf(high - 1) + 1; layer <= cellOf(high - 1 + wanted); layer++) {
    if (meetsBlock(axis, layer)) return <i64>layer * BLOCK - high;
  }
  for (let layer = cellOf(low) - 1; layer >= cellOf(low + wanted); layer--) {
    if (meetsBlock(axis, layer)) return <i64>(layer + 1) * BLOCK - low;
  }
  return wanted;
}

/** Returns whether the body went the whole way. */
function moveVertically(dy: i64): bool {
  const travel = freeTravel(1, feetY, feetY + HEIGHT, dy);
  feetY += travel;
  return travel == dy;
}

/** Returns the length that walls took off the move. */
function moveLevel(dx: i64, dz: i64): i64 {
  const travelX = freeTravel(0, feetX - HALF_WIDTH, feetX + HALF_WIDTH, dx);
  feetX += travelX;
  const travelZ = freeTravel(2, feetZ - HALF_WIDTH, feetZ + HALF_WIDTH, dz);
  feetZ += travelZ;
  return abs(dx - travelX) + abs(dz - travelZ);
}

/** Where a wall is in the way, also tries going up, across and down, and keeps the longer move. */
function moveOverSteps(dx: i64, dz: i64, stepUp: i64): i64 {
  const startX = feetX;
  const startY = feetY;
  const startZ = feetZ;
  const lost = moveLevel(dx, dz);
  if (!lost || !stepUp) return lost;

  const levelX = feetX;
  const levelZ = feetZ;
  feetX = startX;
  feetZ = startZ;
  moveVertically(stepUp);
  const lostAbove = moveLevel(dx, dz);
  if (lostAbove < lost) {
    moveVertically(startY - feetY);
    return lostAbove;
  }
  feetX = levelX;
  feetY = startY;
  feetZ = levelZ;
  return lost;
}

/**
 * Moves the feet by (dx, dy, dz) as far as they can go, and returns what they hit. With a `step`,
 * the body climbs that much over what is in its way, and follows ground that far down.
 */
export function sweepBody(x: f64, y: f64, z: f64, dx: f64, dy: f64, dz: f64, step: f64): i32 {
  placeFeet(x, y, z);
  const stepHeight = toGrid(step);
  let hits = moveOverSteps(toGrid(dx), toGrid(dz), stepHeight) ? HIT_WALL : 0;
  if (!moveVertically(toGrid(dy))) {
    hits |= dy < 0 ? HIT_FLOOR : HIT_CEILING;
  } else if (stepHeight) {
    // One unit further, since arriving exactly on the ground is not being stopped by it.
    if (moveVertically(-stepHeight - 1)) feetY += stepHeight + 1;
    else hits |= HIT_FLOOR;
  }
  store<f64>(BODY_POSITION, <f64>feetX / <f64>BLOCK);
  store<f64>(BODY_POSITION, <f64>feetY / <f64>BLOCK, 8);
  store<f64>(BODY_POSITION, <f64>feetZ / <f64>BLOCK, 16);
  return hits;
}

/** Whether a body with its feet there is clear of blocks, unloaded terrain and the world's edge. */
export function bodyFits(x: f64, y: f64, z: f64): bool {
  placeFeet(x, y, z);
  return !meetsBlock(-1, 0);
}

/** Whether a body with its feet at (x, y, z) reaches into a cell. */
export function bodyOverlaps(x: f64, y: f64, z: f64, cellX: i32, cellY: i32, cellZ: i32): bool {
  placeFeet(x, y, z);
  return (
    spans(feetX - HALF_WIDTH, feetX + HALF_WIDTH, cellX) &&
    spans(feetY, feetY + HEIGHT, cellY) &&
    spans(feetZ - HALF_WIDTH, feetZ + HALF_WIDTH, cellZ)
  );
}

function spans(low: i64, high: i64, cell: i32): bool {
  return cellOf(low) <= cell && cell <= cellOf(high - 1);
}
