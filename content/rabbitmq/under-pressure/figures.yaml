figures:
  - id: full-disk-alarm
    title: One queue blocks every publisher
    alt: A camera publishes large photos to one queue, and a shop publishes small orders to another. If you stop the archiver, the photos fill the disk, and the alarm blocks both the camera and the shop. A length limit on the photos prevents that.
    diskSpace: 80000
    queues:
      - { name: photos }
      - { name: orders }
    policies:
      - { name: limit, pattern: ^photos$, definition: { max-length-bytes: 50000 }, if: $isLimited }
    clients:
      - name: camera
        publishes: { key: photos, size: 10000, every: 700 ms }
      - name: shop
        publishes: { key: orders, every: 1100 ms }
      - name: archiver
        running: $isArchiving
        consumes: { queue: photos, work: 300 ms }
      - name: packer
        consumes: { queue: orders, work: 500 ms }
    chips: { colour: "if($key == 'photos', 1, 0)" }
    controls:
      - { is: switch, name: isArchiving, label: The archiver is running, value: true }
      - { is: switch, name: isLimited, label: Limit photos to 50 kB }
    plots:
      - title: Disk
        unit: bytes
        lines:
          - { label: used, value: $broker.disk }
          - { label: alarm, value: 80000 }
      - title: Orders without a confirm
        lines: [{ label: shop, value: $shop.unconfirmed + $shop.waiting }]
    challenge:
      inOrder: true
      goals:
        - { title: "Get the shop blocked, although its own queue is empty.", when: $shop.blocked }
        - title: Keep the shop working for 5 seconds, with the archiver still stopped.
          when: not $isArchiving and $isLimited and not $broker.alarm and not $shop.blocked
          for: 5 seconds
      hint: Stop the archiver, and wait until the disk is full. Then give the photos a limit.
      success: The alarm blocked every publisher because of one queue. With a limit, that queue drops its oldest photos, and the shop is not affected.
      solution:
        - { do: set, control: isArchiving, to: false }
        - { do: pause, for: 9 seconds }
        - { do: set, control: isLimited, to: true }
        - { do: pause, for: 8 seconds }
