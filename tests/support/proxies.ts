// @ts-nocheck: tests are not typed
import { once } from "node:events";
import { createServer as createHttpServer, request as httpRequest } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { seededRandom } from "./random.ts";

const HOST = "127.0.0.1";

/** Listens on a free loopback port. `cut` breaks every open connection. */
async function listening(server, path = "/") {
  const sockets = new Set();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
  });
  await once(server.listen(0, HOST), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://${HOST}:${server.address().port}${path}`,
    cut,
    [Symbol.dispose]() {
      server.close();
      cut();
    },
  };
}

/** Serves the server at `port` under `prefix`, sockets included, and nothing outside it. */
export function subPathProxy(port, prefix = "/games/quarry") {
  const inner = ({ url }) => url.startsWith(`${prefix}/`) && url.slice(prefix.length);
  const server = createHttpServer((request, response) => {
    if (!inner(request)) return response.writeHead(404).end();
    const headers = {
      ...request.headers,
      "host": `${HOST}:${port}`,
      "x-forwarded-host": request.headers.host,
      "x-forwarded-prefix": prefix,
    };
    const options = { host: HOST, port, path: inner(request), method: request.method, headers };
    const upstream = httpRequest({ ...options, agent: false }, (answer) => {
      answer.on("error", () => response.destroy());
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    upstream.on("error", () => response.destroy());
    response.on("close", () => upstream.destroy());
    request.pipe(upstream);
  });
  server.on("upgrade", (request, socket) => {
    if (!inner(request)) return socket.destroy();
    const upstream = connect(port, HOST);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${inner(request)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    for (const [from, to] of [[socket, upstream], [upstream, socket]]) {
      from.setNoDelay().on("error", () => {}).on("close", () => to.destroy()).pipe(to);
    }
  });
  return listening(server, `${prefix}/`);
}

/**
 * A TCP link to `port` that holds data back for `delayMs` each way, plus up to `jitterMs`, and
 * keeps its order. `hold` stops all data until its result is called; a cut loses what is on its way.
 */
export async function badLink(port, { delayMs = 0, jitterMs = 0, seed = 1 } = {}) {
  const random = seededRandom(seed);
  let gate;
  const relay = (from, to) => {
    let queue = Promise.resolve();
    const later = (deliver) => {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs + random() * jitterMs));
      queue = queue.then(() => due).then(() => gate).then(() => to.destroyed || deliver());
    };
    from.setNoDelay().on("error", () => {});
    from.on("data", (data) => later(() => to.write(data)));
    from.on("close", () => later(() => to.end()));
  };
  const link = await listening(createTcpServer((socket) => {
    const upstream = connect(port, HOST);
    socket.on("close", () => socket.readableEnded || upstream.destroy());
    relay(socket, upstream);
    relay(upstream, socket);
  }));
  const hold = () => {
    const { promise, resolve } = Promise.withResolvers();
    gate = promise;
    return resolve;
  };
  return { ...link, hold };
}
