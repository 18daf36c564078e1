type Status = 400 | 401 | 403 | 404 | 409 | 413 | 423 | 424 | 428 | 429;

/**
 * Something that is turned down, with a message that is all the person needs to see.
 *
 * With an HTTP status, the message is for whoever made the request. Without one, it is for whoever runs the command or
 * wrote the file. It may then name paths and settings, so the site treats it as its own failure.
 */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status?: Status;

  constructor(status: Status, message: string, options?: ErrorOptions);
  constructor(message?: string, options?: ErrorOptions);
  constructor(first?: Status | string, second?: string | ErrorOptions, options?: ErrorOptions) {
    super(typeof second === 'string' ? second : String(first ?? ''), typeof second === 'object' ? second : options);
    if (typeof first === 'number') this.status = first;
  }
}

/** Whether a visitor may be shown it. Code that serves requests asks this, and not `instanceof`. */
export function refusesRequest(error: unknown, ...statuses: Status[]): error is Refusal & { status: Status } {
  if (!(error instanceof Refusal) || error.status === undefined) return false;
  return statuses.length === 0 || statuses.includes(error.status);
}

/** For a `catch` around work on the asker's own files, so that they are told of any mistake in them. */
export function blameRequest(error: unknown): never {
  throw error instanceof Refusal && error.status === undefined ? new Refusal(400, error.message) : error;
}

export function found<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw new Refusal(404, `There is no such ${what}.`);
  return value;
}
