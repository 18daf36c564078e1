import { randomBytes } from 'node:crypto';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import { username } from 'better-auth/plugins/username';
import { database } from '../../db/database.ts';
import { bundleWide } from '../../hosts/node/process-wide.ts';
import { databaseUrl, dataDir, publicOrigin } from '../../hosts/node/settings.ts';
import { isDemo } from './demo-mode.ts';
import { refuseIfDisabled } from './disabled.ts';
import { serverSignIn } from './server-sign-in.ts';

export const LOGIN_LENGTH = { min: 2, max: 100 };
export const PASSWORD_LENGTH = { min: 8, max: 128 };
export const SESSION_SECONDS = 30 * 24 * 60 * 60;

async function create() {
  const db = await database();
  const secret = { key: 'secret', value: randomBytes(32).toString('hex') };
  const { value } = await db.setting.upsert({ where: { key: secret.key }, create: secret, update: {} });
  const origin = publicOrigin() ?? 'http://localhost';
  return betterAuth({
    secret: value,
    baseURL: origin,
    database: prismaAdapter(db, { provider: databaseUrl() ? 'postgresql' : 'sqlite', transaction: false }),
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
    user: {
      additionalFields: {
        role: { type: ['student', 'instructor', 'administrator'], input: false, defaultValue: 'student' },
        isAuthor: { type: 'boolean', input: false, defaultValue: false },
      },
    },
    // `renewSession` does that. better-auth would make a short session long.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    databaseHooks: {
      session: {
        create: {
          async before({ userId }) {
            await refuseIfDisabled({ id: userId });
            // The privacy notice says that neither is stored.
            return { data: { ipAddress: null, userAgent: null } };
          },
        },
      },
    },
    plugins: [
      serverSignIn,
      username({
        displayUsername: false,
        minUsernameLength: LOGIN_LENGTH.min,
        maxUsernameLength: LOGIN_LENGTH.max,
        // `signUpSchema` has the rule.
        usernameValidator: () => true,
      }),
    ],
    // Cookies take no notice of ports, so the demo's would otherwise replace those of a real site on this machine.
    advanced: {
      cookiePrefix: isDemo() ? 'warren-demo' : 'warren',
      useSecureCookies: origin.startsWith('https:'),
    },
    // Its limits go by address, and a class shares one. Guesses are limited for each account instead.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: 'error' },
  });
}

/** better-auth, called from our own routes. None of its HTTP endpoints is served. */
export const auth = () => bundleWide(`auth:${databaseUrl() ?? dataDir()}`, create);
