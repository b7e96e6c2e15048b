import { hud } from "../../app/hud.ts";
import { settings } from "../../app/settings.ts";
import { text } from "../../i18n/text.ts";
import { type Action, TRAVEL_ACTIONS } from "../../input/actions.ts";
import { hintFor } from "../hint.tsx";

export function HelpCard() {
  if (!settings.value.showsHelp || hud.isTouch.value || hud.panel.value || hud.debug.value) {
    return null;
  }
  const isCreative = hud.mode.value === "creative";
  const actions: Action[] = [
    "jump",
    "sprint",
    isCreative ? "fly" : "dodge",
    "mine",
    "place",
    "inventory",
    ...isCreative ? ["tools" as const] : [],
    "camera",
    "map",
    "chat",
    "pause",
    "help",
  ];
  const rows = [
    [
      text("move"),
      hud.isGamepad.value ? [text("leftStick")] : TRAVEL_ACTIONS.map(hintFor),
    ] as const,
    ...actions.map((action) =>
      [text(action === "mine" ? "holdToMine" : `action.${action}`), [hintFor(action)]] as const
    ),
  ];
  return (
    <dl class="help" aria-label={text("controls")}>
      {rows.filter(([, [name]]) => name).map(([label, names]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{names.map((name) => <kbd key={name}>{name}</kbd>)}</dd>
        </div>
      ))}
    </dl>
  );
}
