// @ts-nocheck: tests are not typed
import { IDLE } from "./raw_player.ts";

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  2 ** 31,
  -(2 ** 31),
  2 ** 31 - 1,
  1e308,
  5e-324,
  "",
  "1",
  "__proto__",
  "\ud800",
  "x".repeat(600),
  [],
  {},
  [[[]]],
  [0, 0, 0],
  [1e9, -1e9, 1e9],
  { length: 3 },
  { toString: 1 },
  undefined,
];

export const PLAY_MESSAGES = [
  { type: "inputs", inputs: [{ ...IDLE, mine: [0, 0, -1], fly: 10, jump: true }] },
  { type: "inputs", inputs: [{ ...IDLE, place: [0, 1, -2], slot: 1, dodge: true }] },
  { type: "chat", text: "hello" },
  { type: "view", view: 64 },
];

export function withOddPart(value, random) {
  if (typeof value !== "object" || random() < 0.1) return random.pick(ODD_VALUES);
  const copy = structuredClone(value);
  const name = random.pick(Object.keys(copy));
  copy[name] = withOddPart(copy[name], random);
  return copy;
}

/** The bytes of a message with one part swapped for something odd, cut short, or overwritten. */
export function malformed(message, random) {
  const kind = random();
  const bytes = new TextEncoder().encode(
    JSON.stringify(kind < 0.8 ? withOddPart(message, random) : message),
  );
  if (kind < 0.8) return bytes;
  const at = random.integer(0, bytes.length - 1);
  return kind < 0.9 ? bytes.slice(0, at) : bytes.with(at, random.integer(0, 255));
}
