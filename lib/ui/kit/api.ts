export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server could not be reached. */
    readonly status: number,
  ) {
    super(message);
  }

  get offline(): boolean {
    return this.status === 0 || (this.status >= 502 && this.status <= 504);
  }

  /** The request itself is at fault, so sending it again cannot help. */
  get permanent(): boolean {
    return [400, 404, 413].includes(this.status);
  }
}

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Sent as JSON, unless it is a form. */
  body?: unknown;
  /** Whose work this is. The server refuses it if someone else has signed in meanwhile. */
  userId?: string;
  timeoutMs?: number;
  /** Lets the request finish, if it is small, after its page has closed. */
  keepalive?: boolean;
}

const TIMEOUT_MS = 30_000;
/** Browsers refuse to keep larger requests alive. */
const KEEPALIVE_CHARACTERS = 20_000;
const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';
const TOO_SLOW = 'The server has not answered in time. It may still have done what you asked.';

export async function callApi<Reply>(path: string, call: Call = {}): Promise<Reply> {
  const { method, body, userId, keepalive, timeoutMs = TIMEOUT_MS } = call;
  const unreachable = () => new ApiError(signal.aborted ? TOO_SLOW : UNREACHABLE, 0);
  const isForm = body instanceof FormData;
  const signal = AbortSignal.timeout(timeoutMs);
  const text = JSON.stringify(body);
  const response = await fetch(`/api/${path}`, {
    method,
    body: isForm ? body : text,
    headers: { ...(!isForm && { 'Content-Type': 'application/json' }), ...(userId && { 'Warren-User': userId }) },
    signal,
    keepalive: keepalive && text.length < KEEPALIVE_CHARACTERS,
  }).catch(() => undefined);
  if (!response) throw unreachable();
  const reply = await response.json().catch(() => undefined);
  if (!response.ok) throw new ApiError(reply?.message ?? `The server answered ${response.status}.`, response.status);
  if (reply === undefined) throw unreachable();
  return reply;
}

/** `crypto.randomUUID` is missing on plain HTTP, which a classroom's network may well use. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
