// Where a node of a .vox scene lies: a move, after one of the 48 turns and flips of a cube.
import { add, perAxis, type Vec3 } from "../../world/coordinates.ts";
import { damaged } from "../file_error.ts";

export interface Pose {
  /** For each axis of the result, the axis that it is taken from, and with what sign. */
  axes: Vec3;
  signs: Vec3;
  move: Vec3;
}

export const AT_REST: Pose = { axes: [0, 1, 2], signs: [1, 1, 1], move: [0, 0, 0] };

/** A `.vox` point (x, y, z) lies along the world's (x, z, -y). */
export const VOX_TO_WORLD: Pose = { ...AT_REST, axes: [0, 2, 1], signs: [1, 1, -1] };

export function posed({ axes, signs, move }: Pose, point: Vec3): Vec3 {
  return add(perAxis((axis) => signs[axis] * point[axes[axis]]), move);
}

export function combined(outer: Pose, inner: Pose): Pose {
  return {
    axes: perAxis((axis) => inner.axes[outer.axes[axis]]),
    signs: perAxis((axis) => outer.signs[axis] * inner.signs[outer.axes[axis]]),
    move: posed(outer, inner.move),
  };
}

/** From a frame's `_r`, two bits for each of two axes and then three signs, and its `_t`. */
export function parsePose(rotation = "4", translation = "0 0 0"): Pose {
  const bits = Number(rotation);
  const [first, second] = [bits & 3, bits >> 2 & 3];
  if (first === second || first > 2 || second > 2) throw damaged("an object's rotation is not one");
  const move = translation.trim().split(/\s+/, 4).map(Number);
  if (move.length !== 3 || move.some((value) => value !== (value | 0))) {
    throw damaged("an object's position is not three whole numbers");
  }
  return {
    axes: [first, second, 3 - first - second],
    signs: perAxis((axis) => bits >> 4 + axis & 1 ? -1 : 1),
    move: perAxis((axis) => move[axis]),
  };
}
