quoter.js add-ttl: A reply is of no use after 2 seconds.
quoter.js add-expiration: A request is of no use after 2 seconds.
quoter.js add-expiration 2: The brief asks for right quotes, and not how long they may wait.
quoter.js drop-persistent: The brief has no restart of the broker.
quoter.js sleep-for waitForConfirms: The brief does not ask for confirms, and the messages are sent before the connection closes.
