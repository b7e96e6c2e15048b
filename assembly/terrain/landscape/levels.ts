// Plain numbers, valid in both AssemblyScript and TypeScript, so each is written once.

/** Seas, lakes and rivers hold water up to and including this y. */
export const SEA_LEVEL = 0;
/** The ground's y is held between these two. */
export const LOWEST_GROUND = -44;
export const HIGHEST_GROUND = 230;
/** Nothing grows further above the ground than this. */
export const TALLEST_TREE = 24;
