mailer.js drop-prefetch: The brief sets no limit on what the mailer holds.
mailer.js add-expiration: The reports are for a live dashboard, and their whole queue may go within an hour.
mailer.js add-ttl: The reports are for a live dashboard, and their whole queue may go within an hour.
