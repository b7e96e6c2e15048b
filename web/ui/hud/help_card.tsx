import { hud } from "../../app/hud.ts";
import { settings } from "../../app/settings.ts";
import { text } from "../../i18n/text.ts";
import { type Action, TRAVEL_ACTIONS } from "../../input/actions.ts";
import { keyNameFor } from "../key_names.ts";

export function HelpCard() {
  if (!settings.value.showsHelp || hud.isTouch.value || hud.panel.value || hud.debug.value) {
    return null;
  }
  const special: Action = hud.mode.value === "creative" ? "fly" : "dodge";
  const actions: Action[] = [
    "jump",
    "sprint",
    special,
    "mine",
    "place",
    "inventory",
    "camera",
    "map",
    "chat",
    "help",
  ];
  const rows = [
    [text("move"), TRAVEL_ACTIONS] as const,
    ...actions.map((action) => [text(`action.${action}`), [action]] as const),
  ];
  return (
    <dl class="help" aria-label={text("controls")}>
      {rows.map(([label, keys]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{keys.map((action) => <kbd key={action}>{keyNameFor(action)}</kbd>)}</dd>
        </div>
      ))}
    </dl>
  );
}
