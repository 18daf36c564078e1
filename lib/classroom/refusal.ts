/** A request that is turned down, with its HTTP status and a message for the person who made it. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 423 | 424 | 428 | 429,
    message: string,
  ) {
    super(message);
  }
}

export function found<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw new Refusal(404, `There is no such ${what}.`);
  return value;
}
