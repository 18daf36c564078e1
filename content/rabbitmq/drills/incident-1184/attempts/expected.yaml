more-slots:
  about: Raises the prefetch, so the emails flow while the forgotten messages pile up.
  misses: backlog
