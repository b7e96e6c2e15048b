import { isBlock } from "../world/blocks.ts";
import { add, equals, isInWorld, type Vec3 } from "../world/coordinates.ts";
import { aimedBlock, whyMissed } from "./aiming.ts";
import { withOneLess } from "./inventory.ts";
import { heldItem, type Player } from "./player.ts";
import type { Refusal } from "./refusals.ts";
import { editBlock, type EditResult, type Scene } from "./scene.ts";

export function whyNotPlace(
  player: Player,
  at: Vec3,
  look: Vec3,
  scene: Scene,
): Refusal | undefined {
  const forbidden = scene.forbids(at);
  if (forbidden) return forbidden;
  const material = heldItem(player)?.material;
  if (!material) return "notBlock";
  if (!isInWorld(at)) return "edge";
  if (isBlock(scene.voxels.blockAt(at))) return "taken";
  if (
    scene.bodies.overlaps(player.position, at, material.state) ||
    scene.isOccupied(at, material.state)
  ) return "body";
  const hit = aimedBlock(player, look, scene);
  if (!hit || !equals(add(hit.at, hit.normal), at)) return whyMissed(player, at);
}

export function place(player: Player, at: Vec3, look: Vec3, scene: Scene): EditResult {
  const refusal = whyNotPlace(player, at, look, scene);
  if (refusal) return { at, refusal };
  const edit = editBlock(scene, at, heldItem(player)!.material!.state);
  if (player.mode === "survival") player.inventory = withOneLess(player.inventory, player.slot);
  return edit;
}
