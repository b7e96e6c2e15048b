import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { routePath } from "hono/route";
import PQueue from "p-queue";
import { isAtLeast } from "../../protocol/roles.ts";
import { RequestError, tooLarge } from "../errors.ts";
import { log } from "../log.ts";
import { describeApi } from "./openapi.ts";
import { pageApp } from "./page.ts";
import { keyOf, readJson, validated } from "./request_input.ts";
import type { Route, Services } from "./route.ts";
import { INVITE_ROUTES } from "./routes/invites.ts";
import { PLAYER_ROUTES } from "./routes/players.ts";
import { SERVICE_ROUTES } from "./routes/service.ts";
import { TERRAIN_ROUTES } from "./routes/terrain.ts";
import { WORLD_ROUTES } from "./routes/worlds.ts";

const ROUTES = [
  ...SERVICE_ROUTES,
  ...WORLD_ROUTES,
  ...TERRAIN_ROUTES,
  ...INVITE_ROUTES,
  ...PLAYER_ROUTES,
];
const USUAL_BODY_MIB = 0.25;
const HEAVY_AT_ONCE = 2;
const MOST_HEAVY_WAITING = 256;

export function createApp(services: Services): Hono {
  const app = new Hono({ strict: false });
  const heavyWork = new PQueue({ concurrency: HEAVY_AT_ONCE });

  app.use(async (context, next) => {
    await next();
    // The route's pattern, never the URL, into which someone may have pasted a key.
    const line = `${context.req.method} ${routePath(context, -1)} ${context.res.status}`;
    log.debug("{line}", { line });
  });

  for (const route of ROUTES) {
    const mebibytes = route.bodyMebibytes ?? USUAL_BODY_MIB;
    const limitBody = bodyLimit({
      maxSize: mebibytes * 2 ** 20,
      onError: () =>
        Promise.reject(tooLarge(`The body of this request may be at most ${mebibytes} MiB`)),
    });
    app.on(route.method, route.path, async (context) => {
      // The key is checked before any of the body is read.
      const handle = await authorise(route, context, services);
      if (route.body) await limitBody(context, () => Promise.resolve());
      if (route.heavy && heavyWork.size >= MOST_HEAVY_WAITING) {
        throw new RequestError(429, "busy", "Too many large requests are waiting; try again soon");
      }
      const query = route.query && validated(route.query, context.req.query(), "the query");
      const body = route.body && validated(route.body, await readJson(context.req.raw), "the body");
      const result = await (route.heavy
        ? heavyWork.add(() => handle(query, body))
        : handle(query, body));
      return result instanceof Response ? result : Response.json(result, { status: route.status });
    });
  }
  for (const [path, routes] of Map.groupBy(ROUTES, ({ path }) => path)) {
    const methods = routes.map(({ method }) => method).join(", ");
    const error = new RequestError(405, "wrong_method", `This address takes only ${methods}`);
    app.all(path, () => errorResponse(error, { Allow: methods }));
  }

  app.get("/openapi.json", () => Response.json(describeApi(ROUTES)));
  app.route("/", pageApp());
  app.notFound(() =>
    errorResponse(new RequestError(404, "not_found", "There is nothing at this address"))
  );
  app.onError((error) => {
    if (error instanceof RequestError) return errorResponse(error);
    log.error("A request failed: {error}", { error });
    return errorResponse(
      new RequestError(500, "server_error", "The server ran into a fault; its log says more"),
    );
  });
  return app;
}

/** Throws unless the caller may use the route; then returns its handler, given who is calling. */
async function authorise(route: Route, context: Context, services: Services) {
  const { access, worlds } = services;
  const key = keyOf(context.req.raw);
  const call = { request: context.req.raw, params: context.req.param(), key };
  if ("needs" in route) {
    if (route.needs === "owner" && !access.isOwner(key)) {
      throw access.refusalOf(key, "Only the owner may do this");
    }
    return (query: unknown, body: unknown) => route.handle({ ...call, query, body }, services);
  }
  const record = worlds.find(call.params.world);
  const role = access.admit(record, key);
  if (!isAtLeast(role, route.role)) {
    throw access.refusalOf(key, `This needs the role ${route.role}; this key's is ${role}`);
  }
  const world = await worlds.open(record!);
  return (query: unknown, body: unknown) =>
    route.handle({ ...call, query, body, world, role }, services);
}

function errorResponse(
  { status, code, message }: RequestError,
  headers: Record<string, string> = {},
): Response {
  if (status === 401) headers["WWW-Authenticate"] = "Bearer";
  return Response.json({ error: { code, message } }, { status, headers });
}
