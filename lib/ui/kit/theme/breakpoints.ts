/** The only widths at which a layout may change. CSS cannot read a variable in a query, so styles repeat the numbers. */
export const BREAKPOINTS = { phone: 560, tablet: 860, laptop: 1080, desktop: 1280 } as const;

type Breakpoint = keyof typeof BREAKPOINTS;

export const narrowerThan = (name: Breakpoint) => `(width < ${BREAKPOINTS[name]}px)`;
export const atLeast = (name: Breakpoint) => `(width >= ${BREAKPOINTS[name]}px)`;
