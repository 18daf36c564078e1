figures:
  - id: where-is-it-stored
    title: Where is a message stored?
    alt: A classic queue on RabbitMQ 4.2, with the places in which it keeps its messages. You choose the size of the next message.
    queues:
      - { name: photos, shows: storage }
    clients:
      - name: camera
        publishes:
          key: photos
          size: $size
          properties:
            headers: { note: "$(if($hasHeader, repeat('x', 600), null))" }
    chips:
      colour: if($properties.headers.note, 1, 0)
    controls:
      - { is: slider, name: size, label: Size of the body, min: 256, max: 8192, step: 256, value: 1024, unit: bytes }
      - { is: switch, name: hasHeader, label: Add a header of 600 bytes }
      - { is: button, name: send, label: Publish, steps: [{ do: publish, client: camera }] }
    challenge:
      goals:
        - { title: Store a message in the per-queue store., when: $photos.inQueueStore > 0 }
        - { title: Grow the body until a message goes to the shared store., when: $photos.inSharedStore > 0 }
        - title: Get a body of less than 4 KiB into the shared store.
          when: $photos.last.place == 'shared-store' and $photos.last.bytes < 4096
      hint: The broker measures the whole message, and not only its body.
      success: A message goes to the shared store from 4 KiB, which counts its properties and headers too.
      solution:
        - { do: press, control: send }
        - { do: set, control: size, to: 4352 }
        - { do: press, control: send }
        - { do: set, control: size, to: 3840 }
        - { do: set, control: hasHeader, to: true }
        - { do: press, control: send }
        - { do: pause, for: 1 second }
