import type { Vec3 } from "../world/coordinates.ts";
import type { Terrain } from "../world/terrain.ts";
import type { Refusal } from "./refusals.ts";

/** The world as one player's step sees it. */
export interface Scene extends Terrain {
  mineSpeed: number;
  /** Why this player may not change that cell, if they may not. */
  forbids(cell: Vec3): Refusal | undefined;
  /** Whether another player's body would reach into that block there. */
  isOccupied(cell: Vec3, state: number): boolean;
}

export interface BlockEdit {
  at: Vec3;
  before: number;
  after: number;
}

export interface RefusedEdit {
  at: Vec3;
  refusal: Refusal;
}

export type EditResult = BlockEdit | RefusedEdit;

export function editBlock({ voxels }: Scene, at: Vec3, after: number): BlockEdit {
  const before = voxels.blockAt(at);
  voxels.setBlock(at, after);
  return { at, before, after };
}
