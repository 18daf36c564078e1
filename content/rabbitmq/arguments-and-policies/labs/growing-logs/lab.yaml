id: growing-logs
title: "Incident: a capped queue filled the disk"
brief: |
  From the night shift: “The disk alarm went off, and one of the log queues was enormous. I thought that those queues
  had a length limit. I checked, and the policy is still there. It has worked for a year.”

  The rules have not changed. Every queue whose name begins with `logs.` keeps only its newest 5 messages. Queues whose
  names begin with `logs.debug.` are also deleted after they have been unused for 6 seconds. The other log queues are
  never deleted, and no rule applies to a queue that is not a log queue.

  Correct `policies.sh` so that the broker follows all of these rules. You may add `list_` commands to it, to inspect
  the broker.
hints:
  - >-
    Add `rabbitmqctl list_queues name policy effective_policy_definition` at the end of the file. What does each queue
    really have?
  - Both patterns match a debug queue. How many policies can apply to one queue?
  - Only the policy with the highest priority applies, so it must contain every key that its queues need.
debrief: |
  Only one policy applies to a queue: the matching one with the highest priority. The newer policy matched the debug
  queues, so they lost their length limit, although the older policy was still listed.

  After you change a policy, list `effective_policy_definition` for the queues that it matches.

noun: line
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 100 }
plays: 2

data:
  - { name: odd, is: sometimes, when: "there are more queues, with very similar names" }
  - { name: oddPlain, is: list, if: $odd, of: [logs.debug, logs.debugger.web, logs.web.debug.cart, logs.5xx] }
  - { name: oddDebug, is: list, if: $odd, of: [logs.debug.EU-2.cart.v2] }
  - { name: oddBystanders, is: list, if: $odd, of: [logs, logs-archive, logs_debug.cart, old.logs.debug.cart] }
  - { name: service, is: pick, from: [cart, search, login, stock] }
  - { name: plain, is: list, of: [logs.audit, $oddPlain] }
  - { name: debug, is: list, of: [logs.debug.$service, $oddDebug] }
  - { name: logs, is: list, of: [$plain, $debug] }
  - { name: bystanders, is: list, of: [catalogs.debug.import, $oddBystanders] }
  - name: lines
    is: records
    min: 8
    max: 10
    fields:
      - { name: id, is: id, prefix: line }
  - { name: newest, is: list, of: $lines, last: 5 }
  - { name: type, is: oneOf, when: "the log queues are {} queues", choices: [classic, quorum] }

story:
  - do: arrange
    label: Services declare their queues
    actions:
      - { do: declareExchange, exchange: logs, type: fanout }
      - { do: declareQueue, queue: $each, type: $type, forEach: $logs }
      - { do: bindQueue, queue: $each, exchange: logs, forEach: $logs }
      - { do: declareQueue, queue: $each, forEach: $bystanders }
  - { do: runCommands, file: policies.sh }
  - do: runPeer
    peer: services
    label: The services write their logs
    actions:
      - { do: publish, items: $lines, exchange: logs }
  - { do: checkpoint, name: written }
  # A quorum queue looks at its expiry only now and then.
  - do: advance
    by: if($type == 'quorum', 30 seconds, 8 seconds)
    label: Leave the queues unused

goals:
  - id: capped
    title: Every log queue keeps only its newest 5
    checks:
      - { program: rabbitmqctl, check: ranCleanly }
      - { queue: $each, check: has, settings: { maxLength: 5 }, at: written, forEach: $logs }
      - { queue: $each, check: holds, items: $newest, at: written, forEach: $logs }
      - { queue: $each, check: has, without: [messageTtl], at: written, forEach: $logs }
  - id: debug-goes
    title: An unused debug queue is deleted
    checks:
      - { queue: $each, check: has, settings: { expires: 6 seconds }, at: written, forEach: $debug }
      - { queue: $each, check: isAbsent, forEach: $debug }
  - id: others-stay
    title: The other log queues stay, and no other queue is touched
    checks:
      - { queue: $each, check: wasKept, forEach: $plain }
      - { queue: $each, check: keepsMessages, upTo: 5, forEach: $plain }
      - { queue: $each, check: keepsMessages, at: written, forEach: $bystanders }
