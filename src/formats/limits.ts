export const MAX_FILE_MEBIBYTES = 64;
export const MAX_UNPACKED_MEBIBYTES = 64;
export const MAX_BLOCKS_IN_FILE = 16_777_216;
/** Of a .vox file's chunks, and of the nodes met in walking its scene. */
export const MAX_VOX_PARTS = 262_144;
export const MAX_NESTING = 256;
/** Each becomes an object. A .schem file's blocks, however many, are one value. */
export const MAX_NBT_VALUES = 2_000_000;
export const MAX_PALETTE_ENTRIES = 65_536;
export const MAX_GLB_FACES = 1_000_000;
