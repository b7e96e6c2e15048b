export const MAX_FILE_MEBIBYTES = 64;
export const MAX_UNPACKED_MEBIBYTES = 64;
export const MAX_BLOCKS_IN_FILE = 16_777_216;
/** A structure keeps 1 KiB for each cube of 8³ cells that holds a block. */
export const MAX_BRICKS = 131_072;
/** From the middle of a .vox scene, so that every distance in it fits 32 bits. */
export const MAX_VOX_DISTANCE = 500_000_000;
/** Of a .vox file's chunks, and of the nodes met in walking its scene. */
export const MAX_VOX_PARTS = 262_144;
export const MAX_NESTING = 256;
/** Each becomes an object. A .schem file's blocks, however many, are one value. */
export const MAX_NBT_VALUES = 2_000_000;
export const MAX_PALETTE_ENTRIES = 65_536;
export const MAX_GLB_FACES = 500_000;
