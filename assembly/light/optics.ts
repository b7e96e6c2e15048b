// What a chunk's cells do to light, as bits. Each chunk is read by the 27 around it whenever they
// are lit, so this is kept beside its cells from when it is first needed until they change.
import { FIRST_OPAQUE, LAMP, LAST_TORCH, TORCH } from "../shared";
import {
  CHUNK_COLUMNS,
  COLUMN_BYTES,
  bitsOf,
  bytesBetween,
  fillCells,
  narrowCells,
} from "../core/columns";
import { densestOf } from "../core/forms";
import { claimOptics, isUniform, opticsIn } from "../core/slots";

const UNIFORM_COLUMN = memory.data(<i32>COLUMN_BYTES, 16);

/**
 * The address of two integers for each column: the cells that light enters, and those that give it.
 * A uniform chunk has one pair for all, which is written to `spare`.
 */
export function opticsOf(chunk: usize, spare: usize): usize {
  if (isUniform(chunk)) {
    fillCells(UNIFORM_COLUMN, 32, <u32>chunk);
    readColumn(spare, UNIFORM_COLUMN);
    return spare;
  }
  if (claimOptics(chunk)) {
    for (let i = 0; i < CHUNK_COLUMNS; i++) {
      readColumn(opticsIn(chunk) + (i << 3), chunk + i * COLUMN_BYTES);
    }
  }
  return opticsIn(chunk);
}

/** The cells of a column that hold a shape made of nothing past the state `last`. */
@inline
export function shapesUpTo(column: usize, last: u32): u32 {
  let found: u32 = 0;
  let shapes = bitsOf(narrowCells(column), narrowCells(column + 32));
  for (; shapes; shapes &= shapes - 1) {
    if (densestOf(load<u16>(column + (ctz(shapes) << 1))) <= last) found |= shapes & -shapes;
  }
  return found;
}


@inline
function readColumn(out: usize, column: usize): void {
  const low = narrowCells(column);
  const high = narrowCells(column + 32);
  store<u32>(out, bitsOf(isClear(low), isClear(high)) | shapesUpTo(column, FIRST_OPAQUE - 1));
  store<u32>(out, bitsOf(isLamp(low), isLamp(high)), 4);
}


@inline
function isClear(cells: v128): v128 {
  return i8x16.lt_u(cells, i8x16.splat(<i8>FIRST_OPAQUE));
}


@inline
function isLamp(cells: v128): v128 {
  return v128.or(bytesBetween(cells, TORCH, LAST_TORCH), i8x16.eq(cells, i8x16.splat(<i8>LAMP)));
}
