id: latest-frames
title: Keep only the latest frames
brief: |
  A camera publishes frames straight to the queue `frames`, whether or not anyone is watching. Only recent frames
  are of any use, and last weekend the backlog filled the broker’s disk.

  `topology.js` runs first. Make the broker keep at most 5 frames waiting in `frames`, with a total size of at most
  4,000 bytes. When a new frame does not fit, old ones must be dropped to make room. Frames are large during the day,
  and small at night.
hints:
  - There are two limits, and whichever is reached first applies. Both are arguments of the queue.
  - The overflow mode decides which message a full queue discards. Here the default mode is the one that you need.
  - "Declare `frames` with the arguments `{ 'x-max-length': 5, 'x-max-length-bytes': 4000 }`."

noun: frame
alsoOn: "4.3"
timing: { networkMs: 20, diskMs: 100 }
plays: 1

data:
  - name: night
    is: records
    min: 7
    max: 10
    fields:
      - { name: id, is: id, prefix: frame }
      - { name: pixels, is: value, value: "$(repeat('#', 20))" }
  - name: day
    is: records
    min: 7
    max: 10
    fields:
      - { name: id, is: id, prefix: frame }
      - { name: pixels, is: value, value: "$(repeat('#', 1200))" }
  - { name: lastSmall, is: list, of: $night, last: 5 }
  - { name: lastLarge, is: list, of: $day, last: 3 }

story:
  - { do: run, program: topology }
  - do: runPeer
    peer: camera
    label: The camera sends small frames
    actions:
      - { do: publish, items: $night, key: frames }
  - { do: checkpoint, name: dawn }
  - do: runPeer
    peer: camera
    label: The camera sends frames of about 1,200 bytes
    actions:
      - { do: publish, items: $day, key: frames }

goals:
  - id: by-count
    title: Of the small frames, the last five are kept
    checks:
      - { queue: frames, check: has, settings: { maxLength: 5 } }
      - { queue: frames, check: holds, items: $lastSmall, from: camera, at: dawn }
      - queue: frames
        check: has
        without: [expires]
        advice: &always The queue must be there whether or not anyone is watching.
      - { queue: frames, check: has, settings: { autoDelete: false }, advice: *always }
  - id: by-size
    title: Of the large frames, the latest that fit in 4,000 bytes are kept
    checks:
      - { queue: frames, check: has, settings: { maxLengthBytes: 4000 } }
      - { queue: frames, check: holds, items: $lastLarge, from: camera }
