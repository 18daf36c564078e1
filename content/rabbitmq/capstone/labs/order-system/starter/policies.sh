# Optional: `rabbitmqctl` commands, played after topology.js.
