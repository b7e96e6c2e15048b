import type { Vec3 } from "../world/coordinates.ts";

/** `survival` and `hand` are single blocks, mined or placed in survival and in creative mode. */
export const EDIT_KINDS = [
  "survival",
  "hand",
  "edits",
  "fill",
  "replace",
  "hollow",
  "paste",
  "import",
  "undo",
  "redo",
  "revert",
  "rollback",
] as const;
export type EditKind = typeof EDIT_KINDS[number];

export interface EditResult {
  id: number;
  /** How many cells changed. */
  changed: number;
}

/** One entry of a world's history. */
export interface EditSummary extends EditResult {
  /** ISO 8601. */
  time: string;
  /** A player's name, or the role of a key that was used by itself. */
  by: string;
  isPlayer: boolean;
  kind: EditKind;
  /** Of a moderator's undo or rollback: whose work it took back. */
  whose?: string;
  /** One of the cells that changed, if any did, and its blocks by name. */
  at?: Vec3;
  before?: string;
  after?: string;
}

/** How far a large edit has got, in chunks. */
export interface Progress {
  kind: EditKind;
  done: number;
  total: number;
}

export const HISTORY_DAYS = 30;
/** Undo reaches back through this many of a player's latest entries in the history. */
export const UNDO_DEPTH = 1000;
/** In a box that a builder fills, replaces, hollows or copies. */
export const MAX_SELECTED_CELLS = 4_194_304;

/** With these, percent-encoded, a caller shows which connected player they are. */
export const PLAYER_HEADER = "Quarry-Player";
export const SECRET_HEADER = "Quarry-Secret";
