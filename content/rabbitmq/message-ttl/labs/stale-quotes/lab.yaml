id: stale-quotes
title: Stop stale quotes from reaching the trader
brief: |
  A price feed publishes quotes directly to the queue `quotes`, so their routing key is `quotes`. A quote is valid for
  60 seconds, and after that it is stale. Yesterday the trader came back from a break, worked through the backlog, and
  bought at prices that were out of date.

  You cannot change the feed or the trader. You can change `topology.js`, which runs once, on an empty broker, before
  either of them starts.

  Make the broker expire any quote that has waited in `quotes` for 60 seconds, but not sooner. The auditors want to see
  which quotes expired, so each one must be dead-lettered to the queue `quotes.stale`, and stay there. If you need an
  exchange, give it any name.
hints:
  - >-
    There are two jobs here: making quotes expire, and saying where they go. Both are arguments of `quotes`. Do the
    first, run, and see what becomes of the old quotes.
  - >-
    `x-message-ttl` is in milliseconds. `x-dead-letter-exchange` names an exchange, never a queue, and the broker does
    not check that it exists.
  - >-
    Declare a fanout exchange, bind `quotes.stale` to it, and declare `quotes` with `arguments: { 'x-message-ttl':
    60_000, 'x-dead-letter-exchange': 'your-exchange' }`.

noun: quote
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 2

data:
  - name: stale
    is: records
    min: 3
    max: 6
    fields: &quote
      - { name: id, is: id, prefix: quote }
      - { name: crop, is: pick, from: [barley, clover, hay, oats, wheat] }
      - { name: cents, is: random, min: 900, max: 4000 }
  - { name: fresh, is: records, min: 3, max: 6, fields: *quote }

story:
  - { do: run, program: topology }
  - do: runPeer
    peer: feed
    label: The feed publishes some quotes
    actions:
      - { do: publish, items: $stale, key: quotes }
  - { do: advance, by: 10 seconds }
  - do: runPeer
    peer: feed
    label: The feed publishes some more
    actions:
      - { do: publish, items: $fresh, key: quotes }
  - { do: advance, by: 55 seconds }
  - do: runPeer
    peer: trader
    label: The trader comes back and takes what is in `quotes`
    actions:
      - { do: consume, queue: quotes }

goals:
  - id: sixty-seconds
    title: A quote may wait in `quotes` for 60 seconds
    checks:
      - { queue: quotes, check: has, settings: { messageTtl: 60 seconds }, without: [expires] }
      - { queue: quotes, check: keepsMessages, for: 60 seconds }
  - id: fresh-only
    title: The trader gets every fresh quote, and no stale one
    checks:
      - { program: trader, check: wasGiven, items: $fresh }
  - id: stale-kept
    title: The stale quotes are kept in `quotes.stale`
    checks:
      - { queue: quotes.stale, check: holds, items: $stale, from: feed, deadLettered: expired }
      - { queue: quotes.stale, check: keepsMessages }
      - { queue: quotes.stale, check: has, settings: { durable: true } }
