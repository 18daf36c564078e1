// The keys with which Warren signs. A private key leaves this file only as a signature.
import { randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, importJWK, type JWTPayload, SignJWT } from 'jose';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { parseStored } from '../stored.ts';

const ALGORITHM = 'RS256';
const SIGNED_FOR = '5 minutes';
/** Longer than anything that it signed is valid. */
const OLD_KEY_SHOWN_MS = 15 * 60_000;

const IN_USE = { replacedAt: null };
const privateKeySchema = z.record(z.string(), z.string());
/** It names each part, so that nothing else can be published. */
const publicKeySchema = z.object({ kty: z.string(), n: z.string(), e: z.string() });

async function newKey() {
  const pair = await generateKeyPair(ALGORITHM, { extractable: true });
  const [publicKey, privateKey] = [await exportJWK(pair.publicKey), await exportJWK(pair.privateKey)];
  return { id: randomUUID(), publicKey: JSON.stringify(publicKey), privateKey: JSON.stringify(privateKey) };
}

/** The first is made when it is first needed. */
async function currentKey() {
  const db = await database();
  const key = await db.ltiKey.findFirst({ where: IN_USE });
  if (key) return key;
  const data = await newKey();
  return db.$transaction(async (tx) => (await tx.ltiKey.findFirst({ where: IN_USE })) ?? tx.ltiKey.create({ data }));
}

export async function sign(claims: JWTPayload): Promise<string> {
  const { id: kid, privateKey } = await currentKey();
  return new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid })
    .setIssuedAt()
    .setExpirationTime(SIGNED_FOR)
    .sign(await importJWK(parseStored(privateKeySchema, privateKey ?? ''), ALGORITHM));
}

export async function publicKeys() {
  const where = { replacedAt: { gt: new Date(Date.now() - OLD_KEY_SHOWN_MS) } };
  const rows = [await currentKey(), ...(await (await database()).ltiKey.findMany({ where }))];
  return {
    keys: rows.map((row) => ({
      ...parseStored(publicKeySchema, row.publicKey),
      kid: row.id,
      alg: ALGORITHM,
      use: 'sig',
    })),
  };
}

export async function keyMadeAt(): Promise<Date | undefined> {
  return (await (await database()).ltiKey.findFirst({ where: IN_USE, select: { createdAt: true } }))?.createdAt;
}

export async function rotateKey(viewer: Viewer): Promise<void> {
  const data = await newKey();
  await (await database()).$transaction(async (tx) => {
    await tx.ltiKey.updateMany({ where: IN_USE, data: { replacedAt: new Date(), privateKey: null } });
    await tx.ltiKey.create({ data });
    await audit(tx, { viewer }, { action: 'lms.key', summary: 'Replaced the key with which Warren signs for LMSs.' });
  });
}
