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
