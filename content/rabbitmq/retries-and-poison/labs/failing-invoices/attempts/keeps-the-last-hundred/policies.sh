# Operations: refuse new invoices beyond 50 MB. The queue has never come near that.
rabbitmqctl set_policy invoices '^invoices$' \
  '{"max-length-bytes": 50000000, "overflow": "reject-publish", "delivery-limit": 4, "dead-letter-exchange": "invoices.dead"}' \
  --apply-to queues
