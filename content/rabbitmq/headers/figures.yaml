figures:
  - id: route-by-headers
    title: Route by headers
    alt: A headers exchange ignores the routing key. One queue is bound with `x-match` set to `all`, and the other with `any`.
    showsMatches: true
    envelopes: true
    exchanges:
      - { name: reports, type: headers }
    queues:
      - name: printer
        bindings: [{ exchange: reports, arguments: { x-match: all, format: pdf, region: eu } }]
      - name: archive
        bindings: [{ exchange: reports, arguments: { x-match: any, format: pdf, region: eu } }]
    clients:
      - name: office
        publishes:
          exchange: reports
          body: Report $n
          properties:
            headers: { format: $format, region: "$(if($region == '', null, $region))" }
    controls:
      - is: choice
        name: format
        label: Header `format`
        options: [{ value: pdf }, { value: csv }]
      - is: choice
        name: region
        label: Header `region`
        options: [{ value: us }, { value: eu }, { value: "", label: none }]
      - { is: button, name: send, label: Publish, steps: [{ do: publish, client: office }] }
    challenge:
      goals:
        - { title: Publish a report that reaches both queues., when: $printer.arrived > 0 }
        - { title: Get a `csv` report into `archive`., when: $archive.last.properties.headers.format == 'csv' }
        - { title: Publish a report that reaches neither queue., when: $broker.unroutable > 0 }
      success: With `all`, every header of the binding must match. With `any`, one is enough.
      solution:
        - { do: set, control: region, to: eu }
        - { do: press, control: send }
        - { do: set, control: format, to: csv }
        - { do: press, control: send }
        - { do: set, control: region, to: us }
        - { do: press, control: send }
        - { do: pause, for: 1 second }
