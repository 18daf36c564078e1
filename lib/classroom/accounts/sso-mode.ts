// What single sign-on means for the other ways in.
import { publicOrigin } from '../../hosts/node/settings.ts';
import { type SsoSettings, ssoSettings } from '../../hosts/node/sso-settings.ts';
import { Refusal } from '../../words/refusal.ts';

const PREFIX = 'oidc:';

/** A person's id is unique within an issuer. */
export const providerOf = ({ issuer }: SsoSettings) => PREFIX + issuer;

/** Of the provider that an identity is from, even if the site no longer uses it. */
export function providerName(providerId: string): string {
  const sso = ssoSettings();
  return sso && providerOf(sso) === providerId ? sso.name : providerId.slice(PREFIX.length);
}

export const redirectUri = () => `${publicOrigin()}/api/sso/callback`;

export function requiredSso(): SsoSettings {
  const sso = ssoSettings();
  if (!sso) throw new Refusal(404, 'This site has no single sign-on.');
  return sso;
}

/** All that a page may know of it. */
export function ssoOffer() {
  const sso = ssoSettings();
  return sso && { name: sso.name, isOnlyWay: sso.isOnlyWay };
}

export const arePasswordsOff = () => ssoSettings()?.isOnlyWay === true;

export function refuseIfPasswordsAreOff(): void {
  if (arePasswordsOff())
    throw new Refusal(403, `This site uses no passwords. People sign in with ${requiredSso().name}.`);
}
