higher-limit:
  about: Raises the limit above what this shift needs.
  misses: lasting
huge-limit:
  about: Raises the limit very far, and still discards orders at it.
  misses: lasting
