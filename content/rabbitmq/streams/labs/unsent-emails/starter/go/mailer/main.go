package main

import (
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

// send publishes one message, and waits for its confirm.
func send(channel *amqp.Channel, queue string, message amqp.Publishing) {
	message.DeliveryMode = amqp.Persistent
	confirm, err := channel.PublishWithDeferredConfirm("", queue, false, false, message)
	check(err)
	if !confirm.Wait() {
		log.Fatal("The broker did not confirm a message for ", queue)
	}
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	check(channel.Confirm(false))
	check(channel.Qos(1, 0, false))

	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume("orders.log", "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		send(channel, "emails", amqp.Publishing{Body: delivery.Body})
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
