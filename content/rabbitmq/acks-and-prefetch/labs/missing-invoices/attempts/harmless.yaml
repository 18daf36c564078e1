invoicer.js drop-prefetch: The brief sets no limit on how many orders it holds, and those that it holds come back if it stops.
