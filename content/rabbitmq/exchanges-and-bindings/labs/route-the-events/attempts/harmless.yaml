topology.js drop-durable: That is the exchange. The brief asks only that the queues be durable, and the broker never restarts in it.
