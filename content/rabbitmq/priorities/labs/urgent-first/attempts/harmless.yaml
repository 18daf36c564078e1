outbox.js drop-durable: The broker does not restart in this brief.
outbox.js drop-persistent: The broker does not restart in this brief.
outbox.js sleep-for waitForConfirms: The broker does not fail in this brief, so mail that has reached it stays.
