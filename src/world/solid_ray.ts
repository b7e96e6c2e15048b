import { FIRST_CUBE } from "../kernel/constants.ts";
import type { RayCaster, RayHit } from "../kernel/rays.ts";
import { add, scale, type Vec3 } from "./coordinates.ts";

const PAST_A_SPRIG = 0.05;

/** Like a cast, but passing through torches and plants as bodies do. `direction` has length 1. */
export function castAtSolid(
  rays: RayCaster,
  origin: Vec3,
  direction: Vec3,
  reach: number,
): RayHit | null {
  for (let gone = 0; gone <= reach;) {
    const hit = rays.cast(
      gone ? add(origin, scale(direction, gone)) : origin,
      direction,
      reach - gone,
    );
    if (!hit) break;
    hit.distance += gone;
    if (hit.state >= FIRST_CUBE) return hit;
    gone = hit.distance + PAST_A_SPRIG;
  }
  return null;
}
