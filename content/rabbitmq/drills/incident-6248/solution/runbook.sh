# Commands for the broker. They run before the services start.
# A command that changes something at the prompt is added here for you.
rabbitmqctl set_policy retries '^orders\.retry$' \
  '{"message-ttl": 3000, "dead-letter-exchange": "shop", "dead-letter-routing-key": "order.placed"}' --apply-to queues
