archiver.js drop-prefetch: The brief sets no limit on what the archiver holds, and its acks still arrive.
archiver.js add-expiration: The brief asks that each note be sent, and not that it wait for the dashboard.
