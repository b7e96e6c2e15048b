// @ts-nocheck: tests are not typed
/** A seeded source of numbers from 0 up to 1, with helpers. */
export function seededRandom(seed) {
  let state = seed | 0;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x7feb352d);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + next() * (high - low);
  const integer = (low, high) => Math.floor(between(low, high + 1));
  const direction = () => {
    const y = between(-1, 1);
    const angle = between(0, 2 * Math.PI);
    const radius = Math.sqrt(1 - y * y);
    return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
  };
  const pick = (items) => items[integer(0, items.length - 1)];
  return Object.assign(next, { between, integer, direction, pick });
}
