figures:
  - id: open-the-envelope
    title: Open a message
    alt: A shop turns an order into bytes, and labels them. You can open each message in the queue to see its properties and its body.
    envelopes: true
    queues:
      - { name: orders }
    clients:
      - name: shop
        publishes:
          key: orders
          properties: { contentType: $label }
    controls:
      - is: choice
        name: encoding
        label: The body is made with
        options: [{ value: json, label: JSON.stringify(order) }, { value: string, label: String(order) }]
      - is: choice
        name: label
        label: "`content_type`"
        options: [{ value: "", label: none }, { value: application/json }]
      - is: button
        name: send
        label: Publish
        steps:
          - { do: publish, client: shop, body: { order: $n, product: lamp }, if: $encoding == 'json' }
          - { do: publish, client: shop, body: "[object Object]", if: $encoding == 'string' }
    challenge:
      goals:
        - { title: "Publish a message, and open it.", when: $broker.opened.n }
        - title: Open a message whose label says JSON, although its body is not JSON.
          when: $broker.opened.properties.contentType == 'application/json' and not $broker.opened.item.order
      success: The broker accepts any bytes. It never reads the body or checks the label, so the publisher and the consumer must agree on them.
      solution:
        - { do: set, control: encoding, to: string }
        - { do: set, control: label, to: application/json }
        - { do: press, control: send }
        - { do: open, queue: orders }
