checkout.js drop-persistent: A quorum queue writes every message to disk, whatever its delivery mode.
worker.js drop-persistent: A stream writes every message to disk, whatever its delivery mode.
