import { itemNamed, ITEMS } from "./items.ts";
import { BLOCK_STACK, HOTBAR_SLOTS, type Mode } from "./rules.ts";

export interface Stack {
  readonly item: string;
  readonly count: number;
}

/** Never changed in place, so a player's past states can share it. */
export type Inventory = readonly (Stack | null)[];

export function startingInventory(mode: Mode): Inventory {
  const stacks = mode === "survival"
    ? [{ item: "wooden_pickaxe", count: 1 }, { item: "dirt", count: 32 }]
    : ITEMS.filter(({ material }) => material).map(({ name }) => ({
      item: name,
      count: BLOCK_STACK,
    }));
  return Array.from({ length: HOTBAR_SLOTS }, (_, slot) => stacks[slot] ?? null);
}

/** Tops up a matching stack, or else takes the first empty slot. Null if there is no room. */
export function withOneMore(inventory: Inventory, item: string): Inventory | null {
  const { stack: limit } = itemNamed(item);
  const matching = inventory.findIndex((stack) => stack?.item === item && stack.count < limit);
  const slot = matching >= 0 ? matching : inventory.indexOf(null);
  if (slot < 0) return null;
  return inventory.with(slot, { item, count: (inventory[slot]?.count ?? 0) + 1 });
}

export function withOneLess(inventory: Inventory, slot: number): Inventory {
  const { item, count } = inventory[slot]!;
  return inventory.with(slot, count > 1 ? { item, count: count - 1 } : null);
}
