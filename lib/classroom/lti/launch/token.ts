// Checks that a launch's token comes from the LMS, is meant for this site, and is still valid.
import { errors, type JWTPayload, jwtVerify } from 'jose';
import { keysAt } from '../../../hosts/node/limited-fetch.ts';
import { Refusal } from '../../../words/refusal.ts';
import { tidied } from '../../accounts/claims.ts';
import { originOf, type Platform } from '../platforms/fields.ts';
import { fetchText, LmsError } from '../services/request.ts';

const CLOCK_TOLERANCE_SECONDS = 5;

const keysOf = ({ keysUrl: url }: Platform) =>
  keysAt('lms', url, async () => (await fetchText([originOf(url)], url, {})).text);

/** Nothing shows that the LMS sent it to this site, so anyone may have. */
export class UntracedRefusal extends Refusal {}

const quoted = (value: unknown) => `“${tidied(String(value ?? ''), 100)}”`;

const wrongAudience = (audience: unknown, { clientId }: Platform) =>
  `The launch’s audience is ${quoted(audience)}, and the client id that is registered in Warren is “${clientId}”. They must be the same.`;

function explain(error: unknown, platform: Platform): string {
  const { issuer, keysUrl } = platform;
  if (error instanceof LmsError) return `Warren could not fetch the LMS’s keys from ${keysUrl}. ${error.message}`;
  if (error instanceof errors.JWTExpired) {
    const seconds = Math.round(Date.now() / 1000 - Number(error.payload.exp));
    return `The launch’s token expired ${seconds} seconds ago. Open the link again. If this keeps happening, check the clocks of both servers.`;
  }
  if (error instanceof errors.JWTClaimValidationFailed) {
    const { claim, payload } = error;
    if (claim === 'aud') return wrongAudience(payload.aud, platform);
    if (claim === 'iss') return `The launch’s issuer is ${quoted(payload.iss)}, and the registered one is “${issuer}”.`;
    return `The launch’s claim “${claim}” is missing or not valid. If it is a time, check the clocks of both servers.`;
  }
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid)
    return 'The launch’s token is not a JWT.';
  return `The launch’s signature matches none of the RSA keys at ${keysUrl}. Check that key set address in Warren’s administration.`;
}

/** jose looks at claims only once the signature is right. */
function isForUs(error: unknown, { issuer, clientId }: Platform): boolean {
  const isSigned = error instanceof errors.JWTExpired || error instanceof errors.JWTClaimValidationFailed;
  return isSigned && error.payload.iss === issuer && [error.payload.aud].flat().includes(clientId);
}

export async function verifiedPayload(token: string, platform: Platform): Promise<JWTPayload> {
  const { payload } = await jwtVerify(token, keysOf(platform), {
    algorithms: ['RS256', 'RS384', 'RS512'],
    issuer: platform.issuer,
    audience: platform.clientId,
    requiredClaims: ['exp', 'iat'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error) => {
    throw new (isForUs(error, platform) ? Refusal : UntracedRefusal)(401, explain(error, platform));
  });
  // With several audiences, `azp` says which one the token was made for.
  const party = payload.azp ?? [payload.aud].flat().join(' ');
  if (party !== platform.clientId) throw new Refusal(401, wrongAudience(party, platform));
  return payload;
}
