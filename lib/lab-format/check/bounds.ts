import { formatCount } from '../../words/counted.ts';
import { fitsShortString, LIMITS } from '../limits.ts';
import { LabMistake, type Path } from '../mistake.ts';

const isPlain = (value: object) => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;

/** Throws unless this is JSON of a bounded size. An alias counts each time, and one that holds itself is too deep. */
export function checkBounds(whole: unknown, what = 'A lab'): void {
  let [values, characters] = [0, 0];
  function visit(value: unknown, path: Path): void {
    const refuse = (message: string) => new LabMistake(message, path);
    characters += typeof value === 'string' ? value.length : 0;
    if (++values > LIMITS.values || characters > LIMITS.characters) {
      throw refuse(
        `${what} may hold at most ${formatCount(LIMITS.values)} values and ${formatCount(LIMITS.characters)} characters, counting an alias each time that it is used.`,
      );
    }
    if (typeof value === 'number' && !Number.isFinite(value)) throw refuse('A number must be finite.');
    if (typeof value !== 'object' || value === null) return;
    if (!isPlain(value)) throw refuse(`${what} holds only text, numbers, lists and records.`);
    if (path.length >= LIMITS.depth) throw refuse(`${what} may be at most ${LIMITS.depth} levels deep.`);
    for (const [key, inner] of Object.entries(value)) {
      if (key === '__proto__') throw new LabMistake('Nothing can be called `__proto__`.', [...path, key]);
      if (!fitsShortString(key)) throw refuse('A name may be at most 255 bytes long.');
      characters += key.length;
      visit(inner, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  }
  visit(whole, []);
}
