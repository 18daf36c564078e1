id: cap-the-metrics
title: Cap queues that you did not declare
brief: |
  Several teams send readings to queues whose names begin with `metrics.` (the dot included). Nobody is reading them
  today, and they keep growing. Only the newest readings matter. You cannot change the teams’ code, and they add new
  queues without telling you.

  Write commands in `policies.sh` so that each of these queues keeps only its newest 5 messages. That includes queues
  that are declared later. Every other queue must keep all its messages.
hints:
  - An argument would need a new queue and new code. What can an operator change from outside?
  - >-
    A policy has a name, a pattern and a definition. Its keys have no `x-`. The pattern is a regular expression, and
    matches anywhere in a name unless you anchor it.
  - 'Use the pattern `^metrics\.` and the definition `{"max-length": 5}`, each in single quotes.'

noun: reading
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 100 }
plays: 2

data:
  - { name: subject, is: pick, from: [disk, heap, mail, load] }
  - { name: host, is: id, prefix: host }
  - { name: hasOddNames, is: sometimes, when: the new team gives its queues unusual names }
  - name: oddMetrics
    is: list
    if: $hasOddNames
    of: [metrics., metrics.5xx, metrics.CPU_load, metrics.été/max, metrics.eu.web.7.metrics.daily]
  - name: oddBystanders
    is: list
    if: $hasOddNames
    of: [metrics, metrics2.cpu, metrics_old.cpu, Metrics.cpu, app-metrics.cpu, orders]
  - { name: newcomers, is: list, of: [metrics.$subject.$host, $oddMetrics] }
  - { name: bystanders, is: list, of: [billing.metrics.daily, metrics-invoices] }
  - { name: team, is: id, prefix: team }
  - { name: lateBystanders, is: list, of: [$(team).metrics.totals, $oddBystanders] }
  - { name: type, is: oneOf, when: "the new team’s queues are {} queues", choices: [classic, quorum] }
  - name: old
    is: records
    min: 7
    max: 9
    fields: &reading
      - { name: id, is: id, prefix: reading }
      - { name: value, is: random, min: 1, max: 99 }
  - { name: fresh, is: records, min: 7, max: 9, fields: *reading }
  - { name: precious, is: records, min: 7, max: 9, fields: *reading }
  - { name: newestOld, is: list, of: $old, last: 5 }
  - { name: newestFresh, is: list, of: $fresh, last: 5 }

story:
  - do: arrange
    label: The queues fill up
    actions:
      - { do: declareQueue, queue: $each, forEach: [metrics.cpu, $bystanders] }
      - { do: publish, items: $old, key: metrics.cpu }
      - { do: publish, items: $precious, key: $each, forEach: $bystanders }
  - { do: runCommands, file: policies.sh }
  - do: runPeer
    peer: new-team
    label: A team adds queues of its own
    actions:
      - { do: declareQueue, queue: $each, type: $type, forEach: [$newcomers, $lateBystanders] }
      - { do: publish, items: $fresh, key: $each, forEach: $newcomers }
      - { do: publish, items: $precious, key: $each, forEach: $lateBystanders }

goals:
  - id: existing
    title: "`metrics.cpu` keeps its newest 5"
    checks:
      - { program: rabbitmqctl, check: ranCleanly }
      - { queue: metrics.cpu, check: wasKept }
      - { queue: metrics.cpu, check: has, settings: { maxLength: 5 } }
      - { queue: metrics.cpu, check: holds, items: $newestOld }
      - { queue: metrics.cpu, check: keepsMessages, upTo: 5 }
  - id: future
    title: A queue that is declared later also keeps its newest 5
    checks:
      - { queue: $each, check: has, settings: { maxLength: 5 }, forEach: $newcomers }
      - { queue: $each, check: holds, items: $newestFresh, forEach: $newcomers }
      - { queue: $each, check: keepsMessages, upTo: 5, forEach: $newcomers }
  - id: bystanders
    title: The other queues lose nothing
    checks:
      - { queue: $each, check: holds, items: $precious, noun: message, forEach: [$bystanders, $lateBystanders] }
      - { queue: $each, check: keepsMessages, forEach: [$bystanders, $lateBystanders] }
