# Look first: what these commands print appears in the console.
rabbitmqctl list_policies
