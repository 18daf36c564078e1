/** A rabbit looking out of its burrow. app/icon.svg is the same drawing. */
export function Mark({ size = 28 }: { size?: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d="M1 31V16a15 15 0 0 1 30 0v15z" fill="var(--brand)" />
      <g fill="var(--on-brand)">
        <ellipse cx="12" cy="14.5" rx="2.7" ry="7.5" transform="rotate(-9 12 14.5)" />
        <ellipse cx="20.5" cy="14.8" rx="2.7" ry="7.5" transform="rotate(15 20.5 14.8)" />
        <path d="M7 31v-2.5a9 9 0 0 1 18 0V31z" />
      </g>
      <g fill="var(--brand)">
        <circle cx="12.5" cy="27" r="1.4" />
        <circle cx="19.5" cy="27" r="1.4" />
      </g>
    </svg>
  );
}
