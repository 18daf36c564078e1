// Usage: node scripts/build.mjs [STAGE...]. With no stage, builds everything that is out of date.
import { ensure } from './setup/ensure.mjs';

const names = process.argv.slice(2);
await ensure(names.length > 0 ? names : ['web']).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
