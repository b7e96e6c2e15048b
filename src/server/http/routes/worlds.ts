import * as v from "valibot";
import { numberBetween } from "../../../protocol/values.ts";
import { RequestError } from "../../errors.ts";
import { NewWorldSchema, Switch, WorldChangeSchema, worldInfoFrom } from "../../world_settings.ts";
import { type Route, serverRoute, worldRoute } from "../route.ts";

const WorldSchema = v.object({ ...NewWorldSchema.entries, seed: v.number(), role: v.string() });

const TimeSchema = v.strictObject({ timeOfDay: numberBetween(0, 1), dayCycle: Switch });

export const WORLD_ROUTES: Route[] = [
  serverRoute({
    method: "GET",
    path: "/api/worlds",
    summary: "List the worlds that this key may see, and its role in each",
    needs: "any",
    answer: v.array(WorldSchema),
    handle({ key }, { access, worlds }) {
      const visible = worlds.list()
        .map((world) => ({ ...world.info, role: access.roleIn(world, key) }))
        .filter(({ role }) => role);
      if (visible.length === 0) throw access.refusalOf(key, "This key opens no world");
      return visible;
    },
  }),
  serverRoute({
    method: "POST",
    path: "/api/worlds",
    summary: "Create a world",
    needs: "owner",
    body: NewWorldSchema,
    status: 201,
    answer: WorldSchema,
    handle: async ({ body }, { worlds }) => ({
      ...(await worlds.create(worldInfoFrom(body))).info,
      role: "owner",
    }),
  }),
  worldRoute({
    method: "GET",
    path: "",
    summary: "Describe a world",
    role: "visitor",
    answer: WorldSchema,
    handle: ({ world, role }) => ({ ...world.record.info, role }),
  }),
  worldRoute({
    method: "PATCH",
    path: "",
    summary: "Change the mode that new players start in, the mining speed, or whether players " +
      "may chat. The owner can also let anyone in without a key, in the role `public`",
    role: "moderator",
    body: WorldChangeSchema,
    answer: WorldSchema,
    async handle({ world, role, body }, { worlds }) {
      if ("public" in body && role !== "owner") {
        throw new RequestError(403, "forbidden", "Only the owner may change who can come in");
      }
      await worlds.change(world.record, body);
      world.room.refreshWorld();
      return { ...world.record.info, role };
    },
  }),
  worldRoute({
    method: "GET",
    path: "/time",
    summary: "Read the time of day: 0 is midnight, 0.25 sunrise and 0.5 noon",
    role: "visitor",
    answer: TimeSchema,
    handle: ({ world }) => world.clock.day,
  }),
  worldRoute({
    method: "PATCH",
    path: "/time",
    summary: "Set the time of day, or stop or start its passing",
    role: "moderator",
    body: v.partial(TimeSchema),
    answer: TimeSchema,
    async handle({ world: { clock, journal }, body }) {
      const before = clock.day;
      clock.set({ ...before, ...body });
      await journal.saved().catch((error) => {
        clock.set(before);
        throw error;
      });
      return clock.day;
    },
  }),
];
