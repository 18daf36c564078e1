relay.js add-expiration: The brief asks what each message carries, and not how long it may wait.
relay.js drop-persistent: The brief has no restart of the broker.
relay.js sleep-for waitForConfirms: The brief does not ask for confirms, and the messages are sent before the connection closes.
