# Run before topology.js.
rabbitmqctl list_policies
