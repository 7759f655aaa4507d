// A control that has just taken the place of a tapped one does not catch the second half of a double tap.

/** In milliseconds. Nobody reads a new control and taps it in less. */
const SECOND_TAP = 500;

interface Tap {
  control: Element;
  label: string | null;
  box: DOMRect;
  at: number;
  isReplaced: boolean;
}

let last: Tap | null = null;

const isWithin = (box: DOMRect, { clientX: x, clientY: y }: MouseEvent) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** Call it after each drawing. On a slow connection, the time runs from when the tapped control gave way. */
export function noticeReplacement(): void {
  if (last && !last.isReplaced && (!last.control.isConnected || last.control.textContent !== last.label))
    Object.assign(last, { isReplaced: true, at: performance.now() });
}

/** It listens to clicks before anything else does. */
export function guardTap(event: MouseEvent): void {
  if (!event.detail || !(event.target instanceof Element)) return; // A key goes to the control that has the focus.
  const control = event.target.closest("button");
  const isSame = control === last?.control && control?.textContent === last?.label;
  if (last && !isSame && performance.now() - last.at < SECOND_TAP && isWithin(last.box, event)) {
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  // Tapping a tile only chooses it, and the middle has groups on top of it.
  last =
    control && !control.closest("[data-rack], [data-centre]")
      ? {
          control,
          label: control.textContent,
          box: control.getBoundingClientRect(),
          at: performance.now(),
          isReplaced: false,
        }
      : null;
}
