package main

import (
	"encoding/json"
	"log"
	"math"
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

func isGood(delivery amqp.Delivery) bool {
	var order map[string]any
	if delivery.ContentType != "application/json" || json.Unmarshal(delivery.Body, &order) != nil {
		return false
	}
	_, hasID := order["id"].(string)
	quantity, isNumber := order["quantity"].(float64)
	return hasID && isNumber && quantity == math.Trunc(quantity)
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
	deliveries, err := channel.Consume("imports", "", false, false, false, false, nil)
	check(err)
	for delivery := range deliveries {
		queue := "imports.parked"
		if isGood(delivery) {
			queue = "orders"
		}
		send(channel, queue, amqp.Publishing{ContentType: delivery.ContentType, Body: delivery.Body})
		check(delivery.Ack(false))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
