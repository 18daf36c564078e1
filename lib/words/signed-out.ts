/** What the server answers without a session. A page that shows it also offers to sign in. */
export const SIGNED_OUT = 'You are signed out.';
