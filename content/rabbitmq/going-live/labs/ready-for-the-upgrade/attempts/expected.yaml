names-version-2:
  about: Changes the version to 2 instead of leaving it out.
  passes: true
still-nacks:
  about: Mends the two errors, and misses the change that raises none.
  misses: parks
keeps-the-version:
  about: Makes the queue durable, and still asks for CQv1.
  misses: declares
exclusive:
  about: Makes the queue exclusive, which shuts the dashboards out.
  misses: goes-away
stays-for-ever:
  about: Makes the queue durable, with nothing to remove it.
  misses: goes-away
  says: Nothing deletes it
never-retries:
  about: Parks a mail at its first failure.
  misses: parks
  says: delivery_limit
reports-everything:
  about: Acknowledges the mail that failed, and reports it as sent.
  misses: [parks, reports]
