// Counts the columns that arrive, and tells its parent each time it has a whole square.
const process = require("node:process");
const { createClient } = require("minecraft-protocol");

const [port, version, firstX, perRound] = process.argv.slice(2);
const client = createClient({
  host: "127.0.0.1",
  port: Number(port),
  version,
  username: "bench",
  auth: "offline",
});
let columns = 0;
client.on("map_chunk", ({ x }) => {
  if (x >= Number(firstX) && ++columns % Number(perRound) === 0) process.send("arrived");
});
client.on("end", () => process.exit());
// The server exits without a goodbye.
client.on("error", (error) => {
  if (error.code !== "ECONNRESET") throw error;
});
