/** The offers and checks of opening a connection. */
import { nodeName } from '../../broker/cluster.ts';
import { AmqpError, accessRefused } from '../../broker/errors.ts';
import { fromPlainTable, type Table, textOf } from '../../broker/fields.ts';
import { USER } from '../../broker/names.ts';
import type { ReleaseTraits } from '../../broker/releases.ts';
import { decodeText } from '../../broker/text.ts';
import { ByteReader, ByteWriter, DecodeError } from '../bytes.ts';
import { DEFAULT_FRAME_MAX, PROTOCOL_HEADER } from '../frames.ts';
import type { Method, MethodInit } from '../methods.ts';
import { readTable } from '../tables.ts';

export const OFFER = { channelMax: 2047, frameMax: DEFAULT_FRAME_MAX, heartbeat: 60 };

const CAPABILITIES = [
  'publisher_confirms',
  'exchange_exchange_bindings',
  'basic.nack',
  'consumer_cancel_notify',
  'connection.blocked',
  'consumer_priorities',
  'authentication_failure_close',
  'per_consumer_qos',
  'direct_reply_to',
];

export const isSupportedProtocol = (header: Uint8Array) =>
  [decodeText(PROTOCOL_HEADER), 'AMQP\x01\x01\x00\x09'].includes(decodeText(header));

/** The protocol header that a client is shown when its own is refused. */
export function counterOffer(release: ReleaseTraits, header: Uint8Array): Uint8Array {
  const isNearMiss = decodeText(header, 0, 6) === 'AMQP\0\0' && (header[6] ?? 0) >= 9;
  return isNearMiss || !release.speaksAmqp1
    ? PROTOCOL_HEADER
    : Uint8Array.of(...PROTOCOL_HEADER.subarray(0, 4), 3, 1, 0, 0);
}

export const startMethod = (release: ReleaseTraits): MethodInit => ({
  name: 'connection.start',
  versionMajor: 0,
  versionMinor: 9,
  serverProperties: fromPlainTable({
    capabilities: Object.fromEntries(CAPABILITIES.map((name) => [name, true])),
    cluster_name: nodeName(1),
    copyright: 'The Warren authors',
    information: `Warren's model of RabbitMQ ${release.version}, for teaching and tests`,
    platform: 'Warren',
    product: 'RabbitMQ',
    version: release.version,
  }),
  mechanisms: release.mechanisms.join(' '),
  locales: 'en_US',
});

export function hasCapability(clientProperties: Table, name: string): boolean {
  const capabilities = clientProperties.get('capabilities');
  return capabilities?.type === 'table' && capabilities.value.get(name)?.value === true;
}

/** An AMQPLAIN response is a field table, which a long string's length turns into one that can be read. */
function tableCredentials(response: string): (string | undefined)[] {
  const writer = new ByteWriter();
  writer.longstr(response);
  try {
    const table = readTable(new ByteReader(writer.take()));
    return [textOf(table.get('LOGIN')), textOf(table.get('PASSWORD'))];
  } catch (error) {
    if (error instanceof DecodeError) return [];
    throw error;
  }
}

export function checkLogin(release: ReleaseTraits, { mechanism, response }: Method<'connection.start-ok'>): void {
  if (!release.mechanisms.includes(mechanism)) {
    throw new AmqpError('COMMAND_INVALID', `unknown authentication mechanism '${mechanism}'`);
  }
  if (mechanism === 'ANONYMOUS') return;
  const [user, password] = mechanism === 'PLAIN' ? response.split('\0').slice(1) : tableCredentials(response);
  if (user === undefined || password === undefined) throw new AmqpError('SYNTAX_ERROR', 'response invalid');
  if (user === USER && password === USER) return;
  throw accessRefused(
    `Login was refused using authentication mechanism ${mechanism}. For details see the broker logfile.`,
  );
}

/** Zero would mean no limit, which is more than was offered. RabbitMQ hangs up without saying why. */
export function checkTuning(release: ReleaseTraits, { frameMax, channelMax }: Method<'connection.tune-ok'>): void {
  const framesFit = frameMax >= release.minFrameBytes && frameMax <= OFFER.frameMax;
  if (framesFit && channelMax >= 1 && channelMax <= OFFER.channelMax) return;
  throw new AmqpError(
    'NOT_ALLOWED',
    `negotiated frame_max = ${frameMax} or channel_max = ${channelMax} is out of range`,
  );
}
