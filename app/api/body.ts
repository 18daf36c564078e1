// Reads what a request holds, within limits.
import type { z } from 'zod';
import { checked } from '@/lib/classroom/checked.ts';
import { refuseUnstorableText } from '@/lib/classroom/storable-text.ts';
import { Refusal } from '@/lib/words/refusal.ts';

/** Above the largest source that a lab accepts, however it is encoded. */
const MAX_BODY_BYTES = 1_500_000;
/** Above the longest answer to a question, however it is encoded. */
export const MAX_ANSWER_BYTES = 100_000;
/** Checking a request costs by its values, and not by its length. The largest class needs three for each student. */
const MAX_VALUES = 20_000;

const megabytes = (bytes: number) => `${bytes / 1e6} MB`;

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

/** Counts without parsing: outside of strings, each value but the outermost follows a comma or an opening bracket. */
function hasTooManyValues(json: string): boolean {
  if (json.length <= MAX_VALUES) return false;
  let [values, isInString] = [0, false];
  for (let at = 0; at < json.length && values <= MAX_VALUES; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') at++;
    else if (!isInString && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values > MAX_VALUES;
}

function parseJson(text: string): unknown {
  if (hasTooManyValues(text)) {
    throw new Refusal(413, `A request can hold at most ${MAX_VALUES.toLocaleString('en')} values.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
  refuseUnstorableText(value);
  return value;
}

export const bytesOf = (request: Request, maxBytes = MAX_BODY_BYTES) =>
  readBytes(request, maxBytes, `This request can be at most ${megabytes(maxBytes)}.`);

export const valueIn = <Value>(body: Uint8Array, schema: z.ZodType<Value>) =>
  checked(schema, parseJson(new TextDecoder().decode(body)));

export const bodyOf = async <Value>(request: Request, schema: z.ZodType<Value>, maxBytes?: number) =>
  valueIn(await bytesOf(request, maxBytes), schema);

/** Reads a form with a `file` and, as JSON, its `options`: what `uploadForm` makes in the browser. */
export async function uploadOf(request: Request, maxBytes: number) {
  const tooLarge = `A file can be at most ${megabytes(maxBytes)}.`;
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
