/** Set by the page in a browser whose sessions are to end with it, so that every way in knows of the choice. */
export const SHORT_SESSION_COOKIE = 'warren-short-session';
