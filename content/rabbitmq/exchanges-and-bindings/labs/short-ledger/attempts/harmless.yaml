fraud.js drop-durable: The brief is about who gets which payments, and the broker never restarts in it.
fraud.js ack-early: The brief asks that the checker gets every payment, and promises nothing about a crash during a check.
