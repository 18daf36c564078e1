figures:
  - id: charged-twice
    title: One payment, sent twice
    alt: A shop sends a payment again when it gets no confirm within 2 seconds. The bank charges the card for each message, unless it knows the id.
    queues:
      - { name: payments }
    clients:
      - name: shop
        publishes:
          key: payments
          resends: true
          properties: { messageId: "payment-$n-$(if($ids == 'attempt', $attempt, 0))" }
      - name: bank
        consumes: { queue: payments, work: 700 ms, skipsRepeats: $remembers }
    chips: { label: $item, colour: $item - 1 }
    controls:
      - is: choice
        name: ids
        label: "`message_id` is new for each"
        options: [{ value: attempt, label: Attempt }, { value: payment, label: Payment }]
        restarts: true
      - { is: switch, name: remembers, label: The bank skips ids that it has seen, restarts: true }
      - is: button
        name: pay
        label: Pay, and lose the confirm
        steps: [{ do: loseNextConfirm }, { do: publish, client: shop }]
    challenge:
      goals:
        - { title: Have a card charged twice for one payment., when: $bank.repeats > 0 }
        - { title: "Lose a confirm, and have the card charged only once.", when: $bank.skipped > 0 }
      hint: The bank can only recognise the second message if it has the same id as the first.
      success: The broker delivered both messages. It takes an id that stays the same, and a consumer that remembers it, to make the second harmless.
      solution:
        - { do: press, control: pay }
        - { do: pause, for: 3 seconds }
        - { do: set, control: ids, to: payment }
        - { do: set, control: remembers, to: true }
        - { do: press, control: pay }
        - { do: pause, for: 3 seconds }
