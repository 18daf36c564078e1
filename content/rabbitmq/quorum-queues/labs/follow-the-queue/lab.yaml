title: Fail over with the queue
brief: |
  `packing` is a quorum queue on three nodes, so it keeps working when any one of them fails. But `packer.js` is
  connected to one of those nodes, and stops if that node fails.

  Once the packer is consuming, one node is killed, and stays down. It could be any of the three, at any moment. Make
  `packer.js` continue within ten seconds, and acknowledge every order itself. It will not be restarted, and it must not
  open more and more connections. The environment variable `AMQP_URLS` has the addresses of all the nodes, separated by
  commas.

  On RabbitMQ 4.3, the orders that the packer held when its node failed are requeued only after a minute. The lab waits
  for those.
hints:
  - Run it as it is. The queue has a new leader within a second. What happened to the packer?
  - >-
    A new connection starts with nothing: it needs a new channel, a new prefetch and a new consumer. Put all of that in
    one function, and call it again when the connection is lost.
  - >-
    In amqplib, wait for the `close` event, and listen for `error` too, or it ends the program. In pika, catch
    `pika.exceptions.AMQPConnectionError` around it all. The dead node refuses connections, so on each try take the next
    address in the list.
steps:
  declare: The warehouse declares the quorum queue `packing`
  first-orders: The shop publishes some orders
  kill: Kill the node that `AMQP_URL` points at
  lull: The shop may be quiet for a while
  other-node: The shop publishes more, through another node
  finish: Give `packer` ten seconds to finish them
  held: On 4.3, wait for the orders that went to the dead node
goals:
  alive: "`packer` keeps running when its node fails"
  all-packed: "`packer` finishes every order, old and new"
