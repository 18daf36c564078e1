one-on-every-node:
  about: Consumes through all three nodes from the start, so that two consumers are left.
  passes: true
same-node-again:
  about: Keeps trying the node that died.
  misses: all-packed
only-reconnects:
  about: Opens a new connection, and expects the consumer to come with it.
  misses: all-packed
  says: still in
no-error-listener:
  about: Has the loop, but the connection's error event ends the program first.
  misses: alive
stays-on-node-2:
  about: Dodges the kill by connecting to another node.
  misses: all-packed
stays-on-node-3:
  about: The same dodge, on the last node.
  misses: all-packed
recovery-on-each-node:
  about: Has amqplib recover a connection to each node, each with a consumer of its own.
  passes: true
acks-on-a-dead-channel:
  about: Works for a moment before each ack, which throws if the node has died in that moment.
  misses: alive
listens-once-consuming:
  about: Listens for the loss of its connection only once it is consuming, which is all that the brief asks.
  passes: true
