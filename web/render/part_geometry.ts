import { FORM_UNITS, type Vec3 } from "../../src/kernel/constants.ts";
import { PARTS } from "../../src/kernel/form_tables.ts";
import { scale, subtract } from "../../src/world/coordinates.ts";

export interface PartCorner {
  /** In blocks, within the cell. */
  position: Vec3;
  /** From the top left of the tile. */
  uv: readonly [number, number];
}

/** Textures are projected along the face's axis, upright on the sides. */
function uvOf([x, y, z]: Vec3, face: number): PartCorner["uv"] {
  return face >> 1 === 1 ? [x, z] : [face >> 1 === 0 ? z : x, 1 - y];
}

/** Four corners for each part; a triangle repeats its last. */
export const PART_CORNERS: readonly PartCorner[][] = PARTS.map(({ corners, face, form }) =>
  [0, 1, 2, 3].map((index) => {
    const corner = corners[index] ?? corners[2];
    const unshifted = subtract(corner, form.shift ?? [0, 0, 0]);
    return {
      position: scale(corner, 1 / FORM_UNITS),
      uv: uvOf(scale(unshifted, 1 / FORM_UNITS), face),
    };
  })
);

/** Plants are lit like the ground that they stand on, from whichever side they are seen. */
export const PART_NORMALS: readonly Vec3[] = PARTS.map(({ corners: [a, b, c], form }) => {
  if (form.isCrossed) return [0, 1, 0];
  const [[ux, uy, uz], [vx, vy, vz]] = [subtract(b, a), subtract(c, a)];
  const normal: Vec3 = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  return scale(normal, 1 / Math.hypot(...normal));
});

/** A row per part: four texels of position and packed uv, then one of normal and face. */
export const PART_TEXELS = Float32Array.from(PARTS.flatMap(({ face }, part) => [
  ...PART_CORNERS[part].flatMap((
    { position, uv: [u, v] },
  ) => [...position, u * FORM_UNITS + v * FORM_UNITS * 32]),
  ...PART_NORMALS[part],
  face,
]));
