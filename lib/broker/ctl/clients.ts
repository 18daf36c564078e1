/** `list_connections` and `list_channels`. */
import type { ChannelReport, SessionReport } from '../clients.ts';
import { nodeName } from '../cluster.ts';
import { USER } from '../names.ts';
import type { ControlCommand, Invocation } from './invocation.ts';
import { type Columns, cell, listing, Printed, print } from './rows.ts';

type ChannelRow = ChannelReport & { connection: SessionReport };

const nameOf = ({ peerHost, peerPort, host, port }: SessionReport) => `${peerHost}:${peerPort} -> ${host}:${port}`;
/** There are no Erlang processes, so the numbers are those of the connection and the channel. */
const pidOf = ({ node, id }: SessionReport, channel = 0) => `<${nodeName(node)}.${id}.${channel}.0>`;

const connectionsIn = ({ core }: Invocation) =>
  [...core.sessions].filter(({ isOpen }) => isOpen).map((session) => session.report());

const connectionColumns = (vhost: string): Columns<SessionReport> => ({
  pid: (row) => pidOf(row),
  name: nameOf,
  host: (row) => row.host,
  port: (row) => row.port,
  peer_host: (row) => row.peerHost,
  peer_port: (row) => row.peerPort,
  ssl: () => false,
  state: (row) => row.state,
  channels: (row) => row.channels.length,
  protocol: () => new Printed('{0,9,1}', [0, 9, 1]),
  auth_mechanism: (row) => row.mechanism,
  user: () => USER,
  vhost: () => vhost,
  timeout: (row) => row.heartbeat,
  frame_max: (row) => row.frameMax,
  channel_max: (row) => row.channelMax,
  client_properties: ({ clientProperties: table }) =>
    new Printed(
      cell(table, false, (asSent) => asSent),
      table,
    ),
  connected_at: (row) => row.connectedAt,
});

const channelColumns = (vhost: string): Columns<ChannelRow> => ({
  pid: (row) => pidOf(row.connection, row.number),
  connection: (row) => pidOf(row.connection),
  name: (row) => `${nameOf(row.connection)} (${row.number})`,
  number: (row) => row.number,
  user: () => USER,
  vhost: () => vhost,
  transactional: (row) => row.transactional,
  confirm: (row) => row.confirm,
  consumer_count: (row) => row.consumers,
  messages_unacknowledged: (row) => row.unacked,
  messages_uncommitted: (row) => row.uncommittedMessages,
  acks_uncommitted: (row) => row.uncommittedAcks,
  messages_unconfirmed: (row) => row.unconfirmed,
  prefetch_count: (row) => row.prefetch,
});

export const CLIENT_LISTINGS: Record<string, ControlCommand> = {
  list_connections: listing((call) => {
    const defaults = ['user', 'peer_host', 'peer_port', 'state'];
    print(call, connectionColumns(call.vhost), defaults, connectionsIn(call), ['Listing connections ...']);
  }),
  list_channels: listing((call) => {
    const rows = connectionsIn(call).flatMap((connection) =>
      connection.channels.map((row) => ({ ...row, connection })),
    );
    const defaults = ['pid', 'user', 'consumer_count', 'messages_unacknowledged'];
    print(call, channelColumns(call.vhost), defaults, rows, ['Listing channels ...']);
  }),
};
