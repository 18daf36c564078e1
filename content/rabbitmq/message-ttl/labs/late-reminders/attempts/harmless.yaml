schedule.js add-expiration: The shorter TTL of the queue ends first, and dead-lettering removes the expiration.
schedule.js sleep-for waitForConfirms: The broker does not crash in this brief, so a reminder that has reached it stays.
