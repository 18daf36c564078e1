import { SIGNED_OUT } from '../../words/signed-out.ts';

/** In a new tab, so that this one keeps what was typed. */
export function SignInAgain() {
  return (
    <a href="/sign-in" target="_blank" rel="noopener">
      Sign in again in a new tab
    </a>
  );
}

/** An error's message, with the way back in when the session has ended. */
export function ErrorText({ error }: { error: string }) {
  if (error !== SIGNED_OUT) return error;
  return (
    <span>
      {error} <SignInAgain />, and then try again here.
    </span>
  );
}
