import * as v from "valibot";
import { metrics } from "../../metrics.ts";
import { type Route, serverRoute } from "../route.ts";

export const SERVICE_ROUTES: Route[] = [
  serverRoute({
    method: "GET",
    path: "/healthz",
    summary: "Answers once the server can serve",
    needs: "any",
    answer: v.object({ status: v.literal("ok") }),
    handle: () => ({ status: "ok" }),
  }),
  serverRoute({
    method: "GET",
    path: "/metrics",
    summary: "Figures for Prometheus",
    needs: "owner",
    answer: "text/plain",
    handle: async () =>
      new Response(await metrics.metrics(), { headers: { "Content-Type": metrics.contentType } }),
  }),
];
