import { materialOf, MATERIALS } from "../world/blocks.ts";
import { BLOCK_STACK } from "./rules.ts";

export interface Item {
  name: string;
  id: number;
  stack: number;
  /** The state that placing it makes. */
  block?: number;
  /** `speed` is a multiple of the wooden one's. */
  tool?: { kind: "pickaxe"; tier: string; speed: number };
}

const TIER_SPEEDS = { wooden: 1, stone: 2, iron: 4 };

function toolsOf(kind: "pickaxe", firstId: number): Item[] {
  return Object.entries(TIER_SPEEDS).map(([tier, speed], index) => ({
    name: `${tier}_${kind}`,
    id: firstId + index,
    stack: 1,
    tool: { kind, tier, speed },
  }));
}

export const ITEMS: readonly Item[] = [
  ...MATERIALS.flatMap(({ name, state, item }) =>
    item ? [{ name, id: item.id, stack: BLOCK_STACK, block: state }] : []
  ),
  ...toolsOf("pickaxe", 200),
];

const BY_NAME = new Map(ITEMS.map((item) => [item.name, item]));
const BY_ID = new Map(ITEMS.map((item) => [item.id, item]));

export function itemNamed(name: string): Item {
  const item = BY_NAME.get(name);
  if (!item) throw new RangeError(`No item is named ${JSON.stringify(name)}`);
  return item;
}

export function itemWithId(id: number): Item | undefined {
  return BY_ID.get(id);
}

/** At a `mineSpeed` of 1. */
export function miningSeconds(state: number, held: Item | undefined): number {
  const { item } = materialOf(state);
  if (!item) return Infinity;
  const helps = item.tool && held?.tool?.kind === item.tool.kind;
  return helps ? item.tool!.seconds / held.tool!.speed : item.secondsByHand;
}
