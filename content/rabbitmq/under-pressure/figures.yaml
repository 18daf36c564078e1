figures:
  - id: full-disk-alarm
    title: One queue blocks every publisher
    alt: An app publishes large photos to one queue, and a shop publishes small orders to another. If you stop the saver, the photos fill the disk, and the alarm blocks both the app and the shop. A length limit on the photos prevents that.
    diskSpace: 81920
    queues:
      - { name: photos }
      - { name: orders }
    policies:
      - { name: limit, pattern: ^photos$, definition: { max-length-bytes: 51200 }, if: $isLimited }
    clients:
      - name: app
        publishes: { key: photos, size: 10240, every: 700 ms }
      - name: shop
        publishes: { key: orders, every: 1100 ms }
      - name: saver
        running: $isSaving
        consumes: { queue: photos, work: 300 ms }
      - name: packer
        consumes: { queue: orders, work: 500 ms }
    chips: { colour: "if($key == 'photos', 1, 0)" }
    controls:
      - { is: switch, name: isSaving, label: The saver is running, value: true }
      - { is: switch, name: isLimited, label: Limit photos to 50 KiB }
    plots:
      - title: Disk
        unit: bytes
        lines:
          - { label: used, value: $broker.disk }
          - { label: alarm, value: 81920 }
      - title: Orders without a confirm
        lines: [{ label: shop, value: $shop.unconfirmed + $shop.waiting }]
    challenge:
      inOrder: true
      goals:
        - { title: "Get the shop blocked, although its own queue is empty.", when: $shop.blocked }
        - title: Keep the shop working for 5 seconds, with the saver still stopped.
          when: not $isSaving and $isLimited and not $broker.alarm and not $shop.blocked
          for: 5 seconds
      hint: Stop the saver, and wait until the disk is full. Then give the photos a limit.
      success: The alarm blocked every publisher because of one queue. With a limit, that queue drops its oldest photos, and the shop is not affected.
      solution:
        - { do: set, control: isSaving, to: false }
        - { do: pause, for: 9 seconds }
        - { do: set, control: isLimited, to: true }
        - { do: pause, for: 8 seconds }
