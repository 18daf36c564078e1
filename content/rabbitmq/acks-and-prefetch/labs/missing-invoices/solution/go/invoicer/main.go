package main

import (
	"encoding/json"
	"log"
	"os"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
)

type Order struct {
	ID string `json:"id"`
}

func writeInvoice(channel *amqp.Channel, order Order) {
	time.Sleep(1500 * time.Millisecond) // The tax service is slow.
	check(channel.Publish("", "invoices", false, false, amqp.Publishing{Body: []byte("invoice for " + order.ID)}))
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)

	check(channel.Qos(3, 0, false))
	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume("orders", "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		var order Order
		check(json.Unmarshal(delivery.Body, &order))
		go func(delivery amqp.Delivery) {
			writeInvoice(channel, order)
			check(delivery.Ack(false))
		}(delivery)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
