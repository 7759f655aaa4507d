export const Button = ({ label, kind = "", act }: { label: string; kind?: string; act: () => unknown }) => (
  <button type="button" class={`press ${kind}`} onClick={act}>
    {label}
  </button>
);
