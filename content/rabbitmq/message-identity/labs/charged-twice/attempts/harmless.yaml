billing.js drop-persistent: The brief has no restart of the broker.
billing.js drop-await waitForConfirms: The brief asks that a charge be published before the ack, and not that it be confirmed.
billing.js sleep-for waitForConfirms: The brief asks that a charge be published before the ack, and not that it be confirmed.
billing.js drop-await charge: The function `charge` publishes before it first waits, so the charge still goes before the ack.
billing.js sleep-for charge: The function `charge` publishes before it first waits, so the charge still goes before the ack.
