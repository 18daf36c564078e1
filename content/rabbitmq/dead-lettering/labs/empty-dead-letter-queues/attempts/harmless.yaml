topology.js drop-durable: The broker does not restart in this brief.
