// The shorthands of `t` for declaring, publishing, fetching and consuming.

const queues = (t) => ({
  /** Declares a queue (durable unless `flags` say otherwise) and returns its name. */
  async queue(short, args = {}, flags = {}) {
    return (await t.ch.assertQueue(t.name(short), { ...flags, arguments: args })).queue;
  },
  async exchange(short, type, options) {
    return (await t.ch.assertExchange(t.name(short), type, options)).exchange;
  },
  /** Declares a queue and binds it. */
  async boundQueue(short, exchange, key = '', bindingArgs = {}, queueArgs = {}) {
    const queue = await t.queue(short, queueArgs);
    await t.ch.bindQueue(queue, exchange, key, bindingArgs);
    return queue;
  },
  /** A fanout exchange `dlx` and a classic queue `dead` bound to it. */
  async deadLetters() {
    const dlx = await t.exchange('dlx', 'fanout');
    return { dlx, dead: await t.boundQueue('dead', dlx) };
  },

  /** Ready messages and consumers, once the broker is quiet. */
  async counts(queue) {
    await t.settle();
    const { messageCount, consumerCount } = await t.ch.checkQueue(queue);
    return { messages: messageCount, consumers: consumerCount };
  },
  /** Whether a passive declare finds the queue. */
  exists: async (queue) => (await t.attempt((channel) => channel.checkQueue(queue))).code !== 404,
});

const messages = (t) => ({
  /** Publishes on a confirm channel and resolves to 'ack' or 'nack'. */
  publish(exchange, key, body, options, channel = t.ch) {
    return new Promise((resolve, reject) => {
      channel.publish(exchange, key, Buffer.from(body), options, (error) => {
        if (!error) resolve('ack');
        else if (error.message === 'message nacked') resolve('nack');
        else reject(error);
      });
    });
  },
  /** Publishes each body straight to a queue, one confirm at a time. Resolves to the confirms. */
  async send(queue, bodies, options) {
    const confirms = [];
    for (const body of bodies) confirms.push(await t.publish('', queue, body, options));
    return confirms;
  },

  /** basic.get with manual acknowledgement, repeated until there is a message. */
  async take(queue, channel = t.ch) {
    const message = await t.until(() => channel.get(queue));
    if (!message) throw new Error(`no message arrived in ${queue}`);
    return message;
  },
  /** Empties a queue with basic.get, after waiting for it to hold `atLeast` messages. */
  async drain(queue, atLeast = 0) {
    if (atLeast > 0) await t.until(async () => (await t.ch.checkQueue(queue)).messageCount >= atLeast);
    await t.settle();
    const messages = [];
    for (;;) {
      const message = await t.ch.get(queue, { noAck: true });
      if (!message) return messages;
      messages.push(message);
    }
  },
  /** Like `drain`, in the short form of `bodies`. */
  drainBodies: async (queue, atLeast) => t.bodies(await t.drain(queue, atLeast)),
  /** The short form of messages: the body, and a mark on redeliveries. */
  bodies: (messages) => messages.map((m) => `${m.content}${m.fields.redelivered ? ' (redelivered)' : ''}`),
});

const consumers = (t) => ({
  /** Starts a consumer, on a new channel unless one is given. Other options go to amqplib. */
  async consume(queue, { channel, prefetch, onMessage, ...options } = {}) {
    channel ??= await t.channel();
    if (prefetch !== undefined) await channel.prefetch(prefetch);
    const messages = [];
    const consumer = {
      channel,
      messages,
      cancelled: false, // whether the broker sent basic.cancel
      /** Everything delivered so far, after waiting for `atLeast` messages and then for quiet. */
      async received(atLeast = 0) {
        await t.until(() => messages.length >= atLeast);
        await t.settle();
        return [...messages];
      },
      bodies: async (atLeast) => t.bodies(await consumer.received(atLeast)),
    };
    const deliver = (message) => {
      if (message === null) {
        consumer.cancelled = true;
        return;
      }
      messages.push(message);
      onMessage?.(message, channel);
    };
    consumer.tag = (await channel.consume(queue, deliver, options)).consumerTag;
    return consumer;
  },
});

export const messagingContext = (t) => ({ ...queues(t), ...messages(t), ...consumers(t) });
