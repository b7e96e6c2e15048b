// Runs on Node. For each message from its parent, flying-squid streams a square of new columns to a loopback
// client in a process of its own, and a message back says how it went.
const { fork } = require("node:child_process");
const { on, once } = require("node:events");
const process = require("node:process");
const { deflateSync } = require("node:zlib");
const { createMCServer } = require("flying-squid");
const defaults = require("flying-squid/config/default-settings.json");

const VERSION = "1.16.5";
/** In columns; far from those that joining sends. */
const FIRST_X = 1024;

async function main(options) {
  const rounds = on(process, "message");
  process.on("disconnect", () => process.exit());
  const server = createMCServer({
    ...defaults,
    "host": "127.0.0.1",
    "port": 0,
    "online-mode": false,
    "version": VERSION,
    "logging": false,
    "worldFolder": undefined,
    "view-distance": 1,
    "kickTimeout": 600_000,
    "generation": { name: require.resolve("./hills.cjs"), options },
  });
  await once(server, "ready");
  const { side } = options;
  const client = fork(require.resolve("./client.cjs"), [
    server.listeningPort,
    VERSION,
    FIRST_X,
    side ** 2,
  ]);
  const [player] = await once(server, "newPlayer");
  await once(player, "spawned");

  let firstX = FIRST_X;
  for await (const _ of rounds) {
    const columns = [];
    const start = performance.now();
    const arrived = once(client, "message");
    for (let index = 0; index < side ** 2; index++) {
      const [x, z] = [firstX + index % side, Math.floor(index / side)];
      columns.push(await server.overworld.getColumn(x, z));
      await player.sendChunk(x, z, columns.at(-1));
    }
    await arrived;
    const ms = performance.now() - start;
    const bytes = columns.reduce((sum, column) => sum + deflateSync(column.dump()).length, 0);
    const blocks = Array.from(
      { length: 64 },
      (_, y) => server.registry.blocksByStateId[columns[0].getBlockStateId({ x: 3, y, z: 5 })].name,
    );
    process.send({ ms, bytes, blocks });
    firstX += side;
  }
}

main(JSON.parse(process.argv[2]));
