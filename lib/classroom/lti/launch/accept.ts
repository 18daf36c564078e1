// The second step of a launch: the LMS posts its token, which counts once, in the browser that began the login.

import type { JWTPayload } from 'jose';
import { database } from '../../../db/database.ts';
import { Refusal, refusesRequest } from '../../../words/refusal.ts';
import { tidied } from '../../accounts/claims.ts';
import { hashOf } from '../../accounts/links.ts';
import { type Platform, toPlatform } from '../platforms/fields.ts';
import { productOf } from '../platforms/products.ts';
import { launchCookie, secretIn } from './cookies.ts';
import { LOGIN_MS } from './login.ts';
import { type Message, messageIn } from './message.ts';
import { UntracedRefusal, verifiedPayload } from './token.ts';

/** Time enough to make a class and choose its links. */
export const VISIT_MS = 3_600_000;

const replayed = () =>
  new Refusal(401, 'This launch has been used already, and a replay is refused. Open the link in the LMS again.');

/** A dynamic registration need not name a deployment, so the first launch that the LMS signs does. */
async function mustBeDeployed({ id, deployments }: Platform, deployment: string): Promise<void> {
  const { ltiPlatform } = await database();
  const only = JSON.stringify([deployment]);
  if (deployments.includes(deployment)) return;
  const where = { id, deployments: { in: ['[]', only] } };
  if ((await ltiPlatform.updateMany({ where, data: { deployments: only } })).count > 0) return;
  throw new Refusal(
    403,
    `The deployment “${deployment}” is not registered. Warren’s administrator can add it to the LMS’s deployment ids.`,
  );
}

async function checkedMessage(payload: JWTPayload, platform: Platform, nonce: string): Promise<Message> {
  if (payload.nonce !== nonce) {
    throw new Refusal(
      401,
      'The launch’s nonce is not the one that Warren sent with this login. Open the link again. If this keeps happening, check that no cache stands before the LMS’s authentication address.',
    );
  }
  const message = messageIn(payload);
  await mustBeDeployed(platform, message.deployment);
  return message;
}

/** It is a student who sees the refusal, and the administrator who can act on it. A stranger's replaces no real one. */
async function noteRefusal({ id }: Platform, refusal: Refusal): Promise<void> {
  const [{ message }, now] = [refusal, new Date()];
  const data =
    refusal instanceof UntracedRefusal
      ? { untracedRefusal: message, untracedAt: now }
      : { refusal: message, refusedAt: now };
  await (await database()).ltiPlatform.updateMany({ where: { id }, data });
}

export async function acceptLaunch(form: Record<string, string>, request: Headers) {
  const db = await database();
  const id = form.state ?? '';
  const launch = await db.ltiLaunch.findFirst({
    where: { id, expiresAt: { gt: new Date() } },
    include: { platform: true },
  });
  if (!launch) {
    throw new Refusal(
      401,
      `The launch’s state is not one that Warren gave out in the last ${LOGIN_MS / 60_000} minutes. Open the link again. If this keeps happening, check the tool’s login address in the LMS.`,
    );
  }
  if (launch.message !== null) throw replayed();
  const [platform, secret] = [toPlatform(launch.platform), secretIn(request, id) ?? ''];
  // These words may be anyone's, so they are not kept for the administrator.
  if (!form.id_token) {
    const reason = tidied([form.error, form.error_description].filter(Boolean).join(': '));
    throw new Refusal(401, `The LMS sent no token${reason && `, and said “${reason}”`}. Sign in to it, and try again.`);
  }
  try {
    const payload = await verifiedPayload(form.id_token, platform);
    if (hashOf(secret) !== launch.secretHash) {
      throw new Refusal(
        401,
        'This browser did not begin the launch, as it has no cookie for its state. Allow cookies for Warren, and check that the LMS uses the same https:// host for the tool’s login and launch addresses.',
      );
    }
    const message = await checkedMessage(payload, platform, launch.nonce);
    const data = { message: JSON.stringify(message), expiresAt: new Date(Date.now() + VISIT_MS) };
    if ((await db.ltiLaunch.updateMany({ where: { id, message: null }, data })).count === 0) throw replayed();
    // Each product's quirks are allowed for, even if it was registered as another LMS.
    const product = productOf(message.family ?? '');
    if (platform.product === 'other' && product !== 'other') {
      await db.ltiPlatform.updateMany({ where: { id: platform.id }, data: { product } });
    }
    return { id, isPlacing: message.linking !== null, cookie: launchCookie(id, secret, VISIT_MS) };
  } catch (error) {
    if (refusesRequest(error)) await noteRefusal(platform, error);
    throw error;
  }
}
