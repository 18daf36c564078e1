// npm runs this before it packs the project, or installs it from git. It also runs it after `npm ci`, to no purpose.
import { realpathSync } from 'node:fs';
import { ensure, root } from './setup/ensure.mjs';
import { nameExternalsPlainly } from './setup/externals.mjs';

const { npm_command: command, npm_config_local_prefix: project = root } = process.env;
const isWorkOnCheckout = !['pack', 'publish'].includes(command) && realpathSync(project) === realpathSync(root);

if (!isWorkOnCheckout) {
  try {
    await ensure(['web']);
    nameExternalsPlainly(root);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
