// The faults of the page's layout as it stands, in words. It knows no panel by name: it measures whatever is shown.
() => {
  const SLACK = 1.5;
  const SOLID = "button:not(.centre), a, input, select, summary, .tile, .spot, .plate, .chair, .avatar, .fact, .clock";
  // What is drawn inside these lies in layers on purpose.
  const LAYERED = ".tile, .spot, .piece";
  // A name, or the title, may end in an ellipsis.
  const MAY_BE_CUT = ".name, header h1";

  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const faults = new Set();
  const called = ({ element, text }) =>
    text ? `"${text.slice(0, 30)}"` : `${element.localName}.${element.classList[0] ?? ""} "${element.textContent.slice(0, 20)}"`;
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const ancestry = (element) => (element ? [element, ...(element === root ? [] : ancestry(element.parentElement))] : []);
  const isShown = (element) =>
    element.checkVisibility() && ancestry(element).every((each) => styleOf(each).clipPath === "none");
  const sticksOut = (a, b, sides) =>
    sides.some((side) => (["left", "top"].includes(side) ? b[side] - a[side] : a[side] - b[side]) > SLACK);

  const items = [...root.querySelectorAll(SOLID)]
    .filter((element) => isShown(element) && !element.parentElement.closest(LAYERED))
    .map((element) => ({ element, box: element.getBoundingClientRect().toJSON() }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [element, text] = [texts.currentNode.parentElement, texts.currentNode.data.trim()];
    if (!text || element.closest("option") || !isShown(element)) continue;
    const size = parseFloat(styleOf(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (/\d/.test(text) && size < 11.95) faults.add(`${called({ text })} has digits of ${size.toFixed(1)} px`);
    if (element.parentElement.closest(LAYERED) && !element.closest(".tile")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const spare = Math.max(0, bottom - top - 0.8 * size) / 2;
      const box = { left, right, top: top + spare, bottom: bottom - spare };
      const tile = element.closest(".tile");
      if (!tile) items.push({ element, text, box });
      else if (sticksOut(box, tile.getBoundingClientRect(), ["left", "right"])) faults.add(`"${text}" overflows its tile`);
    }
  }

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const item of items) {
    const { box } = item;
    for (const outer of ancestry(item.text ? item.element : item.element.parentElement)) {
      const [style, room] = [styleOf(outer), outer.getBoundingClientRect()];
      if (style.display === "contents") continue;
      const scrolls = ["auto", "scroll"].includes(style.overflowY);
      const holds = style.overflowY !== "visible" || outer.matches(`${SOLID}, .felt, .bar, header`);
      if (outer.matches(MAY_BE_CUT)) {
        if (room.width < Math.min(outer.scrollWidth, 16) - 1) faults.add(`${called(item)} is cut to nothing`);
        [box.left, box.right] = [Math.max(box.left, room.left), Math.min(box.right, room.right)];
      }
      if (holds && sticksOut(box, room, scrolls ? ["left", "right"] : ["left", "right", "top", "bottom"]))
        faults.add(`${called(item)} overflows ${called({ element: outer })}`);
      if (!scrolls) continue;
      if (box.top + outer.scrollTop < room.top - SLACK) faults.add(`${called(item)} cannot be scrolled to`);
      if (room.height < Math.min(24, box.bottom - box.top) - SLACK) faults.add(`${called(item)} has no room to scroll in`);
      for (const side of ["top", "bottom"]) box[side] = Math.min(room.bottom, Math.max(room.top, box[side]));
    }
    if (sticksOut(box, screen, ["left", "right", "top", "bottom"])) faults.add(`${called(item)} is off the screen`);
  }

  const isPartOf = (inner, outer) => !outer.text && outer.element.contains(inner.element);
  items.forEach((one, at) => {
    for (const other of items.slice(at + 1)) {
      const [a, b] = [one.box, other.box];
      const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      if (shared > SLACK && one.element !== other.element && !isPartOf(one, other) && !isPartOf(other, one)) faults.add(`${called(one)} overlaps ${called(other)}`);
    }
  });

  for (const control of root.querySelectorAll("input:not([type=checkbox]), select, textarea"))
    if (parseFloat(styleOf(control).fontSize) < 16) faults.add(`${called({ element: control })} would zoom an iPhone`);
  for (const piece of root.querySelectorAll(".piece"))
    if (piece.offsetWidth < (innerWidth < 360 ? 30 : 34)) faults.add("the rack's tiles are too narrow for a finger");
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add("the page scrolls");
  return [...faults];
}
