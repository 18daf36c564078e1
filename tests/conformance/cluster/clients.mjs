// What rabbitmqctl says of connections and channels.
export default (scenario) => {
  scenario.group()('connections-and-channels', async (t) => {
    const q = await t.queue('q');
    await t.send(q, ['a', 'b', 'c']);
    const consumer = await t.consume(q, { prefetch: 2 });
    const [first] = await consumer.received(2);
    await t.call(consumer.channel, 'TxSelect');
    consumer.channel.ack(first);
    for (const body of 'xyz') consumer.channel.sendToQueue(q, Buffer.from(body));
    await t.settle();
    const { localPort, remotePort } = t.conn.connection.stream;
    const list = async (command, columns = '') =>
      (await t.ctl(command, ...columns.split(' ').filter(Boolean))).lines
        .map((line) => line.replaceAll(localPort, 'CLIENT').replaceAll(remotePort, 'SERVER').replace(/<\S+>/g, 'PID'))
        .sort();
    return {
      connections: await list('list_connections'),
      terms: await list(
        'list_connections',
        'name channels protocol auth_mechanism vhost timeout frame_max channel_max ssl',
      ),
      channels: await list('list_channels'),
      work: await list(
        'list_channels',
        'name number transactional confirm messages_uncommitted acks_uncommitted messages_unconfirmed prefetch_count',
      ),
    };
  });
};
