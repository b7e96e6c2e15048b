import { TestServer, until } from "../support/server.ts";
import { startMeter } from "./meter.ts";

const BOX = { from: [-50, -49, -50], to: [49, 50, 49] };
const SEEN = [20, 20, 20];
const ROUNDS = 3;

/** A million blocks of hills and ore, filled and undone: until durable and seen by a player. */
async function fill(seed) {
  await using server = await TestServer.start();
  const world = await server.world({ generator: "classic", seed });
  const witness = await world.bot("Witness", { view: 64 });
  await until(() => witness.blockAt(SEEN));
  const readMeter = await startMeter(server);
  const times = { fill: [], undo: [] };
  const timed = async (name, request) => {
    const start = performance.now();
    const answer = await request();
    await until(() => witness.blockAt(SEEN) === "lamp" === (name === "fill"));
    times[name].push(performance.now() - start);
    return answer;
  };
  for (let round = 0; round < ROUNDS; round++) {
    const { id } = await timed("fill", () => world.edit({ ...BOX, block: "lamp" }));
    await timed("undo", () => server.ok("POST", `${world.path}/edits/${id}/undo`));
  }
  const [filled, undone] = [times.fill, times.undo].map((all) => Math.max(...all));
  const lateMs = (await readMeter()).boundMs("quarry_tick_delay_seconds", 1);
  const note = `worst of ${ROUNDS}: fill ${filled.toFixed(0)} ms, undo ${undone.toFixed(0)} ms, ` +
    `tick ≤ ${lateMs} ms late; without the page's relighting`;
  return { ours: Math.max(filled, undone), unit: "ms", note };
}

export const rows = { fill };
