import type { Refusal } from "../game/refusals.ts";

export const INVITE_ROLES = ["visitor", "player", "moderator"] as const;
export type InviteRole = typeof INVITE_ROLES[number];
export type Role = InviteRole | "owner";

/** What a world that is open to everyone lets a stranger be. */
export const PUBLIC_ROLES = ["visitor", "player"] as const;
export type PublicRole = typeof PUBLIC_ROLES[number];

const RANKS: readonly Role[] = [...INVITE_ROLES, "owner"];

export function isAtLeast(role: Role, needed: Role): boolean {
  return RANKS.indexOf(role) >= RANKS.indexOf(needed);
}

/** The owner may act on anyone, their own player included; others only on lower roles. */
export function mayActOn(actor: Role, target: Role): boolean {
  return actor === "owner" || !isAtLeast(target, actor);
}

/** Why someone may not edit anything just now, if they may not. */
export function editingRefusal(role: Role, canSave: boolean): Refusal | undefined {
  if (role === "visitor") return "visitor";
  return canSave ? undefined : "storage";
}
