topology.js drop-durable 2: The broker does not restart in this brief.
