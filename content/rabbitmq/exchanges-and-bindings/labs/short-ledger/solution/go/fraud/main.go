package main

import (
	"encoding/json"
	"fmt"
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
	queue, err := channel.QueueDeclare("fraud-checks", true, false, false, false, nil)
	check(err)
	check(channel.QueueBind(queue.Name, "payment.#", "money", false, nil))

	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume(queue.Name, "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		var payment Payment
		check(json.Unmarshal(delivery.Body, &payment))
		fmt.Println("Checked", payment.ID)
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
