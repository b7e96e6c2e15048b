// @ts-nocheck: tests are not typed
// Perlin noise a sample at a time, with the kernel's hash and gradients.

function latticeHash(cell, salt) {
  let hash = Math.imul(cell, 0x1b56c4e9) ^ salt;
  hash = Math.imul(hash ^ hash >>> 15, 0x2c1b3c6d);
  return Math.imul(hash ^ hash >>> 13, 0x297a2d39);
}

const signOfBit = (hash, bit) => hash >>> bit & 1 ? -1 : 1;

function perlin(point, gradientAt) {
  let value = 0;
  for (let corner = 0; corner < 2 ** point.length; corner++) {
    const cell = point.map((along, axis) => Math.floor(along) + (corner >> axis & 1));
    let [slope, weight] = [0, 1];
    gradientAt(...cell).forEach((part, axis) => {
      const offset = point[axis] - cell[axis];
      const t = 1 - Math.abs(offset);
      slope += part * offset;
      weight *= 6 * t ** 5 - 15 * t ** 4 + 10 * t ** 3;
    });
    value += slope * weight;
  }
  return value;
}

export function naivePerlin2(seed, point) {
  return perlin(point, (x, z) => {
    const hash = latticeHash(x, Math.imul(z, 0x68e31da5) ^ seed);
    const angle = (hash >>> 29 & 1 ? 1 : 3) * Math.PI / 8;
    return [signOfBit(hash, 31) * Math.cos(angle), signOfBit(hash, 30) * Math.sin(angle)]
      .map((part) => part * Math.SQRT2);
  });
}

export function naivePerlin3(seed, point) {
  return perlin(point, (x, y, z) => {
    const hash = latticeHash(y, (Math.imul(x, 0x4f6cdd1d) + Math.imul(z, 0x68e31da5)) ^ seed);
    return [31, 30, 29].map((bit) => signOfBit(hash, bit) * 2 / 3);
  });
}
