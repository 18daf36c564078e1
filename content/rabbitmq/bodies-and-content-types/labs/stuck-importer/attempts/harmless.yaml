importer.js drop-prefetch: The brief sets no limit on how many messages it holds, and those that it holds come back if it stops.
importer.js drop-persistent: The brief is about where each message goes, and the broker never restarts in it.
importer.js drop-await waitForConfirms: The message is still published before the ack, on the same channel. The brief asks for no more, and promises nothing about a crash of the broker.
importer.js drop-await send: The message is still published before the ack, on the same channel. The brief asks for no more, and promises nothing about a crash of the broker.
importer.js sleep-for waitForConfirms: The message is still published before the ack, on the same channel. The brief asks for no more, and promises nothing about a crash of the broker.
importer.js sleep-for send: The message is still published before the ack, on the same channel. The brief asks for no more, and promises nothing about a crash of the broker.
