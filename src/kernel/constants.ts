export * from "../../assembly/shared.ts";

export type Vec3 = readonly [x: number, y: number, z: number];

/** Both corners are included. */
export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}
