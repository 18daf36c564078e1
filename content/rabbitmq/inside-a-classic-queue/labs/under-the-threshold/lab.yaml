title: Stay under the threshold
brief: |
  The classic queue `scans` can grow to millions of messages. Each message should go to the per-queue store, where it
  uses no memory. A scan is under 3,000 bytes of JSON, so it should fit. But every message is going to the shared store.

  `scanner.js` reads jobs from `input.json`, each with a `scan` and a `context`. Change it so that every message is
  small enough for the per-queue store. The body must still be the whole scan, as JSON. From the context, the consumer
  needs only `trace-id` and `depot`, as headers. A context can have any other entries, of any size.
hints:
  - Run it, and read how large a body really is. There are two things to trim.
  - The threshold is 4096 bytes, for the body, the properties and the headers together.
  - Write the JSON without indentation, and copy only the two headers that the consumer needs.
steps:
  declare: The warehouse declares `scans`
goals:
  whole: Every scan is in `scans`, whole
  small: No scan goes to the shared store
  traceable: Each scan still has the two headers
