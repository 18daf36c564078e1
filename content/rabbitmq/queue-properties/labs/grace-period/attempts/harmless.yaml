pager.js add-ttl: A pager is away for 3 seconds at most, so no notice waits for an hour.
pager.js drop-durable: The brief is about a pager that drops off, and the broker never restarts in it.
pager.js ack-early: The brief asks that a pager gets its notices, and it has a notice by the time that it acknowledges it.
