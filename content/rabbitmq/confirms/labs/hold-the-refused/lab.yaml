id: hold-the-refused
title: Hold what the broker refuses
brief: |
  `dispatch.js` reads orders from `input.json`, and publishes each one, as JSON, to the queue of its depot:
  `depot.city`, `depot.north` or `depot.south`. Each of those lives on its own machine. Tonight one of the machines
  is down, and tomorrow it could be another. The broker nacks whatever is published to that depot. `AMQP_URL` always
  names a machine that is running.

  Publish every order that the broker refuses, unchanged and still persistent, to the queue `orders.held`. The others must
  reach their depots once each, and must not be held. End only when every order has been confirmed in one place or the other.
hints:
  - Run it as it is. The first nack ends the program. You need the answer for each order, and to carry on after a no.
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
        advice: A refusal is a nack, and the message does not come back with it.
      - queue: orders.held
        check: holds
        items: $refused
        advice: Its depot was open. A nack is about one message, and not about those around it.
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
