/** Set by `warren start --demo` alone, which also gives the site a throwaway database. */
export const isDemo = () => process.env.WARREN_DEMO === '1';
