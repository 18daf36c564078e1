rabbitmqctl set_policy orders '^orders$' \
  '{"max-length": 10, "overflow": "reject-publish", "delivery-limit": 2, "dead-letter-exchange": "", "dead-letter-routing-key": "orders.parked"}' \
  --apply-to queues
