/** In every kind of save, the tables with a column `world`. */
export const WORLD_TABLES: readonly string[] = [
  "chunks",
  "damaged_chunks",
  "players",
  "things",
  "edits",
  "patches",
  "invites",
];
