// amqplib, and its method codec, which its package does not export.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

export const amqp = require('amqplib');
export const defs = require(join(dirname(require.resolve('amqplib')), 'lib/defs.js'));
