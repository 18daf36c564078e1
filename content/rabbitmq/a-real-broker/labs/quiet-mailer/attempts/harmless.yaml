mailer.js drop-prefetch: The brief sets no limit on how many signups it holds, and those that it holds come back if it stops.
mailer.js ack-early 2: That signup gets no mail, so there is no work to lose.
