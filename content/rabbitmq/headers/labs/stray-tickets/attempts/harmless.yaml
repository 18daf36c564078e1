gateway.js add-expiration: The brief asks where a ticket goes and what it gives away, and not how long it may wait.
gateway.js drop-persistent: The brief has no restart of the broker.
gateway.js sleep-for waitForConfirms: The brief does not ask for confirms, and the messages are sent before the connection closes.
