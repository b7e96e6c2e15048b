import { finished } from "node:stream/promises";
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { routePath } from "hono/route";
import PQueue from "p-queue";
import { isAtLeast } from "../../protocol/roles.ts";
import { NodeLink } from "../cluster/other_node.ts";
import { passRequest } from "../cluster/pass_request.ts";
import { busy, explained, RequestError } from "../errors.ts";
import { log } from "../log.ts";
import { measured } from "../metrics.ts";
import { identify } from "./caller.ts";
import { type Claim, MemoryBudget } from "./memory_budget.ts";
import { describeApi } from "./openapi.ts";
import { pageApp } from "./page.ts";
import { bearerKeyOf, readBody, validated } from "./request_input.ts";
import type { Route, Services } from "./route.ts";
import { AREA_ROUTES } from "./routes/areas.ts";
import { BUILDING_ROUTES } from "./routes/building.ts";
import { FILE_ROUTES } from "./routes/files.ts";
import { HISTORY_ROUTES } from "./routes/history.ts";
import { INVITE_ROUTES } from "./routes/invites.ts";
import { MAP_ROUTES } from "./routes/map.ts";
import { PATH_ROUTES } from "./routes/paths.ts";
import { PLAYER_ROUTES } from "./routes/players.ts";
import { SERVICE_ROUTES } from "./routes/service.ts";
import { TERRAIN_ROUTES } from "./routes/terrain.ts";
import { WORLD_ROUTES } from "./routes/worlds.ts";

const ROUTES = [
  ...SERVICE_ROUTES,
  ...WORLD_ROUTES,
  ...TERRAIN_ROUTES,
  ...FILE_ROUTES,
  ...PATH_ROUTES,
  ...INVITE_ROUTES,
  ...PLAYER_ROUTES,
  ...BUILDING_ROUTES,
  ...HISTORY_ROUTES,
  ...AREA_ROUTES,
  ...MAP_ROUTES,
];
const USUAL_BODY_MIB = 0.25;
const HEAVY_AT_ONCE = 2;
const MOST_HEAVY_WAITING = 256;
/** A shorter key could be an ordinary word of the message. */
const SHORTEST_HIDDEN_KEY = 12;

export function createApp(services: Services): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false });
  const budget = new MemoryBudget();
  const heavyWork = measured("requests", new PQueue({ concurrency: HEAVY_AT_ONCE }));

  app.use(async (context, next) => {
    await next();
    // The route's pattern, never the URL, into which someone may have pasted a key.
    const line = `${context.req.method} ${routePath(context, -1)} ${context.res.status}`;
    log.debug("{line}", { line });
  });

  for (const route of ROUTES) {
    app.on(route.method, route.path, async (context) => {
      const claim = budget.claimFor(context.env.outgoing);
      // The key is checked before any of the body is read.
      const handle = await authorise(route, context, claim, services);
      if (handle instanceof NodeLink) return passRequest(context.env.incoming, handle);
      if (route.heavy && heavyWork.size >= MOST_HEAVY_WAITING) throw busy();
      const query = route.query && validated(route.query, context.req.query(), "the query");
      const mebibytes = route.bodyMebibytes ?? USUAL_BODY_MIB;
      const body = route.body && await readBody(context.req.raw, route.body, mebibytes, claim);
      const result = await (route.heavy
        ? heavyWork.add(() => handle(query, body))
        : handle(query, body));
      return result instanceof Response ? result : Response.json(result, { status: route.status });
    });
  }
  for (const [path, routes] of Map.groupBy(ROUTES, ({ path }) => path)) {
    const methods = routes.map(({ method }) => method).join(", ");
    const error = new RequestError(405, "wrong_method", `This address takes only ${methods}`);
    app.all(
      path,
      ({ req }) => errorResponse(keyFirst(req.raw, error, services), { Allow: methods }),
    );
  }

  app.get("/openapi.json", () => Response.json(describeApi(ROUTES)));
  app.route("/", pageApp());
  const notFound = new RequestError(404, "not_found", "There is nothing at this address");
  app.notFound(({ req }) => errorResponse(keyFirst(req.raw, notFound, services)));
  app.onError((error, { req, env }) => {
    // A caller who hangs up in the middle of a body is no fault of ours.
    if (env.incoming.errored) return new Response(null, { status: 400 });
    return errorResponse(withoutKey(explained(error, "A request"), bearerKeyOf(req.raw)));
  });
  return app;
}

/**
 * Throws unless the caller may use the route; then returns its handler, given who is calling. For
 * a world that another node has, it returns a link to that node.
 */
async function authorise(route: Route, context: Context, claim: Claim, services: Services) {
  const { access, worlds, loaded, cluster } = services;
  // Figures are most wanted when the database is away.
  if (route.path !== "/metrics") await cluster?.refresh();
  const key = bearerKeyOf(context.req.raw);
  const call = { request: context.req.raw, params: context.req.param(), key, claim };
  if ("needs" in route) {
    if (route.needs === "owner" && !access.isOwner(key)) {
      throw access.refusalOf(key, "Only the owner may do this");
    }
    return (query: unknown, body: unknown) => route.handle({ ...call, query, body }, services);
  }
  const record = worlds.find(call.params.world);
  const keyRole = access.admit(record, key);
  const { incoming, outgoing } = context.env as HttpBindings;
  const ended = finished(outgoing).catch(() => {});
  const world = await loaded.visit(record!, { request: incoming, ended });
  if (world instanceof NodeLink) return world;
  const author = identify(call.request, world, keyRole);
  if (!isAtLeast(author.role, route.role)) {
    const reason = `This needs the role ${route.role}; this ${
      author.session ? "player" : "key"
    }'s is ${author.role}`;
    throw author.session
      ? new RequestError(403, "forbidden", reason)
      : access.refusalOf(key, reason);
  }
  return (query: unknown, body: unknown) =>
    route.handle({ ...call, ...author, query, body, world }, services);
}

/** Under /api, a caller with no key learns only that one is needed. */
function keyFirst(request: Request, error: RequestError, { access }: Services): RequestError {
  const needsKey = /^\/(api|metrics)(\/|$)/.test(new URL(request.url).pathname);
  return needsKey && !bearerKeyOf(request) ? access.refusalOf(undefined, "") : error;
}

/** A message about bad input may quote it, and the caller's key may have been pasted there. */
function withoutKey(error: RequestError, key = ""): RequestError {
  if (key.length < SHORTEST_HIDDEN_KEY) return error;
  return new RequestError(error.status, error.code, error.message.replaceAll(key, "[your key]"));
}

function errorResponse(
  { status, code, message }: RequestError,
  headers: Record<string, string> = {},
): Response {
  if (status === 401) headers["WWW-Authenticate"] = "Bearer";
  return Response.json({ error: { code, message } }, { status, headers });
}
