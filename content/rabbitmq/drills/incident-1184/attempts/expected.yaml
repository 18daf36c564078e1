more-slots:
  about: Raises the prefetch, so the emails flow while the forgotten messages pile up.
  misses: backlog
routes-around:
  about: Keeps orders with no address out of the queue, and leaves the one that is in it.
  misses: backlog
