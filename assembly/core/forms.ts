// The shapes of blocks, as tables that the loader fills from src/kernel/forms.ts. A form is the
// solid of a block, as one or two convex pieces, and its surface, as a run of parts.
import {
  FIRST_CUBE,
  FIRST_OPAQUE,
  FORM_WORDS,
  LAST_WATER,
  MATERIAL_BITS,
  MOST_FORMS,
  MOST_PARTS,
  PART_WORDS,
  PIECE_WORDS,
  SHAPED,
  WATER,
} from "../shared";

/** A byte per state: the number of its form. */
export const FORM_OF_STATE = memory.data(0x10000, 16);
/** First part, part count, the cover of each of the six sides, piece count, pieces. */
export const FORMS = memory.data(MOST_FORMS * FORM_WORDS * 4, 16);
/** The face it is most like, the side's eighths it covers (0 if inside), which material, unused. */
export const PARTS = memory.data(MOST_PARTS * PART_WORDS * 4, 16);


@inline
export function isWater(state: u32): bool {
  return state - WATER < <u32>LAST_WATER;
}

/** A whole cube, whether or not it can be seen through. Unloaded terrain counts as one. */
@inline
export function isCube(state: u32): bool {
  return <i16>state >= <i16>FIRST_CUBE;
}


@inline
export function isOpaqueCube(state: u32): bool {
  return <i16>state >= <i16>FIRST_OPAQUE;
}


@inline
export function isShaped(state: u32): bool {
  return state >= <u32>SHAPED;
}

/** `which` is 0, or 1 for a split's other material. */
@inline
export function materialOf(state: u32, which: i32): u32 {
  if (!isShaped(state)) return state;
  return FIRST_CUBE + ((state >> (which * MATERIAL_BITS)) & ((1 << MATERIAL_BITS) - 1));
}

/** The later in the order of states of a shape's materials, of which only a split has two. */
export function densestOf(state: u32): u32 {
  const form = formOf(state);
  const other = materialOf(state, partMaterial(firstPart(form) + partCount(form) - 1));
  return max(materialOf(state, 0), other);
}


@inline
export function formOf(state: u32): usize {
  return FORMS + <usize>load<u8>(FORM_OF_STATE + state) * FORM_WORDS * 4;
}


@inline
export function firstPart(form: usize): i32 {
  return load<i32>(form);
}


@inline
export function partCount(form: usize): i32 {
  return load<i32>(form, 4);
}

/** Which of the eight triangles of a side, cut by its midlines and diagonals, the form fills. */
@inline
export function sideCover(form: usize, face: i32): i32 {
  return load<i32>(form + (face << 2), 8);
}


@inline
export function partFace(part: i32): i32 {
  return load<i32>(PARTS + part * PART_WORDS * 4);
}


@inline
export function partCover(part: i32): i32 {
  return load<i32>(PARTS + part * PART_WORDS * 4, 4);
}

/** 0 for the block's own material, 1 for the other material of a split. */
@inline
export function partMaterial(part: i32): i32 {
  return load<i32>(PARTS + part * PART_WORDS * 4, 8);
}


@inline
export function pieceCount(form: usize): i32 {
  return load<i32>(form, 32);
}

/** A piece is a box, less what lies past a cutting plane: it keeps `normal · point <= offset`. */
@inline
export function pieceOf(form: usize, index: i32): usize {
  return form + 36 + index * PIECE_WORDS * 4;
}


@inline
export function pieceMin(piece: usize, axis: i32): i32 {
  return load<i32>(piece + (axis << 2));
}


@inline
export function pieceMax(piece: usize, axis: i32): i32 {
  return load<i32>(piece + (axis << 2), 12);
}

/** -1, 0 or 1. An uncut piece has a normal of zeros and a positive offset. */
@inline
export function cutNormal(piece: usize, axis: i32): i32 {
  return load<i32>(piece + (axis << 2), 24);
}


@inline
export function cutOffset(piece: usize): i32 {
  return load<i32>(piece, 36);
}
