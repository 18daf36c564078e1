/** A mistake in what the user typed, set or saved. Its message is all that they need to see. */
export class InputError extends Error {
  override name = 'InputError';
}
