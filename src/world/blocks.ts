import { AIR, COAL, DIRT, GRASS, IRON, STONE, UNKNOWN, WATER } from "../kernel/constants.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Material {
  name: string;
  state: number;
  colour: Rgb;
  /** Absent for what cannot be mined or held. */
  item?: {
    id: number;
    secondsByHand: number;
    /** The kind of tool that helps, and the time that a wooden one takes. */
    tool?: { kind: "pickaxe"; seconds: number };
  };
}

const soil = (id: number): Material["item"] => ({ id, secondsByHand: 3 });
const rock = (id: number, seconds: number): Material["item"] => ({
  id,
  secondsByHand: 10,
  tool: { kind: "pickaxe", seconds },
});

export const MATERIALS: readonly Material[] = [
  { name: "air", state: AIR, colour: [0, 0, 0] },
  { name: "water", state: WATER, colour: [50, 100, 210] },
  { name: "dirt", state: DIRT, colour: [115, 77, 38], item: soil(100) },
  { name: "grass", state: GRASS, colour: [64, 192, 64], item: soil(101) },
  { name: "stone", state: STONE, colour: [140, 140, 148], item: rock(102, 4) },
  { name: "coal", state: COAL, colour: [40, 40, 40], item: rock(103, 6) },
  { name: "iron", state: IRON, colour: [190, 165, 140], item: rock(104, 8) },
];

const BY_STATE = new Map(MATERIALS.map((material) => [material.state, material]));
const BY_NAME = new Map(MATERIALS.map((material) => [material.name, material]));

export function materialOf(state: number): Material {
  const material = BY_STATE.get(state);
  if (!material) throw new Error(`No block has the state ${state}`);
  return material;
}

export function blockName(state: number): string {
  return materialOf(state).name;
}

/** Throws a RangeError that says what is wrong with the name. */
export function parseBlockName(name: string): number {
  const material = BY_NAME.get(name.trim().toLowerCase());
  if (material) return material.state;
  const known = [...BY_NAME.keys()].join(", ");
  throw new RangeError(`${JSON.stringify(name)} is not a block; there are ${known}`);
}

export function isSolid(state: number): boolean {
  return state > WATER && state !== UNKNOWN;
}
