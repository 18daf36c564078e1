rabbitmqctl set_policy orders '^orders$' \
  '{"dead-letter-exchange": "dead", "dead-letter-routing-key": "orders"}' --apply-to queues
rabbitmqctl set_policy refunds '^refunds$' \
  '{"dead-letter-exchange": "dead", "dead-letter-routing-key": "refunds"}' --apply-to queues
