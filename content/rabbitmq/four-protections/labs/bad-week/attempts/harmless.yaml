shop.js drop-persistent 3: A quorum queue writes every message to disk, whatever its delivery mode.
shop.js sleep-for waitForConfirms: The restart is a clean one, which writes what the broker has. The brief does not ask for confirms.
