// Single sign-on is set in the environment, so no backup holds its secret and no account can lock the operator out.

import { Refusal } from '../../words/refusal.ts';
import { isSafeAddress } from './addresses.ts';

const NAMES = ['ISSUER', 'CLIENT_ID', 'CLIENT_SECRET', 'NAME', 'ONLY'] as const;

const variable = (name: (typeof NAMES)[number]) => `WARREN_OIDC_${name}`;
const setting = (name: (typeof NAMES)[number]) => process.env[variable(name)]?.trim() || undefined;

/** For a process that must not use the real site's provider. */
export const WITHOUT_SSO = Object.fromEntries(NAMES.map((name) => [variable(name), '']));

function needed(name: (typeof NAMES)[number]): string {
  const value = setting(name);
  if (!value) throw new Refusal(`single sign-on needs ${variable(name)}`);
  return value;
}

/** Undefined if it is not set up. */
export function ssoSettings() {
  if (process.env.WARREN_DEMO || !NAMES.some(setting)) return undefined;
  const [issuer, only = 'no'] = [needed('ISSUER'), setting('ONLY')];
  if (!isSafeAddress(issuer) || /[?#]|\/\.well-known\//.test(issuer)) {
    throw new Refusal('WARREN_OIDC_ISSUER must be an https:// address, without /.well-known/… and with no query');
  }
  if (only !== 'yes' && only !== 'no') throw new Refusal(`WARREN_OIDC_ONLY must be yes or no, not "${only}"`);
  return {
    issuer,
    clientId: needed('CLIENT_ID'),
    clientSecret: needed('CLIENT_SECRET'),
    name: setting('NAME') ?? new URL(issuer).host,
    isOnlyWay: only === 'yes',
  };
}

export type SsoSettings = NonNullable<ReturnType<typeof ssoSettings>>;
