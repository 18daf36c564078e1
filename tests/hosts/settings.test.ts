import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { checkSettings, publicOrigin } from '@/lib/hosts/node/settings.ts';
import { Refusal } from '@/lib/words/refusal.ts';
import { mutated } from '../support/mutations.ts';

afterEach(() => vi.unstubAllEnvs());

const PIECES = [...':/@?#% [\\"é', '//', '..', ':99999', 'x'.repeat(300), '/package.json/'];

test.each([
  ['WARREN_URL', 'https://warren.example.edu:8443/'],
  ['DATABASE_URL', 'postgresql://warren:hunter2@db.example.edu/warren'],
  ['WARREN_CONTENT', 'content'],
])('%s with a few slips is taken, or refused by name and without a password', (name, sound) => {
  const property = fc.property(mutated(sound, PIECES), (text) => {
    vi.stubEnv(name, text);
    try {
      checkSettings();
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(error.message).toContain(name);
      expect(error.message).not.toContain('hunter2');
      return;
    }
    expect(publicOrigin() ?? 'http://unset').toMatch(/^https?:\/\/[^/?#@\s]+$/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
