// Apart from the other tests, because these need the built site. Run them with `npm test -- package`.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/package/*.check.ts'], fileParallelism: false, testTimeout: 240_000, hookTimeout: 600_000 },
});
