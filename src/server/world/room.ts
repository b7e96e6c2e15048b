import * as v from "valibot";
import { ChatTextSchema, type Hello, type PlayMessage } from "../../protocol/client_messages.ts";
import type { Role } from "../../protocol/roles.ts";
import type { ServerMessage } from "../../protocol/server_messages.ts";
import type { WorldRecord } from "../../storage/storage.ts";
import { RequestError } from "../errors.ts";
import { log } from "../log.ts";
import { playersOnline } from "../metrics.ts";
import { RateLimit } from "../pacing.ts";
import type { DayClock } from "./day_clock.ts";
import type { Journal } from "./journal.ts";
import type { Roster } from "./roster.ts";
import { type Link, Session } from "./session.ts";
import type { Simulation } from "./simulation.ts";

const MAX_PLAYERS_PER_WORLD = 512;
/** For the whole world, since each line goes to everyone in it. */
const CHAT_PER_SECOND = 30;
const CHAT_BURST = 300;

/** Who is in a world now: their coming and going, and what they say. */
export class Room {
  readonly sessions: Set<Session> = new Set();
  readonly #chatLimit = new RateLimit(CHAT_PER_SECOND, CHAT_BURST);
  #lastId = 0;

  constructor(
    private readonly world: WorldRecord,
    private readonly roster: Roster,
    private readonly journal: Journal,
    private readonly simulation: Simulation,
    private readonly clock: DayClock,
  ) {
    clock.events.on("set", (daytime) => this.#broadcast({ type: "daytime", daytime }));
    journal.events.on("health", (canSave) => this.#broadcast({ type: "storage", canSave }));
  }

  join({ name, secret, view }: Hello, role: Role, link: Link): Promise<Session> {
    return this.roster.with(name, async (found) => {
      const resident = this.roster.claim(found, name, secret, role);
      // The welcome may show only what is on disk, and a new name is held only once it is there.
      if (!found) await this.journal.saved().catch(() => {});
      while (resident.session || resident.hasUnconfirmed) {
        const older = resident.session;
        if (older) this.leave(older);
        older?.link.drop("replaced", "This player has joined from somewhere else", false);
        if (resident.hasUnconfirmed) await this.journal.saved().catch(() => {});
      }
      if (this.sessions.size >= MAX_PLAYERS_PER_WORLD) {
        const message = `This world has its limit of ${MAX_PLAYERS_PER_WORLD} players`;
        throw new RequestError(409, "world_full", message);
      }
      const member = { id: ++this.#lastId, name: resident.identity.name, role };
      return this.#enter(resident.session = new Session(member, resident, link, view));
    });
  }

  leave(session: Session): void {
    if (!this.sessions.delete(session)) return;
    session.resident.session = undefined;
    this.simulation.remove(session);
    playersOnline.dec();
    this.#broadcast({ type: "left", id: session.member.id });
    log.info("{name} left {world}", { name: session.member.name, world: this.world.info.name });
  }

  receive(session: Session, message: PlayMessage): void {
    if (!this.sessions.has(session)) return;
    switch (message.type) {
      case "inputs":
        return this.simulation.receive(session, message.inputs);
      case "view":
        return void (session.view = message.view);
      case "chat":
        return this.#say(session, message.text);
    }
  }

  #enter(session: Session): Session {
    const { member, resident: { player, look } } = session;
    this.#broadcast({ type: "joined", member });
    this.sessions.add(session);
    playersOnline.inc();
    session.link.send({
      type: "welcome",
      you: member,
      world: this.world.info,
      player,
      look,
      members: [...this.sessions].map((other) => other.member),
      canSave: this.journal.canSave,
      daytime: this.clock.daytime,
    });
    this.simulation.add(session);
    log.info("{name} joined {world}", { name: member.name, world: this.world.info.name });
    return session;
  }

  #say({ member, link, chatLimit }: Session, text: string): void {
    const line = v.safeParse(ChatTextSchema, text);
    if (!line.success) return link.send({ type: "chatRefused", reason: "unsendable" });
    if (!chatLimit.allows() || !this.#chatLimit.allows()) {
      return link.send({ type: "chatRefused", reason: "tooFast" });
    }
    this.#broadcast({ type: "chat", from: member, text: line.output });
  }

  #broadcast(message: ServerMessage): void {
    for (const { link } of this.sessions) link.send(message);
  }
}
