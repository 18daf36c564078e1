// Answers to five labs with amqp091-go. ANSWER names the program to be.
package main

import (
	"encoding/json"
	"log"
	"os"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func declare(channel *amqp.Channel, queue string, arguments amqp.Table) {
	must(channel.QueueDeclare(queue, true, false, false, false, arguments))
}

func orders() (list []json.RawMessage) {
	check(json.Unmarshal(must(os.ReadFile("input.json")), &list))
	return list
}

func checkout(channel *amqp.Channel, mode uint8) {
	check(channel.Confirm(false))
	confirms := channel.NotifyPublish(make(chan amqp.Confirmation, 1))
	for _, order := range orders() {
		check(channel.Publish("", "orders", false, false, amqp.Publishing{Body: order, DeliveryMode: mode}))
		if !(<-confirms).Ack {
			log.Fatal("An order was not confirmed")
		}
	}
}

func main() {
	connection := must(amqp.Dial(os.Getenv("AMQP_URL")))
	defer connection.Close()
	channel := must(connection.Channel())

	switch os.Getenv("ANSWER") {
	case "send-the-orders/shop":
		declare(channel, "orders", nil)
		for _, order := range orders() {
			check(channel.Publish("", "orders", false, false, amqp.Publishing{Body: order}))
		}
	case "orders-survive/checkout":
		checkout(channel, amqp.Persistent)
	case "transient":
		checkout(channel, amqp.Transient)
	case "stale-quotes/topology":
		declare(channel, "quotes.stale", nil)
		check(channel.ExchangeDeclare("quotes.expired", "fanout", true, false, false, false, nil))
		check(channel.QueueBind("quotes.stale", "", "quotes.expired", false, nil))
		declare(channel, "quotes", amqp.Table{"x-message-ttl": 60_000, "x-dead-letter-exchange": "quotes.expired"})
	case "lose-a-node/topology":
		for queue, kind := range map[string]string{"shipments": "quorum", "ledger": "stream"} {
			declare(channel, queue, amqp.Table{"x-queue-type": kind})
			check(channel.QueueBind(queue, "", "sales", false, nil))
		}
	case "lose-a-node/audit":
		check(channel.Qos(100, 0, false))
		fromFirst := amqp.Table{"x-stream-offset": "first"}
		for order := range must(channel.Consume("ledger", "", false, false, false, false, fromFirst)) {
			check(order.Ack(false))
		}
	case "share-the-work/baker":
		check(channel.Qos(1, 0, false))
		for delivery := range must(channel.Consume("cakes", "", false, false, false, false, nil)) {
			var cake struct {
				ID     string
				BakeMs time.Duration
			}
			check(json.Unmarshal(delivery.Body, &cake))
			time.Sleep(cake.BakeMs * time.Millisecond)
			check(channel.Publish("", "baked", false, false, amqp.Publishing{Body: []byte(cake.ID)}))
			check(delivery.Ack(false))
		}
	default:
		log.Fatal("There is no such answer")
	}
}
