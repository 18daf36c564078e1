package main

import (
	"encoding/json"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

type Payment struct {
	ID string `json:"id"`
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)

	// The flags are durable, autoDelete, exclusive and noWait.
	_, err = channel.QueueDeclare("receipts", true, false, false, false, nil)
	check(err)
	_, err = channel.QueueDeclare("payments", true, false, false, false, amqp.Table{"x-max-length": 1000})
	check(err)

	check(channel.Qos(5, 0, false))
	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume("payments", "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		var payment Payment
		check(json.Unmarshal(delivery.Body, &payment))
		check(channel.Publish("", "receipts", false, false, amqp.Publishing{Body: []byte("receipt for " + payment.ID)}))
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
