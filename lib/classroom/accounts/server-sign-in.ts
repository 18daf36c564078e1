import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { z } from 'zod';
import { found } from '../../words/refusal.ts';

/** Lets the server start a session for someone whom another party has vouched for. It has no address, so no request reaches it. */
export const serverSignIn = {
  id: 'server-sign-in',
  endpoints: {
    signInVouched: createAuthEndpoint.serverOnly(
      { method: 'POST', body: z.object({ userId: z.string() }) },
      async (call) => {
        const { internalAdapter } = call.context;
        const user = found(await internalAdapter.findUserById(call.body.userId), 'account');
        await setSessionCookie(call, { session: await internalAdapter.createSession(user.id), user });
      },
    ),
  },
} satisfies BetterAuthPlugin;
