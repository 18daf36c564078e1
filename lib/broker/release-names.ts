/** The one list of releases, newest first. How they differ is in releases.ts. */
export const RELEASE_NAMES = ['4.3', '4.2', '3.13', '3.10'] as const;
export type Release = (typeof RELEASE_NAMES)[number];

/** What content, links and stored work run on when they name no release. */
export const DEFAULT_RELEASE = '4.2' satisfies Release;
/** What anything new starts on. */
export const LATEST_RELEASE = '4.3' satisfies Release;
/** The two between which a lab can let students switch. */
export const PAIRED_RELEASES = [LATEST_RELEASE, DEFAULT_RELEASE] as const;
