more-memory:
  about: Raises the memory limit, which is not the one that was passed.
  misses: parcels
no-disk-limit:
  about: Turns the disk alarm off, so that a full disk would crash the node.
  misses: lasting
  says: at least 50 MB
also-all-the-memory:
  about: Corrects the disk limit, and leaves a watermark at which the node would be killed first.
  misses: lasting
  says: 6 GB
