signup.js drop-persistent: The brief is about the body and its content type, and the broker never restarts in it.
signup.js sleep-for waitForConfirms: Every message has been sent by then. The brief asks for no confirm, and promises nothing about a crash of the broker.
