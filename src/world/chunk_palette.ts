// An encoded chunk begins with its palette: a count, then that many states, 16 bits each.
import { isWater } from "./blocks.ts";

export interface SplitChunk {
  palette: number[];
  /** The rest, which refers to states only by their place in the palette. */
  body: Uint8Array;
}

export function splitPalette(encoded: Uint8Array): SplitChunk {
  const view = new DataView(encoded.buffer, encoded.byteOffset);
  const length = view.getUint16(0, true);
  return {
    palette: Array.from({ length }, (_, place) => view.getUint16(2 + place * 2, true)),
    body: encoded.subarray(2 + length * 2),
  };
}

export function joinPalette({ palette, body }: SplitChunk): Uint8Array {
  const words = [palette.length, ...palette];
  const encoded = new Uint8Array(words.length * 2 + body.length);
  const view = new DataView(encoded.buffer);
  words.forEach((word, index) => view.setUint16(index * 2, word, true));
  encoded.set(body, words.length * 2);
  return encoded;
}

export function holdsWater(encoded: Uint8Array): boolean {
  return splitPalette(encoded).palette.some(isWater);
}
