# Commands for the broker. They run before the services start.
# A command that changes something at the prompt is added here for you.
rabbitmqctl set_policy orders '^orders$' '{"dead-letter-exchange": "", "dead-letter-routing-key": "orders.parked"}' --priority 1 --apply-to queues
