import { hud } from "../../app/hud.ts";
import { assets } from "../../app/identity.ts";
import { text } from "../../i18n/text.ts";

export function Loading() {
  return (
    <div class="backdrop loading" role="status">
      <img src={`${assets}icon.svg`} alt="" />
      {text(hud.trouble.value === "reconnecting" ? "reconnecting" : "loading")}
    </div>
  );
}

export function Status() {
  const { trouble, notice, loading, debug, isLocked, isTouch, isCursorMode, isWalkArmed, panel } =
    hud;
  const isIdle = !isLocked.value && !isTouch.value && !isCursorMode.value && !panel.value &&
    !hud.isGamepad.value;
  const hint = notice.value ??
    (isWalkArmed.value ? "pickASpot" : isIdle ? "clickToPlay" : undefined);
  return (
    <>
      {loading.value < 1 && <div class="load-bar" style={{ width: `${loading.value * 100}%` }} />}
      {debug.value !== undefined && <pre class="debug">{debug.value}</pre>}
      <div class="notices" role="status">
        {trouble.value && <p class="pill trouble">{text(trouble.value)}</p>}
        {hint && hint !== trouble.value && <p class="pill">{text(hint)}</p>}
      </div>
    </>
  );
}
