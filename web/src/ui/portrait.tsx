// The computer players, by seat: four robots who have been in the café for years. The aerial marks them as computers.
const INK = "#24160b";

const ROBOTS = [
  {
    // Pamuk: white, with round spectacles.
    metal: "#f7f3ea",
    face: (
      <g fill="none" stroke={INK} stroke-width="1.5" stroke-linecap="round">
        <circle cx="14.5" cy="21" r="4" />
        <circle cx="25.5" cy="21" r="4" />
        <path d="M18.5 21h3M16 28q4 3 8 0" />
        <path d="M14.5 21h.1M25.5 21h.1" stroke-width="3" />
      </g>
    ),
  },
  {
    // Zeytin: olive, with a large moustache.
    metal: "#9db05a",
    face: (
      <g fill={INK}>
        <circle cx="15" cy="20" r="2" />
        <circle cx="25" cy="20" r="2" />
        <path d="M20 25c-4-3-6 3-10 0 1 6 8 6 10 3 2 3 9 3 10-3-4 3-6-3-10 0z" />
      </g>
    ),
  },
  {
    // Tarçın: copper, winking under a flat cap.
    metal: "#dd9558",
    face: (
      <g stroke={INK} stroke-width="1.6" stroke-linecap="round">
        <path d="M8 16c0-8 22-8 24-2l4 3z" fill="#55402c" />
        <circle cx="15" cy="22" r="1.3" fill={INK} />
        <path d="M22.5 22.5q2.5-2.5 5 0M15 27.5q6 4 11-1" fill="none" />
      </g>
    ),
  },
  {
    // Boncuk: steel, with blue beads for eyes.
    metal: "#c5d3de",
    face: (
      <g>
        <path d="M14.5 20.5h.1M25.5 20.5h.1" stroke="#1546b8" stroke-width="9" stroke-linecap="round" />
        <path d="M14.5 20.5h.1M25.5 20.5h.1" stroke="#fff" stroke-width="5.5" stroke-linecap="round" />
        <path d="M14.5 20.5h.1M25.5 20.5h.1" stroke={INK} stroke-width="3" stroke-linecap="round" />
        <path d="M15 29h10" stroke={INK} stroke-width="2.5" stroke-dasharray="1.8 .9" />
      </g>
    ),
  },
];

export const Portrait = ({ seat }: { seat: number }) => (
  <svg class="portrait" viewBox="0 0 40 40" aria-hidden="true">
    <g fill={ROBOTS[seat]?.metal} stroke={INK} stroke-width="1.5">
      <path d="M20 12V6M4.5 19h31v7h-31z" />
      <circle cx="20" cy="4.5" r="2.3" fill="#e23b2e" />
      <rect x="8" y="11" width="24" height="23" rx="5" />
    </g>
    {ROBOTS[seat]?.face}
  </svg>
);
