package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

type Charge struct {
	Payment  string `json:"payment"`
	Customer string `json:"customer"`
	Cents    int64  `json:"cents"`
}

func charge(channel *amqp.Channel, payment amqp.Delivery) {
	var details Charge
	check(json.Unmarshal(payment.Body, &details))
	details.Payment = payment.MessageId
	body, err := json.Marshal(details)
	check(err)
	message := amqp.Publishing{DeliveryMode: amqp.Persistent, Body: body}
	confirm, err := channel.PublishWithDeferredConfirm("", "charges", false, false, message)
	check(err)
	if !confirm.Wait() {
		log.Fatal("The broker did not confirm the charge for ", payment.MessageId)
	}
}

func main() {
	input, err := os.ReadFile("input.json")
	check(err)
	var ledger []string
	check(json.Unmarshal(input, &ledger))
	fmt.Println("The ledger has", len(ledger), "payments")

	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	check(channel.Confirm(false))
	check(channel.Qos(1, 0, false))

	// The flags are autoAck, exclusive, noLocal and noWait.
	deliveries, err := channel.Consume("payments", "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		if !delivery.Redelivered {
			charge(channel, delivery)
		}
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
