import * as v from "valibot";
import { itemNamed, ITEMS } from "../../../game/items.ts";
import { bodyAt } from "../../../game/player.ts";
import { BLOCK_STACK, HOTBAR_SLOTS, MODES } from "../../../game/rules.ts";
import { choice, integerBetween, PointSchema } from "../../../protocol/values.ts";
import { RequestError } from "../../errors.ts";
import type { Resident } from "../../world/resident.ts";
import { type Route, worldRoute } from "../route.ts";
import { requireAbove } from "./invites.ts";

const StackSchema = v.pipe(
  v.strictObject({
    item: choice(ITEMS.map(({ name }) => name)),
    count: integerBetween(1, BLOCK_STACK),
  }),
  v.check(
    ({ item, count }) => count <= itemNamed(item).stack,
    "holds a tool, and tools do not stack",
  ),
);

const hotbarMessage = `must be a list of up to ${HOTBAR_SLOTS} slots`;
const ChangeSchema = v.strictObject({
  position: v.optional(PointSchema),
  mode: v.optional(choice(MODES)),
  hotbar: v.optional(
    v.pipe(
      v.array(v.nullable(StackSchema), hotbarMessage),
      v.maxLength(HOTBAR_SLOTS, hotbarMessage),
    ),
  ),
});
const PlayerSchema = v.object({
  name: v.string(),
  role: v.string(),
  ...v.required(ChangeSchema).entries,
});

function describe({ identity: { name, role }, player: { position, mode, inventory } }: Resident) {
  return { name, role, position, mode, hotbar: inventory.slice(0, HOTBAR_SLOTS) };
}

export const PLAYER_ROUTES: Route[] = [
  worldRoute({
    method: "GET",
    path: "/players",
    summary: "List the players who are connected",
    role: "moderator",
    answer: v.array(PlayerSchema),
    handle: ({ world }) => [...world.room.sessions].map(({ resident }) => describe(resident)),
  }),
  worldRoute({
    method: "PATCH",
    path: "/players/:name",
    summary: "Move a player, or set their mode or hotbar, whether or not they are connected",
    role: "moderator",
    body: ChangeSchema,
    answer: PlayerSchema,
    handle: ({ world: { roster }, role, params, body: { position, mode, hotbar } }) =>
      roster.with(params.name, async (resident) => {
        if (!resident) {
          throw new RequestError(
            404,
            "no_such_player",
            "Nobody of that name has joined this world",
          );
        }
        requireAbove(role, resident.identity.role);
        const { player } = resident;
        await roster.change(resident, {
          ...player,
          ...position && bodyAt(position),
          mode: mode ?? player.mode,
          inventory: player.inventory.map((stack, slot) =>
            hotbar && slot < HOTBAR_SLOTS ? hotbar[slot] ?? null : stack
          ),
        });
        return describe(resident);
      }),
  }),
];
