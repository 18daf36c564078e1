# Commands for the broker. They run before the services start.
# A command that changes something at the prompt is added here for you.
rabbitmqctl set_policy capacity '^orders$' \
  '{"max-length": 100000, "overflow": "reject-publish", "dead-letter-exchange": "", "dead-letter-routing-key": "orders.parked"}' \
  --priority 5 --apply-to queues
