/**
 * Handlers for a button of the HUD. It acts as the pointer goes down, since a second finger makes
 * no click; and it takes no focus that way, so that Space goes on meaning jump.
 */
export function onPress(act: () => void) {
  return {
    onPointerDown(event: PointerEvent) {
      event.preventDefault();
      if (event.button === 0) act();
    },
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    // A click with no count came from the keyboard or a screen reader.
    onClick: (event: MouseEvent) => event.detail === 0 && act(),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
