audit.js ack-early: An acknowledgement removes nothing from a stream, and every audit starts again from the first order.
