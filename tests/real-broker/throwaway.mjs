import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { parseTarget } from '../../lib/authoring/real-broker/target.ts';
import { managedBroker } from '../conformance/lib/real-broker.mjs';

const RABBIT = fileURLToPath(new URL('../conformance/rabbit', import.meta.url));
/** The releases that conda-forge has. */
export const VERSIONS = { 4.2: '4.2.5', 3.13: '3.13.7', '3.10': '3.10.8' };
const MAX_WAIT_MS = 70_000;

/** Starts real nodes, node k on `port + k - 1`, and deletes them afterwards. */
export async function withThrowaway({ port, release, nodes }, use) {
  const broker = managedBroker({ port, release, nodes });
  const rabbit = (verb) =>
    `env RABBIT_VERSION=${VERSIONS[release]} sh -c 'exec "$0" ${verb} $((${port - 1} + {node})) "$@"' '${RABBIT}'`;
  const commands = {
    'stop-node': rabbit('stop'),
    'kill-node': rabbit('kill'),
    'start-node': rabbit('start'),
    rabbitmqctl: rabbit('ctl'),
  };
  async function ctl(...words) {
    const { ok, lines } = await broker.ctl(words);
    assert.ok(ok, lines.join('\n'));
    return lines;
  }
  /** Adds a virtual host, and gives what `warren check --broker` would be told about it. */
  async function addTarget(vhost) {
    await ctl('add_vhost', vhost);
    await ctl('set_permissions', '-p', vhost, 'guest', '.*', '.*', '.*');
    const urls = Array.from({ length: nodes }, (_, index) => `${broker.urlOf(index + 1)}/${vhost}`);
    return parseTarget(urls, commands, MAX_WAIT_MS);
  }
  try {
    await broker.start();
    await use({ addTarget });
  } finally {
    await broker.stop();
  }
}
