sender.js drop-prefetch: The brief sets no limit on what the sender holds.
sender.js drop-persistent: Only the sender is restarted in this brief, and not the broker.
topology.js drop-durable: Only the sender is restarted in this brief, and not the broker.
topology.js drop-durable 3: Only the sender is restarted in this brief, and not the broker.
topology.js drop-durable 4: Only the sender is restarted in this brief, and not the broker.
sender.js drop-await waitForConfirms: The brief asks that a hook be published onward before the ack, and it still is.
topology.js add-ttl: The brief does not say how long `hooks.sent` must keep its records.
topology.js add-ttl 3: A hook that expires in `hooks` goes to the waiting queue, and the sender is never away for an hour.
