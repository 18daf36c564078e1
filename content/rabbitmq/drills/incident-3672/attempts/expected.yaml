right-unit:
  about: Makes it 15 minutes, which a long outage still exceeds.
  misses: lasting
