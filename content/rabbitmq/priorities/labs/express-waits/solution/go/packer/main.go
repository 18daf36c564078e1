package main

import (
	"log"
	"os"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
)

func pack(channel *amqp.Channel, parcel amqp.Delivery) {
	time.Sleep(400 * time.Millisecond)
	message := amqp.Publishing{DeliveryMode: amqp.Persistent, Body: parcel.Body}
	confirm, err := channel.PublishWithDeferredConfirm("", "packed", false, false, message)
	check(err)
	if !confirm.Wait() {
		log.Fatal("The broker did not confirm a packed parcel")
	}
	check(parcel.Ack(false))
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
	deliveries, err := channel.Consume("parcels", "", false, false, false, false, nil)
	check(err)
	// There is one bench, so each parcel waits for the one before it.
	for delivery := range deliveries {
		pack(channel, delivery)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
