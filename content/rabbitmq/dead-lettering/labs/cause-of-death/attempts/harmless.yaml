coroner.js drop-prefetch: The brief sets no limit on what the coroner holds.
coroner.js add-expiration: The brief does not say how long a report must be kept.
coroner.js drop-persistent: The broker does not restart in this brief.
coroner.js drop-await waitForConfirms: The brief asks that the report be published before the ack, and it still is.
coroner.js sleep-for waitForConfirms: The brief asks that the report be published before the ack, and it still is.
