higher-limit:
  about: Raises the limit above what this shift needs.
  misses: lasting
