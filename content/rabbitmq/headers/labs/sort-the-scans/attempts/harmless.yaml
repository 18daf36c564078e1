topology.js drop-durable: The brief has no restart of the broker.
topology.js drop-durable 2: The brief has no restart of the broker.
