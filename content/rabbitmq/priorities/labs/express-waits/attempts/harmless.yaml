packer.js add-expiration: The brief does not say how long `packed` must keep its records.
packer.js drop-persistent: The broker does not restart in this brief.
packer.js drop-await waitForConfirms: The brief asks that a parcel be published before the ack, and it still is.
packer.js sleep-for waitForConfirms: The brief asks that a parcel be published before the ack, and it still is.
