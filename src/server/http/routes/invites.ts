import * as v from "valibot";
import { linkTo } from "../../../protocol/links.ts";
import { INVITE_ROLES, mayActOn, type Role } from "../../../protocol/roles.ts";
import { choice } from "../../../protocol/values.ts";
import { RequestError } from "../../errors.ts";
import { noContent, type Route, worldRoute } from "../route.ts";

const RoleSchema = choice(INVITE_ROLES);
const InviteSchema = v.object({ id: v.string(), role: RoleSchema, created: v.string() });

export function requireAbove(actor: Role, target: Role): void {
  if (mayActOn(actor, target)) return;
  throw new RequestError(
    403,
    "forbidden",
    `A ${actor} can act only on lower roles, not on a ${target}`,
  );
}

export const INVITE_ROUTES: Route[] = [
  worldRoute({
    method: "POST",
    path: "/invites",
    summary: "Make a key to this world, which many people can share. It is shown only this once",
    role: "moderator",
    body: v.strictObject({ role: RoleSchema }),
    answer: v.object({ ...InviteSchema.entries, key: v.string(), url: v.string() }),
    async handle({ world: { record }, role: actor, body, request }, { access, publicBase }) {
      requireAbove(actor, body.role);
      const { id, role, created, key } = await access.invite(record.id, body.role);
      return {
        id,
        role,
        created,
        key,
        url: linkTo(publicBase(request), { key, world: record.info.name }),
      };
    },
  }),
  worldRoute({
    method: "GET",
    path: "/invites",
    summary: "List the invites",
    role: "moderator",
    answer: v.array(InviteSchema),
    handle: ({ world }, { access }) =>
      access.invitesTo(world.record.id).map(({ id, role, created }) => ({ id, role, created })),
  }),
  worldRoute({
    method: "DELETE",
    path: "/invites/:id",
    summary: "Revoke an invite, and disconnect whoever is using it",
    role: "moderator",
    status: 204,
    async handle({ world, role, params }, { access }) {
      const invite = access.invitesTo(world.record.id).find(({ id }) => id === params.id);
      if (!invite) {
        throw new RequestError(404, "no_such_invite", "This world has no invite with that id");
      }
      requireAbove(role, invite.role);
      await access.revoke(invite);
      return noContent();
    },
  }),
];
