id: hold-the-refused
title: Hold what the broker refuses
brief: |
  `dispatch.js` reads orders from `input.json`, and publishes each one, as JSON, to the queue of its depot:
  `depot.city`, `depot.north` or `depot.south`. Each of those queues is on a different node. One of the nodes is down,
  and it can be a different one in each run. The broker nacks every message that is published to that node’s depot.
  `AMQP_URL` always names a node that is running.

  Publish every order that the broker refuses to the queue `orders.held`, unchanged and still persistent. The other
  orders must reach their depots once each, and must not go to `orders.held`. Exit only after every order has been
  confirmed, either in its depot or in `orders.held`.
hints:
  - >-
    Run it as it is. The first nack ends the program. You need the answer for each order, and must continue after a
    nack.
  - >-
    In amqplib, `sendToQueue` takes a callback after the options, which gets an error for a nack. In pika,
    `basic_publish` raises `pika.exceptions.NackError`.
  - >-
    In amqplib, wrap the callback in a promise, as `send` does in the lesson. In pika, put a `try` around each publish.
    On a nack, send the order to `orders.held`, and wait for that confirm too.

noun: order
nodes: 3
alsoOn: "4.3"
timing: { networkMs: 1000, diskMs: 8000 }
plays: 3

data:
  - name: depots
    is: list
    of: [{ name: city, node: 1 }, { name: north, node: 2 }, { name: south, node: 3 }]
  - name: closed
    is: oneOf
    when: the machine of `depot.{}` is the one that is down
    choices: [north, south, city]
  - { name: down, is: list, of: $depots, where: $item.name == $closed }
  - { name: open, is: list, of: $depots, except: $down }
  - name: liveNode
    is: value
    value: $(if($closed == 'city', 2, 1))
  - { name: more, is: range, when: "each depot has {} more orders", min: 0, max: 40 }
  - { name: city, is: orders, min: 2 + $more, max: 3 + $more, with: { depot: city } }
  - { name: north, is: orders, min: 2 + $more, max: 3 + $more, with: { depot: north } }
  - { name: south, is: orders, min: 2 + $more, max: 3 + $more, with: { depot: south } }
  - { name: all, is: list, of: [$city, $north, $south], shuffle: true }
  - { name: refused, is: list, of: $all, where: $item.depot == $closed }
  - { name: onlyRefused, is: sometimes, when: every order is for the depot that is down }
  - { name: orders, is: list, of: $all, where: $item.depot == $closed or not $onlyRefused }

story:
  - do: runPeer
    peer: office
    node: $liveNode
    label: The office declares `orders.held`
    actions:
      - { do: declareQueue, queue: orders.held }
  - do: runPeer
    forEach: $depots
    peer: $each.name
    node: $each.node
    label: "`depot.$each.name` is declared on node $each.node"
    actions:
      - { do: declareQueue, queue: depot.$each.name }
  - { do: stopNode, node: $down.0.node, label: Stop the node of one depot }
  - { do: run, program: dispatch, input: $orders, node: $liveNode, within: 1 minute + 2 seconds * count($orders) }

goals:
  - id: delivered
    title: The open depots get their orders, once each
    checks:
      - { queue: depot.$each.name, check: holds, items: $orders, where: $item.depot == $each.name, forEach: $open }
      - { queue: depot.$each.name, check: keepsMessages, forEach: $open }
  - id: held
    title: The refused orders are held, and no others
    checks:
      - queue: orders.held
        check: holds
        items: $refused
        allowOthers: true
        advice: The broker refuses a message with a nack, which does not include the body. Keep each order until you have its answer.
      - queue: orders.held
        check: holds
        items: $refused
        advice: Its depot was available. A nack applies to one message, and not to the ones before or after it.
      - queue: orders.held
        check: carries
        items: $refused
        properties: { deliveryMode: 2 }
        advice: A restart would lose a held order that is not persistent.
      - { queue: orders.held, check: keepsMessages }
  - id: confirmed
    title: Every order is confirmed somewhere before `dispatch` ends
    checks:
      - { program: dispatch, check: hadConfirmed, items: $orders, allowDuplicates: true }
      - { program: dispatch, check: finished }
