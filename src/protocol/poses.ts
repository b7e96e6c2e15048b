// How a player looks to others. It goes to everyone near on every tick, so it is a short list of
// whole numbers.
import { heldItem, type Motion, MOTIONS, type Player } from "../game/player.ts";
import type { Vec3 } from "../world/coordinates.ts";

export interface Pose {
  id: number;
  position: Vec3;
  /** Radians: left from -z, and up from level. */
  yaw: number;
  pitch: number;
  motion: Motion;
  /** 0 for an empty hand. */
  itemId: number;
  mining: Player["mining"];
}

export type PackedPose = number[];

const PRECISION = 100;
const pack = (value: number): number => Math.round(value * PRECISION);

export function anglesOf([x, y, z]: Vec3): { yaw: number; pitch: number } {
  return { yaw: Math.atan2(-x, -z), pitch: Math.atan2(y, Math.hypot(x, z)) };
}

export function directionOf(yaw: number, pitch: number): Vec3 {
  const level = Math.cos(pitch);
  return [-Math.sin(yaw) * level, Math.sin(pitch), -Math.cos(yaw) * level];
}

export function packPose(id: number, player: Player, look: Vec3): PackedPose {
  const { yaw, pitch } = anglesOf(look);
  const { position: [x, y, z], motion, mining } = player;
  const itemId = heldItem(player)?.id ?? 0;
  const pose = [
    id,
    pack(x),
    pack(y),
    pack(z),
    pack(yaw),
    pack(pitch),
    MOTIONS.indexOf(motion),
    itemId,
  ];
  if (mining) pose.push(...mining.at, pack(mining.progress));
  return pose;
}

export function unpackPose(packed: PackedPose): Pose {
  const [id, x, y, z, yaw, pitch, motion, itemId, atX, atY, atZ, progress] = packed;
  return {
    id,
    position: [x / PRECISION, y / PRECISION, z / PRECISION],
    yaw: yaw / PRECISION,
    pitch: pitch / PRECISION,
    motion: MOTIONS[motion],
    itemId,
    mining: progress === undefined ? null : { at: [atX, atY, atZ], progress: progress / PRECISION },
  };
}
