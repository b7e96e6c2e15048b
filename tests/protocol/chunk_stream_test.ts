// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readFrames, writeFrames } from "../../src/protocol/chunk_stream.ts";

const chunk = fc.record({
  at: fc.tuple(fc.integer(), fc.integer(), fc.integer()),
  revision: fc.maxSafeNat(),
  bytes: fc.uint8Array({ maxLength: 80 }),
}, { noNullPrototype: true });

async function read(bytes, pieceSize) {
  const pieces = [];
  for (let start = 0; start < bytes.length; start += pieceSize) {
    pieces.push(bytes.subarray(start, start + pieceSize));
  }
  const chunks = [];
  await readFrames(ReadableStream.from(pieces), (chunk) => chunks.push(chunk));
  return chunks;
}

Deno.test("frames read back as written, however the stream is split", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(chunk, { minLength: 1 }),
      fc.integer({ min: 1, max: 200 }),
      async (chunks, size) => {
        assert.deepEqual(await read(writeFrames(chunks), size), chunks);
        await assert.rejects(read(writeFrames(chunks).slice(0, -1), size), /ended inside a chunk/);
      },
    ),
    { seed: 1 },
  ));
