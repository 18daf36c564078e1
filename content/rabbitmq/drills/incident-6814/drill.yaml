title: The whole shop has frozen
brief: |
  Customers press Buy, and the page spins. It began all at once. Every service is running and connected, none logs an
  error, and nobody has released any code.
hints:
  - >-
    Everything stopped at the same moment. What do all the services share?
  - >-
    `help` lists the commands. Look at the connections, and at the node itself.
cause: A disk alarm blocked every publisher
lesson: under-pressure
debrief: |
  Somebody set the free disk limit to 500 GB, meaning 500 MB. The node has less than that free, so it raised a disk
  alarm and blocked each connection at its next publish. A blocked publisher gets no error. Its confirms just do not
  come.

  The sign is that all rates fall to zero together. `status` lists the alarms, and `list_connections name state` shows
  who is blocked. Correct the limit, but keep one: it is what stops a full disk from crashing the node.
