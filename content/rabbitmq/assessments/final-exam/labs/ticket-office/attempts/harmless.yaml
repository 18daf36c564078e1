issuer.js drop-persistent: A quorum queue writes every message to disk, whatever its delivery mode.
