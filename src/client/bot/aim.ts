import { aimedBlock } from "../../game/aiming.ts";
import { eyeOf, type Player } from "../../game/player.ts";
import { FACE_NORMALS } from "../../kernel/constants.ts";
import { add, centreOf, directionTo, equals, scale, type Vec3 } from "../../world/coordinates.ts";
import type { Terrain } from "../../world/terrain.ts";

/** Across a face, from its middle out to near its edges. */
const OFFSETS = [0, -0.3, 0.3, -0.48, 0.48];

function* pointsOn(cell: Vec3, normal: Vec3): Generator<Vec3> {
  const middle = add(centreOf(cell), scale(normal, 0.499));
  const [x, y, z] = normal;
  for (const u of OFFSETS) {
    for (const v of OFFSETS) yield add(middle, add(scale([z, x, y], u), scale([y, z, x], v)));
  }
}

/**
 * A direction in which the player sees a block, or that face of it. Where none is found, it is
 * the direction of the block all the same, and the server will say what is wrong.
 */
export function aimAt(player: Player, terrain: Terrain, cell: Vec3, face?: Vec3): Vec3 {
  const eye = eyeOf(player);
  for (const normal of face ? [face] : FACE_NORMALS) {
    for (const point of pointsOn(cell, normal)) {
      const look = directionTo(eye, point);
      const hit = aimedBlock(player, look, terrain);
      if (hit && equals(hit.at, cell) && equals(hit.normal, normal)) return look;
    }
  }
  return directionTo(eye, centreOf(cell));
}
