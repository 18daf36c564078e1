acks-in-a-callback:
  about: Acknowledges when the work reports success, and hands the order back if it fails.
  passes: true
smaller-prefetch:
  about: Expects a prefetch of 1 to limit the damage.
  misses: all-invoiced
never-acks:
  about: Keeps every order safe by never letting go of one.
  misses: none-left
  says: never acknowledged
automatic:
  about: Leaves the acknowledging to the broker.
  misses: any-moment
  says: automatic
outruns-the-stop:
  about: Makes the work quick enough to beat this stop, and still acknowledges first.
  misses: any-moment
  says: before publishing
skips-the-tax:
  about: Leaves out the slow call, so that there is nothing to wait for.
  misses: all-invoiced
  says: tax service
publisher-connection:
  about: Publishes on a second connection, and acknowledges on the invoice’s confirm.
  passes: true
ack-on-a-timer:
  about: Acknowledges after 1.6 seconds, whether or not the tax service has answered.
  misses: any-moment
  says: before publishing
acks-all-so-far:
  about: Acknowledges every earlier order too, though one may still be waiting for its tax.
  misses: any-moment
  says: before publishing
