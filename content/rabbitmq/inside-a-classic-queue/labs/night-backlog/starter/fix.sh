# Run in the evening, before the backlog builds up.
rabbitmqctl list_policies
