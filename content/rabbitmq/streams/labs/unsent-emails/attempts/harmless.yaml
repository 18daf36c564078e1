mailer.js add-expiration: The brief asks that an order reach `emails`, and not how long it may wait there.
mailer.js drop-persistent: Only the mailer is restarted in this brief, and not the broker.
mailer.js drop-persistent 2: Only the mailer is restarted in this brief, and not the broker.
mailer.js drop-await waitForConfirms: The broker does not fail in this brief, and the mailer is never killed in the middle of an order.
mailer.js sleep-for waitForConfirms: The broker does not fail in this brief, and the mailer is never killed in the middle of an order.
mailer.js ack-early: An ack to a stream removes nothing. It only asks for the next order.
