packer.js drop-prefetch: The brief sets no limit on what the packer holds, and a dead node gives it all back.
packer.js ack-early: The work is one line of output in the same instant, and the packer itself is never killed.
packer.js drop-await sleep: Only one node is down, so the very next try succeeds.
