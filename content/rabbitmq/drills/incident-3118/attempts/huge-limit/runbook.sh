# Commands for the broker. They run before the services start.
# A command that changes something at the prompt is added here for you.
rabbitmqctl set_operator_policy analytics '^pa' '{"max-length": 100000}' --apply-to queues
