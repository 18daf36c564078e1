package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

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

func whereToStart(channel *amqp.Channel) any {
	note, isThere, err := channel.Get("mailer.notes", false)
	check(err)
	if !isThere {
		return "first"
	}
	check(note.Nack(false, true)) // It is needed again if this run gets no further.
	done, err := strconv.ParseInt(string(note.Body), 10, 64)
	check(err)
	return done + 1
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	check(channel.Confirm(false))
	check(channel.Qos(1, 0, false))

	arguments := amqp.Table{"x-stream-offset": whereToStart(channel)}
	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume("orders.log", "", false, false, false, false, arguments)
	check(err)
	for delivery := range deliveries {
		send(channel, "emails", amqp.Publishing{Body: delivery.Body})
		offset := fmt.Sprint(delivery.Headers["x-stream-offset"])
		send(channel, "mailer.notes", amqp.Publishing{Body: []byte(offset)})
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
