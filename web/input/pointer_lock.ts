import { hud } from "../app/hud.ts";

/** Browsers can report the pointer's whole way to the middle as the first move after locking. */
const LONGEST_FIRST_MOVE = 100;

export class PointerLock {
  #isFirstMove = false;
  #isLettingGo = false;

  /** `escaped` hears of a lock that ended other than by `release`. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    escaped: () => void,
    signal: AbortSignal,
  ) {
    document.addEventListener("pointerlockchange", () => {
      const wasLocked = hud.isLocked.value;
      hud.isLocked.value = this.#isFirstMove = this.isLocked;
      if (wasLocked && !this.isLocked && !this.#isLettingGo) escaped();
      this.#isLettingGo = false;
      // A menu may have opened while the request was on its way.
      if (hud.panel.value || hud.isCursorMode.value) this.release();
    }, { signal });
    signal.addEventListener("abort", () => this.release());
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  /** A refusal, as just after Escape, is no fault: dragging still looks, and a click asks again. */
  async request(): Promise<void> {
    try {
      await this.canvas.requestPointerLock();
    } catch {
      hud.notify("lockRefused");
    }
  }

  release(): void {
    if (!this.isLocked) return;
    this.#isLettingGo = true;
    document.exitPointerLock();
  }

  isTrustworthy({ movementX, movementY }: MouseEvent): boolean {
    const length = Math.hypot(movementX, movementY);
    const isJump = this.#isFirstMove && length > LONGEST_FIRST_MOVE;
    if (length > 0) this.#isFirstMove = false;
    return !isJump;
  }
}
