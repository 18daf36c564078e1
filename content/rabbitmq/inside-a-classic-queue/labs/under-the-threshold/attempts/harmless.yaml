scanner.js add-expiration: The brief is about the size of a scan, and not how long it may wait.
scanner.js drop-persistent: The broker does not restart in this brief.
scanner.js sleep-for waitForConfirms: The broker does not fail in this brief, so a scan that has reached it stays.
