// @ts-nocheck: tests are not typed
import { seededRandom } from "./random.ts";

/** Requests of exactly the stated limits, as arguments for TestServer's `fetch`. */
export function largestRequests(path) {
  const random = seededRandom(1);
  const rays = Array.from({ length: 10_000 }, () => {
    const [x, y, z] = random.direction();
    return { origin: [0.5, 100, 0.5], direction: [x, -Math.abs(y), z], reach: 1024 };
  });
  const single = () => ({
    from: [random.integer(1000, 1500), random.integer(0, 200), random.integer(0, 500)],
    block: "coal",
  });
  // Two boxes make up the cells that the single edits leave.
  const edits = [
    { from: [256, 0, 0], to: [511, 253, 255], block: "iron" },
    { from: [256, 254, 0], to: [256 + 31_073, 254, 0], block: "iron" },
    ...Array.from({ length: 99_998 }, single),
  ];
  return {
    blocks: ["GET", `${path}/blocks?from=-256,-30,-256&to=-1,33,-1`],
    chunks: ["GET", `${path}/chunks?from=-16,-2,-16&to=15,1,15`],
    rays: ["POST", `${path}/raycasts`, { rays }],
    edits: ["POST", `${path}/edits`, { edits }],
  };
}
