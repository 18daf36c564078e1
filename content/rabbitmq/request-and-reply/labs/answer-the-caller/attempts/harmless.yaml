stock.js drop-prefetch: The brief sets no limit on how many requests the server holds.
stock.js add-expiration: A till is waiting for its answer, and has no use for one that is an hour old.
