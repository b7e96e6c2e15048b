// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { once } from "node:events";
import { startServer } from "../../src/server/server.ts";
import { temporaryFolder } from "../support/folders.ts";
import { RawPlayer } from "../support/raw_player.ts";
import { OWNER_KEY } from "../support/server.ts";

const SLOW_TIMER_MS = 10_000;
const QUIET_MS = 5 * 60_000;

Deno.test("a client that sends nothing for minutes, as a hidden tab does, stays connected", async () => {
  using folder = temporaryFolder();
  // The server's slow timers are fired by hand, so that the minutes need not pass.
  const [realSetInterval, slowTimers] = [setInterval, []];
  globalThis.setInterval = (fire, ms) => {
    if (ms >= SLOW_TIMER_MS) slowTimers.push({ fire, ms });
    return realSetInterval(fire, ms);
  };
  await using server = await startServer({
    host: "127.0.0.1",
    port: 0,
    data: folder.path,
    ownerKey: OWNER_KEY,
    idleSeconds: 60,
  }).finally(() => globalThis.setInterval = realSetInterval);
  const { port } = new URL(server.addresses.local);
  await using raw = await RawPlayer.join({ port }, { name: "home" }, "Ada");
  let pings = 0;
  raw.socket.on("ping", () => pings++);
  const roundTrip = () => (raw.socket.ping(), Promise.race([once(raw.socket, "pong"), raw.closed]));

  for (let now = 1000; now <= QUIET_MS; now += 1000) {
    for (const { fire } of slowTimers.filter(({ ms }) => now % ms === 0)) {
      fire();
      // The first brings any ping here, and the second follows its answer back.
      for (let trip = 0; trip < 2; trip++) await roundTrip();
    }
  }
  assert.ok(pings > 1, "the server never asked whether the client was there");
  await raw.play({ move: [1, 0] });
  assert.deepEqual([raw.farewell, raw.answered], [undefined, 1]);
});
