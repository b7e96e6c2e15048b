import { CHUNK_CELLS, CHUNK_SIZE } from "../shared";
import { CHUNK_COLUMNS, COLUMN_BYTES, SLICE_BYTES, copyColumn, fillCells } from "../core/columns";
import { releaseChunk, takeSlot } from "../core/slots";
import { putChunk } from "../core/store";
import {
  CODEC_BUFFER,
  overran,
  readBits,
  readRice,
  readZeros,
  startStream,
  streamBytes,
  widthFor,
} from "./bits";

/** For each pattern, the column in which it was spelled. */
const COLUMN_OF = memory.data(CHUNK_COLUMNS * 4, 16);

let paletteSize = 0;

/** Stores the chunk encoded in CODEC_BUFFER. Malformed bytes return false and change nothing. */
export function decodeChunk(x: i32, y: i32, z: i32, length: i32): bool {
  paletteSize = load<u16>(CODEC_BUFFER);
  startStream((paletteSize + 1) << 1, length);
  if (!paletteSize || overran()) return false;

  const uniform = paletteSize == 1;
  const chunk = uniform ? <usize>load<u16>(CODEC_BUFFER, 2) : takeSlot();
  const valid = (uniform || (readColumns(chunk) && readSpecks(chunk))) && streamBytes() == length;
  if (valid) putChunk(x, y, z, chunk);
  else releaseChunk(chunk);
  return valid;
}

/** -1 for a place outside the palette. */
@inline
function readState(): i32 {
  const place = readBits(widthFor(paletteSize));
  return place < paletteSize ? <i32>load<u16>(CODEC_BUFFER + (place << 1), 2) : -1;
}

function readColumns(cells: usize): bool {
  let spelled = 0;
  for (let i = 0; i < CHUNK_COLUMNS; i++) {
    const column = cells + i * COLUMN_BYTES;
    let source: usize;
    const zeros = readZeros(2);
    if (zeros < 2) {
      source = column - (zeros ? SLICE_BYTES : COLUMN_BYTES);
    } else {
      const pattern = readBits(widthFor(spelled + 1));
      if (pattern > spelled) return false;
      if (pattern == spelled) {
        if (!readRuns(column)) return false;
        store<usize>(COLUMN_OF + (spelled++ << 2), column);
      }
      source = load<usize>(COLUMN_OF + (pattern << 2));
    }
    if (source < cells) return false;
    copyColumn(column, source);
  }
  return true;
}

function readRuns(column: usize): bool {
  for (let y = 0; y < CHUNK_SIZE;) {
    const state = readState();
    const length = readBits(5) + 1;
    if (state < 0 || y + length > CHUNK_SIZE) return false;
    fillCells(column + (y << 1), length, state);
    y += length;
  }
  return true;
}

function readSpecks(cells: usize): bool {
  while (readBits(1)) {
    const state = readState();
    let count = readBits(15) + 1;
    const width = readBits(4);
    if (state < 0 || overran()) return false;
    for (let cell: u64 = 0; count; count--, cell++) {
      cell += readRice(width);
      if (cell >= <u64>CHUNK_CELLS) return false;
      store<u16>(cells + ((<usize>cell) << 1), state);
    }
  }
  return true;
}
