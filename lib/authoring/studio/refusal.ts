/** Why the studio turned a request down, in words for the author. */
export class StudioRefusal extends Error {
  override name = 'StudioRefusal';

  constructor(
    readonly kind: 'invalid' | 'missing' | 'conflict',
    message: string,
  ) {
    super(message);
  }
}
