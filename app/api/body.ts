// Reads what a request holds, within limits.
import type { z } from 'zod';
import { checked } from '@/lib/classroom/checked.ts';
import { refuseUnstorableText } from '@/lib/classroom/storable-text.ts';
import { Refusal } from '@/lib/words/refusal.ts';

/** Above the largest source that a lab accepts, however it is encoded. */
const MAX_BODY_BYTES = 1_500_000;

async function readBytes(request: Request, maxBytes: number, tooLarge: string) {
  if (Number(request.headers.get('Content-Length')) > maxBytes) throw new Refusal(413, tooLarge);
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > maxBytes) throw new Refusal(413, tooLarge);
    chunks.push(part.value);
  }
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
  refuseUnstorableText(value);
  return value;
}

export const bytesOf = (request: Request) =>
  readBytes(request, MAX_BODY_BYTES, `A request can be at most ${MAX_BODY_BYTES / 1e6} MB.`);

export const valueIn = <Value>(body: Uint8Array, schema: z.ZodType<Value>) =>
  checked(schema, parseJson(new TextDecoder().decode(body)));

export const bodyOf = async <Value>(request: Request, schema: z.ZodType<Value>) =>
  valueIn(await bytesOf(request), schema);

/** Reads a form with a `file` and, as JSON, its `options`: what `uploadForm` makes in the browser. */
export async function uploadOf(request: Request, maxBytes: number) {
  const tooLarge = `A file can be at most ${maxBytes / 1e6} MB.`;
  const body = await readBytes(request, maxBytes + MAX_BODY_BYTES, tooLarge);
  const headers = { 'Content-Type': request.headers.get('Content-Type') ?? '' };
  const form = await new Response(body, { headers }).formData().catch(() => undefined);
  const [file, options] = [form?.get('file'), form?.get('options')];
  if (!file || typeof file === 'string') throw new Refusal(400, 'The request holds no file.');
  if (file.size > maxBytes) throw new Refusal(413, tooLarge);
  refuseUnstorableText(file.name);
  return {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
    options: typeof options === 'string' ? parseJson(options) : {},
  };
}

/** Whether the request is sent again, after a person agreed to what a reply with status 428 said. */
export const isConfirmed = ({ url }: Request) => new URL(url).searchParams.has('confirmed');
