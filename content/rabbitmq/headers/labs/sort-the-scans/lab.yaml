id: sort-the-scans
title: Sort the scans by their headers
brief: |
  A scanner publishes documents to the headers exchange `scans`. Each has three headers: `format` (the text
  `pdf` or `png`), `dpi` (the number 150 or 600), and `signed` (true or false).

  `topology.js` runs first. Declare bindings so that `ocr` gets the scans that are both PDFs and at 600 dpi. `review`
  must get the scans that are PNGs, or unsigned, or both. `archive` must get every scan.

  The broker must do the sorting, because your program exits before the scans arrive. While the broker is running, scans
  must stay in their queues until somebody reads them.
hints:
  - >-
    A headers exchange ignores the routing key. Put the conditions in the binding’s arguments, and use `x-match` to say
    whether `all` or `any` of them must match.
  - >-
    Values must have the same type to match, so the number 600 does not match the text `"600"`. A binding with `all` and
    no conditions matches every message.
  - >-
    In amqplib: `await channel.bindQueue('review', 'scans', '', { 'x-match': 'any', format: 'png', signed: false })`. In
    pika, pass the same table to `queue_bind` as `arguments`. The other two use `all`.

noun: scan
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 500 }
plays: 2

data:
  - name: kinds
    is: list
    shuffle: true
    of:
      - { format: pdf, dpi: 150, signed: true }
      - { format: pdf, dpi: 150, signed: false }
      - { format: pdf, dpi: 600, signed: true }
      - { format: pdf, dpi: 600, signed: false }
      - { format: png, dpi: 150, signed: true }
      - { format: png, dpi: 150, signed: false }
      - { format: png, dpi: 600, signed: true }
      - { format: png, dpi: 600, signed: false }
  - name: scans
    is: records
    for: $kinds
    fields:
      - { name: id, is: id, prefix: scan }
      - { name: format, is: value, value: $item.format }
      - { name: dpi, is: value, value: $item.dpi }
      - { name: signed, is: value, value: $item.signed }

story:
  - { do: run, program: topology }
  - do: runPeer
    peer: scanner
    label: The scanner publishes one of every kind
    actions:
      - do: publish
        items: $scans
        exchange: scans
        properties:
          headers: { format: $item.format, dpi: $item.dpi, signed: $item.signed }

goals:
  - id: ocr
    title: "`ocr` gets the PDFs at 600 dpi"
    checks:
      - queue: ocr
        check: holds
        items: $scans
        where: $item.format == 'pdf' and $item.dpi == 600
        from: scanner
        advice: A headers exchange ignores the routing key, and compares values by type as well.
      - { queue: ocr, check: keepsMessages }
  - id: review
    title: "`review` gets the PNGs and the unsigned scans"
    checks:
      - { queue: review, check: holds, items: $scans, where: $item.format == 'png' or not $item.signed, from: scanner }
      - { queue: review, check: keepsMessages }
  - id: archive
    title: "`archive` gets everything"
    checks:
      - { queue: archive, check: holds, items: $scans, from: scanner }
      - { queue: archive, check: keepsMessages }
