package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

func waitForAll(confirms []*amqp.DeferredConfirmation) {
	for _, confirm := range confirms {
		if !confirm.Wait() {
			log.Fatal("The broker did not confirm a message")
		}
	}
}

func main() {
	input, err := os.ReadFile("input.json")
	check(err)
	var refunds []json.RawMessage
	check(json.Unmarshal(input, &refunds))

	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	check(channel.Confirm(false))
	// With room for every refund, the client never has to wait for us to read a return.
	returned := channel.NotifyReturn(make(chan amqp.Return, len(refunds)))

	var confirms []*amqp.DeferredConfirmation
	for _, body := range refunds {
		var refund struct {
			Country string `json:"country"`
		}
		check(json.Unmarshal(body, &refund))
		message := amqp.Publishing{DeliveryMode: amqp.Persistent, Body: body}
		confirm, err := channel.PublishWithDeferredConfirm("refunds", refund.Country, true, false, message)
		check(err)
		confirms = append(confirms, confirm)
	}
	waitForAll(confirms)

	// A return comes before its confirm, so they are all here by now.
	count := len(returned)
	for i := 0; i < count; i++ {
		message := amqp.Publishing{DeliveryMode: amqp.Persistent, Body: (<-returned).Body}
		confirm, err := channel.PublishWithDeferredConfirm("", "refunds.manual", false, false, message)
		check(err)
		confirms = append(confirms, confirm)
	}
	waitForAll(confirms)
	fmt.Println(count, "of", len(refunds), "refunds need to be paid by hand")
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
