topology.js drop-durable: The broker does not restart in this brief.
topology.js drop-durable 3: The broker does not restart in this brief.
