invoicer.js ack-early: The brief asks only for the declarations, and the work is one line of output in the same instant as the ack.
screen.js add-ttl: A running screen takes each order at once, and one that is off has no use for orders.
screen.js ack-early: A screen’s queue goes when the screen stops, so an ack protects nothing.
