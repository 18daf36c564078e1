title: Busy minutes cost us parcels
brief: |
  Since earlier today, some customers who order at a busy moment get their email but no parcel. At quiet times
  everything arrives. No service logs an error, and nobody has released any code.
hints:
  - >-
    For each queue, compare how many messages came in with how many were acknowledged.
  - >-
    Compare the first rush in the graphs with the later ones. Then ask the broker about the queue that changed.
cause: A length limit that was meant for another queue dropped the oldest messages
lesson: length-limits
debrief: |
  The operator policy `analytics` was meant for `page-views`, but its pattern `^pa` also matches `packing` and
  `parcels`. It limits a queue to 4 ready messages, and by default a full queue drops its oldest message without telling
  anyone.

  The sign is a queue that takes in more than it delivers, and yet stays short. `list_policies` does not show operator
  policies: use `list_operator_policies`. Anchor a pattern at both ends. A higher limit still loses orders on a busier
  day.
