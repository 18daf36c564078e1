texter.js drop-prefetch: The brief sets no limit on what the texter holds, and a lost connection gives it all back.
