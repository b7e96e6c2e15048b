// What moves cost, and the recording of each cheaper way to a cell that the search finds.
import { AFLOAT, LEVELS } from "../shared";
import { pushVisit } from "./frontier";
import { levelOf } from "./profiles";
import { Visit, visitAt } from "./visits";

// Costs count in half a block per level climbed. A diagonal is rounded to a binary fraction, so
// that sums are exact and paths of equal length tie, in whichever order their moves come.
export const STRAIGHT: f64 = 2 * LEVELS;
const FRACTION = <f64>(1 << 30);
export const DIAGONAL: f64 = nearest(STRAIGHT * Math.SQRT2 * FRACTION) / FRACTION;
const SWIMMING_FACTOR: f64 = 3;

let goalX: f64 = 0;
let goalHeight: f64 = 0;
let goalZ: f64 = 0;

export function aimAt(x: i32, y: i32, z: i32, footing: i32): void {
  goalX = x;
  goalHeight = heightOf(y, footing);
  goalZ = z;
}

/** In levels, which at the world's edge are too many for an i32. */
@inline
export function heightOf(y: i32, footing: i32): f64 {
  return <f64>y * LEVELS + <f64>levelOf(footing);
}

/** A move counts as swimming when it ends afloat. */
@inline
export function moveCost(isDiagonal: bool, climb: f64, footing: i32): f64 {
  return (isDiagonal ? DIAGONAL : STRAIGHT) * (footing & AFLOAT ? SWIMMING_FACTOR : 1) + abs(climb);
}

/** What the way to the goal would cost with nothing in it. */
@inline
export function leastToGo(visit: Visit): f64 {
  const dx = abs(<f64>visit.x - goalX);
  const dz = abs(<f64>visit.z - goalZ);
  const climb = abs(heightOf(visit.y, visit.footing) - goalHeight);
  return abs(dx - dz) * STRAIGHT + (dx < dz ? dx : dz) * DIAGONAL + climb;
}

export function reach(
  x: i32,
  y: i32,
  z: i32,
  footing: i32,
  heading: i32,
  cost: f64,
  parent: usize,
): void {
  const visit = visitAt(x, y, z);
  if (cost >= visit.cost) return;
  visit.cost = cost;
  visit.parent = parent;
  visit.footing = <u16>footing;
  visit.heading = <i8>heading;
  enqueue(visit);
}


@inline
export function enqueue(visit: Visit): void {
  visit.isExpanded = false;
  pushVisit(changetype<usize>(visit), visit.cost, leastToGo(visit));
}
