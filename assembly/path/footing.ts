// Where a body can be. A footing is the level of the feet within their cell, with AFLOAT for a
// swimmer, or else the flags of the block they stand on. A negative one is a reason there is none.
import { isWater } from "../core/forms";
import {
  AFLOAT,
  BODY_HEIGHT,
  FIRST_CUBE,
  IN_AVOIDED,
  IN_MID_AIR,
  IN_WALL,
  LEVELS,
  NOT_LOADED,
  NO_HEADROOM,
  UNDER_WATER,
  UNKNOWN,
} from "../shared";
import { isAvoided, isOpen, stateAt } from "./cells";
import { levelOf, profileOf, undersideOf } from "./profiles";

export const BODY_LEVELS = <i32>(BODY_HEIGHT * LEVELS + 0.5);
/** A footing on the flat top of the block below. */
export const FLAT_GROUND = 0;

export function footingAt(x: i32, y: i32, z: i32): i32 {
  const footing = supportAt(x, y, z);
  if (footing < 0) return footing;
  const obstacle = obstacleOver(x, y, z, levelOf(footing) + BODY_LEVELS);
  return obstacle ? obstacle : footing;
}


@inline
function supportAt(x: i32, y: i32, z: i32): i32 {
  const state = stateAt(x, y, z);
  if (state == UNKNOWN) return NOT_LOADED;
  if (state >= <u32>FIRST_CUBE) {
    const profile = profileOf(state);
    return levelOf(profile) < LEVELS ? profile : IN_WALL;
  }
  if (isAvoided(state)) return IN_AVOIDED;
  const below = stateAt(x, y - 1, z);
  if (below == UNKNOWN) return NOT_LOADED;
  const ground = below >= <u32>FIRST_CUBE ? profileOf(below) : 0;
  if (levelOf(ground) == LEVELS) return ground - LEVELS;
  return isWater(state) ? AFLOAT : IN_MID_AIR;
}

/**
 * What is in the way above a cell, up to a level counted from that cell's bottom; 0 for nothing.
 * Water is in the way, since a body that reached into it would be carried up.
 */
export function obstacleOver(x: i32, y: i32, z: i32, top: i32): i32 {
  for (let level = LEVELS; level < top; level += LEVELS) {
    const state = stateAt(x, ++y, z);
    if (isOpen(state)) continue;
    if (state == UNKNOWN) return NOT_LOADED;
    if (state < <u32>FIRST_CUBE) return isAvoided(state) ? IN_AVOIDED : UNDER_WATER;
    if (level + undersideOf(state) < top) return NO_HEADROOM;
  }
  return 0;
}
