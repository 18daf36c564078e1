topology.js add-ttl: Only recent frames are of any use.
topology.js drop-durable: The broker does not restart in this brief.
