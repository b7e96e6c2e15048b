import type { Terrain } from "../world/terrain.ts";
import { mine } from "./mining.ts";
import { moveBody } from "./movement.ts";
import { place } from "./placing.ts";
import type { Input, Player } from "./player.ts";
import type { EditResult, Scene } from "./scene.ts";

/** More than the body's height plus its longest move in a step. */
const BODY_SURROUNDINGS = 4;

export interface Step {
  player: Player;
  edit?: EditResult;
}

export function hasGround(player: Player, { voxels }: Terrain): boolean {
  return voxels.isLoadedAround(player.position, BODY_SURROUNDINGS);
}

/**
 * One sixtieth of a second for one player: the same code on the server, in the page and in bots.
 * It may edit the scene's voxels. A player whose surroundings have not loaded is held in place.
 */
export function stepPlayer(before: Player, input: Input, scene: Scene): Step {
  if (!hasGround(before, scene)) return { player: before };
  const player = { ...before, slot: input.slot };
  player.minePause = input.mine ? Math.max(0, player.minePause - 1) : 0;

  // Edits come first: the aim was taken from where the eye is now.
  let edit: EditResult | undefined;
  if (input.mine && !input.place) {
    edit = mine(player, input.mine, input.look, scene);
  } else {
    player.mining = null;
    edit = input.place && place(player, input.place, input.look, scene);
  }

  const mayFly = player.mode === "creative";
  moveBody(player, input.fly && !mayFly ? { ...input, fly: undefined } : input, scene);
  return { player, edit };
}
