import { useState } from "preact/hooks";
import type { Client } from "../../src/client/client.ts";
import { linkTo } from "../../src/protocol/links.ts";
import { isAtLeast } from "../../src/protocol/roles.ts";
import { callApi } from "../app/api.ts";
import { hud } from "../app/hud.ts";
import { base } from "../app/identity.ts";
import { mayUseTools } from "../builder/builder.ts";
import { problemText, text } from "../i18n/text.ts";
import { closePanel, Panel } from "./panel.tsx";

const isThisComputer = (url: string | URL): boolean =>
  /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);

export function PausePanel({ client, accessKey }: { client: Client; accessKey?: string }) {
  const { you, world } = client.welcome;
  return (
    <Panel title={text("paused")} kind="side">
      <button type="button" class="primary" onClick={closePanel}>{text("resume")}</button>
      {mayUseTools(you.role, hud.mode.value) && (
        <button
          type="button"
          onClick={() => hud.panel.value = "tools"}
        >
          {text("action.tools")}
        </button>
      )}
      {(["settings", "controls", "players"] as const).map((panel) => (
        <button
          type="button"
          key={panel}
          onClick={() => hud.panel.value = panel}
        >
          {text(panel)}
        </button>
      ))}
      {isAtLeast(you.role, "moderator") && <Invitation world={world.name} accessKey={accessKey} />}
      <button type="button" onClick={() => client.close()}>{text("leave")}</button>
    </Panel>
  );
}

function Invitation({ world, accessKey }: { world: string; accessKey?: string }) {
  const [link, setLink] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const invite = () =>
    callApi<{ key: string; url: string }>(
      accessKey,
      "POST",
      `worlds/${encodeURIComponent(world)}/invites`,
      { role: "player" },
    )
      // The address in use works for others too, unless it names this computer.
      .then(({ key, url }) =>
        setLink(isThisComputer(base) && base.pathname === "/" ? url : linkTo(base, { key, world }))
      )
      .catch(({ code }) => setProblem(code));

  if (!link) {
    return (
      <>
        <button type="button" onClick={invite}>{text("invite")}</button>
        {problem && <p class="problem" role="alert">{problemText(problem)}</p>}
      </>
    );
  }
  return (
    <label class="field">
      {text(isThisComputer(link) ? "inviteLocal" : "inviteHint")}
      <input
        readOnly
        value={link}
        ref={(input) => input?.select()}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}

export function PlayersPanel() {
  return (
    <Panel title={`${text("players")} (${hud.members.value.length})`} kind="side">
      <ul class="members">
        {hud.members.value.map(({ id, name, role }, index) => (
          <li key={id} class="setting">
            <bdi>{name}</bdi>
            <span class="quiet">{text(`role.${role}`)}{index === 0 && ` · ${text("you")}`}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
