migrate.js add-expiration: The properties that are copied from the order replace that expiration, so none is sent.
