// The few icons, drawn as strokes on a grid of 24.
const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  sheet: "M6 3h12v18H6zM6 8h12M12 8v13M8.5 12h1M14.5 12h1M8.5 16h1M14.5 16h1",
  talk: "M4 5h16v11h-9l-4 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  moon: "M19 15A8 8 0 0 1 9 5a8 8 0 1 0 10 10z",
  die: "M5 5h14v14H5zM9 9h.1M15 15h.1M12 12h.1",
  computer: "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M2 12v3M22 12v3",
  hand: "M9 12V4.5a1.5 1.5 0 0 1 3 0V10l6 1.2c1 .3 1.5 1 1.4 2L18.5 21h-9L4.5 14.5c-.8-1.5 1-2.6 2-1.5L9 15z",
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

/** A glass of tea on its saucer. No café table is without one. */
export const Tea = () => (
  <svg class="tea" viewBox="0 0 48 56" aria-hidden="true">
    <ellipse cx="24" cy="49" rx="23" ry="6.5" fill="#0004" />
    <ellipse cx="24" cy="47" rx="22" ry="6.5" fill="#f4efe4" />
    <ellipse cx="24" cy="46.5" rx="17" ry="4.4" fill="none" stroke="#b3261e" stroke-width="2" stroke-dasharray="6 5" />
    <path d="M12 6c1 10 5 14 5 20 0 4-4 7-4 12 0 6 5 9 11 9s11-3 11-9c0-5-4-8-4-12 0-6 4-10 5-20z" fill="#fff4" />
    <path d="M14.5 13c2 6 4 9 4 13s-4 7-4 12 4 7 9.5 7 9.5-2 9.5-7-4-8-4-12 2-7 4-13z" fill="#9c2a0c" />
    <ellipse cx="24" cy="13" rx="9.5" ry="2.2" fill="#cf5a1a" />
    <ellipse cx="24" cy="6" rx="12" ry="2.6" fill="none" stroke="#e9c87a" />
    <path d="M20 28c-1 3-3 6-2.5 11" fill="none" stroke="#fff7" stroke-width="1.4" stroke-linecap="round" />
  </svg>
);
