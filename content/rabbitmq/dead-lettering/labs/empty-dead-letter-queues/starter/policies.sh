rabbitmqctl set_policy orders '^orders$' \
  '{"dead-letter-exchange": "dead"}' --apply-to queues
rabbitmqctl set_policy refunds '^refunds$' \
  '{"dead-letter-exchange": "dead"}' --apply-to queues
